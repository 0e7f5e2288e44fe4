package advise

import (
	"cmp"
	"context"
	"time"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/fixes"
	"github.com/palmaplan/palmaplan/server/advise/level"
	"github.com/palmaplan/palmaplan/server/holidays"
	"github.com/palmaplan/palmaplan/server/planner"
)

// Search bounds a search, and makes it repeatable.
type Search struct {
	Time       time.Duration // for the whole answer
	Iterations int           // 0 for no limit
	Seed       uint64
	Progress   func(iterations int) // called as it goes; may be nil
}

// FixesRequest is a goal, and what may be done to reach it. Items are given by ID or name.
type FixesRequest struct {
	Goal     fixes.Goal
	Date     plan.Moment // the last day to meet; zero for the target's deadline, or else its end in the latest version
	Target   string      // the block or group to end by then; empty for what misses its deadline most, or else the finish
	Keep     []string    // blocks, lines or groups that must not move
	Shorten  []Cut
	StandIns []StandIn
	Others
	Search
}

// Cut allows some blocks to be shortened.
type Cut struct {
	Blocks []string // or lines, or groups
	By     string   // at most, each: 2d or 20%
}

// StandIn allows a member to take over blocks.
type StandIn struct {
	Member string
	For    string // empty for anyone
}

// Fixes is up to three proposals, or what stands in the way.
type Fixes struct {
	*fixes.Outcome
	Counted         *Counted
	Resolved        fixes.Request       // the request, with its names and defaults resolved
	Stored          []*planner.Proposal // one for each of the outcome's proposals
	StoredShortened *planner.Proposal   // the outcome's Shortened, if it has one
}

// Fixes searches for proposals, and stores them so that each can be accepted as it was shown.
func (s *Service) Fixes(ctx context.Context, caller planner.Caller, state *planner.State, request FixesRequest) (*Fixes, error) {
	ctx, leave, err := s.planner.Queue.Enter(ctx, caller.Party(), searchJob(state))
	if err != nil {
		return nil, err
	}
	defer leave()
	resolved, err := s.resolveFixes(ctx, state, request)
	if err != nil {
		return nil, err
	}
	counted, err := s.countForFixes(ctx, caller, state, request)
	if err != nil {
		return nil, err
	}
	resolved.Elsewhere = counted.work
	outcome, err := fixes.Propose(ctx, state.Analysis, resolved)
	if err != nil {
		return nil, err
	}
	answer := &Fixes{Outcome: outcome, Counted: counted, Resolved: resolved}
	for _, fix := range outcome.Proposals {
		proposal, err := s.planner.Propose(ctx, caller, state, fix.After)
		if err != nil {
			return nil, err
		}
		answer.Stored = append(answer.Stored, proposal)
	}
	if outcome.Shortened != nil {
		answer.StoredShortened, err = s.planner.Propose(ctx, caller, state, outcome.Shortened.After)
	}
	return answer, err
}

// Level removes the overloads of a schedule that need not be stored, in one proposal.
func Level(ctx context.Context, a *layout.Analysis, search Search) (*fixes.Outcome, error) {
	return fixes.Level(ctx, a, search.request(edit.Env{Holidays: holidays.Of}))
}

func (s Search) request(env edit.Env) fixes.Request {
	return fixes.Request{Env: env, Time: s.Time, Iterations: s.Iterations, Seed: s.Seed, Report: s.Progress}
}

func (s *Service) resolveFixes(ctx context.Context, state *planner.State, request FixesRequest) (fixes.Request, error) {
	r := request.request(s.planner.Env())
	r.Goal = request.Goal
	kept, err := blocksNamed(state, new(layout.Finder), request.Keep)
	if err != nil {
		return r, plan.InField("keep", err)
	}
	r.Keep = map[plan.ID]bool{}
	for _, id := range kept {
		r.Keep[id] = true
	}
	r.Target, r.By, err = s.resolveTarget(ctx, state, request)
	if err != nil {
		return r, err
	}
	r.Shorten, err = resolveCuts(state, request.Shorten)
	if err != nil {
		return r, plan.InField("shorten", err)
	}
	r.StandIns, err = resolveStandIns(state, request.StandIns)
	if err != nil {
		return r, plan.InField("stand_ins", err)
	}
	r.Delayed, err = s.planner.Postponed(ctx, state)
	return r, err
}

// resolveCuts gives the most that each block may lose. It is nil if no cut is allowed.
func resolveCuts(state *planner.State, cuts []Cut) (map[plan.ID]plan.Minutes, error) {
	if len(cuts) == 0 {
		return nil, nil
	}
	allowed := map[plan.ID]plan.Minutes{}
	finder := new(layout.Finder)
	for _, cut := range cuts {
		blocks, err := blocksNamed(state, finder, cut.Blocks)
		if err != nil {
			return nil, err
		}
		amount, err := plan.ParseAmount(cut.By)
		if err != nil {
			return nil, err
		}
		if size := amount.On(state.Clock(0)); size <= 0 || amount.Percent && size >= 100 {
			return nil, plan.Refuse(plan.Invalid, notACut.With(plan.Quoted(cut.By)))
		}
		for _, id := range blocks {
			b := state.Blocks[id]
			clock := state.ClockOf(b)
			most := amount.On(clock)
			if amount.Percent {
				// A share is cut down to whole days where it holds one, so that dates stay on the edges of days.
				most = plan.Minutes(int64(b.Duration) * int64(most) / 100)
				most = cmp.Or(most-most%clock.DayLength, most)
			}
			allowed[id] = most
		}
	}
	return allowed, nil
}

func resolveStandIns(state *planner.State, standIns []StandIn) ([]level.StandIn, error) {
	var resolved []level.StandIn
	for _, standIn := range standIns {
		var replaced plan.Ref
		member, err := layout.Find(state.Schedule, standIn.Member, plan.KindMember)
		if err == nil && standIn.For != "" {
			replaced, err = layout.Find(state.Schedule, standIn.For, plan.KindMember)
		}
		if err != nil {
			return nil, err
		}
		for _, ref := range []plan.Ref{member, replaced} {
			if ref.ID != 0 && state.Members[ref.ID].Kind != plan.Person {
				return nil, plan.Refuse(plan.Invalid, doesNoWork.With(state.Mention(ref)))
			}
		}
		resolved = append(resolved, level.StandIn{Member: member.ID, For: replaced.ID})
	}
	return resolved, nil
}

// blocksNamed resolves names of blocks, groups and lines to blocks.
func blocksNamed(state *planner.State, finder *layout.Finder, names []string) (blocks []plan.ID, err error) {
	seen := map[plan.Ref]bool{}
	for _, name := range names {
		matches := finder.Match(state.Schedule, name, plan.KindBlock, plan.KindGroup)
		if len(matches) == 0 {
			matches = finder.Match(state.Schedule, name, plan.KindLine)
		}
		ref, err := layout.Unique(state.Schedule, name, matches, plan.KindBlock, plan.KindGroup)
		switch {
		case err != nil:
			return nil, err
		case seen[ref]:
		case ref.Kind == plan.KindLine:
			blocks = append(blocks, state.Outline().BlocksOn(ref.ID)...)
		case ref.Kind == plan.KindGroup:
			blocks = append(blocks, state.Outline().BlocksIn(ref.ID)...)
		default:
			blocks = append(blocks, ref.ID)
		}
		seen[ref] = true
	}
	return blocks, nil
}
