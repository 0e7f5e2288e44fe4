package panel

import (
	"strconv"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/money"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/forecast"
)

const (
	openingConfidence = forecast.DelayConfidence
	listedRows        = 12
	maxTicks          = 5
)

// dayAxis spreads days, both ends included, over 1,000 units.
type dayAxis struct {
	first, last plan.Day
}

func (x dayAxis) at(day plan.Day) int { return 1000 * int(day-x.first) / int(x.last-x.first) }

// axisOf holds the whole curve and the planned finish, and a deadline unless it is far off.
func axisOf(curve *forecast.Curve, planned, deadline plan.Day) dayAxis {
	x := dayAxis{min(curve.First, planned), max(curve.Last(), planned)}
	if width := x.last - x.first + 7; deadline >= x.first-width && deadline <= x.last+width {
		x = dayAxis{min(x.first, deadline), max(x.last, deadline)}
	}
	margin := (x.last-x.first)/20 + 1
	return dayAxis{x.first - margin, x.last + margin}
}

// staircase is the chance of having finished by each day, with y growing downward.
func staircase(curve *forecast.Curve, x dayAxis) []chart.Point {
	points := []chart.Point{{X: 0, Y: 1000}}
	for percent := 1; percent <= 100; percent++ {
		at := x.at(curve.At(percent))
		last := len(points) - 1
		if at != points[last].X {
			points = append(points, chart.Point{X: at, Y: points[last].Y}, chart.Point{X: at})
		}
		points[len(points)-1].Y = 1000 - 10*percent
	}
	return append(points, chart.Point{X: 1000, Y: 0})
}

// Forecast draws the finish's cumulative curve, with a slider that reads a date off it.
func (r Reader) Forecast(a *layout.Analysis, f *forecast.Forecast) string {
	m := r.markup()
	m.Open("div").Class("advice")
	m.curve(a, f)
	m.Open("div").Class("parts")
	m.delay(f.Delay)
	if f.Cost != nil {
		m.costSpread(f.Cost)
	}
	if len(f.Milestones) > 0 {
		m.section("spread", &milestonesTitle)
		m.Open("div").Class("line heads").Leaf("span", "label", "").Leaf("span", "", plannedWord.In(r.Lang))
		m.Leaf("span", "", "P50").Leaf("span", "", "P80").Leaf("span", "", "P95").Close()
		for _, milestone := range first(f.Milestones, listedRows) {
			_, planned := a.Moments(milestone.Block)
			dates := []string{r.date(planned.Day), r.date(milestone.At(50)), r.date(milestone.At(80)), r.date(milestone.At(95))}
			m.row(plan.BlockRef(milestone.Block).String(), short(a.Blocks[milestone.Block].Label))
			for _, date := range dates {
				m.fact("", date)
			}
			m.Close()
		}
		m.more(len(f.Milestones) - listedRows)
		m.Close()
	}
	if len(f.Deadlines) > 0 {
		m.section("chances", &deadlinesTitle)
		for i, deadline := range first(f.Deadlines, listedRows) {
			name := theFinish.In(r.Lang)
			if deadline.Ref != plan.SettingsRef {
				name = short(a.Name(deadline.Ref))
			}
			m.chance("deadline-"+strconv.Itoa(i+1), name+" · "+r.date(deadline.Moment(a).Day), f.Percent(deadline.Met), f.Percent(deadline.Met) < 50)
		}
		m.more(len(f.Deadlines) - listedRows)
		m.Close()
	}
	if len(f.Critical) > 0 {
		m.section("chances", &criticalTitle)
		for _, critical := range first(f.Work(a), listedRows) {
			m.chance(plan.BlockRef(critical.Block).String(), short(a.Blocks[critical.Block].Label), f.Percent(critical.Runs), false)
		}
		m.more(len(f.Work(a)) - listedRows)
		m.Close()
	}
	m.section("", &assumptionsTitle)
	for _, assumption := range f.Assumptions() {
		m.Leaf("p", "aside", assumption.WithoutIDs().In(r.Lang))
	}
	return m.Close().Close().Close().String()
}

