package workload

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Ties lists the blocks and groups whose links offer a spanning block its start, and its end. A side with none takes the schedule's.
func Ties(a *layout.Analysis, id plan.ID) (starts, ends []plan.Ref) {
	add := func(atStart bool, other plan.Ref) {
		switch {
		case other.Kind == plan.KindBlock && a.Blocks[other.ID].Passive():
		case atStart:
			starts = append(starts, other)
		default:
			ends = append(ends, other)
		}
	}
	for _, link := range a.LinksInto(plan.BlockRef(id)) {
		add(!a.Links[link].Type.ToFinish(), a.Links[link].From)
	}
	for _, link := range a.LinksOutOf(plan.BlockRef(id)) {
		add(a.Links[link].Type.FromStart(), a.Links[link].To)
	}
	return starts, ends
}

// ActiveBlocks lists the blocks that some blocks and groups stand for, less the passive ones.
func ActiveBlocks(a *layout.Analysis, refs ...plan.Ref) (blocks []plan.ID) {
	for _, ref := range refs {
		if ref.Kind == plan.KindGroup {
			blocks = append(blocks, a.Outline().BlocksIn(ref.ID)...)
		} else {
			blocks = append(blocks, ref.ID)
		}
	}
	return slices.DeleteFunc(blocks, func(id plan.ID) bool { return a.Blocks[id].Passive() })
}
