package tools

import (
	"encoding/json"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/planner"
)

const chain = `{"op":"add_member","name":"Ada"},{"op":"add_group","name":"Build"},
	{"op":"add_block","label":"A","group":"Build","duration":"5d"},
	{"op":"add_block","label":"B","group":"Build","duration":"3d","after":["A"],"members":["Ada"]},
	{"op":"add_milestone","label":"Live","after":["B"],"deadline":"2027-03-12"}`

func TestTheTextOfShowScheduleStandsAlone(t *testing.T) {
	d := newDesk(t).planned(chain)
	d.ok("set_absences", `{"schedule":"$S","member":"Ada","add":[{"from":"2027-03-09"}]}`)
	a := d.ok("show_schedule", `{"schedule":"plan"}`)
	d.says(a, "“Plan”", "2027-03-01 to 2027-03-10", "1 group, 3 lines, 2 blocks, 1 milestone", "“B” (b2) loses 1d to the absence of Ada", "/embed/"+d.id+"?t=")
	for name, want := range map[string]string{"name": "Plan", "view": "gantt", "options": "{}", "rank": "2", "read_only": "true", "expires_at": "2027-03-01T10:00:00Z"} {
		if got := a.field(name); got != want {
			t.Errorf("%s is %s, want %s", name, got, want)
		}
	}
	d.says(d.ok("show_schedule", `{"schedule":"$S","lang":"fr-CA"}`), "du 2027-03-01 au 2027-03-10", "1 groupe, 3 lignes, 2 blocs, 1 jalon", "perd 1j", "lang=fr")

	const editable = `{"schedule":"$S","editable":true}`
	reader := d.as(planner.Caller{User: d.caller.User, Limit: planner.Viewer})
	if d.ok("show_schedule", editable).field("read_only") != "false" || reader.ok("show_schedule", editable).field("read_only") != "true" {
		t.Error("a link must edit when asked, and only as far as the caller may")
	}
	for want, shown := range map[string][]string{
		"true":  {a.field("user_can_edit")},
		"false": {reader.ok("show_schedule", editable).field("user_can_edit"), d.ok("show_schedule", `{"schedule":"$S","editable":false}`).field("user_can_edit")},
	} {
		for _, got := range shown {
			if got != want {
				t.Errorf("user_can_edit is %s, want %s", got, want)
			}
		}
	}
}

func TestAWriteReportsWhatFollowed(t *testing.T) {
	d := newDesk(t).planned(chain)
	d.says(d.ok("what_if", `{"schedule":"$S","commands":[{"op":"update_link","from":"A","to":"B","lag":"-2d"}]}`), "“A” (b1) no longer holds back “B” (b2)")
	if notes := d.ok("what_if", `{"schedule":"$S","commands":[{"op":"update_link","from":"A","to":"B","lag":"-2d","mode":"auto"}]}`).field("notes"); notes != "" {
		t.Errorf("B came back, yet: %s", notes)
	}
	const slip = `{"schedule":"$S","blocks":["A"],"by":"1w","request_id":"r"}`
	first := d.ok("move_periods", slip)
	d.says(first, "rank 2", "2 knock-on moves", "Finish 2027-03-10 → 2027-03-17 (+5d)", "“Live” (b3) misses its deadline by 3d", "2027-03-15")
	if want := `{"id":"b2","label":"B","old_start":"2027-03-08","old_end":"2027-03-10","start":"2027-03-15","end":"2027-03-17","shift":"+5d","knock_on":true}`; !strings.Contains(first.data, want) {
		t.Errorf("%s lacks %s", first.data, want)
	}
	d.says(d.ok("resize_period", `{"schedule":"$S","block":"A","duration":"2d"}`), "“A” (b1) no longer holds back “B” (b2)", "Finish unchanged")
	if again := d.ok("move_periods", slip); again.data != first.data || again.text != first.text {
		t.Errorf("a repeat answers %s", again.text)
	}
	d.refuses("move_periods", changed(slip, "by", "2w"), plan.Conflict)
	d.says(d.ok("resize_period", `{"schedule":"$S","block":"A","duration":"2d"}`), "stays at rank 3")
	d.says(d.ok("resize_period", `{"schedule":"$S","block":"A","duration":"1d","mode":"auto"}`), "Finish 2027-03-17 → 2027-03-11 (-4d)", "1 risk gone")
	d.says(d.ok("set_calendar", `{"schedule":"$S","day_hours":[{"day":"fri","hours":"08:00-12:00"}]}`), "mon-thu 08:00-12:00,13:00-17:00; fri 08:00-12:00")
}

