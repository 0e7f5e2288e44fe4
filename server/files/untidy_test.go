package files_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/charmap"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

const (
	sketch         = "Sketch 2027-03-01..2027-03-03 3d"
	model          = "Model 2027-03-04..2027-03-05 2d"
	sketchAndModel = sketch + "\n" + model
)

func told(imported *intake.Imported) string {
	return worded(imported.Reading) + "\n" + worded(imported.Warnings)
}

// staffing has a word for each block: its people, then its percentage.
func staffing(a *layout.Analysis) string {
	var words []string
	for _, id := range a.Outline().BlocksIn(0) {
		var names []string
		for _, assignment := range a.Blocks[id].Assignments {
			names = append(names, a.Members[assignment.Member].Name)
		}
		words = append(words, fmt.Sprint(strings.Join(names, "+"), ":", a.Blocks[id].Progress.Percent()))
	}
	return strings.Join(words, " ")
}

func TestAnUntidySheetIsReadByWhatItHolds(t *testing.T) {
	for name, c := range map[string]struct {
		content, want, told string
		options             files.Options
	}{
		"a heading's other words": {content: "Card Name,Description,Timeline - Start,Timeline - End\nSketch,On paper,2027-03-01,2027-03-03", want: sketch, told: "name = Card Name"},
		"ranges of dates":         {content: "Name,Timeline\nSketch,2027-03-01 - 2027-03-03\nModel,2027-03-04 - 2027-03-05", want: sketchAndModel},
		"ranges, and their order": {
			content: "Name,Date\nSketch,01/03/2027 → 15/03/2027\nGo,16/03/2027", want: "Sketch 2027-03-01..2027-03-15 11d\nGo 2027-03-16..2027-03-16 0d",
		},
		"letters as keys": {content: "Код,Работа,Срок,После\nA,Sketch,3,-\nB,Model,2,A", want: sketchAndModel + " <Sketch"},
		"a plural":        {content: "Tarefas,Início,Fim\nSketch,01/03/2027,03/03/2027", want: sketch},
		"unknown headings": {
			content: "Plan budowy,,,\nKto,Zadanie,Koniec,Początek\nAda,Sketch,2027-03-03,2027-03-01\nAda,Model,2027-03-05,2027-03-04",
			want:    sketchAndModel, told: "what they hold: name = Zadanie, start = Początek, end = Koniec",
		},
		"unknown links":       {content: "Lp,Zadanie,Dni,Po\n1,Sketch,3,\n2,Model,2,1FS", want: sketchAndModel + " <Sketch", told: "duration = Dni"},
		"IDs to the right":    {content: "Zadanie,Po,Dni,Lp\nSketch,,3,7\nModel,7,2,8", want: sketchAndModel + " <Sketch"},
		"periods and a total": {content: "Task,Start,Days\nSketch,1,3\nModel,4,2\nTotal,5,5", want: sketchAndModel},
		"codes to the right":  {content: "Task,Days,After,Owner,Step\nSketch,3,,,J1\nModel,2,J1,,J2", want: sketchAndModel + " <Sketch"},
		"unknown durations":   {content: "Task,How long\nSketch,3 days", want: sketch},
		"a record's dates":    {content: "Task,Created,Kick-off,Wrap-up\nSketch,2026-01-05,2027-03-01,2027-03-03", want: sketch},
		"no headings":         {content: "Sketch,2027-03-01,2027-03-03,Done\nModel,2027-03-04,2027-03-05,Open", want: sketchAndModel, told: "no headings"},
		"periods":             {content: "Activity,Plan Start,Plan Duration,Actual Start\nSketch,1,3,1\nModel,4,2,", want: sketchAndModel, told: "periods of 1d"},
		"periods from zero":   {content: "Activity,Early start,Early finish\nSketch,0,3\nModel,3,5", want: sketchAndModel},
		"periods of a week":   {content: "Task,Start week,Weeks\nA,2,1", want: "A 2027-03-08..2027-03-12 5d"},
		"periods and feasts":  {content: "Task,Start,Days\nA,5,1", options: files.Options{Start: "2027-05-03", Holidays: "FR"}, want: "A 2027-05-10..2027-05-10 1d"},
		"links by row beside outline numbers": {
			content: "N,Activity,Start,End,Predecessors\n1,G,,,\n1.1,Sketch,2027-03-01,2027-03-03,\n2,H,,,\n2.1,Model,2027-03-04,2027-03-05,2",
			want:    "G > " + sketch + "\nH > " + model + " <Sketch", told: "refer to rows",
		},
		"links by outline number": {
			content: "N,Activity,Start,End,Predecessors\n1,G,,,\n1.1,Sketch,2027-03-01,2027-03-03,\n2,Model,2027-03-04,2027-03-05,1",
			want:    "G > " + sketch + "\n" + model + " <G",
		},
		"the fuller outline": {
			content: "WBS,Task,Start,End\n1,G,,\n1.1,H,,\n1.1.1,    Sketch,2027-03-01,2027-03-03\n2,I,,\n2.1,Model,2027-03-04,2027-03-05",
			want:    "G > H > " + sketch + "\nI > " + model,
		},
		"an undated card":             {content: "Name,Members,Start,Due\nThink,Lee,,\nSketch,Kim,2027-03-01,2027-03-03", want: "Think 2027-03-01..2027-03-01 0d\n" + sketch},
		"done before it was due":      {content: "Name,Start,Due,Completed At\nSketch,2027-03-01,2027-03-05,2027-03-03", want: sketch},
		"done before it was to start": {content: "Name,Start,Due,Completed At\nA,2027-03-08,2027-03-09,2027-03-03", want: "A 2027-03-03..2027-03-03 1d"},
		"a footer":                    {content: "Task,Start,End\nSketch,2027-03-01,2027-03-03\n,,\nSee the wiki,,\nVersion 2,,2019-05-06", want: sketch, told: "See the wiki, Version 2"},
		"a last milestone set apart":  {content: "Task,Start,End\nSketch,2027-03-01,2027-03-03\n,,\nGo,,2027-03-05", want: sketch + "\nGo 2027-03-05..2027-03-05 0d"},
		"a note of two lines":         {content: "Task,Days,Notes\nSketch,3,\"a\nb\"\nGo,,", want: sketch + "\nGo 2027-03-01..2027-03-01 0d"},
	} {
		t.Run(name, func(t *testing.T) {
			imported := read(t, c.content, c.options)
			same(t, "blocks", listing(imported.Current), c.want)
			says(t, told(imported), c.told)
		})
	}
}

