package store

import (
	"context"
	"database/sql"
	"errors"
	"strconv"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// EntryKind says how an entry came about. The values are stored.
type EntryKind string

// The kinds of entry.
const (
	Creation EntryKind = "create" // one of the states that a schedule began with; it cannot be undone
	Edit     EntryKind = "edit"
	Undo     EntryKind = "undo"
	Redo     EntryKind = "redo"
	Follow   EntryKind = "follow" // the schedule followed a person or another schedule; no user made it, and none can undo it
)

// Entry is one write in a schedule's history.
type Entry struct {
	Rank    int
	At      Instant `db:"written_at"`
	User    string  `db:"user_id"`
	Author  string  // the user's name; ignored when writing
	Via     string
	Kind    EntryKind
	Reverts int // the rank that an undo or redo inverts
	Reason  string
	Source  string        // names the file of the import that it accepts, undoes or redoes
	Changes []plan.Change `db:"-"`

	// Restored is the version's name, or else the rank, that it restores. An undo or redo of a restore has it too.
	Restored string
	// Report tells how the file that it imports was read. It is not given to a replay.
	Report string

	// For Append alone: the entry's own ID, and that of the entry on whose state it was made.
	ID, Follows string `db:"-"`
	// Hops and AfterUndo are also for Append alone: the marks that the entry leaves have them.
	Hops      int  `db:"-"`
	AfterUndo bool `db:"-"` // the entry follows an undo made elsewhere

	encoded *storedChanges
}

// Encode puts an entry's changes in their stored form, unless that is done. Called before the transaction
// that appends the entry, it spares other writers the wait.
func (e *Entry) Encode() error {
	if e.encoded != nil {
		return nil
	}
	stored, err := encodeChanges(e.Changes, e.Kind == Creation)
	if err == nil {
		e.encoded = &stored
	}
	return err
}

// entryOverhead is what reading a row costs, expressed in bytes of changes.
const entryOverhead = 200

const (
	// advanceSchedule also reads the format, which saves the commonest write a round trip.
	advanceSchedule = `UPDATE schedules
		SET rank = rank + 1, last_entry = $1, name = $2, finish = $3, updated_at = $4, backlog_bytes = backlog_bytes + $5
		WHERE id = $6 AND rank = $7 AND $8 IN (last_entry, '') AND deleted_at = 0
		RETURNING backlog_bytes AS backlog, followed, (` + selectFormat + `) AS format`
	insertEntry = `INSERT INTO journal (schedule_id, rank, id, written_at, user_id, via, kind, reverts, reason, source, restored, report, moves, items)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)`
)

// Append adds the entry that leads to a state, whose finish is given as people read it.
// It returns ErrStale if the schedule is deleted, is not at the rank before the entry's, or does not end with the entry that this one follows.
// An entry that names none to follow is checked by its rank alone.
func (t Tx) Append(schedule string, entry Entry, state *plan.Schedule, finish string) error {
	if err := entry.Encode(); err != nil {
		return err
	}
	stored := entry.encoded
	delete(t.snapshotsDue, schedule)
	t.changed[schedule] = true
	var found struct{ Backlog, Followed, Format int }
	err := t.tx.GetContext(t.ctx, &found, advanceSchedule,
		entry.ID, state.Settings.Name, finish, entry.At, entryOverhead+stored.size(), schedule, entry.Rank-1, entry.Follows)
	if errors.Is(err, sql.ErrNoRows) {
		return ErrStale
	} else if err != nil {
		return err
	}
	if err := refuseOtherFormat(found.Format); err != nil {
		return err
	}
	*t.formatChecked = true
	if found.Followed != 0 {
		if err := t.markAfter(schedule, entry); err != nil {
			return err
		}
	}
	err = t.exec(insertEntry,
		schedule, entry.Rank, entry.ID, entry.At, entry.User, entry.Via, entry.Kind, entry.Reverts, entry.Reason,
		entry.Source, entry.Restored, entry.Report, stored.Moves, stored.Items)
	if err != nil || found.Backlog < snapshotBacklog(state) {
		return err
	}
	if stored.size() > largeEntryBytes {
		t.snapshotsDue[schedule] = Checkpoint{Position{Rank: entry.Rank, Entry: entry.ID}, state}
		return nil
	}
	encoded, err := encodeSnapshot(state)
	if err != nil {
		return err
	}
	return t.rotateSnapshot(schedule, entry.Rank, encoded)
}

const (
	entryColumns = `SELECT j.rank, j.written_at, j.user_id, CASE j.kind WHEN 'follow' THEN 'PalmaPlan' ELSE u.name END AS author,
		j.via, j.kind, j.reverts, j.reason, j.source, j.restored, `
	fromJournal = ` FROM journal j JOIN users u ON u.id = j.user_id WHERE j.schedule_id = $1 AND `
	selectWhole = entryColumns + `j.moves, j.items` + fromJournal
	// A creation's changes are the whole schedule, and only a replay needs them.
	selectBrief = entryColumns + `j.report, CASE j.kind WHEN 'create' THEN '[]' ELSE j.moves END AS moves,
		CASE j.kind WHEN 'create' THEN '{}' ELSE j.items END AS items` + fromJournal
	notReverted = ` AND NOT EXISTS (SELECT 1 FROM journal r WHERE r.schedule_id = $1 AND r.reverts > 0 AND r.reverts = j.rank)`
	latestOnly  = ` ORDER BY j.rank DESC LIMIT 1`
)

type entryRow struct {
	Entry
	storedChanges
}

func (r *entryRow) entry() (Entry, error) {
	var err error
	r.Changes, err = r.decode()
	return r.Entry, err
}

// Entries visits, in order, the entries after one rank and up to another.
func (s *Store) Entries(ctx context.Context, schedule string, after, upTo int, visit func(Entry)) error {
	return s.entries(ctx, selectWhole, schedule, after, upTo, visit)
}

// History is Entries for a reader: a creation comes without its changes, as it does from the methods below.
func (s *Store) History(ctx context.Context, schedule string, after, upTo int, visit func(Entry)) error {
	return s.entries(ctx, selectBrief, schedule, after, upTo, visit)
}

func (s *Store) entries(ctx context.Context, selection, schedule string, after, upTo int, visit func(Entry)) error {
	rows, err := s.reader.QueryxContext(ctx, selection+`j.rank > $2 AND j.rank <= $3 ORDER BY j.rank`, schedule, after, upTo)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		var row entryRow
		if err := rows.StructScan(&row); err != nil {
			return explain(ctx, err)
		}
		entry, err := row.entry()
		if err != nil {
			return err
		}
		visit(entry)
	}
	return explain(ctx, rows.Err())
}