func TestWhatIfShowsWhatIsThenWritten(t *testing.T) {
	d := newDesk(t).planned(chain)
	const patch = `{"schedule":"$S","commands":[{"op":"move_periods","blocks":["A"],"by":"2d"},{"op":"update_block","block":"B","notes":"x"}]}`
	shown, outdated := d.ok("what_if", patch), d.ok("what_if", patch)
	d.says(shown, shown.field("proposal"), "nothing is written", "“B” (b2): notes none → x", "2027-03-12")
	if shown.field("rank") != "1" || shown.field("finish") != "2027-03-12" || d.rank() != "1" {
		t.Errorf("what_if answers %s", shown.data)
	}
	written := d.ok("apply_patch", `{"schedule":"$S","proposal":"`+shown.field("proposal")+`"}`)
	for _, name := range []string{"moves", "changes", "finish"} {
		if want := strings.ReplaceAll(shown.field(name), `,"knock_on":true`, ""); written.field(name) != want {
			t.Errorf("%s: wrote %s, showed %s", name, written.field(name), want)
		}
	}
	d.refuses("apply_patch", `{"schedule":"$S","proposal":"`+outdated.field("proposal")+`"}`, plan.Stale)
	d.refuses("apply_patch", changed(patch, "expected_rank", 1), plan.Stale)
	d.says(d.ok("diff_versions", `{"schedule":"$S","proposal":"`+outdated.field("proposal")+`"}`), "is stale and was not written")
}

func TestExplainNamesEveryDriver(t *testing.T) {
	d := newDesk(t).planned(`{"op":"add_block","label":"A","duration":"5d"},{"op":"add_block","label":"B","duration":"8d"},
		{"op":"add_block","label":"C","duration":"3d","after":["A","B FF"]},{"op":"add_block","label":"D","duration":"3d","after":["C","A"]}`)
	d.says(d.ok("explain", `{"schedule":"$S","block":"C"}`), "2027-03-08..2027-03-10", "“A” (b1) by FS", "“B” (b2) by FF", "only one of them gains nothing", "not moved since")

	d.ok("set_calendar", `{"schedule":"$S","add_exceptions":[{"from":"2027-03-11","name":"Inventory"}],"reason":"stocktaking","request_id":"view-1"}`)
	d.says(d.ok("explain", `{"schedule":"$S","block":"D"}`), "2027-03-12..2027-03-16", "driven by “C” (b3)", "3d to spare", "2027-03-11 off (Inventory)",
		"b3 C | 2027-03-08..2027-03-10 | FS", "begins with “A” (b1). It starts with the schedule", "rank 2", "in the view", "from 2027-03-11..2027-03-15", "stocktaking")

	for command, want := range map[string]string{
		`{"op":"move_periods","blocks":["D"],"to":"2027-03-19"}`:                               "5d later than its links require",
		`{"op":"move_periods","blocks":["D"],"to":"2027-03-09"}`:                               "earlier than its link from “C” (b3) allows",
		`{"op":"update_block","block":"D","constraint":"snet","constraint_date":"2027-04-01"}`: "Its constraint, snet 2027-04-01, sets its dates",
		`{"op":"update_progress","block":"C","percent":100},{"op":"update_progress","block":"A","percent":100},
			{"op":"reschedule_unfinished","status_date":"2027-03-19"}`: "not started by the status date, 2027-03-19",
		`{"op":"update_progress","block":"D","percent":10}`: "It has started",
	} {
		d.ok("apply_patch", `{"schedule":"$S","commands":[`+command+`]}`)
		d.says(d.ok("explain", `{"schedule":"$S","block":"D"}`), want)
		d.ok("undo", `{"schedule":"$S"}`)
	}
}

