package store

import (
	"context"
	"errors"
	"fmt"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// fewEntries are quicker to apply than a snapshot is to decode.
const fewEntries = 16

// Load gives a schedule's state at a rank. It starts from a state known to hold at an earlier rank
// (plan.Empty at 0), or from a snapshot if a later one is readable.
func (s *Store) Load(ctx context.Context, schedule string, rank int, known *plan.Schedule, knownRank int) (*plan.Schedule, error) {
	if knownRank == 0 || rank-knownRank > fewEntries {
		var snapshot struct {
			Rank int
			Data []byte
		}
		err := s.get(ctx, &snapshot, `SELECT rank, data FROM snapshots WHERE schedule_id = $1 AND slot = (
			SELECT slot FROM snapshots WHERE schedule_id = $1 AND rank > $2 AND rank <= $3 AND codec = $4 ORDER BY rank DESC LIMIT 1)`,
			schedule, knownRank, rank, plan.CodecVersion)
		if err != nil && !errors.Is(err, ErrNotFound) {
			return nil, err
		}
		// A snapshot is only a cache: without a readable one, the journal gives the same state.
		if decoded, err := plan.Decode(snapshot.Data); err == nil {
			known, knownRank = decoded, snapshot.Rank
		}
	}
	draft := known.Edit()
	err := s.changesBetween(ctx, schedule, knownRank, rank, draft.Apply)
	return draft.Done(), err
}

// Rewind gives a schedule's state at a rank by inverting the entries since, from the state at a later one.
// It gives nil if they are many, or if any added an item: the journal does not say how long the tables were before.
func (s *Store) Rewind(ctx context.Context, schedule string, rank int, later *plan.Schedule, laterRank int) (*plan.Schedule, error) {
	if laterRank-rank > fewEntries {
		return nil, nil
	}
	draft, restored, added := later.Edit(), map[plan.Ref]bool{}, false
	err := s.changesBetween(ctx, schedule, rank, laterRank, func(changes []plan.Change) {
		for _, change := range changes {
			if added = added || change.Before == nil; !added && !restored[change.Ref] {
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

// changesBetween visits, in order, the changes of the entries after one rank and up to another.
func (s *Store) changesBetween(ctx context.Context, schedule string, after, upTo int, visit func([]plan.Change)) error {
	rows, err := s.reader.QueryxContext(ctx, `SELECT moves, items FROM journal WHERE schedule_id = $1 AND rank > $2 AND rank <= $3 ORDER BY rank`, schedule, after, upTo)
	if err != nil {
		return err
	}
	defer rows.Close()
	missing := upTo - after
	for ; rows.Next(); missing-- {
		var stored storedChanges
		if err := rows.Scan(&stored.Moves, &stored.Items); err != nil {
			return explain(ctx, err)
		}
		changes, err := stored.decode()
		if err != nil {
			return err
		}
		visit(changes)
	}
	if err := rows.Err(); err != nil || missing == 0 {
		return explain(ctx, err)
	}
	return fmt.Errorf("store: the journal of %s lacks %d of its entries up to rank %d", schedule, missing, upTo)
}
