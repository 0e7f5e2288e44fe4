// Package layout derives everything that follows from a schedule: its outline, the scheduling
// passes, float and the critical path, risks, filters, and the difference between two states.
package layout

import (
	"sync"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// Analysis is a schedule with what follows from it. Each part is computed when first asked for.
// It is safe for concurrent use.
type Analysis struct {
	*plan.Schedule

	shape    *shape
	extent   lazy[Extent]
	rollups  rollups
	nodes    lazy[nodeDates]
	late     lazy[lateDates]
	absences lazy[*absenceIndex]
	actions  lazy[index]
	risks    lazy[[]Risk]
}

// shape is what states with the same outline and links share; moving a block does not change it.
type shape struct {
	network lazy[network]
	outline lazy[Outline]
}

type lazy[T any] struct {
	once  sync.Once
	value T
}

// Analyze wraps a schedule. It computes nothing yet.
func Analyze(s *plan.Schedule) *Analysis { return &Analysis{Schedule: s, shape: &shape{}} }

// Next wraps another state of the same schedule, keeping whatever still holds for it.
func (a *Analysis) Next(s *plan.Schedule) *Analysis {
	if !a.SameShape(s) {
		return Analyze(s)
	}
	return &Analysis{Schedule: s, shape: a.shape}
}

func (a *Analysis) network() *network {
	a.shape.network.once.Do(func() { a.shape.network.value.build(a.Schedule) })
	return &a.shape.network.value
}

// ActionsOf lists a block's actions in their order.
func (a *Analysis) ActionsOf(block plan.ID) []plan.ID {
	a.actions.once.Do(func() {
		a.actions.value = newIndex(len(a.Blocks), len(a.Actions), func(id plan.ID) (plan.ID, int32) {
			if action := a.Actions[id]; action != nil {
				return action.Block, action.Order
			}
			return -1, 0
		})
	})
	return a.actions.value.of(block)
}

// Counts says how much a schedule holds. Blocks excludes milestones.
type Counts struct {
	Groups, Lines, Blocks, Milestones, Links int
}

// Counts counts the schedule's items.
func (a *Analysis) Counts() Counts {
	counts := Counts{Groups: plan.Live(a.Groups), Lines: plan.Live(a.Lines), Links: plan.Live(a.Links)}
	for _, b := range a.Blocks {
		if b != nil && b.Milestone() {
			counts.Milestones++
		} else if b != nil {
			counts.Blocks++
		}
	}
	return counts
}