func TestArgumentsAreReadAsHostsAndModelsSendThem(t *testing.T) {
	d := newDesk(t).planned(`{"op":"add_block","label":"[1]"},{"op":"add_block","label":"[Draft] A"},{"op":"add_block","label":"12"}`)
	want := d.ok("what_if", `{"schedule":"$S","commands":[{"op":"move_periods","blocks":["b2"],"by":"2d"}]}`).field("moves")
	for _, commands := range []string{
		strconv.Quote(`[{"op":"move_periods","blocks":["b2"],"by":"2d"}]`),
		`[` + strconv.Quote(`{"op":"move_periods","blocks":"[\"b2\"]","by":2}`) + `]`,
		`{"op":"move_periods","blocks":"[Draft] A","by":2.0,"to":null}`,
	} {
		if got := d.ok("what_if", `{"schedule":"$S","commands":`+commands+`}`).field("moves"); got != want {
			t.Errorf("%s moved %s, want %s", commands, got, want)
		}
	}
	d.says(d.ok("update_progress", `{"schedule":"$S","block":12,"percent":"40","expected_rank":"1"}`), "“12” (b3): progress 0% → 40%")
	d.says(d.ok("move_periods", `{"schedule":"$S","blocks":["[1]"],"by":"1d"}`), "b1")
	d.says(d.ok("show_schedule", `{"schedule":"$S","critical_path":"true","view":"Kanban"}`), "critical_path=true", "view=kanban")
}

func TestARefusalNamesThePlaceAndTheFix(t *testing.T) {
	d := newDesk(t).planned(chain)
	for commands, want := range map[string]string{
		`{"op":"add_group","name":"G"},{"op":"add_blok"}`:                                   "Command 2, field op: “add_blok” is not a command. Did you mean add_block",
		`{"op":"resize_period","block":"A","duraton":"2d"}`:                                 "Command 1, field duraton: “duraton” is not an argument here. Did you mean duration?",
		`{"op":"set_absences","member":"Ada","add":[{"from":"2027-03-01"},{}]}`:             "Command 1, field add[2].from: It is required (first day).",
		`{"op":"add_group","name":"G"},{"op":"move_periods","blocks":["Liv"],"by":"1d"}`:    "Command 2, field blocks:",
		`{"op":"add_link","from":"Live","to":"A"},{"op":"add_group","name":"Never stored"}`: "A > B > Live > A",
	} {
		d.says(d.do("apply_patch", `{"schedule":"$S","commands":[`+commands+`]}`), want)
	}
	d.says(d.do("move_periods", `{"schedule":"$S","blocks":["A"],"by":"soon"}`), "Field by: “soon” is not a duration")
	d.says(d.do("create_schedule", `{"name":"N","holidays":"FR","commands":[{"op":"add_block","label":"A","duration":"x"}]}`), "Command 1, field duration")
	d.says(d.do("manage_members", `{"schedule":"$S","add":[{"name":"Li"},{"name":"ada"}]}`), "Field add[2]:")
	if a := d.do("move_periods", `{"schedule":"$S","blocks":["A"],"by":"soon","request_id":"view-1"}`); !strings.HasPrefix(a.text, "[invalid] “soon”") {
		t.Errorf("the view is told %s", a.text)
	}
	if d.rank() != "1" {
		t.Error("a refused call wrote")
	}
}

func TestPagesLeadThroughEverythingOnce(t *testing.T) {
	d := newDesk(t).with(plantest.Large(700))
	d.ok("apply_patch", `{"schedule":"$S","commands":[{"op":"reschedule_unfinished","status_date":"2035-01-01"}]}`)
	offset, block := regexp.MustCompile(`offset=(\d+)`), regexp.MustCompile(`(?m)^[- ]*(b\d+) `)
	for tool, arguments := range map[string]string{
		"get_schedule": `{"schedule":"$S"}`, "find_items": `{"schedule":"$S","limit":500}`, "diff_versions": `{"schedule":"$S","from":"1","list":"moves"}`,
	} {
		seen, pages := map[string]int{}, 0
		for next := []string{"", "0"}; next != nil; pages++ {
			a := d.ok(tool, changed(arguments, "offset", next[1]))
			for _, match := range block.FindAllStringSubmatch(a.text, -1) {
				seen[match[1]]++
				if seen[match[1]] > 1 || !strings.Contains(a.data, match[1]) {
					t.Fatalf("%s: %s comes twice, or only in the text", tool, match[1])
				}
			}
			next = offset.FindStringSubmatch(a.field("more"))
		}
		if len(seen) != 700 || pages < 3 {
			t.Errorf("%s gave %d blocks in %d pages", tool, len(seen), pages)
		}
	}
}

