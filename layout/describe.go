package layout

import (
	"slices"
	"strconv"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// Described is every change of a Difference that its Moves do not already tell.
type Described struct {
	// Listed says in full what changed, with old and new values.
	Listed []plan.Message
	// Unshown only names changes that neither the chart nor the list shows.
	// A proposal that has any cannot be accepted from the view.
	Unshown []plan.Message
}

type describer struct {
	*Difference
	Described
	subject plan.Message
}

// Describe words the changes other than moves.
func (d *Difference) Describe() Described {
	w := describer{Difference: d}
	for _, change := range d.Changes {
		if kind := change.Ref.Kind; kind != plan.KindDates && kind != plan.KindHolidays && change.Before != change.After {
			w.describe(change)
		}
	}
	return w.Described
}

func (w *describer) describe(change plan.Change) {
	if change.After == nil {
		w.subject = w.Before.Mention(change.Ref)
		w.addedOrRemoved(change.Before, &itemRemoved)
		return
	}
	w.subject = w.After.Mention(change.Ref)
	switch before := change.Before.(type) {
	case nil:
		w.addedOrRemoved(change.After, &itemAdded)
		w.newItem(change.After)
	case *plan.Group:
		w.group(before, w.After.Groups[before.ID])
	case *plan.Line:
		w.line(before, w.After.Lines[before.ID])
	case *plan.Block:
		w.block(before, w.After.Blocks[before.ID])
	case *plan.Link:
		w.list(&aspectLink, w.Before.LinkText(before), w.After.LinkText(w.After.Links[before.ID]))
	case *plan.Settings:
		w.settings(before, w.After.Settings)
	default:
		w.Unshown = append(w.Unshown, itemChanged.With(change.Ref.Kind.Noun(1), w.subject))
	}
}

func (w *describer) addedOrRemoved(item plan.Item, phrase *plan.Phrase) {
	kind := plan.RefOf(item).Kind
	message := phrase.With(kind.Noun(1), w.subject)
	switch item := item.(type) {
	case *plan.Block: // its Move tells it
	case *plan.Line:
		if item.Name != "" {
			w.Listed = append(w.Listed, message)
		}
	case *plan.Group:
		w.Listed = append(w.Listed, message)
	case *plan.Link:
		if phrase == &itemAdded {
			w.Listed = append(w.Listed, linkAdded.With(w.subject, w.After.LinkText(item)))
		} else {
			w.Listed = append(w.Listed, linkRemoved.With(w.subject))
		}
	case *plan.Absence:
		state := w.After
		if phrase == &itemRemoved {
			state = w.Before
		}
		w.Unshown = append(w.Unshown, phrase.With(kind.Noun(1), absenceOf.With(state.Members[item.Member].Name, item.First, item.Last)))
	default:
		w.Unshown = append(w.Unshown, message)
	}
}

// newItem tells what a new item holds beyond its name, place and dates.
func (w *describer) newItem(item plan.Item) {
	switch item := item.(type) {
	case *plan.Group:
		w.group(&plan.Group{Parent: item.Parent, Order: item.Order, Name: item.Name, SourceID: item.SourceID, Color: item.Color}, item)
	case *plan.Line:
		w.hide(&aspectLineMember, item.Member != 0)
	case *plan.Block:
		w.block(&plan.Block{Line: item.Line, Label: item.Label, Duration: item.Duration, Elapsed: item.Elapsed, SourceID: item.SourceID, Color: item.Color}, item)
	}
}

func (w *describer) list(aspect *plan.Phrase, before, after string) {
	if before != after {
		w.Listed = append(w.Listed, aspectChanged.With(w.subject, aspect.With(), valueOrNone(before), valueOrNone(after)))
	}
}

func valueOrNone(value string) any {
	if value == "" {
		return noValue.With()
	}
	return plan.Shorten(value, 200)
}

func (w *describer) hide(aspect *plan.Phrase, differs bool) {
	if differs {
		w.Unshown = append(w.Unshown, aspectOf.With(aspect.With(), w.subject))
	}
}

func (w *describer) flag(before, after bool, set, cleared *plan.Phrase) {
	if after && !before {
		w.Listed = append(w.Listed, set.With(w.subject))
	} else if before && !after {
		w.Listed = append(w.Listed, cleared.With(w.subject))
	}
}

// place tells a change of parent by its IDs, since two parents may share a name, or else a change of order.
func (w *describer) place(aspect *plan.Phrase, kind plan.Kind, before, after plan.ID, reordered bool) {
	text := func(a *Analysis, id plan.ID) string {
		ref := plan.Ref{Kind: kind, ID: id}
		if id == 0 {
			return ""
		}
		return a.RowName(ref) + " (" + ref.String() + ")"
	}
	if before != after {
		w.list(aspect, text(w.Before, before), text(w.After, after))
	} else if reordered {
		w.Listed = append(w.Listed, itemReordered.With(w.subject))
	}
}

func (w *describer) settings(before, after *plan.Settings) {
	w.hide(&aspectName, before.Name != after.Name)
	w.hide(&aspectStart, before.Start != after.Start)
	w.hide(&aspectCalendar, before.Calendar != after.Calendar)
	w.hide(&aspectMode, before.Mode != after.Mode || before.Primavera != after.Primavera)
	w.hide(&aspectStatusDate, before.StatusDate != after.StatusDate)
	w.hide(&aspectDeadline, before.Deadline != after.Deadline)
	w.hide(&aspectNotes, before.Notes != after.Notes)
}

func (w *describer) group(before, after *plan.Group) {
	old, now := w.Before.Clock(0), w.After.Clock(0)
	w.list(&aspectName, before.Name, after.Name)
	w.place(&aspectGroup, plan.KindGroup, before.Parent, after.Parent, before.Order != after.Order)
	w.list(&aspectNotBefore, old.StartMoment(before.NotBefore).String(), now.StartMoment(after.NotBefore).String())
	w.list(&aspectDeadline, old.EndMoment(before.Deadline).String(), now.EndMoment(after.Deadline).String())
	w.list(&aspectColor, before.Color, after.Color)
	w.hide(&aspectNotes, before.Notes != after.Notes)
	w.hide(&aspectSource, before.SourceID != after.SourceID)
}

func (w *describer) line(before, after *plan.Line) {
	w.list(&aspectName, before.Name, after.Name)
	w.place(&aspectGroup, plan.KindGroup, before.Group, after.Group, before.Order != after.Order)
	w.hide(&aspectLineMember, before.Member != after.Member)
}

func (w *describer) block(before, after *plan.Block) {
	old, now := w.Before.ClockOf(before), w.After.ClockOf(after)
	w.list(&aspectLabel, before.Label, after.Label)
	w.place(&aspectLine, plan.KindLine, before.Line, after.Line, false)
	if before.Duration != after.Duration || before.Elapsed != after.Elapsed {
		w.list(&aspectDuration, old.Text(before.Duration), now.Text(after.Duration))
	}
	w.list(&aspectProgress, progressText(before), progressText(after))
	w.list(&aspectConstraint, ConstraintText(old, before), ConstraintText(now, after))
	w.list(&aspectDeadline, old.EndMoment(before.Deadline).String(), now.EndMoment(after.Deadline).String())
	oldStart, oldEnd := w.Before.ActualMoments(before)
	start, end := w.After.ActualMoments(after)
	w.list(&aspectActualStart, oldStart.String(), start.String())
	w.list(&aspectActualEnd, oldEnd.String(), end.String())
	w.list(&aspectAssignees, w.Before.AssignmentsText(before.Assignments), w.After.AssignmentsText(after.Assignments))
	w.list(&aspectPauses, pausesText(old, before), pausesText(now, after))
	w.list(&aspectColor, before.Color, after.Color)
	w.flag(before.Pinned, after.Pinned, &blockPinned, &blockUnpinned)
	w.flag(before.Locked, after.Locked, &blockLocked, &blockUnlocked)
	w.hide(&aspectCalendar, before.Calendar != after.Calendar)
	w.hide(&aspectTags, !slices.Equal(before.Tags, after.Tags))
	w.hide(&aspectEstimate, before.Estimate != after.Estimate)
	w.hide(&aspectNotes, before.Notes != after.Notes)
	w.hide(&aspectSource, before.SourceID != after.SourceID)
}

func progressText(b *plan.Block) string { return strconv.Itoa(b.Progress.Percent()) + "%" }

func pausesText(clock *plan.Clock, b *plan.Block) string {
	text := ""
	for i, pause := range b.Pauses {
		if i > 0 {
			text += ", "
		}
		text += clock.Text(pause.Length) + " @ " + clock.Text(pause.After)
	}
	return text
}
