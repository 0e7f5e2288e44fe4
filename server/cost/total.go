package cost

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/money"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// tally is the sum of some charges. Unlike a Ledger, it is carried from one state to the next.
type tally struct {
	net   plan.Money
	gross plan.Money // credits count as costs here, so it bounds every other sum of the same charges
}

func (t *tally) add(amount plan.Money) {
	t.net = plus(t.net, amount)
	t.gross = plus(t.gross, max(amount, -amount))
}

func (t *tally) addBlock(k *biller, id plan.ID) {
	for _, c := range k.bill(k.Block(id)) {
		t.add(c.Cost)
	}
}

// addGroups adds what some groups, any of which may be nil, cost beside what they hold.
func (t *tally) addGroups(groups []*plan.Group, ownWork *plan.Schedule) {
	k := &biller{Schedule: ownWork}
	for _, group := range groups {
		if group != nil {
			t.add(group.FixedCost)
			t.addBlock(k, group.ID)
		}
	}
}

type tallyKey struct{}

func tallyOf(a *layout.Analysis) tally {
	if known, found := a.Attached(tallyKey{}).(tally); found {
		return known
	}
	var total tally
	k := &biller{Schedule: a.Schedule}
	for id := range a.Blocks {
		total.addBlock(k, plan.ID(id))
	}
	total.addGroups(a.Groups, a.OwnWork())
	a.Attach(tallyKey{}, total)
	return total
}

// Total is what a schedule costs.
func Total(a *layout.Analysis) plan.Money { return tallyOf(a).net }

// Any reports whether anything in a schedule has a cost, or it has a budget.
func Any(a *layout.Analysis) bool { return tallyOf(a).gross != 0 || a.Settings.Budget != 0 }

// Check refuses a state whose costs add up to more than an amount can hold.
func Check(a *layout.Analysis) error {
	if tallyOf(a).gross > plan.MaxMoney {
		return plan.Refuse(plan.TooLarge, totalTooLarge.With(money.Written(plan.MaxMoney, a.Settings.Currency)))
	}
	return nil
}

type withheldKey struct{}

// Withhold marks a copy of a state from which the amounts were taken out, so that it is not said to cost nothing.
func Withhold(a *layout.Analysis) *layout.Analysis {
	a.Attach(withheldKey{}, true)
	return a
}

// Withheld reports whether a state is such a copy.
func Withheld(a *layout.Analysis) bool { return a.Attached(withheldKey{}) != nil }
