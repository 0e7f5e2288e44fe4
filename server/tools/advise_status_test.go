package tools

import (
	"encoding/base64"
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"
	"testing"
)

const wallsAndSignage = `{"op":"add_block","label":"Walls","duration":"20d"},{"op":"add_block","label":"Signage","duration":"2d"}`

// told gives causes as "b1 duration 3 at rank 2".
func told(slip slipEntry) string {
	return strings.Join(mapped(slip.Causes, func(c causeEntry) string { return fmt.Sprint(c.Block, " ", c.Kind, " ", c.Days, " at rank ", c.Rank) }), ", ")
}

func TestASlipGoesToWhatMovedTheFinishAndNotToTheLargestEdit(t *testing.T) {
	d := newDesk(t).planned(wallsAndSignage)
	d.ok("save_version", `{"schedule":"$S","name":"Agreed"}`)
	d.ok("apply_patch", `{"schedule":"$S","commands":[{"op":"resize_period","block":"Walls","duration":"23d"},{"op":"resize_period","block":"Signage","duration":"7d"}]}`)
	for arguments, want := range map[string]string{`"from":"Agreed"`: "b1 duration 3 at rank 2", `"from":"2","to":"1"`: "b1 duration -3 at rank 2"} {
		if got := told(*decoded[struct{ Slip *slipEntry }](d, d.ok("diff_versions", `{"schedule":"$S",`+arguments+`}`)).Slip); got != want {
			t.Errorf("%s: %s", arguments, got)
		}
	}
	a := d.ok("status_report", `{"schedule":"$S"}`)
	d.says(a, "“Walls” went from 20d to 23d")
	if got := told(decoded[statusOutput](d, a).Slip); got != "b1 duration 3 at rank 2" {
		t.Error(got)
	}
}

func TestWhatWasUndoneIsNoCauseAndLeavesTrendsFlat(t *testing.T) {
	d := newDesk(t).planned(wallsAndSignage + `,{"op":"add_milestone","label":"Open","after":["Walls"]}`)
	d.ok("resize_period", `{"schedule":"$S","block":"Walls","duration":"30d"}`)
	d.ok("undo", `{"schedule":"$S"}`)
	a := d.ok("status_report", `{"schedule":"$S"}`)
	if got := told(decoded[statusOutput](d, a).Slip); got != "" {
		t.Error(got)
	}
	d.holds("panel", firstBoard(a), "No change has moved it", "points=' 0,500 1000,500'")
}

func TestTheFirstPlanOfAScheduleThatBeganEmptyHasBlocks(t *testing.T) {
	d := newDesk(t).planned(``)
	d.ok("apply_patch", `{"schedule":"$S","commands":[`+wallsAndSignage+`]}`)
	d.ok("move_periods", `{"schedule":"$S","blocks":["Walls"],"by":"2d"}`)
	if got := told(decoded[statusOutput](d, d.ok("status_report", `{"schedule":"$S"}`)).Slip); got != "b1 start 2 at rank 3" {
		t.Error(got)
	}
	d.says(d.ok("status_report", `{"schedule":"$S","reference":"1"}`), "nothing was planned in the first plan")
}

