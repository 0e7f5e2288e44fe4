package store

import (
	"context"
	"errors"
	"fmt"
	"math/bits"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// snapshotBacklog is how many bytes of journal take, at most, about half as long to replay as a state's snapshot takes to load.
func snapshotBacklog(state *plan.Schedule) int {
	return 4<<10 + 3*(len(state.Lines)+len(state.Blocks)+len(state.Links))
}

// rotateSnapshot stores a schedule's nth snapshot in the slot numbered by n's trailing zeros.
// That keeps log n of them, ever further apart going back, so recent ranks stay quick to load.
func (t Tx) rotateSnapshot(schedule string, rank int, state *plan.Schedule) error {
	var serial uint
	if err := t.tx.GetContext(t.ctx, &serial, `SELECT COALESCE(MAX(serial), 0) + 1 FROM snapshots WHERE schedule_id = $1`, schedule); err != nil {
		return err
	}
	if err := t.exec(`UPDATE schedules SET backlog = 0 WHERE id = $1`, schedule); err != nil {
		return err
	}
	return t.putSnapshot(schedule, bits.TrailingZeros(serial), serial, rank, state)
}

// pinSnapshot stores a snapshot outside the rotation, under the negative of its rank.
func (t Tx) pinSnapshot(schedule string, rank int, state *plan.Schedule) error {
	return t.putSnapshot(schedule, -rank, 0, rank, state)
}

func (t Tx) putSnapshot(schedule string, slot int, serial uint, rank int, state *plan.Schedule) error {
	return t.exec(`INSERT INTO snapshots (schedule_id, slot, serial, rank, codec, data) VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (schedule_id, slot) DO UPDATE SET serial = excluded.serial, rank = excluded.rank, codec = excluded.codec, data = excluded.data`,
		schedule, slot, serial, rank, plan.CodecVersion, state.Encode(nil))
}

// Load gives a schedule's state at a rank. It starts from a state known to hold at an earlier rank
// (plan.Empty at 0), or from a snapshot if a later one is readable.
func (s *Store) Load(ctx context.Context, schedule string, rank int, known *plan.Schedule, knownRank int) (*plan.Schedule, error) {
	// A few entries are quicker to apply than a snapshot is to decode, and keep what was derived from the known state.
	const fewEntries = 16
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
	err := s.replay(ctx, schedule, knownRank, rank, draft)
	return draft.Done(), err
}

// replay applies the entries after one rank and up to another. It reads nothing but their changes.
func (s *Store) replay(ctx context.Context, schedule string, after, upTo int, draft *plan.Draft) error {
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
		draft.Apply(changes)
	}
	if err := rows.Err(); err != nil || missing == 0 {
		return explain(ctx, err)
	}
	return fmt.Errorf("store: the journal of %s lacks %d of its entries up to rank %d", schedule, missing, upTo)
}
