package tools

import (
	"bytes"
	"encoding/json"
	"html"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/palmaplan/palmaplan/embed"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/scene"
	"github.com/palmaplan/palmaplan/server/advise"
	"github.com/palmaplan/palmaplan/server/advise/panel"
	"github.com/palmaplan/palmaplan/server/files/picture"
	"github.com/palmaplan/palmaplan/server/files/picture/picturetest"
	"github.com/palmaplan/palmaplan/server/frames"
)

// fetch follows one of a result's links.
func (d *desk) fetch(address string) string {
	d.Helper()
	page := httptest.NewRecorder()
	embed.Handler(d.links, nil, d.ForLinks(), plan.English).ServeHTTP(page, httptest.NewRequestWithContext(d.Context(), http.MethodGet, address, nil))
	if page.Code != http.StatusOK {
		d.Fatalf("%s gives %d: %.300s", address, page.Code, page.Body)
	}
	return page.Body.String()
}

func firstFrame(a answer) *frames.Frame { return a.Meta["palmaplan/view"].(*frames.Frame) }

// redraw asks for a result's panel again, as its view does for a remount or full screen, from a far time zone.
func (d *desk) redraw(a answer) *frames.Frame {
	d.Helper()
	request := scene.Request("").With(scene.KeyWant, "page").With(scene.KeyZone, "Pacific/Honolulu")
	for key, value := range firstFrame(a).Panel.State {
		request = request.With(scene.Key(key), value)
	}
	var frame frames.Frame
	if err := json.Unmarshal([]byte(d.ok("view_frame", `{"schedule":"$S","state":`+quoted(request)+`}`).text), &frame); err != nil {
		d.Fatal(err)
	}
	return &frame
}

var (
	styles = regexp.MustCompile(`(?s)<style>.*?</style>`)
	tags   = regexp.MustCompile(`<[^>]*>`)
)

// read gives the words of some markup.
func read(markup string) string {
	text := tags.ReplaceAllString(styles.ReplaceAllString(markup, ""), " ")
	return html.UnescapeString(strings.Join(strings.Fields(text), " "))
}

// readPanel gives the words of a frame, without the decision on a proposal, which does change.
func readPanel(frame *frames.Frame) string {
	page, _, _ := strings.Cut(frame.Parts["app"], "id='verdict'")
	return read(frame.Parts["name"] + " " + frame.Parts["dates"] + frame.Parts["board"] + page + ">")
}

// readLink gives the words of the frame in the page that a link opens.
func (d *desk) readLink(address string) string {
	d.Helper()
	page := d.fetch(address)
	var frame frames.Frame
	if err := json.NewDecoder(strings.NewReader(page[max(strings.Index(page, `{"protocol":`), 0):])).Decode(&frame); err != nil {
		d.Fatal(err)
	}
	return readPanel(&frame)
}

func (d *desk) holds(what, text string, facts ...string) {
	d.Helper()
	for _, fact := range facts {
		if !strings.Contains(text, fact) {
			d.Errorf("%q is missing from the %s:\n%.3000s", fact, what, text)
		}
	}
}

