package importform

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/fields"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/files/table"
)

// columnsPerPage keeps the markup, which repeats the list of fields for each, within what a host passes on.
const columnsPerPage = 24

// columns lists each column that holds something, with its samples and its field.
func (d drawing) columns() {
	d.hidden(tableField, d.Choices.table())
	columns := slices.DeleteFunc(slices.Clone(d.Facts.Columns), func(column intake.ColumnFacts) bool {
		return len(column.Samples) == 0 && column.By != intake.ByChoice
	})
	if len(columns) == 0 {
		return
	}
	d.section("columns", columnsWord.In(d.lang))
	first, end := d.page(pageColumns, len(columns), columnsPerPage)
	var chosen []string
	for i, column := range columns {
		if column.By != intake.ByChoice {
			continue
		}
		chosen = append(chosen, columnOption(d.chosenFor(column), column.Letter))
		if i < first || i >= end {
			d.hidden(columnPrefix+column.Letter, d.chosenFor(column))
		}
	}
	d.hidden(chosenField, strings.Join(chosen, " "))
	options := d.fieldOptions()
	d.table(&columnWord, &samplesWord, &readAsWord)
	for _, column := range columns[first:end] {
		d.column(column, options)
	}
	d.endTable()
	d.Close()
}

// chosenFor is empty for a column that was not chosen, or whose field another has taken since.
func (d drawing) chosenFor(column intake.ColumnFacts) string {
	if column.By != intake.ByChoice {
		return ""
	}
	return d.Choices.columns[column.Letter]
}

func (d drawing) column(column intake.ColumnFacts, options []Option) {
	d.Open("tr").Open("td").Leaf("small", "", column.Letter).Text(" " + column.Heading).Close()
	d.Leaf("td", "import-samples", strings.Join(column.Samples, " · "))
	d.Open("td").Open("select").Attr("name", columnPrefix+column.Letter).Attr("aria-label", d.say(&fieldOfColumn, column.Letter, column.Heading))
	if !slices.ContainsFunc(options, func(option Option) bool { return option.Value == column.Field }) {
		options = append([]Option{{column.Field, fieldLabel(column.Field, d.lang)}}, options...)
	}
	d.selectAmong(options, d.chosenFor(column), column.Field)
	d.Close().Close().Close()
}

// usualFields open the list.
var usualFields = []string{"ignore", "name", "start", "end", "duration", "predecessors", "group", "assignees", "progress", "id", "notes", "custom", "money"}

func (d drawing) fieldOptions() (options []Option) {
	others := slices.DeleteFunc(table.FieldNames(), func(name string) bool { return slices.Contains(usualFields, name) })
	for _, name := range slices.Concat(usualFields, others) {
		options = append(options, Option{name, fieldLabel(name, d.lang)})
	}
	return options
}

// fieldLabel names what a column or a conflict is about. A custom field goes by its own name.
func fieldLabel(name string, lang plan.Lang) string {
	if label, listed := fieldWords[name]; listed {
		return label.In(lang)
	}
	field := fields.Find(plan.KindBlock, name)
	if field == nil {
		return name
	}
	label := field.Label.In(lang)
	initial, size := utf8.DecodeRuneInString(label)
	return string(unicode.ToUpper(initial)) + label[size:]
}
