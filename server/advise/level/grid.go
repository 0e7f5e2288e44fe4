package level

import (
	"math/bits"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// grid is a problem in ticks: the longest stretch of working time that divides every length, lag and floor.
// Every member's spare capacity during a tick fits in one word. For the schedules that it can express,
// it gives the same dates as calendarPlacer, many times faster (BenchmarkPlacers).
type grid struct {
	origin  plan.Minutes // the offset of tick 0 on the schedule's clock
	tick    plan.Minutes
	horizon int32 // no block ends after this tick

	lengths []int32        // by node
	floors  [2][]int32     // by direction and node: the first start
	waits   [2][][]tickGap // by direction and node

	// A word has a field for each member, under a guard bit. Taking more than a field has clears its guard.
	capacities uint64   // every member's whole capacity, with the guards set
	guards     uint64   // the guards alone
	needs      []uint64 // by node: what it takes of each member
}

// tickGap keeps a start at least some ticks after another node's start.
type tickGap struct {
	from, ticks int32
}

// maxTicksPerBlock is where stepping through ticks stops being faster than searching diaries.
const maxTicksPerBlock = 64

// fitsGrid reports whether the only things that bear on a task are links, a floor and its members' load.
func (p *Problem) fitsGrid(t *task) bool {
	b := t.block
	if b == nil || t.freedom != free || t.clock != p.Clock(0) || t.deadline != 0 || len(b.Pauses) > 0 {
		return false
	}
	dates := p.Dates[b.ID]
	constraintIsFloor := b.Constraint.Kind == plan.StartNoEarlierThan && b.Constraint.At <= dates.Start
	if b.Constraint.Kind != plan.AsSoonAsPossible && !constraintIsFloor {
		return false
	}
	if len(t.crews) > 1 || len(t.crews[ownCrew].away) > 0 || !p.affords(t.crews[ownCrew]) {
		return false
	}
	if slices.ContainsFunc(t.crews[ownCrew].demands, func(d demand) bool { return d.Length != 0 && d.Length != b.Duration }) {
		return false
	}
	// An imported end may not match the duration.
	return t.clock.Between(dates.Start, dates.End) == p.Blocks[b.ID].Duration
}

// newGrid returns nil for a problem that a grid cannot express.
func (p *Problem) newGrid() *grid {
	needsCalendars := func(n int32) bool { return !p.fitsGrid(&p.tasks[n]) }
	if p.rules.LeaveLinks || p.rules.Date != 0 || p.tiers != nil || p.spans != nil || p.elsewhere != nil || slices.ContainsFunc(p.order, needsCalendars) {
		return nil
	}
	trial := p.Trial()
	links := make([][]layout.OffsetLink, len(p.tasks)) // by successor
	for _, n := range p.order {
		into, ok := trial.OffsetLinks(n)
		if !ok {
			return nil
		}
		links[n] = into
	}
	g := &grid{origin: p.Clock(0).Offset(min(p.Extent().Start, p.Settings.Start))}
	g.chooseTick(p, links)
	if !g.measure(p, links) || !g.packMembers(p) {
		return nil
	}
	return g
}

// floorOf is a task's first start, in working minutes from the grid's origin.
func (g *grid) floorOf(t *task) plan.Minutes {
	return t.clock.Offset(max(t.floor, t.block.Constraint.At)) - g.origin
}

func (g *grid) chooseTick(p *Problem, links [][]layout.OffsetLink) {
	var tick plan.Minutes
	for _, n := range p.order {
		t := &p.tasks[n]
		tick = gcd(tick, t.block.Duration)
		tick = gcd(tick, g.floorOf(t))
		for _, link := range links[n] {
			tick = gcd(tick, max(link.Lag, -link.Lag))
		}
	}
	g.tick = max(tick, 1)
}

func (g *grid) ticks(minutes plan.Minutes) int32 { return int32(minutes / g.tick) }

// measure turns lengths, floors and links into ticks. It reports false if there would be too many.
func (g *grid) measure(p *Problem, links [][]layout.OffsetLink) bool {
	size := len(p.tasks)
	g.lengths = make([]int32, size)
	for dir := range g.floors {
		g.floors[dir] = make([]int32, size)
		g.waits[dir] = make([][]tickGap, size)
	}
	var endToEnd, lastFloor int64
	for _, n := range p.order {
		t := &p.tasks[n]
		g.lengths[n] = g.ticks(t.block.Duration)
		g.floors[forward][n] = g.ticks(g.floorOf(t))
		endToEnd += int64(g.lengths[n])
		lastFloor = max(lastFloor, int64(g.floors[forward][n]))
		for _, link := range links[n] {
			endToEnd += int64(g.ticks(max(link.Lag, 0)))
			// With set lengths, what a link allows after a predecessor that starts at 0 is the gap between their starts.
			predecessor := layout.Offsets{Start: 0, End: p.tasks[link.From].block.Duration}
			betweenStarts := g.ticks(link.EarliestStart(predecessor, t.block.Duration))
			betweenEnds := betweenStarts + g.lengths[n] - g.lengths[link.From] // going backward, ends are starts
			g.waits[forward][n] = append(g.waits[forward][n], tickGap{link.From, betweenStarts})
			g.waits[backward][link.From] = append(g.waits[backward][link.From], tickGap{n, betweenEnds})
		}
	}
	horizon := lastFloor + endToEnd
	g.horizon = int32(horizon)
	return horizon <= maxTicksPerBlock*int64(len(p.order))
}

// packMembers gives each member as many bits as their capacity takes, in the largest unit that divides their shares.
// It reports false if they do not all fit in a word.
func (g *grid) packMembers(p *Problem) bool {
	units := make([]int32, len(p.Members))
	for _, n := range p.order {
		for _, demand := range p.tasks[n].crews[ownCrew].demands {
			units[demand.Member] = gcd(units[demand.Member], demand.Percent)
		}
	}
	firstBits := make([]int, len(p.Members))
	usedBits := 0
	for member, unit := range units {
		if unit == 0 {
			continue
		}
		capacity := uint64(p.capacities[member] / unit)
		firstBits[member] = usedBits
		usedBits += bits.Len64(capacity) + 1
		if usedBits > 64 {
			return false
		}
		guard := uint64(1) << (usedBits - 1)
		g.guards |= guard
		g.capacities |= guard | capacity<<firstBits[member]
	}
	g.needs = make([]uint64, len(p.tasks))
	for _, n := range p.order {
		for _, demand := range p.tasks[n].crews[ownCrew].demands {
			g.needs[n] += uint64(demand.Percent/units[demand.Member]) << firstBits[demand.Member]
		}
	}
	return true
}

func gcd[T ~int32](a, b T) T {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// gridPlacer is the placer over a grid. Its times are ticks.
type gridPlacer struct {
	*grid
	spare     []uint64 // by tick: what is left of each member
	usedTicks int32    // how much of spare the last pass wrote to
}

func (g *grid) newPlacer() *gridPlacer {
	return &gridPlacer{grid: g, spare: make([]uint64, g.horizon), usedTicks: g.horizon}
}

func (g *gridPlacer) forward(list []int32, out times) Cost {
	return Cost{End: g.pass(list, forward, out)}
}

// backward counts ticks back from the finish, wherever that is.
func (g *gridPlacer) backward(list []int32, _ int32, out times) { g.pass(list, backward, out) }

func (g *gridPlacer) pass(list []int32, dir direction, out times) (finish int32) {
	// These are read at every node, and the compiler keeps only local variables in registers.
	spare, guards, starts := g.spare, g.guards, out.starts
	floors, waits := g.floors[dir], g.waits[dir]
	for tick := range spare[:g.usedTicks] {
		spare[tick] = g.capacities
	}
	for _, n := range list {
		start := floors[n]
		for _, gap := range waits[n] {
			start = max(start, starts[gap.from]+gap.ticks)
		}
		length := g.lengths[n]
		if need := g.needs[n]; need != 0 {
			start = firstRoom(spare, guards, need, start, length)
			window := spare[start : start+length]
			for tick := range window {
				window[tick] -= need
			}
		}
		starts[n] = start
		out.ends[n] = start + length
		finish = max(finish, start+length)
	}
	g.usedTicks = finish
	return finish
}

// firstRoom finds the first window of some length, from a start on, in which every tick can spare a need.
// It tests a window from its end, so that a clash skips all the ticks before it.
func firstRoom(spare []uint64, guards, need uint64, start, length int32) int32 {
	untested := start // the window's ticks before this one are known to have room
	for tick := start + length - 1; tick >= untested; {
		if (spare[tick]-need)&guards == guards {
			tick--
			continue
		}
		untested = start + length
		start = tick + 1
		tick = start + length - 1
	}
	return start
}
