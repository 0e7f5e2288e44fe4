package forecast

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/level"
)

// nodeKind says how a run dates a node.
type nodeKind uint8

const (
	groupNode nodeKind = iota
	milestone
	timeTaking // a block that takes time, placed by layout's full rule
	byOffsets  // the same, placed by layout's shortcut on the schedule's calendar (BenchmarkOffsets)
)

// nodeModel is what a run needs to date one node. Finished blocks have none, since their dates are facts.
type nodeModel struct {
	node    int32
	kind    nodeKind
	started bool
	byWork  bool         // it has lanes
	own     plan.Span    // the first start and end, links aside; for a started block, the start is when it resumes
	work    triangle     // the work left
	paused  plan.Minutes // within the work left

	presence *level.Presence // nil if no absence is counted
	idle     plan.Minutes    // the part of paused that is not for an absence

	// Converting between offsets and instants is slow, so a run does it only for a node that is read the other way.
	needsInstants bool
	needsOffsets  bool

	// For a node placed by offsets.
	firstOffset plan.Minutes // of own.Start
	links       []layout.OffsetLink
}

// keepsAsLinked reports whether a run must note where links put the node, since its dates do not tell.
func (m *nodeModel) keepsAsLinked() bool { return m.started || m.presence != nil }

// model is a schedule made ready for many runs.
type model struct {
	*layout.Analysis
	clock  *plan.Clock  // the schedule's
	nodes  []nodeModel  // predecessors first
	byNode []*nodeModel // into nodes; nil for a finished block

	// Every block that is not passive is in one of these.
	blocksByOffsets, blocksByInstants []int32
}

// factors say what a model counts, beside the schedule's links.
type factors struct {
	absences    bool
	uncertainty bool
	useOffsets  bool
}

// newModel prepares the nodes of a run.
func newModel(a *layout.Analysis, f *Forecast, counted factors) *model {
	trial := a.Trial()
	presences := make([]*level.Presence, len(a.Blocks))
	if counted.absences {
		presences = level.Presences(a)
	}
	m := &model{
		Analysis: a,
		clock:    a.Clock(0),
		nodes:    make([]nodeModel, 0, len(trial.Order())), // never grows, so that byNode can point into it
		byNode:   make([]*nodeModel, len(trial.Spans)),
	}
	for _, n := range trial.Order() {
		if !trial.IsBlock(n) {
			m.add(nodeModel{node: n, kind: groupNode}, trial)
			continue
		}
		if a.Blocks[n].Finished() {
			m.blocksByInstants = append(m.blocksByInstants, n)
			continue
		}
		block := blockModel(a, a.Blocks[n], trial.Bounds(n), f.From)
		if counted.uncertainty {
			block.work = f.workLeft(a.Blocks[n])
		}
		if presences[n] != nil {
			block.presence = presences[n]
			block.idle = idleLeft(a, a.Blocks[n], presences[n])
		}
		if counted.useOffsets {
			m.preferOffsets(&block, trial)
		}
		m.add(block, trial)
		if block.kind == byOffsets {
			m.blocksByOffsets = append(m.blocksByOffsets, n)
		} else {
			m.blocksByInstants = append(m.blocksByInstants, n)
		}
	}
	for _, deadline := range f.Deadlines {
		m.needInstants(deadline.blocks)
	}
	return m
}

// needInstants has every run date some blocks.
func (m *model) needInstants(blocks []plan.ID) {
	for _, id := range blocks {
		if block := m.byNode[id]; block != nil {
			block.needsInstants = true
		}
	}
}

// preferOffsets has a block placed by offsets, if it and all its links allow it.
func (m *model) preferOffsets(block *nodeModel, trial *layout.Trial) {
	b := m.Blocks[block.node]
	if block.kind != timeTaking || m.ClockOf(b) != m.clock || block.own.End != 0 {
		return
	}
	links, ok := trial.OffsetLinks(block.node)
	if !ok {
		return
	}
	for _, link := range links {
		predecessor := m.byNode[link.From]
		if !link.GivesExactEnd(predecessor != nil && predecessor.kind == byOffsets) {
			return
		}
	}
	block.kind = byOffsets
	block.firstOffset = m.clock.Offset(block.own.Start)
	block.links = links
}

// add appends a node, and tells its predecessors which way it reads their dates.
func (m *model) add(added nodeModel, trial *layout.Trial) {
	trial.EachPredecessor(added.node, func(from int32, _ *plan.Link) {
		predecessor := m.byNode[from]
		switch {
		case predecessor == nil:
		case added.kind == byOffsets:
			predecessor.needsOffsets = true
		default:
			predecessor.needsInstants = true
		}
	})
	m.nodes = append(m.nodes, added)
	m.byNode[added.node] = &m.nodes[len(m.nodes)-1]
}

