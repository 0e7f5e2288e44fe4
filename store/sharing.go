package store

import "context"

// NewStamp draws the stamp of a role.
func NewStamp() string { return NewID("") }

// EndLinks draws the stamps of a user's roles again, so that the one-hour links that carry them die.
func (t Tx) EndLinks(user string) error {
	return t.exec(`UPDATE access SET link_stamp = $1 WHERE user_id = $2`, NewStamp(), user)
}

// Holder is someone with a role on a schedule.
type Holder struct {
	User        string `db:"user_id"`
	Name, Email string
	Role        Role
}

const selectHolders = `SELECT a.user_id, u.name, COALESCE(u.email, '') AS email, a.role FROM access a JOIN users u ON u.id = a.user_id
	WHERE a.schedule_id = $1 ORDER BY a.role DESC, u.email`

// Holders lists who may open a schedule, owners first.
func (s *Store) Holders(ctx context.Context, schedule string) ([]Holder, error) {
	var holders []Holder
	err := s.reader.SelectContext(ctx, &holders, selectHolders, schedule)
	return holders, err
}

// LockHolders gives a schedule's Holders, and keeps others who call it waiting until the transaction ends.
func (t Tx) LockHolders(schedule string) ([]Holder, error) {
	if err := t.exec(`UPDATE schedules SET rank = rank WHERE id = $1`, schedule); err != nil {
		return nil, err
	}
	var holders []Holder
	err := t.tx.SelectContext(t.ctx, &holders, selectHolders, schedule)
	return holders, err
}

// Deny removes a user's role on a schedule, if they have one.
func (t Tx) Deny(schedule, user string) error {
	if err := t.markLinksMadeBy(user, schedule); err != nil {
		return err
	}
	return t.exec(`DELETE FROM access WHERE schedule_id = $1 AND user_id = $2`, schedule, user)
}

// Share is a named, read-only link.
type Share struct {
	ID        string
	Schedule  string `db:"schedule_id"`
	User      string `db:"user_id"` // who made it
	Name      string
	Filter    string  `db:"filter_text"` // empty for the whole schedule
	Scope     string  // for the planner: what its names meant when it was made
	ExpiresAt Instant `db:"expires_at"`
}

const (
	liveShares       = `SELECT id, schedule_id, user_id, name, filter_text, scope, expires_at FROM shares WHERE expires_at > $1 `
	sharesOfSchedule = liveShares + `AND schedule_id = $2 ORDER BY expires_at, name`
)

// AddShare stores a share link, and drops its schedule's expired ones.
func (t Tx) AddShare(share Share, now Instant) error {
	if err := t.exec(`DELETE FROM shares WHERE schedule_id = $1 AND expires_at <= $2`, share.Schedule, now); err != nil {
		return err
	}
	return t.exec(`INSERT INTO shares (id, schedule_id, user_id, name, filter_text, scope, expires_at) VALUES ($1, $2, $3, $4, $5, $6, $7)`,
		share.ID, share.Schedule, share.User, share.Name, share.Filter, share.Scope, share.ExpiresAt)
}

// RemoveShare revokes a share link.
func (t Tx) RemoveShare(id string) error { return t.exec(`DELETE FROM shares WHERE id = $1`, id) }

// RemoveShares revokes the share links that a user made, to one schedule or to any for "".
func (t Tx) RemoveShares(user, schedule string) error {
	return t.exec(`DELETE FROM shares WHERE user_id = $1 AND (schedule_id = $2 OR $2 = '')`, user, schedule)
}

// Share finds a share link that has not expired by now.
func (s *Store) Share(ctx context.Context, id string, now Instant) (Share, error) {
	var share Share
	err := s.get(ctx, &share, liveShares+`AND id = $2`, now, id)
	return share, err
}

// Shares lists a schedule's share links, the first to expire first.
func (s *Store) Shares(ctx context.Context, schedule string, now Instant) ([]Share, error) {
	var shares []Share
	err := s.reader.SelectContext(ctx, &shares, sharesOfSchedule, now, schedule)
	return shares, err
}

// Shares is Store.Shares within the transaction.
func (t Tx) Shares(schedule string, now Instant) ([]Share, error) {
	var shares []Share
	err := t.tx.SelectContext(t.ctx, &shares, sharesOfSchedule, now, schedule)
	return shares, err
}
