package tools

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
)

// step is one of the documented commands that a written one stands for.
type step struct {
	commandSpec
	arguments map[string]any
}

// setLinks is no command of the catalogue: it is what after and before stand for.
var setLinks = sync.OnceValue(func() commandSpec {
	return withSchema(edit.Spec{Op: "set_links", New: func() edit.Command { return new(edit.SetLinks) }})
})

func newStep(op string, arguments map[string]any) step {
	spec, err := findCommand(op)
	if err != nil {
		spec = setLinks()
	}
	return step{spec, arguments}
}

// loan is some arguments that a command takes on behalf of another.
type loan struct {
	op        string // the command that they belong to
	subject   string // its argument that names the item
	arguments string
}

var (
	linksLoan    = loan{"set_links", "block", "after before"}
	progressLoan = loan{"update_progress", "block", "percent actual_start actual_end remaining actual_work actual_cost"}
	lengthLoan   = loan{"resize_period", "block", "duration start end"}
)

// loans lists what each command borrows, in the order in which it runs.
var loans = map[string][]loan{
	"add_block":       {linksLoan, progressLoan},
	"add_milestone":   {linksLoan, progressLoan},
	"add_group":       {linksLoan},
	"update_group":    {linksLoan, {"reorder", "item", "into"}},
	"update_block":    {{"reorder", "item", "into"}, linksLoan, {"move_periods", "blocks", "to"}, lengthLoan, progressLoan},
	"update_progress": {{"update_block", "block", "notes"}},
	"set_settings":    {{"set_calendar", "", "holidays working_days hours"}},
}

// writtenSchemas are the commands' schemas with all that may be written in them, by op.
var writtenSchemas = sync.OnceValue(func() map[string]*jsonschema.Schema {
	schemas := map[string]*jsonschema.Schema{}
	for _, spec := range catalogue() {
		wide := *spec.schema
		wide.Properties = maps.Clone(wide.Properties)
		for _, l := range loans[spec.Op] {
			for name := range strings.FieldsSeq(l.arguments) {
				if wide.Properties[name] == nil && name != "into" && name != "to" { // rephrase makes those two
					wide.Properties[name] = newStep(l.op, nil).schema.Properties[name]
				}
			}
		}
		for name := range strings.FieldsSeq(rephrased[spec.Op]) {
			wide.Properties[name] = &jsonschema.Schema{}
		}
		schemas[spec.Op] = &wide
	}
	return schemas
})

// maxSteps bounds what a patch's commands stand for.
const maxSteps = 4 * edit.MaxCommands

// readPatch decodes the commands that a model wrote. Each stays one command, so a refusal counts them as they were given.
func (c *call) readPatch(written commandList) ([]edit.Command, error) {
	if c.caller.Via == planner.ViaView {
		return c.decode(written)
	}
	newcomers := newNewcomers(written)
	commands := make([]edit.Command, len(written))
	count := 0
	for i, arguments := range written {
		steps, err := stepsOf(arguments, i)
		if err != nil {
			return nil, atCommand(i+1, err)
		}
		count += len(steps)
		if count > maxSteps {
			return nil, plan.Refuse(plan.TooLarge, tooManySteps.With(maxSteps))
		}
		commands[i], err = c.decodeSteps(steps, newcomers)
		if err != nil {
			return nil, atCommand(i+1, err)
		}
	}
	return commands, nil
}

func (c *call) decodeSteps(steps []step, newcomers *newcomers) (edit.Command, error) {
	var commands edit.Steps
	for _, s := range steps {
		command, err := c.decodeAs(s.commandSpec, s.arguments)
		if err != nil {
			return nil, err
		}
		commands = append(commands, newcomers.welcome(s)...)
		commands = append(commands, onItsWeekday(command))
	}
	if len(commands) == 1 { // the core looks at the kind of some commands
		return commands[0], nil
	}
	return commands, nil
}

// stepsOf gives the documented commands that a written one stands for.
func stepsOf(arguments map[string]any, index int) ([]step, error) {
	spec, err := findCommand(textOf(arguments["op"]))
	if err != nil {
		return nil, plan.InField("op", err)
	}
	arguments = maps.Clone(arguments)
	maps.DeleteFunc(arguments, func(name string, value any) bool { return value == nil || name == "op" })
	normalise(spec.Op, arguments, writtenSchemas()[spec.Op])
	var steps []step
	for _, single := range oneEach(rephrase(step{spec, arguments})) {
		steps = append(steps, repay(single, index)...)
	}
	return steps, nil
}

