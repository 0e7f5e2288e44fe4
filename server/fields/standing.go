package fields

import (
	"slices"
	"strconv"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// spanned names the items from which a spanning block takes its dates.
func spanned(a *layout.Analysis, b *plan.Block) Value {
	if b.Planning != plan.Spanning {
		return Value{}
	}
	var items []plan.Ref
	for _, id := range a.LinksInto(plan.RefOf(b)) {
		items = append(items, a.Links[id].From)
	}
	for _, id := range a.LinksOutOf(plan.RefOf(b)) {
		items = append(items, a.Links[id].To)
	}
	if len(items) == 0 {
		return ListValue([]string{"all"})
	}
	var names []string
	for _, item := range slices.Compact(items) {
		names = append(names, a.Name(item))
	}
	return ListValue(names)
}

// repeat gives the rule of a block's series, and the day from which it counts.
func repeat(_ *layout.Analysis, b *plan.Block) Value {
	rule := b.Repeat
	var every string
	switch {
	case rule == plan.Repeat{}:
		return FlagValue(b.Series != 0)
	case rule.Months != 0:
		every = strconv.Itoa(int(rule.Months)) + "mo"
	case rule.Days%7 != 0:
		every = strconv.Itoa(int(rule.Days)) + "d"
	default:
		every = strconv.Itoa(int(rule.Days/7)) + "w"
	}
	return Value{Text: every + " (" + rule.From.String() + "…)"}
}
