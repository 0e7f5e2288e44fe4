package files_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files"
)

const (
	cleanTable = "id,name,group,start,end,duration,predecessors\n" +
		"1,Étude,Lot,2027-03-01,2027-03-05,5,\n2,Build,Lot,2027-03-10,2027-03-15,4,1FS+2d\n3,Go,,2027-03-15,2027-03-15,0,\"1,2\"\n"
	cleanListing = "Lot > Étude 2027-03-01..2027-03-05 5d\nLot > Build 2027-03-10..2027-03-15 4d <Étude FS+2d\nGo 2027-03-15..2027-03-15 0d <Étude <Build"
)

func encoded(text string, in encoding.Encoding) string {
	data, _ := in.NewEncoder().String(text)
	return data
}

func TestATableAsPeopleSaveItEqualsTheCleanOne(t *testing.T) {
	semicolons := strings.NewReplacer(`"1,2"`, `"1;2"`, ",", ";").Replace(cleanTable)
	for name, content := range map[string]string{
		"clean":            cleanTable,
		"byte order mark":  "\ufeff" + cleanTable,
		"Windows-1252":     encoded(strings.ReplaceAll(semicolons, "\n", "\r\n"), charmap.Windows1252),
		"UTF-16 with tabs": encoded(strings.ReplaceAll(semicolons, ";", "\t")[:strings.Index(semicolons, `"`)]+"1;2\n", unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"old Macintosh":    strings.ReplaceAll(cleanTable, "\n", "\r"),
		"late accent":      "Title," + strings.Repeat("x", 9000) + "\n" + cleanTable,
		"title and blanks": "sep=;\nMy plan;;\n;;\n\n" + strings.ReplaceAll(semicolons, "\n2", "\n;;;;;;\n\n2") + "\nTotal;;;;;9;\n",
		"subtotals":        strings.Replace(cleanTable, "\n3", "\n,Sub-total:,,,,9,\n3", 1) + ",TOTAL DAYS,,,,9,\n",
		"a group's case":   strings.Replace(cleanTable, "Build,Lot", "Build,LOT", 1),
		"code fence":       "```csv\n" + cleanTable + "```\n",
		"padded":           strings.ReplaceAll(strings.ToUpper(cleanTable[:46])+cleanTable[46:], ",", ", "),
		"decimal keys":     strings.NewReplacer("\n1,", "\n1.0,", "\n2,", "\n2.0,", ",5,", ",5E+00,").Replace(cleanTable),
		"only durations":   "Task,Phase,Days,Depends on\nÉtude,Lot,1 week,\nBuild,Lot,32h,Étude FS +2 days\nGo,,0,Étude; Build\n",
		"Markdown":         "| Task | Group | Duration | After |\n|---|---|---|---|\n| Étude | Lot | 5 | - |\n| Build | Lot | 4 | 1+2 |\n| Go | | 0 | 1 2 |\n",
		"French":           "N°;Nom de la tâche;Niveau hiérarchique;Début;Durée;Prédécesseurs\n9;Lot;1;;;\n1;Étude;2;lun. 01/03/27;1 sem;\n2;Build;2;10 mars 2027;4 jours?;1FD+2 jours\n3;Go;1;15/03/2027;0 jour;\"1;2\"\n",
		"Spanish":          "Nombre de tarea,Comienzo,Fin,Duración,Predecesoras\nLot,,,,\n   Étude,lun 01-03-27,vie 05-03-27,5 días,\n   Build,mié 10-03-27,15 de marzo de 2027,4 días,2FC+2 días\nGo,15/3/27,15/3/27,0 días,2;3\n",
		"Portuguese":       "EAP;Nome da tarefa;Término;Duração;Predecessoras\n1;Lot;;;\n1.1;Étude;05/03/2027;5 dias;\n1.2;Build;15/03/2027;4 dias;1.1TI+2 dias\n2;Go;15/03/2027;0 dias;1.1, 1.2\n",
		"German":           "Nr.;Vorgangsname;Gruppe;Anfang;Dauer;Vorgänger\n1;Étude;Lot;Mo 01.03.2027;1 Woche;\n2;Build;Lot;10. März 2027;4,0 Tage;1EA+2 Tage\n3;Go;;15.03.2027;0 Tage;1,2\n",
		"American":         "ID,Task Name,Parent,Start Date,Finish,Milestone,Successors\nL,Lot,,,,,\nA,Étude,L,3/1/2027 8:00 AM,\"March 5th, 2027\",No,\"B+2d,C\"\nB,Build,L,Wed 3/10/27,3/15/2027 5:00 PM,No,C\nC,Go,,15/Mar/27 12:00 AM,,Yes,\n",
		"serial numbers":   strings.NewReplacer("2027-03-01", "46447", "2027-03-05", "20270305", "2027-03-10", "2027/3/10", "2027-03-15", "2027-03-15T00:00:00").Replace(cleanTable),
		"GanttProject": "ID,Имя,Начало,Конец,Срок,Выполнено,Цена,Координатор,Предшественники,Номер,Ресурсы,Assignments,Цвет,Ссылка,Заметки\n" +
			"0,Lot,2027-03-01,2027-03-15,11,0,,,,1,,,,,\n1,\"  Étude\",2027-03-01,2027-03-05,5,0,,,,1.1,,,,,\n" +
			"2,\"  Build\",2027-03-10,2027-03-15,4,0,,,1-FS=P2D,1.2,,,,,\n3,Go,2027-03-15,2027-03-15,0,0,,,1;2,2,,,,,\n",
	} {
		t.Run(name, func(t *testing.T) {
			imported := read(t, content, files.Options{})
			same(t, "blocks", listing(imported.Current), cleanListing)
			same(t, "risks", len(imported.Current.Risks()), 0)
		})
	}
	same(t, "warnings on the clean table", worded(read(t, cleanTable, files.Options{}).Warnings), "")
}

func TestAFrenchFileFromExcel(t *testing.T) {
	text := "Tâche;Début;Fin\r\n\"Recette; lot 1\";03/05/2027;07/05/2027"
	for encoding, content := range map[string]string{"Windows-1252": encoded(text, charmap.Windows1252), "UTF-8": "\ufeff" + text} {
		imported := read(t, content, files.Options{Holidays: "fr"})
		same(t, encoding, listing(imported.Current), "Recette; lot 1 2027-05-03..2027-05-07 4d")
		says(t, worded(imported.Reading), "semicolons", encoding, "day first")
	}
}

func TestARefusalNamesAnEncodingThatWasAssumed(t *testing.T) {
	content := encoded("Задача;Срок\nА;1", charmap.Windows1251)
	_, err := tryRead(content, files.Options{Columns: []string{"name=Задача", "duration=Срок"}})
	refused(t, err, plan.Invalid, "Windows-1252", "option encoding")
	_, err = tryRead(content, files.Options{})
	refused(t, err, plan.Invalid, "Windows-1252", "option encoding")
}

func TestWhatATableLeavesOpenIsSettledAndReported(t *testing.T) {
	for name, c := range map[string]struct {
		content, want, told string
		options             files.Options
	}{
		"the end is the last day worked": {
			content: "id,name,start,duration,predecessors\n1,A,2027-03-01,5,\n2,M,,0,1\n3,B,,1,2",
			want:    "A 2027-03-01..2027-03-05 5d\nM 2027-03-05..2027-03-05 0d <A\nB 2027-03-08..2027-03-08 1d <M",
		},
		"a violated link stays":    {content: "id,name,start,duration,predecessors\n1,A,2027-03-01,5,\n2,B,2027-03-02,1,1", want: "A 2027-03-01..2027-03-05 5d\nB 2027-03-02..2027-03-02 1d <A"},
		"order by the option":      {content: "name,start,end\nA,01/02/2027,01/03/2027", options: files.Options{Dates: "mdy"}, want: "A 2027-01-02..2027-01-03 2d", told: "as asked"},
		"order by another column":  {content: "name,start,end,created\nA,01/02/2027,01/03/2027,25/12/2026", want: "A 2027-02-01..2027-03-01 21d", told: "25/12/2026"},
		"order by the weekday":     {content: "name,start,duration\nA,Mon 01/02/2027,1", want: "A 2027-02-01..2027-02-01 1d", told: "day first"},
		"a date outranks headings": {content: "nom,début,fin\nA,03/01/2027,03/15/2027", want: "A 2027-03-01..2027-03-15 11d", told: "month first"},
		"dates outrank a duration": {content: "name,start,end,duration\nA,2027-03-01,2027-03-05,3", want: "A 2027-03-01..2027-03-05 5d", told: "disagree"},
		"half a day":               {content: "name,start,end,duration\nA,2027-03-01,2027-03-02,1.5", want: "A 2027-03-01..2027-03-02T12:00 1.5d"},
		"a weekend's work":         {content: "name,start,end\nA,2027-03-06,2027-03-07", want: "A 2027-03-06..2027-03-07 2d", told: "7/7"},
		"a night's work":           {content: "name,start,end\nA,2027-03-01 22:00,2027-03-02 02:00", want: "A 2027-03-01T22:00..2027-03-02T02:00 4eh", told: "elapsed"},
		"one date":                 {content: "name,start,end\nA,,2027-03-05", want: "A 2027-03-05..2027-03-05 0d", told: "one date"},
		"no dates":                 {content: "name,duration (hours)\nA,16", want: "A 2027-03-01..2027-03-02 2d", told: "from today"},
		"a start on a day off":     {content: "name,duration\nA,2", options: files.Options{Start: "2027-05-01"}, want: "A 2027-05-03..2027-05-04 2d"},
		"holidays years ahead":     {content: "name,duration\nA,1500", options: files.Options{Holidays: "FR"}, want: "A 2027-03-01..2033-02-07 1500d"},
		"a stray space":            {content: "name,duration\nA,1\n B,1", want: "A 2027-03-01..2027-03-01 1d\nB 2027-03-01..2027-03-01 1d"},
		"rows as headings":         {content: "name,duration\nG,\nA,1\nH,\nB,1", want: "G > A 2027-03-01..2027-03-01 1d\nH > B 2027-03-01..2027-03-01 1d", told: "only a name"},
		"a bare quotation mark":    {content: "name,duration\n5\" pipe,1", want: "5\" pipe 2027-03-01..2027-03-01 1d"},
		"an unknown column":        {content: "name,duration,Zone\nA,1,900", want: "A 2027-03-01..2027-03-01 1d", told: "custom fields: Zone"},
		"a name with a comma":      {content: "name,duration,after\n\"A, b\",1,\nC,1,\"A, b\"", want: "A, b 2027-03-01..2027-03-01 1d\nC 2027-03-02..2027-03-02 1d <A, b"},
		"a decimal comma in a lag": {content: "id;nom;durée;après;prédécesseurs\n1;A;1;;\n2;B;1;;1DD+0,5 jour", want: "A 2027-03-01..2027-03-01 1d\nB 2027-03-01T13:00..2027-03-02T12:00 1d <A SS+4h"},
		"a mapping":                {content: "Co,Kiedy,Ile\nA,2027-03-02,2", options: files.Options{Columns: []string{"name=co", "start=B", "duration=Ile"}}, want: "A 2027-03-02..2027-03-03 2d"},
		"a named encoding":         {content: encoded("name,duration\nЗадача,1", charmap.Windows1251), options: files.Options{Encoding: "windows-1251"}, want: "Задача 2027-03-01..2027-03-01 1d"},
		"Jira": {
			content: "Summary,Issue key,Issue id,Parent,Due date,Custom field (Start date),Custom field (Target end),Inward issue link (Blocks)\n" +
				"Story,P-2,11,10,,,,P-9\nEpic,P-1,10,,05/Mar/27 12:00 AM,01/Mar/27 12:00 AM,,\nFix,P-3,12,,09/Mar/27 12:00 AM,08/Mar/27 12:00 AM,,P-2",
			want: "Epic > Story 2027-03-01..2027-03-05 5d\nFix 2027-03-08..2027-03-09 2d <Story", told: "P-9",
		},
	} {
		t.Run(name, func(t *testing.T) {
			imported := read(t, c.content, c.options)
			same(t, "blocks", listing(imported.Current), c.want)
			says(t, worded(append(imported.Reading, imported.Warnings...)), c.told)
		})
	}
}

func TestHeadingsSayHowToReadTheirColumn(t *testing.T) {
	for _, content := range []string{
		"Task,Start (DD/MM/YYYY),End\nA,01/03/2027,02/03/2027",
		"Tâche,Début (mm/jj/aaaa),Fin\nA,03/01/2027,03/02/2027",
		"Task,Start (yy-mm-dd),End\nA,27-03-01,27-03-02",
		"Tâche,Début,Durée (j/h)\nA,2027-03-01,2",
		"Task,Start,Duration (years)\nA,2027-03-01,~2d",
		"Task,End (actual),Start (planned),End (planned)\nA,,2027-03-01,2027-03-02",
	} {
		same(t, content, listing(read(t, content, files.Options{}).Current), "A 2027-03-01..2027-03-02 2d")
	}
}

func TestEverydayWordsHeadLinksAndAssignees(t *testing.T) {
	for _, headings := range []string{
		"Task,Days,Person,Follows", "Task,Days,People,Dependent on", "Tâche,Durée,Qui,Après", "Tâche,Durée,Pilote,Prérequis",
		"Tarea,Días,Quién,Depende de", "Aufgabe,Dauer,Wer,Abhängig von", "Attività,Durata,Responsabile,Dipende da",
	} {
		imported := read(t, headings+"\nA,1,Ada,\nB,1,,A", files.Options{})
		same(t, headings, listing(imported.Current), "A 2027-03-01..2027-03-01 1d\nB 2027-03-02..2027-03-02 1d <A")
		same(t, headings, len(named(t, imported.Current, "A").Assignments), 1)
	}
}

func TestAYearOfTwoDigitsComesFirstOnlyWhenAsked(t *testing.T) {
	same(t, "asked", listing(read(t, "name,start,end\nA,27/03/01,27/03/02", files.Options{Dates: "ymd"}).Current), "A 2027-03-01..2027-03-02 2d")
	same(t, "usual", listing(read(t, "name,start,end\nA,25/03/27,26/03/27", files.Options{}).Current), "A 2027-03-25..2027-03-26 2d")
}

func TestPrimaverasMarkMakesADateActual(t *testing.T) {
	a := read(t, "Activity Name,Start,Finish\nA,01-Mar-27 A,02-Mar-27 A\nB,03-Mar-27 A,04-Mar-27\nC,05-Mar-27*,05-Mar-27", files.Options{}).Current
	same(t, "finished, started, finished, started", [4]bool{a.Blocks[1].Finished(), a.Blocks[2].Started(), a.Blocks[2].Finished(), a.Blocks[3].Started()}, [4]bool{true, true})
}

func TestAssigneesAreReadAsPeopleTypeThem(t *testing.T) {
	for _, c := range []struct{ heading, first, second, want, told string }{
		{"who", "Ada (50%)", "Ada 25 %, Noor[80%]", "Ada 50 | Ada 25 + Noor 80", ""},
		{"who", "Ada & Noor", "ada", "Ada 100 + Noor 100 | Ada 100", "several members (1): Ada & Noor"},
		{"who", "Léa 50% et Tom/Zoé", "Tom (20%)", "Léa 50 + Tom 100 + Zoé 100 | Tom 20", "several members"},
		{"who", "Smith & Sons", "Jones & Sons", "Smith & Sons 100 | Jones & Sons 100", "put commas between them (2)"},
		{"who", "R&D, C++", "R", "R&D 100 + C++ 100 | R 100", ""},
		{"who", "Smith, John", "Smith, John; Doe, Jane[50%]", "Smith, John 100 | Smith, John 100 + Doe, Jane 50", "part of a name"},
		{"who", "Ada, Noor", "Ada; Noor, Tom", "Ada 100 + Noor 100 | Ada 100 + Noor 100 + Tom 100", ""},
		{"palmaplan,assignees", "Ada & Co (50%)", "Ada", "Ada & Co (50%) 100 | Ada 100", ""},
	} {
		timing := "1," + strings.Repeat("s1@1,", strings.Count(c.heading, ","))
		imported := read(t, fmt.Sprintf("name,duration,%s\nA,%s%q\nB,%s%q", c.heading, timing, c.first, timing, c.second), files.Options{})
		var blocks []string
		for _, label := range []string{"A", "B"} {
			var shares []string
			for _, a := range named(t, imported.Current, label).Assignments {
				shares = append(shares, fmt.Sprint(imported.Current.Members[a.Member].Name, " ", a.Percent))
			}
			blocks = append(blocks, strings.Join(shares, " + "))
		}
		same(t, c.first, strings.Join(blocks, " | "), c.want)
		says(t, worded(append(imported.Reading, imported.Warnings...)), c.told)
	}
}

func TestARefusedSheetListsItsFaultyCells(t *testing.T) {
	_, err := tryRead("name,start,duration,after\nA,someday,2-3 days,\nB,2027-03-01,1,Z\nC,2027-03-01,a while,A", files.Options{})
	refused(t, err, plan.Invalid, "someday", "2-3 days", "a while", "Line 3")
	same(t, "lines", strings.Count(err.Error(), "\n")+1, 4)

	_, err = tryRead("name,duration"+strings.Repeat("\nA,a while", 500), files.Options{})
	same(t, "lines of a long sheet", strings.Count(err.Error(), "\n")+1, 10)
}

func TestProgressIsAPercentageOrAFraction(t *testing.T) {
	for _, column := range []string{"50\nB,1,100", "0.5\nB,1,1", "50 %\nB,1,yes"} {
		a := read(t, "name,duration,% complete\nA,1,"+column, files.Options{}).Current
		same(t, column, [2]plan.Fraction{a.Blocks[1].Progress, a.Blocks[2].Progress}, [2]plan.Fraction{plan.Whole / 2, plan.Whole})
	}
}

func TestABadFileIsRefusedWithItsPlaceAndCause(t *testing.T) {
	var bomb bytes.Buffer
	archive := zip.NewWriter(&bomb)
	if _, err := archive.CreateRaw(&zip.FileHeader{Name: "xl/workbook.xml", UncompressedSize64: 1 << 30}); err != nil || archive.Close() != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		content string
		code    plan.Code
		facts   []string
	}{
		"ambiguous dates":  {"name,start,end\nA,01/02/2027,01/03/2027", plan.Ambiguous, []string{"Line 2", "“start”", "01/02/2027", "option dates: dmy or mdy"}},
		"English Lot":      {"name,Lot,Reference,start,duration\nA,1,R,01/02/2027,1", plan.Ambiguous, []string{"01/02/2027"}},
		"bare, then open":  {"name,duration\n5\" pipe,1\n\"A,1\nB,2\n", plan.Invalid, []string{"Line 3", "quotation"}},
		"year first":       {"name,start,end\nA,27-03-01,27-03-05", plan.Ambiguous, []string{"27-03-01", "option dates: ymd"}},
		"week number":      {"name,start,duration\nA,2027-W09-1,1", plan.Invalid, []string{"2027-W09-1"}},
		"years":            {"name,Duration (years)\nA,2", plan.Invalid, []string{"Line 2", "(years)", "unit"}},
		"lag or task":      {"id,name,duration,after\n1,A,1,\n2,B,1,\n3,C,1,1-2", plan.Ambiguous, []string{"Line 4", "1-2", "two tasks"}},
		"both orders":      {"name,start,end\nA,13/02/2027,02/14/2027", plan.Invalid, []string{"13/02/2027", "02/14/2027"}},
		"no such day":      {"name,start,duration\n\nA,2027-02-30,1", plan.Invalid, []string{"Line 3", "“start”", "2027-02-30"}},
		"no year":          {"name,start,duration\nA,1 March,1", plan.Invalid, []string{"1 March"}},
		"backwards":        {"name,start,end\nA,2027-03-05,2027-03-01", plan.Invalid, []string{"Line 2", "before its start"}},
		"bad duration":     {"name,duration\nA,about 3", plan.Invalid, []string{"“duration”", "about 3"}},
		"negative":         {"name,duration\nA,-3", plan.Invalid, []string{"-3"}},
		"thousands":        {"nom;durée\nA;1.200", plan.Ambiguous, []string{"1.200"}},
		"beyond the years": {"name,start,duration\nA,2149-01-01,900", plan.Invalid, []string{"Line 2", "2149"}},
		"unknown task":     {"id,name,duration,predecessors\n1,A,1,7FS", plan.NotFound, []string{"Line 2", "“predecessors”", "7FS"}},
		"shared name":      {"name,duration,predecessors\nA,1,\nA,1,\nB,1,A", plan.Ambiguous, []string{"Line 4", "“A”"}},
		"cycle":            {"id,name,duration,predecessors\n1,A,1,3\n2,B,1,1\n3,C,1,2", plan.Cycle, []string{"A > B > C > A"}},
		"group to child":   {"id,name,level,duration,predecessors\n1,G,1,,\n2,A,2,1,1", plan.Cycle, []string{"G", "A"}},
		"own ancestor":     {"id,name,parent,duration\n1,A,2,1\n2,B,1,1", plan.TooLarge, []string{"inside themselves"}},
		"slid cells":       {"id,name,duration,predecessors\n1,A,1,\n2,B,1,\n3,C,1,1,2", plan.Invalid, []string{"Line 4", "5 cells"}},
		"open quotation":   {"name,duration\n\"A,1\nB,2", plan.Invalid, []string{"Line 2", "quotation"}},
		"not a schedule":   {"city,population\nLyon,500000", plan.Invalid, []string{"city, population", "columns"}},
		"empty":            {"\n", plan.Invalid, []string{"empty"}},
		"binary Project":   {"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", plan.Invalid, []string{".mpp", "damaged"}},
		"a calendar":       {"BEGIN:VCALENDAR\nEND:VCALENDAR\n", plan.Invalid, []string{"not a schedule", "holidays"}},
		"other JSON":       {`[{"name":"A"}]`, plan.Invalid, []string{"not a backup"}},
		"cut XML":          {"<Project>\n<Tasks><Task>", plan.Invalid, []string{"Line 2", "cut short"}},
		"bad XML date":     {"<Project>\n\n<StartDate>soon</StartDate></Project>", plan.Invalid, []string{"Line 3", "soon"}},
		"cut XER":          {"ERMHDR\t8.0\n%T\tTASK\n", plan.Invalid, []string{"cut short"}},
		"Mermaid ID":       {"gantt\nA :after x, 1d", plan.NotFound, []string{"Line 2", "“x”"}},
		"Mermaid cycle":    {"gantt\nA :a, after b, 1d\nB :b, after a, 1d", plan.Cycle, []string{"“A”"}},
		"too many bytes":   {strings.Repeat("x", 50<<20+1), plan.TooLarge, []string{"50 MB"}},
		"zip bomb":         {bomb.String(), plan.TooLarge, []string{"unzipped"}},
		"too many blocks":  {"name,duration\n" + strings.Repeat("A,1\n", plan.MaxBlocks+1), plan.TooLarge, []string{"200000"}},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := tryRead(c.content, files.Options{})
			refused(t, err, c.code, append(c.facts, "plan.txt")...)
		})
	}
}

