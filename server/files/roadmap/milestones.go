package roadmap

import (
	"cmp"
	"math"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

type milestone struct {
	id            plan.ID
	day, baseline plan.Day

	reached, late bool
	hasDeadline   bool
	depth         int32 // in the outline

	// These are set only for the few that may be drawn.
	name   string
	groups []plan.ID

	edge, baselineEdge plan.Day // it stands where these days begin
}

// milestones lists those that the roadmap could show, by date.
func (r *Roadmap) milestones() []milestone {
	outline := r.Plan.Outline()
	var found []milestone
	for _, row := range outline.Rows {
		if row.Ref.Kind != plan.KindLine {
			continue
		}
		for _, id := range outline.BlocksOn(row.Ref.ID) {
			b := r.Plan.Blocks[id]
			if !r.shows(b) || !b.Milestone() {
				continue
			}
			ref := plan.BlockRef(id)
			found = append(found, milestone{
				id: id, day: periodOf(r.Plan, ref).last, baseline: periodOf(r.Baseline, ref).last,
				reached: b.Finished(), late: b.Deadline != 0 && r.Plan.Dates[id].End > b.Deadline, hasDeadline: b.Deadline != 0, depth: row.Depth,
			})
		}
	}
	slices.SortStableFunc(found, func(a, b milestone) int { return cmp.Compare(a.day, b.day) })
	return found
}

// maxMilestones counts flags and pins together.
const maxMilestones = 48

// candidates gives the milestones that may be drawn, the most important first.
func (r *Roadmap) candidates(byDate []milestone) []milestone {
	chosen := byImportance(byDate, maxMilestones)
	for i, m := range chosen {
		chosen[i].name = Name(r.Plan, m.id)
		chosen[i].groups = groupsAround(r.Plan, r.Plan.Blocks[m.id])
		chosen[i].edge = edgeOf(r.Plan, m.id, m.day)
		if m.baseline != 0 {
			chosen[i].baselineEdge = edgeOf(r.Baseline, m.id, m.baseline)
		}
	}
	return chosen
}

// edgeOf puts a milestone at the end of its day, where bars end. One that comes before the day's work stands where they start.
func edgeOf(a *layout.Analysis, id plan.ID, day plan.Day) plan.Day {
	if a.Dates[id].End <= a.ClockOf(a.Blocks[id]).Opening(day) {
		return day
	}
	return day + 1
}

// byImportance gives up to count milestones, the first to be kept first: the last one, those with a deadline,
// then those highest in the outline. Among equals it takes the farthest in time from those already taken.
func byImportance(byDate []milestone, count int) []milestone {
	type candidate struct {
		milestone
		apart plan.Day // from the nearest that was taken
	}
	var left []candidate
	for _, m := range byDate {
		left = append(left, candidate{m, math.MaxInt32})
	}
	compare := func(a, b candidate) int {
		return cmp.Or(trueFirst(a.hasDeadline, b.hasDeadline), cmp.Compare(a.depth, b.depth), cmp.Compare(b.apart, a.apart))
	}
	var taken []milestone
	for next := len(left) - 1; len(left) > 0 && len(taken) < count; {
		chosen := left[next].milestone
		taken = append(taken, chosen)
		left = slices.Delete(left, next, next+1)
		next = 0
		for i := range left {
			left[i].apart = min(left[i].apart, max(left[i].day-chosen.day, chosen.day-left[i].day))
			if compare(left[i], left[next]) < 0 {
				next = i
			}
		}
	}
	return taken
}
