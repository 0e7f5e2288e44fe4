package layout

import (
	"slices"
	"sync"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// This file is the block rule for a block planned by work, which has lanes in the place of a length.
// Both passes, float, levelling and the forecast read it from here.

// placeLanes puts some work as early as the bounds allow, but no later than the limits, which outrank them.
// An end that falls in its people's time off is held there, so that no link or constraint reads as broken.
func placeLanes(clock *plan.Clock, lanes plan.Lanes, bounds, limits plan.Span) plan.Span {
	heldEnd := min(bounds.End, limits.End)
	var startForEnd plan.Time
	if heldEnd != 0 {
		startForEnd = lanes.LastStart(heldEnd)
	}
	start := min(max(bounds.Start, startForEnd), limits.Start)
	if limits.End != never {
		start = min(start, lanes.LastStart(limits.End))
	}
	span := lanes.From(start)
	if heldEnd > span.End && startForEnd <= span.Start && heldEnd >= clock.StartAt(clock.Offset(span.End)) {
		span.End = heldEnd
	}
	return span
}

// placeByWork is placeFrom for a block that has lanes.
func placeByWork(clock *plan.Clock, b *plan.Block, lanes plan.Lanes, bounds plan.Span, linksFirst bool) plan.Span {
	limits := unlimited
	if b.Constraint.Kind.Dated() {
		bounds = RaiseToDelayedConstraint(clock, b, bounds)
		if !linksFirst {
			limits = LowerToConstraint(b, limits)
		}
	}
	return placeLanes(clock, lanes, bounds, limits)
}

// latestLanes gives the last dates of some work within limits, of which the end must be set.
// The late end is the limit itself if only time off comes before it.
func latestLanes(clock *plan.Clock, lanes plan.Lanes, limits plan.Span) plan.Span {
	start := lanes.LastStart(limits.End)
	if start <= limits.Start {
		return plan.Span{Start: start, End: limits.End}
	}
	span := lanes.From(limits.Start)
	if clock.Between(limits.Start, span.Start) > 0 { // its people are away then, so it must begin before they leave
		span = lanes.From(lanes.LastWorkBefore(limits.Start) - 1)
	}
	if span.Start == start {
		span.End = limits.End
	}
	return span
}

// floatByWork is the lesser of the floats of a block's start and end, as in Microsoft Project: time off sets them apart.
func (a *Analysis) floatByWork(b *plan.Block, lanes plan.Lanes, late plan.Span) plan.Minutes {
	clock := a.ClockOf(b)
	dates := a.Dates[b.ID]
	atEnd := clock.Between(dates.End, late.End)
	if late.Start == never {
		return atEnd
	}
	if b.Started() {
		dates.Start = a.ResumeOn(lanes, b, dates)
	}
	atStart := clock.Between(dates.Start, late.Start)
	return min(atStart, max(atEnd, min(atStart, 0))) // an end that is held may be past its late end
}

// slack is by how much the date of a node that an edge bears on is later than required, given the dates that links bear on.
// A block that only waits for its people to be back has none.
func (p *pass) slack(e edge, n node, required plan.Time, held plan.Span) plan.Minutes {
	slack := p.clockAt(n).Between(required, e.toDate(held))
	if slack <= 0 || !p.isBlock(n) {
		return slack
	}
	lanes := p.lanesOf(n)
	if len(lanes) == 0 {
		return slack
	}
	if e.kind().ToFinish() {
		required = lanes.LastStart(required)
	}
	earliest := lanes.From(required)
	startMatters := !e.kind().ToFinish() && !p.Blocks[n].Started()
	if earliest.End >= held.End && (!startMatters || earliest.Start >= held.Start) {
		return 0
	}
	return slack
}

// lanesOf gives a block's lanes, or none. The caller must not change them.
func (p *pass) lanesOf(n node) plan.Lanes {
	if p.Blocks[n].Planning != plan.ByWork {
		return nil
	}
	return p.findLanes(n)
}

func (p *pass) findLanes(n node) plan.Lanes {
	if p.whole == nil {
		return p.Lanes(p.Blocks[n])
	}
	return p.whole.laneTable()[n]
}

// lastLanes is the table of lanes that was last made for a shape, so that the next one redoes only the blocks that changed.
type lastLanes struct {
	sync.Mutex
	state  *plan.Schedule // only its stamps are read, since a draft's tables change
	blocks []*plan.Block
	table  []plan.Lanes
}

// laneTable holds the lanes of every block, for passes that visit them all.
func (a *Analysis) laneTable() []plan.Lanes {
	lanes := &a.undated.lanes
	lanes.once.Do(func() { lanes.value = a.shape.lanes.update(a.Schedule) })
	return lanes.value
}

func (last *lastLanes) update(s *plan.Schedule) []plan.Lanes {
	last.Lock()
	defer last.Unlock()
	reuses := last.state != nil && s.SameMemberClocks(last.state) && len(last.blocks) == len(s.Blocks)
	if reuses && slices.Equal(last.blocks, s.Blocks) {
		return last.table
	}
	table := make([]plan.Lanes, len(s.Blocks))
	if reuses {
		copy(table, last.table)
	}
	var all plan.Lanes // one array keeps them close in memory
	for id, b := range s.Blocks {
		if b == nil || reuses && b == last.blocks[id] {
			continue
		}
		first := len(all)
		all = s.AppendLanes(all, b)
		table[id] = all[first:]
	}
	last.state = s
	last.blocks = slices.Clone(s.Blocks)
	last.table = table
	return table
}

// FitDurations makes the durations of a draft's blocks planned by work true to their dates.
func FitDurations(draft *plan.Draft) {
	for id, b := range draft.Blocks {
		if b != nil {
			fitDuration(draft, draft.Lanes(b), plan.ID(id))
		}
	}
}

func fitDuration(draft *plan.Draft, lanes plan.Lanes, id plan.ID) {
	if len(lanes) == 0 {
		return
	}
	b := draft.Blocks[id]
	if fitted := draft.Fitted(lanes, b, draft.Dates[id]); fitted != b {
		draft.Put(fitted)
	}
}
