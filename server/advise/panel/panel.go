// Package panel draws the adviser's answers: as HTML for the view, which brings its own style, and as pages for print.
package panel

import (
	_ "embed"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/paint"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/picture"
)

//go:embed panel.css
var styleSheet string

// maxLabel is how many characters of a name a panel shows.
const maxLabel = 60

// Reader is who a panel is drawn for.
type Reader struct {
	Lang  plan.Lang
	Today plan.Day

	Author *Author // nil if they may write no commentary

	onPaper bool // which is kept and passed on, so its dates have their year
}

func (r Reader) say(phrase *plan.Phrase, args ...any) string {
	return phrase.With(args...).WithoutIDs().In(r.Lang)
}

func (r Reader) date(day plan.Day) string {
	if r.onPaper && day != 0 {
		return picture.Date(day, r.Lang)
	}
	return chart.ShortDate(plan.Moment{Day: day}, r.Today, r.Lang)
}

// plain words a message as the view does: with short dates and no ID.
func (r Reader) plain(message plan.Message) string {
	dayAlone := func(date plan.Moment) string { return r.date(date.Day) }
	return message.WithoutIDs().WithDates(dayAlone).In(r.Lang)
}

// Number words a number with the language's decimal mark.
func Number(value float64, lang plan.Lang) string {
	return strings.Replace(strconv.FormatFloat(value, 'f', -1, 64), ".", decimalMark.In(lang), 1)
}

// markup is a panel being written.
type markup struct {
	paint.Writer
	Reader
	focusable bool // some item already takes the Tab key; arrows reach the others
	inert     bool // no item can be selected, since the markup goes beside a chart that owns the selection
}

func (r Reader) markup() *markup {
	m := &markup{Reader: r}
	m.Open("style").Raw(strings.Join(strings.Fields(styleSheet), " ")).Raw(PrintStyle).Close()
	return m
}

// item opens an element that can be selected and asked about.
func (m *markup) item(tag, id string) *paint.Writer {
	if m.inert {
		return m.Open(tag).Attr("data-row", id)
	}
	tabIndex := "0"
	if m.focusable {
		tabIndex = "-1"
	}
	m.focusable = true
	return m.Open(tag).Attr("data-id", id).Attr("role", "button").Attr("tabindex", tabIndex)
}

// section opens a titled part of a panel.
func (m *markup) section(class string, title *plan.Phrase) {
	m.Open("section").Class(class).Leaf("h2", "", title.In(m.Lang))
}

// row opens a selectable line.
func (m *markup) row(id, label string) { m.item("div", id).Class("line").Leaf("span", "label", label) }

// fact adds a column to a row. The space keeps it apart in the row's accessible name.
func (m *markup) fact(class, text string) *markup {
	m.Text(" ").Leaf("span", class, text)
	return m
}

// meter draws a bar over part of a track, in percent of it.
func (m *markup) meter(class string, from, to int) {
	m.Open("span").Class("meter ").More(class).Open("i").Attr("style", "").Number("left:", from).Number("%;width:", to-from).More("%").Close().Close()
}

func (m *markup) more(count int) {
	if count > 0 {
		m.Leaf("p", "aside", m.say(&andMore, count))
	}
}

func (m *markup) polyline(class string, points []chart.Point) {
	m.Open("polyline").Class(class).Attr("points", "")
	for _, point := range points {
		m.Number(" ", point.X).Number(",", point.Y)
	}
	m.Close()
}

// plot opens a drawing that stretches to its box, 1,000 units each way.
func (m *markup) plot() {
	m.Open("svg").Attr("viewBox", "0 0 1000 1000").Attr("preserveAspectRatio", "none").Attr("aria-hidden", "true")
}

func short(text string) string { return plan.Shorten(text, maxLabel) }

func first[T any](list []T, count int) []T { return list[:min(len(list), count)] }
