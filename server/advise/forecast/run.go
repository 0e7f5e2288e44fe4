package forecast

import (
	"math"
	"math/rand/v2"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// triangle is a triangular distribution of minutes.
type triangle struct {
	low, rise, fall uint32 // from the least value to the likeliest, and from that to the greatest
}

func newTriangle(low, likely, high float64) triangle {
	minutes := func(value float64) uint32 { return uint32(math.Round(min(max(value, 1), plan.MaxLength))) } // work never takes no time
	return triangle{minutes(low), minutes(likely) - minutes(low), minutes(high) - minutes(likely)}
}

// draw weighs the greater and the lesser of two uniform numbers, which gives this distribution with no root and no branch.
func (t triangle) draw(random uint64) plan.Minutes {
	u, v := random>>32, random&math.MaxUint32
	return plan.Minutes(t.low + uint32((uint64(t.rise)*max(u, v)+uint64(t.fall)*min(u, v)+1<<31)>>32))
}

// runner holds one run's dates. A counted step has instants only if it is timed, and any other has offsets only if it is counted on.
type runner struct {
	*model
	trial   *layout.Trial
	offsets []plan.Minutes // on the schedule's clock: each node's start, then its end
	source  rand.PCG
	last    []int32 // the blocks that end last
}

func (m *model) runner() *runner {
	r := &runner{model: m, trial: m.Trial()}
	r.offsets = make([]plan.Minutes, 2*len(r.trial.Spans))
	for id, span := range m.Dates {
		r.count(int32(id), span)
	}
	return r
}

func (r *runner) count(n int32, span plan.Span) {
	r.offsets[2*n], r.offsets[2*n+1] = r.clock.Offset(span.Start), r.clock.Offset(span.End)
}

// farthest keeps a chain of very long draws from overflowing.
const farthest = math.MaxInt32 / 2

// run dates every step with newly drawn durations.
func (r *runner) run() {
	offsets, spans, top := r.offsets, r.trial.Spans, plan.Minutes(math.MinInt32)
	for i := 1; i < len(r.steps); i++ {
		s := &r.steps[i]
		if !s.counted {
			if r.place(s); s.countedOn {
				r.count(s.node, spans[s.node])
			}
			continue
		}
		start, length := s.floorOffset, s.work.draw(r.source.Uint64())+s.paused
		for _, a := range s.arcs {
			start = max(start, a.earliest(offsets, length))
		}
		start = min(start, farthest)
		offsets[2*s.node], offsets[2*s.node+1], top = start, start+length, max(top, start+length)
		if s.timed {
			spans[s.node] = r.clock.SpanAt(start, length)
		}
	}
	r.findLast(top)
}

// earliest is the first start that an arc allows a block of some length.
func (a arc) earliest(offsets []plan.Minutes, length plan.Minutes) plan.Minutes {
	return offsets[a.from] + a.lag - a.toFinish*length
}

// place dates a step by the core's rules.
func (r *runner) place(s *step) {
	spans := r.trial.Spans
	if s.role == gate {
		r.trial.PassGate(s.node)
		return
	}
	bounds := r.trial.Bounds(s.node)
	if s.role == milestone {
		spans[s.node] = layout.Place(s.clock, &plan.Block{Opens: r.Blocks[s.node].Opens}, plan.Span{Start: max(bounds.Start, s.floor), End: bounds.End})
		return
	}
	drawn := plan.Block{Duration: s.work.draw(r.source.Uint64()) + s.paused}
	if s.role == underWay {
		spans[s.node].End = layout.Place(s.clock, &drawn, plan.Span{Start: s.floor, End: bounds.End}).End
	} else {
		spans[s.node] = layout.Place(s.clock, &drawn, plan.Span{Start: max(bounds.Start, s.floor), End: max(bounds.End, s.end)})
	}
}

// findLast lists the blocks that end last, and gives them instants. Top is the last end among counted steps.
func (r *runner) findLast(top plan.Minutes) {
	spans, end := r.trial.Spans, plan.Time(0)
	r.last = r.last[:0]
	for _, n := range r.countedEnds {
		if r.offsets[2*n+1] == top {
			spans[n] = r.clock.SpanAt(r.offsets[2*n], top-r.offsets[2*n])
			end, r.last = spans[n].End, append(r.last, n)
		}
	}
	for _, n := range r.otherEnds {
		if spans[n].End > end {
			end, r.last = spans[n].End, r.last[:0]
		}
		if spans[n].End == end {
			r.last = append(r.last, n)
		}
	}
}

// appendDrivers appends the blocks whose links leave a block no room to be earlier.
func (r *runner) appendDrivers(drivers []int32, n int32) []int32 {
	s := &r.steps[r.stepOf[n]]
	if !s.counted {
		return r.trial.AppendDrivers(drivers, n)
	}
	start, end := r.offsets[2*n], r.offsets[2*n+1]
	for _, a := range s.arcs {
		if a.earliest(r.offsets, end-start) == start {
			drivers = append(drivers, a.from/2)
		}
	}
	return drivers
}
