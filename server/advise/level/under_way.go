package level

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// A block under way keeps its start. Only its work left is placed, and the block waits until then.

// workLeftOf gives what a block has left to do, as a block of its own.
func workLeftOf(b *plan.Block) *plan.Block {
	if !b.UnderWay() {
		return b
	}
	left := &plan.Block{Duration: b.Remaining()}
	for _, pause := range b.Pauses {
		if pause.After > b.Worked() {
			left.Pauses = append(left.Pauses, plan.Pause{After: pause.After - b.Worked(), Length: pause.Length})
		}
	}
	return left
}

// mayWaitForLinks reports whether a block under way has a link that holds it back, or would if its predecessor moved.
func (p *Problem) mayWaitForLinks(b *plan.Block) bool {
	return slices.ContainsFunc(p.Holds(b.ID), func(hold layout.Hold) bool {
		leavesAFact := hold.Link.Type.FromStart() && hold.Link.From.Kind == plan.KindBlock && p.Blocks[hold.Source].Started()
		lagMayGrow := hold.Link.Lag.Unit.Percent()
		return !hold.Spent && (hold.Violated || !leavesAFact || lagMayGrow)
	})
}

// linkedDates gives the dates that links into a block bear on, if it has some dates.
func (p *Problem) linkedDates(b *plan.Block, dates plan.Span) plan.Span {
	if b.UnderWay() {
		dates.Start = p.Resume(b, dates)
	}
	return dates
}

// resumeByLinks gives the first offset, from another on, at which links let a task's work left resume.
func (c *calendarPlacer) resumeByLinks(t *task, floor plan.Minutes) plan.Minutes {
	if t.freedom != free {
		return c.resumeIn(c.standing, t, floor) // only facts hold it, and it is placed before its predecessors
	}
	if c.rules.LeaveLinks && !c.disturbed(int32(t.block.ID)) && floor == t.standing.from {
		return floor
	}
	return c.resumeIn(c.early, t, floor)
}

// resumeIn asks layout's rule, and leaves the trial as it was.
func (c *calendarPlacer) resumeIn(trial *layout.Trial, t *task, floor plan.Minutes) plan.Minutes {
	n := int32(t.block.ID)
	length := t.work.Length()
	before := trial.Spans[n]
	trial.PlaceWorkLeft(n, length, plan.Span{Start: t.clock.StartAt(floor)})
	end := trial.Spans[n].End
	trial.Spans[n] = before
	return t.clock.Offset(end) - length
}

// layWorkLeft finds the first place for the work left of a task under way, and rates it.
func (c *calendarPlacer) layWorkLeft(t *task, at *placement) int64 {
	if t.byWork {
		return c.layRestByWork(t, at)
	}
	c.layAtFirstRoom(t, at, c.resumeByLinks(t, t.clock.Offset(c.floorOf(t))))
	// Once its members make it wait, more of its links may hold it.
	if resume := c.resumeByLinks(t, at.from); resume > at.from {
		c.layAtFirstRoom(t, at, resume)
	}
	return int64(at.to)
}
