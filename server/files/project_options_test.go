package files_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/files"
)

// projectXML is a project that starts on Monday 2027-03-01, on the standard calendar.
func projectXML(options string, tasks ...string) string {
	return `<Project xmlns="http://schemas.microsoft.com/project"><StartDate>2027-03-01T08:00:00</StartDate>` +
		options + "<Tasks>" + strings.Join(tasks, "\n") + "</Tasks></Project>"
}

// taskXML is a task named by a letter, which gives its UID, and worked between two days of March 2027.
func taskXML(name rune, first, last int, elements ...string) string {
	day := func(n int) plan.Day { return plantest.Start + plan.Day(n-1) }
	hours := plan.NewClock(plan.StandardCalendar(), nil).WorkOn(day(first), day(last)) / 60
	return fmt.Sprintf("<Task><UID>%d</UID><Name>%c</Name><Start>%sT08:00:00</Start><Finish>%sT17:00:00</Finish><Duration>PT%dH0M0S</Duration>%s</Task>",
		name, name, day(first), day(last), hours, strings.Join(elements, ""))
}

func element(name string, value any) string { return fmt.Sprintf("<%s>%v</%s>", name, value, name) }

func following(name rune, elements ...string) string {
	return element("PredecessorLink", element("PredecessorUID", name)+strings.Join(elements, ""))
}

func constrained(kind plan.ConstraintKind, date string) string {
	return element("ConstraintType", int(kind)) + element("ConstraintDate", "2027-"+date+":00")
}

