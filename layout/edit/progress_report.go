package edit

import "github.com/palmaplan/palmaplan/layout/plan"

// report is the progress of a block with a duration, while it is being recorded.
type report struct {
	*plan.Block
	clock *plan.Clock
	start plan.Time
	until plan.Time // up to when progress is reported

	workedBefore plan.Minutes // the work done at the last report
	wait         plan.Minutes // it follows that work
}

// recordWork records the progress of a block that has a duration, and gives its new dates.
func (c UpdateProgress) recordWork(e *editor, b *plan.Block, span plan.Span, start, end plan.Moment) (plan.Span, error) {
	clock := e.ClockOf(b)
	if b.ByWork() && !b.Finished() && c.Remaining != "" {
		e.countInPeoplesTime(b)
	}
	r := &report{Block: b, clock: clock, start: span.Start, until: e.reportedUntil(clock), workedBefore: b.Worked(), wait: e.Wait(b.ID)}
	startKnown := b.Started() || start.Day != 0
	endFollows := start.Day != 0 || c.Remaining != "" || r.wait > 0
	if b.Finished() {
		b.Progress = plan.Whole
	}
	if c.Percent != nil {
		r.setPercent(*c.Percent)
	}
	if start.Day != 0 {
		r.setStart(clock.StartOf(start))
		span.Start = r.start
	}
	if c.Remaining != "" {
		if err := c.setRemaining(e, r); err != nil {
			return span, err
		}
	}

	keepsActualEnd := b.ActualEnd != 0 && b.Progress >= plan.Whole && c.Remaining == ""
	if end.Day != 0 {
		span.End = clock.EndOf(end)
	} else if !keepsActualEnd {
		r.settleWait()
		if endFollows {
			span.End = clock.EndAt(clock.Offset(r.start) + b.Length() + r.wait)
		}
		return span, nil
	}

	// The end is known, so the duration follows from the dates.
	if span.End <= span.Start {
		if startKnown {
			return span, invalid("actual_end", endBeforeStart.With(clock.EndMoment(span.End), clock.StartMoment(span.Start)))
		}
		// It ended before its planned start, so it must also have started early.
		span.Start = clock.StartAt(clock.Offset(span.End) - b.Length())
	}
	r.finishIn(clock.Between(span.Start, span.End))
	return span, nil
}

func (r *report) setPercent(percent int) {
	progress := plan.FractionOf(int64(percent), 100)
	if progress == r.Progress && percent != 0 {
		return // saying it again must not change the work left
	}
	r.Progress = progress
	if percent == 0 {
		r.ActualStart = 0
	}
	if percent < 100 {
		r.ActualEnd = 0
	}
	r.Left = 0
	r.RoundRemaining(r.clock)
}

// setStart also ends the wait if the start is another. The pass brings it back if a link still asks for it.
func (r *report) setStart(start plan.Time) {
	if start != r.start {
		r.wait = 0
	}
	r.start = start
	r.ActualStart = start
}

// setRemaining makes the duration the work done plus what remains.
func (c UpdateProgress) setRemaining(e *editor, r *report) error {
	relative := hasSign(c.Remaining)
	var left plan.Minutes
	var err error
	if relative {
		left, err = e.adjustedLength("remaining", c.Remaining, r.Block, r.Remaining())
	} else {
		left, err = parseDuration("remaining", c.Remaining, r.clock)
	}
	if err != nil {
		return err
	}
	saidFinished := c.ActualEnd != "" || (c.Percent != nil && *c.Percent == 100)
	if left > 0 && saidFinished {
		return invalid("remaining", finishedOrNot.With())
	}

	worked := r.Worked()
	underWay := r.Started() || left < r.Duration
	percentSaysWorked := c.Percent != nil && (*c.Percent == 0 || e.statusDate().Day == 0)
	countsFromDate := !relative && !percentSaysWorked && underWay && r.clock.Between(r.start, r.until) > 0
	if countsFromDate {
		worked = r.workedUntilNow(left)
		r.ActualStart = r.start
	}
	if countsFromDate && left == 0 { // if it was due to end sooner, nothing says that it did not
		worked = min(worked, r.Duration)
	}
	if worked+left == 0 { // nothing remains, so all of it was done
		worked = r.Duration
	}
	setDuration(r.Block, worked+left)
	if c.Percent == nil || !countsFromDate || left == 0 {
		r.Progress = plan.FractionOf(int64(worked), int64(r.Duration))
	}
	r.ActualEnd = 0
	r.SetRemaining(left)
	return nil
}

// workedUntilNow is the time since the block's start, less its pauses and its wait. The wait gives way to the work that
// must have been done for so little to be left, and the part of it that is still to come is left to the pass.
func (r *report) workedUntilNow(left plan.Minutes) plan.Minutes {
	gone := workBefore(r.Block, r.clock.Between(r.start, r.until))
	leastWorked := max(r.workedBefore, r.Duration-left)
	r.wait = min(max(gone-leastWorked, 0), r.wait)
	return workBefore(r.Block, r.clock.Between(r.start, r.until)-r.wait)
}

// settleWait decides what becomes of the wait now that more work is done. One that is over stays in the block as a pause.
// Otherwise the new work was done in its place, and the work left resumes when it was going to.
func (r *report) settleWait() {
	newWork := r.Worked() - r.workedBefore
	gone := workBefore(r.Block, r.clock.Between(r.start, r.until))
	switch {
	case r.wait > 0 && newWork > 0 && gone >= r.Worked()+r.wait:
		addPause(r.Block, r.workedBefore, r.wait)
		r.wait = 0
	case !r.UnderWay():
		r.wait = 0
	case r.wait > 0 && gone < r.Worked()+r.wait:
		r.wait = max(r.wait-newWork, 0)
	}
}

// finishIn finishes the block in some working time. What that holds beyond its length is first of all its wait.
func (r *report) finishIn(taken plan.Minutes) {
	if waited := min(taken-r.Length(), r.wait); waited > 0 && r.workedBefore < r.Duration {
		addPause(r.Block, r.workedBefore, waited)
	}
	r.Progress = plan.Whole
	if taken > 0 {
		setDurationToFill(r.Block, taken)
	}
}
