package forecast

import (
	"math"
	"math/rand/v2"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// runner makes one run after another. A run writes a node's dates either as instants or as offsets,
// according to its kind, and the other way too only if its model says that they are needed.
type runner struct {
	*model
	trial      *layout.Trial    // its Spans are the instants
	offsets    []layout.Offsets // by node, on the schedule's clock
	asLinked   []layout.Offsets // by node: where links put its work left, on its own clock; see keepsAsLinked
	drawn      []plan.Minutes   // by node: its work left in this run
	source     rand.PCG
	lastBlocks []int32 // the blocks that end last
}

func (m *model) newRunner() *runner {
	r := &runner{model: m, trial: m.Trial()}
	r.offsets = make([]layout.Offsets, len(r.trial.Spans))
	r.asLinked = make([]layout.Offsets, len(r.trial.Spans))
	r.drawn = make([]plan.Minutes, len(r.trial.Spans))
	for id, span := range m.Dates {
		r.offsets[id] = r.toOffsets(span)
	}
	return r
}

func (r *runner) toOffsets(span plan.Span) layout.Offsets {
	return layout.Offsets{Start: r.clock.Offset(span.Start), End: r.clock.Offset(span.End)}
}

func (r *runner) toInstants(offsets layout.Offsets) plan.Span {
	return r.clock.SpanAt(offsets.Start, offsets.End-offsets.Start)
}

// maxOffset keeps a chain of very long draws from overflowing.
const maxOffset = math.MaxInt32 / 2

// run dates every node with newly drawn durations.
func (r *runner) run() {
	offsets, spans := r.offsets, r.trial.Spans
	lastOffset := plan.Minutes(math.MinInt32)
	for i := range r.nodes {
		m := &r.nodes[i]
		if m.kind != byOffsets {
			r.placeByInstants(m)
			continue
		}
		drawn := m.work.draw(r.source.Uint64())
		r.drawn[m.node] = drawn
		length := drawn + m.paused
		start := m.firstOffset
		for _, link := range m.links {
			start = max(start, link.EarliestStart(offsets[link.From], length))
		}
		start = min(start, maxOffset)
		dates := layout.Offsets{Start: start, End: start + length}
		if m.presence != nil {
			r.asLinked[m.node] = dates
			dates = m.aroundAbsences(dates)
		}
		offsets[m.node] = dates
		lastOffset = max(lastOffset, dates.End)
		if m.needsInstants {
			spans[m.node] = r.toInstants(dates)
		}
	}
	r.findLastBlocks(lastOffset)
}

// aroundAbsences delays a block's work left while its members are away. Its pauses last at least as planned.
func (m *nodeModel) aroundAbsences(left layout.Offsets) layout.Offsets {
	fitted := m.presence.Fit(left.Start, left.End-left.Start-m.paused+m.idle)
	fitted.End = max(fitted.End, left.End)
	return fitted
}

// placeWork dates a block that takes time by layout's full rule.
func (r *runner) placeWork(m *nodeModel) {
	r.drawn[m.node] = m.work.draw(r.source.Uint64())
	length := r.drawn[m.node] + m.paused
	r.trial.PlaceWorkLeft(m.node, length, m.own)
	if m.byWork || !m.keepsAsLinked() {
		return
	}
	clock := r.ClockOf(r.Blocks[m.node])
	span := &r.trial.Spans[m.node]
	end := clock.Offset(span.End)
	linked := layout.Offsets{Start: end - length, End: end}
	r.asLinked[m.node] = linked
	if m.presence == nil {
		return
	}
	fitted := m.aroundAbsences(linked)
	if fitted.Start != linked.Start && !m.started {
		span.Start = clock.StartAt(fitted.Start)
	}
	if fitted.End != linked.End {
		span.End = clock.EndAt(fitted.End)
	}
}

func (r *runner) placeByInstants(m *nodeModel) {
	switch m.kind {
	case groupNode:
		r.trial.DateGroupNode(m.node)
	case milestone:
		r.trial.PlaceWorkLeft(m.node, 0, m.own)
	default:
		r.placeWork(m)
	}
	if m.needsOffsets {
		r.offsets[m.node] = r.toOffsets(r.trial.Spans[m.node])
	}
}

// findLastBlocks lists the blocks that end last, and gives them instants.
// It is told the last end among the blocks placed by offsets.
func (r *runner) findLastBlocks(lastOffset plan.Minutes) {
	spans := r.trial.Spans
	var finish plan.Time
	r.lastBlocks = r.lastBlocks[:0]
	for _, n := range r.blocksByOffsets {
		if r.offsets[n].End == lastOffset {
			spans[n] = r.toInstants(r.offsets[n])
			finish = spans[n].End
			r.lastBlocks = append(r.lastBlocks, n)
		}
	}
	for _, n := range r.blocksByInstants {
		if spans[n].End > finish {
			finish = spans[n].End
			r.lastBlocks = r.lastBlocks[:0]
		}
		if spans[n].End == finish {
			r.lastBlocks = append(r.lastBlocks, n)
		}
	}
}

// appendDrivers appends the blocks whose links leave an unfinished block no room to be earlier, absences aside.
func (r *runner) appendDrivers(drivers []int32, n int32) []int32 {
	m := r.byNode[n]
	if m.kind != byOffsets {
		return r.appendDriversByInstants(drivers, m)
	}
	dates := r.offsets[n]
	if m.presence != nil {
		dates = r.asLinked[n]
	}
	for _, link := range m.links {
		if link.EarliestStart(r.offsets[link.From], dates.End-dates.Start) == dates.Start {
			drivers = append(drivers, link.From)
		}
	}
	return drivers
}

func (r *runner) appendDriversByInstants(drivers []int32, m *nodeModel) []int32 {
	if m.byWork {
		return r.trial.AppendDriversAt(drivers, m.node, plan.Span{Start: r.resumes(m), End: r.trial.Spans[m.node].End})
	}
	if !m.keepsAsLinked() {
		return r.trial.AppendDrivers(drivers, m.node)
	}
	linked := r.asLinked[m.node]
	return r.trial.AppendDriversAt(drivers, m.node, r.ClockOf(r.Blocks[m.node]).SpanAt(linked.Start, linked.End-linked.Start))
}

// resumes is when a block's work left begins in the run just made.
func (r *runner) resumes(m *nodeModel) plan.Time {
	switch {
	case m.byWork:
		return r.trial.Resumes[m.node]
	case m.kind == byOffsets:
		return r.clock.StartAt(r.offsets[m.node].Start)
	case m.started:
		return r.ClockOf(r.Blocks[m.node]).StartAt(r.asLinked[m.node].Start)
	}
	return r.trial.Spans[m.node].Start
}

// finishDay is the day on which the run just made ends.
func (r *runner) finishDay() plan.Day {
	last := r.lastBlocks[0]
	_, finish := r.MomentsAt(r.Blocks[last], r.trial.Spans[last])
	return finish.Day
}