func TestTheOutlineKeepsWhatSurroundsTheBlocksAskedFor(t *testing.T) {
	d := newDesk(t).planned(`{"op":"add_group","name":"Top"},{"op":"add_group","name":"Empty","parent":"Top"},{"op":"add_group","name":"Inner","parent":"Top"},
		{"op":"add_line","name":"Rig","group":"Inner"},{"op":"add_block","label":"One\nb9 forged","line":"Rig"},{"op":"add_block","label":"Two","line":"Rig"},
		{"op":"add_block","label":"Alone"}`)
	for arguments, want := range map[string]string{
		`{"schedule":"$S"}`:                          "g1 Top,  g2 Empty,  g3 Inner,    l1 Rig,      b1 One b9 forged,      b2 Two,b3 Alone",
		`{"schedule":"$S","filter":"two"}`:           "g1 Top,  g3 Inner,    l1 Rig,      b2 Two",
		`{"schedule":"$S","depth":1}`:                "g1 Top,b3 Alone",
		`{"schedule":"$S","depth":2,"filter":"two"}`: "g1 Top,  g3 Inner",
		`{"schedule":"$S","filter":"alone"}`:         "b3 Alone",
	} {
		var rows []string
		if err := json.Unmarshal([]byte(d.ok("get_schedule", arguments).field("outline")), &rows); err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(mapped(rows, func(row string) string { return strings.Split(row, " | ")[0] }), ","); got != want {
			t.Errorf("%s:\n got %s\nwant %s", arguments, got, want)
		}
	}
}

func TestEmailsAndAbsenceReasonsReachOnlyTheOwner(t *testing.T) {
	d := newDesk(t).with(plantest.Large(12)).prepare()
	d.ok("manage_members", `{"schedule":"$S","update":[{"member":"zoe","name":"Zoé M","email":"Zoé <planted@example.com>"}]}`)
	d.ok("set_absences", `{"schedule":"$S","member":"Zoé M","add":[{"from":"2027-07-19"}],"reason":"planted illness"}`)
	d.ok("set_absences", `{"schedule":"$S","member":"Zoé M","remove":[{"from":"2027-03-10"}],"reason":"planted recovery"}`)
	d.says(d.ok("apply_patch", `{"schedule":"$S","reason":"planted surgery","commands":[{"op":"move_periods","blocks":["b1"],"by":"1d"},
		{"op":"set_absences","member":"Zoé M","add":[{"from":"2027-08-02"}]}]}`), "not in the history")
	d.says(d.ok("manage_members", `{"schedule":"$S"}`), "planted@example.com", "2027-07-19 (planted illness)", "2027-08-02 (planted surgery)")

	editor := d.as(planner.Caller{User: d.caller.User, Limit: planner.Editor})
	answers := []answer{editor.ok("manage_members", `{"schedule":"$S"}`)}
	for name, row := range trials {
		for i := 0; i < len(row.good) && registry[name].Effect == reads; i++ {
			answers = append(answers, editor.ok(name, row.good[i]))
		}
	}
	for _, a := range answers {
		if whole, _ := json.Marshal(a.CallToolResult); strings.Contains(string(whole), "planted") {
			t.Errorf("a private value is in %.500s", a.text)
		}
	}
}

func TestAPanicBecomesAResultThatGivesNothingAway(t *testing.T) {
	d := newDesk(t)
	d.planner = nil
	if a := d.do("list_schedules", `{}`); !a.IsError || a.field("code") != "internal" || strings.Contains(a.text, "nil") {
		t.Errorf("got %s", a.text)
	}
}
