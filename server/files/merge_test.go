package files_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/fields"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/files/merge"
)

var origin = intake.Origin{Schedule: "s1", Rank: 1}

// tryAmend merges into a schedule that was base at rank 1, and is current at rank 2.
func tryAmend(content string, base, current *layout.Analysis, member string) (*merge.Result, error) {
	return files.Amend(files.File{Name: "plan.txt", Data: []byte(content)}, files.Options{Today: today}, files.Target{
		Analysis: current, Origin: intake.Origin{Schedule: "s1", Rank: 2}, Env: env, Member: member,
		At: func(intake.Origin) (*layout.Analysis, error) { return base, nil },
	})
}

func amend(t *testing.T, content string, base, current *layout.Analysis) *merge.Result {
	t.Helper()
	result, err := tryAmend(content, base, current, "")
	if err != nil {
		t.Fatalf("%v\n%.3000s", err, content)
	}
	if err := result.After.Check(); err != nil {
		t.Fatal(err)
	}
	return result
}

func TestAnUntouchedSheetChangesNothing(t *testing.T) {
	for seed := range uint64(100) {
		base := randomSchedule(seed)
		current := resolve(t, base, edit.AddBlock{NewBlock: edit.NewBlock{Label: "Since"}}, edit.SetCalendar{CalendarDetails: edit.CalendarDetails{Holidays: new("FR")}})
		for _, format := range []string{"csv", "xlsx"} {
			content, _ := export(t, format, files.Subject{Analysis: base, Origin: origin})
			result := amend(t, content, base, current)
			difference := layout.Compare(current, result.After)
			if described := fields.Describe(difference); len(difference.Changes)+len(result.Conflicts) > 0 {
				t.Fatalf("seed %d, %s: %v\n%s", seed, format, difference.Moves, worded(append(described, conflictsOf(result)...)))
			}
		}
	}
}

