// Package level dates blocks so that links, calendars, constraints and members' capacities all hold.
// A serial pass turns an order of blocks into dates, and a population search looks for the best order.
package level

import (
	"cmp"
	"math"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/workload"
)

// Rules say what may change. By default blocks only move later, and pause while a member is away.
type Rules struct {
	Keep     map[plan.ID]bool // blocks whose dates must not change
	Earlier  bool             // blocks may also come earlier,
	Past     plan.Time        // but not to before this
	Delayed  map[plan.ID]bool // nor these at all
	Limits   map[plan.ID]int  // the load allowed to some members instead of their capacity, in percent
	StandIns []StandIn

	Wait          bool // a block waits for the end of an absence instead of pausing
	LeaveLinks    bool // a violated link stays so unless its predecessor moves
	LeaveAbsences bool // a block that does not move stays as it is during an absence

	Target []plan.ID // blocks that should end by Date; the search stops once they do
	Date   plan.Time

	Abandon <-chan struct{} // once it is closed, even a pass under way ends soon, with a result of no use
}

func (r *Rules) abandoned() bool {
	select {
	case <-r.Abandon:
		return true
	default:
		return false
	}
}

// StandIn lets a member take over the blocks of another, or of anyone if For is 0.
type StandIn struct {
	Member, For plan.ID
}

// freedom is how much of a block's dates may change.
type freedom uint8

const (
	fixed    freedom = iota
	anchored         // only its end
	free
)

// task is a block as the passes see it.
type task struct {
	block       *plan.Block // nil for a gate
	clock, work *plan.Clock
	freedom     freedom
	floor       plan.Time
	deadline    plan.Time // its own or its groups'
	tolerated   int64     // by how much it already falls short of its links
	crews       []crew    // its own members first
}

// crew is one way to staff a block.
type crew struct {
	demands []plan.Assignment
	away    []interval // when any of them is absent, on the block's clock
	swap    StandIn
}

// interval is working time from one offset of a clock to another.
type interval struct {
	from, to plan.Minutes
}

// Problem is a schedule made ready for many passes.
type Problem struct {
	*layout.Analysis
	rules  Rules
	tasks  []task // by node
	order  []int32
	before [2][][]int32 // by direction and node: what must be placed first
	limits []int32      // by member
	mixed  []bool       // by member: their blocks are on several calendars
}

// The directions of a pass.
const (
	forward = iota
	backward
)

// New prepares a schedule whose links have no cycle.
func New(a *layout.Analysis, rules Rules) *Problem {
	trial := a.Trial()
	size := len(trial.Spans)
	p := &Problem{
		Analysis: a, rules: rules, tasks: make([]task, size), order: trial.Order(),
		before: neighbours(trial),
		limits: make([]int32, len(a.Members)), mixed: make([]bool, len(a.Members)),
	}
	for id, member := range a.Members {
		if member != nil {
			p.limits[id] = max(member.Capacity, int32(min(rules.Limits[member.ID], math.MaxInt32/2)))
		}
	}
	staff := staffing{p, make([]*plan.Clock, len(a.Members)), map[awayKey][]interval{}}
	for _, n := range p.order {
		if !trial.IsGate(n) {
			p.tasks[n] = p.newTask(a.Blocks[n], trial.Bounds(n))
			p.tasks[n].crews = staff.crews(&p.tasks[n])
		}
	}
	return p
}

// neighbours lists each node's predecessors and successors. The lists are counted first, so that they fit in one array.
func neighbours(trial *layout.Trial) (lists [2][][]int32) {
	each := func(visit func(direction int, n, other int32)) {
		for _, n := range trial.Order() {
			trial.EachPredecessor(n, func(from int32, _ *plan.Link) {
				visit(forward, n, from)
				visit(backward, from, n)
			})
		}
	}
	size, total := len(trial.Spans), 0
	counts := [2][]int32{make([]int32, size), make([]int32, size)}
	each(func(direction int, n, _ int32) { counts[direction][n], total = counts[direction][n]+1, total+1 })
	room := make([]int32, total)
	for direction := range lists {
		lists[direction] = make([][]int32, size)
		for n, count := range counts[direction] {
			lists[direction][n], room = room[:0:count], room[count:]
		}
	}
	each(func(direction int, n, other int32) { lists[direction][n] = append(lists[direction][n], other) })
	return lists
}

