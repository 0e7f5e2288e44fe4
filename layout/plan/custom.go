package plan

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
