package plan

// WorkSpread is some of a person's work on a block, spread evenly over the working time of some stretches.
type WorkSpread struct {
	Work      int64 // minutes
	Clock     *Clock
	Stretches []Span // in order; there is at least one, which may hold no working time
}

// PlannedWork says when all of one of a block's Efforts lies, as the block's dates stand.
func (s *Schedule) PlannedWork(id ID, effort Effort) WorkSpread {
	b, dates := s.Blocks[id], s.Dates[id]
	spread := WorkSpread{Work: effort.Work, Clock: s.clockOfEffort(b, effort)}
	if b.Elapsed || b.ByWork() && b.Started() { // its dates are facts, which its lanes may not give
		spread.Stretches = s.Stretches(id)
		if effort.Index >= 0 {
			spread.Stretches = s.whileOn(b, &s.Assignees(b)[effort.Index], spread.Stretches)
		}
		return spread
	}
	whole := effort.whole(b)
	whole.pauses = s.Gaps(id)
	spread.Stretches = whole.stretches(spread.Clock, dates.Start)
	return spread
}

// WorkLeft says when what is left of one of a block's Efforts lies. As with AppendWorkLeft,
// work that the dates put before the status date comes right after it instead.
func (s *Schedule) WorkLeft(id ID, effort Effort) WorkSpread {
	b, dates := s.Blocks[id], s.Dates[id]
	spread := WorkSpread{Work: effort.Left, Clock: s.clockOfEffort(b, effort)}
	from := dates.Start
	if b.Started() {
		from = s.Resume(b, dates)
	}
	from = max(from, s.Settings.StatusDate)
	left := effort.partLeft(b)
	if !b.ByWork() && (b.Elapsed || left.length == 0) {
		spread.Stretches = s.AppendWorkLeft(nil, id)
	}
	if len(spread.Stretches) == 0 {
		spread.Stretches = left.stretches(spread.Clock, from)
	}
	return spread
}

// stretches lays a part on a clock from an instant on.
func (p part) stretches(clock *Clock, from Time) []Span {
	if p.length == 0 {
		return []Span{{from, from}}
	}
	var stretches []Span
	origin := clock.Offset(from) - p.worked
	at := p.worked + p.delay
	end := at + p.length
	for _, pause := range p.pauses {
		if pause.After >= end {
			break
		}
		if pause.After > at {
			stretches = append(stretches, clock.SpanAt(origin+at, pause.After-at))
			at = pause.After
		}
		origin += pause.Length
	}
	return append(stretches, clock.SpanAt(origin+at, end-at))
}

// Length is the working time over which the work is spread.
func (w WorkSpread) Length() Minutes { return w.lengthBefore(horizon) }

func (w WorkSpread) lengthBefore(t Time) Minutes {
	var length Minutes
	for _, stretch := range w.Stretches {
		if stretch.Start < t {
			length += w.Clock.Between(stretch.Start, min(stretch.End, t))
		}
	}
	return length
}

// Before is the work that lies before an instant. Work that takes no working time, such as a milestone's, lies at its end.
func (w WorkSpread) Before(t Time) int64 {
	if t >= w.Stretches[len(w.Stretches)-1].End {
		return w.Work
	}
	return proportion(w.Work, int64(w.lengthBefore(t)), int64(max(w.Length(), 1)))
}

// Between is the work that lies between two instants. Over periods that follow one another, it adds up exactly.
func (w WorkSpread) Between(from, to Time) int64 { return w.Before(to) - w.Before(from) }
