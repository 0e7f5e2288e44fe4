package layout

import "github.com/palmaplan/palmaplan/layout/plan"

// This file is the rule for a block under way. Its start is a fact, so links bear on its work left, which waits for them.
// Both passes, float, risks, levelling and the forecast read it from here.

// heldDates gives the dates of a block that a link into it bears on, with never for one that it leaves free.
// No link bears on finished work, and a finished predecessor holds only work that is already waiting.
func (p *pass) heldDates(n node, predecessorFinished bool) plan.Span {
	b := p.Blocks[n]
	switch {
	case !b.Started():
		return p.spans[n]
	case !b.UnderWay() || predecessorFinished && p.Wait(plan.ID(n)) == 0:
		return unlimited
	}
	return p.heldWorkLeft(b, plan.Span{Start: p.Resume(b, p.spans[n]), End: p.spans[n].End})
}

// heldWorkLeft gives those of the dates of some work left that links bear on. Under override, only its end.
func (p *pass) heldWorkLeft(b *plan.Block, workLeft plan.Span) plan.Span {
	if p.Overrides(b) {
		workLeft.Start = never
	}
	return workLeft
}

// isFinished reports whether a block is finished, or all that a group node stands for.
func (p *pass) isFinished(n node) bool {
	if p.isBlock(n) {
		return p.Blocks[n].Finished() && !p.Blocks[n].Mirror.UnderWay
	}
	p.groupSpan(n) // which also finds this out
	return p.groupFinished.has(p.groupIndex(n))
}

// deriveGroupFinished reports whether everything before a group node is finished. For the exit of a group
// that has blocks, what its entry follows does not count.
func (p *pass) deriveGroupFinished(n node) bool {
	for _, e := range p.in.of(n) {
		ownEntry := p.isExit(n) && e.other == p.entry(p.groupAt(n))
		if ownEntry && !p.inEmptyGroup(n) {
			continue
		}
		if !p.isFinished(e.other) {
			return false
		}
	}
	return true
}

// holdsWorkLeft reports whether a link bears on a block under way, which is or is not already waiting.
func (p *pass) holdsWorkLeft(e edge, n node, waiting bool) bool {
	if p.Overrides(p.Blocks[n]) && !e.kind().ToFinish() {
		return false
	}
	return waiting || !p.isFinished(e.other)
}

// workLeftBounds gives the instants that links keep the start and the end of a block's work left from preceding.
func (p *pass) workLeftBounds(n node, waiting bool) plan.Span {
	var bounds plan.Span
	p.eachLinkOn(n, func(e edge, required plan.Time) {
		if p.holdsWorkLeft(e, n, waiting) {
			e.raise(&bounds, required)
		}
	})
	return bounds
}

// ResumeWithin gives the dates of a block under way once its work left keeps within some bounds. It never ends earlier.
func ResumeWithin(clock *plan.Clock, b *plan.Block, dates, bounds plan.Span) plan.Span {
	length := b.LengthLeft()
	resume := clock.Offset(dates.End) - length
	workLeft, _ := placeWork(clock, length, bounds, resume, noCeiling)
	if waits := clock.Between(dates.Start, workLeft.End) > b.Length(); waits {
		dates.End = max(dates.End, workLeft.End)
	}
	return dates
}

// resumeWithin is ResumeWithin for a block that may have lanes.
func (p *pass) resumeWithin(b *plan.Block, lanes plan.Lanes, dates, bounds plan.Span) plan.Span {
	if len(lanes) == 0 {
		return ResumeWithin(p.ClockOf(b), b, dates, bounds)
	}
	bounds.Start = max(bounds.Start, p.ResumeOn(lanes, b, dates))
	later := plan.Span{Start: dates.Start, End: placeLanes(p.ClockOf(b), lanes, bounds, unlimited).End}
	if later.End > dates.End && p.WaitOn(lanes, b, later) > 0 {
		return later
	}
	return dates
}

// placeUnderWay decides, from the mode and the edit's intent, how long a block's work left waits.
func (f *forward) placeUnderWay(n node, b *plan.Block, intent Intent) {
	kept := intent == Keep || intent == KeepDay || f.Mode == plan.Manual && intent != Earliest
	if kept || b.Pinned || b.Locked {
		return
	}
	clock := f.ClockOf(b)
	lanes := f.lanesOf(n)
	dates := f.spans[n]
	waiting := f.WaitOn(lanes, b, dates) > 0 // an earlier sweep of this pass may have begun the wait
	comesBack := intent == Earliest || f.Mode == plan.Auto
	if comesBack && waiting {
		floor := min(max(f.Settings.StatusDate, f.Reported), f.Resume(b, dates))
		dates.End = clock.EndAt(clock.Offset(dates.Start) + b.Length())
		if len(lanes) > 0 {
			dates = f.DatesOn(lanes, b, dates.Start, 0)
		}
		dates = f.resumeWithin(b, lanes, dates, plan.Span{Start: floor})
	}
	var bounds plan.Span
	if comesBack || intent == Fit {
		bounds = f.workLeftBounds(n, waiting)
	} else {
		bounds = f.pushedWorkLeftBounds(n, waiting)
	}
	later := f.resumeWithin(b, lanes, dates, bounds)
	if later != dates && !waiting { // it begins to wait, so its finished predecessors now hold it too
		later = f.resumeWithin(b, lanes, later, f.workLeftBounds(n, true))
	}
	f.spans[n] = later
}

// pushedWorkLeftBounds is like workLeftBounds, but counts only the links that push.
func (f *forward) pushedWorkLeftBounds(n node, waiting bool) plan.Span {
	var bounds plan.Span
	f.eachLinkOn(n, func(e edge, required plan.Time) {
		to := f.target(f.Link(e.link()).To)
		if f.holdsWorkLeft(e, n, waiting) && f.pushes(e, to, required) {
			e.raise(&bounds, required)
		}
	})
	return bounds
}
