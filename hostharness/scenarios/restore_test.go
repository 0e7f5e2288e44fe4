package scenarios

import (
	"database/sql"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/store"
	"github.com/palmaplan/palmaplan/store/storetest"
)

const (
	loseAWeek  = `[{"op": "move_periods", "blocks": ["Design"], "by": "1w"}]`
	laterClass = `[{"op": "move_periods", "blocks": ["Training"], "by": "1w"}]`
	wentBack   = "went back to an earlier copy"
)

// backUp copies the database, and gives the function that puts the copy back under the running server.
func (b *backend) backUp() (restore func()) {
	b.t.Helper()
	b.about(nil)
	saved := filepath.Join(b.t.TempDir(), "saved.db")
	_, err := store.Backup(b.t.Context(), b.db, saved, false)
	must(b.t, err)
	return func() { storetest.RestoreSQLite(b.t, b.db, saved) }
}

func TestAViewFollowsADatabaseThatWentBack(t *testing.T) {
	variants(t, map[string]int{"lower rank": 0, "same rank": 1, "higher rank": 2}, func(s *stage, writesSince int) {
		v := s.show(nil)
		restore := s.backUp()
		v.dragBy(design, 7)
		v.wantDates(design, "2027-03-08", "2027-03-12")
		v.wantRoot("rank", "2")
		v.SetHidden(true) // so that it sees no rank in between
		restore()
		for range writesSince {
			s.patch(laterClass)
		}
		v.SetHidden(false)
		v.WaitText("#toast", wentBack)
		v.wantDates(design, "2027-03-01", "2027-03-05")
		v.ready()

		// Rank 2 is no longer this view's to undo.
		v.Click(button("undo"))
		v.dragBy(design, 1)
		v.wantDates(design, "2027-03-02", "2027-03-08")
		if writes := v.writes(); !slices.Equal(writes, []string{"move_periods", "move_periods"}) {
			s.t.Errorf("the view wrote through %v", writes)
		}
	})
}

func TestAViewSaysSoWhenItsWriteIsLostBeforeItCatchesUp(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		restore := s.backUp()
		write := s.host.Hold("move_periods")
		v.dragBy(design, 7)
		v.wantSent("tools/call", "move_periods")
		catchUp := s.host.Hold("view_frame", "view_load", "get_changes_since")
		write()
		v.Wait(`$(%s).ariaDisabled === "false"`, button("undo"))
		restore()
		catchUp()
		v.WaitText("#toast", wentBack)
		v.wantDates(design, "2027-03-01", "2027-03-05")
	})
}

func TestAGestureOnAStateThatIsGoneIsNotWritten(t *testing.T) {
	t.Parallel()
	b := newBackend(t)
	restore := b.backUp()
	b.patch(loseAWeek)
	b.behindFront().refuse.Store(true)
	v := b.embed(b.link(object{"editable": true}), desktop)
	v.stopPolls()
	restore()
	b.patch(laterClass)
	v.dragBy(design, 1)
	v.wantDates(design, "2027-03-01", "2027-03-05")
	v.WaitText("#toast", wentBack)
	if entries := len(b.journal()); entries != 2 {
		t.Errorf("the journal has %d entries, want 2", entries)
	}
}

func TestEmbedIsPushedAnotherEntryOfTheSameRank(t *testing.T) {
	t.Parallel()
	b := newBackend(t)
	restore := b.backUp()
	b.patch(loseAWeek)
	f := b.behindFront()
	v := b.embed(b.link(nil), desktop)
	f.wantStreams(t, 1, 1)
	v.stopPolls()
	restore()
	b.patch(laterClass)
	v.wantDrawn(design, "2027-03-01", "2027-03-05")
	v.wantDrawn(training, "2027-03-15", "2027-03-18")
}

func TestTheViewAndTheModelAreToldOfAJournalThatWasCutBack(t *testing.T) {
	scenario(t, func(s *stage) {
		s.patch(loseAWeek)
		s.patch(laterClass)
		db, err := sql.Open("sqlite", s.db+"?_pragma=busy_timeout(30000)")
		must(s.t, err)
		defer db.Close()
		// A schedule with no last entry is checked when it is next opened.
		_, err = db.Exec(`UPDATE journal SET moves = 'damaged' WHERE rank = 3; UPDATE schedules SET last_entry = ''`)
		must(s.t, err)
		const told = "damaged after rank 2"
		v := s.show(nil)
		v.WaitText("#repaired", "history was damaged")
		v.Screenshot("repaired")
		notice, _ := s.call("get_schedule", s.about(nil))["notice"].(string)
		if !strings.Contains(notice, told) || !strings.Contains(textOf(v.result), told) {
			s.t.Errorf("the model is told %q and %q", notice, textOf(v.result))
		}
	})
}
