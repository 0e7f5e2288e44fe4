package plan

import (
	"cmp"
	"slices"
)

// PersonTime is when a person works. Each member who is that person holds a copy.
type PersonTime struct {
	Capacity int32 // percent of full time
	Week     PersonWeek
	Absences []DayRange // in order, and each once
}

// DayRange is some whole days, both ends included.
type DayRange struct{ First, Last Day }

// PersonWeek is a work week that fits any calendar, Monday first. With no day worked, it is each calendar's own.
type PersonWeek [7]PersonDay

// PersonDay is a day of a PersonWeek.
type PersonDay struct {
	Worked bool
	Hours  Hours // empty for those of each calendar
}

// TimeOf reads a member's capacity, week and absences.
func (s *Schedule) TimeOf(member *Member) PersonTime {
	var absences []DayRange
	for _, absence := range s.Absences {
		if absence != nil && absence.Member == member.ID {
			absences = append(absences, DayRange{absence.First, absence.Last})
		}
	}
	return PersonTime{Capacity: member.Capacity, Week: s.WeekOf(member), Absences: InOrder(absences)}
}

// InOrder sorts ranges in place, and drops repeats.
func InOrder(ranges []DayRange) []DayRange {
	slices.SortFunc(ranges, func(a, b DayRange) int { return cmp.Or(cmp.Compare(a.First, b.First), cmp.Compare(a.Last, b.Last)) })
	return slices.Compact(ranges)
}

// WeekOf reads a member's week.
func (s *Schedule) WeekOf(member *Member) PersonWeek {
	var week PersonWeek
	calendar := s.Calendar(member.Calendar)
	for day, hours := range member.Week {
		week[day].Worked = len(hours) > 0
		if week[day].Worked && !slices.Equal(hours, calendar.hoursIfWorked(day)) {
			week[day].Hours = hours
		}
	}
	return week
}

// hoursIfWorked gives a weekday's hours, or the usual ones for a day off.
func (c *Calendar) hoursIfWorked(day int) Hours {
	if len(c.Week[day]) > 0 {
		return c.Week[day]
	}
	return c.UsualHours()
}

// On gives the week as a member on a calendar holds it: empty if it is just the calendar's.
func (w PersonWeek) On(calendar *Calendar) [7]Hours {
	var week [7]Hours
	for day, own := range w {
		switch {
		case len(own.Hours) > 0:
			week[day] = own.Hours
		case own.Worked:
			week[day] = calendar.hoursIfWorked(day)
		}
	}
	if SameWeek(week, calendar.Week) {
		return [7]Hours{}
	}
	return week
}

// SameWeek reports whether two weeks have the same hours.
func SameWeek(a, b [7]Hours) bool { return slices.EqualFunc(a[:], b[:], slices.Equal) }

// Equal reports whether two weeks have the same days and hours.
func (w PersonWeek) Equal(other PersonWeek) bool {
	return slices.EqualFunc(w[:], other[:], func(a, b PersonDay) bool { return a.Worked == b.Worked && slices.Equal(a.Hours, b.Hours) })
}

// SameDays reports whether two weeks have the same days worked.
func (w PersonWeek) SameDays(other PersonWeek) bool {
	return slices.EqualFunc(w[:], other[:], func(a, b PersonDay) bool { return a.Worked == b.Worked })
}

// IsOwn reports whether the week is more than each calendar's.
func (w PersonWeek) IsOwn() bool { return !w.Equal(PersonWeek{}) }

// Equal reports whether two people work at the same times.
func (t PersonTime) Equal(other PersonTime) bool {
	return t.Capacity == other.Capacity && t.Week.Equal(other.Week) && slices.Equal(t.Absences, other.Absences)
}

// Holds reports whether all of another range's days are in this one.
func (r DayRange) Holds(other DayRange) bool { return r.First <= other.First && other.Last <= r.Last }

// IsAway reports whether one absence holds all of some days.
func (t PersonTime) IsAway(days DayRange) bool {
	return slices.ContainsFunc(t.Absences, func(absence DayRange) bool { return absence.Holds(days) })
}

// FullTime is the default capacity, in percent.
const FullTime = 100

// Pooled adds what was known of the same person elsewhere. All absences count.
// A capacity or a week that was stated outranks the default, and between two stated ones this time's holds.
func (t PersonTime) Pooled(other PersonTime) PersonTime {
	if t.Capacity == FullTime {
		t.Capacity = other.Capacity
	}
	if !t.Week.IsOwn() {
		t.Week = other.Week
	}
	t.Absences = InOrder(slices.Concat(t.Absences, slices.DeleteFunc(slices.Clone(other.Absences), t.IsAway)))
	return t
}

// MemberOfPerson gives the member who is the person of an ID, or nil. A schedule has at most one.
func (s *Schedule) MemberOfPerson(person string) *Member {
	for _, member := range s.Members {
		if member != nil && person != "" && member.Person == person {
			return member
		}
	}
	return nil
}
