package fields

import (
	"reflect"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// Gather puts on one line the values that Describe lists for each item, without the old ones that were empty.
func Gather(changes []plan.Message) []plan.Message {
	var lines []plan.Message
	for _, change := range changes {
		if change.Phrase != &fieldChanged {
			lines = append(lines, change)
			continue
		}
		subject, label, before, after := change.Args[0], change.Args[1], change.Args[2], change.Args[3]
		value := valueChanged.With(label, before, after)
		if old, isWorded := before.(plan.Message); isWorded && old.Phrase == &noValue {
			value = valueSet.With(label, after)
		}
		last := len(lines) - 1
		if last < 0 || lines[last].Phrase != &valuesChanged || !reflect.DeepEqual(lines[last].Args[0], subject) {
			lines = append(lines, valuesChanged.With(subject, []plan.Message{value}))
			continue
		}
		lines[last].Args[1] = append(lines[last].Args[1].([]plan.Message), value)
	}
	return lines
}
