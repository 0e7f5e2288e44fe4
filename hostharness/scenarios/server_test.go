package scenarios

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/palmaplan/palmaplan/hostharness/browser"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

// opening is when every scenario begins: a Wednesday in the first week of the rollout.
var opening = time.Date(2027, 3, 3, 12, 0, 0, 0, time.UTC)

// rollout is the schedule of most scenarios. Noor is away during the week after Test.
const rollout = `[
	{"op": "add_member", "name": "Ada"}, {"op": "add_member", "name": "Noor"},
	{"op": "add_group", "name": "Prepare"}, {"op": "add_group", "name": "Deliver"},
	{"op": "add_block", "label": "Design", "group": "Prepare", "duration": "5d", "members": ["Ada"], "actions": ["Sketch screens", "Review sketches"]},
	{"op": "add_block", "label": "Build", "group": "Prepare", "duration": "5d", "after": ["Design"], "actions": ["Order licences"]},
	{"op": "add_block", "label": "Test", "group": "Deliver", "duration": "3d", "after": ["Build"], "members": ["Noor"]},
	{"op": "add_milestone", "label": "Go live", "group": "Deliver", "after": ["Test"]},
	{"op": "add_block", "label": "Training", "group": "Deliver", "start": "2027-03-08", "duration": "4d"},
	{"op": "set_absences", "member": "Noor", "add": [{"from": "2027-03-23", "to": "2027-03-24"}]}
]`

// The rollout's blocks.
const (
	design   = "b1" // 1 to 5 March
	build    = "b2" // 8 to 12 March
	test     = "b3" // 15 to 17 March
	goLive   = "b4" // 17 March
	training = "b5" // 8 to 11 March, with no link
)

// backend is the real server on a database of its own, holding the schedule under test.
type backend struct {
	t        testing.TB
	app      *server.App
	db, url  string
	schedule string // its ID
	skipped  atomic.Int64
}

func newBackend(t testing.TB) *backend {
	b := &backend{t: t}
	began := time.Now()
	b.open(filepath.Join(t.TempDir(), "palmaplan.db"), func() time.Time { return opening.Add(time.Since(began) + time.Duration(b.skipped.Load())) })
	site := httptest.NewServer(withJitter(b.app.Handler()))
	t.Cleanup(site.Close)
	b.url = site.URL
	b.app.SetBaseURL(site.URL)
	return b
}

var jitter = flag.Duration("jitter", 0, "delay each request to the server by up to this much, at random")

// withJitter lets requests overtake each other, and pages come late.
func withJitter(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		time.Sleep(rand.N(*jitter + 1))
		next.ServeHTTP(w, r)
	})
}

func (b *backend) open(db string, now func() time.Time) {
	b.t.Helper()
	app, err := server.Open(b.t.Context(), server.Config{DB: db, Lang: plan.English, Now: now})
	must(b.t, err)
	b.t.Cleanup(func() { must(b.t, app.Close()) })
	b.app, b.db = app, db
}

// skip moves the server's clock forward.
func (b *backend) skip(d time.Duration) { b.skipped.Add(int64(d)) }

// create makes the schedule under test from commands. It starts on Monday 1 March 2027.
func (b *backend) create(commands string) {
	b.t.Helper()
	b.schedule, _ = b.call("create_schedule", object{"name": "Rollout", "start": "2027-03-01", "commands": json.RawMessage(commands)})["schedule_id"].(string)
}

// about adds the schedule under test to some arguments, creating the rollout if there is none yet.
func (b *backend) about(arguments object) object {
	b.t.Helper()
	if b.schedule == "" {
		b.create(rollout)
	}
	all := object{"schedule": b.schedule}
	maps.Copy(all, arguments)
	return all
}

// patch writes as someone else would, outside the conversation.
func (b *backend) patch(commands string) {
	b.t.Helper()
	b.call("apply_patch", b.about(object{"commands": json.RawMessage(commands)}))
}

// call runs a tool outside the conversation, and gives its structured content.
func (b *backend) call(tool string, arguments object) object {
	b.t.Helper()
	encoded, err := json.Marshal(arguments)
	must(b.t, err)
	result := b.app.Tools.Call(b.t.Context(), planner.Local(planner.ViaCLI), tool, encoded)
	if result.IsError {
		b.t.Fatalf("%s: %s", tool, textOf(result))
	}
	return recast[object](b.t, result.StructuredContent)
}

// link asks for the address of /embed, at the zoom that the scenarios count on.
func (b *backend) link(options object) string {
	b.t.Helper()
	url, _ := b.call("show_schedule", b.about(weekly(options)))["url"].(string)
	return url
}

func textOf(result *mcp.CallToolResult) string {
	var text strings.Builder
	for _, content := range result.Content {
		if block, ok := content.(*mcp.TextContent); ok {
			text.WriteString(block.Text)
		}
	}
	return text.String()
}

// recast reads a value's JSON as another type.
func recast[T any](t testing.TB, value any) (out T) {
	t.Helper()
	encoded, err := json.Marshal(value)
	must(t, err)
	must(t, json.Unmarshal(encoded, &out))
	return out
}

func (b *backend) journal() []store.Entry {
	b.t.Helper()
	caller := planner.Local(planner.ViaCLI)
	state, err := b.app.Planner.Open(b.t.Context(), caller, b.schedule)
	must(b.t, err)
	var entries []store.Entry
	must(b.t, b.app.Planner.Since(b.t.Context(), caller, state, 0, state.Rank, func(entry store.Entry) { entries = append(entries, entry) }))
	return entries
}

// stored replays the journal from its beginning.
func (b *backend) stored() *plan.Schedule {
	b.t.Helper()
	draft := plan.Empty().Edit()
	for _, entry := range b.journal() {
		draft.Apply(entry.Changes)
	}
	return draft.Done()
}

// wantStored waits until something read from the journal's state has a value.
func (b *backend) wantStored(what string, want any, read func(*plan.Schedule) any) {
	b.t.Helper()
	browser.Eventually(b.t, func() error {
		if got := read(b.stored()); got != want {
			return fmt.Errorf("the journal has %s %v, want %v", what, got, want)
		}
		return nil
	})
}

func idOf(ref string) plan.ID {
	parsed, _ := plan.ParseRef(ref)
	return parsed.ID
}

func datesOf(s *plan.Schedule, block string) string {
	if s.Block(idOf(block)) == nil {
		return "none"
	}
	start, end := s.Moments(idOf(block))
	return start.String() + " " + end.String()
}
