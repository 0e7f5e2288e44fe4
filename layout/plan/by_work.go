package plan

// This file keeps a block planned by work in step with its lanes. Its Duration only reports its dates.
// Once it is under way, Worked still says where its work left may resume, so a wait is told as for any block.

// firstResume is where the work left of a block under way resumes if it does not wait.
func (s *Schedule) firstResume(b *Block, start Time) Time {
	clock := s.ClockOf(b)
	return max(clock.EndAt(clock.Offset(start)+b.Length()-b.LengthLeft()), start)
}

// ResumeOn is Resume for a block that has some lanes.
func (s *Schedule) ResumeOn(lanes Lanes, b *Block, dates Span) Time {
	if unwaited := lanes.From(s.firstResume(b, dates.Start)); unwaited.End == dates.End {
		return unwaited.Start
	}
	return max(lanes.LastStart(dates.End), dates.Start)
}

// WaitOn is Wait for a block under way that has some dates, and perhaps lanes.
func (s *Schedule) WaitOn(lanes Lanes, b *Block, dates Span) Minutes {
	clock := s.ClockOf(b)
	if len(lanes) == 0 {
		return max(clock.Between(dates.Start, dates.End)-b.Length(), 0)
	}
	first := s.firstResume(b, dates.Start)
	if dates.End <= lanes.From(first).End {
		return 0
	}
	return max(clock.Between(first, lanes.LastStart(dates.End)), 0)
}

// DatesOn gives the dates of a block that has some lanes, from a start. If it is under way, it keeps that very start,
// and its work left resumes no sooner than an instant, which may be 0.
func (s *Schedule) DatesOn(lanes Lanes, b *Block, start, resume Time) Span {
	if !b.Started() {
		return lanes.From(start)
	}
	return Span{start, lanes.From(max(s.firstResume(b, start), resume)).End}
}

// Fitted gives a block whose Duration is true to some dates: the block itself, or a copy. For a block that has lanes,
// that is the working time which the dates hold on its calendar, or its longest lane if its people also work at other times.
func (s *Schedule) Fitted(lanes Lanes, b *Block, dates Span) *Block {
	if len(lanes) == 0 {
		return b
	}
	from := dates.Start
	var worked Minutes
	paused := b.Length() - b.Duration
	if b.Started() {
		worked = b.Worked()
		paused = b.LengthLeft() - b.Remaining()
		from = s.firstResume(b, dates.Start)
		if s.WaitOn(lanes, b, dates) > 0 {
			from = lanes.LastStart(dates.End)
		}
	}
	left := max(s.ClockOf(b).Between(from, dates.End), lanes.Longest().Length) - paused
	if n := len(b.Pauses); n > 0 && b.Pauses[n-1].After >= worked+left { // no work follows that pause any more
		shorter := *b
		shorter.Pauses = b.Pauses[:n-1]
		return s.Fitted(lanes, &shorter, dates)
	}
	if worked+left == b.Duration {
		return b
	}
	fitted := *b
	fitted.Duration = worked + left
	fitted.SetRemaining(left)
	return &fitted
}
