package planner

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"sync"
	"unicode/utf8"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

// roster is the installation's people as one attempt at a write reads them, each once.
type roster struct {
	*Planner
	ctx      context.Context
	caller   Caller
	schedule string // the ID of the one that is written; empty for a new one

	byID  map[string]*Person // nil for one who does not exist
	newID map[string]string  // by folded name: the IDs drawn for people who do not exist yet
	notes []plan.Message
	seen  func() ([]Person, error) // all whom the caller sees
}

func (p *Planner) roster(ctx context.Context, caller Caller, schedule string) *roster {
	r := &roster{Planner: p, ctx: ctx, caller: caller, schedule: schedule, byID: map[string]*Person{}, newID: map[string]string{}}
	r.seen = sync.OnceValues(func() ([]Person, error) { return p.People(ctx, caller) })
	return r
}

// serials tells, by ID, how many changes each person had had when a write was resolved. A new one has 0.
type serials map[string]int

// text is their stored form.
func (s serials) text() string {
	if len(s) == 0 {
		return ""
	}
	text, _ := json.Marshal(s) // a map of numbers cannot fail
	return string(text)
}

func serialsOf(proposal store.Proposal) (read serials, err error) {
	if proposal.People != "" {
		err = json.Unmarshal([]byte(proposal.People), &read)
	}
	return read, err
}

func (r *roster) serials() serials {
	read := serials{}
	for _, person := range r.byID {
		if person != nil {
			read[person.ID] = person.Serial
		}
	}
	for _, id := range r.newID {
		read[id] = 0
	}
	return read
}

// withID gives a person whatever the caller's rights, or nil.
func (r *roster) withID(id string) (*Person, error) {
	if person, read := r.byID[id]; read || id == "" {
		return person, nil
	}
	stored, err := r.store.Person(r.ctx, id)
	person, err := r.known(r.ctx, r.caller, stored, err)
	r.byID[id] = person
	return person, err
}

// mayJoin reports whether the caller may make a member of the schedule this person.
// Someone who was in it may be brought back, so that an undo loses nothing.
func (r *roster) mayJoin(person *Person) (bool, error) {
	if r.caller.isWhole() && person.Right >= Sees {
		return true, nil
	}
	ties, err := r.store.Ties(r.ctx, r.schedule)
	return !r.caller.Link && slices.ContainsFunc(ties, func(tie store.Tie) bool { return tie.Source == person.ID }), err
}

// requireJoin is mayJoin as a refusal.
func (r *roster) requireJoin(person *Person, name string) error {
	may, err := r.mayJoin(person)
	switch {
	case may || err != nil:
		return err
	case !r.caller.isWhole():
		return plan.Refuse(plan.Forbidden, peopleNeedAccount.With())
	}
	return plan.Refuse(plan.Forbidden, personUnseen.With(plan.Quoted(name)))
}

// withName gives the person of a name, or "me", whatever the caller's rights. It gives nil for nobody.
func (r *roster) withName(name string) (*Person, error) {
	if layout.MeansMe(name) {
		id, err := r.Me(r.ctx, r.caller)
		if err != nil {
			return nil, err
		}
		return r.withID(id)
	}
	stored, err := r.store.PersonNamed(r.ctx, layout.Fold(name))
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	return r.withID(stored.ID)
}

// toJoin gives the person whom a command names for a member.
func (r *roster) toJoin(name string) (edit.Person, error) {
	if !r.caller.isWhole() {
		return edit.Person{}, plan.Refuse(plan.Forbidden, peopleNeedAccount.With())
	}
	name = plan.CleanName(name)
	person, err := r.withName(name)
	switch {
	case err != nil:
		return edit.Person{}, err
	case person != nil:
		return followed(person.Person), r.requireJoin(person, name)
	}
	key := layout.Fold(name)
	if r.newID[key] == "" {
		if err := r.checkNoPartOfAName(name); err != nil {
			return edit.Person{}, err
		}
		r.newID[key] = newPersonID()
	}
	return edit.NewPerson(r.newID[key], name), checkPersonName(name)
}

// checkNoPartOfAName keeps "Hugo" from silently becoming a second person beside "Hugo Petit".
func (r *roster) checkNoPartOfAName(name string) error {
	people, err := r.seen()
	for _, person := range people {
		if layout.HasWords(person.Name, name) {
			return plan.Refuse(plan.Ambiguous, partOfAName.With(plan.Quoted(name), plan.Quoted(person.Name)))
		}
	}
	return err
}

func newPersonID() string { return store.NewID("h") }

func checkPersonName(name string) error {
	switch {
	case layout.Fold(name) == "" || layout.MeansMe(name):
		return plan.Refuse(plan.Invalid, notAPersonName.With(plan.Quoted(name)))
	case utf8.RuneCountInString(name) > plan.MaxName:
		return plan.Refuse(plan.TooLarge, textTooLong.With(plan.MaxName))
	}
	return nil
}

