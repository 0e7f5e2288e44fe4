package fields

import (
	"reflect"
	"strings"

	"github.com/palmaplan/palmaplan/layout/edit"
)

// Fill makes a command set the field to a value. It takes a pointer to a command of the kind that SetBy names.
func (f *Field) Fill(command edit.Command, value Value) {
	arguments := reflect.ValueOf(command).Elem()
	if f.Custom != nil {
		values := arguments.FieldByName("Fields").Addr().Interface().(*edit.FieldValues)
		if *values == nil {
			*values = edit.FieldValues{}
		}
		(*values)[f.Name] = value.Text
		return
	}
	for _, argument := range reflect.VisibleFields(arguments.Type()) {
		name, _, _ := strings.Cut(argument.Tag.Get("json"), ",")
		if name == f.Name {
			f.fillArgument(arguments.FieldByIndex(argument.Index), value)
			return
		}
	}
	panic("fields: " + arguments.Type().String() + " has no argument " + f.Name)
}

func (f *Field) fillArgument(argument reflect.Value, value Value) {
	if argument.Kind() == reflect.Pointer { // nil leaves the field as it is
		argument.Set(reflect.New(argument.Type().Elem()))
		argument = argument.Elem()
	}
	if argument.Kind() == reflect.String {
		argument.SetString(value.Text)
		return
	}
	f.Store(argument, value)
}
