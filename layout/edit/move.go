package edit

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// MovePeriods shifts blocks, keeping their durations.
type MovePeriods struct {
	Blocks []string `json:"blocks" jsonschema:"IDs or names of blocks, lines or groups"`
	By     string   `json:"by,omitempty" jsonschema:"working time, such as 3d, -1w or 4h" as:"length"`
	To     string   `json:"to,omitempty" jsonschema:"new start of the earliest block, such as 2027-03-01; the others keep their distance" as:"first"`
	Mode   string   `json:"mode,omitempty" jsonschema:"push, auto or manual, instead of the schedule's"`
}

func (c MovePeriods) run(e *editor) error {
	if (c.By == "") == (c.To == "") {
		return invalid("by", byOrTo.With())
	}
	if err := e.settleIn(c.Mode); err != nil {
		return err
	}
	blocks, err := e.movable(c.Blocks)
	if err != nil {
		return err
	}
	targets, intent, err := c.targets(e, blocks)
	if err != nil {
		return err
	}
	for i, id := range blocks {
		if !targets[i].InRange() {
			return e.beyondYears(id)
		}
		switch old := e.Blocks[id]; {
		case targets[i] == e.Dates[id]:
		case e.anchorable(old) || old.Started():
			b := *old
			e.place(&b, targets[i], intent)
		default: // the block itself holds nothing that follows its dates
			e.date(id, targets[i], intent)
		}
	}
	return e.settlePlaced(blocks, targets)
}

// movable resolves the blocks to move. A line or group leaves its fixed blocks behind.
func (e *editor) movable(names []string) ([]plan.ID, error) {
	selected, err := e.selectBlocks("blocks", names)
	var blocks []plan.ID
	for _, s := range selected {
		if !s.direct && e.Blocks[s.id].Fixed() {
			continue
		}
		if _, locked := e.unlocked(s.id); locked != nil {
			return nil, plan.InField("blocks", locked)
		}
		blocks = append(blocks, s.id)
	}
	if err == nil && len(blocks) == 0 {
		return nil, invalid("blocks", nothingToMove.With())
	}
	if stayed := len(selected) - len(blocks); stayed > 0 {
		e.note(fixedStayed.With(stayed))
	}
	return blocks, err
}

func (c MovePeriods) targets(e *editor, blocks []plan.ID) ([]plan.Span, layout.Intent, error) {
	targets := make([]plan.Span, len(blocks))
	if c.By != "" {
		by, err := amount("by", c.By)
		for i, id := range blocks {
			targets[i] = e.shiftedBy(e.Blocks[id], e.Dates[id], by)
		}
		return targets, layout.KeepDay, err
	}
	to, err := moment("to", c.To)
	if err != nil {
		return nil, 0, err
	}
	first := blocks[0]
	for _, id := range blocks {
		if e.Dates[id].Start < e.Dates[first].Start {
			first = id
		}
	}
	lead := e.startingAt(e.Blocks[first], to)
	if start, _ := e.Moments(first); start == to {
		lead = e.Dates[first]
	} else if start, _ = e.MomentsAt(e.Blocks[first], lead); start.Day != to.Day {
		e.note(notAWorkingTime.With(to, e.Mention(plan.BlockRef(first)), start))
	}
	for i, id := range blocks {
		if targets[i] = lead; id != first {
			clock := e.ClockOf(e.Blocks[id])
			targets[i] = shifted(clock, e.Blocks[id], e.Dates[id], clock.Between(e.Dates[first].Start, lead.Start))
		}
	}
	if to.HasTime {
		return targets, layout.Keep, nil
	}
	return targets, layout.KeepDay, nil
}

// startingAt gives a block's dates from a date on: a milestone's very date, or else the next working time.
func (e *editor) startingAt(b *plan.Block, start plan.Moment) plan.Span {
	if b.Milestone() {
		return spanFrom(nil, b, e.Clock(b.Calendar).PointOf(start))
	}
	return spanFrom(e.ClockOf(b), b, e.ClockOf(b).StartOf(start))
}

