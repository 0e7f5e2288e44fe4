package store

import (
	"testing"
	"time"

	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/store/storetest"
)

func TestAWriteWakesWatchersInEveryProcess(t *testing.T) {
	source := storetest.New(t)
	writer, other := open(t, source), open(t, source)
	journalOf(t, writer, plantest.Large(3), 0)
	// Watching twice in turn shows that listening starts again after the last watcher has left.
	// In the last round, PostgreSQL also drops the listener.
	for round, watcher := range []*Store{writer, other, other} {
		wake, stop := watcher.Watch("s")
		// A watcher also wakes once as listening starts, so one write would prove nothing.
		for rank := 2 + 4*round; rank < 6+4*round; rank++ {
			if rank == 11 && storetest.OnPostgres() {
				_, err := writer.writer.Exec(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'`)
				must(t, err)
			}
			must(t, grow(t, writer, rank))
			select {
			case <-wake:
			case <-time.After(time.Minute):
				t.Fatalf("rank %d woke no one", rank)
			}
		}
		stop()
	}
}
