package fields

import (
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// rows lists the fields in which two items may differ: the built-in ones, and the custom ones of either state.
func (d *describer) rows(kind plan.Kind) []*Field {
	if rows := d.rowsByKind[kind]; rows != nil {
		return rows
	}
	rows := For(d.After.Schedule, kind)
	for _, row := range Custom(d.Before.Schedule, kind) {
		if d.After.Settings.Field(row.Custom.ID) == nil {
			rows = append(rows, row)
		}
	}
	d.rowsByKind[kind] = rows
	return rows
}

// listDefinitions tells each custom field that was added, redefined or deleted.
func (d *describer) listDefinitions() {
	before := d.Before.Settings
	after := d.After.Settings
	for i := range after.Fields {
		field := &after.Fields[i]
		old := before.Field(field.ID)
		switch {
		case old == nil:
			d.list(customAdded.With(definition(field)))
		case definition(old) != definition(field):
			d.list(customChanged.With(definition(old), definition(field)))
		}
	}
	for i := range before.Fields {
		if old := &before.Fields[i]; after.Field(old.ID) == nil {
			d.list(customDeleted.With(definition(old)))
		}
	}
}

// definition words a custom field as commands take it, such as "Risk (choice: low, high)".
func definition(field *plan.CustomField) string {
	holds := plan.FieldTypeNames[field.Type]
	if field.Money {
		holds = "money, " + holds
	}
	if len(field.Choices) > 0 {
		holds += ": " + strings.Join(field.Choices, ", ")
	}
	return field.Name + " (" + holds + ")"
}

func definitions(_ *layout.Analysis, s *plan.Settings) Value {
	var list []string
	for i := range s.Fields {
		list = append(list, definition(&s.Fields[i]))
	}
	return ListValue(list)
}
