package store

import (
	"context"
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// Mark says that a schedule may be behind what it follows. The transaction that changes a source adds it, and the one
// that brings the schedule up to date removes it. Marks are never updated, so that neither waits for the other.
type Mark struct {
	Schedule string `db:"schedule_id"`
	ID       string
	Hops     int  // how many schedules have already followed the change that it stems from
	Undoes   bool // that change took an earlier one back
}

// These name a source and all that follows it, or a schedule and all that it follows, as the table "reached".
const (
	withDownstream = `WITH RECURSIVE reached (id) AS (SELECT CAST($1 AS TEXT)
		UNION SELECT t.schedule_id FROM ties t JOIN reached r ON t.source = r.id WHERE t.removed = 0) `
	withUpstream = `WITH RECURSIVE reached (id) AS (SELECT CAST($1 AS TEXT)
		UNION SELECT t.source FROM ties t JOIN reached r ON t.schedule_id = r.id WHERE t.removed = 0) `
	selectMarks  = `SELECT schedule_id, id, hops, undoes FROM marks WHERE `
	reachedMarks = selectMarks + `schedule_id IN (SELECT id FROM reached) ORDER BY hops, schedule_id`
)

// mayBeBehind is a column of a listing. There is usually no mark at all, so it costs one look-up.
const mayBeBehind = `(EXISTS (SELECT 1 FROM marks) AND EXISTS (SELECT 1 FROM ties t WHERE t.schedule_id = s.id)) AS may_be_behind`

// Marks lists a schedule's own.
func (s *Store) Marks(ctx context.Context, schedule string) (marks []Mark, err error) {
	err = s.reader.SelectContext(ctx, &marks, selectMarks+`schedule_id = $1`, schedule)
	return marks, err
}

// MarksUpstream lists those of a schedule and of all that it follows, however remotely.
func (s *Store) MarksUpstream(ctx context.Context, schedule string) (marks []Mark, err error) {
	err = s.reader.SelectContext(ctx, &marks, withUpstream+reachedMarks, schedule)
	return marks, err
}

// MarksDownstream lists those of a source and of all that follows it, however remotely.
func (s *Store) MarksDownstream(ctx context.Context, source string) (marks []Mark, err error) {
	err = s.reader.SelectContext(ctx, &marks, withDownstream+reachedMarks, source)
	return marks, err
}

// ClearMarks removes marks that were acted on.
func (t Tx) ClearMarks(marks []Mark) error {
	for _, mark := range marks {
		if err := t.exec(`DELETE FROM marks WHERE schedule_id = $1 AND id = $2`, mark.Schedule, mark.ID); err != nil {
			return err
		}
	}
	return nil
}

// HasMarked reports whether the transaction has marked any schedule so far.
func (t Tx) HasMarked() bool { return *t.marked }

// MarkFollowers marks the schedules that follow a person. Call it in the transaction that changes the person.
func (t Tx) MarkFollowers(source string, undoes bool) error {
	if err := t.LockTies(); err != nil { // or a schedule that is just starting to follow could be missed
		return err
	}
	return t.markLike(Mark{Undoes: undoes}, `source = $1`, source)
}

// MarkBehind marks one schedule, if it follows anything.
func (t Tx) MarkBehind(schedule string) error { return t.markWhere(`schedule_id = $1`, schedule) }

// markBothWays marks a schedule and its followers.
func (t Tx) markBothWays(schedule string) error {
	return t.markWhere(`(schedule_id = $1 OR source = $1)`, schedule)
}

// markLinksMadeBy marks the schedules whose links rest on a user's role in another.
func (t Tx) markLinksMadeBy(user, source string) error {
	return t.markWhere(`maker_id = $1 AND source = $2`, user, source)
}

func (t Tx) markWhere(condition string, args ...any) error {
	return t.markLike(Mark{}, condition, args...)
}

func (t Tx) markLike(mark Mark, condition string, args ...any) error {
	var schedules []string
	err := t.tx.SelectContext(t.ctx, &schedules, `SELECT DISTINCT schedule_id FROM ties WHERE removed = 0 AND `+condition, args...)
	if err != nil {
		return err
	}
	return t.addMarks(schedules, mark)
}

// markAfter marks the followers of the items that an entry may have changed.
func (t Tx) markAfter(schedule string, entry Entry) error {
	var ties []Tie
	if err := t.tx.SelectContext(t.ctx, &ties, tiesInto, schedule); err != nil {
		return err
	}
	var behind []string
	for _, tie := range ties {
		source, _ := plan.ParseRef(tie.SourceItem)
		if slices.ContainsFunc(entry.Changes, func(change plan.Change) bool { return bearsOn(change.Ref, source) }) {
			behind = append(behind, tie.Schedule)
		}
	}
	undoes := entry.Kind == Undo || entry.AfterUndo
	return t.addMarks(slices.Compact(behind), Mark{Hops: entry.Hops, Undoes: undoes})
}

// bearsOn reports whether a change to one item may alter the name, dates or length of a block or group.
func bearsOn(changed, source plan.Ref) bool {
	switch changed.Kind {
	case plan.KindSettings, plan.KindCalendar, plan.KindHolidays:
		return true
	case plan.KindBlock, plan.KindDates:
		return source.Kind == plan.KindGroup || changed.ID == source.ID
	default:
		return source.Kind == plan.KindGroup
	}
}

func (t Tx) addMarks(schedules []string, like Mark) error {
	for _, schedule := range schedules {
		*t.marked = true
		t.changed[schedule] = true // its watchers read it again, which brings it up to date
		err := t.exec(`INSERT INTO marks (schedule_id, id, hops, undoes) VALUES ($1, $2, $3, $4)`, schedule, NewID("m"), like.Hops, bit(like.Undoes))
		if err != nil {
			return err
		}
	}
	return nil
}
