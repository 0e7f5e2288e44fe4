package feed

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/fields"
	"github.com/palmaplan/palmaplan/store"
)

// inPlainWords tells an entry with no ID or rank. An undo is told by the change that it takes back.
func (n Narrator) inPlainWords(entry store.Entry) string {
	changes := slices.Clone(entry.Changes)
	n.inEntry = make(map[plan.Ref]plan.Change, len(changes))
	for i := range changes {
		if entry.Kind == store.Undo {
			changes[i] = changes[i].Invert()
		}
		n.inEntry[changes[i].Ref] = changes[i]
	}
	what := cmp.Or(n.restore(entry.Restored), n.changes(changes), nothingLeft.In(n.Lang))
	switch entry.Kind {
	case store.Undo:
		return plainUndo.With(what).In(n.Lang)
	case store.Redo:
		return plainRedo.With(what).In(n.Lang)
	}
	return what
}

// restore tells the restore of a version or a rank. It is empty for none.
func (n Narrator) restore(restored string) string {
	if restored == "" {
		return ""
	}
	if _, err := strconv.Atoi(restored); err == nil {
		return restoredEarlier.In(n.Lang)
	}
	return restoredVersion.With(plan.Quoted(restored)).In(n.Lang)
}

// goesWithAnother reports whether an item came or went with the block, group or member that it belongs to.
func (n Narrator) goesWithAnother(change plan.Change) bool {
	var owners []plan.Ref
	switch item := cmp.Or(change.After, change.Before).(type) {
	case *plan.Link:
		owners = []plan.Ref{item.From, item.To}
	case *plan.Action:
		owners = []plan.Ref{plan.BlockRef(item.Block)}
	case *plan.Absence:
		owners = []plan.Ref{memberRef(item)}
	}
	return slices.ContainsFunc(owners, func(owner plan.Ref) bool {
		other, changed := n.inEntry[owner]
		return changed && (other.Before == nil || other.After == nil)
	})
}

// plainChange names a change's item, with the properties that changed.
func (n Narrator) plainChange(change plan.Change) plan.Message {
	name := n.plainName(change.Ref)
	if change.Before == nil || change.After == nil {
		return name
	}
	var labels []plan.Message
	for _, field := range fields.For(n.Schedule, change.Ref.Kind) {
		if len(labels) < namedPerKind && field.Change != fields.Untold && field.Differs(change.Before, change.After) {
			labels = append(labels, field.Label.With())
		}
	}
	if labels == nil {
		return name
	}
	return withProperties.With(name, labels)
}

// plainName names an item as it was named at the time.
func (n Narrator) plainName(ref plan.Ref) plan.Message {
	s := n.Earlier
	if change, changed := n.inEntry[ref]; changed {
		s = holding(change)
	}
	name := s.Name(ref)
	switch {
	case ref.Kind == plan.KindSettings:
		return ref.Kind.Noun(1)
	case ref.Kind == plan.KindLink:
		return linkBetween.With(n.plainName(s.Links[ref.ID].From), n.plainName(s.Links[ref.ID].To))
	case name != "":
		return nameAlone.With(plan.Quoted(name))
	case ref.Kind == plan.KindCalendar:
		return theCalendar.With()
	case n.Get(ref) != nil && n.RowName(ref) != "":
		return nameAlone.With(plan.Quoted(n.RowName(ref)))
	}
	return unnamedLine.With()
}
