package tools

import (
	"reflect"
	"strings"

	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/informal"
)

// The core reads one spelling of dates and durations. Arguments with an `as` tag are respelled for it from what people
// type. The tag is "length", "filter", or one of dateUses.

var dateUses = map[string]informal.Use{
	"first": {First: true}, "last": {Last: true}, "day": {},
	"since": {First: true, Past: true}, "until": {Last: true, Past: true}, "past": {Past: true},
}

// respell rewrites the tagged fields within a value.
func (c *call) respell(value reflect.Value, use string) error {
	switch value.Kind() {
	case reflect.Pointer:
		return c.respell(value.Elem(), use)
	case reflect.Slice:
		for i := range value.Len() {
			if err := c.respell(value.Index(i), use); err != nil {
				return err
			}
		}
	case reflect.Map:
		if values, isFields := reflect.TypeAssert[edit.FieldValues](value); isFields {
			return c.respellFields(values)
		}
	case reflect.Struct:
		c.coverPeriod(value)
		for i := range value.NumField() {
			if value.Field(i).IsZero() {
				continue
			}
			tag := value.Type().Field(i).Tag
			if err := c.respell(value.Field(i), tag.Get("as")); err != nil {
				name, _, _ := strings.Cut(tag.Get("json"), ",")
				return plan.InField(name, err)
			}
		}
	case reflect.String:
		if use != "" && value.String() != "" {
			text, err := c.respellText(value.String(), use)
			value.SetString(text)
			return err
		}
	}
	return nil
}

// coverPeriod makes days off that are given by one period, such as next week, last for all of it.
func (c *call) coverPeriod(value reflect.Value) {
	if kind := value.Type(); kind != reflect.TypeFor[edit.Days]() && kind != reflect.TypeFor[edit.SplitBlock]() {
		return
	}
	from := value.FieldByName("From").String()
	to := value.FieldByName("To")
	if to.String() == "" && c.speller().NamesSeveralDays(from) {
		to.SetString(from)
	}
}

func (c *call) respellText(text, use string) (string, error) {
	switch use {
	case "length":
		return informal.Amount(text), nil
	case "filter":
		return c.speller().Filter(text)
	}
	return c.speller().Date(text, dateUses[use])
}

func (c *call) speller() informal.Speller {
	return informal.Speller{Today: c.today(), Lang: c.lang, Planned: c.plannedTime, OnRead: c.noteReading}
}

// plannedTime is what the call's schedule is about, for dates with no year to be set against.
func (c *call) plannedTime() informal.Period {
	if c.planned.First.Day != 0 {
		return c.planned
	}
	c.planned = informal.Between(c.today(), c.today())
	if state, err := c.open(c.schedule); err == nil { // the tool will give the refusal, if it needs the schedule
		c.planned = informal.TimePlanned(state.Analysis)
	}
	return c.planned
}
