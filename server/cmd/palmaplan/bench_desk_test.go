package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

// desk is the SDK's client, declaring a view, at work on one schedule.
type desk struct {
	machine
	session *mcp.ClientSession
	pid     int // of the server

	schedule, proposal string
	blocks, rank, n    int
}

// newDesk stores a schedule and connects to a new server. It adds what timedCalls need: a member, an action, a baseline and a slip since.
func newDesk(m machine, via string, schedule *plan.Schedule) *desk {
	d := &desk{machine: m, schedule: m.store(schedule), blocks: plan.Live(schedule.Blocks)}
	d.connect(via)
	d.do(`apply_patch "commands":[{"op":"add_member","name":"Zoé"},{"op":"assign","blocks":["b1"],"member":"Zoé"},{"op":"add_action","block":"b1","label":"Sign"}]`,
		`save_version "name":"Baseline"`, `resize_period "block":"b2","duration":"15d"`, proposing)
	return d
}

func (m machine) open() *server.App {
	app, err := server.Open(m.Context(), server.Config{DB: m.db, Addr: defaultAddr})
	m.must(err)
	return app
}

// store writes a schedule straight to the database, and gives its ID.
func (m machine) store(schedule *plan.Schedule) string {
	app := m.open()
	defer app.Close()
	outcome, err := app.Planner.Create(m.Context(), planner.Local(planner.ViaModel), planner.Creation{Current: schedule})
	m.must(err)
	return outcome.After.ID
}

// connect starts a server: the binary for "stdio" and "http", or else one within this process, which a profile can see.
func (d *desk) connect(via string) {
	var transport mcp.Transport
	var child *exec.Cmd
	switch via {
	case "stdio":
		child = d.command("stdio")
		transport = &mcp.CommandTransport{Command: child, TerminateDuration: time.Minute}
	case "http":
		token := d.newToken()
		s := d.serve("--rate-limit=0")
		child = s.Cmd
		transport = &mcp.StreamableClientTransport{Endpoint: s.origin + "/mcp", HTTPClient: &http.Client{Transport: bearer(token)}}
	default:
		app := d.open()
		d.Cleanup(func() { app.Close() })
		near, far := mcp.NewInMemoryTransports()
		_, err := app.Tools.Server(func(*mcp.RequestExtra) planner.Caller { return planner.Local(planner.ViaModel) }).Connect(d.Context(), far, nil)
		d.must(err)
		transport = near
	}
	capabilities := &mcp.ClientCapabilities{}
	capabilities.AddExtension("io.modelcontextprotocol/ui", map[string]any{"mimeTypes": []string{"text/html;profile=mcp-app"}})
	session, err := mcp.NewClient(&mcp.Implementation{Name: "bench"}, &mcp.ClientOptions{Capabilities: capabilities}).Connect(d.Context(), transport, nil)
	d.must(err)
	d.Cleanup(func() { session.Close() })
	d.session = session
	d.pid = os.Getpid()
	if child != nil {
		d.pid = child.Process.Pid
	}
}

type bearer string

func (token bearer) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	request.Header.Set("Authorization", "Bearer "+string(token))
	return http.DefaultTransport.RoundTrip(request)
}

// ofNoSchedule lists the tools that are called without one.
const ofNoSchedule = "list_schedules describe_commands create_schedule import_schedule view_upload"

// do runs steps that must succeed.
func (d *desk) do(steps ...toolCall) {
	for _, s := range steps {
		tool, arguments, _ := strings.Cut(string(s), " ")
		if !strings.Contains(ofNoSchedule, tool) {
			arguments = strings.TrimSuffix(fmt.Sprintf(`"schedule":%q,%s`, d.schedule, arguments), ",")
		}
		d.n++
		arguments = os.Expand(arguments, func(name string) string {
			return map[string]string{"N": strconv.Itoa(d.n), "LAST": fmt.Sprint("b", d.blocks), "RANK": strconv.Itoa(d.rank), "PREVIOUS": strconv.Itoa(d.rank - 1), "PROPOSAL": d.proposal}[name]
		})
		result, err := d.session.CallTool(d.Context(), &mcp.CallToolParams{Name: tool, Arguments: json.RawMessage("{" + arguments + "}")})
		if d.must(err); result.IsError {
			d.Fatalf("%.200s: %s", s, result.Content[0].(*mcp.TextContent).Text)
		}
		data, _ := result.StructuredContent.(map[string]any)
		if number, ok := data["rank"].(json.Number); ok {
			d.rank, err = strconv.Atoi(number.String())
			d.must(err)
		}
		if tool == "what_if" {
			d.proposal, _ = data["proposal"].(string)
		}
	}
}

// residentMB is the server's resident memory, in millions of bytes.
func (d *desk) residentMB() float64 {
	output, err := exec.Command("ps", "-o", "rss=", "-p", strconv.Itoa(d.pid)).Output()
	d.must(err)
	kibibytes, err := strconv.ParseFloat(strings.TrimSpace(string(output)), 64)
	d.must(err)
	return kibibytes * 1024 / 1e6
}

// lengthenJournal appends entries that each move one block by a day, there or back.
func (d *desk) lengthenJournal(entries int) {
	app := d.open()
	defer app.Close()
	state, err := app.Planner.Open(d.Context(), planner.Local(planner.ViaModel), d.schedule)
	d.must(err)
	db, err := store.Open(d.Context(), d.db)
	d.must(err)
	defer db.Close()
	const batch = 250 // PostgreSQL slows down with each update of one row within a transaction
	draft := state.Edit()
	entry := store.Entry{At: store.InstantOf(time.Now()), User: store.LocalUser, Via: string(planner.ViaModel), Kind: store.Edit}
	for first := 0; first < entries; first += batch {
		d.must(db.Write(d.Context(), func(tx store.Tx) (err error) {
			for i := first; i < min(first+batch, entries) && err == nil; i++ {
				entry.Rank = state.Rank + 1 + i
				entry.Changes = plantest.Nudge(draft, i)
				err = tx.Append(d.schedule, entry, draft.Peek(), state.Finish().String())
			}
			return err
		}))
	}
	// These entries have no IDs yet. The first opening gives them theirs, and is not what a benchmark times.
	_, err = app.Planner.Open(d.Context(), planner.Local(planner.ViaModel), d.schedule)
	d.must(err)
}
