package main

import (
	"database/sql"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/palmaplan/palmaplan/store/storetest"
)

var (
	loadTime      = flag.Duration("load", 3*time.Second, "how long the replicas' clients write")
	loadSchedules = flag.Int("schedules", 10, "how many schedules they share")
)

const (
	loadClients = 100
	maxWrites   = 5_000 // for one client
)

// cluster is two replicas on one PostgreSQL.
type cluster struct {
	machine
	postgres  *storetest.Server
	replicas  [2]*served
	token     string
	schedules []string
	writes    *ledger
	retries   atomic.Int64
}

func newCluster(t *testing.T) *cluster {
	c := &cluster{machine: machine{TB: t}, postgres: storetest.NewServer(t), writes: newLedger()}
	c.db = c.postgres.NewDatabase(t)
	// They start together, on a database with no tables. All the clients share a token, which would make them one caller.
	first := c.launch(c.command("serve", "--rate-limit=0"))
	second := c.launch(c.command("serve", "--rate-limit=0"))
	c.replicas = [2]*served{first(), second()}
	c.token = c.newToken()
	for i := range *loadSchedules {
		c.schedules = append(c.schedules, c.mustCall(c.replicas[i%2].origin, c.token, "create_schedule", pairs(fmt.Sprint("Pairs ", i))).ScheduleID)
	}
	return c
}

// write has every client write until stopped, sending each try to either replica. It gives the writes a second.
func (c *cluster) write(meanwhile func()) float64 {
	var stopped atomic.Bool
	var clients sync.WaitGroup
	began := time.Now()
	for i := range loadClients {
		clients.Go(func() {
			for n := 0; n < maxWrites && !stopped.Load(); n++ {
				c.insist(c.schedules[i%len(c.schedules)], fmt.Sprint(i, "-", n))
			}
		})
	}
	func() {
		defer clients.Wait()
		defer stopped.Store(true)
		meanwhile()
	}()
	return float64(c.writes.count()) / time.Since(began).Seconds()
}

// insist repeats a write until it is acknowledged. Only a lost replica or database may make it fail.
func (c *cluster) insist(schedule, id string) {
	for deadline := time.Now().Add(2 * time.Minute); ; c.retries.Add(1) {
		got, err := c.writes.movePair(c.replicas[rand.N(2)].origin, c.token, schedule, id)
		if err == nil {
			return
		}
		message := err.Error()
		if got.Code != "" && got.Code != "unavailable" || strings.HasPrefix(message, "status") && !strings.HasPrefix(message, "status 503") || time.Now().After(deadline) {
			c.Errorf("write %s: %v", id, err)
			return
		}
		time.Sleep(20 * time.Millisecond)
	}
}

// phase lasts a third of the load's time, and until more writes than there are clients have been acknowledged.
func (c *cluster) phase() {
	end := time.Now().Add(*loadTime / 3)
	enough := c.writes.count() + 2*loadClients
	c.waitFor("writes", func() bool { return time.Now().After(end) && c.writes.count() >= enough })
}

func (c *cluster) auditAll() (firstRank int) {
	entries := 0
	for i, schedule := range c.schedules {
		rank := c.audit(schedule, c.writes)
		entries += rank - 1
		if i == 0 {
			firstRank = rank
		}
	}
	if entries != c.writes.count() {
		c.Errorf("%d entries for %d writes", entries, c.writes.count())
	}
	return firstRank
}

func TestTwoReplicasLoseNoWriteWhenOneDiesAndPostgreSQLCrashes(t *testing.T) {
	c := newCluster(t)
	follower := c.newFollower(c.schedules[0])
	last := c.newFollower(follower)
	path, linkToken := c.link(c.replicas[0].origin, c.token, c.schedules[0])
	page := c.replicas[1].origin + path
	viewer := c.watch(page, linkToken)
	rate := c.write(func() {
		c.phase()
		c.must(c.postgres.Crash())
		c.must(c.postgres.Start())
		c.phase()
		c.replicas[0].kill()
		c.phase()
	})
	rank := c.auditAll()
	c.auditChain(c.schedules[0], follower, last)
	if viewer.ended.Load() { // the outage may end a stream, and a page then opens another
		viewer = c.watch(page, linkToken)
	}
	c.waitForRank(viewer, rank)
	if shown := c.mustCall(c.replicas[1].origin, c.token, "show_schedule", `{"schedule":"`+c.schedules[0]+`"}`); shown.Rank != rank || c.retries.Load() == 0 {
		t.Errorf("the survivor shows rank %d of %d, after %d retries", shown.Rank, rank, c.retries.Load())
	}
	t.Logf("%d writes, %d retries, %.0f writes a second, faults included", c.writes.count(), c.retries.Load(), rate)
}

func TestTwoReplicasKeepPaceBesidePgbench(t *testing.T) {
	c := newCluster(t)
	rate := c.write(func() { c.phase(); c.phase(); c.phase() })
	if c.auditAll(); c.retries.Load() > 0 {
		t.Errorf("%d writes failed, with no fault", c.retries.Load())
	}
	inserts := c.pgbench()
	t.Logf("%d clients on %d schedules: %.0f writes a second; pgbench: %.0f single-row inserts a second", loadClients, len(c.schedules), rate, inserts)
}

// pgbench uses as many connections as two replicas have for writing.
func (c *cluster) pgbench() float64 {
	source := c.postgres.NewDatabase(c.TB)
	script := filepath.Join(c.TempDir(), "insert.sql")
	db, err := sql.Open("postgres", source)
	c.must(err)
	defer db.Close()
	_, err = db.Exec(`CREATE TABLE bench (id BIGSERIAL PRIMARY KEY, value TEXT)`)
	c.must(err)
	c.must(os.WriteFile(script, []byte(`INSERT INTO bench (value) VALUES ('x');`), 0o600))
	// A count and not a time, which on a busy machine can run out while the clients connect.
	inserts := strconv.Itoa(max(int(200*loadTime.Seconds()), 1))
	output, err := exec.Command(c.postgres.Program("pgbench"), "--no-vacuum", "--client=16", "--jobs=2", "--transactions="+inserts, "--file="+script, source).CombinedOutput()
	found := regexp.MustCompile(`tps = ([\d.]+)`).FindSubmatch(output)
	if err != nil || found == nil {
		c.Fatalf("pgbench: %v: %s", err, output)
	}
	rate, err := strconv.ParseFloat(string(found[1]), 64)
	c.must(err)
	return rate
}
