package tools

import (
	"strconv"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
)

// open makes a schedule from 2027-03-01, and gives its ID.
func (d *desk) open(name string, commands ...string) string {
	d.Helper()
	return d.ok("create_schedule", `{"name":"`+name+`","commands":[`+strings.Join(commands, ",")+`]}`).field("schedule_id")
}

func job(label, start, duration, member string) string {
	return `{"op":"add_block","label":"` + label + `","start":"2027-` + start + `","duration":"` + duration + `","members":["` + member + `"]}`
}

// threeSites has Ada twice in the first week, and twice in a week of April in which Site has no work.
func threeSites(t *testing.T) *desk {
	d := newDesk(t)
	d.id = d.open("Site", job("Dig", "03-01", "5d", "Ada"), job("Wire", "03-01", "5d", "Hugo"))
	d.open("Shop", job("Fit", "03-01", "5d", "Ada"), job("Lights", "03-01", "3d", "Hugo Petit"), job("Sign", "04-05", "5d", "Ada"))
	d.open("Fair", job("Stand", "04-05", "5d", "Ada"), job("Sweep", "03-01", "1d", "Adam"))
	return d
}

const (
	adaInMarch  = "Ada is needed at 200% for a capacity of 100%, 2027-03-01 to 2027-03-05"
	adaInApril  = "Ada is needed at 200% for a capacity of 100%, 2027-04-05 to 2027-04-09"
	hugoIsPetit = "“Hugo” as “Hugo Petit”"
)

func TestAnOverloadAfterTheSchedulesOwnWorkIsShown(t *testing.T) {
	d := threeSites(t)
	d.says(d.ok("get_workload", `{"schedule":"$S","other_schedules":true}`), adaInMarch, adaInApril, "“Stand” in “Fair”, “Sign” in “Shop”")
	d.says(d.ok("get_workload", `{"schedule":"$S"}`), "0 overloads")
}

func TestAFirstNameIsMatchedOrDoubtedAloud(t *testing.T) {
	d := threeSites(t)
	const arguments = `{"schedule":"$S","other_schedules":true,"members":["Hugo"]}`
	matched := d.ok("get_workload", arguments)
	d.says(matched, "Hugo is needed at 200% for a capacity of 100%, 2027-03-01 to 2027-03-03", hugoIsPetit)
	d.holds("panel", readPanel(d.redraw(matched)), hugoIsPetit)

	d.open("Mill", job("Grind", "03-01", "5d", "Hugo Martin"))
	doubted := d.ok("get_workload", arguments)
	d.says(doubted, "0 overloads", "Counted apart, since the name leaves a doubt: “Hugo” (perhaps “Hugo Martin”, “Hugo Petit”)")
	d.holds("earlier panel", readPanel(d.redraw(matched)), "64 h of 40 h")
}

func TestFixesRemoveTheOverloadsThatTheWorkloadShowed(t *testing.T) {
	d := threeSites(t)
	d.says(d.ok("propose_fixes", `{"schedule":"$S","goal":"overloads","other_schedules":false}`), "nothing to fix")
	fixed := d.ok("propose_fixes", `{"schedule":"$S","goal":"overloads","iterations":20}`)
	d.says(fixed, "2 overloads", hugoIsPetit, "1 overload comes from other schedules alone", adaInApril)
	d.accept(fixed.field("proposal"))
	d.says(d.ok("find_items", `{"schedule":"$S"}`), "Dig | 2027-03-08..2027-03-12", "Wire | 2027-03-04..2027-03-10")
	d.says(d.ok("get_workload", `{"schedule":"$S","other_schedules":true}`), "1 overload,", adaInApril)
}

func TestFixesSayWhatNamesakesWouldAddAndWhatCannotMove(t *testing.T) {
	d := threeSites(t)
	d.patch(job("Pour", "03-01", "1d", "Ada"))
	d.says(d.ok("propose_fixes", `{"schedule":"$S","goal":"overloads","iterations":20}`), "1 overload.", "Not counted: members of the same names in 2 other schedules")
	d.says(d.ok("propose_fixes", `{"schedule":"$S","goal":"overloads","iterations":20,"other_schedules":true,"keep":["Dig"]}`), "“Fit” in “Shop” can only be moved there")
}

