package main

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/frames"
	"github.com/palmaplan/palmaplan/store/storetest"
)

// toolCall is a tool's name, a space, and its arguments other than the schedule. In those, $N is a number that is never
// the same, $LAST the last block, $RANK the latest rank, $PREVIOUS the one before, and $PROPOSAL the latest proposal.
type toolCall string

func (s toolCall) tool() string { return strings.Fields(string(s))[0] }

// timedCall is one toolCall to time. Those around it leave the schedule as every other call finds it.
type timedCall struct {
	name          string
	timed         toolCall
	before, after []toolCall
}

func plainCall(name string, timed toolCall, before ...toolCall) timedCall {
	return timedCall{name, timed, before, nil}
}

func undoneCall(name string, timed toolCall, before ...toolCall) timedCall {
	return timedCall{name, timed, before, []toolCall{"undo"}}
}

const (
	moveLast    toolCall = `move_periods "blocks":["$LAST"],"by":"1d"`
	proposing   toolCall = `what_if "commands":[{"op":"move_periods","blocks":["$LAST"],"by":"1w"}]`
	gridColumns          = "layout=grid\ncolumns=start,end,duration,work,cost,assignees,predecessors,total_float"
	smallCSV             = "name,start,duration\nPour,2027-03-01,5d\nCure,2027-03-08,2d\n"
)

func frame(state ...string) toolCall {
	text, _ := json.Marshal(strings.Join(append(state, "want=page", "width=900", "height=1000"), "\n"))
	return toolCall(`view_frame "state":` + string(text))
}

// patch repeats a command for blocks 2, 4, 6 and so on. In it, $EVEN is that number and $ODD the one before.
func patch(times int, command string) toolCall {
	commands := make([]string, times)
	for i := range commands {
		commands[i] = strings.NewReplacer("$EVEN", fmt.Sprint(2*i+2), "$ODD", fmt.Sprint(2*i+1)).Replace(command)
	}
	return toolCall(`apply_patch "commands":[` + strings.Join(commands, ",") + `]`)
}

