package forecast

import (
	"maps"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/workload"
)

// withDaysTaken makes members absent on the days that other schedules take, so that a block waits for them in every run,
// however far it has slipped.
func withDaysTaken(a *layout.Analysis, taken map[plan.ID][]plan.Span) *layout.Analysis {
	if len(taken) == 0 {
		return a
	}
	draft := a.Edit()
	for _, absence := range a.Absences {
		if absence != nil && taken[absence.Member] != nil {
			draft.Remove(plan.RefOf(absence))
		}
	}
	for _, member := range slices.Sorted(maps.Keys(taken)) {
		for _, days := range workload.Joined(slices.Concat(a.Away(member), taken[member])) {
			draft.Put(&plan.Absence{ID: draft.NewID(plan.KindAbsence), Member: member, First: days.Start.Day(), Last: days.End.Day() - 1})
		}
	}
	return layout.Analyze(draft.Done())
}
