package planner

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

// At gives an opened schedule at its own or an earlier rank.
func (p *Planner) At(ctx context.Context, state *State, rank int) (*State, error) {
	if rank == state.Rank {
		return state, nil
	}
	// A link that has written held the states on both sides of its write.
	if err := p.requireOwn(ctx, state, rank, rank+1); err != nil {
		return nil, err
	}
	return p.readAt(ctx, state, rank)
}

// readAt is At for a rank that the caller is known to be allowed.
func (p *Planner) readAt(ctx context.Context, state *State, rank int) (*State, error) {
	if rank == state.Rank {
		return state, nil
	}
	if rank < 1 || rank > state.Rank {
		return nil, plan.Refuse(plan.NotFound, noSuchRank.With(rank, state.Rank))
	}
	position, err := p.store.PositionAt(ctx, state.ID, rank)
	if err != nil {
		return nil, orRefusal(err, plan.Conflict, rankDamaged.With(rank))
	}
	analysis, err := p.load(ctx, state.ID, position)
	if errors.Is(err, store.ErrDamaged) {
		return nil, plan.Refuse(plan.Conflict, rankDamaged.With(rank))
	} else if err != nil {
		return nil, err
	}
	return state.at(position, analysis), nil
}

// RankBefore gives the rank that an opened schedule had just before an instant of the clock's zone, or 0 if it had none.
func (p *Planner) RankBefore(ctx context.Context, state *State, at plan.Time) (int, error) {
	if !state.HasPast() {
		return 0, state.pastHidden()
	}
	year, month, day := at.Day().Date()
	instant := time.Date(year, time.Month(month), day, 0, int(at.MinuteOfDay()), 0, 0, p.now().Location())
	rank, err := p.store.RankBefore(ctx, state.ID, store.InstantOf(instant))
	return min(rank, state.Rank), err
}

// Since visits up to limit entries that follow a rank, in order, as far as the state's own rank.
// Each may move every block, so they come one at a time.
func (p *Planner) Since(ctx context.Context, caller Caller, state *State, rank, limit int, visit func(store.Entry)) error {
	err := checkSince(state, rank)
	if err == nil && rank < state.Rank && !state.HasPast() {
		err = state.pastHidden()
	}
	if err != nil || rank == state.Rank {
		return err
	}
	return p.visitShown(ctx, caller, state, p.store.Entries, rank, rank+min(limit, state.Rank-rank), visit)
}

// History is Since without the changes of a creation.
// A state with no past has none.
func (p *Planner) History(ctx context.Context, caller Caller, state *State, rank, limit int, visit func(store.Entry)) error {
	if err := checkSince(state, rank); err != nil || rank == state.Rank || !state.HasPast() {
		return err
	}
	return p.visitShown(ctx, caller, state, p.store.History, rank, rank+min(limit, state.Rank-rank), visit)
}

func checkSince(state *State, rank int) error {
	if rank < 0 || rank > state.Rank {
		return plan.Refuse(plan.NotFound, noSuchRank.With(rank, state.Rank))
	}
	return nil
}

// LastMove gives the entry that gave a block its present dates.
func (p *Planner) LastMove(ctx context.Context, caller Caller, state *State, block plan.ID) (store.Entry, error) {
	if !state.HasPast() {
		return store.Entry{}, state.pastHidden()
	}
	entry, err := p.store.LastMove(ctx, state.ID, state.Rank, block)
	return caller.view(state.shownEntry(entry)), err
}

// LastChange gives the entry that last changed a block or a group, or moved a block.
// It is the schedule's first entry for one that nothing has changed since.
func (p *Planner) LastChange(ctx context.Context, caller Caller, state *State, ref plan.Ref) (store.Entry, error) {
	if !state.HasPast() {
		return store.Entry{}, state.pastHidden()
	}
	concerns := func(change plan.Change) bool {
		return change.Ref == ref || ref.Kind == plan.KindBlock && change.Ref == plan.Ref{Kind: plan.KindDates, ID: ref.ID}
	}
	upTo := state.Rank
	for {
		entry, err := p.store.LastNaming(ctx, state.ID, upTo, ref.ID)
		if errors.Is(err, store.ErrNotFound) {
			entry, err = p.store.Entry(ctx, state.ID, 1)
			return caller.view(entry), err
		}
		entry.Changes = state.shownChanges(entry.Changes)
		if err != nil || slices.ContainsFunc(entry.Changes, concerns) {
			return caller.view(entry), err
		}
		upTo = entry.Rank - 1
	}
}

// view keeps who wrote an entry, and why, from a link's holder.
func (c Caller) view(entry store.Entry) store.Entry {
	if c.Link {
		entry.User, entry.Author, entry.Reason = "", "", ""
		entry.Restored = ""
	}
	return entry
}

// orRefusal words a missing row.
func orRefusal(err error, code plan.Code, message plan.Message) error {
	if errors.Is(err, store.ErrNotFound) {
		return plan.Refuse(code, message)
	}
	return err
}