func TestAPlaceholderIsNoDate(t *testing.T) {
	for _, none := range []string{"12:00:00 AM", "0", "00:00", "0000-00-00", "0001-01-01T00:00:00", "1/0/1900", "00/01/00", "30/12/1899", "9999-12-31"} {
		a := read(t, "Name,Start,Finish,Actual Finish\nSketch,3/1/2027,Wed 3/3/2027,"+none, files.Options{Dates: "mdy"}).Current
		same(t, none, listing(a)+" "+staffing(a), sketch+" :0")
	}
	project := "<Project><Tasks><Task><UID>1</UID><Name>Sketch</Name><Start>2027-03-01T08:00:00</Start><Finish>2027-03-03T17:00:00</Finish>" +
		"<ActualFinish>0001-01-01T00:00:00</ActualFinish></Task></Tasks></Project>"
	a := read(t, project, files.Options{}).Current
	same(t, "Project XML", listing(a)+" "+staffing(a), sketch+" :0")

	_, err := tryRead("name,start,duration\nA,1027-03-01,1", files.Options{})
	refused(t, err, plan.Invalid, "1027")
}

func TestOtherToolsExports(t *testing.T) {
	const (
		march1 = 46447 // as a spreadsheet numbers it
		staff  = "Kim Ro+Lee Po:100 Lee Po:0"
		inLot  = "Lot > " + sketch + "\nLot > " + model
	)
	mondayHeadings := []any{"Name", "Subitems", "Owner", "Status", "Timeline - Start", "Timeline - End", "Dependent On", "Item ID (auto generated)"}
	for name, c := range map[string]struct{ content, want, staffing string }{
		"Asana": {
			"Task ID,Created At,Completed At,Last Modified,Name,Section/Column,Assignee,Assignee Email,Start Date,Due Date,Tags,Notes,Projects,Parent task," +
				"Blocked By (Dependencies),Blocking (Dependencies)\n" +
				"1201,2027-01-04,2027-03-03,2027-03-03,Sketch,Lot,Kim Ro,kim@example.com,2027-03-01,2027-03-03,,,Site,,Elsewhere,Model\n" +
				"1202,2027-01-04,,2027-01-05,Model,Lot,,,2027-03-04,2027-03-05,,,Site,,Sketch,\n",
			inLot + " <Sketch", "Kim Ro:100 :0",
		},
		"Trello": {
			"Card ID,Card Name,Card URL,Card Description,Labels,Members,Due Date,List ID,List Name,Board Name,Archived,Start Date,Due Complete\n" +
				"5f1a,Sketch,https://example.com/c/1,On paper,Art (green),\"Kim Ro, Lee Po\",2027-03-03T17:00:00.000Z,6e,Lot,Site,false,2027-03-01T08:00:00.000Z,true\n" +
				"5f1b,Model,https://example.com/c/2,,,Lee Po,2027-03-05T17:00:00.000Z,6e,Lot,Site,false,2027-03-04T08:00:00.000Z,false\n",
			inLot, staff,
		},
		"ClickUp": {
			"Task ID,Task Name,Task Content,Status,Date Created,Date Created Text,Due Date,Due Date Text,Start Date,Start Date Text,Parent ID,Assignees,Tags,Priority,List Name\n" +
				`86a,Sketch,,complete,1800000000000,"1/15/2027, 1:30:00 PM GMT+5:30",1804026600000,"3/3/2027, 4:00:00 AM GMT+5:30",1803853800000,"3/1/2027, 4:00:00 AM GMT+5:30",null,"[Kim Ro, Lee Po]",[],2,Lot` + "\n" +
				`86b,Model,,to do,1800000000000,"1/15/2027, 3:00:00 AM EST",1804237200000,"3/5/2027, 4:00:00 AM EST",1804150800000,"3/4/2027, 4:00:00 AM EST",null,[Lee Po],[],null,Lot`,
			inLot, staff,
		},
		"Planner": {workbookOf(t, [][]any{
			{"Plan name", "Site"}, {"Plan ID", "xQ3"}, {"Date of export", "02/26/2027"}, {},
			{"Task ID", "Task Name", "Bucket Name", "Progress", "Priority", "Assigned To", "Created By", "Created Date", "Start Date", "Due Date", "Late", "Completed Date", "Checklist Items"},
			{"aB1", "Sketch", "Lot", "Completed", "Urgent", "Kim Ro;Lee Po", "Kim Ro", "01/15/2027", "03/01/2027", "03/03/2027", "false", "03/03/2027", "Draw;Ink"},
			{"aB2", "Model", "Lot", "Not started", "Medium", "Lee Po", "Kim Ro", "01/15/2027", "03/04/2027", "03/05/2027", "false"},
		}), inLot, staff},
		"Monday": {workbookOf(t, [][]any{
			{"Site"}, {"Manage any type of project."}, {}, {"Lot"}, mondayHeadings,
			{"Sketch", "", "Kim Ro, Lee Po", "Done", march1, march1 + 2, "", 901},
			{"", "", "", "", march1, march1 + 2}, {}, {"Next"}, mondayHeadings,
			{"Build", "Model", "", "", march1 + 3, march1 + 4, "", 902},
			{"Subitems", "Name", "Owner", "Status", "Timeline - Start", "Timeline - End", "Dependent On", "Item ID (auto generated)"},
			{"", "Model", "Lee Po", "Not Started", march1 + 3, march1 + 4, "Sketch", 903},
			{"", "", "", "", march1 + 3, march1 + 4},
		}), "Lot > " + sketch + "\nNext > Build > " + model + " <Sketch", staff},
		"Smartsheet": {workbookOf(t, [][]any{
			{"At Risk", "Primary Column", "Duration", "Start", "Finish", "Predecessors", "Assigned To", "% Complete"},
			{false, "Sketch", "3d", march1, march1 + 2, nil, "Kim Ro, Lee Po", 1},
			{true, "Model", "2d", march1 + 3, march1 + 4, 1, "Lee Po", 0},
		}), sketchAndModel + " <Sketch", staff},
		"Gantt project planner": {workbookOf(t, [][]any{
			{nil, "Project Planner"}, {nil, "Select a period to highlight.", nil, nil, nil, nil, "Period Highlight:", 1, nil, "Plan Duration", "Actual Start", "% Complete"},
			{nil, "ACTIVITY", "PLAN START", "PLAN DURATION", "ACTUAL START", "ACTUAL DURATION", "PERCENT COMPLETE", "PERIODS"},
			{nil, nil, nil, nil, nil, nil, nil, 1, 2, 3, 4, 5, 6, 7, 8},
			{nil, "Sketch", 1, 3, 1, 3, 0.25}, {nil, "Model", 4, 2, 0, 0, 0},
		}), sketchAndModel, ":25 :0"},
		"Simple Gantt chart": {workbookOf(t, [][]any{
			{"Create a schedule in this worksheet.", "PROJECT TITLE"}, {nil, "Project Lead", "Project Start:", nil, march1},
			{nil, nil, nil, nil, nil, nil, nil, nil, march1, march1 + 1, march1 + 2},
			{"This row has the headings.", "TASK", "ASSIGNED\nTO", "PROGRESS", "START", "END", nil, "DAYS", "M", "T", "W"},
			{"Do not delete this row."}, {"A phase starts here.", "Lot"},
			{nil, "Sketch", "Kim Ro, Lee Po", 1, march1, march1 + 2, nil, 3}, {nil, "Model", "Lee Po", nil, march1 + 3, march1 + 4, nil, 2},
			{"This is an empty row"}, {"This row marks the end.", "Insert new rows ABOVE this one"},
		}), inLot, staff},
		"Vertex42": {workbookOf(t, [][]any{
			{"Project Schedule"}, {nil, "Project Start Date", march1},
			{"WBS", "TASK", "LEAD", "PREDECESSOR", "START", "END", "DAYS", "% DONE", "WORK DAYS", nil, "M", "T", "W"},
			{"1", "Lot", nil, nil, nil, " - ", nil, nil, " - "},
			{"1.1", "Sketch", "Kim Ro, Lee Po", nil, march1, march1 + 2, 3, 1, 3}, {"1.2", "Model", "Lee Po", "1.1", march1 + 3, march1 + 4, 2, 0, 2},
			{}, {"TEMPLATE ROWS"}, {"1", "[ Level 1 Task or Phase ]", nil, nil, nil, " - "}, {"1.1", " . [ Level 2 Task ]", nil, nil, nil, " - "},
		}), inLot + " <Sketch", staff},
	} {
		t.Run(name, func(t *testing.T) {
			a := read(t, c.content, files.Options{}).Current
			same(t, "blocks", listing(a), c.want)
			same(t, "people and progress", staffing(a), c.staffing)
		})
	}
}

