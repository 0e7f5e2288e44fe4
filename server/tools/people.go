package tools

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/portfolio"
	"github.com/palmaplan/palmaplan/store"
)

// allPeople, as a schedule, stands for the installation's people. It must be written out, so that
// a call which only forgets its schedule never removes someone from all of them.
const allPeople = "*"

type peopleOutput struct {
	Summary string   `json:"summary"`
	Notes   []string `json:"notes,omitempty"`
	People  []string `json:"people"`
	More    string   `json:"more,omitempty"`
	Matches []string `json:"matches,omitempty"`
	ToJoin  string   `json:"to_join,omitempty"`
}

// managePeople is manage_members on the installation's people.
func (c *call) managePeople(in membersInput) (*reply, error) {
	changes, err := in.personChanges()
	if err != nil {
		return nil, err
	}
	var notes []plan.Message
	var changed []string
	keep := func(outcome *planner.PeopleOutcome, err error) error {
		if err == nil {
			notes = append(notes, peopleNotes(outcome)...)
			changed = append(changed, outcome.People...)
		}
		return err
	}
	hasWritten := len(changes) > 0
	if hasWritten {
		if err := keep(c.planner.ChangePeople(c.ctx, c.caller, c.request(in.writeArgs), changes)); err != nil {
			return nil, err
		}
	}
	// A refused call must have written nothing. After a write, a refusal is therefore a note.
	settle := func(field string, err error) error {
		refusal, refused := errors.AsType[*plan.Refusal](err)
		if !refused || !hasWritten || refusal.Code == plan.Unavailable {
			return plan.InField(field, err)
		}
		notes = slices.Insert(notes, 0, restNotDone.With(plan.Quoted(field), refusal.Message))
		return nil
	}
	if len(in.Join) > 0 {
		joined, joins, err := c.joinOffered(in.Join)
		if err := settle("join", err); err != nil {
			return nil, err
		}
		notes = append(notes, joined...)
		hasWritten = hasWritten || joins > 0
	}
	if in.Me != "" {
		err := keep(c.planner.ClaimPerson(c.ctx, c.caller, in.Me))
		if err := settle("me", err); err != nil {
			return nil, err
		}
	}
	return c.listPeople(notes, changed, in.Offset)
}

func (c *call) setPersonAbsences(in absencesInput) (*reply, error) {
	if strings.TrimSpace(in.Member) == "" {
		return nil, invalid("member", whichPerson.With())
	}
	change := planner.PersonChange{Person: in.Member, Absences: &in.SetAbsences}
	outcome, err := c.planner.ChangePeople(c.ctx, c.caller, c.request(in.writeArgs), []planner.PersonChange{change})
	if err != nil {
		return nil, err
	}
	return c.listPeople(peopleNotes(outcome), outcome.People, 0)
}

// personChanges reads add, update and remove as changes to people. In update, person names the one to merge into.
func (in membersInput) personChanges() (changes []planner.PersonChange, err error) {
	element := func(list string, i int) string { return list + "[" + strconv.Itoa(i+1) + "]" }
	for i, name := range in.Remove {
		changes = append(changes, planner.PersonChange{Field: element("remove", i), Person: name, Remove: true})
	}
	members := in.changes()
	for i, m := range members.Update {
		if m.Role != nil || m.Email != nil || m.Calendar != nil || m.Pay != (edit.Pay{}) {
			return nil, invalid(element("update", i), notOfAPerson.With())
		}
		change := planner.PersonChange{Field: element("update", i), Person: m.Member, Name: m.Name, Capacity: m.Capacity, WorkingDays: m.WorkingDays, Hours: unlessEmpty(m.Hours)}
		if m.Person != nil {
			change.MergeInto = *m.Person
		}
		changes = append(changes, change)
	}
	if i := slices.IndexFunc(changes, func(change planner.PersonChange) bool { return change.Person == "" }); i >= 0 {
		return nil, invalid(changes[i].Field, whichPerson.With())
	}
	for i, m := range members.Add {
		if m.Role != "" || m.Email != "" || m.Calendar != nil || m.Pay != (edit.Pay{}) {
			return nil, invalid(element("add", i), notOfAPerson.With())
		}
		name := cmp.Or(m.Person, m.Name)
		changes = append(changes, planner.PersonChange{Field: element("add", i), Name: &name, Capacity: m.Capacity, WorkingDays: m.WorkingDays, Hours: unlessEmpty(m.Hours)})
	}
	return changes, nil
}

func unlessEmpty(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}

func peopleNotes(outcome *planner.PeopleOutcome) []plan.Message {
	notes := outcome.Notes
	for _, moved := range outcome.Elsewhere {
		notes = append(notes, portfolio.DescribeMove(moved, ""))
	}
	return notes
}

