package layout

import "github.com/palmaplan/palmaplan/layout/plan"

// deriveGates dates every gate, after which reading the pass writes nothing.
func (p *pass) deriveGates() {
	for _, n := range p.gates {
		p.span(n)
	}
}

// derivedSpan recurses only through other gates, since blocks have their dates.
func (p *pass) derivedSpan(n node) plan.Span {
	gate := n - p.blocks
	if !p.derived.has(gate) {
		p.derived.add(gate)
		p.gateSpans[gate] = p.gateSpan(n)
	}
	return p.gateSpans[gate]
}

// gateSpan derives an entry's or exit's dates from the nodes before it.
func (p *pass) gateSpan(n node) plan.Span {
	if p.isExit(n) {
		return p.exitSpan(n)
	}
	bound := p.Groups[p.groupAt(n)].NotBefore
	for _, e := range p.in.of(n) {
		bound = max(bound, p.required(e, e.other, n))
	}
	return plan.Span{Start: bound, End: bound}
}

func (p *pass) exitSpan(exit node) (span plan.Span) {
	var end plan.Time
	for _, e := range p.in.of(exit) {
		share := p.shareOf(e.other, exit)
		span, end = span.Union(share), max(end, share.End)
	}
	if span.Start == 0 {
		return plan.Span{}
	}
	return plan.Span{Start: span.Start, End: end}
}

// shareOf is what a node just before an exit adds to its dates. An empty group is like a milestone that is as
// early as it can be, except that it does not open a group of blocks.
func (p *pass) shareOf(n, exit node) plan.Span {
	switch {
	case n < p.blocks || p.isEmpty(exit):
	case n == exit-1 || p.isEmpty(n) && p.span(n).End <= p.span(exit-1).End: // what holds the group back is its blocks' concern
		return plan.Span{}
	case p.isEmpty(n):
		return plan.Span{End: p.span(n).End}
	}
	return p.span(n)
}

// bounds reports whether a node just before an exit gives it its start, if opening, or else its end.
func (p *pass) bounds(n, exit node, opening bool) bool {
	if opening {
		return p.shareOf(n, exit).Start == p.span(exit).Start
	}
	return p.shareOf(n, exit).End == p.span(exit).End
}

// blockBehind follows a gate's start or end back to a block that sets it. It gives 0 if a group's own date does.
func (p *pass) blockBehind(n node, opening bool) node {
	for n >= p.blocks {
		gate := n
		n = 0
		for _, e := range p.in.of(gate) {
			if p.isExit(gate) && p.bounds(e.other, gate, opening) {
				n = e.other
			} else if !p.isExit(gate) && p.required(e, e.other, gate) == p.span(gate).Start {
				n, opening = e.other, e.kind().FromStart()
			}
		}
	}
	return n
}
