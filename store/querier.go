package store

import (
	"context"
	"database/sql"
	"reflect"
	"slices"
	"strings"

	"github.com/jmoiron/sqlx"
)

// querier runs every statement, on a pool or in a transaction, so that both databases take the same text and fail in the same words.
type querier struct {
	on       sqlx.ExtContext
	prepared preparedStatements // of its pool; may be nil
}

// preparedStatements are parsed once, and found by their text. They close with their pool.
type preparedStatements map[string]*sqlx.Stmt

// prepareEdits parses the statements of every edit once. Parsing them each time takes as long as running them
// and, on PostgreSQL, another round trip.
func (s *Store) prepareEdits(ctx context.Context) (err error) {
	s.reader.prepared, err = prepare(ctx, s.readers, selectListing, selectTokenByHash, selectPass, selectRows)
	if err != nil {
		return err
	}
	s.preparedWrites, err = prepare(ctx, s.writer, insertRequest, advanceSchedule, insertEntry)
	return err
}

func prepare(ctx context.Context, pool *sqlx.DB, queries ...string) (preparedStatements, error) {
	prepared := preparedStatements{}
	for _, query := range queries {
		statement, err := pool.PreparexContext(ctx, query) //nolint:sqlclosecheck // It closes with its pool.
		if err != nil {
			return nil, err
		}
		prepared[query] = statement
	}
	return prepared, nil
}

// statement gives the prepared form of a query, or nil.
func (q querier) statement(ctx context.Context, query string) *sqlx.Stmt {
	statement := q.prepared[query]
	if tx, inTransaction := q.on.(*sqlx.Tx); inTransaction && statement != nil {
		return tx.StmtxContext(ctx, statement)
	}
	return statement
}

func (q querier) GetContext(ctx context.Context, into any, query string, args ...any) error {
	if statement := q.statement(ctx, query); statement != nil { //nolint:sqlclosecheck // It closes with its pool or transaction.
		return explain(ctx, statement.GetContext(ctx, into, storable(args)...))
	}
	return explain(ctx, sqlx.GetContext(ctx, q.on, into, query, storable(args)...))
}

func (q querier) SelectContext(ctx context.Context, into any, query string, args ...any) error {
	return explain(ctx, sqlx.SelectContext(ctx, q.on, into, query, storable(args)...))
}

func (q querier) QueryxContext(ctx context.Context, query string, args ...any) (*sqlx.Rows, error) {
	if statement := q.statement(ctx, query); statement != nil { //nolint:sqlclosecheck // It closes with its pool or transaction.
		rows, err := statement.QueryxContext(ctx, storable(args)...)
		return rows, explain(ctx, err)
	}
	rows, err := q.on.QueryxContext(ctx, query, storable(args)...)
	return rows, explain(ctx, err)
}

func (q querier) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	if statement := q.statement(ctx, query); statement != nil {
		result, err := statement.ExecContext(ctx, storable(args)...)
		return result, explain(ctx, err)
	}
	result, err := q.on.ExecContext(ctx, query, storable(args)...)
	return result, explain(ctx, err)
}

func storable(args []any) []any {
	args = slices.Clone(args)
	for i, arg := range args {
		if value := reflect.ValueOf(arg); value.Kind() == reflect.String {
			args[i] = storableText(value.String())
		}
	}
	return args
}

// storableText puts U+FFFD for NUL and invalid UTF-8, which PostgreSQL refuses.
func storableText(text string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(text, "\uFFFD"), "\x00", "\uFFFD")
}
