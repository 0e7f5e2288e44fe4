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

// maxRepeat bounds the days or months between two occurrences.
const maxRepeat = 20_000

func (r Repeat) valid() bool {
	hasOneStep := min(r.Days, r.Months) == 0 && r.Days+r.Months > 0
	return r == Repeat{} || r.From.InRange() && hasOneStep && max(r.Days, r.Months) <= maxRepeat
}
