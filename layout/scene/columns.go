package scene

import (
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// The columns after the name, where none are chosen: beside a timeline, and in a grid that stands alone.
// wasmview/shell/state/columns.ts has the same.
const (
	usualBeside = "start,end,duration"
	usualAlone  = "start,end,duration,progress,people,predecessors"
)

// Draws reports whether a chart fills a column itself. The server has the cells of all others.
func Draws(column string) bool {
	return slices.Contains([]string{"label", "start", "end", "duration", "progress", "people"}, column)
}

// Columns names the grid's columns after the name, which always comes first.
func (r Request) Columns() []string {
	list := r.Text(KeyColumns)
	if list == "" && r.Text(KeyLayout) == "grid" {
		list = usualAlone
	} else if list == "" {
		list = usualBeside
	}
	var names []string
	for list != "" && len(names) < plan.MaxColumns {
		var column string
		column, list, _ = strings.Cut(list, ",")
		name, _, _ := strings.Cut(column, ":")
		if name != "label" && name != "" && len(name) <= plan.MaxViewName && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
