package layout

import (
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// NamedKind gives the kind of item that a term's value names, if it names one.
func (t Term) NamedKind() (kind plan.Kind, namesItem bool) {
	kindByKey := map[string]plan.Kind{"group": plan.KindGroup, "line": plan.KindLine, "member": plan.KindMember}
	kind, namesItem = kindByKey[t.Key]
	return kind, namesItem
}

// LooseName gives the first of a filter's groups, lines and members that is neither an item's ID nor its whole name, or "".
func (a *Analysis) LooseName(filter Filter) (loose string) {
	filter.eachTest(func(c condition) {
		kind, namesItem := c.NamedKind()
		if loose == "" && namesItem && a.idNamed(kind, c.Term) == 0 && !a.isWholeName(kind, c.Value) {
			loose = c.Key + ":" + Fold(c.Value)
		}
	})
	return loose
}

func (a *Analysis) isWholeName(kind plan.Kind, name string) bool {
	wanted := newSearch(name)
	for id := plan.ID(1); id < a.NextID(kind); id++ {
		ref := plan.Ref{Kind: kind, ID: id}
		if a.Get(ref) != nil && wanted.equals(a.RowName(ref)) {
			return true
		}
	}
	return false
}

// Meanings lists what a filter's names stand for in this state, as texts to keep. If a later state's list lacks one of them,
// a name has come to mean something else, and the filter may keep what it used to leave out.
func (a *Analysis) Meanings(filter Filter) []string {
	var meanings []string
	filter.eachTest(func(c condition) {
		for _, meaning := range a.meaningsOf(c) {
			meanings = append(meanings, c.Text+" "+meaning)
		}
	})
	return meanings
}

func (a *Analysis) meaningsOf(c condition) []string {
	kind, namesItem := c.NamedKind()
	switch {
	case namesItem && c.excludes: // a new namesake only hides more
		return markedIDs(kind, a.itemsNamed(kind, c.Term))
	case namesItem:
		return []string{strings.Join(markedIDs(kind, a.itemsNamed(kind, c.Term)), " ")}
	case c.Key == "" && c.excludes:
		return markedIDs(plan.KindGroup, a.groupsHolding(newSearch(c.Value)))
	}
	field := FieldNamed(a.Settings, c.Key)
	if field == nil || IsFilterKey(c.Key) {
		return nil
	}
	meaning := strconv.Itoa(int(field.ID)) + " " + plan.FieldTypeNames[field.Type]
	if c.Comparison != "" { // it goes by the order of the choices
		meaning += "\n" + strings.Join(field.Choices, "\n")
	}
	return []string{meaning}
}

func markedIDs(kind plan.Kind, marked []bool) []string {
	var ids []string
	for id, isMarked := range marked {
		if isMarked {
			ids = append(ids, plan.Ref{Kind: kind, ID: plan.ID(id)}.String())
		}
	}
	return ids
}
