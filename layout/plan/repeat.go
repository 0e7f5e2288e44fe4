package plan

// Repeat is the rule of a recurring block: every so many days or months from a day. The zero value is no rule.
type Repeat struct {
	From         Day
	Days, Months int32
}

// Day gives the day on which the rule falls after some steps. In a month that is too short, it is the last one.
func (r Repeat) Day(steps int) Day {
	if r.Months == 0 {
		return r.From + Day(steps*int(r.Days))
	}
	year, month, day := r.From.Date()
	months := year*12 + month - 1 + steps*int(r.Months)
	firstOf := func(months int) Day { return DayOf(months/12, months%12+1, 1) }
	return min(firstOf(months)+Day(day-1), firstOf(months+1)-1)
}

// Near gives the same rule from about another day, and not before some first day.
// A rule in weeks keeps its weekday, and one in months its day of the month.
func (r Repeat) Near(day, first Day) Repeat {
	moved := r
	moved.From = max(day, first)
	switch {
	case r.Months != 0:
		_, _, wanted := r.From.Date()
		moved.From = max(day-15, first)
		for !moved.From.isOfMonth(wanted) {
			moved.From++
		}
	case r.Days%7 == 0:
		moved.From = max(day-3, first)
		for moved.From.Weekday() != r.From.Weekday() {
			moved.From++
		}
	}
	return moved
}

func (d Day) isOfMonth(wanted int) bool {
	_, _, day := d.Date()
	return day == wanted
}

// maxRepeat bounds the days or months between two occurrences.
const maxRepeat = 20_000

func (r Repeat) valid() bool {
	hasOneStep := min(r.Days, r.Months) == 0 && r.Days+r.Months > 0
	return r == Repeat{} || r.From.InRange() && hasOneStep && max(r.Days, r.Months) <= maxRepeat
}
