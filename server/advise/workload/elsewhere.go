package workload

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Availability is when a member can work.
type Availability struct {
	Clock    *plan.Clock // on which their capacity is counted
	OwnHours bool        // those are theirs, and not their schedule's
	Away     []plan.Span // in order
}

// Commitment is all that one schedule asks of one member, and needs nothing else of that schedule.
type Commitment struct {
	Schedule string // its name
	Capacity int32
	Availability
	Bookings []Booking
	Labels   []string // of the block of each booking
}

// Commitments gives those of a schedule's members, by ID. Materials and expenses have none.
func Commitments(a *layout.Analysis) []*Commitment {
	all := make([]*Commitment, len(a.Members))
	for id, bookings := range Bookings(a) {
		member := a.Members[id]
		if member == nil || member.Kind != plan.Person {
			continue
		}
		labels := make([]string, len(bookings))
		for i, booking := range bookings {
			labels[i] = a.Blocks[booking.Block].Label
		}
		all[id] = &Commitment{Schedule: a.Settings.Name, Capacity: member.Capacity, Availability: availabilityOf(a, member), Bookings: bookings, Labels: labels}
	}
	return all
}

func availabilityOf(a *layout.Analysis, member *plan.Member) Availability {
	return Availability{Clock: hoursOf(a.Schedule, member), OwnHours: HasOwnHours(member), Away: a.Away(member.ID)}
}

// Elsewhere is what other schedules ask of a schedule's members. A nil one asks nothing.
type Elsewhere struct {
	commitments []*Commitment     // by source, less one
	sources     map[plan.ID][]int // by member

	hours map[plan.ID]Availability // for members who stand for people, and have no hours in the schedule itself
}

// Add counts a commitment as a member's.
func (e *Elsewhere) Add(member plan.ID, commitment *Commitment) {
	if e.sources == nil {
		e.sources = map[plan.ID][]int{}
	}
	e.commitments = append(e.commitments, commitment)
	e.sources[member] = append(e.sources[member], len(e.commitments))
}

// Takes reports whether a member has work elsewhere.
func (e *Elsewhere) Takes(member plan.ID) bool {
	hasWork := func(source int) bool { return len(e.commitments[source-1].Bookings) > 0 }
	return e != nil && slices.ContainsFunc(e.sources[member], hasWork)
}

// End is when the last of the work elsewhere ends, or 0.
func (e *Elsewhere) End() (end plan.Time) {
	if e == nil {
		return 0
	}
	for _, commitment := range e.commitments {
		for _, booking := range commitment.Bookings {
			end = max(end, booking.End)
		}
	}
	return end
}

// Bookings lists a member's work elsewhere.
func (e *Elsewhere) Bookings(member plan.ID) []Booking { return e.withBookings(member, nil) }

// withBookings gives a member's own bookings, which it leaves as they are, followed by those elsewhere.
func (e *Elsewhere) withBookings(member plan.ID, own []Booking) []Booking {
	if !e.Takes(member) {
		return own
	}
	count := len(own)
	for _, source := range e.sources[member] {
		count += len(e.commitments[source-1].Bookings)
	}
	all := append(make([]Booking, 0, count), own...)
	for _, source := range e.sources[member] {
		for _, booking := range e.commitments[source-1].Bookings {
			booking.Source = source
			all = append(all, booking)
		}
	}
	return all
}

// hoursOf gives a member's hours once, whatever the number of their schedules, with their absences in any of them.
func (e *Elsewhere) hoursOf(a *layout.Analysis, member *plan.Member) Availability {
	own := availabilityOf(a, member)
	if e == nil {
		return own
	}
	if hours, found := e.hours[member.ID]; found {
		own = hours
	}
	away := slices.Clone(own.Away)
	for _, source := range e.sources[member.ID] {
		away = append(away, e.commitments[source-1].Away...)
	}
	own.Away = Joined(away)
	return own
}

