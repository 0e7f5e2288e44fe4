package level

import (
	"github.com/palmaplan/palmaplan/layout/plan"
)

// A block planned by work takes its dates from layout, which already leaves out its members' time off.
// Levelling moves it whole: it gets no new pause, no stand-in and no cut, and takes up its members from its start to its end.

// placeByWork books a free task at the first place where its members have room.
func (c *calendarPlacer) placeByWork(t *task, bounds plan.Span) plan.Span {
	var span plan.Span
	if t.block.UnderWay() {
		span = c.resumeByWork(t, c.floorOf(t), t.freedom == free)
	} else {
		span = c.earliestByLinks(t, bounds)
	}
	at := &c.placements[0]
	for {
		c.cover(t, at, span)
		shift := c.shiftToClear(t, at, forward)
		if shift == 0 {
			break
		}
		later := t.clock.StartAt(at.from + shift)
		if t.block.UnderWay() {
			span = c.resumeByWork(t, later, true)
		} else {
			span = t.lanes.From(later)
		}
	}
	c.book(t, at)
	return span
}

// bookByWork books a task whose start cannot move.
func (c *calendarPlacer) bookByWork(t *task) plan.Span {
	span := c.Dates[t.block.ID]
	if t.freedom == fixedStart && t.block.UnderWay() {
		span = c.resumeByWork(t, t.floor, false)
	}
	at := &c.placements[0]
	c.cover(t, at, span)
	c.book(t, at)
	return span
}

// resumeByWork gives the dates of a task under way whose work left resumes from an instant on, and as its links allow:
// with its predecessors where this pass has put them, or else where they stand.
func (c *calendarPlacer) resumeByWork(t *task, from plan.Time, followsPass bool) plan.Span {
	n := int32(t.block.ID)
	standing := c.Dates[n]
	trial := c.standing
	if followsPass {
		trial = c.early
	}
	if from == t.floor && (c.rules.LeaveLinks && !c.disturbed(n) && !t.overdue || c.rules.LeaveOverdue && t.overdue) {
		if !followsPass || !c.disturbed(n) {
			return standing
		}
	}
	before := trial.Spans[n]
	trial.Spans[n] = standing
	trial.PlaceWorkLeft(n, t.block.LengthLeft(), plan.Span{Start: from})
	span := trial.Spans[n]
	trial.Spans[n] = before
	if span.End < standing.End && from >= c.Resume(t.block, standing) { // its end is held
		return standing
	}
	return span
}

// cover makes a placement of all the work that a task has left within some dates.
func (c *calendarPlacer) cover(t *task, at *placement, dates plan.Span) {
	at.crew = ownCrew
	at.from = t.clock.Offset(c.linkedDates(t.block, dates).Start)
	at.to = t.clock.Offset(dates.End)
	at.pauses = at.pauses[:0]
	at.stretches = at.stretches[:0]
	if at.from < at.to {
		at.stretches = append(at.stretches, at.interval)
	}
}
