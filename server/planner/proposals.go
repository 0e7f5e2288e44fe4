package planner

import (
	"context"
	"strings"
	"time"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/cost"
	"github.com/palmaplan/palmaplan/store"
)

const proposalDays = 7

// Proposal is a patch that was resolved and not written. It is stale once the schedule has left Before's position.
type Proposal struct {
	ID            string
	Before, After *State // at the same rank
	Changes       []plan.Change
	Source        string // names the file that it comes from; empty for commands
	Details              // only known to the call that makes it
}

// WhatIf resolves commands exactly as Apply would, and stores the result as a proposal.
func (p *Planner) WhatIf(ctx context.Context, caller Caller, state *State, commands []edit.Command) (*Proposal, error) {
	result, people, err := p.resolve(ctx, caller, state, commands)
	if err != nil {
		return nil, err
	}
	restored, err := p.restoredBy(ctx, state, commands)
	if err != nil {
		return nil, err
	}
	proposal, err := p.propose(ctx, caller, state, result.After, origin{restored: restored, people: people.text()})
	if err == nil {
		proposal.Details = detailsOf(result)
	}
	return proposal, err
}

// Propose stores the changes that turn a state into another, which must be sound.
func (p *Planner) Propose(ctx context.Context, caller Caller, state *State, after *layout.Analysis) (*Proposal, error) {
	return p.ProposeFrom(ctx, caller, state, after, "", "")
}

// ProposeFrom is Propose for what a file brings. The entry that accepts it keeps the source, for ImportedFrom, and the report.
func (p *Planner) ProposeFrom(ctx context.Context, caller Caller, state *State, after *layout.Analysis, source, report string) (*Proposal, error) {
	after, err := state.withStoredMoney(after)
	if err != nil {
		return nil, err
	}
	people := p.roster(ctx, caller, state.ID)
	after, err = people.keepWhoIsWho(state.stored().Schedule, after)
	if err != nil {
		return nil, err
	}
	proposal, err := p.propose(ctx, caller, state, after, origin{source: source, report: report, people: people.serials().text()})
	if err == nil {
		proposal.addNotes(people.notes)
	}
	return proposal, err
}

// origin is where a proposal's changes come from, as in store.Proposal.
type origin struct{ source, restored, report, people string }

// propose is Propose for a state that holds the stored amounts.
func (p *Planner) propose(ctx context.Context, caller Caller, state *State, after *layout.Analysis, from origin) (*Proposal, error) {
	if caller.Link && state.Role < Editor {
		return nil, plan.Refuse(plan.Forbidden, readOnlyLink.With())
	}
	stored := store.Proposal{
		ID: store.NewID("p") + caller.Mark, Position: state.Position(), User: caller.User,
		Source: from.source, Restored: from.restored, Report: from.report, People: from.people,
		ExpiresAt: store.InstantOf(p.now().Add(proposalDays * 24 * time.Hour)), Changes: plan.Diff(state.stored().Schedule, after.Schedule),
	}
	cost.Carry(state.stored(), after, stored.Changes)
	if err := cost.Check(after); err != nil {
		return nil, err
	}
	if mayCloseCycle(after.Schedule, stored.Changes) {
		if err := p.checkNoCycle(ctx, state.ID, after); err != nil {
			return nil, err
		}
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
	return &Proposal{ID: stored.ID, Before: before, After: before.with(before.Rank, after.analysis), Changes: before.shownChanges(stored.Changes), Source: stored.Source}
}

// Accept writes exactly a proposal's changes, unless it is decided, or anyone has written since it was made.
func (p *Planner) Accept(ctx context.Context, caller Caller, w Write, id string) (*Outcome, error) {
	expected := w.ExpectedRank
	w.ExpectedRank = nil // what became of the proposal says more than that the rank has changed
	return p.write(ctx, caller, w, func(state *State) (resolvedWrite, error) {
		stored, err := p.storedProposal(ctx, state, id)
		if err != nil {
			return resolvedWrite{}, err
		}
		if err := p.requireUndecided(ctx, state, stored); err != nil {
			return resolvedWrite{}, err
		}
		if expected != nil && *expected != state.Rank {
			return resolvedWrite{}, stale(state.Rank, *expected)
		}
		if stored.Rank != state.Rank {
			return resolvedWrite{}, plan.Refuse(plan.Stale, staleProposal.With(state.Rank, stored.Rank))
		}
		if stored.Entry != state.Entry {
			return resolvedWrite{}, plan.Refuse(plan.Stale, proposalOnGoneState.With())
		}
		after := p.proposalOn(state, stored).After
		result := &edit.Result{After: after.stored(), Changes: stored.Changes}
		decide := func(tx store.Tx) error {
			return tx.Decide(stored.ID, store.Verdict{}, store.Verdict{Verdict: store.Accepted})
		}
		people, err := serialsOf(stored)
		return resolvedWrite{
			Result: result, accepts: true, also: decide, kind: store.Edit,
			source: stored.Source, restored: stored.Restored, report: stored.Report, people: people,
		}, err
	})
}

// ImportedFrom gives the states just before and after the latest imports of a source that still stand, newest first.
// A state with no past gets only those that its own link made.
func (p *Planner) ImportedFrom(ctx context.Context, state *State, source string, limit int) ([]Outcome, error) {
	ranks, err := p.store.RanksFrom(ctx, state.ID, source, state.Rank, limit)
	if err != nil {
		return nil, err
	}
	var imports []Outcome
	for _, rank := range ranks {
		if p.requireOwn(ctx, state, rank) != nil {
			continue
		}
		before, err := p.readAt(ctx, state, rank-1)
		if err != nil {
			return nil, err
		}
		after, err := p.readAt(ctx, state, rank)
		if err != nil {
			return nil, err
		}
		imports = append(imports, Outcome{Before: before, After: after})
	}
	return imports, nil
}
