package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

var kills = flag.Int("kills", 6, "how many times the server is killed")

const importedBlocks = 1_000

func importArguments(name string) string {
	arguments, _ := json.Marshal(map[string]string{"name": name, "content": "name,start,duration\n" + strings.Repeat("Task,2027-03-01,2\n", importedBlocks)})
	return string(arguments)
}

func TestKillsDuringWritesAndImportsLoseNothing(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes several seconds")
	}
	onEachDatabase(t, func(m machine) {
		token := m.newToken()
		schedule := m.newPairs("Pairs")
		writes := newLedger()
		dice := rand.New(rand.NewPCG(1, 2))
		imported := []string{}
		follower := m.newFollower(schedule)
		last := m.newFollower(follower)
		checked := map[string]bool{schedule: true, follower: true, last: true}
		for round := range *kills {
			server := m.serve()
			before := writes.count()
			var clients sync.WaitGroup
			// Each client stops at its first failure, which must be the kill.
			untilKilled := func(try func(id string) (answer, error)) {
				clients.Go(func() {
					for n := range maxWrites {
						if got, err := try(fmt.Sprint(round, "-", n)); got.Code != "" {
							m.Error(err)
						} else if err != nil {
							return
						}
					}
				})
			}
			for _, writer := range []string{"a", "b"} {
				untilKilled(func(id string) (answer, error) { return writes.movePair(server.origin, token, schedule, writer+id) })
			}
			untilKilled(func(id string) (answer, error) {
				got, err := callTool(server.origin, token, "import_schedule", importArguments(id))
				if err == nil {
					imported = append(imported, got.ScheduleID)
				}
				return got, err
			})
			m.waitFor("a write", func() bool { return writes.count() > before })
			time.Sleep(time.Duration(dice.Int64N(int64(200 * time.Millisecond))))
			server.kill()
			clients.Wait()
			m.auditImports(imported, checked)
			m.auditChain(schedule, follower, last)
		}
		m.Logf("%d kills: %d writes and %d imports acknowledged, rank %d", *kills, writes.count(), len(imported), m.audit(schedule, writes))
	})
}

// auditImports wants every acknowledged import there, and every import whole. It loads none twice.
func (m machine) auditImports(acknowledged []string, checked map[string]bool) {
	m.Helper()
	db, err := store.Open(m.Context(), m.db)
	m.must(err)
	defer db.Close()
	listings, err := db.Listings(m.Context(), store.LocalUser)
	m.must(err)
	listed := map[string]bool{}
	for _, listing := range listings {
		listed[listing.ID] = true
		if !checked[listing.ID] {
			state, err := db.Load(m.Context(), listing.ID, listing.Rank, plan.Empty(), 0)
			if m.must(err); state.NextID(plan.KindBlock) != importedBlocks+1 {
				m.Errorf("%s has %d blocks", listing.Name, state.NextID(plan.KindBlock)-1)
			}
			checked[listing.ID] = true
		}
	}
	for _, id := range acknowledged {
		if !listed[id] {
			m.Fatalf("the import %s is lost", id)
		}
	}
}

// A limit on the size of files makes the system refuse writes partway, as a full disk does.
func TestADiskThatFillsUpGivesAClearErrorAndLosesNothing(t *testing.T) {
	m := newMachine(t)
	token := m.newToken()
	schedule := m.newPairs("Pairs")
	writes := newLedger()
	limited := exec.Command("sh", "-c", `ulimit -f 1024 && exec "$0" serve`, binary)
	limited.Env = m.command().Env
	server := m.launch(limited)()
	var got answer
	for n := 0; n < maxWrites && got.Code == ""; n++ {
		got, _ = writes.movePair(server.origin, token, schedule, fmt.Sprint(n))
	}
	if got.Code != "unavailable" || !strings.Contains(got.Message, "free space") || writes.count() == 0 {
		t.Fatalf("after %d writes: %+v", writes.count(), got)
	}
	if shown := m.mustCall(server.origin, token, "show_schedule", `{"schedule":"Pairs"}`); shown.Rank != 1+writes.count() {
		t.Errorf("it shows rank %d after %d writes", shown.Rank, writes.count())
	}
	server.kill()
	_, err := writes.movePair(m.serve().origin, token, schedule, "with room again")
	if m.must(err); m.audit(schedule, writes) != 1+writes.count() {
		t.Error("the refused write left an entry")
	}
}
