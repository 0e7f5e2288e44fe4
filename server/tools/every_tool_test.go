package tools

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/planner"
)

// trial says how to call a tool, on the schedule that prepare makes.
type trial struct {
	good []string             // arguments that succeed, in this order; the first must write, if the tool does
	bad  map[string]plan.Code // arguments that are refused
}

// trials needs a row for every tool. A family's own test file may add its rows in an init function.
var trials = map[string]trial{
	"list_schedules":    {[]string{`{}`, `{"deleted":true}`, `{"offset":99}`}, map[string]plan.Code{`{"offset":"x"}`: plan.Invalid}},
	"describe_commands": {[]string{`{}`, `{"ops":["` + strings.Join(slices.Repeat(ops(), 2), `","`) + `"]}`}, map[string]plan.Code{`{"ops":["fly"]}`: plan.Invalid}},
	"create_schedule": {
		[]string{`{"name":"New","holidays":"FR","mode":"auto","commands":[` + strings.Repeat(`{"op":"add_block","label":"Same"},`, 500) + `{"op":"add_group","name":"G"}]}`, `{"name":"Empty"}`},
		map[string]plan.Code{
			`{"name":" "}`: plan.Invalid, `{"name":"N","start":"2027-02-30"}`: plan.Invalid, `{"name":"N","holidays":"Atlantis"}`: plan.Invalid,
			`{"name":"N","commands":[{"op":"add_block","label":"A","after":["B"]}]}`: plan.NotFound,
		},
	},
	"get_schedule": {
		[]string{`{"schedule":"$S"}`, `{"schedule":"$S","depth":1,"version":"Baseline"}`, `{"schedule":"$S","filter":"is:critical","offset":3}`, `{"schedule":"$S","offset":-1}`},
		map[string]plan.Code{`{"schedule":"$S","filter":"who:me"}`: plan.Invalid, `{"schedule":"$S","version":"0"}`: plan.NotFound},
	},
	"find_items": {
		mapped([]string{"blocks", "actions", "links", "risks", "groups", "members", "absences", "calendars", "versions"},
			func(kind string) string { return `{"schedule":"$S","limit":100000,"kind":"` + kind + `"}` }),
		map[string]plan.Code{`{"schedule":"$S","kind":"chores"}`: plan.Invalid, `{"schedule":"$S","kind":"members","filter":"x"}`: plan.Invalid},
	},
	"show_schedule": {
		[]string{
			`{"schedule":"$S"}`, `{"schedule":"$S","view":"kanban"}`, `{"schedule":"$S","view":"agenda","editable":false}`,
			`{"schedule":"$S","filter":"is:critical","zoom":"day","from":"2027-03-01","to":"2027-06-01","panel":"both","critical_path":true,"reference":"Baseline","editable":true}`,
		},
		map[string]plan.Code{
			`{"schedule":"$S","view":"pie"}`: plan.Invalid, `{"schedule":"$S","from":"soon"}`: plan.Invalid, `{"schedule":"$S","reference":"None"}`: plan.NotFound,
			`{"schedule":"$S","filter":"` + strings.Repeat("x", 30_000) + `"}`: plan.TooLarge,
		},
	},
	"explain": {[]string{`{"schedule":"$S","block":"b1"}`, `{"schedule":"$S","block":"b12"}`, `{"schedule":"$S","block":"g1"}`}, map[string]plan.Code{`{"schedule":"$S","block":"Nothing"}`: plan.NotFound}},
	"get_changes_since": {
		[]string{`{"schedule":"$S","rank":0}`, `{"schedule":"$S"}`},
		map[string]plan.Code{`{"schedule":"$S","rank":9999}`: plan.NotFound, `{"schedule":"$S","rank":-1}`: plan.NotFound},
	},
	"diff_versions": {
		[]string{`{"schedule":"$S"}`, `{"schedule":"$S","from":1,"to":"now","list":"moves","offset":2}`, `{"schedule":"$S","from":"now","to":"1","list":"changes"}`, `{"schedule":"$S","from":1,"list":"risks"}`},
		map[string]plan.Code{`{"schedule":"$S","from":"Nope"}`: plan.NotFound, `{"schedule":"$S","proposal":"p0"}`: plan.NotFound},
	},
	"move_periods": {
		[]string{`{"schedule":"$S","blocks":["g1"],"by":"30w"}`, `{"schedule":"$S","blocks":["g1"],"to":"2029-01-01","mode":"manual"}`},
		map[string]plan.Code{
			`{"schedule":"$S","blocks":["b1"],"by":"a while"}`: plan.Invalid, `{"schedule":"$S","blocks":["b1"],"to":"31/02/2027"}`: plan.Invalid,
			`{"schedule":"$S","blocks":["b1"],"by":"1d","expected_rank":1}`: plan.Stale, `{"schedule":"$S","blocks":["Twin"],"by":"1d"}`: plan.Ambiguous,
		},
	},
	"resize_period":     {[]string{`{"schedule":"$S","block":"b1","duration":"90d"}`, `{"schedule":"$S","block":"b1","duration":1}`}, map[string]plan.Code{`{"schedule":"$S","block":"b1"}`: plan.Invalid, `{"schedule":"$S","block":"Frozen","duration":"2d"}`: plan.Locked}},
	"update_progress":   {[]string{`{"schedule":"$S","block":"b2","percent":50}`}, map[string]plan.Code{`{"schedule":"$S","block":"b2","percent":150}`: plan.Invalid}},
	"set_action_status": {[]string{`{"schedule":"$S","action":"Sign","status":"done"}`}, map[string]plan.Code{`{"schedule":"$S","action":"Sign","status":"over"}`: plan.Invalid}},
	"set_calendar":      {[]string{`{"schedule":"$S","holidays":"FR","add_exceptions":[{"from":"2027-03-02"}]}`}, map[string]plan.Code{`{"schedule":"$S","hours":"nine to five"}`: plan.Invalid}},
	"set_absences": {
		[]string{`{"schedule":"$S","member":"Zoé","add":[{"from":"2027-01-01","to":"2040-01-01"}],"reason":"sabbatical"}`},
		map[string]plan.Code{`{"schedule":"$S","member":"Zoé","add":[{"from":"2027-03-02","to":"2027-03-01"}]}`: plan.Invalid},
	},
	"manage_members": {
		[]string{`{"schedule":"$S","add":[{"name":"Li","email":"li@example.com"}],"update":[{"member":"Zoé","capacity":50}]}`, `{"schedule":"$S"}`, `{"schedule":"$S","remove":["Li"],"erase":true}`},
		map[string]plan.Code{`{"schedule":"$S","add":[{"name":"X","email":"x"}]}`: plan.Invalid, `{"schedule":"$S","add":[{"name":"zoe"}]}`: plan.Conflict, `{"schedule":"$S","remove":["b1"]}`: plan.NotFound},
	},
	"apply_patch": {
		[]string{`{"schedule":"$S","commands":[{"op":"add_block","key":"k","label":"Last","after":["g1"]},{"op":"update_block","blocks":["g1"],"color":"red"}]}`},
		map[string]plan.Code{
			`{"schedule":"$S"}`: plan.Invalid, `{"schedule":"$S","proposal":"p0"}`: plan.NotFound, `{"schedule":"$S","commands":[{"op":"fly"}]}`: plan.Invalid,
			`{"schedule":"$S","commands":[{"op":"add_group","name":"G"},{"op":"add_link","from":"g1","to":"b1"}]}`:              plan.Cycle,
			`{"schedule":"$S","commands":[` + strings.Repeat(`{"op":"add_group","name":"G"},`, 5_000) + `{"op":"reschedule"}]}`: plan.TooLarge,
		},
	},
	"what_if": {
		[]string{`{"schedule":"$S","commands":[{"op":"set_settings","start":"2028-01-03","deadline":"2028-01-04"}]}`, `{"schedule":"$S","commands":[{"op":"restore_version","version":2}]}`},
		map[string]plan.Code{`{"schedule":"$S","commands":[]}`: plan.Invalid, `{"schedule":"$S","commands":[{"op":"delete","items":["Twin"]}]}`: plan.Ambiguous},
	},
	"view_load": {
		[]string{`{"schedule":"$S"}`, `{"schedule":"$S","rank":2}`, `{"schedule":"$S","since":1}`},
		map[string]plan.Code{`{"schedule":"$S","since":99}`: plan.NotFound},
	},
	"view_frame":      {[]string{`{"schedule":"$S","origin":"palmaplan://view/$S"}`}, map[string]plan.Code{`{"schedule":"$S","state":"` + strings.Repeat("x", 200_000) + `"}`: plan.TooLarge}},
	"undo":            {[]string{`{"schedule":"$S"}`}, map[string]plan.Code{`{"schedule":"$S","rank":1}`: plan.Conflict}},
	"redo":            {[]string{`{"schedule":"$S","rank":4}`}, map[string]plan.Code{`{"schedule":"$S","rank":2}`: plan.Conflict}},
	"save_version":    {[]string{`{"schedule":"$S","name":"Second"}`}, map[string]plan.Code{`{"schedule":"$S","name":"baseline"}`: plan.Conflict}},
	"delete_schedule": {[]string{`{"schedule":"$S"}`, `{"schedule":"$S","restore":true}`}, map[string]plan.Code{`{"schedule":"$S","restore":true}`: plan.NotFound}},
}

