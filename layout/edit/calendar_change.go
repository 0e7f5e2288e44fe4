package edit

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// changeClocks makes a change to calendars, or to which calendar blocks use. It then converts the dates and
// lengths of everything whose clock is no longer the same, and makes the knock-on moves.
func (e *editor) changeClocks(change func() error) error {
	if err := e.propagate(); err != nil {
		return err
	}
	before := e.latest.Next(e.Done())
	if err := change(); err != nil {
		return err
	}
	e.followUsualHours(before.Schedule)
	if before.Clock(0) != e.Clock(0) {
		e.convertScheduleDates(clockChange{old: before.Clock(0), now: e.Clock(0)})
	}
	for id, b := range e.Blocks {
		if b == nil {
			continue
		}
		c := clockChange{old: before.ClockOf(before.Blocks[id]), now: e.ClockOf(b)}
		if c.old != c.now {
			e.convertBlock(*b, before.Schedule, c)
		}
	}
	for _, link := range e.Links {
		if link == nil {
			continue
		}
		c := clockChange{old: before.LagClock(link), now: e.LagClock(link)}
		if c.old == c.now {
			continue
		}
		e.convertLag(*link, c)
		if _, wasViolated := before.LinkSlack(link.ID); !wasViolated {
			e.markLinkChanged(link.ID, "")
		}
	}
	for _, change := range plan.Diff(before.Schedule, e.Peek()) {
		if err := e.CheckItem(change.Ref); err != nil {
			return err
		}
	}
	return e.propagate()
}

// clockChange converts values from one clock to another, so that people read the same dates and numbers of days.
type clockChange struct {
	old, now *plan.Clock
}

// length keeps a number of whole or half days when the length of a day changes. Any other length keeps its minutes.
func (r clockChange) length(minutes plan.Minutes) plan.Minutes {
	doubled := 2 * int64(minutes)
	if doubled%int64(r.old.DayLength) != 0 {
		return minutes
	}
	halfDays := doubled / int64(r.old.DayLength)
	scaled := halfDays * int64(r.now.DayLength) / 2
	return plan.Minutes(min(max(scaled, -plan.MaxLength), plan.MaxLength))
}

func (r clockChange) start(t plan.Time) plan.Time {
	if t == 0 {
		return 0
	}
	return r.now.StartOf(r.old.StartMoment(t))
}

func (r clockChange) end(t plan.Time) plan.Time {
	if t == 0 {
		return 0
	}
	return r.now.EndOf(r.old.EndMoment(t))
}

// point keeps a milestone at the same edge of the same day.
func (r clockChange) point(t plan.Time) plan.Time {
	shown := r.old.PointMoment(t)
	switch {
	case t == 0:
		return 0
	case t <= r.old.Opening(shown.Day):
		return r.now.PointOf(shown)
	}
	return r.now.EndOf(shown)
}

func (e *editor) convertScheduleDates(r clockChange) {
	settings := *e.Settings
	settings.Start = r.start(settings.Start)
	settings.StatusDate = r.end(settings.StatusDate)
	settings.Deadline = r.end(settings.Deadline)
	settings.CriticalFloat = r.length(settings.CriticalFloat)
	e.Put(&settings)
	for _, old := range e.Groups {
		if old != nil && (old.NotBefore != 0 || old.Deadline != 0) {
			group := *old
			group.NotBefore = r.start(group.NotBefore)
			group.Deadline = r.end(group.Deadline)
			group.PinnedEnd = r.end(group.PinnedEnd)
			e.Put(&group)
		}
	}
}

