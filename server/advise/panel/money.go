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
	m.sCurve(m.spending(report.Money))
	for _, note := range m.moneyNotes(report.Money) {
		m.Leaf("p", "aside", note)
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

// spending is an S-curve within 1,000 units each way, for the panel and for print.
type spending struct {
	lines         []spendingLine
	levels, ticks []axisMark // up from the bottom, and from the left
	now           axisMark
}

type spendingLine struct {
	class, title, figure string
	points               []chart.Point
}

type axisMark struct {
	at    int
	label string
}

func (r Reader) spending(figures *status.Money) spending {
	s := figures.SCurve(curveSamples)
	all := slices.Concat(s.Planned, s.Earned, s.Spent, s.Expected, []plan.Money{figures.Budget, 2 * money.MainUnit(figures.Currency)})
	top := roundAbove(slices.Max(all))
	last := len(s.Instants) - 1
	var curve spending
	add := func(class string, title *plan.Phrase, figure plan.Money, from int, amounts []plan.Money) {
		line := spendingLine{class: class, title: title.In(r.Lang), figure: figures.Written(figure).In(r.Lang)}
		for i, amount := range amounts {
			line.points = append(line.points, chart.Point{X: 1000 * (from + i) / last, Y: 1000 - int(1000*max(amount, 0)/top)})
		}
		curve.lines = append(curve.lines, line)
	}
	add("planned", &plannedValueWord, figures.PV, 0, s.Planned)
	add("earned", &earnedValueWord, figures.EV, 0, s.Earned)
	add("spent", &actualCostWord, figures.AC, 0, s.Spent)
	add("expected", &expectedCostWord, figures.Cost, s.Now, s.Expected)
	if figures.Budget != 0 {
		add("budget", &budgetWord, figures.Budget, 0, slices.Repeat([]plan.Money{figures.Budget}, last+1))
	}
	for _, percent := range []int{0, 50, 100} {
		curve.levels = append(curve.levels, axisMark{10 * percent, r.abridged(top*plan.Money(percent)/100, figures.Currency)})
	}
	dated := func(i int) axisMark { return axisMark{1000 * i / last, r.date((s.Instants[i] - 1).Day())} }
	every := last/(maxTicks-1) + 1
	for i := (every + 1) / 2; i < last-every/4; i += every {
		curve.ticks = append(curve.ticks, dated(i))
	}
	curve.now = dated(s.Now)
	return curve
}

func (m *markup) sCurve(curve spending) {
	m.Open("div").Class("curve")
	m.plot()
	for _, line := range curve.lines {
		m.polyline("stroke "+line.class, line.points)
	}
	m.Close()
	for _, level := range curve.levels {
		m.Open("span").Class("level").Attr("style", "").Number("bottom:", level.at/10).More("%").Text(level.label).Close()
	}
	dated := func(class string, mark axisMark) {
		m.Open("span").Class(class).Attr("style", "--x:").More(Number(float64(mark.at)/10, plan.English)).More("%").Text(mark.label).Close()
	}
	for _, tick := range curve.ticks {
		dated("tick", tick)
	}
	dated("flag", curve.now)
	m.Close().Open("ul").Class("key")
	for _, line := range curve.lines {
		m.Open("li").Leaf("i", line.class, "").Text(line.title+" ").Leaf("b", "", line.figure).Close()
	}
	m.Close()
}

// moneyNotes go under the S-curve.
func (r Reader) moneyNotes(figures *status.Money) []string {
	var notes []string
	if schedule := figures.Schedule; schedule != nil {
		notes = append(notes, r.say(&earnedScheduleIs, r.date(schedule.Day), Number(schedule.Index, r.Lang)))
	}
	for _, caveat := range figures.Caveats() {
		notes = append(notes, caveat.In(r.Lang))
	}
	return notes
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
