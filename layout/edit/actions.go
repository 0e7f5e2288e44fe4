package edit

import (
	"github.com/palmaplan/palmaplan/layout/plan"
)

// AddAction adds an entry to a block's checklist.
type AddAction struct {
	Key    string `json:"key,omitempty" jsonschema:"a handle by which later commands of this patch can name it"`
	Block  string `json:"block" jsonschema:"ID or name"`
	Label  string `json:"label"`
	Status string `json:"status,omitempty" jsonschema:"todo (default), doing or done"`
	Member string `json:"member,omitempty" jsonschema:"who does it"`
	Due    string `json:"due,omitempty" jsonschema:"the day to do it by" as:"last"`
}

func (c AddAction) run(e *editor) error {
	block, err := e.find("block", c.Block, plan.KindBlock)
	if err != nil {
		return err
	}
	member, err := e.findOptional("member", c.Member, plan.KindMember)
	if err != nil {
		return err
	}
	id, err := e.create(plan.KindAction, c.Key)
	if err != nil {
		return err
	}
	action := &plan.Action{ID: id, Block: block.ID, Order: e.appendOrder(block), Label: plan.CleanName(c.Label), Member: member}
	if err := setStatus(action, c.Status); err != nil {
		return err
	}
	if err := setDue(action, &c.Due); err != nil {
		return err
	}
	return e.putChecked(action)
}

func setDue(action *plan.Action, text *string) error {
	if text == nil {
		return nil
	}
	date, err := parseOptionalDate("due", *text)
	if date.HasTime {
		return invalid("due", wholeDaysOnly.With())
	}
	action.Due = date.Day
	return err
}

func setStatus(action *plan.Action, text string) error {
	if text == "" {
		return nil
	}
	status, err := parseChoice("status", text, plan.StatusNames[:])
	action.Status = plan.Status(status)
	return err
}

// UpdateAction changes an action's label, status, member or due date.
type UpdateAction struct {
	Action string  `json:"action" jsonschema:"ID or label"`
	Label  *string `json:"label,omitempty"`
	Status string  `json:"status,omitempty" jsonschema:"todo, doing or done"`
	Member *string `json:"member,omitempty" jsonschema:"who does it"`
	Due    *string `json:"due,omitempty" jsonschema:"the day to do it by; empty for none" as:"last"`
}

func (c UpdateAction) run(e *editor) error {
	ref, err := e.find("action", c.Action, plan.KindAction)
	if err != nil {
		return err
	}
	action := *e.Actions[ref.ID]
	setName(&action.Label, c.Label)
	if c.Member != nil {
		action.Member, err = e.findOptional("member", *c.Member, plan.KindMember)
		if err != nil {
			return err
		}
	}
	if err := setStatus(&action, c.Status); err != nil {
		return err
	}
	if err := setDue(&action, c.Due); err != nil {
		return err
	}
	return e.putChecked(&action)
}

// SetActionStatus moves an action to another kanban column.
type SetActionStatus struct {
	Action string `json:"action" jsonschema:"ID or label"`
	Status string `json:"status" jsonschema:"todo, doing or done"`
}

func (c SetActionStatus) run(e *editor) error {
	if c.Status == "" {
		return invalid("status", valueMissing.With())
	}
	return UpdateAction{Action: c.Action, Status: c.Status}.run(e)
}
