// Package layout derives everything that follows from a schedule: its outline, the scheduling
// passes, float and the critical path, risks, filters, and the difference between two states.
//
// layout/README.md has a glossary of the passes, and says where a new scheduling rule goes.
// The package's example works through both passes on a small plan.
package layout

import (
	"sync"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// Analysis is a schedule with what follows from it. Each part is computed when first asked for.
// It is safe for concurrent use.
type Analysis struct {
	*plan.Schedule

	shape        *shape
	undated      *undated
	extent       lazy[extents]
	extents      groupExtents
	standingPass lazy[standingPass]
	late         lazy[lateDates]
	risks        lazy[[]Risk]
	longestPath  lazy[bitset]
	attachments  attachments
}

// shape is what states with the same outline and links share.
type shape struct {
	network lazy[network]
	outline lazy[Outline]
	lanes   lastLanes
}

// undated is what states share when only their dates differ, as they do after most moves.
type undated struct {
	absences lazy[*absenceIndex]
	actions  lazy[index]
	census   lazy[census]
	progress groupProgress
	late     lastLateDates

	criticalCount lastCriticalCount
	lanes         lazy[[]plan.Lanes]
}

// lazy is a value that is computed once, when first needed.
type lazy[T any] struct {
	once  sync.Once
	value T
}

// Analyze wraps a schedule. It computes nothing yet.
func Analyze(s *plan.Schedule) *Analysis {
	return &Analysis{Schedule: s, shape: &shape{}, undated: &undated{}}
}

// Next wraps another state of the same schedule, keeping whatever still holds for it.
func (a *Analysis) Next(s *plan.Schedule) *Analysis {
	next := &Analysis{Schedule: s, shape: a.shape, undated: a.undated}
	if !a.SameShape(s) {
		next.shape = &shape{}
	}
	if !a.SameBut(s) {
		next.undated = &undated{}
	}
	return next
}

func (a *Analysis) network() *network {
	a.shape.network.once.Do(func() { a.shape.network.value.build(a.Schedule, a.NextID(plan.KindBlock), a.NextID(plan.KindGroup)) })
	return &a.shape.network.value
}

// ActionsOf lists a block's actions in their order.
func (a *Analysis) ActionsOf(block plan.ID) []plan.ID {
	if len(a.Actions) == 0 {
		return nil
	}
	actions := &a.undated.actions
	actions.once.Do(func() {
		actions.value = newIndex(len(a.Blocks), len(a.Actions), func(id plan.ID) (plan.ID, int32) {
			if action := a.Actions[id]; action != nil {
				return action.Block, action.Order
			}
			return noOwner, 0
		})
	})
	return actions.value.of(block)
}
