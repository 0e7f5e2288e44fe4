package gan

import (
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// priorities are by GanttProject's codes: lowest, low, high and highest. The normal one is 1.
var priorities = map[string]int32{"3": 100, "0": 300, "2": 700, "4": 900}

// fieldTypes are by the type of a custom column. Any other is a text.
var fieldTypes = map[string]plan.FieldType{
	"int": plan.NumberField, "integer": plan.NumberField, "double": plan.NumberField, "date": plan.DateField, "boolean": plan.FlagField,
}

// readProperties makes a custom field of each custom column. A task with no value has the column's default.
func (r *reader) readProperties() {
	for _, column := range r.file.Columns {
		if column.Kind != "custom" {
			continue
		}
		fieldType := fieldTypes[column.ValueType]
		field := r.AddField(plan.CustomField{Name: column.Name, Type: fieldType})
		for i := 0; field != 0 && i < len(r.tasks); i++ {
			r.SetField(r.Task(intake.Position(i+1)), field, plainValue(fieldType, r.tasks[i].valueIn(column)))
		}
	}
}

func (t *task) valueIn(column column) string {
	for _, property := range t.Properties {
		if property.Column == column.ID {
			return property.Value
		}
	}
	return column.Default
}

// plainValue takes the time off a date, and the exponent off a number, both of which Java writes.
func plainValue(fieldType plan.FieldType, text string) string {
	if fieldType == plan.DateField {
		day, _, _ := strings.Cut(text, "T")
		return day
	}
	if number, err := strconv.ParseFloat(text, 64); fieldType == plan.NumberField && err == nil {
		return strconv.FormatFloat(number, 'f', -1, 64)
	}
	return text
}
