package layout

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// length reads the term's value as working time.
func (t Term) length() (plan.Amount, error) {
	amount, err := plan.ParseAmount(t.Value)
	if err != nil || amount.Percent || amount.Elapsed {
		return amount, plan.Refuse(plan.Invalid, filterTakesLength.With(t.Key))
	}
	return amount, nil
}

// number reads the term's value as a whole number, which may have a percent sign.
func (t Term) number() (int, error) {
	number, err := strconv.Atoi(strings.TrimSuffix(t.Value, "%"))
	if err != nil {
		return 0, plan.Refuse(plan.Invalid, filterTakesNumber.With(t.Key))
	}
	return number, nil
}

// comparisonTest is the test of a key that takes a date, a length or a number. ParseFilter has checked the value.
func (a *Analysis) comparisonTest(t Term) Test {
	switch t.Key {
	case "percent":
		percent, _ := t.number()
		return func(b *plan.Block) bool { return t.Holds(cmp.Compare(b.Progress.Percent(), percent)) }
	case "priority":
		priority, _ := t.number()
		return func(b *plan.Block) bool {
			return t.Holds(cmp.Compare(int(cmp.Or(b.Priority, plan.UsualPriority)), priority))
		}
	case "duration", "float", "work":
		return a.lengthTest(t)
	}
	return a.dateTest(t)
}

func (a *Analysis) lengthTest(t Term) Test {
	amount, _ := t.length()
	holds := func(minutes int64, clock *plan.Clock) bool {
		return t.Holds(cmp.Compare(minutes, int64(amount.On(clock))))
	}
	return func(b *plan.Block) bool {
		switch t.Key {
		case "duration":
			return holds(int64(b.Duration), a.ClockOf(b))
		case "work":
			return holds(a.WorkOf(b).Work, a.Clock(b.Calendar))
		}
		hasFloat := !b.Finished() && !b.Inactive && b.Planning != plan.Spanning
		return hasFloat && holds(int64(a.TotalFloat(b.ID)), a.ClockOf(b))
	}
}

func (a *Analysis) dateTest(t Term) Test {
	date, _ := plan.ParseMoment(t.Value)
	return func(b *plan.Block) bool {
		start, end := a.Moments(b.ID)
		switch t.Key {
		case "from":
			return end.Day >= date.Day
		case "to":
			return start.Day <= date.Day
		case "start":
			return t.Holds(cmp.Compare(start.Day, date.Day))
		case "end":
			return t.Holds(cmp.Compare(end.Day, date.Day))
		}
		return end.Day <= date.Day || b.Deadline != 0 && a.ClockOf(b).EndMoment(b.Deadline).Day <= date.Day
	}
}

// fieldTest is the test of a custom field. A block with no value of its own has that of its nearest group.
func (a *Analysis) fieldTest(t Term) (Test, error) {
	field := FieldNamed(a.Settings, t.Key)
	if field == nil {
		keys := slices.Concat(filterKeys, FieldNames(a.Settings))
		return nil, plan.Refuse(plan.Invalid, unknownFilterKey.With(plan.Quoted(t.Key), keys[:min(len(keys), maxKeysShown)]))
	}
	matches, err := valueTest(field, t)
	return func(b *plan.Block) bool {
		text := plan.FieldText(b.Fields, field.ID)
		for group := a.GroupOf(b); text == "" && group != 0; group = a.Groups[group].Parent {
			text = plan.FieldText(a.Groups[group].Fields, field.ID)
		}
		return matches(text)
	}, err
}

// maxKeysShown bounds the keys that a refusal lists.
const maxKeysShown = 50

// valueTest tests what a field stores. A * stands for any value, and "" for none. Choices compare in their own order.
func valueTest(field *plan.CustomField, t Term) (func(stored string) bool, error) {
	if t.Value == "*" && !t.Quoted && t.Comparison == "" {
		return func(stored string) bool { return stored != "" }, nil
	}
	wanted, err := field.Canonical(t.Value)
	place := slices.IndexFunc(field.Choices, newSearch(t.Value).equals)
	if err != nil && place < 0 { // a filter finds a choice whatever its accents
		return nil, err
	}
	if err != nil {
		wanted = field.Choices[place]
	}
	if t.Comparison == "" || t.Comparison == "=" {
		if field.Type == plan.TextField {
			return newSearch(wanted).equals, nil
		}
		return func(stored string) bool { return stored == wanted }, nil
	}
	compare := strings.Compare // dates sort as texts
	switch {
	case field.Type == plan.TextField || field.Type == plan.FlagField || wanted == "":
		return nil, plan.Refuse(plan.Invalid, notCompared.With(field.Name, comparedKeys))
	case field.Type == plan.NumberField:
		compare = plan.CompareNumbers
	case field.Type == plan.ChoiceField:
		compare = func(a, b string) int { return slices.Index(field.Choices, a) - slices.Index(field.Choices, b) }
	}
	return func(stored string) bool { return stored != "" && t.Holds(compare(stored, wanted)) }, nil
}
