package project

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/money"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// customField is one of the file's custom fields that some task uses.
type customField struct {
	id     plan.ID // in the document; 0 if it had no room
	family Family
}

// readFields makes a custom field of each that a task has a value in, in the order of the file's definitions.
func (r *reader) readFields() {
	r.indexLookups()
	used := map[int]bool{}
	var ids []int
	for _, definition := range r.file.ExtendedAttributes {
		ids = append(ids, definition.FieldID)
	}
	for i := range r.file.Tasks {
		for _, value := range r.file.Tasks[i].values() {
			if !used[value.FieldID] && !r.isBlank(value) {
				used[value.FieldID] = true
				ids = append(ids, value.FieldID)
			}
		}
	}
	definitions := map[int]FieldDefinition{}
	for _, definition := range r.file.ExtendedAttributes {
		definitions[definition.FieldID] = definition
	}
	for _, id := range ids {
		family, name := FieldNamed(id)
		isSetUp := name != "" && definitions[id].Alias != ""
		if _, known := r.fields[id]; !known && (used[id] || isSetUp) {
			r.fields[id] = customField{r.addField(id, definitions[id]), family}
		}
	}
}

func (t *Task) values() []FieldValue { return slices.Concat(t.ExtendedAttribute, t.OutlineCode) }

// isBlank reports whether a value is what Project shows for a field that nobody has filled.
func (r *reader) isBlank(value FieldValue) bool {
	family, _ := FieldNamed(value.FieldID)
	text := r.textOf(family, value)
	isCount := family == NumberFamily || family == CostFamily || family == FlagFamily
	return text == "" || isCount && text == "0"
}

func (r *reader) addField(id int, definition FieldDefinition) plan.ID {
	family, name := FieldNamed(id)
	field := plan.CustomField{
		Name:  cmp.Or(definition.Alias, definition.FieldName, name, strconv.Itoa(id)),
		Type:  family.FieldType(),
		Money: family == CostFamily,
	}
	if field.Type == plan.TextField && family != DurationFamily {
		field.Choices = r.choicesOf(id, definition)
	}
	if len(field.Choices) > 0 {
		field.Type = plan.ChoiceField
	}
	if definition.Formula != "" {
		r.Count(&formulasDropped, field.Name)
	}
	return r.AddField(field)
}

func (r *reader) choicesOf(id int, definition FieldDefinition) (choices []string) {
	if definition.ValueList != nil {
		for _, listed := range definition.ValueList.Value {
			choices = append(choices, listed.Value)
		}
		return choices
	}
	for _, table := range r.file.OutlineCodes {
		if table.FieldID == id || table.GUID != "" && table.GUID == definition.Ltuid {
			for _, value := range table.Values {
				choices = append(choices, r.lookups[strconv.Itoa(value.ValueID)])
			}
			break
		}
	}
	return choices
}

// indexLookups spells each value of the lookup tables after those above it, under its number and under its GUID.
func (r *reader) indexLookups() {
	for _, table := range r.file.OutlineCodes {
		for _, value := range table.Values {
			text := value.Value
			if parent := r.lookups[strconv.Itoa(value.ParentValueID)]; value.ParentValueID != 0 && parent != "" {
				text = plan.Shorten(parent+"."+text, plan.MaxName-1)
			}
			r.lookups[strconv.Itoa(value.ValueID)] = text
			r.lookups[value.FieldGUID] = text
		}
	}
	delete(r.lookups, "")
}

func (r *reader) readValues(t *Task, out *intake.Task) {
	for _, value := range t.values() {
		field := r.fields[value.FieldID]
		r.SetField(out, field.id, r.textOf(field.family, value))
	}
}

// textOf spells a value as a custom field takes it.
func (r *reader) textOf(family Family, value FieldValue) string {
	text := strings.TrimSpace(cmp.Or(r.lookups[value.ValueGUID], r.lookups[value.ValueID], value.Value))
	switch family {
	case DateFamily, StartFamily, FinishFamily:
		day, _, _ := strings.Cut(text, "T")
		return strings.TrimPrefix(day, "NA")
	case DurationFamily:
		return r.durationText(text, value.DurationFormat)
	case NumberFamily, CostFamily:
		return r.numberText(text, family)
	case TextFamily, FlagFamily, OutlineCodeFamily:
	}
	return text
}

func (r *reader) durationText(text string, format int) string {
	minutes, unreadable := parseMinutes([]byte(text))
	switch {
	case unreadable != nil:
		return text
	case minutes == 0:
		return ""
	case isElapsed(format):
		return plan.Always().Text(wholeMinutes(minutes))
	}
	return r.projectClock().Text(wholeMinutes(minutes))
}

func (r *reader) numberText(text string, family Family) string {
	number, unreadable := intake.Number(text)
	switch {
	case unreadable != nil || text == "":
		return text
	case family == CostFamily:
		return money.Text(r.cents(Cents(number)), r.Currency)
	}
	return strconv.FormatFloat(number, 'f', -1, 64)
}
