package tools

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/server/planner"
)

// costed has one block of ten days at 600 a day.
func costed(t *testing.T) *desk {
	return newDesk(t).planned(`{"op":"set_settings","currency":"EUR","budget":"7,000"},{"op":"add_member","name":"Ada","rate":"600/d"},
		{"op":"add_block","label":"Build","duration":"10d","members":["Ada"]}`)
}

func (d *desk) patch(commands string) answer {
	d.Helper()
	return d.ok("apply_patch", `{"schedule":"$S","commands":[`+commands+`]}`)
}

func (d *desk) gives(a answer, parts ...string) {
	d.Helper()
	for _, part := range parts {
		if !strings.Contains(a.data, part) {
			d.Errorf("%s is missing from %.3000s", part, a.data)
		}
	}
}

func TestEveryWriteSaysWhatItDoesToTheCost(t *testing.T) {
	d := costed(t)
	proposal := d.ok("what_if", `{"schedule":"$S","commands":[{"op":"resize_period","block":"Build","duration":"12d"}]}`)
	d.says(proposal, "The cost goes from 6,000 EUR to 7,200 EUR (+1,200 EUR). That is 200 EUR over the budget.")
	d.gives(proposal, `"cost":7200`)
	d.says(d.ok("move_periods", `{"schedule":"$S","blocks":["Build"],"by":"1w"}`), "The cost stays at 6,000 EUR.")
	d.says(d.ok("manage_members", `{"schedule":"$S","update":[{"member":"Ada","rate":"100/h","rate_from":"2027-03-15"}]}`), "to 7,000 EUR")
	d.says(d.patch(`{"op":"add_member","name":"Cement","kind":"material","rate":"120/m3"},{"op":"add_member","name":"Travel","kind":"expense"},
		{"op":"assign","blocks":["Build"],"member":"Cement","quantity":2.5},{"op":"assign","blocks":["Build"],"member":"Travel","amount":"€80.25"},
		{"op":"update_block","block":"Build","fixed_cost":120.25,"members":["Ada","Cement","Travel"]}`), "to 7,500.50 EUR")
	d.says(d.ok("find_items", `{"schedule":"$S","filter":"Build"}`), "Cement 2.5 m3", "Travel 80.25", "7500.5")
	d.says(d.ok("undo", `{"schedule":"$S"}`), "(-500.50 EUR)")

	free := newDesk(t).planned(`{"op":"add_block","label":"Build"}`).patch(`{"op":"resize_period","block":"Build","duration":"2d"}`)
	if strings.Contains(free.text+free.data, "cost") {
		t.Errorf("a plan with no money says %s", free.data)
	}
}

func TestABadAmountGetsAClearAnswer(t *testing.T) {
	d := costed(t)
	for command, want := range map[string]string{
		`"update_member","member":"Ada","rate":"-600/d"`:          "is negative",
		`"update_member","member":"Ada","rate":600`:               "needs a unit of time",
		`"update_member","member":"Ada","rate":"9999999999999/h"`: "would add up to more than",
		`"update_member","member":"Ada","kind":"material"`:        "Unassign it",
		`"update_block","block":"Build","fixed_cost":0.005`:       "too many decimals",
		`"update_block","block":"Build","fixed_cost":1e19`:        "too large",
		`"update_block","block":"Build","fixed_cost":"$5"`:        "not in EUR",
		`"assign","blocks":["Build"],"member":"Ada","amount":5`:   "kind is expense",
		`"set_settings","budget":-1`:                              "is negative",
		`"set_settings","currency":"dollars"`:                     "not a currency",
	} {
		for _, tool := range []string{"apply_patch", "what_if"} {
			if got := d.do(tool, `{"schedule":"$S","commands":[{"op":`+command+`}]}`); !got.IsError || !strings.Contains(got.text, want) {
				t.Errorf("%s %s answers %q, want %q", tool, command, got.text, want)
			}
		}
	}
}

func TestAnotherCurrencyKeepsEveryFigure(t *testing.T) {
	d := costed(t)
	inYen := d.patch(`{"op":"set_settings","currency":"jpy"}`)
	d.says(inYen, "The cost stays at 6,000 JPY.", "nothing was converted")
	d.says(d.patch(`{"op":"add_block","label":"Fee","fixed_cost":500}`), "to 6,500 JPY")
	if undone := d.do("undo", `{"schedule":"$S","rank":`+inYen.field("rank")+`}`); undone.field("code") != "conflict" {
		t.Errorf("500 yen become 5 euros: %s", undone.text)
	}
	d.says(d.patch(`{"op":"set_settings","currency":"KWD"},{"op":"update_block","block":"Fee","fixed_cost":0.125}`), "to 6,000.125 KWD")
	if got := d.do("apply_patch", `{"schedule":"$S","commands":[{"op":"set_settings","currency":"EUR"}]}`); !strings.Contains(got.text, "“Fee”") || !got.IsError {
		t.Errorf("0.125 is rounded: %s", got.text)
	}
}

