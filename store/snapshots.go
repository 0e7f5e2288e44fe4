package store

import (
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
