package store

import (
	"context"
	"crypto/rand"
	"errors"
)

// LocalUser is whoever can open the database.
const LocalUser = "local"

// AddUser makes an account.
func (t Tx) AddUser(id, name, email string) error {
	return t.execOr(ErrExists, `INSERT INTO users (id, name, email) VALUES ($1, $2, LOWER($3)) ON CONFLICT DO NOTHING`, id, name, email)
}

// UserByEmail gives an account's ID.
func (s *Store) UserByEmail(ctx context.Context, email string) (string, error) {
	var id string
	err := s.get(ctx, &id, `SELECT id FROM users WHERE email = LOWER($1)`, email)
	return id, err
}

// Token is a bearer token, less its secret.
type Token struct {
	ID        string
	User      string `db:"user_id"`
	Name      string
	Role      Role    // the most that it allows
	Schedule  string  `db:"schedule_id"` // the only one that it opens, if any
	CreatedAt Instant `db:"created_at"`
}

const selectTokens = `SELECT id, user_id, name, role, schedule_id, created_at FROM tokens `

// AddToken stores a token under the hash of its secret.
func (t Tx) AddToken(token Token, hash string) error {
	return t.exec(`INSERT INTO tokens (id, hash, user_id, name, role, schedule_id, created_at) VALUES ($1, $2, $3, $4, $5, $6, $7)`,
		token.ID, hash, token.User, token.Name, token.Role, token.Schedule, token.CreatedAt)
}

// RemoveToken revokes a token, or returns ErrNotFound.
func (t Tx) RemoveToken(id string) error {
	return t.execOr(ErrNotFound, `DELETE FROM tokens WHERE id = $1`, id)
}

// Token finds a token by its ID.
func (s *Store) Token(ctx context.Context, id string) (Token, error) {
	var token Token
	err := s.get(ctx, &token, selectTokens+`WHERE id = $1`, id)
	return token, err
}

// TokenByHash finds a token by the hash of its secret.
func (s *Store) TokenByHash(ctx context.Context, hash string) (Token, error) {
	var token Token
	err := s.get(ctx, &token, selectTokens+`WHERE hash = $1`, hash)
	return token, err
}

// Tokens lists every token, oldest first.
func (s *Store) Tokens(ctx context.Context) ([]Token, error) {
	var tokens []Token
	err := s.reader.SelectContext(ctx, &tokens, selectTokens+`ORDER BY created_at, id`)
	return tokens, err
}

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
