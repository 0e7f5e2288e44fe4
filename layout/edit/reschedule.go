package edit

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Reschedule moves blocks to the earliest dates that links and constraints allow, but never back past
// the status date. Pinned, locked and finished blocks stay, and one under way keeps its start.
type Reschedule struct {
	Blocks []string `json:"blocks,omitempty" jsonschema:"IDs or names of blocks, lines or groups; default: all"`
	Mode   string   `json:"mode,omitempty" jsonschema:"push, auto or manual, instead of the schedule's"`
}

func (c Reschedule) run(e *editor) error {
	if err := e.propagateAndUseMode(c.Mode); err != nil {
		return err
	}
	var blocks []plan.ID
	if len(c.Blocks) > 0 {
		var err error
		blocks, err = e.movableBlocks(c.Blocks)
		if err != nil {
			return err
		}
	} else {
		blocks = slices.DeleteFunc(slices.Clone(e.blocksOf(plan.GroupRef(0))), func(id plan.ID) bool { return e.Blocks[id].FollowsOthers() })
	}
	for _, id := range blocks {
		if b := e.Blocks[id]; !b.Fixed() || b.UnderWay() {
			e.setIntent(id, layout.Earliest)
			e.Placed = append(e.Placed, id)
		}
	}
	return e.propagate()
}

// RescheduleUnfinished sets the status date and moves all work not done by then to after it.
// A block under way lasts longer. Pinned and locked blocks stay.
type RescheduleUnfinished struct {
	StatusDate string `json:"status_date,omitempty" jsonschema:"the last day for which progress is reported; default: yesterday" as:"until"`
	Mode       string `json:"mode,omitempty" jsonschema:"push, auto or manual, instead of the schedule's"`
}

func (c RescheduleUnfinished) date(env Env) (plan.Moment, error) {
	date, err := parseOptionalDate("status_date", c.StatusDate)
	if err != nil {
		return date, err
	}
	if date.Day == 0 {
		date.Day = env.Today - 1
	}
	if !date.Day.InRange() {
		return date, invalid("status_date", valueMissing.With())
	}
	return date, nil
}

func (c RescheduleUnfinished) run(e *editor) error {
	date, err := c.date(e.env)
	if err != nil {
		return err
	}
	if err := e.propagateAndUseMode(c.Mode); err != nil {
		return err
	}
	settings := *e.Settings
	settings.StatusDate = e.Clock(0).EndOf(date)
	e.Put(&settings)
	stayed := 0
	var longer lengthening
	for _, old := range e.Blocks {
		if old == nil || old.Finished() || old.Passive() {
			continue
		}
		b := *old
		span := e.datesAfterStatusDate(&b, date)
		if span == e.Dates[b.ID] && b.Left == old.Left {
			continue
		}
		if b.Pinned || b.Locked {
			stayed++
			continue
		}
		longer.count(old, &b)
		e.noteWorkWhileAway(&b, span.Start)
		e.putAtDates(&b, span, noIntent)
		if err := e.CheckItem(plan.BlockRef(b.ID)); err != nil {
			return err
		}
	}
	e.noteLengthening(longer)
	if stayed > 0 {
		e.addNote(fixedStayed.With(stayed))
	}
	return e.propagate()
}

// datesAfterStatusDate gives a block's dates with its remaining work after a status date.
// If the block is under way, the time until then was spent on it, unless it was waiting.
func (e *editor) datesAfterStatusDate(b *plan.Block, status plan.Moment) plan.Span {
	clock := e.ClockOf(b)
	span := e.Dates[b.ID]
	cutoff := clock.EndOf(status)
	switch {
	case b.Milestone() && span.Start <= cutoff:
		nextOpening := clock.StartAt(clock.Offset(cutoff))
		return e.startingAt(b, clock.StartMoment(nextOpening))
	case b.Milestone() || span.Start >= cutoff:
		return span
	case !b.Started():
		return spanFrom(clock, b, cutoff)
	}
	if clock.Between(e.Resume(b, span), cutoff) <= 0 {
		return span
	}
	if e.Wait(b.ID) > 0 { // no work was reported since it began to wait
		return layout.ResumeWithin(clock, b, span, plan.Span{Start: cutoff})
	}
	workUntil(clock, b, clock.Between(span.Start, cutoff))
	span.End = spanFrom(clock, b, span.Start).End
	return span
}
