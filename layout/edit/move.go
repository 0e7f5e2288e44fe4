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
	if err := e.propagateAndUseMode(c.Mode); err != nil {
		return err
	}
	blocks, err := e.movableBlocks(c.Blocks)
	if err != nil {
		return err
	}
	targets, intent, err := c.targets(e, blocks)
	if err != nil {
		return err
	}
	for i, id := range blocks {
		old := e.Blocks[id]
		targets[i] = e.layOutMove(old, targets[i])
		if !targets[i].InRange() {
			return e.refuseBeyondYears(id)
		}
		if targets[i] == e.Dates[id] {
			continue
		}
		if e.needsStartConstraint(old) || old.Started() || old.Delay != 0 {
			b := *old
			e.putAtLaidDates(&b, targets[i], intent)
		} else { // it has no constraint, actual date or delay to update, so it needs no copy
			e.setRequestedDates(id, targets[i], intent)
		}
	}
	return e.propagatePlacements(blocks, targets)
}

// movableBlocks resolves the blocks to move. A line or group leaves its fixed blocks behind.
func (e *editor) movableBlocks(names []string) ([]plan.ID, error) {
	selected, err := e.selectBlocks("blocks", names)
	if err != nil {
		return nil, err
	}
	var blocks []plan.ID
	for _, s := range selected {
		if !s.direct && e.Blocks[s.id].Fixed() {
			continue
		}
		if _, err := e.unlockedCopy(s.id); err != nil {
			return nil, plan.InField("blocks", err)
		}
		if len(selected) == 1 && e.Blocks[s.id].FollowsOthers() {
			return nil, invalid("blocks", spanFollows.With(e.Mention(plan.BlockRef(s.id))))
		}
		blocks = append(blocks, s.id)
	}
	if len(blocks) == 0 {
		return nil, invalid("blocks", nothingToMove.With())
	}
	if stayed := len(selected) - len(blocks); stayed > 0 {
		e.addNote(fixedStayed.With(stayed))
	}
	return blocks, nil
}

// targets gives the dates asked for each block, and how the forward pass must treat them.
func (c MovePeriods) targets(e *editor, blocks []plan.ID) ([]plan.Span, layout.Intent, error) {
	if c.By != "" {
		by, err := parseAmount("by", c.By)
		if err != nil {
			return nil, noIntent, err
		}
		targets := make([]plan.Span, len(blocks))
		for i, id := range blocks {
			targets[i] = e.shiftedBy(e.Blocks[id], e.Dates[id], by)
		}
		return targets, layout.KeepDay, nil
	}
	to, err := parseOptionalDate("to", c.To)
	if err != nil {
		return nil, noIntent, err
	}
	intent := layout.KeepDay
	if to.HasTime {
		intent = layout.Keep
	}
	return e.targetsFrom(blocks, to), intent, nil
}

// targetsFrom starts the earliest of some blocks on a date, and shifts the others by the same working time.
func (e *editor) targetsFrom(blocks []plan.ID, date plan.Moment) []plan.Span {
	earliest := blocks[0]
	for _, id := range blocks {
		if e.Dates[id].Start < e.Dates[earliest].Start {
			earliest = id
		}
	}
	from := e.Dates[earliest]
	to := from
	if shownStart, _ := e.Moments(earliest); shownStart != date {
		to = e.startingAt(e.Blocks[earliest], date)
		if start, _ := e.MomentsAt(e.Blocks[earliest], e.layOutMove(e.Blocks[earliest], to)); start.Day != date.Day {
			e.addNote(notAWorkingTime.With(date, e.Mention(plan.BlockRef(earliest)), start))
		}
	}
	targets := make([]plan.Span, len(blocks))
	for i, id := range blocks {
		if id == earliest {
			targets[i] = to
			continue
		}
		clock := e.ClockOf(e.Blocks[id])
		targets[i] = shifted(clock, e.Blocks[id], e.Dates[id], clock.Between(from.Start, to.Start))
	}
	return targets
}

// startingAt gives a block's dates from a date on: a milestone's very date, or else the next working time.
func (e *editor) startingAt(b *plan.Block, start plan.Moment) plan.Span {
	if b.Milestone() {
		return spanFrom(nil, b, e.Clock(b.Calendar).PointOf(start))
	}
	span := spanFrom(e.ClockOf(b), b, e.ClockOf(b).StartOf(start))
	if lanes := e.Lanes(b); len(lanes) > 0 && !b.Started() { // its people may work earlier, or on a day off
		span.Start = min(span.Start, lanes.From(start.Day.Midnight()+plan.Time(start.Minute)).Start)
	}
	return span
}

