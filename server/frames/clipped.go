package frames

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/scene"
	"github.com/palmaplan/palmaplan/server/planner"
)

// ClippedTools are all that the view may call under a share link with a filter.
var ClippedTools = []string{"view_frame", "get_changes_since"}

// clippedRequest keeps a request to the live panels.
// It marks no critical path: the part's own would be wrong, and the true one tells of the rest.
func clippedRequest(r scene.Request) (scene.Request, error) {
	byWhatIsHidden := slices.ContainsFunc(layout.Terms(r.Text(scene.KeyFilter)), needsTheWhole)
	if panel := panelOf(r); panel != nil && !panel.live || r.Flag(scene.KeyReference) || byWhatIsHidden {
		return r, planner.OnlyTheClip()
	}
	return r.With(scene.KeyCritical, ""), nil
}

// needsTheWhole reports whether a term tests what a part of a schedule does not hold.
func needsTheWhole(t layout.Term) bool {
	return t.Is("critical") || t.Key == "float" || t.Key == "priority"
}
