package tools

import (
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/surprises"
	"github.com/palmaplan/palmaplan/server/advise/workload"
	"github.com/palmaplan/palmaplan/server/informal"
	"github.com/palmaplan/palmaplan/server/planner"
)

func init() {
	register(definition{
		Name: "list_schedules", Title: plan.Phrase{EN: "List schedules", FR: "Lister les plannings"}, Effect: reads,
		Description: "The user's schedules, last changed first, with health, progress, slip, next milestone and cost; today's date.",
	}, listSchedules)
	register(definition{
		Name: "create_schedule", Title: plan.Phrase{EN: "Create a schedule", FR: "Créer un planning"}, Effect: writes,
		Description: "Create a schedule and build its whole plan in one call. Give durations and links: dates are computed. An end is the last day worked. Dates may be words, such as next monday. " +
			"Commands are apply_patch's, predecessors first; new groups and members are added. E.g. " +
			`[{"op":"add_member","name":"Ada","rate":"600/d"},` +
			`{"op":"add_block","label":"Design","group":"Build","duration":"2w","members":["Ada"]},` +
			`{"op":"add_block","label":"Code","group":"Build","work":"15d","members":["Li 50%"],"after":["Design SS+3d"]},` +
			`{"op":"add_milestone","label":"Go live","after":["Build"],"deadline":"2027-06-30"}]. ` +
			"work is person-days: the block lasts as long as its members need. Returns the dated outline.",
	}, createSchedule)
	register(definition{
		Name: "delete_schedule", Title: plan.Phrase{EN: "Delete or restore a schedule", FR: "Supprimer ou rétablir un planning"}, Effect: destroys,
		Description: "Delete a schedule for everyone, or restore a deleted one with its history. Owners only.",
	}, deleteSchedule)
}

type createInput struct {
	Name     string      `json:"name"`
	Start    string      `json:"start,omitempty" jsonschema:"first day, such as 2027-03-01; default: today" as:"first"`
	Holidays string      `json:"holidays,omitempty" jsonschema:"country code for national holidays, such as FR, US or GB; default: none"`
	Mode     string      `json:"mode,omitempty" jsonschema:"what an edit does to successors: push them later (default), also pull them back (auto), or nothing" enum:"push,auto,manual"`
	Template string      `json:"template,omitempty" jsonschema:"a schedule to copy from the new start, without its progress"`
	Commands commandList `json:"commands,omitempty"`
	writeArgs
}

func createSchedule(c *call, in createInput) (*reply, error) {
	// The settings are applied apart from the commands, so that a refusal counts those as they were given.
	spec := planner.BlankSpec{Name: in.Name, Start: in.Start, Holidays: in.Holidays, Mode: in.Mode}
	var notes []plan.Message
	if in.Template != "" {
		template, err := c.planner.Open(c.ctx, c.caller, in.Template)
		if err != nil {
			return nil, plan.InField("template", err)
		}
		spec.Template = template
		overruns, err := c.adviser.Overruns(c.ctx, template)
		if err != nil {
			return nil, err
		}
		notes = []plan.Message{overruns, mirrorsLeft(template)}
	}
	blank, err := c.planner.Blank(spec)
	if err != nil {
		return nil, atCommand(0, err)
	}
	c.planned = informal.TimePlanned(blank)
	commands, err := c.readPatch(in.Commands)
	if err != nil {
		return nil, err
	}
	outcome, err := c.planner.Create(c.ctx, c.caller, planner.Creation{Current: blank.Schedule, Commands: commands, Request: c.request(in.writeArgs)})
	if err != nil {
		return nil, err
	}
	return c.created(outcome, notes...)
}

// created is the reply for a new schedule: what get_schedule gives, with a shorter outline.
func (c *call) created(outcome *planner.Outcome, notes ...plan.Message) (*reply, error) {
	out, err := c.contents(outcome.After, getInput{}, quota{80, 7_000})
	if err != nil {
		return nil, err
	}
	out.Summary = words(" ", c.say(scheduleCreated.With()), out.Summary, c.sayCount(&overloadCount, len(workload.Overloads(outcome.After.Analysis))))
	out.Notes = c.notes(outcome.Details)
	for _, note := range append(notes, surprises.IdleLink(outcome.After.Analysis, nil)) {
		if note.Phrase != nil {
			out.Notes = append(out.Notes, c.sayLine(note))
		}
	}
	return &reply{Text: c.contentsText(out), Data: out}, nil
}

type deleteInput struct {
	scheduleArg
	Restore bool `json:"restore,omitempty"`
	writeArgs
}

func deleteSchedule(c *call, in deleteInput) (*reply, error) {
	outcome, err := c.planner.SetDeleted(c.ctx, c.caller, planner.Write{Schedule: in.Schedule, Request: c.request(in.writeArgs)}, !in.Restore)
	if err != nil {
		return nil, err
	}
	phrase := &scheduleDeleted
	if in.Restore {
		phrase = &scheduleRestored
	}
	r := newReceipt(outcome.After, words(" ", c.sayLine(phrase.With(mentionSchedule(outcome.After), outcome.After.Rank)), c.elsewhereSentences(outcome)))
	return &reply{Text: r.Summary, Data: r}, nil
}
