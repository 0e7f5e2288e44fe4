package tools

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/server/informal"
)

// An op is a verb and a noun, and each has other words.
var (
	opVerbs = informal.Lookup(map[string]string{
		"add": "create,new,insert,define", "update": "set,edit,change,modify,rename,record", "delete": "remove",
		"move": "shift,delay", "resize": "extend", "duplicate": "copy",
	})
	opNouns = informal.Lookup(map[string]string{
		"block": "blocks,task,tasks,activity,period,periods,item,items", "link": "links,dependency,predecessor", "group": "phase",
		"member": "members,resource,person", "field": "custom_field", "absence": "absences,leave,vacation,time_off",
		"settings": "schedule,project,status_date,budget,currency,mode",
	})
	otherOps = informal.Lookup(map[string]string{
		"add_link":        "link,link_block",
		"delete_link":     "unlink",
		"add_block":       "add_series,add_recurring,add_recurring_block",
		"update_block":    "update_milestone,update_duration,update_work,update_constraint,update_cost,update_fields,update_estimate,update_tags",
		"update_member":   "update_rate,update_capacity",
		"update_progress": "progress,update_actuals",
		"move_periods":    "move,move_block,move_milestone,move_group",
		"resize_period":   "resize,resize_block",
		"split_block":     "split,pause,pause_block",
		"assign":          "assign_member,add_assignment,update_assignment",
		"unassign":        "unassign_member,delete_assignment",
		"set_absences":    "add_absence,update_absence",
		"set_calendar":    "update_calendar,update_holidays",
		"set_settings":    "update_settings",
		"duplicate":       "duplicate_block,duplicate_group",
		"delete":          "delete_block,delete_milestone,delete_group,delete_line,delete_member,delete_action,delete_calendar",
	})
)

// plainOp gives the op that a name such as "create_task" stands for, or else that name.
func plainOp(written string) string {
	if isOp(written) || registry[written] != nil {
		return written
	}
	name := snakeCase(written)
	verb, noun, _ := strings.Cut(name, "_")
	respelled := words("_", cmp.Or(opVerbs[verb], verb), cmp.Or(opNouns[noun], noun))
	for _, op := range []string{name, respelled, otherOps[respelled]} {
		if isOp(op) {
			return op
		}
	}
	return written
}

func isOp(name string) bool {
	return slices.ContainsFunc(catalogue(), func(spec commandSpec) bool { return spec.Op == name })
}

// plainCommand gives a command its "op", with the arguments beside it.
func plainCommand(written any) any {
	command, isObject := unquoted(written).(map[string]any)
	if !isObject {
		return written
	}
	for _, name := range slices.Sorted(maps.Keys(command)) {
		inner, wraps := command[name].(map[string]any)
		switch {
		case wraps && hasWord("args arguments params", name):
			delete(command, name)
			maps.Copy(inner, command)
			command = inner
		case wraps && len(command) == 1 && isOp(plainOp(name)):
			inner["op"] = name
			command = inner
		}
	}
	for _, name := range []string{"command", "cmd", "operation", "type", "action", "tool"} {
		if command["op"] == nil && isOp(plainOp(textOf(command[name]))) {
			command["op"] = command[name]
			delete(command, name)
		}
	}
	if op, named := command["op"].(string); named {
		command["op"] = plainOp(op)
	}
	return command
}
