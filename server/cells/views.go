package cells

import (
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Spell gives a view's columns the names that the grid knows them by. It refuses a column that there is not.
func (t *Table) Spell(view edit.SaveView) (edit.SaveView, error) {
	var columns []string
	for _, text := range view.Columns {
		asked := edit.ParseViewColumn(text)
		column, err := t.Column(asked.Name)
		if err != nil {
			return view, plan.InField("columns", err)
		}
		columns = append(columns, spellColumn(plan.ViewColumn{Name: column.Name, Width: asked.Width}))
	}
	view.Columns = columns
	if view.GroupBy != "" {
		column, err := t.Column(view.GroupBy)
		if err != nil {
			return view, plan.InField("group_by", err)
		}
		view.GroupBy = column.Name
	}
	if name := strings.TrimPrefix(view.Sort, "-"); view.Sort != "" {
		column, err := t.Column(name)
		if err != nil {
			return view, plan.InField("sort", err)
		}
		view.Sort = strings.TrimSuffix(view.Sort, name) + column.Name
	}
	return view, nil
}

// SpellColumns writes a view's columns as a request holds them, such as "start,notes:240".
func SpellColumns(columns []plan.ViewColumn) string {
	texts := make([]string, len(columns))
	for i, column := range columns {
		texts[i] = spellColumn(column)
	}
	return strings.Join(texts, ",")
}

func spellColumn(column plan.ViewColumn) string {
	if column.Width == 0 {
		return column.Name
	}
	return column.Name + ":" + strconv.Itoa(int(column.Width))
}
