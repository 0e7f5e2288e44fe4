package tools

import (
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// parseJSON keeps numbers as they were written.
func parseJSON(text string) (value any, ok bool) {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	if CheckValues(text) != nil || decoder.Decode(&value) != nil || strings.TrimSpace(text[decoder.InputOffset():]) != "" {
		return nil, false
	}
	return value, true
}

// conform checks a value against a schema. It takes what hosts and models send in place of the declared type,
// wherever the meaning is plain: JSON inside a string, a number for a text, one item for a list, and null for nothing.
func conform(value any, schema *jsonschema.Schema, path string) (any, error) {
	switch schema.Type {
	case "object":
		if holdsTexts(schema) {
			return conformTexts(value, path)
		}
		return conformObject(value, schema, path)
	case "array":
		return conformList(value, schema, path)
	case "string":
		return conformText(value, schema, path)
	case "boolean":
		if truth, ok := unquoted(value).(bool); ok {
			return truth, nil
		}
		return nil, invalid(path, wantBoolean.With())
	case "integer", "number":
		return conformNumber(value, schema, path)
	}
	return value, nil
}

// unquoted gives the JSON value that a string holds, if it holds one.
func unquoted(value any) any {
	if text, ok := value.(string); ok {
		if inner, ok := parseJSON(text); ok {
			return inner
		}
	}
	return value
}

func invalid(field string, message plan.Message) error {
	return plan.InField(field, plan.Refuse(plan.Invalid, message))
}

func conformObject(value any, schema *jsonschema.Schema, path string) (map[string]any, error) {
	object, ok := unquoted(value).(map[string]any)
	if !ok {
		return nil, invalid(path, wantObject.With())
	}
	if path != "" {
		path += "."
	}
	closed := schema.AdditionalProperties != nil && schema.AdditionalProperties.Not != nil
	for _, name := range slices.Sorted(maps.Keys(object)) {
		property := schema.Properties[name]
		if property == nil && closed {
			return nil, invalid(path+plan.Shorten(name, maxLabel), strayArgument(name, schema))
		} else if property == nil {
			property = schema.AdditionalProperties
		}
		var err error
		if object[name] == nil {
			delete(object, name)
		} else if property != nil {
			object[name], err = conform(object[name], property, path+plan.Shorten(name, maxLabel))
		}
		if err != nil {
			return nil, err
		}
	}
	for _, name := range schema.Required {
		if object[name] == nil {
			return nil, invalid(path+name, missingArgument(schema.Properties[name].Description))
		}
	}
	return object, nil
}

func missingArgument(description string) plan.Message {
	if description == "" {
		return argumentMissing.With()
	}
	return argumentMissingAs.With(description)
}

// unknownName words a phrase that takes a name, all the valid ones, and a question about the nearest of them.
func unknownName(name string, valid []string, phrase *plan.Phrase) plan.Message {
	var near []string
	for _, i := range layout.Nearest(name, valid) {
		near = append(near, valid[i])
	}
	if near == nil {
		return phrase.With(plan.Quoted(name), valid, "")
	}
	return phrase.With(plan.Quoted(name), valid, didYouMean.With(near))
}

func conformList(value any, schema *jsonschema.Schema, path string) (any, error) {
	list, ok := unquoted(value).([]any)
	if !ok && value == "" {
		list = []any{}
	} else if !ok {
		list = []any{value}
	}
	if len(list) > maxItems {
		return nil, plan.InField(path, plan.Refuse(plan.TooLarge, tooManyInList.With(maxItems)))
	}
	for i := range list {
		var err error
		list[i], err = conform(list[i], schema.Items, path+"["+strconv.Itoa(i+1)+"]")
		if err != nil {
			return nil, err
		}
	}
	return list, nil
}

func conformText(value any, schema *jsonschema.Schema, path string) (any, error) {
	if number, ok := value.(json.Number); ok {
		value = number.String()
	}
	text, ok := value.(string)
	if !ok {
		return nil, invalid(path, wantText.With())
	}
	if schema.Enum == nil || text == "" {
		return text, nil
	}
	choices := make([]string, len(schema.Enum))
	for i, choice := range schema.Enum {
		choices[i], _ = choice.(string)
		if strings.EqualFold(choices[i], strings.TrimSpace(text)) {
			return choice, nil
		}
	}
	return nil, invalid(path, unknownName(text, choices, &unknownChoice))
}

func conformNumber(value any, schema *jsonschema.Schema, path string) (any, error) {
	if text, ok := value.(string); ok {
		value = strings.TrimSuffix(text, "%")
	}
	written, _ := unquoted(value).(json.Number)
	number, err := written.Float64()
	switch {
	case schema.Type == "number" && err == nil:
		return number, nil
	case schema.Type == "number":
		return nil, invalid(path, wantNumber.With())
	case err != nil || number != math.Trunc(number) || math.Abs(number) > math.MaxInt32:
		return nil, invalid(path, wantInteger.With())
	}
	return int(number), nil
}

// countGiven counts the arguments that are not empty.
func countGiven(arguments ...string) int {
	count := 0
	for _, text := range arguments {
		if text != "" {
			count++
		}
	}
	return count
}
