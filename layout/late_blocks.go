package layout

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// placeLateBlocks moves the blocks that go as late as possible, which the forward pass has so far put early.
func (f *forward) placeLateBlocks() {
	f.dateGroupNodes()
	if f.Settings.Primavera {
		f.useFreeFloat(f.finishAfterSweep())
	} else {
		f.useLateDates(f.finishAfterSweep())
	}
	f.moved = f.moved[:0]
	for id, span := range f.spans {
		if span != f.Before[id] && f.Blocks[id] != nil {
			f.moved = append(f.moved, plan.ID(id))
		}
	}
}

// finishAfterSweep is the instant from which late dates are counted, with the blocks where the pass has put them.
func (f *forward) finishAfterSweep() plan.Time {
	var end plan.Time
	for id, span := range f.spans {
		if !f.passive.hasBlock(plan.ID(id)) {
			end = max(end, span.End)
		}
	}
	return f.lateFinish(end)
}

// rehearse finds the late dates by a sweep whose moves it then takes back. In push mode nothing comes back by itself,
// so a block must not stay pushed by dates that a late block only had on its way.
func (f *forward) rehearse() {
	spans := slices.Clone(f.spans)
	queue := slices.Clone(f.queue)
	reached := slices.Clone(f.reached)
	f.offsets = nil
	f.emptyQueue()
	f.dateGroupNodes()
	f.lateDates = f.backward(f.finishAfterSweep())

	copy(f.spans, spans)
	copy(f.queue, queue)
	copy(f.reached, reached)
	clear(f.groupPushes)
	f.moved = f.moved[:0]
	f.reset(f.Schedule, f.spans)
}

// useLateDates is Microsoft Project's as late as possible: a second pass, in which such blocks start at their late dates.
func (f *forward) useLateDates(finish plan.Time) {
	f.lateDates = f.backward(finish)
	f.offsets = nil // the second pass does not place every block
	f.before.reset(f.Schedule, append([]plan.Span(nil), f.spans...))
	f.reset(f.Schedule, f.spans)
	clear(f.reached)

	intents := make([]Intent, f.firstGroupNode)
	for id, intent := range f.Intents {
		if intent == Earliest {
			intent = Fit // it is already early, and now only has to follow the late blocks
		}
		intents[id] = intent
	}
	for _, n := range f.lateBlocks {
		intents[n] = Earliest
	}
	f.Intents = intents
	for id, intent := range intents {
		if intent != 0 && f.Blocks[id] != nil && !f.Blocks[id].Passive() {
			f.enqueue(node(id))
		}
	}
	if f.Settings.EndsAtDeadline() {
		f.start = f.firstLateStart()
	}
	f.reachAllIfFollowingFinish()
	f.emptyQueue()
}

// reachAllIfFollowingFinish goes before each sweep. Late dates depend on which block opens a group, so a first sweep
// that left some blocks where they stood would give other dates for the same edits in another order.
func (f *forward) reachAllIfFollowingFinish() {
	if f.followsFinish() {
		for _, n := range f.order {
			f.reach(n)
		}
	}
}

// followsFinish reports whether any edit may move any block, since the start is worked out from the finish.
func (f *forward) followsFinish() bool { return f.Mode == plan.Auto && f.Settings.EndsAtDeadline() }

// firstLateStart is the start of a schedule that is planned from its finish.
func (f *forward) firstLateStart() plan.Time {
	first := f.Settings.Deadline
	for id, b := range f.Blocks {
		switch {
		case b == nil || b.Passive():
		case b.Fixed():
			first = min(first, f.spans[id].Start)
		default:
			first = min(first, f.instants(f.lateDates[id]).Start-delayOf(b))
		}
	}
	return first
}

// useFreeFloat is Primavera's as late as possible: each such block goes as late as it can without moving its successors.
func (f *forward) useFreeFloat(finish plan.Time) {
	for i := len(f.lateBlocks) - 1; i >= 0; i-- {
		n := f.lateBlocks[i]
		b := f.Blocks[n]
		limits := f.standingLimits(n)
		limits.End = byDeadline(min(limits.End, finish), b.Deadline)
		start := LatestMilestone(limits).Start
		if lanes := f.lanesOf(n); len(lanes) > 0 {
			start = latestLanes(f.ClockOf(b), lanes, limits).Start
		} else if !b.Milestone() {
			clock := f.ClockOf(b)
			start = clock.StartAt(LatestStart(clock, b, limits))
		}
		f.spans[n] = f.delayed(n, plan.Span{Start: start})
	}
}

// standingLimits gives the last start and end for a block that leave its unfinished successors where they are.
func (f *forward) standingLimits(n node) plan.Span {
	limits := unlimited
	for _, e := range f.out.of(n) {
		switch {
		case f.isBlock(e.other):
			f.lowerLimits(&limits, e, n, f.heldDates(e.other, false))
		case e.isLink():
			f.lowerLimits(&limits, e, n, f.span(e.other))
		case f.hasLinksOut(e.other): // its group has successors, so must not grow
			limits.End = min(limits.End, f.span(e.other).End)
		}
	}
	return limits
}
