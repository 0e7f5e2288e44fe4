package plan

import "strings"

// FieldType says what a custom field holds.
type FieldType uint8

// The types of custom field.
const (
	TextField FieldType = iota
	NumberField
	DateField
	FlagField
	ChoiceField
)

// FieldTypeNames spells each FieldType.
var FieldTypeNames = [...]string{"text", "number", "date", "yes/no", "choice"}

// CustomField is a property that a schedule adds to its blocks and groups.
type CustomField struct {
	ID      ID
	Name    string
	Type    FieldType
	Money   bool     // only those who may see money see it
	Choices []string // of a ChoiceField
}

// FieldValue is what an item holds in a custom field. An item lists its values by rising Field, and none is empty.
type FieldValue struct {
	Field ID
	Text  string // a number as "-1234.5", a date as "2027-03-01", and "yes" for a flag
}

// The limits of custom fields. A text value has MaxName characters at most, and a field MaxList choices.
const (
	MaxFields      = 200
	MaxFieldName   = 60 // characters
	MaxFieldDigits = 30 // of a number
)

// NotInFieldNames are the characters that a field's name cannot hold: filters quote it, and sentences are made from it.
const NotInFieldNames = `"{}`

// FlagSet is the value of a FlagField that says yes. One that says no holds nothing.
const FlagSet = "yes"

// Field returns the custom field that has an ID, or nil.
func (s *Settings) Field(id ID) *CustomField {
	for i := range s.Fields {
		if s.Fields[i].ID == id {
			return &s.Fields[i]
		}
	}
	return nil
}

// FieldValues lists what a block or a group holds in custom fields. No other item holds any.
func FieldValues(item Item) []FieldValue {
	switch item := item.(type) {
	case *Block:
		return item.Fields
	case *Group:
		return item.Fields
	}
	return nil
}

// FieldText gives the value of one field among an item's values, or "".
func FieldText(values []FieldValue, field ID) string {
	for _, value := range values {
		if value.Field == field {
			return value.Text
		}
	}
	return ""
}

// WithField returns new values in which a field holds a text from Canonical. An empty text clears the field.
func WithField(values []FieldValue, field ID, text string) []FieldValue {
	var changed []FieldValue
	for _, value := range values {
		if value.Field < field {
			changed = append(changed, value)
		}
	}
	if text != "" {
		changed = append(changed, FieldValue{field, text})
	}
	for _, value := range values {
		if value.Field > field {
			changed = append(changed, value)
		}
	}
	return changed
}

// Canonical gives the one form in which the field stores a value, or refuses a value that does not fit it.
func (f *CustomField) Canonical(text string) (string, error) {
	text = CleanName(text)
	if fault := textFault(text, MaxName); fault != nil {
		return "", fault
	}
	stored, fits := f.spell(text)
	if !fits {
		return "", Refuse(Invalid, valueDoesNotFit.With(Quoted(text), Quoted(f.Name), f.takes()))
	}
	return stored, nil
}

func (f *CustomField) spell(text string) (stored string, fits bool) {
	if text == "" {
		return "", true
	}
	switch f.Type {
	case NumberField:
		return CanonicalNumber(text)
	case DateField:
		date, err := ParseMoment(text)
		return date.String(), err == nil && !date.HasTime
	case FlagField:
		switch strings.ToLower(text) {
		case "yes", "true", "oui", "vrai", "1":
			return FlagSet, true
		case "no", "false", "non", "faux", "0":
			return "", true
		}
		return "", false
	case ChoiceField:
		lower := strings.ToLower(text)
		for _, choice := range f.Choices {
			if choice == text || strings.ToLower(choice) == lower {
				return choice, true
			}
		}
		return "", false
	}
	return text, true
}

// maxChoicesShown bounds the choices that a refusal lists.
const maxChoicesShown = 20

// takes words the values that fit a field that is not a text.
func (f *CustomField) takes() Message {
	switch f.Type {
	case NumberField:
		return takesNumber.With(MaxFieldDigits)
	case DateField:
		return takesDate.With()
	case FlagField:
		return takesFlag.With()
	}
	return takesChoice.With(f.Choices[:min(len(f.Choices), maxChoicesShown)])
}

// TypeShown gives the type that a value shows. What a number would respell, such as 007 or 1.10, is a text.
func TypeShown(text string) FieldType {
	text = CleanName(text)
	if number, isNumber := CanonicalNumber(text); isNumber && number == text {
		return NumberField
	}
	for _, fieldType := range [...]FieldType{DateField, FlagField} {
		field := CustomField{Type: fieldType}
		if _, fits := field.spell(text); fits && text != "" {
			return fieldType
		}
	}
	return TextField
}