// prepare adds to "$S" a version "Baseline" at rank 2, a member "Zoé" who works on b1 to b3 and is away, an action "Sign",
// two blocks "Twin", a locked block "Frozen", a move at rank 3, and a change at rank 4 that rank 5 undoes.
func (d *desk) prepare() *desk {
	d.ok("apply_patch", `{"schedule":"$S","commands":[{"op":"add_member","name":"Zoé"},{"op":"assign","blocks":["b1","b2","b3"],"member":"Zoé"},
		{"op":"set_absences","member":"Zoé","add":[{"from":"2027-03-01","to":"2027-04-30"}]},{"op":"add_action","block":"b1","label":"Sign"},
		{"op":"add_block","label":"Twin"},{"op":"add_block","label":"Twin"},{"op":"add_block","label":"Frozen","locked":true}]}`)
	d.ok("save_version", `{"schedule":"$S","name":"Baseline"}`)
	d.ok("move_periods", `{"schedule":"$S","blocks":["g1"],"by":"20w"}`)
	d.ok("apply_patch", `{"schedule":"$S","commands":[{"op":"update_block","block":"b5","notes":"Undone"}]}`)
	d.ok("undo", `{"schedule":"$S"}`)
	return d
}

// wordy has the longest texts allowed, made of what JSON spends the most characters on.
func wordy() *plan.Schedule {
	draft, name := plantest.Large(120).Edit(), strings.Repeat("<&\u2028é", plan.MaxName/4)
	settings := *draft.Settings
	settings.Name, settings.Notes = name, name
	settings.Currency = "EUR"
	settings.Budget = 123_456_789
	rates := []plan.Rate{{Amount: 123_456_789, Overtime: 1, PerUse: 1, Per: 60}, {From: plantest.Start + 9, Amount: 987_654_321, Per: 60}}
	draft.Put(&settings)
	var everyone []plan.Assignment
	for range 40 {
		id := draft.NextID(plan.KindMember)
		draft.Put(&plan.Member{ID: id, Name: name, Role: name, Capacity: 100, Rates: rates})
		draft.Put(&plan.Absence{ID: draft.NextID(plan.KindAbsence), Member: id, First: plantest.Start + 140, Last: plantest.Start + 400})
		everyone = append(everyone, plan.Assignment{Member: id, Percent: 100})
		calendar := plan.StandardCalendar()
		calendar.ID, calendar.Name = draft.NextID(plan.KindCalendar), name
		calendar.Exceptions = slices.Repeat([]plan.Exception{{First: plantest.Start, Last: plantest.Start, Name: name}}, 1+100/int(id*id))
		draft.Put(calendar)
	}
	for _, group := range live(draft.Groups) {
		draft.Put(&plan.Group{ID: group.ID, Parent: group.Parent, Order: group.Order, Name: name, Notes: name + name, FixedCost: 123_456_789})
	}
	for _, old := range live(draft.Blocks) {
		b := *old
		b.Label, b.Notes, b.SourceID, b.Tags, b.Assignments = name, name, name, []string{name}, everyone[:3]
		if b.ID == 1 || b.ID == 12 {
			b.Notes, b.Tags, b.Assignments = strings.Repeat(name, 50), slices.Repeat([]string{name}, 20), everyone
		}
		draft.Put(&b)
		for i := 0; i < 20 && (b.ID == 1 || b.ID == 12); i++ {
			draft.Put(&plan.Action{ID: draft.NextID(plan.KindAction), Block: b.ID, Label: name})
			for _, ends := range [][2]plan.ID{{b.ID, 100 + plan.ID(i)}, {b.ID - 1, b.ID}}[:min(b.ID, 2)] {
				draft.Put(&plan.Link{ID: draft.NextID(plan.KindLink), From: plan.BlockRef(ends[0]), To: plan.BlockRef(ends[1])})
			}
		}
	}
	return draft.Done()
}

