package edit

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// reclock makes a change to calendars, or to which calendar blocks use, and then dates again
// everything whose clock is no longer the same.
func (e *editor) reclock(change func() error) error {
	if err := e.settle(); err != nil {
		return err
	}
	before := e.latest.Next(e.Done())
	if err := change(); err != nil {
		return err
	}
	if own := (recounting{before.Clock(0), e.Clock(0)}); own.old != own.now {
		e.reclockSchedule(own)
	}
	for id, b := range e.Blocks {
		if b != nil && before.ClockOf(before.Blocks[id]) != e.ClockOf(b) {
			e.reclockBlock(*b, recounting{before.ClockOf(before.Blocks[id]), e.ClockOf(b)})
		}
	}
	for _, old := range e.Links {
		if old == nil {
			continue
		}
		r := recounting{before.LagClock(old), e.LagClock(old)}
		if r.old == r.now {
			continue
		}
		if link := *old; link.Lag.Unit != plan.PercentLag && r.length(plan.Minutes(link.Lag.Amount)) != plan.Minutes(link.Lag.Amount) {
			link.Lag.Amount = int32(r.length(plan.Minutes(link.Lag.Amount)))
			e.Put(&link)
		}
		if _, violated := before.LinkSlack(old.ID); !violated {
			e.freshen(old.ID, "")
		}
	}
	for _, change := range plan.Diff(before.Schedule, e.Peek()) {
		if err := e.CheckItem(change.Ref); err != nil {
			return err
		}
	}
	return e.settle()
}

// recounting carries values from one clock to another, so that they read as they did.
type recounting struct {
	old, now *plan.Clock
}

// length keeps whole and half days such when the length of a day changes.
func (r recounting) length(minutes plan.Minutes) plan.Minutes {
	if halves := 2 * int64(minutes); halves%int64(r.old.DayLength) == 0 {
		scaled := halves / int64(r.old.DayLength) * int64(r.now.DayLength) / 2
		return plan.Minutes(min(max(scaled, -plan.MaxLength), plan.MaxLength))
	}
	return minutes
}

func (r recounting) start(t plan.Time) plan.Time {
	if t == 0 {
		return 0
	}
	return r.now.StartOf(r.old.StartMoment(t))
}

func (r recounting) end(t plan.Time) plan.Time {
	if t == 0 {
		return 0
	}
	return r.now.EndOf(r.old.EndMoment(t))
}

// point keeps a milestone at the same edge of the same day.
func (r recounting) point(t plan.Time) plan.Time {
	shown := r.old.PointMoment(t)
	switch {
	case t == 0:
		return 0
	case t <= r.old.Opening(shown.Day):
		return r.now.PointOf(shown)
	}
	return r.now.EndOf(shown)
}

func (e *editor) reclockSchedule(r recounting) {
	settings := *e.Settings
	settings.Start, settings.StatusDate, settings.Deadline = r.start(settings.Start), r.end(settings.StatusDate), r.end(settings.Deadline)
	e.Put(&settings)
	for _, old := range e.Groups {
		if old != nil && (old.NotBefore != 0 || old.Deadline != 0) {
			group := *old
			group.NotBefore, group.Deadline = r.start(group.NotBefore), r.end(group.Deadline)
			e.Put(&group)
		}
	}
}

func (e *editor) reclockBlock(b plan.Block, r recounting) {
	span := e.Dates[b.ID]
	start, end := r.start, r.end
	if b.Milestone() && r.start(span.Start) == e.Settings.Start {
		end = start
	} else if b.Milestone() {
		start, end = r.point, r.point
	}
	if read := (plan.Span{Start: start(span.Start), End: end(span.End)}); read.Start < read.End || b.Milestone() {
		span, b.ActualStart, b.ActualEnd = read, start(b.ActualStart), end(b.ActualEnd)
	}
	b.Deadline = r.end(b.Deadline)
	if b.Constraint.Kind.OnFinish() {
		b.Constraint.At = r.end(b.Constraint.At)
	} else {
		b.Constraint.At = start(b.Constraint.At)
	}
	switch worked := r.now.Between(span.Start, span.End); {
	case b.Milestone():
	case !b.Pinned && !b.Locked && !b.Finished():
		r.recount(&b)
		started := span.Start
		if span = spanFrom(r.now, &b, span.Start); b.Started() {
			span.Start = started
		} else if b.Constraint.Kind.Dated() {
			span = layout.Place(r.now, &b, plan.Span{Start: span.Start})
		}
	case worked > 0: // its dates stay, so its duration gives way
		fill(&b, worked)
	}
	if !plan.Equal(&b, e.Blocks[b.ID]) {
		e.Put(&b)
	}
	e.SetDates(b.ID, span)
	e.unsettled = true
}

func (r recounting) recount(b *plan.Block) {
	if r.old.DayLength == r.now.DayLength {
		return
	}
	// Points within the block keep their share of it, and so their order.
	old, pauses := int64(b.Duration), b.Pauses
	b.Duration, b.Pauses = max(r.length(b.Duration), 1), nil
	scale := func(minutes plan.Minutes) plan.Minutes {
		return plan.Minutes(min(int64(minutes)*int64(b.Duration)/old, plan.MaxLength))
	}
	for _, pause := range pauses {
		addPause(b, scale(pause.After), max(r.length(pause.Length), 1))
	}
	b.Estimate = plan.Estimate{Optimistic: scale(b.Estimate.Optimistic), Likely: scale(b.Estimate.Likely), Pessimistic: scale(b.Estimate.Pessimistic)}
}
