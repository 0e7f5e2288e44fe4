package store

import (
	"context"
	"errors"
)

// Owned lists the schedules that a user owns, deleted ones too, in the order in which to lock them.
func (t Tx) Owned(user string) (schedules []string, err error) {
	err = t.tx.SelectContext(t.ctx, &schedules, `SELECT schedule_id FROM access WHERE user_id = $1 AND role = $2 ORDER BY schedule_id`, user, Owner)
	return schedules, err
}

// EraseUser removes all that names a user or lets them in. Their row stays for the journal to refer to, with their ID for a name.
func (t Tx) EraseUser(user string) error {
	if err := t.markWhere(`maker_id = $1`, user); err != nil {
		return err
	}
	for _, table := range []string{"access", "tokens", "invitations", "shares", "requests", "upload_chunks", "feeds", "link_scopes", "commentaries"} {
		if err := t.exec(`DELETE FROM `+table+` WHERE user_id = $1`, user); err != nil {
			return err
		}
	}
	if err := t.exec(`UPDATE people SET account = '', serial = serial + 1 WHERE account = $1`, user); err != nil {
		return err
	}
	if err := t.exec(`UPDATE people SET keeper = $2, serial = serial + 1 WHERE keeper = $1`, user, LocalUser); err != nil {
		return err
	}
	return t.erase(`UPDATE users SET name = id, email = NULL, password_hash = '' WHERE id = $1`, user)
}

// erase runs a statement that removes personal values, if there are any.
func (t Tx) erase(query string, args ...any) error {
	err := t.execOr(ErrNotFound, query, args...)
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	*t.erased = true
	return err
}

// finishErasing follows a commit, which stands whatever happens here. If a long read keeps the log, the next write tries again.
func (s *Store) finishErasing(ctx context.Context) {
	if s.engine.emptyLog(context.WithoutCancel(ctx)) != nil {
		s.logHoldsErased.Store(true)
	}
}
