package files_test

import (
	"cmp"
	"encoding/json"
	"encoding/xml"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/files/ical"
)

// corpus holds other tools' files with their own answers. It lies beside the repository, whose licence they do not share.
const corpus = "../../../shared/corpus"

func corpusFile(t *testing.T, name string) string {
	t.Helper()
	if _, err := os.Stat(corpus); err != nil {
		t.Skip("the corpus is not at", corpus)
	}
	data, err := os.ReadFile(filepath.Join(corpus, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// Tasks by sheet: its rows that are not empty, less its headings, titles and a template's blank lines.
var sheetTasks = map[string]int{
	"msproject-es.xlsx": 18, "msproject-es-textdates.xlsx": 42, "msproject-pt-large.xlsx": 1271, "task-table.xlsx": 10,
	"fr-excel-template.xlsx": 20, "fr-smartsheet-template.xlsx": 17,
}

func TestEveryCorpusFileHasItsCountsAndDates(t *testing.T) {
	for _, line := range strings.Split(strings.TrimSpace(corpusFile(t, "EXPECTED.tsv")), "\n")[1:] {
		name, facts, _ := strings.Cut(line, "\t")
		t.Run(name, func(t *testing.T) {
			got := corpusFacts(t, name)
			for fact := range strings.SplitSeq(facts, ";") {
				key, want, _ := strings.Cut(fact, "=")
				if key == "nonempty_rows_with_headers" {
					key, want = "tasks", strconv.Itoa(sheetTasks[filepath.Base(name)])
				}
				if slices.Contains([]string{"tasks", "rows", "events", "links", "start", "finish", "cp_days", "float_le_0"}, key) {
					same(t, key, got[key], want)
				}
			}
		})
	}
}

func corpusFacts(t *testing.T, name string) map[string]string {
	content := corpusFile(t, name)
	if strings.HasSuffix(name, ".ics") {
		calendar, err := ical.Read(t.Context(), []byte(content), today)
		if err != nil {
			t.Fatal(err)
		}
		same(t, "ranges of days off", len(calendar.Days), calendar.Events)
		return map[string]string{"events": strconv.Itoa(calendar.Events)}
	}
	a := read(t, content, files.Options{}).Current
	counts, extent := a.Counts(), a.Recompute().Extent()
	tasks := counts.Blocks + counts.Milestones
	for _, g := range a.Groups {
		// A group counts where the file has a task for it: not for a section, a WBS node or a group cell.
		if g != nil && !strings.HasSuffix(name, ".xer") && (g.SourceID != "" || strings.HasSuffix(name, ".xlsx")) {
			tasks++
		}
	}
	critical := 0 // Primavera gives finished work no float at all
	for _, id := range a.Outline().BlocksIn(0) {
		if a.Critical(id) || a.Blocks[id].Passive() && a.Dates[id].End == extent.End { // Primavera counts a spanning block too
			critical++
		}
	}
	start, finish := a.ExtentMoments(a.Extent())
	return map[string]string{
		"float_le_0": strconv.Itoa(critical),
		"tasks":      strconv.Itoa(tasks), "rows": strconv.Itoa(tasks), "links": strconv.Itoa(counts.Links), "start": start.Day.String(),
		"finish": finish.Day.String(), "cp_days": a.Clock(0).DaysText(a.Clock(0).Between(extent.Start, extent.End)),
	}
}

// stored is what another tool computed for a task.
type stored struct {
	start, finish string
	float         float64 // minutes
	critical      bool
}

// mismatches recomputes a file and gives the keys of the blocks that differ from its stored values in any way.
func mismatches(t *testing.T, content string, want map[string]stored) (keys []string, compared int) {
	a := read(t, content, files.Options{}).Current.Recompute()
	instant := func(text string) plan.Time {
		moment, err := plan.ParseMoment(text)
		if err != nil {
			t.Fatal(err)
		}
		return plan.Always().StartOf(moment)
	}
	for _, id := range a.Outline().BlocksIn(0) {
		w, listed := want[a.Blocks[id].SourceID]
		if !listed {
			continue
		}
		compared++
		if off := float64(a.TotalFloat(id)) - w.float; a.Dates[id] != (plan.Span{Start: instant(w.start), End: instant(w.finish)}) ||
			off > 0.5 || off < -0.5 || a.Critical(id) != w.critical && !a.Blocks[id].Passive() {
			keys = append(keys, a.Blocks[id].SourceID)
			t.Logf("%s: got %v with a float of %d, want %v", a.Blocks[id].SourceID, a.Dates[id], a.TotalFloat(id), w)
		}
	}
	return keys, compared
}

func TestRecomputingGivesMicrosoftProjectsOwnValues(t *testing.T) {
	for name, want := range map[string]struct {
		leaves int
		differ string // by UID; docs/formats.md says why
	}{
		"links-2003": {16, ""}, "links-2010": {16, ""}, "links-manual": {16, ""}, "relations": {5, ""}, "constraints": {3, ""}, "sll": {82, ""},
		"software": {74, ""}, "karce": {49, ""}, "manual": {15, ""}, "task-calendar": {8, ""}, "null-tasks": {3, ""}, "split": {2, ""},
		"durations": {10, "1 2 3 4"}, "stale": {9, "4 5"},
	} {
		t.Run(name, func(t *testing.T) {
			content := corpusFile(t, "mspdi/"+name+".xml")
			var project struct {
				Tasks []struct {
					UID, Start, Finish string
					TotalSlack         float64
					Critical           bool
				} `xml:"Tasks>Task"`
			}
			if err := xml.Unmarshal([]byte(content), &project); err != nil {
				t.Fatal(err)
			}
			values := map[string]stored{}
			for _, task := range project.Tasks {
				values[task.UID] = stored{task.Start, task.Finish, task.TotalSlack / 10, task.Critical}
			}
			keys, compared := mismatches(t, content, values)
			same(t, "leaves", compared, want.leaves)
			same(t, "differing", strings.Join(keys, " "), want.differ)
		})
	}
}

func TestRecomputingGivesPrimaverasOwnValues(t *testing.T) {
	for name, want := range map[string]struct {
		unfinished int
		differ     string // by task_id; docs/formats.md says why
	}{
		"xer/airport": {66, ""}, "xer/construction": {51, ""}, "xer/harbour-baseline": {132, "99900"}, "xer/johnstown": {132, "94178 94613"},
		"xer/harbour-progress": {113, ""},
		"xer-updates/ozbuild":  {152, "120184 120185 120186 120187 120188 120189 120190 120191 120192 120193 120194 120195 120196 120197"},
	} {
		t.Run(name, func(t *testing.T) {
			content := corpusFile(t, name+".xer")
			values := map[string]stored{}
			for id, cells := range activitiesIn(content) {
				hours, err := strconv.ParseFloat(cells["total_float_hr_cnt"], 64)
				if err == nil && cells["status_code"] != "TK_Complete" {
					values[id] = stored{cmp.Or(cells["act_start_date"], cells["early_start_date"]), cells["early_end_date"], hours * 60, hours <= 0}
				}
			}
			keys, compared := mismatches(t, content, values)
			slices.Sort(keys)
			same(t, "activities", compared, want.unfinished)
			same(t, "differing", strings.Join(keys, " "), want.differ)
		})
	}
}

func TestMermaidTasksHaveTheDatesThatMermaidComputes(t *testing.T) {
	for _, name := range []string{"faults", "japanese", "jizt-es", "korean", "location-fr", "milestones", "pos", "training-fr", "until-weekends"} {
		t.Run(name, func(t *testing.T) {
			var want []struct{ ID, Name, Start, End string }
			if err := json.Unmarshal([]byte(corpusFile(t, "mermaid/"+name+".expected.json")), &want); err != nil {
				t.Fatal(err)
			}
			a := read(t, corpusFile(t, "mermaid/"+name+".mmd"), files.Options{}).Current
			same(t, "tasks", plan.Live(a.Blocks), len(want))
			for i, w := range want {
				if w.ID == "hands_on" { // Mermaid overshoots "until" by the excluded days
					w.End = "2024-10-21T00:00"
				}
				compareWithMermaid(t, a, a.Blocks[i+1], w.Start, w.End)
			}
		})
	}
}

// compareWithMermaid lets an end, which Mermaid gives as the next start, and a milestone differ by time off alone.
func compareWithMermaid(t *testing.T, a *layout.Analysis, b *plan.Block, startText, endText string) {
	t.Helper()
	start, _ := plan.ParseMoment(startText)
	end, _ := plan.ParseMoment(endText)
	if b.Milestone() {
		same(t, b.Label, a.Clock(0).Between(a.Dates[b.ID].Start, start.Day.Midnight()), 0)
		return
	}
	same(t, b.Label+" start", a.Dates[b.ID].Start.Day(), start.Day)
	same(t, b.Label+" end", a.Clock(0).Between(a.Dates[b.ID].End, end.Day.Midnight()), 0)
}

func TestRecurringExceptionsOccurAsOftenAsProjectSays(t *testing.T) {
	content := corpusFile(t, "mspdi/recurring.xml")
	var project struct {
		Exceptions []struct {
			Name, Type  string
			Occurrences int
			Last        string `xml:"TimePeriod>ToDate"`
		} `xml:"Calendars>Calendar>Exceptions>Exception"`
	}
	if err := xml.Unmarshal([]byte(content), &project); err != nil || len(project.Exceptions) == 0 {
		t.Fatal("no exceptions:", err)
	}
	days, last := map[string]int{}, map[string]string{}
	for _, e := range read(t, content, files.Options{}).Current.Calendar(0).Exceptions {
		days[e.Name] += int(e.Last-e.First) + 1
		last[e.Name] = e.Last.String()
	}
	for _, e := range project.Exceptions {
		same(t, e.Name, days[e.Name], e.Occurrences)
		same(t, e.Name+" last", last[e.Name], e.Last[:10])
	}
}

func TestAFilteredProjectExportKeepsTheLinksThatBothEndsList(t *testing.T) {
	imported := read(t, corpusFile(t, "xlsx/msproject-pt-large.xlsx"), files.Options{})
	a, abutting := imported.Current, 0
	for _, link := range a.Links[1:] {
		if a.Dates[link.From.ID].End == a.Dates[link.To.ID].Start {
			abutting++
		}
	}
	same(t, "links, and those whose successor starts the minute that its predecessor ends", [2]int{plan.Live(a.Links), abutting}, [2]int{526, 436})
	says(t, worded(imported.Warnings), "292 of the 1344", "no ID column")
}

func TestCyrillicIsReadWithItsEncodingAndShownWithout(t *testing.T) {
	content := corpusFile(t, "xer/cp1251.xer")
	says(t, worded(read(t, content, files.Options{}).Reading), "not UTF-8", "windows-1251", "“Çàäà÷à 1”")
	same(t, "label", read(t, content, files.Options{Encoding: "windows-1251"}).Current.Blocks[1].Label, "Задача 1")
}
