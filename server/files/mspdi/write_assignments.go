package mspdi

import (
	"cmp"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/cost"
	"github.com/palmaplan/palmaplan/server/files/project"
)

// inDaysUnit is the code of the unit of timephased data that Project uses for a split.
const inDaysUnit = 2

func (x *writer) assignments(write func(project.Assignment) error) error {
	uid := 0
	writeAll := func(task int, list []project.Assignment) error {
		for _, a := range list {
			uid++
			a.UID = uid
			a.TaskUID = task
			for i := range a.TimephasedData {
				a.TimephasedData[i].UID = uid
			}
			if err := write(a); err != nil {
				return err
			}
		}
		return nil
	}
	if err := writeAll(0, x.budgetAssignments()); err != nil {
		return err
	}
	for _, row := range x.rows {
		state := x.Schedule
		if row.ref.Kind == plan.KindGroup {
			state = x.OwnWork()
		}
		b := state.Blocks[row.ref.ID]
		if b == nil {
			continue
		}
		if err := writeAll(x.uids[row.ref], staffing{state}.assignmentsOf(b)); err != nil {
			return err
		}
	}
	return nil
}

// staffing writes the assignments of the blocks of a state.
type staffing struct{ *plan.Schedule }

// active gives a block as it would be if it counted. Project keeps the work and costs of an inactive task.
func active(b *plan.Block) *plan.Block {
	if !b.Inactive {
		return b
	}
	counted := *b
	counted.Inactive = false
	return &counted
}

// assignmentsOf lists a block's assignments. Project keeps progress and splits only in those, so a block that
// has nobody to hold them gets one with no resource.
func (x staffing) assignmentsOf(b *plan.Block) []project.Assignment {
	b = active(b)
	assignees := x.Assignees(b)
	costs := cost.OfAssignees(x.Schedule, b)
	var list []project.Assignment
	for _, assignee := range assignees {
		a := x.useOf(b, assignee)
		a.CostRateTable = int(assignee.RateTable)
		a.Cost = cents(x.Schedule, costs[assignee.Member].Cost)
		a.ActualCost = cents(x.Schedule, costs[assignee.Member].Actual)
		list = append(list, a)
	}
	holdsGaps := len(x.Gaps(b.ID)) == 0
	_, isUnstaffed := x.unstaffedWork(b)
	for _, effort := range x.Efforts(b) {
		if effort.Index >= 0 {
			spread := x.PlannedWork(b.ID, effort)
			if b.Elapsed || b.Started() { // its gaps lie on its own clock
				spread.Clock = x.ClockOf(b)
			}
			x.addWork(&list[effort.Index], b, assignees[effort.Index], effort, spread)
			holdsGaps = holdsGaps || effort.Work > 0 && (b.ByWork() || spread.Length() == b.Duration)
		}
	}
	if len(list) == 0 || !holdsGaps || isUnstaffed {
		list = append(list, x.placeholder(b))
	}
	return list
}

// useOf is an assignment over all of a block, with what a material uses.
func (x staffing) useOf(b *plan.Block, assignee plan.Assignment) project.Assignment {
	dates := x.Dates[b.ID]
	a := project.Assignment{ResourceUID: int(assignee.Member), Start: project.Instant(dates.Start), Finish: project.Instant(dates.End)}
	if member := x.Member(assignee.Member); member != nil && member.Kind == plan.Material {
		units := float64(assignee.Quantity) / float64(plan.OneUnit)
		a.Units = &units
		a.FixedMaterial = true
		a.HasFixedRateUnits = new(project.Flag(true))
		setWork(&a, b, project.Work(units*60), project.Work(units*60*shareDone(b)))
	}
	return a
}

func shareDone(b *plan.Block) float64 {
	if b.Finished() {
		return 1
	}
	return float64(b.Progress) / float64(plan.Whole)
}

// unstaffedWork gives the work of a block that nobody is assigned to, if it has some.
func (x staffing) unstaffedWork(b *plan.Block) (effort plan.Effort, found bool) {
	for _, effort := range x.Efforts(b) {
		if effort.Index < 0 && effort.Work != 0 {
			return effort, true
		}
	}
	return effort, false
}

