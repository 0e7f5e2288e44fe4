package store

import (
	"context"
	"time"
)

// Role is what a user may do with a schedule. Each includes the ones before it. The numbers are stored.
type Role int

// The roles.
const (
	Viewer Role = iota + 1
	Editor
	Owner
)

func (r Role) String() string { return [...]string{"none", "viewer", "editor", "owner"}[r] }

// Instant is a point in real time, in Unix seconds. 0 means never.
type Instant int64

// InstantOf drops a time's fraction of a second.
func InstantOf(t time.Time) Instant { return Instant(t.Unix()) }

// String gives "2027-03-01T14:30:00Z".
func (i Instant) String() string { return time.Unix(int64(i), 0).UTC().Format(time.RFC3339) }

// Listing is what is known of a schedule without loading it, with one user's role.
type Listing struct {
	ID        string
	Name      string
	Finish    string
	Rank      int
	Role      Role
	UpdatedAt Instant `db:"updated_at"`
	DeletedAt Instant `db:"deleted_at"`
	Stamp     string  // of the role; see EndLinks

	LastEntry  string  `db:"last_entry"`  // the ID of the entry of Rank; empty until Repair has seen a journal of release 0.1.0
	RepairedAt Instant `db:"repaired_at"` // when Repair last set entries aside
	SoundRank  int     `db:"sound_rank"`  // the last rank that it kept

	MayBeBehind bool `db:"may_be_behind"` // it follows something, and some schedule has a Mark
}

// Position is the end of the schedule's journal.
func (l Listing) Position() Position { return Position{Rank: l.Rank, Entry: l.LastEntry} }

const selectListings = `SELECT s.id, s.name, s.finish, s.rank, a.role, a.link_stamp AS stamp, s.updated_at, s.deleted_at,
	s.last_entry, s.repaired_at, s.sound_rank, ` + mayBeBehind + `
	FROM access a JOIN schedules s ON s.id = a.schedule_id WHERE a.user_id = $1`

const selectListing = selectListings + ` AND a.schedule_id = $2`

// Listings gives the schedules on which a user has a role, deleted ones included, last changed first.
func (s *Store) Listings(ctx context.Context, user string) ([]Listing, error) {
	if err := s.engine.check(); err != nil {
		return nil, err
	}
	var listings []Listing
	err := s.reader.SelectContext(ctx, &listings, selectListings+` ORDER BY s.updated_at DESC, s.name, s.id`, user)
	return listings, s.blameFormat(ctx, err)
}

// Listing gives one of a user's Listings.
func (s *Store) Listing(ctx context.Context, user, schedule string) (Listing, error) {
	var listing Listing
	err := s.get(ctx, &listing, selectListing, user, schedule)
	return listing, err
}

// AddSchedule starts an empty journal, at rank 0.
func (t Tx) AddSchedule(schedule string) error {
	return t.exec(`INSERT INTO schedules (id, name, finish, rank, backlog_bytes, updated_at, deleted_at) VALUES ($1, '', '', 0, 0, 0, 0)`, schedule)
}

// Grant sets a user's role on a schedule. One who had a role keeps its stamp.
func (t Tx) Grant(schedule, user string, role Role, stamp string) error {
	if err := t.markLinksMadeBy(user, schedule); err != nil {
		return err
	}
	return t.exec(`INSERT INTO access (user_id, schedule_id, role, link_stamp) VALUES ($1, $2, $3, $4)
		ON CONFLICT (user_id, schedule_id) DO UPDATE SET role = excluded.role`, user, schedule, role, stamp)
}

// SetDeleted hides a schedule and keeps all of it; 0 brings it back. It returns ErrNotFound for one that was purged.
func (t Tx) SetDeleted(schedule string, at Instant) error {
	t.changed[schedule] = true
	if err := t.execOr(ErrNotFound, `UPDATE schedules SET deleted_at = $1 WHERE id = $2`, at, schedule); err != nil {
		return err
	}
	return t.markBothWays(schedule)
}
