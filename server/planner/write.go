package planner

import (
	"context"
	"errors"
	"hash/maphash"
	"maps"
	"math/rand/v2"
	"time"

	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/heavy"
	"github.com/palmaplan/palmaplan/store"
)

// maxRaces bounds how often a write is resolved again after another process got in first.
const maxRaces = 200

// Write is what every write to an existing schedule states.
type Write struct {
	Schedule     string         // ID or name
	ExpectedRank *int           // nil writes on whatever the rank is
	Seen         store.Position // what the view showed when the write was made; zero from anywhere else
	LastOwn      int            // the rank of that view's last write, which it knows of even if it does not show it yet
	Request
}

// Outcome is what a write did. Before and After have the same rank unless it added an entry to the journal.
type Outcome struct {
	Before, After *State // Before is nil for a new schedule
	Details

	Elsewhere []MovedSchedule // those that followed it, of the ones that the caller can read; a repeat has none
	Fitted    []plan.Message  // those of a new schedule's notes that say how today's people changed it; likewise

	people []string // the IDs of those that it changed
}

// Details are what the two states of an Outcome cannot tell.
type Details struct {
	Created  []edit.Created
	Placed   []plan.ID     // the blocks that commands dated; any other that moved followed from them
	Notes    []plan.Phrase // already worded
	Plain    []plan.Phrase // the commands' own notes, worded for a person
	Reverted int           // the rank that an undo or redo inverted

	// Unchanged says that all was already as asked, so there is nothing to undo. A write that keeps
	// the rank may still change something, such as a version, a role or an e-mail address.
	Unchanged bool
}

func detailsOf(result *edit.Result) Details {
	details := Details{Created: result.Created, Placed: result.Placed}
	details.addNotes(result.Notes)
	return details
}

func (d *Details) addNotes(notes []plan.Message) {
	for _, note := range notes {
		d.Notes = append(d.Notes, worded(note))
		d.Plain = append(d.Plain, worded(note.WithoutIDs()))
	}
}

func worded(message plan.Message) plan.Phrase {
	return plan.Phrase{EN: message.In(plan.English), FR: message.In(plan.French)}
}

// resolvedWrite is a write resolved on one state.
type resolvedWrite struct {
	*edit.Result
	kind     store.EntryKind
	reverts  int
	source   string               // of the import that it accepts, undoes or redoes
	restored string               // as in store.Entry
	report   string               // likewise
	people   serials              // of those that it rests on
	unpooled []store.Pooling      // what it takes back from people, if it reverts a join
	accepts  bool                 // also only records that a proposal is accepted
	also     func(store.Tx) error // more to write in the same transaction; nil if nothing outside the journal changes
}

// Patch is a list of commands, with the e-mail addresses that go with them.
type Patch struct {
	Commands []edit.Command
	Private  func(after *plan.Schedule) (store.Private, error) // nil for none
	Erase    bool                                              // for good, the private values of members and absences removed by now; for owners
}

// Apply writes a patch: all of it as one entry, or nothing.
func (p *Planner) Apply(ctx context.Context, caller Caller, w Write, patch Patch) (*Outcome, error) {
	return p.write(ctx, caller, w, func(state *State) (resolvedWrite, error) {
		if patch.Erase && state.Role < Owner {
			return resolvedWrite{}, plan.Refuse(plan.Forbidden, ownersOnly.With())
		}
		result, people, err := p.resolve(ctx, caller, state, patch.Commands)
		if err == nil && len(patch.Commands) == 1 && isDrag(patch.Commands[0]) {
			err = p.checkNotOvertaken(ctx, caller, w, state, result.Placed)
		}
		if err != nil {
			return resolvedWrite{}, err
		}
		restored, err := p.restoredBy(ctx, state, patch.Commands)
		if err != nil {
			return resolvedWrite{}, err
		}
		resolved := resolvedWrite{Result: result, kind: store.Edit, restored: restored, people: people}
		if patch.Private == nil && !patch.Erase {
			return resolved, nil
		}
		private, err := p.privateChanges(ctx, state.ID, result.After.Schedule, patch)
		if len(private) > 0 {
			resolved.also = func(tx store.Tx) error { return tx.SetPrivate(state.ID, private) }
		}
		return resolved, err
	})
}

// privateChanges gives the private values that a patch alters. An empty one erases.
func (p *Planner) privateChanges(ctx context.Context, schedule string, after *plan.Schedule, patch Patch) (store.Private, error) {
	stored, err := p.store.Private(ctx, schedule)
	if err != nil {
		return nil, err
	}
	wanted := store.Private{}
	if patch.Private != nil {
		given, err := patch.Private(after)
		if err != nil {
			return nil, err
		}
		maps.Copy(wanted, given)
	}
	// The values of removed items stay until this is asked for, so that undoing a removal loses nothing.
	if patch.Erase {
		for ref := range stored {
			if after.Get(ref) == nil {
				wanted[ref] = ""
			}
		}
	}
	maps.DeleteFunc(wanted, func(ref plan.Ref, value string) bool { return value == stored[ref] })
	return wanted, nil
}

