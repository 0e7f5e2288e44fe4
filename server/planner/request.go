package planner

import (
	"context"
	"encoding/json"
	"errors"
	"unicode/utf8"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

// Limits in characters.
const (
	maxRequestID = 200
	maxReason    = 2_000
)

// Request is what a caller says about a write.
type Request struct {
	ID          string // makes it safe to repeat; empty for none
	Fingerprint string // of its arguments: a repeat must have the same
	Reason      string
}

// receipt is an Outcome as it is stored. The journal gives its states back.
type receipt struct {
	store.Written
	Details
}

// once makes a write safe to repeat. A repeat always fails, at the latest when commit records it,
// so the first outcome is only looked for then.
func (p *Planner) once(ctx context.Context, caller Caller, request Request, write func() (*Outcome, error)) (*Outcome, error) {
	if utf8.RuneCountInString(request.ID) > maxRequestID {
		return nil, plan.InField("request_id", plan.Refuse(plan.TooLarge, textTooLong.With(maxRequestID)))
	}
	if utf8.RuneCountInString(request.Reason) > maxReason {
		return nil, plan.InField("reason", plan.Refuse(plan.TooLarge, textTooLong.With(maxReason)))
	}
	outcome, failure := write()
	if failure == nil {
		return outcome, nil
	}
	if request.ID == "" {
		return nil, failure
	}
	first, err := p.store.Request(ctx, caller.User, caller.requestKey(request))
	switch {
	case errors.Is(err, store.ErrNotFound):
		return nil, failure
	case err != nil:
		return nil, err
	case first.Fingerprint != request.Fingerprint:
		return nil, plan.InField("request_id", plan.Refuse(plan.Conflict, requestReused.With(plan.Quoted(request.ID))))
	}
	return p.replay(ctx, caller, first.Receipt)
}

// requestKey keeps one user's tokens, and the links made with them, from taking each other's request IDs.
func (c Caller) requestKey(request Request) string {
	if c.Link {
		return c.Token + c.Share + c.Mark + ":" + c.Schedule + "/" + request.ID
	}
	return c.Token + "/" + request.ID
}

func (p *Planner) replay(ctx context.Context, caller Caller, stored string) (*Outcome, error) {
	var first receipt
	if err := json.Unmarshal([]byte(stored), &first); err != nil {
		return nil, err
	}
	// The request may be the very one that deleted the schedule.
	listing, err := p.authorize(ctx, caller, first.Schedule, Viewer, true)
	if err != nil {
		listing, err = p.authorize(ctx, caller, first.Schedule, Viewer, false)
	}
	if err != nil {
		return nil, err
	}
	latest, err := p.openLatest(ctx, caller, listing)
	if err != nil {
		return nil, err
	}
	outcome := &Outcome{Details: first.Details}
	if first.Before > 0 {
		outcome.Before, err = p.readAt(ctx, latest, first.Before)
		if err != nil {
			return nil, err
		}
	}
	outcome.After, err = p.readAt(ctx, latest, first.After)
	if err != nil {
		return nil, err
	}
	return outcome, nil
}

// commit runs a write's transaction, recording its request first.
func (p *Planner) commit(ctx context.Context, caller Caller, request Request, outcome *Outcome, write func(store.Tx) error) error {
	wake := &wake{sources: append([]string{outcome.After.ID}, outcome.people...)}
	write = wake.noting(write)
	err := p.store.Write(ctx, func(tx store.Tx) error {
		if request.ID == "" {
			return write(tx)
		}
		record := receipt{Written: store.Written{Schedule: outcome.After.ID, After: outcome.After.Rank}, Details: outcome.Details}
		if outcome.Before != nil {
			record.Before = outcome.Before.Rank
		}
		stored, err := json.Marshal(record)
		if err == nil {
			err = tx.AddRequest(caller.User, caller.requestKey(request), store.Request{Fingerprint: request.Fingerprint, Receipt: string(stored)})
		}
		if err != nil {
			return err
		}
		return write(tx)
	})
	if err == nil {
		p.cache.putAt(outcome.After.ID, outcome.After.Position(), outcome.After.stored())
		p.keeper.note(outcome.After.ID, outcome.After.Position())
		outcome.Elsewhere = p.followWake(ctx, caller, wake)
	}
	return err
}
