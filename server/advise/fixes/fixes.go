// Package fixes proposes verified ways to reach a goal, or says what stands in the way.
package fixes

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/horizon"
	"github.com/palmaplan/palmaplan/server/advise/level"
	"github.com/palmaplan/palmaplan/server/advise/workload"
)

// Goal is what a proposal is for.
type Goal uint8

// The goals.
const (
	Overloads Goal = iota
	Absences
	Links
	Date
)

// GoalNames spells each Goal.
var GoalNames = [...]string{"overloads", "absences", "links", "date"}

// Request is a goal, and what may be done to reach it.
type Request struct {
	Goal   Goal
	Target plan.Ref    // for Date: a block, a group or plan.SettingsRef
	By     plan.Moment // for Date: its last day

	Keep     map[plan.ID]bool
	Delayed  map[plan.ID]plan.Time    // the starts of blocks put later on purpose, as a late delivery is: no proposal takes that back
	Shorten  map[plan.ID]plan.Minutes // the most that each block may lose
	StandIns []level.StandIn

	Elsewhere *workload.Elsewhere // members' work in other schedules, which cannot move; nil for none

	Env        edit.Env
	Seed       uint64
	Iterations int                  // of each search; 0 for no limit
	Time       time.Duration        // for the whole answer; 0 for no limit
	Report     func(iterations int) // called as searches go; may be nil
}

// Approach is how a proposal reaches the goal.
type Approach uint8

// The approaches.
const (
	Resequence Approach = iota
	KeepOrder
	Compact
	Pause
	Wait
	Push
	Pull
	StandIn
	Shorten
	StandInAndShorten
)

// ApproachNames spells each Approach.
var ApproachNames = [...]string{"resequence", "keep_order", "compact", "pause", "wait", "push", "pull", "stand_in", "shorten", "stand_in_and_shorten"}

// Describe words an approach.
func (a Approach) Describe() plan.Message { return approaches[a].With() }

// Proposal is a patch that the engine has resolved and checked.
type Proposal struct {
	Approach   Approach
	Commands   []edit.Command
	After      *layout.Analysis
	Left       int  // how many of the goal's problems remain, among blocks that cannot move
	Iterations int  // of its search, if it had one
	Hurried    bool // time ran out: some cuts may be needless, and the same iterations may give another result

	// MoreOverload is what it adds, in percent-minutes, for members who are overloaded already.
	MoreOverload int64

	problem  *level.Problem
	solution *level.Solution
	severity int64          // of the goal's problems that it leaves
	fault    []plan.Message // the rules that it breaks, if it is not to be offered
}

// Outcome is up to three proposals, or what blocks them.
type Outcome struct {
	Problems  int // overloads, absence risks or violated links, or 1 for a date that is missed
	Overdue   int // for a date: unfinished blocks that end before today, so that the plan's dates cannot be trusted
	Untried   int // approaches that were left out for want of time
	Proposals []*Proposal
	Blockers  []plan.Message // why there is no proposal, or why the first leaves some problems

	// These are for a date that cannot be met. The one proposal, if any, is then the closest plan.
	Best      plan.Moment // the earliest end found for the target
	Shortened *Proposal   // meets it with cuts beyond those allowed; nil if none do
}

const maxProposals = 3

// adviser is one request being answered.
type adviser struct {
	*layout.Analysis
	Request
	ctx       context.Context
	overloads []workload.Overload
	peaks     map[plan.ID]int // of the members who are overloaded, in percent
	rules     level.Rules
	solving   *layout.Analysis // with holidays as far as any solution can reach
	budget
	tried   int       // iterations of the searches so far
	soonest plan.Time // the earliest finish of a sound proposal so far
}

// maxOvertimeSeconds is how far past a request's time the steps that a proposal cannot do without may run.
const maxOvertimeSeconds = 45

// Propose answers a request. It fails only when the context ends, or beyond a limit.
func Propose(ctx context.Context, a *layout.Analysis, request Request) (*Outcome, error) {
	if request.Time > 0 {
		var done context.CancelFunc
		ctx, done = context.WithTimeoutCause(ctx, request.Time+maxOvertimeSeconds*time.Second, plan.Refuse(plan.TooLarge, tooEntangled.With(maxOvertimeSeconds)))
		defer done()
	}
	v, err := newAdviser(ctx, a, request)
	if err != nil {
		return nil, err
	}
	return v.answer(v.attempts())
}

// Level gives all of a request's time to one proposal: no overload, no block earlier, and the earliest finish found.
func Level(ctx context.Context, a *layout.Analysis, request Request) (*Outcome, error) {
	request.Goal = Overloads
	v, err := newAdviser(ctx, a, request)
	if err != nil {
		return nil, err
	}
	return v.answer([]attempt{{Resequence, v.rules, v.search}})
}