func followed(person store.Person) edit.Person {
	return edit.Person{ID: person.ID, Name: person.Name, PersonTime: person.PersonTime}
}

// lend lets commands name people, and "me".
func (r *roster) lend(env *edit.Env) {
	env.Person = r.toJoin
	env.Me = r.LazyMe(r.ctx, r.caller)
}

// keepPeople fits a state from a file or from the past to today's people, since neither may change a person or choose who is one.
// A member who is in the current state stays who they are there.
func (r *roster) keepPeople(current *plan.Schedule, next *layout.Analysis) (*layout.Analysis, error) {
	return r.fit(current, next, func(member *plan.Member) (string, bool) {
		if old := current.Member(member.ID); old != nil {
			return old.Person, true
		}
		return member.Person, true
	})
}

// keepWhoIsWho is keepPeople for a state whose changes to people's time are meant, and go to those people.
func (r *roster) keepWhoIsWho(current *plan.Schedule, next *layout.Analysis) (*layout.Analysis, error) {
	return r.fit(current, next, func(member *plan.Member) (string, bool) {
		if old := current.Member(member.ID); old != nil {
			return old.Person, member.Person != old.Person
		}
		return member.Person, true
	})
}

// WithTodaysPeople gives a state that is to replace an opened one, with the time that its people have today. Its notes say whose that changed.
func (p *Planner) WithTodaysPeople(ctx context.Context, state *State, next *layout.Analysis) (*layout.Analysis, []plan.Message, error) {
	people := p.roster(ctx, state.caller, state.ID)
	fitted, err := people.keepPeople(state.Schedule, next)
	return fitted, people.notes, err
}

// rejoin fits to today's people the members whom an undo or a redo makes people again.
func (r *roster) rejoin(current *plan.Schedule, result *edit.Result) error {
	after, err := r.fit(current, result.After, func(member *plan.Member) (string, bool) {
		return member.Person, member.Person != personOf(current.Member(member.ID))
	})
	if err == nil && after != result.After {
		result.After = after
		result.Changes = plan.Diff(current, after.Schedule)
		result.Notes = append(result.Notes, r.notes...)
	}
	return err
}

func personOf(member *plan.Member) string {
	if member == nil {
		return ""
	}
	return member.Person
}

// fit makes members follow people. It detaches those who would join someone who is gone, or whom the caller may not join.
// wanted gives the ID of the person that a member is to be, and whether to fit that member at all.
func (r *roster) fit(current *plan.Schedule, next *layout.Analysis, wanted func(*plan.Member) (string, bool)) (*layout.Analysis, error) {
	r.notes = nil // a patch may be resolved twice
	var commands []edit.Command
	taken := map[string]bool{}
	for _, member := range next.Members {
		if member != nil {
			id, _ := wanted(member)
			taken[id] = taken[id] || id == personOf(current.Member(member.ID))
		}
	}
	for _, member := range next.Members {
		if member == nil {
			continue
		}
		id, fits := wanted(member)
		if !fits {
			continue
		}
		person, err := r.withID(id)
		if err != nil {
			return nil, err
		}
		isThem := person != nil && member.Kind == plan.Person
		if isThem && id != personOf(current.Member(member.ID)) {
			mayJoin, err := r.mayJoin(person)
			if err != nil {
				return nil, err
			}
			isThem = mayJoin && !taken[person.ID]
		}
		follow := edit.FollowPerson{Member: member.ID, Today: current}
		if isThem {
			taken[person.ID] = true
			follow.Person = followed(person.Person)
		}
		if !follow.IsDone(next.Schedule) {
			commands = append(commands, follow)
			r.noteFit(next.Schedule, follow, id)
		}
	}
	if len(commands) == 0 {
		return next, nil
	}
	result, err := edit.Resolve(next, []edit.Command{edit.Steps(commands)}, r.patchEnv(r.ctx))
	if err != nil {
		return nil, err
	}
	return result.After, nil
}

// maxFitNotes bounds the members that one write's notes name.
const maxFitNotes = 5

func (r *roster) noteFit(s *plan.Schedule, follow edit.FollowPerson, wanted string) {
	member := s.Members[follow.Member]
	var note plan.Message
	switch {
	case wanted == "":
		return
	case follow.Person.ID == "":
		note = leftUnjoined.With(plan.Quoted(member.Name))
	case s.TimeOf(member).Equal(follow.Person.PersonTime):
		return
	default:
		note = timeIsTodays.With(plan.Quoted(follow.Person.Name))
	}
	if len(r.notes) < maxFitNotes {
		r.notes = append(r.notes, note)
	} else if len(r.notes) == maxFitNotes {
		r.notes = append(r.notes, likewiseOthers.With())
	}
}
