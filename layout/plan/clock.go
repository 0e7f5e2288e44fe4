package plan

// Clock is a calendar indexed for arithmetic in constant time. It numbers working minutes with
// offsets, so Friday evening and Monday morning share one offset.
//
// It tabulates the weeks that hold exceptions, plus a regular week on either side; beyond
// those, an instant is moved by whole weeks into the nearer one.
type Clock struct {
	DayLength  Minutes
	WeekLength Minutes // the working time of a regular week

	from, to  Time
	total     Minutes    // working time between from and to
	stretches []stretch  // the working intervals, then two empty ones
	byDay     []int32    // the first stretch that ends after each midnight
	byOffset  []int32    // the stretch holding the first offset of each bucket
	perBucket uint64     // the inverse of a bucket's length, which is a usual day's work
	away      []timeAway // in order; only a member's clock has any
	base      *Clock     // the same without that time away
	usual     Interval   // the usual opening and close, which also serve for days off
	calendar  *Calendar
	holidays  *Holidays
}

// stretch is a working interval. It ends when its offsets reach those of the next one.
type stretch struct {
	start  Time
	offset Minutes
}

// horizon bounds every computed instant, so that no chain of blocks can overflow.
const horizon = Time(400 * 366 * MinutesPerDay)

var always = func() *Clock {
	day := Hours{{0, MinutesPerDay}}
	return NewClock(&Calendar{DayLength: MinutesPerDay, Week: [7]Hours{day, day, day, day, day, day, day}}, nil)
}()

// Always is the 24-hour clock of elapsed durations and lags.
func Always() *Clock { return always }

// NewClock indexes a calendar that has passed its Check. Holidays may be nil.
func NewClock(calendar *Calendar, holidays *Holidays) *Clock {
	exceptions := exceptionsOf(calendar, holidays)
	first, last := tabulatedDays(exceptions)
	usual := calendar.UsualHours()
	c := &Clock{
		DayLength: calendar.DayLength,
		from:      first.Midnight(),
		to:        (last + 1).Midnight(),
		usual:     Interval{usual[0].From, usual[len(usual)-1].To},
		calendar:  calendar,
		holidays:  holidays,
	}
	for _, hours := range calendar.Week {
		c.WeekLength += hours.Total()
	}
	c.tabulate(hoursByDay(calendar, exceptions, first, last), usual.Total())
	return c
}

// exceptionsOf gives a new list of some holidays, which may be nil, and of the exceptions that outrank them.
func exceptionsOf(calendar *Calendar, holidays *Holidays) []Exception {
	var exceptions []Exception
	if holidays != nil {
		for _, holiday := range holidays.Days {
			exceptions = append(exceptions, Exception{First: holiday.Day, Last: holiday.Day})
		}
	}
	return append(exceptions, calendar.Exceptions...)
}

// tabulatedDays gives the Monday of the week before the first exception, and the Sunday of the week after the last.
func tabulatedDays(exceptions []Exception) (first, last Day) {
	first = lastDay
	for _, exception := range exceptions {
		first = min(first, exception.First)
		last = max(last, exception.Last)
	}
	last = max(first, last) // with no exception, any week will do
	return first.Monday() - 7, last.Monday() + 13
}

// hoursByDay gives the hours of each day from first, a Monday, to last. The last exception that covers a day wins.
func hoursByDay(calendar *Calendar, exceptions []Exception, first, last Day) []*Hours {
	days := make([]*Hours, last-first+1)
	// takenUntil[day] is the end of a run of days that already have hours. Skipping such runs keeps long
	// overlapping exceptions cheap.
	takenUntil := make([]Day, len(days))
	for i := len(exceptions) - 1; i >= 0; i-- {
		day := exceptions[i].First - first
		end := exceptions[i].Last - first + 1
		for day < end {
			if days[day] == nil {
				days[day] = &exceptions[i].Hours
			}
			next := max(takenUntil[day], day+1)
			takenUntil[day] = max(takenUntil[day], end)
			day = next
		}
	}
	for i := range days {
		if days[i] == nil {
			days[i] = &calendar.Week[i%7]
		}
	}
	return days
}

// tabulate lists the stretches, and indexes them by day and by offset. A bucket of offsets is one usual day's work,
// so finding a day's opening or close always scans as many stretches, which helps branch prediction.
func (c *Clock) tabulate(days []*Hours, usual Minutes) {
	count := 2 // the last two mark the end
	for _, hours := range days {
		count += len(*hours)
	}
	c.stretches = make([]stretch, 0, count)
	c.byDay = make([]int32, len(days))
	for i, hours := range days {
		c.byDay[i] = int32(len(c.stretches))
		for _, interval := range *hours {
			c.stretches = append(c.stretches, stretch{c.from + Time(i*MinutesPerDay) + Time(interval.From), c.total})
			c.total += interval.To - interval.From
		}
	}
	c.stretches = append(c.stretches, stretch{c.to, c.total}, stretch{c.to, c.total})
	c.perBucket = 1<<bucketShift/uint64(max(usual, 60)) + 1
	c.byOffset = make([]int32, 0, c.bucket(c.total)+1)
	for k, next := range c.stretches[1:] {
		for len(c.byOffset) <= c.bucket(next.offset-1) {
			c.byOffset = append(c.byOffset, int32(k))
		}
	}
}

