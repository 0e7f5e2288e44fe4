package fixes

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/level"
)

// attempt is one way to look for a proposal.
type attempt struct {
	approach Approach
	rules    level.Rules
	solve    func(p *level.Problem) *level.Solution // nil where the approach has nothing of its own to offer
}

// attempts lists a goal's attempts in the order in which their proposals are offered.
func (v *adviser) attempts() []attempt {
	inOrder := (*level.Problem).InOrder
	waiting, earlier, staffed := v.rules, v.rules, v.rules
	waiting.Wait, earlier.Earlier, staffed.StandIns = true, true, v.StandIns

	var first, last []attempt
	solve := v.search
	switch v.Goal {
	case Overloads:
		first, last = []attempt{{Resequence, v.rules, solve}}, []attempt{{KeepOrder, v.rules, inOrder}}
		if len(v.overloads) > 0 && level.New(v.solving, earlier).GainsFromEarlier() {
			last = append(last, attempt{Compact, earlier, v.compact})
			v.searches++
		}
	case Absences:
		first, last, solve = []attempt{{Pause, v.rules, inOrder}}, []attempt{{Wait, waiting, inOrder}}, v.searchIfBreached
	case Links:
		pull := func(p *level.Problem) *level.Solution { return p.Toward(v.Dates) }
		first, last, solve = []attempt{{Push, v.rules, v.searchIfBreached}}, []attempt{{Pull, earlier, pull}}, v.searchIfBreached
	case Date:
		first = []attempt{{Compact, v.rules, solve}}
	}
	var levers []attempt
	if v.StandIns != nil {
		levers = append(levers, attempt{StandIn, staffed, solve})
	}
	if v.Shorten != nil {
		levers = append(levers, attempt{Shorten, v.rules, v.shortening(solve)})
	}
	if len(levers) == 2 {
		last = append(last, attempt{StandInAndShorten, staffed, v.shortening(solve)})
		v.searches++
	}
	if v.searches += len(levers); v.Goal == Date && len(v.overloads) > 0 {
		v.searches *= 2 // each may have to be made again within capacity
	}
	return slices.Concat(first, levers, last)
}

func (v *adviser) attempt(try attempt) (*Proposal, error) {
	problem := level.New(v.solving, try.rules)
	solution := try.solve(problem)
	usesStandIns, usesCuts := try.rules.StandIns != nil, try.approach == Shorten || try.approach == StandInAndShorten
	if solution == nil || usesStandIns && len(solution.StandIns) == 0 || usesCuts && len(solution.Cuts) == 0 {
		return nil, nil
	}
	if v.Goal == Date && solution.Cost.Over == 0 {
		solution = v.gentlest(problem, solution)
	}
	proposal := &Proposal{Approach: try.approach, Iterations: solution.Iterations, solution: solution}
	if err := v.resolve(proposal); err != nil {
		return nil, err
	}
	if v.verify(proposal); v.Goal == Date && proposal.MoreOverload > 0 && try.rules.Limits != nil {
		try.rules.Limits = nil // time must not be gained by leaning on those who are overloaded already
		return v.attempt(try)
	}
	return proposal, nil
}

// gentlest gives back the time that a compact solution gains beyond what the date needs.
func (v *adviser) gentlest(p *level.Problem, compact *level.Solution) *level.Solution {
	gentle := p.Toward(compact.Dates)
	if gentle.Cost.Breach > compact.Cost.Breach || gentle.Cost.Over > 0 {
		return compact
	}
	gentle.Iterations = compact.Iterations
	return gentle
}

func (v *adviser) search(p *level.Problem) *level.Solution {
	ctx := v.ctx
	if v.Time > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, time.Until(v.deadline)/time.Duration(v.searches))
		defer cancel()
	}
	budget := level.Budget{Seed: v.Seed, Iterations: v.Iterations}
	if v.Report != nil {
		budget.Progress = func(iterations int) { v.Report(v.tried + iterations) }
	}
	solution := p.Search(ctx, budget)
	v.tried, v.searches = v.tried+solution.Iterations, max(v.searches-1, 1)
	return solution
}

// searchIfBreached keeps the present order unless that runs into something that cannot move.
func (v *adviser) searchIfBreached(p *level.Problem) *level.Solution {
	if solution := p.InOrder(); solution.Cost.Breach == 0 {
		return solution
	}
	return v.search(p)
}

// compact is worth its many moves only where it ends sooner than delays alone.
func (v *adviser) compact(p *level.Problem) *level.Solution {
	solution := v.search(p)
	if v.soonest != 0 && v.Clock(0).Between(plan.Time(solution.Cost.End), v.soonest) <= 0 {
		return nil
	}
	return solution
}

// shortening solves with every allowed cut, then gives back all that the result can do without.
func (v *adviser) shortening(solve func(*level.Problem) *level.Solution) func(*level.Problem) *level.Solution {
	return func(p *level.Problem) *level.Solution {
		cuts := trimmer{problem: p, allowed: map[plan.ID]plan.Minutes{}}
		for id, most := range v.Shorten {
			// What is left to do keeps at least a day, or half of it if it is less than two.
			b := v.Blocks[id]
			if most = min(most, b.Remaining()-min(v.ClockOf(b).DayLength, (b.Remaining()+1)/2)); most > 0 && p.Stretchable(id) {
				cuts.allowed[id] = most
				p.Shorten(id, most)
			}
		}
		if len(cuts.allowed) == 0 {
			return nil
		}
		found := solve(p)
		rate, goal := p.Rater(found), found.Cost
		if goal.End = max(goal.End, int32(v.Extent().End)); v.Goal == Date {
			goal.Late, goal.End = 1<<62, 0
		}
		cuts.holds = func() bool { return cuts.checks < v.maxChecks() && v.ctx.Err() == nil && rate().Compare(goal) <= 0 }
		cuts.giveBack(slices.Sorted(maps.Keys(cuts.allowed)))
		solution := p.Replay(found)
		solution.Iterations = found.Iterations
		return solution
	}
}

// maxChecks bounds the passes spent giving cuts back, by a count so that the result can be repeated.
func (v *adviser) maxChecks() int { return 100 + 5_000_000/len(v.Blocks) }

// trimmer looks for the least cuts with which a solution holds.
type trimmer struct {
	problem *level.Problem
	allowed map[plan.ID]plan.Minutes
	holds   func() bool
	checks  int
}

// giveBack restores as many of some blocks as it can, by halves, and then as many whole days of each of the rest.
func (t *trimmer) giveBack(blocks []plan.ID) {
	for _, id := range blocks {
		t.problem.Shorten(id, 0)
	}
	if t.checks++; t.holds() {
		return
	}
	for _, id := range blocks {
		t.problem.Shorten(id, t.allowed[id])
	}
	if half := len(blocks) / 2; half > 0 {
		t.giveBack(blocks[:half])
		t.giveBack(blocks[half:])
		return
	}
	id := blocks[0]
	day := t.problem.ClockOf(t.problem.Blocks[id]).DayLength
	low, high := plan.Minutes(1), (t.allowed[id]+day-1)/day
	for low < high {
		middle := (low + high) / 2
		t.problem.Shorten(id, middle*day)
		if t.checks++; t.holds() {
			high = middle
		} else {
			low = middle + 1
		}
	}
	t.problem.Shorten(id, min(high*day, t.allowed[id]))
}