// joinOffered joins the sure candidates of the matches of some names, and says what became of each. It counts those joined.
func (c *call) joinOffered(names []string) (notes []plan.Message, joins int, err error) {
	known, err := c.portfolio.People(c.ctx, c.caller)
	if err != nil {
		return nil, 0, err
	}
	var chosen []portfolio.Match
	for _, name := range names {
		i := slices.IndexFunc(known.Matches, func(match portfolio.Match) bool { return layout.Fold(match.Name) == layout.Fold(name) })
		if i >= 0 {
			chosen = append(chosen, known.Matches[i])
			continue
		}
		if !slices.ContainsFunc(known.People, func(person planner.Person) bool { return layout.Fold(person.Name) == layout.Fold(name) }) {
			return nil, 0, plan.Refuse(plan.NotFound, noMatchNamed.With(plan.Quoted(name)))
		}
		notes = append(notes, nobodyToJoin.With(plan.Quoted(name)))
	}
	for _, match := range chosen {
		joined, err := c.portfolio.Join(c.ctx, c.caller, match.Name, match.Sure())
		if err != nil {
			return nil, 0, err
		}
		if len(joined) == 0 {
			notes = append(notes, nobodyToJoin.With(plan.Quoted(match.Name)))
		}
		for _, one := range joined {
			notes = append(notes, c.joinedNote(match.Name, one))
			if one.Refusal == nil {
				joins++
			}
		}
	}
	return notes, joins, nil
}

func (c *call) joinedNote(person string, joined portfolio.Joined) plan.Message {
	if joined.Refusal != nil {
		return notJoined.With(candidateNamed(joined.Candidate), joined.Refusal.Message)
	}
	details := c.notes(joined.Outcome.Details)
	for _, moved := range joined.Moved {
		details = append(details, c.describeMove(moved, ""))
	}
	return memberJoined.With(candidateNamed(joined.Candidate), plan.Quoted(person), strings.Join(details, " "))
}

func candidateNamed(candidate portfolio.Candidate) plan.Message {
	return memberOfSchedule.With(plan.Quoted(candidate.Name), candidate.Member.String(), candidate.Schedule.Mention())
}

// listPeople gives the people of some IDs, or with none all that the caller sees, and the matches that go with them.
func (c *call) listPeople(notes []plan.Message, only []string, offset int) (*reply, error) {
	known, err := c.portfolio.People(c.ctx, c.caller)
	if err != nil {
		return nil, err
	}
	out := peopleOutput{Summary: c.say(peopleCount.With(len(known.People)))}
	out.Notes = firstOf(c, notes, quota{40, 6_000}, func(note plan.Message) string { return strings.TrimSpace(c.sayLine(note)) })
	people := known.People
	matches := known.Matches
	if len(only) > 0 {
		people = slices.DeleteFunc(people, func(person planner.Person) bool { return !slices.Contains(only, person.ID) })
		matches = slices.DeleteFunc(matches, func(match portfolio.Match) bool {
			return !slices.ContainsFunc(people, func(person planner.Person) bool { return person.Name == match.Name })
		})
	}
	out.People = take(len(people), offset, quota{100, 7_000}, func(i int) string { return c.personLine(people[i]) })
	out.More = c.moreFrom("manage_members schedule=*", len(people), offset, len(out.People))
	out.Matches = firstOf(c, matches, quota{30, 5_000}, c.matchLine)
	out.ToJoin = c.sayWhen(len(matches) > 0, &howToJoin)
	text := c.prose()
	text.line(out.Summary)
	text.line(out.Notes...)
	text.line(bulleted(out.People)...)
	text.line(out.More)
	text.section(&matchesHeading, bulleted(out.Matches))
	text.line(out.ToJoin)
	return &reply{Text: text.String(), Data: out}, nil
}

// personLine leaves out the absences that are over.
func (c *call) personLine(person planner.Person) string {
	worked, hours := person.WorkWeek()
	var days []string
	for day, works := range worked {
		if works && person.Week.IsOwn() {
			days = append(days, chart.WeekdayName(day, c.lang))
		}
	}
	coming := slices.DeleteFunc(slices.Clone(person.Absences), func(days plan.DayRange) bool { return days.Last < c.today() })
	away := few(c, coming, func(days plan.DayRange) string {
		return words(" ", dayRange(days.First, days.Last), c.sayIf(&inBrackets, label(person.Reasons[days].Text)))
	})
	schedules := few(c, person.Schedules, func(place store.Membership) string { return place.Schedule + " " + label(place.Name) })
	return words(" | ",
		label(person.Name), c.sayWhen(person.IsMe, &isTheUser), c.say(personCapacity.With(int(person.Capacity))), words(" ", strings.Join(days, ", "), hours),
		c.sayIf(&awayOn, strings.Join(away, ", ")), c.sayIf(&inSchedules, strings.Join(schedules, ", ")), c.sayWhen(person.Right < planner.SetsTime, &notYoursToChange))
}

func (c *call) matchLine(match portfolio.Match) string {
	candidates := few(c, match.Candidates, func(candidate portfolio.Candidate) string {
		return words(" ", c.sayLine(candidateNamed(candidate)), c.sayWhen(candidate.Doubtful, &doubtfulMatch))
	})
	return words(" ", label(match.Name), c.sayWhen(match.IsNew, &newPerson)) + ": " + strings.Join(candidates, "; ")
}

// matchesIn words the people whom a schedule's members may be.
func (c *call) matchesIn(state *planner.State) ([]string, error) {
	matches, err := c.portfolio.MatchesIn(c.ctx, c.caller, state)
	var offers []plan.Message
	for _, match := range matches {
		for _, candidate := range match.Candidates {
			offers = append(offers, mayBePerson.With(state.Mention(candidate.Member), plan.Quoted(match.Name)))
		}
	}
	return few(c, offers, c.sayLine), err
}
