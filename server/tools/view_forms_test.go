package tools

import (
	"fmt"
	"html"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/server/forms"
	"github.com/palmaplan/palmaplan/server/planner"
)

// formDesk has something for every form: b1 Design, b2 Build, b3 Test, and a series from b4.
func formDesk(t *testing.T) *desk {
	d := newDesk(t).planned(`{"op":"set_settings","currency":"EUR"},{"op":"add_member","name":"Ada"},{"op":"add_member","name":"Noor"},
		{"op":"add_field","name":"Risk level","choices":["low","high"]},{"op":"add_field","name":"Bid","type":"number","money":true},
		{"op":"add_calendar","name":"Nights","add_exceptions":[{"from":"2027-12-24","to":"2027-12-31","name":"Shutdown"}]},
		{"op":"add_group","name":"Site"},
		{"op":"add_block","label":"Design","duration":"5d","members":["Ada"],"actions":["Sketch"],"fields":{"Risk level":"low"},"fixed_cost":"777"},
		{"op":"add_block","label":"Build","duration":"9d","after":["Design"]},
		{"op":"add_block","label":"Test","start":"2027-06-07","duration":"6d","group":"Site"},
		{"op":"split_block","block":"Test","from":"2027-06-09"},
		{"op":"add_block","label":"Meeting","start":"2027-04-05","repeat":"weekly","until":"2027-04-20"}`)
	d.ok("create_schedule", `{"name":"Supplier","commands":[{"op":"add_block","label":"Delivery","duration":"3d"}]}`)
	d.ok("save_version", `{"schedule":"$S","name":"First plan"}`)
	d.ok("resize_period", `{"schedule":"$S","block":"Build","duration":"10d"}`)
	return d
}

type answers = map[string]string

func (d *desk) fillIn(address string, values answers) answer {
	d.Helper()
	return d.fromView(map[string]any{"op": forms.SubmitOp, "form": address, "values": values})
}

func (d *desk) markup(lines ...string) string {
	d.Helper()
	return html.UnescapeString(d.frameOf(lines...).Markup)
}

// filledForms has each form filled in, with what the history then says.
var filledForms = []struct {
	address string
	values  answers
	told    string
}{
	{"link_to b2", answers{"from": "Build", "to": "tes", "type": "SS", "lag": "2 days"}, "SS+2d"},
	{"link_from b3", answers{"from": "Design", "to": "Test"}, "link"},
	{"link_across b1", answers{"from_schedule": "Supplier", "from": "deliv", "lag": "1d"}, "Supplier › Delivery"},
	{"update_link k1", answers{"lag": "-1j"}, "FS-1d"},
	{"assign b2 b3", answers{"member": "m2", "percent": "50%"}, "Noor 50%"},
	{"assignment m1 b1", answers{"percent": "80", "delay": "1d"}, "Ada 80%"},
	{"unassign m1 b1", answers{}, "Ada"},
	{"update_progress b1", answers{"percent": "40"}, "40%"},
	{"reschedule b3", answers{}, "Test"},
	{"reschedule_all", answers{}, "Test"},
	{"reschedule_unfinished", answers{"status_date": "2027-03-12"}, "2027-03-12"},
	{"move_periods b3", answers{"by": "1w", "to": "", "mode": ""}, "2027-06-14"},
	{"split_block b2", answers{"from": "2027-03-10"}, "Build"},
	{"join b3", answers{}, "2027-06-14"},
	{"duplicate g1", answers{"name": "Second site"}, "Second site"},
	{"constraint b2", answers{"constraint": "snet", "constraint_date": "2027-04-01"}, "2027-04-01"},
	{"tags b1 b2", answers{"add_tags": "vendor, late"}, "vendor"},
	{"notes b1", answers{"notes": "One\nTwo"}, "notes"},
	{"add_action b2", answers{"label": "Order", "member": "m1", "due": "2027-03-09"}, "Order"},
	{"update_action a1", answers{"member": "m2"}, "Noor"},
	{"delete_action a1", answers{}, "Sketch"},
	{"reorder b1", answers{"into": "site"}, "Site"},
	{"update_line b1", answers{"name": "Studio"}, "Studio"},
	{"add_line", answers{"name": "Rig", "group": "Site", "member": "m1"}, "Rig"},
	{"update_group g1", answers{"pinned": "yes", "members": "Ada 10%"}, "Ada 10%"},
	{"repeat", answers{"label": "Audit", "start": "2027-03-01", "repeat": "every 3 months", "until": "2027-12-31"}, "2027-12-01"},
	{"update_series b4", answers{"duration": "2h", "repeat": "every 2 weeks", "until": "2027-05-04"}, "2027-05-03"},
	{"delete_series b5", answers{}, "Meeting"},
	{"set_settings", answers{"mode": "auto", "links_first": "yes", "critical_float": "2d"}, "auto"},
	{"funds", answers{"currency": "CHF", "budget": "12,000"}, "CHF"},
	{"set_calendar c1", answers{"working_days": "mon,tue,wed,thu,sat", "hours": "09:00-12:00, 13:00-18:00", "sat": "08:00-11:00", "holidays": "FR"}, "08:00-11:00"},
	{"add_days_off c1", answers{"from": "2027-03-02", "name": "Fair"}, "Fair"},
	{"remove_days_off c2", answers{"remove_exceptions": "2027-12-24 2027-12-31"}, "Shutdown"},
	{"add_calendar", answers{"name": "Weekend", "working_days": "sat,sun"}, "Weekend"},
	{"delete_calendar c2", answers{}, "Nights"},
	{"add_field", answers{"name": "Zone", "type": "text", "choices": "North, South"}, "South"},
	{"update_field Risk level", answers{"old": "low", "new": "slight"}, "slight"},
	{"delete_field Risk level", answers{}, "Risk level"},
	{"restore_version First plan", answers{}, "9d"},
}

