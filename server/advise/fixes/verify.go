package fixes

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/level"
	"github.com/palmaplan/palmaplan/server/advise/workload"
)

// problems counts what the goal is to remove.
func (v *adviser) problems(a *layout.Analysis, overloads []workload.Overload) int {
	switch v.Goal {
	case Overloads:
		return len(overloads)
	case Date:
		if end := v.End(a); end.Day > v.By.Day || v.By.HasTime && v.extent(a).End > v.rules.Date {
			return 1
		}
		return 0
	}
	return len(v.risks(a))
}

func (v *adviser) overdue() (count int) {
	for id, b := range v.Blocks {
		if v.Goal == Date && b != nil && !b.Finished() && !b.Passive() && v.Dates[id].End <= v.rules.Past {
			count++
		}
	}
	return count
}

func (v *adviser) risks(a *layout.Analysis) []layout.Risk {
	return slices.DeleteFunc(slices.Clone(a.Risks()), func(risk layout.Risk) bool {
		wanted := v.Goal == Absences && risk.Kind == layout.AbsentMember || v.Goal == Links && risk.Kind == layout.ViolatedLink
		return !wanted
	})
}

// verify judges a proposal on the state that the engine made of it, not on what the search believed.
// A missed deadline is a cost to report; anything else new is a fault.
func (v *adviser) verify(p *Proposal) {
	after := p.After
	for _, risk := range after.NewRisks(v.Analysis) {
		if risk.Kind != layout.MissedDeadline && !v.outOfSequence(risk) && !v.onSpanningBlock(risk) {
			p.fault = append(p.fault, wouldBreak.With(after.DescribeRisk(risk), v.held(after, risk)))
		}
	}
	for id, b := range v.Blocks {
		from, to := v.Dates[id], after.Dates[id]
		if from == to || b.FollowsOthers() {
			continue
		}
		mustStay := v.Keep[b.ID] || b.Pinned || b.Locked || b.Finished() || b.Priority == plan.MaxPriority
		if mustStay || b.Started() && from.Start != to.Start {
			p.fault = append(p.fault, wouldMove.With(v.Mention(plan.BlockRef(b.ID))))
		}
	}
	overloads := v.Elsewhere.Overloads(after)
	for _, overload := range overloads {
		if overload.Peak > v.peaks[overload.Member] {
			p.fault = append(p.fault, wouldBreak.With(overload.Describe(after), v.heldTogether(overload)))
		}
	}
	p.Left = v.problems(after, overloads)
	p.severity = v.severity(after, overloads)
	p.MoreOverload = max(workload.Excess(overloads)-workload.Excess(v.overloads), 0)
}

// severity measures what the goal is to remove. A count would not do for overloads: what is left of a long one may be several short ones.
func (v *adviser) severity(a *layout.Analysis, overloads []workload.Overload) int64 {
	if v.Goal == Overloads {
		return workload.Excess(overloads)
	}
	return int64(v.problems(a, overloads))
}

// onSpanningBlock reports whether a risk is an absence during a block that spans others, which no plan can keep it from.
func (v *adviser) onSpanningBlock(risk layout.Risk) bool {
	return risk.Kind == layout.AbsentMember && v.Blocks[risk.Ref.ID].FollowsOthers()
}

// outOfSequence reports whether a link was already broken by work that has begun, which no date can mend.
func (v *adviser) outOfSequence(risk layout.Risk) bool {
	if risk.Kind != layout.ViolatedLink {
		return false
	}
	link := v.Links[risk.Ref.ID]
	_, violated := v.LinkSlack(link.ID)
	return violated && slices.ContainsFunc(v.successors(link), func(id plan.ID) bool { return v.Blocks[id].Started() && !v.Blocks[id].Finished() })
}

func (v *adviser) successors(link *plan.Link) []plan.ID {
	if link.To.Kind == plan.KindGroup {
		return v.Outline().BlocksIn(link.To.ID)
	}
	return []plan.ID{link.To.ID}
}

// impossible gives the reasons that no order of blocks can overcome.
func (v *adviser) impossible() (reasons []plan.Message) {
	start := min(v.Settings.Start, v.Extent().Start)
	switch {
	case v.Goal == Date && v.rules.Date <= start:
		return []plan.Message{beforeStart.With(v.By, start.Day())}
	case v.Goal == Date && v.By.Day < v.Env.Today:
		return []plan.Message{beforeToday.With(v.By, v.Env.Today)}
	case v.Goal != Overloads || !slices.ContainsFunc(v.Blocks, v.asksTooMuch):
		return nil
	}
	rules := v.rules
	rules.StandIns = v.StandIns
	for _, id := range level.New(v.Analysis, rules).Oversized() {
		for _, demand := range v.oversizedShares(v.Blocks[id]) {
			member := v.Members[demand.Member]
			reasons = append(reasons, oversized.With(v.Mention(plan.BlockRef(id)), int(demand.Percent), plan.Quoted(member.Name), int(member.Capacity)))
		}
	}
	return reasons
}

func (v *adviser) asksTooMuch(b *plan.Block) bool { return len(v.oversizedShares(b)) > 0 }

// oversizedShares lists what a block, which may be nil, asks of members to whom it gives a share beyond their capacity.
// Work that merely overflows its block is common in imported plans, and does not stop the rest from being levelled.
func (v *adviser) oversizedShares(b *plan.Block) []workload.Demand {
	isOversized := func(a plan.Assignment) bool { return a.Percent > v.Members[a.Member].Capacity }
	if b == nil || !slices.ContainsFunc(v.Assignees(b), isOversized) {
		return nil
	}
	return slices.DeleteFunc(workload.AppendDemands(nil, v.Schedule, b), func(d workload.Demand) bool {
		isTheirs := func(a plan.Assignment) bool { return a.Member == d.Member && isOversized(a) }
		return d.Percent <= v.Members[d.Member].Capacity || !slices.ContainsFunc(v.Assignees(b), isTheirs)
	})
}
