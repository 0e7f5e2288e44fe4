package layout

import "github.com/palmaplan/palmaplan/layout/plan"

// Trial is a scratch copy of a schedule's dates, for searches and simulations that place blocks one
// at a time under the rules of the passes. It numbers its nodes as the network does: blocks by their
// IDs, then the entries and exits of groups. It is not safe for concurrent use.
type Trial struct {
	Spans   []plan.Span // by node, for the caller to write
	Resumes []plan.Time // likewise, for blocks planned by work: where the work left begins, which Spans may not tell

	pass  pass       // reads Spans
	lanes plan.Lanes // scratch space
}

// NoLimit is what Limits gives for a date that nothing limits.
const NoLimit = never

// Trial starts from the dates as they stand. The links must have no cycle.
func (a *Analysis) Trial() *Trial {
	p := a.standing().pass
	spans := make([]plan.Span, p.size)
	copy(spans, p.spans)
	copy(spans[p.firstGroupNode:], p.groupSpans)
	p.spans = spans[:p.firstGroupNode]
	p.groupSpans = spans[p.firstGroupNode:]
	trial := &Trial{Spans: spans, pass: p}
	if a.PlansByWork() {
		trial.Resumes = make([]plan.Time, p.firstGroupNode)
	}
	return trial
}

// Order lists the nodes, predecessors first. The caller must not change it.
func (t *Trial) Order() []int32 { return t.pass.order }

// IsBlock reports whether a node is a block, and not a group's entry or exit.
func (t *Trial) IsBlock(n int32) bool { return t.pass.isBlock(n) }

// EachPredecessor visits the nodes that must be placed before one, each with its link, or nil for membership in a group.
func (t *Trial) EachPredecessor(n int32, visit func(from int32, link *plan.Link)) {
	for _, e := range t.pass.in.of(n) {
		visit(e.other, t.pass.Link(e.link()))
	}
}

// DateGroupNode dates a group's entry or exit from the nodes before it.
func (t *Trial) DateGroupNode(n int32) { t.Spans[n] = t.pass.deriveGroupSpan(n) }

// PinnedShortfall is by how much the links into a pinned group, which cannot move it, ask for a later start.
// It is 0 for any node but such a group's entry.
func (t *Trial) PinnedShortfall(n int32) plan.Minutes {
	p := &t.pass
	if !p.isPinned(n) || p.isExit(n) {
		return 0
	}
	start := p.span(n).Start
	return p.Clock(0).Between(start, max(start, p.linkBounds(n).Start))
}

// Bounds gives the instants that a block's links keep its start and end from preceding, 0 where none does.
// For a block under way they bear on its work left: see ResumeWithin.
func (t *Trial) Bounds(n int32) plan.Span {
	p := &t.pass
	if p.isBlock(n) && p.Blocks[n].UnderWay() {
		return p.workLeftBounds(n, p.Wait(plan.ID(n)) > 0)
	}
	return p.linkBounds(n)
}

// Limits gives the last instants for a node's start and end that leave its successors at some late dates, by node.
func (t *Trial) Limits(n int32, late []plan.Span) plan.Span {
	limits := unlimited
	for _, e := range t.pass.out.of(n) {
		t.pass.lowerLimits(&limits, e, n, late[e.other])
	}
	return t.pass.lowerToPinnedOpening(n, limits)
}

// PlaceWorkLeft dates a block as if the work that it has left took some length, as early as its links and some bounds
// of its own allow. It ignores the block's constraint. A started block keeps its start, and resumes no sooner than own.Start.
// In a block planned by work, each person's work grows or shrinks as the length does from the block's LengthLeft.
func (t *Trial) PlaceWorkLeft(n int32, length plan.Minutes, own plan.Span) {
	b := t.pass.Blocks[n]
	if lanes := t.pass.lanesOf(n); len(lanes) > 0 {
		span := t.WorkLeftOn(n, t.scaledLanes(lanes, length, b.LengthLeft()), own)
		t.Resumes[n] = span.Start
		if b.UnderWay() {
			span.Start = t.Spans[n].Start
		}
		t.Spans[n] = span
		return
	}
	clock := t.pass.ClockOf(b)
	span := placeWorkLeft(clock, b, t.Spans[n], length, t.Bounds(n), own)
	if b.UnderWay() && t.waitsLonger(b, clock.Offset(span.End)-length) { // so its finished predecessors hold it too
		span = placeWorkLeft(clock, b, span, length, t.pass.workLeftBounds(n, true), own)
	}
	t.Spans[n] = span
}

