package frames

import (
	"context"
	"net/url"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/scene"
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
	if d.request.Flag(scene.KeyBack) && !d.byLink {
		f.button(button{action: "back", label: &backToPortfolio})
	}
	f.box("h1", "name").Close().Close()
	if d.name == PortfolioPanel {
		f.search(d.request.Text(scene.KeyFilter), &searchByName, &searchByName)
	}
	var outward []button
	if d.name == PortfolioPanel && !d.byLink {
		outward = append(outward, button{action: "workload", label: panelWords["workload"], worded: "medium"})
	}
	f.group("outward", &windowWord, append(outward, outwardButtons...)...)
	f.Close()
	f.box("main", "stage")
	f.box("div", "board").Attr("tabindex", "0").Attr("role", "region").Attr("aria-labelledby", "name").Close().Close()
	if d.name != PortfolioPanel { // whose rows open, and are never selected
		f.box("footer", "foot").Open("div").Class("strip")
		f.box("div", "choice")
		f.box("p", "chosen").Close().Close().Close()
		f.button(button{action: "ask", label: &askWord, worded: "medium"})
		f.Close()
	}
	return f.String()
}
