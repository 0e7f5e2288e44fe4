package tools

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/layout/scene"
	"github.com/palmaplan/palmaplan/server/frames"
	"github.com/palmaplan/palmaplan/server/planner"
)

const maxViewText = 120_000

// frame asks for a frame; the state's keys are set apart by commas.
func (d *desk) frame(state string) (frame frames.Frame) {
	d.Helper()
	d.read(d.ok("view_frame", fmt.Sprintf(`{"schedule":"$S","state":%q}`, strings.ReplaceAll(state+",width=900,height=900", ",", "\n"))), &frame)
	return frame
}

func (d *desk) read(a answer, into any) {
	d.Helper()
	if err := json.Unmarshal([]byte(a.text), into); err != nil || len(a.text) > maxViewText {
		d.Fatalf("an answer of %d characters: %v", len(a.text), err)
	}
}

func firstFrameOf(a answer) *frames.Frame { return a.Meta["palmaplan/view"].(*frames.Frame) }

func TestThePagesOfALoadAreOfOneRank(t *testing.T) {
	d := newDesk(t).with(plantest.Large(20_000))
	const state = "zoom=49,full=1,today=2027-03-01,width=900,height=900"
	before := d.frame(state).Chart
	var first frames.Page
	d.read(d.ok("view_load", `{"schedule":"$S"}`), &first)
	d.ok("move_periods", `{"schedule":"$S","blocks":["b1"],"by":"1d"}`)
	load := func(arguments string, page frames.Page) []byte {
		for i := 1; i < page.Pages; i++ {
			var next frames.Page
			d.read(d.ok("view_load", fmt.Sprintf(`{"schedule":"$S","rank":%d,"page":%d%s}`, page.Rank, i, arguments)), &next)
			page.Data += next.Data
		}
		reader, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(page.Data)))
		if err != nil {
			t.Fatal(err)
		}
		data, _ := io.ReadAll(reader) // decoding refuses what is cut short
		return data
	}
	loaded, err := scene.Decode(load("", first))
	request := scene.Request(strings.ReplaceAll(state, ",", "\n"))
	if err != nil || first.Pages < 2 || !bytes.Equal(loaded.Draw(request), before) {
		t.Fatalf("%d pages do not draw as their rank did: %v", first.Pages, err)
	}
	var feed frames.Page
	d.read(d.ok("view_load", `{"schedule":"$S","since":1}`), &feed)
	changes, _ := plan.DecodeChanges(load(`,"since":1`, feed))
	if loaded.Confirm(changes, 0); feed.Rank != 2 || bytes.Equal(d.frame(state).Chart, before) || !bytes.Equal(loaded.Draw(request), d.frame(state).Chart) {
		t.Error("the changes do not bring the load up to date")
	}
	if a := d.do("view_load", `{"schedule":"$S","page":999}`); a.field("code") != "not_found" {
		t.Error(a.text)
	}
}

// crowded has labels and notes that swell when escaped, on lines that hold hundreds of linked blocks with actions.
func crowded() *plan.Schedule {
	draft := plantest.Large(1500).Edit()
	text := strings.Repeat(`<"&`, plan.MaxName/3)
	for id := plan.ID(1); id < draft.NextID(plan.KindBlock); id++ {
		b := *draft.Blocks[id]
		b.Label, b.Line = text, 1+id%2
		if id == 1 {
			b.Notes = strings.Repeat(text, 50)
		}
		draft.Put(&b)
		draft.Put(&plan.Action{ID: draft.NewID(plan.KindAction), Block: 1 + id%3, Label: text, Status: plan.Status(id % 3)})
	}
	return draft.Done()
}

