package planner

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"unicode/utf8"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/fields"
	"github.com/palmaplan/palmaplan/store"
)

// PersonChange is a change to a person, made outside any schedule. What it leaves out stays as it is.
type PersonChange struct {
	Person string // an ID, a name or "me"; empty adds someone
	Field  string // what a refusal names as being at fault

	Name        *string
	Capacity    *int
	WorkingDays []string
	Hours       *string           // empty for those of each calendar
	Absences    *edit.SetAbsences // it needs no member
	Account     *string           // an account's address or "me"; empty for none
	Open        *bool

	MergeInto string // the person that they turn out to be
	Remove    bool   // their members stay, with the time that they have
}

// PeopleOutcome is what changes to people did.
type PeopleOutcome struct {
	People    []string // the ID of each change's person, or of the one that they were merged into; a repeat has none
	Notes     []plan.Message
	Elsewhere []MovedSchedule // those that the caller can read
}

// ChangePeople writes all of some changes, or none. The request's reason is kept with the absences that they add.
func (p *Planner) ChangePeople(ctx context.Context, caller Caller, request Request, changes []PersonChange) (*PeopleOutcome, error) {
	switch {
	case !caller.isWhole():
		return nil, plan.Refuse(plan.Forbidden, peopleNeedAccount.With())
	case caller.Limit < Editor:
		return nil, plan.Refuse(plan.Forbidden, peopleReadOnly.With())
	case utf8.RuneCountInString(request.Reason) > maxReason:
		return nil, plan.InField("reason", plan.Refuse(plan.TooLarge, textTooLong.With(maxReason)))
	case utf8.RuneCountInString(request.ID) > maxRequestID:
		return nil, plan.InField("request_id", plan.Refuse(plan.TooLarge, textTooLong.With(maxRequestID)))
	case len(changes) > maxPeopleChanges:
		return nil, plan.Refuse(plan.TooLarge, tooManyPeople.With(maxPeopleChanges))
	}
	for range maxRaces {
		repeated, err := p.wasCarriedOut(ctx, caller, request)
		if repeated || err != nil {
			return &PeopleOutcome{}, err
		}
		outcome, err := p.attemptPeople(ctx, caller, request, changes)
		if !errors.Is(err, store.ErrStale) && !errors.Is(err, store.ErrRepeated) {
			return outcome, err
		}
	}
	return nil, plan.Refuse(plan.Conflict, tooBusy.With())
}

const maxPeopleChanges = 500

func (p *Planner) wasCarriedOut(ctx context.Context, caller Caller, request Request) (bool, error) {
	if request.ID == "" {
		return false, nil
	}
	first, err := p.store.Request(ctx, caller.User, caller.requestKey(request))
	switch {
	case errors.Is(err, store.ErrNotFound):
		return false, nil
	case err == nil && first.Fingerprint != request.Fingerprint:
		return false, plan.InField("request_id", plan.Refuse(plan.Conflict, requestReused.With(plan.Quoted(request.ID))))
	}
	return true, err
}

func (p *Planner) attemptPeople(ctx context.Context, caller Caller, request Request, changes []PersonChange) (*PeopleOutcome, error) {
	draft, err := p.draftPeople(ctx, caller)
	if err != nil {
		return nil, err
	}
	draft.reason = plan.CleanText(request.Reason)
	for _, change := range changes {
		if err := draft.apply(change); err != nil {
			return nil, plan.InField(change.Field, err)
		}
	}
	wake := &wake{sources: draft.touched}
	err = p.store.Write(ctx, wake.noting(func(tx store.Tx) error {
		if request.ID != "" {
			if err := tx.AddRequest(caller.User, caller.requestKey(request), store.Request{Fingerprint: request.Fingerprint, Receipt: "{}"}); err != nil {
				return err
			}
		}
		if err := tx.LockTies(); err != nil {
			return err
		}
		for _, step := range draft.steps {
			if err := step(tx); err != nil {
				return err
			}
		}
		return nil
	}))
	if err != nil {
		return nil, err
	}
	draft.Elsewhere = p.followWake(ctx, caller, wake)
	return &draft.PeopleOutcome, nil
}

// peopleDraft is everyone, seen by the caller or not, as some changes leave them.
type peopleDraft struct {
	PeopleOutcome
	planner *Planner
	ctx     context.Context
	caller  Caller
	reason  string

	everyone []*Person
	steps    []func(store.Tx) error
	touched  []string // people's IDs
}

