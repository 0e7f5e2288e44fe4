package plan

// When the people of a block planned by work change while it is under way, each assignment notes its past work.
// Only the rest is then split by shares. Someone who leaves keeps an assignment with no share, which holds their work and cost.

// HasLeft reports whether the member worked on the block, and no longer does.
func (a Assignment) HasLeft() bool { return a.FormerPercent != 0 }

// SawHandover reports whether the member's part of the work done may differ from their part of the whole.
func (a Assignment) SawHandover() bool { return a.PastWork != 0 || a.Joined != 0 || a.HasLeft() }

// WithoutPast gives assignments as they would be on a block that has not begun.
func WithoutPast(assignments []Assignment) []Assignment {
	var fresh []Assignment
	for _, a := range assignments {
		if a.HasLeft() {
			continue
		}
		a.ActualWork = 0
		a.Paid = 0
		a.PastWork = 0
		a.Joined = 0
		fresh = append(fresh, a)
	}
	return fresh
}

// fitPastWork brings the past work of some efforts within what the block's progress says is done.
// It returns the part of it that comes out of the shared work.
func fitPastWork(b *Block, efforts []Effort, past int64) (shared int64) {
	done := int64(b.Work)
	if !b.Finished() {
		done = proportion(done, int64(b.Progress), int64(Whole))
	}
	kept := portions{min(done, past), past}
	for i := range efforts {
		effort := &efforts[i]
		effort.past = kept.take(effort.past)
		if effort.own {
			effort.past = min(effort.past, effort.Work)
		} else {
			shared += effort.past
		}
	}
	return shared
}

// whileOn cuts the stretches of a started block to the time for which someone was on it, if that leaves any.
func (s *Schedule) whileOn(b *Block, a *Assignment, stretches []Span) []Span {
	clock := s.ClockOf(b)
	origin := clock.Offset(s.Dates[b.ID].Start)
	var kept []Span
	for _, stretch := range stretches {
		if a.Joined != 0 {
			stretch.Start = max(stretch.Start, clock.StartAt(origin+a.Joined))
		}
		if a.HasLeft() {
			stretch.End = min(stretch.End, clock.EndAt(origin+a.Until))
		}
		if stretch.Start < stretch.End {
			kept = append(kept, stretch)
		}
	}
	if kept == nil {
		return stretches
	}
	return kept
}
