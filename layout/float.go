package layout

import "github.com/palmaplan/palmaplan/layout/plan"

// TotalFloat is how long a block can slip, on its own clock, before the finish, a deadline or a
// constraint is missed. It is negative when one already is, and 0 for a finished or passive block.
func (a *Analysis) TotalFloat(id plan.ID) plan.Minutes {
	b := a.Block(id)
	if b == nil || b.Finished() || b.Passive() {
		return 0
	}
	clock := a.ClockOf(b)
	late := a.lateDates()[id]
	if late.scale == inInstants {
		if lanes := a.standing().lanesOf(node(id)); len(lanes) > 0 {
			return a.floatByWork(b, lanes, a.standing().instants(late))
		}
		return clock.Between(a.Dates[id].End, plan.Time(late.end))
	}
	return late.offsets().End - clock.Offset(a.Dates[id].End)
}

// ShownFloat is TotalFloat for a reader, with the clock that counts it.
// For a milestone that misses a deadline by time off only, it is elapsed time, since 0 would say that it is on time.
func (a *Analysis) ShownFloat(id plan.ID) (*plan.Clock, plan.Minutes) {
	b := a.Blocks[id]
	float := a.TotalFloat(id)
	if float != 0 || !b.Milestone() || b.Finished() || b.Passive() {
		return a.ClockOf(b), float
	}
	deadlines := []plan.Time{b.Deadline, a.Settings.Deadline}
	for group := a.GroupOf(b); group != 0; group = a.Groups[group].Parent {
		deadlines = append(deadlines, a.Groups[group].Deadline)
	}
	for _, deadline := range deadlines {
		if deadline != 0 {
			float = min(float, plan.Minutes(deadline-a.Dates[id].End))
		}
	}
	if float < 0 {
		return plan.Always(), float
	}
	return a.ClockOf(b), 0
}

// FloatText words ShownFloat.
func (a *Analysis) FloatText(id plan.ID) string {
	clock, float := a.ShownFloat(id)
	return clock.Text(float)
}

// Critical reports whether a block is unfinished and has no float, or no more than the settings allow.
// A schedule may define it by the longest path instead.
func (a *Analysis) Critical(id plan.ID) bool {
	if a.Settings.LongestPath {
		return a.onLongestPath(id)
	}
	return a.TotalFloat(id) <= a.Settings.CriticalFloat && !a.Blocks[id].Finished() && !a.Blocks[id].Passive()
}

// Late gives a block's late dates. What has happened stays: a started block keeps its start, a finished one both dates.
func (a *Analysis) Late(id plan.ID) plan.Span {
	b := a.Blocks[id]
	late := a.standing().instants(a.lateDates()[id])
	switch {
	case b.Finished() || b.Passive():
		return a.Dates[id]
	case b.Started():
		late.Start = min(a.Dates[id].Start, late.End)
	case b.Milestone() && a.TotalFloat(id) == 0:
		return a.Dates[id]
	}
	return late
}

// FreeFloat is how long a block can slip before one of its own successors must move; with none, its total float.
func (a *Analysis) FreeFloat(id plan.ID) plan.Minutes {
	p := a.standing()
	n := node(id)
	limits := unlimited
	for _, e := range p.out.of(n) {
		if !e.isLink() {
			continue
		}
		successor := p.datesHeldBy(n, e.other)
		if p.inEmptyGroup(e.other) {
			successor = p.span(e.other)
		}
		p.lowerLimits(&limits, e, n, successor)
	}
	clock := a.ClockOf(a.Blocks[id])
	free := a.TotalFloat(id)
	if limits.Start != never {
		free = min(free, clock.Between(a.Dates[id].Start, limits.Start))
	}
	if limits.End != never {
		free = min(free, clock.Between(a.Dates[id].End, limits.End))
	}
	return max(free, 0)
}
