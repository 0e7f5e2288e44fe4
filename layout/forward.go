package layout

import (
	"math/bits"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// forward is the forward pass. It visits only the nodes before which something has changed.
type forward struct {
	pass
	Disturbance
	before       pass          // over the dates before the edit
	queue        bitset        // by position in the order: the nodes to visit
	reached      bitset        // by node: something before it has changed
	changedLinks bitset        // by link; nil if the edit added or changed none
	groupPushes  []plan.Time   // by groupIndex: how far the edit pushes the node; 0 if it does not
	offsets      []scaledDates // by node: the blocks placed by offsets so far; nil unless the pass places many
	start        plan.Time     // where a block that nothing anchors starts
	moved        []plan.ID     // the blocks whose dates are not those of before

	// Blocks that go as late as possible are first placed early, then moved by placeLateBlocks.
	lateBlocks []node
	lateDates  lateDates // nil until those blocks are to take theirs
	rehearses  bool      // the first sweep only serves to find those dates: see rehearse
}

// begin readies the pass to write to some dates, keeping the memory of an earlier one on the same network.
func (f *forward) begin(a *Analysis, d Disturbance, dates []plan.Span) {
	w := a.network()
	f.useNetwork(w)
	f.Disturbance = d
	f.start = a.Settings.Start
	f.reset(a.Schedule, dates)
	f.before.reset(a.Schedule, d.Before)
	clear(f.reached)
	clear(f.groupPushes)
	f.moved = f.moved[:0]
	f.lateBlocks = nil
	f.lateDates = nil
	f.rehearses = false
	f.changedLinks = nil
	if len(d.Links) > 0 {
		f.changedLinks = newBitset(len(a.Links))
	}
	for _, id := range d.Links {
		if link := a.Link(id); link != nil && !w.passive.hasLink(link) {
			f.changedLinks.add(int32(id))
			f.reach(w.target(link.To))
		}
	}
}

// useNetwork gives the pass its tables, unless it has them already.
func (f *forward) useNetwork(w *network) {
	if f.network == w {
		return
	}
	f.pass = newPass(w)
	f.before = newPass(w)
	f.queue = newBitset(w.size)
	f.reached = newBitset(w.size)
	f.groupPushes = make([]plan.Time, len(f.groupSpans))
}

// touch makes the pass visit a block that the edit may have changed.
func (f *forward) touch(id plan.ID) {
	b := f.Blocks[id]
	switch {
	case b == nil:
	case b.Passive():
		if f.spans[id] != f.Before[id] { // no visit will list it
			f.moved = append(f.moved, id)
		}
	case f.Mode == plan.Auto && b.Constraint.Kind == plan.AsLateAsPossible && !b.Started():
		f.reach(node(id)) // late dates depend on the whole schedule, so any edit may move it
	case b.Constraint.Kind == plan.AsLateAsPossible && f.Mode == plan.Push && f.IntentOf(id) == Earliest:
		f.rehearses = !f.Settings.Primavera // whose late blocks move nothing
		f.enqueue(node(id))
	default:
		f.enqueue(node(id))
	}
}

// reach makes the pass visit a node and date it again.
func (f *forward) reach(n node) {
	f.reached.add(n)
	f.enqueue(n)
}

func (f *forward) enqueue(n node) { f.queue.add(f.positions[n]) }

// spread makes every knock-on move.
func (f *forward) spread() {
	if f.rehearses {
		f.rehearse()
		f.emptyQueue()
		return
	}
	f.reachAllIfFollowingFinish()
	f.emptyQueue()
	if len(f.lateBlocks) > 0 || f.followsFinish() {
		f.placeLateBlocks()
	}
}

// emptyQueue visits the queued nodes in order. A visit only queues later nodes, so one sweep is enough.
func (f *forward) emptyQueue() {
	for word := range f.queue {
		for f.queue[word] != 0 {
			bit := bits.TrailingZeros64(f.queue[word])
			f.queue[word] &^= 1 << bit
			n := f.order[word*64+bit]
			var changed bool
			if f.isBlock(n) {
				changed = f.visitBlock(n)
			} else {
				changed = f.visitGroupNode(n)
			}
			if changed && f.Mode != plan.Manual {
				for _, e := range f.out.of(n) {
					f.reach(e.other)
				}
			}
		}
	}
}

// visitBlock dates a block, and reports whether it has moved.
func (f *forward) visitBlock(n node) bool {
	if f.reached.has(n) || f.IntentOf(plan.ID(n)) != 0 {
		f.placeBlock(n)
	}
	if f.spans[n] == f.before.spans[n] {
		return false
	}
	f.moved = append(f.moved, plan.ID(n))
	return true
}

// placeBlock decides, from the mode and the edit's intent, whether and how far a block moves.
func (f *forward) placeBlock(n node) {
	b := f.Blocks[n]
	intent := f.IntentOf(plan.ID(n))
	fixed := b.Fixed()
	if fixed && b.UnderWay() {
		f.placeUnderWay(n, b, intent)
		return
	}
	movable := intent != Keep && intent != KeepDay && !fixed && f.Mode != plan.Manual
	switch {
	case intent == Earliest || movable && f.Mode == plan.Auto:
		f.placeEarliest(n, b)
	case intent == KeepDay && b.Milestone():
		later := f.delayed(n, f.linkBounds(n))
		sameDay := (later.End - 1).Day() == (f.spans[n].End - 1).Day() // midnight closes the day before
		if sameDay {
			f.spans[n] = later
		}
	case movable && intent == Fit:
		f.spans[n] = f.delayed(n, f.linkBounds(n))
	case movable:
		f.spans[n] = f.delayed(n, f.pushedBounds(n))
	}
}

// placeEarliest puts a block as early as its links and its constraint allow.
func (f *forward) placeEarliest(n node, b *plan.Block) {
	ownScale := inInstants
	if f.offsets != nil {
		ownScale = f.scaleOf(b)
	}
	length := b.Length()
	bounds := plan.Span{Start: min(f.Past, f.spans[n].Start)} // from the links followed by instants
	floor := noFloor                                          // from the links followed by offsets

	// As in Microsoft Project, any link but FF anchors a block: it no longer waits for the schedule's start.
	anchored := b.Constraint.Kind.Floor() && b.Constraint.Kind != plan.FinishNoEarlierThan
	for _, e := range f.in.of(n) {
		if ownScale != inInstants && e.isAddition(f.offsets[e.other].scale, ownScale) {
			floor = max(floor, f.offsetLink(e).EarliestStart(f.offsets[e.other].offsets(), length))
		} else if required := f.required(e, e.other, n); required != 0 {
			e.raise(&bounds, required)
		} else {
			continue // a predecessor with no dates anchors nothing
		}
		anchored = anchored || e.kind() != plan.FF
	}
	// In a schedule that is planned from its finish, a late date may precede the start.
	if f.lateDates != nil && b.Constraint.Kind == plan.AsLateAsPossible && f.Settings.EndsAtDeadline() {
		anchored = true
	}
	// Primavera starts nothing before the schedule does.
	if !anchored || f.Settings.Primavera {
		bounds.Start = max(bounds.Start, Delayed(f.ClockOf(b), b, plan.Span{Start: f.start}).Start)
	}
	if b.Constraint.Kind == plan.AsLateAsPossible {
		if f.lateDates == nil {
			f.lateBlocks = append(f.lateBlocks, n)
		} else {
			bounds.Start = max(bounds.Start, f.instants(f.lateDates[n]).Start)
		}
	}

	if b.Planning == plan.ByWork && f.placeOnLanes(n, b, bounds) {
		return
	}
	span, start := placeFrom(f.ClockOf(b), b, bounds, floor, f.Settings.LinksFirst)
	if first := f.firstOpenStart(n, b); span.Start < first {
		span, start = placeFrom(f.ClockOf(b), b, plan.Span{Start: first}, noFloor, true)
	}
	f.spans[n] = span
	endIsHeld := span.End == bounds.End                 // it may then be a morning, which offsets cannot tell
	inRange := start > noFloor/2 && start < noCeiling/2 // so that no chain of additions overflows
	if ownScale != inInstants && !endIsHeld && inRange {
		f.offsets[n] = datesInOffsets(ownScale, start, start+length)
	}
}

// placeOnLanes ends placeEarliest for a block planned by work. It reports false if the block has no lanes.
func (f *forward) placeOnLanes(n node, b *plan.Block, bounds plan.Span) bool {
	lanes := f.findLanes(n)
	if len(lanes) == 0 {
		return false
	}
	span := placeByWork(f.ClockOf(b), b, lanes, bounds, f.Settings.LinksFirst)
	if first := f.firstOpenStart(n, b); span.Start < first {
		span = placeByWork(f.ClockOf(b), b, lanes, plan.Span{Start: first}, true)
	}
	f.spans[n] = span
	return true
}

// firstOpenStart is how far back a constraint may pull a block: not into the past, where no work was reported. It is 0 for no limit.
func (f *forward) firstOpenStart(n node, b *plan.Block) plan.Time {
	if f.Past == 0 { // apart from the rest, so that the compiler inlines it
		return 0
	}
	return f.firstStartAfterPast(n, b)
}

func (f *forward) firstStartAfterPast(n node, b *plan.Block) plan.Time {
	if !b.Constraint.Kind.Ceiling() {
		return 0
	}
	clock := f.ClockOf(b)
	return min(clock.StartAt(clock.Offset(f.Past)), f.spans[n].Start)
}

// delayed gives a block's dates moved as much later as the bounds require, and never earlier.
func (f *forward) delayed(n node, bounds plan.Span) plan.Span {
	b, now := f.Blocks[n], f.spans[n]
	clock := f.ClockOf(b)
	if now.Start >= bounds.Start && now.End >= bounds.End {
		return now
	}
	// Bounds that are later only by time off move nothing, so they must not bring a constraint into play.
	if b.Constraint.Kind.Dated() && !precedes(clock, b, now.Start, bounds.Start) && !precedes(clock, b, now.End, bounds.End) {
		return now
	}
	bounds.Start = max(bounds.Start, now.Start)
	later := PlaceByLinks(f.Schedule, b, bounds)
	if precedes(clock, b, now.Start, later.Start) {
		return later
	}
	if b.ByWork() && later.Start >= now.Start && later.End > now.End { // its people may work while its calendar does not
		return later
	}
	return now
}
