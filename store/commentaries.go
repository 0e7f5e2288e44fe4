package store

import "context"

// Commentary is what the author of a status report says in their own words. Reports and links name it by ID.
type Commentary struct {
	ID, Schedule, User string
	Text               string
}

// PutCommentary adds a commentary, or rewrites the same user's. Of their others on that schedule, only the latest few stay.
func (t Tx) PutCommentary(c Commentary, othersKept int) error {
	const own = `FROM commentaries WHERE schedule_id = $1 AND user_id = $2`
	if err := t.exec(`DELETE `+own+` AND id = $3`, c.Schedule, c.User, c.ID); err != nil {
		return err
	}
	err := t.exec(`DELETE `+own+` AND id NOT IN (SELECT id `+own+` ORDER BY turn DESC LIMIT $3)`, c.Schedule, c.User, othersKept)
	if err != nil {
		return err
	}
	return t.exec(`INSERT INTO commentaries (schedule_id, user_id, id, turn, body)
		VALUES ($1, $2, $3, (SELECT COALESCE(MAX(turn), 0) + 1 `+own+`), $4)
		ON CONFLICT (id) DO UPDATE SET body = excluded.body`, c.Schedule, c.User, c.ID, c.Text)
}

// Commentary gives the text of a user's commentary on a schedule, or ErrNotFound.
func (s *Store) Commentary(ctx context.Context, schedule, user, id string) (text string, err error) {
	err = s.get(ctx, &text, `SELECT body FROM commentaries WHERE schedule_id = $1 AND user_id = $2 AND id = $3`, schedule, user, id)
	return text, err
}

// LatestCommentary gives the text that a user last wrote on a schedule, or ErrNotFound.
func (s *Store) LatestCommentary(ctx context.Context, schedule, user string) (text string, err error) {
	err = s.get(ctx, &text, `SELECT body FROM commentaries WHERE schedule_id = $1 AND user_id = $2 ORDER BY turn DESC LIMIT 1`, schedule, user)
	return text, err
}
