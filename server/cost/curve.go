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

// CurveOf says when a schedule's costs fall due, as its dates stand.
func CurveOf(a *layout.Analysis) *Curve {
	curve := &Curve{}
	k := biller{Schedule: a.Schedule, timed: true}
	for _, b := range a.Blocks {
		for _, c := range k.bill(b) {
			curve.add(c)
		}
	}
	for _, group := range a.Groups {
		for _, c := range chargesOfGroup(a, group, true) {
			curve.add(c)
		}
	}
	return curve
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
