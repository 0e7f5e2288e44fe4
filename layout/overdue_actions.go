package layout

import (
	"cmp"
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// OverdueActions lists, the oldest first, those that are not done though they were due by the status date or, with none, before today.
func (a *Analysis) OverdueActions(today plan.Day) []*plan.Action {
	lastDay := today - 1
	if status := a.Settings.StatusDate; status != 0 {
		lastDay = a.Clock(0).EndMoment(status).Day
	}
	var overdue []*plan.Action
	for _, action := range a.Actions {
		if action == nil || action.Status == plan.Done || a.Blocks[action.Block].Inactive {
			continue
		}
		if action.Due != 0 && action.Due <= lastDay {
			overdue = append(overdue, action)
		}
	}
	slices.SortStableFunc(overdue, func(x, y *plan.Action) int { return cmp.Compare(x.Due, y.Due) })
	return overdue
}

// DescribeOverdue words one of OverdueActions.
func (a *Analysis) DescribeOverdue(action *plan.Action) plan.Message {
	return actionOverdue.With(a.Mention(plan.RefOf(action)), a.Mention(plan.BlockRef(action.Block)), action.Due)
}
