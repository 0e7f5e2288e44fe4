package planner

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

// Undo writes the inverse of the entry of a rank or, for rank 0, of the caller's last one that still stands.
func (p *Planner) Undo(ctx context.Context, caller Caller, w Write, rank int) (*Outcome, error) {
	return p.revert(ctx, caller, w, func(state *State) (store.Entry, error) {
		if rank == 0 {
			entry, err := p.store.LastUndoable(ctx, state.ID, caller.User)
			return entry, orRefusal(err, plan.NotFound, nothingToUndo.With())
		}
		entry, undone, err := p.lastOfChain(ctx, state, rank)
		if err == nil && undone {
			err = plan.Refuse(plan.Conflict, AlreadyUndone.With(rank, entry.Rank))
		}
		return entry, err
	})
}

// Redo writes the inverse of an undo: the caller's last, or the one that has or that undid a rank.
func (p *Planner) Redo(ctx context.Context, caller Caller, w Write, rank int) (*Outcome, error) {
	return p.revert(ctx, caller, w, func(state *State) (store.Entry, error) {
		if rank == 0 {
			entry, err := p.store.LastRedoable(ctx, state.ID, caller.User)
			return entry, orRefusal(err, plan.NotFound, nothingToRedo.With())
		}
		entry, _, err := p.lastOfChain(ctx, state, rank)
		if err == nil && entry.Kind != store.Undo {
			err = plan.Refuse(plan.Conflict, NotUndone.With(rank))
		}
		return entry, err
	})
}

// Undone gives the ranks, after one, whose entries are left inverted by all the undos and redos so far.
func (p *Planner) Undone(ctx context.Context, state *State, after int) (map[int]bool, error) {
	if !state.HasPast() {
		return nil, state.pastHidden()
	}
	return p.undone(ctx, state, after)
}

func (p *Planner) undone(ctx context.Context, state *State, after int) (map[int]bool, error) {
	reversals, err := p.store.Reversals(ctx, state.ID, after)
	undone := map[int]bool{}
	// An entry is undone if its reversal stands, which the later ranks have already settled.
	for _, rank := range slices.Backward(slices.Sorted(maps.Keys(reversals))) {
		undone[rank] = !undone[reversals[rank]]
	}
	return undone, err
}

// lastOfChain follows the undos and redos of an entry to the last, and reports whether they leave it inverted.
func (p *Planner) lastOfChain(ctx context.Context, state *State, rank int) (last store.Entry, inverted bool, err error) {
	if rank < 1 || rank > state.Rank {
		return last, false, plan.InField("rank", plan.Refuse(plan.NotFound, noSuchRank.With(rank, state.Rank)))
	}
	if err := p.requireOwn(ctx, state, rank); err != nil {
		return last, false, err
	}
	last, err = p.store.Entry(ctx, state.ID, rank)
	for err == nil {
		var next store.Entry
		next, err = p.store.Reversal(ctx, state.ID, last.Rank)
		if errors.Is(err, store.ErrNotFound) {
			return last, inverted, nil
		}
		last = next
		inverted = !inverted
	}
	return last, false, err
}

func (p *Planner) revert(ctx context.Context, caller Caller, w Write, pick func(*State) (store.Entry, error)) (*Outcome, error) {
	return p.write(ctx, caller, w, func(state *State) (resolvedWrite, error) {
		entry, err := pick(state)
		if err != nil {
			return resolvedWrite{}, err
		}
		// A link inverts only its own entries, since any other could bring back what its holder never saw.
		if err := p.requireOwn(ctx, state, entry.Rank); err != nil {
			return resolvedWrite{}, err
		}
		kind := store.Undo
		switch entry.Kind {
		case store.Creation:
			return resolvedWrite{}, plan.Refuse(plan.Conflict, CreationStays.With(entry.Rank))
		case store.Follow:
			return resolvedWrite{}, plan.Refuse(plan.Conflict, followingStays.With())
		case store.Undo:
			kind = store.Redo
		case store.Edit, store.Redo:
		}
		result, err := edit.Revert(state.stored(), entry.Changes, p.Env())
		if err == nil {
			err = p.checkRevertedUnit(ctx, state, entry, result)
		}
		if err != nil {
			return resolvedWrite{}, err
		}
		resolved := resolvedWrite{Result: result, kind: kind, reverts: entry.Rank, source: entry.Source, restored: entry.Restored}
		people := p.roster(ctx, caller, state.ID)
		resolved.unpooled, err = people.unpool(entry)
		if err == nil {
			err = people.rejoin(state.stored().Schedule, result)
		}
		resolved.people = people.serials()
		return resolved, err
	})
}
