package layout

import (
	"math"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// This file is the block rule: where a block goes, given the bounds or limits that its links set.
// Both passes, levelling and the forecast read it from here.

// Place gives a block's earliest dates under its constraint, with its start and end not before the
// bounds. Either bound may be 0. A constraint's ceiling outranks them. It goes by the block's duration: see PlaceAlone.
func Place(clock *plan.Clock, b *plan.Block, bounds plan.Span) plan.Span {
	span, _ := placeFrom(clock, b, bounds, noFloor, false)
	return span
}

// PlaceAlone is Place for a block of a schedule, which may be planned by work.
func PlaceAlone(s *plan.Schedule, b *plan.Block, bounds plan.Span) plan.Span {
	span, _ := placeEither(s.ClockOf(b), b, s.Lanes(b), bounds, noFloor, false)
	return span
}

// PlaceByLinks is PlaceAlone for bounds that come from links. Those outrank a constraint's ceiling if the settings put links first.
func PlaceByLinks(s *plan.Schedule, b *plan.Block, bounds plan.Span) plan.Span {
	span, _ := placeEither(s.ClockOf(b), b, s.Lanes(b), bounds, noFloor, s.Settings.LinksFirst)
	return span
}

// placeEither places a block by its lanes if it has any, and otherwise as placeFrom does.
func placeEither(clock *plan.Clock, b *plan.Block, lanes plan.Lanes, bounds plan.Span, floor plan.Minutes, linksFirst bool) (plan.Span, plan.Minutes) {
	if len(lanes) > 0 {
		return placeByWork(clock, b, lanes, bounds, linksFirst), 0
	}
	return placeFrom(clock, b, bounds, floor, linksFirst)
}

// placeFrom is Place, with an earliest offset too. For a block that takes time, it also gives the offset of its start.
func placeFrom(clock *plan.Clock, b *plan.Block, bounds plan.Span, floor plan.Minutes, linksFirst bool) (plan.Span, plan.Minutes) {
	if b.Constraint.Kind.Dated() {
		bounds = RaiseToDelayedConstraint(clock, b, bounds)
	}
	hasCeiling := b.Constraint.Kind.Ceiling() && !linksFirst
	if b.Milestone() {
		t := milestoneDate(clock, b, bounds)
		if hasCeiling {
			t = min(t, b.Constraint.At)
		}
		return instant(t), 0
	}
	ceiling := plan.Minutes(math.MaxInt32)
	if hasCeiling {
		ceiling = constraintOffset(clock, b)
	}
	return placeWork(clock, b.Length(), bounds, floor, ceiling)
}

// placeWorkLeft gives a block's earliest dates if the work that it has left takes some length. It keeps to its links'
// bounds and to its own, and ignores its constraint. A started block keeps its start; the bounds are on its work left.
func placeWorkLeft(clock *plan.Clock, b *plan.Block, now plan.Span, length plan.Minutes, links, own plan.Span) plan.Span {
	bounds := plan.Span{Start: max(links.Start, own.Start), End: max(links.End, own.End)}
	if b.Milestone() {
		return instant(milestoneDate(clock, b, bounds))
	}
	span, _ := placeWork(clock, length, bounds, noFloor, math.MaxInt32)
	if b.Started() {
		span.Start = now.Start
	}
	return span
}

// placeWork puts a length of working time as early as the bounds allow, with its start between two offsets.
// The ceiling outranks the rest. It gives the dates, and the offset of their start.
func placeWork(clock *plan.Clock, length plan.Minutes, bounds plan.Span, floor, ceiling plan.Minutes) (plan.Span, plan.Minutes) {
	start := floor
	if bounds.Start != 0 {
		start = max(start, clock.Offset(bounds.Start))
	}
	if bounds.End != 0 {
		start = max(start, clock.Offset(bounds.End)-length)
	}
	start = min(start, ceiling)
	span := clock.SpanAt(start, length)
	if bounds.End > span.End && bounds.End == clock.StartAt(start+length) {
		span.End = bounds.End // a finish held by another block's start keeps that instant
	}
	return span, start
}

func milestoneDate(clock *plan.Clock, b *plan.Block, bounds plan.Span) plan.Time {
	t := max(bounds.Start, bounds.End)
	if b.Opens {
		return clock.StartAt(clock.Offset(t))
	}
	return t
}

// instant is the dates of something that takes no time.
func instant(t plan.Time) plan.Span { return plan.Span{Start: t, End: t} }

// LatestStart is the last offset at which a block that takes time can start and keep within some limits.
func LatestStart(clock *plan.Clock, b *plan.Block, limits plan.Span) plan.Minutes {
	start := noCeiling
	if limits.Start != never {
		start = min(start, clock.Offset(limits.Start))
	}
	if limits.End != never {
		start = min(start, clock.Offset(limits.End)-b.Length())
	}
	return start
}

// LatestMilestone gives a milestone's last dates within some limits.
func LatestMilestone(limits plan.Span) plan.Span { return instant(min(limits.Start, limits.End)) }

// RaiseToConstraint raises a block's bounds to its constraint's date, if that keeps it from being earlier.
func RaiseToConstraint(b *plan.Block, bounds plan.Span) plan.Span {
	kind := b.Constraint.Kind
	switch {
	case !kind.Floor():
	case kind.OnFinish():
		bounds.End = max(bounds.End, b.Constraint.At)
	default:
		bounds.Start = max(bounds.Start, b.Constraint.At)
	}
	return bounds
}

// LowerToConstraint lowers a block's limits to its constraint's date, if that keeps it from being later.
func LowerToConstraint(b *plan.Block, limits plan.Span) plan.Span {
	kind := b.Constraint.Kind
	switch {
	case !kind.Ceiling() || !ConstraintApplies(b):
	case kind.OnFinish():
		limits.End = min(limits.End, b.Constraint.At)
	default:
		limits.Start = min(limits.Start, b.Constraint.At)
	}
	return limits
}

// ConstraintApplies reports whether a block's constraint has a date that still matters: a start that has happened is a fact.
func ConstraintApplies(b *plan.Block) bool {
	return b.Constraint.Kind.Dated() && (b.Constraint.Kind.OnFinish() || !b.Started())
}

// ConstrainedDate picks the one of a block's dates that its constraint bears on.
func ConstrainedDate(b *plan.Block, dates plan.Span) plan.Time {
	if b.Constraint.Kind.OnFinish() {
		return dates.End
	}
	return dates.Start
}

// constraintOffset is where a block starts when it sits exactly on its constraint's date.
func constraintOffset(clock *plan.Clock, b *plan.Block) plan.Minutes {
	offset := clock.Offset(b.Constraint.At)
	if b.Constraint.Kind.OnFinish() {
		return offset - b.Length()
	}
	return offset
}
