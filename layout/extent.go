package layout

import "github.com/palmaplan/palmaplan/layout/plan"

// Extent is the time that some blocks cover, with the blocks that open and close it.
// The zero value covers none.
type Extent struct {
	plan.Span
	First, Last plan.ID
}

func (e *Extent) add(other Extent) {
	if other.Start != 0 && (e.Start == 0 || other.Start < e.Start) {
		e.Start, e.First = other.Start, other.First
	}
	if other.End > e.End {
		e.End, e.Last = other.End, other.Last
	}
}

// Extent covers the whole schedule.
func (a *Analysis) Extent() Extent {
	a.extent.once.Do(func() {
		for id, span := range a.Dates {
			a.extent.value.add(Extent{span, plan.ID(id), plan.ID(id)})
		}
	})
	return a.extent.value
}

// ExtentMoments words an extent as its first and last blocks do. An empty one has no dates.
func (a *Analysis) ExtentMoments(e Extent) (start, end plan.Moment) {
	if e.First != 0 {
		start, _ = a.Moments(e.First)
		_, end = a.Moments(e.Last)
	}
	return start, end
}

// Finish is the schedule's last day worked, or no date while it has no block.
func (a *Analysis) Finish() plan.Moment {
	_, end := a.ExtentMoments(a.Extent())
	return end
}

type rollups struct {
	extents  []Extent // by group
	progress lazy[[]progress]
}

// progress sums durations in minutes.
type progress struct {
	done, total int64
	open        bool // some block is unfinished, if only a milestone
}

// GroupExtent covers the blocks nested in a group.
func (a *Analysis) GroupExtent(group plan.ID) Extent {
	a.rollups.once.Do(func() {
		extents := make([]Extent, a.NextID(plan.KindGroup))
		a.rollUp(func(group plan.ID, blocks []plan.ID) {
			for _, id := range blocks {
				extents[group].add(Extent{a.Dates[id], id, id})
			}
		}, func(parent, group plan.ID) { extents[parent].add(extents[group]) })
		a.rollups.value.extents = extents
	})
	return a.rollups.value.extents[group]
}

// Progress is the share of a group's working time that is done; group 0 is the whole schedule.
func (a *Analysis) Progress(group plan.ID) plan.Fraction {
	sums := &a.rollups.value.progress
	sums.once.Do(func() {
		sums.value = make([]progress, a.NextID(plan.KindGroup))
		add := func(group plan.ID, part progress) {
			sum := &sums.value[group]
			*sum = progress{sum.done + part.done, sum.total + part.total, sum.open || part.open}
		}
		a.rollUp(func(group plan.ID, blocks []plan.ID) {
			for _, id := range blocks {
				b := a.Blocks[id]
				add(group, progress{int64(b.Duration - b.Remaining()), int64(b.Duration), !b.Finished()})
			}
		}, func(parent, group plan.ID) { add(parent, sums.value[group]) })
	})
	sum := sums.value[group]
	if sum.total == 0 {
		return 0
	}
	// Scaled down so that the product cannot overflow.
	scale := sum.total>>32 + 1
	share := plan.FractionOf(sum.done/scale, sum.total/scale)
	if sum.open {
		return min(share, plan.Whole-1)
	}
	return share
}

// rollUp visits each line's blocks, and each group once everything inside it has been visited.
func (a *Analysis) rollUp(line func(group plan.ID, blocks []plan.ID), group func(parent, group plan.ID)) {
	outline := a.Outline()
	var open [plan.MaxDepth + 2]plan.ID // the group at each depth, under 0 for the schedule
	depth := int32(0)
	closeTo := func(level int32) {
		for ; depth > level; depth-- {
			group(open[depth-1], open[depth])
		}
	}
	for _, row := range outline.Rows {
		if depth > row.Depth {
			closeTo(row.Depth)
		}
		if row.Ref.Kind == plan.KindGroup {
			depth++
			open[depth] = row.Ref.ID
		} else {
			line(open[depth], outline.BlocksOn(row.Ref.ID))
		}
	}
	closeTo(0)
}
