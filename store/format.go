package store

import (
	"context"
	"errors"

	"github.com/lib/pq"
	"modernc.org/sqlite"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// format is the number of this release's last migration. A release that stores anything new, be it only
// a key of the journal's JSON, adds a migration, so that older processes stop writing.
const format = 6

const selectFormat = `SELECT COALESCE(MAX(version_id), 0) FROM ` + migrationTable

// refuseOtherFormat is for a running process, whose database had its format when it opened it.
func refuseOtherFormat(found int) error {
	switch {
	case found > format:
		return plan.Refuse(plan.Unavailable, upgradedSince.With())
	case found < format:
		return plan.Refuse(plan.Unavailable, olderSince.With())
	}
	return nil
}

// checkFormat comes before each commit, unless one of the transaction's statements has read the format already.
func (t Tx) checkFormat() error {
	if *t.formatChecked {
		return nil
	}
	var found int
	if err := t.tx.GetContext(t.ctx, &found, selectFormat); err != nil {
		return err
	}
	return refuseOtherFormat(found)
}

// blameFormat words the failure of a statement whose tables another release has changed. Other errors pass through.
func (s *Store) blameFormat(ctx context.Context, failure error) error {
	_, fromSQLite := errors.AsType[*sqlite.Error](failure)
	if !fromSQLite && pq.As(failure) == nil {
		return failure
	}
	var found int
	if s.reader.GetContext(ctx, &found, selectFormat) != nil || found == format {
		return failure
	}
	return refuseOtherFormat(found)
}
