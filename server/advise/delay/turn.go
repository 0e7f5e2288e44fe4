package delay

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// takeTurn brings a block to its later dates, one cause at a time. Its predecessors already have theirs.
func (r *replay) takeTurn(id plan.ID) {
	b := r.after.Block(id)
	switch {
	case b == nil:
		// It still holds its successors back, until their own turns free them.
		r.ends[id] = 0
		r.credit(r.removedCause(id))
	case r.before.Block(id) == nil:
		r.ends[id] = r.after.Dates[id].End
		r.credit(r.addedCause(id))
	default:
		r.leaveRun(id)
		r.hold(id)
		r.changeBlock(b)
	}
}

func (r *replay) changeBlock(b *plan.Block) {
	goal := r.after.Dates[b.ID]
	if r.work.Dates[b.ID] == goal {
		return
	}
	clock := r.after.ClockOf(b)
	old := r.work.Blocks[b.ID]
	r.takeClock(b)
	if b.IsMirror() {
		r.step(b.ID, goal, r.upstreamCause(b))
		return
	}
	if old.Calendar != b.Calendar {
		start := r.work.Dates[b.ID].Start
		r.step(b.ID, layout.PlaceAlone(r.work.Schedule, r.work.Blocks[b.ID], plan.Span{Start: start}), r.fieldCause(plan.BlockRef(b.ID), "calendar"))
	}
	if lastsByLanes(old, b) {
		r.changeLanes(b)
	} else if old.Duration != b.Duration || old.Elapsed != b.Elapsed {
		r.step(b.ID, r.resized(old, b), r.whatElse(b))
	}
	// Links and constraints explain a later start only as far as they require it.
	earliest := r.after.earliest(b)
	if r.work.Dates[b.ID].Start < earliest.Start && clock.Between(earliest.Start, goal.Start) > 0 {
		if cause := r.whatPushed(b); cause != nil {
			r.step(b.ID, earliest, cause)
		}
	}
	if r.work.Dates[b.ID] != goal {
		r.step(b.ID, goal, r.whatPlaced(b))
	}
}

// lastsByLanes reports whether nothing but its lanes sets a block's length in either state.
func lastsByLanes(old, now *plan.Block) bool {
	return old.ByWork() && now.ByWork() && !old.Started() && !now.Started()
}

// step gives a block other dates for a cause.
func (r *replay) step(id plan.ID, span plan.Span, cause *Cause) {
	r.work.Dates[id] = span
	r.spread(id)
	r.credit(cause)
}

// resized gives a block's dates with its later duration. It keeps its start, unless its end is already right.
func (r *replay) resized(old, b *plan.Block) plan.Span {
	span := r.work.Dates[b.ID]
	goal := r.after.Dates[b.ID]
	clock := r.after.ClockOf(b)
	switch {
	case span.End == goal.End:
		return goal
	case b.Milestone():
		return plan.Span{Start: span.Start, End: span.Start}
	case old.Elapsed != b.Elapsed:
		return clock.SpanAt(clock.Offset(span.Start), b.Length())
	}
	length := max(clock.Between(span.Start, span.End)+b.Duration-old.Duration, b.Duration)
	span.End = clock.EndAt(clock.Offset(span.Start) + length)
	return span
}
