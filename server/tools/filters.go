package tools

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
)

// filterTerm finds a term as it was written: its sign, its key and its value.
var filterTerm = regexp.MustCompile(`(-?)(?:([^\s:"]+):)?("[^"]*"?|\S+)`)

func partsOf(term string) (sign, key, value string) {
	parts := filterTerm.FindStringSubmatch(term)
	return parts[1], layout.Fold(parts[2]), strings.Trim(parts[3], `"`)
}

// plainFilter respells a filter's dates. A link keeps the result, so "next week" does not drift.
func (c *call) plainFilter(text string) (plain string, fault error) {
	return filterTerm.ReplaceAllStringFunc(text, func(term string) string {
		sign, key, value := partsOf(term)
		use := map[string]string{"from": "first", "to": "last", "due": "last"}[key]
		if use == "" {
			return term
		}
		date, err := c.plainDate(value, dateUses[use])
		if fault = cmp.Or(fault, err); date == value {
			return term
		}
		return sign + key + ":" + date
	}), fault
}

// keptBy marks, by ID, the blocks that a filter keeps.
func (c *call) keptBy(state *planner.State, text string) ([]bool, error) {
	filter, err := layout.ParseFilter(text)
	return state.Select(filter, c.today()), plan.InField("filter", err)
}

// selectBlocks lists the blocks that a filter keeps, from top to bottom.
func (c *call) selectBlocks(state *planner.State, text string) ([]plan.ID, error) {
	kept, err := c.keptBy(state, text)
	return slices.DeleteFunc(state.Outline().BlocksIn(0), func(id plan.ID) bool { return !kept[id] }), err
}

var namedByKey = map[string]plan.Kind{"group": plan.KindGroup, "line": plan.KindLine, "member": plan.KindMember}

// whyNone names the term of a filter that is likely a mistake, so that an empty answer is not taken for "nothing to do".
func (c *call) whyNone(state *planner.State, filter string) string {
	afterName := false
	for _, term := range filterTerm.FindAllString(filter, -1) {
		sign, key, value := partsOf(term)
		kind, names := namedByKey[key]
		if sign == "" && (names || key == "" || key == "tag") {
			if kept, err := c.keptBy(state, term); err == nil && !slices.Contains(kept, true) {
				if names {
					return c.unknownItem(state, kind, value)
				}
				return words(" ", c.sayLine(termKeepsNone.With(plan.Quoted(term))), c.sayWhen(afterName && key == "", &quoteNames))
			}
		}
		afterName = names
	}
	return ""
}

// unknownItem says that a name means no single item, and offers the nearest. It is empty if it means one.
func (c *call) unknownItem(state *planner.State, kind plan.Kind, name string) string {
	_, err := layout.Find(state.Schedule, name, kind)
	if refusal, refused := errors.AsType[*plan.Refusal](err); refused {
		return c.sayLine(refusal.Message)
	}
	return ""
}

// wholeNameTerms respells, with the nearest whole names, the first term of a filter that names no item exactly.
func wholeNameTerms(state *planner.State, filter string) []string {
	for _, term := range filterTerm.FindAllString(filter, -1) {
		sign, key, value := partsOf(term)
		kind, named := namedByKey[key]
		if !named || len(new(layout.Finder).Match(state.Schedule, value, kind)) > 0 {
			continue
		}
		var names []string
		for id := range state.NextID(kind) {
			if name := state.Name(plan.Ref{Kind: kind, ID: id}); name != "" {
				names = append(names, name)
			}
		}
		return mapped(layout.Nearest(value, names), func(i int) string { return sign + key + `:"` + label(names[i]) + `"` })
	}
	return nil
}
