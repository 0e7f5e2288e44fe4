package forms

import (
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/fields"
	"github.com/palmaplan/palmaplan/server/holidays"
)

// worded pairs the values that commands take with their labels, in the same order.
func worded(values []string, labels []plan.Phrase) func(Subject) []Option {
	return func(s Subject) []Option {
		options := make([]Option, len(values))
		for i, value := range values {
			options[i] = Option{value, labels[i].In(s.Lang)}
		}
		return options
	}
}

// orElse puts first the option of choosing none.
func orElse(label plan.Phrase, others func(Subject) []Option) func(Subject) []Option {
	return func(s Subject) []Option { return append([]Option{{"", label.In(s.Lang)}}, others(s)...) }
}

var weekdays = strings.Fields("mon tue wed thu fri sat sun")

// The options that the details pane also shows.
var (
	LinkTypes   = worded(plan.LinkTypeNames[:], linkTypeWords)
	Statuses    = worded(plan.StatusNames[:], statusWords)
	Constraints = worded(plan.ConstraintNames[:], constraintWords)
)

var (
	modes      = worded(plan.ModeNames[:], modeWords)
	fieldTypes = worded(plan.FieldTypeNames[:], fieldTypeWords)
	repeats    = worded([]string{"daily", "weekly", "every 2 weeks", "every 3 weeks", "every 4 weeks", "monthly", "every 3 months", "every 6 months", "yearly"}, repeatWords)
)

func members(s Subject) []Option {
	var options []Option
	for _, member := range s.Members {
		if member != nil && (s.SeesMoney || member.Kind != plan.Expense) {
			options = append(options, Option{plan.RefOf(member).String(), member.Name})
		}
	}
	return options
}

// memberNames lists what to type for each member.
func memberNames(s Subject) []Option {
	var options []Option
	for _, member := range members(s) {
		ref, _ := plan.ParseRef(member.Value)
		options = append(options, Option{Value: spell(s.Table, ref, []plan.Kind{plan.KindMember})})
	}
	return options
}

func calendars(s Subject) []Option {
	var options []Option
	for _, calendar := range s.Calendars {
		if calendar != nil {
			options = append(options, Option{plan.RefOf(calendar).String(), calendar.Name})
		}
	}
	return options
}

func countries(s Subject) []Option {
	var options []Option
	for _, country := range holidays.Named(s.Lang) {
		options = append(options, Option{country.Code, country.Name})
	}
	return options
}

func asTyped(values []string) []Option {
	options := make([]Option, len(values))
	for i, value := range values {
		options[i] = Option{value, value}
	}
	return options
}

// OptionsOf lists the values of a block's or a group's field, as its cell takes them. It is nil for a field that is typed freely.
func OptionsOf(field *fields.Field, s Subject) []Option {
	none := Option{"", noneWord.In(s.Lang)}
	switch {
	case field.Custom != nil && field.Custom.Type == plan.ChoiceField:
		return append([]Option{none}, asTyped(field.Custom.Choices)...)
	case field.Custom != nil:
		return nil
	case field.Type == fields.Color:
		return orElse(automaticWord, worded(plan.ColorNames[:], colorWords))(s)
	case field.Name == "planned_by":
		return worded(plan.PlanningNames[:2], planningWords)(s)
	case field.Name == "accrual":
		return worded(plan.AccrualNames[:], accrualWords)(s)
	case field.Name == "calendar":
		options := []Option{{"", schedulesOwn.In(s.Lang)}}
		for _, calendar := range calendars(s) {
			options = append(options, Option{calendar.Label, calendar.Label})
		}
		return options
	}
	return nil
}

// idOrNone is the value of the option for an item.
func idOrNone(kind plan.Kind, id plan.ID) string {
	if id == 0 {
		return ""
	}
	return plan.Ref{Kind: kind, ID: id}.String()
}

// stored reads a row of server/fields from the subject's item of a kind.
func stored(kind plan.Kind, name string) func(Subject) string {
	return func(s Subject) string {
		var item plan.Item = s.Settings
		if kind != plan.KindSettings {
			item = s.Get(s.first(kind))
		}
		return fields.Find(kind, name).Read(s.Analysis, item).Text
	}
}

func always(value string) func(Subject) string { return func(Subject) string { return value } }

func seesMoney(s Subject) bool { return s.SeesMoney }
