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
	patterns map[pattern]*Clock
	absences [][]packedDays // by member
}

type memberOnCalendar struct {
	member, calendar ID
}

// pattern is all that a member's clock depends on, absences aside. Those who have the same share its tables.
type pattern struct {
	own, block *Clock // of the member's calendar, and of the block's if that is another
	week       string // the member's, as a key; empty for none
}

func (s *Schedule) patternOf(member *Member, blockCalendar ID) pattern {
	var week []byte
	for day, hours := range member.Week {
		for _, interval := range hours {
			week = append(week, byte(day), byte(interval.From>>8), byte(interval.From), byte(interval.To>>8), byte(interval.To))
		}
	}
	p := pattern{own: s.clocks[member.Calendar], week: string(week)}
	if blockCalendar != 0 && (s.clocks[blockCalendar] != p.own || week != nil) {
		p.block = s.clocks[blockCalendar]
	}
	return p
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
		known.begin(s)
	}
	key := memberOnCalendar{member, blockCalendar}
	if clock := known.clocks[key]; clock != nil {
		return clock
	}
	p := s.patternOf(s.Members[member], blockCalendar)
	if known.patterns[p] == nil {
		known.patterns[p] = p.newClock(s.Members[member])
	}
	absences := known.absences[member]
	slices.Sort(absences)
	known.clocks[key] = known.patterns[p].less(absences)
	return known.clocks[key]
}

func (known *memberClocks) begin(s *Schedule) {
	known.clocks = map[memberOnCalendar]*Clock{}
	known.patterns = map[pattern]*Clock{}
	known.absences = make([][]packedDays, len(s.Members))
	for _, absence := range s.Absences {
		if absence != nil {
			known.absences[absence.Member] = append(known.absences[absence.Member], uint64(absence.First)<<32|uint64(absence.Last))
		}
	}
}

// newClock makes the clock of a pattern, given a member who has it.
func (p pattern) newClock(member *Member) *Clock {
	if p.block == nil && p.week == "" {
		return p.own
	}
	calendar := p.own.withHolidays()
	if p.week != "" {
		calendar = withWeek(calendar, member.Week)
	}
	if p.block != nil {
		calendar = commonTime(p.block.withHolidays(), calendar)
	}
	if !worksSomeDay(&calendar.Week) {
		return p.block
	}
	return NewClock(calendar, nil)
}

// patternDays counts the days that members' clocks index, beside those of the calendars.
// It skips dangling references, because it runs before those are checked.
func (s *Schedule) patternDays() (days int) {
	seen := map[memberOnCalendar]bool{}
	counted := map[pattern]bool{}
	count := func(id, blockCalendar ID) {
		member := s.Member(id)
		key := memberOnCalendar{id, blockCalendar}
		if seen[key] || member == nil || entryAt(s.clocks, member.Calendar) == nil || entryAt(s.clocks, blockCalendar) == nil {
			return
		}
		seen[key] = true
		p := s.patternOf(member, blockCalendar)
		if counted[p] || p.block == nil && p.week == "" {
			return
		}
		counted[p] = true
		covered := p.own.exceptional()
		if p.block != nil {
			covered = covered.Union(p.block.exceptional())
		}
		days += int(covered.End-covered.Start) / MinutesPerDay
	}
	for id, member := range s.Members {
		if member != nil && member.HasWeek() {
			count(ID(id), 0)
		}
	}
	for _, b := range s.Blocks {
		if b == nil || b.Calendar == 0 || !b.ByWork() || s.Line(b.Line) == nil {
			continue
		}
		count(s.Lines[b.Line].Member, b.Calendar)
		for _, a := range b.Assignments {
			count(a.Member, b.Calendar)
		}
	}
	return days
}

// exceptional is the time that the clock indexes for its exceptions, or none.
func (c *Clock) exceptional() Span {
	if c.holidays == nil && len(c.calendar.Exceptions) == 0 {
		return Span{}
	}
	return Span{c.from, c.to}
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