func TestEarnedValue(t *testing.T) {
	d := costed(t)
	d.ok("save_version", `{"schedule":"$S","name":"Baseline"}`)
	d.patch(`{"op":"set_settings","status_date":"2027-03-05"},{"op":"update_progress","block":"Build","percent":40}`)
	report := d.ok("status_report", `{"schedule":"$S"}`)
	d.gives(report, `"bac":6000,"pv":3000,"ev":2400,"ac":2400,"spi":0.8,"cpi":1,"eac":6000`,
		`"earned_schedule":{"date":"2027-03-04","earned_days":4,"elapsed_days":5,"spi_t":0.8,"finish":"2027-03-17"}`,
		`"by_month":["2027-03 | 6000"]`)
	d.says(report, "follows progress", "leaves 1,000 EUR of its budget")

	for _, actuals := range []string{`"actual_work":"6d"`, `"actual_cost":3600`} {
		d.patch(`{"op":"update_progress","block":"Build",` + actuals + `}`)
		report = d.ok("status_report", `{"schedule":"$S"}`)
		d.gives(report, `"bac":6000,"pv":3000,"ev":2400,"ac":3600,"spi":0.8,"cpi":0.667,"eac":9000,"actuals_recorded":true`)
		if strings.Contains(report.text, "follows progress") || !strings.Contains(report.text, "CPI 0.667 | EAC 9,000 EUR") {
			t.Error(report.text)
		}
		d.ok("undo", `{"schedule":"$S"}`)
	}
}

func TestTheAnalysisGivesEachCost(t *testing.T) {
	d := costed(t)
	d.patch(`{"op":"add_block","label":"Fee","fixed_cost":"500.5"}`)
	content := d.ok("export_schedule", `{"schedule":"$S","format":"analysis"}`).field("content")
	for _, want := range []string{`"cost": 6500.5`, `"cost": 6000`, `"cost": 500.5`} {
		if !strings.Contains(content, want) {
			t.Errorf("%s is missing from %s", want, content)
		}
	}
}

func TestAViewersBackupOpensWithoutTheMoney(t *testing.T) {
	d := costed(t)
	d.patch(`{"op":"add_field","name":"Margin","type":"number","money":true},{"op":"update_block","block":"Build","fields":{"Margin":4217,"Zone":"North"}}`)
	d.ok("save_version", `{"schedule":"$S","name":"Baseline"}`)
	d.patch(`{"op":"update_member","member":"Ada","rate":"700/d"}`)
	viewer := d.caller
	viewer.Limit = planner.Viewer
	if analysis := d.as(viewer).ok("export_schedule", `{"schedule":"$S","format":"analysis"}`).field("content"); strings.Contains(analysis, "cost") {
		t.Errorf("a viewer is told a cost: %s", analysis)
	}
	for caller, wantsMoney := range map[planner.Caller]bool{viewer: false, d.caller: true} {
		backup, _ := json.Marshal(d.as(caller).ok("export_schedule", `{"schedule":"$S","format":"json"}`).field("content"))
		restored := d.ok("import_schedule", `{"file_name":"plan.json","content":`+string(backup)+`}`).field("schedule_id")
		block := d.ok("find_items", `{"schedule":"`+restored+`","filter":"Build"}`).text
		if !strings.Contains(block, "North") || strings.Contains(block, "cost 7000") != wantsMoney || strings.Contains(block, "4217") != wantsMoney {
			t.Errorf("with money %v, the backup gives %s", wantsMoney, block)
		}
	}
}

func TestAGroupsOwnMembersEarnValue(t *testing.T) {
	d := newDesk(t).planned(`{"op":"add_member","name":"Ada","rate":"600/d"},{"op":"add_group","name":"Works","fixed_cost":400},
		{"op":"add_block","label":"Build","group":"Works","duration":"10d"},{"op":"update_group","group":"Works","members":["Ada 10%"]}`)
	d.ok("save_version", `{"schedule":"$S","name":"Baseline"}`)
	d.patch(`{"op":"set_settings","status_date":"2027-03-05"},{"op":"update_progress","block":"Build","percent":50}`)
	d.gives(d.ok("status_report", `{"schedule":"$S"}`), `"bac":1000,"pv":500,"ev":500,"ac":500`)
}
