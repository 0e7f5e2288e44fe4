package planner

import (
	"context"
	"errors"
	"hash/maphash"
	"math/rand/v2"
	"time"

	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

// maxRaces bounds how often a write is resolved again after another process got in first.
const maxRaces = 200

// Write is what every write to an existing schedule states.
type Write struct {
	Schedule     string // ID or name
	ExpectedRank *int   // nil writes on whatever the rank is
	Request
}

// Outcome is what a write did. Before and After have the same rank if it changed nothing.
type Outcome struct {
	Before, After *State // Before is nil for a new schedule
	Details
}

// Details are what the two states of an Outcome cannot tell.
type Details struct {
	Created  []edit.Created
	Placed   []plan.ID     // the blocks that commands dated; any other that moved followed from them
	Notes    []plan.Phrase // already worded
	Reverted int           // the rank that an undo or redo inverted
}

func detailsOf(result *edit.Result) Details {
	details := Details{Created: result.Created, Placed: result.Placed}
	for _, note := range result.Notes {
		details.Notes = append(details.Notes, plan.Phrase{EN: note.In(plan.English), FR: note.In(plan.French)})
	}
	return details
}

// step is a write resolved on one state.
type step struct {
	*edit.Result
	kind    store.EntryKind
	reverts int
	also    func(store.Tx) error // more to write in the same transaction; may be nil
}

// Patch is a list of commands, with the e-mail addresses that go with them.
type Patch struct {
	Commands []edit.Command
	Private  func(after *plan.Schedule) (store.Private, error) // nil for none
	Erase    bool                                              // for good, the private values of members and absences removed by now; for owners
}

// Apply writes a patch: all of it as one entry, or nothing.
func (p *Planner) Apply(ctx context.Context, caller Caller, w Write, patch Patch) (*Outcome, error) {
	return p.write(ctx, caller, w, func(state *State) (step, error) {
		if patch.Erase && state.Role < Owner {
			return step{}, plan.Refuse(plan.Forbidden, ownersOnly.With())
		}
		result, err := p.resolve(ctx, state, patch.Commands)
		var private store.Private
		if err == nil && patch.Private != nil {
			private, err = patch.Private(result.After.Schedule)
		}
		return step{Result: result, kind: store.Edit, also: func(tx store.Tx) error {
			if err := tx.SetPrivate(state.ID, private); err != nil || !patch.Erase {
				return err
			}
			return tx.EraseRemoved(state.ID, result.After.Schedule)
		}}, err
	})
}

func (p *Planner) resolve(ctx context.Context, state *State, commands []edit.Command) (*edit.Result, error) {
	env := p.patchEnv(ctx)
	env.Version = func(reference string) (*plan.Schedule, error) {
		old, err := p.Reference(ctx, state, reference)
		if err != nil {
			return nil, err
		}
		return old.Schedule, nil
	}
	return edit.Resolve(state.Analysis, commands, env)
}

// write resolves a step on the current state and commits it, again for as long as other processes get in between.
func (p *Planner) write(ctx context.Context, caller Caller, w Write, resolve func(*State) (step, error)) (*Outcome, error) {
	return p.once(ctx, caller, w.Request, func() (*Outcome, error) {
		listing, err := p.authorize(ctx, caller, w.Schedule, Editor, false)
		if err != nil {
			return nil, err
		}
		turn := &p.turns[maphash.String(p.turnSeed, listing.ID)%uint64(len(p.turns))]
		turn.Lock()
		defer turn.Unlock()
		if latest, known := p.cache.get(cacheKey{listing.ID, 0}); known {
			listing.Rank = max(listing.Rank, latest.rank) // others may have written while it waited
		}
		for race := range maxRaces {
			outcome, err := p.attempt(ctx, caller, w, listing, resolve)
			if !errors.Is(err, store.ErrStale) {
				return outcome, err
			}
			time.Sleep(rand.N(time.Duration(race)*100*time.Microsecond + 1))
			if listing, err = p.authorize(ctx, caller, listing.ID, Editor, false); err != nil {
				return nil, err
			}
		}
		return nil, plan.Refuse(plan.Conflict, tooBusy.With())
	})
}

func (p *Planner) attempt(ctx context.Context, caller Caller, w Write, listing store.Listing, resolve func(*State) (step, error)) (*Outcome, error) {
	if w.ExpectedRank != nil && *w.ExpectedRank != listing.Rank {
		return nil, stale(listing.Rank, *w.ExpectedRank)
	}
	before, err := p.open(ctx, caller, listing, listing.Rank)
	if err != nil {
		return nil, err
	}
	resolved, err := resolve(before)
	if err != nil {
		return nil, err
	}
	if err := caller.mayMake(before, resolved.After, resolved.Changes); err != nil {
		return nil, err
	}
	outcome := &Outcome{before, before, detailsOf(resolved.Result)}
	outcome.Reverted = resolved.reverts
	// An undo is recorded even with nothing to invert, so that the next one goes further back.
	if len(resolved.Changes) > 0 || resolved.reverts != 0 {
		outcome.After = before.with(before.Rank+1, resolved.After)
	}
	entry := store.Entry{Kind: resolved.kind, Reverts: resolved.reverts, Reason: w.Reason, Changes: resolved.Changes}
	private := absenceReasons(before, outcome.After, w.Reason)
	if len(private) > 0 {
		entry.Reason, outcome.Notes = "", append(outcome.Notes, reasonKeptPrivate)
	}
	err = p.commit(ctx, caller, w.Request, outcome, func(tx store.Tx) (err error) {
		if outcome.After == before {
			err = tx.Confirm(before.ID, before.Rank)
		} else if err = p.append(tx, caller, entry, outcome.After); err == nil {
			err = tx.SetPrivate(before.ID, private)
		}
		if err != nil || resolved.also == nil {
			return err
		}
		return resolved.also(tx)
	})
	return outcome, err
}

// absenceReasons files a write's reason under the absences that it adds. People write there why someone
// is away, and the journal can neither hide nor erase it.
func absenceReasons(before, after *State, reason string) store.Private {
	private := store.Private{}
	for id := before.NextID(plan.KindAbsence); id < after.NextID(plan.KindAbsence) && reason != ""; id++ {
		if absence := after.Absences[id]; absence != nil {
			private[plan.RefOf(absence)] = reason
		}
	}
	return private
}

func stale(rank, expected int) error {
	return plan.Refuse(plan.Stale, staleRank.With(rank, expected))
}

// append signs an entry and journals it as the one that leads to a state.
func (p *Planner) append(tx store.Tx, caller Caller, entry store.Entry, after *State) error {
	entry.Rank, entry.At, entry.User, entry.Via = after.Rank, p.instant(), caller.User, string(caller.Via)
	return tx.Append(after.ID, entry, after.Schedule, after.Finish().String())
}