func (p *Problem) newTask(b *plan.Block, bounds plan.Span) task {
	span, kind := p.Dates[b.ID], b.Constraint.Kind
	t := task{block: b, clock: p.ClockOf(b), work: workload.WorkClock(p.Schedule, b), freedom: free, floor: span.Start}
	switch {
	case b.Pinned || b.Locked || b.Finished() || p.rules.Keep[b.ID] || kind == plan.MustFinishOn:
		t.freedom = fixed
	case b.Started() || kind == plan.MustStartOn:
		if t.freedom = anchored; b.Milestone() {
			t.freedom = fixed
		}
	case p.rules.Earlier && !p.rules.Delayed[b.ID] && kind != plan.AsLateAsPossible && (!b.Milestone() || bounds != plan.Span{}):
		// A milestone that follows nothing is an outside event, which no plan can bring forward.
		t.floor = min(span.Start, max(p.rules.Past, p.Settings.StatusDate, p.Settings.Start))
	}
	if t.tolerated = t.shortfall(span, bounds); b.Finished() || b.Started() && t.tolerated > 0 {
		t.tolerated = math.MaxInt32 // work done out of sequence is a fact
	}
	t.deadline = b.Deadline
	for group := p.GroupOf(b); group != 0; group = p.Groups[group].Parent {
		if deadline := p.Groups[group].Deadline; deadline != 0 && (t.deadline == 0 || deadline < t.deadline) {
			t.deadline = deadline
		}
	}
	return t
}

// gap is by how much an instant of the task comes before another: in working time, or any time for a milestone.
func (t *task) gap(from, to plan.Time) int64 {
	switch {
	case from >= to:
		return 0
	case t.block.Milestone():
		return int64(to - from)
	}
	return int64(t.clock.Between(from, to))
}

func (t *task) shortfall(span, bounds plan.Span) int64 {
	return max(t.gap(span.Start, bounds.Start), t.gap(span.End, bounds.End))
}

// Stretchable reports whether the rules let a block's end change.
func (p *Problem) Stretchable(id plan.ID) bool { return p.tasks[id].freedom != fixed }

// Oversized lists the blocks that need more of a member than they have, whatever their dates.
func (p *Problem) Oversized() []plan.ID {
	var blocks []plan.ID
	for n := range p.tasks {
		if t := &p.tasks[n]; t.block != nil && !slices.ContainsFunc(t.crews, p.affords) {
			blocks = append(blocks, t.block.ID)
		}
	}
	return blocks
}

func (p *Problem) affords(c crew) bool {
	return !slices.ContainsFunc(c.demands, func(d plan.Assignment) bool { return d.Percent > p.limits[d.Member] })
}

// Shorten takes working time off a block's duration in later passes; 0 gives it back.
func (p *Problem) Shorten(id plan.ID, by plan.Minutes) {
	b := p.Blocks[id]
	if by > 0 {
		shorter := *b
		shorter.Duration -= by
		shorter.Pauses = slices.DeleteFunc(slices.Clone(b.Pauses), func(pause plan.Pause) bool { return pause.After >= shorter.Duration })
		b = &shorter
	}
	p.tasks[id].block = b
}

type awayKey struct {
	member plan.ID
	clock  *plan.Clock
}

// staffing works out the crews of one task after another.
type staffing struct {
	*Problem
	clocks []*plan.Clock // by member: that of the last block seen
	away   map[awayKey][]interval
}

func (s staffing) crews(t *task) []crew {
	if t.block.Milestone() || t.block.Finished() {
		return []crew{{}}
	}
	own := s.Assignees(t.block)
	crews := []crew{s.crew(t, own, StandIn{})}
	for i := 0; i < len(own) && !t.block.Locked; i++ {
		for _, standIn := range s.rules.StandIns {
			busy := slices.ContainsFunc(own, func(a plan.Assignment) bool { return a.Member == standIn.Member })
			if !busy && (standIn.For == 0 || standIn.For == own[i].Member) && own[i].Percent > 0 && own[i].Percent <= s.Members[standIn.Member].Capacity {
				others := slices.Clone(own)
				others[i].Member = standIn.Member
				crews = append(crews, s.crew(t, others, StandIn{standIn.Member, own[i].Member}))
			}
		}
	}
	return crews
}

func (s staffing) crew(t *task, assignments []plan.Assignment, swap StandIn) crew {
	c := crew{swap: swap}
	for _, assignment := range assignments {
		member := assignment.Member
		if assignment.Percent > 0 {
			c.demands = append(c.demands, assignment)
			s.mixed[member] = s.mixed[member] || s.clocks[member] != nil && s.clocks[member] != t.work
			s.clocks[member] = t.work
		}
		key := awayKey{member, t.clock}
		if _, known := s.away[key]; !known {
			var away []interval
			for _, span := range s.Away(member) {
				away = append(away, interval{t.clock.Offset(span.Start), t.clock.Offset(span.End)})
			}
			s.away[key] = merged(away)
		}
		if c.away == nil {
			c.away = s.away[key]
		} else {
			c.away = merged(slices.Concat(c.away, s.away[key]))
		}
	}
	return c
}

// merged sorts intervals, joins those that touch and drops the empty ones.
func merged(intervals []interval) []interval {
	slices.SortFunc(intervals, func(a, b interval) int { return cmp.Compare(a.from, b.from) })
	var joined []interval
	for _, next := range intervals {
		if last := len(joined) - 1; last >= 0 && next.from <= joined[last].to {
			joined[last].to = max(joined[last].to, next.to)
		} else if next.to > next.from {
			joined = append(joined, next)
		}
	}
	return joined
}