func TestASuppliersSheetMergesThreeWays(t *testing.T) {
	base := read(t, "id,name,group,start,duration,predecessors,notes\n1,A,Lot,2027-03-01,5,,Keep\n2,B,Lot,,2,1,\n3,C,,2027-03-15,1,,", files.Options{}).Current
	const a, b, c = "Lot > A 2027-03-01..2027-03-05 5d\n", "Lot > B 2027-03-08..2027-03-09 2d <A\n", "C 2027-03-15..2027-03-15 1d"
	exported, _ := export(t, "csv", files.Subject{Analysis: base, Origin: origin})
	edited := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(exported) }
	for name, story := range map[string]struct {
		sheet, want, conflict string
		meanwhile             edit.Command
	}{
		"a later end pushes":   {sheet: edited("03-05,5", "03-08,5"), want: "Lot > A 2027-03-01..2027-03-08 6d\nLot > B 2027-03-09..2027-03-10 2d <A\n" + c},
		"a duration":           {sheet: edited("03-09,2", "03-09,3"), want: a + "Lot > B 2027-03-08..2027-03-10 3d <A\n" + c},
		"two durations":        {sheet: edited("03-05,5", "03-05,6", "03-09,2", "03-09,3"), want: "Lot > A 2027-03-01..2027-03-08 6d\nLot > B 2027-03-09..2027-03-11 3d <A\n" + c},
		"a start, then a push": {sheet: edited("03-05,5", "03-05,9", "03-08,2027-03-09", "03-09,2027-03-10"), want: "Lot > A 2027-03-01..2027-03-11 9d\nLot > B 2027-03-09..2027-03-10 2d <A\n" + c},
		"a time of day":        {sheet: edited("C,,2027-03-15,", "C,,2027-03-15T13:00,"), want: a + b + "C 2027-03-15T13:00..2027-03-15 4h"},
		"a start past the end": {sheet: edited("C,,2027-03-15", "C,,2027-03-22"), want: a + b + "C 2027-03-22..2027-03-22 1d"},
		"both sides, apart": {
			sheet: edited(",C,", ",See,", "03-09,2", "03-09,3"), meanwhile: edit.MovePeriods{Blocks: []string{"B"}, By: "1d"},
			want: a + "Lot > B 2027-03-09..2027-03-11 3d <A\nSee 2027-03-15..2027-03-15 1d",
		},
		"both sides, alike": {sheet: edited(",C,", ",See,"), meanwhile: edit.UpdateBlock{Block: "C", Label: new("See")}, want: a + b + "See 2027-03-15..2027-03-15 1d"},
		"both sides, at odds": {
			sheet: edited("2027-03-15,1", "2027-03-16,1"), meanwhile: edit.MovePeriods{Blocks: []string{"C"}, By: "1w"},
			want: a + b + "C 2027-03-22..2027-03-22 1d", conflict: "“C” (b3), dates: the file says “2027-03-15 – 2027-03-16”",
		},
		"deleted since":    {sheet: edited(",C,", ",See,"), meanwhile: edit.Delete{Items: []string{"C"}}, want: a + strings.TrimSpace(b), conflict: "deleted since"},
		"locked since":     {sheet: edited(",C,", ",See,"), meanwhile: edit.UpdateBlock{Block: "C", BlockDetails: edit.BlockDetails{Locked: new(true)}}, want: a + b + c, conflict: "locked"},
		"a link taken out": {sheet: edited(",2,b1,", ",2,,"), want: a + "Lot > B 2027-03-08..2027-03-09 2d\n" + c},
		"a link reversed":  {sheet: edited(",2,b1,", ",2,,", "03-05,5,", "03-05,5,b2"), want: "Lot > A 2027-03-10..2027-03-16 5d <B\nLot > B 2027-03-08..2027-03-09 2d\n" + c},
		"a lag":            {sheet: edited(",2,b1,", ",2,b1FS+1d,"), want: a + "Lot > B 2027-03-09..2027-03-10 2d <A FS+1d\n" + c},
		"a renamed group":  {sheet: edited("g1,Lot", "g1,Batch"), want: strings.ReplaceAll(a+b, "Lot", "Batch") + c},
		"another group":    {sheet: edited(",C,,", ",C,Lot,"), want: a + b + "Lot > " + c},
		"a new row":        {sheet: exported + ",D,Lot,,,2,b2\n", want: a + b + "Lot > D 2027-03-10..2027-03-11 2d <B\n" + c},
		"one row left":     {sheet: "id,name,group,end,predecessors,palmaplan\nb2,B,Lot,2027-03-10,b1,s1@1", want: a + "Lot > B 2027-03-08..2027-03-10 3d <A\n" + c},
		"few columns left": {sheet: "id,progress,palmaplan\nb1,0%,s1@1\nb2,0%,s1@1", want: a + b + c},
		"another file, by its keys": {
			sheet: "id,name,duration,predecessors,notes\n1,A,4,,\n2,B,2,,\n3,See,1,,\n4,D,1,3,",
			want:  "Lot > A 2027-03-01..2027-03-04 4d\n" + b + "See 2027-03-15..2027-03-15 1d\nD 2027-03-16..2027-03-16 1d <See",
		},
		"another file, with other keys": {
			sheet: "id,name,start,end\n1,X,2027-04-01,2027-04-02\n2,C,2027-04-05,2027-04-05",
			want:  a + b + "C 2027-04-05..2027-04-05 1d\nX 2027-04-01..2027-04-02 2d",
		},
	} {
		t.Run(name, func(t *testing.T) {
			current := base
			if story.meanwhile != nil {
				current = resolve(t, base, story.meanwhile)
			}
			result := amend(t, story.sheet, base, current)
			same(t, "blocks", listing(result.After), story.want)
			same(t, "notes", result.After.Blocks[1].Notes, "Keep")
			same(t, "has conflicts", len(result.Conflicts) > 0, story.conflict != "")
			says(t, worded(conflictsOf(result)), story.conflict)
			same(t, "changes on merging it again", len(plan.Diff(result.After.Schedule, amend(t, story.sheet, base, result.After).After.Schedule)), 0)
		})
	}

	after := amend(t, edited(",0%,,,,,,,,,,,Keep", ",40%,Ada[50%],,,,,2027-03-31,,,x,red,"), base, base).After
	first := after.Blocks[1]
	same(t, "details", strings.Join([]string{after.AssignmentsText(first.Assignments), first.Deadline.String(), first.Tags[0], first.Color, first.Notes}, "|"), "Ada 50%|2027-03-31T17:00|x|red|")
	same(t, "progress", first.Progress.Percent(), 40)

	_, err := tryAmend(edited(",5,,task", ",5,b2,task"), base, base, "")
	refused(t, err, plan.Cycle, "A > B > A")
	_, err = tryAmend(edited("s1@1", "s1@9"), base, base, "")
	refused(t, err, plan.Invalid, "rank 9")
	_, err = tryAmend(edited("03-08,2027-03-09", "03-08,2027-03-02"), base, base, "")
	refused(t, err, plan.Invalid, "Line 4", "“B”")
}

