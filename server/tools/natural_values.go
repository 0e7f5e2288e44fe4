package tools

import (
	"encoding/json"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/palmaplan/palmaplan/server/informal"
)

// textOf gives a string or a number as a text, and anything else as "".
func textOf(value any) string {
	if number, ok := value.(json.Number); ok {
		return number.String()
	}
	text, _ := value.(string)
	return text
}

func isNumber(value any) bool {
	_, ok := unquoted(value).(json.Number)
	return ok
}

// listOf takes one value for a list of one.
func listOf(value any) []any {
	if list, ok := unquoted(value).([]any); ok {
		return list
	}
	if value == nil || value == "" {
		return []any{}
	}
	return []any{value}
}

// objectsIn gives the objects of a list, or an object that stands alone.
func objectsIn(value any) (objects []map[string]any) {
	for _, item := range listOf(value) {
		if object, ok := item.(map[string]any); ok {
			objects = append(objects, object)
		}
	}
	return objects
}

// plainValue rewrites the value of an argument.
func plainValue(owner, name string, value any, schema *jsonschema.Schema) any {
	if list, ok := value.([]any); ok && len(list) == 1 && schema.Type != "array" {
		value = list[0]
	}
	switch {
	case name == "commands":
		return value
	case schema.Items != nil && schema.Items.Type == "object":
		return mapped(listOf(value), func(entry any) any { return plainEntry(owner, entry, schema.Items) })
	case name == "members" && owner != "get_workload":
		return plainMembers(value)
	case (name == "after" || name == "before") && schema.Type == "array":
		return mapped(listOf(value), plainLinkEnd)
	case name == "actions":
		return mapped(listOf(value), plainAction)
	case name == "estimate":
		return plainEstimate(value)
	case name == "working_days":
		return plainWeekdays(value)
	case name == "percent" || name == "capacity":
		return plainPercent(value)
	case name == "priority":
		return plainPriority(value)
	case schema.Type == "boolean":
		return plainTruth(value)
	}
	return plainChoice(name, value, schema)
}

var writtenDays = regexp.MustCompile(`\.\.| to | au `)

// plainEntry also takes a text for an entry that needs only one, such as a new member's name or a run of days.
func plainEntry(owner string, entry any, schema *jsonschema.Schema) any {
	object, isObject := unquoted(entry).(map[string]any)
	text := textOf(entry)
	switch {
	case isObject:
		normalise(owner, object, schema)
		return object
	case text == "" || len(schema.Required) != 1:
		return entry
	}
	if days := writtenDays.Split(text, 2); len(days) == 2 && schema.Required[0] == "from" {
		return map[string]any{"from": days[0], "to": days[1]}
	}
	return map[string]any{schema.Required[0]: text}
}

// partsOf reads an object that holds only some known parts. Each of those is given by the words for it.
func partsOf(value any, known ...string) (parts []any, ok bool) {
	object, ok := value.(map[string]any)
	parts = make([]any, len(known))
	for name, part := range object {
		at := slices.IndexFunc(known, func(names string) bool { return hasWord(names, snakeCase(name)) })
		if at < 0 || parts[at] != nil || (part != nil && textOf(part) == "") {
			return nil, false
		}
		parts[at] = part
	}
	return parts, ok && parts[0] != nil
}

// A share is written "Hugo 50%", "Hugo[50%]", "Hugo (50%)" or "Hugo @ 50%".
var writtenShare = regexp.MustCompile(`^(.+?)(?: *[\[(@:] *| +at +| +)(\d+) *% *[\])]?$`)

// cutShare gives a member's name, and their percentage or "".
func cutShare(text string) (name, percent string) {
	if parts := writtenShare.FindStringSubmatch(text); parts != nil {
		return parts[1], parts[2]
	}
	return text, ""
}

func plainMembers(value any) []any {
	return mapped(listOf(value), func(member any) any {
		name, percent := cutShare(textOf(member))
		if parts, ok := partsOf(member, "member name id resource person", "percent share allocation"); ok {
			name = textOf(parts[0])
			percent = strings.TrimRight(textOf(plainPercent(parts[1])), " %")
		}
		switch {
		case name == "":
			return member
		case percent == "":
			return name
		}
		return name + " " + percent + "%"
	})
}

