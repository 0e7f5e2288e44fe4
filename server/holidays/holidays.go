// Package holidays resolves national holidays into dates, for schedules to store.
package holidays

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// Countries lists the codes that Of accepts.
func Countries() []string { return slices.Sorted(maps.Keys(countries)) }

// Of lists a country's holidays that fall in a year, in order. One that is observed on another day
// gives both days. It is an edit.HolidaySource.
func Of(country string, year int) ([]plan.Holiday, error) {
	rules, known := countries[country]
	if !known {
		return nil, plan.Refuse(plan.Invalid, unknownCountry.With(plan.Quoted(country), Countries()))
	}
	var days []plan.Holiday
	for _, rule := range rules {
		// New Year's Day may be observed on the last day of the year before.
		for ruleYear := year - 1; ruleYear <= year+1; ruleYear++ {
			actual, observed := rule.Calc(ruleYear)
			for _, date := range []time.Time{actual, observed} {
				if date.Year() == year {
					days = append(days, plan.Holiday{Day: plan.DayOf(year, int(date.Month()), date.Day()), Name: rule.Name})
				}
			}
		}
	}
	slices.SortStableFunc(days, func(a, b plan.Holiday) int { return cmp.Compare(a.Day, b.Day) })
	return slices.CompactFunc(days, func(a, b plan.Holiday) bool { return a.Day == b.Day }), nil
}
