package tools

import (
	"strings"
	"testing"
)

// Each natural form must propose exactly what its documented form does.
func TestANaturalCommandDoesWhatItsDocumentedFormDoes(t *testing.T) {
	d := newDesk(t).planned(chain + `,{"op":"add_block","label":"C","duration":"2d"},{"op":"add_action","block":"A","label":"Sign"},{"op":"add_member","name":"Hugo"}`)
	for _, pair := range [][2]string{
		{`{"op":"update_block","block":"A","duration":"8d"}`, `{"op":"resize_period","block":"A","duration":"8d"}`},
		{`{"op":"update_block","blocks":["A","C"],"duration":4}`, `{"op":"resize_period","block":"A","duration":"4d"},{"op":"resize_period","block":"C","duration":"4d"}`},
		{`{"op":"update_block","block":"C","after":["A SS+1d"]}`, `{"op":"add_link","from":"A","to":"C","type":"SS","lag":"1d"}`},
		{`{"op":"update_block","block":"B","after":"C"}`, `{"op":"delete_link","from":"A","to":"B"},{"op":"add_link","from":"C","to":"B"}`},
		{`{"op":"update_block","block":"B","predecessors":["A",{"task":"C","type":"finish-to-finish","lag":9}]}`, `{"op":"add_link","from":"C","to":"B","type":"FF","lag":"9d"}`},
		{`{"op":"update_task","id":"C","name":"D","start_date":"2027-03-08","locked":true}`, `{"op":"move_periods","blocks":["C"],"to":"2027-03-08"},{"op":"update_block","block":"C","label":"D","locked":true}`},
		{`{"op":"update_block","block":"C","start":"2027-03-08","end":"2027-03-12"}`, `{"op":"resize_period","block":"C","start":"2027-03-08","end":"2027-03-12"}`},
		{`{"op":"rename_block","name":"C","new_name":"D"}`, `{"op":"update_block","block":"C","label":"D"}`},
		{`{"op":"update_block","block":"C","group":"Build"}`, `{"op":"reorder","item":"C","into":"Build"}`},
		{`{"op":"update_block","block":"A","status":"completed"}`, `{"op":"update_progress","block":"A","percent":100}`},
		{`{"op":"update_progress","task":"A","percentComplete":0.4}`, `{"op":"update_progress","block":"A","percent":40}`},
		{`{"op":"update_block","block":"C","not_before":"2027-04-01"}`, `{"op":"update_block","block":"C","constraint":"snet","constraint_date":"2027-04-01"}`},
		{`{"op":"add_block","label":"N","duration":"9d","before":["B"]}`, `{"op":"add_block","label":"N","duration":"9d"},{"op":"add_link","from":"N","to":"B"}`},
		{`{"op":"add_block","label":"N","group":"Launch","members":["Noor"]}`, `{"op":"add_group","name":"Launch"},{"op":"add_member","name":"Noor"},{"op":"add_block","label":"N","group":"Launch","members":["Noor"]}`},
		{`{"type":"create_task","name":"N","duration_days":3,"depends_on":"A","assignee":"Hugo[50%]"}`, `{"op":"add_block","label":"N","duration":"3d","after":["A"],"members":["Hugo 50%"]}`},
		{`{"add_block":{"title":"N","effort_hours":16,"cost":500,"resources":[{"member":"Hugo","percent":50}]}}`, `{"op":"add_block","label":"N","work":"16h","fixed_cost":"500","members":["Hugo 50%"]}`},
		{`{"op":"add_block","label":"N","milestone":true,"date":"2027-04-01"}`, `{"op":"add_milestone","label":"N","date":"2027-04-01"}`},
		{`{"op":"add_block","label":"N","repeat":"every Tuesday","until":"end of June"}`, `{"op":"add_block","label":"N","repeat":"weekly","start":"2027-03-02","until":"2027-06-30"}`},
		{`{"op":"assign","block":"C","members":["Ada (50%)","Hugo"]}`, `{"op":"update_block","block":"C","members":["Ada 50%","Hugo"]}`},
		{`{"op":"add_dependency","predecessor":["A","B"],"successor":"C"}`, `{"op":"add_link","from":"A","to":"C"},{"op":"add_link","from":"B","to":"C"}`},
		{`{"op":"move_block","block":"A","days":3}`, `{"op":"move_periods","blocks":["A"],"by":"3d"}`},
		{`{"op":"remove_task","task":"C"}`, `{"op":"delete","items":["C"]}`},
		{`{"op":"add_absence","member":"Ada","start":"2027-03-08","end":"2027-03-09","reason":"leave"}`, `{"op":"set_absences","member":"Ada","add":[{"from":"2027-03-08","to":"2027-03-09"}]}`},
		{`{"op":"update_member","name":"Ada","daily_rate":600,"working_days":"Monday to Wednesday"}`, `{"op":"update_member","member":"Ada","rate":"600/d","working_days":["mon","tue","wed"]}`},
		{`{"op":"set_field","block":"A","field":"Zone","value":"North"}`, `{"op":"update_block","block":"A","fields":{"Zone":"North"}}`},
		{`{"op":"add_custom_field","args":{"name":"Risk","type":"enum","options":["low","high"]}}`, `{"op":"add_field","name":"Risk","type":"choice","choices":["low","high"]}`},
		{`{"op":"set_action_status","action":"Sign","status":"in progress"}`, `{"op":"set_action_status","action":"Sign","status":"doing"}`},
		{`{"op":"update_block","block":"C","priority":"highest"}`, `{"op":"update_block","block":"C","priority":1000}`},
		{`{"op":"add_block","label":"N","priority":"Low"}`, `{"op":"add_block","label":"N","priority":300}`},
		{`{"op":"set_settings","holidays":"FR"}`, `{"op":"set_calendar","holidays":"FR"}`},
	} {
		got := d.do("what_if", `{"commands":[`+pair[0]+`]}`)
		want := d.ok("what_if", `{"schedule":"$S","commands":[`+pair[1]+`]}`)
		if got.field("moves")+got.field("changes") != want.field("moves")+want.field("changes") || strings.Contains(want.text, "No change") || got.field("keys") != "" {
			t.Errorf("%s:\n%s\nwant:\n%s", pair[0], got.text, want.text)
		}
	}
}

