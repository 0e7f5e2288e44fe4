package level

import (
	"cmp"
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// A pass serves blocks of a higher priority first, whatever its list says, so those of a lower one make way.
// What leads to an urgent block is served with it, and what follows a block cannot be served before it.

// tier says how soon a node is served: the greatest go first.
type tier struct {
	urgency int32 // the highest priority among it and what follows it, and at least the usual one
	own     int32
}

func (t tier) compare(other tier) int {
	return cmp.Or(cmp.Compare(t.urgency, other.urgency), cmp.Compare(t.own, other.own))
}

// competes reports whether a task needs members, and may move to get them.
func (t *task) competes() bool {
	return t.block != nil && t.freedom == free && len(t.crews[ownCrew].demands) > 0
}

// findTiers gives each node's, or nil if all the blocks that compete have the usual priority.
func (p *Problem) findTiers() []tier {
	if !slices.ContainsFunc(p.order, func(n int32) bool { return p.tasks[n].competes() && p.Blocks[n].Priority != 0 }) {
		return nil
	}
	tiers := make([]tier, len(p.tasks))
	for _, n := range slices.Backward(p.order) {
		own := tier{urgency: plan.UsualPriority, own: plan.MaxPriority}
		if p.tasks[n].competes() {
			own.own = cmp.Or(p.Blocks[n].Priority, plan.UsualPriority)
			own.urgency = max(own.urgency, own.own)
		}
		for _, successor := range p.waitsFor[backward][n] {
			own.urgency = max(own.urgency, tiers[successor].urgency)
		}
		tiers[n] = own
	}
	for _, n := range p.order {
		for _, predecessor := range p.waitsFor[forward][n] {
			if tiers[predecessor].compare(tiers[n]) < 0 {
				tiers[n] = tiers[predecessor]
			}
		}
	}
	return tiers
}

// byPriority gives the list for a forward pass in the order in which it is served. It holds until the next call.
func (c *calendarPlacer) byPriority(list []int32) []int32 {
	if c.tiers == nil {
		return list
	}
	c.served = append(c.served[:0], list...)
	slices.SortStableFunc(c.served, func(a, b int32) int { return c.tiers[b].compare(c.tiers[a]) })
	return c.served
}
