package plan

import "slices"

// A block under way has three parts: the work done, a wait, and the work left. The wait is stored nowhere.
// It is the working time that the block's dates hold beyond its length, so a pass changes it by moving the end alone.

// UnderWay reports whether the block has started and is not finished. A milestone never is.
func (b *Block) UnderWay() bool { return b.Started() && !b.Finished() && !b.Milestone() }

// Remaining is the working time still to do.
func (b *Block) Remaining() Minutes {
	switch {
	case b.Finished():
		return 0
	case b.Left != 0 && b.Started():
		return min(b.Left, b.Duration)
	}
	return b.Duration - b.Progress.Of(b.Duration)
}

// SetRemaining says how much of the block's duration is still to do, and leaves its percentage as it is.
func (b *Block) SetRemaining(left Minutes) {
	b.Left = 0
	if b.UnderWay() && left != b.Remaining() {
		b.Left = left
	}
}

// RoundRemaining brings what a percentage leaves of a block made of whole days to the nearest whole day, and at least one.
func (b *Block) RoundRemaining(clock *Clock) {
	day := clock.DayLength
	if b.Left == 0 && b.Duration%day == 0 {
		b.SetRemaining(max((b.Remaining()+day/2)/day, 1) * day)
	}
}

// Worked is the working time spent so far, without pauses and waits.
func (b *Block) Worked() Minutes { return b.Duration - b.Remaining() }

// LengthLeft is the working time from where a block under way resumes to its end: the work left, with the pauses inside it.
func (b *Block) LengthLeft() Minutes {
	length := b.Remaining()
	worked := b.Worked()
	for _, pause := range b.Pauses {
		if pause.After > worked {
			length += pause.Length
		}
	}
	return length
}

// WithPause gives a copy of some pauses with one more, or with a longer one if there is already one at that place.
func WithPause(pauses []Pause, added Pause) []Pause {
	at := 0
	for at < len(pauses) && pauses[at].After < added.After {
		at++
	}
	pauses = slices.Clone(pauses)
	if at < len(pauses) && pauses[at].After == added.After {
		pauses[at].Length += added.Length
		return pauses
	}
	return slices.Insert(pauses, at, added)
}

// Overrides reports whether a block's work left goes on, once it has started, without waiting for links into its start.
func (s *Schedule) Overrides(b *Block) bool { return b.GoesOn || s.Settings.OutOfSequence == Override }

// Wait is the working time for which a block under way waits, between its work done and its work left.
func (s *Schedule) Wait(id ID) Minutes {
	b, span := s.Blocks[id], s.Dates[id]
	if !b.UnderWay() {
		return 0
	}
	return s.WaitOn(s.Lanes(b), b, span)
}

// Resume is when the work left of a block under way begins, if the block has some dates.
func (s *Schedule) Resume(b *Block, dates Span) Time {
	if lanes := s.Lanes(b); len(lanes) > 0 {
		return s.ResumeOn(lanes, b, dates)
	}
	clock := s.ClockOf(b)
	return clock.StartAt(clock.Offset(dates.End) - b.LengthLeft())
}

// Gaps lists where nobody works on a block: its pauses and its wait. The caller must not change the list.
func (s *Schedule) Gaps(id ID) []Pause {
	b := s.Blocks[id]
	if wait := s.Wait(id); wait > 0 {
		return WithPause(b.Pauses, Pause{After: b.Worked(), Length: wait})
	}
	return b.Pauses
}

// Stretches are the spans during which a block is worked on: its dates, less its gaps.
func (s *Schedule) Stretches(id ID) []Span { return s.AppendStretches(nil, id) }

// AppendStretches appends a block's Stretches.
func (s *Schedule) AppendStretches(stretches []Span, id ID) []Span {
	return appendAroundGaps(stretches, s.PauseClock(s.Blocks[id]), s.Dates[id], 0, s.Gaps(id))
}

// PauseClock is the clock on which a block's pauses are placed. Until a block planned by work starts, it is that of its longest lane.
func (s *Schedule) PauseClock(b *Block) *Clock {
	if len(b.Pauses) > 0 && !b.Started() {
		if lanes := s.Lanes(b); len(lanes) > 0 {
			return lanes.Longest().Clock
		}
	}
	return s.ClockOf(b)
}

// AppendWorkLeft appends the stretches in which a block's remaining work lies, without its waits and pauses.
// They always hold all of that work. Work that the dates put before the status date comes right after it instead,
// so the last stretch may end after the block does. A milestone and a finished block have none.
func (s *Schedule) AppendWorkLeft(stretches []Span, id ID) []Span {
	b, span := s.Blocks[id], s.Dates[id]
	if b.Remaining() == 0 {
		return stretches
	}
	clock := s.ClockOf(b)
	pauses := b.Pauses
	length := b.Length()
	worked := b.Worked()
	if b.Started() {
		span.Start = s.Resume(b, span)
		length = b.LengthLeft()
		for len(pauses) > 0 && pauses[0].After <= worked {
			pauses = pauses[1:]
		}
	}
	if status := s.Settings.StatusDate; span.Start < status {
		span = clock.SpanAt(clock.Offset(status), length)
	}
	return appendAroundGaps(stretches, clock, span, worked, pauses)
}

// appendAroundGaps appends the parts of a span that some gaps leave. The span begins once some work is done.
func appendAroundGaps(stretches []Span, clock *Clock, span Span, worked Minutes, gaps []Pause) []Span {
	if len(gaps) == 0 {
		return append(stretches, span)
	}
	origin := clock.Offset(span.Start) - worked
	for _, gap := range gaps {
		if gap.After > worked {
			stretches = append(stretches, Span{span.Start, clock.EndAt(origin + gap.After)})
		}
		origin += gap.Length
		span.Start = clock.StartAt(origin + gap.After)
	}
	span.Start = min(span.Start, span.End) // a block may wait with no work left
	return append(stretches, span)
}
