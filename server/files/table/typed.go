package table

import "github.com/palmaplan/palmaplan/layout/plan"

// TypedDate gives what a date typed in a sentence may mean: nothing if it is no date, or two moments,
// day first and then month first, if it leaves their order open.
func TypedDate(text string) (readings []plan.Moment) {
	w, ok := spell(text, false)
	if _, serial := plainNumber(text); !ok || serial || w.zoned {
		return nil
	}
	for _, order := range [...]DateOrder{DayFirst, MonthFirst} {
		day, err := w.date(order)
		if err == nil && (w.weekday == 0 || w.weekday == day.Weekday()+1) && (readings == nil || readings[0].Day != day) {
			readings = append(readings, plan.Moment{Day: day, Minute: w.minute, HasTime: w.timed})
		}
	}
	return readings
}
