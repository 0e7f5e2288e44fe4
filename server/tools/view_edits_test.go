package tools

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/server/frames"
	"github.com/palmaplan/palmaplan/server/planner"
)

func gridDesk(t *testing.T) *desk {
	return newDesk(t).planned(`{"op":"set_settings","currency":"EUR"},{"op":"add_member","name":"Byron, Ada","rate":"600/d"},
		{"op":"add_field","name":"Zone"},{"op":"add_field","name":"Due by","type":"date"},{"op":"add_field","name":"Bid","type":"number","money":true},
		{"op":"add_block","label":"Design","duration":"5d"},{"op":"add_block","label":"Build - 2","duration":"2d"},{"op":"add_block","label":"Test"}`)
}

// fromView sends one of the view's own edits.
func (d *desk) fromView(edit map[string]any) answer {
	d.Helper()
	command, err := json.Marshal(edit)
	if err != nil {
		d.Fatal(err)
	}
	return d.do("apply_patch", fmt.Sprintf(`{"schedule":"$S","request_id":"view-%s-%x","commands":[%s]}`, d.rank(), command[:min(len(command), 60)], command))
}

func (d *desk) typeIn(item, column, text string) answer {
	d.Helper()
	return d.fromView(map[string]any{"op": "type_cells", "cells": []map[string]string{{"item": item, "column": column, "text": text}}})
}

func (d *desk) frameOf(lines ...string) (frame frames.Frame) {
	d.Helper()
	d.read(d.ok("view_frame", fmt.Sprintf(`{"schedule":"$S","state":%q}`, strings.Join(lines, "\n"))), &frame)
	return frame
}

// cell gives what a cell shows, then what to type for it if that differs.
func (d *desk) cell(item, column string) string {
	d.Helper()
	return strings.Join(d.frameOf("want=cells", "columns="+column, "selected="+item).Cells[item][column], "|")
}

func TestWhatIsTypedInACellReadsBack(t *testing.T) {
	d := gridDesk(t)
	for _, c := range [][3]string{
		{"predecessors", "1FS+2d", "Design FS+2d"},
		{"predecessors", "design ss -1,5j; Build - 2", "Design SS-1.5d, Build - 2"},
		{"predecessors", "1, 2FF + 2 days", "Design, Build - 2 FF+2d"},
		{"predecessors", "", ""},
		{"work", "16h", "2d"},
		{"tags", "a; b, c", "a, b, c"},
		{"deadline", "9 April", "9 Apr|2027-04-09"},
		{"constraint", "snet 15 March", "snet 2027-03-15"},
		{"pinned", "x", "yes"},
		{"pinned", "", ""},
		{"priority", "700", "700"},
		{"fixed_cost", "1,200.50", "1,200.50 EUR|1200.50"},
		{"fixed_cost", "", ""},
		{"field1", "North", "North"},
		{"field2", "9 April", "9 Apr|2027-04-09"},
		{"field2", "", ""},
	} {
		if a := d.typeIn("b3", c[0], c[1]); a.IsError {
			t.Errorf("%s %q: %s", c[0], c[1], a.text)
		}
		if got := d.cell("b3", c[0]); got != c[2] {
			t.Errorf("%s %q reads %q, want %q", c[0], c[1], got, c[2])
		}
	}
}

// A new row of server/fields is covered with no change here.
func TestEveryColumnThatEditsTakesItsOwnValueBack(t *testing.T) {
	d := gridDesk(t)
	d.patch(`{"op":"update_block","block":"Test","tags":["a"],"color":"teal","notes":"N","deadline":"2027-05-03","estimate":["1d","2d","3d"],"members":["Ada 50%"]},
		{"op":"add_link","from":"Design","to":"Test","lag":"1d"}`)
	for _, column := range d.frameOf("want=grid").Grid.Columns {
		if !strings.Contains(column.Edits, "b") {
			continue
		}
		before := d.cell("b3", column.Name)
		a := d.fromView(map[string]any{"op": "type_cells", "cells": []map[string]string{{"item": "b3", "column": column.Name, "like": "b3"}}})
		if after := d.cell("b3", column.Name); a.IsError || after != before {
			t.Errorf("%s went from %q to %q: %.200s", column.Name, before, after, a.text)
		}
	}
}

