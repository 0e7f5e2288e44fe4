package tools

import (
	"encoding/json"
	"errors"
	"reflect"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/cells"
	"github.com/palmaplan/palmaplan/server/forms"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/portfolio"
)

// The view sends what is typed or pasted as the only command of apply_patch, under an op of server/cells or server/forms.
// Those are no part of the catalogue, since the model has no use for them.

// viewEditIn gives the edit that a patch holds, still blank, or nil for any other patch.
func (c *call) viewEditIn(commands commandList) cells.Edit {
	if c.caller.Via != planner.ViaView || len(commands) != 1 {
		return nil
	}
	op, _ := commands[0]["op"].(string)
	if op == forms.SubmitOp {
		return &forms.Submission{}
	}
	return cells.NewEdit(op)
}

func (c *call) applyViewEdit(in patchInput, typed cells.Edit) (*reply, error) {
	arguments := in.Commands[0]
	delete(arguments, "op")
	if _, err := conformObject(arguments, schemaOf(reflect.TypeOf(typed).Elem()), ""); err != nil {
		return nil, err
	}
	if err := c.fill(typed, arguments); err != nil {
		return nil, err
	}
	outcome, err := c.writeViewEdit(in.editArgs, typed)
	if refusal, refused := errors.AsType[*plan.Refusal](err); refused {
		err = plan.Refuse(refusal.Code, refusal.Message.WithoutIDs()) // the user wrote no argument or ID, so none is named
	}
	return c.written(outcome, err)
}

func (c *call) writeViewEdit(args editArgs, typed cells.Edit) (*planner.Outcome, error) {
	if submission, isForm := typed.(*forms.Submission); isForm {
		if name, saves := submission.VersionToSave(); saves {
			return c.planner.SaveVersion(c.ctx, c.caller, c.write(args), name)
		}
	}
	return c.applyAlone(args, planner.Patch{Commands: mapped(typed.Steps(), c.derive)})
}

// blankTable holds who is writing. A patch runs on the stored schedule, so this is what keeps money from one who sees none.
func (c *call) blankTable() cells.Table {
	state, err := c.open(c.schedule) // the tool will give the refusal, unless it is creating the schedule
	seesMoney := c.schedule == "" || (err == nil && state.SeesMoney())
	return cells.Table{
		Lang: c.lang, Today: c.today(), SeesMoney: seesMoney, AddsMembers: !c.caller.Link,
		OpenOther: portfolio.New(c.planner).Opener(c.ctx, c.caller),
	}
}

// derive makes a command of a step. What the step gives is read as the model's own commands are.
func (c *call) derive(step cells.Step) edit.Command {
	blank := c.blankTable()
	return edit.Derived{From: func(now *layout.Analysis, made map[string]plan.Ref) ([]edit.Command, error) {
		table := blank
		table.Analysis = now
		table.Made = made
		commands, err := step(&table)
		if err != nil {
			return nil, err
		}
		encoded, err := json.Marshal(commands)
		if err != nil {
			return nil, err
		}
		var list commandList
		if err := json.Unmarshal(encoded, &list); err != nil {
			return nil, err
		}
		decoded, err := c.decode(list)
		return append(decoded, edit.Remark{Notes: table.Remarks}), err
	}}
}

// withKnownColumns has a view to save checked against the schedule's columns, which the core does not know.
func (c *call) withKnownColumns(command edit.Command) edit.Command {
	view, savesView := command.(*edit.SaveView)
	if !savesView {
		return command
	}
	blank := c.blankTable()
	return edit.Derived{From: func(now *layout.Analysis, _ map[string]plan.Ref) ([]edit.Command, error) {
		table := blank
		table.Analysis = now
		spelled, err := table.Spell(*view)
		return []edit.Command{spelled}, err
	}}
}
