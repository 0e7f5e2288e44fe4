package level

import (
	"cmp"
	"math"
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/workload"
)

// placement is where a block's work falls, on its clock.
type placement struct {
	interval
	crew      int
	stretches []interval
	pauses    []interval // new ones, for absences
}

// lay spreads a block's work from an offset, around its own pauses and some absences.
func (at *placement) lay(b *plan.Block, offset plan.Minutes, away []interval) {
	at.from, at.stretches, at.pauses = offset, at.stretches[:0], at.pauses[:0]
	var done plan.Minutes
	for i := 0; i <= len(b.Pauses); i++ {
		pause := plan.Pause{After: b.Duration}
		if i < len(b.Pauses) {
			pause = b.Pauses[i]
		}
		for done < pause.After {
			away = endingAfter(away, offset)
			work := pause.After - done
			switch {
			case len(away) > 0 && away[0].from <= offset:
				at.pauses, offset = append(at.pauses, interval{offset, away[0].to}), away[0].to
				continue
			case len(away) > 0:
				work = min(work, away[0].from-offset)
			}
			at.stretches = append(at.stretches, interval{offset, offset + work})
			offset, done = offset+work, done+work
		}
		offset += pause.Length
	}
	at.to = offset
}

func endingAfter(away []interval, offset plan.Minutes) []interval {
	if len(away) == 0 || away[0].to > offset {
		return away
	}
	at, _ := slices.BinarySearchFunc(away, offset+1, func(i interval, to plan.Minutes) int { return cmp.Compare(i.to, to) })
	return away[at:]
}

// occupied gives the instants at which a stretch of a task takes up its members.
func (g *dated) occupied(t *task, stretch interval) plan.Span {
	return plan.Span{Start: max(t.clock.StartAt(stretch.from), workload.OpenFrom(g.Schedule, t.block)), End: t.clock.StartAt(stretch.to)}
}

// clash tells by how much a placement must shift, in its direction, to clear one member's other work.
func (g *dated) clash(t *task, at *placement, direction int) plan.Minutes {
	if g.unlimited || g.rules.abandoned() {
		return 0
	}
	for _, stretch := range at.stretches {
		span := g.occupied(t, stretch)
		for _, demand := range t.crews[at.crew].demands {
			ceiling := max(g.limits[demand.Member]-demand.Percent, 0)
			busy, found := g.diaries[demand.Member].clash(span, t.work, ceiling, direction)
			switch {
			case !found:
			case direction == backward:
				return max(stretch.to-t.clock.Offset(busy.Start), 1)
			case len(t.block.Pauses) > 0: // the other work may fit within one of its pauses
				return max(t.clock.Offset(busy.End)-stretch.from, 1)
			default:
				return max(t.clock.Offset(busy.End)-at.from, 1)
			}
		}
	}
	return 0
}

func (g *dated) book(t *task, at *placement) {
	if g.rules.abandoned() {
		return
	}
	for _, demand := range t.crews[at.crew].demands {
		for _, stretch := range at.stretches {
			span := g.occupied(t, stretch)
			if g.shifts = append(g.shifts[:0], span); g.mixed[demand.Member] {
				g.shifts = t.work.AppendShifts(g.shifts[:0], span)
			}
			for _, shift := range g.shifts {
				if shift.Start < shift.End {
					g.diaries[demand.Member].book(shift, demand.Percent)
				}
			}
		}
	}
}

// asItStands places a task on its stored dates.
func (g *dated) asItStands(t *task, at *placement) {
	span := g.Dates[t.block.ID]
	at.lay(t.block, t.clock.Offset(span.Start), nil)
	if t.block == g.Blocks[t.block.ID] { // an imported end may not match the duration
		at.to = t.clock.Offset(span.End)
		at.stretches[len(at.stretches)-1].to = at.to
	}
}

// earliest finds the first place from an offset on where a crew is present and has room.
func (g *dated) earliest(t *task, at *placement, offset plan.Minutes) {
	standing, away := t.clock.Offset(g.Dates[t.block.ID].Start), t.crews[at.crew].away
	for {
		if len(away) > 0 && g.rules.abandoned() {
			away = nil // each try may cross thousands of them
		}
		at.lay(t.block, offset, away)
		if offset == standing && (len(at.pauses) == 0 || g.rules.LeaveAbsences && at.crew == 0) {
			g.asItStands(t, at)
		}
		if len(at.pauses) > 0 && (at.pauses[0].from == offset || g.rules.Wait) {
			offset = at.pauses[0].to
			continue
		}
		shift := g.clash(t, at, forward)
		if shift == 0 {
			return
		}
		offset += shift
	}
}

// hold places a task whose start cannot change, and rates the place: clashes and lost days weigh more than any delay.
func (g *dated) hold(t *task, at *placement) int64 {
	start := t.clock.Offset(g.Dates[t.block.ID].Start)
	open := max(start, t.clock.Offset(workload.OpenFrom(g.Schedule, t.block)))
	away := endingAfter(t.crews[at.crew].away, open)
	if len(away) > 0 && away[0].from < open {
		away = append([]interval{{open, away[0].to}}, away[1:]...)
	}
	var rating int64
	at.lay(t.block, start, away)
	absent := len(at.pauses) > 0
	if !absent || t.freedom == fixed || g.rules.LeaveAbsences && at.crew == 0 || at.pauses[0].from == start {
		if g.asItStands(t, at); absent {
			rating += math.MaxInt32
		}
	}
	if g.clash(t, at, forward) > 0 {
		rating += math.MaxInt32
	}
	return rating + int64(at.to)
}

// staff tries each of a task's crews, and books the one that is rated lowest; a tie goes to its own.
func (g *dated) staff(t *task, try func(at *placement) int64) *placement {
	best, next, lowest := &g.placements[0], &g.placements[1], int64(math.MaxInt64)
	for i := range t.crews {
		next.crew = i
		rating := try(next)
		if len(t.crews) > 1 && !g.affords(t.crews[i]) {
			rating += 4 * math.MaxInt32
		}
		if rating < lowest {
			best, next, lowest = next, best, rating
		}
	}
	g.book(t, best)
	return best
}