func TestEveryToolWellAndBadlyWithinTheBudgets(t *testing.T) {
	for name := range registry {
		if trials[name].good == nil {
			t.Errorf("%s needs a row in trials", name)
		}
	}
	for size, schedule := range map[string]*plan.Schedule{"small": plantest.Large(12), "10000": plantest.Large(10_000), "wordy": wordy()} {
		t.Run(size, func(t *testing.T) {
			t.Parallel()
			shared := newDesk(t).with(schedule).prepare()
			for name, row := range trials {
				d := shared
				if registry[name].Effect != reads {
					d = shared.as(shared.caller).with(schedule).prepare()
				}
				d.tryBadly(name, row)
				d.tryWithoutTheRight(name, row.good[0])
				d.tryWell(name, row)
			}
		})
	}
}

func (d *desk) checkBudgets(name string, a answer) {
	d.Helper()
	whole, _ := json.Marshal(a.CallToolResult)
	text, data, limit := utf8.RuneCountInString(a.text), utf8.RuneCountInString(a.data), maxResult
	if viewOnly(name) {
		limit = 120_000
	} else if size := utf8.RuneCount(whole); size >= 120_000 {
		d.Errorf("%s: the whole result has %d characters", name, size)
	}
	if text == 0 || text > limit || data > limit || strings.Contains(a.text, textCut.EN) {
		d.Errorf("%s: %d characters of text and %d of structured content: %.200s", name, text, data, a.text)
	}
}

