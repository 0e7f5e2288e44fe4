package web

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/informal"
	"github.com/palmaplan/palmaplan/server/planner"
)

func (v *visit) changeWork() (outcome, error) {
	switch v.field("do") {
	case "make-feed":
		return v.makeFeed()
	case "revoke-feed":
		return v.revokeFeed()
	case "undo":
		return v.undoReport()
	}
	saved, err := v.saveReport()
	// A database that is out of reach may have taken the write, so nothing is claimed then.
	if refusal, refused := errors.AsType[*plan.Refusal](err); refused && refusal.Code != plan.Unavailable {
		return outcome{}, plan.Refuse(refusal.Code, say("not-saved", refusal.Message.Reworded(screenRefusals)))
	}
	return saved, err
}

// workWrite is the form's write to the schedule that it names.
func (v *visit) workWrite() planner.Write {
	return planner.Write{Schedule: v.trimmedField("schedule"), Request: v.request()}
}

func (v *visit) undoReport() (outcome, error) {
	rank, err := strconv.Atoi(v.trimmedField("rank"))
	if err != nil || rank < 1 {
		return outcome{}, refuse(plan.Invalid, "bad-form")
	}
	written, err := v.Planner.Undo(v.r.Context(), v.session.Caller, v.workWrite(), rank)
	return v.wrote(written, say("done-undone")), err
}

func (v *visit) saveReport() (outcome, error) {
	item, isRef := plan.ParseRef(v.trimmedField("item"))
	if !isRef {
		return outcome{}, refuse(plan.Invalid, "bad-form")
	}
	command, err := v.reportCommand(item)
	if err != nil {
		return outcome{}, err
	}
	written, err := v.Planner.Apply(v.r.Context(), v.session.Caller, v.workWrite(), planner.Patch{Commands: []edit.Command{command}})
	if err != nil {
		return outcome{}, err
	}
	if written.Unchanged {
		return done(say("nothing-to-save")), nil
	}
	saved := v.wrote(written, describeReport(written, item)...)
	saved.report.Undo = written.After.Rank
	saved.report.UndoIn = written.After.ID
	return saved, nil
}

func (v *visit) reportCommand(item plan.Ref) (edit.Command, error) {
	if item.Kind == plan.KindAction {
		return edit.SetActionStatus{Action: item.String(), Status: v.field("status")}, nil
	}
	command := edit.UpdateProgress{Block: item.String()}
	switch v.field("do") {
	case "finish":
		day, err := v.speller().Date(cmp.Or(v.trimmedField("finished"), v.Planner.Today().String()), informal.Use{Past: true})
		command.ActualEnd = day
		return command, err
	case "reopen":
		command.Percent = new(0)
		return command, nil
	}
	if remaining := v.trimmedField("remaining"); remaining != "" {
		command.Remaining = informal.Amount(remaining)
	}
	// The page shows a rounded percentage, which must not be written back over the exact one.
	typed := strings.TrimSpace(strings.TrimSuffix(v.trimmedField("percent"), "%"))
	if typed == "" || typed == v.field("shown") {
		if command.Remaining == "" {
			return nil, refuse(plan.Invalid, "nothing-reported")
		}
		return command, nil
	}
	percent, err := strconv.Atoi(typed)
	if err != nil || percent < 0 || percent > 100 {
		return nil, refuse(plan.Invalid, "bad-percent")
	}
	command.Percent = &percent
	return command, nil
}

// describeReport says what is now stored, and what else it moved.
func describeReport(written *planner.Outcome, item plan.Ref) []plan.Message {
	after := written.After
	facts := []plan.Message{describeItem(after.Analysis, item)}
	moved := 0
	for _, move := range layout.Compare(written.Before.Analysis, after.Analysis).Moves {
		if plan.BlockRef(move.Block) != item {
			moved++
		}
	}
	if moved > 0 {
		facts = append(facts, say("others-moved", moved))
	}
	if finish := after.Finish(); finish != written.Before.Finish() {
		facts = append(facts, say("now-finishes", plan.Quoted(after.Settings.Name), finish))
	}
	for i := range written.Plain {
		facts = append(facts, written.Plain[i].With())
	}
	return facts
}

func describeItem(a *layout.Analysis, item plan.Ref) plan.Message {
	name := plan.Quoted(a.Name(item))
	if action := a.Action(item.ID); item.Kind == plan.KindAction && action != nil {
		return say("saved-action", name, say("status-"+plan.StatusNames[action.Status]))
	}
	block := a.Block(item.ID)
	if item.Kind != plan.KindBlock || block == nil {
		return say("saved")
	}
	_, end := a.Moments(block.ID)
	if block.Finished() {
		return say("saved-finished", name, end)
	}
	return say("saved-progress", name, chart.Percent(block), end)
}
