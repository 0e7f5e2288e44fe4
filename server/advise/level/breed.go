package level

import (
	"math/rand/v2"
	"slices"
)

// worker makes individuals on one core.
type worker struct {
	*search
	generator
	sorter  *sorter
	source  rand.PCG
	dice    *rand.Rand
	scratch times
	spare   *individual
	taken   []bool // by node
}

func (s *search) newWorker(g generator) *worker {
	w := &worker{search: s, generator: g, sorter: s.sorter(), scratch: s.times(), spare: s.newIndividual(), taken: make([]bool, len(s.tasks))}
	w.dice = rand.New(&w.source)
	return w
}

// seeded is how many individuals every search begins with, however short of time: the present order, and latest finish first.
const seeded = 2

const (
	mutations   = 3 // of each child
	windowDraws = 2 // a child takes the busiest of this many windows

	improvedAtOnce = 60_000 // rounds times nodes
)

// conceive makes the i-th individual of a generation, from a random stream of its own.
func (w *worker) conceive(child *individual, i int) {
	number := w.iterations + i
	w.source.Seed(w.Seed, uint64(number+1)*0x9e3779b97f4a7c15)
	child.distinct = false
	if number == 0 {
		copy(child.lists[forward], w.standingOrder())
		w.evaluate(child)
		return
	}
	if w.population == nil {
		w.draw(child, number)
		return
	}
	parents := [2]*individual{w.population[i], w.population[min(w.dice.IntN(len(w.population)), w.dice.IntN(len(w.population)))]}
	father, direction := w.dice.IntN(2), w.dice.IntN(2)
	w.cross(child.lists[direction], parents[father], parents[1-father], direction)
	for range mutations {
		w.mutate(child.lists[direction], direction)
	}
	if direction == forward {
		w.evaluate(child)
		w.improve(child)
	} else {
		w.justify(child, child.lists[backward], parents[0].cost.End)
	}
	// More rounds are worth their time only for a child that is close to its parent.
	near := parents[0].cost
	near.End += w.typical * 2 / 5
	for round := 0; round < w.rounds() && child.cost.Compare(near) <= 0 && w.improve(child); round++ {
	}
}

// draw orders blocks by latest finish, with some noise.
func (w *worker) draw(child *individual, number int) {
	noise := 1
	if number >= seeded {
		noise += int(0.6 * w.dice.Float64() * float64(w.reach))
	}
	w.sorter.by(child.lists[forward], func(n int32) int32 { return w.late[n] + int32(w.dice.IntN(noise)) })
	w.evaluate(child)
	for round := 0; round < w.rounds() && w.improve(child); round++ {
	}
}

// rounds bounds the improvement of one individual, which time never interrupts, so that a large plan keeps to its budget.
func (w *worker) rounds() int { return max(improvedAtOnce/max(len(w.order), 1), 1) }

// evaluate makes the forward pass of an individual's list, and orders its other list by the result.
func (w *worker) evaluate(one *individual) {
	one.cost = w.forward(one.lists[forward], one.times)
	copy(one.lists[backward], one.lists[forward])
	w.sorter.turn(one.lists[backward], forward, one.times)
}

// justify pushes every block as late as it can go, then takes the order of those starts for a forward pass.
func (w *worker) justify(into *individual, list []int32, finish int32) {
	w.backward(list, finish, w.scratch)
	copy(into.lists[forward], list)
	w.sorter.turn(into.lists[forward], backward, w.scratch)
	w.evaluate(into)
}

// improve makes one round of forward-backward improvement, and reports whether it lowered the cost.
func (w *worker) improve(one *individual) bool {
	w.justify(w.spare, one.lists[backward], one.cost.End)
	change := w.spare.cost.Compare(one.cost)
	if change <= 0 {
		*one, *w.spare = *w.spare, *one
	}
	return change < 0
}

// cross fills a list in the mother's order, but for a window that follows the father's.
func (w *worker) cross(child []int32, father, mother *individual, direction int) {
	size := len(child)
	length := size/4 + w.dice.IntN(size/2+1)
	first, busiest := 0, float32(-1)
	for range windowDraws {
		at := w.dice.IntN(size - length + 1)
		if load := w.load(father, father.lists[direction][at:at+length]); load > busiest {
			first, busiest = at, load
		}
	}
	clear(w.taken)
	filled := 0
	take := func(from []int32, until int) {
		for i := 0; filled < until; i++ {
			if n := from[i]; !w.taken[n] {
				child[filled], w.taken[n] = n, true
				filled++
			}
		}
	}
	take(mother.lists[direction], first)
	take(father.lists[direction], first+length)
	take(mother.lists[direction], size)
}

// load rates how well some neighbours in a list use their members: their effort over the time between the first and last few.
func (w *worker) load(one *individual, window []int32) float32 {
	var effort, time float32
	for i, n := range window {
		effort += w.effort[n]
		if other := window[len(window)-1-i]; i <= len(window)/4 && w.tasks[n].block != nil && w.tasks[other].block != nil {
			time += float32(one.starts[other]-one.starts[n]) + float32(one.ends[other]-one.ends[n])
		}
	}
	return effort / max(time, -time, 1)
}

// mutate moves one node to another place that its links allow.
func (w *worker) mutate(list []int32, direction int) {
	at := w.dice.IntN(len(list))
	n, low, high := list[at], at, at
	for low > 0 && !slices.Contains(w.before[direction][n], list[low-1]) {
		low--
	}
	for high < len(list)-1 && !slices.Contains(w.before[1-direction][n], list[high+1]) {
		high++
	}
	to := low + w.dice.IntN(high-low+1)
	if to < at {
		copy(list[to+1:at+1], list[to:at])
	} else {
		copy(list[at:to], list[at+1:to+1])
	}
	list[to] = n
}
