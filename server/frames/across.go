package frames

import (
	"context"
	"net/url"
	"strconv"

	"github.com/palmaplan/palmaplan/layout/paint"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/scene"
	"github.com/palmaplan/palmaplan/server/advise/panel"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/portfolio"
	"github.com/palmaplan/palmaplan/server/portfolio/timeline"
	"github.com/palmaplan/palmaplan/wasmview/page"
)

// AllSchedules stands for a schedule's ID in the locator and the calls of a panel across schedules.
// It is also known to wasmview/shell/protocol.ts.
const AllSchedules = "_all"

// PortfolioPanel names the panel with a bar for each schedule.
const PortfolioPanel = "portfolio"

// panelAcross is a body of HTML about several schedules. It calls no tool but view_frame.
type panelAcross struct {
	title *plan.Phrase
	body  func(acrossDrawing) (string, error)
}

var panelsAcross = map[string]panelAcross{
	PortfolioPanel: {&portfolioTitle, acrossDrawing.portfolio},
	"workload":     {&everyonesWorkload, acrossDrawing.workload},
}

// Across draws the panels that cover several schedules. They have no rank to be fixed at, so each shows what is when it is drawn.
type Across struct {
	Planner *planner.Planner
	Caller  planner.Caller
	// These spare reading again what the caller's tool has just read. Each may be nil.
	Portfolio *timeline.Portfolio
	Workload  *portfolio.Workload
}

// acrossDrawing is one request being answered. Its drawing has neither a Panel nor a state of a schedule.
type acrossDrawing struct {
	*drawing
	name      string
	known     *timeline.Portfolio
	knownLoad *portfolio.Workload
	byLink    bool // nothing leads from the panel to a schedule
}

// SubjectAcross is a digest of all that picks a panel across schedules. A link is signed for it, and opens no other.
func SubjectAcross(query url.Values) string { return subjectAcross(withLinkKeys("", query)) }

func subjectAcross(r scene.Request) string {
	subject := url.Values{}
	for _, key := range []scene.Key{adviceKey, scene.KeyFrom, scene.KeyTo} {
		subject.Set(string(key), r.Text(key))
	}
	return digestOf(subject)
}

// Draw answers a request. Build is the digest of the page that asks.
func (a Across) Draw(ctx context.Context, r scene.Request, build string) (frame *Frame, err error) {
	r = r.With(scene.KeyToday, a.Planner.Today().String())
	name, _ := splitAdvice(r)
	shown, exists := panelsAcross[name]
	d := acrossDrawing{
		drawing: &drawing{ctx: ctx, planner: a.Planner, caller: a.Caller, request: r, lang: r.Lang()},
		name:    name, known: a.Portfolio, knownLoad: a.Workload, byLink: a.Caller.Link,
	}
	if d.byLink && (!a.Caller.HasScope() || a.Caller.Subject != subjectAcross(r)) {
		return nil, plan.Refuse(plan.Forbidden, onlyItsPanel.With())
	}
	if !exists {
		return nil, plan.Refuse(plan.Invalid, noPanel.With())
	}
	if d.byLink {
		d.caller, err = a.Planner.Widen(ctx, a.Caller)
		if err != nil {
			return nil, err
		}
	}
	frame = &Frame{Protocol: page.Protocol, Build: page.Digest(), Today: r.Text(scene.KeyToday)}
	want := r.Text(scene.KeyWant)
	if want == "today" || want == "link" || want == "print" {
		return frame, nil
	}
	frame.Parts = map[string]string{"name": text(shown.title.In(d.lang))}
	if want == "page" {
		frame.Panel = &Opened{Name: d.name, Schedule: AllSchedules, State: keptState(r)}
		frame.Parts["app"] = d.page()
	}
	if want == "page" && build != frame.Build {
		frame.CSS = page.CSS()
	}
	frame.Parts["board"], err = shown.body(d)
	return frame, err
}

