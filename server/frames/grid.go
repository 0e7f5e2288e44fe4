package frames

import (
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/scene"
	"github.com/palmaplan/palmaplan/server/cells"
	"github.com/palmaplan/palmaplan/store"
)

// Grid is what a chart's grid can show.
type Grid struct {
	Columns []GridColumn `json:"columns"`
	Views   []NamedView  `json:"views,omitempty"`
}

// GridColumn is a column that can be chosen.
type GridColumn struct {
	Name    string `json:"name"`
	Title   string `json:"title"`
	Width   int    `json:"width"`
	Numeric bool   `json:"numeric,omitempty"`
	Edits   string `json:"edits,omitempty"` // the first letters of the IDs of the items whose cells can be typed in
}

// NamedView is a named view, as the keys of a view's state.
type NamedView struct {
	Name  string            `json:"name"`
	State map[string]string `json:"state,omitempty"`
}

func (d *drawing) table() *cells.Table {
	numbered := slices.Contains(d.request.Columns(), cells.ID) && !d.latest.Clipped
	return &cells.Table{
		Analysis: d.shown.Analysis, Lang: d.lang, Today: d.request.Day(scene.KeyToday),
		SeesMoney: d.latest.SeesMoney(), Partial: d.latest.Clipped, Numbered: numbered,
	}
}

// grid lists the columns of the panel's chart. A page's frame leaves out the named views, which its menu asks for.
func (d *drawing) grid(withViews bool) *Grid {
	if d.panel.Name == "agenda" {
		return &Grid{Columns: []GridColumn{
			{Name: cells.Label, Title: fieldWords["member"].In(d.lang), Width: 160},
			{Name: "duration", Title: fieldWords["away"].In(d.lang), Width: 64, Numeric: true},
		}}
	}
	grid := &Grid{}
	for _, column := range d.table().Columns() {
		shown := GridColumn{Name: column.Name, Title: plan.Shorten(column.Title, 60), Width: column.Width, Numeric: column.Numeric}
		for _, kind := range []plan.Kind{plan.KindBlock, plan.KindGroup, plan.KindLine} {
			if column.Edits(kind) {
				shown.Edits += plan.Ref{Kind: kind}.String()[:1]
			}
		}
		grid.Columns = append(grid.Columns, shown)
	}
	if !withViews {
		return grid
	}
	for _, view := range d.shown.Settings.Views {
		state := map[string]string{}
		for key, values := range QueryOfView(view) {
			state[key] = values[0]
		}
		state[string(scene.KeyZoom)] = pixelsPerWeek(view.Zoom)
		grid.Views = append(grid.Views, NamedView{view.Name, state})
	}
	return grid
}

// tableFor gives a table that can read some columns. Variances are measured from the view's reference,
// or else from the last saved version, if the reader may see the past.
func (d *drawing) tableFor(columns ...string) (*cells.Table, error) {
	table := d.table()
	if d.reference != nil {
		table.Reference = d.reference.Analysis
		return table, nil
	}
	measures := slices.Contains(columns, cells.FinishVariance) || slices.Contains(columns, cells.StartVariance)
	if !measures || !d.latest.HasPast() {
		return table, nil
	}
	versions, err := d.planner.Versions(d.ctx, d.latest)
	if err != nil || len(versions) == 0 {
		return table, err
	}
	last := slices.MaxFunc(versions, func(a, b store.Version) int { return a.Rank - b.Rank })
	reference, err := d.planner.At(d.ctx, d.latest, last.Rank)
	if err != nil {
		return nil, err
	}
	table.Reference = reference.Analysis
	return table, nil
}

// arrangement gives the rows of a Gantt that is sorted or grouped, or else nil.
func (d *drawing) arrangement() (*chart.Arrangement, error) {
	sort := d.request.Text(scene.KeySort)
	groupBy := d.request.Text(scene.KeyGroupBy)
	if sort+groupBy == "" || !d.panel.live {
		return nil, nil
	}
	table, err := d.tableFor(strings.TrimPrefix(sort, "-"), groupBy)
	if err != nil {
		return nil, err
	}
	return table.Arrange(sort, groupBy), nil
}

// ReadyCells are cells by item, then by column. Each is its text, then what to type for it if that differs.
type ReadyCells map[string]map[string][]string

const (
	cellsBudget = 40_000 // bytes, after which an answer takes no further row
	maxTyped    = 1_000  // characters of a cell that is edited in place
)

// readyCells reads, for the rows that a request selects, the columns that the chart does not draw itself.
func (d *drawing) readyCells() (ReadyCells, error) {
	names := slices.DeleteFunc(d.request.Columns(), scene.Draws)
	table, err := d.tableFor(names...)
	if err != nil {
		return nil, err
	}
	var columns []*cells.Column
	for _, name := range names {
		if column, err := table.Column(name); err == nil { // any other has been deleted, or is hidden from the reader
			columns = append(columns, column)
		}
	}
	ready := ReadyCells{}
	size := 0
	for id := range strings.FieldsSeq(d.request.Text(scene.KeySelected)) {
		if size > cellsBudget {
			break
		}
		ready[id] = map[string][]string{}
		size += len(id) + 6
		ref, err := table.Item(id)
		if err != nil {
			continue
		}
		for _, column := range columns {
			if texts := textsOf(table.Cell(ref, column)); texts != nil {
				ready[id][column.Name] = texts
				size += len(column.Name) + len(strings.Join(texts, "")) + 12
			}
		}
	}
	return ready, nil
}

func textsOf(cell cells.Cell) []string {
	text := plan.Shorten(cell.Text, maxLabel)
	typed := plan.Shorten(cell.Typed, maxTyped)
	switch text {
	case "":
		return nil
	case typed:
		return []string{text}
	}
	return []string{text, typed}
}
