package planner

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/cost"
	"github.com/palmaplan/palmaplan/store"
)

// Baseline is an earlier state of a new schedule, kept as a version.
type Baseline struct {
	Name     string
	Schedule *plan.Schedule
	Rank     int           // in a creation's Journal, if it has one
	At       store.Instant // likewise
}

// Creation is what a new schedule starts with. All its states use the same IDs for the same items.
type Creation struct {
	Baselines []Baseline    // oldest first
	Journal   []store.Entry // of a schedule being restored, from rank 1
	Current   *plan.Schedule
	Commands  []edit.Command // run on Current before it is stored
	Private   map[plan.Ref]string
	Report    string // for the entry that leads to Current, as in store.Entry
	Request   Request
}

// Create stores a new schedule, owned by the caller, in one transaction: each baseline at a rank of its own, then the current plan.
func (p *Planner) Create(ctx context.Context, caller Caller, creation Creation) (*Outcome, error) {
	if err := caller.mayCreate(); err != nil {
		return nil, err
	}
	creation.Request.Reason = plan.CleanText(creation.Request.Reason)
	return p.once(ctx, caller, creation.Request, func() (*Outcome, error) {
		for range maxRaces {
			outcome, err := p.attemptCreation(ctx, caller, creation)
			if !errors.Is(err, store.ErrStale) { // someone changed one of its people meanwhile
				return outcome, err
			}
		}
		return nil, plan.Refuse(plan.Conflict, tooBusy.With())
	})
}

func (p *Planner) attemptCreation(ctx context.Context, caller Caller, creation Creation) (*Outcome, error) {
	people := p.roster(ctx, caller, "")
	if slices.ContainsFunc(creation.Current.Members, func(member *plan.Member) bool { return personOf(member) != "" }) {
		if err := creation.Current.Check(); err != nil {
			return nil, err
		}
		fitted, err := people.keepPeople(plan.Empty(), layout.Analyze(creation.Current))
		if err != nil {
			return nil, err
		}
		creation.Current = fitted.Schedule
	}
	if len(creation.Journal) > 0 {
		return p.restore(ctx, caller, creation, people)
	}
	outcome, states, entries, err := p.history(ctx, caller, creation, people)
	if err != nil {
		return nil, err
	}
	addSchedule, err := p.founding(ctx, caller, outcome, people)
	if err != nil {
		return nil, err
	}
	return outcome, p.commit(ctx, caller, creation.Request, outcome, func(tx store.Tx) error {
		if err := addSchedule(tx); err != nil {
			return err
		}
		for i, entry := range entries {
			if err := p.append(tx, caller, entry, states[i]); err != nil {
				return err
			}
		}
		for i, name := range versionNames(creation.Baselines) {
			if err := p.addVersion(tx, states[i], name); err != nil {
				return err
			}
		}
		return tx.SetPrivate(outcome.After.ID, creation.Private)
	})
}

// founding gives the step that adds an outcome's new schedule, with its owner and what it follows.
func (p *Planner) founding(ctx context.Context, owner Caller, outcome *Outcome, read *roster) (func(store.Tx) error, error) {
	state := outcome.After
	ties, err := p.retieNew(ctx, owner, state)
	if err != nil {
		return nil, err
	}
	people, err := p.peopleOfNew(ctx, owner, state, read.serials())
	if err != nil {
		return nil, err
	}
	outcome.Fitted = read.notes
	outcome.addNotes(read.notes)
	people.attach(outcome)
	return func(tx store.Tx) error {
		if err := tx.AddSchedule(state.ID); err != nil {
			return err
		}
		if err := people.write(tx); err != nil {
			return err
		}
		if err := ties.write(tx); err != nil {
			return err
		}
		return tx.Grant(state.ID, owner.User, Owner, state.Stamp)
	}, nil
}

