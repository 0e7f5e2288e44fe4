package store

import "context"

// scheduleTables hold rows of one schedule, under its ID in schedule_id.
var scheduleTables = []string{"journal", "snapshots", "summaries", "digests", "member_digests", "versions", "proposals", "commentaries", "private", "person_homes", "poolings", "shares", "tokens", "ties", "marks", "access"}

// Purge removes every row of a deleted schedule, or returns ErrNotFound. Their bytes stay in the database's files until Scrub.
func (t Tx) Purge(schedule string) error {
	if err := t.execOr(ErrNotFound, `UPDATE schedules SET rank = rank WHERE id = $1 AND deleted_at <> 0`, schedule); err != nil {
		return err
	}
	t.changed[schedule] = true
	// A half-sent file names no schedule, and may be this one's.
	if err := t.exec(`DELETE FROM upload_chunks WHERE user_id IN (SELECT user_id FROM access WHERE schedule_id = $1)`, schedule); err != nil {
		return err
	}
	if err := t.forgetRequests(schedule, 0); err != nil {
		return err
	}
	const withWhatWasSetAside = `SELECT id FROM schedules WHERE id = $1 OR set_aside_from = $1`
	for _, table := range scheduleTables {
		if err := t.exec(`DELETE FROM `+table+` WHERE schedule_id IN (`+withWhatWasSetAside+`)`, schedule); err != nil {
			return err
		}
	}
	return t.exec(`DELETE FROM schedules WHERE id IN (`+withWhatWasSetAside+`)`, schedule)
}

// Scrub rewrites the database's files, so that they hold nothing of the rows removed so far. Other writers wait meanwhile.
func (s *Store) Scrub(ctx context.Context) error {
	return explain(ctx, s.engine.scrub(ctx))
}
