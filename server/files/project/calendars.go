package project

import (
	"cmp"
	"slices"
	"time"

	"github.com/teambition/rrule-go"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// use adds one of the file's calendars to the document, once. An unknown one is the project's.
func (r *reader) use(uid int) (intake.UsedCalendar, error) {
	if r.calendars[uid] == nil {
		uid = r.file.CalendarUID
	}
	if used, ok := r.used[uid]; ok {
		return used, nil
	}
	flat, err := r.flatten(uid)
	if err != nil {
		return intake.UsedCalendar{}, err
	}
	r.used[uid], err = r.AddCalendar(flat)
	return r.used[uid], err
}

// flatten merges a calendar with those that it derives from.
func (r *reader) flatten(uid int) (*plan.Calendar, error) {
	lineage := r.lineage(uid)
	flat := r.regularWeek(lineage)
	for _, c := range lineage {
		own, err := r.copyOfExceptions(c)
		if err != nil {
			return nil, intake.Within(err, &inCalendar, plan.Quoted(c.Name))
		}
		flat.Exceptions = append(flat.Exceptions, own...)
	}
	return flat, nil
}

// exceptionsOf works a calendar's own exceptions out, once.
func (r *reader) exceptionsOf(c *Calendar) ([]plan.Exception, error) {
	if known, ok := r.ownExceptions[c]; ok {
		return known, nil
	}
	own, err := c.exceptions(r.budget)
	if err != nil {
		return nil, err
	}
	r.ownExceptions[c] = own
	return own, r.budget.SpendExceptions(len(own))
}

func (r *reader) copyOfExceptions(c *Calendar) ([]plan.Exception, error) {
	own, err := r.exceptionsOf(c)
	if err != nil {
		return nil, err
	}
	return slices.Clone(own), r.budget.SpendExceptions(len(own))
}

func (c *Calendar) days() []WeekDay {
	if c.WeekDays == nil {
		return nil
	}
	return c.WeekDays.WeekDay
}

// setDays gives the listed days their hours, and reports which those are.
func setDays(week *[7]plan.Hours, days []WeekDay) (set [7]bool) {
	for _, day := range days {
		if day.DayType >= 1 && day.DayType <= 7 {
			weekday := intake.Weekday(day.DayType)
			week[weekday] = hours(day.DayWorking, day.WorkingTimes)
			set[weekday] = true
		}
	}
	return set
}

func hours(working Flag, times *WorkingTimes) plan.Hours {
	switch {
	case !bool(working):
		return nil
	case times == nil || len(times.WorkingTime) == 0:
		return plan.OfficeHours()
	}
	var intervals []plan.Interval
	for _, t := range times.WorkingTime {
		intervals = append(intervals, plan.Interval{From: plan.Minutes(t.FromTime), To: plan.Minutes(t.ToTime)})
	}
	return intake.Shifts(intervals)
}

// exceptions lists a calendar's own, weakest first: work weeks, recurring exceptions, then single ones.
func (c *Calendar) exceptions(budget *intake.Budget) ([]plan.Exception, error) {
	all, err := c.workWeeks()
	if err != nil {
		return nil, err
	}
	var listed []Exception
	if c.Exceptions != nil {
		listed = c.Exceptions.Exception
	}
	if len(listed) == 0 { // later versions write both forms
		for _, day := range c.days() {
			if day.DayType == 0 && day.TimePeriod != nil {
				listed = append(listed, Exception{TimePeriod: *day.TimePeriod, DayWorking: day.DayWorking, WorkingTimes: day.WorkingTimes})
			}
		}
	}
	var single []plan.Exception
	for _, e := range listed {
		first, last, err := e.TimePeriod.days()
		if err != nil {
			return nil, err
		}
		whole := plan.Exception{First: first, Last: last, Hours: hours(e.DayWorking, e.WorkingTimes), Name: plan.Shorten(e.Name, 200)}
		rule, recurs := e.rule()
		if last < first || len(all) > plan.MaxExceptions {
			continue
		} else if !recurs {
			single = append(single, whole)
			continue
		}
		rule.Dtstart = intake.TimeOf(first.Midnight())
		rule.Until = intake.TimeOf(last.Midnight())
		days, err := budget.Recurrences(rule)
		if err != nil {
			return nil, err
		}
		for _, day := range days {
			whole.First, whole.Last = day, day
			all = append(all, whole)
		}
	}
	return append(all, single...), nil
}

func (c *Calendar) workWeeks() (all []plan.Exception, err error) {
	for i := 0; c.WorkWeeks != nil && i < len(c.WorkWeeks.WorkWeek); i++ {
		w := c.WorkWeeks.WorkWeek[i]
		first, last, err := w.TimePeriod.days()
		if err != nil {
			return nil, err
		}
		var week [7]plan.Hours
		set := setDays(&week, w.WeekDays)
		for day := first; day <= last && len(all) <= plan.MaxExceptions && set != [7]bool{}; day++ {
			if set[day.Weekday()] {
				all = append(all, plan.Exception{First: day, Last: day, Hours: week[day.Weekday()], Name: plan.Shorten(w.Name, 200)})
			}
		}
	}
	return all, nil
}

// The kinds of exception that recur, besides every day of a period.
const (
	yearlyByDate = iota + 2
	yearlyByPosition
	monthlyByDate
	monthlyByPosition
	weekly
	everyFewDays
	everyWeekday
)

// monthPositions are the first, second, third, fourth and last such day of a month.
var monthPositions = [...]int{1, 2, 3, 4, -1}

var fromSunday = []rrule.Weekday{rrule.SU, rrule.MO, rrule.TU, rrule.WE, rrule.TH, rrule.FR, rrule.SA}

func (e Exception) rule() (rule rrule.ROption, recurs bool) {
	rule = rrule.ROption{Freq: rrule.MONTHLY, Interval: min(max(e.Period, 1), 1000), Wkst: rrule.SU}
	switch e.Type {
	case yearlyByDate, monthlyByDate:
		// The 31st falls on the last day of a shorter month.
		rule.Bymonthday = []int{min(e.MonthDay, 28), min(e.MonthDay, 29), min(e.MonthDay, 30), e.MonthDay}
		rule.Bysetpos = []int{-1}
	case yearlyByPosition, monthlyByPosition:
		rule.Byweekday = e.monthItem()
		rule.Bysetpos = []int{monthPositions[min(max(e.MonthPosition, 0), len(monthPositions)-1)]}
	case weekly:
		rule.Freq = rrule.WEEKLY
		for bit, weekday := range fromSunday {
			if e.DaysOfWeek>>bit&1 == 1 {
				rule.Byweekday = append(rule.Byweekday, weekday)
			}
		}
	case everyWeekday:
		rule.Freq = rrule.DAILY
		rule.Interval = 1
		rule.Byweekday = fromSunday[time.Monday:time.Saturday]
	default:
		rule.Freq = rrule.DAILY
		return rule, e.Type == everyFewDays && rule.Interval > 1
	}
	if e.Type == yearlyByDate || e.Type == yearlyByPosition {
		rule.Freq = rrule.YEARLY
		rule.Interval = 1
		rule.Bymonth = []int{e.Month + 1}
	}
	return rule, true
}

// monthItem gives the weekdays that a code stands for: 0 is any day, 1 a weekday, 2 a weekend day, 3 Sunday, and so on.
func (e Exception) monthItem() []rrule.Weekday {
	switch {
	case e.MonthItem == 1:
		return fromSunday[time.Monday:time.Saturday]
	case e.MonthItem == 2:
		return []rrule.Weekday{rrule.SA, rrule.SU}
	case e.MonthItem >= 3 && e.MonthItem <= 9:
		return fromSunday[e.MonthItem-3 : e.MonthItem-2]
	}
	return fromSunday
}

// lineage gives a calendar after those that it derives from, the base first.
func (r *reader) lineage(uid int) []*Calendar {
	var chain []*Calendar
	for c := r.calendars[uid]; c != nil; c = r.calendars[c.BaseCalendarUID] {
		if len(chain) == plan.MaxDepth || slices.Contains(chain, c) {
			break
		}
		chain = append(chain, c)
		if c.IsBaseCalendar {
			break
		}
	}
	slices.Reverse(chain)
	return chain
}

// regularWeek merges a lineage's days of the week, without their exceptions.
func (r *reader) regularWeek(lineage []*Calendar) *plan.Calendar {
	flat := plan.StandardCalendar()
	flat.DayLength = cmp.Or(intake.Round[plan.Minutes](r.file.MinutesPerDay), flat.DayLength)
	for _, c := range lineage {
		flat.Name = c.Name
		setDays(&flat.Week, c.days())
	}
	return flat
}
