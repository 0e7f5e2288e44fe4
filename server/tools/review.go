package tools

import (
	"cmp"
	"strconv"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise"
	"github.com/palmaplan/palmaplan/server/planner"
)

// auditEntry is one kind of change that a reviewer audits, with a page of its cases.
type auditEntry struct {
	Kind  string   `json:"kind"`
	Title string   `json:"title"`
	Count int      `json:"count"`
	Cases []string `json:"cases"`
}

// addReview gives the report of an import's proposal its audit, and what moves its finish.
func (c *call) addReview(r *report, proposal *planner.Proposal, quotas reportQuotas) error {
	c.addAudit(r, quotas)
	slip, err := c.adviser.ProposalDelay(c.ctx, c.caller, proposal)
	if err == nil {
		c.addSlip(r, slip, quotas)
	}
	return err
}

// addAudit shares its quota among the findings, so that each shows. Asked for alone, it pages through them as one list.
func (c *call) addAudit(r *report, quotas reportQuotas) {
	if quotas.audit.entries == 0 {
		return
	}
	findings := advise.Audit(r.difference)
	if quotas.offset == 0 {
		r.AuditClear = c.say(advise.NotFound(findings))
	}
	alone := quotas.moves.entries == 0
	toSkip := quotas.offset
	left := quotas.audit
	shown := 0
	total := 0
	for _, finding := range findings {
		total += len(finding.Cases)
		allowed := quota{quotas.audit.entries, quotas.audit.bytes / len(findings)}
		if alone {
			allowed = left
		}
		cases := c.sayAll(finding.Cases, toSkip, allowed)
		if len(cases) > 0 {
			r.Audit = append(r.Audit, auditEntry{finding.Kind, c.say(finding.Heading()), len(finding.Cases), cases})
		}
		shown += len(cases)
		left = quota{left.entries - len(cases), left.bytes - jsonSize(cases)}
		if toSkip+len(cases) < len(finding.Cases) || left.bytes <= 0 {
			left.entries = 0 // the page ends here
		}
		toSkip = max(toSkip-len(finding.Cases), 0)
	}
	r.noteCut(c.wording, quotas, "audit", quotas.audit, shown, total, !alone)
}

// diffSchedules compares another schedule with this one, matching their items as an update would.
func (c *call) diffSchedules(state *planner.State, in diffInput) (*reply, error) {
	if in.Proposal != "" {
		return nil, invalid("proposal", proposalOrSchedule.With())
	}
	other, err := c.open(in.FromSchedule)
	if err != nil {
		return nil, plan.InField("from_schedule", err)
	}
	other, err = c.asAt(other, cmp.Or(in.From, strconv.Itoa(other.Rank)), "since")
	if err != nil {
		return nil, plan.InField("from", err)
	}
	after, err := c.asAt(state, cmp.Or(in.To, strconv.Itoa(state.Rank)), "until")
	if err != nil {
		return nil, plan.InField("to", err)
	}
	before, err := c.exchange.Aligned(c.ctx, c.caller, after, other)
	if err != nil {
		return nil, err
	}
	quotas := reportQuotas{in.reviewQuotas(), "from_schedule=" + other.ID + " " + rankArguments(other, after)}
	r := c.reportFrom(before, after, planner.Details{}, quotas)
	r.Rank = state.Rank
	r.Summary = c.sayLine(comparedWith.With(mentionSchedule(other), other.Rank, r.subject, after.Rank)) + " " + r.Summary
	c.addAudit(r, quotas)
	slip, err := c.adviser.DelayFrom(c.ctx, c.caller, before, after, advise.DelayRequest{Milestone: in.Milestone})
	if err != nil {
		return nil, err
	}
	c.addSlip(r, slip, quotas)
	return &reply{Text: c.reportText(r), Data: r}, nil
}

// reviewQuotas are those of a comparison that opens with an audit.
func (in diffInput) reviewQuotas() listQuotas {
	quotas := in.quotas()
	if in.List == "" {
		quotas.audit = importQuotas.audit
		quotas.moves.bytes -= quotas.audit.bytes
	}
	return quotas
}