func (x staffing) placeholder(b *plan.Block) project.Assignment {
	a := x.useOf(b, plan.Assignment{Member: project.Unassigned})
	a.Units = new(1.0)
	work, actual := project.Work(b.Duration), project.Work(b.Worked())
	if effort, found := x.unstaffedWork(b); found {
		work, actual = workToWrite(b, effort)
	}
	setWork(&a, b, work, actual)
	if len(x.Gaps(b.ID)) > 0 {
		layOut(&a, plan.WorkSpread{Clock: x.ClockOf(b), Stretches: x.Stretches(b.ID)})
	}
	return a
}

// workToWrite gives some work as Project counts it: what is done, and what is left of the plan.
func workToWrite(b *plan.Block, effort plan.Effort) (work, actual project.Work) {
	if b.Finished() {
		return project.Work(effort.Actual), project.Work(effort.Actual)
	}
	return project.Work(max(effort.Work, effort.Actual)), project.Work(effort.Actual)
}

func setWork(a *project.Assignment, b *plan.Block, work, actual project.Work) {
	a.Work = &work
	a.ActualWork = &actual
	a.RemainingWork = new(work - actual)
	a.PercentWorkComplete = percentOf(b, work, actual)
	if b.Finished() || actual > 0 || b.Started() && a.ResourceUID == project.Unassigned {
		a.ActualStart = a.Start
	}
	if b.Finished() || actual > 0 && actual == work {
		a.ActualFinish = a.Finish
	}
}

func percentOf(b *plan.Block, work, actual project.Work) int {
	if work == 0 {
		return plan.Fraction(shareDone(b) * float64(plan.Whole)).Percent()
	}
	return plan.Fraction(float64(actual/work) * float64(plan.Whole)).Percent()
}

// addWork gives a person's assignment its work, and its own dates.
func (x staffing) addWork(a *project.Assignment, b *plan.Block, assignee plan.Assignment, effort plan.Effort, spread plan.WorkSpread) {
	first := spread.Stretches[0]
	a.Units = new(float64(cmp.Or(assignee.FormerPercent, assignee.Percent)) / 100)
	a.Start = project.Instant(first.Start)
	a.Finish = project.Instant(spread.Stretches[len(spread.Stretches)-1].End)
	if assignee.Delay != 0 || assignee.Joined != 0 {
		a.Delay = 10 * project.Tenths(max(spread.Clock.Between(x.Dates[b.ID].Start, first.Start), assignee.Delay))
	}
	work, actual := workToWrite(b, effort)
	setWork(a, b, work, actual)
	if assignee.Overtime != 0 {
		a.OvertimeWork = new(min(project.Work(assignee.Overtime), work))
	}
	isUneven := b.ByWork() && assignee.Length != 0
	if work > 0 && (len(x.Gaps(b.ID)) > 0 || isUneven) {
		layOut(a, spread)
	}
}

// layOut spreads an assignment's work by hand, with stretches of no work between. What is done comes first.
func layOut(a *project.Assignment, spread plan.WorkSpread) {
	a.WorkContour = project.Contoured
	regular := *a.Work - *cmp.Or(a.OvertimeWork, new(project.Work))
	perMinute := float64(regular) / float64(max(spread.Length(), 1))
	toBeDone := plan.Minutes(float64(spread.Length())*float64(*a.ActualWork/max(*a.Work, 1)) + 0.5)
	add := func(span plan.Span, minutes plan.Minutes) {
		kind := project.RemainingWork
		if toBeDone > 0 {
			kind = project.ActualWork
		}
		toBeDone -= minutes
		a.TimephasedData = append(a.TimephasedData, project.Timephased{
			Type: kind, Start: project.Instant(span.Start), Finish: project.Instant(span.End), Unit: inDaysUnit, Value: project.Portion(perMinute * float64(minutes)),
		})
	}
	clock := spread.Clock
	for i, stretch := range spread.Stretches {
		if i > 0 {
			add(plan.Span{Start: spread.Stretches[i-1].End, End: stretch.Start}, 0)
		}
		if toBeDone > 0 && toBeDone < clock.Between(stretch.Start, stretch.End) {
			stop := clock.Offset(stretch.Start) + toBeDone
			add(plan.Span{Start: stretch.Start, End: clock.EndAt(stop)}, toBeDone)
			stretch.Start = clock.StartAt(stop)
		}
		add(stretch, clock.Between(stretch.Start, stretch.End))
	}
}
