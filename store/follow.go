package store

import (
	"context"
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// Tie says that an item of a schedule is a copy of something outside it: a person, or an item of another schedule.
type Tie struct {
	Schedule   string `db:"schedule_id"`
	Item       string // such as "b12"
	Source     string // the ID of the person or of the other schedule
	SourceItem string `db:"source_item"` // empty for a person

	// Maker is the user whose right to read the other schedule keeps the copy current. It is empty for nobody.
	Maker string `db:"maker_id"`
	// Removed says that the item is deleted. The row keeps its maker, for an undo.
	Removed bool

	// These repeat a mirror's state, so that a list of links loads no schedule.
	At     plan.Time `db:"stands_at"`
	Frozen bool
}

// IsLink reports whether the source is in another schedule.
func (t Tie) IsLink() bool { return t.SourceItem != "" }

const (
	selectTies = `SELECT schedule_id, item, source, source_item, maker_id, removed, stands_at, frozen FROM ties WHERE `
	liveLinks  = `removed = 0 AND source_item <> ''`
	tiesInto   = selectTies + `source = $1 AND removed = 0 ORDER BY schedule_id, item`
)

// Ties lists what a schedule follows, or once followed.
func (s *Store) Ties(ctx context.Context, schedule string) (ties []Tie, err error) {
	err = s.reader.SelectContext(ctx, &ties, selectTies+`schedule_id = $1 ORDER BY item`, schedule)
	return ties, err
}

// Followers lists what follows a person or a schedule, in deleted schedules too.
func (s *Store) Followers(ctx context.Context, source string) (ties []Tie, err error) {
	err = s.reader.SelectContext(ctx, &ties, tiesInto, source)
	return ties, err
}

// LinksBetween lists the links that have both ends among some schedules.
func (s *Store) LinksBetween(ctx context.Context, schedules []string) (ties []Tie, err error) {
	among := map[string]bool{}
	for _, id := range schedules {
		among[id] = true
	}
	err = s.reader.SelectContext(ctx, &ties, selectTies+liveLinks+` ORDER BY source, stands_at, schedule_id, item`)
	return slices.DeleteFunc(ties, func(tie Tie) bool { return !among[tie.Schedule] || !among[tie.Source] }), err
}

// CountLinks counts the links between all schedules.
func (s *Store) CountLinks(ctx context.Context) (count int, err error) {
	err = s.get(ctx, &count, `SELECT COUNT(*) FROM ties WHERE `+liveLinks)
	return count, err
}

// PutTie adds or replaces a tie.
func (t Tx) PutTie(tie Tie) error {
	return t.exec(`INSERT INTO ties (schedule_id, item, source, source_item, maker_id, removed, stands_at, frozen)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
		ON CONFLICT (schedule_id, item) DO UPDATE SET source = excluded.source, source_item = excluded.source_item,
			maker_id = excluded.maker_id, removed = excluded.removed, stands_at = excluded.stands_at, frozen = excluded.frozen`,
		tie.Schedule, tie.Item, tie.Source, tie.SourceItem, tie.Maker, bit(tie.Removed), tie.At, bit(tie.Frozen))
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}

// NoteFollowed makes a schedule's writes mark its followers from now on. It waits for the one under way, if any.
// Call LockTies first.
func (t Tx) NoteFollowed(schedule string) error {
	t.changed[schedule] = true
	return t.exec(`UPDATE schedules SET followed = 1 WHERE id = $1`, schedule)
}

// LockTies keeps others who call it waiting until the transaction ends. It comes before any lock on a schedule.
func (t Tx) LockTies() error { return t.exec(`UPDATE tie_lock SET serial = serial`) }

// TieSerial counts the writes that may have changed the paths between schedules.
func (s *Store) TieSerial(ctx context.Context) (serial int, err error) {
	err = s.get(ctx, &serial, `SELECT serial FROM tie_lock`)
	return serial, err
}

// AdvanceTieSerial is LockTies for such a write. It returns ErrStale if another came since the serial was read.
func (t Tx) AdvanceTieSerial(read int) error {
	return t.execOr(ErrStale, `UPDATE tie_lock SET serial = serial + 1 WHERE serial = $1`, read)
}

// Head is the end of a schedule's journal, whoever may read it.
type Head struct {
	ID string
	Position
	DeletedAt Instant `db:"deleted_at"`
}

const selectHeads = `SELECT id, rank, last_entry AS entry, deleted_at FROM schedules WHERE `

// Head gives a schedule's, or ErrNotFound.
func (s *Store) Head(ctx context.Context, schedule string) (head Head, err error) {
	err = s.get(ctx, &head, selectHeads+`id = $1`, schedule)
	return head, err
}

// Downstream gives a schedule and those that follow it, however remotely.
func (t Tx) Downstream(source string) (heads []Head, err error) {
	err = t.tx.SelectContext(t.ctx, &heads, withDownstream+selectHeads+`id IN (SELECT id FROM reached) ORDER BY name, id`, source)
	return heads, err
}

// LastFollowing gives the latest entry before a rank by which a schedule followed something, of those that take back none and still stand.
func (s *Store) LastFollowing(ctx context.Context, schedule string, before int) (Entry, error) {
	return s.entryWhere(ctx, `j.kind = 'follow' AND j.reverts = 0 AND j.rank < $2`+notReverted+latestOnly, schedule, before)
}
