package tools

import (
	"net/url"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise"
	"github.com/palmaplan/palmaplan/server/advise/delay"
	"github.com/palmaplan/palmaplan/server/advise/status"
	"github.com/palmaplan/palmaplan/server/frames"
	"github.com/palmaplan/palmaplan/server/planner"
)

func init() {
	register(definition{
		Name: "undo", Title: plan.Phrase{EN: "Undo", FR: "Annuler"}, Effect: writes,
		Description: "Revert the user's last change, or the one of a given rank, as a new step. Refused if the same things have changed since.",
	}, func(c *call, in revertInput) (*reply, error) {
		return c.written(c.planner.Undo(c.ctx, c.caller, c.write(in.editArgs), in.Rank))
	})
	register(definition{
		Name: "redo", Title: plan.Phrase{EN: "Redo", FR: "Rétablir"}, Effect: writes,
		Description: "Bring back what the user last undid, or the undone change of a given rank.",
	}, func(c *call, in revertInput) (*reply, error) {
		return c.written(c.planner.Redo(c.ctx, c.caller, c.write(in.editArgs), in.Rank))
	})
	register(definition{
		Name: "save_version", Title: plan.Phrase{EN: "Save a version", FR: "Enregistrer une version"}, Effect: writes,
		Description: "Name the current state for good. The latest version is the baseline of reports, so save one before recording progress. Compare with diff_versions or show_schedule's reference; " +
			"go back with the restore_version command.",
	}, saveVersion)
	register(definition{
		Name: "diff_versions", Title: plan.Phrase{EN: "Compare versions", FR: "Comparer des versions"}, Effect: reads, OpensView: true,
		Description: "Show before and after between two versions, ranks or dates: each block's old and new dates, the finish and what moved it, new risks and every other change.",
	}, diffVersions)
}

type revertInput struct {
	editArgs
	Rank int `json:"rank,omitempty" jsonschema:"from get_changes_since"`
}

type versionInput struct {
	editArgs
	Name string `json:"name"`
}

// receipt answers a write that changes nothing in the plan.
type receipt struct {
	ScheduleID string `json:"schedule_id"`
	Rank       int    `json:"rank"`
	Finish     string `json:"finish"`
	Summary    string `json:"summary"`
}

func newReceipt(state *planner.State, summary string) receipt {
	return receipt{ScheduleID: state.ID, Rank: state.Rank, Finish: state.Finish().String(), Summary: summary}
}

func (w wording) acknowledge(state *planner.State, message plan.Message) *reply {
	r := newReceipt(state, w.sayLine(message))
	return &reply{Text: r.Summary, Data: r}
}

func saveVersion(c *call, in versionInput) (*reply, error) {
	outcome, err := c.planner.SaveVersion(c.ctx, c.caller, c.write(in.editArgs), in.Name)
	if err != nil {
		return nil, err
	}
	state := outcome.After
	return c.acknowledge(state, versionSaved.With(plan.Quoted(in.Name), mentionSchedule(state), state.Rank)), nil
}

type diffInput struct {
	scheduleArg
	From         string `json:"from,omitempty" jsonschema:"a version's name, a rank, or a date such as monday; default: the latest version"`
	To           string `json:"to,omitempty" jsonschema:"the same; default: now"`
	FromSchedule string `json:"from_schedule,omitempty" jsonschema:"compare from this other schedule"`
	Proposal     string `json:"proposal,omitempty" jsonschema:"show this proposal instead"`
	Milestone    string `json:"milestone,omitempty" jsonschema:"explain its slip instead of the finish's"`
	List         string `json:"list,omitempty" jsonschema:"page through one list" enum:"moves,changes,risks,causes,audit"`
	Offset       int    `json:"offset,omitempty"`
}

func (in diffInput) quotas() listQuotas {
	page := quota{200, pageSize}
	quotas := map[string]listQuotas{
		"": comparisonQuotas, "causes": {causes: page}, "moves": {moves: page}, "changes": {changes: page}, "risks": {risks: page}, "audit": {audit: page},
	}[in.List]
	quotas.offset = max(in.Offset, 0)
	return quotas
}

func diffVersions(c *call, in diffInput) (*reply, error) {
	state, err := c.open(in.Schedule)
	if err != nil {
		return nil, err
	}
	if in.FromSchedule != "" {
		return c.diffSchedules(state, in)
	}
	if in.Proposal != "" {
		return c.diffProposal(state, in)
	}
	if in.From == "" {
		in.From, err = c.latestVersion(state)
		if err != nil {
			return nil, err
		} else if in.From == "" {
			return nil, invalid("from", noVersionYet.With(state.Rank))
		}
	}
	before, err := c.asAt(state, in.From, "since")
	if err != nil {
		return nil, plan.InField("from", err)
	}
	after := state
	if in.To != "" {
		after, err = c.asAt(state, in.To, "until")
		if err != nil {
			return nil, plan.InField("to", err)
		}
	}
	quotas := reportQuotas{in.quotas(), rankArguments(before, after)}
	r := c.report(before, after, planner.Details{}, quotas)
	r.Rank = state.Rank
	r.Summary = c.sayLine(compared.With(r.subject, nameRank(in.From, before.Rank), nameRank(in.To, after.Rank))) + " " + r.Summary
	c.addAudit(r, quotas)
	slip, err := c.adviser.Delay(c.ctx, c.caller, before, after, advise.DelayRequest{Milestone: in.Milestone})
	if err != nil {
		return nil, err
	}
	c.addSlip(r, slip, quotas)
	return c.showReport(state, r, frames.ComparisonQuery(before.Rank, after.Rank, advise.DelayOf(slip)))
}

// addSlip gives a comparison its causes, if there are any or a milestone was asked about.
func (c *call) addSlip(r *report, slip *delay.Slip, quotas reportQuotas) {
	if quotas.causes.entries == 0 || len(slip.Causes) == 0 && slip.Target == delay.Finish {
		return
	}
	r.Slip = new(c.slipEntry(&status.Track{Slip: slip}, quotas.offset, quotas.causes))
	if r.Slip.ID != "" {
		quotas.arguments += " milestone=" + r.Slip.ID
	}
	r.noteCut(c.wording, quotas, "causes", quotas.causes, len(r.Slip.Causes), len(slip.Causes), false)
}

func (c *call) diffProposal(state *planner.State, in diffInput) (*reply, error) {
	if in.From != "" || in.To != "" {
		return nil, invalid("proposal", proposalOrRanks.With())
	}
	if in.Milestone != "" {
		return nil, invalid("milestone", milestoneOfProposal.With())
	}
	proposal, err := c.planner.Proposal(c.ctx, state, in.Proposal)
	if err != nil {
		return nil, err
	}
	quotas := reportQuotas{in.quotas(), "proposal=" + proposal.ID}
	if proposal.Source != "" {
		quotas.listQuotas = in.reviewQuotas()
	}
	r := c.report(proposal.Before, proposal.After, planner.Details{}, quotas)
	if proposal.Source != "" || in.List == "audit" {
		if err := c.addReview(r, proposal, quotas); err != nil {
			return nil, err
		}
	}
	opening := proposalMade.With(proposal.ID, r.subject, r.Rank)
	fate, err := c.planner.Fate(c.ctx, state, proposal)
	if err != nil {
		return nil, err
	}
	if fate.Standing != planner.Open {
		opening = proposalGave.With(fate.ToModel(proposal.ID), r.subject)
	}
	r.Rank = state.Rank
	r.Proposal = proposal.ID
	r.Summary = c.say(opening) + " " + r.Summary
	return c.showReport(state, r, url.Values{"proposal": {proposal.ID}})
}
