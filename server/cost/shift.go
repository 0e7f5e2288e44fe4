package cost

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/money"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Shift is what a change does to a schedule's cost. Its amounts are in the later state's currency.
type Shift struct {
	Before, After, Budget plan.Money
	Currency              string
}

// ShiftOf gives nil if neither state has any cost.
func ShiftOf(d *layout.Difference) *Shift {
	Carry(d.Before, d.After, d.Changes)
	if tallyOf(d.Before).gross == 0 && tallyOf(d.After).gross == 0 {
		return nil
	}
	settings := d.After.Settings
	return &Shift{Restated(Total(d.Before), d.Before.Settings, settings), Total(d.After), settings.Budget, settings.Currency}
}

// Restated gives an amount of one state in the minor unit of another, whose currency may have other decimals.
func Restated(amount plan.Money, from, to *plan.Settings) plan.Money {
	return Share(amount, int64(money.MainUnit(to.Currency)), int64(money.MainUnit(from.Currency)))
}

// Describe tells the shift in a sentence, and in another by how much the budget is exceeded.
func (s *Shift) Describe() plan.Message {
	written := func(amount plan.Money) plan.Message { return money.Written(amount, s.Currency) }
	told := costStays.With(written(s.After))
	if s.After != s.Before {
		told = costMoves.With(written(s.Before), written(s.After), money.Signed(s.After-s.Before, s.Currency))
	}
	if s.Budget != 0 && s.After > s.Budget {
		return overBudget.With(told, written(s.After-s.Budget))
	}
	return told
}

// Brief tells the shift in a few words, to stand beside the finish.
func (s *Shift) Brief() plan.Message {
	if s.After == s.Before {
		return briefStays.With(money.Written(s.After, s.Currency))
	}
	return briefMoves.With(money.Written(s.After, s.Currency), money.Signed(s.After-s.Before, s.Currency))
}

// Excess says by how much a schedule costs more than its budget. If it does not, the message has no phrase.
func Excess(a *layout.Analysis) plan.Message {
	settings := a.Settings
	if settings.Budget == 0 || Total(a) <= settings.Budget {
		return plan.Message{}
	}
	return exceedsBudget.With(money.Written(Total(a)-settings.Budget, settings.Currency))
}
