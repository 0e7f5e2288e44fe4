package level

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// MaxPauses bounds those that a solution adds, since every block may cross every absence.
const MaxPauses = 100_000

// Solution is a set of dates, with what else it takes to hold them.
type Solution struct {
	Dates      []plan.Span             // by block
	Pauses     map[plan.ID][]plan.Span // to add, in order
	PauseCount int                     // beyond MaxPauses, Pauses is incomplete
	StandIns   map[plan.ID]StandIn
	Cuts       map[plan.ID]plan.Minutes
	Cost       Cost // its End is an instant
	Iterations int  // orders that the search tried
	Hurried    bool // time ran out before its needless cuts were all given back

	list []int32
}

func (g *dated) solve(list []int32) *Solution {
	s := &Solution{Pauses: map[plan.ID][]plan.Span{}, StandIns: map[plan.ID]StandIn{}, Cuts: map[plan.ID]plan.Minutes{}, list: list}
	g.record = func(t *task, at *placement) {
		id := t.block.ID
		if s.PauseCount += len(at.pauses); s.PauseCount <= MaxPauses {
			for _, pause := range at.pauses {
				s.Pauses[id] = append(s.Pauses[id], t.clock.SpanAt(pause.from, pause.to-pause.from))
			}
		}
		if at.crew != 0 {
			s.StandIns[id] = t.crews[at.crew].swap
		}
		if cut := g.Blocks[id].Duration - t.block.Duration; cut > 0 {
			s.Cuts[id] = cut
		}
	}
	s.Cost, g.record = g.forward(list, g.times()), nil
	s.Dates = slices.Clone(g.early.Spans[:len(g.Dates)])
	return s
}

func (p *Problem) standingOrder() []int32 {
	return p.sorter().by(nil, func(n int32) int32 { return int32(p.Dates[n].Start) })
}

// InOrder places the blocks in the order in which they start now.
func (p *Problem) InOrder() *Solution { return p.dated().solve(p.standingOrder()) }

// Replay places the blocks in the order of an earlier solution.
func (p *Problem) Replay(s *Solution) *Solution { return p.dated().solve(s.list) }

// Rater gives a function that rates the order of a solution again after each call to Shorten.
func (p *Problem) Rater(s *Solution) func() Cost {
	g, out := p.dated(), p.times()
	return func() Cost { return g.forward(s.list, out) }
}

// Toward brings each block as near to its stored dates as some dates by block allow, where those are earlier:
// no block ends after both, nor a target after the rules' date. The rules must allow earlier dates.
func (p *Problem) Toward(dates []plan.Span) *Solution {
	g, s, out := p.dated(), p.sorter(), p.times()
	g.ceilings, g.floors = make([]plan.Time, len(dates)), make([]plan.Time, len(dates))
	var finish plan.Time
	for id, span := range dates {
		g.ceilings[id] = max(span.End, p.Dates[id].End)
		finish = max(finish, g.ceilings[id])
		out.ends[id] = int32(span.End)
	}
	for _, id := range p.rules.Target {
		// A milestone must not drift into that day's evening, which is past a deadline on the same day.
		clock := p.ClockOf(p.Blocks[id])
		g.ceilings[id] = max(dates[id].End, min(g.ceilings[id], clock.EndAt(clock.Offset(p.rules.Date))))
	}
	for n := len(dates); n < len(out.ends); n++ {
		out.ends[n] = -anyTime
	}
	list := slices.Clone(p.order)
	s.turn(list, forward, out)
	g.backward(list, int32(finish), out)
	for id := range dates {
		g.floors[id] = min(plan.Time(-out.ends[id]), p.Dates[id].Start)
	}
	s.turn(list, backward, out)
	return g.solve(list)
}

// GainsFromEarlier reports whether links leave room for any block to start before it does.
func (p *Problem) GainsFromEarlier() bool {
	g := p.dated()
	g.unlimited = true
	g.forward(p.order, p.times())
	for id, span := range p.Dates {
		if g.early.Spans[id].Start < span.Start {
			return true
		}
	}
	return false
}
