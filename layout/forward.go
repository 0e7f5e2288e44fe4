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
	Mode    plan.Mode
	Before  []plan.Span // the dates by block before the edit
	Intents []Intent    // by block; may be shorter than the table
	Past    plan.Time   // no block comes back to before this; 0 for no limit
	Links   []plan.ID   // new or changed: these push even if their predecessor has not moved
}

// forward is the forward pass. It goes only where something has changed.
type forward struct {
	pass
	mode    plan.Mode
	past    plan.Time
	before  pass
	intents []Intent
	fresh   []bool      // by link
	reached []bool      // by node: something before it has changed
	pushes  []plan.Time // by entry, from the first: how far changed links push its blocks
	floors  lateDates   // the late dates, once blocks scheduled as late as possible are to take them
	counts  []counted   // by node: the blocks that this pass has placed
	delayed []node      // those blocks
}

// Spread returns the dates by block after an edit's knock-on moves. The links must have no cycle.
func (a *Analysis) Spread(d Disturbance) []plan.Span {
	return a.newForward(d).spread()
}

func (a *Analysis) newForward(d Disturbance) *forward {
	w := a.network()
	f := &forward{
		pass: newWritablePass(a.Schedule, w, a.Dates), mode: d.Mode, past: d.Past, before: newPass(a.Schedule, w, d.Before),
		intents: make([]Intent, w.blocks), reached: make([]bool, w.size()), pushes: make([]plan.Time, w.size()-int(w.blocks)),
	}
	copy(f.intents, d.Intents)
	if len(d.Links) > 0 {
		f.fresh = make([]bool, len(a.Links))
	}
	for _, id := range d.Links {
		if link := a.Link(id); link != nil {
			f.fresh[id], f.reached[w.target(link.To)] = true, true
		}
	}
	return f
}

func (f *forward) spread() []plan.Span {
	if f.mode == plan.Auto {
		// Late dates depend on the whole schedule, so any edit may move these.
		for id, b := range f.Blocks {
			if !f.reached[id] && b != nil && b.Constraint.Kind == plan.AsLateAsPossible {
				f.reached[id] = true
			}
		}
	}
	f.run()
	if delayed := f.delayed; delayed != nil && f.Settings.Primavera {
		f.useFreeFloat()
	} else if delayed != nil {
		f.floors = f.backward()
		f.before.spans = append([]plan.Span(nil), f.spans...)
		clear(f.reached)
		f.counts = nil
		for id, intent := range f.intents {
			if intent == Earliest {
				f.intents[id] = Fit
			}
		}
		for _, n := range delayed {
			f.intents[n] = Earliest
		}
		f.run()
	}
	return f.spans[:len(f.Dates):len(f.Dates)]
}

// useFreeFloat is Primavera's as late as possible: each such block goes as late as it can without moving its successors.
func (f *forward) useFreeFloat() {
	finish := f.lateFinish()
	for i := len(f.delayed) - 1; i >= 0; i-- {
		n := f.delayed[i]
		b, limits := f.Blocks[n], plan.Span{Start: never, End: finish}
		for _, e := range f.out.of(n) {
			if e.other >= f.blocks || !f.Blocks[e.other].Finished() {
				f.limitByStanding(&limits, e, n)
			}
		}
		clock, start := f.ClockOf(b), min(limits.Start, capped(limits.End, b.Deadline))
		if !b.Milestone() {
			start = min(limits.Start, clock.StartAt(clock.Offset(capped(limits.End, b.Deadline))-b.Length()))
		}
		f.spans[n] = f.delay(n, plan.Span{Start: start})
	}
}

// limitByStanding lowers a block's limits to what an edge allows while its other end stays where it is.
func (f *forward) limitByStanding(limits *plan.Span, e edge, n node) {
	if e.link != 0 {
		lower(limits, e, f.allowed(e, n, e.other, f.spans[e.other]))
	} else if len(f.out.of(e.other)) > 0 && f.out.of(e.other)[0].link != 0 { // its group has successors, so must not grow
		limits.End = min(limits.End, f.spans[e.other].End)
	}
}

// Recompute schedules every block that is free to move as early as links and constraints allow.
func (a *Analysis) Recompute() *Analysis {
	f := a.newForward(Disturbance{Mode: plan.Auto, Before: a.Dates})
	for n := range f.reached {
		f.reached[n] = true
	}
	draft := a.Edit()
	draft.SetAllDates(f.spread())
	return a.Next(draft.Done())
}

func (f *forward) run() {
	for _, n := range f.order {
		changed := false
		if n >= f.blocks {
			changed = f.passGate(n)
		} else if f.reached[n] || f.intents[n] != 0 {
			f.placeBlock(n)
		}
		if (changed || f.spans[n] != f.before.spans[n]) && f.mode != plan.Manual {
			for _, e := range f.out.of(n) {
				f.reached[e.other] = true
			}
		}
	}
}