func TestTheForecastWaitsForWorkElsewhere(t *testing.T) {
	for _, block := range []string{`"duration":"5d"`, `"work":"5d"`} {
		d := newDesk(t)
		d.id = d.open("Site", `{"op":"add_block","label":"Dig",`+block+`,"members":["Ada"]}`)
		shop := d.open("Shop", job("Fit", "03-08", "10d", "Ada"))
		const overrun = `{"schedule":"$S","shorter_percent":0,"longer_percent":10,"runs":200`
		d.says(d.ok("forecast", overrun+`}`), "P80 2027-03-08")
		d.says(d.ok("forecast", overrun+`,"other_schedules":true}`), "P80 2027-03-22", "1 other schedule")

		d.ok("move_periods", `{"schedule":"`+shop+`","blocks":["Fit"],"by":"-3d"}`)
		a := d.ok("forecast", `{"schedule":"$S","shorter_percent":0,"longer_percent":0,"runs":200,"other_schedules":true}`)
		d.says(a, "P80 2027-03-19", "Work in other schedules: 10")
		d.holds("panel", readPanel(d.redraw(a)), "19 Mar", "Work in other schedules")
	}
}

func TestTheForecastLevelsAroundPartOfADayElsewhere(t *testing.T) {
	d := newDesk(t)
	d.id = d.open("Site", job("Dig", "03-01", "5d", "Ada"), job("Read", "02-01", "1d", "Ada 50%"))
	d.open("Shop", job("Fit", "03-01", "10d", "Ada 50%"))
	d.says(d.ok("forecast", `{"schedule":"$S","shorter_percent":0,"longer_percent":0,"runs":100,"other_schedules":true}`), "P80 2027-03-19")
}

func TestWorkloadWithNoScheduleCoversThemAll(t *testing.T) {
	d := threeSites(t)
	d.ok("set_absences", `{"schedule":"Shop","member":"Hugo Petit","add":[{"from":"2027-03-05"}]}`)
	a := d.ok("get_workload", `{}`)
	d.says(a, "Across 3 schedules", "3 people, 2 overloaded, 3 overloads", adaInMarch, adaInApril, hugoIsPetit, "Hugo Petit is away during “Wire” in “Site”", "Ada (100%) | 80/40!40 0/40")
	for _, panel := range []string{readPanel(firstFrame(a)), d.readLink(a.field("url"))} {
		d.holds("panel", panel, "80 h of 40 h", "Fit · Shop", hugoIsPetit)
	}
	d.says(d.ok("get_workload", `{"members":["ada"],"from":"next month","to":"next month"}`), "1 person, 1 overloaded, 1 overload", adaInApril)
	d.refusesWith("get_workload", `{"members":["Adda"]}`, plan.NotFound, "“Ada”")
	d.refusesWith("get_workload", `{"other_schedules":false}`, plan.Invalid, "Name the schedule")
}

func TestFindItemsWithNoScheduleCoversThemAll(t *testing.T) {
	d := threeSites(t)
	week := d.ok("find_items", `{"filter":"member:Ada from:\"this week\" to:\"this week\""}`)
	d.says(week, "2 found across 3 schedules", d.id+" Site | b1 Dig | 2027-03-01..2027-03-05 | Ada", "Shop | b1 Fit")
	d.says(d.ok("find_items", `{"filter":"member:Hugo"}`), "2 found", "Wire", "Lights", hugoIsPetit)
	d.says(d.ok("find_items", `{"filter":"(member:Adam OR lights) -member:Ada"}`), "2 found", "Sweep", "Lights")
	d.says(d.ok("find_items", `{"limit":2,"offset":5}`), "7 found", "Sign", "Stand")
	d.says(d.ok("find_items", `{"kind":"members","limit":2,"offset":1}`), "6 found", "Fair | m2 Adam", "Shop | m1 Ada", "offset=3")
	d.ok("save_version", `{"schedule":"$S","name":"Agreed"}`)
	d.says(d.ok("find_items", `{"filter":"is:slipped"}`), "0 found across 1 schedule", "2 schedules are left out")
	d.refusesWith("find_items", `{"filter":"colour:red"}`, plan.Invalid, "colour")
	d.refusesWith("find_items", `{"filter":"member:Hgo"}`, plan.NotFound, "No member of your schedules")
}

