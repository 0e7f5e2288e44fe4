package layout

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// valueTest gives the test of a comparison or of a custom field.
func (a *Analysis) valueTest(t Term) (Test, error) {
	switch t.Key {
	case "percent", "priority":
		return numberTest(t)
	case "duration", "float", "work":
		return a.lengthTest(t)
	case "start", "end":
		return a.dateTest(t)
	}
	return a.fieldTest(t)
}

func numberTest(t Term) (Test, error) {
	number, err := strconv.Atoi(strings.TrimSuffix(t.Value, "%"))
	if err != nil {
		return nil, plan.Refuse(plan.Invalid, filterTakesNumber.With(t.Key))
	}
	if t.Key == "percent" {
		return func(b *plan.Block) bool { return t.Holds(cmp.Compare(b.Progress.Percent(), number)) }, nil
	}
	return func(b *plan.Block) bool {
		return t.Holds(cmp.Compare(int(cmp.Or(b.Priority, plan.UsualPriority)), number))
	}, nil
}

func (a *Analysis) lengthTest(t Term) (Test, error) {
	amount, err := plan.ParseAmount(t.Value)
	if err != nil || amount.Percent || amount.Elapsed {
		return nil, plan.Refuse(plan.Invalid, filterTakesLength.With(t.Key))
	}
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
		clock, float := a.ShownFloat(b.ID)
		return hasFloat && holds(int64(float), clock)
	}, nil
}

func (a *Analysis) dateTest(t Term) (Test, error) {
	date, err := plan.ParseMoment(t.Value)
	return func(b *plan.Block) bool {
		start, end := a.Moments(b.ID)
		if t.Key == "start" {
			return t.Holds(cmp.Compare(start.Day, date.Day))
		}
		return t.Holds(cmp.Compare(end.Day, date.Day))
	}, err
}

// fieldTest is the test of a custom field. A block with no value of its own has that of its nearest group.
func (a *Analysis) fieldTest(t Term) (Test, error) {
	field := FieldNamed(a.Settings, t.Key)
	if field == nil {
		keys := slices.Concat(filterKeys(), FieldNames(a.Settings))
		return nil, plan.Refuse(plan.Invalid, unknownFilterKey.With(plan.Quoted(t.Key), keys[:min(len(keys), maxKeysShown)]))
	}
	matches, err := storedTest(field, t)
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

// storedTest tests what a field stores. A * stands for any value, and "" for none. Choices compare in their own order.
func storedTest(field *plan.CustomField, t Term) (func(stored string) bool, error) {
	if t.Value == "*" && !t.Quoted && t.Comparison == "" {
		return func(stored string) bool { return stored != "" }, nil
	}
	if t.Value == "" && !t.Quoted {
		return nil, plan.Refuse(plan.Invalid, filterValueMissing.With(field.Name))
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
		return nil, plan.Refuse(plan.Invalid, notCompared.With(field.Name))
	case field.Type == plan.NumberField:
		compare = plan.CompareNumbers
	case field.Type == plan.ChoiceField:
		compare = func(a, b string) int { return slices.Index(field.Choices, a) - slices.Index(field.Choices, b) }
	}
	return func(stored string) bool { return stored != "" && t.Holds(compare(stored, wanted)) }, nil
}
