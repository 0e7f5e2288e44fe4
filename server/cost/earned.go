package cost

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// Earned is the part of a block's cost in a baseline that its progress since has earned.
// It is the part that would be spent by now if all had gone as planned, so a fixed cost due at the start is earned at the start.
func Earned(baseline *plan.Schedule, planned, now *plan.Block) plan.Money {
	if now == nil || now.Inactive || !now.Started() {
		return 0
	}
	budgeted := OfBlock(baseline, planned).Cost
	if budgeted == 0 || now.Finished() {
		return budgeted
	}
	asPlanned := *planned
	asPlanned.Progress = now.Progress
	asPlanned.ActualStart = baseline.Dates[planned.ID].Start
	asPlanned.ActualEnd = 0
	asPlanned.ActualWork = 0
	asPlanned.ActualCost = 0
	asPlanned.Left = 0
	asPlanned.Assignments = slices.Clone(planned.Assignments)
	for i := range asPlanned.Assignments {
		asPlanned.Assignments[i].ActualWork = 0
		asPlanned.Assignments[i].Paid = 0
	}
	expected := OfBlock(baseline, &asPlanned)
	switch {
	case expected.Cost == budgeted:
		return expected.Actual
	case expected.Cost > 0 && expected.Actual >= 0: // the baseline already held actuals
		return Share(budgeted, int64(expected.Actual), int64(expected.Cost))
	}
	return Share(budgeted, int64(now.Progress), int64(plan.Whole))
}
