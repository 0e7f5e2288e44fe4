package mpp

import (
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/project"
)

var calendarSchema = schema{folder: "TBkndCal/", number: 3, mapNumber: 0x16, uid: 9, leastRecord: 12}

const (
	calendarName  field = 1
	calendarBase  field = 6
	calendarOwner field = 7 // a resource
	calendarDays  field = 8 // a week, then exceptions, then work weeks
)

// The hours of a day, in a week or an exception.
const (
	daySize        = 60
	weekSize       = 7 * daySize
	usualDay       = 1 // opens a day that is as in the base calendar
	shiftCountAt   = 2
	shiftStartsAt  = 8
	shiftLengthsAt = 20
	mostShifts     = 5
)

func (r *reader) readCalendars() error {
	calendars, err := r.readTable(calendarSchema)
	if err != nil {
		return err
	}
	usualWeek := r.week(r.properties[defaultWeek])
	projectCalendar := r.properties[projectCalendarName].text()
	r.ownCalendars = make(map[int]*project.Calendar, len(calendars.rows))
	r.file.Calendars = make([]project.Calendar, len(calendars.rows))
	for i := range calendars.rows {
		c := r.calendarOf(&calendars.rows[i], usualWeek)
		if c.IsBaseCalendar && (c.Name == projectCalendar || r.file.CalendarUID == 0) {
			r.file.CalendarUID = c.UID
		}
		r.file.Calendars[i] = c
		r.ownCalendars[calendars.rows[i].value(calendarOwner).integer()] = &r.file.Calendars[i]
	}
	return nil
}

func (r *reader) calendarOf(row *row, usualWeek blob) project.Calendar {
	c := project.Calendar{UID: row.uid, Name: row.value(calendarName).text(), BaseCalendarUID: row.value(calendarBase).integer()}
	// The calendar of a material has no base either, but it has no name.
	if c.Name != "" && (c.BaseCalendarUID <= 0 || c.BaseCalendarUID == c.UID) {
		c.IsBaseCalendar = true
		c.BaseCalendarUID = -1
	} else {
		usualWeek = nil
	}
	days := row.value(calendarDays)
	week := r.week(days)
	if stated := weekDays(week, usualWeek); stated != nil {
		c.WeekDays = &project.WeekDays{WeekDay: stated}
	}
	var exceptions []project.Exception
	if r.number == 9 {
		exceptions = plainExceptions(week.from(weekSize), days.uint16At(0))
	} else {
		var rest blob
		exceptions, rest = namedExceptions(week.from(weekSize))
		c.WorkWeeks = workWeeks(rest)
	}
	if exceptions != nil {
		c.Exceptions = &project.Exceptions{Exception: exceptions}
	}
	return c
}

// week skips the count of exceptions that MPP9 has before a calendar's days.
func (r *reader) week(days blob) blob {
	if r.number == 9 {
		return days.from(4)
	}
	return days
}

// weekDays lists the days, from Sunday, that a week states, or else that the usual week does.
func weekDays(week, usual blob) (days []project.WeekDay) {
	isStated := func(day blob) bool { return day != nil && day.uint16At(0) != usualDay }
	for i := range 7 {
		day := week.part(i*daySize, daySize)
		if !isStated(day) {
			day = usual.part(i*daySize, daySize)
		}
		if isStated(day) {
			times := workingTimes(day)
			days = append(days, project.WeekDay{DayType: i + 1, DayWorking: times != nil, WorkingTimes: times})
		}
	}
	return days
}

// workingTimes is nil for a day off.
func workingTimes(day blob) *project.WorkingTimes {
	count := min(day.uint16At(shiftCountAt), mostShifts)
	if count == 0 {
		return nil
	}
	shifts := make([]project.WorkingTime, count)
	for i := range shifts {
		start := day.uint16At(shiftStartsAt + 2*i)
		length := day.uint16At(shiftLengthsAt + 4*i)
		shifts[i] = project.WorkingTime{FromTime: timeOfDay(start), ToTime: timeOfDay(start + length)}
	}
	return &project.WorkingTimes{WorkingTime: shifts}
}

func timeOfDay(tenths int) project.TimeOfDay {
	return project.TimeOfDay(tenths / tenthsPerMinute % plan.MinutesPerDay)
}

// period reads a first and a last day.
func (b blob) period() project.Period {
	return project.Period{FromDate: b.dayAt(0).String(), ToDate: b.dayAt(2).String()}
}

// Codes of an exception's recurrence, which XML shares.
const (
	everyDay = iota + 1
	yearlyByDate
	yearlyByPosition
	monthlyByDate
	monthlyByPosition
	weekly
	everyFewDays
)

// plainExceptions reads those of MPP9: a period, then a day's hours.
func plainExceptions(b blob, count int) (exceptions []project.Exception) {
	const hoursAt = 4
	for _, entry := range b.list(count, hoursAt+daySize) {
		times := workingTimes(entry.from(hoursAt))
		exceptions = append(exceptions, project.Exception{TimePeriod: entry.period(), Type: everyDay, DayWorking: times != nil, WorkingTimes: times})
	}
	return exceptions
}

// namedExceptions reads a count, then so many exceptions. It also gives what follows them.
func namedExceptions(b blob) (exceptions []project.Exception, rest blob) {
	const occurrencesAt, hoursAt, typeAt, ruleAt, nameAt = 4, 12, 72, 76, 88
	rest = b.from(4)
	for count := b.uint16At(0); count > 0 && len(rest) > nameAt; count-- {
		times := workingTimes(rest.from(hoursAt))
		e := project.Exception{
			TimePeriod: rest.period(), Occurrences: rest.uint16At(occurrencesAt), Type: rest.uint16At(typeAt),
			DayWorking: times != nil, WorkingTimes: times,
		}
		readRule(&e, rest.from(ruleAt))
		e.Name, rest = cutName(rest.from(nameAt))
		exceptions = append(exceptions, e)
	}
	return exceptions, rest
}

// readRule reads four bytes whose meaning depends on the kind of recurrence.
func readRule(e *project.Exception, rule blob) {
	first := int(rule.byteAt(0))
	second := int(rule.byteAt(1))
	third := int(rule.byteAt(2))
	switch e.Type {
	case yearlyByDate:
		e.Month = first
		e.MonthDay = second
	case yearlyByPosition:
		e.Month = first
		e.MonthPosition = second
		e.MonthItem = third
	case monthlyByDate:
		e.MonthDay = first
		e.Period = third
	case monthlyByPosition:
		e.MonthPosition = first
		e.MonthItem = second
		e.Period = rule.uint16At(2)
	case weekly:
		e.DaysOfWeek = first
		e.Period = rule.uint16At(2)
	case everyFewDays:
		e.Period = rule.uint16At(0)
	}
}

// workWeeks reads a header, then weeks that each have a period and a name.
func workWeeks(b blob) *project.WorkWeeks {
	const nameAt = weekSize + 12
	var weeks []project.WorkWeek
	for rest := b.from(4); len(rest) >= nameAt+4; {
		week := project.WorkWeek{TimePeriod: rest.from(weekSize).period(), WeekDays: weekDays(rest, nil)}
		week.Name, rest = cutName(rest.from(nameAt))
		weeks = append(weeks, week)
	}
	if weeks == nil {
		return nil
	}
	return &project.WorkWeeks{WorkWeek: weeks}
}

// cutName reads a size, then a text padded to a multiple of four bytes. It also gives what follows.
func cutName(b blob) (name string, rest blob) {
	size := max(b.int32At(0), 0)
	padded := (size + 3) / 4 * 4
	return b.part(4, size).text(), b.from(4 + padded)
}
