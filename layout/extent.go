package layout

import (
	"sync"

	"github.com/palmaplan/palmaplan/layout/plan"
)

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

// rollups remembers what groups sum up. The screen shows a few groups, so each is summed only when asked for.
type rollups struct {
	mu       sync.Mutex
	extents  map[plan.ID]Extent
	progress map[plan.ID]plan.Fraction
}

// GroupExtent covers the blocks nested in a group.
func (a *Analysis) GroupExtent(group plan.ID) Extent {
	r := &a.rollups
	r.mu.Lock()
	defer r.mu.Unlock()
	extent, known := r.extents[group]
	if known {
		return extent
	}
	for _, id := range a.Outline().BlocksIn(group) {
		extent.add(Extent{a.Dates[id], id, id})
	}
	if r.extents == nil {
		r.extents = map[plan.ID]Extent{}
	}
	r.extents[group] = extent
	return extent
}

// Progress is the share of a group's working time that is done; group 0 is the whole schedule.
func (a *Analysis) Progress(group plan.ID) plan.Fraction {
	r := &a.rollups
	r.mu.Lock()
	defer r.mu.Unlock()
	share, known := r.progress[group]
	if !known {
		if r.progress == nil {
			r.progress = map[plan.ID]plan.Fraction{}
		}
		share = a.progressOf(a.Outline().BlocksIn(group))
		r.progress[group] = share
	}
	return share
}

func (a *Analysis) progressOf(blocks []plan.ID) plan.Fraction {
	var done, total int64
	most := plan.Whole
	for _, id := range blocks {
		b := a.Blocks[id]
		done, total = done+int64(b.Duration-b.Remaining()), total+int64(b.Duration)
		if !b.Finished() {
			most = plan.Whole - 1 // if only a milestone is left
		}
	}
	if total == 0 {
		return 0
	}
	scale := total>>32 + 1 // so that the product cannot overflow
	return min(plan.FractionOf(done/scale, total/scale), most)
}
