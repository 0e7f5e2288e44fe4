package edit

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// UpdateProgress records how far a block has got. Its dates follow its actual dates and remaining duration.
type UpdateProgress struct {
	Block       string   `json:"block,omitempty" jsonschema:"ID or name"`
	Blocks      []string `json:"blocks,omitempty" jsonschema:"several blocks, lines or groups instead, with percent alone"`
	Percent     *int     `json:"percent,omitempty" jsonschema:"0 to 100; actual dates default to the planned ones, and 0 clears them"`
	ActualStart string   `json:"actual_start,omitempty" jsonschema:"the day work began" as:"past"`
	ActualEnd   string   `json:"actual_end,omitempty" jsonschema:"the last day worked; finishes the block" as:"past"`
	Remaining   string   `json:"remaining,omitempty" jsonschema:"working time still needed from today, such as 3d; +2d adds to it" as:"length"`
	Mode        string   `json:"mode,omitempty" jsonschema:"push, auto or manual, instead of the schedule's"`
}

func (c UpdateProgress) run(e *editor) error {
	start, startErr := moment("actual_start", c.ActualStart)
	end, endErr := moment("actual_end", c.ActualEnd)
	if err := firstError(c.check(), startErr, endErr); err != nil {
		return err
	}
	if len(c.Blocks) > 0 || !e.knows(c.Block, plan.KindBlock) && e.knows(c.Block, plan.KindGroup) {
		return c.recordAll(e)
	}
	b, err := e.settledBlock(c.Block, c.Mode)
	if err != nil {
		return err
	}
	return e.thenSettle(c.record(e, b, start, end))
}

// recordAll gives several blocks one percentage. A line or group passes part of the work only to its unfinished tasks.
func (c UpdateProgress) recordAll(e *editor) error {
	if c.ActualStart != "" || c.ActualEnd != "" || c.Remaining != "" {
		return invalid("blocks", severalTakePercent.With())
	}
	if c.Block != "" {
		c.Blocks = append([]string{c.Block}, c.Blocks...)
	}
	selected, err := e.selectBlocks("blocks", c.Blocks)
	if err = firstError(err, e.settleIn(c.Mode)); err != nil {
		return err
	}
	for _, s := range selected {
		if old := e.Blocks[s.id]; !s.direct && *c.Percent > 0 && (old.Finished() || old.Milestone() && *c.Percent < 100) {
			continue
		}
		b, err := e.unlocked(s.id)
		if err != nil {
			return plan.InField("blocks", err)
		}
		if err := c.record(e, b, plan.Moment{}, plan.Moment{}); err != nil {
			return err
		}
	}
	return e.settle()
}

func (c UpdateProgress) record(e *editor, b *plan.Block, start, end plan.Moment) error {
	span := e.Dates[b.ID]
	var err error
	if b.Milestone() {
		span, err = c.reach(e, b, span, start, end)
	} else {
		span, err = c.advance(e, b, span, start, end)
	}
	if err != nil {
		return err
	}
	if b.Progress > 0 || b.ActualStart != 0 {
		b.ActualStart = span.Start
	}
	if b.ActualEnd = 0; b.Progress == plan.Whole {
		b.ActualEnd = span.End
	}
	e.date(b.ID, span, layout.Keep)
	return e.put(b)
}

func (c UpdateProgress) check() error {
	switch {
	case c.Percent == nil && c.ActualStart == "" && c.ActualEnd == "" && c.Remaining == "":
		return invalid("percent", progressMissing.With())
	case c.Percent != nil && (*c.Percent < 0 || *c.Percent > 100):
		return invalid("percent", percentOutOfRange.With())
	case c.ActualEnd != "" && c.Percent != nil && *c.Percent < 100:
		return invalid("actual_end", finishedOrNot.With())
	}
	return nil
}

// reach records a milestone as reached or not.
func (c UpdateProgress) reach(e *editor, b *plan.Block, span plan.Span, start, end plan.Moment) (plan.Span, error) {
	if c.Remaining != "" || c.Percent != nil && *c.Percent%100 != 0 {
		return span, invalid("percent", milestoneAllOrNothing.With(e.Mention(plan.BlockRef(b.ID))))
	}
	if end.Day == 0 {
		end = start
	}
	if shown, _ := e.Moments(b.ID); end.Day != 0 && end != shown {
		// It takes the edge of the day at which it stood, so that its links read as they did.
		clock := e.ClockOf(b)
		if span.Start == clock.Closing(shown.Day) {
			span = spanFrom(clock, b, clock.EndOf(end))
		} else {
			span = e.startingAt(b, end)
		}
	}
	if b.Progress = plan.Whole; c.Percent != nil && *c.Percent == 0 {
		b.Progress, b.ActualStart = 0, 0
	}
	return span, nil
}

func (c UpdateProgress) advance(e *editor, b *plan.Block, span plan.Span, start, end plan.Moment) (plan.Span, error) {
	clock, wasStarted := e.ClockOf(b), b.Started()
	if b.Finished() {
		b.Progress = plan.Whole
	}
	if c.Percent != nil {
		if b.Progress = plan.FractionOf(int64(*c.Percent), 100); b.Progress == 0 {
			b.ActualStart = 0
		}
	}
	if start.Day != 0 {
		b.ActualStart, span.Start = clock.StartOf(start), clock.StartOf(start)
	}
	if err := c.setRemaining(e, b, span.Start); err != nil {
		return span, err
	}
	switch {
	case end.Day != 0:
		b.Progress, span.End = plan.Whole, clock.EndOf(end)
	case b.ActualEnd == 0 || b.Progress < plan.Whole || c.Remaining != "":
		if start.Day != 0 || c.Remaining != "" {
			span.End = spanFrom(clock, b, span.Start).End
		}
		return span, nil
	}
	if span.End <= span.Start && start.Day == 0 && !wasStarted {
		span.Start = clock.StartAt(clock.Offset(span.End) - b.Length())
	} else if span.End <= span.Start {
		return span, invalid("actual_end", endBeforeStart.With(clock.EndMoment(span.End), clock.StartMoment(span.Start)))
	}
	if worked := clock.Between(span.Start, span.End); worked > 0 {
		fill(b, worked)
	}
	return span, nil
}

// setRemaining makes the duration the work done plus what remains.
func (c UpdateProgress) setRemaining(e *editor, b *plan.Block, start plan.Time) error {
	if c.Remaining == "" {
		return nil
	}
	clock := e.ClockOf(b)
	remaining, err := length("remaining", c.Remaining, clock)
	if signed(c.Remaining) {
		remaining, err = e.adjusted("remaining", c.Remaining, b, b.Remaining())
	}
	if err != nil {
		return err
	}
	if remaining > 0 && (c.ActualEnd != "" || c.Percent != nil && *c.Percent == 100) {
		return invalid("remaining", finishedOrNot.With())
	}
	done := b.Progress.Of(b.Duration)
	// "Three days left" is said today, so all the time that a block under way has had is behind it.
	elapsed := clock.Between(start, max(e.env.Today.Midnight(), start))
	if elapsed > 0 && remaining > 0 && c.Percent == nil && !signed(c.Remaining) && (b.Started() || remaining < b.Duration) {
		done = workBefore(b, elapsed)
	}
	if done+remaining == 0 {
		done = b.Duration
	}
	setDuration(b, done+remaining)
	b.Progress = plan.FractionOf(int64(done), int64(b.Duration))
	return nil
}
