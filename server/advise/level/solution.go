package level

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// MaxPauses bounds the pauses that a solution adds, since every block may cross every absence.
const MaxPauses = 100_000

// Solution is a set of dates, with the other changes that they need.
type Solution struct {
	Dates      []plan.Span         // by block
	Pauses     map[plan.ID][]Pause // to add, in order, to blocks planned by duration
	PauseCount int                 // beyond MaxPauses, Pauses is incomplete
	StandIns   map[plan.ID]StandIn
	Restaffed  map[plan.ID]*plan.Block // those planned by duration, with their stand-ins and no other change
	Replanned  map[plan.ID]*plan.Block // those planned by work that change at all, with all their changes but their duration
	Cuts       map[plan.ID]plan.Minutes
	Cost       Cost // its End is an instant
	Iterations int  // orders that the search tried
	Hurried    bool // time ran out before its needless cuts were all given back

	list []int32 // the order that gave it
}

// Pause is a new pause, with its dates.
type Pause struct {
	plan.Pause
	plan.Span
}

// solve makes the forward pass of a list, and notes all that it changes.
func (c *calendarPlacer) solve(list []int32) *Solution {
	s := &Solution{list: list}
	c.solution = s
	s.Cost = c.forward(list, c.newTimes())
	c.solution = nil
	s.Dates = slices.Clone(c.early.Spans[:len(c.Dates)])
	for id, b := range s.Replanned {
		if b == c.Blocks[id] && s.Dates[id] == c.Dates[id] {
			delete(s.Replanned, id)
		}
	}
	return s
}

// forgetChanges readies a solution for a pass.
func (s *Solution) forgetChanges() {
	s.Pauses = map[plan.ID][]Pause{}
	s.PauseCount = 0
	s.StandIns = map[plan.ID]StandIn{}
	s.Restaffed = map[plan.ID]*plan.Block{}
	s.Replanned = map[plan.ID]*plan.Block{}
	s.Cuts = map[plan.ID]plan.Minutes{}
}

// record notes in the solution what a placement changes, beside its dates.
func (c *calendarPlacer) record(t *task, at *placement) {
	s := c.solution
	id := t.block.ID
	crew := &t.crews[at.crew]
	s.PauseCount += len(at.pauses)
	if at.crew != ownCrew {
		s.StandIns[id] = crew.standIn
	}
	if t.isShortened() {
		s.Cuts[id] = t.cut
	}
	if t.byWork {
		s.Replanned[id], _ = c.withPauses(t, at)
		return
	}
	if at.crew != ownCrew {
		restaffed := *c.Blocks[id]
		restaffed.Assignments = crew.block.Assignments
		s.Restaffed[id] = &restaffed
	}
	if s.PauseCount <= MaxPauses {
		for _, pause := range at.pauses {
			s.Pauses[id] = append(s.Pauses[id], Pause{plan.Pause{After: t.block.Worked() + pause.after, Length: pause.length()}, t.clock.SpanAt(pause.from, pause.length())})
		}
	}
}

func (p *Problem) standingOrder() []int32 {
	return p.newSorter().orderBy(nil, func(n int32) int32 { return int32(p.Dates[n].Start) })
}

// InOrder places the blocks in the order in which they start now.
func (p *Problem) InOrder() *Solution { return p.newCalendarPlacer().solve(p.standingOrder()) }

// Replay places the blocks in the order of an earlier solution.
func (p *Problem) Replay(s *Solution) *Solution { return p.newCalendarPlacer().solve(s.list) }

// Rater gives a function that rates the order of a solution again after each call to Shorten.
func (p *Problem) Rater(s *Solution) func() Cost {
	c := p.newCalendarPlacer()
	out := p.newTimes()
	return func() Cost { return c.forward(s.list, out) }
}

// Toward brings each block as near to its stored dates as some dates by block allow, where those are earlier:
// no block ends after both, nor a target after the rules' date. The rules must allow earlier dates.
func (p *Problem) Toward(dates []plan.Span) *Solution {
	c := p.newCalendarPlacer()
	c.ceilings = p.lastEnds(dates)
	var finish plan.Time
	out := p.newTimes()
	for id, span := range dates {
		if p.tasks[id].block != nil {
			finish = max(finish, span.End, p.Dates[id].End)
		}
		out.ends[id] = int32(span.End)
	}
	for n := len(dates); n < len(out.ends); n++ {
		out.setGroupNode(int32(n))
	}

	// A backward pass finds how late each block may start. A forward pass then starts none before that, or before it does now.
	s := p.newSorter()
	list := slices.Clone(p.order)
	s.turnAround(list, forward, out)
	c.backward(list, int32(finish), out)
	c.floors = make([]plan.Time, len(dates))
	for id := range dates {
		if b := p.Blocks[id]; b != nil {
			lateStart := plan.Time(-out.ends[id])
			c.floors[id] = min(lateStart, p.linkedDates(b, p.Dates[id]).Start)
		}
	}
	s.turnAround(list, backward, out)
	return c.solve(list)
}

// lastEnds gives, by block, the last end that Toward allows.
func (p *Problem) lastEnds(dates []plan.Span) []plan.Time {
	ends := make([]plan.Time, len(dates))
	for id, span := range dates {
		ends[id] = max(span.End, p.Dates[id].End)
	}
	for _, id := range p.targets {
		// A milestone must not drift into that day's evening, which is past a deadline on the same day.
		clock := p.ClockOf(p.Blocks[id])
		lastWork := clock.EndAt(clock.Offset(p.rules.Date))
		ends[id] = max(dates[id].End, min(ends[id], lastWork))
	}
	return ends
}

// GainsFromEarlier reports whether links leave room for any block to start before it does.
func (p *Problem) GainsFromEarlier() bool {
	c := p.newCalendarPlacer()
	c.unlimited = true
	c.forward(p.order, p.newTimes())
	for id, span := range p.Dates {
		if c.early.Spans[id].Start < span.Start {
			return true
		}
	}
	return false
}
