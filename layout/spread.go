package layout

import "github.com/palmaplan/palmaplan/layout/plan"

// Intent says how the forward pass treats a block that an edit touched.
type Intent uint8

// The intents. A block with none moves only if the mode lets its predecessors move it.
const (
	_        Intent = iota
	Keep            // it was placed on purpose and stays, whatever its links say
	KeepDay         // as Keep, but a milestone follows its links within its day
	Fit             // it moves later if any of its links requires it, unless it is fixed
	Earliest        // it goes as early as links and constraints allow
)

// Disturbance is what an edit did, before its knock-on moves.
type Disturbance struct {
	Mode     plan.Mode
	Before   []plan.Span // the dates by block before the edit, zero for a new one
	Intents  []Intent    // by block; may be shorter than the table
	Past     plan.Time   // no block comes back to before this; 0 for no limit
	Reported plan.Time   // up to when the edit reports progress, which may be after the status date; 0 if it reports none
	Links    []plan.ID   // new or changed: these push even if their predecessor has not moved
}

// IntentOf gives a block's intent, or 0.
func (d *Disturbance) IntentOf(block plan.ID) Intent {
	if int(block) < len(d.Intents) {
		return d.Intents[block]
	}
	return 0
}

// Spread returns the dates by block after an edit's knock-on moves. The links must have no cycle.
func (a *Analysis) Spread(d Disturbance) []plan.Span {
	var f forward
	f.begin(a, d, append([]plan.Span(nil), a.Dates...))
	for id := range a.Blocks {
		f.touch(plan.ID(id))
	}
	f.spread()
	return f.spans
}

// Spreader makes knock-on moves at a cost that follows what moves. It keeps its memory from one edit to the next.
type Spreader struct {
	pass    forward
	offsets []scaledDates // lent to a pass that is likely to be long
}

// longPassShare makes a pass long if it moves more than one node in so many. The next then repays a table of offsets.
const longPassShare = 8

// Spread is Analysis.Spread in place: it writes to the analysis's own table of dates, which must be a draft's, and
// lists the blocks that are no longer where they were before. Touched must hold every block that has an intent
// or other dates than before and, in auto mode, those that are as late as possible. The next call overwrites the list.
func (s *Spreader) Spread(a *Analysis, touched []plan.ID, d Disturbance) (moved []plan.ID) {
	f := &s.pass
	lastMoved := len(f.moved)
	f.begin(a, d, a.Dates)
	f.offsets = nil
	if lastMoved > f.size/longPassShare {
		s.offsets = append(s.offsets[:0], make([]scaledDates, f.size)...)
		f.offsets = s.offsets
	}
	for _, id := range touched {
		f.touch(id)
	}
	f.spread()
	return f.moved
}

// Holds is Analysis.Holds, less their sources. It dates only the groups that bear on the block.
func (s *Spreader) Holds(a *Analysis, block plan.ID) []Hold {
	s.pass.useNetwork(a.network())
	s.pass.reset(a.Schedule, a.Dates)
	return s.pass.holds(block)
}

// Recompute schedules every block that is free to move as early as links and constraints allow,
// and the work left of those under way. Nothing comes back past the status date.
func (a *Analysis) Recompute() *Analysis { return a.recompute(false) }

func (a *Analysis) recompute(instantsOnly bool) *Analysis {
	draft := a.Edit()
	var f forward
	f.begin(a, Disturbance{Mode: plan.Auto, Before: a.Dates, Past: a.Settings.StatusDate}, draft.OwnDates())
	f.instantsOnly = instantsOnly
	f.whole = a
	f.offsets = make([]scaledDates, f.size)
	f.reached.addFirst(f.size)
	f.queue.addFirst(len(f.order))
	f.spread()
	for _, id := range f.moved {
		fitDuration(draft, f.lanesOf(node(id)), id)
	}
	after := a.Next(draft.Done())
	if f.passive.blocks == nil { // spares a walk in search of spanning blocks
		return after
	}
	return after.WithSpansFitted()
}
