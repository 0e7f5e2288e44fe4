// Package feed tells a journal entry in one line, for get_changes_since and the screen's history.
package feed

import (
	"cmp"
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

// namedPerKind is how many of an entry's additions, removals, changes and moves are named.
const namedPerKind = 3

// Narrator tells the entries of one schedule.
type Narrator struct {
	*layout.Analysis // as it is now
	Lang             plan.Lang
	Today            plan.Day

	// ForPerson leaves out IDs, and words dates as the view does. A model needs IDs and ISO dates.
	ForPerson bool
	Earlier   *plan.Schedule // for a person: the state before the entry, which has the names of what is deleted since

	inEntry map[plan.Ref]plan.Change // for a person: the changes of the entry being told
}

// Summary names a few of an entry's changes from the entry alone, since loading its two states could take far longer.
func (n Narrator) Summary(entry store.Entry) string {
	switch {
	case entry.Kind == store.Creation:
		return entryCreation.In(n.Lang)
	case n.ForPerson:
		return n.inPlainWords(entry)
	case entry.Kind == store.Undo:
		return entryUndo.With(n.changes(entry.Changes), entry.Reverts).In(n.Lang)
	case entry.Kind == store.Redo:
		return entryRedo.With(n.changes(entry.Changes), entry.Reverts).In(n.Lang)
	case entry.Restored != "":
		return entryRestoredWith.With(plan.Quoted(entry.Restored), n.changes(entry.Changes)).In(n.Lang)
	}
	return n.changes(entry.Changes)
}

func (n Narrator) changes(changes []plan.Change) string {
	var moved, added, changed, removed []plan.Change
	for _, change := range changes {
		altered := change.Before != nil && change.After != nil
		switch {
		case change.Ref.Kind == plan.KindDates && altered:
			moved = append(moved, change)
		case change.Ref.Kind == plan.KindDates || change.Ref.Kind == plan.KindHolidays || !altered && ofUnnamedLine(change):
			// These only come with a block or a calendar, which is named instead.
		case !altered && n.goesWithAnother(change):
		case altered:
			changed = append(changed, change)
		case change.After != nil:
			added = append(added, change)
		case change.Before != nil:
			removed = append(removed, change)
		}
	}
	parts := []string{n.list(&entryAdded, added), n.list(&entryRemoved, removed), n.list(&entryChanged, changed), n.list(&entryMoved, moved)}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "; ")
}

func ofUnnamedLine(change plan.Change) bool {
	line, _ := cmp.Or(change.After, change.Before).(*plan.Line)
	return line != nil && line.Name == ""
}

// list names the first changes and counts the others. It is empty for none.
func (n Narrator) list(phrase *plan.Phrase, changes []plan.Change) string {
	if len(changes) == 0 {
		return ""
	}
	var names []plan.Message
	for _, change := range changes[:min(len(changes), namedPerKind)] {
		names = append(names, n.mentionChange(change))
	}
	if others := len(changes) - len(names); others > 0 {
		names = append(names, andOthers.With(others))
	}
	return phrase.With(names).In(n.Lang)
}

func (n Narrator) mentionChange(change plan.Change) plan.Message {
	if span, moved := change.After.(plan.Span); moved {
		name := n.mention(plan.BlockRef(change.Ref.ID))
		b := n.Block(change.Ref.ID)
		if b == nil {
			return name
		}
		old, _ := change.Before.(plan.Span)
		return movedFromTo.With(name, n.dates(n.MomentsAt(b, old)), n.dates(n.MomentsAt(b, span)))
	}
	item := cmp.Or(change.After, change.Before)
	if absence, away := item.(*plan.Absence); away {
		member := n.mention(memberRef(absence))
		return absenceFor.With(member, n.dates(plan.Moment{Day: absence.First}, plan.Moment{Day: absence.Last}))
	}
	switch {
	case n.ForPerson:
		return n.plainChange(change)
	case n.Get(change.Ref) != nil || change.Ref.Kind == plan.KindLink:
		return n.Mention(change.Ref)
	}
	return holding(change).Mention(change.Ref)
}

// holding gives a schedule with only a change's item, for when nothing else still has its name.
func holding(change plan.Change) *plan.Schedule {
	remembered := plan.Empty().Edit()
	remembered.Set(change.Ref, cmp.Or(change.After, change.Before))
	return remembered.Peek()
}

func memberRef(absence *plan.Absence) plan.Ref {
	return plan.Ref{Kind: plan.KindMember, ID: absence.Member}
}

func (n Narrator) mention(ref plan.Ref) plan.Message {
	if n.ForPerson {
		return n.plainName(ref)
	}
	return n.Mention(ref)
}

// dates gives a range, or one date where both ends read the same.
func (n Narrator) dates(start, end plan.Moment) string {
	if n.ForPerson {
		ends := []string{chart.ShortDate(start, n.Today, n.Lang), chart.ShortDate(end, n.Today, n.Lang)}
		return strings.Join(slices.Compact(ends), " – ")
	}
	return strings.Join(slices.Compact([]string{start.String(), end.String()}), "..")
}
