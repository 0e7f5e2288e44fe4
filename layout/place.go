package layout

import "github.com/palmaplan/palmaplan/layout/plan"

// Place gives a block's earliest dates under its constraint, with its start and end not before the
// bounds. Either bound may be 0. A constraint's ceiling outranks them.
func Place(clock *plan.Clock, b *plan.Block, bounds plan.Span) plan.Span {
	span, _ := placeFrom(clock, b, bounds, noFloor)
	return span
}

// placeFrom is Place with an earliest offset too, and also gives the offset at which the block starts.
func placeFrom(clock *plan.Clock, b *plan.Block, bounds plan.Span, offset plan.Minutes) (plan.Span, plan.Minutes) {
	constraint := b.Constraint
	if constraint.Kind.Floor() && constraint.Kind.OnFinish() {
		bounds.End = max(bounds.End, constraint.At)
	} else if constraint.Kind.Floor() {
		bounds.Start = max(bounds.Start, constraint.At)
	}
	if b.Milestone() {
		t := max(bounds.Start, bounds.End)
		if b.Opens {
			t = clock.StartAt(clock.Offset(t))
		}
		if constraint.Kind.Ceiling() {
			t = min(t, constraint.At)
		}
		return plan.Span{Start: t, End: t}, 0
	}
	length := b.Length()
	if bounds.Start != 0 {
		offset = max(offset, clock.Offset(bounds.Start))
	}
	if bounds.End != 0 {
		offset = max(offset, clock.Offset(bounds.End)-length)
	}
	if constraint.Kind.Ceiling() {
		offset = min(offset, constraintOffset(clock, b))
	}
	span := clock.SpanAt(offset, length)
	if bounds.End > span.End && bounds.End == clock.StartAt(offset+length) {
		span.End = bounds.End // a finish held by another block's start keeps that instant
	}
	return span, offset
}

// constraintOffset is where a block starts when it sits exactly on its constraint's date.
func constraintOffset(clock *plan.Clock, b *plan.Block) plan.Minutes {
	offset := clock.Offset(b.Constraint.At)
	if b.Constraint.Kind.OnFinish() {
		return offset - b.Length()
	}
	return offset
}
