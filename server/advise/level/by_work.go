package level

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// A block planned by work has no one clock. Its placement counts working time from its start, and each of its
// people reads that on their own clock. So it is moved by changing that start, and its dates come from its lanes.

// longestPart gives the work left that takes up any of a block's people, as a block of its own.
func longestPart(b *plan.Block, demands []demand) *plan.Block {
	part := &plan.Block{}
	for _, d := range demands {
		part.Duration = max(part.Duration, d.Delay+d.Length)
	}
	for _, pause := range workLeftOf(b).Pauses {
		if pause.After < part.Duration {
			part.Pauses = append(part.Pauses, pause)
		}
	}
	return part
}

// withLessWork gives a block planned by work whose work left is cut as its duration left would be.
func (p *Problem) withLessWork(b *plan.Block, by plan.Minutes) *plan.Block {
	remaining := b.Remaining()
	left := p.WorkOf(b).Left * int64(remaining-by) / int64(remaining)
	lighter := edit.WithWorkLeft(p.Schedule, b, max(left, 1))
	lighter.SetRemaining(remaining)
	return lighter
}

// withPauses gives a crew's block and its lanes, with the new pauses of a placement.
func (c *calendarPlacer) withPauses(t *task, at *placement) (*plan.Block, plan.Lanes) {
	crew := &t.crews[at.crew]
	if len(at.pauses) == 0 {
		return crew.block, crew.lanes
	}
	paused := *crew.block
	for _, pause := range at.pauses {
		paused.Pauses = plan.WithPause(paused.Pauses, plan.Pause{After: paused.Worked() + pause.after, Length: pause.length()})
	}
	return &paused, c.Lanes(&paused)
}

// layFrom lays a task's work left from an instant, with no new pause.
func (at *placement) layFrom(t *task, start plan.Time) {
	at.start = t.crews[at.crew].lanes.From(start).Start
	at.lay(t.workOf(at.crew), 0, nil, nil)
}

// isAsItStands reports whether a placement leaves a task's work left where it lies now.
func (c *calendarPlacer) isAsItStands(t *task, at *placement) bool {
	unchanged := at.crew == ownCrew && len(at.pauses) == 0 && !t.isShortened()
	return unchanged && at.start == t.crews[ownCrew].lanes.From(t.left.Start).Start
}

// date gives a placement its dates, with an end that links may hold later. It tells where the work left must
// begin for those dates to be true to it, since a block under way stores only its end.
func (c *calendarPlacer) date(t *task, at *placement, heldEnd plan.Time) plan.Time {
	standing := c.Dates[t.block.ID]
	if c.isAsItStands(t, at) && !t.overdue {
		at.dates = plan.Span{Start: standing.Start, End: max(standing.End, heldEnd)}
		return at.start
	}
	b, lanes := c.withPauses(t, at)
	if !b.Started() {
		at.dates = lanes.From(at.start)
		at.dates.End = max(at.dates.End, heldEnd)
		return at.start
	}
	at.dates = c.DatesOn(lanes, b, standing.Start, at.start)
	at.dates.End = max(at.dates.End, heldEnd)
	resume := lanes.From(max(c.ResumeOn(lanes, b, at.dates), c.Settings.StatusDate)).Start
	if resume < at.start { // a wait that leaves its end alone cannot be stored
		return lanes.LastStart(at.dates.End) + 1
	}
	return resume
}

// layWorkAtFirstRoom finds the first place from an instant on where a crew has room.
func (c *calendarPlacer) layWorkAtFirstRoom(t *task, at *placement, start plan.Time) {
	for {
		at.layFrom(t, start)
		shift := c.shiftOrPause(t, at, nil)
		if shift == 0 {
			return
		}
		start = layout.NoLimit
		for _, d := range t.crews[at.crew].demands { // as little as moves any of them that far
			start = min(start, d.Clock.EndAt(d.Clock.Offset(at.start)+shift))
		}
		if start <= at.start { // the end of time
			at.layFrom(t, at.start)
			return
		}
	}
}

// layByWork finds the first place for a task that is free to move and has not started, and rates it.
func (c *calendarPlacer) layByWork(t *task, at *placement, bounds plan.Span) int64 {
	crew := &t.crews[at.crew]
	first := c.Dates[t.block.ID]
	floor := c.floorOf(t)
	if floor != first.Start || t.linkShortfall(first, bounds) > 0 || at.crew != ownCrew || t.isShortened() {
		first = layout.PlaceByLinks(c.Schedule, crew.block, plan.Span{Start: max(bounds.Start, floor), End: bounds.End})
	}
	c.layWorkAtFirstRoom(t, at, max(first.Start, floor))
	c.date(t, at, min(first.End, bounds.End))
	return int64(at.dates.End)
}

// maxResumes bounds the tries at a place for work under way that its links and its dates both agree with.
const maxResumes = 8

// layRestByWork is layWorkLeft for a task planned by work.
func (c *calendarPlacer) layRestByWork(t *task, at *placement) int64 {
	n := int32(t.block.ID)
	trial := c.early
	if t.freedom != free {
		trial = c.standing // only facts hold it, and it is placed before its predecessors
	}
	byLinks := func(floor plan.Time) plan.Span {
		if c.rules.LeaveLinks && t.freedom == free && !c.disturbed(n) && floor <= t.left.Start {
			return plan.Span{Start: floor}
		}
		return trial.WorkLeftOn(n, t.crews[at.crew].lanes, plan.Span{Start: floor})
	}
	first := byLinks(c.floorOf(t))
	for range maxResumes {
		c.layWorkAtFirstRoom(t, at, first.Start)
		resume := c.date(t, at, min(first.End, trial.Bounds(n).End))
		first = byLinks(max(resume, at.start))
		if first.Start <= at.start {
			break
		}
	}
	return int64(at.dates.End)
}

// layFromOwnStartByWork is layFromOwnStart for a task planned by work.
func (c *calendarPlacer) layFromOwnStartByWork(t *task, at *placement) int64 {
	at.layFrom(t, t.left.Start)
	var penalties int64
	if at.start > t.crews[ownCrew].lanes.From(t.left.Start).Start { // a stand-in is not there yet
		penalties += absencePenalty
	}
	if c.shiftToClear(t, at, forward) > 0 && !c.pauseForOtherWork(t, at, nil) {
		penalties += clashPenalty
	}
	c.date(t, at, 0)
	return int64(at.dates.End) + penalties
}

// placeLateByWork is placeLate for a task planned by work, once its limits are known.
func (c *calendarPlacer) placeLateByWork(t *task, limits plan.Span) plan.Span {
	crew := &t.crews[ownCrew]
	at := &c.placements[0]
	at.crew = ownCrew
	at.start = min(limits.Start, crew.lanes.LastStart(limits.End))
	lastEnd := crew.work.Length()
	for {
		at.lay(crew.work, 0, nil, nil)
		shift := c.shiftBackOrPause(t, at, lastEnd)
		if shift == 0 {
			break
		}
		var earlier plan.Time
		for _, d := range crew.demands { // as little as moves any of them that far
			earlier = max(earlier, d.Clock.StartAt(d.Clock.Offset(at.start)-shift))
		}
		if earlier >= at.start { // the beginning of time
			break
		}
		at.start = earlier
		lastEnd += shift
	}
	c.book(t, at)
	_, lanes := c.withPauses(t, at)
	return plan.Span{Start: at.start, End: min(lanes.From(at.start).End, limits.End)}
}
