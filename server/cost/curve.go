package cost

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Curve says when some costs fall due.
type Curve struct {
	Span    plan.Span // covers them all; zero if there is none
	charges []charge
}

func (c *Curve) add(due charge) {
	if due.Cost == 0 {
		return
	}
	stretches := due.when.Stretches
	c.Span = c.Span.Union(plan.Span{Start: stretches[0].Start, End: stretches[len(stretches)-1].End})
	c.charges = append(c.charges, due)
}

// Spread adds an amount that falls due evenly over the working time of a span.
func (c *Curve) Spread(amount plan.Money, clock *plan.Clock, span plan.Span) {
	c.add(charge{Amounts: Amounts{Cost: amount}, when: plan.WorkSpread{Clock: clock, Stretches: []plan.Span{span}}})
}

// Charges are all of a schedule's, each with the time over which it falls due.
type Charges struct {
	clock *plan.Clock // the schedule's
	list  []charge
}

// ChargesOf prices a schedule once, for any number of curves.
func ChargesOf(a *layout.Analysis) Charges {
	var list []charge
	k := biller{Schedule: a.Schedule, timed: true}
	for _, b := range a.Blocks {
		list = append(list, k.bill(b)...)
	}
	for _, group := range a.Groups {
		list = append(list, chargesOfGroup(a, group, true)...)
	}
	return Charges{a.Clock(0), list}
}

// CurveOf says when a schedule's costs fall due, as its dates stand.
func CurveOf(a *layout.Analysis) *Curve { return ChargesOf(a).Curve() }

// Curve says when the charges fall due.
func (all Charges) Curve() *Curve {
	curve := &Curve{charges: make([]charge, 0, len(all.list))}
	for _, c := range all.list {
		curve.add(c)
	}
	return curve
}

// SpentAndAhead is Curve in two parts: what is spent falls due by an instant, and what is left after it.
func (all Charges) SpentAndAhead(cutoff plan.Time) (spent, ahead *Curve) {
	spent = &Curve{}
	ahead = &Curve{}
	resumes := all.clock.StartAt(all.clock.Offset(cutoff)) + 1 // the end of the first minute worked
	for _, c := range all.list {
		spent.add(c.part(c.Actual, plan.Span{End: cutoff}, cutoff))
		ahead.add(c.part(c.Cost-c.Actual, plan.Span{Start: cutoff, End: forever}, resumes))
	}
	return spent, ahead
}

// part spreads an amount over a charge's time within a period. If it has none there, the amount falls due at an instant.
func (c charge) part(amount plan.Money, period plan.Span, otherwise plan.Time) charge {
	if amount == 0 {
		return charge{}
	}
	stretches := within(c.when.Stretches, period)
	if stretches == nil {
		stretches = []plan.Span{{Start: otherwise, End: otherwise}}
	}
	return charge{Amounts: Amounts{Cost: amount}, when: plan.WorkSpread{Clock: c.when.Clock, Stretches: stretches}}
}

// Plus gives the sum of two curves.
func (c *Curve) Plus(other *Curve) *Curve {
	return &Curve{Span: c.Span.Union(other.Span), charges: slices.Concat(c.charges, other.charges)}
}

// At is what has fallen due by an instant.
func (c *Curve) At(t plan.Time) plan.Money { return c.Through([]plan.Time{t})[0] }

// Through gives what has fallen due by each of some rising instants.
func (c *Curve) Through(instants []plan.Time) []plan.Money {
	due := c.steps(instants)
	for i := 1; i < len(due); i++ {
		due[i] += due[i-1]
	}
	return due
}

// steps gives what falls due by each instant, and after the one before it.
func (c *Curve) steps(instants []plan.Time) []plan.Money {
	steps := make([]plan.Money, len(instants))
	for _, due := range c.charges {
		var counted plan.Money
		first, _ := slices.BinarySearch(instants, due.when.Stretches[0].Start)
		for i := first; i < len(instants) && counted != due.Cost; i++ {
			reached := due.before(instants[i])
			steps[i] += reached - counted
			counted = reached
		}
	}
	return steps
}

// Month is what falls due in one calendar month.
type Month struct {
	First plan.Day
	Cost  plan.Money
}

// Months cuts the curve into every month from its first to its last.
func (c *Curve) Months() []Month {
	if len(c.charges) == 0 {
		return nil
	}
	year, month, _ := (c.Span.Start - 1).Day().Date() // what falls due at midnight is the evening's
	var months []Month
	var ends []plan.Time
	for first := plan.DayOf(year, month, 1); first.Midnight() < c.Span.End; {
		months = append(months, Month{First: first})
		year += month / 12
		month = month%12 + 1
		first = plan.DayOf(year, month, 1)
		ends = append(ends, first.Midnight())
	}
	for i, step := range c.steps(ends) {
		months[i].Cost = step
	}
	if len(months) > 1 && months[0].Cost == 0 {
		return months[1:]
	}
	return months
}
