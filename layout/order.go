package layout

// pathNode is a node on the path of a depth-first walk.
type pathNode struct {
	node     node
	followed int32 // how many of its incoming edges the walk has followed
}

// The states of a node in a walk.
const (
	unseen = iota
	onPath
	ordered
)

// walk goes depth first from successors to predecessors, which keeps nodes close to the order of their IDs and so of memory.
type walk struct {
	*network
	states []uint8    // by node
	path   []pathNode // each node is a predecessor of the one before it
}

func newWalk(w *network) walk { return walk{network: w, states: make([]uint8, w.size)} }

// sort puts the nodes in order, predecessors first, or stops at the first cycle.
func (w *network) sort(takesPart func(node) bool) {
	w.order = make([]node, 0, w.firstGroupNode)
	w.positions = make([]int32, w.size)
	k := newWalk(w)
	for root := range node(w.size) {
		if w.cycle == nil && k.states[root] == unseen && takesPart(root) {
			w.order = k.appendWithPredecessors(w.order, root, 0)
		}
	}
	for position := range w.order {
		w.noteOrdered(position)
	}
}

// appendWithPredecessors appends a node after its predecessors, leaving out those that it has met already
// and those that are placed before some position. It stops at a cycle, which it records.
func (k *walk) appendWithPredecessors(sorted []node, root node, from int32) []node {
	if k.states[root] != unseen {
		return sorted
	}
	k.states[root] = onPath
	path := k.path[:0]
	path = append(path, pathNode{node: root})
	for len(path) > 0 {
		last := &path[len(path)-1]
		in := k.in.of(last.node)
		if int(last.followed) == len(in) {
			k.states[last.node] = ordered
			sorted = append(sorted, last.node)
			path = path[:len(path)-1]
			continue
		}
		predecessor := in[last.followed].other
		last.followed++
		state := k.states[predecessor]
		switch {
		case state == unseen && k.positions[predecessor] >= from:
			k.states[predecessor] = onPath
			path = append(path, pathNode{node: predecessor})
		case state == onPath:
			k.cycle = pathBackTo(path, predecessor)
			return sorted
		}
	}
	k.path = path
	return sorted
}

// noteOrdered indexes a node that has been given a position.
func (w *network) noteOrdered(position int) {
	n := w.order[position]
	w.positions[n] = int32(position)
	if !w.isBlock(n) {
		w.groupNodes = append(w.groupNodes, n)
	}
}

// pathBackTo lists a path's nodes from its last back to one that is on it.
func pathBackTo(path []pathNode, n node) []node {
	var nodes []node
	for i := len(path) - 1; ; i-- {
		nodes = append(nodes, path[i].node)
		if path[i].node == n {
			return nodes
		}
	}
}
