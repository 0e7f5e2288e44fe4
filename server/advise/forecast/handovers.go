package forecast

import (
	"cmp"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// withHandovers links each block to those that must free its members first. Levelling leaves no link
// between them, yet a delay passes from one to the next.
func withHandovers(a *layout.Analysis) *layout.Analysis {
	queues := make([][]claim, len(a.Members))
	for _, b := range a.Blocks {
		if b == nil || b.Milestone() || b.Finished() {
			continue
		}
		for _, assignment := range a.Assignees(b) {
			queues[assignment.Member] = append(queues[assignment.Member], claim{b.ID, a.Dates[b.ID], assignment.Percent})
		}
	}
	draft, depths, linked := a.Edit(), depthsOf(a), map[[2]plan.ID]bool{}
	for _, link := range a.Links {
		if link != nil && link.From.Kind == plan.KindBlock && link.To.Kind == plan.KindBlock {
			linked[[2]plan.ID{link.From.ID, link.To.ID}] = link.Type == plan.FS && link.Lag.Amount >= 0
		}
	}
	for member, queue := range queues {
		if queue == nil {
			continue
		}
		handOver(queue, a.Members[member].Capacity, func(from, to plan.ID) {
			if pair := [2]plan.ID{from, to}; !linked[pair] && !a.Blocks[to].Fixed() && depths[from] < depths[to] {
				linked[pair] = true
				draft.Put(&plan.Link{ID: draft.NewID(plan.KindLink), From: plan.BlockRef(from), To: plan.BlockRef(to), Type: plan.FS})
			}
		})
	}
	return a.Next(draft.Done())
}

// claim is the share of a member that a block holds.
type claim struct {
	block plan.ID
	plan.Span
	percent int32
}

// handOver gives each block, in order, the capacity that has been free for longest. What an overload leaves it short of, it does without.
func handOver(queue []claim, capacity int32, visit func(from, to plan.ID)) {
	slices.SortStableFunc(queue, func(x, y claim) int { return cmp.Compare(x.Start, y.Start) })
	holders := []claim{{percent: capacity}} // by end
	for _, next := range queue {
		needed := next.percent
		for next.percent = 0; next.percent < needed && len(holders) > 0 && holders[0].End <= next.Start; {
			first := &holders[0]
			if first.block != 0 {
				visit(first.block, next.block)
			}
			taken := min(needed-next.percent, first.percent)
			if next.percent, first.percent = next.percent+taken, first.percent-taken; first.percent == 0 {
				holders = holders[1:]
			}
		}
		if next.percent > 0 {
			at, _ := slices.BinarySearchFunc(holders, next.End+1, func(c claim, end plan.Time) int { return cmp.Compare(c.End, end) })
			holders = slices.Insert(holders, at, next)
		}
	}
}

// depthsOf gives each node the latest start among itself and all that it waits for. No link leads
// to a lesser depth, so new ones that lead to a greater depth close no cycle.
func depthsOf(a *layout.Analysis) []plan.Time {
	trial := a.Trial()
	depths := make([]plan.Time, len(trial.Spans))
	for _, n := range trial.Order() {
		if !trial.IsGate(n) {
			depths[n] = a.Dates[n].Start
		}
		trial.EachPredecessor(n, func(from int32, _ *plan.Link) { depths[n] = max(depths[n], depths[from]) })
	}
	return depths
}