func TestHiddenRowsDoNotShiftLinksThatAreListedFromBothEnds(t *testing.T) {
	// The tasks were numbered 2, 3, 6, 7, 8 and 10; task 9 is hidden.
	imported := read(t, "Task Name,Duration,Predecessors,Successors\nA,1,,3\nB,1,2,6FS+1d\nC,1,3FS+1d,7\nD,1,6,8\nE,1,7,9\nF,1,9,", files.Options{})
	same(t, "blocks", listing(imported.Current), "A 2027-03-01..2027-03-01 1d\nB 2027-03-02..2027-03-02 1d <A\nC 2027-03-04..2027-03-04 1d <B FS+1d\n"+
		"D 2027-03-05..2027-03-05 1d <C\nE 2027-03-08..2027-03-08 1d <D\nF 2027-03-01..2027-03-01 1d")
	says(t, worded(imported.Warnings), "2 of the 10", "ID column")
}

func TestAPriceIsAFixedCost(t *testing.T) {
	for content, want := range map[string]plan.Money{
		"Job,Days,Price\nSign,8,\"£1,400\"":   140000,
		"Tâche;Durée;Prix\nEnseigne;8;150 €":  15000,
		"Job,Days,Price,Cost\nSign,8,£90,£60": 6000,
		"Job,Days,Unit price\nSign,8,£90":     0,
	} {
		if got := read(t, content, files.Options{}).Current.Blocks[1].FixedCost; got != want {
			t.Errorf("%q: the fixed cost is %d, not %d", content, got, want)
		}
	}
}
