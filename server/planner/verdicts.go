package planner

import (
	"context"
	"errors"

	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

// Standing is where a proposal stands. One that has expired is no longer found.
type Standing string

// The standings.
const (
	Open     Standing = "open"
	Accepted Standing = store.Accepted
	Undone   Standing = "undone" // accepted, and then undone
	Rejected Standing = store.Rejected
	Replaced Standing = store.Replaced // by the same changes on a later state
	Outdated Standing = "stale"        // the schedule has changed since it was made
)

// Fate is what has happened to a proposal so far.
type Fate struct {
	Standing   Standing
	ReplacedBy string // empty unless it was replaced by one that the caller may open

	verdict store.Verdict
}

// Fate tells what has happened to a proposal of an opened schedule.
func (p *Planner) Fate(ctx context.Context, state *State, proposal *Proposal) (Fate, error) {
	return p.fate(ctx, state, proposal.ID, proposal.Before.Rank, len(proposal.Changes) > 0)
}

func (p *Planner) fate(ctx context.Context, state *State, id string, rank int, writes bool) (Fate, error) {
	verdict, err := p.store.Verdict(ctx, state.ID, id)
	if err != nil {
		return Fate{}, orRefusal(err, plan.NotFound, noSuchProposal.With(plan.Quoted(id), proposalDays))
	}
	fate := Fate{Standing: Standing(verdict.Verdict), verdict: verdict}
	if state.WithoutSubject().HasPast() || state.sight.made(verdict.ReplacedBy) {
		fate.ReplacedBy = verdict.ReplacedBy
	}
	switch {
	case fate.Standing == Accepted && writes:
		undone, err := p.undone(ctx, state, rank)
		if undone[rank+1] {
			fate.Standing = Undone
		}
		return fate, err
	case verdict.Verdict != store.Undecided:
	case rank == state.Rank:
		fate.Standing = Open
	default:
		fate.Standing = Outdated
	}
	return fate, nil
}

// requireUndecided refuses a proposal that was accepted, rejected or replaced, and says which.
func (p *Planner) requireUndecided(ctx context.Context, state *State, stored store.Proposal) error {
	fate, err := p.fate(ctx, state, stored.ID, stored.Rank, len(stored.Changes) > 0)
	if err != nil || fate.verdict.Verdict == store.Undecided {
		return err
	}
	code := plan.Stale
	if fate.Standing == Rejected {
		code = plan.Conflict
	}
	return plan.Refuse(code, fate.ToModel(stored.ID))
}

// Reject records that a proposal must not be written. Rejecting it again changes nothing.
func (p *Planner) Reject(ctx context.Context, caller Caller, w Write, id string) (*Outcome, error) {
	w.ExpectedRank = nil // a stale proposal can be rejected too
	return p.write(ctx, caller, w, func(state *State) (resolvedWrite, error) {
		stored, err := p.storedProposal(ctx, state, id)
		if err != nil {
			return resolvedWrite{}, err
		}
		fate, err := p.fate(ctx, state, stored.ID, stored.Rank, len(stored.Changes) > 0)
		resolved := resolvedWrite{Result: &edit.Result{After: state.stored()}}
		switch {
		case err != nil || fate.Standing == Rejected:
		case fate.verdict.Verdict != store.Undecided:
			err = plan.Refuse(plan.Conflict, fate.ToModel(stored.ID))
		default:
			resolved.also = func(tx store.Tx) error {
				return tx.Decide(stored.ID, fate.verdict, store.Verdict{Verdict: store.Rejected})
			}
		}
		return resolved, err
	})
}

// Refresh replaces a stale proposal by one that makes the same changes to the schedule as it is now.
// It is refused if the edits since then bear on those changes. Asked again, it gives the same replacement.
func (p *Planner) Refresh(ctx context.Context, caller Caller, state *State, id string) (*Proposal, error) {
	if !state.MayEdit() {
		return nil, plan.Refuse(plan.Forbidden, editorsRefresh.With())
	}
	stored, err := p.storedProposal(ctx, state, id)
	if err != nil {
		return nil, err
	}
	fate, err := p.fate(ctx, state, stored.ID, stored.Rank, len(stored.Changes) > 0)
	switch {
	case err != nil:
		return nil, err
	case fate.Standing == Open:
		return p.Proposal(ctx, state, stored.ID)
	case fate.ReplacedBy != "":
		return p.Proposal(ctx, state, fate.ReplacedBy)
	case fate.Standing != Outdated:
		return nil, plan.Refuse(plan.Conflict, fate.ToModel(stored.ID))
	}
	after, err := p.rebased(ctx, state, stored)
	if err != nil {
		return nil, err
	}
	fresh, err := p.propose(ctx, caller, state, after, originOf(stored))
	if err != nil {
		return nil, err
	}
	err = p.store.Write(ctx, func(tx store.Tx) error {
		return tx.Decide(stored.ID, fate.verdict, store.Verdict{Verdict: store.Replaced, ReplacedBy: fresh.ID})
	})
	if errors.Is(err, store.ErrStale) { // someone else has just decided, and that verdict is final
		return p.Refresh(ctx, caller, state, id)
	}
	return fresh, err
}

// CanRefresh reports whether a stale proposal's changes still apply.
func (p *Planner) CanRefresh(ctx context.Context, state *State, id string) bool {
	stored, err := p.storedProposal(ctx, state, id)
	if err == nil {
		_, err = p.rebased(ctx, state, stored)
	}
	return err == nil
}

func originOf(stored store.Proposal) origin {
	return origin{source: stored.Source, restored: stored.Restored, report: stored.Report, people: stored.People}
}
