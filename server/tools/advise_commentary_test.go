package tools

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout/scene"
	"github.com/palmaplan/palmaplan/server/frames"
)

// inPanel sends what the view of a panel would, with more arguments.
func (d *desk) inPanel(shown *frames.Frame, want, more string) *frames.Frame {
	d.Helper()
	request := scene.Request("").With(scene.KeyWant, want)
	for key, value := range shown.Panel.State {
		request = request.With(scene.Key(key), value)
	}
	var frame frames.Frame
	if err := json.Unmarshal([]byte(d.ok("view_frame", `{"schedule":"$S","state":`+quoted(request)+`,`+more+`}`).text), &frame); err != nil {
		d.Fatal(err)
	}
	return &frame
}

// printed gives the words of the PDF at an address.
func (d *desk) printed(address string) string {
	d.Helper()
	return strings.Join(strings.Fields(printed(d.TB, d.fetch(address))), " ")
}

func TestACommentaryStaysWithItsOwnReport(t *testing.T) {
	d := newDesk(t).planned(wallsAndSignage)
	plain := d.ok("status_report", `{"schedule":"$S"}`)
	first := d.ok("status_report", `{"schedule":"$S","commentary":"Walls are <b>on time</b>.\n\n- Order the signs\n- Book the crane\n3. Sign off"}`)
	second := d.ok("status_report", `{"schedule":"$S","commentary":"`+strings.Repeat("Other words. ", 300)+`"}`)
	d.holds("panel", d.redraw(first).Parts["board"], "<ul><li dir='auto'>Order the signs</li><li dir='auto'>Book the crane</li></ul><ol><li dir='auto' value='3'>")
	d.holds("link", d.readLink(first.field("url")), "Walls are <b>on time</b>.", "Order the signs")
	d.holds("PDF", d.printed(first.field("pdf_url")), "Walls are <b>on time</b>.", "Book the crane")
	if other := d.readLink(plain.field("url")) + d.printed(plain.field("pdf_url")) + d.printed(first.field("pdf_url")); strings.Contains(other, "Other words") {
		t.Error("a later commentary shows in an earlier report")
	}
	if added := len(second.text) - len(plain.text); added > 80 {
		t.Errorf("a commentary lengthens the answer by %d characters", added)
	}
	if a := d.do("status_report", `{"schedule":"$S","commentary":"`+strings.Repeat("a", 4001)+`"}`); a.field("code") != "too_large" {
		t.Error(a.text)
	}
}

func TestAPersonChangesTheCommentaryInThePanelAndPrintsIt(t *testing.T) {
	d := newDesk(t).planned(wallsAndSignage + `,{"op":"update_block","block":"Walls","fixed_cost":48150}`)
	d.ok("save_version", `{"schedule":"$S","name":"Agreed v1.2"}`)
	drafted := d.ok("status_report", `{"schedule":"$S","commentary":"The model's draft"}`)
	d.ok("resize_period", `{"schedule":"$S","block":"Walls","duration":"25d"}`)
	changed := d.inPanel(firstFrame(drafted), "page", `"commentary":"My own words"`)
	d.holds("remounted panel", readPanel(d.redraw(drafted)), "My own words")
	printed := d.printed(d.inPanel(changed, "print", `"paper":"slide"`).URL)
	d.holds("PDF", printed, "My own words", "Agreed v1.2", "26 Mar", "48,150")
	if linked := d.printed(drafted.field("pdf_url")); !strings.Contains(linked, "My own words") || strings.Contains(linked, "48,150") {
		t.Errorf("the link made without money gives %s", linked)
	}

	next := d.ok("status_report", `{"schedule":"$S"}`)
	d.holds("next report's editor", firstBoard(next), "Write a commentary", ">My own words</textarea>")
	written := d.inPanel(firstFrame(next), "page", `"commentary":"A week later"`)
	d.holds("PDF", d.printed(d.inPanel(written, "print", `"paper":"a3"`).URL), "A week later", "+5d")
	d.holds("earlier panel", readPanel(d.redraw(drafted)), "My own words")
}

func TestTrendsFollowVersionsAndStatusDates(t *testing.T) {
	d := newDesk(t).planned(wallsAndSignage + `,{"op":"add_milestone","label":"Open","after":["Walls"]}`)
	report := func(date, more string) {
		d.ok("apply_patch", `{"schedule":"$S","commands":[{"op":"set_settings","status_date":"`+date+`"}`+more+`]}`)
	}
	d.ok("save_version", `{"schedule":"$S","name":"Tender"}`)
	report("2027-03-01", `,{"op":"resize_period","block":"Walls","duration":"22d"}`)
	d.ok("resize_period", `{"schedule":"$S","block":"Walls","duration":"23d"}`) // the last word of that period
	report("2027-03-05", `,{"op":"resize_period","block":"Walls","duration":"24d"},{"op":"update_progress","block":"Signage","percent":100}`)
	d.ok("save_version", `{"schedule":"$S","name":"Agreed"}`)
	report("2027-03-12", `,{"op":"resize_period","block":"Walls","duration":"25d"}`)
	a := d.ok("status_report", `{"schedule":"$S"}`)
	d.holds("panel", read(firstBoard(a)), "Status 1 Mar Agreed 5 Mar Now 12 Mar Open 26 Mar 31 Mar 1 Apr 2 Apr")
	d.holds("PDF", d.printed(a.field("pdf_url")), "Milestone trends", "Tender", "31 Mar")
	if strings.Contains(firstBoard(a), "Finished since") {
		t.Error("Signage was finished in the period before")
	}
	d.holds("earlier panel", read(firstBoard(d.ok("status_report", `{"schedule":"$S","as_of":"2027-03-05"}`))), "Finished since 1 Mar Signage ended on 2 Mar")
}
