package fields

import (
	"reflect"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Value is what a field holds. Every value that is not empty has a Text, and some types also have a form of their own.
type Value struct {
	Text string // as commands take it

	List    []string
	Number  int
	Amount  plan.Money
	Date    plan.Moment
	Instant plan.Time // of a Date that was read from a schedule
	Ref     plan.Ref  // of a Reference, whose Text is that item's name
	Spelled bool      // its Text is only lengths, or a link's type and lag
}

func spelledValue(text plan.Spelled) Value { return Value{Text: string(text), Spelled: true} }

func lengthsValue(lengths []string) Value {
	value := ListValue(lengths)
	value.Spelled = true
	return value
}

// In gives the Text for a reader.
func (v Value) In(lang plan.Lang) string {
	if v.Spelled {
		return plan.Spelled(v.Text).In(lang)
	}
	return v.Text
}

// Empty reports whether the field holds nothing.
func (v Value) Empty() bool { return v.Text == "" && v.Ref.ID == 0 }

// ListValue is the value of a List.
func ListValue(list []string) Value { return Value{Text: strings.Join(list, ", "), List: list} }

// DateValue is the value of a date.
func DateValue(date plan.Moment) Value { return Value{Text: date.String(), Date: date} }

// FlagValue is the value of a Flag.
func FlagValue(set bool) Value {
	if set {
		return Value{Text: "yes"}
	}
	return Value{}
}

// PercentValue is the value of a Percent.
func PercentValue(percent int) Value {
	return Value{Text: strconv.Itoa(percent) + "%", Number: percent}
}

// CountValue is the value of a Count.
func CountValue(count int) Value {
	if count == 0 {
		return Value{}
	}
	return Value{Text: strconv.Itoa(count), Number: count}
}

func referenceValue(a *layout.Analysis, kind plan.Kind, id plan.ID) Value {
	if id == 0 {
		return Value{}
	}
	ref := plan.Ref{Kind: kind, ID: id}
	return Value{Text: a.RowName(ref), Ref: ref}
}

// Read gives the field's value in an item of a schedule.
func (f *Field) Read(a *layout.Analysis, item plan.Item) Value {
	if f.Print != nil {
		return f.Print(a, item)
	}
	if f.Custom != nil {
		return CustomValue(f.Custom, f.customText(item))
	}
	stored := f.in(item)
	if f.Type == Money {
		return f.readMoney(a, stored)
	}
	if f.Type == Day {
		day := plan.Day(stored.Int())
		return Value{Text: plan.Moment{Day: day}.String(), Date: plan.Moment{Day: day}, Instant: day.Midnight()}
	}
	if !f.Type.IsDate() {
		return f.Load(stored)
	}
	instant := plan.Time(stored.Int())
	moment := clockOf(a.Schedule, item).EndMoment
	if f.Type == StartDate {
		moment = clockOf(a.Schedule, item).StartMoment
	}
	value := DateValue(moment(instant))
	value.Instant = instant
	return value
}

// Write stores a value in an item that is not yet in its schedule. The field must have no Print.
// A custom field's value must have the Text that its Canonical gives.
func (f *Field) Write(s *plan.Schedule, item plan.Item, value Value) {
	if f.Custom != nil {
		setCustomValues(item, plan.WithField(plan.FieldValues(item), f.Custom.ID, value.Text))
		return
	}
	stored := f.in(item)
	switch {
	case f.Type == Day:
		stored.SetInt(int64(value.Date.Day))
	case !f.Type.IsDate():
		f.Store(stored, value)
	case value.Empty():
		stored.SetZero()
	case f.Type == StartDate:
		stored.SetInt(int64(clockOf(s, item).StartOf(value.Date)))
	default:
		stored.SetInt(int64(clockOf(s, item).EndOf(value.Date)))
	}
}

// Load reads the field's value from a variable of the Go type that its Type names. For a date, that is a plan.Moment.
func (f *Field) Load(variable reflect.Value) Value {
	switch f.Type {
	case List:
		list, _ := reflect.TypeAssert[[]string](variable)
		return ListValue(list)
	case Flag:
		return FlagValue(variable.Bool())
	case Percent:
		return PercentValue(int(variable.Int()))
	case Count:
		return CountValue(int(variable.Int()))
	case StartDate, EndDate:
		date, _ := reflect.TypeAssert[plan.Moment](variable)
		return DateValue(date)
	}
	return Value{Text: variable.String()}
}

// Store is the reverse of Load.
func (f *Field) Store(variable reflect.Value, value Value) {
	switch f.Type {
	case List:
		variable.Set(reflect.ValueOf(value.List))
	case Money:
		variable.SetInt(int64(value.Amount))
	case Flag:
		variable.SetBool(!value.Empty())
	case Percent, Count:
		variable.SetInt(int64(value.Number))
	case StartDate, EndDate:
		variable.Set(reflect.ValueOf(value.Date))
	default:
		variable.SetString(value.Text)
	}
}

// in is where an item stores the field.
func (f *Field) in(item plan.Item) reflect.Value {
	return reflect.ValueOf(item).Elem().Field(f.indexes[0])
}

// Differs reports whether two items of one kind store different values for the field.
func (f *Field) Differs(a, b plan.Item) bool {
	if f.Custom != nil {
		return f.customText(a) != f.customText(b)
	}
	for _, index := range f.indexes {
		first := reflect.ValueOf(a).Elem().Field(index)
		second := reflect.ValueOf(b).Elem().Field(index)
		if !equal(first, second) {
			return true
		}
	}
	return false
}

// equal counts a nil list and an empty one as the same.
func equal(a, b reflect.Value) bool {
	if a.Type().Comparable() {
		return a.Equal(b)
	}
	if a.Kind() == reflect.Slice && a.Len()+b.Len() == 0 {
		return true
	}
	return reflect.DeepEqual(a.Interface(), b.Interface())
}

// clockOf gives the clock on which an item's dates are read.
func clockOf(s *plan.Schedule, item plan.Item) *plan.Clock {
	if block, isBlock := item.(*plan.Block); isBlock {
		return s.ClockOf(block)
	}
	return s.Clock(0)
}

// printing makes a Print from a function of one kind of item.
func printing[Item plan.Item](read func(a *layout.Analysis, item Item) Value) func(*layout.Analysis, plan.Item) Value {
	return func(a *layout.Analysis, item plan.Item) Value { return read(a, item.(Item)) }
}
