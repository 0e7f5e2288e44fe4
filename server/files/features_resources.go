package files

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

func ofMembers(name *plan.Phrase, holds func(m *plan.Member) bool) feature {
	return feature{name, func(s *plan.Schedule) bool { return anyOf(s.Members, holds) }}
}

// The features of work, money and custom fields.
var (
	views     = ofSettings(&viewsNoun, func(s *plan.Settings) bool { return len(s.Views) > 0 })
	budget    = ofSettings(&budgetNoun, func(s *plan.Settings) bool { return s.Budget != 0 })
	rates     = ofMembers(&ratesNoun, func(m *plan.Member) bool { return len(m.Rates) > 0 })
	materials = ofMembers(&materialsNoun, func(m *plan.Member) bool { return m.Kind != plan.Person || m.Unit != "" })
	workWeeks = ofMembers(&workWeeksNoun, func(m *plan.Member) bool {
		return m.Calendar != 0 || slices.ContainsFunc(m.Week[:], func(hours plan.Hours) bool { return len(hours) > 0 })
	})
	accruals          = ofBlocks(&accrualsNoun, func(b *plan.Block) bool { return b.Accrual != plan.Prorated })
	statedWork        = ofBlocks(&statedWorkNoun, func(b *plan.Block) bool { return b.Work != 0 || b.ActualWork != 0 || b.Planning == plan.ByWork })
	assignmentDetails = ofBlocks(&assignmentDetailsNoun, func(b *plan.Block) bool {
		return slices.ContainsFunc(b.Assignments, func(a plan.Assignment) bool { return a != plan.Assignment{Member: a.Member, Percent: a.Percent} })
	})
	groupMembers = feature{&groupMembersNoun, func(s *plan.Schedule) bool {
		return anyOf(s.Groups, func(g *plan.Group) bool { return len(g.Assignments) > 0 })
	}}
	customFields = feature{&customFieldsNoun, func(s *plan.Schedule) bool {
		return len(s.Settings.Fields) > 0 || anyOf(s.Groups, func(g *plan.Group) bool { return len(g.Fields) > 0 }) ||
			anyOf(s.Blocks, func(b *plan.Block) bool { return len(b.Fields) > 0 })
	}}
	statedCosts = feature{&statedCostsNoun, func(s *plan.Schedule) bool {
		return s.Settings.Currency != "" || anyOf(s.Groups, func(g *plan.Group) bool { return g.FixedCost != 0 }) ||
			anyOf(s.Blocks, func(b *plan.Block) bool { return b.FixedCost != 0 || b.ActualCost != 0 })
	}}
)
