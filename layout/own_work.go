package layout

import "github.com/palmaplan/palmaplan/layout/plan"

// A group may have members of its own, as a summary task has in Microsoft Project. They work for as long as it lasts,
// and bear on no date.

type ownWorkKey struct{}

// OwnWork gives the groups' own assignments as a schedule that can be priced and added up like any other.
// It holds one block for each group that has some, under that group's ID and over its dates.
func (a *Analysis) OwnWork() *plan.Schedule {
	if known, found := a.Attached(ownWorkKey{}).(*plan.Schedule); found {
		return known
	}
	return a.Attach(ownWorkKey{}, a.OwnWorkOf(a.Groups)).(*plan.Schedule)
}

// OwnWorkOf is OwnWork for some of the groups alone. Any of them may be nil.
func (a *Analysis) OwnWorkOf(groups []*plan.Group) *plan.Schedule {
	const line = 1
	own := *a.Schedule
	own.Lines = []*plan.Line{line: {ID: line}}
	own.Blocks = make([]*plan.Block, len(a.Groups))
	own.Dates = make([]plan.Span, len(a.Groups))
	own.Links = nil
	own.Actions = nil
	for _, group := range groups {
		if group == nil || len(group.Assignments) == 0 {
			continue
		}
		dates := a.datesOfOwnWork(group)
		own.Dates[group.ID] = dates
		own.Blocks[group.ID] = &plan.Block{
			ID: group.ID, Line: line, Label: group.Name, Assignments: group.Assignments,
			Duration: a.Clock(0).Between(dates.Start, dates.End), Progress: a.Progress(group.ID),
		}
	}
	return &own
}

func (a *Analysis) datesOfOwnWork(group *plan.Group) plan.Span {
	if group.Pinned() {
		return plan.Span{Start: group.NotBefore, End: max(group.NotBefore, group.PinnedEnd)}
	}
	if dates := a.GroupExtent(group.ID).Span; dates.Start != 0 {
		return dates
	}
	return instant(a.Settings.Start)
}
