// Package surprises finds what an edit did that its author is unlikely to expect.
package surprises

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/explain"
)

// maxExamined bounds the changed links, and the placed blocks, that are looked at.
const maxExamined = 12

// Of gives one case of each kind of surprise. Placed are the blocks that the edit's commands dated.
func Of(d *layout.Difference, placed []plan.ID, today plan.Day) []plan.Message {
	found := []plan.Message{successorLeftBehind(d, placed), futureActuals(d, today)}
	if slices.ContainsFunc(d.Changes, mayEmptyGroup) {
		found = append(found, IdleLink(d.After, d.Before))
	}
	return slices.DeleteFunc(found, func(m plan.Message) bool { return m.Phrase == nil })
}

// successorLeftBehind names a successor that a link used to drive and that was left behind, which people seldom expect.
// It looks at the first links that were changed or removed, and at those that leave the first blocks to end sooner.
func successorLeftBehind(d *layout.Difference, placed []plan.ID) plan.Message {
	var links []plan.ID
	for _, change := range d.Changes {
		if change.Ref.Kind == plan.KindLink && change.Before != nil && len(links) < maxExamined {
			links = append(links, change.Ref.ID)
		}
	}
	for _, id := range endingSooner(d, placed) {
		links = append(links, d.Before.LinksOutOf(plan.BlockRef(id))...)
		for group := d.Before.GroupOf(d.Before.Blocks[id]); group != 0; group = d.Before.Groups[group].Parent {
			links = append(links, d.Before.LinksOutOf(plan.GroupRef(group))...)
		}
	}
	for _, id := range links {
		link := d.Before.Links[id]
		successor := d.After.Block(link.To.ID)
		if link.To.Kind != plan.KindBlock || successor == nil || successor.Fixed() || d.Before.Dates[successor.ID] != d.After.Dates[successor.ID] {
			continue
		}
		slack, _ := d.Before.LinkSlack(id)
		if holds := explain.Holds(d.After, successor.ID); slack == 0 && (len(holds) == 0 || holds[0].Slack > 0) {
			return withFinishToGain(d.After, successorsStay.With(d.Before.Mention(link.From), d.After.Mention(link.To)))
		}
	}
	return plan.Message{}
}

// endingSooner lists the first blocks that now end sooner: the placed ones, then those that a change of people or time has shortened.
func endingSooner(d *layout.Difference, placed []plan.ID) (blocks []plan.ID) {
	consider := func(id plan.ID) {
		if len(blocks) == maxExamined || d.Before.Block(id) == nil || d.After.Block(id) == nil || d.After.Blocks[id].Passive() {
			return
		}
		if d.After.Dates[id].End < d.Before.Dates[id].End && !slices.Contains(blocks, id) {
			blocks = append(blocks, id)
		}
	}
	for _, id := range placed {
		consider(id)
	}
	for _, move := range d.Moves {
		consider(move.Block)
	}
	return blocks
}

// withFinishToGain adds to a note when the schedule would finish once rescheduled, if that is sooner.
func withFinishToGain(a *layout.Analysis, note plan.Message) plan.Message {
	rescheduled, err := edit.Resolve(a, []edit.Command{edit.Reschedule{}}, edit.Env{})
	if err != nil || rescheduled.After.Extent().End >= a.Extent().End {
		return note
	}
	return finishToGain.With(note, rescheduled.After.Finish())
}

// maxOverruns bounds the blocks that Overruns names.
const maxOverruns = 5

// Overruns names the started blocks whose durations are no longer those of a reference. With none, the message has no phrase.
func Overruns(reference, now *layout.Analysis, against plan.Message) plan.Message {
	var cases []plan.Message
	for _, b := range now.Blocks {
		if b == nil || !b.Started() || b.Passive() || b.ByWork() { // a copy works these durations out again
			continue
		}
		if planned := reference.Block(b.ID); planned != nil && planned.Duration != b.Duration {
			cases = append(cases, tookInstead.With(now.Mention(plan.BlockRef(b.ID)), now.ClockOf(b).Spell(b.Duration), reference.ClockOf(planned).Spell(planned.Duration)))
		}
	}
	if cases == nil {
		return plan.Message{}
	}
	return keepsOverruns.With(len(cases), against, cases[:min(len(cases), maxOverruns)])
}

// futureActuals names a block that was reported started or finished on a planned date that has not come yet.
func futureActuals(d *layout.Difference, today plan.Day) plan.Message {
	for _, change := range d.Changes {
		before, existed := change.Before.(*plan.Block)
		after, exists := change.After.(*plan.Block)
		if !existed || !exists || before.Status() == after.Status() {
			continue
		}
		start, end := d.After.ActualMoments(after)
		if latest := max(start.Day, end.Day); latest > today {
			return actualsAhead.With(d.After.Mention(change.Ref), latest)
		}
	}
	return plan.Message{}
}

// mayEmptyGroup reports whether a change may leave a link coming out of an empty group.
func mayEmptyGroup(change plan.Change) bool {
	kind := change.Ref.Kind
	return kind == plan.KindLink || kind == plan.KindLine || kind == plan.KindGroup || kind == plan.KindBlock && change.After == nil
}

// IdleLink names a link that holds nothing back, because it comes from an empty group with no predecessor.
// It skips those that were already so in an earlier state, which may be nil. With none, the message has no phrase.
func IdleLink(a, earlier *layout.Analysis) plan.Message {
	idle := func(a *layout.Analysis, link *plan.Link) bool { return link != nil && a.Idle(link) }
	for _, link := range a.Links {
		if idle(a, link) && (earlier == nil || !idle(earlier, earlier.Link(link.ID))) {
			return emptyGroup.With(a.Mention(link.From), a.Mention(link.To))
		}
	}
	return plan.Message{}
}
