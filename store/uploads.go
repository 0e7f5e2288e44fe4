package store

import (
	"bytes"
	"context"
)

// Upload names a file on its way. Its chunks wait in the database, since each may reach another replica.
type Upload struct{ User, Name string }

// UploadUsage is what has arrived, in bytes of one upload, and in bytes and chunks of all its user's.
type UploadUsage struct{ Received, Bytes, Chunks int }

// HoldUpload drops the uploads that have expired by now, and makes the same user's other chunks wait for this transaction.
func (t Tx) HoldUpload(upload Upload, now Instant) (usage UploadUsage, err error) {
	if err := t.exec(`UPDATE users SET name = name WHERE id = $1`, upload.User); err != nil {
		return usage, err
	}
	// The last chunk's expiry is the upload's: renewing the others would write their data again.
	err = t.exec(`DELETE FROM upload_chunks WHERE (user_id, upload) IN (
		SELECT user_id, upload FROM upload_chunks GROUP BY user_id, upload HAVING MAX(expires_at) <= $1)`, now)
	if err != nil {
		return usage, err
	}
	err = t.tx.GetContext(t.ctx, &usage, `SELECT COALESCE(SUM(CASE upload WHEN $2 THEN byte_count END), 0) AS received,
		COALESCE(SUM(byte_count), 0) AS bytes, COUNT(*) AS chunks FROM upload_chunks WHERE user_id = $1`, upload.User, upload.Name)
	return usage, err
}

// AddChunk stores the bytes that follow those received. It takes the place of an empty chunk, which only prolongs the upload.
func (t Tx) AddChunk(upload Upload, received int, data []byte, expires Instant) error {
	return t.exec(`INSERT INTO upload_chunks (user_id, upload, first_byte, byte_count, expires_at, data) VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (user_id, upload, first_byte) DO UPDATE SET byte_count = excluded.byte_count, expires_at = excluded.expires_at, data = excluded.data`,
		upload.User, upload.Name, received, len(data), expires, data)
}

// RemoveUpload drops an upload's chunks.
func (t Tx) RemoveUpload(upload Upload) error {
	return t.exec(`DELETE FROM upload_chunks WHERE user_id = $1 AND upload = $2`, upload.User, upload.Name)
}

// Uploaded gives all that has arrived of an upload.
func (s *Store) Uploaded(ctx context.Context, upload Upload) ([]byte, error) {
	var chunks [][]byte
	err := s.reader.SelectContext(ctx, &chunks, `SELECT data FROM upload_chunks WHERE user_id = $1 AND upload = $2 ORDER BY first_byte`, upload.User, upload.Name)
	return bytes.Join(chunks, nil), err
}
