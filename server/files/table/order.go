package table

import (
	"cmp"
	"regexp"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/informal"
)

var dateFields = append([]field{
	fieldStart, fieldEnd, fieldActualStart, fieldActualEnd, fieldConstraintDate, fieldBaselineStart, fieldBaselineEnd,
}, plainDateFields()...)

// cell is a place in the table.
type cell struct {
	row    *row
	column int
}

func (c cell) text() string { return c.row.value(c.column) }

// evidence is what a table's dates say about how to read them.
type evidence struct {
	proves       [informal.MonthFirst + 1]cell // the first date that can only be read in each order
	ambiguous    cell                          // the first that can be read in both
	short        cell                          // the first whose year has two digits
	remote       [informal.YearFirst + 1]int   // how many years from today such dates reach, as usually read and year first
	timed, dated int                           // starts and ends with a time other than midnight, and in all
}

func (e *evidence) weigh(c cell, w informal.WrittenDate) {
	if !w.OrderUnknown || w.Day == w.Month {
		return
	}
	fits := func(order informal.DateOrder, byWeekday bool) bool {
		day, err := w.In(order)
		return err == nil && (!byWeekday || day.Weekday()+1 == w.Weekday)
	}
	dayFirst, monthFirst := fits(informal.DayFirst, false), fits(informal.MonthFirst, false)
	if dayFirst && monthFirst && fits(informal.DayFirst, true) != fits(informal.MonthFirst, true) {
		dayFirst, monthFirst = fits(informal.DayFirst, true), fits(informal.MonthFirst, true)
	}
	switch {
	case dayFirst && monthFirst:
		e.ambiguous = cmp.Or(e.ambiguous, c)
	case dayFirst:
		e.proves[informal.DayFirst] = cmp.Or(e.proves[informal.DayFirst], c)
	case monthFirst:
		e.proves[informal.MonthFirst] = cmp.Or(e.proves[informal.MonthFirst], c)
	}
}

// weighYears notes how far 27-03-01 is from today in 2001 and in 2027.
func (e *evidence) weighYears(c cell, w informal.WrittenDate, today plan.Day) {
	if !w.OrderUnknown || !w.ShortYear {
		return
	}
	distance := func(year int) int { return max(year-today.Year(), today.Year()-year) }
	e.short, e.remote[informal.DayFirst] = cmp.Or(e.short, c), max(e.remote[informal.DayFirst], distance(w.Year))
	if day, err := w.In(informal.YearFirst); err != nil || w.Weekday != 0 && day.Weekday()+1 != w.Weekday {
		e.remote[informal.YearFirst] = plan.LastYear
	} else {
		e.remote[informal.YearFirst] = max(e.remote[informal.YearFirst], distance(day.Year()))
	}
}

// mayBeYearFirst reports whether every date would be of these years if it were, and some are of other times if not.
func (e *evidence) mayBeYearFirst() bool {
	const nearYears = 3
	return e.remote[informal.YearFirst] <= nearYears && e.remote[informal.DayFirst] > 2*nearYears
}

// formatHints find a heading's DD/MM/YYYY, JJ/MM/AAAA or TT.MM.JJJJ, and their likes in the other orders.
var formatHints = [...]*regexp.Regexp{
	informal.DayFirst:   regexp.MustCompile(`\b(?:dd?|jj?|tt?|gg)[-/.]mm?[-/.][yaj]{2}`),
	informal.MonthFirst: regexp.MustCompile(`\bmm?[-/.](?:dd?|jj?|tt?|gg)[-/.][yaj]{2}`),
	informal.YearFirst:  regexp.MustCompile(`\b(?:yy|aa)[-/.]mm?[-/.][dj]`),
}

// hintedOrder finds the order that the heading of a column of dates spells out, or 0.
func (r *reader) hintedOrder() (informal.DateOrder, string) {
	for _, f := range dateFields {
		for order := informal.DayFirst; order <= informal.YearFirst; order++ {
			if formatHints[order].MatchString(layout.Fold(r.header.text(r.of(f)))) {
				return order, r.heading(r.of(f))
			}
		}
	}
	return 0, ""
}

func (e *evidence) settled() bool {
	return e.proves[informal.DayFirst].row != nil || e.proves[informal.MonthFirst].row != nil
}

func (r *reader) examine(e *evidence, rows []row, column int, plansWork bool) {
	for i := range rows {
		c := cell{&rows[i], column}
		first, second := r.datesIn(c)
		for _, text := range [...]string{first, second} {
			if text == "" {
				continue
			}
			w, ok := splitDate(text, r.from1904())
			if !ok || isPlaceholder(w) {
				continue
			}
			e.weigh(c, w)
			if plansWork {
				e.weighYears(c, w, r.options.Setting.Today)
				e.dated++
				e.timed += min(int(w.Minute), 1)
			}
		}
	}
}

