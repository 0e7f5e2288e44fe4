package roadmap

import (
	"cmp"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// period is from a first day to a last one, both included. The zero value has no dates.
type period struct {
	first, last plan.Day
}

func (p period) with(other period) period {
	switch {
	case other.first == 0:
		return p
	case p.first == 0:
		return other
	}
	return period{min(p.first, other.first), max(p.last, other.last)}
}

// phase is a group, or a task that stands beside groups.
type phase struct {
	period
	ref      plan.Ref
	name     string
	color    string
	percent  int
	baseline period
}

// shows reports whether a block belongs on a roadmap. Recurring ones would crowd out the rest.
func (r *Roadmap) shows(b *plan.Block) bool {
	return b != nil && !b.Inactive && b.Series == 0 && (r.Kept == nil || r.Kept[b.ID])
}

// topPhases passes through groups that wrap all the work, as the root of a Primavera file does.
func (r *Roadmap) topPhases() []phase {
	phases := r.phasesIn(0)
	for len(phases) == 1 && phases[0].ref.Kind == plan.KindGroup {
		phases = r.phasesIn(phases[0].ref.ID)
	}
	return phases
}

// phasesIn lists the groups and tasks right inside a group, or at the top for 0. A group of milestones alone is no phase.
func (r *Roadmap) phasesIn(group plan.ID) []phase {
	outline := r.Plan.Outline()
	isTask := func(id plan.ID) bool { return r.shows(r.Plan.Blocks[id]) && !r.Plan.Blocks[id].Milestone() }
	var phases []phase
	first, end := outline.RowsIn(group)
	for i := first; i < end; i = int(outline.Rows[i].End) {
		ref := outline.Rows[i].Ref
		if ref.Kind == plan.KindGroup {
			blocks := outline.BlocksIn(ref.ID)
			if at := slices.IndexFunc(blocks, isTask); at >= 0 {
				phases = append(phases, r.groupPhase(ref, blocks[at]))
			}
			continue
		}
		for _, id := range outline.BlocksOn(ref.ID) {
			if isTask(id) {
				phases = append(phases, r.taskPhase(r.Plan.Blocks[id]))
			}
		}
	}
	return phases
}

func (r *Roadmap) groupPhase(ref plan.Ref, firstTask plan.ID) phase {
	group := r.Plan.Groups[ref.ID]
	return phase{
		ref: ref, name: group.Name, period: periodOf(r.Plan, ref), baseline: periodOf(r.Baseline, ref),
		color: cmp.Or(group.Color, chart.ColorOf(r.Plan, r.Plan.Blocks[firstTask])), percent: r.Plan.Progress(ref.ID).Percent(),
	}
}

func (r *Roadmap) taskPhase(b *plan.Block) phase {
	ref := plan.BlockRef(b.ID)
	return phase{ref: ref, name: b.Label, period: periodOf(r.Plan, ref), baseline: periodOf(r.Baseline, ref), color: chart.ColorOf(r.Plan, b), percent: chart.Percent(b)}
}

// periodOf has no dates if there is no such state, or no such block or group in it.
func periodOf(a *layout.Analysis, ref plan.Ref) period {
	var start, end plan.Moment
	switch {
	case a == nil:
	case ref.Kind == plan.KindGroup && a.Group(ref.ID) != nil:
		start, end = a.ExtentMoments(a.GroupExtent(ref.ID))
	case ref.Kind == plan.KindBlock && a.Block(ref.ID) != nil:
		start, end = a.Moments(ref.ID)
	}
	return period{start.Day, max(start.Day, end.Day)}
}

func (p phase) holds(m milestone) bool { return isGroup(p) && slices.Contains(m.groups, p.ref.ID) }

func isGroup(p phase) bool { return p.ref.Kind == plan.KindGroup }

// longest keeps some of the phases, in their order: groups before tasks, then those that last longest.
func longest(phases []phase, count int) []phase {
	if len(phases) <= count {
		return phases
	}
	places := make([]int, len(phases))
	for i := range places {
		places[i] = i
	}
	slices.SortFunc(places, func(i, j int) int {
		a, b := &phases[i], &phases[j]
		return cmp.Or(trueFirst(isGroup(*a), isGroup(*b)), cmp.Compare(b.last-b.first, a.last-a.first), cmp.Compare(i, j))
	})
	var kept []phase
	for _, i := range slices.Sorted(slices.Values(places[:count])) {
		kept = append(kept, phases[i])
	}
	return kept
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}
