package timeline

import (
	_ "embed"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/paint"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/portfolio"
)

//go:embed timeline.css
var styleSheet string

// CSS styles the markup. That has no style attribute, which the screen's policy forbids, and needs no script to fit any width.
var CSS = strings.Join(strings.Fields(styleSheet), " ")

// trackWidths are the least pixels that the style sheet gives the track, each with the class of the labels that it shows.
var trackWidths = []struct {
	pixels int
	class  string
}{{230, "pf-s"}, {330, "pf-m"}, {520, "pf-l"}}

// healthIcons are strokes on a 12-pixel square. Each has a shape of its own.
var healthIcons = [...]string{
	portfolio.Late:      "M6 1.2 11 10.5H1zM6 5v2.3M6 9h.01",
	portfolio.AtRisk:    "M6 1.2a4.8 4.8 0 1 0 0 9.6 4.8 4.8 0 0 0 0-9.6M6 3.5V6l1.7 1.2",
	portfolio.OnTrack:   "M1.5 6h9M7 2.5 10.5 6 7 9.5",
	portfolio.Done:      "M1.8 6.4 4.6 9.2 10.2 3",
	portfolio.Unplanned: "M3 6h6",
}

var markClasses = [...]string{Ahead: "pf-mark", Reached: "pf-mark pf-reached", Behind: "pf-mark pf-behind"}

var sideClasses = [...]string{Before: "pf-off", After: "pf-off pf-after"}

// Surface is what differs between the places that show a chart.
type Surface struct {
	// OpenRow opens the element that holds a row, such as a link to its schedule. It takes further attributes.
	OpenRow func(w *paint.Writer, row Row)
	// Prefix gives what goes before a row's remark. It may be nil.
	Prefix func(row Row) string
	// MaxLinks bounds the links that are drawn and listed.
	MaxLinks int
}

type markup struct {
	*paint.Writer
	*Chart
	Surface
}

// tally counts the schedules in each health.
func (c *Chart) tally() (counts [len(healthIcons)]int) {
	for _, row := range c.Rows {
		counts[row.Health]++
	}
	return counts
}

// Tally writes how many schedules are in each health.
func (c *Chart) Tally(w *paint.Writer) {
	m := markup{Writer: w, Chart: c}
	m.Open("ul").Class("pf-tally")
	for i, count := range c.tally() {
		if health := portfolio.Health(i); count > 0 {
			m.Open("li").Class(healthClass(health))
			m.health(health)
			m.Text(" ").Leaf("b", "", strconv.Itoa(count)).Close()
		}
	}
	m.Close()
}

// Markup writes the chart as HTML.
func (c *Chart) Markup(w *paint.Writer, surface Surface) {
	m := markup{w, c, surface}
	m.Open("div").Class("pf")
	m.scale()
	m.Open("div").Class("pf-body")
	m.backdrop()
	m.Open("ul").Class("pf-rows")
	for _, row := range c.Rows {
		m.row(row)
	}
	m.Close().Close()
	m.legend()
	m.linkList()
	m.Close()
}

func healthClass(health portfolio.Health) string { return "pf-" + portfolio.HealthNames[health] }

func (m markup) health(health portfolio.Health) {
	m.Open("span").Class("pf-health")
	m.Open("svg").Attr("viewBox", "0 0 12 12").Attr("aria-hidden", "true").Open("path").Attr("d", healthIcons[health]).Close().Close()
	m.Text(m.HealthName(health)).Close()
}

// share gives the open element an attribute that is a part of some whole, in percent.
func (m markup) share(name string, part, whole int) {
	const precision = 1000 // thousandths of a percent, which place an arrow within a pixel among thousands of rows
	percent := float64(part*100*precision/whole) / precision
	m.Attr(name, strconv.FormatFloat(percent, 'f', -1, 64)).More("%")
}

func (m markup) drawing(class string) { m.Open("svg").Class(class).Attr("aria-hidden", "true") }

func (m markup) scale() {
	m.Open("div").Class("pf-head")
	m.drawing("pf-scale")
	for _, year := range m.Years {
		m.label(year, "pf-year", 12, func(pixels int) bool { return year.fits(year.W, pixels) })
	}
	for i, tick := range m.Ticks {
		m.label(tick, "", 28, func(pixels int) bool { return m.Labelled(i, pixels) })
	}
	m.Close().Close()
}

// label writes a tick's label with the classes of the widths at which it has room.
func (m markup) label(tick Tick, class string, baseline int, fits func(pixels int) bool) {
	for _, width := range trackWidths {
		if fits(width.pixels) {
			class += " " + width.class
		}
	}
	m.Open("text").Class(strings.TrimSpace(class))
	m.share("x", tick.X, Track)
	m.Attr("dx", strconv.Itoa(labelInset)).Attr("y", strconv.Itoa(baseline)).Text(tick.Label).Close()
}

