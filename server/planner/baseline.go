package planner

import (
	"context"

	"github.com/palmaplan/palmaplan/layout/plan"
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

// Baseline gives what a schedule is measured against: its latest version, with its name, or else its first plan.
func (p *Planner) Baseline(ctx context.Context, state *State) (baseline *State, version string, err error) {
	versions, err := p.Versions(ctx, state)
	if err != nil {
		return nil, "", err
	}
	if len(versions) == 0 {
		baseline, err = p.FirstPlan(ctx, state)
		return baseline, "", err
	}
	latest := versions[len(versions)-1]
	baseline, err = p.At(ctx, state, latest.Rank)
	return baseline, latest.Name, err
}