// figures gives each block's days and total float, with a star if it is critical: "A 03-01..03-05 0d*".
func figures(a *layout.Analysis) string {
	var lines []string
	for _, id := range a.Outline().BlocksIn(0) {
		start, end := a.Moments(id)
		line := fmt.Sprintf("%s %s..%s %s", a.Blocks[id].Label, start.String()[5:], end.String()[5:], a.Clock(0).Text(a.TotalFloat(id)))
		if a.Critical(id) {
			line += "*"
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, ", ")
}

// honoured checks a file's figures once recomputed, and then after some edits. Our own exports of it must give the same.
func honoured(t *testing.T, content, want, wantEdited string, edits ...edit.Command) {
	t.Helper()
	imported := read(t, content, files.Options{}).Current
	copies := map[string]*layout.Analysis{"imported": imported}
	for _, format := range []string{"json", "mspdi"} {
		exported, _ := export(t, format, files.Subject{Analysis: imported})
		copies[format] = read(t, exported, files.Options{}).Current
	}
	for name, a := range copies {
		same(t, name, figures(a.Recompute()), want)
		if len(edits) > 0 {
			same(t, name+", edited", figures(resolve(t, a, edits...)), wantEdited)
		}
	}
}

func resize(block, duration string) edit.Command {
	return edit.ResizePeriod{Block: block, Duration: duration}
}

var (
	inner    = element("OutlineLevel", 2)
	manual   = element("Manual", 1)
	inactive = element("Active", 0)
)

func TestLinksOutrankConstraintsThatAreNotHonoured(t *testing.T) {
	content, err := os.ReadFile("testdata/links-outrank-constraints.xml")
	if err != nil {
		t.Fatal(err)
	}
	honoured(t, string(content), "A 03-01..03-12 -4d*, B 03-15..03-16 -4d*", "A 03-01..03-15 -5d*, B 03-16..03-17 -5d*", resize("A", "11d"))
	honoured(t, string(content), "A 03-01..03-12 -4d*, B 03-15..03-16 -4d*", "A 03-01..03-12 -4d*, B 03-09..03-10 0d*",
		edit.SetSettings{Rules: edit.Rules{LinksFirst: new(false)}})
}

func TestAFileThatProjectSavedHonoursConstraintsUnlessItsDatesSayOtherwise(t *testing.T) {
	options := element("LastSaved", "2027-02-01T10:00:00") + element("HonorConstraints", 0)
	limit := constrained(plan.FinishNoLaterThan, "03-09T17:00")
	within := projectXML(options, taskXML('A', 1, 5), taskXML('B', 8, 9, following('A'), limit))
	honoured(t, within, "A 03-01..03-05 0d*, B 03-08..03-09 0d*", "A 03-01..03-08 -1d*, B 03-08..03-09 0d*", resize("A", "6d"))
	says(t, worded(read(t, within, files.Options{}).Reading), "HonorConstraints", "links_first")

	past := projectXML(options, taskXML('A', 1, 8), taskXML('B', 9, 10, following('A'), limit))
	honoured(t, past, "A 03-01..03-08 -1d*, B 03-09..03-10 -1d*", "")
}

func TestEachLagFormatIsHonoured(t *testing.T) {
	const day = 4800 // tenths of a minute
	for _, lag := range []struct {
		format, amount int
		want           string
	}{
		{7, 2 * day, "03-10"}, {39, 2 * day, "03-10"}, {5, -day, "03-05"}, // days, estimated days, hours
		{8, 9 * day, "03-09"}, {40, 9 * day, "03-09"}, // three elapsed days
		{19, 40, "03-10"}, {51, 40, "03-10"}, // of five days
		{20, 180, "03-09"}, {52, 180, "03-09"}, // 72 elapsed hours
	} {
		link := following('A', element("LinkLag", lag.amount), element("LagFormat", lag.format))
		a := read(t, projectXML("", taskXML('A', 1, 5), taskXML('B', 22, 22, link)), files.Options{}).Current.Recompute()
		says(t, figures(a), "B "+lag.want+".."+lag.want)
		for _, format := range []string{"json", "mspdi", "csv"} {
			exported, _ := export(t, format, files.Subject{Analysis: a})
			same(t, format, read(t, exported, files.Options{}).Current.Links[1].Lag, a.Links[1].Lag)
		}
	}
}

func TestAProjectScheduledFromItsFinishKeepsThatFinish(t *testing.T) {
	content := projectXML(element("ScheduleFromStart", 0)+element("FinishDate", "2027-03-12T17:00:00"),
		taskXML('A', 1, 5), taskXML('B', 8, 12, following('A')), taskXML('C', 11, 12), taskXML('D', 1, 1, element("ConstraintType", 0)))
	const stored = "A 03-01..03-05 0d*, B 03-08..03-12 0d*, C 03-11..03-12 0d*, D 03-01..03-01 9d"
	honoured(t, content, stored, "A 02-25..03-03 0d*, B 03-04..03-12 0d*, C 03-11..03-12 0d*, D 02-25..02-25 11d", resize("B", "7d"))
	honoured(t, content, stored, "A 03-03..03-05 0d*, B 03-08..03-12 0d*, C 03-11..03-12 0d*, D 03-03..03-03 7d", resize("A", "3d"))
	honoured(t, content, stored, "A 03-08..03-12 0d*, B 03-15..03-19 0d*, C 03-18..03-19 0d*, D 03-08..03-08 9d", edit.SetSettings{Deadline: new("2027-03-19")})
}

func TestTheCriticalOptionsAreHonoured(t *testing.T) {
	tasks := []string{taskXML('A', 1, 5), taskXML('B', 1, 3), taskXML('C', 1, 1), taskXML('D', 2, 2, following('C'))}
	honoured(t, projectXML(element("CriticalSlackLimit", 2), tasks...),
		"A 03-01..03-05 0d*, B 03-01..03-03 2d*, C 03-01..03-01 3d, D 03-02..03-02 3d", "")
	honoured(t, projectXML(element("MultipleCriticalPaths", 1), tasks...),
		"A 03-01..03-05 0d*, B 03-01..03-03 0d*, C 03-01..03-01 0d*, D 03-02..03-02 0d*",
		"A 03-01..03-05 0d*, B 03-01..03-03 0d*, C 03-01..03-01 1d, D 03-03..03-03 0d*", edit.MovePeriods{Blocks: []string{"D"}, By: "1d"})
}

func TestAManualSummaryKeepsItsOwnDates(t *testing.T) {
	content := projectXML("", taskXML('A', 1, 5),
		taskXML('S', 3, 12, manual, following('A')), taskXML('B', 3, 4, inner, element("LateFinish", "2027-03-12T17:00:00")),
		taskXML('C', 15, 16, following('S')))
	const stored = "A 03-01..03-05 -3d*, B 03-03..03-04 6d, C 03-15..03-16 0d*"
	honoured(t, content, stored, "A 03-01..03-08 -4d*, B 03-03..03-04 6d, C 03-15..03-16 0d*", resize("A", "6d"))
	honoured(t, content, stored, "A 03-01..03-05 -4d*, B 03-03..03-15 -1d*, C 03-15..03-16 0d*", resize("B", "9d"))
	honoured(t, content, stored, "A 03-01..03-05 3d, B 03-08..03-09 3d, C 03-15..03-16 0d*",
		edit.UpdateGroup{Group: "S", Pinned: new(false)})
}

func TestAManualSummaryLimitsFloatUnlessTheFileShowsOtherwise(t *testing.T) {
	file := func(lateFinish string) string {
		return projectXML("", taskXML('S', 1, 5, manual), taskXML('A', 1, 2, inner, element("LateFinish", lateFinish)), taskXML('B', 1, 12))
	}
	honoured(t, file("2027-03-05T17:00:00"), "A 03-01..03-02 3d, B 03-01..03-12 0d*", "")
	honoured(t, file("2027-03-12T17:00:00"), "A 03-01..03-02 8d, B 03-01..03-12 0d*", "")
}

func TestALevellingDelayIsAddedToConstraintsAndLinks(t *testing.T) {
	twoDays := element("LevelingDelay", 28800) + element("LevelingDelayFormat", 8)
	content := projectXML("", taskXML('A', 1, 1), taskXML('B', 10, 11, following('A'), constrained(plan.StartNoEarlierThan, "03-08T08:00"), twoDays))
	const stored = "A 03-01..03-01 4d, B 03-10..03-11 0d*"
	honoured(t, content, stored, "A 03-01..03-08 0d*, B 03-11..03-12 0d*", resize("A", "6d"))
	honoured(t, content, stored, "A 03-01..03-01 4d, B 03-08..03-09 0d*", edit.MovePeriods{Blocks: []string{"B"}, To: "2027-03-08", Mode: "auto"})
}

func TestAnInactiveTaskChangesNoDate(t *testing.T) {
	content := projectXML("", taskXML('A', 1, 2), taskXML('B', 3, 4, inactive, following('A')), taskXML('C', 3, 5, following('B')),
		taskXML('D', 8, 19, inactive, following('C')), taskXML('E', 1, 1, following('D')))
	honoured(t, content, "A 03-01..03-02 0d*, B 03-03..03-04 0d, C 03-03..03-05 0d*, D 03-08..03-19 0d, E 03-01..03-01 4d", "")
	imported := read(t, content, files.Options{})
	says(t, worded(imported.Warnings), "that they followed (1): C")
	same(t, "finish", imported.Current.Extent().End.String(), "2027-03-05T17:00")
}

func TestWhatCannotBeHonouredIsNamed(t *testing.T) {
	content := projectXML(element("MoveRemainingStartsForward", 1),
		taskXML('A', 8, 9, element("ExternalTask", 1)), taskXML('B', 1, 1, element("LevelingDelay", -14400)), taskXML('C', 1, 5))
	honoured(t, content, "A 03-08..03-09 0d*, B 03-01..03-01 6d, C 03-01..03-05 2d", "")
	says(t, worded(read(t, content, files.Options{}).Warnings), "MoveRemainingStarts", "schedules them (1): A", "measured (1): B")
	same(t, "a plain file", worded(read(t, projectXML("", taskXML('A', 1, 1)), files.Options{}).Warnings), "")
}

func TestProjectsOptionsSurviveOurExport(t *testing.T) {
	for seed := range uint64(120) {
		a := layout.Analyze(plantest.WithOptions(seed, 1+int(seed%25))).Recompute()
		content, _ := export(t, "mspdi", files.Subject{Analysis: a})
		again := read(t, content, files.Options{}).Current
		rules := func(s *plan.Settings) string {
			return fmt.Sprint(s.FromFinish, s.LinksFirst, s.OpenEndsCritical, s.CriticalFloat)
		}
		same(t, "rules", rules(again.Settings), rules(a.Settings))
		recomputed := again.Recompute()
		for _, b := range again.Blocks[1:] {
			if shift := again.ClockOf(b).Between(again.Dates[b.ID].Start, recomputed.Dates[b.ID].Start); shift != 0 {
				t.Errorf("seed %d (%s): %s moves by %d minutes", seed, rules(a.Settings), b.Label, shift)
				break
			}
		}
	}
}

func TestALaterFileMovesAPinnedGroupsEnd(t *testing.T) {
	file := func(last int) string {
		return projectXML("", taskXML('S', 1, last, manual), taskXML('A', 1, 2, inner), taskXML('B', last+1, last+1, following('S')))
	}
	first := read(t, file(3), files.Options{}).Current
	same(t, "merged", figures(amend(t, file(4), first, first).After.Recompute()), "A 03-01..03-02 2d, B 03-05..03-05 0d*")
}

func TestAMergeTakesTheStatusDateAndNamesTheRulesThatItLeaves(t *testing.T) {
	plain := projectXML("", taskXML('A', 1, 2), taskXML('B', 3, 4, following('A')))
	first := read(t, plain, files.Options{}).Current
	same(t, "the same file", strings.Count(worded(amend(t, plain, first, first).Warnings), "merged"), 1)

	options := element("StatusDate", "2027-03-02T17:00:00") + element("SplitsInProgressTasks", 0) + element("CriticalSlackLimit", 2)
	later := projectXML(options, taskXML('A', 1, 2), taskXML('B', 4, 5, following('A'), element("LevelingDelay", 14400)))
	merged := amend(t, later, first, first)
	same(t, "status date", merged.After.Settings.StatusDate.String(), "2027-03-02T17:00")
	says(t, worded(merged.Warnings), "set_settings out_of_sequence: override, critical_float: 2d.", "than the file’s (1): B")
}

func TestAnInactiveTaskIsNoLoad(t *testing.T) {
	resources := `<Resources><Resource><UID>1</UID><Name>Ada</Name></Resource></Resources>
		<Assignments><Assignment><TaskUID>66</TaskUID><ResourceUID>1</ResourceUID></Assignment></Assignments>`
	a := read(t, projectXML(resources, taskXML('A', 1, 5), taskXML('B', 2, 3, inactive)), files.Options{}).Current
	same(t, "assignees", a.AssignmentsText(a.Blocks[2].Assignments), "Ada")
	same(t, "work", a.WorkOf(a.Blocks[2]).Work, 0)
}
