package tools

import (
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
)

var oneVerdict = plan.Phrase{
	EN: "Give a proposal, with at most one of reject and refresh.",
	FR: "Donnez une proposition, avec au plus l’un de reject et refresh.",
}

// decide accepts, rejects or refreshes a proposal.
func (c *call) decide(in patchInput) (*reply, error) {
	switch {
	case in.Proposal == "" || in.Reject && in.Refresh:
		return nil, invalid("proposal", oneVerdict.With())
	case in.Reject:
		outcome, err := c.planner.Reject(c.ctx, c.caller, c.write(in.editArgs), in.Proposal)
		if err != nil {
			return nil, err
		}
		return c.acknowledge(outcome.After, planner.Fate{Standing: planner.Rejected}.ToModel(in.Proposal)), nil
	case in.Refresh:
		return c.refresh(in)
	}
	return c.written(c.planner.Accept(c.ctx, c.caller, c.write(in.editArgs), in.Proposal))
}

func (c *call) refresh(in patchInput) (*reply, error) {
	state, err := c.open(in.Schedule)
	if err != nil {
		return nil, err
	}
	proposal, err := c.planner.Refresh(c.ctx, c.caller, state, in.Proposal)
	if err != nil {
		return nil, err
	}
	r, err := c.proposalReport(proposal, reportQuotas{briefQuotas, "proposal=" + proposal.ID})
	if err != nil {
		return nil, err
	}
	return &reply{Text: c.reportText(r), Data: r}, nil
}
