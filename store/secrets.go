package store

import (
	"context"
	"crypto/rand"
	"errors"
)

// SigningKey gives the key that signs links. The first process to ask draws it.
func (s *Store) SigningKey(ctx context.Context) ([]byte, error) {
	const query = `SELECT value FROM secrets WHERE name = 'link'`
	var key []byte
	if err := s.get(ctx, &key, query); !errors.Is(err, ErrNotFound) {
		return key, err
	}
	key = make([]byte, 32)
	rand.Read(key)
	err := s.Write(ctx, func(t Tx) error {
		if err := t.exec(`INSERT INTO secrets (name, value) VALUES ('link', $1) ON CONFLICT DO NOTHING`, key); err != nil {
			return err
		}
		return t.tx.GetContext(ctx, &key, query)
	})
	return key, err
}