// settleDates decides between day first and month first, and whether midnight is a time or only a way to write a day.
func (r *reader) settleDates() error {
	var e evidence
	for _, f := range dateFields {
		if r.has(f) {
			r.examine(&e, r.rows, r.of(f), f == fieldStart || f == fieldEnd)
		}
	}
	r.midnightCounts, r.dated = 2*e.timed > e.dated, e.dated > 0
	ambiguous := e.ambiguous
	if ambiguous.row == nil && !e.settled() && e.short.row == nil {
		return nil
	}
	r.options.Facts.DatesAmbiguous = ambiguous.row != nil && !e.settled() || e.short.row != nil && e.mayBeYearFirst()
	defer func() { r.options.Facts.DateOrder = orderCodes[r.options.Order] }()
	if r.options.Order != 0 {
		r.Say(orderAsked.With(orderNames[r.options.Order].With()))
		return nil
	}
	hinted, heading := r.hintedOrder()
	switch {
	case hinted == informal.YearFirst || hinted != 0 && !e.settled():
		r.options.Order = hinted
		r.Say(orderProved.With(orderNames[hinted].With(), plan.Quoted(heading), r.header.line))
		return nil
	case hinted == 0 && !r.dayFirst && e.mayBeYearFirst():
		return r.at(e.short, plan.Refuse(plan.Ambiguous, yearUnknown.With(plan.Quoted(e.short.text()))))
	case ambiguous.row == nil && !e.settled():
		return nil
	}
	for column := 0; column < r.width && !e.settled(); column++ {
		if !r.taken[column] {
			r.examine(&e, r.rows, column, false)
		}
		r.examine(&e, r.titles, column, false)
	}
	dayFirst, monthFirst := e.proves[informal.DayFirst], e.proves[informal.MonthFirst]
	switch {
	case dayFirst.row != nil && monthFirst.row != nil:
		return r.at(monthFirst, intake.Invalid(&ordersClash, plan.Quoted(monthFirst.text()), plan.Quoted(dayFirst.text()), dayFirst.row.line))
	case e.settled():
		proof := cmp.Or(dayFirst, monthFirst)
		r.options.Order = informal.MonthFirst
		if proof == dayFirst {
			r.options.Order = informal.DayFirst
		}
		r.Say(orderProved.With(orderNames[r.options.Order].With(), plan.Quoted(proof.text()), proof.row.line))
	case r.dayFirst:
		r.options.Order = informal.DayFirst
		r.Say(orderFromHeadings.With())
	default:
		return r.at(ambiguous, plan.Refuse(plan.Ambiguous, orderUnknown.With(plan.Quoted(ambiguous.text()))))
	}
	return nil
}

// orderCodes spell each order as the option dates does.
var orderCodes = [...]string{informal.DayFirst: "dmy", informal.MonthFirst: "mdy", informal.YearFirst: "ymd"}

var orderNames = [...]*plan.Phrase{informal.DayFirst: &dayFirstOrder, informal.MonthFirst: &monthFirstOrder, informal.YearFirst: &yearFirstOrder}

func (r *reader) from1904() bool { return r.workbook != nil && r.workbook.from1904 }

// moment reads a date on a line. It may be empty.
func (r *reader) moment(text string, line int) (plan.Moment, error) {
	if text == "" {
		return plan.Moment{}, nil
	}
	w, ok := splitDate(text, r.from1904())
	if ok && isPlaceholder(w) || !ok && r.standsForNoDate(text) {
		r.CountLine(&blankDates, line)
		return plan.Moment{}, nil
	}
	if !ok {
		return plan.Moment{}, intake.Invalid(&notADate, plan.Quoted(text))
	}
	day, err := w.In(r.options.Order)
	if w.HasZone && w.Minute == wholeDayMark {
		return plan.Moment{Day: day}, intake.Within(err, &aboutValue, plan.Quoted(text))
	}
	if w.HasZone {
		r.CountLine(&zonesDropped, line)
	}
	return plan.Moment{Day: day, Minute: w.Minute, HasTime: w.Minute != 0 || w.HasTime && r.midnightCounts},
		intake.Within(err, &aboutValue, plan.Quoted(text))
}

// dayIn reads a day, or gives 0.
func (r *reader) dayIn(text string) plan.Day {
	w, ok := splitDate(text, r.from1904())
	day, err := w.In(r.options.Order)
	if !ok || err != nil {
		return 0
	}
	return day
}
