package tools

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/palmaplan/palmaplan/embed"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/exchange"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

var update = flag.Bool("update", false, "rewrite the snapshots and docs/tools.md")

// desk is the tools over a new database, on Monday 2027-03-01, as a caller with a view sees them.
type desk struct {
	testing.TB
	*Tools
	caller planner.Caller
	id     string // the schedule that "$S" stands for in arguments
}

func newDesk(t testing.TB) *desk {
	t.Helper()
	return deskAt(t, filepath.Join(t.TempDir(), "p.db"))
}

// deskAt is a server just started on a database.
func deskAt(t testing.TB, database string) *desk {
	t.Helper()
	db, err := store.Open(t.Context(), database)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	now := func() time.Time { return time.Date(2027, 3, 1, 9, 0, 0, 0, time.UTC) }
	p := planner.New(db, now)
	return &desk{TB: t, Tools: New(p, exchange.New(p), embed.NewLinks([]byte("key"), now), plan.English, "test"), caller: planner.Local(planner.ViaModel)}
}

// with stores a schedule, and makes it "$S".
func (d *desk) with(schedule *plan.Schedule) *desk {
	d.Helper()
	outcome, err := d.planner.Create(d.Context(), d.caller, planner.Creation{Current: schedule})
	if err != nil {
		d.Fatal(err)
	}
	d.id = outcome.After.ID
	return d
}

// planned makes "$S" with create_schedule, from 2027-03-01.
func (d *desk) planned(commands string) *desk {
	d.Helper()
	d.id = d.ok("create_schedule", `{"name":"Plan","commands":[`+commands+`]}`).field("schedule_id")
	return d
}

func (d *desk) as(caller planner.Caller) *desk { return &desk{d.TB, d.Tools, caller, d.id} }

// answer is a result as a client receives it.
type answer struct {
	*mcp.CallToolResult
	text, data string
}

func (d *desk) do(tool, arguments string) answer {
	c := d.newCall(d.Context(), d.caller)
	c.hasView = true
	result := c.result(tool, json.RawMessage(strings.ReplaceAll(arguments, "$S", d.id)))
	data, err := json.Marshal(result.StructuredContent)
	if err != nil {
		d.Fatal(err)
	}
	return answer{result, result.Content[0].(*mcp.TextContent).Text, string(data)}
}

func (d *desk) ok(tool, arguments string) answer {
	d.Helper()
	a := d.do(tool, arguments)
	if a.IsError {
		d.Fatalf("%s %.300s: %s", tool, arguments, a.text)
	}
	return a
}

// field gives a top-level value of the structured content: a string as it is, anything else as JSON.
func (a answer) field(name string) string {
	var fields map[string]json.RawMessage
	var text string
	if json.Unmarshal([]byte(a.data), &fields) == nil && json.Unmarshal(fields[name], &text) == nil {
		return text
	}
	return string(fields[name])
}

// says checks that the text and the structured content each hold every fact.
func (d *desk) says(a answer, facts ...string) {
	d.Helper()
	for _, fact := range facts {
		quoted, _ := json.Marshal(fact)
		if !strings.Contains(a.text, fact) || !strings.Contains(a.data, strings.Trim(string(quoted), `"`)) {
			d.Errorf("%q is missing from one of:\n%.3000s\n%.3000s", fact, a.text, a.data)
		}
	}
}

func (d *desk) rank() string { return d.ok("get_changes_since", `{"schedule":"$S"}`).field("rank") }

func matchFile(t *testing.T, path string, got []byte) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, got, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(path); err != nil || !bytes.Equal(got, want) {
		t.Errorf("%s is not current. Run: go test ./server/tools -update, and review the difference.", path)
	}
}
