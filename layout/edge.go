package layout

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// edge is a link, or a block's or group's membership in a group, as seen from one of its two nodes.
// It takes eight bytes, since a network has two for each link. The amount of a lag is looked up in the link.
type edge struct {
	other node
	bits  uint32
}

// The parts of an edge's bits, from the lowest: the link's type, its lag's unit, whether it has a lag, and its ID.
const (
	typeMask  = 0b11
	unitShift = 2
	unitMask  = 0b111
	laggedBit = 1 << 5
	linkShift = 6
)

func linkEdge(link *plan.Link) edge {
	e := edge{bits: uint32(link.ID)<<linkShift | uint32(link.Lag.Unit)<<unitShift | uint32(link.Type)}
	if link.Lag.Amount != 0 {
		e.bits |= laggedBit
	}
	return e
}

// membershipEdge acts as a link of some type with no lag. Its link ID is 0.
func membershipEdge(kind plan.LinkType) edge { return edge{bits: uint32(kind)} }

func (e edge) link() plan.ID       { return plan.ID(e.bits >> linkShift) }
func (e edge) isLink() bool        { return e.link() != 0 }
func (e edge) lagged() bool        { return e.bits&laggedBit != 0 }
func (e edge) unit() plan.LagUnit  { return plan.LagUnit(e.bits >> unitShift & unitMask) }
func (e edge) kind() plan.LinkType { return plan.LinkType(e.bits & typeMask) }

// lagAmount is the amount of an edge's lag, in its unit.
func (p *pass) lagAmount(e edge) int32 {
	if !e.lagged() {
		return 0
	}
	return p.Links[e.link()].Lag.Amount
}

// edgeLists holds every node's edges in one array. A node's links come before its memberships.
type edgeLists struct {
	starts []int32 // by node: where its edges begin in all
	all    []edge
	loose  [][]edge // by node; once it is set, it holds the lists, and they can change
}

func (l *edgeLists) of(n node) []edge {
	if l.loose != nil {
		return l.loose[n]
	}
	return l.all[l.starts[n]:l.starts[n+1]]
}

// loosen lets the lists grow and shrink. Each stays in the one array until it grows.
func (l *edgeLists) loosen() {
	loose := make([][]edge, len(l.starts)-2)
	for n := range loose {
		loose[n] = slices.Clip(l.of(node(n)))
	}
	l.loose = loose
}

// insert adds an edge to a loose list: a link by its ID, and a membership last.
func (l *edgeLists) insert(owner, other node, e edge) {
	e.other = other
	list := l.loose[owner]
	at := len(list)
	for e.isLink() && at > 0 && (!list[at-1].isLink() || list[at-1].link() > e.link()) {
		at--
	}
	l.loose[owner] = slices.Insert(list, at, e)
}

// remove takes an edge out of a loose list, if it is there.
func (l *edgeLists) remove(owner, other node, e edge) {
	e.other = other
	if at := slices.Index(l.loose[owner], e); at >= 0 {
		l.loose[owner] = slices.Delete(l.loose[owner], at, at+1)
	}
}

// Lists are filled in three stages: count every edge, make room, then add every edge.
// A node's count is kept two places after it in starts. Once summed, the place just after a node says where
// its next edge goes, and adding them all leaves there the start of the next node's edges.

func newEdgeLists(nodes int) edgeLists { return edgeLists{starts: make([]int32, nodes+2)} }

func (l *edgeLists) count(owner node) { l.starts[owner+2]++ }

func (l *edgeLists) makeRoom() { l.all = make([]edge, accumulate(l.starts)) }

func (l *edgeLists) add(owner, other node, e edge) {
	e.other = other
	l.all[l.starts[owner+1]] = e
	l.starts[owner+1]++
}

// accumulate adds to each count all those before it, and returns the total.
func accumulate(counts []int32) int32 {
	var total int32
	for i, count := range counts {
		total += count
		counts[i] = total
	}
	return total
}
