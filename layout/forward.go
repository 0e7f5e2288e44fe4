package layout

import (
	"math/bits"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// forward is the forward pass. It visits only the nodes before which something has changed.
type forward struct {
	pass
	Disturbance
	before  pass
	queue   bitset      // by place in the order: the nodes to visit
	reached bitset      // by node: something before it has changed
	fresh   bitset      // by link
	pushes  []plan.Time // from the first gate: how far changed links push it
	floors  lateDates   // the late dates, once blocks scheduled as late as possible are to take them
	delayed []node      // those blocks
	counts  []counted   // by node: the blocks placed so far; nil unless the pass places them all
	moved   []plan.ID   // the blocks whose dates are not those of before
}

// begin readies the pass to write to some dates, keeping the memory of an earlier one on the same network.
func (f *forward) begin(a *Analysis, d Disturbance, dates []plan.Span) {
	w := a.network()
	if f.network != w {
		f.pass, f.before, f.queue, f.reached = newPass(w), newPass(w), newBitset(len(w.order)), newBitset(w.size())
		f.pushes = make([]plan.Time, len(f.gateSpans))
	}
	f.reset(a.Schedule, dates)
	f.before.reset(a.Schedule, d.Before)
	f.Disturbance, f.floors, f.delayed, f.moved = d, nil, nil, nil
	clear(f.reached)
	clear(f.pushes)
	f.fresh = nil
	if len(d.Links) > 0 {
		f.fresh = newBitset(len(a.Links))
	}
	for _, id := range d.Links {
		if link := a.Link(id); link != nil {
			f.fresh.add(int32(id))
			f.reach(w.target(link.To))
		}
	}
}

// touch makes the pass visit a block. In auto mode, late dates depend on the whole schedule, so any edit may move those that take them.
func (f *forward) touch(id plan.ID) {
	if b := f.Blocks[id]; b != nil && f.Mode == plan.Auto && b.Constraint.Kind == plan.AsLateAsPossible {
		f.reach(node(id))
	} else if b != nil {
		f.queue.add(f.places[id])
	}
}

func (f *forward) reach(n node) {
	f.reached.add(n)
	f.queue.add(f.places[n])
}

func (f *forward) spread() {
	if f.run(); f.delayed != nil {
		f.placeLate()
	}
}

// run empties the queue in order. A visit only adds later nodes to it.
func (f *forward) run() {
	for word := range f.queue {
		for ; f.queue[word] != 0; f.queue[word] &= f.queue[word] - 1 {
			n := f.order[word*64+bits.TrailingZeros64(f.queue[word])]
			if f.visit(n) && f.Mode != plan.Manual {
				for _, e := range f.out.of(n) {
					f.reach(e.other)
				}
			}
		}
	}
}

// visit dates a node, and reports whether it has something to pass on.
func (f *forward) visit(n node) bool {
	if n >= f.blocks {
		if f.isExit(n) {
			f.pushes[n-f.blocks] = f.pushedThrough(n)
		} else {
			f.pushes[n-f.blocks] = f.pushed(n).Start
		}
		return f.pushes[n-f.blocks] != 0 || f.span(n) != f.before.span(n)
	}
	if f.reached.has(n) || f.IntentOf(plan.ID(n)) != 0 {
		f.placeBlock(n)
	}
	if f.spans[n] == f.before.spans[n] {
		return false
	}
	f.moved = append(f.moved, plan.ID(n))
	return true
}

func (f *forward) placeBlock(n node) {
	b, intent := f.Blocks[n], f.IntentOf(plan.ID(n))
	free := intent != Keep && intent != KeepDay && !b.Fixed() && f.Mode != plan.Manual
	switch {
	case intent == Earliest || free && f.Mode == plan.Auto:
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
	bounds := plan.Span{Start: min(f.Past, f.spans[n].Start)}
	calendar, length, floor := countingCalendar(b), b.Length(), noFloor
	// As in Microsoft Project, any link but FF anchors a block: it no longer waits for the schedule's start.
	anchored := b.Constraint.Kind.Floor() && b.Constraint.Kind != plan.FinishNoEarlierThan
	for _, e := range f.in.of(n) {
		var before counted
		if f.counts != nil {
			before = f.counts[e.other]
		}
		switch {
		case !before.adds(e, calendar):
			t := f.required(e, e.other, n)
			raise(&bounds, e, t)
			anchored = anchored || t != 0 && e.kind() != plan.FF
		case e.kind() == plan.FS:
			floor, anchored = max(floor, before.end+f.lag(e)), true
		case e.kind() == plan.SS:
			floor, anchored = max(floor, before.start+f.lag(e)), true
		default:
			floor = max(floor, before.end+f.lag(e)-length)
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
	if f.spans[n] = span; f.counts != nil && span.End != bounds.End && offset > noFloor/2 && offset < noCeiling/2 { // a chain must not overflow
		f.counts[n] = counted{calendar, offset, offset + length}
	}
}

// recheck is a push that moves nothing. It leads the pass to blocks that may now come back, in auto mode.
const recheck plan.Time = 1

// pushed is like demanded, but counts only the links that ask for more than they did before the edit.
func (f *forward) pushed(n node) (bounds plan.Span) {
	for _, e := range f.in.of(n) {
		if e.link() == 0 {
			raise(&bounds, e, f.pushes[e.other-f.blocks])
		} else if t := f.required(e, e.other, n); t > f.before.required(e, e.other, n) || f.isFresh(e) {
			raise(&bounds, e, max(t, recheck))
		} else if e.other >= f.blocks && f.pushes[e.other-f.blocks] != 0 {
			raise(&bounds, e, recheck)
		}
	}
	return bounds
}

// isFresh reports whether a link is new or changed, or leaves from where such a link has put an empty group.
func (f *forward) isFresh(e edge) bool {
	if f.fresh == nil {
		return false
	}
	return f.fresh.has(int32(e.link())) || e.other >= f.blocks && f.pushes[e.other-f.blocks] >= max(f.span(e.other).End, recheck)
}

// pushedThrough is how far the empty groups that an exit closes were pushed.
func (f *forward) pushedThrough(exit node) (push plan.Time) {
	for _, e := range f.in.of(exit) {
		if e.other >= f.blocks && (f.isExit(e.other) || f.isEmpty(exit)) {
			push = max(push, f.pushes[e.other-f.blocks])
		}
	}
	return push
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
