package tools

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/table"
	"github.com/palmaplan/palmaplan/server/tools/relative"
)

// The core reads one spelling of dates and durations. Arguments with an `as` tag are respelled for it from what people
// type. The tag is "length", "filter", or one of dateUses.

// dateUse says how an argument takes a period, such as next week, and a weekday.
type dateUse struct {
	first, last bool // which end of a period it takes; with neither, it needs a single day
	past        bool
}

var dateUses = map[string]dateUse{
	"first": {first: true}, "last": {last: true}, "day": {},
	"since": {first: true, past: true}, "until": {last: true, past: true}, "past": {past: true},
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
	case reflect.Struct:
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
			text, err := c.plain(value.String(), use)
			value.SetString(text)
			return err
		}
	}
	return nil
}

func (c *call) plain(text, use string) (string, error) {
	switch use {
	case "length":
		return plainLength(text), nil
	case "filter":
		return c.plainFilter(text)
	}
	return c.plainDate(text, dateUses[use])
}

// maxTyped bounds, in bytes, a date or a duration worth reading.
const maxTyped = 80

// plainLength leaves a text that is no duration for the core to refuse.
func plainLength(text string) string {
	if _, err := plan.ParseAmount(text); err == nil || len(text) > maxTyped {
		return text
	}
	plain := table.PlainAmount(text, "")
	if _, err := plan.ParseAmount(plain); err != nil {
		return text
	}
	return plain
}

func (c *call) plainDate(text string, use dateUse) (string, error) {
	if _, err := plan.ParseMoment(text); err == nil || len(text) > maxTyped || looksISO(text) {
		return text, err
	}
	moment, err := c.readDate(text, use)
	if err != nil {
		return text, err
	}
	if reading := c.say(readAs.With(plan.Quoted(label(text)), withWeekday(moment))); len(c.readings) < maxReadings && !slices.Contains(c.readings, reading) {
		c.readings = append(c.readings, reading)
	}
	return moment.String(), nil
}

// looksISO tells the dates whose fault the core words best, such as 2027-02-30.
func looksISO(text string) bool {
	return len(text) >= 10 && text[4] == '-' && text[7] == '-' && text[0] <= '9'
}

func (c *call) readDate(text string, use dateUse) (plan.Moment, error) {
	period, named := relative.Read(text, c.today(), use.past)
	switch {
	case named && (use.first || period.First == period.Last):
		return plan.Moment{Day: period.First}, nil
	case named && use.last:
		return plan.Moment{Day: period.Last}, nil
	case named:
		return plan.Moment{}, plan.Refuse(plan.Invalid, oneDayNeeded.With(plan.Quoted(text), period.First, period.Last))
	}
	switch readings := table.TypedDate(text); {
	case readings == nil:
		return plan.Moment{}, plan.Refuse(plan.Invalid, notADate.With(plan.Quoted(text), c.todayInWords()))
	case len(readings) == 1 || c.lang == plan.French: // which never puts the month first
		return readings[0], nil
	default:
		return plan.Moment{}, plan.Refuse(plan.Invalid, dayOrMonthFirst.With(plan.Quoted(text), readings[0], readings[1]))
	}
}

func withWeekday(moment plan.Moment) plan.Message {
	return onWeekday.With(weekdayNames[moment.Day.Weekday()].With(), moment)
}

func (c *call) todayInWords() plan.Message { return withWeekday(plan.Moment{Day: c.today()}) }

// maxReadings bounds the dates whose reading an answer reports.
const maxReadings = 8

// tellReadings adds how dates were read to an answer, under its first line.
func (c *call) tellReadings(answer *reply) {
	if c.readings == nil {
		return
	}
	line := c.say(datesRead.With(c.readings))
	summary, rest, _ := strings.Cut(answer.Text, "\n")
	answer.Text, answer.Data = words("\n", summary, line, rest), withReadings{answer.Data, c.readings}
}

// withReadings is any answer's data, with one more property.
type withReadings struct {
	data     any
	readings []string
}

func (w withReadings) MarshalJSON() ([]byte, error) {
	data, err := json.Marshal(w.data)
	if err != nil {
		return nil, err
	}
	readings, err := json.Marshal(w.readings)
	return slices.Concat(data[:len(data)-1], []byte(`,"dates_read":`), readings, []byte("}")), err
}