func TestABadCellSaysWhatToCorrectAndWritesNothing(t *testing.T) {
	d := gridDesk(t)
	for _, c := range [][4]string{
		{"b1", "duration", "soon", "soon"},
		{"b1", "start", "", "cannot be empty"},
		{"b1", "progress", "half", "not a percentage"},
		{"b1", "predecessors", "Desing", "Design"},
		{"b1", "predecessors", "99SS", "99"},
		{"b1", "float", "3d", "cannot be typed"},
		{"b1", "nope", "x", "no column"},
		{"b9", "label", "x", "no longer exists"},
	} {
		if a := d.typeIn(c[0], c[1], c[2]); !a.IsError || !strings.Contains(a.text, c[3]) || strings.Contains(a.text, "ommand") {
			t.Errorf("%v: %s", c, a.text)
		}
	}
	if d.rank() != "1" {
		t.Errorf("the rank is %s", d.rank())
	}
}

func TestPastedRowsAreNewTasks(t *testing.T) {
	for text, want := range map[string][]string{
		"Design\t3 days\tByron, Ada, Kim 50%\r\n6\" pipe\t\tKim\r\n":                                   {"b4 Design | 2027-03-01..2027-03-03", "Byron, Ada, Kim 50%", `6" pipe`},
		"\"Two\nlines\"\t2d\n\nNext":                                                                   {"Two lines", "b5 Next"},
		"Task\tStart\tFinish\tOwner\t% complete\tZone\nSurvey\t2027-03-08\t2027-03-10\tKim\t50%\tEast": {"Survey | 2027-03-08..2027-03-10", "Kim", "50%"},
	} {
		d := gridDesk(t)
		d.patch(`{"op":"add_member","name":"Kim"}`)
		a := d.fromView(map[string]any{"op": "paste_rows", "key": "b+1", "text": text, "columns": []string{"label", "duration", "people"}, "after": "b1"})
		if a.IsError || d.rank() != "3" {
			t.Fatalf("%q: %s", text, a.text)
		}
		plan := d.ok("get_schedule", `{"schedule":"$S"}`).text
		for _, part := range want {
			if !strings.Contains(plan, part) {
				t.Errorf("%q does not give %q:\n%s", text, part, plan)
			}
		}
		if strings.Contains(text, "Zone") && d.cell("b4", "field1") != "East" {
			t.Error("the custom field was not pasted")
		}
	}
}

func (d *desk) underALink() *desk {
	return d.as(planner.Caller{User: d.caller.User, Via: planner.ViaView, Limit: planner.Editor, Schedule: d.id, Link: true})
}

func TestAPersonWhoIsGivenWorkBecomesAMember(t *testing.T) {
	d := gridDesk(t)
	a := d.typeIn("b1", "people", "Ada, Zoe 50%")
	d.says(a, "“Zoe” is a new member", "Byron, Ada, Zoe 50%")
	a = d.fromView(map[string]any{"op": "paste_rows", "key": "b+1", "text": "Dig\tKim\nPour\tkim, zoe", "columns": []string{"label", "people"}})
	d.says(a, "“Kim” is a new member")
	d.says(d.fillIn("assign b2", answers{"member": "Lou"}), "added member “Lou” (m4)", "→ Lou")
	d.says(d.fillIn("assign b3", answers{"member": "Kim #m3"}), "→ Kim")
	d.says(d.ok("get_schedule", `{"schedule":"$S"}`), "Kim, Zoe")
	for _, noName := range []string{"Zoe, 50%", "m9"} {
		d.says(d.typeIn("b3", "people", noName), "No member")
	}
}

func TestALinkSaysHowToAddAPerson(t *testing.T) {
	owner := gridDesk(t)
	owner.patch(`{"op":"add_member","name":"Tomas"}`)
	d := owner.underALink()
	d.says(d.typeIn("b1", "people", "Tomsa"), "importing a sheet", "Did you mean “Tomas”?")
	d.says(d.fillIn("assign b1", answers{"member": "Zoe"}), "“Zoe” is not a member")
}

