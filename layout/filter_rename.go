package layout

import (
	"slices"
	"strings"
)

// TestsField reports whether a filter has a term on the custom field of some name.
func TestsField(filter, name string) bool {
	return slices.ContainsFunc(Terms(filter), func(t Term) bool { return t.Key == FieldKey(name) })
}

// WithFieldRenamed rewrites a filter's terms on a custom field for its new name.
func WithFieldRenamed(filter, oldName, newName string) string {
	key := FieldKey(newName)
	if strings.ContainsAny(key, ":()-") {
		key = `"` + key + `"`
	}
	for _, t := range slices.Backward(Terms(filter)) {
		if t.Key != FieldKey(oldName) {
			continue
		}
		test := strings.TrimPrefix(t.Text, "-")
		_, value := cutKey(test)
		end := t.At + len(t.Text)
		filter = filter[:end-len(test)] + key + ":" + value + filter[end:]
	}
	return filter
}
