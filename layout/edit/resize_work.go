package edit

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// As in Microsoft Project, resizing a block planned by work changes its work, and its people keep their shares.

// resizeWork gives a block, which has just been sized to some dates, the work that its people can do in them.
func (e *editor) resizeWork(b *plan.Block, span plan.Span) error {
	old := e.Blocks[b.ID]
	if b.Milestone() || b.Elapsed {
		b.Planning = plan.ByDuration
		e.addNote(nowByDuration.With(e.Mention(plan.BlockRef(b.ID))))
		if b.Milestone() {
			clearWork(b)
		}
		return nil
	}
	if b.Finished() || span == e.Dates[b.ID] {
		return nil
	}
	clock := e.ClockOf(b)
	from := span.Start
	if b.Started() {
		from = clock.StartAt(clock.Offset(span.End) - b.LengthLeft())
	}
	sized := *b
	if !e.inSeries { // a file's row states its own percentage
		sized.Progress = old.Progress
	}
	worked := b.Worked()
	withLeft := func(left int64) *plan.Block {
		trial := e.withWorkLeft(&sized, left)
		trial.SetRemaining(b.Duration - worked)
		return trial
	}
	// endWith is when the block ends if it has so much work left.
	endWith := func(left int64) plan.Time {
		lanes := e.Lanes(withLeft(left))
		if len(lanes) == 0 {
			return from
		}
		return lanes.From(from).End
	}
	most := leastWork(func(left int64) bool { return endWith(left) > span.End }) - 1
	if most < 1 {
		return invalid("duration", nobodyWorksThen.With(e.Mention(plan.BlockRef(b.ID))))
	}
	end := endWith(most)
	*b = *withLeft(leastWork(func(left int64) bool { return endWith(left) >= end }))
	e.noteWork(b)
	return nil
}

// leastWork finds the least work for which something holds, as it then does for any more.
func leastWork(holds func(work int64) bool) int64 {
	low, high := int64(1), int64(plan.MaxWork)
	for low < high {
		middle := (low + high) / 2
		if holds(middle) {
			high = middle
		} else {
			low = middle + 1
		}
	}
	return low
}

// withWorkLeft gives a copy of a block with as much work done, and some other work left.
func (e *editor) withWorkLeft(b *plan.Block, left int64) *plan.Block {
	changed := *b
	done := int64(b.Progress.Of(e.totalWork(b)))
	total := min(done+left, plan.MaxWork)
	e.scaleWork(&changed, plan.Minutes(total))
	changed.Progress = min(plan.FractionOf(done, total), plan.Whole-1)
	return &changed
}

// totalWork is a block's work, even while it is inactive.
func (e *editor) totalWork(b *plan.Block) plan.Minutes {
	active := *b
	active.Inactive = false
	return plan.Minutes(min(e.WorkOf(&active).Work, plan.MaxWork+1))
}

// scaleWork gives a block some total work, of which each person keeps their part. Those who have left keep what they did.
func (e *editor) scaleWork(b *plan.Block, total plan.Minutes) {
	var ofLeavers int64
	for _, a := range b.Assignments {
		if a.HasLeft() {
			ofLeavers += int64(a.PastWork)
		}
	}
	before := max(int64(e.totalWork(b))-ofLeavers, 1)
	after := max(int64(total)-ofLeavers, 0)
	scaled := func(minutes plan.Minutes) int64 { return int64(minutes) * after / before }
	b.Assignments = slices.Clone(b.Assignments)
	var ownBefore, ownAfter plan.Minutes // running sums, so that the parts add up exactly
	for i := range b.Assignments {
		a := &b.Assignments[i]
		if a.Work != 0 {
			ownBefore += a.Work
			a.Work = max(plan.Minutes(scaled(ownBefore))-ownAfter, 1)
			ownAfter += a.Work
		}
		a.Overtime = min(plan.Minutes(scaled(a.Overtime)), a.Work)
		if a.Length != 0 {
			a.Length = plan.Minutes(min(max(scaled(a.Length), 1), plan.MaxLength))
		}
	}
	b.Work = total
}

// clearWork leaves a block's people with their shares of its duration.
func clearWork(b *plan.Block) {
	b.Work = 0
	b.Assignments = slices.Clone(b.Assignments)
	for i := range b.Assignments {
		b.Assignments[i].Work = 0
		b.Assignments[i].Overtime = 0
		b.Assignments[i].Length = 0
	}
}

// noteWork says how much work a command has left a block with, where that was not asked for in so many words.
func (e *editor) noteWork(b *plan.Block) {
	e.addNote(workIsNow.With(e.Mention(plan.BlockRef(b.ID)), e.Clock(0).Spell(e.totalWork(b))))
}
