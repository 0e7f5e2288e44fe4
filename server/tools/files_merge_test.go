package tools

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
)

// merging is the part of an import's answer that these tests read.
type merging struct {
	Proposal  string
	Conflicts []string
	Total     int `json:"conflicts_total"`
	Moves     []moveEntry
	Changes   []string
	More      []string
	Audit     []auditEntry
	answer    answer
}

// count adds to what a list shows the number that was cut from it.
func (m merging) count(list string, shown int) int {
	for _, more := range m.More {
		var rest int
		if _, err := fmt.Sscanf(more, "%d more", &rest); err == nil && strings.Contains(more, "list="+list) {
			return shown + rest
		}
	}
	return shown
}

func (d *desk) merge(content, options string) merging {
	d.Helper()
	quoted, _ := json.Marshal(content)
	result := merging{answer: d.ok("import_schedule", fmt.Sprintf(`{"schedule":"$S","content":%s%s}`, quoted, options))}
	encoded, _ := json.Marshal(result.answer.StructuredContent)
	if err := json.Unmarshal(encoded, &result); err != nil {
		d.Fatal(err)
	}
	return result
}

func (d *desk) accept(proposal string) {
	d.Helper()
	d.ok("apply_patch", `{"schedule":"$S","proposal":"`+proposal+`"}`)
}

// longChain is 54 blocks of a week each, and its export with all but the first moved by some weeks.
func longChain(t *testing.T) (d *desk, moved func(weeks int) string) {
	commands := []string{`{"op":"add_block","label":"T0","duration":"1w"}`}
	for i := 1; i < 54; i++ {
		commands = append(commands, fmt.Sprintf(`{"op":"add_block","label":"T%d","duration":"1w","after":["T%d"]}`, i, i-1))
	}
	d = newDesk(t).planned(strings.Join(commands, ","))
	mark := d.id + "@" + d.rank()
	return d, func(weeks int) string {
		sheet := "id,name,start,end,palmaplan\n"
		for i := range 54 {
			start := plan.DayOf(2027, 3, 1) + plan.Day(7*(i+min(i, 1)*weeks))
			sheet += fmt.Sprintf("b%d,T%d,%s,%s,%s\n", i+1, i, start, start+4, mark)
		}
		return sheet
	}
}

func wantCounts(t *testing.T, got merging, moves, conflicts int) {
	t.Helper()
	if got.count("moves", len(got.Moves)) != moves || got.Total != conflicts {
		t.Errorf("%d moves and %d conflicts, want %d and %d: %.3q", got.count("moves", len(got.Moves)), got.Total, moves, conflicts, got.Conflicts)
	}
}

func TestAKnockOnMoveIsNotAnEditNorIsTheSheetsOwnFirstImport(t *testing.T) {
	d, moved := longChain(t)
	d.ok("resize_period", `{"schedule":"$S","block":"T0","duration":"6d"}`)
	first := d.merge(moved(2), "")
	wantCounts(t, first, 53, 0)
	d.accept(first.Proposal)
	wantCounts(t, d.merge(moved(2), ""), 0, 0)
	wantCounts(t, d.merge(moved(3), ""), 53, 0)

	d.ok("move_periods", `{"schedule":"$S","blocks":["T53"],"by":"8w"}`)
	wantCounts(t, d.merge(moved(2), ""), 0, 0)
	wantCounts(t, d.merge(moved(3), ""), 52, 1)
}

func TestEveryConflictIsListedAndSettledEitherWay(t *testing.T) {
	d, moved := longChain(t)
	var renames []string
	for i := 1; i <= 53; i++ {
		renames = append(renames, fmt.Sprintf(`{"op":"update_block","block":"b%d","label":"Ours %d"}`, i, i))
	}
	d.ok("apply_patch", `{"schedule":"$S","commands":[`+strings.Join(renames, ",")+`,{"op":"update_block","block":"b1","locked":true},{"op":"delete","items":["b54"]}]}`)
	sheet := strings.ReplaceAll(moved(0), ",T", ",Theirs ")
	var listed []string
	for len(listed) < 54 {
		page := d.merge(sheet, fmt.Sprintf(`,"conflicts_offset":%d`, len(listed)))
		if page.Total != 54 || len(page.Conflicts) == 0 {
			t.Fatalf("%d of %d conflicts after %d", len(page.Conflicts), page.Total, len(listed))
		}
		listed = append(listed, page.Conflicts...)
	}
	if len(slices.Compact(slices.Sorted(slices.Values(listed)))) != 54 {
		t.Errorf("some are listed twice: %q", listed)
	}
	for options, changes := range map[string]int{`,"take":["b2.name","b3"]`: 2, `,"take":["all"],"keep":["b2.name","b54"]`: 52} {
		merged := d.merge(sheet, options)
		if got := merged.count("changes", len(merged.Changes)); got != changes {
			t.Errorf("%s makes %d changes, want %d", options, got, changes)
		}
	}
	if !d.do("import_schedule", fmt.Sprintf(`{"schedule":"$S","content":%q,"take":["b99.name"]}`, sheet)).IsError {
		t.Error("a mistyped conflict is not refused")
	}
	d.accept(d.merge(sheet, `,"take":["all"]`).Proposal)
	d.says(d.ok("get_schedule", `{"schedule":"$S"}`), "Theirs 0", "locked", "Theirs 52", "Theirs 53")
}

