// Package workload sets the work still to do against members' capacity.
package workload

import (
	"cmp"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Booking is a stretch of a block that takes up some of a member's time.
type Booking struct {
	plan.Span
	Clock   *plan.Clock // the member works on it only during this clock's hours
	Percent int32       // of full time
	Block   plan.ID
	Load    int64 // its work, in percent-minutes
	Source  int   // 0 for the schedule itself, or else one of the commitments elsewhere, from 1
}

// loadBefore is the part of a booking's load that lies before an instant within it.
func (b *Booking) loadBefore(t plan.Time) int64 {
	length := int64(b.Clock.Between(b.Start, b.End))
	elapsed := int64(b.Clock.Between(b.Start, t))
	return b.Load/length*elapsed + b.Load%length*elapsed/length // in two parts, which cannot overflow
}

// WorkClock gives the hours during which a block occupies its members. Nobody works around the clock on an elapsed block.
func WorkClock(s *plan.Schedule, b *plan.Block) *plan.Clock { return s.Clock(b.Calendar) }

// WorkLeft gives the dates of a block's work left, from its first stretch to its last. With none, they are its end.
func WorkLeft(s *plan.Schedule, id plan.ID) plan.Span {
	if lanes := s.Lanes(s.Blocks[id]); len(lanes) > 0 {
		return lanesLeft(s, id, lanes)
	}
	var room [4]plan.Span // spares most blocks an allocation
	stretches := s.AppendWorkLeft(room[:0], id)
	if len(stretches) == 0 {
		return plan.Span{Start: s.Dates[id].End, End: s.Dates[id].End}
	}
	return plan.Span{Start: stretches[0].Start, End: stretches[len(stretches)-1].End}
}

// lanesLeft is WorkLeft for a block that has lanes.
func lanesLeft(s *plan.Schedule, id plan.ID, lanes plan.Lanes) plan.Span {
	left := s.Dates[id]
	if b := s.Blocks[id]; b.Started() {
		left.Start = s.ResumeOn(lanes, b, left)
	}
	if status := s.Settings.StatusDate; left.Start < status {
		return lanes.From(status)
	}
	return left
}

// Bookings lists, by member, the work still to do.
func Bookings(a *layout.Analysis) [][]Booking { return bookingsOf(a, a.Blocks, nil) }

// bookingsOf is Bookings on some blocks, for the members marked by ID or, with nil, for all.
func bookingsOf(a *layout.Analysis, blocks []*plan.Block, wanted []bool) [][]Booking {
	bookings := make([][]Booking, len(a.Members))
	if wanted == nil {
		reserve(a, bookings)
	}
	var stretches []plan.Span
	var demands []Demand
	isWanted := func(assignment plan.Assignment) bool { return wanted[assignment.Member] }
	for _, b := range blocks {
		if !takesTime(b) || wanted != nil && !slices.ContainsFunc(a.Assignees(b), isWanted) {
			continue
		}
		spansThePast := b.FollowsOthers() && a.Resume(b, a.Dates[b.ID]) < a.Settings.StatusDate
		if StatesWork(b) && !spansThePast {
			appendStatedWork(bookings, a.Schedule, b, wanted)
			continue
		}
		demands = AppendDemands(demands[:0], a.Schedule, b)
		for _, demand := range demands {
			if wanted != nil && !wanted[demand.Member] {
				continue
			}
			stretches = a.AppendWorkLeft(stretches[:0], b.ID)
			if spansThePast { // nobody catches up on such work, so it does not outlast what it spans
				stretches = []plan.Span{{Start: a.Settings.StatusDate, End: a.Dates[b.ID].End}}
			}
			for _, span := range stretches {
				if load := int64(demand.Percent) * int64(demand.Clock.Between(span.Start, span.End)); load > 0 {
					booking := Booking{Span: span, Clock: demand.Clock, Percent: demand.Percent, Block: b.ID, Load: load}
					bookings[demand.Member] = append(bookings[demand.Member], booking)
				}
			}
		}
	}
	return bookings
}

// reserve gives each member's list room for one booking per block, so that it need not grow.
func reserve(a *layout.Analysis, bookings [][]Booking) {
	counts := make([]int, len(bookings))
	for _, b := range a.Blocks {
		if takesTime(b) {
			for _, assignment := range a.Assignees(b) {
				counts[assignment.Member]++
			}
		}
	}
	for member, count := range counts {
		bookings[member] = slices.Grow(bookings[member], count)
	}
}

// Overload is a time during which a member's blocks need more than their capacity.
type Overload struct {
	Member      plan.ID
	First, Last plan.Day
	Peak        int     // percent of full time
	Excess      int64   // percent-minutes beyond their capacity
	Blocks      []Share // without their loads
	span        plan.Span
}

// Overloads lists every overload, by member and then by date. Absences are the core's risks, not overloads.
func Overloads(a *layout.Analysis) []Overload { return (*Elsewhere)(nil).Overloads(a) }

// Excess adds up that of some overloads.
func Excess(overloads []Overload) (total int64) {
	for _, overload := range overloads {
		total += overload.Excess
	}
	return total
}

func overloadsOf(a *layout.Analysis, member *plan.Member, bookings []Booking, load []steadyLoad) []Overload {
	return overloadsOn(hoursOf(a.Schedule, member), member, bookings, load)
}

// overloadsOn takes the member's own hours, within which any gap ends an overload.
// Between the shifts of the same blocks, only a gap of a whole working day does.
func overloadsOn(hours *plan.Clock, member *plan.Member, bookings []Booking, load []steadyLoad) []Overload {
	var found []Overload
	wasOver := false
	var stretch plan.Time // that of the last load that was over
	for _, s := range load {
		over := s.percent > int64(member.Capacity)
		if over {
			span := s.clock.SpanAt(s.clock.Offset(s.Start), s.clock.Between(s.Start, s.End))
			goesOn := wasOver && hours.Between(found[len(found)-1].span.End, span.Start) <= 0
			if s.stretch != 0 && s.stretch == stretch {
				nextDay := found[len(found)-1].Last + 1
				goesOn = hours.Between(nextDay.Midnight(), span.Start.Day().Midnight()) <= 0
			}
			if !goesOn {
				found = append(found, Overload{Member: member.ID, First: span.Start.Day()})
			}
			stretch = s.stretch
			last := &found[len(found)-1]
			last.span = last.span.Union(span)
			last.Last = (span.End - 1).Day()
			last.Peak = max(last.Peak, int(s.percent))
			last.Excess += (s.percent - int64(member.Capacity)) * int64(s.clock.Between(s.Start, s.End))
		}
		wasOver = over
	}
	nameBlocks(found, bookings)
	return found
}

// Each long block may be in each overload, and naming them all would take quadratic time. So once the overloads
// name mentionsPerBooking blocks for each booking, those that already name fewBlocks get no more.
const mentionsPerBooking, fewBlocks = 100, 8

// nameBlocks lists, in each overload, the blocks that are worked during it.
func nameBlocks(found []Overload, bookings []Booking) {
	left := mentionsPerBooking * len(bookings)
	var skips []int // by overload: how many of the next ones are known to name enough blocks too
	for _, booking := range bookings {
		if left <= 0 && skips == nil {
			skips = make([]int, len(found))
		}
		at, _ := slices.BinarySearchFunc(found, booking.Start, func(o Overload, t plan.Time) int { return cmp.Compare(o.span.End, t+1) })
		for ; at < len(found) && found[at].span.Start < booking.End; at++ {
			o := &found[at]
			if skips != nil && len(o.Blocks) >= fewBlocks {
				leap := skips[at]
				if next := at + leap + 1; next < len(found) && len(found[next].Blocks) >= fewBlocks {
					skips[at] += skips[next] + 1
				}
				at += leap
				continue
			}
			share := Share{Source: booking.Source, Block: booking.Block}
			again := len(o.Blocks) > 0 && o.Blocks[len(o.Blocks)-1] == share
			if !again && worked(booking.Clock, booking.Span, o.span) > 0 {
				o.Blocks = append(o.Blocks, share)
				left--
			}
		}
	}
}

// worked is the working time that two spans share.
func worked(clock *plan.Clock, a, b plan.Span) plan.Minutes {
	return max(clock.Between(max(a.Start, b.Start), min(a.End, b.End)), 0)
}

// Describe words an overload.
func (o Overload) Describe(a *layout.Analysis) plan.Message {
	member := a.Members[o.Member]
	name := plan.Shorten(member.Name, 60)
	if o.First == o.Last {
		return overloadedOneDay.With(name, o.Peak, int(member.Capacity), o.First)
	}
	return overloaded.With(name, o.Peak, int(member.Capacity), o.First, o.Last)
}
