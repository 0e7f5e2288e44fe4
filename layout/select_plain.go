package layout

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// SelectPlain is the part of ParseFilter and Select that the page has room for: words, names, states and windows, side by side.
// For any other filter, or a faulty one, isPlain is false. For a filter with no term, selected is nil.
func (a *Analysis) SelectPlain(filter string, today plan.Day) (selected []bool, isPlain bool) {
	for i, t := range Terms(filter) {
		if t.Operator != "" || i >= maxFilterTerms {
			return nil, false
		}
		if t.Key == "" && Fold(t.Value) == "" {
			continue
		}
		matches := a.plainTest(t, today)
		if matches == nil {
			return nil, false
		}
		isFirst := selected == nil
		if isFirst {
			selected = make([]bool, len(a.Blocks))
		}
		for id, b := range a.Blocks {
			selected[id] = b != nil && (isFirst || selected[id]) && matches(b) != t.Negated
		}
	}
	return selected, true
}

// plainTest gives the test of a term, or nil if the term is faulty or needs more than SelectPlain has.
func (a *Analysis) plainTest(t Term, today plan.Day) Test {
	value := Fold(t.Value)
	status := slices.Index(plan.StatusNames[:], value)
	switch {
	case t.Key == "":
		return a.wordTest(t)
	case a.AsksForMe(t):
		return nil
	case takesText(t.Key) && value != "":
		return a.nameTest(t)
	case t.Key == "is" && value != "slipped" && slices.Contains(filterStates, value):
		return a.stateTest(value, today)
	case t.Key == "status" && status >= 0:
		return func(b *plan.Block) bool { return b.Status() == plan.Status(status) }
	case t.Key == "from" || t.Key == "to" || t.Key == "due":
		return a.windowTest(t)
	}
	return nil
}

func (a *Analysis) windowTest(t Term) Test {
	date, err := plan.ParseMoment(t.Value)
	if err != nil {
		return nil
	}
	return func(b *plan.Block) bool {
		start, end := a.Moments(b.ID)
		switch t.Key {
		case "from":
			return end.Day >= date.Day
		case "to":
			return start.Day <= date.Day
		}
		return end.Day <= date.Day || b.Deadline != 0 && a.ClockOf(b).EndMoment(b.Deadline).Day <= date.Day
	}
}

// wordTest finds words in a block's label, its groups' names and its actions' labels, or takes them for an ID.
func (a *Analysis) wordTest(t Term) Test {
	words := newSearch(t.Value)
	inGroup := a.inGroups(a.groupsHolding(words))
	found := make([]bool, len(a.Blocks))
	for _, action := range a.Actions {
		if action != nil && words.within(action.Label) {
			found[action.Block] = true
		}
	}
	found[a.idNamed(plan.KindBlock, t)] = true // no block has the ID 0
	return func(b *plan.Block) bool { return found[b.ID] || words.within(b.Label) || inGroup(b) }
}

// groupsHolding marks the groups whose names hold some words.
func (a *Analysis) groupsHolding(words *search) []bool {
	holding := make([]bool, len(a.Groups))
	for id, group := range a.Groups {
		holding[id] = group != nil && words.within(group.Name)
	}
	return holding
}

// inGroups tests whether a block is inside one of some groups, at any depth.
func (a *Analysis) inGroups(marked []bool) Test {
	if !slices.Contains(marked, true) {
		return func(*plan.Block) bool { return false }
	}
	return func(b *plan.Block) bool {
		group := a.GroupOf(b)
		for group != 0 && !marked[group] {
			group = a.Groups[group].Parent
		}
		return group != 0
	}
}