func TestEveryFormOpensAndWritesItsCommand(t *testing.T) {
	tried := []string{forms.SaveVersion}
	for _, filled := range filledForms {
		key, _, _ := strings.Cut(filled.address, " ")
		tried = append(tried, key)
		t.Run(key, func(t *testing.T) {
			d := formDesk(t)
			drawn := d.markup("want=form", "form="+filled.address, "lang=fr")
			for name := range filled.values {
				if !strings.Contains(drawn, "name='"+name+"'") {
					t.Errorf("it does not ask for %s:\n%s", name, drawn)
				}
			}
			before := d.rank()
			written := d.fillIn(filled.address, filled.values)
			if d.rank() == before {
				t.Fatalf("nothing was written: %+v", written)
			}
			d.says(d.ok("diff_versions", `{"schedule":"$S","from":"`+before+`"}`), filled.told)
		})
	}
	for _, form := range forms.All() {
		if !slices.Contains(tried, form.Key()) {
			t.Errorf("the form %s is not tried", form.Key())
		}
	}
}

// notInTheView gives the reason for each command that the view cannot reach.
var notInTheView = map[string]string{
	"delete_link": "the cross beside a link does the same, through delete",
}

// gestureSources holds the code that turns gestures and typing into commands.
func gestureSources(t *testing.T) string {
	var all strings.Builder
	for _, pattern := range []string{"../cells/*.go", "../../wasmview/shell/actions/*.ts", "../../wasmview/shell/input/*.ts"} {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			source, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			if !strings.Contains(path, "test.") {
				all.Write(source)
			}
		}
	}
	return all.String()
}

func TestTheViewReachesEveryCommand(t *testing.T) {
	d := formDesk(t)
	var offered string
	for _, selection := range []string{"", "b1", "b2", "b3", "b4", "g1", "b1 b2"} {
		offered += d.markup("want=commands", "selected="+selection) + d.markup("want=details", "selected="+selection)
	}
	reached := map[string]bool{}
	for _, form := range forms.All() {
		isOffered := regexp.MustCompile(`data-(value|form)='` + form.Key() + `[ ']`).MatchString(offered)
		reached[form.Op] = reached[form.Op] || isOffered
	}
	sources := gestureSources(t)
	unknown := maps.Clone(notInTheView)
	for _, spec := range edit.Catalogue() {
		delete(unknown, spec.Op)
		byGesture := regexp.MustCompile(`op"?: ('\w+' \| )?["']` + spec.Op + `["']`).MatchString(sources)
		if !reached[spec.Op] && !byGesture && notInTheView[spec.Op] == "" {
			t.Errorf("no form or gesture of the view gives %s: add a form to server/forms, or a reason to notInTheView", spec.Op)
		}
	}
	if len(unknown) > 0 {
		t.Errorf("these are no commands: %v", unknown)
	}
}

