package layout

import "github.com/palmaplan/palmaplan/layout/plan"

// This file is the rule of a levelling delay. As in Microsoft Project, it is elapsed time, counted from the working instant
// at which the block would otherwise start. It lengthens whatever holds the block: a link, a constraint, or the schedule's start.

// delayOf is a block's levelling delay, which is spent once it has started.
func delayOf(b *plan.Block) plan.Time {
	if b.Delay == 0 || b.Started() {
		return 0
	}
	return plan.Time(b.Delay)
}

// Delayed adds a block's levelling delay to some bounds. Either may be 0, and then stays so.
func Delayed(clock *plan.Clock, b *plan.Block, bounds plan.Span) plan.Span {
	delay := delayOf(b)
	if delay == 0 {
		return bounds
	}
	if bounds.Start != 0 {
		bounds.Start = shiftedStart(clock, bounds.Start, delay)
	}
	if bounds.End != 0 {
		bounds.End = shiftedEnd(clock, b, bounds.End, delay)
	}
	return bounds
}

// shiftedStart moves a start by some elapsed time, from the first working instant at or after it.
func shiftedStart(clock *plan.Clock, start, by plan.Time) plan.Time {
	return clock.StartAt(clock.Offset(start)) + by
}

// shiftedEnd gives the end that a block has once its start is moved by some elapsed time.
func shiftedEnd(clock *plan.Clock, b *plan.Block, end, by plan.Time) plan.Time {
	if b.Planning == plan.ByWork { // it has no set length, so its end moves by as much
		return end + by
	}
	start := clock.StartAt(clock.Offset(end)-b.Length()) + by
	if b.Milestone() {
		return start
	}
	return clock.EndAt(clock.Offset(start) + b.Length())
}

// afterDelay adds the delay of an edge's successor to the instant that the edge requires, which may be 0.
func (p *pass) afterDelay(e edge, to node, required plan.Time) plan.Time {
	if !p.isBlock(to) || p.Blocks[to].Delay == 0 {
		return required
	}
	return p.shiftedDate(e, p.Blocks[to], required, delayOf(p.Blocks[to]))
}

// beforeDelay takes the delay of an edge's successor off the date that the edge bears on, which may be never.
func (p *pass) beforeDelay(e edge, to node, date plan.Time) plan.Time {
	if !p.isBlock(to) || p.Blocks[to].Delay == 0 {
		return date
	}
	return p.shiftedDate(e, p.Blocks[to], date, -delayOf(p.Blocks[to]))
}

// shiftedDate moves the date of a block that an edge bears on.
func (p *pass) shiftedDate(e edge, b *plan.Block, date, by plan.Time) plan.Time {
	switch {
	case by == 0 || date <= revisit || date == never:
		return date
	case e.kind().ToFinish():
		return shiftedEnd(p.ClockOf(b), b, date, by)
	}
	return shiftedStart(p.ClockOf(b), date, by)
}

// RaiseToDelayedConstraint is RaiseToConstraint, with the block's levelling delay added to the constraint's date.
func RaiseToDelayedConstraint(clock *plan.Clock, b *plan.Block, bounds plan.Span) plan.Span {
	if b.Delay == 0 {
		return RaiseToConstraint(b, bounds)
	}
	own := Delayed(clock, b, RaiseToConstraint(b, plan.Span{}))
	return plan.Span{Start: max(bounds.Start, own.Start), End: max(bounds.End, own.End)}
}
