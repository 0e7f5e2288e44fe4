package fixes

import (
	"maps"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/level"
)

// This file answers for a date that no proposal meets.

// answerMissedDate adds the closest plan to an outcome, and the cuts that would meet the date.
func (v *adviser) answerMissedDate(outcome *Outcome, best *Proposal) error {
	outcome.Best = v.End(v.Analysis)
	if best.fault == nil {
		outcome.Best = v.End(best.After)
		if v.extent(best.After).End > v.extent(v.Analysis).End {
			outcome.Blockers = slices.Insert(outcome.Blockers, 0, unsoundDate.With(v.End(v.Analysis)))
		}
		closest, err := v.closest(best)
		if err != nil {
			return err
		}
		if closest != nil {
			outcome.Proposals = []*Proposal{closest}
			v.found++
		}
	}
	if v.impossible() != nil {
		return nil
	}
	if !v.affords(Shorten) {
		outcome.Untried++
		return nil
	}
	var err error
	outcome.Shortened, err = v.withNeededCuts(best)
	if outcome.Shortened == nil {
		outcome.Blockers = slices.Insert(outcome.Blockers, 0, noCutIsEnough.With())
	}
	return err
}

// closest gives the best of the proposals that miss the date, with no more moves than its end needs.
// It gives nil if that is no sooner than the plan as it stands.
func (v *adviser) closest(best *Proposal) (*Proposal, error) {
	end := v.extent(best.After).End
	if v.Clock(0).Between(end, v.extent(v.Analysis).End) <= 0 {
		return nil, nil
	}
	gentle := &Proposal{Approach: best.Approach, Iterations: best.Iterations, Hurried: best.Hurried, solution: v.gentlest(best.problem, best.solution)}
	if err := v.resolve(gentle); err != nil {
		return nil, err
	}
	v.verify(gentle)
	if gentle.fault != nil || gentle.MoreOverload > best.MoreOverload || v.extent(gentle.After).End > end {
		return best, nil
	}
	return gentle, nil
}

// cutShares are the shares of their work left, in percent, that blocks may lose to meet a date. The least that is
// enough is taken, so that no block bears the whole cut.
var cutShares = [...]int{10, 20, 30, 50, 75, 100}

// withNeededCuts meets the date by shortening any blocks, in the order of the best proposal that misses it.
// It gives nil if no cuts are enough.
func (v *adviser) withNeededCuts(best *Proposal) (*Proposal, error) {
	replay := func(p *level.Problem) *level.Solution { return p.Replay(best.solution) }
	solve := func(p *level.Problem) *level.Solution {
		for _, share := range cutShares {
			allowed := v.applyCuts(p, v.cutsOfAll(share))
			if found := replay(p); found.Cost.Over == 0 {
				return v.withLeastCuts(p, found, allowed)
			}
		}
		return nil
	}
	p, err := v.attempt(attempt{Shorten, best.problem.Rules(), solve})
	if err != nil || p == nil || p.fault != nil || p.Left > 0 {
		return nil, err
	}
	return p, nil
}

// cutsOfAll offers a share of every block's work left, rounded up to whole days, or what the request allows if that is more.
func (v *adviser) cutsOfAll(percent int) map[plan.ID]plan.Minutes {
	cuts := map[plan.ID]plan.Minutes{}
	for _, b := range v.Blocks {
		if b != nil {
			day := int64(v.ClockOf(b).DayLength)
			days := (int64(b.Remaining())*int64(percent) + 100*day - 1) / (100 * day)
			cuts[b.ID] = max(plan.Minutes(days*day), v.Shorten[b.ID])
		}
	}
	return cuts
}

// Cut is working time taken off a block. One planned by work loses that share of its work, and its people then set its duration.
type Cut struct {
	Block plan.ID
	By    plan.Minutes
}

// Cuts lists the blocks that a proposal shortens.
func (p *Proposal) Cuts() (cuts []Cut) {
	for _, id := range slices.Sorted(maps.Keys(p.solution.Cuts)) {
		cuts = append(cuts, Cut{id, p.solution.Cuts[id]})
	}
	return cuts
}

// WorkRemoved says how much of people's work a proposal's cuts take away, since that is why it costs less.
// With none, the message has no phrase.
func (p *Proposal) WorkRemoved(before *layout.Analysis) plan.Message {
	var removed int64
	for id := range p.solution.Cuts {
		removed += before.WorkOf(before.Blocks[id]).Work - p.After.WorkOf(p.After.Blocks[id]).Work
	}
	if removed <= 0 {
		return plan.Message{}
	}
	return removesWork.With(before.Clock(0).Spell(plan.Minutes(min(removed, plan.MaxWork))))
}