func sheetsOpeningOn(t *testing.T, active string) string {
	f := excelize.NewFile()
	for _, sheet := range []struct {
		name string
		rows [][]any
	}{
		{"Plan 2026 (old)", [][]any{{"ID", "Task", "Start", "End", "Owner"}, {1, "Old", "2026-03-02", "2026-03-03"}}},
		{"Plan 2027", [][]any{{"Zadanie", "Od", "Do"}, {"Sketch", "2027-03-01", "2027-03-03"}}},
		{"Holidays", [][]any{{"Name", "Date"}, {"Easter", "2027-03-29"}}},
	} {
		index, _ := f.NewSheet(sheet.name)
		for i := range sheet.rows {
			_ = f.SetSheetRow(sheet.name, fmt.Sprint("A", i+1), &sheet.rows[i])
		}
		if sheet.name == active {
			f.SetActiveSheet(index)
		}
	}
	data, err := f.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	return data.String()
}

func TestTheActiveSheetIsReadIfItHoldsASchedule(t *testing.T) {
	facts := read(t, sheetsOpeningOn(t, "Plan 2027"), files.Options{}).Facts
	same(t, "taken", facts.Sheet, "Plan 2027")
	same(t, "sheets", strings.Join(facts.Sheets, "|"), "Sheet1|Plan 2026 (old)|Plan 2027|Holidays")
	same(t, "opening on holidays", read(t, sheetsOpeningOn(t, "Holidays"), files.Options{}).Facts.Sheet, "Plan 2026 (old)")
	same(t, "asked", read(t, sheetsOpeningOn(t, "Plan 2027"), files.Options{Sheet: "holidays"}).Facts.Sheet, "Holidays")

	_, err := tryRead(sheetsOpeningOn(t, "Plan 2027"), files.Options{Sheet: "Other"})
	same(t, "sheets of a refusal", len(intake.FactsIn(err).Sheets), 4)
}

