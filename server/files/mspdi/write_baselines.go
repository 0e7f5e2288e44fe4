package mspdi

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/files/project"
)

const maxBaselines = 11

// savedTimings are all that a baseline takes of a version.
type savedTimings struct {
	blocks, groups []savedTiming // by ID; the group 0 is the whole schedule
}

// savedTiming has no dates if its item was not in the version.
type savedTiming struct {
	dates    plan.Span
	duration plan.Minutes
	work     project.Work
	cost     project.Cents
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
		baselines = append(baselines, timingsOf(layout.Analyze(old)))
	}
	return baselines, nil
}

func timingsOf(old *layout.Analysis) savedTimings {
	timings := savedTimings{blocks: make([]savedTiming, len(old.Blocks))}
	for id, b := range old.Blocks {
		if b != nil {
			sum := totalsOfBlock(old.Schedule, b)
			timings.blocks[id] = savedTiming{dates: old.Dates[id], duration: b.Duration, work: sum.work, cost: cents(old.Schedule, sum.cost.Cost)}
		}
	}
	for id, sum := range totalsOfGroups(old) {
		var dates plan.Span
		if id == 0 {
			dates = old.Extent().Span
		} else if old.Group(plan.ID(id)) != nil {
			dates = old.GroupExtent(plan.ID(id)).Span
		}
		duration := old.Clock(0).Between(dates.Start, dates.End)
		timings.groups = append(timings.groups, savedTiming{dates: dates, duration: duration, work: sum.work, cost: cents(old.Schedule, sum.cost.Cost)})
	}
	return timings
}

func (x *writer) baselinesOf(ref plan.Ref) []project.Baseline {
	var out []project.Baseline
	for number, timings := range x.baselines {
		table := timings.blocks
		if ref.Kind == plan.KindGroup {
			table = timings.groups
		}
		if int(ref.ID) >= len(table) || table[ref.ID].dates.Start == 0 {
			continue
		}
		old := table[ref.ID]
		out = append(out, project.Baseline{
			Number: number, Start: project.Instant(old.dates.Start), Finish: project.Instant(old.dates.End),
			Duration: new(project.Length(old.duration)), Work: &old.work, Cost: old.cost,
		})
	}
	return out
}
