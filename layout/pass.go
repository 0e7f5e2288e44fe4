package layout

import "github.com/palmaplan/palmaplan/layout/plan"

// pass holds the dates of every node while the network is walked.
type pass struct {
	*plan.Schedule
	*network
	spans         []plan.Span // by block
	groupSpans    []plan.Span // by groupIndex
	groupDated    bitset      // by groupIndex: groupSpans has its dates
	groupFinished bitset      // by groupIndex, once dated: see isFinished

	whole *Analysis // set if the pass visits every block, and so repays a table of lanes

	instantsOnly bool // takes no shortcut by offsets, so that tests and benchmarks can compare the two ways
}

func newPass(w *network) pass {
	p := pass{network: w}
	if w.hasBlocks != nil {
		count := w.size - int(w.firstGroupNode)
		p.groupSpans = make([]plan.Span, count)
		p.groupDated = newBitset(count)
		p.groupFinished = newBitset(count)
	}
	return p
}

// reset makes the pass share a table of dates by block. It dates a group node when first asked for it.
func (p *pass) reset(s *plan.Schedule, dates []plan.Span) {
	p.Schedule = s
	p.spans = dates
	clear(p.groupDated)
	clear(p.groupFinished)
}

func (p *pass) span(n node) plan.Span {
	if n < p.firstGroupNode {
		return p.spans[n]
	}
	return p.groupSpan(n)
}

func (p *pass) clockAt(n node) *plan.Clock {
	if p.isBlock(n) {
		return p.ClockOf(p.Blocks[n])
	}
	return p.Clock(0)
}

// standingPass is a pass over the dates as they stand. Nothing moves them, so goroutines can share it.
type standingPass struct {
	pass
	heldStarts lazy[[]heldStart] // by groupIndex
}

func (a *Analysis) standing() *standingPass {
	p := &a.standingPass.value
	a.standingPass.once.Do(func() {
		p.pass = newPass(a.network())
		p.reset(a.Schedule, a.Dates)
		p.whole = a
		p.dateGroupNodes()
	})
	return p
}

// heldStart is the first start that a link into a group bears on, which depends on whether its predecessor is finished.
type heldStart struct {
	byFinished, byUnfinished plan.Time
}

// datesHeldBy gives the dates that a link between two nodes bears on: a block's heldDates or, for a group,
// the first start among those of its blocks.
func (p *standingPass) datesHeldBy(from, to node) plan.Span {
	if p.isBlock(to) {
		return p.blockDatesHeldBy(from, to)
	}
	p.heldStarts.once.Do(p.findHeldStarts)
	first := p.heldStarts.value[p.groupIndex(to)]
	if first.byFinished != first.byUnfinished && p.isFinished(from) {
		return plan.Span{Start: first.byFinished, End: never}
	}
	return plan.Span{Start: first.byUnfinished, End: never}
}

func (p *pass) blockDatesHeldBy(from, block node) plan.Span {
	if !p.Blocks[block].Started() {
		return p.spans[block]
	}
	return p.heldDates(block, p.Blocks[block].UnderWay() && p.isFinished(from))
}

// findHeldStarts walks the order backward, so that an inner group is done before the one around it.
func (p *standingPass) findHeldStarts() {
	starts := make([]heldStart, len(p.groupSpans))
	for i := len(p.groupNodes) - 1; i >= 0; i-- {
		n := p.groupNodes[i]
		first := heldStart{never, never}
		if !p.isExit(n) {
			for _, e := range p.out.of(n) {
				var inner heldStart
				if p.isBlock(e.other) {
					inner = heldStart{byFinished: p.heldDates(e.other, true).Start, byUnfinished: p.heldDates(e.other, false).Start}
				} else {
					inner = starts[p.groupIndex(e.other)]
				}
				first.byFinished = min(first.byFinished, inner.byFinished)
				first.byUnfinished = min(first.byUnfinished, inner.byUnfinished)
			}
		}
		starts[p.groupIndex(n)] = first
	}
	p.heldStarts.value = starts
}