// history checks a creation's states and gives the entries that lead to each.
func (p *Planner) history(ctx context.Context, caller Caller, creation Creation, people *roster) (outcome *Outcome, states []*State, entries []store.Entry, err error) {
	outcome = &Outcome{After: &State{ID: store.NewID("s"), Role: min(Owner, caller.Limit), Stamp: store.NewStamp(), Analysis: layout.Analyze(plan.Empty())}}
	for i := range len(creation.Baselines) + 1 {
		schedule := creation.Current
		if i < len(creation.Baselines) {
			schedule = creation.Baselines[i].Schedule
		}
		if err := schedule.Check(); err != nil {
			return nil, nil, nil, err
		}
		if i == len(creation.Baselines) && len(creation.Commands) > 0 {
			env := p.patchEnv(ctx)
			people.lend(&env)
			env.Upstream = p.upstreamFor(ctx, caller, outcome.After.ID)
			result, err := edit.Resolve(layout.Analyze(schedule), creation.Commands, env)
			if err != nil {
				return nil, nil, nil, err
			}
			schedule = result.After.Schedule
			outcome.Details = detailsOf(result)
		}
		// The state is rebuilt from its changes, so that it is exactly what the journal replays to.
		previous := outcome.After
		changes := plan.Diff(previous.Schedule, schedule)
		outcome.After = previous.at(previous.Position().Next(), layout.Analyze(previous.Apply(changes)))
		if _, err := outcome.After.CheckLinks(); err != nil {
			return nil, nil, nil, err
		}
		if err := cost.Check(outcome.After.Analysis); err != nil {
			return nil, nil, nil, err
		}
		states = append(states, outcome.After)
		entry := store.Entry{Follows: previous.Entry, Kind: store.Creation, Reason: creation.Request.Reason, Changes: changes}
		if i == len(creation.Baselines) {
			entry.Report = creation.Report
		}
		if err := cmp.Or(ctx.Err(), entry.Encode()); err != nil {
			return nil, nil, nil, err
		}
		entry.Changes = nil // they are encoded, and take as much memory as the blocks do
		entries = append(entries, entry)
	}
	return outcome, states, entries, nil
}

// versionNames keeps baselines' names where it can: a file may repeat one, or have one that reads as a rank.
func versionNames(baselines []Baseline) []string {
	names := make([]string, len(baselines))
	taken := map[string]bool{}
	for i, baseline := range baselines {
		stem := plan.Shorten(plan.CleanName(baseline.Name), maxVersionName-10)
		if checkVersionName(stem) != nil {
			stem = strings.TrimSpace("Baseline " + stem)
		}
		names[i] = stem
		for n := 2; taken[layout.Fold(names[i])]; n++ {
			names[i] = stem + " (" + strconv.Itoa(n) + ")"
		}
		taken[layout.Fold(names[i])] = true
	}
	return names
}

// SetDeleted hides a schedule from everyone, or brings it back whole.
func (p *Planner) SetDeleted(ctx context.Context, caller Caller, w Write, deleted bool) (*Outcome, error) {
	return p.once(ctx, caller, w.Request, func() (*Outcome, error) {
		listing, err := p.authorize(ctx, caller, w.Schedule, Owner, !deleted)
		if err != nil {
			return nil, err
		}
		state, err := p.openLatest(ctx, caller, listing)
		if err != nil {
			return nil, err
		}
		var at store.Instant
		if deleted {
			at = p.instant()
		}
		outcome := &Outcome{Before: state, After: state}
		err = p.commit(ctx, caller, w.Request, outcome, func(tx store.Tx) error { return tx.SetDeleted(state.ID, at) })
		return outcome, orRefusal(err, plan.NotFound, scheduleGone.With())
	})
}

// Reopen gives the current state of the schedule that a creation's request ID made before, or else creates it.
// A schedule that was deleted since stays deleted, and a new one takes its place.
func (p *Planner) Reopen(ctx context.Context, caller Caller, creation Creation) (*State, error) {
	stem := creation.Request.ID
	for attempt := 1; ; attempt++ {
		first, err := p.store.Request(ctx, caller.User, caller.requestKey(creation.Request))
		if errors.Is(err, store.ErrNotFound) {
			outcome, err := p.Create(ctx, caller, creation)
			if err != nil {
				return nil, err
			}
			return outcome.After, nil
		}
		if err != nil {
			return nil, err
		}
		var made receipt
		if err := json.Unmarshal([]byte(first.Receipt), &made); err != nil {
			return nil, err
		}
		state, err := p.Open(ctx, caller, made.Schedule)
		if _, refused := errors.AsType[*plan.Refusal](err); !refused || store.IsUnavailable(err) {
			return state, err
		}
		creation.Request.ID = stem + "#" + strconv.Itoa(attempt)
	}
}
