package edit

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// excerpt is a few blocks with the links into them, numbered afresh. It stands in for the schedule's network,
// which a long patch would otherwise build again after each command that adds or removes something.
type excerpt struct {
	*layout.Analysis
	blocks, links []plan.ID // the schedule's IDs, by the excerpt's
	ids           map[plan.Ref]int
}

// wantsExcerpt is false where the whole network is at hand, or is about to be built anyway.
func (e *editor) wantsExcerpt() bool {
	return !e.SameShape(e.walked) && e.position < e.commands && !e.regated
}

// excerptOf holds some blocks, all that follow them if asked, and their predecessors. It is nil where
// much of the network would be taken, and where groups or late dates bear on these blocks.
func (e *editor) excerptOf(blocks []plan.ID, followers bool) *excerpt {
	x := &excerpt{blocks: []plan.ID{0}, links: []plan.ID{0}, ids: map[plan.Ref]int{}}
	for _, id := range blocks {
		if e.Blocks[id] != nil {
			x.number(plan.BlockRef(id))
		}
	}
	var inward []*plan.Link
	for i := 1; i < len(x.blocks); i++ {
		ref := plan.BlockRef(x.blocks[i])
		if len(x.blocks)+len(inward) > 200+len(e.Blocks)/16 || isLate(e.Blocks[ref.ID]) || e.gated(e.GroupOf(e.Blocks[ref.ID])) {
			return nil
		}
		for _, link := range e.linksAt(ref) {
			switch {
			case link.From.Kind == plan.KindGroup || link.To.Kind == plan.KindGroup:
				return nil
			case link.To == ref:
				inward = append(inward, link)
			case followers:
				x.number(link.To)
			}
		}
	}
	x.fill(e.Peek(), inward)
	return x
}

// gated reports whether a group, or one around it, has links or holds its blocks back.
func (e *editor) gated(group plan.ID) bool {
	for group != 0 && e.Groups[group].NotBefore == 0 && len(e.linksAt(plan.GroupRef(group))) == 0 {
		group = e.Groups[group].Parent
	}
	return group != 0
}

// number gives a block's reference in the excerpt, adding the block if need be.
func (x *excerpt) number(block plan.Ref) plan.Ref {
	if x.ids[block] == 0 {
		x.ids[block], x.blocks = len(x.blocks), append(x.blocks, block.ID)
	}
	return plan.BlockRef(plan.ID(x.ids[block]))
}

func (x *excerpt) fill(whole *plan.Schedule, links []*plan.Link) {
	s := *whole
	s.Groups, s.Links = nil, make([]*plan.Link, len(links)+1)
	for _, link := range links {
		id := len(x.links)
		s.Links[id] = &plan.Link{ID: plan.ID(id), From: x.number(link.From), To: x.number(link.To), Type: link.Type, Lag: link.Lag}
		x.ids[plan.RefOf(link)], x.links = id, append(x.links, link.ID)
	}
	s.Blocks, s.Dates = make([]*plan.Block, len(x.blocks)), make([]plan.Span, len(x.blocks))
	for i, id := range x.blocks {
		s.Blocks[i], s.Dates[i] = whole.Blocks[id], whole.Dates[id]
	}
	x.Analysis = layout.Analyze(&s)
}

// spreadInExcerpt makes the pending knock-on moves, if an excerpt can.
func (e reshaping) spreadInExcerpt() (moved []plan.ID, done bool) {
	disturbed := e.touched[:len(e.touched):len(e.touched)]
	for _, id := range e.pending.Links {
		if link := e.Links[id]; link == nil || link.To.Kind == plan.KindGroup {
			return nil, false
		}
		disturbed = append(disturbed, e.Links[id].To.ID)
	}
	// Even in manual mode, a new link is followed to its end, in search of a cycle.
	x := e.excerptOf(disturbed, e.pending.Mode != plan.Manual || len(e.pending.Links) > 0)
	if x == nil {
		return nil, false
	}
	if cycle, _ := x.CheckLinks(); cycle != nil { // the whole network words it
		return nil, false
	}
	d := e.pending
	d.Before, d.Intents, d.Links = make([]plan.Span, len(x.blocks)), make([]layout.Intent, len(x.blocks)), nil
	for i, id := range x.blocks {
		d.Before[i], d.Intents[i] = e.pending.Before[id], e.pending.IntentOf(id)
	}
	for _, id := range e.pending.Links {
		d.Links = append(d.Links, plan.ID(x.ids[plan.Ref{Kind: plan.KindLink, ID: id}]))
	}
	for i, span := range x.Spread(d) {
		if e.Draft.SetDates(x.blocks[i], span); span != d.Before[i] {
			moved = append(moved, x.blocks[i])
		}
	}
	return moved, true
}

func (e reshaping) holdsInExcerpt(block plan.ID) (holds []layout.Hold, done bool) {
	x := e.excerptOf([]plan.ID{block}, false)
	if x == nil {
		return nil, false
	}
	holds = x.Holds(1)
	for i, hold := range holds {
		holds[i].Link, holds[i].Source = e.Links[x.links[hold.Link.ID]], x.blocks[hold.Source]
	}
	return holds, true
}

// holds is a.Holds, where a looks at the draft as it is.
func (e *editor) holds(a *layout.Analysis, block plan.ID) []layout.Hold {
	if e.wantsExcerpt() {
		if holds, done := e.reshaper.holdsInExcerpt(block); done {
			return holds
		}
	}
	return a.Holds(block)
}
