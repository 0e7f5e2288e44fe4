package status

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/delay"
	"github.com/palmaplan/palmaplan/server/cost"
)

// This file says how spanning and recurring blocks count in a report.

// withSpansElapsed has the spanning blocks that a test accepts progress with time up to an instant, as a level of effort does.
// One that was reported further on keeps its progress.
func withSpansElapsed(a *layout.Analysis, until plan.Time, accepts func(a *layout.Analysis, elapsed *plan.Block) bool) *layout.Analysis {
	if len(a.Spanning()) == 0 {
		return a
	}
	draft := a.Edit()
	for _, id := range a.Spanning() {
		b := *a.Blocks[id]
		dates := a.Dates[id]
		worked := min(a.ClockOf(&b).Between(dates.Start, until), b.Duration)
		if !b.FollowsOthers() || worked <= b.Worked() {
			continue
		}
		b.ActualStart = dates.Start
		b.Progress = plan.FractionOf(int64(worked), int64(b.Duration))
		b.SetRemaining(b.Duration - worked)
		if accepts(a, &b) {
			draft.Put(&b)
		}
	}
	return a.Next(draft.Done())
}

func anySpan(*layout.Analysis, *plan.Block) bool { return true }

// keepsItsCost is false for a block whose recorded actuals price it by its progress. They then say what it has spent.
func keepsItsCost(a *layout.Analysis, elapsed *plan.Block) bool {
	return cost.OfBlock(a.Schedule, elapsed).Cost == cost.OfBlock(a.Schedule, a.Blocks[elapsed.ID]).Cost
}

// Ending gives the target whose slip matters most. It is the finish, unless a recurring block sets that in either state
// and the other work ends on a milestone.
func Ending(reference, now *layout.Analysis) plan.ID {
	if !endsOnSeries(reference) && !endsOnSeries(now) {
		return delay.Finish
	}
	var end plan.Time
	var last *plan.Block
	for _, b := range now.Blocks {
		if b == nil || b.Passive() || b.Series != 0 {
			continue
		}
		if at := now.Dates[b.ID].End; at > end || at == end && b.Milestone() {
			end = at
			last = b
		}
	}
	if last == nil || !last.Milestone() || delay.Measure(reference, now, last.ID).Was.Day == 0 {
		return delay.Finish
	}
	return last.ID
}

func endsOnSeries(a *layout.Analysis) bool {
	last := a.Block(a.Extent().Last)
	return last != nil && last.Series != 0
}

// withEnding replaces a sentence on the finish with one on the milestone that a recurring block hides, if there is one.
func (r *Report) withEnding(finish plan.Message) plan.Message {
	target := Ending(r.Reference, r.Now)
	if target == delay.Finish {
		return finish
	}
	slip := delay.Measure(r.Reference, r.Now, target)
	label := plan.Quoted(slip.Label(target))
	ending := endingMoves.With(r.Against, label, slip.Was, slip.Now, slip.Days.Signed())
	if slip.Was.Day == slip.Now.Day {
		ending = endingHolds.With(label, slip.Now, r.Against)
	}
	return finishWithSeries.With(ending, r.Finish.Now)
}
