package store

import "context"

// RankBefore gives the rank that a schedule had just before an instant, or 0 if it did not exist yet.
func (s *Store) RankBefore(ctx context.Context, schedule string, at Instant) (rank int, err error) {
	err = s.get(ctx, &rank, `SELECT COALESCE(MAX(rank), 0) FROM journal WHERE schedule_id = $1 AND written_at < $2`, schedule, at)
	return rank, err
}