// blockModel prepares an unfinished block, given the bounds that its links set as the schedule stands.
func blockModel(a *layout.Analysis, b *plan.Block, links plan.Span, from plan.Time) nodeModel {
	clock := a.ClockOf(b)
	own := ownBounds(a, b, links)
	if b.Milestone() {
		first := max(own.Start, own.End)
		if first <= from {
			first = clock.StartAt(clock.Offset(from)) // the instant itself would read as the day before
		}
		return nodeModel{node: int32(b.ID), kind: milestone, own: plan.Span{Start: first}}
	}
	if b.Started() {
		own = plan.Span{Start: firstResume(a, b, links)}
	}
	own.Start = max(own.Start, from)
	left := float64(b.Remaining())
	return nodeModel{node: int32(b.ID), kind: timeTaking, started: b.Started(), byWork: len(a.Lanes(b)) > 0, own: own, work: newTriangle(left, left, left), paused: pausesLeft(b)}
}

// ownBounds gives a block's first start and end, links aside. It starts sooner than planned only if a link drives it.
func ownBounds(a *layout.Analysis, b *plan.Block, links plan.Span) plan.Span {
	planned := a.Dates[b.ID]
	if b.Fixed() || b.Constraint.Kind == plan.AsLateAsPossible || !isDriven(a, b, planned, links) {
		return plan.Span{Start: planned.Start}
	}
	return layout.RaiseToDelayedConstraint(a.ClockOf(b), b, plan.Span{Start: min(planned.Start, a.Settings.Start)})
}

// firstResume is when a block under way resumes, links aside. It waits less than planned only if a link sets its wait.
func firstResume(a *layout.Analysis, b *plan.Block, links plan.Span) plan.Time {
	clock := a.ClockOf(b)
	planned := a.Dates[b.ID]
	planned.Start = a.Resume(b, planned)
	if b.Pinned || b.Locked || !isDriven(a, b, planned, links) {
		return planned.Start
	}
	if lanes := a.Lanes(b); len(lanes) > 0 {
		return a.ResumeOn(lanes, b, a.DatesOn(lanes, b, a.Dates[b.ID].Start, 0))
	}
	return clock.StartAt(clock.Offset(planned.Start) - a.Wait(b.ID))
}

// isDriven reports whether a block's links leave it no room to be earlier than planned.
func isDriven(a *layout.Analysis, b *plan.Block, planned, links plan.Span) bool {
	if lanes := a.Lanes(b); len(lanes) > 0 { // it may only be waiting for its people
		startIsDriven := links.Start != 0 && lanes.From(links.Start).Start >= planned.Start
		return startIsDriven || links.End != 0 && lanes.LastStart(links.End) >= planned.Start
	}
	clock := a.ClockOf(b)
	if b.Milestone() && !b.Opens { // a Monday's milestone is not driven by work that ends on Friday
		return max(links.Start, links.End) >= planned.Start
	}
	startIsDriven := links.Start != 0 && clock.Between(links.Start, planned.Start) <= 0
	endIsDriven := links.End != 0 && clock.Between(links.End, planned.End) <= 0
	return startIsDriven || endIsDriven
}

// pausesLeft is how long a block pauses within the work that it has left.
func pausesLeft(b *plan.Block) plan.Minutes { return b.LengthLeft() - b.Remaining() }

// idleLeft is how long a block pauses, within the work that it has left, while its members are there.
// The rest of its pauses make way for absences, which a run must not count twice.
func idleLeft(a *layout.Analysis, b *plan.Block, presence *level.Presence) plan.Minutes {
	paused := pausesLeft(b)
	if paused == 0 {
		return 0
	}
	clock := a.ClockOf(b)
	idle := paused
	stretches := a.AppendWorkLeft(nil, b.ID)
	for i := 1; i < len(stretches); i++ {
		idle -= presence.AwayDuring(layout.Offsets{Start: clock.Offset(stretches[i-1].End), End: clock.Offset(stretches[i].Start)})
	}
	return max(idle, 0)
}

// workLeft gives the spread of the work that a block has left.
func (basis *Basis) workLeft(b *plan.Block) triangle {
	left := float64(b.Remaining())
	if b.Estimate == (plan.Estimate{}) {
		return newTriangle(left*float64(100-basis.Under)/100, left, left*float64(100+basis.Over)/100)
	}
	share := left / float64(b.Duration)
	return newTriangle(share*float64(b.Estimate.Optimistic), share*float64(b.Estimate.Likely), share*float64(b.Estimate.Pessimistic))
}
