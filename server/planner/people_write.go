package planner

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

// A write to a schedule changes people by changing the members who are them. It is judged by its changes,
// which covers commands, proposals and undos alike.

// peopleWrite is what a write to a schedule does to people. The zero value does nothing.
type peopleWrite struct {
	schedule string
	entry    string // the ID of the one that it writes
	undoes   bool

	saved     []store.Person
	confirmed []store.Person // joined as they are
	housed    []string       // the IDs of those whose home the schedule becomes
	pooled    []store.Pooling
	notes     []plan.Message
}

// touchedMembers lists the members whom some changes alter, or whose absences they do.
func touchedMembers(changes []plan.Change) []plan.ID {
	touched := map[plan.ID]bool{}
	for _, change := range changes {
		switch item := cmp.Or(change.After, change.Before).(type) {
		case *plan.Member:
			touched[item.ID] = true
		case *plan.Absence:
			touched[item.Member] = true
		}
	}
	return slices.Sorted(maps.Keys(touched))
}

// peopleAfter gives what a write does to people, or refuses it. One that touches no person costs no query.
func (p *Planner) peopleAfter(ctx context.Context, caller Caller, id string, before *plan.Schedule, write resolvedWrite) (*peopleWrite, error) {
	w := &peopleWrite{schedule: id, undoes: write.kind == store.Undo}
	people := p.roster(ctx, caller, id)
	after := write.After.Schedule
	for _, touched := range touchedMembers(write.Changes) {
		member := after.Member(touched)
		var err error
		switch {
		case personOf(member) == "":
		case member.Person != personOf(before.Member(touched)):
			err = w.join(people, before, member, write)
		default:
			err = w.change(people, before, after, member)
		}
		if err != nil {
			return nil, err
		}
	}
	return w, w.unpool(people, write)
}

// peopleOfNew is peopleAfter for a new schedule.
func (p *Planner) peopleOfNew(ctx context.Context, caller Caller, state *State, read serials) (*peopleWrite, error) {
	added := &edit.Result{After: state.Analysis}
	for _, member := range state.Members {
		if member != nil {
			added.Changes = append(added.Changes, plan.Change{Ref: plan.RefOf(member), After: member})
		}
	}
	return p.peopleAfter(ctx, caller, state.ID, plan.Empty(), resolvedWrite{Result: added, people: read})
}

func (w *peopleWrite) join(people *roster, before *plan.Schedule, member *plan.Member, write resolvedWrite) error {
	after := write.After.Schedule
	serial, wasRead := write.people[member.Person]
	person, err := people.withID(member.Person)
	if err == nil && person == nil {
		person, err = people.withName(member.PersonName)
	}
	if err == nil && person != nil {
		err = people.requireJoin(person, member.PersonName)
	}
	switch {
	case err != nil:
		return err
	case person == nil && wasRead && serial == 0:
		return w.add(people.caller, member, after.TimeOf(member))
	case person != nil && person.ID == member.Person && person.Serial == serial:
	case write.accepts:
		return plan.Refuse(plan.Stale, personChangedSince.With(plan.Quoted(member.PersonName)))
	default:
		return store.ErrStale
	}
	if person.Right == Manages {
		w.housed = append(w.housed, person.ID)
	}
	if err := w.noteKeeper(people, person); err != nil {
		return err
	}
	time := timeAfterWrite(person.PersonTime, before, after, member.ID)
	if time.Equal(person.PersonTime) {
		w.confirmed = append(w.confirmed, person.Person)
		return nil
	}
	return w.pool(people, person, time, &joinWouldChange)
}

// add makes a new person of a member.
func (w *peopleWrite) add(caller Caller, member *plan.Member, time plan.PersonTime) error {
	if !caller.isWhole() {
		return plan.Refuse(plan.Forbidden, peopleNeedAccount.With())
	}
	w.housed = append(w.housed, member.Person)
	w.saved = append(w.saved, store.Person{ID: member.Person, Name: member.PersonName, Keeper: caller.User, PersonTime: time})
	return checkAbsenceCount(time)
}

// noteKeeper tells who stands behind a person that the caller did not add, since a name proves nothing.
func (w *peopleWrite) noteKeeper(people *roster, person *Person) error {
	if person.Keeper == people.caller.User || person.IsMe {
		return nil
	}
	keeper, err := people.store.User(people.ctx, person.Keeper)
	w.notes = append(w.notes, keptByAnother.With(plan.Quoted(person.Name), plan.Quoted(keeper.Name)))
	return err
}

func (w *peopleWrite) change(people *roster, before, after *plan.Schedule, member *plan.Member) error {
	person, err := people.withID(member.Person)
	if person == nil || err != nil { // they have just been removed, and the member is about to be detached
		return err
	}
	time := timeAfterWrite(person.PersonTime, before, after, member.ID)
	if time.Equal(person.PersonTime) {
		return nil
	}
	return w.setTime(people, person, time, &mayNotSetTime)
}

