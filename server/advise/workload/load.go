package workload

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// steadyLoad is a time during which a member's load does not change.
type steadyLoad struct {
	plan.Span
	clock   *plan.Clock // counts the time worked within it
	percent int64

	// stretch is 0 unless blocks with different hours cut their time together into shifts. It is then when that time begins.
	stretch plan.Time
}

// loadOverTime adds up a member's bookings, in order of time.
func loadOverTime(bookings []Booking) []steadyLoad {
	events := make([]uint64, 0, 2*len(bookings))
	for i, booking := range bookings {
		events = append(events, event(booking.Start, 2*int32(i)), event(booking.End, 2*int32(i)+1))
	}
	slices.Sort(events)
	sum := loadSum{all: make([]steadyLoad, 0, len(events))}
	for i, now := range events {
		if i > 0 && instantOf(events[i-1]) < instantOf(now) {
			sum.cover(plan.Span{Start: instantOf(events[i-1]), End: instantOf(now)})
		}
		booking := &bookings[numberOf(now)/2]
		if isEnd := numberOf(now)%2 == 1; isEnd {
			sum.change(booking.Clock, -int64(booking.Percent))
		} else {
			sum.change(booking.Clock, int64(booking.Percent))
		}
	}
	return sum.all
}

// event packs an instant above a number, since plain numbers sort fastest.
func event(at plan.Time, number int32) uint64 { return uint64(at)<<32 | uint64(uint32(number)) }

func instantOf(event uint64) plan.Time { return plan.Time(event >> 32) }

func numberOf(event uint64) int32 { return int32(event) }

// loadSum follows a member's load through time.
type loadSum struct {
	all    []steadyLoad
	active []clockLoad // the load at this instant

	// Scratch space.
	first, shifts []plan.Span
	events        []uint64
}

// clockLoad is the part of a load that is worked during one clock's hours.
type clockLoad struct {
	clock   *plan.Clock
	percent int64
}

func (s *loadSum) change(clock *plan.Clock, percent int64) {
	for i := range s.active {
		if s.active[i].clock != clock {
			continue
		}
		s.active[i].percent += percent
		if s.active[i].percent == 0 {
			s.active = slices.Delete(s.active, i, i+1)
		}
		return
	}
	s.active = append(s.active, clockLoad{clock, percent})
}

// cover records the active load over a span.
func (s *loadSum) cover(span plan.Span) {
	if len(s.active) == 0 {
		return
	}
	if !s.clocksAgree(span) {
		s.coverByShifts(span)
		return
	}
	steady := steadyLoad{Span: span, clock: s.active[0].clock}
	for _, part := range s.active {
		steady.percent += part.percent
	}
	if steady.clock.Between(span.Start, span.End) > 0 {
		s.all = append(s.all, steady)
	}
}

// clocksAgree reports whether all the active clocks have the same hours within a span.
func (s *loadSum) clocksAgree(span plan.Span) bool {
	if len(s.active) == 1 {
		return true
	}
	s.first = s.active[0].clock.AppendShifts(s.first[:0], span)
	for _, part := range s.active[1:] {
		s.shifts = part.clock.AppendShifts(s.shifts[:0], span)
		if !slices.Equal(s.first, s.shifts) {
			return false
		}
	}
	return true
}

// coverByShifts is for blocks whose dates overlap, but which may never be worked at the same time.
func (s *loadSum) coverByShifts(span plan.Span) {
	s.events = s.events[:0]
	for i, part := range s.active {
		s.shifts = part.clock.AppendShifts(s.shifts[:0], span)
		for _, shift := range s.shifts {
			s.events = append(s.events, event(shift.Start, 2*int32(i)), event(shift.End, 2*int32(i)+1))
		}
	}
	slices.Sort(s.events)
	var percent int64
	for i, now := range s.events {
		if percent > 0 && instantOf(s.events[i-1]) < instantOf(now) {
			shift := plan.Span{Start: instantOf(s.events[i-1]), End: instantOf(now)}
			s.all = append(s.all, steadyLoad{Span: shift, clock: plan.Always(), percent: percent, stretch: span.Start})
		}
		if isEnd := numberOf(now)%2 == 1; isEnd {
			percent -= s.active[numberOf(now)/2].percent
		} else {
			percent += s.active[numberOf(now)/2].percent
		}
	}
}