// plainLinkEnd spells {"block": "Design", "type": "SS", "lag": 2} as "Design SS+2d".
func plainLinkEnd(end any) any {
	parts, ok := partsOf(end, "block task from to id name label predecessor successor", "type link_type", "lag lag_days")
	if !ok {
		return end
	}
	lag := informal.Amount(textOf(parts[2]))
	if lag != "" && !strings.ContainsAny(lag[:1], "+-") {
		lag = "+" + lag
	}
	kind := textOf(parts[1])
	if known := otherValues["type"][snakeCase(kind)]; known != "" {
		kind = known
	}
	return words(" ", textOf(parts[0]), strings.ToUpper(kind)+lag)
}

func plainAction(action any) any {
	if parts, ok := partsOf(action, "label name title"); ok {
		return parts[0]
	}
	return action
}

func plainEstimate(value any) any {
	if parts, ok := partsOf(value, "optimistic min best low", "likely most_likely expected", "pessimistic max worst high"); ok {
		return parts
	}
	return value
}

func plainWeekdays(value any) any {
	days := []any{}
	for _, written := range listOf(value) {
		codes := informal.Weekdays(textOf(written))
		if codes == nil {
			return value
		}
		for _, code := range codes {
			days = append(days, code)
		}
	}
	return days
}

// plainPercent takes a fraction, such as 0.5, for its percentage. 1 stays 1%.
func plainPercent(value any) any {
	fraction, err := strconv.ParseFloat(textOf(value), 64)
	if err == nil && fraction > 0 && fraction < 1 {
		return json.Number(strconv.Itoa(int(math.Round(fraction * 100))))
	}
	return value
}

var priorities = informal.Lookup(map[json.Number]string{
	"100": "lowest,very_low", "300": "low,basse", "500": "normal,medium,normale,moyenne", "700": "high,haute", "900": "very_high", "1000": "highest,top",
})

func plainPriority(value any) any {
	if priority, known := priorities[snakeCase(textOf(value))]; known {
		return priority
	}
	return value
}

var truths = informal.Lookup(map[bool]string{true: "true,yes,oui,1", false: "false,no,non,0"})

func plainTruth(value any) any {
	if truth, known := truths[strings.ToLower(textOf(value))]; known {
		return truth
	}
	return value
}

// otherValues has other words for the values of an argument, by its name.
var otherValues = map[string]map[string]string{
	"type": informal.Lookup(map[string]string{
		"FS": "finish_to_start,finish_start", "SS": "start_to_start,start_start", "FF": "finish_to_finish,finish_finish", "SF": "start_to_finish,start_finish",
		"text": "string", "number": "integer,int,float,decimal,numeric", "yes/no": "boolean,bool,checkbox,flag,yes_no", "choice": "enum,select,list,dropdown",
	}),
	"status": informal.Lookup(map[string]string{
		"todo": "to_do,not_started,open,pending,à_faire", "doing": "in_progress,started,ongoing,en_cours", "done": "complete,completed,finished,closed,terminé,fait",
	}),
	"kind": informal.Lookup(map[string]string{
		"blocks": "tasks,task,activities", "links": "dependencies", "members": "people,resources", "versions": "baselines", "groups": "phases",
		"person": "work,labour,labor,human", "expense": "cost",
	}),
	"format":     informal.Lookup(map[string]string{"xlsx": "excel", "mspdi": "msproject,ms_project,project_xml", "ics": "ical,icalendar", "xer": "p6,primavera"}),
	"goal":       informal.Lookup(map[string]string{"overloads": "level,levelling,leveling,overallocation", "date": "deadline"}),
	"view":       informal.Lookup(map[string]string{"kanban": "board"}),
	"planned_by": informal.Lookup(map[string]string{"work": "effort,fixed_work", "duration": "fixed_duration"}),
}

func plainChoice(name string, value any, schema *jsonschema.Schema) any {
	if otherValues[name] == nil && schema.Enum == nil {
		return value
	}
	word := snakeCase(textOf(value))
	if known := otherValues[name][word]; known != "" {
		return known
	}
	for _, form := range []string{word + "s", strings.TrimSuffix(word, "s"), strings.TrimSuffix(word, "ly"), strings.Replace(word, "daily", "day", 1)} {
		if slices.Contains(schema.Enum, any(form)) {
			return form
		}
	}
	return value
}