// oneEach repeats a command that names several items where it takes one.
func oneEach(s step) []step {
	if s.arguments["blocks"] != nil && s.arguments["block"] == nil && s.needsOneBlock() {
		move(s.arguments, "blocks", "block")
		s.arguments["block"] = listOf(s.arguments["block"])
	}
	for _, name := range []string{"block", "member", "action", "from", "to"} {
		list, isList := s.arguments[name].([]any)
		namesItems := (name != "from" && name != "to") || strings.HasSuffix(s.Op, "_link")
		if !isList || len(list) == 0 || !namesItems || s.arguments["key"] != nil {
			continue
		}
		return mapped(list, func(item any) step {
			single := step{s.commandSpec, maps.Clone(s.arguments)}
			single.arguments[name] = item
			return withShareApart(single)
		})
	}
	return []step{withShareApart(s)}
}

// needsOneBlock reports whether a command has an argument that applies to a single block.
func (s step) needsOneBlock() bool {
	for _, name := range strings.Fields("into after before duration start end actual_start actual_end remaining actual_work actual_cost") {
		if s.arguments[name] != nil && (s.Op == "update_block" || s.Op == "update_progress") {
			return true
		}
	}
	return s.Op == "update_block" && (s.arguments["percent"] != nil || s.arguments["to"] != nil)
}

// withShareApart reads assign's member as one of a block's members, which may come with a share.
func withShareApart(s step) step {
	members := plainMembers(s.arguments["member"])
	if s.Op != "assign" || len(members) != 1 || s.arguments["percent"] != nil {
		return s
	}
	name, percent := cutShare(textOf(members[0]))
	if name != "" {
		s.arguments["member"] = name
	}
	if percent != "" {
		s.arguments["percent"] = json.Number(percent)
	}
	return s
}

// ownKeyPrefix marks the key by which a new item's other steps name it, where the model gave none.
const ownKeyPrefix = "(command) "

// repay hands the borrowed arguments of a command to the commands that they belong to.
func repay(s step, index int) []step {
	var borrowed []step
	for _, l := range loans[s.Op] {
		arguments := map[string]any{}
		for name := range strings.FieldsSeq(l.arguments) {
			if s.arguments[name] != nil && s.schema.Properties[name] == nil {
				arguments[name] = s.arguments[name]
				delete(s.arguments, name)
			}
		}
		if len(arguments) == 0 {
			continue
		}
		next := newStep(l.op, arguments)
		if l.subject != "" {
			arguments[l.subject] = s.subject(index)
		}
		if l.subject != "" && next.schema.Properties["mode"] != nil {
			arguments["mode"] = s.arguments["mode"]
		}
		borrowed = append(borrowed, next)
	}
	if borrowed == nil {
		return []step{s}
	}
	return slices.Concat([]step{s}, borrowed, s.takeClosing())
}

// subject names the item that a command makes or changes.
func (s step) subject(index int) any {
	switch {
	case s.Op == "update_group":
		return s.arguments["group"]
	case !strings.HasPrefix(s.Op, "add_"):
		return s.arguments["block"]
	case textOf(s.arguments["key"]) == "":
		s.arguments["key"] = ownKeyPrefix + strconv.Itoa(index)
	}
	return s.arguments["key"]
}

// takeClosing moves to a last step what would hinder the others: a new name, a pin or a lock.
func (s step) takeClosing() []step {
	if s.Op != "update_block" && s.Op != "update_group" {
		return nil
	}
	closing := map[string]any{}
	for _, name := range []string{"label", "name", "pinned", "locked"} {
		if value := s.arguments[name]; value != nil && value != false {
			closing[name] = value
			delete(s.arguments, name)
		}
	}
	if len(closing) == 0 {
		return nil
	}
	subject := s.schema.PropertyOrder[0]
	closing[subject] = s.arguments[subject]
	return []step{{s.commandSpec, closing}}
}
