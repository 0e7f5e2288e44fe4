package main

import (
	"fmt"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/money"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/cost"
)

// facts are values by name, spelled as Facts.java prints them.
type facts map[string]string

func (f facts) add(name string, value any) { f[name] = fmt.Sprint(value) }

func (f facts) addPlan(file string, a *layout.Analysis) {
	bearers := map[plan.ID]bool{} // of groups' costs, which an export moves to a block
	for _, group := range a.Groups {
		if group != nil && cost.OwnCost(a, group) != (cost.Amounts{}) {
			bearers[a.GroupExtent(group.ID).First] = true
			bearers[a.Extent().First] = true
		}
	}
	for _, b := range a.Blocks {
		if b == nil || b.Inactive {
			continue
		}
		name := file + " " + plan.RefOf(b).String()
		f.addBlock(name, a, b)
		if !bearers[b.ID] {
			amounts := cost.OfBlock(a.Schedule, b)
			f.add(name+" cost", money.Text(amounts.Cost, a.Settings.Currency))
			f.add(name+" actual cost", money.Text(amounts.Actual, a.Settings.Currency))
		}
	}
	f.add(file+" total cost", money.Text(cost.Total(a), a.Settings.Currency))
	for _, m := range a.Members {
		if m != nil && m.Kind == plan.Person {
			f.addPerson(file+" "+plan.RefOf(m).String(), a, m)
		}
	}
}

func (f facts) addBlock(name string, a *layout.Analysis, b *plan.Block) {
	f.add(name+" start", a.Dates[b.ID].Start)
	f.add(name+" finish", a.Dates[b.ID].End)
	f.add(name+" spans", b.Planning == plan.Spanning)
	f.add(name+" minutes of work", a.WorkOf(b).Work)
	for _, id := range a.LinksInto(plan.RefOf(b)) {
		link := a.Links[id]
		if link.From.Kind == plan.KindBlock && !a.Blocks[link.From.ID].Inactive {
			f.add(name+" follows "+link.From.String()+" "+plan.LinkTypeNames[link.Type], true)
		}
	}
}

func (f facts) addPerson(name string, a *layout.Analysis, m *plan.Member) {
	for _, rate := range m.RatesIn(0) {
		if rate.From > max(a.Settings.Start, a.Extent().Start).Day() && rate.Per != 0 {
			hourly := float64(rate.Amount) * 60 / float64(rate.Per) / float64(money.MainUnit(a.Settings.Currency))
			f.add(name+" rate from "+rate.From.String(), hourly)
		}
	}
	for _, away := range a.Away(m.ID) {
		f.add(name+" works on "+away.Start.Day().String(), false)
	}
}
