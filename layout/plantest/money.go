package plantest

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// WithMoney gives a schedule rates, a material, an expense, fixed costs and groups with people of their own.
func WithMoney(seed uint64, s *plan.Schedule) *plan.Schedule {
	draft := s.Edit()
	dice := Dice(seed)
	amount := func() plan.Money { return plan.Money(1 + dice.Roll(90_000)) }
	for _, old := range s.Members[1:] {
		member := *old
		member.Rates = []plan.Rate{{Amount: amount(), Per: Pick[plan.Minutes](&dice, 60, 480), PerUse: amount()}}
		if dice.OneIn(2) {
			member.Rates = append(member.Rates, plan.Rate{From: Start + 9, Amount: amount(), Per: 60})
		}
		draft.Put(&member)
	}
	sand := &plan.Member{ID: draft.NewID(plan.KindMember), Name: "Sand", Kind: plan.Material, Unit: "t", Rates: []plan.Rate{{Amount: amount()}}}
	draft.Put(sand)
	travel := &plan.Member{ID: draft.NewID(plan.KindMember), Name: "Travel", Kind: plan.Expense}
	draft.Put(travel)
	for _, old := range s.Blocks[1:] {
		b := *old
		b.Assignments = slices.Clone(s.Assignees(old))
		switch dice.Roll(5) {
		case 0:
			b.Assignments = append(b.Assignments, plan.Assignment{Member: sand.ID, Percent: 100, Quantity: plan.Quantity(dice.Roll(9000))})
		case 1:
			b.Assignments = append(b.Assignments, plan.Assignment{Member: travel.ID, Percent: 100, Amount: amount()})
		case 2:
			b.FixedCost = amount()
			b.Accrual = Pick(&dice, plan.Prorated, plan.AtStart, plan.AtEnd)
		}
		if b.Started() && dice.OneIn(3) {
			b.ActualCost = amount()
		}
		draft.Put(&b)
	}
	for _, old := range s.Groups {
		if old != nil && dice.OneIn(2) {
			group := *old
			group.FixedCost = amount()
			group.Assignments = []plan.Assignment{{Member: 1, Percent: 20}}
			draft.Put(&group)
		}
	}
	return draft.Done()
}
