package layout

import "github.com/palmaplan/palmaplan/layout/plan"

// node numbers the network: blocks by their IDs, then two group nodes for each group, its entry and its exit.
// Links into a group reach its entry, which holds back its blocks. Links out of it leave its exit,
// which spans them or, in an empty group, is at its entry.
type node = int32

// noNode stands for none. No block has the ID 0.
const noNode node = 0

// network is the graph that the passes walk. Only groups with links or dates of their own take part in it.
type network struct {
	size           int // the number of nodes, with those that take no part
	firstGroupNode node
	in, out        edgeLists
	order          []node    // predecessors first
	positions      []int32   // by node: its index in order
	groupNodes     []node    // the entries and exits among order
	hasBlocks      []bool    // by group; nil if no group takes part
	cycle          []node    // if there is one; order is then incomplete
	pinnedEnd      plan.Time // the last among the pinned groups'; 0 if there is none
	passive        passiveItems

	lateDatesFollowMoves bool // a move may change late dates even if it leaves the finish where it was
}

func (w *network) isBlock(n node) bool     { return n < w.firstGroupNode }
func (w *network) entry(g plan.ID) node    { return w.firstGroupNode + 2*node(g) }
func (w *network) exit(g plan.ID) node     { return w.entry(g) + 1 }
func (w *network) isExit(n node) bool      { return !w.isBlock(n) && w.groupIndex(n)&1 == 1 }
func (w *network) groupAt(n node) plan.ID  { return plan.ID(w.groupIndex(n) / 2) }
func (w *network) groupIndex(n node) int32 { return n - w.firstGroupNode } // numbers the group nodes from 0

// inEmptyGroup reports whether a node is the entry or exit of a group that has no block.
func (w *network) inEmptyGroup(n node) bool { return !w.isBlock(n) && !w.hasBlocks[w.groupAt(n)] }

func (w *network) hasLinksOut(n node) bool {
	out := w.out.of(n)
	return len(out) > 0 && out[0].isLink()
}

// hasSuccessors reports whether a link leaves a node or a group around it.
func (w *network) hasSuccessors(n node) bool {
	out := w.out.of(n)
	return len(out) > 0 && (out[0].isLink() || w.hasSuccessors(out[0].other))
}

// source is the node that links out of a block or group leave.
func (w *network) source(ref plan.Ref) node {
	if ref.Kind == plan.KindGroup {
		return w.exit(ref.ID)
	}
	return node(ref.ID)
}

// target is the node that links into a block or group reach.
func (w *network) target(ref plan.Ref) node {
	if ref.Kind == plan.KindGroup {
		return w.entry(ref.ID)
	}
	return node(ref.ID)
}

func (w *network) refAt(n node) plan.Ref {
	if w.isBlock(n) {
		return plan.BlockRef(plan.ID(n))
	}
	return plan.GroupRef(w.groupAt(n))
}

// build makes the network of a schedule, with nodes for the IDs below those given.
func (w *network) build(s *plan.Schedule, blocks, groups plan.ID) {
	w.firstGroupNode = node(blocks)
	w.size = int(w.entry(groups))
	w.passive = findPassive(s)
	takesPart := groupsTakingPart(s)
	if takesPart != nil {
		w.hasBlocks = groupsWithBlocks(s)
		w.pinnedEnd = lastPinnedEnd(s)
		w.lateDatesFollowMoves = w.pinnedEnd != 0
	}

	w.in = newEdgeLists(w.size)
	w.out = newEdgeLists(w.size)
	w.eachEdge(s, takesPart, func(from, to node, _ edge) {
		w.in.count(to)
		w.out.count(from)
	})
	w.in.makeRoom()
	w.out.makeRoom()
	w.eachEdge(s, takesPart, func(from, to node, e edge) {
		w.in.add(to, from, e)
		w.out.add(from, to, e)
		// A percentage reads its predecessor's dates, and those of a group's blocks decide which one opens it.
		fromGroupStart := !w.isBlock(from) && e.isLink() && e.kind().FromStart()
		if fromGroupStart || e.unit().Percent() {
			w.lateDatesFollowMoves = true
		}
	})

	w.sort(func(n node) bool {
		if w.isBlock(n) {
			return s.Block(plan.ID(n)) != nil && !w.passive.hasBlock(plan.ID(n))
		}
		group := int(w.groupAt(n))
		return group < len(takesPart) && takesPart[group]
	})
}

