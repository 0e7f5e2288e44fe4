package planner

import (
	"cmp"
	"context"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/cost"
	"github.com/palmaplan/palmaplan/store"
)

// restore stores a new schedule with the history that it had elsewhere, at the same ranks. Every state in it must be sound.
func (p *Planner) restore(ctx context.Context, caller Caller, creation Creation, people *roster) (*Outcome, error) {
	user, err := p.store.User(ctx, caller.User)
	if err != nil {
		return nil, err
	}
	replayed := plan.Empty().Edit()
	var entries []store.Entry
	for _, entry := range creation.Journal {
		replayed.Apply(entry.Changes)
		entries = append(entries, signedBy(user, entry))
	}
	if changes := plan.Diff(replayed.Done(), creation.Current); len(changes) > 0 { // another name or mode was asked for, or its people have changed
		entries = append(entries, store.Entry{
			At: p.instant(), User: caller.User, Via: string(caller.Via), Kind: store.Edit, Reason: creation.Request.Reason, Changes: changes,
		})
	}
	versions := map[int][]store.Version{}
	for i, name := range versionNames(creation.Baselines) {
		saved := creation.Baselines[i]
		versions[saved.Rank] = append(versions[saved.Rank], store.Version{Name: name, Key: layout.Fold(name), Rank: saved.Rank, At: cmp.Or(saved.At, p.instant())})
	}
	var last store.Position
	for i := range entries {
		entries[i].Follows = last.Entry
		last = last.Next()
		entries[i].Rank = last.Rank
		entries[i].ID = last.Entry
		if err := cmp.Or(ctx.Err(), entries[i].Encode()); err != nil {
			return nil, err
		}
	}
	after := &State{
		ID: store.NewID("s"), Rank: last.Rank, Entry: last.Entry, Role: min(Owner, caller.Limit), Stamp: store.NewStamp(), Analysis: layout.Analyze(creation.Current),
	}
	if err := cost.Check(after.Analysis); err != nil {
		return nil, err
	}
	outcome := &Outcome{After: after}
	addSchedule, err := p.founding(ctx, caller, outcome, people)
	if err != nil {
		return nil, err
	}
	finish := after.Finish().String()
	return outcome, p.commit(ctx, caller, creation.Request, outcome, func(tx store.Tx) error {
		if err := addSchedule(tx); err != nil {
			return err
		}
		state := plan.Empty().Edit()
		for _, entry := range entries {
			state.Apply(entry.Changes)
			err := tx.Append(after.ID, entry, state.Peek(), finish)
			for _, version := range versions[entry.Rank] {
				err = cmp.Or(err, tx.AddVersion(after.ID, version, state.Peek()))
			}
			if err != nil {
				return err
			}
		}
		return tx.SetPrivate(after.ID, creation.Private)
	})
}

// signedBy makes an entry the restorer's own, since a file proves nobody's identity. Its author's name opens its reason.
func signedBy(user store.User, entry store.Entry) store.Entry {
	entry.User = user.ID
	if entry.Author != "" && entry.Author != user.Name {
		entry.Reason = strings.TrimSpace("(" + entry.Author + ") " + entry.Reason)
	}
	entry.Reason = plan.Shorten(plan.CleanText(entry.Reason), maxReason)
	return entry
}
