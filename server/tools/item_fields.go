package tools

import (
	"cmp"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/fields"
	"github.com/palmaplan/palmaplan/server/planner"
)

// itemField is one field of an item that holds a value, as tools give it.
type itemField struct {
	*fields.Field
	text string // for the item's line
}

type itemFields []itemField

// itemFields gives the fields that an outline shows of an item or, if detailed, all that tools give.
func (w wording) itemFields(state *planner.State, item plan.Item, detailed bool) itemFields {
	var given itemFields
	for _, field := range fields.For(state.Schedule, plan.RefOf(item).Kind) {
		if field.Tools == fields.NotInTools || field.Tools == fields.InFull && !detailed {
			continue
		}
		if fields.GoesWithoutSaying(field, item) {
			continue
		}
		if value := field.Read(state.Analysis, item); !value.Empty() {
			given = append(given, w.itemField(state, field, value))
		}
	}
	return given
}

func (w wording) itemField(state *planner.State, field *fields.Field, value fields.Value) itemField {
	bounded := func(text string) string { return oneLine(text, cmp.Or(field.ToolLimit, maxLabel)) }
	switch field.Type {
	case fields.Flag:
		return itemField{field, field.Label.In(w.lang)}
	case fields.Percent, fields.Number, fields.Money:
		return itemField{field, w.labelled(field, value.Text)}
	case fields.List:
		list := few(w, value.List, bounded)
		return itemField{field, w.labelled(field, strings.Join(list, ", "))}
	case fields.Reference:
		mention := idAndName(state, value.Ref)
		return itemField{field, w.labelled(field, mention)}
	}
	text := bounded(value.Text)
	return itemField{field, w.labelled(field, text)}
}

func (w wording) labelled(field *fields.Field, text string) string {
	if field.ToolLine != nil {
		return w.say(field.ToolLine.With(text))
	}
	return field.Label.In(w.lang) + " " + text
}

// maxExplainedText bounds each long text of an item that a whole answer is about, in bytes.
const maxExplainedText = 4_000

// lengthenParagraphs gives more of an item's long texts than a list has room for.
func (w wording) lengthenParagraphs(state *planner.State, item plan.Item, given itemFields) {
	for i, field := range given {
		if field.Type == fields.Paragraphs {
			text := excerpt(field.Read(state.Analysis, item).Text, maxExplainedText)
			given[i] = itemField{field.Field, w.labelled(field.Field, text)}
		}
	}
}

// flags words the flags that are set.
func (given itemFields) flags() string {
	return given.join(", ", func(field itemField) bool { return field.Type == fields.Flag })
}

// text words the other fields of one level of detail.
func (given itemFields) text(detail fields.Detail) string {
	return given.join(" | ", func(field itemField) bool { return field.Type != fields.Flag && field.Tools == detail })
}

// all words every field.
func (given itemFields) all() string {
	return given.join(" | ", func(itemField) bool { return true })
}

func (given itemFields) join(separator string, keep func(itemField) bool) string {
	var parts []string
	for _, field := range given {
		if keep(field) {
			parts = append(parts, field.text)
		}
	}
	return strings.Join(parts, separator)
}
