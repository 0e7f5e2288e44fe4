package edit

import (
	"cmp"
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// Person is someone of the installation, whom a member may be.
type Person struct {
	ID, Name string
	plan.PersonTime
	IsNew bool // nobody has this name yet
}

// NewPerson is someone of whom only the name is known.
func NewPerson(id, name string) Person {
	return Person{ID: id, Name: name, PersonTime: plan.PersonTime{Capacity: plan.FullTime}, IsNew: true}
}

// FollowPerson gives a member a person's name, capacity, week and absences. With no person, the member is detached, and keeps the rest.
// It is no command of the catalogue, since it asks for no right.
type FollowPerson struct {
	Member plan.ID
	Person Person
	// Today is the current state, if the command runs on one from a file or from the past.
	// An absence that it holds keeps its ID, and so its reason.
	Today *plan.Schedule
}

// IsDone reports whether the command would change nothing.
func (c FollowPerson) IsDone(s *plan.Schedule) bool {
	member := s.Members[c.Member]
	return plan.Equal(member, c.Person.asMember(s, member)) && (c.Person.ID == "" || slices.Equal(s.TimeOf(member).Absences, c.Person.Absences))
}

// asMember gives a copy of a member who is the person.
func (p Person) asMember(s *plan.Schedule, old *plan.Member) *plan.Member {
	member := *old
	member.Person = p.ID
	member.PersonName = p.Name
	if p.ID == "" {
		return &member
	}
	member.Capacity = p.Capacity
	week := p.Week.On(s.Calendar(member.Calendar))
	if !plan.SameWeek(week, s.WeekOf(old).On(s.Calendar(member.Calendar))) {
		member.Week = week
	}
	return &member
}

func (c FollowPerson) run(e *editor) error {
	old := e.Members[c.Member]
	member := c.Person.asMember(&e.Schedule, old)
	if !plan.Equal(member, old) {
		if err := e.putChecked(member); err != nil {
			return err
		}
	}
	if member.Capacity != old.Capacity {
		e.followCapacity(old, member)
	}
	if c.Person.ID != "" {
		e.replaceAbsences(c.Member, c.Person.Absences, cmp.Or(c.Today, e.base.Schedule))
	}
	return nil
}

// replaceAbsences leaves alone those that stay, since their reasons go by their IDs.
func (e *editor) replaceAbsences(member plan.ID, wanted []plan.DayRange, today *plan.Schedule) {
	missing := map[plan.DayRange]bool{}
	for _, days := range wanted {
		missing[days] = true
	}
	for _, absence := range e.Absences {
		if absence == nil || absence.Member != member {
			continue
		}
		days := plan.DayRange{First: absence.First, Last: absence.Last}
		if !missing[days] {
			e.Remove(plan.RefOf(absence))
		}
		delete(missing, days)
	}
	for _, absence := range today.Absences {
		if absence == nil || absence.Member != member || e.Get(plan.RefOf(absence)) != nil {
			continue
		}
		days := plan.DayRange{First: absence.First, Last: absence.Last}
		if missing[days] {
			e.Put(absence)
		}
		delete(missing, days)
	}
	for _, days := range wanted {
		if missing[days] {
			id := max(e.NextID(plan.KindAbsence), today.NextID(plan.KindAbsence))
			e.Put(&plan.Absence{ID: id, Member: member, First: days.First, Last: days.Last})
		}
	}
}

// setPerson makes a member the person that a command names, or nobody. What else it sets then holds for that person.
func (e *editor) setPerson(id plan.ID, c UpdateMember) error {
	member := e.Members[id]
	if strings.TrimSpace(*c.Person) == "" {
		return FollowPerson{Member: id}.run(e)
	}
	if e.env.Person == nil {
		return plan.Refuse(plan.Invalid, noPeopleHere.With())
	}
	person, err := e.env.Person(*c.Person)
	if err != nil || person.ID == member.Person {
		return err
	}
	if other := e.MemberOfPerson(person.ID); other != nil {
		return plan.Refuse(plan.Conflict, personTwice.With(e.Mention(plan.RefOf(other)), plan.Quoted(person.Name)))
	}
	own := e.TimeOf(member)
	switch {
	case person.IsNew:
		person.PersonTime = own
		e.Notes = append(e.Notes, personIsNew.With(plan.Quoted(person.Name)))
	case member.Person == "": // or else all that they hold is someone else's
		person.PersonTime = e.pool(member, own, person, c)
	}
	if c.Capacity != nil && person.Capacity == 0 {
		person.Capacity = boundedPercent(*c.Capacity)
	}
	return FollowPerson{Member: id, Person: person}.run(e)
}

// pool puts together a member's own time and that of the person whom they turn out to be, and says what came from where.
func (e *editor) pool(member *plan.Member, own plan.PersonTime, person Person, c UpdateMember) plan.PersonTime {
	pooled := person.Pooled(own)
	note := func(applies bool, phrase *plan.Phrase, values ...any) {
		if applies {
			e.Notes = append(e.Notes, phrase.With(append([]any{plan.Quoted(person.Name)}, values...)...))
		}
	}
	if c.Capacity == nil {
		note(pooled.Capacity != person.Capacity, &capacityGiven, int(pooled.Capacity))
		note(pooled.Capacity != own.Capacity, &capacityTaken, int(pooled.Capacity), int(own.Capacity))
	}
	calendar := e.Calendar(member.Calendar)
	note(!plan.SameWeek(pooled.Week.On(calendar), person.Week.On(calendar)), &weekGiven)
	note(!plan.SameWeek(pooled.Week.On(calendar), own.Week.On(calendar)), &weekTaken)
	given := len(pooled.Absences) - len(person.Absences)
	note(given > 0, &absencesGiven, given)
	taken := len(slices.DeleteFunc(slices.Clone(person.Absences), own.IsAway))
	note(taken > 0, &absencesTaken, taken)
	return pooled
}

// checkPerson refuses a member who is a person, and could not be in every schedule.
func checkPerson(member *plan.Member) error {
	switch {
	case member.Person == "":
		return nil
	case member.Kind != plan.Person:
		return invalid("person", onlyPeopleShared.With(plan.Quoted(member.Name)))
	case member.Capacity == 0:
		return invalid("capacity", personNeverWorks.With(plan.Quoted(member.PersonName)))
	}
	return nil
}
