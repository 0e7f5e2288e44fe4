package plantest

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// WithKinds is WithWork with every other kind of block too: some inactive, some that span others, some with a priority,
// some whose people have work or a delay of their own, and some that use a material.
func WithKinds(seed uint64, s *plan.Schedule) *plan.Schedule {
	b := &builder{Draft: WithWork(seed, s).Edit(), dice: Dice(seed*17 + 3)}
	concrete := &plan.Member{ID: b.NewID(plan.KindMember), Name: "Concrete", Kind: plan.Material, Capacity: 100}
	b.Put(concrete)
	for _, old := range b.Blocks[2:] { // the first stays, so that there is a finish
		block := *old
		block.Assignments = slices.Clone(old.Assignments)
		if !block.Milestone() && !block.ByWork() && !block.Started() {
			b.drawKind(&block)
		}
		if b.dice.OneIn(5) {
			block.Priority = Pick[int32](&b.dice, 100, 700, 900, plan.MaxPriority)
		}
		if len(block.Assignments) > 0 && b.dice.OneIn(3) {
			block.Assignments = append(block.Assignments, plan.Assignment{Member: concrete.ID, Percent: 100, Quantity: plan.OneUnit})
		}
		b.Put(&block)
	}
	return layout.Analyze(b.Done()).WithSpansFitted().Schedule
}

func (b *builder) drawKind(block *plan.Block) {
	staffed := len(block.Assignments) > 0 && !block.Elapsed
	switch roll := b.dice.Roll(8); {
	case roll == 0:
		block.Inactive = true
	case roll == 1 && !block.Elapsed:
		block.Planning = plan.Spanning
		block.Assignments = []plan.Assignment{{Member: plan.ID(1 + b.dice.Roll(3)), Percent: 10}}
	case roll == 2 && staffed:
		block.Assignments[0].Work = block.Duration / 5
	case roll == 3 && staffed && block.Duration > day:
		block.Assignments[0].Delay = day
	}
}
