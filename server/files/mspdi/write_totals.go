package mspdi

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/cost"
	"github.com/palmaplan/palmaplan/server/files/project"
)

// totals are the work and the cost of a task, with all that it holds.
type totals struct {
	work, actual project.Work
	cost         cost.Amounts
}

func totalsOfBlock(s *plan.Schedule, b *plan.Block) totals {
	sum := totals{cost: cost.OfBlock(s, b)}
	for _, effort := range s.Efforts(b) {
		work, actual := workToWrite(b, effort)
		sum.work += work
		sum.actual += actual
	}
	return sum
}

// totalsOfGroups is indexed by group, with the whole schedule at 0.
func totalsOfGroups(a *layout.Analysis) []totals {
	sums := make([]totals, a.NextID(plan.KindGroup))
	for id := range sums {
		sums[id].cost = cost.Of(a).Groups[id]
	}
	add := func(own totals, group plan.ID) {
		for ; ; group = a.Groups[group].Parent {
			sums[group].work += own.work
			sums[group].actual += own.actual
			if group == 0 {
				return
			}
		}
	}
	for _, b := range a.Blocks {
		if b != nil {
			add(totalsOfBlock(a.Schedule, b), a.GroupOf(b))
		}
	}
	for _, b := range a.OwnWork().Blocks {
		if b != nil {
			add(totalsOfBlock(a.OwnWork(), b), b.ID)
		}
	}
	return sums
}

func (x *writer) setTotals(t *project.Task, sum totals) {
	t.Work = &sum.work
	t.ActualWork = &sum.actual
	t.RemainingWork = new(sum.work - sum.actual)
	t.Cost = cents(x.Schedule, sum.cost.Cost)
	t.ActualCost = cents(x.Schedule, sum.cost.Actual)
}
