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
	commands, err := v.reportCommands(item)
	if err != nil {
		return outcome{}, err
	}
	written, err := v.Planner.Apply(v.r.Context(), v.session.Caller, v.workWrite(), planner.Patch{Commands: commands})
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

func (v *visit) reportCommands(item plan.Ref) ([]edit.Command, error) {
	if item.Kind == plan.KindAction {
		return []edit.Command{edit.SetActionStatus{Action: item.String(), Status: v.field("status")}}, nil
	}
	command := edit.UpdateProgress{Block: item.String()}
	if err := v.readProgress(&command); err != nil {
		return nil, err
	}
	state, err := v.Planner.Open(v.r.Context(), v.session.Caller, v.workWrite().Schedule)
	if err != nil {
		return nil, err
	}
	if item.Kind != plan.KindBlock || state.Block(item.ID) == nil { // the write says what is wrong
		return []edit.Command{command}, nil
	}
	return asOfToday(command, state.Analysis, item.ID, v.Planner.Env()), nil
}

// readProgress fills in a command from a task's form.
func (v *visit) readProgress(command *edit.UpdateProgress) (err error) {
	switch v.field("do") {
	case "finish":
		today := v.Planner.Today()
		command.ActualEnd, err = v.speller().Date(cmp.Or(v.trimmedField("finished"), today.String()), informal.Use{Past: true})
		if finished, _ := plan.ParseMoment(command.ActualEnd); finished.Day > today {
			return refuse(plan.Invalid, "finished-later")
		}
		return err
	case "reopen":
		command.Percent = new(0)
		return nil
	}
	if remaining := v.trimmedField("remaining"); remaining != "" {
		command.Remaining = informal.Amount(remaining)
	}
	// The page shows a rounded percentage, which must not be written back over the exact one.
	typed := strings.TrimSpace(strings.TrimSuffix(v.trimmedField("percent"), "%"))
	if typed == "" || typed == v.field("shown") {
		if command.Remaining == "" {
			return refuse(plan.Invalid, "nothing-reported")
		}
		return nil
	}
	percent, err := strconv.Atoi(typed)
	if err != nil || percent < 0 || percent > 100 {
		return refuse(plan.Invalid, "bad-percent")
	}
	command.Percent = &percent
	return nil
}

// asOfToday makes a report speak of today, as the person who does the work means it. Left alone, the command would take
// the planned dates for the actual ones, even those still to come, and may count the time left from a day long past.
func asOfToday(command edit.UpdateProgress, a *layout.Analysis, block plan.ID, env edit.Env) []edit.Command {
	today := env.Today
	start, end := a.Moments(block)
	givesPercent := command.Percent != nil
	isPartly := givesPercent && *command.Percent > 0 && *command.Percent < 100
	isWhole := givesPercent && *command.Percent == 100
	switch {
	case isWhole && end.Day > today:
		command.ActualEnd = today.String()
	case isPartly && start.Day > today:
		command.ActualStart = today.String()
	case command.Remaining != "" && (isPartly || !givesPercent) && start.Day < today && !a.Blocks[block].Started():
		command.ActualStart = start.String()
	}
	if !isPartly || command.Remaining == "" || a.Settings.StatusDate != 0 {
		return []edit.Command{command}
	}
	// With no status date, one command would add the time left to what the percentage makes of the planned length.
	percent := edit.UpdateProgress{Block: command.Block, Percent: command.Percent}
	timeLeft := command
	timeLeft.Percent = nil
	// Work that waits for a predecessor is counted from there, and a later percentage would come off the time left.
	if result, err := edit.Resolve(a, []edit.Command{timeLeft}, env); err == nil && result.After.Wait(block) > 0 {
		return []edit.Command{command}
	}
	return []edit.Command{timeLeft, percent}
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
