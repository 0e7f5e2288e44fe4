package tools

import (
	"strings"
	"testing"
)

// officeMove has a block that spans the others, a weekly meeting that outlasts them, and a move on a weekend.
// As planned, it goes live on Sunday 25 April. Noor costs 100 a day on the spanning block.
func officeMove(t *testing.T) *desk {
	d := newDesk(t)
	d.id = d.ok("create_schedule", `{"name":"Office","start":"2027-02-01","holidays":"FR","commands":[
		{"op":"set_settings","currency":"EUR","budget":"60000"},
		{"op":"add_calendar","name":"Weekend","working_days":["sat","sun"]},
		{"op":"add_member","name":"Ada","capacity":50,"rate":"600/d"},
		{"op":"add_member","name":"Hugo","working_days":["mon","tue","thu","fri"],"rate":"75/h"},
		{"op":"add_member","name":"Noor","rate":"500/d"},
		{"op":"add_block","label":"Find","duration":"3w","members":["Ada 100%"]},
		{"op":"add_block","label":"Lease","duration":"2w","members":["Ada 100%"],"after":["Find"]},
		{"op":"add_block","label":"Fit-out","group":"Prepare","work":"30d","members":["Ada 50%","Hugo"],"after":["Lease"]},
		{"op":"add_block","label":"IT","group":"Prepare","work":"8d","members":["Noor"],"after":["Fit-out"]},
		{"op":"add_block","label":"Packing","group":"Prepare","work":"5d","members":["Hugo"],"after":["Fit-out"]},
		{"op":"add_block","label":"Move","duration":"2d","calendar":"Weekend","fixed_cost":8000,"members":["Hugo","Noor"],"after":["IT","Packing"]},
		{"op":"add_milestone","label":"Go live","after":["Move"],"deadline":"2027-04-30"},
		{"op":"add_block","label":"Management","spans":["all"],"members":["Noor 20%"]},
		{"op":"add_block","label":"Meeting","duration":"1h","start":"2027-02-02","repeat":"weekly","until":"2027-04-30"}]}`).field("schedule_id")
	d.ok("save_version", `{"schedule":"$S","name":"Baseline"}`)
	return d
}

// lateOfficeMove is that plan on 26 February, when it goes live on Sunday 16 May.
func lateOfficeMove(t *testing.T) *desk {
	d := officeMove(t)
	d.patch(`{"op":"update_progress","block":"Find","actual_start":"2027-02-01","actual_end":"2027-02-24"},
		{"op":"update_progress","block":"Lease","percent":40,"actual_work":"6d"},
		{"op":"add_block","label":"Permit","duration":"2w","after":["Lease"],"before":["Fit-out"]},
		{"op":"update_progress","blocks":["Meeting 1","Meeting 2","Meeting 3","Meeting 4"],"percent":100},
		{"op":"reschedule_unfinished","status_date":"2027-02-26"}`)
	return d
}

const addKim = `{"op":"add_member","name":"Kim","rate":"700/d"},{"op":"assign","blocks":["Fit-out"],"member":"Kim"}`

// tells checks an answer's text alone.
func (d *desk) tells(a answer, facts ...string) {
	d.Helper()
	for _, fact := range facts {
		if !strings.Contains(a.text, fact) {
			d.Errorf("%q is missing from:\n%.3000s", fact, a.text)
		}
	}
}

func (d *desk) omits(a answer, text string) {
	d.Helper()
	if strings.Contains(a.text, text) {
		d.Errorf("%q is in:\n%.3000s", text, a.text)
	}
}

func TestASpanningBlockProgressesWithTime(t *testing.T) {
	d := lateOfficeMove(t)
	report := d.ok("status_report", `{"schedule":"$S"}`)
	// Ada has earned 9,000 + 2,400 and spent 24 days at 600. Management has run 20 of its 73 days, and was planned at 6,012.50.
	d.tells(report, "PV 14,000 EUR", "EV 13,047.26 EUR", "AC 16,400 EUR")
	d.omits(report, "was to start")

	d.patch(`{"op":"update_progress","block":"Management","actual_cost":2500}`)
	d.tells(d.ok("status_report", `{"schedule":"$S"}`), "EV 13,047.26 EUR", "AC 16,900 EUR")
}

