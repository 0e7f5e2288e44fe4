package importform

import (
	_ "embed"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/paint"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/scene"
	"github.com/palmaplan/palmaplan/server/advise"
	"github.com/palmaplan/palmaplan/server/exchange"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/planner"
)

// CSS styles the dialog and a report. It is sent with them, so that it takes nothing of the view's page.
//
//go:embed dialog.css
var CSS string

// Option is one of a list's choices.
type Option struct{ Value, Label string }

// Dialog is a preview, and the choices that gave it.
type Dialog struct {
	*exchange.Preview
	Choices Choices
	Into    *planner.State // nil for a new schedule
	Lang    plan.Lang

	// Live says that a script sends the fields whenever one changes. Otherwise they are in a form, which the buttons submit.
	Live bool
	// Countries are those whose holidays a new schedule can have.
	Countries []Option
}

// writer writes markup in one language.
type writer struct {
	*paint.Writer
	lang plan.Lang
}

func (w writer) say(phrase *plan.Phrase, args ...any) string { return phrase.With(args...).In(w.lang) }

// section opens a part under its heading, for the caller to close.
func (w writer) section(name, heading string) {
	w.Open("section").Attr("id", "import-"+name).Leaf("h2", "", heading)
}

type drawing struct {
	writer
	Dialog
}

// Markup draws the dialog, with what must be settled first at the top.
func (dialog Dialog) Markup() string {
	d := drawing{writer{&paint.Writer{}, dialog.Lang}, dialog}
	d.Open("div").Class("import")
	d.hidden(UploadField, d.Choices.get(UploadField))
	d.hidden(FileField, d.Choices.get(FileField))
	d.hidden(shownField, d.Digest)
	d.carryChoices()
	d.head()
	d.mergeOrUpdate()
	d.settings()
	d.conflicts()
	d.firstTasks()
	d.audit()
	report := d.Report("")
	d.list("dropped", &droppedWord, report.Dropped)
	d.columns()
	d.list("missing", &missingWord, report.Missing)
	d.list("reading", &readingWord, report.Reading)
	d.foot()
	return d.Close().String()
}

func (d drawing) hidden(name, value string) {
	if value != "" {
		d.Void("input").Attr("type", "hidden").Attr("name", name).Attr("value", value)
	}
}

// carryChoices keeps the choices that a refusal came too early to offer again.
func (d drawing) carryChoices() {
	if d.Problem == nil {
		return
	}
	if len(d.Facts.Sheets) == 0 {
		d.hidden(sheetField, d.Choices.values.Get(sheetField))
	}
	if len(d.Facts.Columns) == 0 {
		for _, letter := range slices.Sorted(maps.Keys(d.Choices.columns)) {
			d.hidden(columnPrefix+letter, d.Choices.columns[letter])
		}
	}
	d.hidden(sidesField, d.Choices.get(sidesField))
	for _, conflict := range slices.Sorted(maps.Keys(d.Choices.sides)) {
		d.hidden(sidePrefix+conflict, d.Choices.sides[conflict])
	}
}

func (d drawing) button(action, class string, label *plan.Phrase) {
	d.Open("button").Class(class)
	if d.Live {
		d.Attr("type", "button").Attr("data-do", "import").Attr("data-value", action)
	} else {
		d.Attr("name", ActionField).Attr("value", action)
	}
	d.Text(label.In(d.lang)).Close()
}

// maxName is how many characters of a name or a value are shown.
const maxName = 120

func (d drawing) head() {
	d.Open("div").Class("import-head").Leaf("b", "", plan.Shorten(plan.CleanName(d.Choices.get(FileField)), maxName))
	outcome := []string{d.outcome()}
	for _, finding := range d.Audit {
		outcome = append(outcome, finding.Heading().In(d.lang))
	}
	d.Open("p").Attr("id", "import-outcome").Attr("role", "status").Text(strings.Join(outcome, " · ")).Close().Close()
	switch {
	case d.Problem != nil:
		d.alert(exchange.ForPeople(d.Problem.Message).In(d.lang))
	case d.Differs || d.Choices.action == Recheck:
		d.alert(checkAgain.In(d.lang))
	}
}

func (d drawing) alert(text string) {
	d.Open("p").Attr("id", "import-problem").Attr("role", "alert").Text(text).Close()
}

