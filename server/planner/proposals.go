package planner

import (
	"context"
	"strings"
	"time"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/cost"
	"github.com/palmaplan/palmaplan/server/fields"
	"github.com/palmaplan/palmaplan/store"
)

const proposalDays = 7

// Proposal is a patch that was resolved and not written. It is stale once the schedule has left Before's position.
type Proposal struct {
	ID            string
	Before, After *State // at the same rank
	Changes       []plan.Change
	Details       // only known to the call that makes it
}

// WhatIf resolves commands exactly as Apply would, and stores the result as a proposal.
func (p *Planner) WhatIf(ctx context.Context, caller Caller, state *State, commands []edit.Command) (*Proposal, error) {
	result, err := p.resolve(ctx, state, commands)
	if err != nil {
		return nil, err
	}
	proposal, err := p.propose(ctx, caller, state, result.After)
	if err == nil {
		proposal.Details = detailsOf(result)
	}
	return proposal, err
}

// Propose stores the changes that turn a state into another, which must be sound.
func (p *Planner) Propose(ctx context.Context, caller Caller, state *State, after *layout.Analysis) (*Proposal, error) {
	after, err := state.withStoredMoney(after)
	if err != nil {
		return nil, err
	}
	return p.propose(ctx, caller, state, after)
}

// propose is Propose for a state that holds the stored amounts.
func (p *Planner) propose(ctx context.Context, caller Caller, state *State, after *layout.Analysis) (*Proposal, error) {
	if caller.Link && state.Role < Editor {
		return nil, plan.Refuse(plan.Forbidden, readOnlyLink.With())
	}
	stored := store.Proposal{
		ID: store.NewID("p") + caller.Mark, Position: state.Position(), User: caller.User,
		ExpiresAt: store.InstantOf(p.now().Add(proposalDays * 24 * time.Hour)), Changes: plan.Diff(state.stored().Schedule, after.Schedule),
	}
	cost.Carry(state.stored(), after, stored.Changes)
	if err := cost.Check(after); err != nil {
		return nil, err
	}
	if err := p.store.AddProposal(ctx, state.ID, stored, p.instant()); err != nil {
		return nil, err
	}
	return p.proposalOn(state, stored), nil
}

// Proposal gives one of an opened schedule's proposals, on the state that it was made for.
func (p *Planner) Proposal(ctx context.Context, state *State, id string) (*Proposal, error) {
	stored, err := p.storedProposal(ctx, state, id)
	if err != nil {
		return nil, err
	}
	before, err := p.readAt(ctx, state, stored.Rank)
	if err != nil {
		return nil, err
	}
	if before.Position() != stored.Position {
		return nil, plan.Refuse(plan.Stale, proposalOnGoneState.With())
	}
	return p.proposalOn(before, stored), nil
}

func (p *Planner) storedProposal(ctx context.Context, state *State, id string) (store.Proposal, error) {
	if !state.HasPast() && !state.sight.made(strings.TrimSpace(id)) {
		return store.Proposal{}, state.pastHidden()
	}
	stored, err := p.store.Proposal(ctx, state.ID, strings.TrimSpace(id), p.instant())
	return stored, plan.InField("proposal", orRefusal(err, plan.NotFound, noSuchProposal.With(plan.Quoted(id), proposalDays)))
}

// proposalOn caches the proposed state, because the view asks for it with every frame.
func (p *Planner) proposalOn(before *State, stored store.Proposal) *Proposal {
	after, found := p.cache.get(cacheKey{id: stored.ID})
	if !found {
		after.analysis = before.stored().Next(before.stored().Apply(stored.Changes))
		carry(before.stored(), after.analysis, stored.Changes)
		p.cache.put(stored.ID, before.Rank, after.analysis)
	}
	return &Proposal{ID: stored.ID, Before: before, After: before.with(before.Rank, after.analysis), Changes: before.shownChanges(stored.Changes)}
}

// Accept writes exactly a proposal's changes, unless anyone has written since it was made.
func (p *Planner) Accept(ctx context.Context, caller Caller, w Write, id string) (*Outcome, error) {
	return p.write(ctx, caller, w, func(state *State) (resolvedWrite, error) {
		stored, err := p.storedProposal(ctx, state, id)
		if err != nil {
			return resolvedWrite{}, err
		}
		if stored.Rank != state.Rank {
			return resolvedWrite{}, stale(state.Rank, stored.Rank)
		}
		if stored.Entry != state.Entry {
			return resolvedWrite{}, plan.Refuse(plan.Stale, proposalOnGoneState.With())
		}
		after := p.proposalOn(state, stored).After
		if caller.Via == ViaView {
			if unshown := fields.Describe(layout.Compare(state.Analysis, after.Analysis)).Unshown; len(unshown) > 0 {
				return resolvedWrite{}, plan.Refuse(plan.Forbidden, acceptInConversation.With(unshown[:min(len(unshown), maxOffered)]))
			}
		}
		return resolvedWrite{Result: &edit.Result{After: after.stored(), Changes: stored.Changes}, kind: store.Edit}, nil
	})
}