func TestEveryPanelFitsItsResultWhateverTheScheduleHolds(t *testing.T) {
	for name, d := range map[string]*desk{
		"crowded": newDesk(t).with(crowded()), "empty": newDesk(t).planned(""), "no block": newDesk(t).planned(`{"op":"add_group","name":"G"},{"op":"add_line","name":"L"}`),
	} {
		results := []answer{d.ok("diff_versions", `{"schedule":"$S","from":"1"}`)}
		if name == "crowded" {
			results = append(results, d.ok("what_if", `{"schedule":"$S","commands":[{"op":"move_periods","blocks":["l1"],"by":"1w"},{"op":"update_block","blocks":["l2"],"color":"red"}]}`))
			d.frame("want=page,proposal=" + results[1].field("proposal"))
			if details := d.frame("want=details,selected=b1").Markup; !strings.Contains(details, "This text is cut") {
				t.Error("long notes are not said to be cut")
			}
		}
		for _, view := range []string{"gantt", "kanban", "agenda"} {
			results = append(results, d.ok("show_schedule", `{"schedule":"$S","view":"`+view+`"}`))
			for _, options := range []string{"zoom=1", "zoom=49", "zoom=4032", "layout=grid"} {
				if d.frame("want=page,view=" + view + "," + options).Parts["app"] == "" {
					t.Errorf("%s, %s, %s: no page", name, view, options)
				}
			}
		}
		for _, result := range results {
			if whole, _ := json.Marshal(result.CallToolResult); len(whole) > maxViewText || firstFrameOf(result).Panel == nil {
				t.Errorf("%s: a result of %d characters", name, len(whole))
			}
		}
	}
}

func TestEditingControlsNeverExceedTheRole(t *testing.T) {
	d := newDesk(t).planned(chain)
	viewer := d.as(planner.Caller{User: d.caller.User, Limit: planner.Viewer})
	for _, row := range []struct {
		desk     *desk
		option   string
		editable bool
	}{{d, "", true}, {d, `,"editable":false`, false}, {viewer, "", false}, {viewer, `,"editable":true`, false}} {
		frame := firstFrameOf(row.desk.ok("show_schedule", `{"schedule":"$S"`+row.option+`}`))
		if frame.Panel.Editable != row.editable || strings.Contains(frame.Parts["app"], "data-do='delete'") != row.editable {
			t.Errorf("limit %v%s: editable is %v", row.desk.caller.Limit, row.option, frame.Panel.Editable)
		}
	}
}

func TestAcceptIsOfferedForAnyCurrentProposal(t *testing.T) {
	d := newDesk(t).planned(chain)
	propose := func(command string) string {
		return d.ok("what_if", `{"schedule":"$S","commands":[`+command+`]}`).field("proposal")
	}
	says := func(proposal, text string, offered bool) {
		t.Helper()
		if page := d.frame("want=page,proposal=" + proposal).Parts["app"]; !strings.Contains(page, text) || strings.Contains(page, "data-do='accept'") != offered {
			t.Errorf("want %q, Accept offered %v, in %s", text, offered, page)
		}
	}
	slip, notes := propose(`{"op":"move_periods","blocks":["A"],"by":"1w"}`), propose(`{"op":"update_block","block":"A","notes":"x"}`)
	says(slip, "Finish Wed 17 Mar 2027 (+5d)", true)
	says(notes, "notes none → x", true)
	d.ok("apply_patch", `{"schedule":"$S","proposal":"`+slip+`"}`)
	says(slip, "Accepted", false)
	says(notes, "Not written", false)
}

func TestAViewFindsItsPanelInWhatTheHostLeft(t *testing.T) {
	d := newDesk(t).planned(chain)
	for panel, call := range map[string][2]string{
		"kanban":     {"show_schedule", `{"schedule":"$S","view":"kanban"}`},
		"proposal":   {"what_if", `{"schedule":"$S","commands":[{"op":"move_periods","blocks":["A"],"by":"1w"}]}`},
		"comparison": {"diff_versions", `{"schedule":"$S","from":"1"}`},
	} {
		content := d.ok(call[0], call[1]).Content
		origin := content[len(content)-1].(*mcp.TextContent).Text
		var frame frames.Frame
		if d.read(d.ok("view_frame", fmt.Sprintf(`{"schedule":"$S","origin":%q}`, origin)), &frame); frame.Panel.Name != panel {
			t.Errorf("%s opens %s", call[0], frame.Panel.Name)
		}
	}
}

func TestTodayIsTheHosts(t *testing.T) {
	d := newDesk(t).planned(chain) // at 09:00 UTC on 1 March
	for zone, want := range map[string]string{"Pacific/Honolulu": "2027-02-28", "Pacific/Auckland": "2027-03-01", "../nowhere": "2027-03-01"} {
		if got := d.frame("want=today,zone=" + zone).Today; got != want {
			t.Errorf("today in %s is %s", zone, got)
		}
	}
}
