package planner

import (
	"context"
	"errors"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

// At gives an opened schedule at its own or an earlier rank.
func (p *Planner) At(ctx context.Context, state *State, rank int) (*State, error) {
	if rank == state.Rank {
		return state, nil
	}
	if state.Clipped {
		return nil, OnlyTheClip()
	}
	if rank < 1 || rank > state.Rank {
		return nil, plan.Refuse(plan.NotFound, noSuchRank.With(rank, state.Rank))
	}
	analysis, err := p.load(ctx, state.ID, rank)
	if err != nil {
		return nil, err
	}
	return state.with(rank, analysis), nil
}

// Since visits up to limit entries that follow a rank, in order, as far as the state's own rank.
// Each may move every block, so they come one at a time.
func (p *Planner) Since(ctx context.Context, caller Caller, state *State, rank, limit int, visit func(store.Entry)) error {
	err := checkSince(state, rank)
	if err == nil && state.Clipped {
		err = OnlyTheClip()
	}
	if err != nil || rank == state.Rank {
		return err
	}
	return p.store.Entries(ctx, state.ID, rank, rank+min(limit, state.Rank-rank), func(entry store.Entry) { visit(caller.view(entry)) })
}

// History is Since without the changes of a creation.
// A clipped state has none.
func (p *Planner) History(ctx context.Context, caller Caller, state *State, rank, limit int, visit func(store.Entry)) error {
	if err := checkSince(state, rank); err != nil || rank == state.Rank || state.Clipped {
		return err
	}
	return p.store.History(ctx, state.ID, rank, rank+min(limit, state.Rank-rank), func(entry store.Entry) { visit(caller.view(entry)) })
}

func checkSince(state *State, rank int) error {
	if rank < 0 || rank > state.Rank {
		return plan.Refuse(plan.NotFound, noSuchRank.With(rank, state.Rank))
	}
	return nil
}

// LastMove gives the entry that gave a block its present dates.
func (p *Planner) LastMove(ctx context.Context, caller Caller, state *State, block plan.ID) (store.Entry, error) {
	if state.Clipped {
		return store.Entry{}, OnlyTheClip()
	}
	entry, err := p.store.LastMove(ctx, state.ID, state.Rank, block)
	return caller.view(entry), err
}

// view keeps who wrote an entry, and why, from a link's holder.
func (c Caller) view(entry store.Entry) store.Entry {
	if c.Link {
		entry.User, entry.Author, entry.Reason = "", "", ""
	}
	return entry
}

// Undo writes the inverse of the entry of a rank or, for rank 0, of the caller's last one that still stands.
func (p *Planner) Undo(ctx context.Context, caller Caller, w Write, rank int) (*Outcome, error) {
	return p.revert(ctx, caller, w, func(state *State) (store.Entry, error) {
		if rank == 0 {
			entry, err := p.store.LastUndoable(ctx, state.ID, caller.User)
			return entry, orRefusal(err, plan.NotFound, nothingToUndo.With())
		}
		entry, undone, err := p.lastOfChain(ctx, state, rank)
		if err == nil && undone {
			err = plan.Refuse(plan.Conflict, alreadyUndone.With(rank, entry.Rank))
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
			err = plan.Refuse(plan.Conflict, notUndone.With(rank))
		}
		return entry, err
	})
}

// lastOfChain follows the undos and redos of an entry to the last, and reports whether they leave it inverted.
func (p *Planner) lastOfChain(ctx context.Context, state *State, rank int) (last store.Entry, inverted bool, err error) {
	if rank < 1 || rank > state.Rank {
		return last, false, plan.InField("rank", plan.Refuse(plan.NotFound, noSuchRank.With(rank, state.Rank)))
	}
	last, err = p.store.Entry(ctx, state.ID, rank)
	for err == nil {
		var next store.Entry
		next, err = p.store.Reversal(ctx, state.ID, last.Rank)
		if errors.Is(err, store.ErrNotFound) {
			return last, inverted, nil
		}
		last, inverted = next, !inverted
	}
	return last, false, err
}

// orRefusal words a missing row.
func orRefusal(err error, code plan.Code, message plan.Message) error {
	if errors.Is(err, store.ErrNotFound) {
		return plan.Refuse(code, message)
	}
	return err
}
