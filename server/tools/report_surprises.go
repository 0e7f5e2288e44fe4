package tools

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/workload"
)

// surprises words what an edit did that its author is unlikely to expect, one case of each kind.
func (c *call) surprises(d *layout.Difference, placed []plan.ID) []string {
	found := []plan.Message{timeGained(d, placed), futureActuals(d, c.today())}
	if slices.ContainsFunc(d.Changes, reshapes) {
		found = append(found, idleLink(d.After, d.Before))
	}
	return mapped(slices.DeleteFunc(found, func(m plan.Message) bool { return m.Phrase == nil }), c.sayLine)
}

// timeGained names a successor that a link used to drive and that was left behind, which people seldom expect.
// It looks at the first links that were changed or removed, and at those that leave the first placed blocks.
func timeGained(d *layout.Difference, placed []plan.ID) plan.Message {
	var links []plan.ID
	for _, change := range d.Changes {
		if change.Ref.Kind == plan.KindLink && change.Before != nil && len(links) < maxListed {
			links = append(links, change.Ref.ID)
		}
	}
	for _, id := range placed[:min(len(placed), maxListed)] {
		if d.Before.Block(id) != nil && d.After.Dates[id].End < d.Before.Dates[id].End {
			links = append(links, d.Before.LinksOutOf(plan.BlockRef(id))...)
		}
	}
	for _, id := range links {
		link := d.Before.Links[id]
		successor := d.After.Block(link.To.ID)
		if link.To.Kind != plan.KindBlock || successor == nil || successor.Fixed() || d.Before.Dates[successor.ID] != d.After.Dates[successor.ID] {
			continue
		}
		slack, _ := d.Before.LinkSlack(id)
		if holds := holdsOn(d.After, successor.ID); slack == 0 && (len(holds) == 0 || holds[0].Slack > 0) {
			return successorsStay.With(d.Before.Mention(link.From), d.After.Mention(link.To))
		}
	}
	return plan.Message{}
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

// reshapes reports whether a change may leave a link coming out of an empty group.
func reshapes(change plan.Change) bool {
	kind := change.Ref.Kind
	return kind == plan.KindLink || kind == plan.KindLine || kind == plan.KindGroup || kind == plan.KindBlock && change.After == nil
}

// idleLink names a link out of an empty group that follows nothing, unless it was one in an earlier state, which may be nil.
func idleLink(a, earlier *layout.Analysis) plan.Message {
	idle := func(a *layout.Analysis, link *plan.Link) bool { return link != nil && a.Idle(link) }
	for _, link := range a.Links {
		if idle(a, link) && (earlier == nil || !idle(earlier, earlier.Link(link.ID))) {
			return emptyGroup.With(a.Mention(link.From), a.Mention(link.To))
		}
	}
	return plan.Message{}
}

// overloadLine words an overload with the blocks that make it.
func (c *call) overloadLine(a *layout.Analysis, o workload.Overload) string {
	blocks := few(c, o.Blocks, func(share workload.Share) string { return c.sayLine(a.Mention(plan.BlockRef(share.Block))) })
	return c.sayLine(o.Describe(a)) + " | " + words(", ", blocks...)
}
