package planner

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

// A view says which position it shows. After a restore, the journal may no longer lead through it.

// ParseSeen reads a position as the view writes it: the rank, a dot and the entry. Anything else gives the zero position.
func ParseSeen(text string) store.Position {
	digits, entry, _ := strings.Cut(text, ".")
	rank, err := strconv.Atoi(digits)
	if err != nil {
		return store.Position{}
	}
	return store.Position{Rank: rank, Entry: entry}
}

func tokenOf(position store.Position) string {
	return strconv.Itoa(position.Rank) + "." + position.Entry
}

// Follows refuses as stale a position that does not lead to a state. The zero position leads to all.
func (p *Planner) Follows(ctx context.Context, state *State, seen store.Position) error {
	if seen == (store.Position{}) || seen == state.Position() {
		return nil
	}
	if seen.Rank < 1 || seen.Rank >= state.Rank {
		return stateGone()
	}
	stored, err := p.store.PositionAt(ctx, state.ID, seen.Rank)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return err
	}
	if stored != seen {
		return stateGone()
	}
	return nil
}

func stateGone() error { return plan.Refuse(plan.Stale, viewOnGoneState.With()) }

// Pinned gives a schedule at the rank that a view shows, so that the parts of one picture agree.
// A state with no past stays as it is, and the view catches up when it sees the rank.
func (p *Planner) Pinned(ctx context.Context, state *State, rank int) (*State, error) {
	if !state.HasPast() {
		return state, nil
	}
	return p.At(ctx, state, rank)
}

// CatchUp gives the present value of each item that has changed since a position, and none of the earlier ones.
// A link's holder must name that position's entry, which only those who were shown it know.
func (p *Planner) CatchUp(ctx context.Context, state *State, since store.Position) ([]plan.Change, error) {
	if state.Clipped || !state.HasPast() && since.Entry == "" {
		return nil, state.pastHidden()
	}
	if since.Entry != "" {
		if err := p.Follows(ctx, state, since); err != nil {
			return nil, err
		}
	}
	if err := checkSince(state, since.Rank); err != nil || since.Rank == state.Rank {
		return nil, err
	}
	var changes []plan.Change
	places := map[plan.Ref]int{}
	err := p.store.Entries(ctx, state.ID, since.Rank, state.Rank, func(entry store.Entry) {
		for _, change := range entry.Changes {
			place, known := places[change.Ref]
			if known {
				changes[place].After = change.After
				continue
			}
			if entry.Rank < state.Rank { // nothing follows the last entry, which may move every block
				places[change.Ref] = len(changes)
			}
			changes = append(changes, plan.Change{Ref: change.Ref, After: change.After})
		}
	})
	return state.shownChanges(changes), err
}