func (s *Store) entryWhere(ctx context.Context, condition string, args ...any) (Entry, error) {
	var row entryRow
	if err := s.get(ctx, &row, selectBrief+condition, args...); err != nil {
		return Entry{}, err
	}
	return row.entry()
}

// Entry gives the entry of a rank.
func (s *Store) Entry(ctx context.Context, schedule string, rank int) (Entry, error) {
	return s.entryWhere(ctx, `j.rank = $2`, schedule, rank)
}

// Reversal gives the undo or redo that inverted an entry.
func (s *Store) Reversal(ctx context.Context, schedule string, rank int) (Entry, error) {
	return s.entryWhere(ctx, `j.reverts > 0 AND j.reverts = $2`, schedule, rank)
}

// Reversals gives the rank of each undo and redo of an entry that follows a rank, by the rank that it inverts.
func (s *Store) Reversals(ctx context.Context, schedule string, after int) (map[int]int, error) {
	var rows []struct{ Rank, Reverts int }
	query := `SELECT rank, reverts FROM journal WHERE schedule_id = $1 AND reverts > 0 AND reverts > $2`
	if err := s.reader.SelectContext(ctx, &rows, query, schedule, after); err != nil {
		return nil, explain(ctx, err)
	}
	reversals := map[int]int{}
	for _, row := range rows {
		reversals[row.Reverts] = row.Rank
	}
	return reversals, nil
}

// LastUndoable gives a user's latest edit or redo that still stands.
func (s *Store) LastUndoable(ctx context.Context, schedule, user string) (Entry, error) {
	return s.entryWhere(ctx, `j.user_id = $2 AND j.kind IN ('edit', 'redo')`+notReverted+latestOnly, schedule, user)
}

// LastRedoable gives a user's latest undo that still stands, unless they have made an edit since.
func (s *Store) LastRedoable(ctx context.Context, schedule, user string) (Entry, error) {
	entry, err := s.entryWhere(ctx, `j.user_id = $2 AND (j.kind = 'edit' OR j.kind = 'undo'`+notReverted+`)`+latestOnly, schedule, user)
	if err == nil && entry.Kind != Undo {
		return Entry{}, ErrNotFound
	}
	return entry, err
}

// LastMove gives the latest entry, up to a rank, that set a block's dates.
func (s *Store) LastMove(ctx context.Context, schedule string, upTo int, block plan.ID) (Entry, error) {
	return s.entryWhere(ctx, `j.rank <= $2 AND j.moves LIKE $3`+latestOnly, schedule, upTo, "%["+strconv.Itoa(int(block))+",%")
}

// LastNaming gives the latest edit, up to a rank, that may have changed or moved an item with some ID.
// It may also give one that changed an item of another kind with that ID.
func (s *Store) LastNaming(ctx context.Context, schedule string, upTo int, id plan.ID) (Entry, error) {
	number := strconv.Itoa(int(id))
	return s.entryWhere(ctx, `j.rank <= $2 AND j.kind <> 'create' AND (j.moves LIKE $3 OR j.items LIKE $4)`+latestOnly,
		schedule, upTo, "%["+number+",%", `%{"id":`+number+`,%`)
}

// RanksFrom gives the latest entries, up to a rank, that brought in a source and still stand, newest first.
func (s *Store) RanksFrom(ctx context.Context, schedule, source string, upTo, limit int) (ranks []int, err error) {
	err = s.reader.SelectContext(ctx, &ranks, `SELECT j.rank FROM journal j
		WHERE j.schedule_id = $1 AND j.source = $2 AND j.rank <= $3 AND j.kind IN ('edit', 'redo')`+notReverted+`
		ORDER BY j.rank DESC LIMIT $4`, schedule, source, upTo, limit)
	return ranks, explain(ctx, err)
}

// RankBefore gives the rank that a schedule had just before an instant, or 0 if it did not exist yet.
func (s *Store) RankBefore(ctx context.Context, schedule string, at Instant) (rank int, err error) {
	err = s.get(ctx, &rank, `SELECT COALESCE(MAX(rank), 0) FROM journal WHERE schedule_id = $1 AND written_at < $2`, schedule, at)
	return rank, err
}
