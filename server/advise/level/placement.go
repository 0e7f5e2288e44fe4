package level

import (
	"math"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// placement is where a block's work falls, on its clock or, if it is planned by work, from its start.
type placement struct {
	interval
	crew      int        // an index in the task's crews
	stretches []interval // of work
	pauses    []pause    // new ones, for absences and interruptions

	// These are for a block planned by work.
	start plan.Time // of its work left
	dates plan.Span
}

// pause is when a block stops, once some of its work is done.
type pause struct {
	interval
	after plan.Minutes
}

// interrupter finds the first time within a stretch of work for which it is to pause.
// The stretch begins once some work is done.
type interrupter func(stretch interval, done plan.Minutes) (interval, bool)

// lay spreads a block's work from an offset, around its own pauses, some absences and any interruptions.
func (at *placement) lay(b *plan.Block, offset plan.Minutes, away []interval, interrupt interrupter) {
	at.from = offset
	at.stretches = at.stretches[:0]
	at.pauses = at.pauses[:0]
	var done plan.Minutes
	for i := 0; i <= len(b.Pauses); i++ {
		own := plan.Pause{After: b.Duration} // the end of the work stands for a last pause, of no length
		if i < len(b.Pauses) {
			own = b.Pauses[i]
		}
		for done < own.After {
			away = endingAfter(away, offset)
			stretch := interval{offset, offset + own.After - done}
			gap := firstGap(stretch, done, away, interrupt)
			stretch.to = gap.from
			if stretch.length() > 0 {
				at.stretches = append(at.stretches, stretch)
			}
			done += stretch.length()
			if gap.length() > 0 {
				at.pauses = append(at.pauses, pause{gap, done})
			}
			offset = gap.to
		}
		offset += own.Length
	}
	at.to = offset
}

// firstGap gives the first absence or interruption that begins within a stretch, or else no time at its end.
func firstGap(stretch interval, done plan.Minutes, away []interval, interrupt interrupter) interval {
	gap := interval{stretch.to, stretch.to}
	if len(away) > 0 && away[0].from < stretch.to {
		gap = interval{max(away[0].from, stretch.from), away[0].to}
	}
	if interrupt != nil && gap.from > stretch.from {
		if interruption, found := interrupt(interval{stretch.from, gap.from}, done); found {
			return interruption
		}
	}
	return gap
}

// opensWithPause reports whether no work can be done at a placement's start.
func (at *placement) opensWithPause() bool { return len(at.pauses) > 0 && at.pauses[0].from == at.from }

// stretchAt gives the stretch that holds an offset, or else the next one.
func (at *placement) stretchAt(offset plan.Minutes) interval {
	return endingAfter(at.stretches, offset)[0]
}

// shiftPast tells how much later a block must start to get past some other work that it clashes with.
func (at *placement) shiftPast(b *plan.Block, busy interval) plan.Minutes {
	if len(b.Pauses) > 0 { // the other work may fit within one of its pauses
		return max(busy.to-at.stretchAt(busy.from).from, 1)
	}
	return max(busy.to-at.from, 1)
}

// ruler turns the offsets of a placement into one member's instants, and back.
type ruler struct {
	clock  *plan.Clock
	origin plan.Minutes
}

func (at *placement) rulerOf(t *task, d *demand) ruler {
	if t.byWork {
		return ruler{d.Clock, d.Clock.Offset(at.start)}
	}
	return ruler{clock: t.clock}
}

// occupied gives the instants at which a stretch takes up the member.
func (r ruler) occupied(stretch interval) plan.Span {
	return plan.Span{Start: r.clock.StartAt(r.origin + stretch.from), End: r.clock.StartAt(r.origin + stretch.to)}
}

func (r ruler) offset(t plan.Time) plan.Minutes { return r.clock.Offset(t) - r.origin }

// shiftToClear tells by how much a placement must shift, in a direction, to clear one member's other work.
// It is 0 if the placement clashes with none.
func (c *calendarPlacer) shiftToClear(t *task, at *placement, dir direction) plan.Minutes {
	if c.unlimited || c.rules.abandoned() {
		return 0
	}
	demands := t.crews[at.crew].demands
	var done plan.Minutes
	for _, stretch := range at.stretches {
		for i := range demands {
			d := &demands[i]
			part := d.during(stretch, done)
			if part.length() <= 0 {
				continue
			}
			ruler := at.rulerOf(t, d)
			busy, found := c.clash(d, ruler.occupied(part), dir.entryToSkip())
			switch {
			case !found:
			case dir == backward:
				return max(part.to-ruler.offset(busy.Start), 1)
			case d.Delay > 0:
				return max(ruler.offset(busy.End)-part.from, 1)
			default:
				return at.shiftPast(t.workOf(at.crew), interval{part.from, ruler.offset(busy.End)})
			}
		}
		done += stretch.length()
	}
	return 0
}

// book writes a placement in its members' diaries.
func (c *calendarPlacer) book(t *task, at *placement) {
	if c.rules.abandoned() {
		return
	}
	demands := t.crews[at.crew].demands
	for i := range demands {
		d := &demands[i]
		ruler := at.rulerOf(t, d)
		var done plan.Minutes
		for _, stretch := range at.stretches {
			if part := d.during(stretch, done); part.length() > 0 {
				c.bookSpan(d, ruler.occupied(part))
			}
			done += stretch.length()
		}
	}
}

func (c *calendarPlacer) bookSpan(d *demand, span plan.Span) {
	if c.onSeveralCalendars[d.Member] {
		// This block's time off may be another's working time, so only its shifts are taken.
		c.shifts = d.Clock.AppendShifts(c.shifts[:0], span)
	} else {
		c.shifts = append(c.shifts[:0], span)
	}
	for _, shift := range c.shifts {
		if shift.Start < shift.End {
			c.diaries[d.Member].book(shift, d.Percent)
		}
	}
}

// layAsItStands places a task's work left where it lies now.
func (c *calendarPlacer) layAsItStands(t *task, at *placement) {
	at.lay(t.work, t.standing.from, nil, nil)
	if !t.isShortened() && len(at.stretches) > 0 { // an imported end may not match the duration
		at.to = t.standing.to
		at.stretches[len(at.stretches)-1].to = at.to
	}
}

// mayIgnoreAbsences reports whether the rules let a block that does not move run through an absence.
func (c *calendarPlacer) mayIgnoreAbsences(at *placement) bool {
	return c.rules.LeaveAbsences && at.crew == ownCrew
}

// layAtFirstRoom finds the first place from an offset on where a crew is present and has room.
func (c *calendarPlacer) layAtFirstRoom(t *task, at *placement, offset plan.Minutes) {
	away := t.crews[at.crew].away
	for {
		if len(away) > 0 && c.rules.abandoned() {
			away = nil // each try may cross thousands of them
		}
		at.lay(t.work, offset, away, nil)
		if offset == t.standing.from && (len(at.pauses) == 0 || c.mayIgnoreAbsences(at)) {
			c.layAsItStands(t, at)
		}
		if at.opensWithPause() || c.rules.Wait && !t.block.Started() && len(at.pauses) > 0 {
			offset = at.pauses[0].to
			continue
		}
		shift := c.shiftOrPause(t, at, away)
		if shift == 0 {
			return
		}
		offset += shift
	}
}

// A placement's rating is the offset of its end, plus penalties that each weigh more than any delay.
const (
	absencePenalty   = math.MaxInt32
	clashPenalty     = math.MaxInt32
	oversizedPenalty = 4 * math.MaxInt32 // more than the others together
)

// layFromOwnStart places a task whose start cannot change, and rates the place.
func (c *calendarPlacer) layFromOwnStart(t *task, at *placement) int64 {
	if t.byWork {
		return c.layFromOwnStartByWork(t, at)
	}
	away := t.crews[at.crew].away
	at.lay(t.work, t.standing.from, away, nil)

	var penalties int64
	switch {
	case len(at.pauses) == 0:
		c.layAsItStands(t, at)
	case t.freedom == fixed || c.mayIgnoreAbsences(at) || at.opensWithPause(): // it does not pause
		c.layAsItStands(t, at)
		penalties += absencePenalty
	}
	if c.shiftToClear(t, at, forward) > 0 && !c.pauseForOtherWork(t, at, away) {
		penalties += clashPenalty
	}
	return int64(at.to) + penalties
}

// pauseForOtherWork lays a task whose start cannot change around its crew's other work, and reports whether it could.
// If not, the placement stays as it was.
func (c *calendarPlacer) pauseForOtherWork(t *task, at *placement, away []interval) bool {
	if t.freedom == fixed {
		return false
	}
	paused := &c.placements[2]
	paused.from = at.from
	paused.start = at.start
	paused.crew = at.crew
	if _, blocked := c.layAroundWork(t, paused, away); blocked || paused.opensWithPause() {
		return false
	}
	*at, *paused = *paused, *at
	return true
}

// bookBestCrew tries each of a task's crews, and books the one that is rated lowest; a tie goes to its own.
func (c *calendarPlacer) bookBestCrew(t *task, layAndRate func(at *placement) int64) *placement {
	best, next := &c.placements[0], &c.placements[1]
	lowest := int64(math.MaxInt64)
	for i := range t.crews {
		next.crew = i
		rating := layAndRate(next)
		if len(t.crews) > 1 && !c.affords(t.crews[i]) {
			rating += oversizedPenalty
		}
		if rating < lowest {
			lowest = rating
			best, next = next, best
		}
	}
	c.book(t, best)
	return best
}
