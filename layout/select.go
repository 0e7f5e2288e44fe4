package layout

import (
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// Select marks, by ID, the blocks that a filter keeps.
func (a *Analysis) Select(filter Filter, today plan.Day) []bool {
	selected := make([]bool, len(a.Blocks))
	for id, b := range a.Blocks {
		selected[id] = b != nil
	}
	for _, t := range filter {
		matches := a.predicate(t, today)
		for id, kept := range selected {
			selected[id] = kept && matches(a.Blocks[id]) != t.negated
		}
	}
	return selected
}

// predicate gives the test of a term, negation aside. It looks up the names in the term once for all blocks.
func (a *Analysis) predicate(t term, today plan.Day) func(*plan.Block) bool {
	switch t.key {
	case "":
		return func(b *plan.Block) bool { return strings.Contains(Fold(b.Label), t.value) }
	case "group":
		named := a.itemsNamed(plan.KindGroup, t)
		return func(b *plan.Block) bool {
			group := a.GroupOf(b)
			for group != 0 && !named[group] {
				group = a.Groups[group].Parent
			}
			return group != 0
		}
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
	return func(b *plan.Block) bool { return a.matches(t, b, today) }
}

// itemsNamed marks the item of a kind that has a term's ID, or else those whose names fit its value best,
// so that "Phase 1" does not also mean "Phase 10", nor Ada also Adam.
func (a *Analysis) itemsNamed(kind plan.Kind, t term) []bool {
	named := make([]bool, a.NextID(kind))
	if a.isID(kind, t) {
		named[t.id.ID] = true
		return named
	}
	best := anyPart
	for id := range named {
		ref := plan.Ref{Kind: kind, ID: plan.ID(id)}
		if a.Get(ref) == nil {
			continue
		}
		fit := fitOf(Fold(a.RowName(ref)), t.value)
		if fit > best {
			clear(named[:id])
			best = fit
		}
		named[id] = fit == best
	}
	return named
}

// isID reports whether a term's value is the ID of an existing item of some kind.
func (a *Analysis) isID(kind plan.Kind, t term) bool { return t.id.Kind == kind && a.Get(t.id) != nil }

// isWholeName reports whether a term's value is the whole name of an item of some kind.
func (a *Analysis) isWholeName(kind plan.Kind, t term) bool {
	for id := plan.ID(1); id < a.NextID(kind); id++ {
		ref := plan.Ref{Kind: kind, ID: id}
		if a.Get(ref) != nil && Fold(a.RowName(ref)) == t.value {
			return true
		}
	}
	return false
}

// LooseName gives the first of a filter's groups, lines and members that is neither an item's ID nor its whole name, or "".
func (a *Analysis) LooseName(filter Filter) string {
	kinds := map[string]plan.Kind{"group": plan.KindGroup, "line": plan.KindLine, "member": plan.KindMember}
	for _, t := range filter {
		kind, takesName := kinds[t.key]
		if takesName && !a.isID(kind, t) && !a.isWholeName(kind, t) {
			return t.key + ":" + t.value
		}
	}
	return ""
}

// matches tests a block against a term that names no item.
func (a *Analysis) matches(t term, b *plan.Block, today plan.Day) bool {
	switch t.key {
	case "tag":
		for _, tag := range b.Tags {
			if Fold(tag) == t.value {
				return true
			}
		}
		return false
	case "status":
		return plan.StatusNames[b.Status()] == t.value
	case "from":
		_, end := a.Moments(b.ID)
		return end.Day >= t.day
	case "to":
		start, _ := a.Moments(b.ID)
		return start.Day <= t.day
	case "due":
		_, end := a.Moments(b.ID)
		return end.Day <= t.day || b.Deadline != 0 && a.ClockOf(b).EndMoment(b.Deadline).Day <= t.day
	}
	return a.isInState(b, t.value, today)
}

// isInState tests a block against one of filterStates.
func (a *Analysis) isInState(b *plan.Block, state string, today plan.Day) bool {
	switch state {
	case "critical":
		return a.Critical(b.ID)
	case "milestone":
		return b.Milestone()
	case "late":
		return a.Overdue(b.ID, today) || a.hasRisk(b.ID, MissedDeadline)
	case "at-risk":
		return a.hasRisk(b.ID, AbsentMember)
	}
	return a.breaksLink(b.ID)
}

// Overdue reports whether a block is unfinished though it should have ended by the status date or, with none, before today.
func (a *Analysis) Overdue(id plan.ID, today plan.Day) bool {
	b := a.Blocks[id]
	status := a.Settings.StatusDate
	end := a.Dates[id].End
	switch {
	case b.Finished() || b.Inactive:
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
