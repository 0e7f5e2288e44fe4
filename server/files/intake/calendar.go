package intake

import (
	"slices"
	"time"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// The days that a calendar can name.
var (
	FirstDay = plan.DayOf(plan.FirstYear, 1, 1)
	LastDay  = plan.DayOf(plan.LastYear, 12, 31)
)

// SerialEpoch is the day that spreadsheets and Primavera number 0.
var SerialEpoch = plan.DayOf(1899, 12, 30)

// TimeOf is an instant's wall-clock time, in UTC so that it has no clock changes.
func TimeOf(t plan.Time) time.Time { return time.Date(1900, 1, 1, 0, int(t), 0, 0, time.UTC) }

// DayOf is a time's wall-clock date.
func DayOf(t time.Time) plan.Day { return plan.DayOf(t.Year(), int(t.Month()), t.Day()) }

// Shifts orders and merges working intervals. A night shift, such as 22:00 to 06:00, is cut in two:
// 00:00 to 06:00 and 22:00 to midnight, both on the same day.
func Shifts(intervals []plan.Interval) plan.Hours {
	var parts plan.Hours
	for _, interval := range intervals {
		if interval.To <= interval.From {
			parts = append(parts, plan.Interval{To: interval.To})
			interval.To = plan.MinutesPerDay
		}
		parts = append(parts, interval)
	}
	slices.SortFunc(parts, func(a, b plan.Interval) int { return int(a.From - b.From) })
	var hours plan.Hours
	for _, part := range parts {
		last := len(hours) - 1
		switch {
		case part.From == part.To: // empty
		case last >= 0 && part.From <= hours[last].To:
			hours[last].To = max(hours[last].To, part.To)
		default:
			hours = append(hours, part)
		}
	}
	return hours
}

// Weekday turns a day that is numbered from 1 for Sunday into an index of a calendar's week.
func Weekday(fromSunday int) int { return (fromSunday + 5) % 7 }

// UsedCalendar is a calendar that a document holds.
type UsedCalendar struct {
	ID    plan.ID // its place in Calendars, from 1
	Clock *plan.Clock
}

// AddCalendar appends a calendar.
func (d *Document) AddCalendar(calendar *plan.Calendar) (UsedCalendar, error) {
	if len(d.Calendars) == plan.MaxCalendars {
		return UsedCalendar{}, TooManyCalendars()
	}
	if fault := calendar.Check(); fault != nil {
		return UsedCalendar{}, Within(fault, &inCalendar, plan.Quoted(calendar.Name))
	}
	days := DaysSpanned(calendar.Exceptions)
	if err := plan.CheckCalendarYears((d.calendarDays + days) / 366); err != nil {
		return UsedCalendar{}, err
	}
	d.calendarDays += days
	d.Calendars = append(d.Calendars, calendar)
	return UsedCalendar{plan.ID(len(d.Calendars)), plan.NewClock(calendar, nil)}, nil
}

// DaysSpanned counts the days from the first exception to the last. A clock takes time and memory for each.
func DaysSpanned(exceptions []plan.Exception) int {
	first, last := LastDay, FirstDay
	for _, exception := range exceptions {
		first, last = min(first, exception.First), max(last, exception.Last)
	}
	return int(max(min(last, LastDay)-max(first, FirstDay), 0))
}

// StandardClock is the clock of a file that has no calendar, with the holidays of the twenty years from a day.
func (s Setting) StandardClock(from plan.Day) (*plan.Clock, error) {
	b := &builder{Draft: plan.Empty().Edit(), doc: &Document{}, setting: s}
	if err := b.addCalendars(from.Year(), min(from.Year()+20, plan.LastYear)); err != nil {
		return nil, err
	}
	return b.Clock(1), nil
}