func (v *adviser) answer(attempts []attempt) (*Outcome, error) {
	outcome := &Outcome{Problems: v.problems(v.Analysis, v.overloads), Overdue: v.overdue()}
	if outcome.Problems == 0 {
		return outcome, nil
	}
	outcome.Blockers = v.impossible()
	if outcome.Blockers != nil && v.Goal == Overloads {
		outcome.Blockers = append(outcome.Blockers, v.idleStandIns()...)
		return outcome, nil
	}
	all := make([]*Proposal, len(attempts))
	for _, i := range keepOrderFirst(attempts) {
		if !v.affords(attempts[i].approach) {
			outcome.Untried++
			continue
		}
		p, err := v.attempt(attempts[i])
		if stopped := context.Cause(v.ctx); stopped != nil {
			return nil, stopped
		}
		if err != nil {
			return nil, err
		}
		all[i] = p
		if p == nil || p.fault != nil {
			continue
		}
		if v.soonest == 0 || p.After.Extent().End < v.soonest {
			v.soonest = p.After.Extent().End
		}
		if p.severity < v.severity(v.Analysis, v.overloads) {
			v.found++
		}
	}
	all = slices.DeleteFunc(all, func(p *Proposal) bool { return p == nil })
	v.choose(outcome, all)
	if outcome.Proposals != nil {
		outcome.Blockers = v.remaining(outcome.Proposals[0])
		return outcome, nil
	}
	best := slices.MinFunc(all, func(a, b *Proposal) int { return a.solution.Cost.Compare(b.solution.Cost) })
	outcome.Blockers = slices.Concat(outcome.Blockers, v.idleStandIns(), best.fault, v.remaining(best))
	if v.Goal != Date {
		return outcome, nil
	}
	err := v.answerMissedDate(outcome, best)
	return outcome, cmp.Or(context.Cause(v.ctx), err)
}

// keepOrderFirst gives the order in which to make attempts, as indexes. Keeping the blocks' order needs no search,
// so it goes first: it shows how much time the searches must leave over.
func keepOrderFirst(attempts []attempt) []int {
	var first, rest []int
	for i := range attempts {
		if attempts[i].approach == KeepOrder {
			first = append(first, i)
		} else {
			rest = append(rest, i)
		}
	}
	return append(first, rest...)
}

func newAdviser(ctx context.Context, a *layout.Analysis, request Request) (*adviser, error) {
	v := &adviser{Analysis: a, Request: request, ctx: ctx, budget: newBudget(request.Time), peaks: map[plan.ID]int{}}
	v.overloads = v.Elsewhere.Overloads(a)
	v.rules = level.Rules{Keep: v.Keep, Delayed: v.Delayed, LeaveLinks: v.Goal == Absences, LeaveAbsences: v.Goal == Links, Abandon: ctx.Done()}
	v.rules.LeaveOverdue = v.Goal == Absences || v.Goal == Links
	v.rules.Elsewhere = v.Elsewhere
	v.Env.Interrupt = ctx.Err
	if v.Env.Today != 0 {
		v.rules.Past = v.Env.Today.Midnight()
	}
	for _, overload := range v.overloads {
		v.peaks[overload.Member] = max(v.peaks[overload.Member], overload.Peak)
	}
	if v.Goal != Overloads {
		v.rules.Limits = v.peaks // these goals add no overload, but do not take on those that are there
	}
	var err error
	v.solving, err = horizon.WithHolidaysAhead(a, request.Env.Holidays, v.Elsewhere.End())
	if err != nil || v.Goal != Date {
		return v, err
	}
	v.rules.Earlier = true
	v.rules.Date = plan.Always().EndOf(v.By)
	switch v.Target.Kind {
	case plan.KindBlock:
		v.rules.Target = []plan.ID{v.Target.ID}
	case plan.KindGroup:
		v.rules.Target = v.Outline().BlocksIn(v.Target.ID)
	default:
		v.rules.Target = v.Outline().BlocksIn(0)
	}
	return v, nil
}

// choose keeps the sound proposals that differ and do the most.
func (v *adviser) choose(outcome *Outcome, all []*Proposal) {
	least := v.severity(v.Analysis, v.overloads) - 1
	for _, p := range all {
		if p.fault == nil {
			least = min(least, p.severity)
		}
	}
	for _, p := range all {
		if outcome.Blockers != nil || len(outcome.Proposals) == maxProposals {
			break
		}
		if p.fault != nil || p.severity > least {
			continue
		}
		if !slices.ContainsFunc(outcome.Proposals, func(kept *Proposal) bool { return v.makesNeedless(kept, p) }) {
			outcome.Proposals = append(outcome.Proposals, p)
		}
	}
}

// makesNeedless reports whether a proposal already kept leaves no reason to offer another: it gives the same plan,
// or better levelled dates with neither stand-ins nor cuts.
func (v *adviser) makesNeedless(kept, other *Proposal) bool {
	usesStandInsOrCuts := len(other.solution.StandIns) > 0 || len(other.solution.Cuts) > 0
	if v.Goal == Overloads && usesStandInsOrCuts && kept.Approach == Resequence && kept.solution.Cost.Compare(other.solution.Cost) < 0 {
		return true
	}
	return len(plan.Diff(kept.After.Schedule, other.After.Schedule)) == 0
}

// extent covers the target of a request, or the whole schedule.
func (r Request) extent(a *layout.Analysis) layout.Extent {
	switch r.Target.Kind {
	case plan.KindBlock:
		return layout.Extent{Span: a.Dates[r.Target.ID], First: r.Target.ID, Last: r.Target.ID}
	case plan.KindGroup:
		return a.GroupExtent(r.Target.ID)
	}
	return a.Extent()
}

// End is when the request's target, or else the schedule, ends in some state.
func (r Request) End(a *layout.Analysis) plan.Moment {
	_, end := a.ExtentMoments(r.extent(a))
	return end
}