func (p *Planner) draftPeople(ctx context.Context, caller Caller) (*peopleDraft, error) {
	everyone, err := p.everyone(ctx, caller)
	draft := &peopleDraft{planner: p, ctx: ctx, caller: caller}
	for i := range everyone {
		draft.everyone = append(draft.everyone, &everyone[i])
	}
	return draft, err
}

func (d *peopleDraft) first(matches func(*Person) bool) *Person {
	if i := slices.IndexFunc(d.everyone, matches); i >= 0 {
		return d.everyone[i]
	}
	return nil
}

func (d *peopleDraft) find(name string) (*Person, error) {
	var seen []Person
	for _, person := range d.everyone {
		if person.Right >= Sees {
			seen = append(seen, *person)
		}
	}
	found, err := FindPerson(seen, name)
	return d.first(func(person *Person) bool { return person.ID == found.ID }), err
}

// FindPerson resolves an ID, a name or "me" among some people. Whole words of a name do if they fit only one.
func FindPerson(people []Person, name string) (Person, error) {
	folded := layout.Fold(name)
	var names []string
	var partly []Person
	for _, person := range people {
		if person.ID == name || layout.Fold(person.Name) == folded || person.IsMe && layout.MeansMe(name) {
			return person, nil
		}
		names = append(names, person.Name)
		if layout.HasWords(person.Name, name) {
			partly = append(partly, person)
		}
	}
	switch {
	case layout.MeansMe(name):
		return Person{}, plan.Refuse(plan.Invalid, WhoAreYou.With())
	case len(partly) == 1:
		return partly[0], nil
	}
	var near []plan.Message
	for _, i := range layout.Nearest(name, names) {
		near = append(near, quotedName.With(plan.Quoted(names[i])))
	}
	if len(near) == 0 {
		return Person{}, plan.Refuse(plan.NotFound, noSuchPerson.With(plan.Quoted(name)))
	}
	return Person{}, plan.Refuse(plan.NotFound, noPersonButNear.With(plan.Quoted(name), near))
}

func (d *peopleDraft) apply(c PersonChange) error {
	person, err := d.subjectOf(c)
	if err != nil {
		return err
	}
	changed := *person
	changed.PersonTime, err = c.timeAfter(person, d.planner.patchEnv(d.ctx))
	if err != nil {
		return err
	}
	d.keepReasons(&changed, person.Absences)
	if c.Name != nil {
		changed.Name = plan.CleanName(*c.Name)
	}
	if c.Open != nil {
		changed.Open = *c.Open
	}
	timeChanges := !changed.Equal(person.PersonTime) || !maps.Equal(changed.Reasons, person.Reasons)
	managed := changed.Name != person.Name || changed.Open != person.Open || c.Account != nil || c.Remove || c.MergeInto != ""
	switch {
	case managed && person.Right < Manages:
		return plan.Refuse(plan.Forbidden, mayNotManage.With(plan.Quoted(person.Name), whoManages.With()))
	case timeChanges && person.Right < SetsTime:
		return plan.Refuse(plan.Forbidden, mayNotSetTime.With(plan.Quoted(person.Name), whoManages.With()))
	}
	if err := d.checkName(changed); err != nil {
		return err
	}
	if c.Account != nil {
		if err := d.setAccount(&changed, *c.Account); err != nil {
			return err
		}
	}
	if timeChanges {
		d.Notes = append(d.Notes, holdsElsewhere(changed, "")...)
	}
	isChanged := timeChanges || changed.Name != person.Name || changed.Open != person.Open || changed.Account != person.Account
	*person = changed
	if isChanged {
		d.save(person)
	}
	switch {
	case c.MergeInto != "":
		return d.merge(person, c.MergeInto)
	case c.Remove:
		d.remove(person, "")
		d.Notes = append(d.Notes, personRemoved.With(plan.Quoted(person.Name)))
	}
	d.People = append(d.People, person.ID)
	return nil
}

