package web

import (
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/auth"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/portfolio"
)

// maxMatchesShown bounds the page. Joining the first ones brings up the others.
const maxMatchesShown = 30

// personRow is a person in the list.
type personRow struct {
	planner.Person
	Facts string
	Away  string // their present or next absence
}

func (v *visit) peoplePage() error {
	known, err := v.portfolio().People(v.r.Context(), v.session.Caller)
	if err != nil {
		return err
	}
	var rows []personRow
	for _, person := range known.People {
		rows = append(rows, personRow{Person: person, Facts: v.factsOf(person), Away: v.nextAbsence(person)})
	}
	shown := min(len(known.Matches), maxMatchesShown)
	data := pageData{
		"People": rows, "Matches": known.Matches[:shown], "MoreMatches": len(known.Matches) - shown,
		"IsPerson": slices.ContainsFunc(known.People, func(person planner.Person) bool { return person.IsMe }),
	}
	if auth.IsAdministrator(v.session.User) {
		data["Accounts"], err = v.accounts()
	}
	return v.show("people", data, err)
}

func (v *visit) factsOf(person planner.Person) string {
	facts := []string{say("capacity", int(person.Capacity)).In(v.lang)}
	if person.Week.IsOwn() {
		var days []string
		for _, day := range v.weekOf(person) {
			if day.Worked {
				days = append(days, day.Label)
			}
		}
		_, hours := person.WorkWeek()
		facts = append(facts, strings.TrimSpace(strings.Join(days, ", ")+" "+hours))
	}
	if len(person.Schedules) > 0 {
		facts = append(facts, say("in-schedules", len(person.Schedules)).In(v.lang))
	}
	return strings.Join(facts, " · ")
}

func (v *visit) nextAbsence(person planner.Person) string {
	for _, days := range person.Absences {
		if days.Last >= v.Planner.Today() {
			return say("away", v.daysText(days)).In(v.lang)
		}
	}
	return ""
}

func (v *visit) changePeople() (outcome, error) {
	switch v.field("do") {
	case "add":
		change := planner.PersonChange{Name: new(v.field("person"))}
		if v.field("me") != "" {
			change.Account = new("me")
		}
		return v.writePerson(v.request(), change, say("done-person-added", plan.Quoted(v.trimmedField("person"))))
	case "join":
		return v.joinMembers()
	}
	return v.invite()
}

// joinMembers takes only members that are still on offer, so that a form that is out of date replaces nobody.
func (v *visit) joinMembers() (outcome, error) {
	ticked := v.r.PostForm["member"]
	if len(ticked) == 0 {
		return outcome{}, refuse(plan.Invalid, "tick-a-member")
	}
	known, err := v.portfolio().People(v.r.Context(), v.session.Caller)
	if err != nil {
		return outcome{}, err
	}
	name := v.field("as")
	var chosen []portfolio.Candidate
	for _, match := range known.Matches {
		for _, candidate := range match.Candidates {
			if match.Name == name && slices.Contains(ticked, candidate.Schedule.ID+" "+candidate.Member.String()) {
				chosen = append(chosen, candidate)
			}
		}
	}
	if len(chosen) == 0 {
		return outcome{}, refuse(plan.Conflict, "match-gone")
	}
	joined, err := v.portfolio().Join(v.r.Context(), v.session.Caller, name, chosen)
	return outcome{report: reportOnJoining(name, joined)}, err
}

func reportOnJoining(name string, joined []portfolio.Joined) *report {
	var notices, problems []plan.Phrase
	for _, one := range joined {
		member := plan.Quoted(one.Name)
		schedule := plan.Quoted(one.Schedule.Name)
		if one.Refusal != nil {
			problems = append(problems, worded(say("not-joined", schedule, member, one.Refusal.Message.WithoutIDs())))
			continue
		}
		notices = append(notices, worded(say("done-joined", schedule, member, plan.Quoted(name))))
		notices = append(notices, one.Outcome.Plain...)
		for _, moved := range one.Moved {
			notices = append(notices, moveNotice(moved))
		}
	}
	return &report{Notice: sentences(notices), Problem: sentences(problems)}
}

func moveNotice(moved planner.MovedSchedule) plan.Phrase {
	in := func(lang plan.Lang) string {
		inWords := func(date plan.Moment) string { return chart.LongDate(date, lang) }
		return portfolio.DescribeMove(moved, "").WithDates(inWords).WithoutIDs().In(lang)
	}
	return plan.Phrase{EN: in(plan.English), FR: in(plan.French)}
}

// maxSentences keeps a notice readable.
const maxSentences = 20

// sentences joins phrases that are already worded.
func sentences(phrases []plan.Phrase) (all plan.Phrase) {
	if len(phrases) > maxSentences {
		phrases = append(phrases[:maxSentences], plan.Phrase{EN: "…", FR: "…"})
	}
	for _, phrase := range phrases {
		all.EN = strings.TrimSpace(all.EN + " " + phrase.EN)
		all.FR = strings.TrimSpace(all.FR + " " + phrase.FR)
	}
	return all
}

// writePerson makes a change, and tells what it moved.
func (v *visit) writePerson(request planner.Request, change planner.PersonChange, notice plan.Message) (outcome, error) {
	result, err := v.Planner.ChangePeople(v.r.Context(), v.session.Caller, request, []planner.PersonChange{change})
	if err != nil {
		return outcome{}, err
	}
	notices := []plan.Phrase{worded(notice)}
	for _, note := range result.Notes {
		notices = append(notices, worded(note.WithoutIDs()))
	}
	for _, moved := range result.Elsewhere {
		notices = append(notices, moveNotice(moved))
	}
	return outcome{report: &report{Notice: sentences(notices)}}, nil
}
