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

// with widens an extent to cover a block.
func (e Extent) with(block plan.ID, span plan.Span) Extent {
	if span.Start != 0 && (e.Start == 0 || span.Start < e.Start) {
		e.Start = span.Start
		e.First = block
	}
	if span.End > e.End {
		e.End = span.End
		e.Last = block
	}
	return e
}

// extents are a schedule's two extents.
type extents struct {
	active, all Extent
}

// Extent covers the whole schedule, less its passive blocks. It ends at the finish.
func (a *Analysis) Extent() Extent { return a.wholeExtents().active }

// Covered covers every block, passive or not, as a chart must.
func (a *Analysis) Covered() Extent { return a.wholeExtents().all }

func (a *Analysis) wholeExtents() *extents {
	a.extent.once.Do(func() {
		var all Extent
		for id, span := range a.Dates {
			all = all.with(plan.ID(id), span)
		}
		a.extent.value = extents{active: all, all: all}
		// Reading every block costs much more than reading the dates, so it is done only where it matters.
		if all.First != 0 && (a.Blocks[all.First].Passive() || a.Blocks[all.Last].Passive()) {
			a.extent.value.active = a.activeExtent()
		}
	})
	return &a.extent.value
}

func (a *Analysis) activeExtent() (extent Extent) {
	for id, b := range a.Blocks {
		if b != nil && !b.Passive() {
			extent = extent.with(plan.ID(id), a.Dates[id])
		}
	}
	return extent
}

// ExtentMoments gives an extent's dates as its first and last blocks show them. An empty one has no dates.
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

// groupExtents remembers the groups that were asked for, since the screen shows only a few.
type groupExtents struct {
	sync.Mutex
	known map[plan.ID]Extent
}

// GroupExtent covers the blocks nested in a group, less the inactive ones unless it has no other.
func (a *Analysis) GroupExtent(group plan.ID) Extent {
	extents := &a.extents
	extents.Lock()
	defer extents.Unlock()
	extent, known := extents.known[group]
	if known {
		return extent
	}
	var inactive Extent
	hasPassive := a.census().passive > 0 // it spares reading each block
	for _, id := range a.Outline().blocksIn(group) {
		if hasPassive && a.Blocks[id].Inactive {
			inactive = inactive.with(id, a.Dates[id])
		} else {
			extent = extent.with(id, a.Dates[id])
		}
	}
	if extent.First == 0 {
		extent = inactive
	}
	if extents.known == nil {
		extents.known = map[plan.ID]Extent{}
	}
	extents.known[group] = extent
	return extent
}
