package tools

import (
	"context"
	"strings"
	"time"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/files/backup"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

// CreationOf gives what the planner needs to store an imported file.
func CreationOf(imported *intake.Imported) planner.Creation {
	return planner.Creation{
		Baselines: mapped(imported.Baselines, func(v intake.Version) planner.Baseline {
			return planner.Baseline{Name: v.Name, Schedule: v.Schedule, Rank: v.Rank, At: max(store.InstantOf(v.At), 0)}
		}),
		Journal: mapped(imported.Journal, func(e intake.Entry) store.Entry {
			return store.Entry{
				At: store.InstantOf(e.At), Author: e.Author, Via: e.Via, Kind: store.EntryKind(e.Kind), Reverts: e.Reverts, Reason: e.Reason, Changes: e.Changes,
			}
		}),
		Current: imported.Current.Schedule, Private: imported.Private,
	}
}

// SubjectOf gathers what a format holds of a schedule. Only an owner who holds no link may ask for its private data.
func SubjectOf(ctx context.Context, p *planner.Planner, caller planner.Caller, state *planner.State, format files.Format, private bool) (subject files.Subject, err error) {
	subject = files.Subject{Analysis: state.Analysis, Origin: intake.Origin{Schedule: state.ID, Rank: state.Rank}, Today: p.Today()}
	if format.IsBackup {
		if subject.Journal, err = journalOf(ctx, p, caller, state); err != nil {
			return subject, err
		}
	}
	if format.IsBackup && private {
		if subject.Private, err = p.Private(ctx, state); err != nil {
			return subject, err
		}
	}
	if !format.HoldsVersions {
		return subject, nil
	}
	versions, err := p.Versions(ctx, state)
	for i := 0; i < len(versions) && err == nil; i++ {
		var old *planner.State
		if old, err = p.At(ctx, state, versions[i].Rank); err == nil {
			subject.Versions = append(subject.Versions, intake.Version{
				Name: versions[i].Name, Schedule: old.Schedule, Rank: old.Rank, At: time.Unix(int64(versions[i].At), 0),
			})
		}
	}
	return subject, err
}

// journalOf reads a whole history, as the caller may see it.
func journalOf(ctx context.Context, p *planner.Planner, caller planner.Caller, state *planner.State) (journal []intake.Entry, err error) {
	err = p.History(ctx, caller, state, 0, state.Rank, func(e store.Entry) {
		journal = append(journal, intake.Entry{
			At: time.Unix(int64(e.At), 0), Author: e.Author, Via: e.Via, Kind: string(e.Kind), Reverts: e.Reverts, Reason: e.Reason, Changes: e.Changes,
		})
	})
	// History leaves out what a creation changed. Those after the first lead from one baseline to the next.
	for rank := 2; rank <= len(journal) && err == nil; rank++ {
		if journal[rank-1].Kind == string(store.Creation) {
			err = p.Since(ctx, caller, state, rank-1, 1, func(whole store.Entry) { journal[rank-1].Changes = whole.Changes })
		}
	}
	return journal, err
}

// scheduleJSON is the current plan as a backup, with no versions, history or private data.
func scheduleJSON(state *planner.State) (string, error) {
	var text strings.Builder
	err := backup.Write(&text, state.Schedule, nil, nil, nil)
	return text.String(), err
}

// TargetOf gives what is needed to work a file into a schedule.
func TargetOf(ctx context.Context, p *planner.Planner, state *planner.State, member string) files.Target {
	return files.Target{
		Analysis: state.Analysis, Origin: intake.Origin{Schedule: state.ID, Rank: state.Rank}, Env: p.Env(), Member: member,
		At: func(rank int) (*layout.Analysis, error) {
			old, err := p.At(ctx, state, rank)
			if err != nil {
				return nil, err
			}
			return old.Analysis, nil
		},
	}
}
