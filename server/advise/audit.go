package advise

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/fields"
)

// Finding is one kind of change that the reviewer of an update looks for, with every case of it.
type Finding struct {
	Kind  string // such as "logic_removed"
	Title *plan.Phrase
	Cases []plan.Message
}

// Heading gives the title with the number of cases.
func (f *Finding) Heading() plan.Message { return findingHeading.With(f.Title.With(), len(f.Cases)) }

type auditor struct {
	*layout.Difference
	logicRemoved, durationsCut, actualsRewritten, constraintsAdded Finding
	workRemoved, logicChanged, durationsExtended, rulesChanged     Finding
}

// Audit finds the changes that can make a schedule look better than the work, or that change how it is counted.
func Audit(difference *layout.Difference) []*Finding {
	a := &auditor{
		Difference:        difference,
		logicRemoved:      Finding{Kind: "logic_removed", Title: &logicRemovedTitle},
		durationsCut:      Finding{Kind: "durations_cut", Title: &durationsCutTitle},
		actualsRewritten:  Finding{Kind: "actuals_rewritten", Title: &actualsRewrittenTitle},
		constraintsAdded:  Finding{Kind: "constraints_added", Title: &constraintsAddedTitle},
		workRemoved:       Finding{Kind: "work_removed", Title: &workRemovedTitle},
		logicChanged:      Finding{Kind: "logic_changed", Title: &logicChangedTitle},
		durationsExtended: Finding{Kind: "durations_extended", Title: &durationsExtendedTitle},
		rulesChanged:      Finding{Kind: "rules_changed", Title: &rulesChangedTitle},
	}
	for _, change := range difference.Changes {
		switch before := change.Before.(type) {
		case *plan.Link:
			a.link(change)
		case *plan.Block:
			a.block(before, change)
		case *plan.Settings:
			a.note(&a.rulesChanged, change, "status_date", "calendar", "out_of_sequence", "links_first", "deadline")
		case *plan.Calendar:
			a.note(&a.rulesChanged, change, "week", "day_length", "exceptions", "holidays")
		}
	}
	findings := []*Finding{
		&a.logicRemoved, &a.durationsCut, &a.actualsRewritten, &a.constraintsAdded,
		&a.workRemoved, &a.logicChanged, &a.durationsExtended, &a.rulesChanged,
	}
	return slices.DeleteFunc(findings, func(f *Finding) bool { return len(f.Cases) == 0 })
}

// note adds to a finding what happened to some fields of an item that both states hold.
func (a *auditor) note(finding *Finding, change plan.Change, names ...string) {
	if change.After == nil {
		return
	}
	for _, name := range names {
		finding.Cases = append(finding.Cases, fields.Find(change.Ref.Kind, name).Describe(a.Difference, change)...)
	}
}

func (a *auditor) link(change plan.Change) {
	if change.After == nil {
		a.logicRemoved.Cases = append(a.logicRemoved.Cases, a.Before.Mention(change.Ref))
	}
	a.note(&a.logicChanged, change, "type")
}

func (a *auditor) block(before *plan.Block, change plan.Change) {
	after, kept := change.After.(*plan.Block)
	if !kept || after.Inactive && !before.Inactive {
		a.workRemoved.Cases = append(a.workRemoved.Cases, a.Before.Mention(change.Ref))
		return
	}
	// Once a block has started, its duration records what happened and is no longer a plan.
	planned := !after.Started() && after.Planning != plan.Spanning
	if planned && after.Duration < before.Duration {
		a.note(&a.durationsCut, change, "duration")
	}
	if planned && after.Duration > before.Duration {
		a.note(&a.durationsExtended, change, "duration")
	}
	if before.ActualStart != 0 {
		a.note(&a.actualsRewritten, change, "actual_start")
	}
	if before.ActualEnd != 0 {
		a.note(&a.actualsRewritten, change, "actual_end")
	}
	if after.Progress < before.Progress {
		a.note(&a.actualsRewritten, change, "percent")
	}
	if after.Constraint.Kind != plan.AsSoonAsPossible {
		a.note(&a.constraintsAdded, change, "constraint")
	}
	if after.Deadline != 0 {
		a.note(&a.constraintsAdded, change, "deadline")
	}
	if after.Pinned {
		a.note(&a.constraintsAdded, change, "pinned")
	}
	a.note(&a.rulesChanged, change, "calendar")
}