// Lanes gives the lanes of a block planned by work, or none. The caller must not change them.
func (t *Trial) Lanes(n int32) plan.Lanes { return t.pass.lanesOf(n) }

// scaledLanes gives some lanes, longer by a ratio. They hold until the next call.
func (t *Trial) scaledLanes(lanes plan.Lanes, now, before plan.Minutes) plan.Lanes {
	t.lanes = append(t.lanes[:0], lanes...)
	for i, lane := range lanes {
		length := int64(lane.Length) * int64(now) / int64(max(before, 1))
		t.lanes[i].Length = plan.Minutes(min(max(length, 1), plan.MaxLength))
	}
	return t.lanes
}

// WorkLeftOn gives the first dates of a block's work left if it had some lanes, within its links and some bounds of its own.
func (t *Trial) WorkLeftOn(n int32, lanes plan.Lanes, own plan.Span) plan.Span {
	b := t.pass.Blocks[n]
	clock := t.pass.ClockOf(b)
	place := func(links plan.Span) plan.Span {
		return placeLanes(clock, lanes, plan.Span{Start: max(links.Start, own.Start), End: max(links.End, own.End)}, unlimited)
	}
	span := place(t.Bounds(n))
	if b.UnderWay() && t.waitsLonger(b, clock.Offset(span.Start)) {
		return place(t.pass.workLeftBounds(n, true))
	}
	return span
}

// waitsLonger reports whether an offset is after that at which a block under way resumes as the schedule stands.
func (t *Trial) waitsLonger(b *plan.Block, resume plan.Minutes) bool {
	return resume > t.pass.ClockOf(b).Offset(t.pass.Resume(b, t.pass.Dates[b.ID]))
}

// HeldWorkLeft gives those of the dates of some work left that limit its predecessors, for Limits to read.
func (t *Trial) HeldWorkLeft(b *plan.Block, workLeft plan.Span) plan.Span {
	return t.pass.heldWorkLeft(b, workLeft)
}

// AppendDrivers appends the blocks whose links leave a block, or its work left, no room to be earlier.
func (t *Trial) AppendDrivers(drivers []int32, n int32) []int32 {
	workLeft := t.Spans[n]
	if b := t.pass.Blocks[n]; b.UnderWay() {
		workLeft.Start = t.pass.Resume(b, workLeft)
	}
	return t.AppendDriversAt(drivers, n, workLeft)
}

// AppendDriversAt is AppendDrivers for a block whose work left has some dates.
func (t *Trial) AppendDriversAt(drivers []int32, n int32, workLeft plan.Span) []int32 {
	b := t.pass.Blocks[n]
	clock := t.pass.clockAt(n)
	lanes := t.pass.lanesOf(n)
	waiting := b.UnderWay() && (t.pass.Wait(b.ID) > 0 || t.waitsLonger(b, clock.Offset(workLeft.Start)))
	t.pass.eachLinkOn(n, func(e edge, required plan.Time) {
		holds := !b.UnderWay() || t.pass.holdsWorkLeft(e, n, waiting)
		awaitsPeople := len(lanes) > 0 && !e.kind().ToFinish() && lanes.From(required).Start >= workLeft.Start
		if holds && (awaitsPeople || t.pass.slack(e, n, required, workLeft) <= 0) {
			drivers = t.pass.appendBlocksBehind(drivers, e.other, fromSide(e.kind()))
		}
	})
	return drivers
}
