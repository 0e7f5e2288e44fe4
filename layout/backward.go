package layout

import (
	"sync"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// lateDates holds, by node, the late dates that limit its predecessors. For a started block, they are those of the work left.
type lateDates []scaledDates

// lastLateDates spares the backward pass to a move that leaves the finish where it was.
type lastLateDates struct {
	sync.Mutex
	finish plan.Time
	dates  lateDates
}

func (a *Analysis) lateDates() lateDates {
	a.late.once.Do(func() {
		p := a.standing()
		finish := p.lateFinish(a.Extent().End)
		last := &a.undated.late
		last.Lock()
		defer last.Unlock()
		if last.dates == nil || last.finish != finish || p.lateDatesFollowMoves || a.Settings.OpenEndsCritical {
			last.finish = finish
			last.dates = p.backward(finish)
		}
		a.late.value = last.dates
	})
	return a.late.value
}

// lateFinish is where late dates start from, given where the last block ends.
// A later deadline gives the whole schedule float only under Primavera's rules, or if it is planned from its finish.
func (p *pass) lateFinish(end plan.Time) plan.Time {
	if p.Settings.Primavera && p.Settings.Deadline != 0 || p.Settings.EndsAtDeadline() {
		return p.Settings.Deadline
	}
	return byDeadline(max(end, p.pinnedEnd), p.Settings.Deadline)
}

// byDeadline lowers an instant to a deadline, if there is one.
func byDeadline(t, deadline plan.Time) plan.Time {
	if deadline != 0 {
		return min(t, deadline)
	}
	return t
}

// backward is the backward pass: late dates from the finish, deadlines and constraints.
func (p *pass) backward(finish plan.Time) lateDates {
	finishOffsets := make([]plan.Minutes, len(p.Calendars)) // by calendar
	for id := range p.Calendars {
		if clock := p.Clock(plan.ID(id)); clock != nil {
			finishOffsets[id] = clock.Offset(finish)
		}
	}
	late := make(lateDates, p.size)
	for i := len(p.order) - 1; i >= 0; i-- {
		n := p.order[i]
		switch {
		case !p.isBlock(n):
			late[n] = p.lateGroupNode(late, n)
		case p.Blocks[n].Finished():
			late[n] = datesInInstants(unlimited)
		default:
			late[n] = p.lateBlock(late, n, finish, finishOffsets)
		}
	}
	return late
}

// successorLimits gives the last start and end for a node that leave its successors at their late dates.
// They come in two parts, both of which must hold: from the links followed by instants, and from those followed by offsets.
func (p *pass) successorLimits(late lateDates, n node, ownScale scale) (plan.Span, Offsets) {
	limits := unlimited
	offsetLimits := Offsets{noCeiling, noCeiling}
	for _, e := range p.out.of(n) {
		successor := late[e.other]
		switch {
		case e.isAddition(ownScale, successor.scale):
			p.offsetLink(e).lower(&offsetLimits, successor.offsets())
		case successor.scale != inInstants && !e.kind().ToFinish(): // only its start needs converting
			start := p.Clock(successor.scale.calendar()).StartAt(successor.offsets().Start)
			e.lower(&limits, p.allowed(e, n, e.other, instant(start)))
		default:
			p.lowerLimits(&limits, e, n, p.instants(successor))
		}
	}
	return limits, offsetLimits
}

func (p *pass) lateGroupNode(late lateDates, n node) scaledDates {
	limits, _ := p.successorLimits(late, n, inInstants)
	if p.isExit(n) {
		limits.End = byDeadline(limits.End, p.Groups[p.groupAt(n)].Deadline)
	}
	return datesInInstants(p.lowerToPinnedOpening(n, limits))
}

// waitsForFinish reports whether a block takes its dates from the finish, so that its own end cannot be a limit.
func (p *pass) waitsForFinish(b *plan.Block) bool {
	return p.Settings.EndsAtDeadline() || b.Constraint.Kind == plan.AsLateAsPossible
}

// lateBlock gives an unfinished block's late dates.
func (p *pass) lateBlock(late lateDates, n node, finish plan.Time, finishOffsets []plan.Minutes) scaledDates {
	b := p.Blocks[n]
	ownScale := p.scaleOf(b)
	limits, offsetLimits := p.successorLimits(late, n, ownScale)
	if ownScale == inInstants {
		limits.End = min(limits.End, finish)
	} else {
		offsetLimits.End = min(offsetLimits.End, finishOffsets[ownScale.calendar()])
	}
	started := ownScale == inInstants && b.Started() // no started block is counted in offsets
	if started || b.Pinned {
		// Its start is a fact, or is not the scheduler's to move.
		limits.Start = never
		offsetLimits.Start = noCeiling
	}
	limits.End = byDeadline(limits.End, b.Deadline)
	if p.Settings.OpenEndsCritical && !p.hasSuccessors(n) && !p.waitsForFinish(b) {
		limits.End = min(limits.End, p.spans[n].End)
	}
	if b.Constraint.Kind.Dated() {
		limits = LowerToConstraint(b, limits)
	}
	if b.Milestone() {
		return datesInInstants(LatestMilestone(limits))
	}

	if b.Planning == plan.ByWork {
		if lanes := p.findLanes(n); len(lanes) > 0 {
			return p.lateOnLanes(b, lanes, limits)
		}
	}
	length := b.Length()
	start := min(offsetLimits.Start, offsetLimits.End-length)
	if limits != unlimited {
		start = min(start, LatestStart(p.ClockOf(b), b, limits))
	}
	end := max(start+length, noFloor) // so that no chain of subtractions overflows
	if ownScale != inInstants {
		return datesInOffsets(ownScale, end-length, end)
	}
	if started {
		length = b.LengthLeft()
		return datesInInstants(p.heldWorkLeft(b, p.ClockOf(b).SpanAt(end-length, length)))
	}
	return datesInInstants(p.ClockOf(b).SpanAt(end-length, length))
}

// lateOnLanes ends lateBlock for a block that has lanes.
func (p *pass) lateOnLanes(b *plan.Block, lanes plan.Lanes, limits plan.Span) scaledDates {
	span := latestLanes(p.ClockOf(b), lanes, limits)
	if b.Started() {
		span = p.heldWorkLeft(b, span)
	}
	return datesInInstants(span)
}
