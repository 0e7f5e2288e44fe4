package edit

import (
	"slices"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// SaveView keeps a way to look at the schedule under a name, in place of any view of that name.
type SaveView struct {
	Name    string   `json:"name"`
	Filter  string   `json:"filter,omitempty" jsonschema:"as in find_items" as:"filter"`
	Columns []string `json:"columns,omitempty" jsonschema:"such as start, people, predecessors, float or a custom field; notes:240 sets a width in pixels"`
	GroupBy string   `json:"group_by,omitempty" jsonschema:"a column"`
	Sort    string   `json:"sort,omitempty" jsonschema:"a column; -end sorts from the last"`
	Zoom    string   `json:"zoom,omitempty" jsonschema:"hour, day, week, month, quarter or year, or pixels per week"`
}

func (c SaveView) run(e *editor) error {
	if _, err := layout.ParseFilter(c.Filter); err != nil {
		return plan.InField("filter", err)
	}
	view := plan.View{
		Name: plan.CleanName(c.Name), Filter: plan.CleanName(c.Filter),
		GroupBy: plan.CleanName(c.GroupBy), Sort: plan.CleanName(c.Sort), Zoom: c.Zoom,
	}
	if !plan.IsZoom(c.Zoom) {
		return invalid("zoom", notAChoice.With(plan.Quoted(c.Zoom), plan.ZoomNames[:]))
	}
	for _, text := range c.Columns {
		view.Columns = append(view.Columns, ParseViewColumn(text))
	}
	settings := *e.Settings
	settings.Views = slices.Clone(settings.Views)
	if at := indexOfView(settings.Views, view.Name); at >= 0 {
		settings.Views[at] = view
	} else {
		settings.Views = append(settings.Views, view)
	}
	return e.putChecked(&settings)
}

// ParseViewColumn reads "notes" or "notes:240".
func ParseViewColumn(text string) plan.ViewColumn {
	if colon := strings.LastIndexByte(text, ':'); colon > 0 {
		if width, err := strconv.ParseInt(text[colon+1:], 10, 32); err == nil {
			return plan.ViewColumn{Name: plan.CleanName(text[:colon]), Width: int32(width)}
		}
	}
	return plan.ViewColumn{Name: plan.CleanName(text)}
}

// DeleteView forgets a named view.
type DeleteView struct {
	Name string `json:"name"`
}

func (c DeleteView) run(e *editor) error {
	view, err := FindView(e.Settings, c.Name)
	if err != nil {
		return plan.InField("name", err)
	}
	settings := *e.Settings
	settings.Views = nil
	for _, other := range e.Settings.Views {
		if other.Name != view.Name {
			settings.Views = append(settings.Views, other)
		}
	}
	return e.putChecked(&settings)
}

// FindView gives the view of a name, whatever its case and accents. The refusal lists those that there are.
func FindView(settings *plan.Settings, name string) (plan.View, error) {
	if at := indexOfView(settings.Views, name); at >= 0 {
		return settings.Views[at], nil
	}
	if len(settings.Views) == 0 {
		return plan.View{}, plan.Refuse(plan.NotFound, noViewsYet.With(plan.Quoted(name)))
	}
	var names []string
	for _, view := range settings.Views {
		names = append(names, plan.Shorten(view.Name, 60))
	}
	return plan.View{}, plan.Refuse(plan.NotFound, noSuchView.With(plan.Quoted(name), names))
}

func indexOfView(views []plan.View, name string) int {
	return slices.IndexFunc(views, func(view plan.View) bool { return layout.Fold(view.Name) == layout.Fold(name) })
}

// renameInViews has the views' filters follow a custom field's name. Their columns hold its ID.
func (e *editor) renameInViews(oldName, newName string) error {
	if layout.FieldKey(oldName) == layout.FieldKey(newName) {
		return nil
	}
	settings := *e.Settings
	settings.Views = slices.Clone(settings.Views)
	for i, view := range settings.Views {
		settings.Views[i].Filter = layout.WithFieldRenamed(view.Filter, oldName, newName)
	}
	return e.putChecked(&settings)
}

// viewsWithout gives the views as they are once a custom field is gone. One that filtered on it loses its whole filter.
func (e *editor) viewsWithout(field *plan.CustomField) []plan.View {
	column := field.ColumnName()
	views := slices.Clone(e.Settings.Views)
	for i := range views {
		view := &views[i]
		view.Columns = slices.DeleteFunc(slices.Clone(view.Columns), func(c plan.ViewColumn) bool { return c.Name == column })
		if view.GroupBy == column {
			view.GroupBy = ""
		}
		if strings.TrimPrefix(view.Sort, "-") == column {
			view.Sort = ""
		}
		if layout.TestsField(view.Filter, field.Name) {
			view.Filter = ""
			e.addNote(viewUnfiltered.With(plan.Quoted(view.Name), plan.Quoted(field.Name)))
		}
	}
	return views
}
