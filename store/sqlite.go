package store

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/jmoiron/sqlx"
	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the driver

	"github.com/palmaplan/palmaplan/layout/plan"
)

//go:embed migrations/*.sql
var migrations embed.FS

const (
	migrationTable = "palmaplan_migrations"
	maxReaders     = 8
	// Secure deletion overwrites erased e-mail addresses. Immediate transactions take the write lock
	// as they begin, so they wait for another process rather than fail halfway.
	sqliteOptions = "_pragma=busy_timeout(30000)&_pragma=synchronous(FULL)&_pragma=foreign_keys(ON)" +
		"&_pragma=secure_delete(ON)&_txlock=immediate"
)

// Open opens a SQLite file, creating and migrating it as needed.
func Open(ctx context.Context, path string) (*Store, error) {
	if scheme, _, found := strings.Cut(path, "://"); found {
		return nil, plan.Refuse(plan.Invalid, notAFile.With(scheme))
	}
	s, err := openSQLite(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return s, nil
}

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

	source := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: sqliteOptions}
	s := &Store{}
	if s.reader, err = sqlx.Open("sqlite", source.String()); err != nil {
		return nil, err
	}
	if s.writer, err = sqlx.Open("sqlite", source.String()); err != nil {
		return nil, err
	}
	s.reader.SetMaxOpenConns(maxReaders)
	s.reader.SetMaxIdleConns(maxReaders)
	s.writer.SetMaxOpenConns(1) // this process's writers queue here, rather than poll SQLite's lock
	if err := s.migrate(ctx, path); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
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

// migrate only reads until it knows that the database is ours and no newer than this release.
func (s *Store) migrate(ctx context.Context, path string) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, s.writer.DB, files, goose.WithTableName(migrationTable))
	if err != nil {
		return err
	}
	var tables []string
	if err := s.writer.SelectContext(ctx, &tables, `SELECT name FROM sqlite_master WHERE type = 'table'`); err != nil {
		return err
	}
	var version int64
	if slices.Contains(tables, migrationTable) {
		if err := s.writer.GetContext(ctx, &version, `SELECT COALESCE(MAX(version_id), 0) FROM `+migrationTable); err != nil {
			return err
		}
	} else if len(tables) > 0 {
		return plan.Refuse(plan.Invalid, foreignDatabase.With(path))
	}
	sources := provider.ListSources()
	latest := sources[len(sources)-1].Version
	if version > latest {
		return plan.Refuse(plan.Conflict, newerDatabase.With(path))
	}
	if _, err := s.writer.ExecContext(ctx, `PRAGMA journal_mode = WAL`); err != nil || version == latest {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}