func (w *peopleWrite) setTime(people *roster, person *Person, time plan.PersonTime, forbidden *plan.Phrase) error {
	name := plan.Quoted(person.Name)
	switch {
	case person.Right < SetsTime && !people.caller.isWhole():
		return plan.Refuse(plan.Forbidden, timeNeedsAccount.With(name))
	case person.Right < SetsTime:
		return plan.Refuse(plan.Forbidden, forbidden.With(name, whoManages.With()))
	}
	changed := person.Person
	changed.PersonTime = time
	changed.Reasons = reasonsAfter(person.Person, time.Absences)
	w.saved = append(w.saved, changed)
	w.notes = append(w.notes, holdsElsewhere(*person, w.schedule)...)
	return checkAbsenceCount(time)
}

// reasonsAfter keeps a person's reasons through a change made in a schedule. An absence that was cut or extended keeps its own.
func reasonsAfter(person store.Person, absences []plan.DayRange) map[plan.DayRange]store.Reason {
	reasons := map[plan.DayRange]store.Reason{}
	maps.Copy(reasons, person.Reasons)
	added := without(absences, person.Absences)
	for _, old := range without(person.Absences, absences) {
		reason, hasReason := person.Reasons[old]
		delete(reasons, old)
		for _, days := range added {
			if hasReason && days.First <= old.Last && old.First <= days.Last {
				reasons[days] = reason
			}
		}
	}
	return reasons
}

// holdsElsewhere names the other schedules that a change to a person reaches, of those that the caller can read.
func holdsElsewhere(person Person, than string) []plan.Message {
	var names []plan.Message
	for _, membership := range person.Schedules {
		if membership.Schedule != than {
			names = append(names, quotedName.With(plan.Quoted(membership.Name)))
		}
	}
	if len(names) == 0 {
		return nil
	}
	if len(names) > maxOffered {
		names = append(names[:maxOffered], moreSchedules.With(len(names)-maxOffered))
	}
	return []plan.Message{alsoHoldsIn.With(plan.Quoted(person.Name), names)}
}

// maxAbsences bounds a person's, since every schedule that they are in must hold them.
const maxAbsences = 2_000

func checkAbsenceCount(time plan.PersonTime) error {
	if len(time.Absences) > maxAbsences {
		return plan.Refuse(plan.TooLarge, tooManyAbsences.With(maxAbsences))
	}
	return nil
}

// timeAfterWrite gives a person's time after a write to the schedule of their member.
func timeAfterWrite(time plan.PersonTime, before, after *plan.Schedule, id plan.ID) plan.PersonTime {
	old := before.Member(id)
	member := after.Member(id)
	if personOf(old) == member.Person {
		return changedTime(time, before, old, after, member)
	}
	joined := after.TimeOf(member)
	calendar := after.Calendar(member.Calendar)
	if plan.SameWeek(time.Week.On(calendar), joined.Week.On(calendar)) {
		joined.Week = time.Week
	}
	return joined
}

// changedTime does to a person's time what a write did to their member's, and no more: the member may have been behind.
func changedTime(time plan.PersonTime, before *plan.Schedule, old *plan.Member, after *plan.Schedule, member *plan.Member) plan.PersonTime {
	was := before.TimeOf(old)
	now := after.TimeOf(member)
	if now.Capacity != was.Capacity {
		time.Capacity = now.Capacity
	}
	calendar := after.Calendar(member.Calendar)
	followsCalendar := !plan.SameWeek(before.Calendar(old.Calendar).Week, calendar.Week) && now.Week.SameDays(was.Week)
	if !now.Week.Equal(was.Week) && !followsCalendar && !plan.SameWeek(time.Week.On(calendar), member.Week) {
		time.Week = now.Week
	}
	time.Absences = changedAbsences(time.Absences, was.Absences, now.Absences)
	return time
}

// changedAbsences makes to some absences the change from one list to another.
func changedAbsences(absences, was, now []plan.DayRange) []plan.DayRange {
	removed := without(was, now)
	added := without(now, was)
	return plan.InOrder(append(without(absences, removed), added...))
}

func without(ranges, others []plan.DayRange) []plan.DayRange {
	return slices.DeleteFunc(slices.Clone(ranges), func(days plan.DayRange) bool { return slices.Contains(others, days) })
}

// write comes before any lock on a schedule that others can see.
func (w *peopleWrite) write(tx store.Tx) error {
	if len(w.saved)+len(w.confirmed) == 0 {
		return nil
	}
	if err := tx.LockTies(); err != nil {
		return err
	}
	for _, person := range w.saved {
		if err := savePerson(tx, person, w.undoes); err != nil {
			return err
		}
	}
	for _, person := range w.confirmed {
		if err := tx.ConfirmPerson(person); err != nil {
			return err
		}
	}
	for _, pooling := range w.pooled {
		if err := tx.AddPooling(w.schedule, w.entry, pooling); err != nil {
			return err
		}
	}
	for _, person := range w.housed {
		if err := tx.AddHome(w.schedule, person); err != nil {
			return err
		}
	}
	return nil
}

func savePerson(tx store.Tx, person store.Person, undoes bool) error {
	if err := tx.SavePerson(person, layout.Fold(person.Name)); err != nil {
		return err
	}
	return tx.MarkFollowers(person.ID, undoes)
}

// attach ties the write to its outcome, which gets its notes and the people whom other schedules may have to follow.
func (w *peopleWrite) attach(outcome *Outcome) {
	w.entry = outcome.After.Entry
	outcome.addNotes(w.notes)
	for _, person := range w.saved {
		outcome.people = append(outcome.people, person.ID)
	}
}
