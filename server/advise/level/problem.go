// Package level dates blocks so that links, calendars, constraints and members' capacities all hold.
// A serial pass turns an order of blocks into dates, and a population search looks for the best order.
// layout/README.md explains its words.
package level

import (
	"cmp"
	"math"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/workload"
)

// Rules say what may change. By default blocks only move later, and pause while a member is away
// or briefly taken by work that cannot move.
type Rules struct {
	Keep     map[plan.ID]bool      // blocks whose dates must not change
	Earlier  bool                  // blocks may also come earlier
	Past     plan.Time             // with Earlier: no block comes back to before this
	Delayed  map[plan.ID]plan.Time // with Earlier: the first starts of blocks that were put late on purpose
	Limits   map[plan.ID]int       // the load allowed to some members instead of their capacity, in percent
	StandIns []StandIn

	Elsewhere *workload.Elsewhere // members' work in other schedules, which cannot move; nil for none

	Wait          bool // a block waits for the end of an absence instead of pausing
	LeaveLinks    bool // a violated link stays so unless its predecessor moves
	LeaveAbsences bool // a block that does not move stays as it is during an absence
	LeaveOverdue  bool // work dated before the status date keeps its dates unless something else moves it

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

// Problem is a schedule made ready for many passes.
type Problem struct {
	*layout.Analysis
	rules              Rules
	tasks              []task       // by node
	order              []int32      // the nodes, predecessors first
	unmovable          []int32      // the blocks whose start cannot move, in the order in which they get their members
	waitsFor           [2][][]int32 // by direction and node: what must be placed first
	capacities         []int32      // by member: the load allowed, in percent
	onSeveralCalendars []bool       // by member: they have blocks on more than one
	targets            []plan.ID    // those of the rules, as blocks that are placed
	tiers              []tier       // by node; nil if priorities change nothing
	spans              []span
	guessesSpans       bool // some block may keep clear of a spanning one
	staff              *staffing
	elsewhere          []diary // by member; nil if nobody has work in other schedules
}

// direction is the way that a pass goes.
type direction int

const (
	forward direction = iota
	backward
)

func (d direction) opposite() direction { return backward - d }

// New prepares a schedule whose links have no cycle.
func New(a *layout.Analysis, rules Rules) *Problem {
	trial := a.Trial()
	p := &Problem{
		Analysis:           a,
		rules:              rules,
		tasks:              make([]task, len(trial.Spans)),
		order:              trial.Order(),
		waitsFor:           neighbours(trial),
		capacities:         make([]int32, len(a.Members)),
		onSeveralCalendars: make([]bool, len(a.Members)),
	}
	for id, member := range a.Members {
		if member != nil {
			limit := min(rules.Limits[member.ID], math.MaxInt32/2) // leaves room to add a share
			p.capacities[id] = max(member.Capacity, int32(limit))
		}
	}
	p.findSpans()
	p.staff = p.newStaffing()
	for _, n := range p.order {
		if trial.IsBlock(n) {
			p.tasks[n] = p.newTask(a.Blocks[n], trial.Bounds(n))
			p.tasks[n].crews = p.staff.crews(&p.tasks[n])
		}
	}
	p.elsewhere = p.diariesElsewhere()
	p.listUnmovable()
	p.tiers = p.findTiers()
	p.targets = p.placedTargets()
	return p
}

// listUnmovable puts first the blocks that cannot pause, then those with the least work left, so that long work pauses for short.
func (p *Problem) listUnmovable() {
	for _, n := range p.order {
		if t := &p.tasks[n]; t.block != nil && t.freedom != free {
			p.unmovable = append(p.unmovable, n)
		}
	}
	slices.SortStableFunc(p.unmovable, func(x, y int32) int {
		one, other := &p.tasks[x], &p.tasks[y]
		return cmp.Or(cmp.Compare(one.freedom, other.freedom), cmp.Compare(one.block.Remaining(), other.block.Remaining()))
	})
}

// neighbours lists each node's predecessors and successors. The lists are counted first, so that they fit in one array.
func neighbours(trial *layout.Trial) (lists [2][][]int32) {
	each := func(visit func(dir direction, n, other int32)) {
		for _, n := range trial.Order() {
			trial.EachPredecessor(n, func(from int32, _ *plan.Link) {
				visit(forward, n, from)
				visit(backward, from, n)
			})
		}
	}
	size := len(trial.Spans)
	counts := [2][]int32{make([]int32, size), make([]int32, size)}
	total := 0
	each(func(dir direction, n, _ int32) {
		counts[dir][n]++
		total++
	})
	room := make([]int32, total)
	for dir := range lists {
		lists[dir] = make([][]int32, size)
		for n, count := range counts[dir] {
			lists[dir][n] = room[:0:count]
			room = room[count:]
		}
	}
	each(func(dir direction, n, other int32) { lists[dir][n] = append(lists[dir][n], other) })
	return lists
}

// Rules gives those that the problem was made with.
func (p *Problem) Rules() Rules { return p.rules }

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

// Shorten takes working time off a block's duration in later passes; 0 gives it back.
func (p *Problem) Shorten(id plan.ID, by plan.Minutes) {
	b := p.Blocks[id]
	t := &p.tasks[id]
	if by > 0 && t.byWork {
		b = p.withLessWork(b, by)
	} else if by > 0 {
		shorter := *b
		shorter.Duration -= by
		shorter.Pauses = slices.DeleteFunc(slices.Clone(b.Pauses), func(pause plan.Pause) bool { return pause.After >= shorter.Duration })
		shorter.SetRemaining(b.Remaining() - by)
		b = &shorter
	}
	t.block = b
	t.work = workLeftOf(b)
	t.cut = by
	if workload.StatesWork(b) { // what it asks of its people depends on its length
		t.crews = p.staff.crews(t)
	}
}

// isShortened reports whether Shorten has replaced a task's block.
func (t *task) isShortened() bool { return t.cut > 0 }
