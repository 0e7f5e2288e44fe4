package tools

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
)

// synonym gives the arguments that some words may stand for, the likeliest first. Each part is a list of words.
type synonym struct {
	words, mean string
	within      string // the tools and commands where it holds; empty for all
}

// The first synonym that has a word decides.
var synonyms = []synonym{
	{"start date begin", "to", "move_periods"},
	{"days duration shift offset delta delay amount", "by", "move_periods"},
	{"end finish until", "", "move_periods"}, // its "to" is a start
	{"predecessor source after depends_on", "from", "add_link update_link delete_link"},
	{"successor target block task", "to", "add_link update_link delete_link"},
	{"cost spent", "actual_cost", "update_progress"},
	{"started started_on start", "actual_start", "update_progress"},
	{"finished finished_on completed_on", "actual_end", "update_progress"},
	{"date as_of", "status_date", "reschedule_unfinished set_settings"},
	{"start end on at", "date", "add_milestone"},
	{"block blocks task tasks milestone group groups line member members action actions link links calendar absence name", "items", "delete"},
	{"group parent to", "into", "reorder"},
	{"group", "item", "duplicate"},
	{"start", "not_before", "add_group update_group"},
	{"group", "blocks", "move_periods update_progress assign unassign reschedule"},
	{"end", "until", "update_series"},
	{"baseline version", "from", "diff_versions"},
	{"availability percent allocation max_units", "capacity", "add_member update_member manage_members"},
	{"note notes", "reason", "set_absences"},

	{"project plan planning", "schedule", ""},
	{"task activity milestone period item block", "block blocks item items series target milestone", ""},
	{"id ref", "key block blocks item items action link series line member group field schedule", ""},
	{"name label title text", "name block blocks action item series version label member field schedule", ""},
	{"predecessor depends_on dependency dependencies deps follows", "after", ""},
	{"successor precedes", "before", ""},
	{"assignee assigned_to assignment resource owner person people who member", "members member", ""},
	{"phase parent section group", "group parent", ""},
	{"start begin first_day date day", "start from date", ""},
	{"end finish until last_day", "end to until", ""},
	{"due finish_by deadline", "due deadline date", ""},
	{"length days", "duration", ""},
	{"effort", "work", ""},
	{"progress percent_complete percent_done percentage complete pct share allocation", "percent", ""},
	{"actual_finish", "actual_end", ""},
	{"remaining_duration left", "remaining", ""},
	{"hours_spent time_spent actual", "actual_work", ""},
	{"data_date", "status_date", ""},
	{"description note comment", "notes", ""},
	{"colour", "color", ""},
	{"cost price", "fixed_cost amount rate", ""},
	{"qty", "quantity", ""},
	{"custom_field custom", "fields", ""},
	{"option value", "choices", ""},
	{"recurrence recurring frequency repeats every", "repeat", ""},
	{"repeat_until", "until", ""},
	{"link_type dependency_type kind type", "type kind", ""},
	{"constraint_type", "constraint", ""},
	{"work_days workdays weekdays work_week", "working_days", ""},
	{"working_hours work_hours", "hours", ""},
	{"country", "holidays", ""},
	{"exception closure", "add_exceptions", ""},
	{"absence dates", "add", ""},
	{"checklist", "actions", ""},
	{"baseline version reference", "reference version", ""},
	{"query search q", "filter", ""},
	{"ops operations changes edits patch", "commands", ""},
	{"language locale", "lang", ""},
	{"why", "reason", ""},
}

// meanings lists the arguments that a word may stand for in a tool or command.
func meanings(owner, word string) []string {
	for _, s := range synonyms {
		if hasWord(s.words, word) && (s.within == "" || hasWord(s.within, owner)) {
			return strings.Fields(s.mean)
		}
	}
	return nil
}

func hasWord(list, word string) bool {
	return !strings.Contains(word, " ") && strings.Contains(" "+list+" ", " "+word+" ")
}

