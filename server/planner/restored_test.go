package planner

import (
	"database/sql"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/store"
	"github.com/palmaplan/palmaplan/store/storetest"
)

// sql opens the world's database for plain statements.
func (w world) sql() *sql.DB {
	driver, source := "sqlite", w.path+"?_pragma=busy_timeout(30000)"
	if storetest.OnPostgres() {
		driver, source = "postgres", w.path
	}
	db, err := sql.Open(driver, source)
	w.must(err)
	w.Cleanup(func() { db.Close() })
	return db
}

func (w world) exec(statement string, args ...any) {
	w.Helper()
	_, err := w.sql().Exec(statement, args...)
	w.must(err)
}

// backUp copies the database, and gives the function that puts the copy back under the running planners.
func (w world) backUp() (restore func()) {
	saved := storetest.New(w.T)
	_, err := store.Backup(w.Context(), w.path, saved, false)
	w.must(err)
	if storetest.OnPostgres() {
		return func() { w.replacePostgres(saved) }
	}
	return func() { storetest.RestoreSQLite(w.T, w.path, saved) }
}

// replacePostgres cuts every connection, as a failover does.
func (w world) replacePostgres(saved string) {
	live, _ := url.Parse(w.path)
	copied, _ := url.Parse(saved)
	liveName := live.Path[1:]
	live.Path = "/postgres"
	server := w
	server.path = live.String()
	server.exec(`DROP DATABASE ` + liveName + ` WITH (FORCE)`)
	server.exec(`ALTER DATABASE ` + copied.Path[1:] + ` RENAME TO ` + liveName)
}

func addBlock(label string, after ...string) edit.Command {
	return edit.AddBlock{NewBlock: edit.NewBlock{Label: label, After: after}, Duration: "1d"}
}

func TestARunningPlannerFollowsADatabaseThatWentBack(t *testing.T) {
	for name, editsSince := range map[string]int{"lower rank": 0, "same rank": 1, "higher rank": 2, "far higher rank": 40} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, plantest.Large(5))
			w.ok(w.AddShare(t.Context(), owner, Write{Schedule: w.id}, ShareSpec{Name: "Client", Filter: "lost", Days: 1}))
			access, err := w.Access(t.Context(), w.state())
			w.must(err)
			client := Caller{User: store.LocalUser, Limit: Viewer, Link: true, Schedule: w.id, Share: access.Shares[0].ID}
			clientSeesLost := func() bool {
				state, err := w.Open(t.Context(), client, w.id)
				w.must(err)
				return strings.Contains(string(state.Encode(nil)), "Lost")
			}

			restore := w.backUp()
			gone := w.ok(w.apply(owner, addBlock("Lost"))).After
			_, err = w.At(t.Context(), gone, 1) // the cache then holds a rank that survives
			w.must(err)
			if !clientSeesLost() {
				t.Fatal("the share link misses the block")
			}
			restore()
			other := w.another()
			for range editsSince {
				w.ok(other.apply(owner, move("b1", "1d")))
			}

			if now, _, err := w.Position(t.Context(), owner, w.id); err != nil || now == gone.Position() {
				t.Errorf("a watcher sees %v, as before (%v)", now, err)
			}
			w.expect("moving the lost block", codeOf(w.apply(owner, move("Lost", "1d"))), plan.NotFound)
			w.expect("adding after it", codeOf(w.apply(owner, addBlock("Next", "Lost"))), plan.NotFound)
			proposal, err := w.WhatIf(t.Context(), owner, gone, []edit.Command{move("Lost", "1d")})
			w.must(err)
			written := w.ok(w.apply(owner, addBlock("Kept"))).After
			if clientSeesLost() {
				t.Error("the share link still shows the lost block")
			}
			w.expect("accepting a proposal of the lost state", codeOf(w.Accept(t.Context(), owner, Write{Schedule: w.id}, proposal.ID)), plan.Stale)
			w.expect("showing it", codeOf(w.Proposal(t.Context(), written, proposal.ID)), plan.Stale)

			fresh := w.another()
			for rank := 1; rank <= 2+editsSince; rank++ {
				served, err := w.At(t.Context(), w.state(), rank)
				w.must(err)
				stored, err := fresh.At(t.Context(), fresh.state(), rank)
				w.must(err)
				if !identical(served, stored) {
					t.Errorf("rank %d is not what the database holds", rank)
				}
			}
		})
	}
}

func TestARestoreDuringAWriteIsNotWrittenOver(t *testing.T) {
	w := newWorld(t, plantest.Large(5))
	restore := w.backUp()
	w.ok(w.apply(owner, addBlock("Lost")))
	restoreAfterResolving := func(*plan.Schedule) (store.Private, error) {
		restore()
		w.ok(w.another().apply(owner, move("b1", "1d"))) // back to the same rank
		return nil, nil
	}
	patch := Patch{Commands: []edit.Command{move("Lost", "1d")}, Private: restoreAfterResolving}
	w.expect("the write", codeOf(w.Apply(t.Context(), owner, Write{Schedule: w.id}, patch)), plan.NotFound)
	if rank := w.another().state().Rank; rank != 2 {
		t.Errorf("rank %d", rank)
	}
}

func TestAFileMovedOverTheDatabaseStopsItsWrites(t *testing.T) {
	if storetest.OnPostgres() {
		t.Skip("it has no such file")
	}
	w := newWorld(t, plantest.Large(5))
	saved := storetest.SQLite(t)
	_, err := store.Backup(t.Context(), w.path, saved, false)
	w.must(err)
	w.must(os.Rename(saved, w.path))
	w.expect("an edit", codeOf(w.apply(owner, move("b1", "1d"))), plan.Unavailable)
	w.expect("a creation", codeOf(w.Create(t.Context(), owner, Creation{Current: plantest.Large(1)})), plan.Unavailable)
}

func TestAWriteFromAViewIsRefusedOnAStateThatIsGone(t *testing.T) {
	w := newWorld(t, plantest.Large(5))
	first := w.state().Position()
	restore := w.backUp()
	gone := w.ok(w.apply(owner, move("b1", "1d"))).After.Position()
	restore()
	addHavingSeen := func(seen store.Position) plan.Code {
		return codeOf(w.Apply(t.Context(), owner, Write{Schedule: w.id, Seen: seen}, Patch{Commands: []edit.Command{edit.AddGroup{Name: "G"}}}))
	}
	for range 3 { // at a lower rank, the same and a higher one
		w.expect("on the gone state", addHavingSeen(gone), plan.Stale)
		w.expect("on a state that remains", addHavingSeen(first), "")
	}
}
