package cost

import (
	"slices"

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

func (t *tally) addGroup(group *plan.Group) {
	if group != nil {
		t.add(group.FixedCost)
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
	for _, group := range a.Groups {
		total.addGroup(group)
		if hasOwnMembers(group) {
			total.addBlock(&biller{Schedule: a.OwnWork()}, group.ID)
		}
	}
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

// Carry works out a state's total from that of the state before some changes, pricing only what they touch.
func Carry(before, after *layout.Analysis, changes []plan.Change) {
	if after.Attached(tallyKey{}) != nil {
		return
	}
	total := tallyOf(before)
	hasRates := anyRate(before.Schedule) || anyRate(after.Schedule)
	followsGroups := slices.ContainsFunc(before.Groups, hasOwnMembers) || slices.ContainsFunc(after.Groups, hasOwnMembers)
	if followsGroups || total.gross > plan.MaxMoney || slices.ContainsFunc(changes, func(c plan.Change) bool { return repricesOthers(c, hasRates) }) {
		return // it is added up afresh when asked for
	}
	var removed, added tally
	old := &biller{Schedule: before.Schedule}
	now := &biller{Schedule: after.Schedule}
	repriced := map[plan.ID]bool{}
	for _, change := range changes { // a block comes before its dates
		id := change.Ref.ID
		switch kind := change.Ref.Kind; {
		case kind == plan.KindGroup:
			removed.addGroup(before.Group(id))
			added.addGroup(after.Group(id))
		case kind == plan.KindBlock, kind == plan.KindDates && hasRates && !repriced[id]:
			removed.addBlock(old, id)
			added.addBlock(now, id)
			if kind == plan.KindBlock {
				repriced[id] = true
			}
		}
	}
	after.Attach(tallyKey{}, tally{net: plus(total.net-removed.net, added.net), gross: plus(total.gross-removed.gross, added.gross)})
}

func anyRate(s *plan.Schedule) bool {
	return slices.ContainsFunc(s.Members, func(m *plan.Member) bool { return m != nil && len(m.Rates) > 0 })
}

// repricesOthers reports whether a change may alter the cost of a block that does not itself change.
func repricesOthers(change plan.Change, hasRates bool) bool {
	switch old := change.Before.(type) {
	case *plan.Member:
		now, _ := change.After.(*plan.Member)
		return now != nil && (hasRates || now.Kind != old.Kind)
	case *plan.Line:
		now, _ := change.After.(*plan.Line)
		return hasRates && now != nil && now.Member != old.Member
	case *plan.Settings:
		now, _ := change.After.(*plan.Settings)
		return hasRates && now != nil && now.Calendar != old.Calendar
	}
	kind := change.Ref.Kind
	return hasRates && (kind == plan.KindCalendar || kind == plan.KindHolidays || kind == plan.KindAbsence)
}

type withheldKey struct{}

// Withhold marks a copy of a state from which the amounts were taken out, so that it is not said to cost nothing.
func Withhold(a *layout.Analysis) *layout.Analysis {
	a.Attach(withheldKey{}, true)
	return a
}

// Withheld reports whether a state is such a copy.
func Withheld(a *layout.Analysis) bool { return a.Attached(withheldKey{}) != nil }
