package tools

import (
	"context"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/files/backup"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/planner"
)

// CreationOf gives what the planner needs to store an imported file.
func CreationOf(imported *intake.Imported) planner.Creation {
	return planner.Creation{
		Baselines: mapped(imported.Baselines, func(v intake.Version) planner.Baseline { return planner.Baseline(v) }),
		Current:   imported.Current.Schedule, Private: imported.Private,
	}
}

// SubjectOf gathers what a format holds of a schedule. Only an owner who holds no link may ask for its private data.
func SubjectOf(ctx context.Context, p *planner.Planner, state *planner.State, format files.Format, private bool) (subject files.Subject, err error) {
	subject = files.Subject{Analysis: state.Analysis, Origin: intake.Origin{Schedule: state.ID, Rank: state.Rank}, Today: p.Today()}
	if format.HoldsPrivate && private {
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
			subject.Versions = append(subject.Versions, intake.Version{Name: versions[i].Name, Schedule: old.Schedule})
		}
	}
	return subject, err
}

// scheduleJSON is the current plan as a backup, with no versions and no private data.
func scheduleJSON(state *planner.State) (string, error) {
	var text strings.Builder
	err := backup.Write(&text, state.Schedule, nil, nil)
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
