package tools

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/exchange"
	"github.com/palmaplan/palmaplan/server/frames"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
	"github.com/palmaplan/palmaplan/store/storetest"
)

var fuzzSeeds = flag.Uint64("seeds", 12, "how many seeded inputs each fuzz test starts with")

// rig is a desk on which no call may fail through the server's own fault, which is what a panic becomes.
type rig struct {
	*desk
	*choices
	db       *store.Store
	proposal string // the latest, which "$P" stands for in arguments
}

func newRig(t *testing.T, input []byte) *rig {
	db, err := store.Open(t.Context(), storetest.SQLite(t))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	r := &rig{desk: newDesk(t), choices: (*choices)(&input), db: db}
	r.planner = planner.New(db, r.planner.Now)
	r.exchange = exchange.New(r.planner)
	if seed := r.roll(64); seed%2 == 0 {
		r.with(plantest.Large(12)).prepare()
	} else {
		r.with(plantest.Any(uint64(seed), 12)).ok("save_version", `{"schedule":"$S","name":"Baseline"}`)
	}
	return r
}

func (r *rig) try(tool, arguments string) answer {
	r.Helper()
	a := r.do(tool, strings.ReplaceAll(arguments, "$P", r.proposal))
	r.Logf("%s %.600s\n  %.150q", tool, arguments, a.text)
	if a.IsError && a.field("code") == string(internal) {
		r.Fatal("the server failed")
	}
	if r.checkBudgets(tool, a); a.field("proposal") != "" {
		r.proposal = a.field("proposal")
	}
	return a
}

func (r *rig) state(p *planner.Planner, id string) *planner.State {
	r.Helper()
	state, err := p.Open(r.Context(), r.caller, id)
	r.check(err)
	return state
}

func (r *rig) check(err error) {
	if r.Helper(); err != nil {
		r.Fatal(err)
	}
}

// call runs a tool, and checks whatever it wrote.
func (r *rig) call(tool, arguments string) answer {
	before := r.state(r.planner, r.id)
	a := r.try(tool, arguments)
	if tool == "delete_schedule" {
		r.try(tool, `{"schedule":"$S","restore":true}`)
	}
	after := r.state(r.planner, r.id)
	switch id := a.field("schedule_id"); {
	case after.Rank != before.Rank && (a.IsError || !Writes(tool)):
		r.Fatal("it wrote")
	case after.Rank != before.Rank:
		r.checkUsable(after)
		r.ok("undo", fmt.Sprintf(`{"schedule":"$S","rank":%d}`, after.Rank))
		r.checkAlike(before)
		r.ok("undo", fmt.Sprintf(`{"schedule":"$S","rank":%d}`, after.Rank+1))
		r.checkAlike(after)
	case id != "" && id != r.id && tool != "delete_schedule":
		r.checkUsable(r.state(r.planner, id))
	}
	return a
}

// checkAlike wants the schedule as it was, but for the holidays and IDs that an undo never takes back.
func (r *rig) checkAlike(want *planner.State) {
	for _, change := range plan.Diff(want.Schedule, r.state(r.planner, r.id).Schedule) {
		if change.Ref.Kind != plan.KindHolidays && change.Before != change.After {
			r.Fatalf("an undo left %+v, not %+v", change.After, change.Before)
		}
	}
}

// checkUsable wants a schedule to pass its checks, reload from the store, draw in every panel and export.
func (r *rig) checkUsable(state *planner.State) {
	if _, cycle := state.CheckLinks(); cycle != nil || state.Check() != nil {
		r.Fatal("the schedule is unsound:", cycle, state.Check())
	}
	if reloaded := r.state(planner.New(r.db, r.planner.Now), state.ID); !bytes.Equal(reloaded.Encode(nil), state.Encode(nil)) {
		r.Fatal("the store gives another schedule:", plan.Diff(state.Schedule, reloaded.Schedule))
	}
	for _, panel := range frames.Panels {
		if panel.Name != "proposal" { // what_if draws its own
			r.ok("view_frame", jsonOf(map[string]string{"schedule": state.ID, "state": "want=page\nwidth=900\nheight=600\n" + panelKeys(panel.Name)}))
		}
	}
	r.ok("view_load", jsonOf(map[string]string{"schedule": state.ID}))
	if caughtUp := plan.Empty().Apply(r.changesOf(state.ID)); !bytes.Equal(caughtUp.Encode(nil), state.Encode(nil)) {
		r.Fatal("the view catches up to another schedule:", plan.Diff(state.Schedule, caughtUp))
	}
	for _, format := range registry["export_schedule"].schema().Properties["format"].Enum {
		if slow := format == "png" || format == "pdf" || format == "xlsx"; !slow || r.oneIn(8) {
			r.ok("export_schedule", jsonOf(map[string]any{"schedule": state.ID, "format": format}))
		}
	}
}

