package fixes

import (
	"cmp"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/workload"
)

// maxNamed bounds the blocks that one reason names.
const maxNamed = 6

// remaining explains the problems that a proposal leaves.
func (v *adviser) remaining(p *Proposal) (reasons []plan.Message) {
	after := p.After
	switch {
	case p.Left == 0:
		return nil
	case v.Goal == Date:
		return v.chain(after)
	case v.Goal == Overloads:
		for _, overload := range v.Elsewhere.Overloads(after) {
			reasons = append(reasons, stays.With(overload.Describe(after), v.heldTogether(overload)))
		}
	default:
		for _, risk := range v.risks(after) {
			reasons = append(reasons, stays.With(after.DescribeRisk(risk), v.held(after, risk)))
		}
	}
	return reasons
}

// idleStandIns names the stand-ins whose capacity is too small for every block that they were offered.
func (v *adviser) idleStandIns() (reasons []plan.Message) {
	booked := workload.Bookings(v.Analysis)
	for _, standIn := range v.StandIns {
		var least int32
		for member, bookings := range booked {
			if id := plan.ID(member); id == standIn.Member || standIn.For != 0 && id != standIn.For {
				continue
			}
			for _, booking := range bookings {
				needed := booking.Percent
				if v.Blocks[booking.Block].ByWork() { // it only takes longer
					needed = 1
				}
				least = min(cmp.Or(least, needed), needed)
			}
		}
		if member := v.Members[standIn.Member]; least > member.Capacity {
			reasons = append(reasons, standInTooSmall.With(plan.Quoted(member.Name), int(member.Capacity), int(least)))
		}
	}
	return reasons
}

// held names what keeps the blocks of a risk in place.
func (v *adviser) held(a *layout.Analysis, risk layout.Risk) plan.Message {
	if risk.Kind != layout.ViolatedLink {
		return v.immovable([]plan.ID{risk.Ref.ID})
	}
	link := a.Links[risk.Ref.ID]
	if pinned := v.pinnedGroupIn(link.To); pinned != nil {
		return isPinned.With(v.Mention(plan.RefOf(pinned)))
	}
	blocks := v.successors(link)
	if link.From.Kind == plan.KindBlock {
		blocks = append(blocks, link.From.ID)
	}
	if b := a.Block(link.To.ID); link.To.Kind == plan.KindBlock && !b.Started() {
		free := *b
		free.Constraint = plan.Constraint{}
		var bounds plan.Span
		for _, hold := range a.Holds(b.ID) {
			if hold.Link.Type.ToFinish() {
				bounds.End = max(bounds.End, hold.Required)
			} else {
				bounds.Start = max(bounds.Start, hold.Required)
			}
		}
		start, _ := a.MomentsAt(b, layout.PlaceAlone(a.Schedule, &free, bounds))
		return couldStart.With(v.immovable(blocks), a.Mention(link.To), start)
	}
	return v.immovable(blocks)
}

// pinnedGroupIn gives a pinned group that is, or is inside, the end of a link. No proposal moves one.
func (v *adviser) pinnedGroupIn(end plan.Ref) *plan.Group {
	for _, group := range v.Groups {
		if group != nil && group.Pinned() && end.Kind == plan.KindGroup && v.Within(group.ID, end.ID) {
			return group
		}
	}
	return nil
}

func (v *adviser) heldTogether(overload workload.Overload) plan.Message {
	var blocks []plan.ID
	var outside []plan.Message
	for _, share := range overload.Blocks {
		if share.Source != 0 {
			outside = append(outside, movesElsewhere.With(v.Elsewhere.Mention(v.Analysis, share)))
			continue
		}
		for _, demand := range workload.AppendDemands(nil, v.Schedule, v.Blocks[share.Block]) {
			if demand.Member == overload.Member && demand.Percent > v.Members[demand.Member].Capacity {
				return overflows.With(v.Mention(plan.BlockRef(share.Block)))
			}
		}
		blocks = append(blocks, share.Block)
	}
	if outside != nil {
		return list.With([]plan.Message{v.immovable(blocks), outside[0]})
	}
	return v.immovable(blocks)
}

func (v *adviser) immovable(blocks []plan.ID) plan.Message {
	var reasons []plan.Message
	for _, id := range blocks {
		if reason := v.whyFixed(id); reason.Phrase != nil && len(reasons) < maxNamed {
			reasons = append(reasons, reason)
		}
	}
	if reasons == nil {
		return noRoom.With()
	}
	return list.With(reasons)
}

// whyFixed says what ties a block to its dates, if anything does.
func (v *adviser) whyFixed(id plan.ID) plan.Message {
	b := v.Blocks[id]
	mention := v.Mention(plan.BlockRef(id))
	switch {
	case b.Finished():
		return isFinished.With(mention)
	case b.FollowsOthers():
		return spansOthers.With(mention)
	case v.Keep[id]:
		return isKept.With(mention)
	case b.IsMirror():
		return followsElsewhere.With(mention)
	case b.Locked:
		return isLocked.With(mention)
	case b.Pinned:
		return isPinned.With(mention)
	case b.Priority == plan.MaxPriority:
		return hasTopPriority.With(mention, plan.MaxPriority)
	case b.Started():
		return hasStarted.With(mention)
	case b.Constraint.Kind != plan.AsSoonAsPossible:
		return isConstrained.With(mention, layout.ConstraintText(v.ClockOf(b), b))
	}
	return plan.Message{}
}

