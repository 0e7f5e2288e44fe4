package tools

import (
	"net/url"
	"strconv"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/frames"
)

func pictureDesk(t *testing.T) *desk {
	d := newDesk(t)
	const works = "name,group,start,duration,predecessors\nDig,Ground,2027-03-01,5,\nPour,Ground,2027-03-08,5,Dig\nFrame,Walls,2027-03-15,20,Pour"
	d.id = d.ok("import_schedule", `{"file_name":"Works.csv","content":`+asJSON(works)+`}`).field("schedule_id")
	d.ok("save_version", `{"schedule":"$S","name":"Contract"}`)
	d.patch(`{"op":"resize_period","block":"Frame","duration":"23d"},{"op":"save_view","name":"Early","filter":"group:Ground","columns":["progress"]}`)
	return d
}

func TestAPicturesLinkKeepsItsOptions(t *testing.T) {
	d := pictureDesk(t)
	week := chart.Axis{Zoom: chart.Day}
	scrolled := "zoom=" + strconv.Itoa(int(chart.Day)) + "\nwidth=" + strconv.Itoa(int(chart.Day)) + "\nx=" + strconv.Itoa(week.X(plan.DayOf(2027, 3, 8).Midnight()))
	view := func(state string) string { return `"view_state":` + asJSON(state) }
	for _, c := range []struct{ options, shows, omits string }{
		{`"paper":"slide"`, ">Critical<", "Partial"},
		{`"depth":1`, "folded groups", "Pour"},
		{`"reference":"contract"`, "Finish in the reference (Contract): 9 Apr 2027", "Partial"},
		{`"columns":["end variance"]`, "+3d", ">Duration<"},
		{`"named_view":"early"`, "Works – Early", "Frame"},
		{`"from":"15 March 2027"`, "only from 15 Mar 2027", "Dig"},
		{`"critical_path":false`, ">Link<", ">Critical<"},
		{view("folded=g1\ncritical=1"), ">Critical<", "Pour"},
		{view("layout=timeline"), "Pour", ">Duration<"},
		{view("layout=grid\nsort=-start\nreference=Contract"), "Sorted by: Start", ">Critical<"},
		{view(scrolled), "only from 8 Mar 2027 to 14 Mar 2027", "Frame"},
	} {
		svg := d.fetch(d.ok("export_schedule", `{"schedule":"$S","format":"svg",`+c.options+`}`).field("url"))
		if !strings.Contains(svg, c.shows) || strings.Contains(svg, c.omits) {
			t.Errorf("with %s, want %q and not %q", c.options, c.shows, c.omits)
		}
	}
}

func TestAPicturesOptionsAreChecked(t *testing.T) {
	d := pictureDesk(t)
	refuses := func(options string, code plan.Code, fact string) {
		t.Helper()
		d.refusesWith("export_schedule", `{"schedule":"$S",`+options+`}`, code, fact)
	}
	refuses(`"format":"csv","depth":1`, plan.Invalid, "Only pdf, png and svg")
	refuses(`"format":"pdf","paper":"a5"`, plan.Invalid, "letter")
	refuses(`"format":"pdf","depth":-1`, plan.Invalid, "from 1")
	refuses(`"format":"png","from":"2027-04-01","to":"2027-03-01"`, plan.Invalid, "before the first")
	refuses(`"format":"png","reference":"Tender"`, plan.NotFound, "Contract")
	refuses(`"format":"svg","named_view":"Late"`, plan.NotFound, "Early")
	refuses(`"format":"svg","columns":["strat"]`, plan.NotFound, "start")
}

func TestALinkPrintsOnlyTheReferenceThatItDraws(t *testing.T) {
	link := pictureDesk(t).underALink()
	const contract = `{"schedule":"$S","format":"svg","view_state":"reference=Contract"}`
	link.refusesWith("export_schedule", contract, plan.Forbidden)
	link.caller.Subject = frames.Subject(url.Values{"reference": {"Contract"}})
	link.says(link.ok("export_schedule", contract), "Works.svg")
	link.refusesWith("export_schedule", `{"schedule":"$S","format":"svg","reference":"1"}`, plan.Forbidden)
	link.refusesWith("export_schedule", `{"schedule":"$S","format":"json","reference":"Contract"}`, plan.Invalid)
}
