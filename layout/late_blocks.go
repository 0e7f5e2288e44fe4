package layout

import "github.com/palmaplan/palmaplan/layout/plan"

// placeLate ends a forward pass that has put early some blocks that go as late as possible.
func (f *forward) placeLate() {
	f.deriveGates()
	var end plan.Time
	for _, span := range f.spans {
		end = max(end, span.End)
	}
	if f.Settings.Primavera {
		f.useFreeFloat(f.lateFinish(end))
	} else {
		f.useLateDates(f.lateFinish(end))
	}
	f.moved = f.moved[:0]
	for id, span := range f.spans {
		if span != f.Before[id] && f.Blocks[id] != nil {
			f.moved = append(f.moved, plan.ID(id))
		}
	}
}

// useLateDates is Microsoft Project's as late as possible: a second pass, in which such blocks start at their late dates.
func (f *forward) useLateDates(finish plan.Time) {
	f.floors, f.counts = f.backward(finish), nil
	f.before.reset(f.Schedule, append([]plan.Span(nil), f.spans...))
	f.reset(f.Schedule, f.spans)
	clear(f.reached)
	intents := make([]Intent, f.blocks)
	for id, intent := range f.Intents {
		if intents[id] = intent; intent == Earliest {
			intents[id] = Fit
		}
	}
	for _, n := range f.delayed {
		intents[n] = Earliest
	}
	f.Intents = intents
	for id, intent := range intents {
		if intent != 0 && f.Blocks[id] != nil {
			f.queue.add(f.places[id])
		}
	}
	f.run()
}

// useFreeFloat is Primavera's as late as possible: each such block goes as late as it can without moving its successors.
func (f *forward) useFreeFloat(finish plan.Time) {
	for i := len(f.delayed) - 1; i >= 0; i-- {
		n := f.delayed[i]
		b, limits := f.Blocks[n], plan.Span{Start: never, End: finish}
		for _, e := range f.out.of(n) {
			if e.other >= f.blocks || !f.Blocks[e.other].Finished() {
				f.limitByStanding(&limits, e, n)
			}
		}
		clock, start := f.ClockOf(b), min(limits.Start, capped(limits.End, b.Deadline))
		if !b.Milestone() {
			start = min(limits.Start, clock.StartAt(clock.Offset(capped(limits.End, b.Deadline))-b.Length()))
		}
		f.spans[n] = f.delay(n, plan.Span{Start: start})
	}
}

// limitByStanding lowers a block's limits to what an edge allows while its other end stays where it is.
func (f *forward) limitByStanding(limits *plan.Span, e edge, n node) {
	if e.link() != 0 {
		lower(limits, e, f.allowed(e, n, e.other, f.span(e.other)))
	} else if len(f.out.of(e.other)) > 0 && f.out.of(e.other)[0].link() != 0 { // its group has successors, so must not grow
		limits.End = min(limits.End, f.span(e.other).End)
	}
}
