package planner

import (
	"cmp"
	"context"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/money"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/cost"
)

// Outside answers the terms of a filter that need more than a schedule, as far as the state's holder may know them.
// is:slipped compares with the reference or, if that is nil, with the latest version.
func (p *Planner) Outside(ctx context.Context, state, reference *State) layout.Outside {
	return func(t layout.Term) (layout.Test, error) {
		if t.Key == "cost" {
			return costTest(state, t)
		}
		if t.Key == "member" {
			return p.myWork(ctx, state)
		}
		if reference == nil {
			rank, err := p.latestVersionRank(ctx, state)
			if err != nil {
				return nil, err
			}
			reference, err = p.At(ctx, state, rank)
			if err != nil {
				return nil, err
			}
		}
		return slippedSince(reference.Schedule, state.Schedule), nil
	}
}

func (p *Planner) latestVersionRank(ctx context.Context, state *State) (int, error) {
	if !state.HasPast() {
		return 0, state.pastHidden()
	}
	versions, err := p.Versions(ctx, state)
	if err != nil {
		return 0, err
	}
	if len(versions) == 0 {
		return 0, plan.Refuse(plan.Invalid, slippedNeedsVersion.With())
	}
	return versions[len(versions)-1].Rank, nil
}

// slippedSince tests whether a block ends later than it did. One that is newer than the reference has not slipped.
func slippedSince(reference, now *plan.Schedule) layout.Test {
	return func(b *plan.Block) bool {
		if reference.Block(b.ID) == nil || now.Block(b.ID) == nil || b.Inactive {
			return false
		}
		return now.ClockOf(b).Between(reference.Dates[b.ID].End, now.Dates[b.ID].End) > 0
	}
}

func costTest(state *State, t layout.Term) (layout.Test, error) {
	if !state.SeesMoney() {
		return nil, plan.Refuse(plan.Forbidden, costHidden.With())
	}
	amount, err := money.Parse(t.Value, state.Settings.Currency)
	if err != nil {
		return nil, err
	}
	ledger := cost.Of(state.Analysis)
	return func(b *plan.Block) bool { return t.Holds(cmp.Compare(ledger.Blocks[b.ID].Cost, amount)) }, nil
}
