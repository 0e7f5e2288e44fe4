package merge

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// One export may be sent to several people, and one person may edit their copy again after it was imported.
// Only the second may replace what an earlier import brought. That copy still holds its earlier edits, which another lacks.

// ownImports gives the earlier imports that may have been of this very copy.
func (m *merger) ownImports() []Import {
	return slices.DeleteFunc(slices.Clone(m.Earlier), func(earlier Import) bool {
		for position, ref := range m.refs {
			isAsExported := ref.Kind == plan.KindBlock && !m.touched[position] && !m.added[position] && m.Base.Get(ref) != nil
			if isAsExported && !m.Tasks[position-1].Elsewhere && earlier.edited(ref.ID) {
				return true
			}
		}
		return false
	})
}

// edited reports whether an import changed a block itself, and not only through others.
func (i Import) edited(block plan.ID) bool {
	if i.Before.Block(block) == nil || i.After.Block(block) == nil {
		return false
	}
	was := *i.Before.Blocks[block]
	now := i.After.Blocks[block]
	if now.Planning == plan.ByDuration {
		return !plan.Equal(&was, now) || !onlyKnockedOn(block, i.Before, i.After)
	}
	was.Duration = now.Duration // it follows its people's days off, or the blocks that it spans
	return !plan.Equal(&was, now)
}