// passGate updates an entry or exit, and reports whether an entry has something to pass on.
func (f *forward) passGate(n node) bool {
	f.spans[n] = f.gateSpan(n)
	if f.isExit(n) || !f.reached[n] {
		return false
	}
	f.pushes[n-f.blocks] = f.pushed(n).Start
	return f.pushes[n-f.blocks] != 0
}

func (f *forward) placeBlock(n node) {
	b, intent := f.Blocks[n], f.intents[n]
	free := intent != Keep && intent != KeepDay && !b.Fixed() && f.mode != plan.Manual
	switch {
	case intent == Earliest || free && f.mode == plan.Auto:
		f.placeEarliest(n, b)
	case intent == KeepDay && b.Milestone():
		if later := f.delay(n, f.demanded(n)); (later.End - 1).Day() == (f.spans[n].End - 1).Day() {
			f.spans[n] = later
		}
	case free && intent == Fit:
		f.spans[n] = f.delay(n, f.demanded(n))
	case free:
		f.spans[n] = f.delay(n, f.pushed(n))
	}
}

func (f *forward) placeEarliest(n node, b *plan.Block) {
	if f.counts == nil {
		f.counts = make([]counted, f.size())
	}
	bounds := plan.Span{Start: min(f.past, f.spans[n].Start)}
	calendar, length, floor := countingCalendar(b), b.Length(), noFloor
	// As in Microsoft Project, any link but FF anchors a block: it no longer waits for the schedule's start.
	anchored := b.Constraint.Kind.Floor() && b.Constraint.Kind != plan.FinishNoEarlierThan
	for _, e := range f.in.of(n) {
		switch before := f.counts[e.other]; {
		case !before.adds(e, calendar):
			t := f.required(e, e.other, n)
			raise(&bounds, e, t)
			anchored = anchored || t != 0 && e.kind != plan.FF
		case e.kind == plan.FS:
			floor, anchored = max(floor, before.end+plan.Minutes(e.lag)), true
		case e.kind == plan.SS:
			floor, anchored = max(floor, before.start+plan.Minutes(e.lag)), true
		default:
			floor = max(floor, before.end+plan.Minutes(e.lag)-length)
		}
	}
	if !anchored || f.Settings.Primavera { // which starts nothing before the schedule does
		bounds.Start = max(bounds.Start, f.Settings.Start)
	}
	if b.Constraint.Kind == plan.AsLateAsPossible && f.floors != nil {
		bounds.Start = max(bounds.Start, f.lateSpan(f.floors, n).Start)
	} else if b.Constraint.Kind == plan.AsLateAsPossible {
		f.delayed = append(f.delayed, n)
	}
	span, offset := placeFrom(f.ClockOf(b), b, bounds, floor)
	if f.spans[n] = span; span.End != bounds.End && offset > noFloor/2 && offset < noCeiling/2 { // a chain must not overflow
		f.counts[n] = counted{calendar, offset, offset + length}
	}
}

// demanded gives the instants that a node's start and end must not precede, 0 where none applies.
func (f *forward) demanded(n node) (bounds plan.Span) {
	for _, e := range f.in.of(n) {
		raise(&bounds, e, f.required(e, e.other, n))
	}
	return bounds
}

// pushed is like demanded, but counts only the links that ask for more than they did before the edit.
func (f *forward) pushed(n node) (bounds plan.Span) {
	for _, e := range f.in.of(n) {
		if e.link == 0 {
			raise(&bounds, e, f.pushes[e.other-f.blocks])
		} else if t := f.required(e, e.other, n); t > f.before.required(e, e.other, n) || f.fresh != nil && f.fresh[e.link] {
			raise(&bounds, e, t)
		}
	}
	return bounds
}

func raise(bounds *plan.Span, e edge, t plan.Time) {
	if e.kind.ToFinish() {
		bounds.End = max(bounds.End, t)
	} else {
		bounds.Start = max(bounds.Start, t)
	}
}

// delay gives a block's dates moved as late as the bounds require, and never earlier.
func (f *forward) delay(n node, bounds plan.Span) plan.Span {
	b, now := f.Blocks[n], f.spans[n]
	clock := f.ClockOf(b)
	if !precedes(clock, b, now.Start, bounds.Start) && !precedes(clock, b, now.End, bounds.End) {
		return now
	}
	bounds.Start = max(bounds.Start, now.Start)
	if later := Place(clock, b, bounds); precedes(clock, b, now.Start, later.Start) {
		return later
	}
	return now
}

// precedes reports whether one of a block's instants is short of another. For a block that takes
// time, only working time counts; a milestone can sit anywhere, so any time does.
func precedes(clock *plan.Clock, b *plan.Block, t, other plan.Time) bool {
	return t < other && (b.Milestone() || clock.Between(t, other) > 0)
}
