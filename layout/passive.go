package layout

import "github.com/palmaplan/palmaplan/layout/plan"

// A passive block is inactive, or spans others. Neither it nor its links are in the network, so no pass meets it.
// An inactive block stays where it is. One that spans others is fitted to them afterwards.

// passiveItems is what the network leaves out.
type passiveItems struct {
	blocks    bitset                 // nil if there is none
	into, out map[plan.Ref][]plan.ID // their links, by either end
}

func findPassive(s *plan.Schedule) (p passiveItems) {
	for id, b := range s.Blocks {
		if b == nil || !b.Passive() {
			continue
		}
		if p.blocks == nil {
			p.blocks = newBitset(len(s.Blocks))
		}
		p.blocks.add(int32(id))
	}
	if p.blocks == nil {
		return p
	}
	p.into = map[plan.Ref][]plan.ID{}
	p.out = map[plan.Ref][]plan.ID{}
	for _, link := range s.Links {
		if link != nil && p.hasLink(link) {
			p.into[link.To] = append(p.into[link.To], link.ID)
			p.out[link.From] = append(p.out[link.From], link.ID)
		}
	}
	return p
}

func (p *passiveItems) hasBlock(id plan.ID) bool { return p.blocks != nil && p.blocks.has(int32(id)) }

func (p *passiveItems) hasLink(link *plan.Link) bool {
	return link.From.Kind == plan.KindBlock && p.hasBlock(link.From.ID) || link.To.Kind == plan.KindBlock && p.hasBlock(link.To.ID)
}

// PassiveLink reports whether a link has an end at a passive block, and so holds nothing back.
func (a *Analysis) PassiveLink(link *plan.Link) bool { return a.network().passive.hasLink(link) }

// Spanned gives the dates that a spanning block takes from others: the first that a link offers its start, and the last
// that one offers its end. A side with no link takes the schedule's. It reports false if that leaves no time to span.
func (a *Analysis) Spanned(id plan.ID) (plan.Span, bool) {
	return a.SpannedAmong(id, a.Dates, a.Extent().Span)
}

// SpannedAmong is Spanned if the blocks had other dates, and the schedule another extent.
func (a *Analysis) SpannedAmong(id plan.ID, others []plan.Span, extent plan.Span) (plan.Span, bool) {
	ref := plan.BlockRef(id)
	var offered plan.Span
	offer := func(atStart bool, t plan.Time) {
		switch {
		case t == 0:
		case !atStart:
			offered.End = max(offered.End, t)
		case offered.Start == 0 || t < offered.Start:
			offered.Start = t
		}
	}
	for _, linkID := range a.LinksInto(ref) {
		link := a.Links[linkID]
		offer(!link.Type.ToFinish(), a.lagged(link, linkEdge(link).fromDate(a.activeDates(link.From, others)), 1))
	}
	for _, linkID := range a.LinksOutOf(ref) {
		link := a.Links[linkID]
		offer(link.Type.FromStart(), a.lagged(link, linkEdge(link).toDate(a.activeDates(link.To, others)), -1))
	}
	b := a.Blocks[id]
	if b.Started() {
		offered.Start = a.Dates[id].Start
	}
	if offered.Start == 0 {
		offered.Start = extent.Start
	}
	if offered.End == 0 {
		offered.End = extent.End
	}
	clock := a.ClockOf(b)
	length := clock.Between(offered.Start, offered.End)
	if offered.Start == 0 || length <= 0 {
		return plan.Span{}, false
	}
	dates := clock.SpanAt(clock.Offset(offered.Start), length)
	if b.Started() { // its start is a fact, even on a day off
		dates.Start = offered.Start
	}
	return dates, true
}

// activeDates gives the dates of a block, or of those in a group, leaving out the passive ones.
func (a *Analysis) activeDates(ref plan.Ref, dates []plan.Span) plan.Span {
	blocks := []plan.ID{ref.ID}
	if ref.Kind == plan.KindGroup {
		blocks = a.Outline().blocksIn(ref.ID)
	}
	var covered plan.Span
	for _, id := range blocks {
		if !a.Blocks[id].Passive() {
			covered = covered.Union(dates[id])
		}
	}
	return covered
}

// lagged moves an instant, if there is one, by a link's lag: forward for 1, and back for -1.
func (a *Analysis) lagged(link *plan.Link, t plan.Time, direction plan.Minutes) plan.Time {
	if t == 0 || link.Lag.Amount == 0 {
		return t
	}
	if link.Lag.Unit.Percent() && direction < 0 {
		return t // a share of the spanning block itself would change with each fitting
	}
	p := a.standing()
	clock, lag := p.lagOf(linkEdge(link), p.source(link.From), p.target(link.To))
	return clock.EndAt(clock.Offset(t) + direction*lag)
}

// Fitting is a spanning block with the duration and the dates that it should have.
type Fitting struct {
	Block *plan.Block
	Dates plan.Span
}

// Fittings lists those of some blocks that span others and no longer fit them. The work done on one stays.
func (a *Analysis) Fittings(blocks []plan.ID) []Fitting {
	var fittings []Fitting
	for _, id := range blocks {
		old := a.Block(id)
		if old == nil || !old.FollowsOthers() {
			continue
		}
		dates, found := a.Spanned(id)
		duration := a.ClockOf(old).Between(dates.Start, dates.End)
		if !found || dates == a.Dates[id] && duration == old.Duration && len(old.Pauses) == 0 {
			continue
		}
		b := *old
		b.Duration = duration
		b.Pauses = nil
		if b.Started() {
			worked := min(old.Worked(), duration-1) // only a report finishes it
			b.Progress = min(plan.FractionOf(int64(worked), int64(duration)), plan.Whole-1)
			b.SetRemaining(duration - worked)
		}
		fittings = append(fittings, Fitting{&b, dates})
	}
	return fittings
}

// WithSpansFitted gives the state in which every spanning block fits the others.
func (a *Analysis) WithSpansFitted() *Analysis {
	fittings := a.Fittings(a.Spanning())
	if len(fittings) == 0 {
		return a
	}
	draft := a.Edit()
	for _, fitting := range fittings {
		draft.Put(fitting.Block)
		draft.SetDates(fitting.Block.ID, fitting.Dates)
	}
	return a.Next(draft.Done())
}
