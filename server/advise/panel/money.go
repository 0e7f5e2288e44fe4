package panel

import (
	"slices"
	"strconv"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/money"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/status"
)

// curveSamples is about how many points an S-curve has.
const curveSamples = 60

const noFigure = "–"

// Index words a performance index, which may have no value yet.
func Index(index *float64, lang plan.Lang) string {
	if index == nil {
		return noFigure
	}
	return Number(*index, lang)
}

func (r Reader) moneyFigures(m *status.Money) []figure {
	amount := func(amount plan.Money) string { return m.Written(amount).In(r.Lang) }
	behind := func(index *float64) bool { return index != nil && *index < 1 }
	budget := noBudget.In(r.Lang)
	if m.Budget != 0 {
		budget = r.say(&budgetOf, amount(m.Budget))
	}
	estimate := figure{title: estimateTitle.In(r.Lang), value: noFigure, detail: "BAC " + amount(m.BAC)}
	if eac := m.EAC(); eac != nil {
		estimate.value = amount(*eac)
		estimate.bad = *eac > m.BAC
	}
	return []figure{
		{costTitle.In(r.Lang), amount(m.Cost), budget, m.Budget != 0 && m.Cost > m.Budget},
		{scheduleIndexTitle.In(r.Lang), Index(m.SPI(), r.Lang), "EV " + amount(m.EV), behind(m.SPI())},
		{costIndexTitle.In(r.Lang), Index(m.CPI(), r.Lang), "AC " + amount(m.AC), behind(m.CPI())},
		estimate,
	}
}

// money draws the S-curve, and the cost of each top-level group.
func (m *markup) money(report *status.Report) {
	m.section("spending", &earnedValueTitle)
	m.sCurve(report.Money)
	if schedule := report.Money.Schedule; schedule != nil {
		m.Leaf("p", "aside", m.say(&earnedScheduleIs, m.date(schedule.Day), Number(schedule.Index, m.Lang)))
	}
	for _, caveat := range report.Money.Caveats() {
		m.Leaf("p", "aside", caveat.In(m.Lang))
	}
	m.Close()
	if parts := report.Money.ByGroup; len(parts) > 1 {
		m.section("costs", &costByGroupTitle)
		m.Open("div").Class("line heads").Leaf("span", "label", "").Leaf("span", "", spentWord.In(m.Lang)).Leaf("span", "", costTitle.In(m.Lang)).Close()
		for i, part := range first(parts, listedRows) {
			m.row("cost-"+strconv.Itoa(i+1), short(PartName(report, part).In(m.Lang)))
			m.fact("aside", report.Money.Written(part.Actual).In(m.Lang)).fact("", report.Money.Written(part.Cost).In(m.Lang)).Close()
		}
		m.more(len(parts) - listedRows)
		m.Close()
	}
}

// PartName names the group or the member that a part of the cost belongs to.
func PartName(report *status.Report, part status.Part) plan.Message {
	switch {
	case part.Ref.ID != 0:
		return nameAsItIs.With(report.Now.Name(part.Ref))
	case part.Ref.Kind == plan.KindGroup:
		return outsideGroups.With()
	}
	return outsideMembers.With()
}

// roundAbove gives a top for an axis that halves well: 1, 2, 3, 4, 5, 6 or 8 times a power of ten.
func roundAbove(amount plan.Money) plan.Money {
	for power := plan.Money(1); ; power *= 10 {
		for _, digit := range []plan.Money{1, 2, 3, 4, 5, 6, 8} {
			if digit*power >= amount {
				return digit * power
			}
		}
	}
}

func (m *markup) sCurve(figures *status.Money) {
	s := figures.SCurve(curveSamples)
	all := slices.Concat(s.Planned, s.Earned, s.Spent, s.Expected, []plan.Money{figures.Budget, 2 * money.MainUnit(figures.Currency)})
	top := roundAbove(slices.Max(all))
	last := len(s.Instants) - 1
	height := func(amount plan.Money) int { return int(1000 * max(amount, 0) / top) }
	lines := []struct {
		class   string
		title   *plan.Phrase
		from    int
		amounts []plan.Money
		figure  plan.Money
	}{
		{"planned", &plannedValueWord, 0, s.Planned, figures.PV}, {"expected", &expectedCostWord, s.Now, s.Expected, figures.Cost},
		{"spent", &actualCostWord, 0, s.Spent, figures.AC}, {"earned", &earnedValueWord, 0, s.Earned, figures.EV},
	}
	m.Open("div").Class("curve")
	m.plot()
	if figures.Budget != 0 {
		y := 1000 - height(figures.Budget)
		m.polyline("stroke budget", []chart.Point{{X: 0, Y: y}, {X: 1000, Y: y}})
	}
	for _, line := range lines {
		points := make([]chart.Point, len(line.amounts))
		for i, amount := range line.amounts {
			points[i] = chart.Point{X: 1000 * (line.from + i) / last, Y: 1000 - height(amount)}
		}
		m.polyline("stroke "+line.class, points)
	}
	m.Close()
	for _, percent := range []int{0, 50, 100} {
		level := m.abridged(top*plan.Money(percent)/100, figures.Currency)
		m.Open("span").Class("level").Attr("style", "").Number("bottom:", percent).More("%").Text(level).Close()
	}
	dated := func(class string, i int) {
		m.Open("span").Class(class).Attr("style", "--x:").More(Number(float64(1000*i/last)/10, plan.English)).More("%")
		m.Text(m.date((s.Instants[i] - 1).Day())).Close()
	}
	every := last/(maxTicks-1) + 1
	for i := (every + 1) / 2; i < last-every/4; i += every {
		dated("tick", i)
	}
	dated("flag", s.Now)
	m.Close().Open("ul").Class("key")
	key := func(class string, title *plan.Phrase, amount plan.Money) {
		m.Open("li").Leaf("i", class, "").Text(title.In(m.Lang)+" ").Leaf("b", "", figures.Written(amount).In(m.Lang)).Close()
	}
	for _, line := range lines {
		key(line.class, line.title, line.figure)
	}
	if figures.Budget != 0 {
		key("budget", &budgetWord, figures.Budget)
	}
	m.Close()
}

// abridged words a round amount for an axis, such as 250k.
func (r Reader) abridged(amount plan.Money, currency string) string {
	value := float64(amount) / float64(money.MainUnit(currency))
	suffixes := []string{"", "k", "M", "G", "T", "P"}
	for value >= 1000 {
		value /= 1000
		suffixes = suffixes[1:]
	}
	return Number(value, r.Lang) + suffixes[0]
}