// delay draws the causes as a waterfall, from the planned finish to the forecast.
func (m *markup) delay(delay forecast.Delay) {
	var lowest, highest, reached int
	for _, days := range delay {
		reached += days
		lowest = min(lowest, reached)
		highest = max(highest, reached)
	}
	position := func(days int) int { return 100 * (days - lowest) / max(highest-lowest, 1) }
	bar := func(id, label string, from, days int) {
		m.row(id, label)
		m.meter("", position(min(from, from+days)), position(max(from, from+days)))
		m.fact("", strconv.Itoa(days)).Close()
	}
	m.Open("section").Class("chances").Leaf("h2", "", m.say(&delayTitle, forecast.DelayConfidence))
	reached = 0
	for _, cause := range delay.Causes() {
		bar("delay-"+strconv.Itoa(int(cause)), cause.Describe().In(m.Lang), reached, delay[cause])
		reached += delay[cause]
	}
	bar("total-slip", delayTotal.In(m.Lang), 0, delay.Total())
	m.Close()
}

// costSpread sets the cost at two percentiles beside the planned one.
func (m *markup) costSpread(c *forecast.Cost) {
	line := func(id, label string, amount plan.Money) {
		m.row(id, label)
		m.fact("", money.Written(amount, c.Currency).In(m.Lang)).Close()
	}
	m.section("dated", &costTitle)
	line("cost-planned", plannedWord.In(m.Lang), c.Planned)
	line("cost-P50", "P50", c.P50)
	line("cost-P80", "P80", c.P80)
	m.Close()
}

func (m *markup) chance(id, label string, percent int, worrying bool) {
	class := ""
	if worrying {
		class = "bad"
	}
	m.row(id, label)
	m.meter(class, 0, percent)
	m.fact("", m.say(&percentage, percent)).Close()
}

func (m *markup) curve(a *layout.Analysis, f *forecast.Forecast) {
	planned := a.Finish().Day
	deadline := a.Clock(0).EndMoment(a.Settings.Deadline).Day
	x := axisOf(&f.Finish, planned, deadline)
	place := func(tag, class string, day plan.Day) {
		m.Open(tag).Class(class).Attr("style", "--x:").More(Number(float64(x.at(day))/10, plan.English)).More("%")
	}
	m.Open("div").Class("outlook")
	m.Open("label").Class("slider").Text(confidenceWord.In(m.Lang))
	m.Void("input").Attr("type", "range").Attr("min", "1").Attr("max", "99").Attr("value", strconv.Itoa(openingConfidence)).Close()

	m.Open("div").Class("curve")
	m.plot()
	points := staircase(&f.Finish, x)
	m.polyline("area", append(points, chart.Point{X: 1000, Y: 1000}))
	m.polyline("stroke", points)
	m.Close()
	for _, percent := range []int{0, 50, 100} {
		m.Open("span").Class("level").Attr("style", "").Number("bottom:", percent).More("%").Text(m.say(&percentage, percent)).Close()
	}
	every := (x.last-x.first)/maxTicks + 1
	for day := x.first + every/2; day < x.last-every/4; day += every {
		place("span", "tick", day)
		m.Text(m.date(day)).Close()
	}
	place("span", "flag", planned)
	m.Text(m.say(&plannedChance, f.Finish.Chance(planned))).Close()
	if deadline >= x.first && deadline <= x.last {
		place("span", "flag due", deadline)
		m.Text(deadlineWord.In(m.Lang)).Close()
	}
	for percent := 1; percent < 100; percent++ {
		day := f.Finish.At(percent)
		m.Open("div").Attr("data-step", strconv.Itoa(percent))
		if percent != openingConfidence {
			m.Attr("hidden", "")
		}
		place("i", "cross", day)
		m.Number(";--y:", percent).More("%").Close()
		m.Open("p").Attr("data-id", "P"+strconv.Itoa(percent)).Attr("role", "button").Attr("tabindex", "0")
		m.Leaf("span", "label", m.say(&finishesBy, percent, m.date(day))).Close().Close()
	}
	m.Close().Close()
}
