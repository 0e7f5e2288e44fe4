package mspdi

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/files/project"
)

// calendars writes the schedule's calendars, then one for each member, which holds their absences.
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
		if m == nil {
			continue
		}
		if err := write(x.memberCalendar(m)); err != nil {
			return err
		}
	}
	return nil
}

func (x *writer) baseCalendar(c *plan.Calendar) project.Calendar {
	out := project.Calendar{UID: int(c.ID), Name: c.Name, IsBaseCalendar: true, BaseCalendarUID: -1, WeekDays: &project.WeekDays{}}
	for dayType := 1; dayType <= 7; dayType++ {
		hours := c.Week[intake.Weekday(dayType)]
		out.WeekDays.WeekDay = append(out.WeekDays.WeekDay, project.WeekDay{DayType: dayType, DayWorking: len(hours) > 0, WorkingTimes: timesOf(hours)})
	}
	out.Exceptions = exceptionsOf(x.Clock(c.ID).ExceptionsWithin(intake.FirstDay, intake.LastDay))
	return out
}

func (x *writer) calendarUID(m *plan.Member) int { return len(x.Calendars) + int(m.ID) }

func (x *writer) memberCalendar(m *plan.Member) project.Calendar {
	var away []plan.Exception
	for _, span := range x.Away(m.ID) {
		away = append(away, plan.Exception{First: span.Start.Day(), Last: span.End.Day() - 1})
	}
	return project.Calendar{UID: x.calendarUID(m), Name: m.Name, BaseCalendarUID: int(x.Settings.Calendar), Exceptions: exceptionsOf(away)}
}

func (x *writer) resources(write func(project.Resource) error) error {
	row := 0
	for _, m := range x.Members {
		if m == nil {
			continue
		}
		row++
		out := project.Resource{
			UID: int(m.ID), ID: row, Name: m.Name, Type: new(1), Group: m.Role,
			MaxUnits: new(float64(m.Capacity) / 100), CalendarUID: x.calendarUID(m),
		}
		if err := write(out); err != nil {
			return err
		}
	}
	return nil
}

// reportAbsences names the blocks that Project will lengthen, since one of their members is away.
func (x *writer) reportAbsences() {
	for _, risk := range x.Risks() {
		if risk.Member != 0 {
			x.report.Count(&absencesLengthen, x.Name(risk.Ref))
		}
	}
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
