package roadmap

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Name is a block's label, for a reader who does not see the outline.
// If another block has the same label, it ends with the outermost group that tells them apart.
func Name(a *layout.Analysis, id plan.ID) string {
	b := a.Blocks[id]
	groups := groupsAround(a, b)
	shared := len(groups) // how many of those, from the outermost, hold every namesake
	for _, other := range a.Blocks {
		if other == nil || other.Label != b.Label || other.Inactive || a.GroupOf(other) == a.GroupOf(b) {
			continue
		}
		around := groupsAround(a, other)
		for shared > 0 && !slices.Contains(around, groups[shared-1]) {
			shared--
		}
		if shared == 0 {
			break
		}
	}
	if shared == len(groups) {
		return b.Label
	}
	return b.Label + " (" + a.Groups[groups[shared]].Name + ")"
}

// groupsAround lists the groups that hold a block, the outermost first.
func groupsAround(a *layout.Analysis, b *plan.Block) []plan.ID {
	var groups []plan.ID
	for id := a.GroupOf(b); id != 0; id = a.Groups[id].Parent {
		groups = append(groups, id)
	}
	slices.Reverse(groups)
	return groups
}