func TestTheStatusDateGovernsTheReportAndItsLateBlocksAreTheFilters(t *testing.T) {
	d := newDesk(t).planned(`{"op":"add_block","label":"Past","start":"2027-01-04","duration":"5d"},
		{"op":"add_block","label":"Begun","start":"2027-01-06","duration":"10d"},
		{"op":"add_block","label":"Tight","start":"2027-02-01","duration":"5d","deadline":"2027-02-03"},
		{"op":"set_settings","status_date":"2027-01-08"}`)
	for _, c := range []struct{ arguments, want string }{
		{``, "2027-01-08 40% [b1 b3] [b2]"},
		{`,"as_of":"2027-01-19"`, "2027-01-19 75% [b1 b2 b3] []"},
	} {
		out := decoded[statusOutput](d, d.ok("status_report", `{"schedule":"$S"`+c.arguments+`}`))
		id := func(line string) string { return strings.Fields(line)[0] }
		if got := fmt.Sprintf("%s %d%% %v %v", out.AsOf, out.PercentPlanned, mapped(out.Late, id), mapped(out.Next, id)); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
	a := d.ok("status_report", `{"schedule":"$S"}`)
	d.says(a, "ends on 2027-02-05, for a deadline of 2027-02-03", "was to start on 2027-01-06")
	d.holds("panel", read(firstBoard(a)), "Late "+d.ok("find_items", `{"schedule":"$S","filter":"is:late"}`).field("total")+" ")
}

func TestOnlyAMilestoneCanBeExplained(t *testing.T) {
	d := newDesk(t).planned(wallsAndSignage)
	for tool, arguments := range map[string]string{"status_report": ``, "diff_versions": `,"from":"1"`} {
		if a := d.do(tool, `{"schedule":"$S","milestone":"Walls"`+arguments+`}`); !a.IsError || !strings.Contains(a.text, "is not a milestone") {
			t.Error(a.text)
		}
	}
}

// imports reads a file of the corpus as a new "$S", or else works it into "$S".
func (d *desk) imports(path string) {
	d.Helper()
	content, err := os.ReadFile("../../../shared/corpus/" + path)
	if err != nil {
		d.Skip(err)
	}
	file := `"base64":"` + base64.StdEncoding.EncodeToString(content) + `"`
	if d.id == "" {
		d.id = d.ok("import_schedule", `{`+file+`}`).field("schedule_id")
		return
	}
	d.ok("apply_patch", `{"schedule":"$S","proposal":"`+d.ok("import_schedule", `{"schedule":"$S",`+file+`}`).field("proposal")+`"}`)
}

func TestHarbourSlipsByItsSlabsAndMasonryAndByHolidays(t *testing.T) {
	d := newDesk(t)
	d.imports("xer/harbour-baseline.xer")
	d.imports("xer/harbour-progress.xer")
	out := decoded[statusOutput](d, d.ok("status_report", `{"schedule":"$S"}`))
	violated := d.ok("find_items", `{"schedule":"$S","filter":"is:violated"}`).field("total")
	if out.AsOf != "2011-04-30" || out.LateCount > 5 || violated != "0" {
		t.Errorf("as of %s, %d blocks are late and %s break a link", out.AsOf, out.LateCount, violated)
	}
	var holidays, structure float64
	for _, cause := range out.Slip.Causes {
		switch {
		case cause.Kind == "calendar":
			holidays += cause.Days
		case strings.Contains(cause.What, "Slab") || strings.Contains(cause.What, "Masonry"):
			structure += cause.Days
		default:
			t.Errorf("%v days: %s", cause.Days, cause.What)
		}
	}
	if holidays != 17 || math.Abs(structure-11.33) > 0.001 {
		t.Errorf("%v days from holidays, and %v from the structure", holidays, structure)
	}
}

func TestHarbourIsReportedAndCheckedAsOfItsDataDate(t *testing.T) {
	d := newDesk(t)
	d.imports("xer/harbour-progress.xer")
	a := d.ok("status_report", `{"schedule":"$S"}`)
	out := decoded[statusOutput](d, a)
	late := d.ok("find_items", `{"schedule":"$S","filter":"is:late"}`).field("total")
	if !strings.HasPrefix(out.AsOf, "2011-04-") || out.PercentPlanned > 20 || out.LateCount > 5 || strconv.Itoa(out.LateCount) != late {
		t.Errorf("the filter keeps %s blocks: %s", late, a.text)
	}
	if checked := d.ok("check_schedule", `{"schedule":"$S","check":"invalid_dates"}`); strings.Count(checked.text, "\n- ") > 5 {
		t.Error(checked.text)
	}
}

func TestAHolidayThatComesWithAFileIsACalendarCause(t *testing.T) {
	d := newDesk(t).planned(wallsAndSignage)
	d.ok("set_calendar", `{"schedule":"$S","add_exceptions":[{"from":"2027-03-10"}]}`)
	file := d.ok("export_schedule", `{"schedule":"$S","format":"mspdi"}`).field("content")
	d.planned(wallsAndSignage)
	proposal := d.ok("import_schedule", `{"schedule":"$S","content":`+quoted(file)+`}`).field("proposal")
	d.ok("apply_patch", `{"schedule":"$S","proposal":"`+proposal+`"}`)
	if got := told(decoded[statusOutput](d, d.ok("status_report", `{"schedule":"$S"}`)).Slip); got != " calendar 1 at rank 2" {
		t.Error(got)
	}
}

func TestATaskInsertedInARenumberedFileIsTheOneCause(t *testing.T) {
	d := newDesk(t)
	const unchanged = `id,name,start,duration,predecessors\n1,Plan,2027-03-01,1d,\n2,Dig,2027-03-02,1d,1\n3,Pour,2027-03-03,1d,2\n`
	d.id = d.ok("import_schedule", `{"content":"`+unchanged+`4,Roof,2027-03-04,1d,3\n"}`).field("schedule_id")
	proposal := d.ok("import_schedule", `{"schedule":"$S","content":"`+unchanged+`4,Cure,2027-03-04,2d,3\n5,Roof,2027-03-08,1d,4\n"}`).field("proposal")
	d.ok("apply_patch", `{"schedule":"$S","proposal":"`+proposal+`"}`)
	d.says(d.ok("status_report", `{"schedule":"$S"}`), "2 working days later", "“Cure” was added")
}

func TestAMonthlyUpdateIsExplainedByItsDurationsAndNewWork(t *testing.T) {
	d := newDesk(t)
	d.imports("xer-updates/dcp03-update-1.xer")
	d.imports("xer-updates/dcp03-update-2.xer")
	days := map[string]float64{}
	out := decoded[statusOutput](d, d.ok("status_report", `{"schedule":"$S"}`))
	if first := out.Milestones[0]; !strings.Contains(first, " | 0d | ") {
		t.Errorf("it was reached on its day: %s", first)
	}
	for _, cause := range out.Slip.Causes {
		days[cause.Kind] += cause.Days
	}
	if got := fmt.Sprint(days); got != "map[added:12 duration:54]" {
		t.Error(got)
	}
}

func TestACauseNamesItsOwnEntriesAmongManyOthers(t *testing.T) {
	d := newDesk(t).planned(wallsAndSignage)
	d.ok("move_periods", `{"schedule":"$S","blocks":["Walls"],"by":"3d","reason":"Permit"}`)
	d.ok("resize_period", `{"schedule":"$S","block":"Signage","duration":"3d","reason":"Other"}`)
	d.ok("resize_period", `{"schedule":"$S","block":"Walls","duration":"21d","reason":"Rain"}`)
	d.ok("move_periods", `{"schedule":"$S","blocks":["Walls"],"by":"2d","reason":"Crane"}`)
	d.ok("move_periods", `{"schedule":"$S","blocks":["Signage"],"by":"1d","reason":"Other"}`)
	for range 2 { // the second answer is remembered
		var reasons []string
		for _, cause := range decoded[statusOutput](d, d.ok("status_report", `{"schedule":"$S"}`)).Slip.Causes {
			for _, entry := range append(cause.Earlier, cause.writtenEntry) {
				reasons = append(reasons, fmt.Sprint(cause.Kind, " ", entry.Rank, " ", entry.Reason))
			}
		}
		if got := strings.Join(reasons, ", "); got != "start 2 Permit, start 5 Crane, duration 4 Rain" {
			t.Error(got)
		}
	}
}
