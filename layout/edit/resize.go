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
	if !e.matchesAny(c.Block, plan.KindBlock) && e.matchesAny(c.Block, plan.KindGroup) {
		return invalid("block", groupFollowsBlocks.With(plan.Quoted(c.Block)))
	}
	b, err := e.upToDateBlock(c.Block, c.Mode)
	if err != nil {
		return err
	}
	if b.FollowsOthers() {
		return invalid("block", spanFollows.With(e.Mention(plan.BlockRef(b.ID))))
	}
	old := e.Dates[b.ID]
	span, err := c.resize(e, b)
	if err != nil {
		return err
	}
	if b.Planning == plan.ByWork {
		if err := e.resizeWork(b, span); err != nil {
			return err
		}
	}
	intent := layout.KeepDay
	if e.inAutoMode() && !b.Fixed() && e.startDependsOnDuration(b) {
		intent = layout.Earliest
	}
	if b.Milestone() && !b.Finished() {
		b.Progress = 0
		b.ActualStart = 0
	}
	e.putAtDates(b, span, intent)
	if span.Start == old.Start {
		return e.propagate()
	}
	return e.propagatePlacements([]plan.ID{b.ID}, []plan.Span{e.Dates[b.ID]})
}

// resize sets a block's duration and gives its dates. A block under way keeps its work done and its wait.
func (c ResizePeriod) resize(e *editor, b *plan.Block) (plan.Span, error) {
	old := e.Blocks[b.ID]
	if !old.UnderWay() {
		return e.setSize(b, e.Dates[b.ID], c.Duration, c.Start, c.End)
	}
	b.Pauses = e.Gaps(b.ID)
	span, err := e.setSize(b, e.Dates[b.ID], c.Duration, c.Start, c.End)
	if err != nil || b.Elapsed != old.Elapsed { // on another clock, only the percentage means anything
		b.Left = 0
		return span, err
	}
	b.Pauses = pausesAmong(old.Pauses, b.Pauses)
	if b.Milestone() || b.Duration == old.Duration || e.inSeries { // a file's row states its own percentage
		return span, nil
	}
	worked := old.Worked()
	if b.Duration <= worked {
		return span, invalid("duration", shorterThanWorked.With(e.Mention(plan.BlockRef(b.ID)), e.ClockOf(b).Spell(worked)))
	}
	b.Progress = min(plan.FractionOf(int64(old.Progress.Of(old.Duration)), int64(b.Duration)), plan.Whole-1)
	b.SetRemaining(b.Duration - worked)
	return span, nil
}

// pausesAmong gives the pauses that are among the gaps which a resize has kept. It drops gaps from the last one back.
func pausesAmong(pauses, keptGaps []plan.Pause) []plan.Pause {
	for len(pauses) > 0 && (len(keptGaps) == 0 || pauses[len(pauses)-1].After > keptGaps[len(keptGaps)-1].After) {
		pauses = pauses[:len(pauses)-1]
	}
	return pauses
}

// startDependsOnDuration reports whether a link or a constraint sets a block's finish, or may do so for a milestone.
func (e *editor) startDependsOnDuration(b *plan.Block) bool {
	for _, link := range e.linksInto(plan.BlockRef(b.ID)) {
		if b.Milestone() || e.Links[link].Type.ToFinish() {
			return true
		}
	}
	return b.Constraint.Kind.OnFinish() || b.Constraint.Kind == plan.AsLateAsPossible
}

// setSize sets a block's duration from any of a duration, a start and an end, and gives its dates.
// What is not given is taken from span.
func (e *editor) setSize(b *plan.Block, span plan.Span, duration, startText, endText string) (plan.Span, error) {
	start, err := parseOptionalDate("start", startText)
	if err != nil {
		return span, err
	}
	end, err := parseOptionalDate("end", endText)
	if err != nil {
		return span, err
	}
	if err := e.readDuration(b, duration); err != nil {
		return span, err
	}
	clock := e.ClockOf(b)
	startGiven, endGiven := start.Day != 0, end.Day != 0
	if startGiven {
		span.Start = clock.StartOf(start)
	}
	if endGiven {
		span.End = clock.EndOf(end)
	}
	if duration == "" {
		return e.sizeBetween(b, span)
	}
	if startGiven && endGiven {
		between := max(clock.Between(span.Start, span.End), 0)
		agree := between == b.Length() || (b.Milestone() && start == end)
		if !agree {
			return span, invalid("duration", threeDisagree.With(plan.Quoted(duration), start, end, clock.Spell(between)))
		}
	}
	switch {
	case startGiven:
		return e.startingAt(b, start), nil
	case !endGiven:
		return spanFrom(clock, b, span.Start), nil
	case b.Milestone():
		return spanFrom(clock, b, span.End), nil
	}
	return clock.SpanAt(clock.Offset(span.End)-b.Length(), b.Length()), nil
}

// readDuration sets a block's duration from a text such as "5d", "2ed" or, if the block already exists, "+3d".
func (e *editor) readDuration(b *plan.Block, text string) error {
	if text == "" {
		return nil
	}
	if hasSign(text) && e.Block(b.ID) != nil {
		duration, err := e.adjustedLength("duration", text, b, b.Duration)
		if err != nil {
			return err
		}
		setDuration(b, duration)
		if duration == 0 {
			b.Elapsed = false
		}
		return nil
	}
	written, _ := plan.ParseAmount(text) // parseDuration reports the error
	clock := e.Clock(b.Calendar)
	if written.Elapsed {
		clock = plan.Always()
	}
	duration, err := parseDuration("duration", text, clock)
	if err != nil {
		return err
	}
	if elapsed := written.Elapsed && duration > 0; elapsed != b.Elapsed {
		// The pauses and the estimate were counted on the other clock.
		b.Elapsed = elapsed
		b.Pauses = nil
		b.Estimate = plan.Estimate{}
	}
	setDuration(b, duration)
	return nil
}

// hasSign reports whether a length is a change to another, as +3d is.
func hasSign(text string) bool { return strings.IndexAny(strings.TrimSpace(text), "+-") == 0 }

// adjustedLength changes a block's duration or remaining work by a signed amount. Elapsed time is counted from the block's end.
func (e *editor) adjustedLength(field, text string, b *plan.Block, current plan.Minutes) (plan.Minutes, error) {
	by, err := parseAmount(field, text)
	if err != nil {
		return 0, err
	}
	clock := e.ClockOf(b)
	change := by.On(clock)
	if by.Elapsed {
		end := e.Dates[b.ID].End
		change = clock.Between(end, max(end+plan.Time(change), 1))
	}
	adjusted := current + change
	if adjusted < 0 || adjusted > plan.MaxLength {
		return 0, invalid(field, changeOutOfRange.With(plan.Quoted(text), clock.Spell(current)))
	}
	return adjusted, nil
}

// setDuration keeps the block's percentage, and drops the pauses that no longer have work after them.
func setDuration(b *plan.Block, duration plan.Minutes) {
	if duration != b.Duration {
		b.Left = 0
	}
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
	setDurationToFill(b, work)
	return spanFrom(clock, b, span.Start), nil
}

// setDurationToFill sets a block's duration so that, with the pauses that still fit, it takes this much working time.
func setDurationToFill(b *plan.Block, available plan.Minutes) {
	setDuration(b, workBefore(b, available))
	b.Duration += available - b.Length() // the part of a pause in which the time ran out
}
