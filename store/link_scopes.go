package store

import "context"

// LinkScope lists what a link across schedules was made for. A token has no room for hundreds of schedules.
type LinkScope struct {
	ID        string
	User      string  `db:"user_id"`
	Roles     string  // for the planner; it names no schedule
	ExpiresAt Instant `db:"expires_at"`
}

// PutLinkScope stores a scope or prolongs it, and drops its user's expired ones.
func (t Tx) PutLinkScope(scope LinkScope, now Instant) error {
	if err := t.exec(`DELETE FROM link_scopes WHERE user_id = $1 AND expires_at <= $2`, scope.User, now); err != nil {
		return err
	}
	return t.exec(`INSERT INTO link_scopes (id, user_id, roles, expires_at) VALUES ($1, $2, $3, $4)
		ON CONFLICT (id) DO UPDATE SET expires_at = excluded.expires_at`, scope.ID, scope.User, scope.Roles, scope.ExpiresAt)
}

// LinkScope finds one of a user's scopes that outlasts an instant.
func (s *Store) LinkScope(ctx context.Context, user, id string, at Instant) (LinkScope, error) {
	var scope LinkScope
	err := s.get(ctx, &scope, `SELECT id, user_id, roles, expires_at FROM link_scopes WHERE id = $1 AND user_id = $2 AND expires_at > $3`, id, user, at)
	return scope, err
}