// chain follows what sets the target's end back to its origin, through links and members' other work.
func (v *adviser) chain(a *layout.Analysis) (reasons []plan.Message) {
	trial := a.Trial()
	bookings := workload.Bookings(a)
	var path []plan.ID
	var origin plan.Message
	seen := map[plan.ID]bool{}
	for id := v.extent(a).Last; id != 0 && !seen[id]; {
		seen[id] = true
		path = append(path, id)
		b := a.Blocks[id]
		span := workload.WorkLeft(a.Schedule, id)
		if len(b.Pauses) > len(v.Blocks[id].Pauses) {
			reasons = append(reasons, isPaused.With(a.Mention(plan.BlockRef(id))))
		}
		origin = v.whyFixed(id)
		waits := a.Wait(id) > 0 && !b.Pinned && !b.Locked
		if b.Fixed() && !waits || v.Keep[id] || b.Passive() || b.Priority == plan.MaxPriority {
			break
		}
		if drivers := trial.AppendDrivers(nil, int32(id)); len(drivers) > 0 {
			id = plan.ID(drivers[0])
			continue
		}
		next, reason := v.waitsFor(a, b, span.Start, bookings)
		id = next
		if reason.Phrase != nil {
			reasons = append(reasons, reason)
		} else if origin.Phrase == nil {
			origin = v.origin(a, b)
		}
	}
	slices.Reverse(path)
	slices.Reverse(reasons)
	if origin.Phrase != nil {
		reasons = slices.Insert(reasons, 0, sentence.With(origin))
	}
	return slices.Insert(reasons, 0, longestChain.With(len(path), chainText(a, path)))
}

// waitsFor finds the other block, or the absence, of one of a block's members that ends as it starts.
func (v *adviser) waitsFor(a *layout.Analysis, b *plan.Block, start plan.Time, bookings [][]workload.Booking) (plan.ID, plan.Message) {
	endsThen := func(span plan.Span) bool { return span.Start < start && a.ClockOf(b).Between(span.End, start) == 0 }
	for _, assignment := range a.Assignees(b) {
		mention := a.Mention(plan.BlockRef(b.ID))
		member := plan.Quoted(a.Members[assignment.Member].Name)
		for _, booking := range bookings[assignment.Member] {
			if booking.Block != b.ID && endsThen(booking.Span) {
				return booking.Block, waitsForMember.With(mention, member, a.Mention(plan.BlockRef(booking.Block)))
			}
		}
		for _, booking := range v.Elsewhere.Bookings(assignment.Member) {
			if endsThen(booking.Span) {
				return 0, waitsForMember.With(mention, member, v.Elsewhere.Mention(a, workload.Share{Source: booking.Source, Block: booking.Block}))
			}
		}
		if slices.ContainsFunc(a.Away(assignment.Member), endsThen) {
			return 0, waitsForReturn.With(mention, member)
		}
	}
	return 0, plan.Message{}
}

// origin says why a block that waits for no other cannot start sooner.
func (v *adviser) origin(a *layout.Analysis, b *plan.Block) plan.Message {
	mention := a.Mention(plan.BlockRef(b.ID))
	start, _ := a.Moments(b.ID)
	for group := a.GroupOf(b); group != 0; group = a.Groups[group].Parent {
		if from := a.Groups[group].NotBefore; from != 0 && a.ClockOf(b).Between(from, a.Dates[b.ID].Start) <= 0 {
			return groupNotBefore.With(a.Mention(plan.GroupRef(group)), start)
		}
	}
	switch {
	case a.ClockOf(b).Between(a.Settings.Start, a.Dates[b.ID].Start) <= 0:
		return startsWithSchedule.With(mention, start)
	case v.Delayed[b.ID] >= a.Dates[b.ID].Start:
		return delayedOnPurpose.With(mention, start)
	case b.Milestone():
		return outsideEvent.With(mention, start)
	}
	return notInThePast.With(mention, start)
}

// chainText names both ends of a long chain.
func chainText(a *layout.Analysis, path []plan.ID) plan.Message {
	var text plan.Message
	for i := len(path) - 1; i >= 0; i-- {
		b := a.Blocks[path[i]]
		entry := chainStep.With(plan.Shorten(b.Label, 30), blockName(b.ID), a.ClockOf(b).Spell(b.Duration))
		if i >= maxNamed && i < len(path)-maxNamed {
			entry = chainGap.With()
			i = maxNamed // skip the middle
		}
		if text.Phrase != nil {
			entry = chainJoin.With(entry, text)
		}
		text = entry
	}
	return text
}
