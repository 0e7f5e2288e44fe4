package frames

import (
	"net/url"
	"strconv"

	"github.com/palmaplan/palmaplan/layout/paint"
	"github.com/palmaplan/palmaplan/layout/scene"
	"github.com/palmaplan/palmaplan/server/advise/panel"
	"github.com/palmaplan/palmaplan/server/portfolio"
	"github.com/palmaplan/palmaplan/server/portfolio/timeline"
)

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
