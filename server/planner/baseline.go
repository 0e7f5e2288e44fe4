package planner

import (
	"context"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

// setUpRanks is how many entries may go to calendars and members before the first block.
const setUpRanks = 20

// FirstPlan gives the first state that has a block, since a schedule may be created empty.
func (p *Planner) FirstPlan(ctx context.Context, state *State) (*State, error) {
	for rank := 1; ; rank++ {
		first, err := p.At(ctx, state, rank)
		if err != nil || plan.Live(first.Blocks) > 0 || rank == min(state.Rank, setUpRanks) {
			return first, err
		}
	}
}

// baselineAmong gives what a schedule is measured against: the latest of its versions, with its name, or else its first plan.
func (p *Planner) baselineAmong(ctx context.Context, state *State, versions []store.Version) (baseline *State, version string, err error) {
	if len(versions) == 0 {
		baseline, err = p.FirstPlan(ctx, state)
		return baseline, "", err
	}
	latest := versions[len(versions)-1]
	baseline, err = p.At(ctx, state, latest.Rank)
	return baseline, latest.Name, err
}