func TestTheFactsOfAReadingComeWithARefusalAndCanBeCorrected(t *testing.T) {
	content := encoded("Мой план\nЗадача;Start;B;Owner\nЭскиз;01/03/2027;03/03/2027;Ada\nМакет;04/03/2027;05/03/2027;Ada", charmap.Windows1251)
	_, err := tryRead(content, files.Options{})
	refused(t, err, plan.Ambiguous)
	facts := intake.FactsIn(err)
	same(t, "encoding", fmt.Sprint(facts.Encoding, " ", facts.EncodingAssumed), "windows-1252 true")
	same(t, "line, order, ambiguous", fmt.Sprintf("%d %q %t", facts.HeadingLine, facts.DateOrder, facts.DatesAmbiguous), `2 "" true`)
	same(t, "columns", fmt.Sprint(facts.Columns[1:]),
		"[{B Start [01/03/2027 04/03/2027] start heading} {C B [03/03/2027 05/03/2027] end content} {D Owner [Ada] assignees heading}]")

	imported := read(t, content, files.Options{Encoding: "windows-1251", Dates: "dmy", Columns: []string{"start=$B", "ignore=Owner"}})
	facts = imported.Facts
	same(t, "corrected", fmt.Sprint(facts.Encoding, " ", facts.EncodingAssumed, " ", facts.DateOrder, " ", facts.DatesAmbiguous), "windows-1251 false dmy true")
	same(t, "name", fmt.Sprint(facts.Columns[0]), "{A Задача [Эскиз Макет] name content}")
	same(t, "start", facts.Columns[1].By, intake.ByChoice)
	same(t, "people", staffing(imported.Current), ":0 :0")

	twoTables := "Task,Start,End\nOld,2026-03-02,2026-03-03\nCo,Ile\nSketch,3"
	imported = read(t, twoTables, files.Options{Columns: []string{"headings=3", "duration=Ile"}})
	same(t, "another line", listing(imported.Current), sketch)
	imported = read(t, "Sketch,3", files.Options{Columns: []string{"headings=0", "duration=B"}})
	same(t, "no line", listing(imported.Current), sketch)
	_, err = tryRead(twoTables, files.Options{Columns: []string{"headings=9"}})
	refused(t, err, plan.Invalid, "9", "headings=0")
}

