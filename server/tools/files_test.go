package tools

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
)

func init() {
	trials["import_schedule"] = trial{
		[]string{
			`{"content":"name,duration,Budget\n` + strings.Repeat(`Task,1,9\n`, 3_000) + `","name":"New","holidays":"FR"}`,
			`{"schedule":"$S","content":"name,duration\nFrozen,9\n` + strings.Repeat(`Task,1\n`, 300) + `"}`,
		},
		map[string]plan.Code{
			`{}`: plan.Invalid, `{"base64":"?"}`: plan.Invalid, `{"path":"."}`: plan.Invalid, `{"path":"nowhere.csv"}`: plan.NotFound,
			`{"content":"name,start,duration\nA,01/02/2027,1"}`: plan.Ambiguous, `{"content":"name,duration,after\nA,1,A"}`: plan.Cycle,
		},
	}
	trials["export_schedule"] = trial{
		mapped([]string{"csv", "mermaid", "ics", "analysis", "svg"}, func(format string) string { return `{"schedule":"$S","format":"` + format + `"}` }),
		map[string]plan.Code{`{"schedule":"$S","format":"doc"}`: plan.Invalid, `{"schedule":"$S","format":"mspdi","filter":"x"}`: plan.Invalid},
	}
	trials["view_upload"] = trial{
		[]string{`{"schedule":"$S","upload":"u","size":18,"data":"` + base64.StdEncoding.EncodeToString([]byte("name,duration\nA,1\n")) + `"}`},
		map[string]plan.Code{`{"schedule":"$S","upload":"v","size":9,"offset":4}`: plan.Conflict, `{"schedule":"$S","upload":"v","size":99999999}`: plan.TooLarge},
	}
}

func asJSON(text string) string {
	encoded, _ := json.Marshal(text)
	return string(encoded)
}

func TestASheetGoesOutAndComesBackAsAProposal(t *testing.T) {
	d := newDesk(t)
	imported := d.ok("import_schedule", `{"file_name":"Works.csv","content":"name;start;duration;Budget\nA;15/03/2027;5;9\nB;22/03/2027;1;9"}`)
	d.says(imported, "Works", "semicolons", "day first", "Budget", "2027-03-22")
	d.id = imported.field("schedule_id")

	sheet := d.ok("export_schedule", `{"schedule":"$S","format":"csv"}`).field("content")
	d.ok("move_periods", `{"schedule":"$S","blocks":["B"],"by":"1d"}`)
	sheet = strings.NewReplacer("03-19,5", "03-31,5", "03-22,1", "03-25,1").Replace(sheet)
	proposed := d.ok("import_schedule", `{"schedule":"$S","content":`+asJSON(sheet)+`}`)
	d.says(proposed, "exported at rank 1", "“B” (b2), dates", "2027-03-31")
	if d.rank() != "2" {
		t.Fatal("a proposal was written")
	}
	d.says(d.ok("apply_patch", `{"schedule":"$S","proposal":"`+proposed.field("proposal")+`"}`), "2027-03-31")
	d.says(d.ok("import_schedule", `{"schedule":"$S","content":`+asJSON(sheet)+`}`), "changes nothing")
}

func TestOnlyTheLocalUserImportsByPath(t *testing.T) {
	d, path := newDesk(t), filepath.Join(t.TempDir(), "Local.csv")
	if err := os.WriteFile(path, []byte("name,duration\nA,1"), 0o600); err != nil {
		t.Fatal(err)
	}
	d.says(d.ok("import_schedule", `{"path":`+asJSON(path)+`}`), "Local")
	remote := d.caller
	remote.Token = "t1"
	if a := d.as(remote).do("import_schedule", `{"path":`+asJSON(path)+`}`); a.field("code") != string(plan.Forbidden) {
		t.Errorf("a caller with a token got: %s", a.text)
	}
}

func TestOnlyAnOwnersOwnBackupHoldsPrivateData(t *testing.T) {
	d := newDesk(t).planned(`{"op":"add_block","label":"A"}`)
	d.ok("manage_members", `{"schedule":"$S","add":[{"name":"Li","email":"li@example.com"}]}`)
	d.ok("save_version", `{"schedule":"$S","name":"Signed"}`)
	d.ok("move_periods", `{"schedule":"$S","blocks":["A"],"by":"1w"}`)
	const arguments = `{"schedule":"$S","format":"json"`
	backup := d.ok("export_schedule", arguments+`}`).field("content")

	editor, link := d.caller, d.caller
	editor.Limit, link.Link, link.Schedule, link.Limit = planner.Editor, true, d.id, planner.Viewer
	holder := d.newCall(t.Context(), link)
	state, err := holder.open(d.id)
	if err != nil {
		t.Fatal(err)
	}
	downloaded, err := download(holder, state, json.RawMessage(`{"format":"json"}`))
	for who, content := range map[string]string{
		"the view": d.ok("export_schedule", arguments+`,"link_only":true}`).data, "an editor": d.as(editor).ok("export_schedule", arguments+`}`).data,
		"a download": string(downloaded.Data),
	} {
		if err != nil || content == "" || strings.Contains(content, "li@example.com") {
			t.Errorf("%s got %v: %s", who, err, content)
		}
	}

	d.id = d.ok("import_schedule", `{"name":"Restored","content":`+asJSON(backup)+`}`).field("schedule_id")
	d.says(d.ok("manage_members", `{"schedule":"$S"}`), "li@example.com")
	d.says(d.ok("diff_versions", `{"schedule":"$S","from":"Signed"}`), "2027-03-01", "2027-03-08")
}

func TestAnUploadSurvivesARepeatedChunkAndAnAmbiguousDate(t *testing.T) {
	d, file := newDesk(t).planned(`{"op":"add_block","label":"A"}`), "name,start,duration\nÉtude,01/04/2027,2\n"
	send := func(from, to int, more string) answer {
		return d.do("view_upload", fmt.Sprintf(`{"schedule":"$S","upload":"u","file_name":"f.csv","size":%d,"offset":%d,"data":%q%s}`,
			len(file), from, base64.StdEncoding.EncodeToString([]byte(file[from:to])), more))
	}
	for range 2 { // the cut falls within a letter
		if a := send(0, 21, ""); a.text != `{"received":21}` {
			t.Fatal(a.text)
		}
	}
	if a := send(21, len(file), ""); a.field("code") != string(plan.Ambiguous) {
		t.Fatal(a.text)
	}
	var last struct{ Result struct{ Proposal string } }
	if err := json.Unmarshal([]byte(send(len(file), len(file), `,"dates":"dmy"`).text), &last); err != nil {
		t.Fatal(err)
	}
	d.says(d.ok("apply_patch", `{"schedule":"$S","request_id":"view-1","proposal":"`+last.Result.Proposal+`"}`), "Étude", "2027-04-02")
}

func TestALongImportTellsItsProgress(t *testing.T) {
	d := newDesk(t)
	c := d.newCall(t.Context(), d.caller)
	var told []string
	c.progress = func(_, _ float64, message string) { told = append(told, message) }
	result := c.result("import_schedule", json.RawMessage(`{"content":"name,duration\n`+strings.Repeat(strings.Repeat("x", 50)+`,1\n`, 20_000)+`"}`))
	if result.IsError || len(told) != 2 || told[1] != "Storing 20000 blocks…" {
		t.Errorf("got %v after %q", result.Content[0], told)
	}
}
