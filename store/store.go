// Package store keeps schedules in a database: their journals, which are the truth, and the snapshots,
// versions, proposals, access and tokens around them. It authorises nothing: see server/planner.
//
// Queries and migrations keep to what SQLite and PostgreSQL share; sqlite.go and postgres.go hold what is particular.
package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"strings"
	"sync/atomic"
	"time"

	"github.com/jmoiron/sqlx"
)

// The outcomes that callers act on.
var (
	ErrNotFound = errors.New("store: no such row")
	ErrExists   = errors.New("store: the name is taken")
	ErrStale    = errors.New("store: the schedule is no longer at that position")
	ErrDamaged  = errors.New("store: the journal is damaged")
	ErrRepeated = errors.New("store: the request was already carried out")
)

// Store is an open database. It is safe for concurrent use, also beside other processes.
type Store struct {
	reader          querier
	readers, writer *sqlx.DB
	preparedWrites  preparedStatements
	watchers        *watchers
	engine          engine
	location        Location
	logHoldsErased  atomic.Bool // a personal value was erased, and the log has not been emptied since
}

// engine is what each kind of database does in its own way.
type engine interface {
	// check fails if this process no longer reaches the database that its source names.
	check() error
	// scrub leaves no byte of a removed row in the database's files.
	scrub(ctx context.Context) error
	// emptyLog drops the earlier states of rows that the write-ahead log holds, where a client can.
	emptyLog(ctx context.Context) error
}

// Location tells a database from its copies, which hold the same rows and the same keys.
type Location struct {
	// Database is the same for every process that shares the database, and after a restart or a failover.
	Database string
	// Server is the address by which this process reaches PostgreSQL. Only that tells apart two clones of a server's disk.
	Server string
}

// Location says which copy of the database this is.
func (s *Store) Location() Location { return s.location }

// Close releases the database.
func (s *Store) Close() error {
	s.watchers.close()
	return errors.Join(s.readers.Close(), s.writer.Close())
}

// pingTimeout is shorter than a monitor's own, so that it hears the cause.
const pingTimeout = 5 * time.Second

// Ping reports whether the database answers.
func (s *Store) Ping(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, pingTimeout)
	defer cancel()
	answered := make(chan error, 1)
	go func() { // a context cannot interrupt the wait for a silent server
		answered <- s.get(ctx, new(int), `SELECT COUNT(*) FROM users WHERE id = $1`, LocalUser)
	}()
	select {
	case err := <-answered:
		return err
	case <-ctx.Done():
		return explain(ctx, ctx.Err())
	}
}

// NewID draws an identifier that is short enough for a model to copy: a letter, then 50 random bits.
func NewID(letter string) string { return letter + strings.ToLower(rand.Text()[:10]) }

func (s *Store) get(ctx context.Context, into any, query string, args ...any) error {
	if err := s.engine.check(); err != nil {
		return err
	}
	err := s.reader.GetContext(ctx, into, query, args...)
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNotFound
	}
	return s.blameFormat(ctx, err)
}

// Tx is a writing transaction.
type Tx struct {
	ctx     context.Context
	tx      querier
	changed map[string]bool // the schedules whose watchers the commit wakes

	snapshotsDue  map[string]Checkpoint // by schedule; they follow the commit
	formatChecked *bool
	erased        *bool // a personal value was removed or replaced
	marked        *bool // a schedule was marked as behind
}

// Write runs a transaction, which is durable once it returns nil. An error leaves nothing written,
// except that a connection lost during the commit may leave all of it.
func (s *Store) Write(ctx context.Context, write func(Tx) error) error {
	return s.blameFormat(ctx, s.transact(ctx, write))
}

// WritersWaited is how long this process's transactions have waited for a connection so far, added up.
func (s *Store) WritersWaited() time.Duration { return s.writer.Stats().WaitDuration }

func (s *Store) transact(ctx context.Context, write func(Tx) error) error {
	tx, err := s.writer.BeginTxx(ctx, nil)
	if err != nil {
		return explain(ctx, err)
	}
	defer tx.Rollback() //nolint:errcheck // It only fails after a commit, or once the database has rolled back itself.
	t := Tx{
		ctx: ctx, tx: querier{tx, s.preparedWrites}, changed: map[string]bool{}, snapshotsDue: map[string]Checkpoint{},
		formatChecked: new(bool), erased: new(bool), marked: new(bool),
	}
	if err := write(t); err != nil {
		return err
	}
	if err := t.checkFormat(); err != nil {
		return err
	}
	if err := s.engine.check(); err != nil {
		return err
	}
	if err := tx.Commit(); err != nil {
		return explain(ctx, err)
	}
	for schedule := range t.changed {
		s.watchers.announce(schedule)
	}
	for schedule, due := range t.snapshotsDue {
		s.storeSnapshot(ctx, schedule, due)
	}
	if *t.erased || s.logHoldsErased.Swap(false) {
		s.finishErasing(ctx)
	}
	return nil
}

func (t Tx) exec(query string, args ...any) error {
	_, err := t.tx.ExecContext(t.ctx, query, args...)
	return err
}

// execOr runs a statement that must touch a row, and returns the given error if it touches none.
func (t Tx) execOr(untouched error, query string, args ...any) error {
	result, err := t.tx.ExecContext(t.ctx, query, args...)
	if err != nil {
		return err
	}
	rows, err := result.RowsAffected()
	if err == nil && rows == 0 {
		return untouched
	}
	return err
}
