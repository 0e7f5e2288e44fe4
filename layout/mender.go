package layout

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// Relations tells what is attached to the items of a draft, without a walk through all of it.
type Relations struct {
	Children func(parent plan.Ref) []plan.Ref // a group's groups and lines, or a line's blocks
	LinksAt  func(end plan.Ref) []*plan.Link  // into and out of a block or group
}

// Mender keeps the network of a draft whose outline and links keep changing, by replacing only the edges of what changed.
// It holds no scheduling rule: the passes run on its network as on any other.
type Mender struct {
	Relations

	analysis  *Analysis // it owns the network; nil until that is built
	takesPart []bool    // by group
	links     []*plan.Link
	changed   []plan.Ref // since the network was last right
	sorter    orderMender
}

// Note records that a group, line, block or link was added, removed or attached elsewhere.
func (m *Mender) Note(ref plan.Ref) {
	if m.analysis != nil {
		m.changed = append(m.changed, ref)
	}
}

// Mend gives an analysis of the draft's state, or nil if its links form a cycle.
// That analysis serves only a Spreader, and only until the next call.
func (m *Mender) Mend(s *plan.Schedule) *Analysis {
	if m.analysis == nil || !m.mend(s) {
		m.rebuild(s)
	}
	m.changed = m.changed[:0]
	if m.analysis.network().cycle != nil {
		m.analysis = nil
		return nil
	}
	m.analysis.Schedule = s
	return m.analysis
}

// withRoom gives a count of items with room to add more, so that rebuilding for lack of nodes is rare.
func withRoom(count plan.ID) plan.ID { return count + count/8 + 16 }

func (m *Mender) rebuild(s *plan.Schedule) {
	blocks := withRoom(s.NextID(plan.KindBlock))
	groups := withRoom(s.NextID(plan.KindGroup))
	m.analysis = Analyze(s)
	built := &m.analysis.shape.network
	built.once.Do(func() { built.value.build(s, blocks, groups) })

	w := &built.value
	w.in.loosen()
	w.out.loosen()
	w.hasBlocks = grown(w.hasBlocks, int(groups))
	w.passive.blocks = grown(w.passive.blocks, len(newBitset(int(blocks))))
	m.takesPart = grown(groupsTakingPart(s), int(groups))
	m.links = slices.Clone(s.Links)
	m.sorter = newOrderMender(w)
}

// grown pads a table with zeros, up to a length.
func grown[T any](table []T, length int) []T {
	return append(table, make([]T, max(length-len(table), 0))...)
}

// mending is one call of Mend.
type mending struct {
	*Mender
	*network
	state *plan.Schedule

	linksToMend []plan.ID
	toEnclose   []plan.Ref // the blocks and groups that may have another group around them
	refilled    []plan.ID  // the groups that something has entered or left
}

// mend reports false if building the network again is needed or quicker.
func (m *Mender) mend(s *plan.Schedule) bool {
	if len(m.changed) == 0 {
		return true
	}
	d := mending{Mender: m, network: m.analysis.network(), state: s}
	if node(len(s.Blocks)) > d.firstGroupNode || len(s.Groups) > len(m.takesPart) {
		return false
	}
	m.links = grown(m.links, len(s.Links))
	for _, ref := range Distinct(m.changed) {
		d.review(ref)
	}
	const fewEdits = 64
	if len(d.linksToMend)+len(d.toEnclose) > fewEdits+d.size/8 {
		return false
	}
	for _, id := range d.linksToMend {
		d.mendLink(id)
	}
	for _, ref := range d.toEnclose {
		d.enclose(ref)
	}
	for _, group := range d.refilled {
		d.mendHasBlocks(group)
	}
	m.sorter.mend()
	return true
}

// review settles which nodes take part after an item has changed, and lists the edges to look at.
func (d *mending) review(ref plan.Ref) {
	switch ref.Kind {
	case plan.KindLink:
		d.linksToMend = append(d.linksToMend, ref.ID)
		d.reviewEnds(d.links[ref.ID])
		d.reviewEnds(d.state.Links[ref.ID])
	case plan.KindBlock:
		d.reviewBlock(ref)
	case plan.KindGroup:
		d.reviewGroup(ref)
		if group := d.state.Groups[ref.ID]; d.pinnedEnd != 0 || group != nil && group.Pinned() {
			d.pinnedEnd = lastPinnedEnd(d.state)
		}
	}
	d.listToEnclose(ref)
}

func (d *mending) reviewEnds(link *plan.Link) {
	if link == nil {
		return
	}
	for _, end := range []plan.Ref{link.From, link.To} {
		if end.Kind == plan.KindGroup {
			d.reviewGroup(end)
		}
	}
}

