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
type querier struct{ on sqlx.ExtContext }

func (q querier) GetContext(ctx context.Context, into any, query string, args ...any) error {
	return explain(ctx, sqlx.GetContext(ctx, q.on, into, query, storable(args)...))
}

func (q querier) SelectContext(ctx context.Context, into any, query string, args ...any) error {
	return explain(ctx, sqlx.SelectContext(ctx, q.on, into, query, storable(args)...))
}

func (q querier) QueryxContext(ctx context.Context, query string, args ...any) (*sqlx.Rows, error) {
	rows, err := q.on.QueryxContext(ctx, query, storable(args)...)
	return rows, explain(ctx, err)
}

func (q querier) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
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
