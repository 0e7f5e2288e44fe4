package store

import (
	"context"
	"database/sql"
	"errors"
)

// TokenKind says how a token came about. The values are stored.
type TokenKind string

// The kinds of token.
const (
	NamedToken TokenKind = "named"   // made by a person, to paste into a client
	Session    TokenKind = "session" // a browser that signed in
	App        TokenKind = "app"     // a consent to an OAuth client, which holds passes and never the token's own secret
)

// Token is a way in for a user, less its secret.
type Token struct {
	ID        string
	Kind      TokenKind
	User      string `db:"user_id"`
	Name      string
	Role      Role    // the most that it allows
	Schedule  string  `db:"schedule_id"` // the only one that it opens, if any
	CreatedAt Instant `db:"created_at"`
	ExpiresAt Instant `db:"expires_at"`

	// What an app's authorization request stated.
	Client, Redirect, Challenge, Audience string
}

const (
	tokenColumns = `t.id, t.kind, t.user_id, t.name, t.role, t.schedule_id, t.created_at, t.expires_at, t.client, t.redirect_uri AS redirect, t.challenge, t.audience`
	liveTokens   = `SELECT ` + tokenColumns + ` FROM tokens t WHERE (t.expires_at = 0 OR t.expires_at > $1) `
)

// AddToken stores a token under the hash of its secret, and drops its user's expired ones.
func (t Tx) AddToken(token Token, hash string) error {
	if err := t.exec(`DELETE FROM tokens WHERE user_id = $1 AND expires_at > 0 AND expires_at <= $2`, token.User, token.CreatedAt); err != nil {
		return err
	}
	return t.exec(`INSERT INTO tokens (id, hash, kind, user_id, name, role, schedule_id, created_at, expires_at, client, redirect_uri, challenge, audience)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)`,
		token.ID, hash, token.Kind, token.User, token.Name, token.Role, token.Schedule, token.CreatedAt, token.ExpiresAt,
		token.Client, token.Redirect, token.Challenge, token.Audience)
}

// RemoveToken revokes a token with its passes, or returns ErrNotFound.
func (t Tx) RemoveToken(id string) error {
	return t.execOr(ErrNotFound, `DELETE FROM tokens WHERE id = $1`, id)
}

// RemoveTokens revokes a user's tokens of one kind.
func (t Tx) RemoveTokens(user string, kind TokenKind) error {
	return t.exec(`DELETE FROM tokens WHERE user_id = $1 AND kind = $2`, user, kind)
}

// Token finds a live token by its ID.
func (s *Store) Token(ctx context.Context, id string, now Instant) (Token, error) {
	var token Token
	err := s.get(ctx, &token, liveTokens+`AND t.id = $2`, now, id)
	return token, err
}

const selectTokenByHash = liveTokens + `AND t.hash = $2 AND t.kind = $3`

// TokenByHash finds a live token of one kind by the hash of its secret.
func (s *Store) TokenByHash(ctx context.Context, kind TokenKind, hash string, now Instant) (Token, error) {
	var token Token
	err := s.get(ctx, &token, selectTokenByHash, now, hash, kind)
	return token, err
}

// Tokens lists the live named tokens and apps of a user, or of everyone for "", oldest first.
func (s *Store) Tokens(ctx context.Context, user string, now Instant) ([]Token, error) {
	var tokens []Token
	err := s.reader.SelectContext(ctx, &tokens, liveTokens+`AND t.kind <> $2 AND (t.user_id = $3 OR $3 = '') ORDER BY t.created_at, t.id`, now, Session, user)
	return tokens, err
}

// PassKind names one of OAuth's secrets. The values are stored.
type PassKind string

// The kinds of pass.
const (
	Code    PassKind = "code"
	Access  PassKind = "access"
	Refresh PassKind = "refresh"
)

// Pass is one of an app's secrets, with the token that it stands for.
type Pass struct {
	Token
	SpentAt Instant `db:"spent_at"` // a spent one is kept, so that a second use is recognised
}

// AddPass stores the hash of one of an app's secrets.
func (t Tx) AddPass(token string, kind PassKind, hash string, expiresAt Instant) error {
	return t.exec(`INSERT INTO passes (hash, token_id, kind, expires_at, spent_at) VALUES ($1, $2, $3, $4, 0)`, hash, token, kind, expiresAt)
}

const selectPass = `SELECT ` + tokenColumns + `, p.spent_at FROM passes p JOIN tokens t ON t.id = p.token_id
		WHERE p.hash = $1 AND p.kind = $2 AND p.expires_at > $3`

// Pass finds a pass that has not expired by now.
func (s *Store) Pass(ctx context.Context, kind PassKind, hash string, now Instant) (Pass, error) {
	var pass Pass
	err := s.get(ctx, &pass, selectPass, hash, kind, now)
	return pass, err
}

// RenewApp extends an app's life, drops its expired passes, and keeps others who call it waiting until the transaction ends.
// It returns ErrNotFound if the app was disconnected.
func (t Tx) RenewApp(token string, expiresAt, now Instant) error {
	if err := t.execOr(ErrNotFound, `UPDATE tokens SET expires_at = $1 WHERE id = $2`, expiresAt, token); err != nil {
		return err
	}
	return t.exec(`DELETE FROM passes WHERE token_id = $1 AND expires_at <= $2`, token, now)
}

// PassUse is what became of a pass, as seen from one place.
type PassUse struct {
	SpentAt     Instant `db:"spent_at"`      // 0 if it is not spent
	PlaceKeptUp bool    `db:"place_kept_up"` // that place spent it, or has spent one of the same app's since
}

// PassUse returns ErrNotFound for a pass that is gone.
func (t Tx) PassUse(hash, place string) (PassUse, error) {
	var use PassUse
	err := t.tx.GetContext(t.ctx, &use, `SELECT p.spent_at, (p.spent_from = $2 OR EXISTS (
		SELECT 1 FROM passes later WHERE later.token_id = p.token_id AND later.spent_at > p.spent_at AND later.spent_from = $2)) AS place_kept_up
		FROM passes p WHERE p.hash = $1`, hash, place)
	if errors.Is(err, sql.ErrNoRows) {
		return use, ErrNotFound
	}
	return use, err
}

// SpendPasses uses up all of an app's passes of one kind, on a request from some place.
func (t Tx) SpendPasses(token string, kind PassKind, place string, now Instant) error {
	return t.exec(`UPDATE passes SET spent_at = $1, spent_from = $2 WHERE token_id = $3 AND kind = $4 AND spent_at = 0`, now, place, token, kind)
}
