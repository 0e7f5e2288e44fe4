// Package frames answers the view: it draws the panels that the page cannot or may not draw itself,
// and cuts a schedule into pages for those that it can.
package frames

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/scene"
)

// Panel is something that the view can show.
type Panel struct {
	Name  string
	Tools []string // the only ones that it calls

	// A panel is either a chart against time, or a body of HTML that the server draws whole.
	chart func(*drawing) ([]byte, error)
	body  func(*drawing) (string, error)

	local bool // WASM can draw it
	live  bool // it follows the journal, and is one of show_schedule's views
}

// Panels is the one table of what the view shows and may call.
var Panels = []Panel{
	{Name: "gantt", chart: (*drawing).gantt, local: true, live: true, Tools: []string{
		"view_frame", "view_load", "get_changes_since", "move_periods", "resize_period", "update_progress",
		"set_action_status", "apply_patch", "undo", "redo", "export_schedule", "view_upload",
	}},
	{Name: "kanban", body: (*drawing).kanban, live: true, Tools: []string{
		"view_frame", "get_changes_since", "set_action_status", "apply_patch", "undo", "redo",
	}},
	{Name: "agenda", chart: (*drawing).agenda, live: true, Tools: boardTools},
	{Name: "update", body: (*drawing).update, live: true, Tools: boardTools},
	{Name: "proposal", chart: (*drawing).gantt, local: true, Tools: []string{"view_frame", "view_load", "apply_patch", "view_upload"}},
	{Name: "comparison", chart: (*drawing).gantt, local: true, Tools: []string{"view_frame", "view_load"}},
	{Name: "workload", body: (*drawing).workload, Tools: []string{"view_frame"}},
	{Name: "forecast", body: (*drawing).forecast, Tools: []string{"view_frame"}},
	{Name: "report", body: (*drawing).report, Tools: []string{"view_frame"}},
}

var boardTools = []string{"view_frame", "get_changes_since", "apply_patch", "undo", "redo"}

// ViewTools lists the tools that some panel may call.
func ViewTools() []string {
	var tools []string
	for _, panel := range Panels {
		tools = append(tools, panel.Tools...)
	}
	slices.Sort(tools)
	return slices.Compact(tools)
}

// panelOf routes a request on the keys that name its subject. It returns nil for an unknown view.
func panelOf(r scene.Request) *Panel {
	name := r.Text(scene.KeyView)
	switch {
	case r.Flag(scene.KeyProposal):
		name = "proposal"
	case r.Flag(scene.KeyBefore):
		name = "comparison"
	case r.Flag(adviceKey):
		name, _ = splitAdvice(r)
	case name == "":
		name = "gantt"
	}
	if i := slices.IndexFunc(Panels, func(panel Panel) bool { return panel.Name == name }); i >= 0 {
		return &Panels[i]
	}
	return nil
}

// writes reports whether the panel has any editing control.
func (p *Panel) writes() bool { return slices.Contains(p.Tools, "apply_patch") }
