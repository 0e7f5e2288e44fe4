package xer

import (
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// The schedule's calendars keep their IDs. After them come one of 24 hours, and one for each person.

func (x *writer) allHoursCalendar() plan.ID { return x.NextID(plan.KindCalendar) }

func (x *writer) personalCalendar(member plan.ID) plan.ID { return x.allHoursCalendar() + member }

func (x *writer) calendarOf(b *plan.Block) plan.ID {
	if b.Elapsed {
		return x.allHoursCalendar()
	}
	return x.Calendar(b.Calendar).ID
}

// hasOwnTime reports whether a member needs a calendar of their own.
func (x *writer) hasOwnTime(m *plan.Member) bool { return hasHours(m.Week) || len(x.Away(m.ID)) > 0 }

func hasHours(week [7]plan.Hours) bool {
	return slices.ContainsFunc(week[:], func(day plan.Hours) bool { return len(day) > 0 })
}

func (x *writer) writeCalendars() {
	x.begin("CALENDAR", "clndr_id default_flag clndr_name proj_id base_clndr_id clndr_type day_hr_cnt week_hr_cnt clndr_data")
	write := func(c *plan.Calendar, base, kind string) {
		var week plan.Minutes
		for _, day := range c.Week {
			week += day.Total()
		}
		x.row(whole(c.ID), "N", c.Name, "", base, kind, hours(c.DayLength), hours(week), calendarData(c))
	}
	for _, calendar := range x.Calendars {
		if calendar != nil {
			withHolidays := *calendar
			withHolidays.Exceptions = x.Clock(calendar.ID).ExceptionsWithin(intake.FirstDay, intake.LastDay)
			write(&withHolidays, "", "CA_Base")
		}
	}
	if slices.ContainsFunc(x.activities, func(b *plan.Block) bool { return b.Elapsed }) {
		day := plan.Hours{{To: plan.MinutesPerDay}}
		week := [7]plan.Hours{day, day, day, day, day, day, day}
		write(&plan.Calendar{ID: x.allHoursCalendar(), Name: "24 hours", DayLength: plan.MinutesPerDay, Week: week}, "", "CA_Base")
	}
	for _, m := range x.Members {
		if m == nil || !x.hasOwnTime(m) {
			continue
		}
		base := x.Calendar(m.Calendar)
		own := &plan.Calendar{ID: x.personalCalendar(m.ID), Name: m.Name, DayLength: base.DayLength, Week: base.Week}
		if hasHours(m.Week) {
			own.Week = m.Week
		}
		for _, away := range x.Away(m.ID) {
			own.Exceptions = append(own.Exceptions, plan.Exception{First: away.Start.Day(), Last: away.End.Day() - 1})
		}
		write(own, whole(base.ID), "CA_Rsrc")
	}
}

// calendarData spells a calendar as parseNodes reads it. Its exceptions must not overlap.
func calendarData(c *plan.Calendar) string {
	var data strings.Builder
	open := func(name, values string) { data.WriteString("(0||" + name + "(" + values + ")(") }
	const closing = "))"
	day := func(name, values string, intervals plan.Hours) {
		open(name, values)
		for i, interval := range intervals {
			open(whole(i), "s|"+interval.From.TimeOfDay()+"|f|"+(interval.To%plan.MinutesPerDay).TimeOfDay())
			data.WriteString(closing)
		}
		data.WriteString(closing)
	}
	open("CalendarData", "")
	open("DaysOfWeek", "")
	for fromSunday := 1; fromSunday <= 7; fromSunday++ {
		day(whole(fromSunday), "", c.Week[intake.Weekday(fromSunday)])
	}
	data.WriteString(closing)
	open("Exceptions", "")
	count := 0
	for _, exception := range c.Exceptions {
		for d := exception.First; d <= exception.Last; d++ {
			day(whole(count), "d|"+whole(d-intake.SerialEpoch), exception.Hours)
			count++
		}
	}
	data.WriteString(closing + closing)
	return data.String()
}
