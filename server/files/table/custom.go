package table

import (
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/fields"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/informal"
)

// A heading may declare a custom field, as our exports' do: "Zone [text]", "Quote [number, money]" or "Risk [choice: low, high]".
var declaration = regexp.MustCompile(`^(.+?) \[(` + strings.Join(plan.FieldTypeNames[:], "|") + `)(, money)?(?:: (.*))?\]$`)

func isDeclaration(heading string) bool {
	return strings.HasSuffix(trim(heading), "]") && declaration.MatchString(trim(heading))
}

// declare heads a custom field's column. A long list of choices is left to the cells.
func declare(custom *plan.CustomField) string {
	const longestChoices = 1000
	details := plan.FieldTypeNames[custom.Type]
	if custom.Money {
		details += ", money"
	}
	if choices := joinList(custom.Choices); choices != "" && len(choices) <= longestChoices {
		details += ": " + choices
	}
	return custom.Name + " [" + details + "]"
}

// readCustomFields makes a custom field of each column that nothing else has read, so that nothing is lost.
func (r *reader) readCustomFields() error {
	r.takeOtherColumns()
	columns := slices.Concat(r.byField[fieldCustom], r.byField[fieldMoney])
	slices.Sort(columns)
	var names, moneyNames []string
	for _, column := range columns {
		if err := r.options.Context.Err(); err != nil {
			return err
		}
		custom := r.defineField(column)
		if err := r.readCustomValues(&custom, column); err != nil {
			return err
		}
		if custom.Type == plan.ChoiceField && len(custom.Choices) == 0 {
			custom.Type = plan.TextField
		}
		r.Fields = append(r.Fields, custom)
		if custom.Money {
			r.retake(column, fieldCustom, fieldMoney)
			moneyNames = append(moneyNames, custom.Name)
		}
		names = append(names, custom.Name)
	}
	if names != nil {
		r.Say(keptAsFields.With(shortList(names)))
	}
	if moneyNames != nil {
		r.Say(keptAsMoney.With(shortList(moneyNames)))
	}
	return nil
}

// takeOtherColumns takes as many as a schedule has room for beside its names and notes. The rest are reported as not read.
func (r *reader) takeOtherColumns() {
	room := plan.MaxContent / 2
	for _, column := range r.freeColumns(r.deservesField) {
		for _, c := range r.taskCells(column) {
			room -= bytesPerEntry + min(len(c.row.raw(column)), plan.MaxName)
		}
		if room < 0 || len(r.byField[fieldCustom])+len(r.byField[fieldMoney]) >= plan.MaxFields {
			return
		}
		r.take(fieldCustom, column, intake.ByContent)
	}
}

// holdsTaskValue reports whether any task has a value in a column for which a condition holds.
func (r *reader) holdsTaskValue(column int, is func(string) bool) bool {
	for _, c := range r.taskCells(column) {
		if text := c.text(); text != "" && is(text) {
			return true
		}
	}
	return false
}

func anyText(string) bool { return true }

// taskCells visits a column's cells in the rows that are tasks, unless they are empty.
func (r *reader) taskCells(column int) iter.Seq2[*intake.Task, cell] {
	return func(yield func(*intake.Task, cell) bool) {
		for i, position := range r.positions {
			if position != 0 && r.rows[i].raw(column) != "" && !yield(r.Task(position), cell{&r.rows[i], column}) {
				return
			}
		}
	}
}

func (r *reader) taskValues(column int) sample {
	values := make(sample, 0, len(r.rows))
	for _, c := range r.taskCells(column) {
		if text := c.text(); text != "" {
			values = append(values, r.workbook.shown(column, text))
		}
	}
	return values
}

// scaleMark matches what heads a day or a week of a drawn chart: nothing, 12, M, Mar or W12.
var scaleMark = informal.LazyPattern(`^(?:\pL{0,3}|\pL{0,8} ?\d+)$`)

// deservesField leaves out empty columns, a template's instructions, and the bars that a sheet draws beside its table.
func (r *reader) deservesField(column int) bool {
	if !r.holdsTaskValue(column, anyText) || len(r.header.text(column)) > maxHeading {
		return false
	}
	inScale := func(column int) bool {
		heading := r.header.text(column)
		return column >= 0 && column < r.width && !r.taken[column] && (scaleMark().MatchString(heading) || isDate(heading))
	}
	isBar := !r.holdsTaskValue(column, func(text string) bool { return utf8.RuneCountInString(text) > 1 })
	for first := column - 2; isBar && first <= column; first++ {
		if inScale(first) && inScale(first+1) && inScale(first+2) {
			return false
		}
	}
	return true
}

