package backup

import (
	"slices"
	"time"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// entry holds the values that a step of the history replaced. Read back from the current plan, entries give every
// earlier state, so the plan is written only once.
type entry struct {
	At      time.Time
	Author  string
	Via     string
	Kind    string
	Reverts int
	Reason  string
	Before  items
}

func entriesOf(journal []intake.Entry) []entry {
	entries := make([]entry, len(journal))
	for i, e := range journal {
		entries[i] = entry{At: e.At.UTC(), Author: e.Author, Via: e.Via, Kind: e.Kind, Reverts: e.Reverts, Reason: e.Reason}
		if i == 0 {
			continue // nothing came before it
		}
		inverse := make([]plan.Change, len(e.Changes))
		for j, change := range e.Changes {
			inverse[j] = change.Invert()
		}
		entries[i].Before = itemsOf(inverse)
	}
	return entries
}

func (in items) onlyDates() bool { return len(in.changes()) == len(in.Dates) }

// maxItemChecks bounds the time that a small file can ask for, since every state of a history is checked whole.
const maxItemChecks = 200_000_000

// tooLongToCheck reports whether a history is beyond maxItemChecks.
func tooLongToCheck(entries []entry, current *plan.Schedule) bool {
	const movesPerEdit = 20 // a move changes no reference, so it only costs a copy of the dates
	size, moves := 2*len(current.Blocks)+len(current.Lines)+len(current.Links)+len(current.Groups)+len(current.Actions)+len(current.Absences), 0
	for _, e := range entries {
		if moves++; !e.Before.onlyDates() {
			moves += movesPerEdit - 1
		}
	}
	return moves/movesPerEdit > maxItemChecks/size
}

// unwind gives the entries that lead from nothing to the current plan.
func unwind(entries []entry, current *plan.Schedule) ([]intake.Entry, error) {
	journal, after, reverted := make([]intake.Entry, len(entries)), current, map[int]bool{}
	for i, e := range slices.Backward(entries) {
		before, err := plan.Empty(), e.check(i+1, reverted)
		if err == nil && i > 0 {
			before, err = e.Before.undo(after)
		}
		if err != nil {
			return nil, intake.Within(err, &inEntry, i+1)
		}
		journal[i] = intake.Entry{At: e.At, Author: e.Author, Via: e.Via, Kind: e.Kind, Reverts: e.Reverts, Reason: e.Reason, Changes: plan.Diff(before, after)}
		after, reverted[e.Reverts] = before, true
	}
	return journal, nil
}

func (e entry) check(rank int, reverted map[int]bool) error {
	inverts := e.Kind == "undo" || e.Kind == "redo"
	switch {
	case !slices.Contains([]string{"model", "view", "cli", "screen"}, e.Via):
		return intake.Invalid(&badEntry, "Via", plan.Quoted(e.Via))
	case e.Kind != "create" && (rank == 1 || e.Kind != "edit" && !inverts):
		return intake.Invalid(&badEntry, "Kind", plan.Quoted(e.Kind))
	case inverts && (e.Reverts < 2 || e.Reverts >= rank || reverted[e.Reverts]) || !inverts && e.Reverts != 0:
		return intake.Invalid(&badEntry, "Reverts", e.Reverts)
	case e.At.Unix() <= 0:
		return intake.Invalid(&badEntry, "At", e.At.Format(time.RFC3339))
	}
	return nil
}

// undo gives the state that held these values.
func (in items) undo(after *plan.Schedule) (*plan.Schedule, error) {
	if !in.onlyDates() {
		before, err := in.applyTo(after)
		if err != nil {
			return nil, err
		}
		return before.Schedule, nil
	}
	draft := after.Edit()
	for _, change := range in.changes() {
		if change.Ref.ID < 1 || draft.Block(change.Ref.ID) == nil {
			continue
		}
		draft.Set(change.Ref, change.After)
		if err := draft.CheckItem(change.Ref); err != nil {
			return nil, err
		}
	}
	return draft.Done(), nil
}
