package layout

import (
	"math"
	"slices"
)

// nowhere is a position after all others.
const nowhere = math.MaxInt32

// orderMender keeps a network's nodes in order as nodes and edges come and go.
type orderMender struct {
	w      *network
	walk   walk
	joined bitset // by node: it takes part

	from    int32  // the first position that has to change
	tooLate []node // the nodes that have gained a successor which precedes them
	sorted  []node // kept for its memory
}

func newOrderMender(w *network) orderMender {
	o := orderMender{w: w, walk: newWalk(w), joined: newBitset(w.size), from: nowhere}
	for _, n := range w.order {
		o.joined.add(n)
	}
	return o
}

func (o *orderMender) has(n node) bool { return o.joined.has(n) }

// set makes a node take part, or not. A new one goes last.
func (o *orderMender) set(n node, takesPart bool) {
	if takesPart == o.has(n) {
		return
	}
	o.joined.flip(n)
	w := o.w
	if takesPart {
		w.order = append(w.order, n)
		w.noteOrdered(len(w.order) - 1)
		return
	}
	o.from = min(o.from, w.positions[n])
	o.walk.states[n] = ordered // so that mend leaves it out
	if !w.isBlock(n) {
		w.groupNodes = slices.DeleteFunc(w.groupNodes, func(other node) bool { return other == n })
	}
}

// noteEdge records a new edge between two nodes that take part.
func (o *orderMender) noteEdge(from, to node) {
	if position := o.w.positions[to]; position <= o.w.positions[from] {
		o.from = min(o.from, position)
		o.tooLate = append(o.tooLate, from)
	}
}

// mend puts the nodes that come too late, with their predecessors, ahead of the others, or finds a cycle.
// No edge leads from those others to them, so the order is right again.
func (o *orderMender) mend() {
	w := o.w
	if o.from == nowhere {
		return
	}
	sorted := o.sorted[:0]
	for _, n := range o.tooLate {
		sorted = o.walk.appendWithPredecessors(sorted, n, o.from)
		if w.cycle != nil {
			return
		}
	}
	for _, n := range w.order[o.from:] {
		if o.walk.states[n] == unseen {
			sorted = append(sorted, n)
		} else {
			o.walk.states[n] = unseen
		}
	}
	w.order = append(w.order[:o.from], sorted...)
	for i, n := range sorted {
		w.positions[n] = o.from + int32(i)
	}
	o.sorted = sorted
	o.tooLate = o.tooLate[:0]
	o.from = nowhere
}
