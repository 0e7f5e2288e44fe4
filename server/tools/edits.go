package tools

import (
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
)

type scheduleArg struct {
	Schedule string `json:"schedule" jsonschema:"ID or name"`
}

// writeArgs are what every write takes.
type writeArgs struct {
	Reason    string `json:"reason,omitempty" jsonschema:"why; kept in the history"`
	RequestID string `json:"request_id,omitempty" jsonschema:"makes a retry safe"`
}

// editArgs are what every write to a schedule's plan takes.
type editArgs struct {
	scheduleArg
	ExpectedRank *int `json:"expected_rank,omitempty" jsonschema:"refuse at any other rank"`
	writeArgs
}

func (c *call) request(args writeArgs) planner.Request {
	return planner.Request{ID: args.RequestID, Fingerprint: c.fingerprint, Reason: args.Reason}
}

func (c *call) write(args editArgs) planner.Write {
	seen, lastOwn := seenBy(args.RequestID)
	return planner.Write{Schedule: args.Schedule, ExpectedRank: args.ExpectedRank, Seen: seen, LastOwn: lastOwn, Request: c.request(args.writeArgs)}
}

// applyAlone writes a patch that stands for a tool's own arguments, so its refusals name no position.
func (c *call) applyAlone(args editArgs, patch planner.Patch) (*planner.Outcome, error) {
	outcome, err := c.planner.Apply(c.ctx, c.caller, c.write(args), patch)
	return outcome, atCommand(0, err)
}

func (c *call) command(args editArgs, command edit.Command) (*reply, error) {
	return c.written(c.applyAlone(args, planner.Patch{Commands: []edit.Command{command}}))
}

// The everyday edits: each is a tool, and a command with the same name and arguments.
func init() {
	register(definition{
		Name: "move_periods", Title: plan.Phrase{EN: "Move blocks", FR: "Déplacer des blocs"}, Effect: writes,
		Description: "Shift blocks by working time or to a date, keeping their durations. Successors follow as the mode says. " +
			"Reports what else moved, the finish and new risks. For work under way that will end late, use resize_period.",
	}, func(c *call, in moveInput) (*reply, error) { return c.command(in.editArgs, in.MovePeriods) })
	register(definition{
		Name: "resize_period", Title: plan.Phrase{EN: "Resize a block", FR: "Redimensionner un bloc"}, Effect: writes,
		Description: "Set a block's duration, lengthen it (+8d: it is 8 days late) or shorten it, or move its start or end while the other stays. Successors follow as the mode says.",
	}, func(c *call, in resizeInput) (*reply, error) { return c.command(in.editArgs, in.ResizePeriod) })
	register(definition{
		Name: "update_progress", Title: plan.Phrase{EN: "Record progress", FR: "Saisir l’avancement"}, Effect: writes,
		Description: "Record a block's percent done, actual dates or remaining duration, or the percent of a group. A later end pushes successors. " +
			"For a weekly update, put these in one apply_patch that ends with " +
			`{"op":"reschedule_unfinished","status_date":LAST_DAY_REPORTED}, which moves all work not done past that day.`,
	}, func(c *call, in progressInput) (*reply, error) { return c.command(in.editArgs, in.UpdateProgress) })
	register(definition{
		Name: "set_action_status", Title: plan.Phrase{EN: "Set an action’s status", FR: "Changer l’état d’une action"}, Effect: writes,
		Description: "Move an action (a checklist entry of a block, shown as a kanban card) to todo, doing or done.",
	}, func(c *call, in actionInput) (*reply, error) { return c.command(in.editArgs, in.SetActionStatus) })
	register(definition{
		Name: "set_calendar", Title: plan.Phrase{EN: "Set the calendar", FR: "Régler le calendrier"}, Effect: writes,
		Description: "Change working days, hours, national holidays or exceptions (a shutdown, a worked Saturday). " +
			"Blocks keep their durations, so their dates follow.",
	}, func(c *call, in calendarInput) (*reply, error) { return c.command(in.editArgs, in.SetCalendar) })
}

type (
	moveInput struct {
		editArgs
		edit.MovePeriods
	}
	resizeInput struct {
		editArgs
		edit.ResizePeriod
	}
	progressInput struct {
		editArgs
		edit.UpdateProgress
	}
	actionInput struct {
		editArgs
		edit.SetActionStatus
	}
	calendarInput struct {
		editArgs
		edit.SetCalendar
	}
)
