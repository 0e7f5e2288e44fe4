package tools

import (
	"encoding/json"
	"html"
	"maps"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/server/frames"
)

var (
	markup = regexp.MustCompile(`(?s)<style.*?</style>|<[^>]*>`)
	titles = regexp.MustCompile(` (?:title|aria-label|placeholder)="([^"]*)"`)
	// An ID, a rank, the name of a tool or argument, a pause's offset, one host's assistant, or a phrase's own marks.
	jargon = regexp.MustCompile(`\b[bglkmac]\d+\b|(?i:\bran[kg] \d)|\b[a-z]+_[a-z_]+\b| @ |Claude|[⟦‖⟧]`)
)

func (d *desk) readsPlainly(place, text string) {
	d.Helper()
	for _, at := range jargon.FindAllStringIndex(text, 3) {
		d.Errorf("%s shows %q in: %s", place, text[at[0]:at[1]], text[max(at[0]-60, 0):min(at[1]+30, len(text))])
	}
}

// visible gives the words that some markup shows or speaks.
func visible(parts map[string]string) string {
	whole := strings.Join(slices.Collect(maps.Values(parts)), " ")
	spoken := mapped(titles.FindAllStringSubmatch(whole, -1), func(match []string) string { return match[1] })
	return html.UnescapeString(words(" ", append(strings.Fields(markup.ReplaceAllString(whole, " ")), spoken...)...))
}

func troubledPlan(t *testing.T) *desk {
	d := newDesk(t).planned(chain + `,{"op":"add_block","label":"Frozen","locked":true},{"op":"add_action","block":"A","label":"Sign","due":"2027-02-01"},
		{"op":"update_member","member":"Ada","rate":"600/d"},{"op":"add_calendar","name":"Site"}`)
	d.ok("set_absences", `{"member":"Ada","add":[{"from":"2027-03-16"}]}`)
	d.ok("apply_patch", `{"commands":[{"op":"update_block","block":"A","duration":"9d","percent":20},{"op":"add_link","from":"Frozen","to":"B"}]}`)
	return d
}

func TestEveryPanelAndPDFIsInAPlannersWords(t *testing.T) {
	const changes = `"commands":[{"op":"split_block","block":"A","from":"2027-03-08","to":"2027-03-10"},{"op":"delete_link","from":"Frozen","to":"B"},
		{"op":"add_block","label":"Meeting","repeat":"weekly","until":"2027-03-30","members":["Ada"],"group":"Talks"},
		{"op":"update_block","block":"B","calendar":"Site","group":"Talks","fields":{"Zone":"North"}},{"op":"delete","items":["Sign"]}]`
	for _, lang := range []string{"en", "fr"} {
		d := troubledPlan(t)
		drawn := map[string]bool{}
		for _, call := range [][2]string{
			{"show_schedule", ``}, {"show_schedule", `"view":"kanban"`}, {"show_schedule", `"view":"agenda"`},
			{"show_schedule", `"view":"update"`}, {"what_if", changes},
			{"propose_fixes", `"goal":"absences","iterations":50`}, {"apply_patch", changes}, {"diff_versions", `"from":"2"`},
			{"get_workload", ``}, {"forecast", `"runs":100`}, {"status_report", `"reference":"2"`}, {"export_schedule", `"format":"pdf"`},
		} {
			a := d.ok(call[0], "{"+words(",", `"lang":"`+lang+`"`, call[1])+"}")
			if a.Meta["palmaplan/view"] != nil {
				frame := firstFrame(a)
				drawn[frame.Panel.Name] = true
				d.readsPlainly(call[0]+" in "+lang, visible(frame.Parts))
			}
			if link := map[string]string{"status_report": a.field("pdf_url"), "export_schedule": a.field("url")}[call[0]]; link != "" {
				t.Run("the PDF of "+call[0], func(t *testing.T) {
					text := printed(t, d.fetch(link))
					(&desk{TB: t}).holds("PDF", text, "Live")
					(&desk{TB: t}).readsPlainly("it", text)
				})
			}
		}
		for _, panel := range frames.Panels {
			if !drawn[panel.Name] {
				t.Errorf("the %s was not drawn", panel.Name)
			}
		}
	}
}

// printed gives the text of a PDF.
func printed(t testing.TB, pdf string) string {
	if _, err := exec.LookPath("pdftotext"); err != nil {
		t.Skip("pdftotext is not installed")
	}
	command := exec.CommandContext(t.Context(), "pdftotext", "-", "-")
	command.Stdin = strings.NewReader(pdf)
	text, err := command.Output()
	if err != nil {
		t.Fatalf("the PDF reads %q: %v", text, err)
	}
	return string(text)
}

func TestTheViewIsAnsweredInAPlannersWords(t *testing.T) {
	d := troubledPlan(t)
	for _, call := range [][2]string{
		{"move_periods", `"blocks":["Frozen"],"by":"1d"`}, {"move_periods", `"blocks":["Nothing"],"by":"1d"`},
		{"move_periods", `"blocks":["B"],"by":"1d","expected_rank":1`}, {"update_progress", `"block":"Live","percent":50`},
		{"undo", `"rank":1`}, {"redo", `"rank":2`}, {"redo", ``}, {"apply_patch", `"proposal":"p0"`},
	} {
		for _, lang := range []string{"en", "fr"} {
			a := d.do(call[0], "{"+words(",", `"schedule":"$S","request_id":"view-1","lang":"`+lang+`"`, call[1])+"}")
			if !a.IsError {
				t.Fatalf("%s was not refused", call)
			}
			d.readsPlainly(call[0], a.field("message"))
		}
	}
	a := d.ok("apply_patch", `{"schedule":"$S","request_id":"view-2","commands":[{"op":"update_block","block":"B","fields":{"Zone":"North"}}]}`)
	var notes []string
	if err := json.Unmarshal([]byte(a.field("notes")), &notes); err != nil {
		t.Fatal(a.data)
	}
	d.readsPlainly("a note", strings.Join(notes, " "))
	d.says(d.do("move_periods", `{"blocks":["Frozen"],"by":"1d"}`), "“Frozen” (b4) is locked. Unlock it first: update_block with locked false.")
}