func TestEveryPanelKeepsTheFiguresOfItsText(t *testing.T) {
	w := newWeek(t, "en", "2027-03-03")
	*w.now = w.now.Add(14*time.Hour + 40*time.Minute) // so that its links outlast midnight
	other := w.ok("create_schedule", `{"name":"Merger","start":"2027-03-01","commands":[{"op":"add_member","name":"Ada"},
		{"op":"add_block","label":"Audit","start":"2027-03-15","duration":"2d","members":["Ada"]}]}`).field("schedule_id")
	w.id = w.ok("create_schedule", `{"name":"Plan","start":"2027-03-01","commands":[`+contended+`,{"op":"add_block","label":"Tidy","after":["Ready"]}]}`).field("schedule_id")
	w.ok("save_version", `{"schedule":"$S","name":"Agreed"}`)
	w.ok("resize_period", `{"schedule":"$S","block":"Order","duration":"11d","reason":"Supplier on strike"}`)
	w.ok("resize_period", `{"schedule":"$S","block":"Tidy","duration":"3d"}`)

	cases := []struct {
		tool, arguments string
		text, panel     []string // the same figures, as each words them
	}{
		{"status_report", ``, []string{"2027-03-24", "+11d", "+9d", "+2d", "40% planned by 2027-03-03", "“Agreed”"}, []string{"24 Mar", "+11d", "+9d", "+2d", "40% planned", "as of 3 Mar", "“Agreed”"}},
		{"status_report", `,"milestone":"Ready","as_of":"2027-03-05"`, []string{"Ready | 2027-03-08 → 2027-03-19 | +9d", "80% planned"}, []string{"Ready 19 Mar was 8 Mar Slip +9d", "What moved “Ready”", "80% planned", "Late 1"}},
		{"diff_versions", ``, []string{"+11d", "+9d | b2", "+2d | b5"}, []string{"Total +11d", "2d to 11d +9d", "1d to 3d +2d"}},
		{"diff_versions", `,"milestone":"Ready"`, []string{"Ready | 2027-03-08 → 2027-03-19 | +9d"}, []string{"What moved “Ready”", "Total +9d"}},
		{"what_if", `,"commands":[{"op":"move_periods","blocks":["Tidy"],"by":"2d"}]`, []string{"2027-03-26", "+2d"}, []string{"26 Mar", "+2d"}},
		{"get_workload", `,"other_schedules":true`, []string{"64/40!24 40/40 24/40!8"}, []string{"1 Mar: 64 h of 40 h", "8 Mar: 40 h of 40 h"}},
		{"forecast", `,"runs":200,"shorter_percent":0,"longer_percent":0`, nil, nil},
	}
	type snapshot struct{ panel, link, pdf string }
	look := func(a answer) snapshot {
		s := snapshot{panel: readPanel(w.redraw(a)), link: w.readLink(a.field("url"))}
		if address := a.field("pdf_url"); address != "" {
			s.pdf = w.fetch(address)
		}
		return s
	}
	var answers []answer
	var first []snapshot
	covered := map[string]bool{"gantt": true, "kanban": true, "agenda": true, "update": true} // these are live
	for _, c := range cases {
		a := w.ok(c.tool, `{"schedule":"$S"`+c.arguments+`}`)
		if c.tool == "forecast" {
			day, _ := time.Parse(time.DateOnly, a.field("p80"))
			c.panel = []string{"chance of finishing by " + day.Format("2 Jan")}
		}
		seen := look(a)
		w.holds(c.tool+" text", a.text, c.text...)
		w.holds(c.tool+" first frame", readPanel(firstFrame(a)), c.panel...)
		w.holds(c.tool+" panel", seen.panel, c.panel...)
		w.holds(c.tool+" link", seen.link, c.panel...)
		if strings.Contains(seen.link, "strike") || strings.Contains(seen.link, "by local") {
			t.Errorf("the link of %s names an author or a reason", c.tool)
		}
		answers = append(answers, a)
		first = append(first, seen)
		covered[firstFrame(a).Panel.Name] = true
	}
	for _, p := range frames.Panels {
		if !covered[p.Name] {
			t.Errorf("no case opens the %s", p.Name)
		}
	}
	w.printedIs(first[0].pdf, advise.StatusRequest{}, "24 Mar", "+11d", "+9d", "+2d", "40% planned", "“Agreed”")
	ready := advise.StatusRequest{DelayRequest: advise.DelayRequest{Milestone: "Ready"}, AsOf: plan.DayOf(2027, 3, 5)}
	w.printedIs(first[1].pdf, ready, "19 Mar", "What moved “Ready”", "80% planned")

	for _, later := range []func(){
		func() { w.ok("save_version", `{"schedule":"$S","name":"Just after"}`) },
		func() {
			w.ok("resize_period", `{"schedule":"`+other+`","block":"Audit","duration":"9d"}`)
			w.ok("apply_patch", `{"schedule":"$S","commands":[{"op":"resize_period","block":"Order","duration":"30d"},{"op":"delete","items":["Ready"]}]}`)
		},
		func() { w.ok("save_version", `{"schedule":"$S","name":"Replanned"}`) },
		func() { *w.now = w.now.Add(30 * time.Minute) },
	} {
		later()
		for i, a := range answers {
			if now := look(a); now != first[i] {
				t.Fatalf("%s has changed from\n%s\n%s\nto\n%s\n%s", cases[i].tool, first[i].panel, first[i].link, now.panel, now.link)
			}
		}
	}
}

// printedIs checks that a PDF is that of the report for a request as things stand, and that its pages hold some figures.
func (d *desk) printedIs(pdf string, request advise.StatusRequest, figures ...string) {
	d.Helper()
	state, err := d.planner.Open(d.Context(), d.caller, d.id)
	if err != nil {
		d.Fatal(err)
	}
	holder := d.caller
	holder.Link = true
	report, err := advise.New(d.planner).Status(d.Context(), holder, state, request)
	if err != nil {
		d.Fatal(err)
	}
	pages := panel.Pack(report.Report, picture.A4, plan.English)
	d.holds("PDF", picturetest.Text(pages...), figures...)
	var want bytes.Buffer
	if _, err := picture.WritePDF(&want, picture.Document{Title: state.Settings.Name, Pages: slices.Values(pages)}); err != nil || want.String() != pdf {
		d.Errorf("the link gives another PDF: %v", err)
	}
}

func TestABeforeAfterShowsNewOverloads(t *testing.T) {
	d := newDesk(t).planned(`{"op":"add_member","name":"Ada"},{"op":"add_block","label":"Dig","duration":"3d","members":["Ada"]},{"op":"add_block","label":"Order","duration":"2d"}`)
	a := d.ok("what_if", `{"schedule":"$S","commands":[{"op":"update_block","block":"Order","members":["Ada"]}]}`)
	const overload = "Ada is needed at 200% for a capacity of 100%, 2027-03-01 to 2027-03-02"
	d.says(a, overload, "1 new or worse overload")
	d.holds("panel", readPanel(firstFrame(a)), overload, "“Dig”, “Order”", "1 block affected", "1 new or worse overload")
}