func TestWhatIsNotPlainIsRefusedWithTheCommandThatDoesIt(t *testing.T) {
	d := newDesk(t).planned(chain)
	for commands, want := range map[string]string{
		`{"op":"add_block","label":"N","members":["Adda"]}`:                               "put add_member before",
		`{"op":"add_block","label":"N","members":["Kim, Lee"]}`:                           "put add_member before",
		`{"op":"add_block","label":"N","group":"Biuld"}`:                                  "“Build” (g1)",
		`{"op":"add_block","label":"N","group":"g7"}`:                                     "put add_group before",
		`{"op":"add_member","name":"Kim","email":"k@example.com"}`:                        "It is taken by manage_members",
		`{"op":"update_block","block":"A","lag":"2d"}`:                                    "It is taken by add_link, update_link",
		`{"op":"move_periods","blocks":["A"],"end":"2027-04-01"}`:                         "resize_period",
		`{"op":"add_block","label":"N","name":"M"}`:                                       "“name” is not an argument",
		`{"op":"save_version","name":"Baseline"}`:                                         "call it on its own",
		`{"op":"add_block","label":"N","group":"New","before":"A"},{"op":"delete","x":1}`: "Command 2",
		`{"op":"add_group","name":"G"},{"op":"add_block","label":"N","before":"Nothing"}`: "Command 2, field before",
	} {
		d.says(d.do("apply_patch", `{"schedule":"$S","commands":[`+commands+`]}`), want)
	}
	d.says(d.do("delete_schedule", `{}`), "It is required", "Plan")
	d.ok("create_schedule", `{"name":"Second"}`)
	d.says(d.do("get_schedule", `{}`), "Second", "Plan")
	if d.rank() != "1" {
		t.Error("a refused call wrote")
	}
}

func TestABlockAnswersToItsActivityID(t *testing.T) {
	d := newDesk(t)
	const xer = "ERMHDR\t19.12\n%T\tPROJECT\n%F\tproj_id\tproj_short_name\tplan_start_date\n%R\t1\tP\t2027-03-01 08:00\n" +
		"%T\tTASK\n%F\ttask_id\tproj_id\ttask_code\ttask_name\ttask_type\ttarget_drtn_hr_cnt\ttarget_start_date\ttarget_end_date\n" +
		"%R\t7\t1\tA-1010\tDig\tTT_Task\t16\t2027-03-01 08:00\t2027-03-02 17:00\n%E\n"
	d.ok("import_schedule", `{"content":`+quoted(xer)+`}`)
	d.says(d.ok("explain", `{"activity_id":"a-1010"}`), "Dig")
	d.says(d.ok("apply_patch", `{"commands":{"op":"add_block","label":"Pour","after":"A-1010"}}`), "2027-03-03")
}

func TestAStaleProposalIsRefusedWithTheWayToRefreshIt(t *testing.T) {
	d := newDesk(t).planned(chain)
	proposal := d.ok("what_if", `{"schedule":"$S","commands":[{"op":"add_block","label":"N"}]}`).field("proposal")
	d.ok("apply_patch", `{"schedule":"$S","commands":[{"op":"add_member","name":"Hugo"}]}`)
	d.says(d.do("apply_patch", `{"schedule":"$S","proposal":"`+proposal+`"}`), "stale", "refresh=true")
}
