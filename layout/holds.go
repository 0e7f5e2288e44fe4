package layout

import "github.com/palmaplan/palmaplan/layout/plan"

// Hold is a link that bears on a block: one into it, or into a group around it.
type Hold struct {
	Link *plan.Link
	// Source is the predecessor or, for a group, the block that sets the date which the link leaves from.
	// It is 0 if an empty group's own date does.
	Source   plan.ID
	Required plan.Time    // what the block's start or that of its work left, or its end for FF and SF, must not precede
	Slack    plan.Minutes // by how much the block is later than that, on its own clock; 0 if the link drives it
	Violated bool
	Spent    bool // the block has started or finished, and the link no longer holds it
}

// Holds lists the links that bear on a block, its own first.
func (a *Analysis) Holds(id plan.ID) []Hold {
	holds := a.standing().holds(id)
	for i := range holds {
		holds[i].Source = a.linkSource(holds[i].Link)
	}
	return holds
}

// holds is Holds, less their sources.
func (p *pass) holds(id plan.ID) []Hold {
	b := p.Blocks[id]
	clock := p.ClockOf(b)
	var holds []Hold
	p.eachLinkOn(node(id), func(e edge, required plan.Time) {
		held := p.blockDatesHeldBy(e.other, node(id))
		spent := e.toDate(held) == never
		if spent {
			held = p.Dates[id]
		}
		actual := e.toDate(held)
		holds = append(holds, Hold{
			Link:     p.Links[e.link()],
			Required: required,
			Slack:    p.slack(e, node(id), required, held),
			Violated: !spent && precedes(clock, b, actual, required),
			Spent:    spent,
		})
	})
	return holds
}

// linkSource is the block that a link leaves from, as in Hold.
func (a *Analysis) linkSource(link *plan.Link) plan.ID {
	if link.From.Kind == plan.KindBlock {
		return link.From.ID
	}
	p := a.standing()
	exit := p.exit(link.From.ID)
	extent := a.GroupExtent(link.From.ID)
	switch {
	case p.passive.hasBlock(extent.First) || p.passive.hasBlock(extent.Last):
	case link.Type.FromStart() && extent.First != 0:
		return extent.First
	case extent.End == p.span(exit).End:
		return extent.Last
	}
	return plan.ID(p.blockBehind(exit, fromSide(link.Type)))
}

// LinkDates gives the instant that a link leaves from, and the one that its lag leads to.
func (a *Analysis) LinkDates(link *plan.Link) (from, to plan.Time) {
	from = linkEdge(link).fromDate(a.activeDates(link.From, a.Dates))
	return from, a.lagged(link, from, 1)
}

// NoSlack is the slack of a link that bears on nothing.
const NoSlack = plan.Minutes(never)

// LinkSlack is the working time by which a link's successor is later than the link requires,
// on the successor's clock. A link that no longer holds its successor, or one that is idle, has NoSlack.
func (a *Analysis) LinkSlack(id plan.ID) (slack plan.Minutes, violated bool) {
	return a.standing().linkSlack(a.Links[id], false)
}

// linkSlack is LinkSlack. If only a violation matters, it does not measure a link that is kept, and gives it NoSlack.
func (p *standingPass) linkSlack(link *plan.Link, onlyIfViolated bool) (slack plan.Minutes, violated bool) {
	if p.passive.hasLink(link) {
		return NoSlack, false
	}
	e := linkEdge(link)
	to := p.target(link.To)
	from := p.source(link.From)
	required := p.required(e, from, to)
	successor := p.datesHeldBy(from, to)
	actual := e.toDate(successor)
	switch {
	case required == 0 || actual == never || onlyIfViolated && actual > required:
		return NoSlack, false
	case required == actual:
		return 0, false
	}
	slack = p.slack(e, to, required, successor)
	isMilestone := successor.Start == successor.End
	return slack, slack < 0 || isMilestone && actual < required
}

// Idle reports whether a link asks for nothing, since it leaves an empty group that follows nothing.
func (a *Analysis) Idle(link *plan.Link) bool {
	if link.From.Kind != plan.KindGroup {
		return false
	}
	p := a.standing()
	return p.span(p.exit(link.From.ID)).End == 0
}

// CriticalLink reports whether a link drives its successor and both of its ends are critical.
func (a *Analysis) CriticalLink(id plan.ID) bool {
	link := a.Links[id]
	if slack, _ := a.LinkSlack(id); slack > 0 {
		return false
	}
	successor := link.To.ID
	if link.To.Kind == plan.KindGroup {
		successor = a.GroupExtent(successor).First
	}
	source := a.linkSource(link)
	return source != 0 && a.Critical(source) && a.Critical(successor)
}
