package plan

import "math"

// This file is the rule for a block planned by work. Each person's work runs on their own clock, from the block's start.
// The block starts with the first of them, and ends with the last.

// Lane is one person's part in a block planned by work.
type Lane struct {
	Clock  *Clock
	Length Minutes // from the block's start to the end of their work, with their delay and the pauses on the way
}

// Lanes are all that the dates of a block planned by work depend on. Any other block has none.
type Lanes []Lane

// ByWork reports whether the block lasts as long as its people need.
func (b *Block) ByWork() bool { return b.Planning == ByWork && !b.Elapsed }

// Lanes gives the lanes of the work that a block has left: all of it, unless it is under way.
// A block that is finished, or has no work, has none.
func (s *Schedule) Lanes(b *Block) Lanes {
	return s.AppendLanes(nil, b)
}

// AppendLanes appends a block's Lanes.
func (s *Schedule) AppendLanes(lanes Lanes, b *Block) Lanes {
	if !b.ByWork() || b.Finished() {
		return lanes
	}
	var room [4]Effort // spares most blocks an allocation
	efforts := s.appendPlannedEfforts(room[:0], b)
	if b.Started() {
		shareOutWorkLeft(b, efforts)
	}
	for _, effort := range efforts {
		part := effort.partLeft(b)
		if part.length > 0 {
			lanes = append(lanes, Lane{s.clockOfEffort(b, effort), part.reach()})
		}
	}
	return lanes
}

// clockOfEffort is the clock on which someone's work on a block lies.
func (s *Schedule) clockOfEffort(b *Block, effort Effort) *Clock {
	if b.ByWork() && effort.Member != 0 {
		return s.MemberClock(effort.Member, b.Calendar)
	}
	return s.clocks[b.Calendar]
}

// From gives the dates of work that starts as soon as it can from an instant on.
func (lanes Lanes) From(start Time) Span {
	dates := Span{Start: math.MaxInt32}
	for _, lane := range lanes {
		own := lane.Clock.spanFrom(start, lane.Length)
		dates.Start = min(dates.Start, own.Start)
		dates.End = max(dates.End, own.End)
	}
	return dates
}

// LastStart is the last instant from which the work is done by some end.
func (lanes Lanes) LastStart(end Time) Time {
	start := end
	for _, lane := range lanes {
		start = min(start, lane.Clock.startBefore(end, lane.Length))
	}
	return start
}

// LastWorkBefore is when someone last stopped working before an instant. From then on, the work has the same dates as from that instant.
func (lanes Lanes) LastWorkBefore(t Time) Time {
	var last Time
	for _, lane := range lanes {
		last = max(last, lane.Clock.EndAt(lane.Clock.Offset(t)))
	}
	return last
}

// Longest is the lane with the most working time. There must be one.
func (lanes Lanes) Longest() Lane {
	longest := lanes[0]
	for _, lane := range lanes {
		if lane.Length > longest.Length {
			longest = lane
		}
	}
	return longest
}

// part is some of a person's work, in working time from the instant at which the block starts or resumes.
type part struct {
	delay, length Minutes
	pauses        []Pause // those of the block that are still to come at that instant
	worked        Minutes // where that instant is, as pauses count
}

// whole is all of an effort.
func (e Effort) whole(b *Block) part { return part{delay: e.delay, length: e.length, pauses: b.Pauses} }

// partLeft is what is left of an effort.
func (e Effort) partLeft(b *Block) part {
	left := e.whole(b)
	if !b.Started() {
		return left
	}
	left.worked = b.Worked()
	switch {
	case !b.ByWork():
		left.length = max(min(e.length, e.delay+e.length-left.worked), 0)
	case e.Work == 0:
		left.length -= b.Progress.Of(e.length)
	case e.Left == 0:
		left.length = 0
	case e.own:
		left.length = max(Minutes(proportion(int64(e.length), e.Left, e.Work)), 1)
	default:
		left.length = max(Minutes(proportion(int64(e.length), e.Left, max(e.Work-e.past, e.Left))), 1)
	}
	left.delay = max(e.delay-left.worked, 0)
	for len(left.pauses) > 0 && left.pauses[0].After <= left.worked {
		left.pauses = left.pauses[1:]
	}
	return left
}

// reach is the working time to the part's end.
func (p part) reach() Minutes {
	reach := p.delay + p.length
	for _, pause := range p.pauses {
		if pause.After-p.worked < p.delay+p.length {
			reach += pause.Length
		}
	}
	return reach
}
