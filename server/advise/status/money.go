package status

import (
	"math"
	"sort"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/money"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/cost"
)

// Money is what a schedule costs, and its earned value against the report's reference. Amounts are in today's currency.
type Money struct {
	Currency     string
	Cost, Budget plan.Money

	BAC plan.Money // budget at completion: what the reference cost
	PV  plan.Money // planned value: what the reference had falling due by the report's day
	EV  plan.Money // earned value: what the reference allowed for the work that is done
	AC  plan.Money // actual cost

	Recorded bool            // some of AC was reported; otherwise it only follows progress
	Schedule *EarnedSchedule // nil until the reference's work should have begun

	ByGroup, ByMember []Part // each adds up to Cost
	ByMonth           []cost.Month

	cutoff                        plan.Time
	restated                      func(plan.Money) plan.Money // from the reference's currency
	planned, earned, spent, ahead *cost.Curve
}

// Part is the cost of a top-level group or of a member. With an ID of 0, it is the cost that none of them holds.
type Part struct {
	Ref plan.Ref
	cost.Amounts
}

// EarnedSchedule measures earned value in time. Its days are working days from the reference's start.
type EarnedSchedule struct {
	Day             plan.Day // by which the reference would have earned EV
	Earned, Elapsed float64
	Index           float64  // Earned / Elapsed
	Finish          plan.Day // if the rest goes at the same pace; 0 if nothing is earned yet
}

// newMoney gives nil if neither state has a cost or a budget.
func newMoney(now, reference *layout.Analysis, cutoff plan.Time) *Money {
	if !cost.Any(now) && !cost.Any(reference) {
		return nil
	}
	earned := earnedCurve(withSpansElapsed(now, cutoff, anySpan), reference, cutoff)
	now = withSpansElapsed(now, cutoff, keepsItsCost)
	ledger := cost.Of(now)
	charges := cost.ChargesOf(now)
	m := &Money{
		Currency: now.Settings.Currency, Cost: ledger.Total.Cost, Budget: now.Settings.Budget, AC: ledger.Total.Actual, Recorded: ledger.Recorded,
		ByGroup: byGroup(now, ledger), ByMember: byMember(ledger), ByMonth: byMonth(now, ledger, charges, cutoff),
		cutoff: cutoff, planned: cost.CurveOf(reference), earned: earned,
	}
	m.restated = func(amount plan.Money) plan.Money { return cost.Restated(amount, reference.Settings, now.Settings) }
	m.spent, m.ahead = charges.SpentAndAhead(cutoff)
	m.BAC = m.restated(cost.Total(reference))
	m.PV = m.restated(m.planned.At(cutoff))
	m.EV = m.restated(m.earned.At(cutoff))
	m.Schedule = m.earnedSchedule(now, reference)
	return m
}

func byGroup(a *layout.Analysis, ledger *cost.Ledger) []Part {
	var parts []Part
	outside := ledger.Total
	for _, row := range a.Outline().Rows {
		if row.Ref.Kind != plan.KindGroup || row.Depth != 0 {
			continue
		}
		amounts := ledger.Groups[row.Ref.ID]
		outside.Cost -= amounts.Cost
		outside.Actual -= amounts.Actual
		parts = withPart(parts, row.Ref, amounts)
	}
	return withPart(parts, plan.GroupRef(0), outside)
}

func byMember(ledger *cost.Ledger) []Part {
	var parts []Part
	for id := 1; id < len(ledger.Members); id++ {
		parts = withPart(parts, plan.Ref{Kind: plan.KindMember, ID: plan.ID(id)}, ledger.Members[id])
	}
	return withPart(parts, plan.Ref{Kind: plan.KindMember}, ledger.Members[0])
}

func withPart(parts []Part, ref plan.Ref, amounts cost.Amounts) []Part {
	if amounts == (cost.Amounts{}) {
		return parts
	}
	return append(parts, Part{ref, amounts})
}

func upTo(span plan.Span, cutoff plan.Time) plan.Span {
	return plan.Span{Start: min(span.Start, cutoff), End: min(span.End, cutoff)}
}

// earnedCurve spreads what each block has earned over the time that it has run. A block added since the reference earns nothing.
func earnedCurve(now, reference *layout.Analysis, cutoff plan.Time) *cost.Curve {
	curve := &cost.Curve{}
	for _, planned := range reference.Blocks {
		if planned == nil || now.Block(planned.ID) == nil {
			continue
		}
		b := now.Blocks[planned.ID]
		curve.Spread(cost.Earned(reference.Schedule, planned, b), now.ClockOf(b), upTo(now.Dates[b.ID], cutoff))
	}
	for _, group := range reference.Groups {
		if group != nil && now.Group(group.ID) != nil {
			earned := cost.Share(cost.OwnCost(reference, group).Cost, int64(now.Progress(group.ID)), int64(plan.Whole))
			curve.Spread(earned, now.Clock(0), upTo(now.GroupExtent(group.ID).Span, cutoff))
		}
	}
	return curve
}

// byMonth puts what is spent before the report's day, and what is left after it. A plan that has not begun keeps its dates.
func byMonth(a *layout.Analysis, ledger *cost.Ledger, charges cost.Charges, cutoff plan.Time) []cost.Month {
	if a.Settings.StatusDate == 0 && ledger.Total.Actual == 0 {
		return charges.Curve().Months()
	}
	spent, ahead := charges.SpentAndAhead(max(cutoff, a.Settings.StatusDate)) // an earlier day would take later spending back
	return spent.Plus(ahead).Months()
}

