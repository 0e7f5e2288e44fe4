package edit

import (
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// FieldValues gives values to custom fields, by their names. An empty value clears one.
type FieldValues map[string]string

// setFields changes an item's custom values. A name that is new defines a field, of the type that its value shows.
func (e *editor) setFields(values *[]plan.FieldValue, given FieldValues) error {
	if len(given) == 0 {
		return nil
	}
	known := e.seenFields() // fields that are new together, such as "Zone A" and "Zone B", are no misspellings of each other
	var set []plan.ID
	for _, name := range sortedKeys(given) {
		field := layout.FieldNamed(e.seenFields(), name)
		if field == nil {
			if err := e.defineByUse(name, given[name], known); err != nil {
				return asField("fields", err)
			}
			field = layout.FieldNamed(e.Settings, name)
		}
		if field == nil { // it was given no value
			continue
		}
		if slices.Contains(set, field.ID) {
			return invalid("fields", fieldGivenTwice.With(plan.Quoted(field.Name)))
		}
		set = append(set, field.ID)
		text, err := field.Canonical(given[name])
		if err != nil {
			return asField("fields", err)
		}
		*values = plan.WithField(*values, field.ID, text)
	}
	return nil
}

func sortedKeys(texts map[string]string) []string {
	var keys []string
	for key := range texts {
		keys = append(keys, key)
	}
	slices.Sort(keys)
	return keys
}

// defineByUse adds a field for a value, unless its name looks like a slip for a known one.
func (e *editor) defineByUse(name, value string, known *plan.Settings) error {
	if err := e.checkFieldName(name, 0); err != nil {
		return err
	}
	if meant := nearFields(known, name); meant != nil {
		return plan.Refuse(plan.NotFound, nearField.With(plan.Quoted(name), meant))
	}
	if plan.CleanName(value) == "" {
		return nil
	}
	field := plan.CustomField{Name: plan.CleanName(name), Type: plan.TypeShown(value)}
	e.addNote(fieldDefined.With(plan.Quoted(field.Name), plan.FieldTypeNames[field.Type]))
	return e.addField(field)
}

// nearFields lists the fields that a name may be a slip for. One with a word more, as "Risk owner" has beside "Risk", is none.
func nearFields(settings *plan.Settings, name string) []plan.Message {
	names := layout.FieldNames(settings)
	var near []plan.Message
	for _, i := range layout.Nearest(strings.ReplaceAll(name, "_", " "), names) {
		addsWords := strings.Contains("_"+layout.FieldKey(name)+"_", "_"+layout.FieldKey(names[i])+"_")
		if !addsWords {
			near = append(near, quotedName.With(plan.Quoted(names[i])))
		}
	}
	return near
}
