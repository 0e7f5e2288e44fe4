package layout_test

import (
	"testing"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
)

// This file teaches the reference scheduler Microsoft Project's options.

// groupsAround lists the groups around a block, innermost first.
func (r *reference) groupsAround(b *plan.Block) (groups []*plan.Group) {
	for id := r.GroupOf(b); id != 0; id = r.Groups[id].Parent {
		groups = append(groups, r.Groups[id])
	}
	return groups
}

// pinnedBetween lists the pinned groups around a block that are, or are inside, something that covers it.
func (r *reference) pinnedBetween(ref plan.Ref, b *plan.Block) (pinned []*plan.Group) {
	for _, group := range r.groupsAround(b) {
		if ref.Kind == plan.KindGroup && r.Within(group.ID, ref.ID) && group.Pinned() {
			pinned = append(pinned, group)
		}
	}
	return pinned
}

// moves reports whether a link can move a block: no pinned group stands in between.
func (r *reference) moves(link *plan.Link, b *plan.Block) bool {
	return r.covers(link.To, b) && len(r.pinnedBetween(link.To, b)) == 0
}

// contentsOf spans the blocks that something covers, and the pinned groups inside it.
func (r *reference) contentsOf(ref plan.Ref) (span plan.Span) {
	for _, b := range r.Blocks[1:] {
		if !r.covers(ref, b) {
			continue
		}
		span = span.Union(r.dates[b.ID])
		for _, group := range r.pinnedBetween(ref, b) {
			if plan.RefOf(group) != ref {
				span = span.Union(plan.Span{Start: group.NotBefore, End: group.PinnedEnd})
			}
		}
	}
	return span
}

// spanOf gives the dates that links out of a block or group leave from.
func (r *reference) spanOf(ref plan.Ref) plan.Span {
	if ref.Kind == plan.KindGroup && ref.ID != 0 && r.Groups[ref.ID].Pinned() {
		return plan.Span{Start: r.Groups[ref.ID].NotBefore, End: r.Groups[ref.ID].PinnedEnd}
	}
	return r.contentsOf(ref)
}

// opens reports whether a block gives its start to something that covers it, and to each pinned group on the way.
func (r *reference) opens(b *plan.Block, ref plan.Ref) bool {
	start := r.dates[b.ID].Start
	for _, group := range r.pinnedBetween(ref, b) {
		if start != group.NotBefore {
			return false
		}
	}
	return start == r.spanOf(ref).Start
}

// shifted moves a block's start, or the start that goes with its end, by its levelling delay: later for 1, earlier for -1.
func (r *reference) shifted(b *plan.Block, date plan.Time, isEnd bool, direction plan.Time) plan.Time {
	if b.Delay == 0 || b.Started() || date == 0 {
		return date
	}
	if isEnd && b.Planning == plan.ByWork {
		return date + direction*plan.Time(b.Delay)
	}
	works := r.own(plan.BlockRef(b.ID))
	var length plan.Minutes
	if isEnd {
		length = b.Length()
	}
	start := works.morning(works.walk(date, -length)) + direction*plan.Time(b.Delay)
	return works.walk(start, length)
}

// lateDateFor gives the date that a link into a block must leave it, given that block's late dates.
func (r *reference) lateDateFor(link *plan.Link, b *plan.Block, late plan.Span) plan.Time {
	return r.shifted(b, reaches(link, late), link.Type.ToFinish(), -1)
}

// pinnedOpenings lists the instants at which the pinned groups that a link leads into are opened.
func (r *reference) pinnedOpenings(link *plan.Link) (openings []plan.Time) {
	for _, group := range r.Groups {
		if group != nil && group.Pinned() && link.To.Kind == plan.KindGroup && r.Within(group.ID, link.To.ID) {
			openings = append(openings, max(group.NotBefore, r.contentsOf(plan.RefOf(group)).Start))
		}
	}
	return openings
}

// isCriticalOpenEnd reports whether a block must keep its end because nothing follows it.
func (r *reference) isCriticalOpenEnd(b *plan.Block) bool {
	for _, link := range r.Links {
		if link != nil && r.covers(link.From, b) {
			return false
		}
	}
	return r.Settings.OpenEndsCritical && !r.Settings.FromFinish && b.Constraint.Kind != plan.AsLateAsPossible
}

// start is the schedule's, or else the first late start if it is planned from its finish and the late dates are known.
func (r *reference) start(late map[plan.ID]plan.Span) plan.Time {
	if !r.Settings.FromFinish || late == nil {
		return r.Settings.Start
	}
	first := r.Settings.Deadline
	for _, b := range r.Blocks[1:] {
		if b.Fixed() {
			first = min(first, r.dates[b.ID].Start)
		} else {
			first = min(first, late[b.ID].Start-plan.Time(b.Delay))
		}
	}
	return first
}

func TestThePassesEqualTheReferenceUnderProjectsOptions(t *testing.T) {
	for seed := range uint64(300) {
		compareWithReference(t, seed, plantest.WithOptions(seed, 4+int(seed%12)))
	}
}
