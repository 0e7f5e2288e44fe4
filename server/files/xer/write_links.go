package xer

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// commonestLagUnit chooses the one calendar on which Primavera will count every lag.
func (x *writer) commonestLagUnit() plan.LagUnit {
	counts := map[plan.LagUnit]int{}
	for _, link := range x.Links {
		if link != nil && link.Lag.Amount != 0 {
			counts[link.Lag.Unit]++
		}
	}
	commonest := plan.WorkingLag
	for _, unit := range []plan.LagUnit{plan.PredecessorLag, plan.ElapsedLag} {
		if counts[unit] > counts[commonest] {
			commonest = unit
		}
	}
	return commonest
}

// relation is a link between two activities. Primavera refuses a second of the same type, so the longest lag stands for all.
type relation struct {
	from, to plan.ID
	kind     plan.LinkType
}

func (x *writer) writeLinks() {
	x.begin("TASKPRED", "task_pred_id task_id pred_task_id proj_id pred_proj_id pred_type lag_hr_cnt")
	var relations []relation
	lags := map[relation]plan.Minutes{}
	add := func(link *plan.Link, from, to plan.ID) {
		if from == to || from == 0 || to == 0 || x.Blocks[from].Inactive || x.Blocks[to].Inactive {
			return
		}
		key := relation{from, to, link.Type}
		lag := x.lagOf(link, from, to)
		if other, repeated := lags[key]; repeated {
			lag = max(lag, other)
		} else {
			relations = append(relations, key)
		}
		lags[key] = lag
	}
	for _, link := range x.Links {
		if link == nil {
			continue
		}
		if link.From.Kind == plan.KindGroup || link.To.Kind == plan.KindGroup {
			x.report.Count(&groupLinksSpread, x.Name(link.To))
		}
		for _, from := range x.sourcesOf(link) {
			for _, to := range x.outermost(link.To, true) {
				add(link, from, to)
			}
		}
	}
	for _, b := range x.activities { // a level of effort takes its dates only from links
		if ref := plan.RefOf(b); b.Planning == plan.Spanning && len(x.LinksInto(ref))+len(x.LinksOutOf(ref)) == 0 {
			add(&plan.Link{Type: plan.SS}, x.Extent().First, b.ID)
			add(&plan.Link{Type: plan.FF}, x.Extent().Last, b.ID)
		}
	}
	for _, r := range relations {
		x.row(x.nextID(), whole(r.to), whole(r.from), projectID, projectID, codeOf(linkTypes, r.kind), hours(lags[r]))
	}
}

// sourcesOf gives the activities that stand for a link's predecessor, since Primavera links no WBS node.
func (x *writer) sourcesOf(link *plan.Link) []plan.ID {
	blocks := x.outermost(link.From, link.Type.FromStart())
	if !link.Type.FromStart() || len(blocks) == 0 {
		return blocks
	}
	return []plan.ID{slices.MinFunc(blocks, func(a, b plan.ID) int { return int(x.Dates[a].Start - x.Dates[b].Start) })}
}

// outermost gives a block or, of a group's blocks, those that no other of them plainly precedes, or else follows.
func (x *writer) outermost(ref plan.Ref, opening bool) []plan.ID {
	if ref.Kind == plan.KindBlock {
		return []plan.ID{ref.ID}
	}
	var blocks []plan.ID
	for _, id := range x.Outline().BlocksIn(ref.ID) {
		links := x.LinksOutOf(plan.BlockRef(id))
		if opening {
			links = x.LinksInto(plan.BlockRef(id))
		}
		isInner := slices.ContainsFunc(links, func(link plan.ID) bool { return x.staysWithin(x.Links[link], ref.ID) })
		if !isInner && !x.Blocks[id].Passive() {
			blocks = append(blocks, id)
		}
	}
	return blocks
}

// staysWithin reports whether a link puts one of a group's blocks wholly after another.
func (x *writer) staysWithin(link *plan.Link, group plan.ID) bool {
	within := func(end plan.Ref) bool {
		return end.Kind == plan.KindBlock && x.Within(x.GroupOf(x.Blocks[end.ID]), group)
	}
	return link.Type == plan.FS && link.Lag.Amount >= 0 && within(link.From) && within(link.To) && !x.PassiveLink(link)
}

// lagOf gives a link's lag between two activities on the file's one calendar of lags, as their dates stand.
func (x *writer) lagOf(link *plan.Link, from, to plan.ID) plan.Minutes {
	lag := plan.Minutes(link.Lag.Amount)
	if lag != 0 {
		clock := x.ClockOf(x.Blocks[to])
		switch x.lagUnit {
		case plan.ElapsedLag:
			clock = plan.Always()
		case plan.PredecessorLag:
			clock = x.ClockOf(x.Blocks[from])
		}
		if link.Lag.Unit.Percent() || x.LagClock(link) != clock {
			x.report.Count(&lagsConverted, x.Name(link.To))
			lag = clock.Between(x.LinkDates(link))
		}
	}
	if link.Type == plan.SF && !x.PassiveLink(link) {
		lag-- // Primavera ends the successor a minute later than the link says
	}
	return lag
}
