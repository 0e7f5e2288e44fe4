package money

import (
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
)

const minutesPerHour = 60

// CutRate splits "600/d" or "600 per day" into its amount and its unit, which may be empty.
func CutRate(text string) (amount, unit string) {
	for _, separator := range [...]string{"/", " per ", " par ", " a ", " an "} {
		if before, after, found := strings.Cut(text, separator); found {
			return before, strings.TrimSpace(after)
		}
	}
	return text, ""
}

// ParseRate reads what a person's time costs, such as 600/d or 75/h. A day is the clock's. Only 0 needs no unit.
func ParseRate(text, currency string, clock *plan.Clock) (amount plan.Money, per plan.Minutes, err error) {
	figure, unit := CutRate(text)
	amount, err = Parse(figure, currency)
	if err != nil || amount == 0 && unit == "" {
		return 0, 0, err
	}
	if amount < 0 {
		return 0, 0, Negative(text)
	}
	if unit != "" && (unit[0] < '0' || unit[0] > '9') {
		unit = "1" + unit
	}
	length, err := plan.ParseAmount(unit)
	if err == nil {
		per = length.On(clock)
	}
	if per <= 0 {
		return 0, 0, plan.Refuse(plan.Invalid, rateNeedsUnit.With(plan.Quoted(text)))
	}
	return amount, per, nil
}

// Negative is the refusal of a rate, a price or a budget below zero.
func Negative(text string) error {
	return plan.Refuse(plan.Invalid, neverNegative.With(plan.Quoted(text)))
}

// RateText spells an amount for some of a person's time, as ParseRate reads it.
func RateText(amount plan.Money, per plan.Minutes, currency string, clock *plan.Clock) string {
	figure := Text(amount, currency)
	switch per {
	case 0:
		return figure
	case minutesPerHour:
		return figure + "/h"
	case clock.DayLength:
		return figure + "/d"
	}
	return figure + "/" + clock.Text(per)
}

// TableNames spells each of a member's rate tables.
var TableNames = [plan.RateTables]string{"A", "B", "C", "D", "E"}
