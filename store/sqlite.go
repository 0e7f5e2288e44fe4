package store

import (
	"context"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/jmoiron/sqlx"
	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/palmaplan/palmaplan/layout/plan"
)

const (
	maxReaders = 8

	lockWaitMillis  = "30000"
	briefWaitMillis = "250"

	// Secure deletion overwrites erased e-mail addresses. Immediate transactions take the write lock
	// as they begin, so they wait for another process rather than fail halfway.
	sqliteOptions = "_pragma=busy_timeout(" + lockWaitMillis + ")&_pragma=synchronous(FULL)&_pragma=foreign_keys(ON)" +
		"&_pragma=secure_delete(ON)&_txlock=immediate"
	// filePoll is how soon a watched schedule hears of another process's write.
	filePoll = 100 * time.Millisecond
)

var sqliteSchema = schema{goose.DialectSQLite3, `SELECT name FROM sqlite_master WHERE type = 'table'`}

func openSQLite(ctx context.Context, path string) (*Store, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	// goose cannot lock a SQLite database, so processes that start together take turns on a file.
	turn := flock.New(path + ".lock")
	if _, err := turn.TryLockContext(ctx, 5*time.Millisecond); err != nil {
		return nil, err
	}
	defer turn.Close()
	if err := createPrivately(path); err != nil {
		return nil, err
	}
	// Two paths to one file are one database.
	path, err = filepath.EvalSymlinks(path)
	if err != nil {
		return nil, err
	}
	file, err := os.Stat(path)
	if err != nil {
		return nil, err
	}

	source := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: sqliteOptions}
	readers, err := sqlx.Open("sqlite", source.String())
	if err != nil {
		return nil, err
	}
	writer, err := sqlx.Open("sqlite", source.String())
	if err != nil {
		return nil, err
	}
	readers.SetMaxOpenConns(maxReaders + 1) // one may be listening
	readers.SetMaxIdleConns(maxReaders + 1)
	writer.SetMaxOpenConns(1) // this process's writers queue here, rather than poll SQLite's lock
	s := &Store{
		reader: querier{on: readers}, readers: readers, writer: writer, watchers: newWatchers(fileRelay{readers}),
		engine: sqliteEngine{path: path, file: file, writer: writer}, location: Location{Database: path},
	}
	if err := migrateSQLite(ctx, writer, path); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	if err := s.prepareEdits(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// sqliteEngine is the engine of a SQLite file.
type sqliteEngine struct {
	path   string
	file   fs.FileInfo // as it was opened
	writer *sqlx.DB
}

// check notices a file that was deleted or moved over. SQLite would go on writing to the old one, which nobody will read again.
// Opening the new one is not safe either, since this process still holds the old one's write-ahead log under the same name.
func (e sqliteEngine) check() error {
	now, err := os.Stat(e.path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && !os.SameFile(e.file, now) {
		return plan.Refuse(plan.Unavailable, fileReplaced.With())
	}
	return nil
}

// scrub rebuilds every page from the live rows, then moves the write-ahead log into the file and empties it.
func (e sqliteEngine) scrub(ctx context.Context) error {
	if _, err := e.writer.ExecContext(ctx, `VACUUM`); err != nil {
		return err
	}
	return truncateLog(ctx, e.writer)
}

// emptyLog waits only a moment for readers, since every writer waits meanwhile.
func (e sqliteEngine) emptyLog(ctx context.Context) error {
	conn, err := e.writer.Connx(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	if _, err := conn.ExecContext(ctx, `PRAGMA busy_timeout = `+briefWaitMillis); err != nil {
		return err
	}
	failure := truncateLog(ctx, conn)
	_, err = conn.ExecContext(ctx, `PRAGMA busy_timeout = `+lockWaitMillis)
	return errors.Join(failure, err)
}

func truncateLog(ctx context.Context, db sqlx.QueryerContext) error {
	var blocked bool
	var logPages, movedPages int
	if err := db.QueryRowxContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&blocked, &logPages, &movedPages); err != nil {
		return err
	}
	if blocked {
		return errors.New("another connection is still reading the write-ahead log")
	}
	return nil
}

// createPrivately keeps other users of the machine from reading the signing key.
// SQLite gives its side files the same permissions.
func createPrivately(path string) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return nil
	} else if err != nil {
		return err
	}
	return file.Close()
}

func migrateSQLite(ctx context.Context, db *sqlx.DB, path string) error {
	migrate, err := sqliteSchema.pending(ctx, db, path)
	if err != nil {
		return err
	}
	if _, err := db.ExecContext(ctx, `PRAGMA journal_mode = WAL`); err != nil {
		return err
	}
	return migrate()
}

func sqliteOutage(err error) *plan.Phrase {
	failure, ok := errors.AsType[*sqlite.Error](err)
	if !ok {
		return nil
	}
	switch failure.Code() & 0xff { // the primary code
	case sqlite3.SQLITE_FULL:
		return &diskFull
	case sqlite3.SQLITE_READONLY:
		return &readOnly
	case sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN:
		return &diskFailed
	case sqlite3.SQLITE_BUSY:
		return &noAnswer
	}
	return nil
}

// fileRelay hears of other processes' writes from the file itself, which does not say what they changed.
type fileRelay struct{ db *sqlx.DB }

func (fileRelay) announce(string) {}

func (fileRelay) close() {}

func (r fileRelay) listen(ctx context.Context, wake func(schedule string)) error {
	conn, err := r.db.Connx(ctx) // data_version only compares within one connection
	if err != nil {
		return err
	}
	defer conn.Close()
	seen := int64(-1)
	for wait(ctx, filePoll) {
		var version int64
		if err := conn.GetContext(ctx, &version, `PRAGMA data_version`); err != nil {
			return err
		}
		if version != seen {
			seen = version
			wake(everySchedule)
		}
	}
	return nil
}
