package mspdi

import (
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/files/project"
)

const maxBaselines = 11

// savedTimings are all that a baseline takes of a version, by block ID.
type savedTimings []savedTiming

type savedTiming struct {
	exists   bool
	dates    plan.Span
	duration project.Length
}

// loadBaselines holds one version's state at a time.
func loadBaselines(versions []intake.SavedVersion, report *intake.Report) ([]savedTimings, error) {
	for len(versions) > maxBaselines {
		report.Count(&versionsLeftOut, versions[0].Name)
		versions = versions[1:]
	}
	var baselines []savedTimings
	for _, version := range versions {
		old, err := version.Load()
		if err != nil {
			return nil, err
		}
		timings := make(savedTimings, len(old.Blocks))
		for id, b := range old.Blocks {
			if b != nil {
				timings[id] = savedTiming{exists: true, dates: old.Dates[id], duration: project.Length(b.Duration)}
			}
		}
		baselines = append(baselines, timings)
	}
	return baselines, nil
}

func (x *writer) baselinesOf(block plan.ID) []project.Baseline {
	var out []project.Baseline
	for number, timings := range x.baselines {
		if int(block) < len(timings) && timings[block].exists {
			old := timings[block]
			out = append(out, project.Baseline{Number: number, Start: project.Instant(old.dates.Start), Finish: project.Instant(old.dates.End), Duration: &old.duration})
		}
	}
	return out
}
