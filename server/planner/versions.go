package planner

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

// maxVersionName is in characters.
const maxVersionName = 120

// now is the reference to the current state.
const now = "now"

// Versions lists an opened schedule's versions, oldest first. A state with no past has none.
func (p *Planner) Versions(ctx context.Context, state *State) ([]store.Version, error) {
	if !state.HasPast() {
		return nil, nil
	}
	return p.store.Versions(ctx, state.ID)
}

// Reference gives an opened schedule as it was at a version's name or a rank, or as it is for "now".
func (p *Planner) Reference(ctx context.Context, state *State, reference string) (*State, error) {
	key := layout.Fold(reference)
	if rank, err := strconv.Atoi(key); err == nil {
		return p.At(ctx, state, rank)
	} else if key == now {
		return state, nil
	}
	if !state.HasPast() {
		return nil, state.pastHidden()
	}
	versions, err := p.Versions(ctx, state)
	if err != nil {
		return nil, err
	}
	var names []plan.Message
	for _, version := range versions {
		if version.Key == key {
			return p.At(ctx, state, version.Rank)
		}
		names = append(names, namedVersion.With(plan.Quoted(version.Name)))
	}
	if names == nil {
		return nil, plan.Refuse(plan.NotFound, noVersions.With(plan.Quoted(reference), state.Rank))
	}
	return nil, plan.Refuse(plan.NotFound, noSuchVersion.With(plan.Quoted(reference), state.Rank, names[max(len(names)-maxOffered, 0):]))
}

// restoredBy names what a patch restores, if it does nothing else: a version, or a rank that has none.
func (p *Planner) restoredBy(ctx context.Context, state *State, commands []edit.Command) (string, error) {
	if len(commands) != 1 {
		return "", nil
	}
	var key string
	switch restore := commands[0].(type) {
	case edit.RestoreVersion:
		key = layout.Fold(restore.Version)
	case *edit.RestoreVersion:
		key = layout.Fold(restore.Version)
	default:
		return "", nil
	}
	versions, err := p.Versions(ctx, state)
	for _, version := range slices.Backward(versions) {
		if version.Key == key || strconv.Itoa(version.Rank) == key {
			return version.Name, nil
		}
	}
	return key, err
}

// SaveVersion names the current rank.
func (p *Planner) SaveVersion(ctx context.Context, caller Caller, w Write, name string) (*Outcome, error) {
	name = plan.CleanName(name)
	if err := checkVersionName(name); err != nil {
		return nil, plan.InField("name", err)
	}
	return p.write(ctx, caller, w, func(state *State) (resolvedWrite, error) {
		if !state.HasPast() {
			return resolvedWrite{}, state.pastHidden()
		}
		return resolvedWrite{Result: &edit.Result{After: state.stored()}, also: func(tx store.Tx) error { return p.addVersion(tx, state, name) }}, nil
	})
}

func checkVersionName(name string) error {
	key := layout.Fold(name)
	if _, err := strconv.Atoi(key); err == nil || key == "" || key == now {
		return plan.Refuse(plan.Invalid, notAVersionName.With(plan.Quoted(name)))
	}
	if utf8.RuneCountInString(name) > maxVersionName {
		return plan.Refuse(plan.TooLarge, textTooLong.With(maxVersionName))
	}
	return nil
}

func (p *Planner) addVersion(tx store.Tx, state *State, name string) error {
	err := tx.AddVersion(state.ID, store.Version{Name: name, Key: layout.Fold(name), Rank: state.Rank, At: p.instant()}, state.stored().Schedule)
	if errors.Is(err, store.ErrExists) {
		return plan.InField("name", plan.Refuse(plan.Conflict, versionExists.With(plan.Quoted(name))))
	}
	return err
}
