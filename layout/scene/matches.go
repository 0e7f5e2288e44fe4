package scene

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

var (
	matchCount    = plan.Phrase{EN: "{0} {0|match|matches}", FR: "{0} {0|résultat|résultats}"}
	criticalCount = plan.Phrase{EN: "{0} critical {0|block|blocks}", FR: "{0} {0|bloc critique|blocs critiques}"}
)

// matches are the blocks that the filter keeps and, while the critical path is marked, that are on it.
type matches struct {
	*layout.Analysis
	filtered []bool // by block ID; nil with no filter
	critical bool
}

func (m matches) has(id plan.ID) bool {
	return m.Blocks[id] != nil && (m.filtered == nil || m.filtered[id]) && (!m.critical || m.Critical(id))
}

// text counts them. It is empty if nothing is being looked for.
func (m matches) text(lang plan.Lang) string {
	if m.filtered == nil && !m.critical {
		return ""
	}
	if m.filtered == nil {
		return criticalCount.With(m.CriticalCount()).In(lang)
	}
	count := 0
	for id := range m.Blocks {
		if m.has(plan.ID(id)) {
			count++
		}
	}
	if m.critical {
		return criticalCount.With(count).In(lang)
	}
	return matchCount.With(count).In(lang)
}

// beside gives the next match from a block, or the previous one, going round at the ends. From no block, it starts at an end.
func (m matches) beside(order []plan.ID, from plan.ID, step int) plan.ID {
	at := min(-step, 0)
	for i, id := range order {
		if id == from {
			at = i
		}
	}
	for range order {
		at = (at + step + len(order)) % len(order)
		if m.has(order[at]) {
			return order[at]
		}
	}
	return 0
}

// blocksInOrder lists the blocks from top to bottom, whether or not they show.
func (s *Scene) blocksInOrder() (order []plan.ID) {
	if s.Arrangement == nil {
		return s.shown.Outline().BlocksIn(0)
	}
	for _, row := range s.Arrangement.Rows {
		if row.Ref.Kind == plan.KindBlock {
			order = append(order, row.Ref.ID)
		}
	}
	return order
}
