package tools

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/fields"
	"github.com/palmaplan/palmaplan/server/planner"
)

// itemField is one field of an item that holds a value, as tools give it.
type itemField struct {
	*fields.Field
	data any    // for the structured content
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
		return itemField{field, true, field.Label.In(w.lang)}
	case fields.Percent:
		return itemField{field, value.Number, w.labelled(field, value.Text)}
	case fields.Number, fields.Money:
		return itemField{field, json.Number(value.Text), w.labelled(field, value.Text)}
	case fields.List:
		list := few(w, value.List, bounded)
		return itemField{field, list, w.labelled(field, strings.Join(list, ", "))}
	case fields.Reference:
		mention := idAndName(state, value.Ref)
		return itemField{field, mention, w.labelled(field, mention)}
	}
	text := bounded(value.Text)
	return itemField{field, text, w.labelled(field, text)}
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
			given[i] = itemField{field.Field, text, w.labelled(field.Field, text)}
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

// marshalAfter gives one JSON object: the members of a struct, which has at least one, and then the fields.
func (given itemFields) marshalAfter(members any) ([]byte, error) {
	first, err := json.Marshal(members)
	if err != nil || len(given) == 0 {
		return first, err
	}
	byName := map[string]any{}
	custom := map[string]any{}
	for _, field := range given {
		if field.Custom == nil {
			byName[field.Name] = field.data
			continue
		}
		custom[field.Name] = field.data
		byName["fields"] = custom
	}
	second, err := json.Marshal(byName)
	if err != nil {
		return nil, err
	}
	first[len(first)-1] = ','
	return append(first, second[1:]...), nil
}
