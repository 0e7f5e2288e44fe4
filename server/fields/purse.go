package fields

import (
	"maps"
	"reflect"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Purse tells an item's money from the rest of it. Money is every row for MoneyHolders,
// an assignment's amount, a custom field that is marked as money with its values, and a named view that filters on any of it.
type Purse struct {
	// IsMoney says which custom fields are money, beside those that a Settings itself marks.
	IsMoney func(field plan.ID) bool
}

// moneyIndexes lists, by kind, where an item's struct stores its rows for MoneyHolders.
var moneyIndexes = func() map[plan.Kind][]int {
	byKind := map[plan.Kind][]int{}
	for kind, rows := range table {
		for _, field := range rows {
			if field.Audience == MoneyHolders {
				byKind[kind] = append(byKind[kind], field.indexes...)
			}
		}
	}
	return byKind
}()

func (p Purse) hidesField(field plan.CustomField) bool { return field.Money || p.IsMoney(field.ID) }
func (p Purse) hidesValue(value plan.FieldValue) bool  { return p.IsMoney(value.Field) }
func hasAmount(assignment plan.Assignment) bool {
	return assignment.Amount != 0 || assignment.Paid != 0
}

// hidesViewAmong tells the views whose filter names a cost or a hidden one of some fields.
func (p Purse) hidesViewAmong(fields []plan.CustomField) func(plan.View) bool {
	return func(view plan.View) bool { return p.FirstTest(view.Filter, fields) != "" }
}

// FirstTest gives a filter's first term that tests money, given a schedule's custom fields. It is empty if there is none.
func (p Purse) FirstTest(filter string, fields []plan.CustomField) string {
	for _, term := range layout.Terms(filter) {
		isTested := func(field plan.CustomField) bool {
			return p.hidesField(field) && layout.FieldKey(field.Name) == term.Key
		}
		if term.Key == "cost" || slices.ContainsFunc(fields, isTested) {
			return term.Text
		}
	}
	return ""
}

// Holds reports whether an item, which may be nil or a block's dates, has any money.
func (p Purse) Holds(item plan.Item) bool {
	switch item := item.(type) {
	case nil, plan.Span:
		return false
	case *plan.Settings:
		if slices.ContainsFunc(item.Fields, p.hidesField) || slices.ContainsFunc(item.Views, p.hidesViewAmong(nil)) {
			return true
		}
	case *plan.Group:
		if slices.ContainsFunc(item.Fields, p.hidesValue) || slices.ContainsFunc(item.Assignments, hasAmount) {
			return true
		}
	case *plan.Block:
		if slices.ContainsFunc(item.Fields, p.hidesValue) || slices.ContainsFunc(item.Assignments, hasAmount) {
			return true
		}
	}
	stored := reflect.ValueOf(item).Elem()
	return slices.ContainsFunc(moneyIndexes[plan.RefOf(item).Kind], func(index int) bool { return !stored.Field(index).IsZero() })
}

// Without gives an item with no money: the item itself, if it has none.
func (p Purse) Without(item plan.Item) plan.Item {
	if !p.Holds(item) {
		return item
	}
	return p.With(item, blank(item))
}

// With gives a copy of an item that has the money of another of its kind instead of its own.
func (p Purse) With(item, source plan.Item) plan.Item {
	copied := blank(item)
	to := reflect.ValueOf(copied).Elem()
	to.Set(reflect.ValueOf(item).Elem())
	for _, index := range moneyIndexes[plan.RefOf(item).Kind] {
		to.Field(index).Set(reflect.ValueOf(source).Elem().Field(index))
	}
	switch copied := copied.(type) {
	case *plan.Settings:
		other := source.(*plan.Settings)
		copied.Views = exchanged(copied.Views, other.Views, p.hidesViewAmong(slices.Concat(copied.Fields, other.Fields)))
		copied.Fields = exchanged(copied.Fields, other.Fields, p.hidesField)
	case *plan.Group:
		copied.Fields = p.values(copied.Fields, source.(*plan.Group).Fields)
		copied.Assignments = withAmounts(copied.Assignments, source.(*plan.Group).Assignments)
	case *plan.Block:
		copied.Fields = p.values(copied.Fields, source.(*plan.Block).Fields)
		copied.Assignments = withAmounts(copied.Assignments, source.(*plan.Block).Assignments)
	}
	return copied
}

// exchanged gives a list's entries that are not money, with another's that are, each at the place that it had there.
func exchanged[T any](own, source []T, isMoney func(T) bool) []T {
	list := slices.DeleteFunc(slices.Clone(own), isMoney)
	for i, entry := range source {
		if isMoney(entry) {
			list = slices.Insert(list, min(i, len(list)), entry)
		}
	}
	if len(list) == 0 {
		return nil
	}
	return list
}

func (p Purse) values(own, source []plan.FieldValue) []plan.FieldValue {
	values := exchanged(own, source, p.hidesValue)
	slices.SortFunc(values, func(a, b plan.FieldValue) int { return int(a.Field - b.Field) })
	return values
}

func withAmounts(own, source []plan.Assignment) []plan.Assignment {
	assignments := slices.Clone(own)
	for i := range assignments {
		assignments[i].Amount = 0
		assignments[i].Paid = 0
		if at := slices.IndexFunc(source, func(a plan.Assignment) bool { return a.Member == own[i].Member }); at >= 0 {
			assignments[i].Amount = source[at].Amount
			assignments[i].Paid = source[at].Paid
		}
	}
	return assignments
}

// KindsWithMoney lists the kinds of item that may hold some.
func KindsWithMoney() []plan.Kind { return slices.Sorted(maps.Keys(moneyIndexes)) }