// Overloads lists those in which a schedule's own blocks have a part, by member and then by date.
func (e *Elsewhere) Overloads(a *layout.Analysis) []Overload {
	var all []Overload
	for id, own := range Bookings(a) {
		if len(own) == 0 {
			continue
		}
		bookings := e.withBookings(plan.ID(id), own)
		load := loadOverTime(bookings)
		if len(bookings) > len(own) {
			load = onlyDuring(load, loadOverTime(own))
		}
		all = append(all, overloadsOf(a, a.Members[id], bookings, load)...)
	}
	return all
}

// onlyDuring keeps the times of a load during which a part of it is worked.
func onlyDuring(load, part []steadyLoad) []steadyLoad {
	return slices.DeleteFunc(load, func(s steadyLoad) bool {
		for len(part) > 0 && part[0].End <= s.Start {
			part = part[1:]
		}
		for i := 0; i < len(part) && part[i].Start < s.End; i++ {
			if worked(part[i].clock, part[i].Span, s.Span) > 0 {
				return false
			}
		}
		return true
	})
}

// OverloadsBeyondReach lists the times at which other schedules alone overload a schedule's members.
func (e *Elsewhere) OverloadsBeyondReach(a *layout.Analysis) []Overload {
	var all []Overload
	for _, member := range a.Members {
		if member != nil && e.Takes(member.ID) {
			bookings := e.Bookings(member.ID)
			all = append(all, overloadsOf(a, member, bookings, loadOverTime(bookings))...)
		}
	}
	return all
}

// Shift is an unbroken time during which other schedules take a steady part of a member.
type Shift struct {
	plan.Span
	Percent int32
}

// Shifts lists a member's work elsewhere, added up, in order of time.
func (e *Elsewhere) Shifts(member plan.ID) []Shift {
	var shifts []Shift
	var spans []plan.Span
	for _, steady := range loadOverTime(e.Bookings(member)) {
		spans = steady.clock.AppendShifts(spans[:0], steady.Span)
		for _, span := range spans {
			shifts = append(shifts, Shift{span, int32(min(steady.percent, maxShiftPercent))})
		}
	}
	return shifts
}

// maxShiftPercent is beyond any capacity, and leaves room to add to.
const maxShiftPercent = 1 << 29

func (e *Elsewhere) label(share Share) (label, schedule string) {
	commitment := e.commitments[share.Source-1]
	at := slices.IndexFunc(commitment.Bookings, func(b Booking) bool { return b.Block == share.Block })
	return commitment.Labels[at], commitment.Schedule
}

// Mention names a share's block, with its schedule if that is another.
func (e *Elsewhere) Mention(a *layout.Analysis, share Share) plan.Message {
	if share.Source == 0 {
		return a.Mention(plan.BlockRef(share.Block))
	}
	label, schedule := e.label(share)
	return elsewhere.With(plan.Quoted(label), plan.Quoted(schedule))
}

// Person is someone with their commitments in all schedules. They have at least one.
type Person struct {
	Name        string
	Capacity    int32
	Commitments []*Commitment
}

// TabulatePeople builds a table that belongs to no one schedule. If nobody has work, it begins today.
// Each person's capacity is counted on the calendar of the schedule that has most work for them.
func TabulatePeople(people []Person, options Options) *Table {
	draft := plan.New("", options.Today).Edit()
	options.Elsewhere = &Elsewhere{hours: map[plan.ID]Availability{}}
	for _, person := range people {
		member := &plan.Member{ID: draft.NewID(plan.KindMember), Name: person.Name, Capacity: person.Capacity}
		most := int64(-1)
		for _, commitment := range person.Commitments {
			options.Elsewhere.Add(member.ID, commitment)
			if load := commitment.load(); load > most {
				most = load
				options.Elsewhere.hours[member.ID] = commitment.Availability
			}
		}
		draft.Put(member)
	}
	return Tabulate(layout.Analyze(draft.Done()), options)
}

func (c *Commitment) load() (total int64) {
	for _, booking := range c.Bookings {
		total += booking.Load
	}
	return total
}
