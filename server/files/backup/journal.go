package backup

import (
	"iter"
	"slices"
	"time"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// entry holds the values that a journal entry replaced. Read back from the current plan, entries give every
// earlier state, so the plan is written only once.
type entry struct {
	At      time.Time
	Author  string
	Via     string
	Kind    string
	Reverts int
	Reason  string
	Import  *intake.ImportReport
	Before  items
}

// entriesOf turns a history into entries one by one, as they are written.
func entriesOf(journal iter.Seq2[intake.Entry, error]) intake.Stream[entry] {
	return func(write func(entry) error) error {
		first := true
		for e, err := range journal {
			if err != nil {
				return err
			}
			out := entry{At: e.At.UTC(), Author: e.Author, Via: e.Via, Kind: e.Kind, Reverts: e.Reverts, Reason: e.Reason, Import: e.Import}
			if !first { // nothing came before the first
				out.Before = itemsOf(inverted(e.Changes))
			}
			first = false
			if err := write(out); err != nil {
				return err
			}
		}
		return nil
	}
}

func inverted(changes []plan.Change) []plan.Change {
	inverse := make([]plan.Change, len(changes))
	for i, change := range changes {
		inverse[i] = change.Invert()
	}
	return inverse
}

// unwind gives the entries that lead from nothing to the current plan.
func unwind(entries []entry, current *plan.Schedule, work *budget) ([]intake.Entry, error) {
	if len(entries) == 0 {
		return nil, nil
	}
	journal := make([]intake.Entry, len(entries))
	state := newPast(current, work)
	reverted := map[int]bool{}
	for i, e := range slices.Backward(entries) {
		var changes []plan.Change
		err := e.check(i+1, reverted)
		if err == nil && i > 0 {
			changes, err = state.undoEntry(e.Before)
		} else if err == nil {
			changes = plan.Diff(plan.Empty(), state.Peek())
		}
		if stopped := work.err(); stopped != nil {
			return nil, stopped
		}
		if err != nil {
			return nil, intake.Within(err, &inEntry, i+1)
		}
		journal[i] = intake.Entry{At: e.At, Author: e.Author, Via: e.Via, Kind: e.Kind, Reverts: e.Reverts, Reason: e.Reason, Import: e.Import, Changes: changes}
		reverted[e.Reverts] = true
	}
	return journal, nil
}

func (e entry) check(rank int, reverted map[int]bool) error {
	inverts := e.Kind == "undo" || e.Kind == "redo" || e.Kind == "follow" && e.Reverts != 0
	knownKind := e.Kind == "create" || rank > 1 && (e.Kind == "edit" || e.Kind == "follow" || inverts)
	validReverts := e.Reverts == 0
	if inverts {
		validReverts = e.Reverts >= 2 && e.Reverts < rank && !reverted[e.Reverts]
	}
	switch {
	case !slices.Contains([]string{"model", "view", "cli", "screen", "following"}, e.Via):
		return intake.Invalid(&badEntry, "Via", plan.Quoted(e.Via))
	case !knownKind:
		return intake.Invalid(&badEntry, "Kind", plan.Quoted(e.Kind))
	case !validReverts:
		return intake.Invalid(&badEntry, "Reverts", e.Reverts)
	case e.At.Unix() <= 0:
		return intake.Invalid(&badEntry, "At", e.At.Format(time.RFC3339))
	}
	return nil
}
