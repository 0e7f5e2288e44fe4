package layout

import "github.com/palmaplan/palmaplan/layout/plan"

// node numbers the network: blocks by their IDs, then an entry and an exit for each group.
// Links into a group reach its entry, which holds back its blocks; links out of it leave its exit,
// which spans them or, in an empty group, is at its entry. Only groups with links or dates of their own take part.
type node = int32

type edges struct {
	starts []int32
	all    []edge
}

func (e *edges) of(n node) []edge { return e.all[e.starts[n]:e.starts[n+1]] }

type network struct {
	blocks  node    // the first node that is not a block
	order   []node  // predecessors first
	places  []int32 // by node, in order
	gates   []node  // the entries and exits among order
	filled  []bool  // by group, if there are gates: it holds a block
	in, out edges
	loop    []node // a cycle, if there is one; order is then incomplete

	datesBindLate bool // late dates depend on more of the blocks' dates than the finish
}

func (w *network) size() int              { return len(w.in.starts) - 2 }
func (w *network) entry(g plan.ID) node   { return w.blocks + 2*node(g) }
func (w *network) exit(g plan.ID) node    { return w.entry(g) + 1 }
func (w *network) isExit(n node) bool     { return (n-w.blocks)&1 == 1 }
func (w *network) groupAt(n node) plan.ID { return plan.ID(n-w.blocks) / 2 }

// isEmpty reports whether a node is a gate of a group that holds no block.
func (w *network) isEmpty(n node) bool { return n >= w.blocks && !w.filled[w.groupAt(n)] }

func (w *network) source(ref plan.Ref) node {
	if ref.Kind == plan.KindGroup {
		return w.exit(ref.ID)
	}
	return node(ref.ID)
}

func (w *network) target(ref plan.Ref) node {
	if ref.Kind == plan.KindGroup {
		return w.entry(ref.ID)
	}
	return node(ref.ID)
}

func (w *network) refAt(n node) plan.Ref {
	if n < w.blocks {
		return plan.BlockRef(plan.ID(n))
	}
	return plan.GroupRef(w.groupAt(n))
}

func (w *network) build(s *plan.Schedule) {
	w.blocks = node(s.NextID(plan.KindBlock))
	size := int(w.entry(s.NextID(plan.KindGroup)))
	gated := gatedGroups(s)
	if gated != nil {
		w.filled = filledGroups(s)
	}

	// The edges are walked twice: to count each node's, then to file them.
	w.in.starts, w.out.starts = make([]int32, size+2), make([]int32, size+2)
	w.eachEdge(s, gated, func(from, to node, _ edge) {
		w.in.starts[to+2]++
		w.out.starts[from+2]++
	})
	for n := range size {
		w.in.starts[n+2] += w.in.starts[n+1]
		w.out.starts[n+2] += w.out.starts[n+1]
	}
	w.in.all, w.out.all = make([]edge, w.in.starts[size+1]), make([]edge, w.in.starts[size+1])
	w.eachEdge(s, gated, func(from, to node, e edge) {
		w.in.file(to, from, e)
		w.out.file(from, to, e)
		w.datesBindLate = w.datesBindLate || e.unit() == plan.PercentLag || e.link() != 0 && from >= w.blocks && e.kind().FromStart()
	})

	w.sort(func(n node) bool {
		if n < w.blocks {
			return s.Block(plan.ID(n)) != nil
		}
		return gated != nil && gated[w.groupAt(n)]
	})
}

func (e *edges) file(owner, other node, filed edge) {
	filed.other = other
	e.all[e.starts[owner+1]] = filed
	e.starts[owner+1]++
}

// gatedGroups marks the groups that take part in the network, or returns nil if none does.
func gatedGroups(s *plan.Schedule) []bool {
	var gated []bool
	mark := func(ref plan.Ref) {
		if ref.Kind != plan.KindGroup {
			return
		}
		if gated == nil {
			gated = make([]bool, len(s.Groups))
		}
		gated[ref.ID] = true
	}
	for _, link := range s.Links {
		if link != nil {
			mark(link.From)
			mark(link.To)
		}
	}
	for _, group := range s.Groups {
		if group != nil && (group.NotBefore != 0 || group.Deadline != 0) {
			mark(plan.GroupRef(group.ID))
		}
	}
	return gated
}

func filledGroups(s *plan.Schedule) []bool {
	filled := make([]bool, len(s.Groups))
	for _, b := range s.Blocks {
		if b == nil {
			continue
		}
		for group := s.GroupOf(b); group != 0 && !filled[group]; group = s.Groups[group].Parent {
			filled[group] = true
		}
	}
	return filled
}

func (w *network) eachEdge(s *plan.Schedule, gated []bool, visit func(from, to node, e edge)) {
	for _, link := range s.Links {
		if link != nil {
			visit(w.source(link.From), w.target(link.To), linkEdge(link))
		}
	}
	if gated == nil {
		return
	}
	enclose := func(ref plan.Ref, group plan.ID) {
		for group != 0 && !gated[group] {
			group = s.Groups[group].Parent
		}
		if group != 0 {
			visit(w.entry(group), w.target(ref), membership(plan.SS))
			visit(w.source(ref), w.exit(group), membership(plan.FF))
		}
	}
	for id, taking := range gated {
		if taking {
			enclose(plan.GroupRef(plan.ID(id)), s.Groups[id].Parent)
			// This edge leads through the group while it is empty.
			visit(w.entry(plan.ID(id)), w.exit(plan.ID(id)), membership(plan.SS))
		}
	}
	for _, b := range s.Blocks {
		if b != nil {
			enclose(plan.BlockRef(b.ID), s.GroupOf(b))
		}
	}
}

// sort orders the nodes depth first, which keeps them close to the order of their IDs and so of memory.
func (w *network) sort(exists func(node) bool) {
	const unseen, open, placed = 0, 1, 2
	states, cursors := make([]uint8, w.size()), make([]int32, w.size())
	w.order, w.places = make([]node, 0, w.blocks), cursors // once a node is placed, its cursor is free to say where
	var path []node
	for root := range node(w.size()) {
		if states[root] == unseen && exists(root) {
			path, states[root] = append(path, root), open
		}
		for len(path) > 0 {
			n := path[len(path)-1]
			in := w.in.of(n)
			if int(cursors[n]) == len(in) {
				w.places[n] = int32(len(w.order))
				path, states[n], w.order = path[:len(path)-1], placed, append(w.order, n)
				if n >= w.blocks {
					w.gates = append(w.gates, n)
				}
				continue
			}
			before := in[cursors[n]].other
			cursors[n]++
			switch states[before] {
			case unseen:
				path, states[before] = append(path, before), open
			case open:
				for i := len(path) - 1; len(w.loop) == 0 || path[i+1] != before; i-- {
					w.loop = append(w.loop, path[i])
				}
				return
			}
		}
	}
}

// LinksInto lists the links whose successor is this block or group.
func (a *Analysis) LinksInto(ref plan.Ref) []plan.ID {
	w := a.network()
	return linkIDs(w.in.of(w.target(ref)))
}

// LinksOutOf lists the links whose predecessor is this block or group.
func (a *Analysis) LinksOutOf(ref plan.Ref) []plan.ID {
	w := a.network()
	return linkIDs(w.out.of(w.source(ref)))
}

func linkIDs(edges []edge) []plan.ID {
	var ids []plan.ID
	for _, e := range edges {
		if e.link() == 0 {
			break // links are filed before memberships
		}
		ids = append(ids, e.link())
	}
	return ids
}
