package edit

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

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
		c.setWorkLeft(e, b, old, whole, span.Start)
		return e.layOut(b, span)
	case span.Start != now.Start && slices.ContainsFunc(b.Assignments, plan.Assignment.SawHandover): // its present people did not do all of it
		return e.layOut(b, span)
	case span.Start != now.Start:
		span.End = whole.From(span.Start).End
	case old.UnderWay() && b.Progress == old.Progress:
		return now
	case wait == 0 && e.Wait(b.ID) == 0:
		span.End = now.End
	}
	if b.Finished() {
		if taken := clock.Between(span.Start, span.End); taken > 0 {
			setDurationToFill(b, taken)
		}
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
	if lanes := e.Lanes(b); old.Finished() && len(lanes) > 0 { // its actual dates may have been too short for its work
		span.End = max(span.End, e.DatesOn(lanes, b, span.Start, 0).End)
	}
	return span
}

// timeLeft is the working time that a block's people still need, without their time off and its pauses.
func (e *editor) timeLeft(b *plan.Block) plan.Minutes {
	unpaused := *b
	unpaused.Pauses = nil
	lanes := e.Lanes(&unpaused)
	if len(lanes) == 0 {
		return b.Remaining()
	}
	return lanes.Longest().Length
}

// countInPeoplesTime takes their time off out of what remains of a block, before a report says what does.
func (e *editor) countInPeoplesTime(b *plan.Block) {
	worked := b.Worked()
	left := e.timeLeft(b)
	setDuration(b, worked+left)
	b.SetRemaining(left)
}

// setWorkLeft gives a block the work that its people do in its remaining time. The work done is what a percentage says.
// Otherwise it grows by what they were to do in the time since the last report.
func (c UpdateProgress) setWorkLeft(e *editor, b, old *plan.Block, whole plan.Lanes, start plan.Time) {
	reported := *b
	total := int64(e.totalWork(b))
	clock := e.ClockOf(b)
	stopOf := func(b *plan.Block) plan.Time { return clock.EndAt(clock.Offset(start) + b.Length() - b.LengthLeft()) }
	done := int64(old.Progress.Of(plan.Minutes(total)))
	if !old.Finished() {
		longest := whole.Longest()
		since := longest.Clock.Between(max(stopOf(old), start), max(stopOf(b), start))
		done = max(done+int64(since)*total/int64(max(longest.Length-old.Length()+old.Duration, 1)), 0)
	}
	withLeft := func(left int64) *plan.Block {
		trial := reported
		if c.Percent != nil { // something remains, so it is under 100
			done = left * int64(*c.Percent) / int64(100-*c.Percent)
		}
		sum := min(done+left, plan.MaxWork)
		e.scaleWork(&trial, plan.Minutes(sum))
		if c.Percent == nil {
			trial.Progress = min(plan.FractionOf(min(done, sum), sum), plan.Whole-1)
		}
		if reported.Started() {
			trial.ActualStart = start
		}
		trial.SetRemaining(reported.Remaining())
		return &trial
	}
	*b = *withLeft(leastWork(func(left int64) bool { return e.timeLeft(withLeft(left)) >= reported.Remaining() }))
	saidBefore := !old.Finished() && b.Worked() == old.Worked() && e.timeLeft(b) == e.timeLeft(old) && b.Progress.Percent() == old.Progress.Percent()
	if saidBefore { // rounding must not change the work
		*b = reported
		b.Progress = old.Progress
		b.SetRemaining(reported.Remaining())
	} else if int64(b.Work) != total {
		e.noteWork(b)
	}
}

// recordActualWork records the work spent on a block, by all of its people or by one. It leaves the percentage as it is.
func (c UpdateProgress) recordActualWork(e *editor, b *plan.Block) error {
	reopened := c.Percent != nil && *c.Percent == 0
	if c.ActualWork == "" {
		if reopened {
			e.clearActualWork(b)
			b.Assignments = plan.WithoutPast(b.Assignments)
		}
		e.completeActualWork(b)
		return nil
	}
	if c.Percent == nil && c.Remaining == "" && !b.Finished() && !e.inSeries {
		e.addNote(actualWorkAlone.With(e.Mention(plan.BlockRef(b.ID)), b.Progress.Percent()))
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
			if effort.Index >= 0 {
				b.Assignments[effort.Index].ActualWork = plan.Minutes(effort.Actual)
			}
		}
		b.ActualWork = 0
	}
	b.Assignments[i].ActualWork = actual
	return nil
}

// completeActualWork follows a report that finishes a block and gives no actual work. What was recorded on the way
// is not all that it took, so each record rises to the planned work, and finishing leaves the cost as it was.
func (e *editor) completeActualWork(b *plan.Block) {
	old := e.Blocks[b.ID]
	if old.Finished() || !b.Finished() || e.inSeries {
		return
	}
	var recorded, completed int64
	b.Assignments = slices.Clone(b.Assignments)
	for _, effort := range e.Efforts(old) {
		if !effort.Recorded {
			continue
		}
		work := effort.Actual
		if effort.Left > 0 {
			work = max(work, effort.Work)
		}
		recorded += effort.Actual
		completed += work
		if i := assignmentOf(b.Assignments, effort.Member); i >= 0 && b.Assignments[i].ActualWork != 0 {
			b.Assignments[i].ActualWork = plan.Minutes(work)
		}
	}
	if completed == recorded {
		return
	}
	if b.ActualWork != 0 {
		b.ActualWork = plan.Minutes(min(completed, plan.MaxWork))
	}
	e.addNote(actualWorkCompleted.With(e.Mention(plan.BlockRef(b.ID)), e.Clock(0).Text(plan.Minutes(e.WorkOf(b).Actual))))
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
