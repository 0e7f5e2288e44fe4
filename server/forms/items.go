package forms

import (
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/cells"
)

// An item is typed by its name, or by any part of it that no other has. Namesakes are told apart by a mark: "Review #b12".

const (
	maxSuggestions = 30
	maxTypedName   = 120 // characters
	mark           = " #"
)

// containing lists the items whose names hold a text, in the outline's order. Lines without a name are left out.
func containing(t *cells.Table, text string, kinds []plan.Kind) []plan.Ref {
	wanted := map[plan.Kind]bool{}
	for _, kind := range kinds {
		wanted[kind] = true
	}
	folded := layout.Fold(text)
	var found []plan.Ref
	consider := func(ref plan.Ref) {
		if wanted[ref.Kind] && strings.Contains(layout.Fold(t.Name(ref)), folded) {
			found = append(found, ref)
		}
	}
	for _, row := range t.Outline().Rows {
		if len(found) >= maxSuggestions {
			return found[:maxSuggestions]
		}
		if row.Ref.Kind == group || t.Lines[row.Ref.ID].Name != "" {
			consider(row.Ref)
		}
		if row.Ref.Kind == plan.KindLine {
			for _, id := range t.Outline().BlocksOn(row.Ref.ID) {
				consider(plan.BlockRef(id))
			}
		}
	}
	return found
}

// Suggestions lists what may be meant by the start of an answer. Each option's label is the group that its item is in.
func (input Input) Suggestions(s Subject, text string) []Option {
	if input.Control == Person { // there are few, and the browser narrows them
		return input.Options(s)
	}
	t := s.Table
	var options []Option
	for _, ref := range containing(t, text, input.Kinds) {
		option := Option{Value: spell(t, ref, input.Kinds)}
		if ref.Kind == block {
			option.Label = plan.Shorten(t.Name(plan.GroupRef(t.GroupOf(t.Blocks[ref.ID]))), maxTypedName)
		}
		options = append(options, option)
	}
	return options
}

// spell gives a text by which findItem finds an item.
func spell(t *cells.Table, ref plan.Ref, kinds []plan.Kind) string {
	name := plan.Shorten(t.Name(ref), maxTypedName)
	if found := t.Named(name, kinds...); len(found) == 1 && found[0] == ref {
		return name
	}
	return name + mark + ref.String()
}

// withoutMark gives the ID in a member's marked name, and any other text as it is.
func withoutMark(t *cells.Table, text string) string {
	at := strings.LastIndex(text, mark)
	if at < 0 || len(t.Named(text[at+len(mark):], plan.KindMember)) == 0 {
		return text
	}
	return text[at+len(mark):]
}

// findItem gives the ID of the item that a text names.
func findItem(t *cells.Table, text string, kinds []plan.Kind) (string, error) {
	found := t.Named(text, kinds...)
	if at := strings.LastIndex(text, mark); len(found) == 0 && at >= 0 {
		found = t.Named(text[at+len(mark):], kinds...)
	}
	if len(found) == 0 {
		found = containing(t, text, kinds)
	}
	switch len(found) {
	case 0:
		return "", plan.Refuse(plan.NotFound, nothingNamed.With(plan.Quoted(text)))
	case 1:
		return found[0].String(), nil
	}
	return "", plan.Refuse(plan.Invalid, severalNamed.With(plan.Quoted(text)))
}
