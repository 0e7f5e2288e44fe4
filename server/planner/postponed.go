package planner

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

// postponement is a block put later on purpose, as for a late delivery. Such a block starts later than its links and
// members require, but so does one whose predecessor got shorter. Only the first already did when it moved.
type postponement struct {
	From plan.Time `json:"from"`
	To   plan.Time `json:"to"`
}

// leftAt gives what remains of a postponement once its block starts at some instant, and whether anything does.
func (p postponement) leftAt(start plan.Time) (postponement, bool) {
	p.To = min(p.To, start)
	return p, p.To > p.From
}

// postponements are by block. Moves to earlier dates leave them as they are, so undoing one has nothing to put back.
type postponements map[plan.ID]postponement

// note takes in a journal entry, given the state that it leads to.
func (known postponements) note(entry store.Entry, after *layout.Analysis) {
	if entry.Kind == store.Undo {
		return
	}
	waits := memberWaits{Analysis: after, changes: entry.Changes}
	for _, change := range entry.Changes {
		from, wasDated := change.Before.(plan.Span)
		to, _ := change.After.(plan.Span)
		if !wasDated || from.Start == 0 || to.Start <= from.Start {
			continue
		}
		id := change.Ref.ID
		earlier, stands := known[id].leftAt(from.Start)
		switch {
		case waits.isAdrift(id) && stands:
			known[id] = postponement{From: earlier.From, To: to.Start}
		case waits.isAdrift(id):
			known[id] = postponement{From: from.Start, To: to.Start}
		case stands:
			known[id] = earlier
		default:
			delete(known, id)
		}
	}
}

// memberWaits tells which of the blocks that an entry moved wait for a member, in the state that it leads to.
type memberWaits struct {
	*layout.Analysis
	changes  []plan.Change
	released [][]plan.Time // by concerned member: the ends of their blocks and absences, in order; nil until needed
}

// isAdrift reports whether nothing explains how late a block starts: no link drives it, and it waits for no member.
func (w *memberWaits) isAdrift(id plan.ID) bool {
	b := w.Block(id)
	if b == nil || b.Started() || slices.ContainsFunc(w.Holds(id), func(hold layout.Hold) bool { return hold.Slack <= 0 }) {
		return false
	}
	return b.Milestone() || !slices.ContainsFunc(w.Assignees(b), func(a plan.Assignment) bool { return w.waitsFor(a.Member, b) })
}

// waitsFor reports whether a block starts just as a member ends another, or comes back.
func (w *memberWaits) waitsFor(member plan.ID, b *plan.Block) bool {
	if w.released == nil {
		w.findReleases()
	}
	start := w.Dates[b.ID].Start
	count, _ := slices.BinarySearch(w.released[member], start+1)
	return count > 0 && w.ClockOf(b).Between(w.released[member][count-1], start) == 0
}

// concernedMembers marks those who work on a moved block.
func (w *memberWaits) concernedMembers() []bool {
	concerned := make([]bool, len(w.Members))
	for _, change := range w.changes {
		if change.Ref.Kind != plan.KindDates || w.Block(change.Ref.ID) == nil {
			continue
		}
		for _, assignment := range w.Assignees(w.Blocks[change.Ref.ID]) {
			concerned[assignment.Member] = true
		}
	}
	return concerned
}

func (w *memberWaits) findReleases() {
	w.released = make([][]plan.Time, len(w.Members))
	concerned := w.concernedMembers()
	isConcerned := func(assignment plan.Assignment) bool { return concerned[assignment.Member] }
	var stretches []plan.Span
	for _, b := range w.Blocks {
		if b == nil || b.Milestone() || b.Finished() {
			continue
		}
		assignees := w.Assignees(b)
		if !slices.ContainsFunc(assignees, isConcerned) {
			continue
		}
		stretches = w.AppendStretches(stretches[:0], b.ID)
		for _, assignment := range assignees {
			if !isConcerned(assignment) {
				continue
			}
			for _, stretch := range stretches {
				w.released[assignment.Member] = append(w.released[assignment.Member], stretch.End)
			}
		}
	}
	for member := range w.released {
		if !concerned[member] {
			continue
		}
		for _, absence := range w.Away(plan.ID(member)) {
			w.released[member] = append(w.released[member], absence.End)
		}
		slices.Sort(w.released[member])
	}
}
