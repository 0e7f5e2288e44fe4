package importform

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
)

func (d drawing) mergeOrUpdate() {
	// Into an empty schedule, both give the same.
	if d.Into == nil || d.Facts.DaysOff || plan.Live(d.Into.Blocks)+plan.Live(d.Into.Groups) == 0 {
		return
	}
	d.Open("div").Attr("id", "import-way").Attr("role", "radiogroup").Attr("aria-label", wayWord.In(d.lang))
	updates := d.Choices.get(updateField) != ""
	d.radio(updateField, "", !updates)
	d.Open("span").Leaf("b", "", mergeWord.In(d.lang)).Leaf("small", "", mergeHelp.In(d.lang)).Close().Close()
	d.radio(updateField, "1", updates)
	d.Open("span").Leaf("b", "", updateWord.In(d.lang)).Leaf("small", "", updateHelp.In(d.lang)).Close().Close()
	d.Close()
}

// radio opens a label with its button, for the caller to word and close.
func (d drawing) radio(name, value string, checked bool) {
	d.Open("label").Class("import-choice").Void("input").Attr("type", "radio").Attr("name", name).Attr("value", value)
	if checked {
		d.Attr("checked", "")
	}
}

// settings offers only what can change the reading of this file.
func (d drawing) settings() {
	facts := d.Facts
	d.Open("div").Attr("id", "import-settings")
	if d.Into == nil {
		d.nameField()
	}
	if facts.DaysOff {
		d.pick(memberField, &eventsWord, append([]Option{{"", holidaysForAll.In(d.lang)}}, d.members()...), "")
	}
	if len(facts.Sheets) > 1 {
		var sheets []Option
		for _, name := range facts.Sheets {
			sheets = append(sheets, Option{name, name})
		}
		d.pick(sheetField, &sheetWord, sheets, facts.Sheet)
	}
	if len(facts.Columns) > 0 || d.Choices.get(headingsField) != "" {
		d.pick(headingsField, &headingsWord, d.headingLines(), strconv.Itoa(facts.HeadingLine))
	}
	if facts.DateOrder != "" || facts.DatesAmbiguous || d.Choices.get(datesField) != "" {
		d.pick(datesField, &datesWord, d.options(dateOrders), facts.DateOrder)
	}
	if facts.Encoding != "" || d.Choices.get(encodingField) != "" {
		label := &encodingWord
		if facts.EncodingAssumed {
			label = &assumedEncodingWord
		}
		d.pick(encodingField, label, d.options(encodings), facts.Encoding)
	}
	if d.leavesStartOpen() {
		d.Open("label").Leaf("span", "", undatedStartWord.In(d.lang))
		d.Void("input").Attr("type", "date").Attr("name", startField).Attr("value", d.Choices.get(startField))
		d.Attr("min", "1000-01-01").Close() // a year that is half typed is not sent
	}
	if d.Into == nil && len(d.Countries) > 0 {
		d.pick(holidaysField, &holidaysWord, append([]Option{{"", noneWord.In(d.lang)}}, d.Countries...), "")
	}
	d.Close()
}

// leavesStartOpen is false for a merge, where the schedule's links and start place undated work.
func (d drawing) leavesStartOpen() bool {
	replaces := d.Into == nil || d.Choices.get(updateField) != "" || plan.Live(d.Into.Blocks) == 0
	return d.Choices.get(startField) != "" || d.Facts.TakesStart && (replaces || d.Problem != nil)
}

func (d drawing) nameField() {
	d.Open("label").Leaf("span", "", nameWord.In(d.lang))
	d.Void("input").Attr("name", nameField).Attr("autocomplete", "off").Attr("value", d.Choices.get(nameField))
	if d.After != nil {
		d.Attr("placeholder", d.After.Settings.Name)
	}
	d.Close()
}

func (d drawing) members() (options []Option) {
	for _, member := range d.Into.Members {
		if member != nil {
			options = append(options, Option{member.Name, d.say(&absencesOf, plan.Shorten(member.Name, maxName))})
		}
	}
	return options
}

// headingLinesOffered is how far down a table's headings can be chosen, unless they were found lower.
const headingLinesOffered = 20

func (d drawing) headingLines() []Option {
	options := []Option{{"0", noneWord.In(d.lang)}}
	for line := 1; line <= max(headingLinesOffered, min(d.Facts.HeadingLine, 10*headingLinesOffered)); line++ {
		options = append(options, Option{strconv.Itoa(line), d.say(&lineNumber, line)})
	}
	return options
}

// choice is an Option that is not yet worded.
type choice struct {
	value string
	label plan.Phrase
}

func (d drawing) options(choices []choice) (options []Option) {
	for _, c := range choices {
		options = append(options, Option{c.value, c.label.In(d.lang)})
	}
	return options
}

// pick writes a labelled list. Found is the value that reading the file gave, if any.
func (d drawing) pick(name string, label *plan.Phrase, options []Option, found string) {
	d.Open("label").Leaf("span", "", label.In(d.lang)).Open("select").Attr("name", name)
	d.selectAmong(options, d.Choices.values.Get(name), found)
	d.Close().Close()
}

// selectAmong writes a list's options. While nothing is chosen, the one that was found has no value, so that sending it chooses nothing.
func (d drawing) selectAmong(options []Option, chosen, found string) {
	current := cmp.Or(chosen, found)
	if !slices.ContainsFunc(options, func(option Option) bool { return option.Value == current }) {
		options = slices.Insert(slices.Clone(options), 0, Option{current, cmp.Or(strings.ToUpper(current), chooseWord.In(d.lang))})
	}
	for _, option := range options {
		d.Open("option")
		if option.Value == current {
			d.Attr("value", chosen).Attr("selected", "")
		} else {
			d.Attr("value", option.Value)
		}
		d.Text(option.Label).Close()
	}
}