var (
	wordBreak = regexp.MustCompile(`([a-z])([A-Z])|[ -]`)
	padding   = regexp.MustCompile(`^new_|_(?:ids?|names?|date|percent)$`)
)

// snakeCase respells "startDate" and "Start date" as "start_date".
func snakeCase(name string) string {
	return strings.ToLower(wordBreak.ReplaceAllString(strings.TrimSpace(name), "${1}_$2"))
}

// candidates lists the arguments that a written name may stand for, the likeliest first.
func candidates(owner, written string) []string {
	name := snakeCase(written)
	if name == "new_name" || name == "new_label" {
		return []string{"name", "label"}
	}
	bare := padding.ReplaceAllString(name, "")
	singular := strings.TrimSuffix(bare, "s")
	return slices.Concat([]string{name, bare, bare + "s", singular}, meanings(owner, name), meanings(owner, bare), meanings(owner, singular))
}

// unitsInNames are the names that carry their value's unit, as in "lag_days": 2. Each gives the argument and the unit.
var unitsInNames = []struct {
	pattern    *regexp.Regexp
	name, unit string
}{
	{regexp.MustCompile(`^(?:hourly_rate|rate_per_hour)$`), "rate", "/h"},
	{regexp.MustCompile(`^(?:daily_rate|day_rate|rate_per_day)$`), "rate", "/d"},
	{regexp.MustCompile(`^(.+)_days$`), "$1", "d"},
	{regexp.MustCompile(`^(.+)_hours$|^(hours_spent)$`), "$1$2", "h"},
	{regexp.MustCompile(`^(.+)_weeks$`), "$1", "w"},
}

// cutUnit moves a unit from a name to its value, if that is a number.
func cutUnit(name string, value any) (string, any) {
	if !isNumber(value) {
		return name, value
	}
	for _, form := range unitsInNames {
		if form.pattern.MatchString(name) {
			return form.pattern.ReplaceAllString(name, form.name), textOf(value) + form.unit
		}
	}
	return name, value
}

// vagueNames mean the item or its new name, by what else is given. So they are settled after the others, in this order.
var vagueNames = []string{"id", "name", "label", "title", "text", "new_name", "new_label"}

// maxStrays is more arguments than any command has.
const maxStrays = 50

// rename gives each argument that a schema lacks the name that it stands for, unless that one is given too.
func rename(owner string, object map[string]any, schema *jsonschema.Schema) {
	var strays []string
	for _, name := range slices.Sorted(maps.Keys(object)) {
		if schema.Properties[name] == nil && name != "op" {
			strays = append(strays, name)
		}
	}
	if len(strays) > maxStrays {
		return
	}
	slices.SortStableFunc(strays, func(a, b string) int { return slices.Index(vagueNames, a) - slices.Index(vagueNames, b) })
	for _, stray := range strays {
		if stray == "new_name" || stray == "new_label" {
			nameSubject(object, schema)
		}
		renameOne(owner, object, schema, stray)
	}
	nameSubject(object, schema)
}

func renameOne(owner string, object map[string]any, schema *jsonschema.Schema, stray string) {
	original := object[stray]
	delete(object, stray)
	written, value := cutUnit(snakeCase(stray), original)
	for _, name := range candidates(owner, written) {
		if schema.Properties[name] != nil && !isGiven(object, name) {
			object[name] = value
			return
		}
	}
	object[stray] = original
}

// isGiven also counts the other number: with "blocks", there is no room for "block".
func isGiven(object map[string]any, name string) bool {
	return object[name] != nil || object[name+"s"] != nil || object[strings.TrimSuffix(name, "s")] != nil
}

// nameSubject takes a name for the item to change, where nothing else says which it is.
func nameSubject(object map[string]any, schema *jsonschema.Schema) {
	if len(schema.PropertyOrder) == 0 {
		return
	}
	subject := schema.PropertyOrder[0]
	if !hasWord("block group line member action series field", subject) || isGiven(object, subject) {
		return
	}
	for _, name := range []string{"name", "label"} {
		if object[name] != nil {
			object[subject] = object[name]
			delete(object, name)
			return
		}
	}
}
