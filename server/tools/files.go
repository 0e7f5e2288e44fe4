package tools

import (
	"context"
	"encoding/json"
	"strings"

	"github.com/palmaplan/palmaplan/embed"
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

// download answers a download link.
func download(c *call, state *planner.State, arguments json.RawMessage) (embed.File, error) {
	var in struct{ Format string }
	_ = json.Unmarshal(arguments, &in) // anything else names no format
	format, err := files.FormatNamed(in.Format)
	if err != nil {
		return embed.File{}, err
	}
	subject, err := SubjectOf(c.ctx, c.planner, state, format, false)
	if err != nil {
		return embed.File{}, err
	}
	file, _, err := format.Export(subject)
	return embed.File{Name: file.Name, MIME: format.MIME, Data: file.Data}, err
}
