package store

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"math/bits"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// snapshotBacklog is how many bytes of journal take, at most, about half as long to replay as a state's snapshot takes to load.
func snapshotBacklog(state *plan.Schedule) int {
	return 4<<10 + 3*(len(state.Lines)+len(state.Blocks)+len(state.Links))
}

// largeEntryBytes is the size from which an entry's snapshot takes a transaction of its own, to let other writers in between.
const largeEntryBytes = 1 << 20

// largeContentBytes of texts have a state's snapshot packed. 100,000 blocks with few notes stay under it, and load sooner.
const largeContentBytes = 16 << 20

func encodeSnapshot(state *plan.Schedule) ([]byte, error) {
	if state.Content() < largeContentBytes {
		return state.Encode(nil), nil
	}
	var packed bytes.Buffer
	err := pack(&packed, func(w io.Writer) error {
		buffered := bufio.NewWriter(w)
		state.EncodeInParts(func(part []byte) { _, _ = buffered.Write(part) }) // Flush gives the first error
		return buffered.Flush()
	})
	return packed.Bytes(), err
}

func decodeSnapshot(data []byte) (*plan.Schedule, error) {
	plain, err := plainSnapshot(data)
	if err != nil {
		return nil, err
	}
	return plan.Decode(plain)
}

// storeSnapshot stores the state after a large entry. It does nothing if the schedule has moved on.
// After a failure, the next entry stores one instead.
func (s *Store) storeSnapshot(ctx context.Context, schedule string, due Checkpoint) {
	encoded, err := encodeSnapshot(due.State)
	if err != nil {
		return
	}
	_ = s.transact(ctx, func(t Tx) error {
		if err := t.Confirm(schedule, due.Position); err != nil {
			return err
		}
		return t.rotateSnapshot(schedule, due.Rank, encoded)
	})
}

// rotateSnapshot stores a schedule's nth snapshot in the slot numbered by n's trailing zeros.
// That keeps log n of them, ever further apart going back, so recent ranks stay quick to load.
func (t Tx) rotateSnapshot(schedule string, rank int, encoded []byte) error {
	var serial uint
	if err := t.tx.GetContext(t.ctx, &serial, `SELECT COALESCE(MAX(serial), 0) + 1 FROM snapshots WHERE schedule_id = $1`, schedule); err != nil {
		return err
	}
	if err := t.exec(`UPDATE schedules SET backlog_bytes = 0 WHERE id = $1`, schedule); err != nil {
		return err
	}
	return t.putSnapshot(schedule, bits.TrailingZeros(serial), serial, rank, encoded)
}

// pinSnapshot stores a snapshot outside the rotation, under the negative of its rank.
func (t Tx) pinSnapshot(schedule string, rank int, state *plan.Schedule) error {
	encoded, err := encodeSnapshot(state)
	if err != nil {
		return err
	}
	return t.putSnapshot(schedule, -rank, 0, rank, encoded)
}

func (t Tx) putSnapshot(schedule string, slot int, serial uint, rank int, encoded []byte) error {
	return t.exec(`INSERT INTO snapshots (schedule_id, slot, serial, rank, entry_id, codec, data)
		VALUES ($1, $2, $3, $4, (SELECT id FROM journal WHERE schedule_id = $1 AND rank = $4), $5, $6)
		ON CONFLICT (schedule_id, slot) DO UPDATE
		SET serial = excluded.serial, rank = excluded.rank, entry_id = excluded.entry_id, codec = excluded.codec, data = excluded.data`,
		schedule, slot, serial, rank, plan.CodecVersion, encoded)
}

// snapshotBetween gives the latest snapshot after one rank and up to another. It returns ErrNotFound
// for none, or an unreadable one: a snapshot is only a cache, and the journal gives the same state.
func (s *Store) snapshotBetween(ctx context.Context, schedule string, after, upTo int) (Checkpoint, error) {
	var snapshot struct {
		Position
		Data []byte
	}
	err := s.get(ctx, &snapshot, `SELECT rank, entry_id AS entry, data FROM snapshots WHERE schedule_id = $1 AND slot = (
		SELECT slot FROM snapshots WHERE schedule_id = $1 AND rank > $2 AND rank <= $3 AND codec = $4 ORDER BY rank DESC LIMIT 1)`,
		schedule, after, upTo, plan.CodecVersion)
	if err != nil {
		return Checkpoint{}, err
	}
	state, err := decodeSnapshot(snapshot.Data)
	if err != nil {
		return Checkpoint{}, ErrNotFound
	}
	return Checkpoint{snapshot.Position, state}, nil
}