func TestAnObservanceIsNoDayOff(t *testing.T) {
	event := func(day, name, description string) string {
		return "BEGIN:VEVENT\nUID:" + day + "\nDTSTART;VALUE=DATE:" + day + "\nSUMMARY:" + name + "\nDESCRIPTION:" + description + "\nEND:VEVENT\n"
	}
	calendar := "BEGIN:VCALENDAR\n" + event("20270302", "Pancake Day", `Observance\nTo hide observances, go to Settings`) +
		event("20270303", "Founders' Day", "Observance of the founding; offices close") + "END:VCALENDAR\n"
	target := files.Target{Analysis: read(t, "name,duration\nA,3", files.Options{}).Current, Env: env}
	result, err := files.Amend(files.File{Name: "days.ics", Data: []byte(calendar)}, files.Options{Today: today}, target)
	if err != nil {
		t.Fatal(err)
	}
	same(t, "blocks", listing(result.After), "A 2027-03-01..2027-03-04 3d")
	says(t, worded(result.Warnings), "Observances", "Pancake Day")
}

func TestMermaidRoundsDaysAndDrawsOnlySoMuch(t *testing.T) {
	a := read(t, "gantt\nexcludes weekends\nA :a, 2027-03-01, 1.5d\nB :b, after a, 0.5d\nC :c, after b, 3d", files.Options{}).Current
	says(t, listing(a), "C 2027-03-04..2027-03-08 3d")

	for rows, warns := range map[int]bool{100: false, 2000: true} {
		long := read(t, "name,duration\n"+strings.Repeat("A block,1\n", rows), files.Options{}).Current
		_, warnings := export(t, "mermaid", files.Subject{Analysis: long})
		same(t, fmt.Sprint(rows, " blocks"), strings.Contains(warnings, "maxTextSize"), warns)
	}
}