func (e *editor) convertBlock(b plan.Block, before *plan.Schedule, r clockChange) {
	span := e.Dates[b.ID]
	convertStart, convertEnd := r.start, r.end
	if b.Milestone() {
		if r.start(span.Start) != e.Settings.Start { // one at the schedule's start is read as a start
			convertStart = r.point
		}
		convertEnd = convertStart
	}
	converted := plan.Span{Start: convertStart(span.Start), End: convertEnd(span.End)}
	if converted.Start < converted.End || b.Milestone() {
		span = converted
		b.ActualStart = convertStart(b.ActualStart)
		b.ActualEnd = convertEnd(b.ActualEnd)
	}
	b.Deadline = r.end(b.Deadline)
	if b.Constraint.Kind.OnFinish() {
		b.Constraint.At = r.end(b.Constraint.At)
	} else {
		b.Constraint.At = convertStart(b.Constraint.At)
	}
	if !b.Milestone() {
		var resume plan.Time
		if before.Wait(b.ID) > 0 {
			resume = r.start(before.Resume(before.Blocks[b.ID], before.Dates[b.ID]))
		}
		if !b.Pinned && !b.Locked && !b.Finished() {
			clockChange{old: before.Clock(0), now: e.Clock(0)}.convertWork(&b)
		}
		start := span.Start
		span = r.matchDatesAndDuration(&b, span, resume)
		span = e.matchDatesAndLanes(&b, span, start, resume)
	}
	if !plan.Equal(&b, e.Blocks[b.ID]) {
		e.Put(&b)
	}
	delete(e.earlier, b.ID) // it has its new dates
	e.SetDates(b.ID, span)
	e.needsPass = true
}

// matchDatesAndDuration makes a block's dates hold its duration on the new clock, and returns them.
// A pinned, locked or finished block keeps its dates; any other keeps its duration.
// One that waits still resumes at the given instant, which is 0 for the others.
func (r clockChange) matchDatesAndDuration(b *plan.Block, span plan.Span, resume plan.Time) plan.Span {
	if b.Pinned || b.Locked || b.Finished() {
		worked := r.now.Between(span.Start, span.End)
		stillWaits := resume != 0 && worked > b.Length()
		if worked > 0 && !stillWaits {
			setDurationToFill(b, worked)
		}
		return span
	}
	r.convertLengths(b)
	moved := spanFrom(r.now, b, span.Start)
	switch {
	case b.Started():
		return layout.ResumeWithin(r.now, b, plan.Span{Start: span.Start, End: moved.End}, plan.Span{Start: resume})
	case b.Constraint.Kind.Dated():
		return layout.Place(r.now, b, plan.Span{Start: moved.Start})
	}
	return moved
}

// matchDatesAndLanes corrects the dates that matchDatesAndDuration gave a block from a start, if it is planned by work.
func (e *editor) matchDatesAndLanes(b *plan.Block, span plan.Span, start, resume plan.Time) plan.Span {
	lanes := e.Lanes(b)
	switch {
	case len(lanes) == 0 || b.Pinned || b.Locked:
		return span
	case b.Started():
		return e.DatesOn(lanes, b, start, resume)
	}
	return layout.PlaceAlone(&e.Schedule, b, plan.Span{Start: start})
}

// convertWork keeps the person-days of a block and of its assignments when the length of a day changes.
func (r clockChange) convertWork(b *plan.Block) {
	if r.old.DayLength == r.now.DayLength {
		return
	}
	b.Work = r.length(b.Work)
	b.Assignments = slices.Clone(b.Assignments)
	for i := range b.Assignments {
		a := &b.Assignments[i]
		a.Work = r.length(a.Work)
		a.Delay = r.length(a.Delay)
		a.Length = r.length(a.Length)
	}
}

func (e *editor) convertLag(link plan.Link, r clockChange) {
	if link.Lag.Unit.Percent() {
		return
	}
	if amount := int32(r.length(plan.Minutes(link.Lag.Amount))); amount != link.Lag.Amount {
		link.Lag.Amount = amount
		e.Put(&link)
	}
}

// convertLengths converts a block's duration, pauses and estimate when the length of a day changes.
func (r clockChange) convertLengths(b *plan.Block) {
	if r.old.DayLength == r.now.DayLength {
		return
	}
	old := *b
	b.Duration = max(r.length(old.Duration), 1)
	// Pauses keep their share of the duration, and so their order.
	scale := func(minutes plan.Minutes) plan.Minutes {
		return plan.Minutes(min(int64(minutes)*int64(b.Duration)/int64(old.Duration), plan.MaxLength))
	}
	b.Left = scale(old.Left)
	b.Pauses = nil
	for _, pause := range old.Pauses {
		addPause(b, scale(pause.After), max(r.length(pause.Length), 1))
	}
	b.Estimate = scaledEstimate(old.Estimate, int64(b.Duration), int64(old.Duration))
}