// changesOf loads a schedule's whole history as the view loads its end.
func (r *rig) changesOf(id string) []plan.Change {
	var packed []byte
	for number, pages := 0, 1; number < pages; number++ {
		var page struct {
			Pages int
			Data  []byte
		}
		r.check(json.Unmarshal([]byte(r.ok("view_load", jsonOf(map[string]any{"schedule": id, "since": 0, "page": number})).text), &page))
		packed, pages = append(packed, page.Data...), page.Pages
	}
	unpacking, err := gzip.NewReader(bytes.NewReader(packed))
	r.check(err)
	data, err := io.ReadAll(unpacking)
	r.check(err)
	changes, err := plan.DecodeChanges(data)
	r.check(err)
	return changes
}

// panelKeys is the part of a view's state that opens a panel.
func panelKeys(panel string) string {
	switch panel {
	case "proposal":
		return "proposal=$P"
	case "comparison":
		return "before=1"
	case "workload", "report":
		return "advice=" + panel
	case "forecast":
		return `advice=forecast {"runs":100}`
	}
	return "view=" + panel
}

func (r *rig) patch(tool string) {
	for range 4 { // most are refused
		commands := r.list("commands", commandListSchema())
		if !r.call(tool, jsonOf(map[string]any{"schedule": "$S", "commands": commands, "lang": r.text("lang", "")})).IsError {
			return
		}
	}
}

// FuzzToolArguments takes turns between patches, which lead to odd schedules, and any tool.
func FuzzToolArguments(f *testing.F) {
	names := slices.Sorted(maps.Keys(registry))
	const turns = 8
	for seed := range *fuzzSeeds {
		f.Add(uint8(seed*turns%uint64(len(names))), seededChoices(seed))
	}
	f.Fuzz(func(t *testing.T, first uint8, input []byte) {
		r := newRig(t, input)
		for turn := range turns {
			r.patch("apply_patch")
			tool := names[(int(first)+turn)%len(names)]
			r.call(tool, r.arguments(tool))
		}
	})
}

var (
	viewNumbers = strings.Fields("1 0 -1 7 49 224 4032 4001 325000 999999999 -999999999 9999999999 x")
	viewKeys    = map[string][]string{
		"want": strings.Fields("page details today link chart"), "layout": strings.Fields("grid timeline both"), "lang": {"fr"},
		"zone": {"Pacific/Kiritimati", "Etc/GMT+12", "Nowhere", "Local"}, "filter": fuzzFilters, "reference before after rank": fuzzRanks,
		"today from to opened closed": fuzzDates, "zoom width height x budget": viewNumbers,
		"full whole inline only critical readonly suppose back": {"1"},
		"bands":                       {"0", "0 1 2 3", "-1 999999999", strings.Repeat("0 ", 5_000)},
		"selected seen sought folded": {"b1", "b2 b3 b12", "g1", "all", "all g1 g2", "l1 a1 k1 m1", "b999 g999 b0", strings.Repeat("b1 ", 5_000)},
		"advice": {
			`workload {"daily":true}`, `workload {"members":["m1","m1"],"others":true}`, `workload {"members":[""]}`, `forecast {"runs":100,"longer":1000,"shorter":99}`,
			`forecast {"runs":-1}`, "forecast {", "report %", "gantt", "proposal", "comparison",
		},
		"view": strings.Fields("proposal comparison report kanban agenda update"),
	}
)

func (r *rig) viewState() string {
	var lines []string
	for range r.roll(10) {
		keys := choose(r.choices, slices.Sorted(maps.Keys(viewKeys)))
		lines = append(lines, choose(r.choices, strings.Fields(keys))+"="+choose(r.choices, viewKeys[keys]))
	}
	if r.oneIn(2) {
		gesture := choose(r.choices, strings.Fields("move week start end create add"))
		subject := r.text("item", "")
		if gesture == "create" || gesture == "add" {
			subject = choose(r.choices, viewNumbers) + " " + choose(r.choices, viewNumbers)
		}
		lines = append(lines, "gesture="+gesture+" "+choose(r.choices, viewNumbers)+" "+subject)
	}
	return strings.Join(append(lines, panelKeys(choose(r.choices, frames.Panels).Name)), "\n")
}

// FuzzViewState asks for frames and pages of an odd schedule. Keys holds whatever the fuzzer writes itself.
func FuzzViewState(f *testing.F) {
	for seed := range *fuzzSeeds {
		f.Add("full=1", seededChoices(seed))
	}
	f.Fuzz(func(t *testing.T, keys string, input []byte) {
		r := newRig(t, input)
		r.try("what_if", `{"schedule":"$S","commands":[{"op":"add_block","label":"Far","start":"2149-12-01"},{"op":"add_block","label":"Old","start":"1970-01-01"}]}`)
		if r.oneIn(3) {
			r.try("apply_patch", `{"schedule":"$S","proposal":"$P"}`)
		}
		r.patch("what_if")
		for range 24 {
			arguments := map[string]any{"schedule": "$S", "state": keys + "\n" + r.viewState()}
			if !r.oneIn(6) {
				r.try("view_frame", jsonOf(arguments))
			} else {
				r.try("view_load", jsonOf(r.object(registry["view_load"].schema(), arguments)))
			}
		}
	})
}
