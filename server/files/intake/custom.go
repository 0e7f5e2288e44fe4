package intake

import (
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/fields"
)

// AddField appends a custom field, under a name that is allowed and not yet taken. It gives 0 if there is no room.
// A choice that turns out to have none, or too many, becomes a text.
func (d *Document) AddField(field plan.CustomField) plan.ID {
	if len(d.Fields) == plan.MaxFields {
		d.Count(&fieldsDropped, field.Name)
		return 0
	}
	choices := field.Choices
	field.ID = plan.ID(len(d.Fields) + 1)
	field.Name = fields.FreeName(field.Name, d.Fields)
	field.Choices = nil
	for _, choice := range choices {
		addChoice(&field, choice)
	}
	if field.Type == plan.ChoiceField && len(field.Choices) == 0 {
		field.Type = plan.TextField
	}
	d.Fields = append(d.Fields, field)
	return field.ID
}

// StatedHoursField gives the field named by fields.StatedHours, which it adds if need be.
func (d *Document) StatedHoursField() plan.ID {
	for _, field := range d.Fields {
		if field.Name == fields.StatedHours {
			return field.ID
		}
	}
	return d.AddField(plan.CustomField{Name: fields.StatedHours, Type: plan.TextField})
}

func addChoice(field *plan.CustomField, text string) {
	text = shortName(text)
	_, unknown := field.Canonical(text)
	switch {
	case field.Type != plan.ChoiceField || unknown == nil:
	case len(field.Choices) == plan.MaxList:
		field.Type = plan.TextField
		field.Choices = nil
	default:
		field.Choices = append(field.Choices, text)
	}
}

func shortName(text string) string { return plan.Shorten(plan.CleanName(text), plan.MaxName-1) }

// SetField gives a task a value in a field that AddField gave. A value outside a field's choices joins them.
func (d *Document) SetField(task *Task, id plan.ID, text string) {
	if id == 0 {
		return
	}
	field := &d.Fields[id-1]
	addChoice(field, text)
	stored, err := field.Canonical(shortName(text))
	if err != nil {
		d.Count(&valuesDropped, task.Name)
		return
	}
	task.Fields = plan.WithField(task.Fields, id, stored)
}
