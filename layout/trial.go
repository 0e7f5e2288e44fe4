package layout

import "github.com/palmaplan/palmaplan/layout/plan"

// Trial is a scratch copy of a schedule's dates, for searches and simulations that place blocks one
// at a time under the rules of the passes. It numbers its nodes as the network does: blocks by their
// IDs, then gates, which stand for the two ends of linked groups. It is not safe for concurrent use.
type Trial struct {
	Spans []plan.Span // by node, for the caller to write

	walk pass
}

// NoLimit is what Limits gives for an end that nothing holds.
const NoLimit = never

// Trial starts from the dates as they stand. The links must have no cycle.
func (a *Analysis) Trial() *Trial {
	p := a.standing().pass
	spans := make([]plan.Span, p.size())
	copy(spans, p.spans)
	copy(spans[p.blocks:], p.gateSpans)
	p.spans, p.gateSpans = spans[:p.blocks], spans[p.blocks:]
	return &Trial{spans, p}
}

// Order lists the nodes, predecessors first. The caller must not change it.
func (t *Trial) Order() []int32 { return t.walk.order }

// IsGate reports whether a node is not a block.
func (t *Trial) IsGate(n int32) bool { return n >= t.walk.blocks }

// EachPredecessor visits the nodes that must be placed before one, with the link to it, or nil around a gate.
func (t *Trial) EachPredecessor(n int32, visit func(from int32, link *plan.Link)) {
	for _, e := range t.walk.in.of(n) {
		visit(e.other, t.walk.Link(e.link()))
	}
}

// PassGate dates a gate from the nodes before it.
func (t *Trial) PassGate(n int32) { t.Spans[n] = t.walk.gateSpan(n) }

// Bounds gives the instants that a block's links keep its start and end from preceding, 0 where none does.
func (t *Trial) Bounds(n int32) plan.Span {
	return t.walk.demanded(n)
}

// Limits gives the last instants for a node's start and end that leave its successors at some late dates, by node.
func (t *Trial) Limits(n int32, late []plan.Span) plan.Span {
	limits := unlimited
	for _, e := range t.walk.out.of(n) {
		t.walk.limitBy(&limits, e, n, late[e.other])
	}
	return limits
}

// AppendDrivers appends the blocks whose links leave a block no room to be earlier.
func (t *Trial) AppendDrivers(drivers []int32, n int32) []int32 {
	b, span := t.walk.Blocks[n], t.Spans[n]
	clock := t.walk.ClockOf(b)
	for inner := n; inner != 0; {
		to := inner
		inner = 0
		for _, e := range t.walk.in.of(to) {
			if e.link() == 0 {
				inner = e.other
				continue
			}
			held := span.Start
			if e.kind().ToFinish() {
				held = span.End
			}
			if required := t.walk.required(e, e.other, to); required != 0 && clock.Between(required, held) <= 0 {
				drivers = t.appendEdgeOf(drivers, e.other, e.kind().FromStart())
			}
		}
	}
	return drivers
}

// appendEdgeOf appends a block or, for a group's exit, the blocks that open or close the group.
func (t *Trial) appendEdgeOf(blocks []int32, n int32, opening bool) []int32 {
	if t.walk.isEmpty(n) {
		n = t.walk.blockBehind(n, opening)
	}
	switch {
	case n == 0:
		return blocks
	case !t.IsGate(n):
		return append(blocks, n)
	}
	for _, e := range t.walk.in.of(n) {
		if t.walk.bounds(e.other, n, opening) {
			blocks = t.appendEdgeOf(blocks, e.other, opening)
		}
	}
	return blocks
}
