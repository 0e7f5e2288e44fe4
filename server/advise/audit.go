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

	none *plan.Phrase // says that there is no case; nil if that goes without saying
}

// Heading gives the title with the number of cases.
func (f *Finding) Heading() plan.Message { return findingHeading.With(f.Title.With(), len(f.Cases)) }

// The places of the findings in an audit.
const (
	logicRemoved = iota
	durationsCut
	actualsRewritten
	constraintsAdded
	workRemoved
	logicRerouted
	logicChanged
	durationsExtended
	datesDisagree
	tookLonger
	tookLess
	rulesChanged
)

// emptyAudit has every finding, with no case.
var emptyAudit = [...]Finding{
	logicRemoved:      {Kind: "logic_removed", Title: &logicRemovedTitle, none: &noLogicRemoved},
	durationsCut:      {Kind: "durations_cut", Title: &durationsCutTitle, none: &noDurationCut},
	actualsRewritten:  {Kind: "actuals_rewritten", Title: &actualsRewrittenTitle, none: &noActualRewritten},
	constraintsAdded:  {Kind: "constraints_added", Title: &constraintsAddedTitle, none: &noConstraintAdded},
	workRemoved:       {Kind: "work_removed", Title: &workRemovedTitle, none: &noWorkRemoved},
	logicRerouted:     {Kind: "logic_rerouted", Title: &logicReroutedTitle},
	logicChanged:      {Kind: "logic_changed", Title: &logicChangedTitle, none: &noLogicChanged},
	durationsExtended: {Kind: "durations_extended", Title: &durationsExtendedTitle, none: &noDurationExtended},
	datesDisagree:     {Kind: "dates_disagree", Title: &datesDisagreeTitle},
	tookLonger:        {Kind: "took_longer", Title: &tookLongerTitle},
	tookLess:          {Kind: "took_less", Title: &tookLessTitle, none: &noneTookLess},
	rulesChanged:      {Kind: "rules_changed", Title: &rulesChangedTitle, none: &noRuleChanged},
}

type auditor struct {
	*layout.Difference
	findings [len(emptyAudit)]Finding
}

// Audit finds the changes that can make a schedule look better than the work, or that change how it is counted.
// It gives only the findings that have cases: NotFound words the others.
func Audit(difference *layout.Difference) []*Finding {
	a := &auditor{Difference: difference, findings: emptyAudit}
	for _, change := range difference.Changes {
		switch before := change.Before.(type) {
		case *plan.Link:
			a.link(before, change)
		case *plan.Block:
			a.block(before, change)
		case *plan.Settings:
			a.note(rulesChanged, change, "start", "status_date", "calendar", "out_of_sequence", "links_first", "deadline")
		case *plan.Calendar:
			a.note(rulesChanged, change, "week", "day_length", "exceptions", "holidays")
		}
	}
	var found []*Finding
	for i := range a.findings {
		if len(a.findings[i].Cases) > 0 {
			found = append(found, &a.findings[i])
		}
	}
	return found
}

// NotFound says what an audit looked for and did not find.
func NotFound(found []*Finding) plan.Message {
	var absent []plan.Message
	for _, finding := range emptyAudit {
		hasCases := slices.ContainsFunc(found, func(f *Finding) bool { return f.Kind == finding.Kind })
		if !hasCases && finding.none != nil {
			absent = append(absent, finding.none.With())
		}
	}
	if len(absent) == 0 {
		return allFound.With()
	}
	return notFound.With(absent)
}

func (a *auditor) add(finding int, cases ...plan.Message) {
	a.findings[finding].Cases = append(a.findings[finding].Cases, cases...)
}

// note adds to a finding what happened to some fields of an item that both states hold.
func (a *auditor) note(finding int, change plan.Change, names ...string) {
	if change.After == nil {
		return
	}
	for _, name := range names {
		a.add(finding, fields.Find(change.Ref.Kind, name).Describe(a.Difference, change)...)
	}
}

func (a *auditor) link(before *plan.Link, change plan.Change) {
	if change.After != nil {
		a.note(logicChanged, change, "type")
		return
	}
	link := a.Before.Mention(change.Ref)
	inserted, isRerouted := a.insertedIn(before)
	switch {
	case isRerouted:
		a.add(logicRerouted, goesThrough.With(link, a.After.Mention(inserted)))
	case a.After.Get(before.From) == nil || a.After.Get(before.To) == nil:
		a.add(logicRemoved, wentWithTask.With(link))
	default:
		a.add(logicRemoved, link)
	}
}

// maxInserted bounds the search for the new blocks that took one link's place.
const maxInserted = 200

// insertedIn gives the last of a run of new blocks that now leads from one end of a removed link to the other.
func (a *auditor) insertedIn(removed *plan.Link) (inserted plan.Ref, found bool) {
	if a.After.Get(removed.From) == nil {
		return plan.Ref{}, false
	}
	reached := []plan.Ref{removed.From}
	for i := 0; i < len(reached); i++ {
		for _, id := range a.After.LinksOutOf(reached[i]) {
			next := a.After.Links[id].To
			if next == removed.To && i > 0 {
				return reached[i], true
			}
			isNew := next.Kind == plan.KindBlock && a.Before.Get(next) == nil && !a.After.Blocks[next.ID].Passive()
			if isNew && len(reached) < maxInserted && !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	return plan.Ref{}, false
}

func (a *auditor) block(before *plan.Block, change plan.Change) {
	after, kept := change.After.(*plan.Block)
	if !kept || after.Inactive && !before.Inactive {
		a.add(workRemoved, a.Before.Mention(change.Ref))
		return
	}
	if after.Planning != plan.Spanning {
		a.duration(before, after)
	}
	if before.ActualStart != 0 {
		a.note(actualsRewritten, change, "actual_start")
	}
	if before.ActualEnd != 0 {
		a.note(actualsRewritten, change, "actual_end")
	}
	if after.Progress < before.Progress {
		a.note(actualsRewritten, change, "percent")
	}
	if after.Constraint.Kind != plan.AsSoonAsPossible {
		a.note(constraintsAdded, change, "constraint")
	}
	if after.Deadline != 0 {
		a.note(constraintsAdded, change, "deadline")
	}
	if after.Pinned {
		a.note(constraintsAdded, change, "pinned")
	}
	a.note(rulesChanged, change, "calendar")
}

// duration compares the durations that the files state. Once a block has started, its own records what happened and is no longer a plan.
func (a *auditor) duration(before, after *plan.Block) {
	was := fields.StatedDuration(a.Before.Settings, before)
	now := fields.StatedDuration(a.After.Settings, after)
	block := a.After.Mention(plan.RefOf(after))
	clock := a.After.ClockOf(after)
	if now != after.Duration && (now != was || after.Duration != before.Duration) {
		a.add(datesDisagree, statedAndHeld.With(block, clock.Spell(now), clock.Spell(after.Duration)))
	}
	if now == was {
		return
	}
	resized := durationChanged.With(block, a.Before.ClockOf(before).Spell(was), clock.Spell(now))
	switch {
	case before.Finished():
		a.add(actualsRewritten, resized)
	case after.Started() && now > was:
		a.add(tookLonger, resized)
	case after.Started():
		a.add(tookLess, resized)
	case now > was:
		a.add(durationsExtended, resized)
	default:
		a.add(durationsCut, resized)
	}
}
