package tools

import (
	"net/url"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/surprises"
	"github.com/palmaplan/palmaplan/server/planner"
)

func init() {
	register(definition{
		Name: "apply_patch", Title: plan.Phrase{EN: "Apply changes", FR: "Appliquer des modifications"}, Effect: writes,
		Description: "Write commands, all or nothing, as one step that undo reverts; or write exactly a proposal from what_if. " +
			`A command is {"op":…, …arguments} and may name what earlier ones made, e.g. ` +
			`{"op":"add_block","label":"Test","group":"Build","duration":"1w","after":["Code"]}. ` +
			"add_block and update_block (block: ID or name) also take start, end, before, members, deadline, fixed_cost, fields {name: value} and work " +
			"(10d is person-days: the duration follows, unless given too); a list replaces the old one. add_block repeats with repeat and until; add_link takes from_schedule. " +
			"Successors are pushed later, and only come back with mode auto on the command. Never count working days: the server does. " +
			"describe_commands gives the arguments. Ops: " + strings.Join(ops(), ", ") + ".",
	}, applyPatch)
	register(definition{
		Name: "what_if", Title: plan.Phrase{EN: "Try changes", FR: "Simuler des modifications"}, Effect: reads, OpensView: true,
		Description: "Try apply_patch's commands without writing, and show before and after: each moved block, the finish, new risks. " +
			`E.g. [{"op":"move_periods","blocks":["Test"],"by":"1w"}]. Returns a proposal, which the user can accept in the view, or you with apply_patch.`,
	}, whatIf)
}

type patchInput struct {
	editArgs
	Commands commandList `json:"commands,omitempty"`
	Proposal string      `json:"proposal,omitempty" jsonschema:"an ID from what_if, instead of commands"`
	Reject   bool        `json:"reject,omitempty" jsonschema:"reject the proposal for good"`
	Refresh  bool        `json:"refresh,omitempty" jsonschema:"make a stale proposal anew, without writing"`
}

func applyPatch(c *call, in patchInput) (*reply, error) {
	if (len(in.Commands) == 0) == (in.Proposal == "") {
		return nil, invalid("commands", commandsOrProposal.With())
	}
	if in.Proposal != "" || in.Reject || in.Refresh {
		return c.decide(in)
	}
	if typed := c.viewEditIn(in.Commands); typed != nil {
		return c.applyViewEdit(in, typed)
	}
	commands, err := c.readPatch(in.Commands)
	if err != nil {
		return nil, err
	}
	return c.written(c.planner.Apply(c.ctx, c.caller, c.write(in.editArgs), planner.Patch{Commands: commands}))
}

type whatIfInput struct {
	scheduleArg
	Commands commandList `json:"commands"`
}

func whatIf(c *call, in whatIfInput) (*reply, error) {
	if len(in.Commands) == 0 {
		return nil, invalid("commands", noCommands.With())
	}
	commands, err := c.readPatch(in.Commands)
	if err != nil {
		return nil, err
	}
	state, err := c.open(in.Schedule)
	if err != nil {
		return nil, err
	}
	proposal, err := c.planner.WhatIf(c.ctx, c.caller, state, commands)
	if err != nil {
		return nil, err
	}
	return c.proposed(state, proposal)
}

// proposed is the reply for a proposal: what it would change, and the before and after view.
func (c *call) proposed(state *planner.State, proposal *planner.Proposal) (*reply, error) {
	r, err := c.proposalReport(proposal, reportQuotas{longQuotas, "proposal=" + proposal.ID})
	if err != nil {
		return nil, err
	}
	return c.showReport(state, r, url.Values{"proposal": {proposal.ID}})
}

func (c *call) proposalReport(proposal *planner.Proposal, quotas reportQuotas) (*report, error) {
	r := c.report(proposal.Before, proposal.After, proposal.Details, quotas)
	r.Notes = append(r.Notes, mapped(surprises.Of(r.difference, proposal.Placed, c.today()), c.sayLine)...)
	r.Proposal = proposal.ID
	elsewhere, err := c.planner.WouldMove(c.ctx, c.caller, proposal)
	c.addElsewhere(r, elsewhere)
	r.Summary = words(" ", c.say(proposalMade.With(proposal.ID, r.subject, r.Rank)), r.Summary, c.say(howToAccept.With(proposal.ID)))
	return r, err
}

func (c *call) showReport(state *planner.State, r *report, query url.Values) (*reply, error) {
	view, err := c.show(state, query)
	if err != nil {
		return nil, err
	}
	r.shown = &view
	return &reply{Text: words("\n", c.reportText(r), c.linkLine(view)), Data: r, Meta: view.Meta}, nil
}
