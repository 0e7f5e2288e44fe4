package store

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"time"

	"golang.org/x/time/rate"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// IsUnavailable reports whether an error is the database's doing, and may pass.
func IsUnavailable(err error) bool {
	refusal, ok := errors.AsType[*plan.Refusal](err)
	return ok && refusal.Code == plan.Unavailable
}

// outageLog keeps an outage from logging a line for each request.
var outageLog = rate.Sometimes{Interval: time.Second}

// explain words an outage for the caller, and leaves its details, such as the server's address, to the log.
func explain(ctx context.Context, err error) error {
	if err == nil || errors.Is(ctx.Err(), context.Canceled) {
		return err
	}
	outage := cmp.Or(sqliteOutage(err), postgresOutage(err))
	if outage == nil && ctx.Err() != nil {
		outage = &noAnswer
	}
	if outage == nil {
		return err
	}
	outageLog.Do(func() { slog.Error("the database is unavailable", "error", err) })
	return outageError{plan.Refuse(plan.Unavailable, outage.With())}
}

// outageError wraps its refusal so that plan.InField blames no argument for it.
type outageError struct{ error }

func (e outageError) Unwrap() error { return e.error }