func TestACalendarsEndIsExclusive(t *testing.T) {
	base := read(t, "name,start,duration,owner\nA,2027-07-13,3,Ada", files.Options{}).Current
	result := amend(t, sample(t, "days.ics"), base, base)
	same(t, "with holidays", listing(result.After), "A 2027-07-13..2027-07-16 3d")
	same(t, "the holiday's name", result.After.Calendar(0).Exceptions[0].Name, "Fête, nationale")
	says(t, worded(result.Warnings), "Lunch")

	result, err := tryAmend(sample(t, "days.ics"), base, base, "Ada")
	if err != nil {
		t.Fatal(err)
	}
	same(t, "absences", absences(result.After), "Ada 2026-07-14..2026-07-14;Ada 2027-07-14..2027-07-14;Ada 2027-08-02..2027-08-03;")
	same(t, "with absences", listing(result.After), listing(base))
	_, err = tryAmend(sample(t, "days.ics"), base, base, "Nobody")
	refused(t, err, plan.NotFound, "Nobody")
}

func TestSpacesAtTheEndsOfACalendarsLinesChangeNothing(t *testing.T) {
	base := read(t, "name,start,duration\nA,2027-07-13,3", files.Options{}).Current
	clean := sample(t, "days.ics")
	for _, ending := range []string{" \n", " \t\r\n", "\n \n", "\n\n"} {
		padded := strings.ReplaceAll(strings.ReplaceAll(clean, "\r\n", "\n"), "\n", ending)
		same(t, "days off", fmt.Sprint(amend(t, padded, base, base).After.Calendar(0).Exceptions), fmt.Sprint(amend(t, clean, base, base).After.Calendar(0).Exceptions))
	}
}

func TestASheetFromAnotherScheduleSaysThatItsValuesWin(t *testing.T) {
	a := read(t, cleanTable, files.Options{}).Current
	sheet, _ := export(t, "csv", files.Subject{Analysis: a, Origin: intake.Origin{Schedule: "other", Rank: 1}})
	says(t, worded(amend(t, sheet, a, a).Warnings), "another schedule", "other")
}

func TestAWorkbookKeepsAnEndThatIsShownAsTheDayBefore(t *testing.T) {
	base := read(t, "name,start,end\nA,2027-03-01 08:00,2027-03-02 08:00\nB,2027-03-01 09:00,2027-03-01 10:00\nC,2027-03-01 10:00,2027-03-01 11:00", files.Options{}).Current
	content, _ := export(t, "xlsx", files.Subject{Analysis: base, Origin: origin})
	same(t, "changes", len(plan.Diff(base.Schedule, amend(t, content, base, base).After.Schedule)), 0)
}

func TestANewTaskGoesOnTheNamesakeOfItsCalendar(t *testing.T) {
	file := func(tasks string) string {
		return `<Project xmlns="http://schemas.microsoft.com/project"><StartDate>2027-03-01T08:00:00</StartDate><CalendarUID>1</CalendarUID><Calendars>
			<Calendar><UID>1</UID><Name>Standard</Name></Calendar>
			<Calendar><UID>2</UID><Name>Site</Name><WeekDays><WeekDay><DayType>7</DayType><DayWorking>1</DayWorking><WorkingTimes>
			<WorkingTime><FromTime>08:00:00</FromTime><ToTime>12:00:00</ToTime></WorkingTime>
			<WorkingTime><FromTime>13:00:00</FromTime><ToTime>17:00:00</ToTime></WorkingTime>
			</WorkingTimes></WeekDay></WeekDays></Calendar></Calendars><Tasks>` + tasks + `</Tasks></Project>`
	}
	task := func(id int, name string, calendar, hours int) string {
		return fmt.Sprintf(`<Task><UID>%d</UID><Name>%s</Name><OutlineLevel>1</OutlineLevel><CalendarUID>%d</CalendarUID><Duration>PT%dH0M0S</Duration>
			<Start>2027-03-01T08:00:00</Start><Finish>2027-03-09T17:00:00</Finish></Task>`, id, name, calendar, hours)
	}
	dig := task(1, "Dig", 2, 64)
	update := file(dig + task(2, "Pour", 2, 64) + task(3, "Draw", 1, 56))
	before := read(t, file(dig), files.Options{}).Current
	after := amend(t, update, before, before).After
	for id, want := range map[plan.ID]string{2: "Pour Site 8d", 3: "Draw Standard 7d"} {
		b := after.Blocks[id]
		same(t, "new block", b.Label+" "+after.Calendar(b.Calendar).Name+" "+after.ClockOf(b).Text(b.Duration), want)
	}
}

func conflictsOf(result *merge.Result) (messages []plan.Message) {
	for _, conflict := range result.Conflicts {
		messages = append(messages, conflict.Message())
	}
	return messages
}