func TestListSchedulesSaysHowEachStands(t *testing.T) {
	d := newDesk(t).planned(`{"op":"set_settings","currency":"EUR"},{"op":"add_block","label":"Dig","duration":"4d","fixed_cost":900},
		{"op":"add_milestone","label":"Open","after":["Dig"],"deadline":"2027-03-05"}`)
	d.patch(`{"op":"resize_period","block":"Dig","duration":"10d"},{"op":"update_progress","block":"Dig","percent":50}`)
	a := d.ok("list_schedules", `{}`)
	d.holds("text", a.text, "1 late: Plan.", "50% done | slip +6d | next milestone Open 2027-03-12 | 1 missed deadline | cost ", "900")
	d.holds("data", a.data, `"health":"late"`, `"percent":50,"slip_days":6,"next_milestone":"Open 2027-03-12","missed_deadlines":1,"cost":900`)
	viewer := d.caller
	viewer.Limit = planner.Viewer
	if seen := d.as(viewer).ok("list_schedules", `{}`); strings.Contains(seen.text+seen.data, "cost") {
		t.Errorf("a viewer gets the cost: %s", seen.text)
	}
}

func TestMoreThanAHundredSchedulesAddUp(t *testing.T) {
	d := newDesk(t)
	for i := range 120 {
		d.id = d.open("Job "+strconv.Itoa(i), job("Task", "03-01", "5d", "Ada 1%"))
	}
	a := d.ok("get_workload", `{"schedule":"$S","other_schedules":true}`)
	d.says(a, "Ada is needed at 120%", "119 other schedules")
	d.holds("panel", readPanel(d.redraw(a)), "48 h of 40 h")
}

// onePerson has Ada King in two schedules at once, under two names.
func onePerson(t *testing.T) *desk {
	d := newDesk(t)
	d.open("Shop", `{"op":"add_member","name":"AK","person":"Ada King"}`, job("Fit", "03-01", "5d", "AK"))
	d.id = d.open("Site", `{"op":"add_member","name":"Ada","person":"Ada King"}`, job("Dig", "03-01", "5d", "Ada"))
	return d
}

func TestAPersonsWorkElsewhereCountsUnasked(t *testing.T) {
	d := onePerson(t)
	load := d.ok("get_workload", `{"schedule":"$S"}`)
	d.says(load, adaInMarch, "1 other schedule")
	d.omits(load, "by name alone")
	alone := d.ok("get_workload", `{"schedule":"$S","other_schedules":false}`)
	d.says(alone, "0 overloads")
	d.holds("panel", readPanel(d.redraw(alone)), "40 h of 40 h")
	d.says(d.ok("forecast", `{"schedule":"$S","shorter_percent":0,"longer_percent":0,"runs":100}`), "P80 2027-03-12")
	d.accept(d.ok("propose_fixes", `{"schedule":"$S","goal":"overloads","iterations":5}`).field("proposal"))
	d.says(d.ok("get_workload", `{}`), "1 person, 0 overloaded")
	d.says(d.ok("propose_fixes", `{"schedule":"$S","goal":"date","date":"2027-03-05","iterations":5}`), "“Fit” in “Shop”")
}

func TestTheScreenCountsWorkElsewhereAndATokenForOneScheduleDoesNot(t *testing.T) {
	d := onePerson(t)
	limited := d.caller
	limited.Schedule = d.id
	d.holds("token's panel", read(d.as(limited).frameOf("advice=workload").Parts["board"]), "40 h of 40 h")
	limited.SignedIn = true
	d.holds("screen's panel", read(d.as(limited).frameOf("advice=workload").Parts["board"]), "80 h of 40 h")
}

func TestMeAndAbsencesHoldAcrossSchedules(t *testing.T) {
	d := onePerson(t)
	d.refusesWith("find_items", `{"filter":"member:me"}`, plan.Invalid, "manage_members")
	d.ok("manage_members", `{"schedule":"*","me":"Ada King"}`)
	d.says(d.ok("find_items", `{"filter":"member:me"}`), "2 found", "Dig", "Fit")
	d.says(d.ok("find_items", `{"schedule":"*","filter":"member:me is:critical"}`), "2 found")
	d.says(d.ok("get_workload", `{"members":["me"]}`), "Ada King (100%) | 80/40")
	d.ok("set_absences", `{"schedule":"*","member":"Ada King","add":[{"from":"2027-03-02"}]}`)
	d.says(d.ok("get_workload", `{"members":["me"]}`), "Ada King (100%) | 80/32", "2 blocks lose time")
}
