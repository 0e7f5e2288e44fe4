package forecast

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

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
	work   triangle     // remaining
	clock  *plan.Clock

	// Between blocks on the schedule's calendar a link is a mere addition, as in the core's own passes.
	counted     bool
	countedOn   bool // by a counted step
	timed       bool // something reads its instants
	floorOffset plan.Minutes
	arcs        []arc
}

// arc is a link into a counted step.
type arc struct {
	from     int32 // in a runner's offsets
	lag      plan.Minutes
	toFinish plan.Minutes // 1 or 0
}

// model is a schedule made ready for many runs.
type model struct {
	*layout.Analysis
	clock  *plan.Clock
	steps  []step
	stepOf []int32 // by node; 0, which is an idle step, for a finished block

	countedEnds, otherEnds []int32 // the blocks that may end last
}

// compile lays out the steps of a run, and counts what it assumed.
func compile(a *layout.Analysis, f *Forecast) *model {
	trial := a.Trial()
	m := &model{Analysis: a, clock: a.Clock(0), steps: make([]step, 1, len(trial.Order())+1), stepOf: make([]int32, len(trial.Spans))}
	for _, n := range trial.Order() {
		s := step{node: n, role: gate}
		if !trial.IsGate(n) {
			if a.Blocks[n].Finished() {
				m.otherEnds = append(m.otherEnds, n)
				continue
			}
			s = blockStep(a, a.Blocks[n], trial.Bounds(n), &f.Basis)
		}
		m.connect(&s, trial)
		m.stepOf[n], m.steps = int32(len(m.steps)), append(m.steps, s)
		if s.counted {
			m.countedEnds = append(m.countedEnds, n)
		} else if s.role != gate {
			m.otherEnds = append(m.otherEnds, n)
		}
	}
	for _, deadline := range f.Deadlines {
		for _, id := range deadline.blocks {
			m.steps[m.stepOf[id]].timed = true
		}
	}
	return m
}

// connect counts a step if all its links allow it, and tells its predecessors how it reads them.
func (m *model) connect(s *step, trial *layout.Trial) {
	s.counted, s.floorOffset = s.role == unstarted && s.clock == m.clock && s.end == 0, m.clock.Offset(s.floor)
	trial.EachPredecessor(s.node, func(from int32, link *plan.Link) {
		// A finish held by an instant at the opening of a day keeps that instant, which no offset can tell.
		s.counted = s.counted && link != nil && !trial.IsGate(from) && link.Lag.Unit == plan.WorkingLag &&
			(!link.Type.ToFinish() || link.Type == plan.FF && m.steps[m.stepOf[from]].counted)
	})
	trial.EachPredecessor(s.node, func(from int32, link *plan.Link) {
		before := &m.steps[m.stepOf[from]]
		if !s.counted {
			before.timed = true
			return
		}
		a := arc{from: 2*from + 1, lag: plan.Minutes(link.Lag.Amount)}
		if link.Type.FromStart() {
			a.from--
		} else if link.Type.ToFinish() {
			a.toFinish = 1
		}
		before.countedOn, s.arcs = true, append(s.arcs, a)
	})
}

func blockStep(a *layout.Analysis, b *plan.Block, bounds plan.Span, basis *Basis) step {
	span, clock := a.Dates[b.ID], a.ClockOf(b)
	s := step{node: int32(b.ID), role: unstarted, floor: span.Start, clock: clock, paused: b.Length() - b.Duration}
	driven := bounds.Start != 0 && clock.Between(bounds.Start, span.Start) <= 0 || bounds.End != 0 && clock.Between(bounds.End, span.End) <= 0
	if b.Milestone() && !b.Opens { // a Monday's milestone is not held by work that ends on Friday
		driven = max(bounds.Start, bounds.End) >= span.Start
	}
	if kind := b.Constraint.Kind; driven && !b.Fixed() && kind != plan.AsLateAsPossible {
		s.floor = min(span.Start, a.Settings.Start)
		if kind.Floor() && kind.OnFinish() {
			s.end = b.Constraint.At
		} else if kind.Floor() {
			s.floor = max(s.floor, b.Constraint.At)
		}
	}
	if b.Milestone() {
		if s.role, s.floor = milestone, max(s.floor, s.end); s.floor <= basis.From {
			s.floor = clock.StartAt(clock.Offset(basis.From)) // the instant itself would read as the day before
		}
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
		s.work = newTriangle(likely*float64(100-basis.Under)/100, likely, likely*float64(100+basis.Over)/100)
	}
	return s
}
