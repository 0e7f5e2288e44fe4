package planner

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/fields"
	"github.com/palmaplan/palmaplan/store"
)

// PersonRight is what a caller may do with a person. Each includes the ones before it.
type PersonRight int

// The rights. A person's homes are the schedules in which one of their managers put them.
const (
	Unseen PersonRight = iota
	// Sees is for those who can read a schedule that the person is in, and for all if the person is open.
	// They may put the person in a schedule of theirs, which then only follows.
	Sees
	// SetsTime is for those who edit all the person's homes, and so move none that they could not move anyway.
	SetsTime
	// Manages is for the administrator, the person themself, and those who own all their homes.
	// It is also for the user who added them, unless they have homes and that user edits none.
	Manages
)

// Person is someone of the installation, as a caller may know them.
type Person struct {
	store.Person
	Right     PersonRight
	IsMe      bool
	Schedules []store.Membership // only those that the caller can read
}

// isWhole reports whether the caller has a user's whole account, and not just one schedule of it.
func (c Caller) isWhole() bool { return !c.Link && c.Schedule == "" && c.Limit >= Viewer }

func (c Caller) isAdministrator() bool { return c.isWhole() && c.User == store.LocalUser }

// know works out what a caller may do with a person, given all of that person's memberships.
func (c Caller) know(stored store.Person, memberships []store.Membership) Person {
	person := Person{Person: stored, IsMe: stored.Account == c.User}
	var rolesAtHome []Role
	for _, membership := range memberships {
		if c.Link || c.Schedule != "" && c.Schedule != membership.Schedule {
			membership.Role = 0
		}
		if membership.IsHome {
			rolesAtHome = append(rolesAtHome, membership.Role)
		}
		membership.Role = min(membership.Role, c.Limit)
		if membership.Role >= Viewer {
			person.Schedules = append(person.Schedules, membership)
		}
	}
	var leastRole Role
	keeps := stored.Keeper == c.User
	if len(rolesAtHome) > 0 {
		leastRole = slices.Min(rolesAtHome)
		keeps = keeps && slices.Max(rolesAtHome) >= Editor
	}
	isTrusted := c.isAdministrator() || person.IsMe || keeps || leastRole == Owner
	switch {
	case c.isWhole() && isTrusted && c.Limit >= Editor:
		person.Right = Manages
	case min(leastRole, c.Limit) >= Editor:
		person.Right = SetsTime
	case len(person.Schedules) > 0 || c.isWhole() && (isTrusted || stored.Open):
		person.Right = Sees
	}
	return person
}

// known gives a person who was just read with the caller's rights, or nil if the read found nobody.
func (p *Planner) known(ctx context.Context, caller Caller, stored store.Person, readError error) (*Person, error) {
	if errors.Is(readError, store.ErrNotFound) {
		return nil, nil
	}
	if readError != nil {
		return nil, readError
	}
	memberships, err := p.store.MembershipsOf(ctx, caller.User, stored.ID)
	return new(caller.know(stored, memberships)), err
}

// everyone lists all people, seen or not, with a caller's rights.
func (p *Planner) everyone(ctx context.Context, caller Caller) ([]Person, error) {
	stored, err := p.store.People(ctx)
	if err != nil {
		return nil, err
	}
	memberships, err := p.store.Memberships(ctx, caller.User)
	byPerson := map[string][]store.Membership{}
	for _, membership := range memberships {
		byPerson[membership.Person] = append(byPerson[membership.Person], membership)
	}
	people := make([]Person, len(stored))
	for i, person := range stored {
		people[i] = caller.know(person, byPerson[person.ID])
	}
	return people, err
}

// People lists those whom a caller sees, by name. The reason for an absence is only for whoever wrote it, and for the administrator.
func (p *Planner) People(ctx context.Context, caller Caller) ([]Person, error) {
	everyone, err := p.everyone(ctx, caller)
	if err != nil {
		return nil, err
	}
	var seen []Person
	for _, person := range everyone {
		maps.DeleteFunc(person.Reasons, func(_ plan.DayRange, reason store.Reason) bool {
			mayRead := caller.isAdministrator() || caller.isWhole() && reason.By == caller.User
			return !mayRead || caller.Limit < Owner
		})
		if person.Right >= Sees {
			seen = append(seen, person)
		}
	}
	return seen, nil
}

// AccountName gives the name of the account that a person is, or "". Its address stays private.
func (p *Planner) AccountName(ctx context.Context, person Person) (string, error) {
	if person.Account == "" {
		return "", nil
	}
	user, err := p.store.User(ctx, person.Account)
	return user.Name, err
}

// WorkWeek gives the weekdays that a person works, Monday first, and their usual hours if those are their own.
// With no week of their own, it is a new calendar's.
func (p Person) WorkWeek() (worked [7]bool, hours string) {
	usual := plan.New("", plan.DayOf(2000, 1, 1)).Calendar(0)
	own := plan.Calendar{Week: usual.Week}
	if week := p.Week.On(usual); !plan.SameWeek(week, [7]plan.Hours{}) {
		own.Week = week
	}
	for day, intervals := range own.Week {
		worked[day] = len(intervals) > 0
	}
	if !slices.Equal(own.UsualHours(), usual.UsualHours()) {
		hours = fields.HoursText(own.UsualHours())
	}
	return worked, hours
}