func TestWhatIsSpentFallsDueByTheStatusDate(t *testing.T) {
	d := lateOfficeMove(t)
	for _, asOf := range []string{"2027-02-26", "2027-02-27"} {
		d.tells(d.ok("status_report", `{"schedule":"$S","as_of":"`+asOf+`"}`), "AC 16,400 EUR", "2027-02 | 16400")
	}
}

func TestARecurringBlockDoesNotHideTheLastMilestone(t *testing.T) {
	d := lateOfficeMove(t)
	report := d.ok("status_report", `{"schedule":"$S"}`)
	d.tells(report, "“Go live” goes from 2027-04-25 to 2027-05-16 (+14d). With recurring blocks, the finish is", "Slip: b7 Go live")
	d.omits(report, "Meeting 13")
	d.omits(report, "The finish")
}

func TestCutsAreThoseOfTheirProposal(t *testing.T) {
	d := lateOfficeMove(t)
	fixes := d.ok("propose_fixes", `{"schedule":"$S","goal":"date","date":"2027-04-30","target":"Go live"}`)
	d.tells(fixes, "from 25d to 18d 3h 12m", "from 6d to 5d 1h 20m", "remove 12d 1h 52m of work")
	_, rest, _ := strings.Cut(fixes.text, "diff_versions proposal=")
	diff := d.ok("diff_versions", `{"schedule":"$S","proposal":"`+strings.Fields(rest)[0]+`"}`)
	d.tells(diff, "25d → 18d 3h 12m", "6d → 5d 1h 20m")
}

func TestAShorterBlockSaysWhatReschedulingWouldGain(t *testing.T) {
	d := lateOfficeMove(t)
	d.tells(d.patch(addKim), "Finish unchanged: 2027-05-16", "would bring the finish forward to 2027-05-02")
	rescheduled := d.patch(`{"op":"reschedule"}`)
	d.tells(rescheduled, "2027-05-16 → 2027-05-02")
	d.omits(rescheduled, "spans other blocks")
}

func TestAMissOverAWeekendIsNotZero(t *testing.T) {
	d := lateOfficeMove(t)
	d.patch(addKim + `,{"op":"reschedule"}`)
	explained := d.ok("explain", `{"schedule":"$S","block":"Go live"}`)
	d.tells(explained, "misses its deadline of 2027-04-30: it ends on 2027-05-02", "| float -2ed", "Total float -2ed")
	d.tells(d.ok("find_items", `{"schedule":"$S","filter":"is:milestone float:<0"}`), "b7 Go live")
}

func TestAWeekendsWorkMovesTheForecastByAWeek(t *testing.T) {
	d := newDesk(t).planned(`{"op":"add_calendar","name":"Weekend","working_days":["sat","sun"]},
		{"op":"add_block","label":"Move","duration":"2d","calendar":"Weekend"}`)
	// From 10% less to 25% more, it fits its weekend in 10 runs out of 35. All the others end on the next Saturday.
	forecast := d.ok("forecast", `{"schedule":"$S"}`)
	d.tells(forecast, "P50 2027-03-13, P80 2027-03-13, P95 2027-03-13", "“Move” is only worked on the days of “Weekend”")
	if !strings.Contains(forecast.text, "chance of 28%") {
		d.tells(forecast, "chance of 29%")
	}
}

func TestATemplateSaysWhatItInherits(t *testing.T) {
	d := lateOfficeMove(t)
	d.patch(`{"op":"set_settings","budget":"50000"}`)
	copied := d.ok("create_schedule", `{"name":"Lyon","template":"$S","start":"2027-09-06"}`)
	d.tells(copied, "“Find” (b1) 18d instead of 15d", "EUR over the budget", "Meeting 13 | 2027-11-30")
	d.omits(copied, "No risks")
}

func TestResizingAGroupNamesWhatToDo(t *testing.T) {
	d := officeMove(t)
	d.tells(d.do("resize_period", `{"schedule":"$S","block":"Prepare","duration":"3d"}`), "is a group", "move_periods", "propose_fixes")
}
