package cost

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Ledger is what everything in one state costs. Its tables are indexed by ID, and must not be changed.
type Ledger struct {
	Total   Amounts
	Blocks  []Amounts
	Groups  []Amounts // with all that they hold; at 0, the whole schedule
	Members []Amounts // at 0, fixed costs and what recorded actual costs add

	Recorded bool // someone reported an actual cost, or actual work that has a price
}

type ledgerKey struct{}

// Of gives a state's ledger, which is worked out once.
func Of(a *layout.Analysis) *Ledger {
	if known, found := a.Attached(ledgerKey{}).(*Ledger); found {
		return known
	}
	return a.Attach(ledgerKey{}, newLedger(a)).(*Ledger)
}

func newLedger(a *layout.Analysis) *Ledger {
	ledger := &Ledger{
		Blocks:  make([]Amounts, a.NextID(plan.KindBlock)),
		Groups:  make([]Amounts, a.NextID(plan.KindGroup)),
		Members: make([]Amounts, a.NextID(plan.KindMember)),
	}
	k := biller{Schedule: a.Schedule}
	for id, b := range a.Blocks {
		for _, c := range k.bill(b) {
			ledger.Blocks[id].add(c.Amounts)
			ledger.Members[c.member].add(c.Amounts)
		}
		ledger.Recorded = ledger.Recorded || k.recorded
		if ledger.Blocks[id] != (Amounts{}) {
			ledger.rollUp(a, a.GroupOf(b), ledger.Blocks[id])
		}
	}
	for _, group := range a.Groups {
		for _, c := range chargesOfGroup(a, group, false) {
			ledger.Members[c.member].add(c.Amounts)
			ledger.rollUp(a, group.ID, c.Amounts)
		}
	}
	ledger.Total = ledger.Groups[0]
	return ledger
}

func (l *Ledger) rollUp(a *layout.Analysis, group plan.ID, amounts Amounts) {
	for ; group != 0; group = a.Groups[group].Parent {
		l.Groups[group].add(amounts)
	}
	l.Groups[0].add(amounts)
}

// OwnCost is what a group costs beside what it holds.
func OwnCost(a *layout.Analysis, group *plan.Group) Amounts {
	return sum(chargesOfGroup(a, group, false))
}

// chargesOfGroup lists what a group, which may be nil, costs beside what it holds.
func chargesOfGroup(a *layout.Analysis, group *plan.Group, timed bool) (charges []charge) {
	if hasOwnMembers(group) {
		k := biller{Schedule: a.OwnWork(), timed: timed}
		charges = k.bill(k.Blocks[group.ID])
	}
	if group != nil && group.FixedCost != 0 {
		charges = append(charges, fixedCostOf(a, group))
	}
	return charges
}

func hasOwnMembers(group *plan.Group) bool { return group != nil && len(group.Assignments) > 0 }

// fixedCostOf prorates a group's own cost over its dates. That of an empty group falls due at the schedule's start.
func fixedCostOf(a *layout.Analysis, group *plan.Group) charge {
	dates := a.GroupExtent(group.ID).Span
	if dates.Start == 0 {
		dates = plan.Span{Start: a.Settings.Start, End: a.Settings.Start + 1}
	}
	return charge{
		Amounts: Amounts{group.FixedCost, Share(group.FixedCost, int64(a.Progress(group.ID)), int64(plan.Whole))},
		when:    plan.WorkSpread{Clock: a.Clock(0), Stretches: []plan.Span{dates}},
	}
}
