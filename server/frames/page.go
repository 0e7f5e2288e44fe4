package frames

import (
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/paint"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/scene"
)

const helpURL = "https://github.com/palmaplan/palmaplan/blob/main/docs/view.md"

// page writes everything around a panel's chart or body. The shell fills the elements that have IDs.
func (d *drawing) page() string {
	f := d.form()
	f.box("header", "toolbar")
	d.title(f)
	d.tools(f)
	f.Close()
	if notice := d.latest.Notice; notice != nil {
		f.box("p", "repaired").Attr("role", "note").Text(notice.WithoutIDs().In(f.lang)).Close()
	}
	f.box("p", "problem").Attr("role", "status").Close()

	f.box("main", "stage")
	if d.panel.chart != nil {
		d.sheet(f)
	} else {
		f.box("div", "board").Attr("tabindex", "-1").Close()
	}
	f.box("aside", "details").Attr("aria-label", detailsWord.In(f.lang)).Close()
	f.Close()

	if d.difference != nil {
		d.changes(f)
	} else {
		d.footer(f)
	}
	if d.editable() && d.panel.live {
		f.box("dialog", "confirmation").Attr("aria-labelledby", "question")
		f.box("p", "question").Close()
		f.button(button{action: "cancel", label: &cancelWord, worded: "always"})
		f.button(button{action: "confirm", label: &deleteWord, worded: "always"})
		f.Close()
	}
	if d.panel.Name == "gantt" && !d.latest.Clipped {
		d.files(f)
	}
	if d.panel.Name == "gantt" {
		d.arranger(f)
		d.commandDialogs(f)
	}
	if d.panel.Name == "gantt" && d.editable() {
		f.addMenu()
	}
	if d.offersReports() {
		f.reportsMenu()
	}
	if d.hasBoardForms() {
		f.box("dialog", "board-form").Attr("aria-labelledby", "board-form-title").Close()
	}
	return f.String()
}

func (d *drawing) title(f form) {
	f.Open("div").Class("title")
	if d.request.Flag(scene.KeyBack) && d.panel.live {
		f.button(button{action: "back", label: &backToPortfolio})
	} else if d.request.Flag(scene.KeyBack) {
		f.button(button{action: "back", label: &backWord})
	}
	if !d.panel.live {
		f.Leaf("span", "badge", panelWords[d.panel.Name].In(f.lang))
	}
	f.box("h1", "name").Close()
	f.box("p", "dates").Close()
	if d.editable() && d.panel.live {
		f.box("button", "saving").Attr("type", "button").Attr("data-do", "why-unsaved").Attr("hidden", "").Close()
	}
	f.Close()
	if d.panel.live {
		var tabs []button
		for _, panel := range Panels {
			if panel.live && (panel.Name != "update" || d.offersUpdate()) {
				pressed := strconv.FormatBool(panel.Name == d.panel.Name)
				tabs = append(tabs, button{action: "view", value: panel.Name, icon: panel.Name, label: panelWords[panel.Name], worded: "medium", pressed: pressed})
			}
		}
		f.group("switch tabs", &viewsWord, tabs...)
	}
	var outward []button
	if d.panel.Name == "gantt" {
		outward = append(outward, button{action: "commands", label: &commandsWord})
	}
	if d.offersReports() {
		outward = append(outward, button{action: "reports", label: &reportsWord, worded: "medium"})
	}
	f.group("outward", &windowWord, append(outward, outwardButtons...)...)
}

// outwardButtons end every panel's toolbar.
var outwardButtons = []button{
	{action: "help", value: helpURL, label: &helpWord, worded: "wide"},
	{action: "browser", label: &browserWord},
	{action: "fullscreen", label: &fullscreenWord, worded: "wide"},
}

func (f form) search(value string, label, help *plan.Phrase) {
	f.Open("label").Class("search")
	f.icon("filter")
	f.Void("input").Attr("id", "filter").Attr("type", "search").Attr("value", value).Attr("autocomplete", "off")
	f.Attr("placeholder", label.In(f.lang)).Attr("aria-label", label.In(f.lang)).Attr("title", help.In(f.lang)).Close()
}

func (d *drawing) tools(f form) {
	f.Open("div").Class("tools")
	if d.panel.live {
		f.search(d.request.Text(scene.KeyFilter), &filterWord, &filterHelp)
	}
	if d.panel.Name == "gantt" {
		f.group("switch", &layoutWord,
			button{action: "layout", value: "grid", icon: "grid", label: &gridWord},
			button{action: "layout", value: "both", icon: "both", label: &bothWord},
			button{action: "layout", value: "timeline", icon: "timeline", label: &timelineWord})
		shows := []button{
			{action: "critical", label: &criticalWord, worded: "wide"},
			{action: "fold-all", label: &foldAllWord, pressed: strconv.FormatBool(strings.HasPrefix(d.request.Text(scene.KeyFolded), "all"))},
			{action: "arrange", label: &arrangeWord},
		}
		if d.latest.Clipped {
			shows = shows[1:]
		}
		f.group("cluster", &showWord, shows...)
	}
	if d.panel.chart != nil {
		f.group("cluster zooms", &zoomWord,
			button{action: "zoom-out", label: &zoomOutWord}, button{action: "zoom-in", label: &zoomInWord},
			button{action: "fit", label: &fitWord}, button{action: "today", label: &todayWord, worded: "wide"})
	}
	if d.editable() && d.panel.live {
		buttons := []button{{action: "undo", label: &undoWord}, {action: "redo", label: &redoWord}}
		if d.panel.Name == "gantt" {
			buttons = append(buttons, button{action: "add", label: &addWord, worded: "wide"}, button{action: "add-menu", label: &addOtherWord})
		}
		if d.panel.Name == "agenda" {
			buttons = append(buttons,
				button{action: "board-form", value: "members", icon: "workload", label: &membersWord, worded: "medium"},
				button{action: "board-form", value: "absence", icon: "add", label: &addAbsenceWord, worded: "medium"})
		}
		f.group("cluster edits", &editWord, buttons...)
	}
	if d.panel.Name == "gantt" && !d.latest.Clipped {
		f.group("cluster", &filesWord, button{action: "files", label: &filesWord, worded: "wide"})
	}
	f.Close()
}

