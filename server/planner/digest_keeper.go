package planner

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/palmaplan/palmaplan/server/heavy"
	"github.com/palmaplan/palmaplan/store"
)

const (
	// digestAfter is how long a schedule must be left alone before its digest is stored, so that a run of edits pays for one.
	digestAfter = time.Second
	// digestPatience bounds the wait for the queue and the database, which the end of the process may be waiting for.
	digestPatience = 10 * time.Second
	// digestParty has a share of the heavy queue of its own, since no user waits for it.
	digestParty heavy.Party = "digests"
)

// digestKeeper stores the digests of the schedules that this process writes to, outside the writes themselves.
// It only spares readers the work: they make any digest that they find missing.
type digestKeeper struct {
	planner *Planner
	maker   DigestMaker

	mutex   sync.Mutex
	due     map[string]*dueDigest // by schedule; nil once it has stopped
	working sync.Mutex            // one digest at a time leaves the other cores to requests
}

type dueDigest struct {
	position store.Position
	timer    *time.Timer
}

// KeepDigests has each write followed by its schedule's digest. It must be called before any write.
// The function that it returns stores those that are still due, and must be called before the database closes.
func (p *Planner) KeepDigests(maker DigestMaker) (finish func()) {
	p.keeper = &digestKeeper{planner: p, maker: maker, due: map[string]*dueDigest{}}
	return p.keeper.finish
}

// note hears of a write. The keeper may be nil.
func (k *digestKeeper) note(schedule string, position store.Position) {
	if k == nil {
		return
	}
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if due := k.due[schedule]; due != nil {
		if position.Rank >= due.position.Rank {
			due.position = position
		}
		due.timer.Reset(digestAfter)
	} else if k.due != nil {
		k.due[schedule] = &dueDigest{position, time.AfterFunc(digestAfter, func() { k.storeIfDue(schedule) })}
	}
}

func (k *digestKeeper) storeIfDue(schedule string) {
	k.working.Lock()
	defer k.working.Unlock()
	k.mutex.Lock()
	due := k.due[schedule]
	delete(k.due, schedule)
	k.mutex.Unlock()
	if due != nil {
		k.store(schedule, due.position)
	}
}

func (k *digestKeeper) finish() {
	k.working.Lock()
	defer k.working.Unlock()
	k.mutex.Lock()
	left := k.due
	k.due = nil
	k.mutex.Unlock()
	for schedule, due := range left {
		due.timer.Stop()
		if !k.store(schedule, due.position) {
			return
		}
	}
}

// store reports whether all went well.
func (k *digestKeeper) store(schedule string, position store.Position) bool {
	// No request surrounds this work, so a fault in it would end the process.
	defer func() {
		if cause := recover(); cause != nil {
			slog.Error("making a digest", "schedule", schedule, "panic", cause)
		}
	}()
	ctx, done := context.WithTimeout(context.Background(), digestPatience)
	defer done()
	err := k.planner.storeDigest(ctx, k.maker, schedule, position)
	if err != nil {
		slog.Warn("making a digest", "schedule", schedule, "error", err)
	}
	return err == nil
}

func (p *Planner) storeDigest(ctx context.Context, maker DigestMaker, schedule string, position store.Position) error {
	needed, err := p.store.NeedsDigest(ctx, schedule, position, maker.Format)
	if err != nil || !needed {
		return err
	}
	analysis, err := p.load(ctx, schedule, position)
	if err != nil {
		return err
	}
	state := &State{ID: schedule, Rank: position.Rank, Entry: position.Entry, Analysis: analysis}
	ctx, leave, err := p.Queue.Enter(ctx, digestParty, heavy.Job{Steps: state.Items()})
	if err != nil {
		return nil //nolint:nilerr // The server is busy, so whoever first needs this digest makes it.
	}
	defer leave()
	_, err = p.digestOf(ctx, maker, state, true)
	return err
}
