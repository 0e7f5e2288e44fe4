package main

import (
	"fmt"
	"strings"
	"time"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// excess is a call that passes a limit. Its arguments are about the schedule "Slab".
type excess struct {
	limit           string // its constant
	tool, arguments string
}

// copies repeats a JSON value, in which # stands for the copy's number.
func copies(count int, value string) string {
	values := make([]string, count)
	for i := range values {
		values[i] = strings.ReplaceAll(value, "#", fmt.Sprint(i))
	}
	return strings.Join(values, ",")
}

func letters(count int) string { return `"` + strings.Repeat("é", count) + `"` }

func everyOtherDay(count int) string {
	days := make([]string, count)
	for i := range days {
		days[i] = time.Date(2027, 3, 1+2*i, 0, 0, 0, 0, time.UTC).Format(`{"from":"2006-01-02"}`)
	}
	return strings.Join(days, ",")
}

// doubling puts what some commands add to the group G0 in a new group beside a copy of it, again and again.
func doubling(times int, commands string) string {
	commands = `{"op":"add_group","name":"G0","key":"0"},` + commands
	for i := range times {
		commands += fmt.Sprintf(`,{"op":"add_group","name":"G","key":"%[2]d"},{"op":"reorder","item":"%[1]d","into":"%[2]d"},{"op":"duplicate","item":"%[1]d","name":"Copy"}`, i, i+1)
	}
	return commands
}

func allLinked(blocks int) string {
	commands := make([]string, blocks)
	for i := range commands {
		commands[i] = fmt.Sprintf(`{"op":"add_block","label":"B%d","group":"G0","after":[%s]}`, i, copies(i, `"B# SS"`))
	}
	return strings.Join(commands, ",")
}

func nested(levels int) string {
	commands := `{"op":"add_group","name":"Level 1"}`
	for level := 1; level < levels; level++ {
		commands += fmt.Sprintf(`,{"op":"add_group","name":"Level %d","parent":"Level %d"}`, level+1, level)
	}
	return commands
}

func onSlab(arguments string) string { return `{"schedule":"Slab",` + arguments + `}` }

func excessivePatch(limit, commands string) excess {
	return excess{limit, "apply_patch", onSlab(`"commands":[` + commands + `]`)}
}

const eightShifts = `00:00-01:00,02:00-03:00,04:00-05:00,06:00-07:00,08:00-09:00,10:00-11:00,12:00-13:00,14:00-15:00`

// preparations leave "Slab" one step from some limits.
func preparations() []excess {
	calls := []excess{
		{"", "create_schedule", slab},
		{"", "create_schedule", `{"name":"Away","start":"2027-03-01","commands":[{"op":"add_member","name":"M"},{"op":"set_absences","member":"M","add":[` + everyOtherDay(3_000) + `]},` +
			copies(60, `{"op":"add_block","label":"B","duration":"2500d","members":["M"]}`) + `]}`},
		{"", "create_schedule", `{"name":"Crowd","commands":[` + copies(5_000, `{"op":"add_member","name":"A#"}`) + `]}`},
		{"", "apply_patch", `{"schedule":"Crowd","commands":[` + copies(5_000, `{"op":"add_member","name":"B#"}`) + `]}`},
	}
	for i := range 25 {
		calls = append(calls, excess{"", "share_schedule", onSlab(fmt.Sprintf(`"link":"L%d"`, i))})
	}
	return calls
}

func excesses() []excess {
	const everyDay = `"working_days":["mon","tue","wed","thu","fri","sat","sun"],"hours":"` + eightShifts + `"`
	return []excess{
		excessivePatch("MaxBlocks", doubling(30, copies(49, `{"op":"add_block","label":"B","group":"G0"}`))),
		excessivePatch("MaxLinks", doubling(30, allLinked(46))),
		{"MaxMembers", "manage_members", `{"schedule":"Crowd","add":[{"name":"One more"}]}`},
		excessivePatch("MaxCalendars", copies(plan.MaxCalendars, `{"op":"add_calendar","name":"C#"}`)),
		excessivePatch("IDsPerItem", copies(800, `{"op":"add_calendar","name":"C#"},{"op":"delete","items":["C#"]}`)),
		excessivePatch("MaxDepth", nested(plan.MaxDepth+1)),
		{"FirstYear", "move_periods", onSlab(`"blocks":["Pour"],"to":"1969-12-31"`)},
		{"LastYear", "move_periods", onSlab(`"blocks":["Pour"],"by":"9000w"`)},
		excessivePatch("MaxWork", `{"op":"add_block","label":"B","work":"9999999w"}`),
		{"MaxLength", "resize_period", onSlab(`"block":"Pour","duration":"9999999w"`)},
		excessivePatch("MaxPriority", `{"op":"add_block","label":"B","priority":1001}`),
		excessivePatch("maxOccurrences", `{"op":"add_block","label":"B","repeat":"daily","until":"2040-01-01"}`),
		excessivePatch("MaxViewName", `{"op":"save_view","name":`+letters(plan.MaxViewName+1)+`}`),
		excessivePatch("MaxColumnWidth", `{"op":"save_view","name":"V","columns":["notes:801"]}`),
		excessivePatch("MaxPercent", `{"op":"add_member","name":"M","capacity":100001}`),
		excessivePatch("MaxName", `{"op":"add_block","label":`+letters(plan.MaxName+1)+`}`),
		excessivePatch("MaxNotes", `{"op":"add_block","label":"B","notes":`+letters(plan.MaxNotes+1)+`}`),
		excessivePatch("MaxList", `{"op":"add_block","label":"B","tags":[`+copies(plan.MaxList+1, `"t#"`)+`]}`),
		excessivePatch("MaxContent", doubling(30, `{"op":"add_block","label":"B","group":"G0","notes":`+letters(plan.MaxNotes)+`}`)),
		excessivePatch("MaxContent", doubling(13, `{"op":"add_block","label":"B","group":"G0"}`)+`,{"op":"update_block","blocks":["13"],"notes":`+letters(plan.MaxNotes)+`}`),
		{"MaxExceptions", "set_calendar", onSlab(`"add_exceptions":[` + everyOtherDay(plan.MaxExceptions+1) + `]`)},
		{"MaxIntervals", "set_calendar", onSlab(`"hours":"` + eightShifts + `,16:00-17:00"`)},
		excessivePatch("MaxCalendarYears", copies(199, `{"op":"add_calendar","name":"C#",`+everyDay+`,"add_exceptions":[{"from":"1970-01-01"},{"from":"2149-12-31"}]}`)),
		excessivePatch("MaxCalendarYears", copies(199, `{"op":"add_calendar","name":"C#",`+everyDay+`,"holidays":"FR"}`)+`,{"op":"add_block","label":"Far","start":"2149-01-01"}`),
		excessivePatch("MaxShifts", `{"op":"add_member","name":"M"},{"op":"assign","blocks":["Pour"],"member":"M"},{"op":"add_calendar","name":"C",`+everyDay+`},`+
			doubling(30, `{"op":"add_block","label":"B","group":"G0","duration":"30000d","calendar":"C","members":["M"]}`)),
		{"maxVersionName", "save_version", onSlab(`"name":` + letters(121))},
		{"maxShares", "share_schedule", onSlab(`"link":"One more"`)},
		{"MaxShareDays", "share_schedule", onSlab(`"link":"L","days":91`)},
		{"maxShareName", "share_schedule", onSlab(`"link":` + letters(81))},
		{"maxShareFilter", "share_schedule", onSlab(`"link":"L","filter":` + letters(501))},

		{"maxMessageBytes", "list_schedules", `{"padding":` + letters(9<<20) + `}`},
		{"maxValues", "apply_patch", onSlab(`"commands":[` + strings.Repeat("{},", 5_000_000) + `{}]`)},
		{"maxValues", "apply_patch", onSlab(`"commands":[` + copies(6, `"{\"a\":[`+strings.Repeat("{},", 900_000)+`{}]}"`) + `]`)},
		{"maxItems", "move_periods", onSlab(`"by":"1d","blocks":[` + copies(20_001, `"Pour"`) + `]`)},
		excessivePatch("MaxCommands", copies(5_001, `{"op":"reschedule"}`)),
		{"maxReason", "move_periods", onSlab(`"blocks":["Pour"],"by":"1d","reason":` + letters(2_001))},
		{"maxRequestID", "move_periods", onSlab(`"blocks":["Pour"],"by":"1d","request_id":` + letters(201))},
		{"maxFilterTerms", "find_items", onSlab(`"filter":"` + strings.Repeat("a ", 33) + `"`)},
		{"maxOption", "show_schedule", onSlab(`"filter":` + letters(1_001))},
		{"maxViewState", "view_frame", onSlab(`"state":` + letters(50_001))},
		{"maxViewState", "view_load", onSlab(`"state":` + letters(50_001))},

		{"mostRuns", "forecast", onSlab(`"runs":2000000000`)},
		{"mostSeconds", "propose_fixes", onSlab(`"goal":"overloads","seconds":51`)},
		{"maxAllowances", "propose_fixes", onSlab(`"goal":"overloads","stand_ins":[` + copies(501, `{"member":"M"}`) + `]`)},
		{"MaxPauses", "propose_fixes", `{"schedule":"Away","goal":"absences"}`},
		{"MaxBytes", "view_upload", onSlab(`"upload":"u","size":2000000000`)},
	}
}
