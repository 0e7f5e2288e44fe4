package level

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/workload"
)

// A block that spans others is never placed, but its people have that much less room. Some blocks take it along
// wherever they go. The others may keep clear of it, so a pass guesses its dates, and is made again if the guess was wrong.

// span is a spanning block that takes up some members.
type span struct {
	id      plan.ID
	demands []workload.Demand
	follows []bool // by node: the block lies within it, and cannot be delayed out of it
}

// maxGuesses bounds the passes that look for the dates of spanning blocks.
const maxGuesses = 4

func (p *Problem) findSpans() {
	for _, id := range p.Spanning() {
		if demands := workload.AppendDemands(nil, p.Schedule, p.Blocks[id]); demands != nil {
			p.spans = append(p.spans, span{id, demands, p.followedBy(id)})
		}
	}
}

// followedBy marks, by node, the blocks within a spanning block whose delay would make it end later.
func (p *Problem) followedBy(id plan.ID) []bool {
	followed := make([]bool, len(p.tasks))
	if !p.Blocks[id].FollowsOthers() {
		return followed
	}
	_, ends := workload.Ties(p.Analysis, id)
	if ends == nil {
		ends = []plan.Ref{plan.GroupRef(0)}
	}
	for _, last := range workload.ActiveBlocks(p.Analysis, ends...) {
		followed[last] = true
	}
	spanned := p.Dates[id]
	for _, n := range slices.Backward(p.order) {
		if !followed[n] {
			continue
		}
		for _, predecessor := range p.waitsFor[forward][n] {
			followed[predecessor] = true
		}
		followed[n] = int(n) < len(p.Dates) && p.Dates[n].Start < spanned.End && p.Dates[n].End > spanned.Start
	}
	return followed
}

// amongSpans sets a block's demand beside the spanning blocks of its member.
func (p *Problem) amongSpans(block plan.ID, asked workload.Demand) demand {
	d := demand{Demand: asked}
	for i := range p.spans {
		percent := p.spans[i].percentOf(d.Member)
		switch {
		case percent == 0:
		case p.spans[i].follows[block]:
			d.beside += percent
		default:
			d.meets = append(d.meets, i)
			p.guessesSpans = true
		}
	}
	return d
}

func (s *span) percentOf(member plan.ID) int32 {
	for _, demand := range s.demands {
		if demand.Member == member {
			return demand.Percent
		}
	}
	return 0
}

// clash finds a time within a span at which a member has no room for a demand.
func (c *calendarPlacer) clash(d *demand, during plan.Span, which whichEntry) (busy plan.Span, found bool) {
	room := c.capacities[d.Member] - d.Percent - d.beside
	diary := c.diaries[d.Member]
	busy, found = diary.clash(during, d.Clock, max(room, 0), which)
	for _, i := range d.meets {
		spanned := c.spanDates[i]
		shared := plan.Span{Start: max(during.Start, spanned.Start), End: min(during.End, spanned.End)}
		if d.Clock.Between(shared.Start, shared.End) <= 0 {
			continue
		}
		room -= c.spans[i].percentOf(d.Member) // as if all that it meets came at once
		crowded, isCrowded := spanned, true
		if room >= 0 {
			crowded, isCrowded = diary.clash(shared, d.Clock, room, which)
		}
		if isCrowded && (!found || crowded.Start < busy.Start) {
			busy = plan.Span{Start: max(crowded.Start, spanned.Start), End: min(crowded.End, spanned.End)}
			found = true
		}
	}
	return busy, found
}

// guessSpansAsTheyStand is the first guess.
func (c *calendarPlacer) guessSpansAsTheyStand() {
	c.spanDates = c.spanDates[:0]
	for _, s := range c.spans {
		c.spanDates = append(c.spanDates, c.Dates[s.id])
	}
}

// guessSpansAgain takes their dates from the last forward pass, and reports whether any is beyond the guess that it made.
// After the first correction a guess only grows, so that passes cannot go round in circles.
func (c *calendarPlacer) guessSpansAgain(isFirst bool) (wasWrong bool) {
	var extent plan.Span
	for _, n := range c.order {
		if c.tasks[n].block != nil {
			extent = extent.Union(c.early.Spans[n])
		}
	}
	for i, s := range c.spans {
		dates, found := c.SpannedAmong(s.id, c.early.Spans, extent)
		if !found || !c.Blocks[s.id].FollowsOthers() {
			continue
		}
		both := c.spanDates[i].Union(dates)
		wasWrong = wasWrong || both != c.spanDates[i]
		c.spanDates[i] = both
		if isFirst {
			c.spanDates[i] = dates
		}
	}
	return wasWrong
}

// placedTargets gives the blocks that a pass must bring in by the rules' date: for a spanning target, those that it follows.
func (p *Problem) placedTargets() (targets []plan.ID) {
	for _, id := range p.rules.Target {
		b := p.Blocks[id]
		if !b.Passive() {
			targets = append(targets, id)
		} else if b.FollowsOthers() {
			for n, isFollowed := range p.followedBy(id) {
				if isFollowed {
					targets = append(targets, plan.ID(n))
				}
			}
		}
	}
	return targets
}
