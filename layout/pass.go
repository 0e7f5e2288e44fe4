package layout

import "github.com/palmaplan/palmaplan/layout/plan"

// pass holds the dates of every node while the network is walked.
type pass struct {
	*plan.Schedule
	*network
	spans     []plan.Span // by block
	gateSpans []plan.Span // from the first gate; an entry's is the instant before which its blocks may not start
	derived   bitset      // the gates that have their dates
}

func newPass(w *network) pass {
	p := pass{network: w}
	if gates := w.size() - int(w.blocks); w.gates != nil {
		p.gateSpans, p.derived = make([]plan.Span, gates), newBitset(gates)
	}
	return p
}

// reset makes the pass share some dates by block. It dates a gate when first asked.
func (p *pass) reset(s *plan.Schedule, dates []plan.Span) {
	p.Schedule, p.spans = s, dates
	clear(p.derived)
}

func (p *pass) span(n node) plan.Span {
	if n < p.blocks {
		return p.spans[n]
	}
	return p.derivedSpan(n)
}

func (p *pass) clockAt(n node) *plan.Clock {
	if n >= p.blocks {
		return p.Clock(0)
	}
	return p.ClockOf(p.Blocks[n])
}

// lagOn gives an edge's lag in minutes, and the clock that counts them.
func (p *pass) lagOn(e edge, from, to node) (*plan.Clock, plan.Minutes) {
	clock := p.LagClock(&plan.Link{From: p.refAt(from), To: p.refAt(to), Lag: plan.Lag{Unit: e.unit()}})
	if e.unit() != plan.PercentLag {
		return clock, p.lag(e)
	}
	own, span := p.clockAt(from), p.span(from)
	if own == plan.Always() {
		clock = own
	}
	share := int64(own.Between(span.Start, span.End)) * int64(p.lag(e)) / 100
	return clock, plan.Minutes(min(max(share, -plan.MaxLength), plan.MaxLength))
}

// required is the instant that an edge's successor must not precede, or 0 if its predecessor has no dates.
func (p *pass) required(e edge, from, to node) plan.Time {
	span := p.span(from)
	t := span.End
	if e.kind().FromStart() {
		t = span.Start
	}
	if !e.lagged() || t == 0 {
		return t
	}
	return p.afterLag(e, from, to, t)
}

func (p *pass) afterLag(e edge, from, to node, t plan.Time) plan.Time {
	clock, lag := p.lagOn(e, from, to)
	if lag == 0 {
		return t
	}
	return clock.EndAt(clock.Offset(t) + lag)
}

// allowed is the last instant for an edge's predecessor that leaves its successor at the given dates.
func (p *pass) allowed(e edge, from, to node, successor plan.Span) plan.Time {
	t := successor.Start
	if e.kind().ToFinish() {
		t = successor.End
	}
	if !e.lagged() || t == never {
		return t
	}
	return p.beforeLag(e, from, to, t)
}

func (p *pass) beforeLag(e edge, from, to node, t plan.Time) plan.Time {
	clock, lag := p.lagOn(e, from, to)
	return clock.StartAt(clock.Offset(t) - lag)
}

// demanded gives the instants that a node's start and end must not precede, 0 where none applies.
func (p *pass) demanded(n node) (bounds plan.Span) {
	for _, e := range p.in.of(n) {
		raise(&bounds, e, p.required(e, e.other, n))
	}
	return bounds
}

func raise(bounds *plan.Span, e edge, t plan.Time) {
	if e.kind().ToFinish() {
		bounds.End = max(bounds.End, t)
	} else {
		bounds.Start = max(bounds.Start, t)
	}
}
