package plan

import (
	"slices"
	"sync"
)

// memberClocks keeps the clocks of members' own time, each made when first needed.
// States share one until a calendar, a member or an absence changes.
type memberClocks struct {
	sync.Mutex
	clocks   map[memberOnCalendar]*Clock
	absences map[ID][]Exception // by member
}

type memberOnCalendar struct {
	member, calendar ID
}

// HasWeek reports whether the member has a work week of their own.
func (m *Member) HasWeek() bool { return worksSomeDay(&m.Week) }

func worksSomeDay(week *[7]Hours) bool {
	for _, hours := range week {
		if len(hours) > 0 {
			return true
		}
	}
	return false
}

// SameMemberClocks reports whether two states are known to have the same calendars, members and absences.
func (s *Schedule) SameMemberClocks(other *Schedule) bool {
	return s.memberClocks == other.memberClocks
}

// MemberClock is the time for which a member works: their calendar with their week over it, less their absences.
// Given a block's own calendar, it keeps only the time that the two have in common. With no such time in a week,
// the block's calendar holds alone, as in Microsoft Project.
func (s *Schedule) MemberClock(member, blockCalendar ID) *Clock {
	known := s.memberClocks
	known.Lock()
	defer known.Unlock()
	if known.clocks == nil {
		known.clocks = map[memberOnCalendar]*Clock{}
		known.absences = map[ID][]Exception{}
		for _, absence := range s.Absences {
			if absence != nil {
				known.absences[absence.Member] = append(known.absences[absence.Member], Exception{First: absence.First, Last: absence.Last})
			}
		}
	}
	key := memberOnCalendar{member, blockCalendar}
	if known.clocks[key] == nil {
		known.clocks[key] = s.newMemberClock(s.Members[member], blockCalendar, known.absences[member])
	}
	return known.clocks[key]
}

func (s *Schedule) newMemberClock(member *Member, blockCalendar ID, absences []Exception) *Clock {
	base := s.clocks[member.Calendar]
	combines := blockCalendar != 0 && (s.clocks[blockCalendar] != base || member.HasWeek())
	if !combines && !member.HasWeek() && len(absences) == 0 {
		return base
	}
	calendar := base.withHolidays()
	if member.HasWeek() {
		calendar = withWeek(calendar, member.Week)
	}
	if combines {
		own := s.clocks[blockCalendar].withHolidays()
		calendar = commonTime(own, calendar)
		if !worksSomeDay(&calendar.Week) {
			calendar = own
		}
	}
	calendar.Exceptions = append(calendar.Exceptions, absences...)
	return NewClock(calendar, nil)
}

// withHolidays gives a copy of the clock's calendar, with its holidays among the exceptions.
func (c *Clock) withHolidays() *Calendar {
	calendar := *c.calendar
	calendar.Exceptions = exceptionsOf(c.calendar, c.holidays)
	return &calendar
}

// withWeek gives a calendar another week. A day that an exception shortens is shortened for all,
// and a day off that it opens is worked by all.
func withWeek(calendar *Calendar, week [7]Hours) *Calendar {
	result := &Calendar{DayLength: calendar.DayLength, Week: week}
	first, last := tabulatedDays(calendar.Exceptions)
	for i, hours := range hoursByDay(calendar, calendar.Exceptions, first, last) {
		usual := &calendar.Week[i%7]
		if hours == usual {
			continue
		}
		exception := Exception{First: first + Day(i), Last: first + Day(i), Hours: *hours}
		if len(*usual) > 0 {
			exception.Hours = commonHours(*hours, week[i%7])
		}
		result.Exceptions = append(result.Exceptions, exception)
	}
	return result
}

// commonTime gives the calendar of the time that two calendars both work.
func commonTime(one, other *Calendar) *Calendar {
	result := &Calendar{DayLength: one.DayLength}
	for weekday := range result.Week {
		result.Week[weekday] = commonHours(one.Week[weekday], other.Week[weekday])
	}
	first, last := tabulatedDays(append(slices.Clip(one.Exceptions), other.Exceptions...))
	otherDays := hoursByDay(other, other.Exceptions, first, last)
	for i, hours := range hoursByDay(one, one.Exceptions, first, last) {
		if hours != &one.Week[i%7] || otherDays[i] != &other.Week[i%7] {
			day := first + Day(i)
			result.Exceptions = append(result.Exceptions, Exception{First: day, Last: day, Hours: commonHours(*hours, *otherDays[i])})
		}
	}
	return result
}

func commonHours(one, other Hours) Hours {
	var common Hours
	for _, a := range one {
		for _, b := range other {
			if both := (Interval{max(a.From, b.From), min(a.To, b.To)}); both.From < both.To {
				common = append(common, both)
			}
		}
	}
	return common
}
