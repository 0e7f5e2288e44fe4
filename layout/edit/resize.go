package edit

import (
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// ResizePeriod changes a block's duration, or moves one of its ends while the other stays.
type ResizePeriod struct {
	Block    string `json:"block" jsonschema:"ID or name"`
	Duration string `json:"duration,omitempty" jsonschema:"working time, such as 5d or 4h; +3d or -1w changes it by that much; 2ed is elapsed; 0 makes a milestone" as:"length"`
	Start    string `json:"start,omitempty" jsonschema:"new first day" as:"first"`
	End      string `json:"end,omitempty" jsonschema:"new last day worked" as:"last"`
	Mode     string `json:"mode,omitempty" jsonschema:"push, auto or manual, instead of the schedule's"`
}

func (c ResizePeriod) run(e *editor) error {
	if c.Duration == "" && c.Start == "" && c.End == "" {
		return invalid("duration", durationOrEnd.With())
	}
	b, err := e.settledBlock(c.Block, c.Mode)
	if err != nil {
		return err
	}
	old := e.Dates[b.ID]
	span, err := e.size(b, old, c.Duration, c.Start, c.End)
	if err != nil {
		return err
	}
	intent := layout.KeepDay
	if e.auto() && !b.Fixed() && e.heldByItsEnd(b) {
		intent = layout.Earliest
	}
	if b.Milestone() && !b.Finished() {
		b.Progress, b.ActualStart = 0, 0
	}
	e.place(b, span, intent)
	if span.Start == old.Start {
		return e.settle()
	}
	return e.settlePlaced([]plan.ID{b.ID}, []plan.Span{span})
}

// heldByItsEnd reports whether a block's start, in auto mode, depends on its duration.
func (e *editor) heldByItsEnd(b *plan.Block) bool {
	for _, link := range e.linksInto(plan.BlockRef(b.ID)) {
		if b.Milestone() || e.Links[link].Type.ToFinish() {
			return true
		}
	}
	return b.Constraint.Kind.OnFinish() || b.Constraint.Kind == plan.AsLateAsPossible
}

// size sets a block's duration from any of a duration, a start and an end, and gives its dates.
// What is not given is taken from span.
func (e *editor) size(b *plan.Block, span plan.Span, duration, startText, endText string) (plan.Span, error) {
	start, startErr := moment("start", startText)
	end, endErr := moment("end", endText)
	if err := firstError(startErr, endErr, e.readDuration(b, duration)); err != nil {
		return span, err
	}
	clock := e.ClockOf(b)
	if start.Day != 0 {
		span.Start = clock.StartOf(start)
	}
	if end.Day != 0 {
		span.End = clock.EndOf(end)
	}
	between := max(clock.Between(span.Start, span.End), 0)
	switch {
	case duration == "":
		return e.sizeBetween(b, span)
	case start.Day != 0 && end.Day != 0 && between != b.Length() && (!b.Milestone() || start != end):
		return span, invalid("duration", threeDisagree.With(plan.Quoted(duration), start, end, clock.Text(between)))
	case start.Day != 0:
		return e.startingAt(b, start), nil
	case end.Day == 0:
		return spanFrom(clock, b, span.Start), nil
	case b.Milestone():
		return spanFrom(clock, b, span.End), nil
	}
	return clock.SpanAt(clock.Offset(span.End)-b.Length(), b.Length()), nil
}

func (e *editor) readDuration(b *plan.Block, text string) error {
	if text == "" {
		return nil
	}
	if signed(text) && e.Block(b.ID) != nil {
		duration, err := e.adjusted("duration", text, b, b.Duration)
		if setDuration(b, duration); duration == 0 {
			b.Elapsed = false
		}
		return err
	}
	written, _ := plan.ParseAmount(text)
	clock := e.Clock(b.Calendar)
	if written.Elapsed {
		clock = plan.Always()
	}
	duration, err := length("duration", text, clock)
	if elapsed := written.Elapsed && duration > 0; elapsed != b.Elapsed {
		b.Elapsed, b.Pauses, b.Estimate = elapsed, nil, plan.Estimate{}
	}
	setDuration(b, duration)
	return err
}

// signed reports whether a length is a change to another, as +3d is.
func signed(text string) bool { return strings.IndexAny(strings.TrimSpace(text), "+-") == 0 }

// adjusted changes a length of a block's time by a signed amount. Elapsed time is counted from the block's end.
func (e *editor) adjusted(field, text string, b *plan.Block, current plan.Minutes) (plan.Minutes, error) {
	by, err := amount(field, text)
	clock, end := e.ClockOf(b), e.Dates[b.ID].End
	change := by.On(clock)
	if by.Elapsed {
		change = clock.Between(end, max(end+plan.Time(change), 1))
	}
	if err == nil && (current+change < 0 || current+change > plan.MaxLength) {
		return current, invalid(field, changeOutOfRange.With(plan.Quoted(text), clock.Text(current)))
	}
	return current + change, err
}

// setDuration drops the pauses that no longer have work after them.
func setDuration(b *plan.Block, duration plan.Minutes) {
	b.Duration = duration
	for len(b.Pauses) > 0 && b.Pauses[len(b.Pauses)-1].After >= duration {
		b.Pauses = b.Pauses[:len(b.Pauses)-1]
	}
}

// sizeBetween sets a block's duration to the working time between two instants, less its pauses.
func (e *editor) sizeBetween(b *plan.Block, span plan.Span) (plan.Span, error) {
	clock := e.ClockOf(b)
	work := clock.Between(span.Start, span.End)
	if work <= 0 {
		phrase := &noWorkingTime
		if span.End <= span.Start {
			phrase = &endBeforeStart
		}
		return span, invalid("end", phrase.With(clock.EndMoment(span.End), clock.StartMoment(span.Start)))
	}
	fill(b, work)
	return spanFrom(clock, b, span.Start), nil
}

// fill sets a block's duration so that, with the pauses that still fit, it takes this much working time.
func fill(b *plan.Block, available plan.Minutes) {
	setDuration(b, workBefore(b, available))
	b.Duration += available - b.Length() // the part of a pause in which the time ran out
}
