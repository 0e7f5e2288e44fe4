package forecast

import (
	"cmp"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/workload"
)

// withHandovers links each block to those that must free its members first. Levelling leaves no link
// between them, yet a delay passes from one to the next.
func withHandovers(a *layout.Analysis) *layout.Analysis {
	type pair struct{ from, to plan.ID }
	follows := map[pair]bool{} // a link already keeps the second block from starting before the first has ended
	for _, link := range a.Links {
		if link != nil && link.From.Kind == plan.KindBlock && link.To.Kind == plan.KindBlock {
			follows[pair{link.From.ID, link.To.ID}] = link.Type == plan.FS && link.Lag.Amount >= 0
		}
	}
	draft := a.Edit()
	var handovers []pair
	leads := map[pair]plan.Minutes{} // the least that any member allows
	depths := depthsOf(a)
	for member, claims := range claimsByMember(a) {
		if claims == nil {
			continue
		}
		handOver(claims, a.Members[member].Capacity, func(from, to plan.ID) {
			mayCloseCycle := depths[from] >= depths[to]
			handover := pair{from, to}
			if follows[handover] || mayCloseCycle {
				return
			}
			lead := leadBetween(a, plan.ID(member), from, to)
			if known, found := leads[handover]; found {
				lead = min(lead, known)
			} else {
				handovers = append(handovers, handover)
			}
			leads[handover] = lead
		})
	}
	for _, handover := range handovers {
		lag := plan.Lag{Amount: -int32(leads[handover])}
		draft.Put(&plan.Link{ID: draft.NewID(plan.KindLink), From: plan.BlockRef(handover.from), To: plan.BlockRef(handover.to), Type: plan.FS, Lag: lag})
	}
	return a.Next(draft.Done())
}

// leadBetween is by how much a block may start before another ends, since a member leaves that one early or joins this one late.
func leadBetween(a *layout.Analysis, member, from, to plan.ID) plan.Minutes {
	if !workload.StatesWork(a.Blocks[from]) && !workload.StatesWork(a.Blocks[to]) {
		return 0
	}
	clock := a.ClockOf(a.Blocks[to])
	leaves, all := partsOf(a, a.Blocks[from], member)
	leftEarly := clock.Between(leaves.End, all.End)
	joins, all := partsOf(a, a.Blocks[to], member)
	return leftEarly + clock.Between(all.Start, joins.Start)
}

// partsOf gives the dates of one member's work left on a block, and of everyone's.
func partsOf(a *layout.Analysis, b *plan.Block, member plan.ID) (own, all plan.Span) {
	if !b.ByWork() {
		all = workload.WorkLeft(a.Schedule, b.ID)
	}
	if !workload.StatesWork(b) {
		return all, all
	}
	for _, effort := range a.Efforts(b) {
		if effort.Left == 0 {
			continue
		}
		stretches := a.WorkLeft(b.ID, effort).Stretches
		part := plan.Span{Start: stretches[0].Start, End: stretches[len(stretches)-1].End}
		all = all.Union(part)
		if effort.Member == member {
			own = part
		}
	}
	return own, all
}

// claim is the share of a member that a block takes.
type claim struct {
	block plan.ID
	plan.Span
	percent int32
	// No link moves a fixed block, so those that were to free its capacity hand it straight to the next.
	fixed  bool
	behind []plan.ID
}

func claimsByMember(a *layout.Analysis) [][]claim {
	claims := make([][]claim, len(a.Members))
	var demands []workload.Demand
	for _, b := range a.Blocks {
		if b == nil || b.Passive() {
			continue
		}
		fixed := b.Pinned || b.Locked || b.Priority == plan.MaxPriority || b.Started() && a.Overrides(b)
		demands = workload.AppendDemands(demands[:0], a.Schedule, b)
		for _, demand := range demands {
			part, _ := partsOf(a, b, demand.Member)
			claims[demand.Member] = append(claims[demand.Member], claim{block: b.ID, Span: part, percent: demand.Percent, fixed: fixed})
		}
	}
	return claims
}

// handOver gives each of a member's blocks, in order of start, the capacity that has been free for longest,
// and visits the blocks that freed it. In an overload, a block takes only what is free.
func handOver(claims []claim, capacity int32, visit func(from, to plan.ID)) {
	slices.SortStableFunc(claims, func(x, y claim) int { return cmp.Compare(x.Start, y.Start) })
	owners := []claim{{percent: capacity}} // who had each part of the capacity last, by end; at first, no block
	for _, next := range claims {
		var obtained int32
		for obtained < next.percent && len(owners) > 0 && owners[0].End <= next.Start {
			owner := &owners[0]
			next.takeFrom(owner, visit)
			taken := min(next.percent-obtained, owner.percent)
			obtained += taken
			owner.percent -= taken
			if owner.percent == 0 {
				owners = owners[1:]
			}
		}
		if obtained > 0 {
			next.percent = obtained
			at, _ := slices.BinarySearchFunc(owners, next.End+1, func(c claim, end plan.Time) int { return cmp.Compare(c.End, end) })
			owners = slices.Insert(owners, at, next)
		}
	}
}

// takeFrom visits the blocks that a claim must wait for to get an owner's capacity.
func (c *claim) takeFrom(owner *claim, visit func(from, to plan.ID)) {
	switch {
	case owner.block == 0:
	case !c.fixed:
		visit(owner.block, c.block)
		for _, earlier := range owner.behind {
			visit(earlier, c.block)
		}
	case owner.fixed:
		c.behind = append(c.behind, owner.behind...)
		slices.Sort(c.behind)
		c.behind = slices.Compact(c.behind)
	default:
		c.behind = append(c.behind, owner.block)
	}
}

// depthsOf gives each node the latest start of work left among itself and all that it waits for. No link leads
// to a lesser depth, so new ones that lead to a greater depth close no cycle.
func depthsOf(a *layout.Analysis) []plan.Time {
	trial := a.Trial()
	depths := make([]plan.Time, len(trial.Spans))
	for _, n := range trial.Order() {
		if trial.IsBlock(n) {
			depths[n] = workload.WorkLeft(a.Schedule, plan.ID(n)).Start
		}
		trial.EachPredecessor(n, func(from int32, _ *plan.Link) { depths[n] = max(depths[n], depths[from]) })
	}
	return depths
}
