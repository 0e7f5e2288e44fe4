package workload

import "github.com/palmaplan/palmaplan/layout/plan"

// Demand is what a block's work left asks of one person, whatever the block's dates.
type Demand struct {
	Member  plan.ID
	Percent int32       // of full time, while they work on it
	Clock   *plan.Clock // they work on it only during this clock's hours

	// Their part, in the block's work from where it starts or resumes. A Length of 0 stands for all of it.
	Delay, Length plan.Minutes
}

// AppendDemands appends those of a block, which may be a changed copy of the schedule's. Materials and expenses have none.
func AppendDemands(demands []Demand, s *plan.Schedule, b *plan.Block) []Demand {
	switch {
	case !takesTime(b):
	case StatesWork(b):
		for _, effort := range s.Efforts(b) {
			if demand := demandOf(s, b, effort); demand.Percent > 0 {
				demands = append(demands, demand)
			}
		}
	default:
		for _, assignment := range s.Assignees(b) {
			if assignment.Percent > 0 && s.Members[assignment.Member].Kind == plan.Person {
				demands = append(demands, Demand{Member: assignment.Member, Percent: assignment.Percent, Clock: WorkClock(s, b)})
			}
		}
	}
	return demands
}

// takesTime reports whether a block, which may be nil, has work left that takes up its people.
func takesTime(b *plan.Block) bool { return b != nil && !b.Milestone() && !b.Finished() && !b.Inactive }

// StatesWork reports whether the work of a block's people is anything but their shares of its duration.
func StatesWork(b *plan.Block) bool {
	for i := range b.Assignments {
		if a := &b.Assignments[i]; a.Work|a.ActualWork|a.Delay|a.Length != 0 {
			return true
		}
	}
	return b.Work != 0 || b.ByWork()
}

// demandOf has no percentage for an effort that takes up nobody.
func demandOf(s *plan.Schedule, b *plan.Block, effort plan.Effort) Demand {
	if effort.Member == 0 || effort.Left == 0 {
		return Demand{}
	}
	demand := Demand{Member: effort.Member}
	demand.Clock, demand.Delay, demand.Length = s.PartLeft(b, effort)
	length := demand.Length
	if !b.ByWork() && (b.Elapsed || length == 0) { // it lies over all that the block has left
		demand.Delay = 0
		demand.Length = 0
		length = s.WorkLeft(b.ID, effort).Length()
	}
	overtime := int64(s.Assignees(b)[effort.Index].Overtime) * effort.Left / effort.Work
	demand.Percent = pace(effort.Left-overtime, length, effort.Percent)
	return demand
}

// pace is the percentage of full time at which some work is done over a length. It is the stated share if only
// rounded minutes set the two apart. Otherwise it is rounded down, so that three thirds make no overload.
func pace(work int64, length plan.Minutes, share int32) int32 {
	if work <= 0 || length <= 0 {
		return 0
	}
	const roundedMinutes = 2 // of the work, and of the length
	gap := 100*work - int64(share)*int64(length)
	if share > 0 && max(gap, -gap) <= roundedMinutes*int64(100+share) {
		return share
	}
	return int32(min(max(100*work/int64(length), 1), plan.MaxPercent))
}

// appendStatedWork books the work left of a block that states its work, for the members marked by ID or, with nil, for all.
func appendStatedWork(bookings [][]Booking, s *plan.Schedule, b *plan.Block, wanted []bool) {
	for _, effort := range s.Efforts(b) {
		if wanted != nil && !wanted[effort.Member] {
			continue
		}
		demand := demandOf(s, b, effort)
		if demand.Percent == 0 {
			continue
		}
		spread := s.WorkLeft(b.ID, effort)
		var booked int64
		for _, span := range spread.Stretches {
			if spread.Clock.Between(span.Start, span.End) <= 0 {
				continue
			}
			work := spread.Before(span.End) - booked
			booked += work
			booking := Booking{Span: span, Clock: spread.Clock, Percent: demand.Percent, Block: b.ID, Load: 100 * work}
			bookings[effort.Member] = append(bookings[effort.Member], booking)
		}
	}
}

// HasOwnHours reports whether a member works at other times than the schedule's calendar says, absences aside.
func HasOwnHours(member *plan.Member) bool { return member.Calendar != 0 || member.HasWeek() }

// hoursOf gives the clock on which a member's capacity is counted. It may or may not leave out their absences.
func hoursOf(s *plan.Schedule, member *plan.Member) *plan.Clock {
	if HasOwnHours(member) {
		return s.MemberClock(member.ID, 0)
	}
	return s.Clock(0)
}
