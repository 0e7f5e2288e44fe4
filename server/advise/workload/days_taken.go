package workload

import (
	"maps"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// DaysTaken gives, by member, the days from an instant on for most of which other schedules leave no room for any
// of their blocks here. It also gives the rest of the work elsewhere, which names no block, or nil if there is none.
func (e *Elsewhere) DaysTaken(a *layout.Analysis, from plan.Time) (taken map[plan.ID][]plan.Span, rest *Elsewhere) {
	if e == nil {
		return nil, nil
	}
	taken = map[plan.ID][]plan.Span{}
	for id, least := range smallestShares(a) {
		member := a.Members[id]
		if least == 0 || !e.Takes(member.ID) {
			continue
		}
		shifts := slices.DeleteFunc(e.Shifts(member.ID), func(shift Shift) bool { return shift.End <= from })
		days := daysWithoutRoom(hoursOf(a.Schedule, member), shifts, member.Capacity-least, from)
		if days != nil {
			taken[member.ID] = days
		}
		if left := shiftsOutside(shifts, days); left != nil {
			if rest == nil {
				rest = &Elsewhere{}
			}
			rest.Add(member.ID, &Commitment{Bookings: left})
		}
	}
	return taken, rest
}

// smallestShares gives, by member, the least that a block with work left asks of them, up to their capacity. It is 0 for none.
func smallestShares(a *layout.Analysis) []int32 {
	least := make([]int32, len(a.Members))
	for member, bookings := range Bookings(a) {
		for _, booking := range bookings {
			share := min(booking.Percent, a.Members[member].Capacity)
			if !a.Blocks[booking.Block].Passive() && (least[member] == 0 || share < least[member]) {
				least[member] = share
			}
		}
	}
	return least
}

// daysWithoutRoom lists the days on which the load is above a ceiling for more than half of some hours.
func daysWithoutRoom(hours *plan.Clock, shifts []Shift, ceiling int32, from plan.Time) (days []plan.Span) {
	busy := map[plan.Day]plan.Minutes{}
	for _, shift := range shifts {
		for day := shift.Start.Day(); shift.Percent > ceiling && day.Midnight() < shift.End; day++ {
			busy[day] += worked(hours, shift.Span, wholeDay(day))
		}
	}
	for _, day := range slices.Sorted(maps.Keys(busy)) {
		if hours.Between(day.Midnight(), from) <= 0 && 2*busy[day] > hours.WorkOn(day, day) {
			days = append(days, wholeDay(day))
		}
	}
	return Joined(days)
}

func wholeDay(day plan.Day) plan.Span {
	return plan.Span{Start: day.Midnight(), End: (day + 1).Midnight()}
}

// shiftsOutside gives as bookings the parts of some shifts that lie outside some spans. Both are in order.
func shiftsOutside(shifts []Shift, spans []plan.Span) (left []Booking) {
	for _, shift := range shifts {
		for shift.Start < shift.End {
			for len(spans) > 0 && spans[0].End <= shift.Start {
				spans = spans[1:]
			}
			next := plan.Span{Start: shift.End, End: shift.End}
			if len(spans) > 0 && spans[0].Start < shift.End {
				next = spans[0]
			}
			if shift.Start < next.Start {
				left = append(left, Booking{Span: plan.Span{Start: shift.Start, End: next.Start}, Clock: plan.Always(), Percent: shift.Percent})
			}
			shift.Start = next.End
		}
	}
	return left
}
