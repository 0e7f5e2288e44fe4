package store

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"
)

const (
	notifyChannel = "palmaplan"
	// notifyGap is the least time between two batches of notifications.
	notifyGap = 20 * time.Millisecond
)

// notifier is the relay between PostgreSQL replicas. It notifies after the commit, because
// transactions that notify commit one at a time, across the whole server.
type notifier struct {
	source string
	db     *sqlx.DB

	mu      sync.Mutex
	pending map[string]bool
	sending bool
	sender  sync.WaitGroup
}

func newNotifier(source string, db *sqlx.DB) *notifier {
	return &notifier{source: source, db: db, pending: map[string]bool{}}
}

func (n *notifier) announce(schedule string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.pending[schedule] = true
	if !n.sending {
		n.sending = true
		n.sender.Go(n.send)
	}
}

func (n *notifier) send() {
	for batch := n.take(); len(batch) > 0; batch = n.take() {
		// A lost notification only costs delay.
		_, _ = n.db.Exec(`SELECT pg_notify($1, id) FROM unnest(CAST($2 AS TEXT[])) AS id`, notifyChannel, pq.Array(batch))
		time.Sleep(notifyGap)
	}
}

func (n *notifier) take() []string {
	n.mu.Lock()
	defer n.mu.Unlock()
	batch := slices.Collect(maps.Keys(n.pending))
	clear(n.pending)
	n.sending = len(batch) > 0
	return batch
}

// close lets a command that writes and exits announce its write.
func (n *notifier) close() { n.sender.Wait() }

func (n *notifier) listen(ctx context.Context, wake func(schedule string)) error {
	listener := pq.NewListener(n.source, 100*time.Millisecond, 2*time.Second, nil)
	defer listener.Close()
	defer context.AfterFunc(ctx, func() { listener.Close() })()
	go func() {
		for notification := range listener.Notify { // until it is closed
			if notification == nil { // it has reconnected
				wake(everySchedule)
			} else {
				wake(notification.Extra)
			}
		}
	}()
	if err := listener.Listen(notifyChannel); err != nil {
		return err
	}
	wake(everySchedule) // for what was written while it connected
	<-ctx.Done()
	return nil
}