// sheet writes the frame of a chart: the grid sticks to the left, and the scale to the top.
func (d *drawing) sheet(f form) {
	f.box("div", "scroller").Attr("tabindex", "0").Attr("role", "application").Attr("aria-label", panelWords[d.panel.Name].In(f.lang))
	if d.editable() && d.panel.Name == "gantt" {
		f.Attr("aria-description", keysHelp.In(f.lang))
	}
	f.box("div", "sheet")
	f.box("div", "head")
	f.box("div", "corner")
	f.box("p", "within").Attr("aria-hidden", "true").Close()
	f.box("div", "headings").Class("row").Attr("role", "row").Attr("aria-rowindex", "1").Close().Close()
	f.box("div", "scale").Attr("aria-hidden", "true").Close().Close()

	f.box("div", "rows")
	f.box("div", "grid")
	f.box("div", "table").Class("island").Attr("role", "treegrid").Attr("tabindex", "-1").Attr("aria-owns", "headings cells")
	f.Attr("aria-label", gridWord.In(f.lang)).Attr("aria-multiselectable", "true")
	if d.editable() && d.panel.Name == "gantt" {
		f.Attr("aria-description", gridKeysHelp.In(f.lang))
	}
	f.box("div", "cells").Attr("role", "rowgroup").Close().Close().Close()
	f.box("div", "timeline")
	f.Open("div").Class("island")
	f.box("svg", "backdrop").Attr("aria-hidden", "true").Close()
	f.box("div", "links").Attr("aria-hidden", "true").Close()
	f.box("svg", "overlay").Attr("aria-hidden", "true").Close()
	f.box("div", "tiles").Close().Close()
	if d.editable() && d.panel.Name == "gantt" {
		f.box("svg", "drafts").Attr("aria-hidden", "true").Close()
		f.box("i", "knob").Attr("hidden", "").Attr("title", knobHelp.In(f.lang)).Close()
	}
	f.Close().Close().Close().Close()
	if d.panel.Name == "gantt" {
		f.matches()
	}
	f.box("p", "empty").Close()
	f.box("p", "hint").Close()
}

// footer holds the legend, which gives way to what can be done with the selection.
func (d *drawing) footer(f form) {
	f.box("footer", "foot").Open("div").Class("strip")
	d.legend(f)
	if d.panel.Name == "gantt" {
		f.Open("button").Attr("type", "button").Attr("id", "hidden").Attr("data-do", "all").Close()
	}
	f.box("div", "choice")
	f.box("p", "chosen").Close()
	if d.panel.Name == "gantt" {
		f.button(button{action: "details", label: &detailsWord, worded: "medium"})
	}
	if d.editable() && d.panel.Name == "gantt" {
		f.button(button{action: "outdent", label: &outdentWord})
		f.button(button{action: "indent", label: &indentWord})
		f.button(button{action: "link", label: &linkWord, worded: "medium"})
	}
	if d.hasBoardForms() {
		f.button(button{action: "change", label: &editWord, worded: "medium"})
	}
	if d.editable() {
		f.button(button{action: "delete", label: &deleteWord})
	}
	f.Close().Close()
	f.button(button{action: "ask", label: &askWord, worded: "medium"})
	f.Close()
}

func (d *drawing) legend(f form) {
	f.Open("ul").Class("legend").Attr("tabindex", "0").Attr("aria-label", legendWord.In(f.lang))
	entry := func(class, label string) {
		f.Open("li").Class("for-").More(class).Leaf("i", "mark "+class, "").Text(label).Close()
	}
	traits := map[string]chart.Traits{
		"gantt": chart.Milestone | chart.Critical | chart.Warnings, "agenda": chart.Away, "proposal": chart.Warnings, "comparison": chart.Warnings,
	}[d.panel.Name]
	switch {
	case d.difference != nil:
		entry("old", beforeWord.In(f.lang))
		entry("new", afterWord.In(f.lang))
	case d.panel.Name == "gantt" && d.reference != nil:
		entry("reference", referenceLegend.In(f.lang))
	}
	// A narrow legend shows only its first entries, so the warnings that the schedule has come first.
	warnings := d.warnings()
	if warnings&chart.Frozen == 0 { // it is too rare to be listed ahead of need
		traits &^= chart.Frozen
	}
	if d.panel.local {
		traits |= d.linkTraits()
	}
	first := traits & (warnings | chart.Critical | chart.Mirror | chart.Awaited)
	for _, set := range []chart.Traits{first, traits &^ first} {
		for i, name := range chart.TraitNames {
			if set&(1<<i) != 0 {
				entry(name, paint.TraitWords[i].In(f.lang))
			}
		}
	}
	if d.panel.Name == "gantt" {
		entry("due", deadlineLegend.In(f.lang))
		entry("done", doneLegend.In(f.lang))
	}
	f.Close()
}

// afterwards is the state that the chart's bars show.
func (d *drawing) afterwards() *layout.Analysis {
	if d.difference != nil {
		return d.difference.After
	}
	return d.shown.Analysis
}

func (d *drawing) warnings() (found chart.Traits) {
	for _, risk := range d.afterwards().Risks() {
		found |= chart.WarningOf(risk.Kind)
	}
	return found
}
