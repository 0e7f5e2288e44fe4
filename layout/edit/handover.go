package edit

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// This file follows a change of people on a block planned by work. In each function, old is the block before the change.

// restaff keeps the block's total work, leaves what is done with who did it, and splits the rest anew.
func (e *editor) restaff(b, old *plan.Block) {
	if !old.ByWork() {
		return
	}
	if !slices.Equal(e.sharesOf(b), e.sharesOf(old)) {
		e.handOver(b, old)
	}
	for _, a := range old.Assignments {
		if a.HasLeft() && assignmentOf(b.Assignments, a.Member) < 0 {
			b.Assignments = append(slices.Clip(e.Assignees(b)), a)
		}
	}
	e.keepWork(b, e.totalWork(old))
	e.scaleEstimate(b, old)
}

// sharesOf lists the people who are on a block, with nothing but their shares.
func (e *editor) sharesOf(b *plan.Block) []plan.Assignment {
	var shares []plan.Assignment
	for _, a := range e.Assignees(b) {
		if !a.HasLeft() && e.Members[a.Member].Kind == plan.Person {
			shares = append(shares, plan.Assignment{Member: a.Member, Percent: a.Percent})
		}
	}
	return shares
}

// handOver notes what each person has done on a block under way, and when the others come or go.
func (e *editor) handOver(b, old *plan.Block) {
	if !old.ByWork() || !old.UnderWay() {
		return
	}
	before := e.Assignees(old)
	now := old.Length() - old.LengthLeft()
	b.Assignments = slices.Clone(e.Assignees(b))
	for i := range b.Assignments {
		a := &b.Assignments[i]
		isNew := assignmentOf(before, a.Member) < 0 && e.Members[a.Member].Kind == plan.Person
		if isNew && len(before) > 0 {
			a.Joined = now
		}
	}
	for _, effort := range e.Efforts(old) {
		if effort.Member == 0 || before[effort.Index].HasLeft() {
			continue
		}
		done := plan.Minutes(effort.Work - effort.Left)
		if i := assignmentOf(b.Assignments, effort.Member); i >= 0 {
			b.Assignments[i].PastWork = done
			continue
		}
		leaver := plan.Assignment{
			Member: effort.Member, RateTable: before[effort.Index].RateTable,
			PastWork: done, Joined: before[effort.Index].Joined, Until: now, FormerPercent: max(effort.Percent, 1),
		}
		if effort.Recorded {
			leaver.ActualWork = plan.Minutes(effort.Actual)
		}
		if leaver.PastWork != 0 || leaver.ActualWork != 0 {
			b.Assignments = append(b.Assignments, leaver)
			e.addNote(keepsPastWork.With(e.Members[effort.Member].Name, e.Clock(0).Text(plan.Minutes(effort.Actual)), e.Mention(plan.BlockRef(b.ID))))
		}
	}
}

// scaleEstimate keeps a block's estimate in proportion to the time that its people need.
func (e *editor) scaleEstimate(b, old *plan.Block) {
	if b.Estimate == (plan.Estimate{}) || !old.ByWork() || old.Finished() {
		return
	}
	before := int64(max(old.Worked()+e.timeLeft(old), 1))
	after := int64(old.Worked() + e.timeLeft(b))
	b.Estimate = scaledEstimate(b.Estimate, after, before)
}

// scaledEstimate multiplies the three points by part / whole.
func scaledEstimate(estimate plan.Estimate, part, whole int64) plan.Estimate {
	scale := func(minutes plan.Minutes) plan.Minutes {
		return plan.Minutes(min(int64(minutes)*part/whole, plan.MaxLength))
	}
	return plan.Estimate{Optimistic: scale(estimate.Optimistic), Likely: scale(estimate.Likely), Pessimistic: scale(estimate.Pessimistic)}
}
