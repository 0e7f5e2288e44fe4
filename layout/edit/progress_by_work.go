package edit

import "github.com/palmaplan/palmaplan/layout/plan"

// The percentage of a block planned by work is a share of its work. What remains of it is time for its people.

// followLanes corrects the dates that recordWork gave a block planned by work, which old was before.
func (c UpdateProgress) followLanes(e *editor, b, old *plan.Block, span plan.Span) plan.Span {
	now := e.Dates[b.ID]
	unstarted := *b
	unstarted.Progress = 0
	unstarted.ActualStart = 0
	unstarted.ActualEnd = 0
	whole := e.Lanes(&unstarted)
	endIsFact := c.ActualEnd != "" || b.Finished() && (old.Finished() || c.Remaining != "")
	if len(whole) == 0 || endIsFact {
		return span
	}
	clock := e.ClockOf(b)
	wait := max(clock.Between(span.Start, span.End)-b.Length(), 0)
	switch {
	case !b.Started() && c.Remaining == "":
		return whole.From(span.Start)
	case c.Remaining != "":
		c.setWorkLeft(e, b, old, whole.Longest(), span)
		return e.layOut(b, span)
	case span.Start != now.Start:
		span.End = whole.From(span.Start).End
	case wait == 0 && e.Wait(b.ID) == 0:
		span.End = now.End
	}
	if b.Finished() {
		setDurationToFill(b, max(clock.Between(span.Start, span.End), whole.Longest().Length))
		return span
	}
	// The block ends when it was going to, so the time that it has taken is whatever comes before its work left.
	for range 2 { // that time also decides which pauses are past
		lanes := e.Lanes(b)
		if len(lanes) == 0 {
			break
		}
		stopped := lanes.LastWorkBefore(lanes.LastStart(span.End))
		worked := workBefore(b, max(clock.Between(span.Start, stopped)-wait, 0))
		b.Duration = max(b.Duration, worked+1)
		b.SetRemaining(b.Duration - worked)
	}
	return span
}

// setWorkLeft gives a block the work that its people do in its remaining time. The work done is what a percentage says,
// or else what they were to do in the time that it has taken.
func (c UpdateProgress) setWorkLeft(e *editor, b, old *plan.Block, longest plan.Lane, span plan.Span) {
	clock := e.ClockOf(b)
	timeLeft := b.Remaining()
	worked := b.Worked()
	total := int64(e.totalWork(b))
	workIn := func(time plan.Minutes) int64 {
		paused := old.Length() - old.Duration
		return int64(time) * total / int64(max(longest.Length-paused, 1))
	}
	stopped := clock.EndAt(clock.Offset(span.Start) + worked)
	done := workIn(max(longest.Clock.Between(span.Start, stopped), 0))
	left := workIn(timeLeft)
	switch {
	case hasSign(c.Remaining) && c.Percent == nil:
		done = int64(old.Progress.Of(plan.Minutes(total)))
		left = total - done + workIn(timeLeft-old.Remaining())
	case c.Percent != nil:
		done = left * int64(*c.Percent) / int64(100-*c.Percent) // something remains, so the percentage is under 100
	}
	sum := min(done+max(left, 1), plan.MaxWork)
	e.scaleWork(b, plan.Minutes(sum))
	b.Progress = min(plan.FractionOf(min(done, sum), sum), plan.Whole-1)
	b.SetRemaining(b.Duration - worked)
	if sum != total {
		e.noteWork(b)
	}
}

// recordActualWork records the work spent on a block, by all of its people or by one. It leaves the percentage as it is.
func (c UpdateProgress) recordActualWork(e *editor, b *plan.Block) error {
	reopened := c.Percent != nil && *c.Percent == 0
	if c.ActualWork == "" {
		if reopened {
			e.clearActualWork(b)
		}
		return nil
	}
	actual, err := e.parseWork("actual_work", c.ActualWork)
	if err != nil {
		return err
	}
	if c.Member == "" {
		if recorded := recordedByMembers(b); actual < recorded || e.allHaveRecorded(b) {
			e.clearActualWork(b)
		}
		b.ActualWork = actual
		return nil
	}
	member, err := e.find("member", c.Member, plan.KindMember)
	if err != nil {
		return err
	}
	b.Assignments = append([]plan.Assignment(nil), e.Assignees(b)...)
	i := assignmentOf(b.Assignments, member.ID)
	if i < 0 || e.Members[member.ID].Kind != plan.Person {
		return invalid("member", notOnBlock.With(e.Members[member.ID].Name, e.Mention(plan.BlockRef(b.ID))))
	}
	if b.ActualWork != 0 { // the others keep their parts of it
		for _, effort := range e.Efforts(b) {
			b.Assignments[effort.Index].ActualWork = plan.Minutes(effort.Actual)
		}
		b.ActualWork = 0
	}
	b.Assignments[i].ActualWork = actual
	return nil
}

func recordedByMembers(b *plan.Block) (sum plan.Minutes) {
	for _, a := range b.Assignments {
		sum = min(sum+a.ActualWork, plan.MaxWork)
	}
	return sum
}

// allHaveRecorded reports whether no person is left to take a part of the block's own actual work.
func (e *editor) allHaveRecorded(b *plan.Block) bool {
	for _, a := range b.Assignments {
		if a.ActualWork == 0 && e.Members[a.Member].Kind == plan.Person {
			return false
		}
	}
	return true
}

func (e *editor) clearActualWork(b *plan.Block) {
	b.ActualWork = 0
	if recordedByMembers(b) == 0 {
		return
	}
	b.Assignments = append([]plan.Assignment(nil), b.Assignments...)
	for i := range b.Assignments {
		b.Assignments[i].ActualWork = 0
	}
	e.addNote(actualWorkReplaced.With(e.Mention(plan.BlockRef(b.ID))))
}
