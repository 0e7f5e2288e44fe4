package edit

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// SplitBlock pauses work on a block for some days, so that it ends that much later, or removes its pauses.
// A pause in a block under way is a suspension.
type SplitBlock struct {
	Block string `json:"block" jsonschema:"ID or name"`
	From  string `json:"from,omitempty" jsonschema:"first day of the pause" as:"first"`
	To    string `json:"to,omitempty" jsonschema:"last day of the pause; default: the same" as:"last"`
	Join  bool   `json:"join,omitempty" jsonschema:"first remove all its pauses"`
	Mode  string `json:"mode,omitempty" jsonschema:"push, auto or manual, instead of the schedule's"`
}

func (c SplitBlock) run(e *editor) error {
	b, err := e.upToDateBlock(c.Block, c.Mode)
	if err != nil {
		return err
	}
	wait := e.Wait(b.ID)
	if c.Join {
		b.Pauses = nil
		wait = 0
	}
	span := e.Dates[b.ID]
	if c.From != "" || !c.Join {
		wait, err = c.pause(e, b, span.Start, wait)
		if err != nil {
			return err
		}
	}
	clock := e.ClockOf(b)
	span.End = spanFrom(clock, b, span.Start).End
	if wait > 0 {
		span.End = clock.EndAt(clock.Offset(span.End) + wait)
	}
	e.putAtDates(b, span, layout.Keep)
	if err := e.CheckItem(plan.BlockRef(b.ID)); err != nil {
		return err
	}
	return e.propagate()
}

// pause adds the pause to a block that may have a wait, and gives what the pause leaves of that wait.
func (c SplitBlock) pause(e *editor, b *plan.Block, start plan.Time, wait plan.Minutes) (plan.Minutes, error) {
	if c.To == "" {
		c.To = c.From
	}
	from, err := plan.ParseMoment(c.From)
	if err != nil {
		return 0, plan.InField("from", err)
	}
	to, err := plan.ParseMoment(c.To)
	if err != nil {
		return 0, plan.InField("to", err)
	}
	// Both are working time since the block's start.
	clock := e.ClockOf(b)
	length := b.Length()
	if lanes := e.Lanes(b); len(lanes) > 0 && !b.Started() {
		clock = lanes.Longest().Clock
		length = lanes.Longest().Length
	}
	stop := clock.Between(start, clock.StartOf(from))
	resume := clock.Between(start, clock.EndOf(to))
	overran := b.UnderWay() && wait == 0 && stop >= b.Length() && clock.StartOf(from) <= e.reportedUntil(clock)
	if overran {
		workUntil(clock, b, stop)
		length = b.Length()
	}
	if stop <= 0 || stop >= length+wait || resume <= stop {
		return 0, invalid("from", pauseOutside.With(e.Mention(plan.BlockRef(b.ID))))
	}
	waiting := *b
	addPause(&waiting, b.Worked(), wait)
	after := workBefore(&waiting, stop)
	gap := resume - after
	if after > b.Worked() {
		gap -= wait
	}
	for _, pause := range b.Pauses {
		if pause.After <= after {
			gap -= pause.Length
		}
	}
	if gap <= 0 {
		return wait, nil
	}
	addPause(b, after, gap)
	if after <= b.Worked() { // the wait ends when it did, or with the pause
		return max(wait-gap, 0), nil
	}
	return wait, nil
}

// workBefore is how much work is done once some working time has passed since a block's start: that time, less its pauses.
func workBefore(b *plan.Block, elapsed plan.Minutes) plan.Minutes {
	for _, pause := range b.Pauses {
		if elapsed > pause.After {
			elapsed = max(elapsed-pause.Length, pause.After)
		}
	}
	return elapsed
}

// addPause adds a pause after some work, or lengthens the one that is there.
func addPause(b *plan.Block, after, length plan.Minutes) {
	b.Pauses = plan.WithPause(b.Pauses, plan.Pause{After: after, Length: length})
}

// workUntil takes a block under way to have been worked on for some time since its start, with as much left to do as before.
func workUntil(clock *plan.Clock, b *plan.Block, elapsed plan.Minutes) {
	b.RoundRemaining(clock)
	left := max(b.Remaining(), 1)
	setDuration(b, workBefore(b, elapsed)+left)
	b.SetRemaining(left)
}
