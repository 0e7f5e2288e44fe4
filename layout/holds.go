package layout

import "github.com/palmaplan/palmaplan/layout/plan"

// Hold is a link that bears on a block: one into it, or into a group around it.
type Hold struct {
	Link     *plan.Link
	Source   plan.ID      // the predecessor or, for a group, the block that sets the end which the link leaves from; 0 if an empty group's own date does
	Required plan.Time    // what the block's start, or its end for FF and SF, must not precede
	Slack    plan.Minutes // by how much the block is later than that, on its own clock; 0 if the link drives it
	Violated bool
}

// Holds lists the links that bear on a block, its own first.
func (a *Analysis) Holds(id plan.ID) []Hold {
	p, b := a.standing(), a.Blocks[id]
	clock := a.ClockOf(b)
	var holds []Hold
	for n := node(id); n != 0; {
		held := n
		n = 0
		for _, e := range p.in.of(held) {
			required := p.required(e, e.other, held)
			if e.link() == 0 {
				n = e.other
			} else if required != 0 {
				actual := a.Dates[id].Start
				if e.kind().ToFinish() {
					actual = a.Dates[id].End
				}
				link := a.Links[e.link()]
				holds = append(holds, Hold{
					link, a.linkSource(link), required, clock.Between(required, actual),
					!b.Finished() && precedes(clock, b, actual, required),
				})
			}
		}
	}
	return holds
}

func (a *Analysis) linkSource(link *plan.Link) plan.ID {
	if link.From.Kind == plan.KindBlock {
		return link.From.ID
	}
	p, extent := a.standing(), a.GroupExtent(link.From.ID)
	switch exit := p.exit(link.From.ID); {
	case link.Type.FromStart() && extent.First != 0:
		return extent.First
	case extent.End == p.span(exit).End:
		return extent.Last
	default:
		return plan.ID(p.blockBehind(exit, link.Type.FromStart()))
	}
}

// Idle reports whether a link asks for nothing, since it leaves an empty group that follows nothing.
func (a *Analysis) Idle(link *plan.Link) bool {
	return link.From.Kind == plan.KindGroup && a.standing().span(a.network().exit(link.From.ID)).End == 0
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
