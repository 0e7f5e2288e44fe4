package fields

import (
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// maxShown bounds an old or new value in the list of changes, in characters.
const maxShown = 200

// Describe words every change of a difference that its moves do not already tell, with old and new values.
func Describe(difference *layout.Difference) []plan.Message {
	d := newDescriber(difference)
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
	for _, first := range d.counted {
		count := d.counts[first.field]
		d.list(fieldCounted.With(count, first.kind.Noun(count), first.field.Label.With()))
	}
	return d.messages
}

// Describe words what a change, to an item that both states hold, did to the field. That may be nothing.
func (f *Field) Describe(difference *layout.Difference, change plan.Change) []plan.Message {
	d := newDescriber(difference)
	if f.Differs(change.Before, change.After) {
		d.tell(f, change)
	}
	return d.messages
}

type describer struct {
	*layout.Difference
	messages []plan.Message
	counted  []countedField // in the order in which they first changed
	counts   map[*Field]int

	rowsByKind map[plan.Kind][]*Field
}

func newDescriber(difference *layout.Difference) *describer {
	return &describer{Difference: difference, counts: map[*Field]int{}, rowsByKind: map[plan.Kind][]*Field{}}
}

type countedField struct {
	kind  plan.Kind
	field *Field
}

func (d *describer) list(message plan.Message) { d.messages = append(d.messages, message) }

func (d *describer) removed(change plan.Change) {
	if change.Ref.Kind == plan.KindLink {
		d.list(linkRemoved.With(d.Before.Mention(change.Ref)))
	} else if hasOwnEntry(change.Before) {
		d.list(itemRemoved.With(change.Ref.Kind.Noun(1), mention(d.Before, change.Before)))
	}
}

func (d *describer) added(change plan.Change) {
	if link, isLink := change.After.(*plan.Link); isLink {
		d.list(linkAdded.With(d.After.Mention(change.Ref), d.After.SpellLink(link)))
		return
	}
	if hasOwnEntry(change.After) {
		d.list(itemAdded.With(change.Ref.Kind.Noun(1), mention(d.After, change.After)))
	}
	empty := blank(change.After)
	for _, field := range d.rows(change.Ref.Kind) {
		if !field.QuietWhenNew && field.Differs(empty, change.After) && !GoesWithoutSaying(field, change.After) {
			d.tell(field, change)
		}
	}
}

// hasOwnEntry reports whether adding or removing an item is listed. A block's move tells it, and its line with it.
func hasOwnEntry(item plan.Item) bool {
	switch item := item.(type) {
	case *plan.Block:
		return false
	case *plan.Line:
		return item.Name != ""
	}
	return true
}

// mention names an item from the state that holds it.
func mention(state *layout.Analysis, item plan.Item) plan.Message {
	if absence, isAbsence := item.(*plan.Absence); isAbsence {
		return absenceOf.With(state.Members[absence.Member].Name, absence.First, absence.Last)
	}
	return state.Mention(plan.RefOf(item))
}

func (d *describer) changed(change plan.Change) {
	if change.Ref.Kind == plan.KindSettings {
		d.listDefinitions()
	}
	for _, field := range d.rows(change.Ref.Kind) {
		if field.Differs(change.Before, change.After) {
			d.tell(field, change)
		}
	}
}

// tell says what happened to a field that changed.
func (d *describer) tell(field *Field, change plan.Change) {
	subject := d.After.Mention(change.Ref)
	switch {
	case field.Change == Untold:
	case field == blockMirror:
		d.tellMirror(subject, change)
	case field.Change == Counted:
		if d.counts[field] == 0 {
			d.counted = append(d.counted, countedField{change.Ref.Kind, field})
		}
		d.counts[field]++
	case field.Change == Reordered:
		if parentOf(change.Before) == parentOf(change.After) { // otherwise its new group says enough
			d.list(itemReordered.With(subject))
		}
	case field.Type == Structure && field.Print == nil:
		d.list(fieldRevised.With(subject, field.Label.With()))
	case change.Before == nil:
		if value := field.Read(d.After, change.After); !value.Empty() {
			d.listValues(field, subject, Value{}, value)
		}
	default:
		d.listValues(field, subject, field.Read(d.Before, change.Before), field.Read(d.After, change.After))
	}
}

func (d *describer) listValues(field *Field, subject plan.Message, before, after Value) {
	label := field.Label.With()
	readTheSame := before.Text == after.Text && before.Ref == after.Ref
	long := max(len(before.Text), len(after.Text)) > maxShown
	switch {
	case readTheSame && field.Type == Percent: // such as progress that rounds to the same percentage
	case readTheSame:
		d.list(fieldRevised.With(subject, label))
	case field.Type == Flag && after.Empty():
		d.list(flagChanged.With(subject, field.cleared()))
	case field.Type == Flag:
		d.list(flagChanged.With(subject, label))
	case field.Type == List && long:
		d.listElements(subject, label, before.List, after.List)
	case long:
		before.Text, after.Text = fromFirstDifference(before.Text, after.Text)
		fallthrough
	default:
		d.list(fieldChanged.With(subject, label, shown(before), shown(after)))
	}
}

// cleared words a Flag that is no longer set.
func (f *Field) cleared() plan.Message {
	if f.Cleared.EN == "" {
		return noLonger.With(f.Label.With())
	}
	return f.Cleared.With()
}

// listElements lists the elements that a long list lost and gained.
func (d *describer) listElements(subject, label plan.Message, before, after []string) {
	listed := len(d.messages)
	for _, line := range inLines(missingFrom(after, before)) {
		d.list(elementRemoved.With(subject, label, line))
	}
	for _, line := range inLines(missingFrom(before, after)) {
		d.list(elementAdded.With(subject, label, line))
	}
	if len(d.messages) == listed { // only their order changed
		d.list(fieldRevised.With(subject, label))
	}
}

// inLines joins elements into as few lines as show them all.
func inLines(elements []string) (lines []string) {
	for _, element := range elements {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+len(element) < maxShown {
			lines[last] += ", " + element
		} else {
			lines = append(lines, plan.Shorten(element, maxShown))
		}
	}
	return lines
}

// missingFrom gives the elements that a list lacks.
func missingFrom(list, elements []string) []string {
	held := make(map[string]bool, len(list))
	for _, element := range list {
		held[element] = true
	}
	return slices.DeleteFunc(slices.Clone(elements), func(element string) bool { return held[element] })
}

// fromFirstDifference drops the words that two long texts start with alike, so that what changed is in sight.
func fromFirstDifference(before, after string) (beforeRest, afterRest string) {
	shared := 0
	for shared < min(len(before), len(after)) && before[shared] == after[shared] {
		shared++
	}
	const context = 30 // bytes
	start := strings.LastIndexAny(before[:max(shared-context, 0)], " \n")
	if start < 0 {
		return before, after
	}
	return "…" + before[start:], "…" + after[start:]
}

// shown words a value in the list. Another item comes with its ID, since two may share a name.
func shown(value Value) any {
	switch {
	case value.Empty():
		return noValue.With()
	case value.Spelled:
		return plan.Spelled(plan.Shorten(value.Text, maxShown))
	case value.Ref.ID != 0:
		return valueWithID.With(plan.Shorten(value.Text, maxShown), value.Ref.String())
	}
	return plan.Shorten(value.Text, maxShown)
}

// parentOf gives what holds a group, a line or an action.
func parentOf(item plan.Item) plan.ID {
	switch item := item.(type) {
	case *plan.Line:
		return item.Group
	case *plan.Action:
		return item.Block
	}
	return item.(*plan.Group).Parent
}