func TestAFormsRefusalIsInAPersonsWords(t *testing.T) {
	d := formDesk(t)
	before := d.rank()
	d.says(d.fillIn("link_to b1", answers{"from": "Design"}), "Fill in “Then”")
	d.says(d.fillIn("link_to b1", answers{"from": "Design", "to": "Roof"}), "Nothing is named “Roof”")
	d.says(d.fillIn("link_to b1", answers{"from": "Design", "to": "Meet"}), "Several names fit")
	d.says(d.fillIn("assign b1", answers{"member": "m1", "percent": "half"}), "takes a whole number")
	d.says(d.fillIn("duplicate b99", answers{"name": "Copy"}), "no longer exists")
	d.says(d.fillIn("save_version", answers{"name": "first plan"}), "first plan")
	if loop := d.fillIn("link_to b2", answers{"from": "Build", "to": "Design"}); regexp.MustCompile(`\bb\d`).MatchString(loop.text) {
		t.Errorf("a refusal gives IDs: %s", loop.text)
	}
	if d.rank() != before {
		t.Error("a refused form was written")
	}
}

func TestNamesakesAreToldApartInAForm(t *testing.T) {
	d := formDesk(t)
	d.ok("apply_patch", `{"schedule":"$S","commands":[{"op":"update_block","block":"b3","label":"Build"}]}`)
	if drawn := d.markup("want=suggestions", "form=link_to b1", "search=to bui"); !strings.Contains(drawn, "value='Build #b3'>Site<") {
		t.Errorf("the suggestions are %s", drawn)
	}
	d.fillIn("link_to b1", answers{"from": "Design", "to": "Build #b3"})
	if got := d.cell("b3", "predecessors"); got != "Design" {
		t.Errorf("its predecessors are %q", got)
	}
}

func TestAViewerGetsNoFormNoFieldAndNoMoney(t *testing.T) {
	d := formDesk(t)
	caller := planner.Local(planner.ViaView)
	caller.Limit = planner.Viewer
	caller.Link = true
	viewer := d.as(caller)
	drawn := viewer.markup("want=commands", "selected=b1") + viewer.markup("want=details", "selected=b1")
	for _, hidden := range []string{"data-do='form'", "<select", "777", "Bid", "First plan", "Unchanged"} {
		if strings.Contains(drawn, hidden) {
			t.Errorf("a viewer's link gets %s", hidden)
		}
	}
	viewer.says(viewer.do("view_frame", `{"schedule":"$S","state":"want=form\nform=set_settings"}`), "only reads")
}

func TestThePaneSaysWhyAndWhoLastChangedIt(t *testing.T) {
	d := formDesk(t)
	d.ok("apply_patch", `{"schedule":"$S","reason":"Agreed on site","commands":[{"op":"update_block","block":"b2","tags":["vendor"]}]}`)
	d.fillIn("update_action a1", answers{"member": "m2"}) // it has the same number as Design
	for item, phrases := range map[string][]string{
		"b2": {"It is driven by “Design”", "Last changed on", "through the assistant. “Agreed on site”"},
		"b1": {"It starts with the schedule", "Unchanged since the schedule was made"},
		"g1": {"name='not_before'", "name='fixed_cost'"},
	} {
		drawn := d.markup("want=details", "selected="+item)
		for _, phrase := range phrases {
			if !strings.Contains(drawn, phrase) {
				t.Errorf("the pane of %s lacks %q:\n%s", item, phrase, drawn)
			}
		}
	}
}

func TestThePaneHasEveryColumnThatCanBeTypedIn(t *testing.T) {
	d := formDesk(t)
	hasAPartOfItsOwn := []string{"people", "predecessors", "constraint"}
	for _, item := range []string{"b1", "g1"} {
		drawn := d.markup("want=details", "selected="+item)
		for _, column := range d.frameOf("want=grid").Grid.Columns {
			isTyped := strings.Contains(column.Edits, item[:1]) && !slices.Contains(hasAPartOfItsOwn, column.Name)
			if isTyped && !strings.Contains(drawn, fmt.Sprintf("name='%s'", column.Name)) {
				t.Errorf("the pane of %s has no field for %s", item, column.Name)
			}
		}
	}
}
