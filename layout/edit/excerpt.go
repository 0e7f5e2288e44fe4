package edit

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// excerpt is a small schedule cut out of the draft: a few blocks and the links into them, under new IDs.
// It only chooses blocks and renumbers them. Their dates come from the same forward pass as any schedule's.
//
// Without it, a long patch rebuilds the whole network after each command that adds or removes something:
// BenchmarkLongPatch/duplicate/team/10000 takes 3 ms with excerpts and 200 ms without.
type excerpt struct {
	*layout.Analysis
	blocks []plan.ID            // the draft's IDs, indexed by the excerpt's
	links  []plan.ID            // likewise
	ids    map[plan.Ref]plan.ID // the excerpt's IDs, by the draft's references
}

// excerptIsWorthwhile is false if the whole network is already built, or if the end of the patch is about to build it.
func (e *editor) excerptIsWorthwhile() bool {
	networkIsStale := !e.SameShape(e.lastWholePass)
	moreCommandsFollow := e.position < e.commandCount
	return networkIsStale && moreCommandsFollow && !e.regrouped
}

// excerptOf cuts out some blocks, optionally all that follow them, and the direct predecessors of those.
// It returns nil if that is much of the network, or if the dates depend on something that an excerpt leaves out.
func (e *editor) excerptOf(blocks []plan.ID, withSuccessors bool) *excerpt {
	if e.Settings.EndsAtDeadline() { // any block may move, even if none is named
		return nil
	}
	x := &excerpt{blocks: []plan.ID{0}, links: []plan.ID{0}, ids: map[plan.Ref]plan.ID{}}
	for _, id := range blocks {
		if e.Blocks[id] != nil {
			x.addBlock(plan.BlockRef(id))
		}
	}
	maxSize := 200 + len(e.Blocks)/16 // blocks and links together
	var incoming []*plan.Link
	for i := 1; i < len(x.blocks); i++ { // the list grows as successors are found
		ref := plan.BlockRef(x.blocks[i])
		if len(x.blocks)+len(incoming) > maxSize || e.needsWholeNetwork(e.Blocks[ref.ID]) {
			return nil
		}
		for _, link := range e.linksAt(ref) {
			switch {
			case link.From.Kind == plan.KindGroup || link.To.Kind == plan.KindGroup:
				return nil
			case link.To == ref:
				incoming = append(incoming, link)
			case withSuccessors:
				x.addBlock(link.To)
			}
		}
	}
	x.build(e.Peek(), incoming)
	return x
}

// needsWholeNetwork reports whether a block's dates follow from the finish, or it is inside a group with links or an earliest start.
func (e *editor) needsWholeNetwork(b *plan.Block) bool {
	if isAsLateAsPossible(b) {
		return true
	}
	for group := e.GroupOf(b); group != 0; group = e.Groups[group].Parent {
		if e.Groups[group].NotBefore != 0 || len(e.linksAt(plan.GroupRef(group))) > 0 {
			return true
		}
	}
	return false
}

// addBlock adds one of the draft's blocks unless it is already there, and gives its reference in the excerpt.
func (x *excerpt) addBlock(block plan.Ref) plan.Ref {
	if x.ids[block] == 0 {
		x.ids[block] = plan.ID(len(x.blocks))
		x.blocks = append(x.blocks, block.ID)
	}
	return plan.BlockRef(x.ids[block])
}

// build makes the excerpt's schedule from its blocks and some links, adding the blocks that those come from.
func (x *excerpt) build(whole *plan.Schedule, links []*plan.Link) {
	s := *whole
	s.Groups = nil
	s.Links = make([]*plan.Link, len(links)+1)
	for _, original := range links {
		link := *original
		link.ID = plan.ID(len(x.links))
		link.From = x.addBlock(original.From)
		link.To = x.addBlock(original.To)
		s.Links[link.ID] = &link
		x.ids[plan.RefOf(original)] = link.ID
		x.links = append(x.links, original.ID)
	}
	s.Blocks = make([]*plan.Block, len(x.blocks))
	s.Dates = make([]plan.Span, len(x.blocks))
	for i, id := range x.blocks {
		s.Blocks[i] = whole.Blocks[id]
		s.Dates[i] = whole.Dates[id]
	}
	x.Analysis = layout.Analyze(&s)
}

// renumber gives a disturbance of the draft under the excerpt's IDs.
func (x *excerpt) renumber(whole layout.Disturbance) layout.Disturbance {
	d := whole
	d.Before = make([]plan.Span, len(x.blocks))
	d.Intents = make([]layout.Intent, len(x.blocks))
	for i, id := range x.blocks {
		d.Before[i] = whole.Before[id]
		d.Intents[i] = whole.IntentOf(id)
	}
	d.Links = make([]plan.ID, len(whole.Links))
	for i, id := range whole.Links {
		d.Links[i] = x.ids[plan.Ref{Kind: plan.KindLink, ID: id}]
	}
	return d
}

// excerptForPass cuts out all that the next forward pass can move, or returns nil if that needs the whole network.
func (e *editor) excerptForPass() *excerpt {
	if !e.excerptIsWorthwhile() {
		return nil
	}
	disturbed := slices.Clip(e.touched)
	for _, id := range e.pending.Links {
		link := e.Links[id]
		if link == nil || link.To.Kind == plan.KindGroup {
			return nil
		}
		disturbed = append(disturbed, link.To.ID)
	}
	// Manual mode moves no successor, but a new link is still followed in search of a cycle.
	withSuccessors := e.pending.Mode != plan.Manual || len(e.pending.Links) > 0
	x := e.excerptOf(disturbed, withSuccessors)
	if x == nil {
		return nil
	}
	if cycle, _ := x.CheckLinks(); cycle != nil {
		return nil // the refusal must name the real IDs, so the whole network finds the cycle again
	}
	return x
}

// passOverExcerpt runs the forward pass on an excerpt, and copies its dates back to the draft.
func (e *editor) passOverExcerpt(x *excerpt) (moved []plan.ID) {
	disturbance := x.renumber(e.pending)
	for i, span := range x.Spread(disturbance) {
		e.Draft.SetDates(x.blocks[i], span)
		if span != disturbance.Before[i] {
			moved = append(moved, x.blocks[i])
		}
	}
	return moved
}

// holds gives a.Holds(block), from an excerpt if that is quicker. a must be the analysis of the current draft.
func (e *editor) holds(a *layout.Analysis, block plan.ID) []layout.Hold {
	if !e.excerptIsWorthwhile() {
		return a.Holds(block)
	}
	x := e.excerptOf([]plan.ID{block}, false)
	if x == nil {
		return a.Holds(block)
	}
	holds := x.Holds(x.ids[plan.BlockRef(block)])
	for i, hold := range holds {
		holds[i].Link = e.Links[x.links[hold.Link.ID]]
		holds[i].Source = x.blocks[hold.Source]
	}
	return holds
}
