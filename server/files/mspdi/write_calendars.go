package mspdi

import (
	"cmp"
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/files/project"
)

// calendars writes the schedule's calendars, then one for each person, which holds their week and their absences.
func (x *writer) calendars(write func(project.Calendar) error) error {
	for _, c := range x.Calendars {
		if c == nil {
			continue
		}
		if err := write(x.baseCalendar(c)); err != nil {
			return err
		}
	}
	for _, m := range x.Members {
		if m == nil || m.Kind != plan.Person {
			continue
		}
		if err := write(x.memberCalendar(m)); err != nil {
			return err
		}
	}
	return nil
}

func (x *writer) baseCalendar(c *plan.Calendar) project.Calendar {
	out := project.Calendar{UID: int(c.ID), Name: c.Name, IsBaseCalendar: true, BaseCalendarUID: -1, WeekDays: weekDaysOf(c.Week)}
	out.Exceptions = exceptionsOf(x.Clock(c.ID).ExceptionsWithin(intake.FirstDay, intake.LastDay))
	return out
}

func weekDaysOf(week [7]plan.Hours) *project.WeekDays {
	days := &project.WeekDays{}
	for dayType := 1; dayType <= 7; dayType++ {
		hours := week[intake.Weekday(dayType)]
		days.WeekDay = append(days.WeekDay, project.WeekDay{DayType: dayType, DayWorking: len(hours) > 0, WorkingTimes: timesOf(hours)})
	}
	return days
}

func (x *writer) calendarUID(m *plan.Member) int { return len(x.Calendars) + int(m.ID) }

func (x *writer) memberCalendar(m *plan.Member) project.Calendar {
	var away []plan.Exception
	for _, span := range x.Away(m.ID) {
		away = append(away, plan.Exception{First: span.Start.Day(), Last: span.End.Day() - 1})
	}
	out := project.Calendar{UID: x.calendarUID(m), Name: m.Name, BaseCalendarUID: int(cmp.Or(m.Calendar, x.Settings.Calendar)), Exceptions: exceptionsOf(away)}
	if m.HasWeek() {
		out.WeekDays = weekDaysOf(m.Week)
	}
	return out
}

func timesOf(hours plan.Hours) *project.WorkingTimes {
	if len(hours) == 0 {
		return nil
	}
	times := &project.WorkingTimes{}
	for _, interval := range hours {
		times.WorkingTime = append(times.WorkingTime, project.WorkingTime{FromTime: project.TimeOfDay(interval.From), ToTime: project.TimeOfDay(interval.To)})
	}
	return times
}

// exceptionsOf cuts exceptions where later ones overlap them, which Project forbids.
func exceptionsOf(list []plan.Exception) *project.Exceptions {
	if len(list) == 0 {
		return nil
	}
	var edges []plan.Day
	for _, e := range list {
		edges = append(edges, e.First, e.Last+1)
	}
	slices.Sort(edges)
	edges = slices.Compact(edges)
	ruling := make([]*plan.Exception, len(edges)) // the exception in force from each edge to the next
	for i := range list {
		first, _ := slices.BinarySearch(edges, list[i].First)
		for at := first; edges[at] <= list[i].Last; at++ {
			ruling[at] = &list[i]
		}
	}
	out := &project.Exceptions{}
	for from, to := 0, 1; to < len(edges); to++ {
		e := ruling[from]
		if e == ruling[to] {
			continue
		}
		if e != nil {
			out.Exception = append(out.Exception, project.Exception{
				TimePeriod: project.Period{FromDate: edges[from].String() + "T00:00:00", ToDate: (edges[to] - 1).String() + "T23:59:00"}, Occurrences: int(edges[to] - edges[from]),
				Name: e.Name, Type: 1, DayWorking: len(e.Hours) > 0, WorkingTimes: timesOf(e.Hours),
			})
		}
		from = to
	}
	return out
}
