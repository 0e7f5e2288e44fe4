package layout

import "github.com/palmaplan/palmaplan/layout/plan"

// TotalFloat is how long a block can slip, on its own clock, before the finish, a deadline or a
// constraint is missed. It is negative when one already is, and 0 for a finished block.
func (a *Analysis) TotalFloat(id plan.ID) plan.Minutes {
	b, late := a.Block(id), a.lateDates()[id]
	switch {
	case b == nil || b.Finished():
		return 0
	case late.calendar == 0:
		return a.ClockOf(b).Between(a.Dates[id].End, plan.Time(late.end))
	}
	return late.end - a.ClockOf(b).Offset(a.Dates[id].End)
}

// Critical reports whether a block is unfinished and has no float.
func (a *Analysis) Critical(id plan.ID) bool {
	return a.TotalFloat(id) <= 0 && !a.Blocks[id].Finished()
}

// Late gives a block's late dates. What has happened stays: a started block keeps its start, a finished one both dates.
func (a *Analysis) Late(id plan.ID) plan.Span {
	b, late := a.Blocks[id], a.standing().lateSpan(a.lateDates(), node(id))
	switch {
	case b.Finished():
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
	p, n := a.standing(), node(id)
	limits := unlimited
	for _, e := range p.out.of(n) {
		if e.link() == 0 {
			break
		}
		successor := p.openSpan(e.other)
		if p.isEmpty(e.other) {
			successor = p.span(e.other)
		}
		lower(&limits, e, p.allowed(e, n, e.other, successor))
	}
	clock, free := a.ClockOf(a.Blocks[id]), a.TotalFloat(id)
	if limits.Start != never {
		free = min(free, clock.Between(a.Dates[id].Start, limits.Start))
	}
	if limits.End != never {
		free = min(free, clock.Between(a.Dates[id].End, limits.End))
	}
	return max(free, 0)
}

// openSpan gives the dates that a link into a node holds: a block's own or, for a group, the first
// start among its blocks. Finished work is held by nothing.
func (p *nodeDates) openSpan(n node) plan.Span {
	if n < p.blocks {
		if p.Blocks[n].Finished() {
			return unlimited
		}
		return p.spans[n]
	}
	p.openStarts.once.Do(func() {
		starts := make([]plan.Time, p.size()-int(p.blocks))
		for i := len(p.gates) - 1; i >= 0; i-- {
			gate := p.gates[i]
			starts[gate-p.blocks] = never
			for j := 0; !p.isExit(gate) && j < len(p.out.of(gate)); j++ {
				if inner := p.out.of(gate)[j].other; inner >= p.blocks {
					starts[gate-p.blocks] = min(starts[gate-p.blocks], starts[inner-p.blocks])
				} else if !p.Blocks[inner].Finished() {
					starts[gate-p.blocks] = min(starts[gate-p.blocks], p.spans[inner].Start)
				}
			}
		}
		p.openStarts.value = starts
	})
	return plan.Span{Start: p.openStarts.value[n-p.blocks], End: never}
}
