package store

import (
	"context"
	"errors"
)

// The first account of each database is its local user, so a merge would give one person the other's schedules.
var errBothHaveAccounts = errors.New("store: both databases have accounts")

// merge adds the rows of one SQLite database to another, all or none. Where both hold a row, the target's stays.
// A schedule that both hold is left out whole, since its two journals may differ.
func merge(ctx context.Context, from, to string) error {
	source, err := Open(ctx, from) // this gives it the same tables as the target
	if err != nil {
		return err
	}
	if err := source.Close(); err != nil {
		return err
	}
	target, err := Open(ctx, to)
	if err != nil {
		return err
	}
	defer target.Close()
	return target.Write(ctx, func(t Tx) error {
		if err := t.exec(`ATTACH DATABASE $1 AS source`, from); err != nil {
			return err
		}
		return t.mergeAttached()
	})
}

func (t Tx) mergeAttached() error {
	var bothHaveAccounts bool
	err := t.tx.GetContext(t.ctx, &bothHaveAccounts, `SELECT (SELECT COUNT(email) FROM main.users) > 0 AND (SELECT COUNT(email) FROM source.users) > 0`)
	if err != nil {
		return err
	}
	if bothHaveAccounts {
		return errBothHaveAccounts
	}
	statements := []string{
		`PRAGMA defer_foreign_keys = ON`,
		`CREATE TEMP TABLE in_both AS SELECT id FROM main.schedules INTERSECT SELECT id FROM source.schedules`,
		// An account takes the place of a local user who has none.
		`INSERT OR REPLACE INTO main.users SELECT * FROM source.users WHERE email IS NOT NULL`,
		mergePeople,
	}
	for _, table := range tablesInOrder() {
		var scheduleColumn string
		err := t.tx.GetContext(t.ctx, &scheduleColumn, `SELECT COALESCE(MAX("from"), '') FROM pragma_foreign_key_list($1) WHERE "table" = 'schedules'`, table)
		if err != nil {
			return err
		}
		insert := `INSERT OR IGNORE INTO main.` + table + ` SELECT * FROM source.` + table
		if scheduleColumn != "" {
			insert += ` WHERE ` + scheduleColumn + ` NOT IN in_both`
		}
		statements = append(statements, insert)
	}
	for _, statement := range statements {
		if err := t.exec(statement); err != nil {
			return err
		}
	}
	// A schedule from one database may follow the other's copy of its source.
	if err := t.exec(`UPDATE main.schedules SET followed = 1 WHERE id IN (SELECT source FROM main.ties)`); err != nil {
		return err
	}
	return t.markWhere(`TRUE`)
}