func (m *Money) earnedSchedule(now, reference *layout.Analysis) *EarnedSchedule {
	clock := reference.Clock(0)
	span := reference.Extent().Span
	until := m.cutoff
	if now.Progress(0) == plan.Whole { // time stops once all is done
		until = min(until, now.Extent().End)
	}
	origin := clock.Offset(span.Start)
	length := int(clock.Between(span.Start, span.End))
	elapsed := int(clock.Between(span.Start, until))
	if m.BAC <= 0 || elapsed <= 0 || length <= 0 {
		return nil
	}
	instant := func(minutes int) plan.Time { return max(clock.EndAt(origin+plan.Minutes(minutes)), span.Start) }
	plannedBy := func(minutes int) plan.Money { return m.restated(m.planned.At(instant(minutes))) }
	// Where the plan spends nothing for a while, any of that time may be the one earned. The nearest to the report's day is taken.
	earliest := sort.Search(length, func(minutes int) bool { return plannedBy(minutes) >= m.EV })
	latest := sort.Search(length, func(minutes int) bool { return plannedBy(minutes+1) > m.EV })
	earned := min(max(elapsed, earliest), max(latest, earliest))
	day := float64(clock.DayLength)
	schedule := &EarnedSchedule{
		Day: (instant(earned) - 1).Day(), Earned: rounded(float64(earned) / day), Elapsed: rounded(float64(elapsed) / day),
		Index: rounded(float64(earned) / float64(elapsed)),
	}
	if earned == 0 {
		schedule.Day = span.Start.Day()
		return schedule
	}
	if needed := length * elapsed / earned; needed <= plan.MaxLength/5 { // about a century of office hours
		schedule.Finish = (instant(needed) - 1).Day()
	}
	return schedule
}

// rounded keeps three decimals.
func rounded(value float64) float64 { return math.Round(value*1000) / 1000 }

func ratio(part, whole plan.Money) *float64 {
	if whole <= 0 {
		return nil
	}
	return new(rounded(float64(part) / float64(whole)))
}

// SPI is EV / PV, or nil while nothing is planned.
func (m *Money) SPI() *float64 { return ratio(m.EV, m.PV) }

// CPI is EV / AC, or nil while nothing is spent or the reference has no cost.
func (m *Money) CPI() *float64 {
	if m.BAC == 0 {
		return nil
	}
	return ratio(m.EV, m.AC)
}

// EAC is the estimate at completion, BAC / CPI, or nil while nothing is earned or spent.
func (m *Money) EAC() *plan.Money {
	if m.EV <= 0 || m.AC <= 0 {
		return nil
	}
	return new(cost.Share(m.BAC, int64(m.AC), int64(m.EV)))
}

// Written spells an amount for a sentence.
func (m *Money) Written(amount plan.Money) plan.Message { return money.Written(amount, m.Currency) }

// Standing sets the cost against the budget.
func (m *Money) Standing() plan.Message {
	switch {
	case m.Budget == 0:
		return costIs.With(m.Written(m.Cost))
	case m.Cost > m.Budget:
		return costOverBudget.With(m.Written(m.Cost), m.Written(m.Cost-m.Budget), m.Written(m.Budget))
	}
	return costWithinBudget.With(m.Written(m.Cost), m.Written(m.Budget-m.Cost), m.Written(m.Budget))
}

// Caveats say what the figures rest on, where that is not plain.
func (m *Money) Caveats() []plan.Message {
	var caveats []plan.Message
	if m.BAC == 0 {
		caveats = append(caveats, referenceHasNoCost.With())
	}
	if !m.Recorded {
		caveats = append(caveats, actualFollowsProgress.With())
	}
	return caveats
}

// SCurve is each cumulative cost at some rising instants. Earned and Spent stop at the report's day, where Expected begins.
type SCurve struct {
	Instants                         []plan.Time
	Now                              int // the index of the report's day
	Planned, Earned, Spent, Expected []plan.Money
}

// SCurve samples the curves at about some number of instants.
func (m *Money) SCurve(samples int) SCurve {
	span := m.planned.Span.Union(m.spent.Span).Union(m.ahead.Span).Union(plan.Span{Start: m.cutoff, End: m.cutoff})
	// Whole weeks keep weekends from rippling a long curve.
	step := plan.Time(plan.MinutesPerDay)
	if days := int(span.End.Day() - span.Start.Day()); days > samples {
		step *= 7 * plan.Time(days/7/samples+1)
	}
	var s SCurve
	s.Now = int((m.cutoff - span.Start + step) / step)
	for t := m.cutoff - plan.Time(s.Now)*step; t < span.End+step; t += step {
		s.Instants = append(s.Instants, t)
	}
	for _, due := range m.planned.Through(s.Instants) {
		s.Planned = append(s.Planned, m.restated(due))
	}
	for _, due := range m.earned.Through(s.Instants[:s.Now+1]) {
		s.Earned = append(s.Earned, m.restated(due))
	}
	s.Spent = m.spent.Through(s.Instants[:s.Now+1])
	for _, due := range m.ahead.Through(s.Instants[s.Now:]) {
		s.Expected = append(s.Expected, m.AC+due)
	}
	return s
}
