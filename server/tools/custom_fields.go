package tools

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/informal"
)

// holdsTexts reports whether a schema is that of texts by name, as the values of custom fields are.
func holdsTexts(schema *jsonschema.Schema) bool {
	return schema.AdditionalProperties != nil && schema.AdditionalProperties.Type == "string"
}

// conformTexts takes a number, true, false or null for a text, since each is a natural value for some custom field.
func conformTexts(value any, path string) (map[string]any, error) {
	object, ok := unquoted(value).(map[string]any)
	if !ok {
		return nil, invalid(path, wantObject.With())
	}
	for _, name := range slices.Sorted(maps.Keys(object)) {
		switch given := object[name].(type) {
		case string:
		case nil:
			object[name] = ""
		case bool:
			object[name] = map[bool]string{true: "yes", false: "no"}[given]
		case json.Number:
			object[name] = decimalText(given)
		default:
			return nil, invalid(path+"."+plan.Shorten(name, maxLabel), wantText.With())
		}
	}
	return object, nil
}

// decimalText spells a JSON number as a custom field stores it, so that 1.50 and 1e3 show that they are numbers.
func decimalText(number json.Number) string {
	text := number.String()
	if value, err := number.Float64(); err == nil && strings.ContainsAny(text, "eE") {
		text = strconv.FormatFloat(value, 'f', -1, 64)
	}
	if canonical, ok := plan.CanonicalNumber(text); ok {
		return canonical
	}
	return text
}

// respellFields rewrites the values that are meant for the schedule's date fields.
func (c *call) respellFields(values edit.FieldValues) error {
	state, err := c.open(c.schedule)
	if err != nil {
		return nil //nolint:nilerr // The tool gives the refusal, if it needs the schedule.
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		field := layout.FieldNamed(state.Settings, name)
		if field == nil || field.Type != plan.DateField || values[name] == "" {
			continue
		}
		values[name], err = c.speller().Date(values[name], informal.Use{})
		if err != nil {
			return err
		}
	}
	return nil
}
