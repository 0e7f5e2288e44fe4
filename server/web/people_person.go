package web

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/informal"
	"github.com/palmaplan/palmaplan/server/planner"
)

type weekday struct {
	Value, Label string
	Worked       bool
}

type absenceRow struct {
	First, Last, Text, Reason string
}

// personInPath answers alike for a person who is missing and one whom the user cannot see. It also gives all the others.
func (v *visit) personInPath() (person planner.Person, others []planner.Person, err error) {
	people, err := v.Planner.People(v.r.Context(), v.session.Caller)
	if err != nil {
		return person, nil, err
	}
	i := slices.IndexFunc(people, func(person planner.Person) bool { return person.ID == v.r.PathValue("person") })
	if i < 0 {
		return person, nil, refuse(plan.NotFound, "no-such-person")
	}
	person = people[i]
	return person, slices.Delete(people, i, i+1), nil
}

func (v *visit) personPage() error {
	person, others, err := v.personInPath()
	if err != nil {
		return err
	}
	var coming, past []absenceRow
	for _, days := range person.Absences {
		row := absenceRow{First: days.First.String(), Last: days.Last.String(), Text: v.daysText(days), Reason: person.Reasons[days].Text}
		if days.Last < v.Planner.Today() {
			past = append(past, row)
		} else {
			coming = append(coming, row)
		}
	}
	_, hours := person.WorkWeek()
	account, err := v.Planner.AccountName(v.r.Context(), person)
	return v.show("person", pageData{
		"Person": person, "Facts": v.factsOf(person), "Week": v.weekOf(person), "Hours": hours, "Coming": coming, "Past": past, "Account": account,
		"SetsTime": person.Right >= planner.SetsTime, "Manages": person.Right == planner.Manages,
		"Heirs": slices.DeleteFunc(others, func(other planner.Person) bool { return other.Right < planner.Manages }),
	}, err)
}

func (v *visit) weekOf(person planner.Person) (week []weekday) {
	worked, _ := person.WorkWeek()
	for day, works := range worked {
		week = append(week, weekday{Value: chart.WeekdayName(day, plan.English), Label: chart.WeekdayName(day, v.lang), Worked: works})
	}
	return week
}

func (v *visit) daysText(days plan.DayRange) string {
	date := func(day plan.Day) string { return chart.ShortDate(plan.Moment{Day: day}, v.Planner.Today(), v.lang) }
	if days.First == days.Last {
		return date(days.First)
	}
	return date(days.First) + " – " + date(days.Last)
}

func (v *visit) changePerson() (outcome, error) {
	person, others, err := v.personInPath()
	if err != nil {
		return outcome{}, err
	}
	request := v.request()
	change := planner.PersonChange{Person: person.ID}
	switch v.field("do") {
	case "time":
		err = v.readTime(person, &change)
	case "away":
		request.Reason = v.field("reason")
		change.Absences = &edit.SetAbsences{}
		change.Absences.Add, err = v.readDays()
	case "present":
		change.Absences = &edit.SetAbsences{}
		change.Absences.Remove, err = v.readDays()
	case "details":
		change.Name = new(v.field("name"))
		change.Open = new(v.field("open") != "")
	case "me":
		change.Account = new("me")
	case "account":
		change.Account = new(v.field("email"))
	case "merge":
		return v.mergePerson(person, others)
	case "remove":
		return v.removePerson(person)
	default:
		err = refuse(plan.Invalid, "bad-form")
	}
	if err != nil {
		return outcome{}, err
	}
	return v.writePerson(request, change, say("done-person"))
}

// readTime leaves out the parts of the week that are as the form showed them, since it cannot show hours that differ by day.
func (v *visit) readTime(person planner.Person, change *planner.PersonChange) error {
	capacity, err := strconv.Atoi(v.trimmedField("capacity"))
	if err != nil {
		return refuse(plan.Invalid, "bad-capacity")
	}
	change.Capacity = &capacity
	days := v.r.PostForm["days"]
	if len(days) == 0 {
		return refuse(plan.Invalid, "tick-a-day")
	}
	if slices.ContainsFunc(v.weekOf(person), func(day weekday) bool { return day.Worked != slices.Contains(days, day.Value) }) {
		change.WorkingDays = days
	}
	if _, hours := person.WorkWeek(); hours != v.trimmedField("hours") {
		change.Hours = new(v.trimmedField("hours"))
	}
	return nil
}

func (v *visit) readDays() ([]edit.Days, error) {
	from, err := v.speller().Date(v.trimmedField("from"), informal.Use{First: true})
	if err != nil {
		return nil, err
	}
	to, err := v.speller().Date(cmp.Or(v.trimmedField("to"), from), informal.Use{Last: true})
	return []edit.Days{{From: from, To: to}}, err
}

func (v *visit) mergePerson(person planner.Person, others []planner.Person) (outcome, error) {
	i := slices.IndexFunc(others, func(other planner.Person) bool { return other.ID == v.field("into") })
	if i < 0 {
		return outcome{}, refuse(plan.NotFound, "no-such-person")
	}
	heir := others[i]
	asked := question{
		title: say("ask-merge", plan.Quoted(person.Name), plan.Quoted(heir.Name)), yes: say("merge"),
		facts: []plan.Message{say("merge-pools", plan.Quoted(heir.Name))},
	}
	if err := v.askManager(person, asked); err != nil {
		return outcome{}, err
	}
	result, err := v.writePerson(v.request(), planner.PersonChange{Person: person.ID, MergeInto: heir.ID}, say("done-person"))
	result.address = "/people/" + heir.ID
	return result, err
}

func (v *visit) removePerson(person planner.Person) (outcome, error) {
	asked := question{title: say("ask-remove-person", plan.Quoted(person.Name)), yes: say("remove"), facts: []plan.Message{say("remove-person-help")}}
	if err := v.askManager(person, asked); err != nil {
		return outcome{}, err
	}
	result, err := v.writePerson(v.request(), planner.PersonChange{Person: person.ID, Remove: true}, say("done-person-removed", plan.Quoted(person.Name)))
	result.address = "/people"
	return result, err
}

// askManager asks nothing of someone whom the planner is about to refuse.
func (v *visit) askManager(person planner.Person, q question) error {
	if person.Right < planner.Manages {
		return nil
	}
	return v.ask(q)
}