// bucketShift is the number of fractional bits in perBucket. Multiplying by it is quicker than dividing.
const bucketShift = 38

func (c *Clock) bucket(offset Minutes) int { return int(uint64(offset) * c.perBucket >> bucketShift) }

// Offset counts the working minutes before an instant, from an origin of the clock's own.
func (c *Clock) Offset(t Time) Minutes {
	var weeks Time // by which t is moved back into the table
	if t < c.from {
		weeks = -Time(uint32(c.from-t-1)/MinutesPerWeek) - 1
	} else if t >= c.to {
		weeks = Time(uint32(t-c.to)/MinutesPerWeek) + 1
	}
	t -= weeks * MinutesPerWeek
	k := c.byDay[uint32(t-c.from)/MinutesPerDay]
	for c.stretches[k+1].start <= t {
		k++
	}
	here := c.stretches[k]
	inTable := min(here.offset+Minutes(max(t-here.start, 0)), c.stretches[k+1].offset)
	offset := inTable + Minutes(weeks)*c.WeekLength
	if c.away != nil {
		return c.lessAway(offset)
	}
	return offset
}

// StartAt is the instant at which the working minute with this offset begins: Monday morning.
func (c *Clock) StartAt(offset Minutes) Time {
	t, _ := c.stretchFrom(offset)
	return t
}

// stretchFrom is StartAt, with the working time left in that interval of the day.
func (c *Clock) stretchFrom(offset Minutes) (start Time, left Minutes) {
	if c.away != nil {
		offset = c.plusAway(offset)
	}
	var weeks Minutes // by which the offset is moved back into the table
	if offset < 0 {
		weeks = -Minutes(uint32(-offset-1)/uint32(c.WeekLength)) - 1
	} else if offset >= c.total {
		weeks = Minutes(uint32(offset-c.total)/uint32(c.WeekLength)) + 1
	}
	offset -= weeks * c.WeekLength
	k := c.byOffset[c.bucket(offset)]
	for c.stretches[k+1].offset <= offset {
		k++
	}
	here := c.stretches[k]
	t := int64(here.start) + int64(offset-here.offset) + int64(weeks)*MinutesPerWeek
	return Time(min(max(t, MinutesPerWeek), int64(horizon))), c.stretches[k+1].offset - offset
}

// EndAt is the instant at which the working minute before this offset ends: Friday evening.
func (c *Clock) EndAt(offset Minutes) Time { return c.StartAt(offset-1) + 1 }

// Between is the working time from one instant to another, negative if they are reversed.
func (c *Clock) Between(from, to Time) Minutes { return c.Offset(to) - c.Offset(from) }

// SpanAt places working time from an offset on.
func (c *Clock) SpanAt(offset, length Minutes) Span {
	return Span{c.StartAt(offset), c.EndAt(offset + length)}
}

// WorkOn is the working time of some days, both ends included.
func (c *Clock) WorkOn(first, last Day) Minutes {
	return c.Between(first.Midnight(), (last + 1).Midnight())
}

// Works reports whether a day has any working time.
func (c *Clock) Works(day Day) bool { return c.WorkOn(day, day) > 0 }

// Opening is a day's first working instant, or the usual one on a day off.
func (c *Clock) Opening(day Day) Time {
	if t := c.StartAt(c.Offset(day.Midnight())); t.Day() == day {
		return t
	}
	return day.Midnight() + Time(c.usual.From)
}

// Closing is the end of a day's work, or the usual one on a day off.
func (c *Clock) Closing(day Day) Time {
	if t := c.EndAt(c.Offset((day + 1).Midnight())); (t - 1).Day() == day {
		return t
	}
	return day.Midnight() + Time(c.usual.To)
}

// ExceptionsWithin lists the holidays and exceptions that touch some days, holidays first.
func (c *Clock) ExceptionsWithin(first, last Day) []Exception {
	var found []Exception
	if c.holidays != nil {
		for _, holiday := range c.holidays.Days {
			weekend := len(c.calendar.Week[holiday.Day.Weekday()]) == 0
			if holiday.Day >= first && holiday.Day <= last && !weekend && !c.Works(holiday.Day) {
				found = append(found, Exception{First: holiday.Day, Last: holiday.Day, Name: holiday.Name})
			}
		}
	}
	for _, exception := range c.calendar.Exceptions {
		if exception.Last >= first && exception.First <= last {
			found = append(found, exception)
		}
	}
	return found
}

// ClockBytes is the memory that a schedule's clocks take, which grows with the days that its calendars span.
func (s *Schedule) ClockBytes() (bytes int) {
	for id := 1; id < len(s.clocks); id++ {
		if c := s.clocks[id]; c != nil {
			bytes += 8*cap(c.stretches) + 4*cap(c.byDay) + 4*cap(c.byOffset)
		}
	}
	return bytes
}
