package layout

import "github.com/palmaplan/palmaplan/layout/plan"

// NewRisks lists the risks that another state did not have, or had by less.
func (a *Analysis) NewRisks(before *Analysis) []Risk {
	var was, now []Risk
	if suspects := a.suspects(before); suspects != nil {
		was, now = before.risksAmong(suspects), a.risksAmong(suspects)
	} else {
		was, now = before.Risks(), a.Risks()
	}
	known := make(map[Risk]plan.Minutes, len(was))
	for _, risk := range was {
		known[Risk{risk.Kind, risk.Ref, risk.Member, 0}] = risk.By + 1
	}
	var fresh []Risk
	for _, risk := range now {
		if known[Risk{risk.Kind, risk.Ref, risk.Member, 0}] <= risk.By {
			fresh = append(fresh, risk)
		}
	}
	return fresh
}

// suspects lists the items whose risks may differ in another state, where that has changed only a few blocks. Otherwise it gives nil.
func (a *Analysis) suspects(other *Analysis) []plan.Ref {
	if !a.SameShape(other.Schedule) || !a.SameBut(other.Schedule, plan.KindBlock, plan.KindAction) {
		return nil
	}
	suspects := []plan.Ref{plan.SettingsRef}
	addLinks := func(links []plan.ID) {
		for _, id := range links {
			suspects = append(suspects, plan.Ref{Kind: plan.KindLink, ID: id})
		}
	}
	for id, b := range a.Blocks {
		if b == other.Blocks[id] && a.Dates[id] == other.Dates[id] {
			continue
		}
		if len(suspects) > 100+len(a.Blocks)/8 { // sorting more would cost what all the risks do
			return nil
		}
		suspects = append(suspects, plan.BlockRef(b.ID))
		addLinks(a.LinksInto(plan.BlockRef(b.ID)))
		addLinks(a.LinksOutOf(plan.BlockRef(b.ID)))
		for group := a.GroupOf(b); group != 0; group = a.Groups[group].Parent {
			suspects = append(suspects, plan.GroupRef(group))
			addLinks(a.LinksInto(plan.GroupRef(group)))
			addLinks(a.LinksOutOf(plan.GroupRef(group)))
		}
	}
	return Distinct(suspects)
}

func (a *Analysis) risksAmong(items []plan.Ref) (risks []Risk) {
	for _, kind := range riskKinds {
		for _, ref := range items {
			if ref.Kind == kind {
				risks = a.appendRisks(risks, ref)
			}
		}
	}
	return risks
}
