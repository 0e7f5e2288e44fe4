package delay

import (
	"cmp"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// shortestRun is the number of blocks left undated from which a run saves more than the pass of its own that it costs.
const shortestRun = 16

// runKey is what the followers of a run share. Depth grows along a path each time that it comes to a follower
// from anything but a follower on the same clock, so a run depends only on those of lesser depth.
type runKey struct {
	depth int
	clock *plan.Clock // nil for a node that is no follower
}

// findRuns takes out of the pass's hands the runs that leave at least some blocks undated.
func (r *replay) findRuns(shortest int) {
	trial := r.before.trial
	keys := make([]runKey, len(trial.Spans))
	read := make([]bool, len(trial.Spans)) // by node: it has a successor outside its run
	blocks := map[runKey][]plan.ID{}
	var found []runKey
	for _, n := range trial.Order() {
		if trial.IsBlock(n) && !r.onPath[n] {
			continue
		}
		key := r.keyOf(n, keys)
		keys[n] = key
		trial.EachPredecessor(n, func(from int32, _ *plan.Link) { read[from] = read[from] || keys[from] != key })
		if key.clock == nil {
			continue
		}
		if blocks[key] == nil {
			found = append(found, key)
		}
		blocks[key] = append(blocks[key], plan.ID(n))
	}
	slices.SortStableFunc(found, func(a, b runKey) int { return cmp.Compare(a.depth, b.depth) })
	for _, key := range found {
		current := r.newRun(key.clock, blocks[key])
		if r.expose(current, read) >= shortest {
			r.keepRun(current)
			continue
		}
		for _, id := range blocks[key] {
			r.seats[id] = seat{}
		}
	}
}

// keyOf gives a node's key from those of its predecessors.
func (r *replay) keyOf(n int32, keys []runKey) runKey {
	var key runKey
	if r.before.trial.IsBlock(n) && r.merelyFollows(plan.ID(n)) {
		key.clock = r.work.ClockOf(r.work.Blocks[n])
	}
	r.before.trial.EachPredecessor(n, func(from int32, _ *plan.Link) {
		depth := keys[from].depth
		if key.clock != nil && key.clock != keys[from].clock {
			depth++
		}
		key.depth = max(key.depth, depth)
	})
	return key
}

// merelyFollows reports whether the pass would always put a block where its links ask, which is where it now is.
// It records those links.
func (r *replay) merelyFollows(id plan.ID) bool {
	b := r.work.Blocks[id]
	hasOwnRule := b.Constraint != plan.Constraint{} || b.Delay != 0 || b.Opens || b.ByWork()
	if hasOwnRule || id == r.target || r.intents[id] != layout.Earliest || !r.before.onLogic[id] || !r.after.onLogic[id] {
		return false
	}
	allPlain := true
	r.before.trial.EachPredecessor(int32(id), func(from int32, link *plan.Link) {
		allPlain = allPlain && r.before.trial.IsBlock(from) && r.isPlain(link)
		r.plainLinks[id] = append(r.plainLinks[id], link)
	})
	return allPlain && len(r.plainLinks[id]) > 0 && r.work.Dates[id] == r.placeByLinks(id)
}

// isPlain reports whether a link between two blocks is the same in both states, bears on its successor's start,
// and has no lag but in working time of that successor.
func (r *replay) isPlain(link *plan.Link) bool {
	later := r.after.Link(link.ID)
	if later == nil || *later != *link || link.Type.ToFinish() {
		return false
	}
	onOwnClock := link.Lag.Unit == plan.WorkingLag && r.work.LagClock(link) == r.work.ClockOf(r.work.Blocks[link.To.ID])
	return link.Lag.Amount == 0 || onOwnClock
}

// newRun seats some blocks, given predecessors first, and turns the links among them into additions.
func (r *replay) newRun(clock *plan.Clock, blocks []plan.ID) *run {
	current := &run{clock: clock, followers: make([]follower, len(blocks)), starts: make([]plan.Minutes, len(blocks))}
	current.settle()
	for i, id := range blocks {
		r.seats[id] = seat{current, int32(i)}
		current.starts[i] = clock.Offset(r.work.Dates[id].Start)
		f := &current.followers[i]
		*f = follower{block: id, stale: true}
		for _, link := range r.plainLinks[id] {
			from := r.seats[link.From.ID]
			if from.run != current {
				continue
			}
			f.inner = append(f.inner, innerLink{from.index, r.stepAlong(link)})
			current.followers[from.index].reach = int32(i)
		}
	}
	return current
}

// expose marks the followers whose dates are read: by a node outside the run, by an exposed milestone,
// or because they may end last. It counts the others.
func (r *replay) expose(current *run, read []bool) (undated int) {
	outlasted := make([]bool, len(current.followers))
	for i := len(current.followers) - 1; i >= 0; i-- {
		f := &current.followers[i]
		f.exposed = f.exposed || read[f.block] || !outlasted[i]
		if !f.exposed {
			undated++
		}
		for _, link := range r.plainLinks[f.block] {
			from := r.seats[link.From.ID]
			if from.run != current {
				continue
			}
			if r.outlasts(link) {
				outlasted[from.index] = true
			}
			if f.exposed && r.work.Blocks[f.block].Milestone() {
				current.followers[from.index].exposed = true
			}
		}
	}
	return undated
}

// outlasts reports whether a link within a run keeps its successor from ending before its predecessor, to the instant.
func (r *replay) outlasts(link *plan.Link) bool {
	if link.Type == plan.FS && link.Lag.Amount == 0 {
		return true
	}
	return r.stepAlong(link)+r.work.Blocks[link.To.ID].Length() > r.work.Blocks[link.From.ID].Length()
}

// stepAlong is the working time that a link within a run puts between its two starts.
func (r *replay) stepAlong(link *plan.Link) plan.Minutes {
	step := plan.Minutes(link.Lag.Amount)
	if !link.Type.FromStart() {
		step += r.work.Blocks[link.From.ID].Length()
	}
	return step
}

func (r *replay) keepRun(current *run) {
	for _, f := range current.followers {
		r.intents[f.block] = layout.Keep
		if !f.exposed {
			r.ends[f.block] = 0
		}
		for _, link := range r.plainLinks[f.block] {
			r.followedBy[link.From.ID] = append(r.followedBy[link.From.ID], f.block)
		}
	}
	r.runs = append(r.runs, current)
}
