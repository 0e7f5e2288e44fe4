package layout

import (
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// FieldKey is what the spellings of a field's name share, so that budget_code means "Budget code".
func FieldKey(name string) string {
	return strings.ReplaceAll(Fold(strings.ReplaceAll(name, "_", " ")), " ", "_")
}

// FieldNamed returns the custom field that has a name, or nil.
func FieldNamed(settings *plan.Settings, name string) *plan.CustomField {
	key := FieldKey(name)
	for i := range settings.Fields {
		if FieldKey(settings.Fields[i].Name) == key {
			return &settings.Fields[i]
		}
	}
	return nil
}

// FieldNames lists the names of a schedule's custom fields.
func FieldNames(settings *plan.Settings) []string {
	names := make([]string, len(settings.Fields))
	for i, field := range settings.Fields {
		names[i] = field.Name
	}
	return names
}

// IsFilterKey reports whether filters give a name a meaning of their own.
func IsFilterKey(name string) bool { return slices.Contains(filterKeys(), FieldKey(name)) }
