package delay

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// state is one of the two that are compared. Dates are stored, so a block need not be where its links would put it.
type state struct {
	*layout.Analysis
	trial   *layout.Trial
	onLogic []bool // by block: it is free to move, and as early as its links and constraint allow
}

func newState(a *layout.Analysis, blocks int) *state {
	s := &state{Analysis: a, trial: a.Trial(), onLogic: make([]bool, blocks)}
	for _, b := range a.Blocks {
		if b != nil && !b.Fixed() {
			s.onLogic[b.ID] = sameTime(a.ClockOf(b), s.earliest(b).Start, a.Dates[b.ID].Start)
		}
	}
	return s
}

// earliest is where a block's links and constraint would put it, with its predecessors as they stand.
func (s *state) earliest(b *plan.Block) plan.Span {
	bounds := s.trial.Bounds(int32(b.ID))
	if b.Started() { // those bounds are on its work left, and these were on its start
		bounds = plan.Span{}
		for _, hold := range s.Holds(b.ID) {
			if !hold.Link.Type.ToFinish() {
				bounds.Start = max(bounds.Start, hold.Required)
			}
		}
	}
	// Only links and constraints take a block to before the schedule's start, and one that is there shows that they did.
	heldByNothing := layout.RaiseToConstraint(b, bounds) == plan.Span{}
	if heldByNothing || s.Dates[b.ID].Start >= s.Settings.Start && bounds.Start == 0 {
		bounds.Start = layout.Delayed(s.ClockOf(b), b, plan.Span{Start: s.Settings.Start}).Start
	}
	if s.Settings.Primavera {
		bounds.Start = max(bounds.Start, s.Settings.Start)
	}
	return layout.PlaceByLinks(s.Schedule, b, bounds)
}

// waitsForStatusDate reports whether what is left of a block begins right after the status date.
func (s *state) waitsForStatusDate(b *plan.Block) bool {
	status := s.Settings.StatusDate
	if status == 0 || b.Finished() {
		return false
	}
	clock := s.ClockOf(b)
	resume := s.startOfWorkLeft(b)
	if lanes := s.Lanes(b); len(lanes) > 0 && lanes.From(status).End == s.Dates[b.ID].End {
		return true
	}
	// On a calendar with longer days than the schedule's, the day reported on ends later.
	endOfDay := clock.EndOf(s.Clock(0).EndMoment(status))
	return sameTime(clock, status, resume) || sameTime(clock, endOfDay, resume)
}

func (s *state) startOfWorkLeft(b *plan.Block) plan.Time {
	if b.UnderWay() {
		return s.Resume(b, s.Dates[b.ID])
	}
	return s.Dates[b.ID].Start
}

// sameTime reports whether no working time separates two instants.
func sameTime(clock *plan.Clock, a, b plan.Time) bool { return a == b || clock.Between(a, b) == 0 }