func (d *peopleDraft) subjectOf(c PersonChange) (*Person, error) {
	if c.Person != "" {
		return d.find(c.Person)
	}
	if c.Name == nil {
		return nil, plan.Refuse(plan.Invalid, notAPersonName.With(plan.Quoted("")))
	}
	// Whom the administrator lists is for all to plan with.
	stored := store.Person{ID: newPersonID(), Keeper: d.caller.User, Open: d.caller.isAdministrator()}
	stored.PersonTime = edit.NewPerson("", "").PersonTime
	person := &Person{Person: stored, Right: Manages}
	d.everyone = append(d.everyone, person)
	return person, nil
}

func (d *peopleDraft) checkName(person Person) error {
	key := layout.Fold(person.Name)
	namesake := d.first(func(other *Person) bool { return other.ID != person.ID && layout.Fold(other.Name) == key })
	switch {
	case namesake == nil:
		return checkPersonName(person.Name)
	case namesake.Right < Sees:
		return plan.Refuse(plan.Forbidden, personUnseen.With(plan.Quoted(person.Name)))
	}
	return plan.Refuse(plan.Conflict, personNameTaken.With(plan.Quoted(namesake.Name)))
}

// timeAfter runs a change's part about time on a schedule that holds only the person, so that it has the commands' own rules.
func (c PersonChange) timeAfter(person *Person, env edit.Env) (plan.PersonTime, error) {
	if c.Capacity == nil && c.WorkingDays == nil && c.Hours == nil && c.Absences == nil {
		return person.PersonTime, nil
	}
	name := cmp.Or(person.Name, "?")
	subject := edit.Person{ID: person.ID, Name: name, PersonTime: person.PersonTime}
	env.Holidays = nil
	blank := layout.Analyze(plan.New(name, env.Today))
	before, err := edit.Resolve(blank, []edit.Command{edit.AddMember{Name: name}, edit.FollowPerson{Member: 1, Person: subject}}, env)
	if err != nil {
		return plan.PersonTime{}, err
	}
	old := before.After.Members[1]
	update := edit.UpdateMember{Member: plan.RefOf(old).String(), Capacity: c.Capacity, WorkWeek: edit.WorkWeek{WorkingDays: c.WorkingDays}}
	if c.Hours != nil {
		update.Hours = cmp.Or(*c.Hours, fields.HoursText(blank.Calendar(0).UsualHours()))
	}
	commands := []edit.Command{update}
	if c.Absences != nil {
		absences := *c.Absences
		absences.Member = update.Member
		commands = append(commands, absences)
	}
	after, err := edit.Resolve(before.After, commands, env)
	if refusal, refused := errors.AsType[*plan.Refusal](err); refused {
		return plan.PersonTime{}, plan.Refuse(refusal.Code, refusal.Message)
	}
	if err != nil {
		return plan.PersonTime{}, err
	}
	time := changedTime(person.PersonTime, before.After.Schedule, old, after.After.Schedule, after.After.Members[1])
	return time, checkAbsenceCount(time)
}

// keepReasons gives each new absence the reason of the one that it was cut from, or else the request's.
func (d *peopleDraft) keepReasons(person *Person, before []plan.DayRange) {
	old := person.Reasons
	person.Reasons = map[plan.DayRange]store.Reason{}
	for _, days := range person.Absences {
		reason := old[days]
		if !slices.Contains(before, days) {
			reason = store.Reason{Text: d.reason, By: d.caller.User}
		}
		for _, whole := range without(before, person.Absences) {
			if reason.Text == "" && whole.Holds(days) {
				reason = old[whole]
			}
		}
		if reason.Text != "" {
			person.Reasons[days] = reason
		}
	}
}

func (d *peopleDraft) save(person *Person) {
	saved := person.Person
	d.steps = append(d.steps, func(tx store.Tx) error { return savePerson(tx, saved, false) })
	d.touched = append(d.touched, person.ID)
	person.Serial++
}

func (d *peopleDraft) remove(person *Person, heir string) {
	removed := person.Person
	d.steps = append(d.steps, func(tx store.Tx) error { return tx.RemovePerson(removed, heir) })
	d.touched = append(d.touched, person.ID)
	d.everyone = slices.DeleteFunc(d.everyone, func(other *Person) bool { return other == person })
}

