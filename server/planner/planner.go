// Package planner is the one way in to a schedule: it authorises a caller, loads a state, resolves a
// write and commits it. Every error meant for the caller is a *plan.Refusal.
package planner

import (
	"context"
	"hash/maphash"
	"maps"
	"sync"
	"time"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/fields"
	"github.com/palmaplan/palmaplan/server/heavy"
	"github.com/palmaplan/palmaplan/server/holidays"
	"github.com/palmaplan/palmaplan/store"
)

// Planner serves the schedules of one database. Other processes may use that database at the same time.
type Planner struct {
	// Queue admits the heavy work that services do on its schedules.
	Queue *heavy.Queue

	store *store.Store
	now   func() time.Time
	cache *cache

	keeper *digestKeeper // nil unless KeepDigests was called

	// Writers of one schedule take turns within a process, so that they only ever race other processes.
	turns    [64]sync.Mutex
	turnSeed maphash.Seed
}

// New returns a planner. The clock's zone decides what today is.
func New(db *store.Store, now func() time.Time) *Planner {
	return &Planner{Queue: heavy.NewQueue(heavy.MemoryLimit()), store: db, now: now, cache: newCache(cacheBytes), turnSeed: maphash.MakeSeed()}
}

// Now is the planner's clock.
func (p *Planner) Now() time.Time { return p.now() }

// WritersWaited is how long this process's writes have waited for each other so far, added up.
func (p *Planner) WritersWaited() time.Duration { return p.store.WritersWaited() }

// Today is the current date.
func (p *Planner) Today() plan.Day { return DayOf(p.now()) }

// DayOf is an instant's date in its own zone.
func DayOf(t time.Time) plan.Day { return plan.DayOf(t.Year(), int(t.Month()), t.Day()) }

func (p *Planner) instant() store.Instant { return store.InstantOf(p.now()) }

// Env is what commands need, but for a schedule's versions.
func (p *Planner) Env() edit.Env {
	return edit.Env{Today: p.Today(), Holidays: holidays.Of, Copy: fields.Copy, IsBuiltIn: fields.IsBuiltIn}
}

// State is a schedule at one rank, opened for one caller. It never changes.
type State struct {
	ID    string
	Rank  int
	Entry string // the ID of the entry of that rank. After a restore, a rank can name another state: key any cache by Key
	Role  Role   // the lesser of the caller's role and of what their token or link allows
	*layout.Analysis

	Stamp   string // for the links made from this state to carry
	Clipped bool   // it is only the part that a share link's filter keeps, and has no past

	Notice *plan.Message // to show to whoever opens the schedule; usually nil

	caller    Caller // whom "me" stands for
	sight     sight
	withMoney *layout.Analysis // as stored, if the sight hides money
}

// Position is the state's place in the journal.
func (s *State) Position() store.Position { return store.Position{Rank: s.Rank, Entry: s.Entry} }

// MayEdit reports whether the caller's role and limit allow writes.
func (s *State) MayEdit() bool { return s.Role >= Editor }

// with gives a state that is derived from this one, such as a proposal's.
func (s *State) with(rank int, analysis *layout.Analysis) *State {
	return s.at(store.Position{Rank: rank, Entry: s.Entry}, analysis)
}

// at gives the same schedule, for the same caller, at another position. It takes the state as stored.
func (s *State) at(position store.Position, analysis *layout.Analysis) *State {
	next := *s
	next.Rank = position.Rank
	next.Entry = position.Entry
	next.Analysis = analysis
	if s.sight.noMoney {
		next.withMoney = analysis
		next.Analysis = withoutMoney(analysis, s.sight.hiddenFields(analysis))
	}
	return &next
}

// Open gives the current state of the schedule with this ID or name.
func (p *Planner) Open(ctx context.Context, caller Caller, schedule string) (*State, error) {
	listing, err := p.authorize(ctx, caller, schedule, Viewer, false)
	if err != nil {
		return nil, err
	}
	return p.openLatest(ctx, caller, listing)
}

func (p *Planner) open(ctx context.Context, caller Caller, listing store.Listing, position store.Position) (*State, error) {
	analysis, err := p.load(ctx, listing.ID, position)
	if err != nil {
		return nil, err
	}
	return p.project(ctx, caller, &State{
		ID: listing.ID, Rank: position.Rank, Entry: position.Entry, Role: listing.Role, Analysis: analysis,
		Stamp: listing.Stamp, Notice: p.repairNotice(listing),
	})
}

// Private gives members' e-mail addresses and absences' reasons, to an owner alone.
func (p *Planner) Private(ctx context.Context, state *State) (store.Private, error) {
	if state.Role < Owner || state.sight.throughLink {
		return nil, plan.Refuse(plan.Forbidden, ownersOnly.With())
	}
	private, err := p.store.Private(ctx, state.ID)
	maps.DeleteFunc(private, func(ref plan.Ref, _ string) bool { return state.Get(ref) == nil })
	return private, err
}
