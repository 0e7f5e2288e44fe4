package tools

import (
	"maps"
	"reflect"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
)

// schemaOf derives a struct's schema from its json, jsonschema and enum tags.
func schemaOf(t reflect.Type) *jsonschema.Schema {
	schema, err := jsonschema.ForType(t, &jsonschema.ForOptions{TypeSchemas: map[reflect.Type]*jsonschema.Schema{
		reflect.TypeFor[commandList](): commandListSchema(),
	}})
	if err != nil {
		panic(err) // only a mistake in a tag causes it, and any test finds that
	}
	refine(schema, t)
	return schema
}

// refine gives each property a single type, since some hosts drop a property that may also be null, and adds enums.
func refine(schema *jsonschema.Schema, t reflect.Type) {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if len(schema.Types) > 0 {
		schema.Type = schema.Types[len(schema.Types)-1]
		schema.Types = nil
	}
	if schema.Items != nil {
		refine(schema.Items, t.Elem())
	}
	if t.Kind() != reflect.Struct {
		return
	}
	for _, field := range reflect.VisibleFields(t) {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if property := schema.Properties[name]; property != nil {
			refine(property, field.Type)
			for value := range strings.FieldsFuncSeq(field.Tag.Get("enum"), func(r rune) bool { return r == ',' }) {
				property.Enum = append(property.Enum, value)
			}
		}
	}
}

// opened gives a schema that allows other arguments, so that a host which checks calls lets through those that normalise reads.
func opened(schema *jsonschema.Schema) *jsonschema.Schema {
	open := *schema
	if !holdsTexts(schema) {
		open.AdditionalProperties = nil
	}
	if schema.Items != nil {
		open.Items = opened(schema.Items)
	}
	open.Properties = maps.Clone(schema.Properties)
	for name, property := range open.Properties {
		open.Properties[name] = opened(property)
	}
	return &open
}