// merge makes one person of two. The heir keeps their name, and all absences count.
func (d *peopleDraft) merge(person *Person, into string) error {
	heir, err := d.find(into)
	switch {
	case err != nil:
		return err
	case heir == person:
		return plan.Refuse(plan.Invalid, mergedWithSelf.With(plan.Quoted(person.Name)))
	case heir.Right < Manages:
		return plan.Refuse(plan.Forbidden, mayNotManage.With(plan.Quoted(heir.Name), whoManages.With()))
	case person.Account != "" && heir.Account != "":
		return plan.Refuse(plan.Conflict, bothHaveAccounts.With(plan.Quoted(person.Name), plan.Quoted(heir.Name)))
	}
	for _, membership := range person.Schedules {
		if slices.ContainsFunc(heir.Schedules, func(other store.Membership) bool { return other.Schedule == membership.Schedule }) {
			return plan.Refuse(plan.Conflict, bothInSchedule.With(plan.Quoted(person.Name), plan.Quoted(heir.Name), plan.Quoted(membership.Name)))
		}
	}
	d.remove(person, heir.ID)
	heir.PersonTime = heir.Pooled(person.PersonTime)
	reasons := maps.Clone(person.Reasons)
	maps.Copy(reasons, heir.Reasons)
	heir.Reasons = reasons
	heir.Account = cmp.Or(heir.Account, person.Account)
	heir.IsMe = heir.IsMe || person.IsMe
	heir.Schedules = append(heir.Schedules, person.Schedules...)
	d.save(heir)
	d.People = append(d.People, heir.ID)
	d.Notes = append(d.Notes, mergedInto.With(plan.Quoted(person.Name), plan.Quoted(heir.Name), int(heir.Capacity)))
	d.Notes = append(d.Notes, holdsElsewhere(*heir, "")...)
	return checkAbsenceCount(heir.PersonTime)
}

// setAccount says who a person is. Only the administrator and the user themself may take a person from an account.
func (d *peopleDraft) setAccount(person *Person, address string) error {
	account, err := d.accountOf(*person, address)
	if err != nil || account == person.Account {
		return err
	}
	if person.Account != "" && !person.IsMe && !d.caller.isAdministrator() {
		return plan.Refuse(plan.Forbidden, personHasAccount.With(plan.Quoted(person.Name)))
	}
	if previous := d.first(func(other *Person) bool { return account != "" && other.Account == account }); previous != nil {
		if !previous.IsMe && !d.caller.isAdministrator() {
			return plan.Refuse(plan.Conflict, accountHasPerson.With(plan.Quoted(address)))
		}
		previous.Account = ""
		previous.IsMe = false
		d.save(previous)
	}
	person.Account = account
	person.IsMe = account == d.caller.User
	return nil
}

// accountOf finds the user of an address. Anyone but the administrator finds only those who share a schedule with the person.
func (d *peopleDraft) accountOf(person Person, address string) (string, error) {
	if FoldEmail(address) == "" {
		return "", nil
	}
	if layout.MeansMe(address) {
		return d.caller.User, nil
	}
	unknown := plan.Refuse(plan.NotFound, noAccountForPerson.With(plan.Quoted(address), plan.Quoted(person.Name)))
	user, err := d.planner.store.UserByEmail(d.ctx, FoldEmail(address))
	if errors.Is(err, store.ErrNotFound) {
		return "", unknown
	}
	if err != nil || user.ID == d.caller.User || d.caller.isAdministrator() {
		return user.ID, err
	}
	theirs, err := d.planner.store.MembershipsOf(d.ctx, user.ID, person.ID)
	for _, membership := range theirs {
		isShared := slices.ContainsFunc(person.Schedules, func(mine store.Membership) bool { return mine.Schedule == membership.Schedule })
		if isShared && membership.Role >= Viewer {
			return user.ID, nil
		}
	}
	return "", cmp.Or(err, error(unknown))
}

// ClaimPerson makes the caller's account the person of a name, who is added if the caller sees nobody like that.
func (p *Planner) ClaimPerson(ctx context.Context, caller Caller, name string) (*PeopleOutcome, error) {
	people, err := p.People(ctx, caller)
	if err != nil {
		return nil, err
	}
	change := PersonChange{Name: &name, Account: new("me")}
	if slices.ContainsFunc(people, func(person Person) bool { return layout.HasWords(person.Name, name) }) {
		change = PersonChange{Person: name, Account: new("me")}
	}
	return p.ChangePeople(ctx, caller, Request{}, []PersonChange{change})
}
