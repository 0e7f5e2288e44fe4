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
	Remaining   string   `json:"remaining,omitempty" jsonschema:"working time still needed after the status date, or else from today, such as 3d; +2d adds to it" as:"length"`
	ActualCost  *string  `json:"actual_cost,omitempty" jsonschema:"all that it has cost so far, in place of what its work done gives"`
	ActualWork  string   `json:"actual_work,omitempty" jsonschema:"person-time spent so far, such as 6d or 20h; it leaves the percentage as it is" as:"length"`
	Member      string   `json:"member,omitempty" jsonschema:"whose actual_work it is; default: all together"`
	Mode        string   `json:"mode,omitempty" jsonschema:"push, auto or manual, instead of the schedule's"`
}

func (c UpdateProgress) run(e *editor) error {
	if err := c.recordActualCost(e); err != nil || c.givesOnlyCost() {
		return err
	}
	if err := c.check(); err != nil {
		return err
	}
	start, err := parseOptionalDate("actual_start", c.ActualStart)
	if err != nil {
		return err
	}
	end, err := parseOptionalDate("actual_end", c.ActualEnd)
	if err != nil {
		return err
	}
	namesGroup := !e.matchesAny(c.Block, plan.KindBlock) && e.matchesAny(c.Block, plan.KindGroup)
	if len(c.Blocks) > 0 || namesGroup {
		return c.recordAll(e)
	}
	b, err := e.upToDateBlock(c.Block, c.Mode)
	if err != nil {
		return err
	}
	if err := c.record(e, b, start, end); err != nil {
		return err
	}
	return e.propagate()
}

// recordAll gives several blocks one percentage. Within a line or group, only 0 reopens a finished block,
// and a milestone takes only 0 or 100.
func (c UpdateProgress) recordAll(e *editor) error {
	if c.ActualStart != "" || c.ActualEnd != "" || c.Remaining != "" || c.ActualWork != "" {
		return invalid("blocks", severalTakePercent.With())
	}
	if c.Block != "" {
		c.Blocks = append([]string{c.Block}, c.Blocks...)
	}
	selected, err := e.selectBlocks("blocks", c.Blocks)
	if err != nil {
		return err
	}
	if err := e.propagateAndUseMode(c.Mode); err != nil {
		return err
	}
	for _, s := range selected {
		old := e.Blocks[s.id]
		partOfMilestone := old.Milestone() && *c.Percent < 100
		if !s.direct && *c.Percent > 0 && (old.Finished() || partOfMilestone) {
			continue
		}
		b, err := e.unlockedCopy(s.id)
		if err != nil {
			return plan.InField("blocks", err)
		}
		if err := c.record(e, b, plan.Moment{}, plan.Moment{}); err != nil {
			return err
		}
	}
	return e.propagate()
}

func (c UpdateProgress) record(e *editor, b *plan.Block, start, end plan.Moment) error {
	span := e.Dates[b.ID]
	wasStarted := b.Started()
	wasFinished := b.Finished()
	var err error
	if b.Milestone() {
		span, err = c.recordMilestone(e, b, span, start, end)
	} else {
		span, err = c.recordWork(e, b, span, start, end)
	}
	if err != nil {
		return err
	}
	if err := c.recordActualWork(e, b); err != nil {
		return err
	}
	if !b.Milestone() && (b.ActualWork != 0 || recordedByMembers(b) != 0) {
		b.ActualStart = span.Start
	}
	if b.ByWork() && !b.Milestone() {
		span = c.followLanes(e, b, e.Blocks[b.ID], span)
	}
	if b.Progress > 0 || b.ActualStart != 0 {
		b.ActualStart = span.Start
	}
	b.ActualEnd = 0
	if b.Progress == plan.Whole {
		b.ActualEnd = span.End
	}
	if !b.UnderWay() {
		b.Left = 0
	}
	if wasFinished && !b.Finished() {
		e.markLinksToWorkLeft(b.ID)
	}
	e.noteWorkWhileAway(b, span.Start)
	if err := e.putChecked(b); err != nil {
		return err
	}
	if date := e.statusDate(); date.Day != 0 {
		e.pending.Reported = e.Clock(0).EndOf(date)
	}
	intent := layout.Keep
	if wasStarted && !b.Started() && !e.inSeries { // its links hold its start again, unless a file gives its dates
		intent = layout.Fit
	}
	e.setRequestedDates(b.ID, span, intent)
	e.settle(b.ID)
	return nil
}

// markLinksToWorkLeft has the blocks under way that follow a reopened block wait for it again.
func (e *editor) markLinksToWorkLeft(reopened plan.ID) {
	for _, link := range e.linksAt(plan.BlockRef(reopened)) {
		if link.From == plan.BlockRef(reopened) && link.To.Kind == plan.KindBlock && e.Blocks[link.To.ID].UnderWay() {
			e.markLinkChanged(link.ID, "")
		}
	}
}

func (c UpdateProgress) check() error {
	switch {
	case c.Member != "" && c.ActualWork == "":
		return invalid("actual_work", memberNeedsWork.With())
	case c.Percent == nil && c.ActualStart == "" && c.ActualEnd == "" && c.Remaining == "" && c.ActualWork == "":
		return invalid("percent", progressMissing.With())
	case c.Percent != nil && (*c.Percent < 0 || *c.Percent > 100):
		return invalid("percent", percentOutOfRange.With())
	case c.ActualEnd != "" && c.Percent != nil && *c.Percent < 100:
		return invalid("actual_end", finishedOrNot.With())
	}
	return nil
}

// recordMilestone records a milestone as reached or not.
func (c UpdateProgress) recordMilestone(e *editor, b *plan.Block, span plan.Span, start, end plan.Moment) (plan.Span, error) {
	partlyDone := c.Percent != nil && *c.Percent != 0 && *c.Percent != 100
	if c.Remaining != "" || partlyDone {
		return span, invalid("percent", milestoneAllOrNothing.With(e.Mention(plan.BlockRef(b.ID))))
	}
	if end.Day == 0 {
		end = start
	}
	if shown, _ := e.Moments(b.ID); end.Day != 0 && end != shown {
		// A milestone at the close of its day stays at the close, so that it still follows that day's work.
		clock := e.ClockOf(b)
		if span.Start == clock.Closing(shown.Day) {
			span = spanFrom(clock, b, clock.EndOf(end))
		} else {
			span = e.startingAt(b, end)
		}
	}
	if c.Percent != nil && *c.Percent == 0 {
		b.Progress = 0
		b.ActualStart = 0
	} else {
		b.Progress = plan.Whole
	}
	return span, nil
}
