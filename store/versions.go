package store

import (
	"context"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// Version names a rank, and never changes.
type Version struct {
	Name string
	Key  string `db:"name_key"` // the name as it is compared; unique within a schedule
	Rank int
	At   Instant `db:"saved_at"`
}

// AddVersion names the rank of a state, or returns ErrExists.
func (t Tx) AddVersion(schedule string, version Version, state *plan.Schedule) error {
	err := t.execOr(ErrExists, `INSERT INTO versions (schedule_id, name_key, name, rank, saved_at) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
		schedule, version.Key, version.Name, version.Rank, version.At)
	if err != nil {
		return err
	}
	return t.pinSnapshot(schedule, version.Rank, state)
}

// Versions lists a schedule's versions, oldest first.
func (s *Store) Versions(ctx context.Context, schedule string) ([]Version, error) {
	var versions []Version
	err := s.reader.SelectContext(ctx, &versions,
		`SELECT name, name_key, rank, saved_at FROM versions WHERE schedule_id = $1 ORDER BY rank, saved_at, name_key`, schedule)
	return versions, err
}
