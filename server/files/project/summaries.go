package project

import (
	"slices"
	"strconv"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// readOwnWork gives a summary its own resources. Where their work is their share of its dates, it goes on following those.
func (r *reader) readOwnWork(t *Task, out *intake.Task) {
	if t.inactive() {
		return
	}
	length := wholeMinutes(t.length())
	if t.start() != 0 && t.finish() != 0 { // a summary's duration may leave out the time in which none of its tasks is worked on
		length = r.projectClock().Between(plan.Time(t.start()), plan.Time(t.finish()))
	}
	t.hasChildren = true // even if it has none, its own Work and Cost are sums
	for _, w := range r.readAssignments(t, out) {
		out.Assignments[w.index].ActualWork = 0
		leaveToShare(&out.Assignments[w.index], length)
	}
	out.ActualWork = 0
}

// readWholeProject gives the fixed cost and the resources of the project's own row to a block that spans the schedule.
func (r *reader) readWholeProject(whole *Task) {
	own := intake.Task{
		At: whole.line, Key: strconv.Itoa(whole.UID), Name: r.Name, Planning: plan.Spanning, FixedCost: r.cents(whole.FixedCost),
		Start: whole.start().moment(), End: whole.finish().moment(), Progress: intake.Share(whole.PercentComplete),
	}
	if whole.finish() == 0 {
		own.Duration = whole.Duration.duration(false)
	}
	r.readOwnWork(whole, &own)
	isUsed := func(a *Assignment) bool { return a.Work.minutes() > 0 || a.Cost != 0 }
	if own.FixedCost != 0 || slices.ContainsFunc(r.assignmentsOf(whole), isUsed) {
		r.Add(own)
		r.Say(wholeProjectKept.With())
	}
}
