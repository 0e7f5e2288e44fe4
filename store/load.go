package store

import (
	"context"
	"errors"
	"fmt"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// fewEntries are quicker to apply than a snapshot is to decode.
const fewEntries = 16

// Checkpoint is a schedule's state at a position.
type Checkpoint struct {
	Position
	State *plan.Schedule
}

// Origin is the state before a schedule's first entry.
func Origin() Checkpoint { return Checkpoint{State: plan.Empty()} }

// Load is LoadAt for whichever entries have the two ranks now.
func (s *Store) Load(ctx context.Context, schedule string, rank int, known *plan.Schedule, knownRank int) (*plan.Schedule, error) {
	target, err := s.PositionAt(ctx, schedule, rank)
	if err != nil {
		return nil, err
	}
	start := Checkpoint{State: known}
	if knownRank > 0 {
		start.Position, err = s.PositionAt(ctx, schedule, knownRank)
		if err != nil {
			return nil, err
		}
	}
	return s.LoadAt(ctx, schedule, target, start)
}

// LoadAt gives a schedule's state at a position. It starts from a known state, at any rank, or from a snapshot if that is quicker.
// It returns ErrStale if it finds that either position has left the journal, and ErrDamaged if the entries make no sound state.
func (s *Store) LoadAt(ctx context.Context, schedule string, target Position, known Checkpoint) (*plan.Schedule, error) {
	if known.Rank > target.Rank {
		state, err := s.rewind(ctx, schedule, target, known)
		if state != nil || err != nil {
			return state, err
		}
		known = Origin()
	}
	if known.Rank == 0 || target.Rank-known.Rank > fewEntries {
		snapshot, err := s.snapshotBetween(ctx, schedule, known.Rank, target.Rank)
		if err == nil {
			known = snapshot
		} else if !errors.Is(err, ErrNotFound) {
			return nil, err
		}
	}
	if known.Position == target {
		return known.State, nil
	}
	draft := known.State.Edit()
	suspect := false
	err := s.changesBetween(ctx, schedule, known.Position, target, func(changes []plan.Change) {
		suspect = suspect || !itemsExistAsRecorded(&draft.Schedule, changes)
		draft.Apply(changes)
	})
	if err != nil {
		return nil, err
	}
	state := draft.Done()
	if suspect && !isSound(state) {
		return nil, fmt.Errorf("%w: rank %d of %s is unsound", ErrDamaged, target.Rank, schedule)
	}
	return state, nil
}

// itemsExistAsRecorded is a quick sign that changes were made on a state: what they alter is there, and what they add is not.
func itemsExistAsRecorded(state *plan.Schedule, changes []plan.Change) bool {
	for _, change := range changes {
		var exists bool
		if id := change.Ref.ID; change.Ref.Kind == plan.KindDates {
			exists = state.Block(id) != nil // Get would allocate for each move
		} else {
			exists = state.Get(change.Ref) != nil
		}
		if exists != (change.Before != nil) {
			return false
		}
	}
	return true
}

// rewind reaches an earlier position by inverting the entries since. It gives nil if they are many,
// or if any added an item: the journal does not say how long the tables were before.
func (s *Store) rewind(ctx context.Context, schedule string, target Position, later Checkpoint) (*plan.Schedule, error) {
	if later.Rank-target.Rank > fewEntries {
		return nil, nil
	}
	draft := later.State.Edit()
	restored := map[plan.Ref]bool{}
	added := false
	err := s.changesBetween(ctx, schedule, target, later.Position, func(changes []plan.Change) {
		for _, change := range changes {
			added = added || change.Before == nil
			if !added && !restored[change.Ref] {
				draft.Set(change.Ref, change.Before)
				restored[change.Ref] = true
			}
		}
	})
	if added || err != nil {
		return nil, err
	}
	return draft.Done(), nil
}

// changesBetween visits, in order, the changes of the entries after one position and up to another.
// It returns ErrStale unless both are in the journal. One statement reads it all, so no restore can fall in between.
func (s *Store) changesBetween(ctx context.Context, schedule string, after, upTo Position, visit func([]plan.Change)) error {
	ends := map[Position]bool{after: after.Rank == 0, upTo: false} // whether each was found
	visited := 0
	err := s.eachRow(ctx, schedule, after.Rank, upTo.Rank, func(at Position, stored storedChanges) error {
		if at == after || at == upTo {
			ends[at] = true
		}
		if at.Rank == after.Rank {
			return nil
		}
		if !ends[after] {
			return ErrStale
		}
		changes, err := stored.decode()
		if err != nil {
			return err
		}
		visit(changes)
		visited++
		return nil
	})
	switch {
	case err != nil:
		return err
	case !ends[after] || !ends[upTo]:
		return ErrStale
	case visited != upTo.Rank-after.Rank:
		return fmt.Errorf("%w: %s lacks entries between ranks %d and %d", ErrDamaged, schedule, after.Rank, upTo.Rank)
	}
	return nil
}

const selectRows = `SELECT rank, id, CASE rank WHEN $2 THEN '' ELSE moves END, CASE rank WHEN $2 THEN '' ELSE items END
	FROM journal WHERE schedule_id = $1 AND rank >= $2 AND rank <= $3 ORDER BY rank`

// eachRow visits the journal's rows from one rank to another. That of the first rank comes without its changes.
func (s *Store) eachRow(ctx context.Context, schedule string, first, last int, visit func(Position, storedChanges) error) error {
	rows, err := s.reader.QueryxContext(ctx, selectRows, schedule, first, last)
	if err != nil {
		return err
	}
	defer rows.Close()
	var at Position
	var stored storedChanges
	for rows.Next() {
		if err := rows.Scan(&at.Rank, &at.Entry, &stored.Moves, &stored.Items); err != nil {
			return explain(ctx, err)
		}
		if err := visit(at, stored); err != nil {
			return err
		}
	}
	return explain(ctx, rows.Err())
}