func (p *Planner) resolve(ctx context.Context, caller Caller, state *State, commands []edit.Command) (*edit.Result, serials, error) {
	env := p.patchEnv(ctx)
	people := p.roster(ctx, caller, state.ID)
	people.lend(&env)
	env.Upstream = p.upstreamFor(ctx, caller, state.ID)
	env.Version = func(reference string) (*plan.Schedule, error) {
		old, err := p.Reference(ctx, state, reference)
		if err != nil {
			return nil, err
		}
		fitted, err := people.keepPeople(state.stored().Schedule, old.stored())
		if err != nil {
			return nil, err
		}
		return fitted.Schedule, nil
	}
	result, err := state.resolveOnStored(commands, env)
	if err != nil {
		return nil, nil, err
	}
	result.Notes = append(result.Notes, people.notes...)
	return result, people.serials(), nil
}

// write resolves a write on the current state and commits it, again for as long as other processes get in between.
func (p *Planner) write(ctx context.Context, caller Caller, w Write, resolve func(*State) (resolvedWrite, error)) (*Outcome, error) {
	heavy.CollectAsUsual()
	w.Reason = plan.CleanText(w.Reason)
	outcome, err := p.once(ctx, caller, w.Request, func() (*Outcome, error) {
		listing, err := p.authorize(ctx, caller, w.Schedule, Editor, false)
		if err != nil {
			return nil, err
		}
		seen := p.cache.latest(listing.ID).position()
		turn := &p.turns[maphash.String(p.turnSeed, listing.ID)%uint64(len(p.turns))]
		turn.Lock()
		defer turn.Unlock()
		// Follow those who wrote while this one waited. A state cached before then may be one that a restore has taken away.
		if latest := p.cache.latest(listing.ID).position(); latest != seen && latest.Rank > listing.Rank {
			listing.Rank = latest.Rank
			listing.LastEntry = latest.Entry
		}
		for range maxRaces {
			began := time.Now()
			outcome, err := p.attempt(ctx, caller, w, listing, resolve)
			if !errors.Is(err, store.ErrStale) {
				return outcome, err
			}
			time.Sleep(backOff(time.Since(began)))
			listing, err = p.authorize(ctx, caller, listing.ID, Editor, false)
			if err != nil {
				return nil, err
			}
		}
		return nil, plan.Refuse(plan.Conflict, tooBusy.With())
	})
	if err == nil {
		p.keepSummaryFresh(ctx, outcome.After)
	}
	return outcome, err
}

// backOff is the wait after a lost race. The winner's process may have more writes waiting, which each take about
// as long as the lost one did, and a try among them would only be lost too.
func backOff(took time.Duration) time.Duration {
	const longest = 20 * time.Millisecond
	most := min(4*took, longest)
	return most/2 + rand.N(most/2+1)
}

func (p *Planner) attempt(ctx context.Context, caller Caller, w Write, listing store.Listing, resolve func(*State) (resolvedWrite, error)) (*Outcome, error) {
	before, err := p.openLatest(ctx, caller, listing)
	if err != nil {
		return nil, err
	}
	if err := p.Follows(ctx, before, w.Seen); err != nil {
		return nil, err
	}
	if w.ExpectedRank != nil && *w.ExpectedRank != before.Rank {
		return nil, stale(before.Rank, *w.ExpectedRank)
	}
	resolved, err := resolve(before)
	if err != nil {
		return nil, err
	}
	if err := caller.mayMake(before, resolved); err != nil {
		return nil, err
	}
	if err := before.checkMoney(resolved.Result); err != nil {
		return nil, err
	}
	ties, err := p.retieAfter(ctx, caller, before, resolved)
	if err != nil {
		return nil, err
	}
	people, err := p.peopleAfter(ctx, caller, before.ID, before.stored().Schedule, resolved)
	if err != nil {
		return nil, err
	}
	outcome := &Outcome{Before: before, After: before, Details: detailsOf(resolved.Result)}
	outcome.Reverted = resolved.reverts
	// An undo is recorded even with nothing to invert, so that the next one goes further back.
	journalled := len(resolved.Changes) > 0 || resolved.reverts != 0
	if journalled {
		next := before.Position().Next()
		next.Entry += caller.Mark
		outcome.After = before.at(next, resolved.After)
	}
	people.attach(outcome)
	outcome.Unchanged = !journalled && (resolved.also == nil || resolved.accepts)
	entry := store.Entry{
		Follows: before.Entry, Kind: resolved.kind, Reverts: resolved.reverts, Reason: w.Reason,
		Source: resolved.source, Restored: resolved.restored, Report: resolved.report, Changes: resolved.Changes,
	}
	private := absenceReasons(before, outcome.After, w.Reason)
	if len(private) > 0 {
		entry.Reason = ""
		outcome.Notes = append(outcome.Notes, reasonKeptPrivate)
	}
	if before.Notice != nil {
		outcome.Notes = append(outcome.Notes, worded(*before.Notice))
	}
	if err := entry.Encode(); err != nil {
		return nil, err
	}
	err = p.commit(ctx, caller, w.Request, outcome, func(tx store.Tx) error {
		if err := people.write(tx); err != nil {
			return err
		}
		err := ties.write(tx)
		if err != nil {
			return err
		}
		if journalled {
			err = p.append(tx, caller, entry, outcome.After)
		} else {
			err = tx.Confirm(before.ID, before.Position())
		}
		if err == nil {
			err = tx.SetPrivate(before.ID, private)
		}
		if err == nil && resolved.also != nil {
			err = resolved.also(tx)
		}
		return err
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
	entry.Rank = after.Rank
	entry.ID = after.Entry
	entry.At = p.instant()
	entry.User = caller.User
	entry.Via = string(caller.Via)
	return tx.Append(after.ID, entry, after.stored().Schedule, after.Finish().String())
}
