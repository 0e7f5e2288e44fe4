package intake

import (
	"math"

	"github.com/palmaplan/palmaplan/layout/money"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Money gives the nearest amount to a figure in the main unit of the document's currency.
// A huge one becomes one just past plan.MaxMoney, so that the schedule's checks refuse it.
func (d *Document) Money(figure float64) plan.Money {
	const beyond = float64(plan.MaxMoney + 1)
	return plan.Money(math.Round(min(max(figure*float64(money.MainUnit(d.Currency)), -beyond), beyond)))
}

// Quantity gives the nearest quantity to a number of units.
func Quantity(units float64) plan.Quantity {
	return plan.Quantity(math.Round(min(max(units*float64(plan.OneUnit), 0), float64(2*plan.Quantity(plan.MaxMoney)))))
}

// HourlyRate states the prices of an hour and of an hour of overtime for the first of some periods in which both are
// whole amounts. Failing that, it takes a thousand hours, so that rounding loses next to nothing.
func (d *Document) HourlyRate(standard, overtime float64, periods ...plan.Minutes) plan.Rate {
	const hour, longPeriod = 60, 1000 * 60
	isWhole := func(figure float64) bool {
		minorUnits := figure * float64(money.MainUnit(d.Currency))
		return math.Abs(minorUnits-math.Round(minorUnits)) < 0.01
	}
	per := plan.Minutes(longPeriod)
	for _, period := range periods {
		hours := float64(period) / hour
		if period > 0 && isWhole(standard*hours) && isWhole(overtime*hours) {
			per = period
			break
		}
	}
	hours := float64(per) / hour
	return plan.Rate{Amount: d.Money(standard * hours), Overtime: d.Money(overtime * hours), Per: per}
}
