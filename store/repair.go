package store

import (
	"cmp"
	"context"
	"errors"
	"log/slog"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Repair replays a schedule's whole journal, and makes the schedule safe to open and to write to. It is for a journal that
// fails to load, and for one of release 0.1.0, whose entries have no IDs and may have been written on a state that was gone.
//
// Entries after the last sound rank are set aside. If a snapshot still shows a sound plan that the journal does not lead to,
// that plan is what people have been working on, so one more entry keeps it.
func (s *Store) Repair(ctx context.Context, schedule string, now Instant) error {
	found, err := s.examine(ctx, schedule)
	if err != nil {
		return err
	}
	err = s.Write(ctx, func(t Tx) error { return t.repair(schedule, found, now) })
	if errors.Is(err, ErrStale) { // another process has repaired it
		return nil
	}
	if err == nil && found.sound.rank < found.last.Rank {
		slog.Warn("a damaged journal was cut", "schedule", schedule, "sound_rank", found.sound.rank, "last_rank", found.last.Rank)
	}
	return err
}

func (t Tx) repair(schedule string, found findings, now Instant) error {
	err := t.execOr(ErrStale, `UPDATE schedules SET rank = rank WHERE id = $1 AND rank = $2 AND last_entry = $3`, schedule, found.last.Rank, found.last.Entry)
	if err != nil {
		return err
	}
	t.changed[schedule] = true
	if err := t.markBothWays(schedule); err != nil {
		return err
	}
	if found.sound.rank < found.last.Rank {
		if err := t.setAside(schedule, found, now); err != nil {
			return err
		}
	}
	last, err := t.identifyEntries(schedule, found.sound.rank)
	if err != nil {
		return err
	}
	if err := t.rewriteSnapshots(schedule, found.sound.snapshots); err != nil {
		return err
	}
	if err := t.keepFittingProposals(schedule, last, found.sound.state); err != nil {
		return err
	}
	if found.shown == nil {
		return nil
	}
	return t.keepShownState(schedule, Checkpoint{last, found.sound.state}, found.shown, now)
}

// setAside moves what follows the sound rank to a schedule that nobody has access to.
func (t Tx) setAside(schedule string, found findings, now Instant) error {
	aside, sound := NewID("d"), found.sound
	err := t.exec(`INSERT INTO schedules (id, name, finish, rank, backlog_bytes, updated_at, deleted_at, set_aside_from)
		VALUES ($1, '', '', $2, 0, $3, $3, $4)`, aside, found.last.Rank, now, schedule)
	if err != nil {
		return err
	}
	for _, table := range []string{"journal", "snapshots", "versions", "proposals"} {
		if err := t.exec(`UPDATE `+table+` SET schedule_id = $1 WHERE schedule_id = $2 AND rank > $3`, aside, schedule, sound.rank); err != nil {
			return err
		}
	}
	if err := t.setAsidePrivate(schedule, aside, cmp.Or(found.shown, sound.state)); err != nil {
		return err
	}
	if err := t.forgetRequests(schedule, sound.rank); err != nil {
		return err
	}
	if err := t.exec(`UPDATE schedules SET rank = $1, sound_rank = $1, repaired_at = $2 WHERE id = $3`, sound.rank, now, schedule); err != nil {
		return err
	}
	if sound.rank == 0 {
		return nil
	}
	return t.exec(`UPDATE schedules SET name = $1, finish = $2 WHERE id = $3`, sound.state.Settings.Name, finishOf(sound.state), schedule)
}

// setAsidePrivate moves the private values of items that a kept state never had. Their IDs will be given again.
func (t Tx) setAsidePrivate(schedule, aside string, kept *plan.Schedule) error {
	var items []string
	if err := t.tx.SelectContext(t.ctx, &items, `SELECT item FROM private WHERE schedule_id = $1`, schedule); err != nil {
		return err
	}
	for _, item := range items {
		if ref, _ := plan.ParseRef(item); ref.ID < kept.NextID(ref.Kind) {
			continue
		}
		if err := t.exec(`UPDATE private SET schedule_id = $1 WHERE schedule_id = $2 AND item = $3`, aside, schedule, item); err != nil {
			return err
		}
	}
	return nil
}

func finishOf(state *plan.Schedule) string { return layout.Analyze(state).Finish().String() }

// identifyEntries gives an ID to the entries that have none, and returns the position of the last rank.
// They can share one, since their ranks tell them apart.
func (t Tx) identifyEntries(schedule string, lastRank int) (Position, error) {
	last := Position{Rank: lastRank}
	if err := t.exec(`UPDATE journal SET id = $1 WHERE schedule_id = $2 AND id = ''`, NewID("e"), schedule); err != nil {
		return last, err
	}
	err := t.tx.GetContext(t.ctx, &last.Entry, `UPDATE schedules SET last_entry = COALESCE((SELECT id FROM journal WHERE schedule_id = $1 AND rank = $2), '')
		WHERE id = $1 RETURNING last_entry`, schedule, lastRank)
	return last, err
}

// rewriteSnapshots makes each snapshot what the journal gives at its rank.
func (t Tx) rewriteSnapshots(schedule string, states map[int]*plan.Schedule) error {
	for rank, state := range states {
		encoded, err := encodeSnapshot(state)
		if err != nil {
			return err
		}
		err = t.exec(`UPDATE snapshots SET codec = $1, data = $2, entry_id = (SELECT id FROM journal WHERE schedule_id = $3 AND rank = $4)
			WHERE schedule_id = $3 AND rank = $4`, plan.CodecVersion, encoded, schedule, rank)
		if err != nil {
			return err
		}
	}
	return nil
}

// keepFittingProposals ties the proposals that name no entry to that of their rank. One that could
// still be accepted is dropped unless it was made on this very state.
func (t Tx) keepFittingProposals(schedule string, last Position, state *plan.Schedule) error {
	var open []struct {
		ID string
		storedChanges
	}
	err := t.tx.SelectContext(t.ctx, &open, `SELECT id, moves, items FROM proposals WHERE schedule_id = $1 AND rank = $2 AND entry_id = ''`, schedule, last.Rank)
	if err != nil {
		return err
	}
	for _, proposal := range open {
		changes, err := proposal.decode()
		if err == nil && wereMadeOn(state, changes) {
			continue
		}
		if err := t.exec(`DELETE FROM proposals WHERE id = $1`, proposal.ID); err != nil {
			return err
		}
	}
	return t.exec(`UPDATE proposals SET entry_id = COALESCE((SELECT j.id FROM journal j WHERE j.schedule_id = $1 AND j.rank = proposals.rank), '')
		WHERE schedule_id = $1 AND entry_id = ''`, schedule)
}

func wereMadeOn(state *plan.Schedule, changes []plan.Change) bool {
	for _, change := range changes {
		if !plan.Equal(change.Before, state.Get(change.Ref)) {
			return false
		}
	}
	return isSound(state.Apply(changes))
}

// keepShownState appends the entry that leads from the sound state to the one that people were shown, if they differ.
func (t Tx) keepShownState(schedule string, sound Checkpoint, shown *plan.Schedule, now Instant) error {
	changes := plan.Diff(sound.State, shown)
	if len(changes) == 0 {
		return nil
	}
	next := sound.Next()
	entry := Entry{
		Rank: next.Rank, ID: next.Entry, Follows: sound.Entry, At: now, User: LocalUser, Via: "cli", Kind: Edit,
		Reason: keptByRepair.EN + " / " + keptByRepair.FR, Changes: changes,
	}
	if sound.Rank == 0 {
		entry.Kind = Creation
	}
	// Append refuses a deleted schedule, so it is brought back for a moment.
	var deletedAt Instant
	if err := t.tx.GetContext(t.ctx, &deletedAt, `SELECT deleted_at FROM schedules WHERE id = $1`, schedule); err != nil {
		return err
	}
	if err := t.SetDeleted(schedule, 0); err != nil {
		return err
	}
	if err := t.Append(schedule, entry, sound.State.Apply(changes), finishOf(shown)); err != nil {
		return err
	}
	return t.SetDeleted(schedule, deletedAt)
}
