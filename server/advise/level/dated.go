package level

import (
	"cmp"
	"math"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Cost rates a set of dates. Each field, in minutes, outranks the next.
type Cost struct {
	Breach int64 // of links into blocks that cannot move, and of constraints
	Over   int64 // past the rules' date
	Late   int64 // past deadlines
	End    int32 // the finish, on the generator's scale
}

// Compare is negative when c is the better.
func (c Cost) Compare(other Cost) int {
	return cmp.Or(cmp.Compare(c.Breach, other.Breach), cmp.Compare(c.Over, other.Over), cmp.Compare(c.Late, other.Late), cmp.Compare(c.End, other.End))
}

// times are a pass's result by node. They run backward after a backward pass, so that both read alike.
type times struct {
	starts, ends []int32
}

// generator places nodes one at a time, each as early as it can go, or as late before a finish.
type generator interface {
	forward(list []int32, out times) Cost
	backward(list []int32, finish int32, out times)
}

// dated is the generator for any schedule. It takes the rules of links, calendars and constraints from the core.
type dated struct {
	*Problem
	early, standing *layout.Trial
	late            []plan.Span
	stirred         []bool  // by gate: it is disturbed
	diaries         []diary // by member
	placements      [2]placement
	shifts          []plan.Span

	unlimited bool        // members never run out
	floors    []plan.Time // by node, instead of the tasks' own
	ceilings  []plan.Time // by node: the last end in a backward pass
	record    func(t *task, at *placement)
}

func (p *Problem) dated() *dated {
	return &dated{
		Problem: p, early: p.Trial(), standing: p.Trial(),
		late: make([]plan.Span, len(p.tasks)), stirred: make([]bool, len(p.tasks)), diaries: make([]diary, len(p.Members)),
	}
}

// holdFixed empties the diaries, then books the blocks that cannot move: all others must go around them.
func (g *dated) holdFixed(spans []plan.Span) {
	for member := range g.diaries {
		g.diaries[member] = append(g.diaries[member][:0], entry{})
	}
	for _, n := range g.order {
		switch t := &g.tasks[n]; {
		case t.block == nil || t.freedom == free:
		case t.block.Milestone() || t.block.Finished():
			spans[n] = g.Dates[n]
		default:
			spans[n] = g.settle(t, g.staff(t, func(at *placement) int64 { return g.hold(t, at) }))
		}
	}
}

// settle turns a placement into dates, keeping the stored instants of what has not moved.
func (g *dated) settle(t *task, at *placement) plan.Span {
	if g.record != nil {
		g.record(t, at)
	}
	span := g.Dates[t.block.ID]
	if t.clock.Offset(span.Start) != at.from {
		return t.clock.SpanAt(at.from, at.to-at.from)
	}
	if t.clock.Offset(span.End) != at.to {
		span.End = t.clock.EndAt(at.to)
	}
	return span
}

func (g *dated) forward(list []int32, out times) Cost {
	var cost Cost
	spans := g.early.Spans
	g.holdFixed(spans)
	for _, n := range list {
		t := &g.tasks[n]
		if t.block == nil {
			g.early.PassGate(n)
			g.stirred[n] = g.rules.LeaveLinks && g.disturbed(n)
			out.starts[n], out.ends[n] = anyTime, -anyTime
			continue
		}
		bounds := g.early.Bounds(n)
		if t.freedom == free {
			spans[n] = g.place(t, bounds)
			cost.Breach += max(t.overCeiling(spans[n])-t.overCeiling(g.Dates[n]), 0)
		}
		cost.Breach += max(t.shortfall(spans[n], bounds)-t.tolerated, 0)
		if t.deadline != 0 && !t.block.Finished() {
			cost.Late += t.gap(t.deadline, spans[n].End)
		}
		out.starts[n], out.ends[n] = int32(spans[n].Start), int32(spans[n].End)
		cost.End = max(cost.End, out.ends[n])
	}
	for _, id := range g.rules.Target {
		cost.Over = max(cost.Over, g.tasks[id].gap(g.rules.Date, spans[id].End))
	}
	return cost
}

// anyTime sorts a gate right after what it waits for.
const anyTime = -math.MaxInt32

func (t *task) overCeiling(span plan.Span) int64 {
	switch constraint := t.block.Constraint; {
	case !constraint.Kind.Ceiling():
		return 0
	case constraint.Kind.OnFinish():
		return t.gap(constraint.At, span.End)
	default:
		return t.gap(constraint.At, span.Start)
	}
}

func (g *dated) place(t *task, bounds plan.Span) plan.Span {
	standing, floor := g.Dates[t.block.ID], t.floor
	if g.floors != nil {
		floor = max(floor, g.floors[t.block.ID])
	}
	if g.rules.LeaveLinks && !g.disturbed(int32(t.block.ID)) {
		bounds = plan.Span{Start: min(bounds.Start, standing.Start), End: min(bounds.End, standing.End)}
	}
	span := standing
	// Dates that already satisfy the links stay, even on the wrong side of a constraint.
	if floor != standing.Start || t.shortfall(standing, bounds) > 0 || t.block != g.Blocks[t.block.ID] {
		span = layout.Place(t.clock, t.block, plan.Span{Start: max(bounds.Start, floor), End: bounds.End})
		if span.Start < floor {
			span = t.clock.SpanAt(t.clock.Offset(floor), t.block.Length())
			if t.block.Milestone() {
				span = plan.Span{Start: floor, End: floor}
			}
		}
	}
	if t.block.Milestone() {
		if span.Start < standing.Start && t.clock.Between(span.Start, standing.Start) == 0 {
			return standing
		}
		return span
	}
	offset := t.clock.Offset(span.Start)
	return g.settle(t, g.staff(t, func(at *placement) int64 {
		g.earliest(t, at, offset)
		return int64(at.to)
	}))
}

// disturbed reports whether any block that a node waits for has new dates.
func (g *dated) disturbed(n int32) bool {
	return slices.ContainsFunc(g.before[forward][n], func(first int32) bool {
		if g.tasks[first].block == nil {
			return g.stirred[first]
		}
		return g.early.Spans[first] != g.Dates[first]
	})
}

// backward only suggests an order or floors for a forward pass, so it leaves absences and stand-ins to that.
func (g *dated) backward(list []int32, finish int32, out times) {
	g.holdFixed(g.late)
	for _, n := range list {
		t := &g.tasks[n]
		switch {
		case t.block == nil:
			g.late[n] = g.standing.Limits(n, g.late)
			out.starts[n], out.ends[n] = anyTime, -anyTime
			continue
		case t.freedom == free:
			g.late[n] = g.latest(t, g.standing.Limits(n, g.late), plan.Time(finish))
		}
		out.starts[n], out.ends[n] = -int32(g.late[n].End), -int32(g.late[n].Start)
		if t.block.Finished() || t.tolerated == math.MaxInt32 {
			g.late[n] = plan.Span{Start: layout.NoLimit, End: layout.NoLimit}
		}
	}
}

func (g *dated) latest(t *task, limits plan.Span, finish plan.Time) plan.Span {
	b := t.block
	limits.End = min(limits.End, finish)
	if g.ceilings != nil {
		limits.End = min(limits.End, g.ceilings[b.ID])
	} else if t.deadline != 0 {
		limits.End = min(limits.End, t.deadline)
	}
	if kind := b.Constraint.Kind; kind.Ceiling() && kind.OnFinish() {
		limits.End = min(limits.End, b.Constraint.At)
	} else if kind.Ceiling() {
		limits.Start = min(limits.Start, b.Constraint.At)
	}
	if b.Milestone() {
		return plan.Span{Start: min(limits.Start, limits.End), End: min(limits.Start, limits.End)}
	}
	offset := min(t.clock.Offset(limits.End)-b.Length(), t.clock.Offset(min(limits.Start, limits.End)))
	at := &g.placements[0]
	at.crew = 0
	for shift := plan.Minutes(1); shift > 0; offset -= shift {
		at.lay(b, offset, nil)
		shift = g.clash(t, at, backward)
	}
	g.book(t, at)
	return t.clock.SpanAt(offset, b.Length())
}