// spanFrom gives a block's dates if it starts at an instant. A milestone needs no clock.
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
	if by == 0 {
		return span
	}
	offset := clock.Offset(span.Start)
	if !b.Milestone() {
		return clock.SpanAt(offset+by, b.Length())
	}
	atOpening := span.Start == clock.StartAt(offset)
	atClosing := span.Start == clock.EndAt(offset)
	if atOpening || (!atClosing && by < 0) {
		return spanFrom(clock, b, clock.StartAt(offset+by))
	}
	return spanFrom(clock, b, clock.EndAt(offset+by))
}

// needsStartConstraint reports whether a block that is placed on purpose must be given start-no-earlier-than.
// Without it, auto mode would pull the block back.
func (e *editor) needsStartConstraint(b *plan.Block) bool {
	return e.inAutoMode() && !b.Fixed() && !b.Constraint.Kind.Ceiling()
}

func notBefore(start plan.Time) plan.Constraint {
	return plan.Constraint{Kind: plan.StartNoEarlierThan, At: start}
}

// layOutMove is layOut for a move. A block that is moved back onto its people's time off goes on to their work before it.
func (e *editor) layOutMove(b *plan.Block, target plan.Span) plan.Span {
	now := e.Dates[b.ID]
	if target.Start == now.Start && b.ByWork() {
		return now
	}
	laid := e.layOut(b, target)
	if target.Start < now.Start && laid.Start >= now.Start {
		lanes := e.Lanes(b)
		return lanes.From((lanes.LastWorkBefore(target.Start) - 1).Day().Midnight())
	}
	return laid
}

// putAtDates stores a block at dates chosen on purpose. Its actual dates follow, and a new start replaces its levelling delay.
func (e *editor) putAtDates(b *plan.Block, span plan.Span, intent layout.Intent) {
	e.putAtLaidDates(b, e.layOut(b, span), intent)
}

// putAtLaidDates is putAtDates for dates that layOut has given.
func (e *editor) putAtLaidDates(b *plan.Block, span plan.Span, intent layout.Intent) {
	if span.Start != e.Dates[b.ID].Start {
		b.Delay = 0
	}
	if span.Start != e.Dates[b.ID].Start && e.needsStartConstraint(b) {
		b.Constraint = notBefore(span.Start)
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
		e.addNote(actualsFollow.With(e.Mention(plan.BlockRef(b.ID))))
	}
	if old := e.Block(b.ID); old == nil || !plan.Equal(b, old) {
		e.Put(b)
	}
	e.setRequestedDates(b.ID, span, intent)
	e.settle(b.ID)
}

// propagatePlacements makes the knock-on moves of some placed blocks. In auto mode it then removes the
// start-no-earlier-than constraints that proved needless, because the block cannot start earlier anyway.
func (e *editor) propagatePlacements(blocks []plan.ID, targets []plan.Span) error {
	if err := e.propagate(); err != nil {
		return err
	}
	if !e.inAutoMode() {
		return nil
	}
	a := e.network()
	var needless []plan.ID
	for i, id := range blocks {
		b := a.Blocks[id]
		target := targets[i].Start
		if !e.needsStartConstraint(b) || b.Constraint != notBefore(target) {
			continue
		}
		start := a.Dates[id].Start
		holds := e.spreader.Holds(a, id)
		if len(holds) == 0 && start == a.Settings.Start {
			needless = append(needless, id)
		}
		if link := drivingLink(b, start, holds); link != nil {
			needless = append(needless, id)
			if a.ClockOf(b).Between(target, start) > 0 {
				shownStart, _ := a.Moments(id)
				e.addNote(heldByLink.With(a.Mention(plan.BlockRef(id)), shownStart, a.Mention(link.From)))
			}
		}
	}
	// Writing waits until here because it would invalidate the analysis.
	for _, id := range needless {
		b := *e.Blocks[id]
		b.Constraint = plan.Constraint{}
		e.Put(&b)
	}
	return nil
}

// drivingLink gives the first link that keeps a block from starting earlier, or nil.
func drivingLink(b *plan.Block, start plan.Time, holds []layout.Hold) *plan.Link {
	for _, hold := range holds {
		// A milestone on Monday morning has no slack after Friday evening, yet could move back to it.
		milestoneCouldMove := b.Milestone() && hold.Required < start
		if hold.Slack <= 0 && !milestoneCouldMove {
			return hold.Link
		}
	}
	return nil
}
