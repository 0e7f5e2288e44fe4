package advise

import (
	"context"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/server/advise/delay"
	"github.com/palmaplan/palmaplan/server/planner"
)

// ProposalDelay explains how a proposal would move the finish. No entry has made its causes yet, so they name none.
func (s *Service) ProposalDelay(ctx context.Context, caller planner.Caller, proposal *planner.Proposal) (*delay.Slip, error) {
	key := delayKey{schedule: proposal.ID, target: delay.Finish}
	if known, found := recentDelays.Get(key); found {
		return known.Recall(proposal.Before.Analysis, proposal.After.Analysis, delay.Finish), nil
	}
	slip, err := s.DelayFrom(ctx, caller, proposal.Before.Analysis, proposal.After, DelayRequest{})
	if err == nil {
		recentDelays.Add(key, slip.Findings())
	}
	return slip, err
}

// DelayFrom is Delay from a plan that is no part of the schedule's history, but has its IDs.
func (s *Service) DelayFrom(ctx context.Context, caller planner.Caller, from *layout.Analysis, to *planner.State, request DelayRequest) (*delay.Slip, error) {
	target, err := request.target(to)
	if err != nil {
		return nil, err
	}
	ctx, leave, err := s.planner.Queue.Enter(ctx, caller.Party(), statusJob(to))
	if err != nil {
		return nil, err
	}
	defer leave()
	return delay.Explain(ctx, from, to.Analysis, target)
}
