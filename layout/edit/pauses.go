package edit

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// SplitBlock pauses work on a block for some days, so that it ends that much later, or removes its pauses.
type SplitBlock struct {
	Block string `json:"block" jsonschema:"ID or name"`
	From  string `json:"from,omitempty" jsonschema:"first day of the pause" as:"first"`
	To    string `json:"to,omitempty" jsonschema:"last day of the pause; default: the same" as:"last"`
	Join  bool   `json:"join,omitempty" jsonschema:"first remove all its pauses"`
	Mode  string `json:"mode,omitempty" jsonschema:"push, auto or manual, instead of the schedule's"`
}

func (c SplitBlock) run(e *editor) error {
	b, err := e.settledBlock(c.Block, c.Mode)
	if err != nil {
		return err
	}
	if c.Join {
		b.Pauses = nil
	}
	clock, span := e.ClockOf(b), e.Dates[b.ID]
	if c.From != "" || !c.Join {
		if err = c.pause(e, b, span.Start); err != nil {
			return err
		}
	}
	span.End = spanFrom(clock, b, span.Start).End
	e.place(b, span, layout.Keep)
	return e.thenSettle(e.CheckItem(plan.BlockRef(b.ID)))
}

func (c SplitBlock) pause(e *editor, b *plan.Block, start plan.Time) error {
	if c.To == "" {
		c.To = c.From
	}
	from, fromErr := plan.ParseMoment(c.From)
	to, toErr := plan.ParseMoment(c.To)
	if err := firstError(plan.InField("from", fromErr), plan.InField("to", toErr)); err != nil {
		return err
	}
	clock := e.ClockOf(b)
	stop, resume := clock.Between(start, clock.StartOf(from)), clock.Between(start, clock.EndOf(to))
	if stop <= 0 || stop >= b.Length() || resume <= stop {
		return invalid("from", pauseOutside.With(e.Mention(plan.BlockRef(b.ID))))
	}
	resumeAt(b, workBefore(b, stop), resume)
	return nil
}

// workBefore is the work done in a block's first stretch of working time, given its pauses.
func workBefore(b *plan.Block, elapsed plan.Minutes) plan.Minutes {
	for _, pause := range b.Pauses {
		if elapsed > pause.After {
			elapsed = max(elapsed-pause.Length, pause.After)
		}
	}
	return elapsed
}

// resumeAt pauses a block after some work, so that the rest begins no sooner than some working time after its start.
func resumeAt(b *plan.Block, done, resume plan.Minutes) {
	gap := resume - done
	for _, pause := range b.Pauses {
		if pause.After <= done {
			gap -= pause.Length
		}
	}
	if gap > 0 {
		addPause(b, done, gap)
	}
}

// addPause gives a block new pauses, in order, with one more or a longer one.
func addPause(b *plan.Block, after, length plan.Minutes) {
	at := 0
	for at < len(b.Pauses) && b.Pauses[at].After < after {
		at++
	}
	rest := b.Pauses[at:]
	if len(rest) > 0 && rest[0].After == after {
		length, rest = length+rest[0].Length, rest[1:]
	}
	b.Pauses = append(append(b.Pauses[:at:at], plan.Pause{After: after, Length: length}), rest...)
}