func spanFrom(clock *plan.Clock, b *plan.Block, start plan.Time) plan.Span {
	if b.Milestone() {
		return plan.Span{Start: start, End: start}
	}
	return clock.SpanAt(clock.Offset(start), b.Length())
}

func (e *editor) shiftedBy(b *plan.Block, span plan.Span, by plan.Amount) plan.Span {
	clock := e.ClockOf(b)
	if by.Elapsed {
		return spanFrom(clock, b, max(span.Start+plan.Time(by.On(clock)), 1))
	}
	return shifted(clock, b, span, by.On(clock))
}

// shifted moves dates by working time. A milestone stays at the same edge of the day.
func shifted(clock *plan.Clock, b *plan.Block, span plan.Span, by plan.Minutes) plan.Span {
	offset := clock.Offset(span.Start)
	opening, closing := span.Start == clock.StartAt(offset), span.Start == clock.EndAt(offset)
	switch {
	case by == 0:
		return span
	case !b.Milestone():
		return clock.SpanAt(offset+by, b.Length())
	case opening || !closing && by < 0:
		return spanFrom(clock, b, clock.StartAt(offset+by))
	}
	return spanFrom(clock, b, clock.EndAt(offset+by))
}

// anchorable reports whether placing a block is recorded as start-no-earlier-than, as auto mode needs.
func (e *editor) anchorable(b *plan.Block) bool {
	return e.auto() && !b.Fixed() && !b.Constraint.Kind.Ceiling()
}

// anchor records a start as start-no-earlier-than, and reports whether the block needed that.
func (e *editor) anchor(b *plan.Block, start plan.Time) bool {
	if e.anchorable(b) {
		b.Constraint = plan.Constraint{Kind: plan.StartNoEarlierThan, At: start}
	}
	return e.anchorable(b)
}

// place stores a block at dates chosen on purpose. Its actual dates follow.
func (e *editor) place(b *plan.Block, span plan.Span, intent layout.Intent) {
	if span.Start != e.Dates[b.ID].Start && e.anchor(b, span.Start) {
		intent = layout.Earliest
	}
	actual := plan.Span{Start: b.ActualStart, End: b.ActualEnd}
	if b.ActualStart != 0 {
		b.ActualStart = span.Start
	}
	if b.ActualEnd != 0 {
		b.ActualEnd = span.End
	}
	if actual != (plan.Span{Start: b.ActualStart, End: b.ActualEnd}) {
		e.note(actualsFollow.With(e.Mention(plan.BlockRef(b.ID))))
	}
	if old := e.Block(b.ID); old == nil || !plan.Equal(b, old) {
		e.Put(b)
	}
	e.date(b.ID, span, intent)
}

// settlePlaced settles, then frees the blocks whose links hold them at least as late as they were placed.
func (e *editor) settlePlaced(blocks []plan.ID, targets []plan.Span) error {
	if err := e.settle(); err != nil || !e.auto() {
		return err
	}
	a := e.analysis()
	var freed []plan.ID
	for i, id := range blocks {
		b := a.Blocks[id]
		if !e.anchorable(b) || b.Constraint != (plan.Constraint{Kind: plan.StartNoEarlierThan, At: targets[i].Start}) {
			continue
		}
		holds := e.holds(a, id)
		held := len(holds) == 0 && a.Dates[id].Start == a.Settings.Start
		for _, hold := range holds {
			if hold.Slack > 0 || held || b.Milestone() && hold.Required < a.Dates[id].Start {
				continue
			}
			held = true
			if start, _ := a.Moments(id); a.ClockOf(b).Between(targets[i].Start, a.Dates[id].Start) > 0 {
				e.note(heldByLink.With(a.Mention(plan.BlockRef(id)), start, a.Mention(hold.Link.From)))
			}
		}
		if held {
			freed = append(freed, id)
		}
	}
	for _, id := range freed {
		b := *e.Blocks[id]
		b.Constraint = plan.Constraint{}
		e.Put(&b)
	}
	return nil
}
