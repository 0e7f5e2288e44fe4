package fields

import (
	"reflect"
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// Redact returns a copy of an item with only the fields that an audience may see.
func Redact[Item plan.Item](item Item, audience Audience) Item {
	return copyWith(item, func(field *Field) bool { return audience <= field.Audience }).(Item)
}

// Copy returns a copy of an item with only the fields that a duplicate inherits. It still has the original's ID.
func Copy(item plan.Item) plan.Item {
	copied := copyWith(item, func(field *Field) bool { return !field.NotCopied })
	if b, isBlock := copied.(*plan.Block); isBlock {
		b.Assignments = plan.WithoutPast(b.Assignments)
	}
	return copied
}

// copyWith starts from a blank item, so whatever the table does not list is left out.
func copyWith(item plan.Item, keep func(*Field) bool) plan.Item {
	copied := blank(item)
	from := reflect.ValueOf(item).Elem()
	to := reflect.ValueOf(copied).Elem()
	for _, field := range Of(plan.RefOf(item).Kind) {
		if !keep(field) {
			continue
		}
		for _, index := range field.indexes {
			to.Field(index).Set(from.Field(index))
		}
	}
	return copied
}

// blank returns an item of the same kind that holds nothing.
func blank(item plan.Item) plan.Item {
	return reflect.New(reflect.TypeOf(item).Elem()).Interface().(plan.Item)
}

// CopyInto returns a copy of an item that has the field's value from another.
func (f *Field) CopyInto(item, from plan.Item) plan.Item {
	copied := blank(item)
	to := reflect.ValueOf(copied).Elem()
	to.Set(reflect.ValueOf(item).Elem())
	for _, index := range f.indexes {
		to.Field(index).Set(reflect.ValueOf(from).Elem().Field(index))
	}
	return copied
}

// IsSet reports whether an item stores anything in the field.
func (f *Field) IsSet(item plan.Item) bool {
	return slices.ContainsFunc(f.indexes, func(index int) bool {
		stored := reflect.ValueOf(item).Elem().Field(index)
		return !equal(stored, reflect.Zero(stored.Type()))
	})
}