func (d *mending) reviewBlock(ref plan.Ref) {
	b := d.state.Blocks[ref.ID]
	passive := b != nil && b.Passive()
	if passive != d.passive.hasBlock(ref.ID) {
		d.passive.blocks.flip(int32(ref.ID))
		for _, link := range d.LinksAt(ref) {
			d.linksToMend = append(d.linksToMend, link.ID)
		}
	}
	d.sorter.set(node(ref.ID), b != nil && !passive)
}

// reviewGroup adds or removes a group's two nodes, if it has begun or ceased to take part.
func (d *mending) reviewGroup(ref plan.Ref) {
	group := d.state.Groups[ref.ID]
	takesPart := group != nil && (hasOwnDates(group) || len(d.LinksAt(ref)) > 0)
	if takesPart == d.takesPart[ref.ID] {
		return
	}
	d.takesPart[ref.ID] = takesPart
	entry := d.entry(ref.ID)
	exit := d.exit(ref.ID)
	d.sorter.set(entry, takesPart)
	d.sorter.set(exit, takesPart)
	if takesPart {
		d.visitEdgeThrough(ref.ID, d.connect)
	} else {
		d.visitEdgeThrough(ref.ID, d.disconnect)
	}
	d.refilled = append(d.refilled, ref.ID)
	d.toEnclose = append(d.toEnclose, ref)
	d.listContentsToEnclose(ref)
}

// listToEnclose lists an item or, if it has no node, the outermost nodes inside it.
func (d *mending) listToEnclose(ref plan.Ref) {
	switch {
	case ref.Kind == plan.KindBlock, ref.Kind == plan.KindGroup && d.takesPart[ref.ID]:
		d.toEnclose = append(d.toEnclose, ref)
	case ref.Kind != plan.KindLink:
		d.listContentsToEnclose(ref)
	}
}

func (d *mending) listContentsToEnclose(parent plan.Ref) {
	for _, child := range d.Children(parent) {
		d.listToEnclose(child)
	}
}

func (d *mending) mendLink(id plan.ID) {
	if old := d.links[id]; old != nil {
		d.disconnect(d.source(old.From), d.target(old.To), linkEdge(old))
	}
	link := d.state.Links[id]
	d.links[id] = link
	if link != nil && !d.passive.hasLink(link) {
		d.connect(d.source(link.From), d.target(link.To), linkEdge(link))
	}
}

// enclose moves a block's or group's two memberships to the group that should have them.
func (d *mending) enclose(ref plan.Ref) {
	old := d.enclosingGroup(ref)
	wanted := nearestTakingPart(d.state, d.takesPart, d.parentIfTakingPart(ref))
	if wanted == old {
		return
	}
	d.eachMembership(ref, old, d.disconnect)
	d.eachMembership(ref, wanted, d.connect)
	d.refilled = append(d.refilled, old, wanted)
}

// parentIfTakingPart gives the group directly around a block or group, or 0 if the item is not in the network.
func (d *mending) parentIfTakingPart(ref plan.Ref) plan.ID {
	switch {
	case !d.sorter.has(d.target(ref)):
		return 0
	case ref.Kind == plan.KindBlock:
		return d.state.GroupOf(d.state.Blocks[ref.ID])
	}
	return d.state.Groups[ref.ID].Parent
}

// enclosingGroup gives the group that the edges put around a block or group, or 0.
func (d *mending) enclosingGroup(ref plan.Ref) plan.ID {
	in := d.in.of(d.target(ref))
	if len(in) == 0 || in[len(in)-1].isLink() {
		return 0
	}
	return d.groupAt(in[len(in)-1].other)
}

// mendHasBlocks finds out again whether a group has a block, and so for the groups around it while the answer changes.
func (d *mending) mendHasBlocks(group plan.ID) {
	bringsBlock := func(e edge) bool { return d.isBlock(e.other) || d.isExit(e.other) && !d.inEmptyGroup(e.other) }
	for group != 0 {
		hasBlocks := slices.ContainsFunc(d.in.of(d.exit(group)), bringsBlock)
		if hasBlocks == d.hasBlocks[group] {
			return
		}
		d.hasBlocks[group] = hasBlocks
		group = d.enclosingGroup(plan.GroupRef(group))
	}
}

func (d *mending) connect(from, to node, e edge) {
	d.in.insert(to, from, e)
	d.out.insert(from, to, e)
	d.sorter.noteEdge(from, to)
}

// disconnect removes an edge, if it is there.
func (d *mending) disconnect(from, to node, e edge) {
	d.in.remove(to, from, e)
	d.out.remove(from, to, e)
}
