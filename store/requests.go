package store

import "context"

// Request is the trace of a write that carried a request ID.
type Request struct {
	Fingerprint string // of its arguments
	Receipt     string // what is needed to answer it again
}

// AddRequest records a user's request, or returns ErrRepeated. A write calls it before anything else.
func (t Tx) AddRequest(user, id string, request Request) error {
	return t.execOr(ErrRepeated, `INSERT INTO requests (user_id, id, fingerprint, receipt) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
		user, id, request.Fingerprint, request.Receipt)
}

// Request gives a user's earlier request.
func (s *Store) Request(ctx context.Context, user, id string) (Request, error) {
	var request Request
	err := s.get(ctx, &request, `SELECT fingerprint, receipt FROM requests WHERE user_id = $1 AND id = $2`, user, id)
	return request, err
}
