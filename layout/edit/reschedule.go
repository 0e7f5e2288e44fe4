package edit

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Reschedule moves blocks to the earliest dates that links and constraints allow, but never back past
// the status date. Pinned, locked and started blocks stay.
type Reschedule struct {
	Blocks []string `json:"blocks,omitempty" jsonschema:"IDs or names of blocks, lines or groups; default: all"`
	Mode   string   `json:"mode,omitempty" jsonschema:"push, auto or manual, instead of the schedule's"`
}

func (c Reschedule) run(e *editor) error {
	if err := e.settleIn(c.Mode); err != nil {
		return err
	}
	var blocks []plan.ID
	if len(c.Blocks) > 0 {
		var err error
		if blocks, err = e.movable(c.Blocks); err != nil {
			return err
		}
	} else {
		blocks = e.blocksOf(plan.GroupRef(0))
	}
	for _, id := range blocks {
		if !e.Blocks[id].Fixed() {
			e.intend(id, layout.Earliest)
			e.Placed = append(e.Placed, id)
		}
	}
	return e.settle()
}

// RescheduleUnfinished sets the status date and moves all work not done by then to after it.
// A block under way is split. Pinned and locked blocks stay.
type RescheduleUnfinished struct {
	StatusDate string `json:"status_date,omitempty" jsonschema:"the last day for which progress is reported; default: yesterday" as:"until"`
	Mode       string `json:"mode,omitempty" jsonschema:"push, auto or manual, instead of the schedule's"`
}

func (c RescheduleUnfinished) run(e *editor) error {
	date, err := moment("status_date", c.StatusDate)
	if err = firstError(err, e.settleIn(c.Mode)); err != nil {
		return err
	}
	if date.Day == 0 {
		date.Day = e.env.Today - 1
	}
	if !date.Day.InRange() {
		return invalid("status_date", valueMissing.With())
	}
	settings := *e.Settings
	settings.StatusDate = e.Clock(0).EndOf(date)
	e.Put(&settings)
	stayed := 0
	for _, old := range e.Blocks {
		if old == nil || old.Finished() {
			continue
		}
		b := *old
		span := e.resumed(&b, date)
		switch {
		case span == e.Dates[b.ID]:
		case b.Pinned || b.Locked:
			stayed++
		default:
			e.place(&b, span, 0)
			err = firstError(err, e.CheckItem(plan.BlockRef(b.ID)))
		}
	}
	if stayed > 0 {
		e.note(fixedStayed.With(stayed))
	}
	return firstError(err, e.settle())
}

// resumed gives a block's dates with its remaining work after a status date.
func (e *editor) resumed(b *plan.Block, status plan.Moment) plan.Span {
	clock, span := e.ClockOf(b), e.Dates[b.ID]
	cutoff := clock.EndOf(status)
	switch {
	case b.Milestone() && span.Start <= cutoff:
		return e.startingAt(b, clock.StartMoment(clock.StartAt(clock.Offset(cutoff))))
	case b.Milestone() || span.Start >= cutoff:
		return span
	case !b.Started():
		return spanFrom(clock, b, cutoff)
	}
	length := b.Length()
	if resumeAt(b, min(b.Duration-b.Remaining(), b.Duration-1), clock.Between(span.Start, cutoff)); b.Length() != length {
		span.End = spanFrom(clock, b, span.Start).End
	}
	return span
}
