package layout

import (
	"math"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// never is a late date that limits nothing.
const never plan.Time = math.MaxInt32

var unlimited = plan.Span{Start: never, End: never}

type floats struct {
	late  []plan.Span    // by node: the dates that it holds its predecessors to
	total []plan.Minutes // by block, on its own clock
}

// nodeDates are the dates of every node as the schedule stands.
type nodeDates struct {
	pass
	openStarts lazy[[]plan.Time]
}

func (a *Analysis) standing() *nodeDates {
	a.nodes.once.Do(func() { a.nodes.value.pass = newPass(a.Schedule, a.network(), a.Dates) })
	return &a.nodes.value
}

func (a *Analysis) lateDates() *floats {
	a.floats.once.Do(func() { a.floats.value = a.standing().backward() })
	return &a.floats.value
}

// backward is the backward pass: late dates from the finish, deadlines and constraints.
func (p *pass) backward() floats {
	var finish plan.Time
	for _, span := range p.spans[:p.blocks] {
		finish = max(finish, span.End)
	}
	finish = capped(finish, p.Settings.Deadline)
	f := floats{make([]plan.Span, p.size()), make([]plan.Minutes, p.blocks)}
	for i := len(p.order) - 1; i >= 0; i-- {
		n := p.order[i]
		limits := p.limits(n, f.late)
		switch {
		case n >= p.blocks && p.isExit(n):
			f.late[n] = plan.Span{Start: limits.Start, End: capped(limits.End, p.Groups[p.groupAt(n)].Deadline)}
		case n >= p.blocks:
			f.late[n] = limits
		case p.Blocks[n].Finished():
			f.late[n] = unlimited
		default:
			limits.End = min(limits.End, finish)
			f.late[n], f.total[n] = p.latest(n, limits)
		}
	}
	return f
}

// capped lowers an instant to a deadline, if there is one.
func capped(t, deadline plan.Time) plan.Time {
	if deadline != 0 {
		return min(t, deadline)
	}
	return t
}

// limits are the last instants for a node's start and end that leave its successors at their late dates.
func (p *pass) limits(n node, late []plan.Span) plan.Span {
	limits := unlimited
	for _, e := range p.out.of(n) {
		switch {
		case e.link != 0 || e.kind == plan.SS && (e.other < p.blocks || !p.isExit(e.other)):
			lower(&limits, e, p.allowed(e, n, late[e.other]))
		case e.kind == plan.FF:
			limits.End = min(limits.End, late[e.other].End)
			if p.spans[n].Start == p.spans[e.other].Start { // only what opens a group can delay its start
				limits.Start = min(limits.Start, late[e.other].Start)
			}
		}
	}
	return limits
}

func lower(limits *plan.Span, e edge, t plan.Time) {
	if e.kind.FromStart() {
		limits.Start = min(limits.Start, t)
	} else {
		limits.End = min(limits.End, t)
	}
}

// latest gives an unfinished block's late dates within the limits, and its total float.
func (p *pass) latest(n node, limits plan.Span) (plan.Span, plan.Minutes) {
	b := p.Blocks[n]
	clock, started := p.ClockOf(b), b.Started()
	if started || b.Pinned {
		limits.Start = never // its start is a fact, or is not the scheduler's to move
	}
	limits.End = capped(limits.End, b.Deadline)
	if kind := b.Constraint.Kind; kind.Ceiling() && kind.OnFinish() {
		limits.End = min(limits.End, b.Constraint.At)
	} else if kind.Ceiling() && !started {
		limits.Start = min(limits.Start, b.Constraint.At)
	}
	standing := clock.Offset(p.spans[n].End)
	if b.Milestone() {
		t := min(limits.Start, limits.End)
		return plan.Span{Start: t, End: t}, clock.Offset(t) - standing
	}
	length, end := b.Length(), clock.Offset(limits.End)
	if limits.Start != never {
		end = min(end, clock.Offset(limits.Start)+length)
	}
	if started {
		length = b.Remaining()
	}
	return clock.SpanAt(end-length, length), end - standing
}

// TotalFloat is how long a block can slip, on its own clock, before the finish, a deadline or a
// constraint is missed. It is negative when one already is, and 0 for a finished block.
func (a *Analysis) TotalFloat(id plan.ID) plan.Minutes { return a.lateDates().total[id] }

// Critical reports whether a block is unfinished and has no float.
func (a *Analysis) Critical(id plan.ID) bool {
	return a.TotalFloat(id) <= 0 && !a.Blocks[id].Finished()
}

// Late gives a block's late dates. What has happened stays: a started block keeps its start, a finished one both dates.
func (a *Analysis) Late(id plan.ID) plan.Span {
	b, late := a.Blocks[id], a.lateDates().late[id]
	switch {
	case b.Finished():
		return a.Dates[id]
	case b.Started():
		late.Start = min(a.Dates[id].Start, late.End)
	case b.Milestone() && a.TotalFloat(id) == 0:
		return a.Dates[id]
	}
	return late
}

// FreeFloat is how long a block can slip before one of its own successors must move; with none, its total float.
func (a *Analysis) FreeFloat(id plan.ID) plan.Minutes {
	p, n := a.standing(), node(id)
	limits := unlimited
	for _, e := range p.out.of(n) {
		if e.link == 0 {
			break
		}
		lower(&limits, e, p.allowed(e, n, p.openSpan(e.other)))
	}
	clock, free := a.ClockOf(a.Blocks[id]), a.TotalFloat(id)
	if limits.Start != never {
		free = min(free, clock.Between(a.Dates[id].Start, limits.Start))
	}
	if limits.End != never {
		free = min(free, clock.Between(a.Dates[id].End, limits.End))
	}
	return max(free, 0)
}

// openSpan gives the dates that a link into a node holds: a block's own or, for a group, the first
// start among its blocks. Finished work is held by nothing.
func (p *nodeDates) openSpan(n node) plan.Span {
	if n < p.blocks {
		if p.Blocks[n].Finished() {
			return unlimited
		}
		return p.spans[n]
	}
	p.openStarts.once.Do(func() {
		starts := make([]plan.Time, p.size()-int(p.blocks))
		for i := len(p.gates) - 1; i >= 0; i-- {
			gate := p.gates[i]
			starts[gate-p.blocks] = never
			for j := 0; !p.isExit(gate) && j < len(p.out.of(gate)); j++ {
				if inner := p.out.of(gate)[j].other; inner >= p.blocks {
					starts[gate-p.blocks] = min(starts[gate-p.blocks], starts[inner-p.blocks])
				} else if !p.Blocks[inner].Finished() {
					starts[gate-p.blocks] = min(starts[gate-p.blocks], p.spans[inner].Start)
				}
			}
		}
		p.openStarts.value = starts
	})
	return plan.Span{Start: p.openStarts.value[n-p.blocks], End: never}
}
