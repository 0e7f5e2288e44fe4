package edit

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/money"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// setCurrency keeps every figure as it reads. Amounts are stored in the minor unit, so other decimals mean storing them anew.
func (e *editor) setCurrency(text string, replacesBudget bool) error {
	if err := e.requireMoney("currency"); err != nil {
		return err
	}
	currency, err := money.ParseCurrency(text)
	if err != nil {
		return err
	}
	old := e.Settings.Currency
	settings := *e.Settings
	settings.Currency = currency
	if replacesBudget {
		settings.Budget = 0
	}
	e.Put(&settings)
	if old != "" && currency != "" && old != currency {
		e.addNote(nothingConverted.With(old, currency))
	}
	if money.Decimals(old) == money.Decimals(currency) {
		return nil
	}
	for _, kind := range [...]plan.Kind{plan.KindSettings, plan.KindMember, plan.KindGroup, plan.KindBlock} {
		for id := plan.ID(1); id < e.NextID(kind); id++ {
			if err := e.restate(plan.Ref{Kind: kind, ID: id}, old, currency); err != nil {
				return err
			}
		}
	}
	return nil
}

// restate stores an item's amounts in another currency's minor unit. No figure changes, so a lock is not in the way.
func (e *editor) restate(ref plan.Ref, from, to string) error {
	item, amounts := withOwnAmounts(e.Get(ref))
	changed := false
	for _, amount := range amounts {
		restated, err := money.Restate(*amount, from, to)
		if refusal, ok := err.(*plan.Refusal); ok { //nolint:errorlint // The core never wraps errors.
			return plan.Refuse(refusal.Code, amountInTheWay.With(e.Mention(ref), refusal.Message))
		}
		changed = changed || restated != *amount
		*amount = restated
	}
	if changed {
		e.Put(item)
	}
	return nil
}

// withOwnAmounts copies an item, and points to each amount of the copy.
func withOwnAmounts(original plan.Item) (plan.Item, []*plan.Money) {
	switch original := original.(type) {
	case *plan.Settings:
		settings := *original
		return &settings, []*plan.Money{&settings.Budget}
	case *plan.Group:
		group := *original
		group.Assignments = slices.Clone(group.Assignments)
		return &group, append(amountsOf(group.Assignments), &group.FixedCost)
	case *plan.Member:
		member := *original
		member.Rates = slices.Clone(member.Rates)
		var amounts []*plan.Money
		for i := range member.Rates {
			rate := &member.Rates[i]
			amounts = append(amounts, &rate.Amount, &rate.Overtime, &rate.PerUse)
		}
		return &member, amounts
	case *plan.Block:
		block := *original
		block.Assignments = slices.Clone(block.Assignments)
		return &block, append(amountsOf(block.Assignments), &block.FixedCost, &block.ActualCost)
	}
	return original, nil
}

func amountsOf(assignments []plan.Assignment) (amounts []*plan.Money) {
	for i := range assignments {
		amounts = append(amounts, &assignments[i].Amount, &assignments[i].Paid)
	}
	return amounts
}

// HoldsAmounts reports whether an item stores anything in the currency's minor unit.
func HoldsAmounts(item plan.Item) bool {
	_, amounts := withOwnAmounts(item)
	return slices.ContainsFunc(amounts, func(amount *plan.Money) bool { return *amount != 0 })
}
