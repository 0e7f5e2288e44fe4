package fields

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// maxShown bounds an old or new value in the list of changes, in characters.
const maxShown = 200

// Described is every change of a difference that its moves do not already tell.
type Described struct {
	// Listed says in full what changed, with old and new values.
	Listed []plan.Message
	// Unshown only names changes that neither the chart nor the list shows.
	// A proposal that has any cannot be accepted from the view.
	Unshown []plan.Message
}

// Describe words the changes other than moves.
func Describe(difference *layout.Difference) Described {
	d := describer{Difference: difference, rowsByKind: map[plan.Kind][]*Field{}}
	for _, change := range difference.Changes {
		kind := change.Ref.Kind
		switch {
		case kind == plan.KindDates || kind == plan.KindHolidays || change.Before == change.After:
		case change.After == nil:
			d.removed(change)
		case change.Before == nil:
			d.added(change)
		default:
			d.changed(change)
		}
	}
	return d.Described
}

type describer struct {
	*layout.Difference
	Described
	rowsByKind map[plan.Kind][]*Field
}

func (d *describer) list(message plan.Message) { d.Listed = append(d.Listed, message) }
func (d *describer) name(message plan.Message) { d.Unshown = append(d.Unshown, message) }

func (d *describer) removed(change plan.Change) {
	if change.Ref.Kind == plan.KindLink {
		d.list(linkRemoved.With(d.Before.Mention(change.Ref)))
		return
	}
	d.addedOrRemoved(&itemRemoved, d.Before, change.Before)
}

func (d *describer) added(change plan.Change) {
	switch item := change.After.(type) {
	case *plan.Link:
		d.list(linkAdded.With(d.After.Mention(change.Ref), d.After.LinkText(item)))
	case *plan.Block, *plan.Line, *plan.Group:
		d.addedOrRemoved(&itemAdded, d.After, item)
	default: // it is only named, which covers all that it holds
		d.addedOrRemoved(&itemAdded, d.After, item)
		return
	}
	change.Before = blank(change.After)
	for _, field := range d.rows(change.Ref.Kind) {
		if !field.QuietWhenNew {
			d.tell(field, change)
		}
	}
}

// addedOrRemoved words an item from the state that holds it.
func (d *describer) addedOrRemoved(phrase *plan.Phrase, state *layout.Analysis, item plan.Item) {
	ref := plan.RefOf(item)
	noun := ref.Kind.Noun(1)
	switch item := item.(type) {
	case *plan.Block: // its move tells it
	case *plan.Line:
		if item.Name != "" {
			d.list(phrase.With(noun, state.Mention(ref)))
		}
	case *plan.Group:
		d.list(phrase.With(noun, state.Mention(ref)))
	case *plan.Absence:
		d.name(phrase.With(noun, absenceOf.With(state.Members[item.Member].Name, item.First, item.Last)))
	default:
		d.name(phrase.With(noun, state.Mention(ref)))
	}
}

func (d *describer) changed(change plan.Change) {
	if change.Ref.Kind == plan.KindSettings {
		d.listDefinitions()
	}
	for _, field := range d.rows(change.Ref.Kind) {
		d.tell(field, change)
	}
}

// tell says what happened to one field of an item, if anything did.
func (d *describer) tell(field *Field, change plan.Change) {
	if field.Change == Untold || !field.Differs(change.Before, change.After) {
		return
	}
	subject := d.After.Mention(change.Ref)
	switch field.Change {
	case Named:
		d.name(fieldOf.With(field.Label.With(), subject))
	case ItemNamed:
		d.name(itemChanged.With(change.Ref.Kind.Noun(1), subject))
	case Reordered:
		if parentOf(change.Before) == parentOf(change.After) { // otherwise its new group says enough
			d.list(itemReordered.With(subject))
		}
	default:
		d.listValues(field, subject, field.Read(d.Before, change.Before), field.Read(d.After, change.After))
	}
}

func (d *describer) listValues(field *Field, subject plan.Message, before, after Value) {
	switch {
	case before.Text == after.Text && before.Ref == after.Ref: // such as progress that rounds to the same percentage
	case field.Type != Flag:
		d.list(fieldChanged.With(subject, field.Label.With(), shown(before), shown(after)))
	case after.Empty():
		d.list(flagChanged.With(subject, field.Cleared.With()))
	default:
		d.list(flagChanged.With(subject, field.Label.With()))
	}
}

// shown words a value in the list. Another item comes with its ID, since two may share a name.
func shown(value Value) any {
	switch {
	case value.Empty():
		return noValue.With()
	case value.Ref.ID != 0:
		return plan.Shorten(value.Text+" ("+value.Ref.String()+")", maxShown)
	}
	return plan.Shorten(value.Text, maxShown)
}

// parentOf gives the group that holds a group or a line.
func parentOf(item plan.Item) plan.ID {
	if line, isLine := item.(*plan.Line); isLine {
		return line.Group
	}
	return item.(*plan.Group).Parent
}
