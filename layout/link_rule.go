package layout

import (
	"math"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// This file is the link rule: one date of the successor must not precede one date of the predecessor, plus a lag.
// Both passes, float, risks, levelling and the forecast read it from here. offsets.go has its one shortcut.

// never is a limit that limits nothing.
const never plan.Time = math.MaxInt32

var unlimited = plan.Span{Start: never, End: never}

// fromDate picks the predecessor's date that an edge leaves from.
func (e edge) fromDate(predecessor plan.Span) plan.Time {
	if e.kind().FromStart() {
		return predecessor.Start
	}
	return predecessor.End
}

// toDate picks the successor's date that an edge bears on.
func (e edge) toDate(successor plan.Span) plan.Time {
	if e.kind().ToFinish() {
		return successor.End
	}
	return successor.Start
}

// raise keeps the successor's date that an edge bears on from preceding an instant.
func (e edge) raise(bounds *plan.Span, t plan.Time) {
	if e.kind().ToFinish() {
		bounds.End = max(bounds.End, t)
	} else {
		bounds.Start = max(bounds.Start, t)
	}
}

// lower keeps the predecessor's date that an edge leaves from at or before an instant.
func (e edge) lower(limits *plan.Span, t plan.Time) {
	if e.kind().FromStart() {
		limits.Start = min(limits.Start, t)
	} else {
		limits.End = min(limits.End, t)
	}
}

// required reads the rule forward. It gives the instant that an edge's successor must not precede,
// or 0 if its predecessor has no dates.
func (p *pass) required(e edge, from, to node) plan.Time {
	t := e.fromDate(p.span(from))
	if e.lagged() && t != 0 {
		if clock, lag := p.lagOf(e, from, to); lag != 0 {
			t = clock.EndAt(clock.Offset(t) + lag)
		}
	}
	return p.afterDelay(e, to, t)
}

// allowed reads the rule backward. It gives the last instant for an edge's predecessor that leaves
// its successor at the given dates.
func (p *pass) allowed(e edge, from, to node, successor plan.Span) plan.Time {
	t := p.beforeDelay(e, to, e.toDate(successor))
	if !e.lagged() || t == never {
		return t
	}
	clock, lag := p.lagOf(e, from, to)
	return clock.StartAt(clock.Offset(t) - lag)
}

// lagOf gives the clock that counts an edge's lag, and the lag in minutes.
func (p *pass) lagOf(e edge, from, to node) (*plan.Clock, plan.Minutes) {
	if e.unit() == plan.WorkingLag && p.isBlock(to) { // the usual case, without the cost of making a link
		return p.Clock(p.Blocks[to].Calendar), plan.Minutes(p.lagAmount(e))
	}
	clock := p.LagClock(&plan.Link{From: p.refAt(from), To: p.refAt(to), Lag: plan.Lag{Unit: e.unit()}})
	if !e.unit().Percent() {
		return clock, plan.Minutes(p.lagAmount(e))
	}
	predecessorClock := p.clockAt(from)
	if predecessorClock == plan.Always() {
		clock = predecessorClock // a share of elapsed time is elapsed time
	}
	predecessor := p.span(from)
	length := int64(predecessorClock.Between(predecessor.Start, predecessor.End))
	if p.isBlock(from) {
		length += int64(p.Blocks[from].Mirror.Length) // a mirror takes no time, but its source does
	}
	share := length * int64(p.lagAmount(e)) / 100
	return clock, plan.Minutes(min(max(share, -plan.MaxLength), plan.MaxLength))
}

// linkBounds gives the instants that a node's links keep its start and end from preceding, 0 where none does.
func (p *pass) linkBounds(n node) plan.Span {
	var bounds plan.Span
	for _, e := range p.in.of(n) {
		e.raise(&bounds, p.required(e, e.other, n))
	}
	return bounds
}

// lowerLimits lowers a node's limits to what one of its outgoing edges allows, given the successor's late dates.
func (p *pass) lowerLimits(limits *plan.Span, e edge, n node, successor plan.Span) {
	if !e.isLink() && p.isExit(e.other) {
		p.lowerLimitsByExit(limits, e, n, successor)
		return
	}
	e.lower(limits, p.allowed(e, n, e.other, successor))
}

// eachLinkOn visits the links that bear on a block: its own, then those into each group around it, innermost first.
// Each comes with the instant that it requires. A link that requires nothing is left out, as is one that a pinned group stops.
func (p *pass) eachLinkOn(block node, visit func(e edge, required plan.Time)) {
	for to := block; to != noNode && !p.isPinned(to); {
		enclosingEntry := noNode
		for _, e := range p.in.of(to) {
			if !e.isLink() {
				enclosingEntry = e.other
				continue
			}
			required := p.required(e, e.other, to)
			if to != block {
				required = p.afterDelay(e, block, required)
			}
			if required != 0 {
				visit(e, required)
			}
		}
		to = enclosingEntry
	}
}

// Shortfall is by how much one of a block's dates comes before a required instant, or 0 if it does not.
// For a block that takes time, only working time counts. A milestone can sit anywhere, so any time does.
func Shortfall(clock *plan.Clock, b *plan.Block, date, required plan.Time) plan.Minutes {
	if date >= required {
		return 0
	}
	if b.Milestone() {
		return plan.Minutes(required - date)
	}
	return clock.Between(date, required)
}

// precedes reports whether one of a block's dates has a shortfall.
func precedes(clock *plan.Clock, b *plan.Block, date, required plan.Time) bool {
	return Shortfall(clock, b, date, required) > 0
}