// timedCalls has every tool and every panel. Reads come first, so that they meet the same journal in every run.
var timedCalls = []timedCall{
	plainCall("list_schedules", `list_schedules`),
	plainCall("describe_commands", `describe_commands`),
	plainCall("get_changes_since_empty", `get_changes_since "rank":$RANK`),
	plainCall("get_changes_since", `get_changes_since "rank":1`),
	plainCall("show_schedule", `show_schedule`),
	plainCall("get_schedule", `get_schedule`),
	plainCall("find_items", `find_items "filter":"is:critical"`),
	plainCall("find_items_by_text", `find_items "filter":"task 99"`),
	plainCall("explain", `explain "block":"$LAST"`),
	plainCall("explain_by_name", `explain "block":"task 99"`),
	plainCall("diff_versions", `diff_versions`),
	plainCall("get_workload", `get_workload`),
	plainCall("check_schedule", `check_schedule`),
	plainCall("status_report", `status_report`),
	plainCall("forecast_200_runs", `forecast "runs":200,"seed":$N`),
	plainCall("propose_fixes_overloads_500ms", `propose_fixes "goal":"overloads","seconds":0.5`),
	plainCall("propose_fixes_absences_500ms", `propose_fixes "goal":"absences","seconds":0.5`),
	plainCall("export_schedule", `export_schedule "format":"csv","filter":"$LAST"`),
	plainCall("what_if", proposing),
	plainCall("view_load_changes", `view_load "since":1`),
	plainCall("panel_gantt", frame("critical=1")),
	plainCall("grid", frame(gridColumns)),
	plainCall("grid_sorted", frame(gridColumns, "sort=-cost")),
	plainCall("grid_grouped", frame(gridColumns, "group_by=assignees")),
	plainCall("grid_filtered", frame(gridColumns, "filter=is:critical OR duration>5d")),
	plainCall("panel_details", frame("want=details", "selected=$LAST")),
	plainCall("panel_kanban", frame("view=kanban")),
	plainCall("panel_agenda", frame("view=agenda")),
	plainCall("panel_update", frame("view=update")),
	plainCall("panel_proposal", frame("proposal=$PROPOSAL", "only=1"), proposing),
	plainCall("panel_comparison", frame("before=1", "only=1")),
	plainCall("panel_workload", frame("advice=workload")),
	plainCall("panel_forecast", frame(`advice=forecast {"runs":200,"seed":$N}`)),
	plainCall("panel_report", frame("advice=report")),

	undoneCall("move_periods", moveLast),
	undoneCall("move_periods_first", `move_periods "blocks":["b1"],"by":"1w"`),
	undoneCall("show_schedule_after_a_move", `show_schedule`, moveLast),
	undoneCall("view_load_after_a_move", `view_load`, moveLast),
	undoneCall("diff_versions_after_a_move", `diff_versions "from":"$PREVIOUS"`, moveLast),
	undoneCall("grid_after_a_move", frame(gridColumns), moveLast),
	undoneCall("grid_sorted_after_a_move", frame(gridColumns, "sort=-cost"), moveLast),
	undoneCall("status_report_after_a_move", `status_report`, moveLast),
	undoneCall("set_work", patch(1, `{"op":"update_block","block":"b$EVEN","work":"12d"}`)),
	undoneCall("set_work_50", patch(50, `{"op":"update_block","block":"b$EVEN","work":"12d"}`)),
	undoneCall("set_rate", patch(1, `{"op":"update_member","member":"Zoé","rate":"75/h"}`)),
	undoneCall("resize_period", `resize_period "block":"$LAST","duration":"20d"`),
	undoneCall("update_progress", `update_progress "block":"$LAST","percent":50`),
	undoneCall("set_action_status", `set_action_status "action":"Sign","status":"done"`),
	undoneCall("set_absences", `set_absences "member":"Zoé","add":[{"from":"2027-03-01","to":"2027-03-12"}]`),
	undoneCall("set_calendar", `set_calendar "add_exceptions":[{"from":"2027-03-03"}]`),
	undoneCall("manage_members", `manage_members "add":[{"name":"Li"}]`),
	undoneCall("apply_patch_add_one", patch(1, `{"op":"add_block","label":"New","after":["b$EVEN"]}`)),
	undoneCall("apply_patch_add_50", patch(50, `{"op":"add_block","label":"New","after":["Task $EVEN"]}`)),
	undoneCall("apply_patch_delete_50", patch(50, `{"op":"delete","items":["b$EVEN"]}`)),
	undoneCall("apply_patch_reorder_50", patch(50, `{"op":"reorder","item":"b$EVEN","before":"b$ODD"}`)),
	undoneCall("apply_patch_duplicate_50", patch(50, `{"op":"duplicate","item":"b$EVEN","name":"Copy"}`)),
	undoneCall("apply_patch_move_all", `apply_patch "commands":[{"op":"reschedule_unfinished","status_date":"2030-01-01"}]`),
	undoneCall("apply_patch_proposal", `apply_patch "proposal":"$PROPOSAL"`, proposing),
	undoneCall("redo", `redo`, moveLast, `undo`),
	plainCall("undo", `undo`, moveLast),
	plainCall("save_version", `save_version "name":"Version $N"`),
	{"share_schedule", `share_schedule "link":"Client","days":7`, nil, []toolCall{`share_schedule "revoke":"Client"`}},
	{"delete_schedule", `delete_schedule`, nil, []toolCall{`delete_schedule "restore":true`}},
	plainCall("create_schedule", toolCall(`create_schedule `+slab[1:len(slab)-1])),
	plainCall("import_schedule", toolCall(fmt.Sprintf(`import_schedule "name":"Import $N","content":%q`, smallCSV))),
	plainCall("view_upload", toolCall(fmt.Sprintf(`view_upload "upload":"upload-$N","file_name":"slab.csv","size":%d,"data":%q`,
		len(smallCSV), base64.StdEncoding.EncodeToString([]byte(smallCSV))))),
}

func TestEveryToolAndPanelHasABenchmarkThatRuns(t *testing.T) {
	t.Parallel()
	d := newDesk(machine{t, storetest.SQLite(t)}, "stdio", plantest.Team(100))
	var names, tools []string
	for _, c := range timedCalls {
		d.do(slices.Concat(c.before, []toolCall{c.timed}, c.after)...)
		names = append(names, c.name)
		tools = append(tools, c.timed.tool())
	}
	for tool, err := range d.session.Tools(t.Context(), nil) {
		if d.must(err); !slices.Contains(tools, tool.Name) {
			t.Errorf("%s needs a row in timedCalls", tool.Name)
		}
	}
	for _, panel := range frames.Panels {
		if !slices.Contains(names, "panel_"+panel.Name) {
			t.Errorf("panel_%s needs a row in timedCalls", panel.Name)
		}
	}
}
