package store

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/store/storetest"
)

// withLongNotes has enough text for both its creation and its snapshot to be packed.
func withLongNotes() *plan.Schedule {
	const noteBytes = 8_000
	draft := plantest.Large(largeContentBytes/noteBytes + 1).Edit()
	for _, old := range draft.Blocks[1:] {
		b := *old
		b.Notes = strings.Repeat("é <note>.", noteBytes/10)
		draft.Put(&b)
	}
	return draft.Done()
}

func TestALargeCreationIsPackedAndReadsBackWhole(t *testing.T) {
	s := open(t, storetest.New(t))
	state := withLongNotes()
	changes := plan.Diff(plan.Empty(), state)
	must(t, s.Write(t.Context(), func(tx Tx) error {
		must(t, tx.AddSchedule("s"))
		return tx.Append("s", Entry{Rank: 1, ID: "e1", User: LocalUser, Kind: Creation, Changes: changes}, state, "")
	}))
	var items string
	must(t, s.readers.Get(&items, `SELECT items FROM journal`))
	var snapshot []byte
	must(t, s.readers.Get(&snapshot, `SELECT data FROM snapshots`))
	if len(items)+len(snapshot) > largeContentBytes/10 {
		t.Errorf("the entry takes %d bytes, and the snapshot %d", len(items), len(snapshot))
	}

	fromSnapshot, err := s.snapshotBetween(t.Context(), "s", 0, 1)
	must(t, err)
	_, err = s.writer.Exec(`DELETE FROM snapshots`)
	must(t, err)
	fromJournal, err := s.LoadAt(t.Context(), "s", Position{Rank: 1, Entry: "e1"}, Origin())
	must(t, err)
	want := state.Encode(nil)
	if !bytes.Equal(fromSnapshot.State.Encode(nil), want) || !bytes.Equal(fromJournal.Encode(nil), want) {
		t.Error("the schedule reads back differently")
	}

	if _, err := (storedChanges{Moves: "[]", Items: items[:len(items)/2]}).decode(); !errors.Is(err, ErrDamaged) {
		t.Errorf("half of the entry gives %v", err)
	}
}

func TestAnEditIsNeverPacked(t *testing.T) {
	entry := Entry{Kind: Edit, Changes: plan.Diff(plan.Empty(), plantest.Large(10_000))}
	must(t, entry.Encode())
	if entry.encoded.size() <= largeEntryBytes || isPacked(entry.encoded.Items) {
		t.Errorf("an edit of %d bytes is stored as %.20s", entry.encoded.size(), entry.encoded.Items)
	}
}
