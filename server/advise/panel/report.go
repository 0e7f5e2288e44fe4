package panel

import (
	"slices"
	"strconv"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/delay"
	"github.com/palmaplan/palmaplan/server/advise/status"
	"github.com/palmaplan/palmaplan/server/files/roadmap"
)

// figure is one of the few numbers that head a report.
type figure struct {
	title, value, detail string
	bad                  bool
}

func (r Reader) figures(report *status.Report) []figure {
	subject := report.Subject
	title := theFinish.In(r.Lang)
	if subject.Target != delay.Finish {
		title = short(subject.Label(subject.Target))
	}
	was := r.say(&wasOn, r.date(subject.Was.Day))
	if subject.New() {
		was = newWord.In(r.Lang)
	}
	return append([]figure{
		{title, r.date(subject.Now.Day), was, false},
		{slipWord.In(r.Lang), subject.Days.Signed().In(r.Lang), subject.Direction().Describe().In(r.Lang), subject.Days > 0},
	}, r.progressFigures(report)...)
}

func (r Reader) figuresOfToday(report *status.Report) []figure {
	finish := figure{title: theFinish.In(r.Lang), value: r.date(report.Finish.Now.Day)}
	return append([]figure{finish}, r.progressFigures(report)...)
}

func (r Reader) progressFigures(report *status.Report) []figure {
	done := report.Done.Percent()
	planned := report.Planned.Percent()
	return []figure{
		{doneWord.In(r.Lang), r.say(&percentage, done), r.say(&plannedShare, planned), done < planned},
		{lateTitle.In(r.Lang), strconv.Itoa(len(report.Late)), r.say(&riskCount, len(report.Risks)), len(report.Late) > 0},
	}
}

// trendLine is a track's slip at the reference, at each version since, and now, within a box. Later is higher.
func trendLine(track *status.Track, width, height int) []chart.Point {
	slips := []delay.Days{0}
	for _, point := range track.Trend {
		slips = append(slips, point.Days)
	}
	slips = append(slips, track.Days)
	low := slices.Min(slips)
	high := slices.Max(slips)
	if high == low {
		return []chart.Point{{X: 0, Y: height / 2}, {X: width, Y: height / 2}}
	}
	points := make([]chart.Point, len(slips))
	for i, slip := range slips {
		points[i] = chart.Point{X: i * width / (len(points) - 1), Y: height * int(high-slip) / int(high-low)}
	}
	return points
}

// Report draws a status report.
func (r Reader) Report(report *status.Report) string {
	m := r.markup()
	if report.Finish.Now.Day == 0 {
		return m.Leaf("p", "note", report.Headline().WithoutIDs().In(r.Lang)).String()
	}
	m.openReport(r.say(&against, report.Against, r.date(report.AsOf)))
	m.figureRow(r.figures(report))
	if report.Money != nil {
		m.figureRow(r.moneyFigures(report.Money))
	}
	m.commentary(report.Commentary)
	m.Open("div").Class("parts")
	m.causes(report.Subject.Slip)
	m.milestones(report)
	m.trends(report)
	if report.Money != nil {
		m.money(report)
	}
	m.whatNeedsAttention(report)
	return m.Close().Close().String()
}

// ReportOfToday draws what a report can say with no earlier state to compare with.
func (r Reader) ReportOfToday(report *status.Report) string {
	if report.Finish.Now.Day == 0 {
		return r.Report(report)
	}
	m := r.markup()
	m.openReport(r.say(&comparedWithNothing, r.date(report.AsOf)))
	m.figureRow(r.figuresOfToday(report))
	m.commentary(report.Commentary)
	m.Open("div").Class("parts")
	m.whatNeedsAttention(report)
	return m.Close().Close().String()
}

func (m *markup) openReport(about string) {
	m.Open("div").Class("advice").Open("header").Leaf("p", "aside", about)
	PrintControl(&m.Writer, m.Lang)
	m.Close()
}

func (m *markup) whatNeedsAttention(report *status.Report) {
	m.blocks(report, lateTitle.In(m.Lang), report.Late)
	m.blocks(report, nextTitle.In(m.Lang), report.Next)
	m.blocks(report, m.say(&finishedTitle, m.date(report.Since)), report.Finished)
	if len(report.Risks) > 0 {
		m.section("risks", &risksTitle)
		for i, risk := range first(report.Risks, listedRows) {
			m.row("risk-"+strconv.Itoa(i+1), m.plain(risk))
			m.Close()
		}
		m.more(len(report.Risks) - listedRows)
		m.Close()
	}
}

func (m *markup) figureRow(figures []figure) {
	m.Open("div").Class("figures")
	for _, f := range figures {
		m.Open("div").Leaf("span", "aside", f.title).Leaf("b", map[bool]string{true: "bad"}[f.bad], f.value).Leaf("span", "aside", f.detail).Close()
	}
	m.Close()
}

func (m *markup) milestones(report *status.Report) {
	if len(report.Milestones) == 0 {
		return
	}
	m.section("variance", &milestonesTitle)
	m.Open("div").Class("line heads").Leaf("span", "label", "")
	for _, head := range varianceHeads {
		m.Leaf("span", "", head.In(m.Lang))
	}
	m.Close()
	for _, track := range report.Highlights(listedRows) {
		was := m.was(track)
		now := m.date(track.Now.Day)
		slip := track.Days.Signed().In(m.Lang)
		direction := track.Direction().Describe().In(m.Lang)
		m.row(plan.BlockRef(track.Target).String(), short(m.trackName(track)))
		m.fact("", was).fact("", now).fact(tone(track.Days), slip)
		if track.Direction() == status.Reached {
			m.fact("good", direction).Close()
			continue
		}
		m.Open("span").Class("trend "+tone(track.Days)).Attr("title", direction)
		m.plot()
		m.polyline("stroke", trendLine(track, 1000, 1000))
		m.Close().Close().Close()
	}
	m.more(len(report.Milestones) - listedRows)
	m.Close()
}

func (r Reader) was(track *status.Track) string {
	if track.New() {
		return newWord.In(r.Lang)
	}
	return r.date(track.Was.Day)
}

func (m *markup) blocks(report *status.Report, title string, blocks []plan.ID) {
	if len(blocks) == 0 {
		return
	}
	m.Open("section").Class("dated").Leaf("h2", "", title)
	for _, id := range first(blocks, listedRows) {
		m.row(plan.BlockRef(id).String(), short(roadmap.Name(report.Now, id)))
		m.fact("aside", m.plain(report.DescribeBlock(id))).Close()
	}
	m.more(len(blocks) - listedRows)
	m.Close()
}
