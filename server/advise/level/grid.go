package level

import (
	"math/bits"
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// grid is a problem in whole ticks of one calendar, with every member's spare capacity in one word per
// tick. It gives the same dates as dated, many times faster, for the schedules that it can hold.
type grid struct {
	lengths []int32
	needs   []uint64
	floors  [2][]int32 // by direction
	arcs    [2][][]arc // by direction and node
	full    uint64     // each member's capacity under a guard bit, which a need too large clears
	guards  uint64
	horizon int32
	origin  plan.Minutes
	tick    plan.Minutes
}

// arc keeps a start at least some ticks after another node's.
type arc struct {
	from, delay int32
}

// maxTicksPerBlock is where stepping through ticks stops being faster than searching diaries.
const maxTicksPerBlock = 64

// onOneCalendar reports whether the only things that bear on a task are links, a floor and its members' load.
func (p *Problem) onOneCalendar(t *task) bool {
	b := t.block
	return b != nil && t.freedom == free && t.clock == p.Clock(0) && t.deadline == 0 && len(b.Pauses) == 0 &&
		(b.Constraint.Kind == plan.AsSoonAsPossible || b.Constraint.Kind == plan.StartNoEarlierThan && b.Constraint.At <= p.Dates[b.ID].Start) &&
		len(t.crews) == 1 && len(t.crews[0].away) == 0 && p.affords(t.crews[0]) &&
		t.clock.Between(p.Dates[b.ID].Start, p.Dates[b.ID].End) == p.Blocks[b.ID].Duration
}

// grid returns nil for a problem that needs more than it can hold.
func (p *Problem) grid() *grid {
	size, clock := len(p.tasks), p.Clock(0)
	if p.rules.LeaveLinks || p.rules.Date != 0 || slices.ContainsFunc(p.order, func(n int32) bool { return !p.onOneCalendar(&p.tasks[n]) }) {
		return nil
	}
	g := &grid{
		lengths: make([]int32, size), needs: make([]uint64, size), origin: clock.Offset(min(p.Extent().Start, p.Settings.Start)),
		floors: [2][]int32{make([]int32, size), make([]int32, size)}, arcs: [2][][]arc{make([][]arc, size), make([][]arc, size)},
	}
	var tick int32
	for _, n := range p.order {
		t := &p.tasks[n]
		g.lengths[n], g.floors[forward][n] = int32(t.block.Duration), int32(clock.Offset(max(t.floor, t.block.Constraint.At))-g.origin)
		tick = gcd(gcd(tick, g.lengths[n]), g.floors[forward][n])
	}
	for _, link := range p.Links {
		if link != nil && link.Lag.Amount != 0 {
			if link.Lag.Unit == plan.ElapsedLag || link.Lag.Unit == plan.PercentLag {
				return nil
			}
			tick = gcd(tick, max(link.Lag.Amount, -link.Lag.Amount))
		}
	}
	g.tick = plan.Minutes(max(tick, 1))
	if !g.measure(p) || !g.pack(p) {
		return nil
	}
	return g
}

// measure turns minutes into ticks and links into arcs.
func (g *grid) measure(p *Problem) bool {
	var total, lastFloor int64
	for _, n := range p.order {
		g.lengths[n] /= int32(g.tick)
		g.floors[forward][n] /= int32(g.tick)
		total, lastFloor = total+int64(g.lengths[n]), max(lastFloor, int64(g.floors[forward][n]))
	}
	for _, link := range p.Links {
		if link == nil {
			continue
		}
		from, to, delay := int32(link.From.ID), int32(link.To.ID), link.Lag.Amount/int32(g.tick)
		total += int64(max(delay, 0))
		if !link.Type.FromStart() {
			delay += g.lengths[from]
		}
		if link.Type.ToFinish() {
			delay -= g.lengths[to]
		}
		g.arcs[forward][to] = append(g.arcs[forward][to], arc{from, delay})
		g.arcs[backward][from] = append(g.arcs[backward][from], arc{to, delay + g.lengths[to] - g.lengths[from]})
	}
	g.horizon = int32(total + lastFloor)
	return total+lastFloor <= maxTicksPerBlock*int64(len(p.order))
}

// pack gives each member as many bits as their capacity takes, in the largest unit that divides their shares.
func (g *grid) pack(p *Problem) bool {
	units, shifts := make([]int32, len(p.Members)), make([]int, len(p.Members))
	for _, n := range p.order {
		for _, demand := range p.tasks[n].crews[0].demands {
			units[demand.Member] = gcd(units[demand.Member], demand.Percent)
		}
	}
	used := 0
	for member, unit := range units {
		if unit == 0 {
			continue
		}
		capacity := uint64(p.limits[member] / unit)
		shifts[member], used = used, used+bits.Len64(capacity)+1
		if used > 64 {
			return false
		}
		g.guards |= 1 << (used - 1)
		g.full |= capacity<<shifts[member] | g.guards
	}
	for _, n := range p.order {
		for _, demand := range p.tasks[n].crews[0].demands {
			g.needs[n] += uint64(demand.Percent/units[demand.Member]) << shifts[demand.Member]
		}
	}
	return true
}

func gcd(a, b int32) int32 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// gridded is the generator over a grid.
type gridded struct {
	*grid
	spare []uint64 // by tick
	used  int32    // ticks that the last pass wrote to
}

func (g *grid) generator() *gridded { return &gridded{g, make([]uint64, g.horizon), g.horizon} }

func (g *gridded) forward(list []int32, out times) Cost { return Cost{End: g.pass(list, forward, out)} }

func (g *gridded) backward(list []int32, _ int32, out times) { g.pass(list, backward, out) }

func (g *gridded) pass(list []int32, direction int, out times) (finish int32) {
	spare, guards, starts := g.spare, g.guards, out.starts
	floors, arcs := g.floors[direction], g.arcs[direction]
	for tick := range spare[:g.used] {
		spare[tick] = g.full
	}
	for _, n := range list {
		start, length, need := floors[n], g.lengths[n], g.needs[n]
		for _, a := range arcs[n] {
			start = max(start, starts[a.from]+a.delay)
		}
		if need != 0 {
			// Testing from the end of the window lets each clash skip all the ticks before it.
			for tick, clear := start+length-1, start; tick >= clear; tick-- {
				if (spare[tick]-need)&guards != guards {
					start, clear, tick = tick+1, start+length, tick+length+1
				}
			}
			window := spare[start : start+length]
			for tick := range window {
				window[tick] -= need
			}
		}
		starts[n], out.ends[n], finish = start, start+length, max(finish, start+length)
	}
	g.used = finish
	return finish
}
