package fields

import (
	"slices"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// For lists a schedule's fields for a kind of item: the built-in ones, then those that it adds to blocks and groups.
// It makes the added rows afresh, so ask once for many items.
func For(s *plan.Schedule, kind plan.Kind) []*Field { return slices.Concat(Of(kind), Custom(s, kind)) }

// ColumnsFor lists those of a schedule's fields that a sheet has a column for.
func ColumnsFor(s *plan.Schedule, kind plan.Kind) []*Field {
	return slices.Concat(Columns(kind), Custom(s, kind))
}

// FindFor returns the field that has a name among a schedule's fields, or nil.
func FindFor(s *plan.Schedule, kind plan.Kind, name string) *Field {
	if field := Find(kind, name); field != nil || !holdsCustom(kind) {
		return field
	}
	if custom := layout.FieldNamed(s.Settings, name); custom != nil {
		return CustomRow(custom, kind)
	}
	return nil
}

// Custom lists the rows that a schedule adds for a kind of item.
func Custom(s *plan.Schedule, kind plan.Kind) []*Field {
	if s.Settings == nil || !holdsCustom(kind) {
		return nil
	}
	var rows []*Field
	for i := range s.Settings.Fields {
		rows = append(rows, CustomRow(&s.Settings.Fields[i], kind))
	}
	return rows
}

func holdsCustom(kind plan.Kind) bool { return kind == plan.KindBlock || kind == plan.KindGroup }

var typeOfCustom = [...]Type{plan.TextField: Text, plan.NumberField: Number, plan.DateField: Day, plan.FlagField: Flag, plan.ChoiceField: Text}

// CustomRow is the row of a custom field, for blocks or for groups.
func CustomRow(custom *plan.CustomField, kind plan.Kind) *Field {
	name := &plan.Phrase{EN: custom.Name, FR: custom.Name}
	row := &Field{
		Name: custom.Name, Label: *name, Custom: custom, Type: typeOfCustom[custom.Type], SetBy: "update_block",
		Change: Listed, Cleared: plan.Phrase{EN: "not " + custom.Name, FR: "non " + custom.Name},
		Tools: InFull, ToolLine: &plan.Phrase{EN: custom.Name + ": {0}", FR: custom.Name + " : {0}"},
		Column: &Column{}, PaneHeading: name, PaneText: &flagSet,
	}
	if custom.Money {
		row.Audience = MoneyHolders
	}
	if kind == plan.KindGroup {
		row.SetBy = "update_group"
	}
	return row
}

// customValues is the row that stores the values of all custom fields. The rows of Custom tell each of them.
func customValues() *Field {
	return &Field{Name: "fields", Label: customFieldsLabel, Model: storedIn("Fields"), Type: Structure, Change: Untold}
}

// CustomValue is the value of a custom field that stores a text.
func CustomValue(custom *plan.CustomField, stored string) Value {
	value := Value{Text: stored}
	if custom.Type == plan.DateField {
		value.Date, _ = plan.ParseMoment(stored) // what is not a date has none
		value.Instant = value.Date.Day.Midnight()
	}
	return value
}

func (f *Field) customText(item plan.Item) string {
	return plan.FieldText(plan.FieldValues(item), f.Custom.ID)
}

// setCustomValues stores the values of a block or group that is not yet in its schedule.
func setCustomValues(item plan.Item, values []plan.FieldValue) {
	switch item := item.(type) {
	case *plan.Block:
		item.Fields = values
	case *plan.Group:
		item.Fields = values
	}
}

// handWrittenColumns are the columns of sheets and the grid that have no row in the table.
var handWrittenColumns = []string{
	"id", "name", "type", "level", "wbs", "outline", "start", "end", "finish", "after", "predecessors", "successors",
	"assignees", "constraint_date", "float", "free_float", "critical", "milestone", "origin",
}

// IsBuiltIn reports whether a name is that of a built-in field, column or filter key, which no custom field may take.
func IsBuiltIn(name string) bool {
	key := layout.FieldKey(name)
	return layout.IsFilterKey(key) || slices.Contains(handWrittenColumns, key) || Find(plan.KindBlock, key) != nil || Find(plan.KindGroup, key) != nil
}

// FreeName makes a file's heading a valid name for a custom field beside some others, by numbering it if it must.
func FreeName(heading string, others []plan.CustomField) string {
	const numberRoom = len("… 999")
	name := plan.CleanName(strings.NewReplacer(`"`, "'", "{", "(", "}", ")").Replace(heading))
	if layout.FieldKey(name) == "" {
		name = "Field"
	}
	stem := plan.Shorten(name, plan.MaxFieldName-numberRoom)
	if len([]rune(name)) > plan.MaxFieldName {
		name = stem
	}
	taken := &plan.Settings{Fields: others}
	for number := 2; IsBuiltIn(name) || layout.FieldNamed(taken, name) != nil; number++ {
		name = stem + " " + strconv.Itoa(number)
	}
	return name
}