// outcome sums up what accepting would give.
func (d drawing) outcome() string {
	switch {
	case d.Problem != nil:
		return ""
	case d.Into == nil:
		counts := d.say(&newCounts, plan.Live(d.After.Blocks), plan.Live(d.After.Groups), plan.Live(d.After.Links))
		return counts + " · " + scene.Summary(d.After, d.lang)
	case !d.Changes:
		return changesNothing.In(d.lang)
	case d.After.Finish().Day == 0:
		return noTaskLeft.In(d.lang)
	}
	return scene.FinishText(d.Into.Analysis, d.After, d.lang)
}

func (d drawing) foot() {
	d.Open("div").Class("import-foot")
	if !d.Live { // as the form's first button, it is also the one that Enter presses
		d.button(readAgain, "", &readAgainWord)
	}
	d.button(Discard, "import-cancel", &cancelWord)
	switch {
	case d.Problem != nil:
	case d.Into == nil:
		d.button(Confirm, "primary", &acceptWord)
	case d.Changes:
		d.button(Confirm, "primary", &reviewWord)
	}
	d.Close()
}

// table opens a table's body under its headings, for the caller to close with endTable.
func (d drawing) table(headings ...*plan.Phrase) {
	d.Open("table").Open("thead").Open("tr")
	for _, heading := range headings {
		d.Leaf("th", "", heading.In(d.lang))
	}
	d.Close().Close().Open("tbody")
}

func (d drawing) endTable() { d.Close().Close() }

func (d drawing) firstTasks() {
	tasks := d.Facts.Tasks
	if d.Problem != nil || len(tasks) == 0 {
		return
	}
	d.section("tasks", d.say(&firstRows, len(tasks), d.Facts.TaskCount))
	d.table(&taskWord, &startWord, &endWord, &durationWord)
	for i, task := range tasks {
		d.Open("tr")
		switch {
		case task.Group || i+1 < len(tasks) && tasks[i+1].Parent == intake.Position(i+1):
			d.Class("import-group")
		case task.Parent != 0:
			d.Class("import-inner")
		}
		d.Leaf("td", "", plan.Shorten(plan.CleanName(task.Name), maxName))
		d.Leaf("td", "", d.day(task.Start)).Leaf("td", "", d.day(task.End)).Leaf("td", "", d.duration(task.Duration)).Close()
	}
	d.endTable()
	d.Close()
}

// day spells the month out, so that a wrong order of day and month shows.
func (d drawing) day(moment plan.Moment) string {
	if moment.Day == 0 {
		return ""
	}
	return chart.LongDate(plan.Moment{Day: moment.Day}, d.lang)
}

func (d drawing) duration(duration intake.Duration) string {
	if !duration.Given {
		return ""
	}
	clock := d.After.ClockOf(&plan.Block{Elapsed: duration.Written.Elapsed})
	return chart.Length(clock, duration.On(clock), d.lang)
}

// auditCases is how many cases of each finding are named. The before/after has the rest.
const auditCases = 4

func (d drawing) audit() {
	for i, finding := range d.Audit {
		d.section("audit-"+strconv.Itoa(i), finding.Heading().In(d.lang))
		d.Open("ul").Class("import-caution")
		for _, found := range finding.Cases[:min(len(finding.Cases), auditCases)] {
			d.Leaf("li", "", found.WithoutIDs().In(d.lang))
		}
		if others := len(finding.Cases) - auditCases; others > 0 {
			d.Leaf("li", "", d.say(&andOthers, others))
		}
		d.Close().Close()
	}
	if d.Changes {
		d.Leaf("p", "note", advise.NotFound(d.Audit).In(d.lang))
	}
}

// page gives the part of a long list that is shown, and writes the buttons to the rest.
func (d drawing) page(pager string, total, size int) (first, end int) {
	first = d.Choices.offset(pager, total)
	end = min(first+size, total)
	if end-first == total {
		return first, end
	}
	d.hidden(pager, strconv.Itoa(first))
	d.Open("div").Class("import-buttons").Leaf("span", "", d.say(&pageRange, first+1, end, total))
	if first > 0 {
		d.button(pager+strconv.Itoa(max(first-size, 0)), "", &previousWord)
	}
	if end < total {
		d.button(pager+strconv.Itoa(end), "", &nextWord)
	}
	d.Close()
	return first, end
}
