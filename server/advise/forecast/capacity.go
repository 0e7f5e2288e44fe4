package forecast

import (
	"cmp"
	"context"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/level"
	"github.com/palmaplan/palmaplan/server/advise/workload"
)

// withinCapacity gives a schedule that asks nobody for more than their capacity, however long each block takes.
// Its work left is levelled once, from an instant on, and handovers then keep
// each member's blocks in that order. Absences are left to the runs.
func withinCapacity(ctx context.Context, a *layout.Analysis, from plan.Time, elsewhere *workload.Elsewhere) *layout.Analysis {
	a = withStatusDate(a, from)
	if len(elsewhere.Overloads(a)) == 0 {
		return withHandovers(a)
	}
	present := withoutAbsences(withSharesThatFit(a))
	rules := level.Rules{Elsewhere: elsewhere, Abandon: ctx.Done()}
	inOrder := withSolution(present, level.New(present, rules).InOrder())
	released := withClashingPinsReleased(present, elsewhere.Overloads(inOrder))
	solution := level.New(released, rules).Search(ctx, level.Budget{Seed: 1, Iterations: searchIterations(a)})
	levelled := withHandovers(withSolution(released, solution)).Edit()
	for _, absence := range a.Absences {
		if absence != nil {
			levelled.Put(absence)
		}
	}
	keepPlannedStarts(levelled, a)
	return layout.Analyze(levelled.Done())
}

// searchIterations bounds the levelling by a count and not by time, so that it is the same on any machine.
func searchIterations(a *layout.Analysis) int {
	const placings, fewest, most = 50_000, 2, 200
	return min(max(placings/len(a.Blocks), fewest), most)
}

func withStatusDate(a *layout.Analysis, date plan.Time) *layout.Analysis {
	if a.Settings.StatusDate == date {
		return a
	}
	settings := *a.Settings
	settings.StatusDate = date
	draft := a.Edit()
	draft.Put(&settings)
	return a.Next(draft.Done())
}

func withoutAbsences(a *layout.Analysis) *layout.Analysis {
	draft := a.Edit()
	for _, absence := range a.Absences {
		if absence != nil {
			draft.Remove(plan.RefOf(absence))
		}
	}
	return a.Next(draft.Done())
}

// withSharesThatFit lowers each share that is beyond its member's capacity. The work left takes that much longer.
func withSharesThatFit(a *layout.Analysis) *layout.Analysis {
	draft := a.Edit()
	for _, b := range a.Blocks {
		slower := shortage(a, b)
		if slower == 1 || b.Passive() {
			continue
		}
		fitted := *b
		fitted.Assignments = slices.Clone(a.Assignees(b))
		sharesSetPace := b.ByWork() || b.Work == 0 // otherwise they only split its work
		for i, assignment := range fitted.Assignments {
			if member := a.Members[assignment.Member]; sharesSetPace && member.Kind == plan.Person {
				fitted.Assignments[i].Percent = min(assignment.Percent, member.Capacity)
			}
			if assignment.Length != 0 {
				fitted.Assignments[i].Length = times(assignment.Length, slower)
			}
		}
		if lanes := a.Lanes(&fitted); len(lanes) > 0 {
			draft.Put(&fitted)
			draft.SetDates(b.ID, a.DatesOn(lanes, &fitted, a.Dates[b.ID].Start, workload.WorkLeft(a.Schedule, b.ID).Start))
			continue
		}
		if !b.Elapsed { // concrete cures no slower for a part-time watcher
			slowDown(&fitted, slower)
		}
		clock := a.ClockOf(b)
		dates := a.Dates[b.ID]
		dates.End = clock.EndAt(clock.Offset(dates.End) + fitted.Duration - b.Duration)
		draft.Put(&fitted)
		draft.SetDates(b.ID, dates)
	}
	return a.Next(draft.Done())
}

// shortage is how many times its capacity a block, which may be nil, asks of the member whom it strains most. It is at least 1.
func shortage(a *layout.Analysis, b *plan.Block) float64 {
	most := 1.0
	for _, demand := range workload.AppendDemands(nil, a.Schedule, b) {
		most = max(most, float64(demand.Percent)/float64(max(a.Members[demand.Member].Capacity, 1)))
	}
	return most
}

func times(length plan.Minutes, factor float64) plan.Minutes {
	return plan.Minutes(min(float64(length)*factor+0.5, plan.MaxLength))
}

// slowDown multiplies the work that a block has left, and its estimate with it.
func slowDown(b *plan.Block, factor float64) {
	done := b.Worked()
	duration := min(done+times(b.Remaining(), factor), plan.MaxLength)
	growth := float64(duration) / float64(b.Duration)
	b.Estimate.Optimistic = times(b.Estimate.Optimistic, growth)
	b.Estimate.Likely = times(b.Estimate.Likely, growth)
	b.Estimate.Pessimistic = times(b.Estimate.Pessimistic, growth)
	b.Duration = duration
	b.Progress = plan.FractionOf(int64(done), int64(duration))
	b.SetRemaining(duration - done)
}

// withClashingPinsReleased frees the blocks of overloads that levelling has left, since a pin gives nobody more time.
// In each, the block with the least work left stays, unless work in another schedule has a part in it.
func withClashingPinsReleased(a *layout.Analysis, left []workload.Overload) *layout.Analysis {
	draft := a.Edit()
	for _, overload := range left {
		staying := slices.MinFunc(overload.Blocks, func(x, y workload.Share) int {
			if x.Source != 0 || y.Source != 0 {
				return cmp.Compare(y.Source, x.Source)
			}
			return cmp.Compare(a.Blocks[x.Block].Remaining(), a.Blocks[y.Block].Remaining())
		})
		for _, share := range overload.Blocks {
			if share != staying && share.Source == 0 && !a.Blocks[share.Block].Passive() {
				released := notBefore(a.Blocks[share.Block], a.Dates[share.Block].Start)
				released.Pinned = false
				released.Locked = false
				released.Priority = min(released.Priority, plan.MaxPriority-1)
				draft.Put(released)
			}
		}
	}
	return a.Next(draft.Done())
}

// notBefore gives a block whose only constraint is a first start.
func notBefore(b *plan.Block, start plan.Time) *plan.Block {
	constrained := *b
	constrained.Constraint = plan.Constraint{Kind: plan.StartNoEarlierThan, At: start}
	return &constrained
}

// withSolution gives a schedule the dates and pauses that levelling has found.
func withSolution(a *layout.Analysis, solution *level.Solution) *layout.Analysis {
	draft := a.Edit()
	draft.SetAllDates(solution.Dates)
	for _, b := range solution.Replanned {
		draft.Put(b) // its duration stays as planned, since a run only reads it as the measure of its estimate
	}
	for id, pauses := range solution.Pauses {
		b := *a.Blocks[id]
		for _, pause := range pauses {
			b.Pauses = plan.WithPause(b.Pauses, pause.Pause)
		}
		draft.Put(&b)
	}
	return a.Next(draft.Done())
}

// keepPlannedStarts stops a block that levelling has delayed from starting sooner than it could in the plan.
// Otherwise it would follow the block that it now waits for, however early that ends.
func keepPlannedStarts(levelled *plan.Draft, planned *layout.Analysis) {
	trial := planned.Trial()
	for id, b := range planned.Blocks {
		if b == nil || b.Started() || levelled.Dates[id].Start == planned.Dates[id].Start {
			continue
		}
		if own := ownBounds(planned, b, trial.Bounds(int32(id))); own.Start == planned.Dates[id].Start {
			levelled.Put(notBefore(levelled.Blocks[id], own.Start))
		}
	}
}
