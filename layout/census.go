package layout

import "github.com/palmaplan/palmaplan/layout/plan"

// Counts says how much a schedule holds. Blocks excludes milestones.
type Counts struct {
	Groups, Lines, Blocks, Milestones, Links int
}

// census is what one walk through the blocks finds.
type census struct {
	blocks, milestones int
	passive            int
	byWork             bool
	asLateAsPossible   []plan.ID
	spanning           []plan.ID
}

func (a *Analysis) census() *census {
	c := &a.undated.census.value
	a.undated.census.once.Do(func() {
		for id, b := range a.Blocks {
			if b == nil {
				continue
			}
			if b.Milestone() {
				c.milestones++
			} else {
				c.blocks++
			}
			c.byWork = c.byWork || b.Planning == plan.ByWork
			if b.Passive() {
				c.passive++
			}
			if b.Planning == plan.Spanning {
				c.spanning = append(c.spanning, plan.ID(id))
			}
			if b.Constraint.Kind == plan.AsLateAsPossible {
				c.asLateAsPossible = append(c.asLateAsPossible, plan.ID(id))
			}
		}
	})
	return c
}

// Counts counts the schedule's items.
func (a *Analysis) Counts() Counts {
	return Counts{
		Groups:     plan.Live(a.Groups),
		Lines:      plan.Live(a.Lines),
		Blocks:     a.census().blocks,
		Milestones: a.census().milestones,
		Links:      plan.Live(a.Links),
	}
}

// AsLateAsPossible lists the blocks with that constraint. The caller must not change the list.
func (a *Analysis) AsLateAsPossible() []plan.ID { return a.census().asLateAsPossible }

// Spanning lists the blocks that span others. The caller must not change the list.
func (a *Analysis) Spanning() []plan.ID { return a.census().spanning }

// PlansByWork reports whether any block is planned by work.
func (a *Analysis) PlansByWork() bool { return a.census().byWork }