// nameTest is the test of one of textKeys.
func (a *Analysis) nameTest(t Term) Test {
	switch t.Key {
	case "group":
		return a.inGroups(a.itemsNamed(plan.KindGroup, t))
	case "line":
		named := a.itemsNamed(plan.KindLine, t)
		return func(b *plan.Block) bool { return named[b.Line] }
	case "member":
		named := a.itemsNamed(plan.KindMember, t)
		return func(b *plan.Block) bool {
			for _, assignment := range a.Assignees(b) {
				if named[assignment.Member] {
					return true
				}
			}
			return false
		}
	}
	words := newSearch(t.Value)
	if t.Key == "tag" {
		return func(b *plan.Block) bool { return slices.ContainsFunc(b.Tags, words.equals) }
	}
	return func(b *plan.Block) bool { return words.within(b.Label) }
}

// itemsNamed marks the item of a kind that has a term's ID, or else those whose names fit its value best,
// so that "Phase 1" does not also mean "Phase 10", nor Ada also Adam.
func (a *Analysis) itemsNamed(kind plan.Kind, t Term) []bool {
	named := make([]bool, a.NextID(kind))
	if id := a.idNamed(kind, t); id != 0 {
		named[id] = true
		return named
	}
	value := Fold(t.Value)
	best := anyPart
	for id := range named {
		ref := plan.Ref{Kind: kind, ID: plan.ID(id)}
		if a.Get(ref) == nil {
			continue
		}
		fit := fitOf(Fold(a.RowName(ref)), value)
		if kind == plan.KindMember && Fold(a.Members[id].PersonName) == value {
			fit = max(fit, wholeWords) // a member's own name comes first
		}
		if fit > best {
			clear(named[:id])
			best = fit
		}
		named[id] = fit == best
	}
	return named
}

// idNamed gives the existing item of some kind whose ID a term's value is, or 0. g2 is an ID, but G2 is a name.
func (a *Analysis) idNamed(kind plan.Kind, t Term) plan.ID {
	if ref, _ := plan.ParseRef(t.Value); ref.Kind == kind && a.Get(ref) != nil {
		return ref.ID
	}
	return 0
}

// stateTest is the test of one of filterStates.
func (a *Analysis) stateTest(state string, today plan.Day) Test {
	return func(b *plan.Block) bool {
		switch state {
		case "critical":
			return a.Critical(b.ID)
		case "milestone":
			return b.Milestone()
		case "late":
			return a.Overdue(b.ID, today) || a.hasRisk(b.ID, MissedDeadline)
		case "at-risk":
			return a.hasRisk(b.ID, AbsentMember)
		case "unassigned":
			return !b.Milestone() && !a.hasPerson(b)
		case "inactive":
			return b.Inactive
		}
		return a.breaksLink(b.ID)
	}
}

// hasPerson reports whether someone works on a block. A material or an expense does not.
func (a *Analysis) hasPerson(b *plan.Block) bool {
	for _, assignment := range a.Assignees(b) {
		if a.Members[assignment.Member].Kind == plan.Person && !assignment.HasLeft() {
			return true
		}
	}
	return false
}

// Overdue reports whether a block is unfinished though it should have ended by the status date or, with none, before today.
func (a *Analysis) Overdue(id plan.ID, today plan.Day) bool {
	b := a.Blocks[id]
	status := a.Settings.StatusDate
	end := a.Dates[id].End
	switch {
	case b.Finished() || b.Inactive || b.FollowsOthers(): // only what it spans can be late
		return false
	case status == 0:
		_, shownEnd := a.Moments(id)
		return shownEnd.Day < today
	case end == status: // a status date at the opening of a day does not report on that day
		return a.ClockOf(b).Between(end-1, end) > 0
	}
	return end < status
}

func (a *Analysis) hasRisk(id plan.ID, kind RiskKind) bool {
	for _, risk := range a.AppendBlockRisks(nil, id) {
		if risk.Kind == kind {
			return true
		}
	}
	return false
}

func (a *Analysis) breaksLink(id plan.ID) bool {
	for _, hold := range a.Holds(id) {
		if hold.Violated {
			return true
		}
	}
	return false
}