func TestAComingStatusDateNeedsNoYear(t *testing.T) {
	d := gridDesk(t)
	for text, want := range map[string]string{"19 March": "2027-03-19", "18 June": "2027-06-18", "26 Feb": "2027-02-26"} {
		d.fromView(map[string]any{"op": "set_status_date", "date": text})
		d.says(d.ok("get_schedule", `{"schedule":"$S"}`), want)
	}
}

func TestANoteOnATypedCellNamesNoID(t *testing.T) {
	d := gridDesk(t)
	notes := d.typeIn("b1", "start", "2027-03-06").field("notes")
	if !strings.Contains(notes, "Design") || strings.Contains(notes, "b1") {
		t.Errorf("the notes are %q", notes)
	}
}

func TestAPersonPastedUnderALinkIsKeptInTheNotes(t *testing.T) {
	d := gridDesk(t).underALink()
	a := d.fromView(map[string]any{"op": "paste_rows", "key": "b+1", "text": "Dig\tAda, Zoe\tDeep", "columns": []string{"label", "people", "notes"}})
	if got := d.cell("b4", "notes"); got != "Deep\nPeople: Zoe" || !strings.Contains(a.field("notes"), "Zoe") || !strings.Contains(a.text, "Ada") {
		t.Errorf("the notes are %q after: %s", got, a.text)
	}
}

func TestCellsHoldNoMoneyForOneWhoSeesNone(t *testing.T) {
	d := gridDesk(t)
	d.patch(`{"op":"update_block","block":"Design","members":["Ada"],"fields":{"Bid":"4321","Zone":"North"}},{"op":"update_block","block":"Test","fixed_cost":"9000"}`)
	if got := d.cell("b1", "cost") + " " + d.cell("b1", "field3"); got != "3,000 EUR|3000 4321" {
		t.Errorf("the owner reads %q", got)
	}
	caller := d.caller
	caller.Link = true
	caller.Schedule = d.id
	caller.Via = planner.ViaView
	link := d.as(caller)
	if got := link.cell("b1", "cost") + link.cell("b1", "field3") + link.cell("b1", "field1"); got != "North" {
		t.Errorf("a link reads %q", got)
	}
	if got := fmt.Sprint(link.frameOf("want=grid").Grid); strings.Contains(got, "ost") || strings.Contains(got, "Bid") {
		t.Errorf("a link is offered %s", got)
	}
	if sorted, plain := link.frameOf("sort=-cost").Chart, link.frameOf().Chart; string(sorted) != string(plain) {
		t.Error("a link can sort by cost")
	}
	if a := link.typeIn("b1", "field3", "4321"); !a.IsError || strings.Contains(a.text, "bid") {
		t.Errorf("a link that types in a hidden field is told: %s", a.text)
	}
}

func TestANamedViewOpensByItsName(t *testing.T) {
	d := gridDesk(t)
	d.patch(`{"op":"save_view","name":"Zones","filter":"design","columns":["Zone:90","finish"],"group_by":"zone","sort":"-Float","zoom":"month"}`)
	state := firstFrameOf(d.ok("show_schedule", `{"schedule":"$S","named_view":"zones","filter":"test"}`)).Panel.State
	if got := fmt.Sprintln(state["columns"], state["group_by"], state["sort"], state["filter"], state["named"]); got != "field1:90,end field1 -float test Zones\n" {
		t.Errorf("it opens with %s", got)
	}
	for arguments, want := range map[[2]string]string{
		{"show_schedule", `"named_view":"Other"`}:                                            "Zones",
		{"apply_patch", `"commands":[{"op":"save_view","name":"V","columns":["flaot"]}]`}:    "float",
		{"apply_patch", `"commands":[{"op":"save_view","name":"V","columns":["end:9999"]}]`}: "800",
	} {
		if a := d.do(arguments[0], `{"schedule":"$S",`+arguments[1]+`}`); !a.IsError || !strings.Contains(a.text, want) {
			t.Errorf("%v: %s", arguments, a.text)
		}
	}
}
