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
	floors  []plan.Span // the late dates, once blocks scheduled as late as possible are to take them
	delayed []node      // those blocks
}

// Spread returns the dates by block after an edit's knock-on moves. The links must have no cycle.
func (a *Analysis) Spread(d Disturbance) []plan.Span {
	w := a.network()
	f := forward{
		pass: newPass(a.Schedule, w, a.Dates), mode: d.Mode, past: d.Past, before: newPass(a.Schedule, w, d.Before),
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
	if d.Mode == plan.Auto {
		// Late dates depend on the whole schedule, so any edit may move these.
		for id, b := range a.Blocks {
			if b != nil && b.Constraint.Kind == plan.AsLateAsPossible {
				f.reached[id] = true
			}
		}
	}
	f.run()
	if delayed := f.delayed; delayed != nil {
		f.floors = f.backward().late
		copy(f.before.spans, f.spans)
		clear(f.reached)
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
	return f.spans[:len(a.Dates):len(a.Dates)]
}

// Recompute schedules every block that is free to move as early as links and constraints allow.
func (a *Analysis) Recompute() *Analysis {
	intents := make([]Intent, len(a.Blocks))
	for id, b := range a.Blocks {
		if b != nil && !b.Fixed() {
			intents[id] = Earliest
		}
	}
	draft := a.Edit()
	draft.SetAllDates(a.Spread(Disturbance{Mode: plan.Auto, Before: a.Dates, Intents: intents}))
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
		bounds, anchored := f.demanded(n)
		if !anchored && (!b.Constraint.Kind.Floor() || b.Constraint.Kind == plan.FinishNoEarlierThan) {
			bounds.Start = max(bounds.Start, f.Settings.Start)
		}
		bounds.Start = max(bounds.Start, min(f.past, f.spans[n].Start))
		if b.Constraint.Kind == plan.AsLateAsPossible && f.floors != nil {
			bounds.Start = max(bounds.Start, f.floors[n].Start)
		} else if b.Constraint.Kind == plan.AsLateAsPossible {
			f.delayed = append(f.delayed, n)
		}
		f.spans[n] = Place(f.ClockOf(b), b, bounds)
	case intent == KeepDay && b.Milestone():
		bounds, _ := f.demanded(n)
		if later := f.delay(n, bounds); (later.End - 1).Day() == (f.spans[n].End - 1).Day() {
			f.spans[n] = later
		}
	case free && intent == Fit:
		bounds, _ := f.demanded(n)
		f.spans[n] = f.delay(n, bounds)
	case free:
		f.spans[n] = f.delay(n, f.pushed(n))
	}
}

// demanded gives the instants that a node's start and end must not precede, 0 where none applies.
// As in Microsoft Project, any link but FF anchors a block: it no longer waits for the schedule's start.
func (f *forward) demanded(n node) (bounds plan.Span, anchored bool) {
	for _, e := range f.in.of(n) {
		t := f.required(e, e.other)
		raise(&bounds, e, t)
		anchored = anchored || t != 0 && e.kind != plan.FF
	}
	return bounds, anchored
}

// pushed is like demanded, but counts only the links that ask for more than they did before the edit.
func (f *forward) pushed(n node) (bounds plan.Span) {
	for _, e := range f.in.of(n) {
		if e.link == 0 {
			raise(&bounds, e, f.pushes[e.other-f.blocks])
		} else if t := f.required(e, e.other); t > f.before.required(e, e.other) || f.fresh != nil && f.fresh[e.link] {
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

// Place gives a block's earliest dates under its constraint, with its start and end not before the
// bounds. Either bound may be 0. A constraint's ceiling outranks them.
func Place(clock *plan.Clock, b *plan.Block, bounds plan.Span) plan.Span {
	constraint := b.Constraint
	if constraint.Kind.Floor() && constraint.Kind.OnFinish() {
		bounds.End = max(bounds.End, constraint.At)
	} else if constraint.Kind.Floor() {
		bounds.Start = max(bounds.Start, constraint.At)
	}
	if b.Milestone() {
		t := max(bounds.Start, bounds.End)
		if constraint.Kind.Ceiling() {
			t = min(t, constraint.At)
		}
		return plan.Span{Start: t, End: t}
	}
	length := b.Length()
	offset := clock.Offset(bounds.Start)
	if bounds.End != 0 {
		offset = max(offset, clock.Offset(bounds.End)-length)
	}
	if constraint.Kind.Ceiling() {
		offset = min(offset, constraintOffset(clock, b))
	}
	span := clock.SpanAt(offset, length)
	if bounds.End > span.End && bounds.End == clock.StartAt(offset+length) {
		span.End = bounds.End // a finish held by another block's start keeps that instant
	}
	return span
}

// constraintOffset is where a block starts when it sits exactly on its constraint's date.
func constraintOffset(clock *plan.Clock, b *plan.Block) plan.Minutes {
	offset := clock.Offset(b.Constraint.At)
	if b.Constraint.Kind.OnFinish() {
		return offset - b.Length()
	}
	return offset
}
