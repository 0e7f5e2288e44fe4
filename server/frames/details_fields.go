package frames

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/cells"
	"github.com/palmaplan/palmaplan/server/fields"
	"github.com/palmaplan/palmaplan/server/forms"
)

// The pane's fields are the columns of server/cells. Any that these lists do not name is under More, unless it is a custom field.
var (
	basicColumns = []string{cells.Label, "start", "end", "duration", "progress"}
	usualColumns = []string{"work", "not_before", "deadline", "constraint", "tags", "color", "notes"}
)

// shared gives what the pane's items hold in a column, unless they differ.
func (p pane) shared(column *cells.Column) (cell cells.Cell, mixed bool) {
	cell = p.cells.Cell(p.items[0], column)
	for _, ref := range p.items[1:] {
		if p.cells.Cell(ref, column).Typed != cell.Typed {
			return cells.Cell{}, true
		}
	}
	return cell, false
}

// mirrorColumns are those that a mirror does not take from its source, beside custom fields.
var mirrorColumns = []string{"deadline", "tags", "color", "notes"}

func (p pane) edits(column *cells.Column) bool {
	isCustom := column.Field != nil && column.Field.Custom != nil
	if p.isMirror() && !isCustom && !slices.Contains(mirrorColumns, column.Name) {
		return false
	}
	return p.editable() && column.Edits(p.kind())
}

// columnsNamed lists those of some columns that the reader may see.
func (p pane) columnsNamed(names []string) []*cells.Column {
	var columns []*cells.Column
	for _, name := range names {
		if at := slices.IndexFunc(p.cells.Columns(), func(column *cells.Column) bool { return column.Name == name }); at >= 0 {
			columns = append(columns, p.cells.Columns()[at])
		}
	}
	return columns
}

// basics writes the name and the timing. Their ID is known to wasmview/shell/render/details.ts.
func (p pane) basics() {
	p.f.box("div", "basics").Class("fields")
	for _, column := range p.columnsNamed(basicColumns) {
		if column.Name != cells.Label || !p.several() {
			in := p.inputFor(column)
			in.readOnly = !p.edits(column)
			p.f.input(in)
		}
	}
	p.f.Close()
}

// otherFields writes the rest of what can be changed. One who only reads gets it among the facts, but for long texts.
func (p pane) otherFields() {
	usual := p.columnsNamed(usualColumns)
	var rare []*cells.Column
	for _, column := range p.cells.Columns() {
		switch {
		case column.Field == nil || slices.Contains(usual, column):
		case column.Field.Custom != nil:
			usual = append(usual, column)
		case p.edits(column):
			rare = append(rare, column)
		}
	}
	p.fieldsOf(usual)
	if rare == nil {
		return
	}
	// Flags come last, where their rows break no pair of fields.
	slices.SortStableFunc(rare, func(a, b *cells.Column) int { return rankOf(a) - rankOf(b) })
	p.f.more(p.summaryOf(rare))
	p.fieldsOf(rare)
	p.f.Close()
}

func rankOf(column *cells.Column) int {
	switch column.Field.Type {
	case fields.Flag:
		return 2
	case fields.List, fields.Paragraphs:
		return 1
	}
	return 0
}

// summaryOf names the rare fields that hold something, so that nothing is hidden.
func (p pane) summaryOf(rare []*cells.Column) string {
	var set []string
	for _, column := range rare {
		if cell, mixed := p.shared(column); mixed || cell.Typed != "" {
			set = append(set, column.Field.Label.In(p.lang))
		}
	}
	if set == nil {
		return moreWord.In(p.lang)
	}
	return moreWord.In(p.lang) + " · " + strings.Join(set, ", ")
}