func (d *desk) refuses(name, arguments string, code plan.Code) {
	d.Helper()
	a := d.do(name, arguments)
	if !a.IsError || a.field("code") != string(code) || a.text != "["+string(code)+"] "+a.field("message") {
		d.Errorf("%s %.200s: want %s, got %.300s", name, arguments, code, a.text)
	}
	d.checkBudgets(name, a)
}

// changed gives arguments with one of them set.
func changed(arguments, name string, value any) string {
	object, _ := parseJSON(arguments)
	object.(map[string]any)[name] = value
	encoded, _ := json.Marshal(object)
	return string(encoded)
}

func (d *desk) tryBadly(name string, row trial) {
	rank, schedules, schema := d.rank(), d.ok("list_schedules", ``).text, registry[name].schema()
	if len(row.bad) == 0 {
		d.Errorf("%s has no bad call", name)
	}
	for arguments, code := range row.bad {
		d.refuses(name, arguments, code)
		if d.do(name, changed(arguments, "lang", "fr")).text == d.do(name, arguments).text {
			d.Errorf("%s %.200s: the refusal is not translated", name, arguments)
		}
	}
	for _, arguments := range []string{`[1]`, `{"broken`, changed(row.good[0], strings.Repeat("unknown", 10_000), 1)} {
		d.refuses(name, arguments, plan.Invalid)
	}
	for property := range schema.Properties {
		d.refuses(name, changed(row.good[0], property, [][]bool{{true}}), plan.Invalid)
	}
	for _, property := range schema.Required {
		if property != "schedule" || registry[name].Effect == destroys { // the only schedule is taken for granted
			d.refuses(name, changed(row.good[0], property, nil), plan.Invalid)
		}
	}
	if slices.Contains(schema.Required, "schedule") {
		d.refuses(name, changed(row.good[0], "schedule", strings.Repeat("?", 50_000)), plan.NotFound)
	}
	if d.rank() != rank || d.ok("list_schedules", ``).text != schedules {
		d.Errorf("%s wrote while refusing", name)
	}
}

func (d *desk) tryWithoutTheRight(name, arguments string) {
	if strings.Contains(arguments, "$S") {
		d.as(planner.Caller{User: "stranger", Limit: planner.Owner}).refuses(name, arguments, plan.NotFound)
	}
	reader := planner.Caller{User: d.caller.User, Limit: planner.Viewer}
	if registry[name].Effect != reads {
		d.as(reader).refuses(name, arguments, plan.Forbidden)
	} else {
		d.as(reader).ok(name, arguments)
	}
	if !viewMayCall(name) {
		d.as(planner.Caller{User: d.caller.User, Limit: planner.Editor, Schedule: d.id, Link: true}).refuses(name, arguments, plan.Forbidden)
	}
}

func (d *desk) tryWell(name string, row trial) {
	t, rank := registry[name], ""
	if t.Effect == reads {
		rank = d.rank()
	}
	for i, arguments := range row.good {
		a := d.ok(name, changed(arguments, "lang", []string{"fr", "en"}[i%2]))
		d.checkBudgets(name, a)
		if viewOnly(name) {
			continue
		}
		d.says(a, a.field("summary"), a.field("url"))
		if t.Effect != reads && (a.field("schedule_id") == "" || a.field("rank") == "" || a.field("summary") == "" || !strings.Contains(a.data, `"finish":`)) {
			d.Errorf("%s answers %.300s", name, a.data)
		}
		if t.OpensView && (a.Meta["palmaplan/view"] == nil || a.field("url") == "" || a.field("shown_at") == "") {
			d.Errorf("%s lacks its first frame or link: %.300s", name, a.data)
		}
	}
	if t.Effect == reads && d.rank() != rank {
		d.Errorf("%s is marked read-only, and wrote", name)
	}
}