func TestASheetThatLostItsMarkTakesNoNewerMoveBack(t *testing.T) {
	d, moved := longChain(t)
	sheet := strings.ReplaceAll(strings.ReplaceAll(moved(0), ",palmaplan", ""), ","+d.id+"@"+d.rank(), "")
	d.ok("move_periods", `{"schedule":"$S","blocks":["T53"],"by":"1w"}`)
	got := d.merge(strings.Replace(sheet, "T7,", "Renamed,", 1), "")
	wantCounts(t, got, 0, 1)
	d.says(got.answer, "[b54.dates]", "label T7 → Renamed")
}

const (
	march = "id,name,start,duration,predecessors\n1,Dig,2027-03-01,5,\n2,Pour,,5,1\n3,Cure,,5,2\n4,Paint,,2,3"
	april = "id,name,start,duration,predecessors\n1,Dig,2027-03-01,9,\n2,Pour,,4,1\n3,Dry,,5,2"
)

func deskOf(t *testing.T, content string) *desk {
	d := newDesk(t)
	d.id = d.ok("import_schedule", fmt.Sprintf(`{"content":%q,"name":"Site"}`, content)).field("schedule_id")
	return d
}

func TestAnUpdateOpensWithItsAuditAndIsOneUndo(t *testing.T) {
	d := deskOf(t, march)
	d.says(d.merge(april, "").answer, "“Paint” (b4)", "“Cure” > “Paint”")

	got := d.merge(april, `,"update":true`)
	d.says(got.answer, "Logic removed (1)", "“Pour” (b2): duration 5d → 4d", "Tasks removed (1)", "label Cure → Dry")
	page := d.frame("want=page,proposal=" + got.Proposal).Parts["app"]
	audit := strings.Index(page, "Logic removed")
	if audit < 0 || strings.Index(page, "class='causes'") < audit || !strings.Contains(page, "data-do='accept'") {
		t.Errorf("the panel is %s", page)
	}
	d.accept(got.Proposal)
	d.says(d.ok("diff_versions", `{"schedule":"$S","from":"1"}`), "Dig", "+4d")
	d.ok("undo", `{"schedule":"$S"}`)
	d.says(d.ok("diff_versions", `{"schedule":"$S","from":"1"}`), "No change")
}

func TestTwoSchedulesAreComparedOnlyByWhoReadsBoth(t *testing.T) {
	d := deskOf(t, april)
	other := d.ok("import_schedule", fmt.Sprintf(`{"content":%q,"name":"March"}`, march)).field("schedule_id")
	arguments := `{"schedule":"$S","from_schedule":"` + other + `"}`
	d.says(d.ok("diff_versions", arguments), "Logic removed (1)", "“Pour” (b2): duration 5d → 4d", "label Cure → Dry", "+4d")
	limited := d.caller
	limited.Schedule = d.id
	if !d.as(limited).do("diff_versions", arguments).IsError {
		t.Error("a token for one schedule read the other")
	}
}

func TestALinkAcceptsAndUndoesAFileThatAddsAPerson(t *testing.T) {
	owner := deskOf(t, march)
	d := owner.as(planner.Caller{User: owner.caller.User, Via: planner.ViaView, Limit: planner.Editor, Schedule: owner.id, Link: true, Mark: "mark"})
	const sheet = "name,assignees,notes,tags\nDig,Kim,Deep,wet"
	var uploaded struct{ Result merging }
	chunk := fmt.Sprintf(`{"schedule":"$S","upload":"a-file-of-its-own-name","size":%d,"data":%q}`, len(sheet), base64.StdEncoding.EncodeToString([]byte(sheet)))
	d.read(d.ok("view_upload", chunk), &uploaded)
	page := d.frame("want=page,proposal=" + uploaded.Result.Proposal).Parts["app"]
	for _, want := range []string{"added member “Kim”", "notes none → Deep", "tags none → wet", "data-do='accept'"} {
		if !strings.Contains(page, want) {
			t.Errorf("no %q in %s", want, page)
		}
	}
	d.accept(uploaded.Result.Proposal)
	d.ok("undo", `{"schedule":"$S","rank":2}`)
}

func TestALongListOfChangesIsPaged(t *testing.T) {
	first := "name,duration,notes\n"
	for i := range 400 {
		first += fmt.Sprintf("Task %d,1,Old\n", i)
	}
	d := deskOf(t, first)
	proposal := d.merge(strings.ReplaceAll(first, "Old", "New"), "").Proposal
	listed := 0
	for more := true; more; {
		page := d.frame(fmt.Sprintf("want=page,proposal=%s,skip=%d", proposal, listed)).Parts["app"]
		listed += strings.Count(page, "Old → New")
		more = strings.Contains(page, fmt.Sprintf("data-value='%d'", listed))
	}
	if listed != 400 {
		t.Errorf("%d changes are listed", listed)
	}
}
