package level

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// Budget bounds a search, which also ends with its context, or when it cannot do better.
type Budget struct {
	Seed       uint64
	Iterations int                  // orders to try; 0 for no limit
	Progress   func(iterations int) // called between generations; may be nil
}

// These were tuned on PSPLIB instances.
const (
	maxPopulation = 100
	minPopulation = 16
	populationOf  = 12_000 // blocks in all, since large schedules get few generations
	maxStall      = 40     // generations with no gain before starting afresh
	patience      = 200    // iterations with no better order, times the square of the blocks that compete
)

// individual is a forward pass, with the orders that its offspring draw from.
type individual struct {
	lists [2][]int32 // by direction; the forward one gives these times
	times
	cost     Cost
	distinct bool // from every other individual that is so marked
}

func (p *Problem) newIndividual() *individual {
	return &individual{lists: [2][]int32{make([]int32, len(p.order)), make([]int32, len(p.order))}, times: p.times()}
}

type search struct {
	*Problem
	Budget
	workers []*worker
	bound   Cost      // were members never short
	late    []int32   // by node: its latest finish, were members never short
	reach   plan.Time // from the first start to the bound's finish
	effort  []float32 // by node: its duration times its share of its members
	rivals  int       // blocks that take some effort and can move
	typical int32     // the mean length of a block, on the generator's scale

	population, offspring []*individual // the population is in order of cost
	best                  []int32
	cost                  Cost
	iterations, bestAt    int
}

// Search looks for the order with the lowest cost, on all cores. The result depends on the seed and
// on the number of iterations alone, so the count that it reports repeats a search that time cut short.
func (p *Problem) Search(ctx context.Context, budget Budget) *Solution {
	s := p.newSearch(budget)
	size, stalled := min(max(populationOf/max(len(p.order), 1), minPopulation), maxPopulation), 0
	for s.breed(ctx, size); ctx.Err() == nil && !s.over(); s.breed(ctx, size) {
		if stalled++; s.survive(size) {
			stalled = 0
		} else if stalled > maxStall {
			s.population, stalled = nil, 0
		}
	}
	solution := p.dated().solve(s.best)
	solution.Iterations = s.iterations
	return solution
}

func (p *Problem) newSearch(budget Budget) *search {
	s := &search{Problem: p, Budget: budget, effort: make([]float32, len(p.tasks))}
	s.bound, s.late = p.unlimited()
	s.reach = max(plan.Time(s.bound.End)-p.Extent().Start, 0)
	var elapsed, work, blocks int64
	for n, t := range p.tasks {
		if t.block == nil || t.block.Milestone() {
			continue
		}
		for _, demand := range t.crews[0].demands {
			s.effort[n] += float32(t.block.Duration) * float32(demand.Percent) / float32(max(p.limits[demand.Member], 1))
		}
		if s.effort[n] > 0 && t.freedom == free {
			s.rivals++
		}
		elapsed, work, blocks = elapsed+int64(p.Dates[n].End-p.Dates[n].Start), work+int64(t.block.Duration), blocks+1
	}
	s.typical = int32(elapsed / max(blocks, 1))
	newGenerator := func() generator { return p.dated() }
	if grid := p.grid(); grid != nil {
		newGenerator = func() generator { return grid.generator() }
		s.bound.End = int32((p.Clock(0).Offset(plan.Time(s.bound.End)) - grid.origin) / grid.tick)
		s.typical = int32(work / max(blocks, 1) / int64(grid.tick))
	}
	for range runtime.GOMAXPROCS(0) {
		s.workers = append(s.workers, s.newWorker(newGenerator()))
	}
	return s
}

// unlimited gives the cost, and each node's latest finish, were members never short.
func (p *Problem) unlimited() (bound Cost, late []int32) {
	g, out, reversed := p.dated(), p.times(), slices.Clone(p.order)
	g.unlimited = true
	bound = g.forward(p.order, out)
	slices.Reverse(reversed)
	g.backward(reversed, bound.End, out)
	for n, mirrored := range out.starts {
		out.starts[n] = -mirrored
	}
	return bound, out.starts
}

func (s *search) over() bool {
	met := s.rules.Date != 0 && s.cost.Breach <= s.bound.Breach && s.cost.Over <= s.bound.Over
	return met || s.cost.Compare(s.bound) <= 0 || s.iterations == s.Iterations || s.iterations-s.bestAt > patience*s.rivals*s.rivals
}

// breed makes a generation. Workers take its members in order and finish each, so what time cuts short is a prefix of it.
func (s *search) breed(ctx context.Context, count int) {
	for len(s.offspring) < count {
		s.offspring = append(s.offspring, s.newIndividual())
	}
	if s.Iterations > 0 {
		count = min(count, s.Iterations-s.iterations)
	}
	var next atomic.Int64
	var group sync.WaitGroup
	for _, w := range s.workers {
		group.Go(func() {
			for ctx.Err() == nil || s.iterations+int(next.Load()) < seeded {
				i := int(next.Add(1)) - 1
				if i >= count {
					return
				}
				w.conceive(s.offspring[i], i)
			}
		})
	}
	group.Wait()
	for _, child := range s.offspring[:min(int(next.Load()), count)] {
		if s.iterations++; s.best == nil || child.cost.Compare(s.cost) < 0 {
			s.best, s.cost, s.bestAt = append(s.best[:0], child.lists[forward]...), child.cost, s.iterations
		}
	}
	if s.Progress != nil {
		s.Progress(s.iterations)
	}
}

// survive keeps the best of parents and offspring that are not alike, and reports whether the population gained.
// Offspring win ties, so that it drifts across orders of equal cost.
func (s *search) survive(size int) (gained bool) {
	worth := func() (total Cost) {
		for _, one := range s.population {
			total = Cost{total.Breach + one.cost.Breach, total.Over + one.cost.Over, total.Late + one.cost.Late, total.End + (one.cost.End - s.cost.End)}
		}
		return total
	}
	before, first := worth(), s.population == nil
	all := slices.Concat(s.offspring[:size], s.population)
	slices.SortStableFunc(all, func(a, b *individual) int { return a.cost.Compare(b.cost) })
	s.population, s.offspring = s.population[:0], s.offspring[:0]
	for _, one := range all {
		alike := func(other *individual) bool { return (!one.distinct || !other.distinct) && s.alike(one, other) }
		if len(s.population) < size && !slices.ContainsFunc(s.population, alike) {
			s.population = append(s.population, one)
		} else {
			s.offspring = append(s.offspring, one)
		}
	}
	for _, one := range s.population {
		one.distinct = true
	}
	for _, one := range s.offspring {
		one.distinct = false
	}
	missing := size - len(s.population)
	s.population, s.offspring = append(s.population, s.offspring[:missing]...), s.offspring[missing:]
	return first || worth().Compare(before) < 0
}

// alike reports whether two individuals' starts differ, on average, by less than a third of a typical block.
func (s *search) alike(a, b *individual) bool {
	room, others := int64(s.typical)*int64(s.rivals)*3/10, b.starts[:len(a.starts)]
	for n, start := range a.starts {
		if room -= int64(max(start-others[n], others[n]-start)); room < 0 {
			return false
		}
	}
	return true
}