func (p pane) fieldsOf(columns []*cells.Column) {
	p.f.Open("div").Class("fields")
	for _, column := range columns {
		in := p.inputFor(column)
		isLong := utf8.RuneCountInString(in.value) > maxNotes
		switch {
		case in.control == forms.Paragraphs && (isLong || !p.edits(column)):
			p.longText(in, p.edits(column) && p.block() != nil)
		case !p.edits(column):
		case column.Name == "constraint":
			p.opener(in, p.constraintText(in), p.address("constraint"))
		case column.Name == "tags" && p.several(): // typing a list would drop the tags that only some have
			p.opener(in, addOrRemove.In(p.lang), p.address("tags"))
		default:
			p.f.input(in)
		}
	}
	p.f.Close()
}

func (p pane) inputFor(column *cells.Column) input {
	cell, mixed := p.shared(column)
	in := input{name: column.Name, label: column.Title, value: cell.Typed, half: column.Name != cells.Label && column.Name != "constraint"}
	if field := column.Field; field != nil {
		in.options = forms.OptionsOf(field, forms.Subject{Table: p.cells})
		switch {
		case in.options != nil:
			in.control = forms.OneOf
		case field.Type == fields.Paragraphs:
			in.control = forms.Paragraphs
			in.half = false
		case field.Type == fields.List:
			in.half = column.Name == "tags"
		case field.Type == fields.Flag:
			in.control = forms.Flag
			if field.Custom == nil && field.PaneText != nil {
				in.label = field.PaneText.In(p.lang)
			}
		}
	}
	if example := examples[column.Name]; example != nil {
		in.example = example.In(p.lang)
	}
	if !mixed {
		return in
	}
	in.example = mixedWord.In(p.lang)
	switch in.control { //nolint:exhaustive // The others show their example.
	case forms.OneOf:
		in.value = in.example
	case forms.Flag:
		in.label = p.say(&onlySome, in.label)
	}
	return in
}

// constraintText words a constraint's cell, such as "snet 2027-03-08".
func (p pane) constraintText(in input) string {
	if in.example != "" {
		return in.example
	}
	name, date, _ := strings.Cut(in.value, " ")
	kind := max(slices.Index(plan.ConstraintNames[:], name), 0)
	text := forms.Constraints(forms.Subject{Table: p.cells})[kind].Label
	if moment, err := plan.ParseMoment(date); err == nil {
		text += " " + chart.LongDate(moment, p.lang)
	}
	return text
}

// opener writes a field that is changed in a form.
func (p pane) opener(in input, text, address string) {
	p.f.Open("div")
	p.f.attrIf(in.half, "class", "half")
	p.f.Leaf("span", "", in.label)
	p.f.jump("form", address, text)
	p.f.Close()
}

// longText writes a text to be read. One too long for the pane is edited in a form, which has all of it.
func (p pane) longText(in input, editable bool) {
	if in.value == "" {
		return
	}
	p.f.Open("div").Leaf("span", "", in.label).Leaf("p", "notes", plan.Shorten(in.value, maxNotes))
	if length := utf8.RuneCountInString(in.value); length > maxNotes {
		p.f.Leaf("p", "note", p.say(&textCut, maxNotes, length))
	}
	if editable {
		p.f.jump("form", p.address(in.name), editWord.In(p.lang)+"…")
	}
	p.f.Close()
}

// fieldFacts words the fields that the reader cannot change, if they are of those that the pane lists.
func (p pane) fieldFacts() []fact {
	var facts []fact
	for _, column := range p.cells.Columns() {
		field := column.Field
		isUsual := slices.Contains(usualColumns, column.Name)
		isListed := field != nil && field.PaneHeading != nil
		if p.edits(column) || !isUsual && !isListed || field != nil && field.Type == fields.Paragraphs {
			continue
		}
		cell, _ := p.shared(column)
		switch {
		case field != nil && fields.GoesWithoutSaying(field, p.shown.Get(p.items[0])):
			continue
		case column.Name == "constraint" && cell.Typed != "":
			cell.Text = p.constraintText(input{value: cell.Typed})
		case column.Name == "color": // the bar shows it
			continue
		}
		facts = append(facts, fact{column.Title, cell.Text})
	}
	return facts
}
