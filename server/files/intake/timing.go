package intake

import (
	"cmp"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// place sets a block's duration and gives its dates. A block with no date gets provisional ones.
func (b *builder) place(block *plan.Block, t Timing) (plan.Span, error) {
	block.Elapsed = t.Duration.Written.Elapsed
	block.Duration = t.Duration.On(b.ClockOf(block))
	if block.Duration < 0 || block.Duration > plan.MaxLength || t.Duration.Written.Percent {
		return plan.Span{}, Invalid(&durationOutOfRange, plan.Quoted(block.Label))
	}
	if t.Start.Day != 0 && t.End.Day != 0 {
		return b.placeBetweenDates(block, t)
	}
	clock := b.ClockOf(block)
	date := cmp.Or(t.Start, t.End)
	switch {
	case t.Duration.Given: // nothing had to be assumed
	case date.Day != 0:
		b.Count(&oneDateOnly, block.Label)
	default:
		b.Count(&noDateAtAll, block.Label)
		block.Tags = append(block.Tags, UndatedTag)
	}
	switch {
	case block.Milestone() && date.Day == 0:
		return makeMilestone(block, b.Settings.Start), nil
	case block.Milestone() && t.Start.Day == 0:
		return makeMilestone(block, clock.EndOf(date)), nil
	case block.Milestone():
		return makeMilestone(block, clock.PointOf(date)), nil
	case date.Day == 0:
		return clock.SpanAt(clock.Offset(b.Settings.Start), block.Length()), nil
	case !clock.Works(date.Day):
		b.Count(&movedOffDayOff, block.Label)
	}
	if t.Start.Day != 0 {
		return clock.SpanAt(clock.Offset(clock.StartOf(date)), block.Length()), nil
	}
	return clock.SpanAt(clock.Offset(clock.EndOf(date))-block.Length(), block.Length()), nil
}

// makeMilestone takes a block's length away, and gives its dates.
func makeMilestone(block *plan.Block, at plan.Time) plan.Span {
	block.Duration = 0
	block.Pauses = nil
	block.Elapsed = false
	return plan.Span{Start: at, End: at}
}

// placeBetweenDates places a block that has both dates. They outrank its stated duration.
func (b *builder) placeBetweenDates(block *plan.Block, t Timing) (plan.Span, error) {
	clock := b.ClockOf(block)
	span := plan.Span{Start: clock.StartOf(t.Start), End: clock.EndOf(t.End)}
	// With a time at only one end, and that one outside working hours, the other end is midnight.
	if t.End.Day == t.Start.Day && t.Start.HasTime != t.End.HasTime && span.End <= span.Start {
		span = plan.Span{Start: plan.Always().StartOf(t.Start), End: plan.Always().EndOf(t.End)}
	}
	work := clock.Between(span.Start, span.End)
	statedAsMilestone := t.Duration.Given && block.Milestone()
	switch {
	case span.End < span.Start:
		return span, Invalid(&endsBeforeStart, plan.Quoted(block.Label), t.End, t.Start)
	case span.Start == span.End || statedAsMilestone && (t.Start.Day == t.End.Day || work == 0):
		return makeMilestone(block, b.Clock(block.Calendar).PointOf(t.Start)), nil
	case t.Duration.Given && work == block.Length():
		return span, nil
	}
	if span, fits := b.partOfDay(block, t); fits {
		return span, nil
	}
	block.Pauses = nil
	stated := block.Duration
	switch {
	case t.Start.HasTime || t.End.HasTime:
		if work == 0 || stated == plan.Minutes(span.End-span.Start) {
			block.Elapsed = true
			b.Count(&roundTheClock, block.Label)
		}
	case t.WorksDaysOff(clock):
		block.Calendar = b.everyDayCalendar()
		span = plan.Span{Start: b.ClockOf(block).StartOf(t.Start), End: b.ClockOf(block).EndOf(t.End)}
		b.Count(&OnEveryDayCalendar, block.Label)
	}
	block.Duration = b.ClockOf(block).Between(span.Start, span.End)
	switch {
	case !t.Duration.Given || block.Duration == stated:
	case block.UnderWay() && stated > 0 && stated < block.Duration && b.ClockOf(block) == clock:
		b.statedDurations[block.ID] = stated // findWaits decides
	default:
		b.Count(&datesOutrankDuration, block.Label)
	}
	return span, nil
}

// WorksDaysOff reports whether a task's two days fit only a calendar with no day off:
// they hold no working time, or one is a day off and the duration counts every day between them.
func (t Timing) WorksDaysOff(clock *plan.Clock) bool {
	stated := t.Duration.On(clock)
	hasTwoDays := t.Start.Day != 0 && t.Start.Day <= t.End.Day && !t.Start.HasTime && !t.End.HasTime
	if !hasTwoDays || t.Duration.Given && stated == 0 || t.Duration.Written.Elapsed {
		return false
	}
	days := plan.Minutes(t.End.Day - t.Start.Day + 1)
	edgeOnDayOff := !clock.Works(t.Start.Day) || !clock.Works(t.End.Day)
	return clock.Between(clock.StartOf(t.Start), clock.EndOf(t.End)) == 0 || edgeOnDayOff && stated == days*clock.DayLength
}

// partOfDay fits a duration such as 2.5 days to dates that give no time of day.
func (b *builder) partOfDay(block *plan.Block, t Timing) (plan.Span, bool) {
	clock := b.ClockOf(block)
	span := clock.SpanAt(clock.Offset(clock.StartOf(t.Start)), block.Length())
	keepsDates := span.Start.Day() == t.Start.Day && (span.End-1).Day() == t.End.Day
	return span, keepsDates && !block.Milestone() && !t.End.HasTime
}

func (b *builder) everyDayCalendar() plan.ID {
	if b.everyDay == 0 {
		calendar := EveryDayCalendar(&b.Schedule)
		b.Put(calendar)
		b.everyDay = calendar.ID
	}
	return b.everyDay
}

// EveryDayCalendar is a new calendar for a schedule, with its usual hours on all seven days.
func EveryDayCalendar(s *plan.Schedule) *plan.Calendar {
	hours := s.Calendar(0).UsualHours()
	return &plan.Calendar{ID: s.NextID(plan.KindCalendar), Name: "7/7", DayLength: hours.Total(), Week: EveryDay(hours)}
}

// EveryDay is a week with no day off.
func EveryDay(hours plan.Hours) [7]plan.Hours {
	return [7]plan.Hours{hours, hours, hours, hours, hours, hours, hours}
}
