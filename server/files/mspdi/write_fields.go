package mspdi

import (
	"strconv"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/project"
)

// familiesFor lists the families of Project's fields that can hold a custom field, the best first.
// An amount goes only where it is still known for one.
func familiesFor(field *plan.CustomField) []project.Family {
	switch {
	case field.Money && field.Type == plan.NumberField:
		return []project.Family{project.CostFamily}
	case field.Money:
		return nil
	case field.Type == plan.NumberField:
		return []project.Family{project.NumberFamily, project.TextFamily}
	case field.Type == plan.DateField:
		return []project.Family{project.DateFamily, project.StartFamily, project.FinishFamily, project.TextFamily}
	case field.Type == plan.FlagField:
		return []project.Family{project.FlagFamily, project.TextFamily}
	}
	return []project.Family{project.TextFamily}
}

// defineFields gives each custom field the next free one of Project's, under its own name.
func (x *writer) defineFields() (definitions []project.FieldDefinition) {
	x.fieldIDs = map[plan.ID]int{}
	var taken [len(project.FieldIDs)]int
	choices := 0
	for i := range x.Settings.Fields {
		field := &x.Settings.Fields[i]
		var definition project.FieldDefinition
		for _, family := range familiesFor(field) {
			if ids := project.FieldIDs[family]; taken[family] < len(ids) {
				definition.FieldID = ids[taken[family]]
				taken[family]++
				break
			}
		}
		if definition.FieldID == 0 {
			x.report.Count(&fieldsLeftOut, field.Name)
			continue
		}
		_, definition.FieldName = project.FieldNamed(definition.FieldID)
		definition.Alias = field.Name
		if len(field.Choices) > 0 {
			definition.ValueList = &project.ValueList{}
		}
		for _, choice := range field.Choices {
			choices++
			definition.ValueList.Value = append(definition.ValueList.Value, project.ListedValue{ID: choices, Value: choice})
		}
		x.fieldIDs[field.ID] = definition.FieldID
		definitions = append(definitions, definition)
	}
	return definitions
}

func (x *writer) fieldValues(values []plan.FieldValue) (written []project.FieldValue) {
	for _, value := range values {
		if id := x.fieldIDs[value.Field]; id != 0 {
			family, _ := project.FieldNamed(id)
			written = append(written, project.FieldValue{FieldID: id, Value: spell(family, value.Text)})
		}
	}
	return written
}

func spell(family project.Family, text string) string {
	switch {
	case family == project.CostFamily:
		hundredths, _ := strconv.ParseFloat(text+"e2", 64) // a field holds only plain numbers
		return strconv.FormatFloat(hundredths, 'f', -1, 64)
	case family.FieldType() == plan.DateField:
		return text + "T08:00:00"
	case family.FieldType() == plan.FlagField:
		return "1"
	}
	return text
}
