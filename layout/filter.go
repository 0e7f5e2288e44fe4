package layout

import (
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// Filter selects blocks: all of its terms must hold. The zero value selects everything.
type Filter []term

type term struct {
	key     string   // empty for words that match labels
	value   string   // folded
	id      plan.Ref // what the value means as it was written, if it is an ID: G2 is a name
	day     plan.Day
	negated bool
}

const maxFilterTerms = 32

var (
	filterKeys   = []string{"group", "line", "member", "tag", "status", "from", "to", "due", "is"}
	filterStates = []string{"critical", "milestone", "late", "at-risk", "violated"}
)

// ParseFilter reads words, "phrases" and key:value terms, each of which a leading - negates.
func ParseFilter(text string) (Filter, error) {
	var filter Filter
	for rest := strings.TrimSpace(text); rest != ""; rest = strings.TrimSpace(rest) {
		var t term
		rest, t.negated = strings.CutPrefix(rest, "-")
		if at := strings.IndexAny(rest, ": \t\n\""); at > 0 && rest[at] == ':' {
			t.key, rest = Fold(rest[:at]), rest[at+1:]
		}
		var value string
		if phrase, quoted := strings.CutPrefix(rest, `"`); quoted {
			value, rest, _ = strings.Cut(phrase, `"`)
		} else if end := strings.IndexAny(rest, " \t\n"); end >= 0 {
			value, rest = rest[:end], rest[end:]
		} else {
			value, rest = rest, ""
		}
		if err := t.read(value); err != nil {
			return nil, err
		}
		if t.value != "" {
			filter = append(filter, t)
		}
		if len(filter) > maxFilterTerms {
			return nil, plan.Refuse(plan.TooLarge, filterTooLong.With(maxFilterTerms))
		}
	}
	return filter, nil
}

func (t *term) read(value string) error {
	t.value = Fold(value)
	t.id, _ = plan.ParseRef(value)
	var choices []string
	switch t.key {
	case "":
	case "group", "line", "member", "tag":
		if t.value == "" {
			return plan.Refuse(plan.Invalid, filterValueMissing.With(t.key))
		}
	case "from", "to", "due":
		moment, err := plan.ParseMoment(value)
		t.day = moment.Day
		return err
	case "status":
		choices = plan.StatusNames[:]
	case "is":
		choices = filterStates
	default:
		return plan.Refuse(plan.Invalid, unknownFilterKey.With(plan.Quoted(t.key), filterKeys))
	}
	for _, choice := range choices {
		if choice == t.value {
			return nil
		}
	}
	if choices != nil {
		return plan.Refuse(plan.Invalid, unknownFilterValue.With(plan.Quoted(value), t.key, choices))
	}
	return nil
}

// Select marks, by ID, the blocks that a filter keeps.
func (a *Analysis) Select(filter Filter, today plan.Day) []bool {
	selected := make([]bool, len(a.Blocks))
	for id, b := range a.Blocks {
		selected[id] = b != nil
	}
	for _, t := range filter {
		holds := a.predicate(t, today)
		for id, kept := range selected {
			selected[id] = kept && holds(a.Blocks[id]) != t.negated
		}
	}
	return selected
}

func (a *Analysis) predicate(t term, today plan.Day) func(*plan.Block) bool {
	switch t.key {
	case "":
		return func(b *plan.Block) bool { return strings.Contains(Fold(b.Label), t.value) }
	case "group":
		named := a.named(plan.KindGroup, t)
		return func(b *plan.Block) bool {
			group := a.GroupOf(b)
			for group != 0 && !named[group] {
				group = a.Groups[group].Parent
			}
			return group != 0
		}
	case "line":
		named := a.named(plan.KindLine, t)
		return func(b *plan.Block) bool { return named[b.Line] }
	case "member":
		named := a.named(plan.KindMember, t)
		return func(b *plan.Block) bool {
			for _, assignment := range a.Assignees(b) {
				if named[assignment.Member] {
					return true
				}
			}
			return false
		}
	}
	return func(b *plan.Block) bool { return a.holds(t, b, today) }
}

// named marks the item of a kind that has a term's ID, or else those whose names fit its value best,
// so that "Phase 1" does not also mean "Phase 10", nor Ada also Adam.
func (a *Analysis) named(kind plan.Kind, t term) []bool {
	named := make([]bool, a.NextID(kind))
	if t.id.Kind == kind && a.Get(t.id) != nil {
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

// LooseName gives the first of a filter's groups, lines and members that is neither an item's ID nor its whole name, or "".
func (a *Analysis) LooseName(filter Filter) string {
	kinds := map[string]plan.Kind{"group": plan.KindGroup, "line": plan.KindLine, "member": plan.KindMember}
	for _, t := range filter {
		kind, names := kinds[t.key]
		found := !names || t.id.Kind == kind && a.Get(t.id) != nil
		for id := plan.ID(1); !found && id < a.NextID(kind); id++ {
			ref := plan.Ref{Kind: kind, ID: id}
			found = a.Get(ref) != nil && Fold(a.RowName(ref)) == t.value
		}
		if !found {
			return t.key + ":" + t.value
		}
	}
	return ""
}

func (a *Analysis) holds(t term, b *plan.Block, today plan.Day) bool {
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
	case "from", "to":
		start, end := a.Moments(b.ID)
		return t.key == "from" && end.Day >= t.day || t.key == "to" && start.Day <= t.day
	case "due":
		_, end := a.Moments(b.ID)
		return end.Day <= t.day || b.Deadline != 0 && a.ClockOf(b).EndMoment(b.Deadline).Day <= t.day
	}
	switch t.value {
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

// Overdue reports whether a block should have been finished before today and is not.
func (a *Analysis) Overdue(id plan.ID, today plan.Day) bool {
	_, end := a.Moments(id)
	return end.Day < today && !a.Blocks[id].Finished()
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