// backdrop writes what runs across rows. Those are all equally high, so a share of the height finds each.
func (m markup) backdrop() {
	m.drawing("pf-rules")
	for _, tick := range m.Ticks {
		if tick.Ruled {
			m.vertical("pf-rule", tick.X, 0, 1, 1)
			m.Close()
		}
	}
	if m.ShowsToday {
		m.vertical("pf-today", m.TodayX, 0, 1, 1)
		m.Close()
	}
	m.Close()
	if len(m.Arrows) == 0 {
		return
	}
	m.drawing("pf-arrows")
	m.Open("marker").Attr("id", "pf-tip").Attr("orient", "auto").Attr("markerUnits", "userSpaceOnUse").Attr("overflow", "visible")
	m.Open("path").Attr("d", "M-14-4l7 4-7 4z").Close().Close()
	for _, arrow := range m.shownArrows() {
		if arrow.Shown {
			m.arrow(arrow)
		}
	}
	m.Close()
}

func (m markup) shownArrows() []Arrow { return m.Arrows[:min(len(m.Arrows), m.MaxLinks)] }

// arrow runs between the middles of two rows, or to the chart's edge for a row on another page.
func (m markup) arrow(arrow Arrow) {
	halves := 2 * len(m.Rows)
	middle := func(row int) int { return min(max(2*row+1, 0), halves) }
	class := "pf-arrow"
	if arrow.Frozen {
		class += " pf-frozen"
	}
	m.vertical(class, arrow.X, middle(arrow.From), middle(arrow.To), halves)
	if m.hasRow(arrow.To) {
		m.Attr("marker-end", "url(#pf-tip)")
	}
	m.Close()
}

// vertical opens a line between two parts of the height.
func (m markup) vertical(class string, x, from, to, height int) {
	m.Open("line").Class(class)
	m.share("x1", x, Track)
	m.share("x2", x, Track)
	m.share("y1", from, height)
	m.share("y2", to, height)
}

func (m markup) row(row Row) {
	remark := m.Remark(row)
	if m.Prefix != nil {
		remark = m.Prefix(row) + " · " + remark
	}
	name := plan.Shorten(row.Name, maxName)
	m.Open("li").Class(healthClass(row.Health))
	m.OpenRow(m.Writer, row)
	m.Class("pf-row").Attr("title", name+"\n"+remark)
	// The spaces keep the texts apart in the row's accessible name.
	m.Leaf("b", "pf-name", name).Text(" ")
	m.health(row.Health)
	m.Text(" ").Leaf("span", "pf-remark", remark).Text(" ").Leaf("span", "pf-figures", m.Figures(row))
	if row.Outside == Inside {
		m.track(row)
	} else {
		m.Text(" ").Leaf("span", sideClasses[row.Outside], m.Whereabouts(row))
	}
	m.Close().Close()
}

func (m markup) track(row Row) {
	m.drawing("pf-track")
	m.box("pf-shadow", row.Shadow, 19, 3)
	m.box("pf-bar", row.Bar, 5, 12)
	m.box("pf-filled", row.Done, 5, 12)
	for _, mark := range row.Marks {
		m.Open("rect").Class(markClasses[mark.State])
		m.share("x", mark.X, Track)
		m.Attr("y", "7").Attr("width", "8").Attr("height", "8").Leaf("title", "", mark.Text).Close()
	}
	m.Close()
}

// box takes its top and height in pixels.
func (m markup) box(class string, run chart.Run, top, height int) {
	if run.W == 0 {
		return
	}
	m.Open("rect").Class(class)
	m.share("x", run.X, Track)
	m.share("width", run.W, Track)
	m.Attr("y", strconv.Itoa(top)).Attr("height", strconv.Itoa(height)).Attr("rx", strconv.Itoa(height/3)).Close()
}

func (m markup) legend() {
	entry := func(class string, word *plan.Phrase) {
		m.Open("li").Leaf("span", class, "").Text(word.In(m.Lang)).Close()
	}
	m.Open("ul").Class("pf-legend").Attr("aria-label", legendWord.In(m.Lang))
	entry("pf-filled", &doneWord)
	entry("pf-shadow", &baselineWord)
	for state, class := range markClasses {
		entry(class, &markWords[state])
	}
	if m.ShowsToday {
		entry("pf-today", &todayWord)
	}
	if len(m.Arrows) > 0 {
		entry("pf-arrow", &linkWord)
	}
	m.Close()
}

// linkList says in words what the arrows show.
func (m markup) linkList() {
	if len(m.Arrows) == 0 {
		return
	}
	m.Open("details").Class("pf-links").Leaf("summary", "", m.plain(linkCount.With(len(m.Arrows)))).Open("ul")
	for _, arrow := range m.shownArrows() {
		m.Leaf("li", "", m.plain(arrow.Message))
	}
	if more := len(m.Arrows) - m.MaxLinks; more > 0 {
		m.Leaf("li", "", m.plain(moreLinks.With(more)))
	}
	m.Close().Close()
}