// groupsTakingPart marks the groups with links or dates of their own, or returns nil if there is none.
func groupsTakingPart(s *plan.Schedule) []bool {
	var takesPart []bool
	mark := func(ref plan.Ref) {
		if ref.Kind != plan.KindGroup {
			return
		}
		if takesPart == nil {
			takesPart = make([]bool, len(s.Groups))
		}
		takesPart[ref.ID] = true
	}
	for _, link := range s.Links {
		if link != nil {
			mark(link.From)
			mark(link.To)
		}
	}
	for _, group := range s.Groups {
		if group != nil && hasOwnDates(group) {
			mark(plan.GroupRef(group.ID))
		}
	}
	return takesPart
}

func hasOwnDates(group *plan.Group) bool { return group.NotBefore != 0 || group.Deadline != 0 }

// nearestTakingPart gives a group if it takes part, or else the nearest around it that does, or 0.
func nearestTakingPart(s *plan.Schedule, takesPart []bool, group plan.ID) plan.ID {
	for group != 0 && !takesPart[group] {
		group = s.Groups[group].Parent
	}
	return group
}

// groupsWithBlocks marks the groups that have a block at any depth.
func groupsWithBlocks(s *plan.Schedule) []bool {
	hasBlocks := make([]bool, len(s.Groups))
	for _, b := range s.Blocks {
		if b == nil || b.Passive() {
			continue
		}
		for group := s.GroupOf(b); group != 0 && !hasBlocks[group]; group = s.Groups[group].Parent {
			hasBlocks[group] = true
		}
	}
	return hasBlocks
}

// eachEdge visits every link, then every membership. What it leaves out bears on no date.
func (w *network) eachEdge(s *plan.Schedule, takesPart []bool, visit func(from, to node, e edge)) {
	for _, link := range s.Links {
		if link != nil && !w.passive.hasLink(link) {
			visit(w.source(link.From), w.target(link.To), linkEdge(link))
		}
	}
	if takesPart == nil {
		return
	}
	for id, group := range s.Groups {
		if takesPart[id] {
			w.eachMembership(plan.GroupRef(group.ID), nearestTakingPart(s, takesPart, group.Parent), visit)
			w.visitEdgeThrough(group.ID, visit)
		}
	}
	for _, b := range s.Blocks {
		if b != nil && !b.Passive() {
			w.eachMembership(plan.BlockRef(b.ID), nearestTakingPart(s, takesPart, s.GroupOf(b)), visit)
		}
	}
}

// eachMembership visits the edges that put a block or group between the entry and the exit of a group. Group 0 has none.
func (w *network) eachMembership(ref plan.Ref, group plan.ID, visit func(from, to node, e edge)) {
	if group != 0 {
		visit(w.entry(group), w.target(ref), membershipEdge(plan.SS))
		visit(w.source(ref), w.exit(group), membershipEdge(plan.FF))
	}
}

// visitEdgeThrough visits the edge that leads through a group while it is empty.
func (w *network) visitEdgeThrough(group plan.ID, visit func(from, to node, e edge)) {
	visit(w.entry(group), w.exit(group), membershipEdge(plan.SS))
}

// LinksInto lists the links whose successor is this block or group.
func (a *Analysis) LinksInto(ref plan.Ref) []plan.ID {
	w := a.network()
	return append(linkIDs(w.in.of(w.target(ref))), w.passive.into[ref]...)
}

// LinksOutOf lists the links whose predecessor is this block or group.
func (a *Analysis) LinksOutOf(ref plan.Ref) []plan.ID {
	w := a.network()
	return append(linkIDs(w.out.of(w.source(ref))), w.passive.out[ref]...)
}

func linkIDs(edges []edge) []plan.ID {
	var ids []plan.ID
	for _, e := range edges {
		if !e.isLink() {
			break // only memberships follow
		}
		ids = append(ids, e.link())
	}
	return ids
}
