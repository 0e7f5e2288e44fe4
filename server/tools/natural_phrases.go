package tools

import (
	"encoding/json"
	"regexp"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/informal"
)

// rephrased lists, by op, the arguments that no command takes there, and that rephrase says in other words.
var rephrased = map[string]string{
	"add_block":       "milestone not_before status",
	"add_milestone":   "duration not_before status",
	"update_block":    "group not_before status",
	"update_group":    "parent",
	"update_progress": "status done",
	"update_field":    "block value",
}

// rephrase says in the documented way what a command says in another.
func rephrase(s step) step {
	given := s.arguments
	switch s.Op {
	case "add_block":
		if given["milestone"] == true && given["duration"] == nil {
			given["duration"] = "0"
		}
		if given["milestone"] == false || isNoTime(given["duration"]) {
			delete(given, "milestone")
		}
	case "add_milestone":
		if isNoTime(given["duration"]) {
			delete(given, "duration")
		}
	case "update_block":
		move(given, "group", "into")
		if given["end"] == nil { // a start alone keeps the duration
			move(given, "start", "to")
		}
		if given["work"] != nil && given["duration"] != nil && given["planned_by"] == nil { // as in add_block
			given["planned_by"] = plan.PlanningNames[plan.ByDuration]
		}
	case "update_group":
		move(given, "parent", "into")
	case "update_field":
		if len(given) == 3 && given["block"] != nil && given["value"] != nil {
			fields := map[string]any{textOf(given["field"]): given["value"]}
			return newStep("update_block", map[string]any{"blocks": given["block"], "fields": fields})
		}
	}
	if s.schema.Properties["constraint"] != nil {
		rephraseConstraint(given)
	}
	if hasWord(rephrased[s.Op], "status") {
		rephraseStatus(given)
	}
	return s
}

func move(arguments map[string]any, from, to string) {
	if arguments[from] != nil && arguments[to] == nil {
		arguments[to] = arguments[from]
		delete(arguments, from)
	}
}

func isNoTime(duration any) bool { return hasWord("0 0d 0h", textOf(duration)) }

var datedConstraint = regexp.MustCompile(`^(.+?)[ :]+(\d{4}-\d\d-\d\d\S*)$`)

// rephraseConstraint reads not_before, and a constraint that holds its date, as results give it.
func rephraseConstraint(given map[string]any) {
	if given["constraint_date"] != nil {
		return
	}
	if given["not_before"] != nil && given["constraint"] == nil {
		given["constraint"] = plan.ConstraintNames[plan.StartNoEarlierThan]
		move(given, "not_before", "constraint_date")
	}
	if parts, ok := partsOf(given["constraint"], "type kind", "date"); ok {
		given["constraint"] = parts[0]
		given["constraint_date"] = parts[1]
	}
	if parts := datedConstraint.FindStringSubmatch(textOf(given["constraint"])); parts != nil {
		given["constraint"] = parts[1]
		given["constraint_date"] = parts[2]
	}
}

// rephraseStatus reads a block's status as its progress. "doing" says nothing that a percentage or a date does not.
func rephraseStatus(given map[string]any) {
	if given["done"] == true && given["status"] == nil {
		delete(given, "done")
		given["status"] = "done"
	}
	percent := textOf(given["percent"])
	isMeasured := percent != "" || given["actual_start"] != nil || given["remaining"] != nil
	switch {
	case given["status"] == "done" && (percent == "" || percent == "100"):
		given["percent"] = json.Number("100")
	case given["status"] == "todo" && !isMeasured:
		given["percent"] = json.Number("0")
	case given["status"] != "doing" || !isMeasured:
		return
	}
	delete(given, "status")
}

var everyWeekday = regexp.MustCompile(`^(?:(?:every|each|weekly on|every week on|tous les|chaque) )?(\pL+)$`)

// onItsWeekday reads a new block's repeat of "every Tuesday" as weekly, from the first Tuesday on which it may start.
func onItsWeekday(command edit.Command) edit.Command {
	block, isBlock := command.(*edit.AddBlock)
	if !isBlock || len(block.After) > 0 || block.End != "" {
		return command
	}
	parts := everyWeekday.FindStringSubmatch(layout.Fold(block.Repeat))
	if parts == nil {
		return command
	}
	weekday, isWeekday := informal.Weekday(parts[1])
	if !isWeekday {
		return command
	}
	return edit.ByNames(func(names edit.Names) (edit.Steps, error) {
		weekly := *block
		start := plan.Moment{Day: max(names.Settings.Start, names.Settings.StatusDate).Day()}
		if block.Start != "" {
			start, _ = plan.ParseMoment(block.Start) // it has been respelled, or else refused
		}
		start.Day += plan.Day((weekday - start.Day.Weekday() + 7) % 7)
		weekly.Start = start.String()
		weekly.Repeat = "weekly"
		return edit.Steps{weekly}, nil
	})
}