func (d acrossDrawing) page() string {
	f := d.form()
	f.box("header", "toolbar").Open("div").Class("title")
	f.box("h1", "name").Close().Close()
	if d.name == PortfolioPanel {
		f.search(d.request.Text(scene.KeyFilter), &searchByName, &searchByName)
	}
	f.group("outward", &windowWord, outwardButtons...)
	f.Close()
	f.box("main", "stage")
	f.box("div", "board").Attr("tabindex", "0").Attr("role", "region").Attr("aria-labelledby", "name").Close().Close()
	return f.String()
}

// PortfolioQuery names the portfolio's panel. The search, which may be empty, is for schedules' names.
func PortfolioQuery(search string) url.Values {
	return adviceQuery(PortfolioPanel, struct{}{}, map[string]string{string(scene.KeyFilter): search})
}

// PrintsPortfolio reports whether a request asks for the portfolio's PDF.
func PrintsPortfolio(r scene.Request) bool {
	name, _ := splitAdvice(r)
	return name == PortfolioPanel && r.Text(scene.KeyWant) == "print"
}

// The most that one page of the portfolio shows, which keeps it within one frame.
const (
	portfolioRows  = 25
	portfolioLinks = 40
)

// portfolioStyle fits the chart to the view. It comes with the panel, which keeps it out of the page's budget.
const portfolioStyle = "#board{padding:0}.title~.search{flex-basis:180px}.pf-top{display:flex;flex-wrap:wrap;gap:6px;align-items:center;justify-content:space-between;padding:10px 12px 2px}" +
	".pf-pager{display:flex;gap:2px;align-items:center;color:var(--muted)}@media(width<560px){#toolbar>.search{flex-basis:100%;margin:0 6px 6px 0}}"

func (d acrossDrawing) portfolio() (string, error) {
	all := d.known
	if all == nil {
		var err error
		all, err = timeline.Read(d.ctx, portfolio.New(d.planner), d.caller)
		if err != nil {
			return "", err
		}
	}
	f := d.form()
	f.Open("style").Raw(timeline.CSS).Raw(portfolioStyle).Raw(panel.PrintStyle).Close()
	chart := timeline.Lay(all.Named(d.request.Text(scene.KeyFilter)), d.lang)
	switch {
	case len(all.Schedules) == 0:
		return f.Leaf("p", "note", noScheduleYet.In(d.lang)).String(), nil
	case len(chart.Rows) == 0:
		return f.Leaf("p", "note", noScheduleFound.In(d.lang)).String(), nil
	}
	first := d.request.Number(scene.KeySkip)
	if first < 0 || first >= len(chart.Rows) {
		first = 0
	}
	f.Open("div").Class("pf-top")
	chart.Tally(f.Writer)
	d.pager(f, first, len(chart.Rows))
	panel.PrintControl(f.Writer, d.lang)
	f.Close()
	chart.Page(first, portfolioRows).Markup(f.Writer, timeline.Surface{OpenRow: d.openRow, MaxLinks: portfolioLinks})
	return f.String(), nil
}

func (d acrossDrawing) openRow(w *paint.Writer, row timeline.Row) {
	if d.byLink {
		w.Open("div")
		return
	}
	w.Open("button").Attr("type", "button").Attr("data-do", "schedule").Attr("data-value", row.ID)
}

// pager goes round: after the last page comes the first.
func (d acrossDrawing) pager(f form, first, total int) {
	if total <= portfolioRows {
		return
	}
	pages := (total + portfolioRows - 1) / portfolioRows
	turn := func(by int) string { return strconv.Itoa((first/portfolioRows + by + pages) % pages * portfolioRows) }
	f.Open("div").Class("pf-pager")
	f.button(button{action: "earlier-rows", value: turn(-1), icon: "up", label: &earlierSchedules})
	f.Open("p").Attr("role", "status").Text(d.say(&rowsShown, first+1, min(first+portfolioRows, total), total)).Close()
	f.button(button{action: "later-rows", value: turn(1), icon: "down", label: &laterSchedules})
	f.Close()
}
