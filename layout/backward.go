package layout

import (
	"math"
	"sync"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// never is a late date that limits nothing.
const never plan.Time = math.MaxInt32

var unlimited = plan.Span{Start: never, End: never}

// lateDates holds, by node, the dates that it holds its predecessors to; as instants if it is not counted.
type lateDates []counted

// nodeDates are the dates of every node as the schedule stands.
type nodeDates struct {
	pass
	openStarts lazy[[]plan.Time]
}

func (a *Analysis) standing() *nodeDates {
	a.nodes.once.Do(func() {
		a.nodes.value.pass = newPass(a.network())
		a.nodes.value.reset(a.Schedule, a.Dates)
		a.nodes.value.deriveGates()
	})
	return &a.nodes.value
}

// lastLateDates spares the backward pass to a move that leaves the finish where it was.
type lastLateDates struct {
	sync.Mutex
	finish plan.Time
	dates  lateDates
}

func (a *Analysis) lateDates() lateDates {
	a.late.once.Do(func() {
		p, last := a.standing(), &a.undated.late
		finish := p.lateFinish(a.Extent().End)
		last.Lock()
		defer last.Unlock()
		if last.dates == nil || last.finish != finish || p.datesBindLate {
			last.finish, last.dates = finish, p.backward(finish)
		}
		a.late.value = last.dates
	})
	return a.late.value
}

// backward is the backward pass: late dates from the finish, deadlines and constraints.
func (p *pass) backward(finish plan.Time) lateDates {
	finishOffsets := make([]plan.Minutes, len(p.Calendars)+1)
	for id := range p.Calendars {
		if clock := p.Clock(plan.ID(id)); clock != nil {
			finishOffsets[id+1] = clock.Offset(finish)
		}
	}
	late := make(lateDates, p.size())
	for i := len(p.order) - 1; i >= 0; i-- {
		n := p.order[i]
		if n >= p.blocks {
			limits := p.limits(late, n, &counted{})
			if p.isExit(n) {
				limits.End = capped(limits.End, p.Groups[p.groupAt(n)].Deadline)
			}
			late[n] = uncounted(limits)
		} else if b := p.Blocks[n]; b.Finished() {
			late[n] = uncounted(unlimited)
		} else if calendar := countingCalendar(b); calendar != 0 {
			p.latest(late, n, counted{calendar, noCeiling, finishOffsets[calendar]}, never)
		} else {
			p.latest(late, n, counted{0, noCeiling, noCeiling}, finish)
		}
	}
	return late
}

// lateFinish is where late dates start from, given where the last block ends.
// Only under Primavera's rules does a later deadline give the whole schedule float.
func (p *pass) lateFinish(end plan.Time) plan.Time {
	if p.Settings.Primavera && p.Settings.Deadline != 0 {
		return p.Settings.Deadline
	}
	return capped(end, p.Settings.Deadline)
}

func uncounted(span plan.Span) counted {
	return counted{0, plan.Minutes(span.Start), plan.Minutes(span.End)}
}

func (p *pass) lateSpan(late lateDates, n node) plan.Span {
	dates := late[n]
	if dates.calendar == 0 {
		return plan.Span{Start: plan.Time(dates.start), End: plan.Time(dates.end)}
	}
	return p.Clock(dates.calendar-1).SpanAt(dates.start, dates.end-dates.start)
}

// capped lowers an instant to a deadline, if there is one.
func capped(t, deadline plan.Time) plan.Time {
	if deadline != 0 {
		return min(t, deadline)
	}
	return t
}

// limits are the last instants for a node's start and end that leave its successors at their late dates.
// Successors counted on the same calendar lower the offsets instead.
func (p *pass) limits(late lateDates, n node, offsets *counted) plan.Span {
	limits := unlimited
	for _, e := range p.out.of(n) {
		switch after := late[e.other]; {
		case !after.adds(e, offsets.calendar):
			p.limitBy(&limits, e, n, p.lateSpan(late, e.other))
		case e.kind() == plan.FS:
			offsets.end = min(offsets.end, after.start-p.lag(e))
		case e.kind() == plan.SS:
			offsets.start = min(offsets.start, after.start-p.lag(e))
		default:
			offsets.end = min(offsets.end, after.end-p.lag(e))
		}
	}
	return limits
}

func (p *pass) limitBy(limits *plan.Span, e edge, n node, successor plan.Span) {
	switch {
	case e.link() != 0 || e.other < p.blocks || !p.isExit(e.other):
		lower(limits, e, p.allowed(e, n, e.other, successor))
	case e.kind() == plan.FF: // into the exit of its group
		limits.End = min(limits.End, successor.End)
		if p.bounds(n, e.other, true) { // only what opens a group can delay its start
			limits.Start = min(limits.Start, successor.Start)
		}
	case p.isEmpty(n): // from its entry to its exit
		limits.Start = min(limits.Start, successor.Start, successor.End)
	}
}

func lower(limits *plan.Span, e edge, t plan.Time) {
	if e.kind().FromStart() {
		limits.Start = min(limits.Start, t)
	} else {
		limits.End = min(limits.End, t)
	}
}

// latest sets an unfinished block's late dates. The finish comes as an offset or an instant.
func (p *pass) latest(late lateDates, n node, offsets counted, finish plan.Time) {
	b, limits := p.Blocks[n], p.limits(late, n, &offsets)
	clock, started := p.ClockOf(b), b.Started()
	if started || b.Pinned {
		limits.Start, offsets.start = never, noCeiling // its start is a fact, or is not the scheduler's to move
	}
	limits.End = capped(min(limits.End, finish), b.Deadline)
	if kind := b.Constraint.Kind; kind.Ceiling() && kind.OnFinish() {
		limits.End = min(limits.End, b.Constraint.At)
	} else if kind.Ceiling() && !started {
		limits.Start = min(limits.Start, b.Constraint.At)
	}
	if b.Milestone() {
		t := min(limits.Start, limits.End)
		late[n] = uncounted(plan.Span{Start: t, End: t})
		return
	}
	if limits.Start != never {
		offsets.start = min(offsets.start, clock.Offset(limits.Start))
	}
	if limits.End != never {
		offsets.end = min(offsets.end, clock.Offset(limits.End))
	}
	length := b.Length()
	end := max(min(offsets.end, offsets.start+length), noFloor)
	if started {
		length = b.Remaining()
	}
	late[n] = counted{offsets.calendar, end - length, end}
	if offsets.calendar == 0 {
		late[n] = uncounted(clock.SpanAt(end-length, length))
	}
}
