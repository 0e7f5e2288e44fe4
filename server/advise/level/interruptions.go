package level

import (
	"math"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// This file pauses a block for its members' other work. A block that is free to move does so only for a short
// interruption by work that cannot move, such as a meeting. One whose start is set has no other way to make room.

// anyLength is the longest interruption of a block whose start is set.
const anyLength = math.MaxInt32

// longestInterruption is what a free block pauses for at the most. It waits for the end of anything longer.
func longestInterruption(b *plan.Block) plan.Minutes { return b.Duration / 2 }

// mayPauseDuring reports whether a task's start is set, or one of its crew has work that cannot move within an interval.
func (c *calendarPlacer) mayPauseDuring(t *task, at *placement, during interval) bool {
	if t.freedom != free {
		return true
	}
	if len(c.unmovable) == 0 && c.elsewhere == nil {
		return false
	}
	demands := t.crews[at.crew].demands
	for i := range demands {
		d := &demands[i]
		if _, found := c.unmovableDiaries[d.Member].clash(at.rulerOf(t, d).occupied(during), d.Clock, 0, firstEntry); found {
			return true
		}
	}
	return false
}

// firstBusy finds the first time at which one of a crew has no room for a task, within a stretch that follows some work done.
func (c *calendarPlacer) firstBusy(t *task, at *placement, stretch interval, done plan.Minutes) (busy interval, found bool) {
	demands := t.crews[at.crew].demands
	for i := range demands {
		d := &demands[i]
		part := d.during(stretch, done)
		if part.length() <= 0 {
			continue
		}
		ruler := at.rulerOf(t, d)
		span := ruler.occupied(part)
		whole, clashes := c.clash(d, span, firstEntry)
		if !clashes {
			continue
		}
		from := ruler.offset(max(whole.Start, span.Start))
		if !found || from < busy.from {
			busy = interval{from, max(ruler.offset(whole.End), from+1)}
			found = true
		}
	}
	return busy, found
}

// withSequel extends a busy time over those that follow it at once, until it is longer than some length.
func (c *calendarPlacer) withSequel(t *task, at *placement, busy interval, done, longest plan.Minutes) interval {
	for busy.length() <= longest {
		next, found := c.firstBusy(t, at, interval{busy.to, busy.to + 1}, done)
		if !found {
			break
		}
		busy.to = next.to
	}
	return busy
}

// layAroundWork lays a task again from the same start, with a pause for each interruption.
// If it meets other work that it may not pause for, it gives that obstacle, and the placement is of no use.
func (c *calendarPlacer) layAroundWork(t *task, at *placement, away []interval) (obstacle interval, blocked bool) {
	work := t.workOf(at.crew)
	longest := plan.Minutes(anyLength)
	if t.freedom == free {
		longest = longestInterruption(work)
	}
	at.lay(work, at.from, away, func(stretch interval, done plan.Minutes) (interval, bool) {
		if blocked {
			return interval{}, false
		}
		busy, found := c.firstBusy(t, at, stretch, done)
		if !found {
			return interval{}, false
		}
		busy = c.withSequel(t, at, busy, done+busy.from-stretch.from, longest)
		hasRoomForPause := len(t.block.Pauses)+len(at.pauses) < plan.MaxList
		if hasRoomForPause && busy.length() <= longest && c.mayPauseDuring(t, at, busy) {
			return busy, true
		}
		obstacle = busy
		blocked = true
		return interval{}, false
	})
	return obstacle, blocked
}

// shiftOrPause makes room for a placement by pauses if it can, and then gives 0.
// Otherwise it tells how much later to try.
func (c *calendarPlacer) shiftOrPause(t *task, at *placement, away []interval) plan.Minutes {
	shift := c.shiftToClear(t, at, forward)
	if shift == 0 || !c.mayPauseDuring(t, at, at.interval) {
		return shift
	}
	obstacle, blocked := c.layAroundWork(t, at, away)
	switch {
	case at.opensWithPause():
		return at.pauses[0].length()
	case !blocked:
		return 0
	default:
		return at.shiftPast(t.workOf(at.crew), obstacle)
	}
}

// shiftBackOrPause is shiftOrPause for a backward pass, in which the placement must end by some offset.
func (c *calendarPlacer) shiftBackOrPause(t *task, at *placement, lastEnd plan.Minutes) plan.Minutes {
	shift := c.shiftToClear(t, at, backward)
	if shift == 0 || !c.mayPauseDuring(t, at, at.interval) {
		return shift
	}
	if obstacle, blocked := c.layAroundWork(t, at, nil); blocked {
		return max(at.stretchAt(obstacle.from).to-obstacle.from, 1)
	}
	return max(at.to-lastEnd, 0)
}
