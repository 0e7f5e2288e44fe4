package planner

import (
	"context"
	"errors"
	"log/slog"
	"sync"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

// Me gives the ID of the person that a caller is, or a refusal that tells how to say so.
// A one-hour link stands for the user who asked for it. A share link stands for nobody.
func (p *Planner) Me(ctx context.Context, caller Caller) (string, error) {
	if caller.Share != "" {
		return "", plan.Refuse(plan.Invalid, shareHasNoMe.With())
	}
	person, err := p.store.PersonOfAccount(ctx, caller.User)
	if errors.Is(err, store.ErrNotFound) {
		return "", plan.Refuse(plan.Invalid, WhoAreYou.With())
	}
	return person.ID, err
}

// LazyMe is Me for a layout.Finder. It asks at most once, and gives "" for nobody.
func (p *Planner) LazyMe(ctx context.Context, caller Caller) func() string {
	return sync.OnceValue(func() string {
		person, err := p.Me(ctx, caller)
		if _, refused := errors.AsType[*plan.Refusal](err); err != nil && !refused {
			slog.Warn("reading who a user is", "error", err)
		}
		return person
	})
}

// FindMember resolves a member's ID or name, or "me" for the state's holder.
func (p *Planner) FindMember(ctx context.Context, state *State, name string) (plan.Ref, error) {
	finder := layout.Finder{Me: p.LazyMe(ctx, state.caller)}
	return layout.Unique(state.Schedule, name, finder.Match(state.Schedule, name, plan.KindMember), plan.KindMember)
}

// myWork is the test of member:me.
func (p *Planner) myWork(ctx context.Context, state *State) (layout.Test, error) {
	person, err := p.Me(ctx, state.caller)
	return state.AssignedTo(person), err
}
