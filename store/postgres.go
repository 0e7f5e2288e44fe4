package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"net"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"
	"github.com/lib/pq/pqerror"
	"github.com/pressly/goose/v3"

	"github.com/palmaplan/palmaplan/layout/plan"
)

const (
	// postgresName stands for the URL in messages, since that may hold a password.
	postgresName = "PostgreSQL"
	// poolSize applies to readers and writers apart, so that writers waiting on a lock never hold up a read.
	poolSize       = 8
	connectTimeout = 10 * time.Second
	// maxSilence is how long a server may leave a query unanswered before it is taken for lost.
	maxSilence = 45 * time.Second
	// maintenanceSilence replaces it for work on whole tables.
	maintenanceSilence = time.Hour
	migrationLock      = 0x70616c6d61 // "palma"

	// Whatever the server's defaults: a rank check sees the latest commit, a frozen replica gives up its locks,
	// and a commit is on disk before it is acknowledged.
	sessionSettings = `SET default_transaction_isolation = 'read committed';
		SET idle_in_transaction_session_timeout = '30s';
		SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`
)

// Extensions bring tables of their own, which do not make a database another program's.
var postgresSchema = schema{goose.DialectPostgres, `SELECT relname FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
	WHERE n.nspname = current_schema() AND c.relkind IN ('r', 'p') AND NOT EXISTS (SELECT 1 FROM pg_depend WHERE objid = c.oid AND deptype = 'e')`}

// postgresEngine is the engine of a PostgreSQL database.
type postgresEngine struct{ config pq.Config }

// check has nothing to find: connections do not outlive their database.
func (postgresEngine) check() error { return nil }

func openPostgres(ctx context.Context, source string) (*Store, error) {
	config, err := postgresConfig(source)
	if err != nil {
		return nil, err
	}
	if err := migratePostgres(ctx, config); err != nil {
		return nil, err
	}
	readers := postgresPool(config, poolSize, maxSilence)
	s := &Store{
		reader: querier{on: readers}, readers: readers, writer: postgresPool(config, poolSize, maxSilence),
		watchers: newWatchers(newNotifier(source, readers)), engine: postgresEngine{config},
	}
	s.location.Server = fmt.Sprint(config.Host, " ", config.Hostaddr, " ", config.Port)
	err = readers.GetContext(ctx, &s.location.Database, `SELECT concat_ws('/', system_identifier, current_database(), current_schema()) FROM pg_control_system()`)
	if err == nil {
		err = s.prepareEdits(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// migratePostgres holds a lock for as long as its one connection lasts, so replicas that start together take turns.
func migratePostgres(ctx context.Context, config pq.Config) error {
	db := postgresPool(config, 1, maintenanceSilence)
	defer db.Close()
	var encoding string
	if err := db.GetContext(ctx, &encoding, `SHOW server_encoding`); err != nil {
		return err
	}
	if encoding != "UTF8" {
		return plan.Refuse(plan.Invalid, notUTF8.With(encoding))
	}
	if _, err := db.ExecContext(ctx, `SELECT pg_advisory_lock($1)`, migrationLock); err != nil {
		return err
	}
	migrate, err := postgresSchema.pending(ctx, db, postgresName)
	if err != nil {
		return err
	}
	return migrate()
}

func postgresPool(config pq.Config, size int, silence time.Duration) *sqlx.DB {
	connector, _ := pq.NewConnectorConfig(config) // it never fails
	connector.Dialer(impatientDialer(silence))
	db := sql.OpenDB(sessions{connector})
	db.SetMaxOpenConns(size)
	db.SetMaxIdleConns(size)
	return sqlx.NewDb(db, "postgres")
}

// sessions makes connections with sessionSettings.
type sessions struct{ *pq.Connector }

// connectionError is any failure to connect.
type connectionError struct{ error }

func (s sessions) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := s.Connector.Connect(ctx)
	if err != nil {
		return nil, connectionError{err}
	}
	if _, err := conn.(driver.ExecerContext).ExecContext(ctx, sessionSettings, nil); err != nil {
		return nil, connectionError{errors.Join(err, conn.Close())}
	}
	return conn, nil
}

// impatientDialer makes connections that fail after so long a silence. The driver would wait for a vanished server for ever.
type impatientDialer time.Duration

func (d impatientDialer) Dial(network, address string) (net.Conn, error) {
	return d.DialTimeout(network, address, connectTimeout)
}

func (d impatientDialer) DialTimeout(network, address string, timeout time.Duration) (net.Conn, error) {
	conn, err := net.DialTimeout(network, address, timeout)
	if err != nil {
		return nil, err
	}
	return &impatientConn{Conn: conn, silence: time.Duration(d)}, nil
}

type impatientConn struct {
	net.Conn
	silence    time.Duration
	connecting bool // the driver's own deadline holds
}

func (c *impatientConn) SetDeadline(deadline time.Time) error {
	c.connecting = !deadline.IsZero()
	return c.Conn.SetDeadline(deadline)
}

func (c *impatientConn) Read(data []byte) (int, error) {
	c.extend()
	return c.Conn.Read(data)
}

func (c *impatientConn) Write(data []byte) (int, error) {
	c.extend()
	return c.Conn.Write(data)
}

func (c *impatientConn) extend() {
	if !c.connecting {
		_ = c.Conn.SetDeadline(time.Now().Add(c.silence)) // it only fails on a closed connection, as what follows will
	}
}

func postgresOutage(err error) *plan.Phrase {
	_, unconnected := errors.AsType[connectionError](err)
	_, cut := errors.AsType[*net.OpError](err)
	if unconnected || cut || errors.Is(err, driver.ErrBadConn) {
		return &noAnswer
	}
	failure := pq.As(err)
	if failure == nil {
		return nil
	}
	code := failure.Code
	switch {
	case code == pqerror.DiskFull:
		return &diskFull
	case code == pqerror.ReadOnlySQLTransaction, code == pqerror.InsufficientPrivilege,
		code == pqerror.FeatureNotSupported: // a standby's answer to BEGIN READ WRITE
		return &readOnly
	case code.Class() == pqerror.ClassSystemError:
		return &diskFailed
	case code.Class() == pqerror.ClassInsufficientResources, code.Class() == pqerror.ClassOperatorIntervention, code.Class() == pqerror.ClassTransactionRollback:
		return &noAnswer
	}
	return nil
}