// defineField takes a field as its heading declares it, or else as its values show it.
func (r *reader) defineField(column int) plan.CustomField {
	custom := plan.CustomField{ID: plan.ID(len(r.Fields) + 1), Money: slices.Contains(r.byField[fieldMoney], column)}
	heading := r.header.text(column)
	if parts := declaration.FindStringSubmatch(heading); parts != nil {
		custom.Name = fields.FreeName(parts[1], r.Fields)
		custom.Type = plan.FieldType(slices.Index(plan.FieldTypeNames[:], parts[2]))
		custom.Money = custom.Money || parts[3] != ""
		for _, choice := range splitList(parts[4]) {
			offer(&custom, plan.CleanName(choice))
		}
		return custom
	}
	if heading == "" {
		heading = columnLetter(column)
	}
	if inner, fromJira := strings.CutPrefix(heading, "Custom field ("); fromJira {
		heading = strings.TrimSuffix(inner, ")")
	}
	custom.Name = fields.FreeName(r.workbook.shown(column, heading), r.Fields)
	custom.Type = r.typeOf(r.taskValues(column))
	if r.evidence[column] != intake.ByChoice {
		// Under headings that are not understood, any number could be a price.
		couldBePrice := custom.Type == plan.NumberField && r.evidence[r.of(fieldName)] != intake.ByHeading
		custom.Money = couldBePrice || r.holdsMoney(column)
	}
	return custom
}

// typeOf gives the narrowest type that loses nothing of any value.
func (r *reader) typeOf(values sample) plan.FieldType {
	const mostChoices, longestChoice = 12, 40
	fits := func(fieldType plan.FieldType) bool {
		return values.all(func(text string) bool { _, ok := r.spell(fieldType, text); return ok })
	}
	isCode := func(text string) bool { return isDigit(text, 1) && text[0] == '0' || text[0] == '+' } // as 007 or a telephone number
	switch {
	case fits(plan.NumberField) && values.count(isCode) == 0:
		return plan.NumberField
	case fits(plan.FlagField):
		return plan.FlagField
	case fits(plan.DateField):
		return plan.DateField
	}
	couldBeChoice := func(text string) bool { return len(text) <= longestChoice && !isDate(text) && !isMarkedAmount(text) }
	choices := values.kinds(mostChoices)
	if len(choices) > 1 && len(choices) <= mostChoices && 2*len(choices) <= len(values) && choices.all(couldBeChoice) {
		return plan.ChoiceField
	}
	return plan.TextField
}

// spell writes a cell as a custom field of a type takes it.
func (r *reader) spell(fieldType plan.FieldType, text string) (spelled string, ok bool) {
	switch fieldType {
	case plan.NumberField:
		if r.workbook != nil && strings.Contains(text, "E-") { // as a workbook stores a small number
			if number, err := strconv.ParseFloat(text, 64); err == nil {
				text = strconv.FormatFloat(number, 'f', -1, 64)
			}
		}
		if r.decimalComma && thousands.MatchString(text) && !r.has(fieldOrigin) {
			return "", false
		}
		return plan.CanonicalNumber(text)
	case plan.FlagField:
		set, isAnswer := answers[layout.Fold(text)]
		return fields.FlagValue(set).Text, isAnswer
	case plan.DateField:
		w, isWritten := informal.SplitDate(text)
		day, err := w.In(r.options.Order)
		isAmbiguous := w.OrderUnknown && r.options.Order == 0 && w.Day != w.Month
		return day.String(), isWritten && err == nil && w.Minute == 0 && !isAmbiguous
	}
	return text, true
}

// offer adds a choice to a field of choices that lacks it.
func offer(custom *plan.CustomField, choice string) {
	isOffered := slices.ContainsFunc(custom.Choices, func(offered string) bool { return strings.EqualFold(offered, choice) })
	if custom.Type == plan.ChoiceField && choice != "" && !isOffered && len(custom.Choices) < plan.MaxList {
		custom.Choices = append(custom.Choices, choice)
	}
}

func (r *reader) readCustomValues(custom *plan.CustomField, column int) error {
	isDeclared := isDeclaration(r.header.text(column))
	for task, c := range r.taskCells(column) {
		text := c.text()
		if custom.Type == plan.TextField || isDeclared && custom.Type == plan.ChoiceField { // "none" is a text like any other
			text = c.row.text(column)
		}
		text = plan.CleanName(r.workbook.shown(column, text))
		if shorter := plan.Shorten(text, plan.MaxName); shorter != text {
			r.Count(&valuesShortened, custom.Name)
			text = plan.Shorten(text, plan.MaxName-1)
		}
		if spelled, ok := r.spell(custom.Type, text); ok {
			text = spelled
		}
		offer(custom, text)
		stored, err := custom.Canonical(text)
		if err != nil {
			r.faults.Add(r.at(c, err))
		}
		if r.faults.Full() {
			return r.faults.Err()
		}
		if stored != "" {
			task.Fields = append(task.Fields, plan.FieldValue{Field: custom.ID, Text: stored})
			r.customContent += bytesPerEntry + len(stored)
		}
	}
	return plan.CheckContent(r.customContent)
}

// customCell is an exported value of a custom field.
func customCell(custom *plan.CustomField, stored string) value {
	const digitsInACell = 15
	switch {
	case custom.Type == plan.DateField:
		read := fields.CustomValue(custom, stored)
		return dated(read.Date, read.Instant)
	case custom.Type == plan.NumberField && len(stored) <= digitsInACell:
		return numeric(stored)
	}
	return value{text: stored}
}
