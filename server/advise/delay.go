package advise

import (
	"context"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/delay"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

// DelayRequest asks why a date differs between two states.
type DelayRequest struct {
	Milestone string `json:"milestone,omitempty"` // an ID or a name in the second state; empty for the finish
}

// target finds the milestone that a request names.
func (r DelayRequest) target(state *planner.State) (plan.ID, error) {
	if r.Milestone == "" {
		return delay.Finish, nil
	}
	ref, err := layout.Find(state.Schedule, r.Milestone, plan.KindBlock)
	if err == nil && !state.Blocks[ref.ID].Milestone() {
		err = plan.Refuse(plan.Invalid, notAMilestone.With(state.Mention(ref)))
	} else if err == nil && state.Blocks[ref.ID].Inactive {
		err = plan.Refuse(plan.Invalid, isInactive.With(state.Mention(ref)))
	}
	return ref.ID, plan.InField("milestone", err)
}

// DelayOf is the request for a slip that is already known. It names the milestone by ID.
func DelayOf(slip *delay.Slip) DelayRequest { return delayOfTarget(slip.Target) }

func delayOfTarget(target plan.ID) DelayRequest {
	if target == delay.Finish {
		return DelayRequest{}
	}
	return DelayRequest{Milestone: plan.BlockRef(target).String()}
}

// Delay explains how a target moved from one state of a schedule to another, which may be the earlier one.
func (s *Service) Delay(ctx context.Context, caller planner.Caller, from, to *planner.State, request DelayRequest) (*delay.Slip, error) {
	ctx, leave, err := s.planner.Queue.Enter(ctx, caller.Party(), statusJob(laterOf(from, to)))
	if err != nil {
		return nil, err
	}
	defer leave()
	return s.explain(ctx, caller, from, to, request)
}

func (s *Service) explain(ctx context.Context, caller planner.Caller, from, to *planner.State, request DelayRequest) (*delay.Slip, error) {
	target, err := request.target(to)
	if err != nil {
		return nil, err
	}
	slip, err := s.findCauses(ctx, from, to, target)
	if err != nil || len(slip.Causes) == 0 {
		return slip, err
	}
	entries, err := s.planner.Headings(ctx, caller, laterOf(from, to), slip.Ranks())
	if err != nil {
		return nil, err
	}
	zone := s.planner.Now().Location()
	slip.Entries = map[int]delay.Entry{}
	for _, e := range entries {
		day := planner.DayOf(time.Unix(int64(e.At), 0).In(zone))
		slip.Entries[e.Rank] = delay.Entry{Rank: e.Rank, Day: day, Author: e.Author, Via: e.Via, Reason: e.Reason}
	}
	return slip, nil
}

type delayKey struct {
	schedule string
	from, to store.Position
	target   plan.ID
}

// recentDelays spares a panel the work that its tool has just done. Authors and reasons depend on the caller, so are not kept.
var recentDelays, _ = lru.New[delayKey, delay.Findings](8)

func (s *Service) findCauses(ctx context.Context, from, to *planner.State, target plan.ID) (*delay.Slip, error) {
	key := delayKey{to.ID, from.Position(), to.Position(), target}
	if known, found := recentDelays.Get(key); found {
		return known.Recall(from.Analysis, to.Analysis, target), nil
	}
	slip, err := delay.Explain(ctx, from.Analysis, to.Analysis, target)
	if err != nil {
		return nil, err
	}
	if err := s.trace(ctx, slip, from, to); err != nil {
		return nil, err
	}
	recentDelays.Add(key, slip.Findings())
	return slip, nil
}

// trace gives a slip's causes the ranks of the entries that made them.
func (s *Service) trace(ctx context.Context, slip *delay.Slip, from, to *planner.State) error {
	if len(slip.Causes) == 0 {
		return nil
	}
	tracer := delay.NewTracer(slip)
	read := func(e store.Entry) { tracer.Read(e.Rank, e.Reverts, e.Changes) }
	err := s.planner.Mentions(ctx, laterOf(from, to), min(from.Rank, to.Rank), tracer.Subjects(), read)
	tracer.Finish()
	return err
}

func laterOf(a, b *planner.State) *planner.State {
	if a.Rank > b.Rank {
		return a
	}
	return b
}
