package forecast

import (
	"math"
	"math/rand/v2"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// triangle is a triangular distribution of minutes, ready to draw from.
type triangle struct {
	low, high  float64
	peak       float64 // the chance of a draw below the likeliest value
	rise, fall float64
}

func newTriangle(low, likely, high float64) triangle {
	t := triangle{low: low, high: high, rise: (high - low) * (likely - low), fall: (high - low) * (high - likely)}
	if high > low {
		t.peak = (likely - low) / (high - low)
	}
	return t
}

// at is the value below which this share of draws fall, to the minute. Work never takes no time.
func (t *triangle) at(share float64) plan.Minutes {
	if share < t.peak {
		return max(plan.Minutes(t.low+math.Sqrt(share*t.rise)+0.5), 1)
	}
	return max(plan.Minutes(t.high-math.Sqrt((1-share)*t.fall)+0.5), 1)
}

type role uint8

const (
	gate role = iota
	milestone
	unstarted
	underWay
)

// step dates one node in a run. Finished blocks have none.
type step struct {
	node   int32
	role   role
	floor  plan.Time    // the first start or, under way, when the remaining work resumes
	end    plan.Time    // the first end
	paused plan.Minutes // within the remaining work
	clock  *plan.Clock
	work   triangle // remaining
}

// compile lays out the steps of a run, and counts what it assumed.
func compile(a *layout.Analysis, options Options, basis *Basis) []step {
	trial := a.Trial()
	steps := make([]step, 0, len(trial.Order()))
	for _, n := range trial.Order() {
		if trial.IsGate(n) {
			steps = append(steps, step{node: n, role: gate})
		} else if b := a.Blocks[n]; !b.Finished() {
			steps = append(steps, blockStep(a, b, trial.Bounds(n), options, basis))
		}
	}
	return steps
}

func blockStep(a *layout.Analysis, b *plan.Block, bounds plan.Span, options Options, basis *Basis) step {
	span, clock := a.Dates[b.ID], a.ClockOf(b)
	s := step{node: int32(b.ID), role: unstarted, floor: span.Start, clock: clock, paused: b.Length() - b.Duration}
	driven := bounds.Start != 0 && clock.Between(bounds.Start, span.Start) <= 0 || bounds.End != 0 && clock.Between(bounds.End, span.End) <= 0
	if kind := b.Constraint.Kind; driven && !b.Fixed() && kind != plan.AsLateAsPossible {
		s.floor = min(span.Start, a.Settings.Start)
		if kind.Floor() && kind.OnFinish() {
			s.end = b.Constraint.At
		} else if kind.Floor() {
			s.floor = max(s.floor, b.Constraint.At)
		}
	}
	if b.Milestone() {
		s.role, s.floor = milestone, max(s.floor, s.end, basis.From)
		return s
	}
	share := 1.0
	if b.Started() {
		done := b.Duration - b.Remaining()
		s.role, s.paused, share = underWay, 0, float64(b.Remaining())/float64(b.Duration)
		for _, pause := range b.Pauses {
			if pause.After > done {
				s.paused += pause.Length
			}
		}
		s.floor = clock.StartAt(clock.Offset(span.End) - b.Remaining() - s.paused)
	}
	s.floor = max(s.floor, basis.From)
	if e := b.Estimate; e != (plan.Estimate{}) {
		basis.Estimated++
		s.work = newTriangle(share*float64(e.Optimistic), share*float64(e.Likely), share*float64(e.Pessimistic))
	} else {
		basis.Assumed++
		likely := float64(b.Remaining())
		s.work = newTriangle(likely*float64(100-options.Under)/100, likely, min(likely*float64(100+options.Over)/100, plan.MaxLength))
	}
	return s
}

// run dates every step with durations drawn from a source.
func run(steps []step, trial *layout.Trial, source *rand.PCG) {
	spans := trial.Spans
	var drawn plan.Block
	for i := range steps {
		s := &steps[i]
		if s.role == gate {
			trial.PassGate(s.node)
			continue
		}
		bounds := trial.Bounds(s.node)
		if s.role == milestone {
			at := max(bounds.Start, bounds.End, s.floor)
			spans[s.node] = plan.Span{Start: at, End: at}
			continue
		}
		drawn.Duration = s.work.at(float64(source.Uint64()>>11)/(1<<53)) + s.paused
		if s.role == underWay {
			spans[s.node].End = layout.Place(s.clock, &drawn, plan.Span{Start: s.floor, End: bounds.End}).End
		} else {
			spans[s.node] = layout.Place(s.clock, &drawn, plan.Span{Start: max(bounds.Start, s.floor), End: max(bounds.End, s.end)})
		}
	}
}
