package layout

import "github.com/palmaplan/palmaplan/layout/plan"

// pass holds the dates of every node while the network is walked.
type pass struct {
	*plan.Schedule
	*network
	spans []plan.Span // an entry's is the instant before which its blocks may not start
}

// newPass starts from some dates by block, which may lack the newest blocks. It may share them.
func newPass(s *plan.Schedule, w *network, dates []plan.Span) pass {
	if w.gates == nil && len(dates) >= int(w.blocks) {
		return pass{s, w, dates}
	}
	return newWritablePass(s, w, dates)
}

func newWritablePass(s *plan.Schedule, w *network, dates []plan.Span) pass {
	p := pass{s, w, make([]plan.Span, w.size())}
	copy(p.spans, dates)
	for _, n := range w.gates {
		p.spans[n] = p.gateSpan(n)
	}
	return p
}

// gateSpan derives an entry's or exit's dates from the nodes before it.
func (p *pass) gateSpan(n node) plan.Span {
	var span plan.Span
	if p.isExit(n) {
		for _, e := range p.in.of(n) {
			if e.other != n-1 {
				span = span.Union(p.spans[e.other])
			}
		}
		return span
	}
	bound := p.Groups[p.groupAt(n)].NotBefore
	for _, e := range p.in.of(n) {
		bound = max(bound, p.required(e, e.other, n))
	}
	return plan.Span{Start: bound, End: bound}
}

func (p *pass) clockAt(n node) *plan.Clock {
	if n >= p.blocks {
		return p.Clock(0)
	}
	return p.ClockOf(p.Blocks[n])
}

// lagOn gives an edge's lag in minutes, and the clock that counts them.
func (p *pass) lagOn(e edge, from, to node) (*plan.Clock, plan.Minutes) {
	clock := p.LagClock(&plan.Link{From: p.refAt(from), To: p.refAt(to), Lag: plan.Lag{Unit: e.unit}})
	if e.unit != plan.PercentLag {
		return clock, plan.Minutes(e.lag)
	}
	own, span := p.clockAt(from), p.spans[from]
	if own == plan.Always() {
		clock = own
	}
	share := int64(own.Between(span.Start, span.End)) * int64(e.lag) / 100
	return clock, plan.Minutes(min(max(share, -plan.MaxLength), plan.MaxLength))
}

// required is the instant that an edge's successor must not precede, or 0 if its predecessor has no dates.
func (p *pass) required(e edge, from, to node) plan.Time {
	t := p.spans[from].End
	if e.kind.FromStart() {
		t = p.spans[from].Start
	}
	if e.lag == 0 || t == 0 {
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
	if e.kind.ToFinish() {
		t = successor.End
	}
	if e.lag == 0 || t == never {
		return t
	}
	return p.beforeLag(e, from, to, t)
}

func (p *pass) beforeLag(e edge, from, to node, t plan.Time) plan.Time {
	clock, lag := p.lagOn(e, from, to)
	return clock.StartAt(clock.Offset(t) - lag)
}
