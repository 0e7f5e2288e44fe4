package fields

import (
	"reflect"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// table lists every field of every kind of item, in the order in which they are told.
var table = map[plan.Kind][]*Field{
	plan.KindSettings: rowsOf[plan.Settings](settingsFields),
	plan.KindHolidays: rowsOf[plan.Holidays](holidaysFields),
	plan.KindCalendar: rowsOf[plan.Calendar](calendarFields),
	plan.KindMember:   rowsOf[plan.Member](memberFields),
	plan.KindAbsence:  rowsOf[plan.Absence](absenceFields),
	plan.KindGroup:    rowsOf[plan.Group](groupFields),
	plan.KindLine:     rowsOf[plan.Line](lineFields),
	plan.KindBlock:    rowsOf[plan.Block](blockFields),
	plan.KindAction:   rowsOf[plan.Action](actionFields),
	plan.KindLink:     rowsOf[plan.Link](linkFields),
}

// Of lists the built-in fields of a kind of item. For adds those of a schedule.
func Of(kind plan.Kind) []*Field { return table[kind] }

// Columns lists the fields of a kind of item that a sheet has a column for.
func Columns(kind plan.Kind) []*Field { return columns[kind] }

var columns = func() map[plan.Kind][]*Field {
	byKind := map[plan.Kind][]*Field{}
	for kind, rows := range table {
		for _, field := range rows {
			if field.Column != nil && field.Type != Money {
				byKind[kind] = append(byKind[kind], field)
			}
		}
	}
	return byKind
}()

// Find returns the field of a kind of item that has a name, or nil.
func Find(kind plan.Kind, name string) *Field {
	for _, field := range table[kind] {
		if field.Name == name {
			return field
		}
	}
	return nil
}

// rowsOf finds where in an item's struct each of its fields is stored.
func rowsOf[Item any](rows []*Field) []*Field {
	model := reflect.TypeFor[Item]()
	for _, field := range rows {
		for _, name := range field.Model {
			stored, found := model.FieldByName(name)
			if !found {
				panic("fields: " + model.String() + " has no field " + name)
			}
			field.indexes = append(field.indexes, stored.Index[0])
		}
	}
	return rows
}

func storedIn(names ...string) []string { return names }

// structure is the row for what holds an item in its place, which everyone who sees the item sees.
func structure(names ...string) *Field {
	return &Field{Model: names, Type: Structure, Audience: Everyone, Change: Untold}
}

// sourceID is the key that an item had in an imported file.
func sourceID(tools Detail) *Field {
	return &Field{
		Name: "source_id", Label: plan.Phrase{EN: "source ID", FR: "identifiant d’origine"}, Model: storedIn("SourceID"),
		NotCopied: true, Change: Counted, QuietWhenNew: true, Tools: tools,
	}
}
