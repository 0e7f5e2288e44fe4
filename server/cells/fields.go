package cells

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/money"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/fields"
)

// writtenByHand are the fields that one of ownColumns stands for.
var writtenByHand = []string{"label", "duration", "percent", "members", "work"}

// fieldColumns makes a column of each field of blocks. Groups share it if they have a field of that name.
// Their other fields come last, if a command sets them.
func (t *Table) fieldColumns() []*Column {
	var columns []*Column
	ofGroups := fields.For(t.Schedule, group)
	for _, field := range fields.For(t.Schedule, block) {
		if field.Type == fields.Structure || slices.Contains(writtenByHand, field.Name) || !t.shows(field) {
			continue
		}
		column := t.columnOf(field)
		column.add(block, field)
		for _, namesake := range ofGroups {
			if namesake.Name == field.Name && t.shows(namesake) {
				column.add(group, namesake)
			}
		}
		columns = append(columns, column)
	}
	for _, field := range fields.Of(group) {
		onlyGroupsHaveIt := fields.Find(block, field.Name) == nil && field.Name != "name"
		if onlyGroupsHaveIt && field.SetBy != "" && t.shows(field) {
			column := t.columnOf(field)
			column.add(group, field)
			columns = append(columns, column)
		}
	}
	return columns
}

// shows reports whether the reader may see a field. A share link's schedule has only the custom fields that it may see.
func (t *Table) shows(field *fields.Field) bool {
	if field.Audience == fields.MoneyHolders {
		return t.SeesMoney
	}
	return !t.Partial || field.Audience == fields.Everyone || field.Custom != nil
}

func (t *Table) columnOf(field *fields.Field) *Column {
	title := field.Label.In(t.Lang)
	first, size := utf8.DecodeRuneInString(title)
	column := &Column{
		Name: field.Name, Title: string(unicode.ToUpper(first)) + title[size:], Width: textWidth, Field: field,
		aliases: []string{field.Label.EN, field.Label.FR}, read: readers{}, write: writers{},
	}
	if field.Custom != nil {
		column.Name = field.Custom.ColumnName()
	}
	switch {
	case field.Type.IsDate(), field.Type == fields.Percent, field.Type == fields.Count, field.Type == fields.Number:
		column.Numeric = true
		column.Width = max(dateWidth, chart.TextWidth(title)+16)
	case field.Type == fields.Money:
		column.Numeric = true
		column.Width = max(moneyWidth, chart.TextWidth(title)+16)
	case field.Type == fields.Flag, field.Type == fields.Color:
		column.Width = max(numberWidth, chart.TextWidth(title)+16)
	}
	column.Width = min(column.Width, 2*textWidth)
	return column
}

// add lets a column show a kind of item's field, and set it if a command does.
func (c *Column) add(kind plan.Kind, field *fields.Field) {
	c.read[kind] = func(t *Table, ref plan.Ref) Cell { return t.fieldCell(field, field.Read(t.Analysis, t.Get(ref))) }
	switch {
	case slices.Contains(reportedFields, field.Name):
		c.write[kind] = func(_ *Table, ref plan.Ref, text string) ([]Command, error) { return report(ref, field.Name, text) }
	case field.SetBy != "":
		c.write[kind] = func(_ *Table, ref plan.Ref, text string) ([]Command, error) { return setField(ref, field, text) }
	case field.Name == "constraint":
		c.write[kind] = setConstraint
	}
}

func (t *Table) fieldCell(field *fields.Field, value fields.Value) Cell {
	switch {
	case value.Empty():
		return Cell{}
	case field.Type.IsDate():
		return t.dateCell(value.Date)
	case field.Type == fields.Percent:
		return t.percentCell(value.Number)
	case field.Type == fields.Flag:
		return textCell(yes.In(t.Lang))
	case field.Type == fields.Money:
		cell := numberCell(value.Text, float64(value.Amount))
		cell.Text = money.Written(value.Amount, t.Settings.Currency).In(t.Lang)
		return cell
	}
	if number, err := strconv.ParseFloat(value.Text, 64); err == nil && unicode.IsDigit(rune(value.Text[len(value.Text)-1])) {
		return numberCell(value.Text, number)
	}
	if amount, err := plan.ParseAmount(value.Text); err == nil && field.Custom == nil { // such as work
		return numberCell(plan.Spelled(value.Text).In(t.Lang), float64(amount.On(t.Clock(0))))
	}
	return textCell(value.In(t.Lang))
}

// setField gives the command that the field's row names, with the argument of the field's name.
func setField(ref plan.Ref, field *fields.Field, text string) ([]Command, error) {
	target := map[plan.Kind]string{block: "block", group: "group"}[ref.Kind]
	if field.Custom != nil { // its command reads the text by the field's type
		return []Command{{"op": field.SetBy, target: ref.String(), "fields": map[string]string{field.Name: text}}}, nil
	}
	var value any
	var err error
	switch field.Type {
	case fields.List:
		value = SplitList(text)
	case fields.Flag:
		value, err = readFlag(text)
	case fields.Percent:
		value, err = readPercent(text)
	case fields.Count, fields.Money:
		value = cmp.Or(text, "0")
	default:
		value = text
	}
	return []Command{{"op": field.SetBy, target: ref.String(), field.Name: value}}, err
}

func readFlag(text string) (bool, error) {
	switch layout.Fold(text) {
	case "yes", "y", "oui", "o", "x", "1", "true", "vrai":
		return true, nil
	case "", "no", "n", "non", "0", "false", "faux":
		return false, nil
	}
	return false, plan.Refuse(plan.Invalid, notYesOrNo.With(plan.Quoted(text)))
}

// setConstraint reads "alap" or "snet 8 March", which are two arguments of a command.
func setConstraint(_ *Table, ref plan.Ref, text string) ([]Command, error) {
	kind, date, _ := strings.Cut(text, " ")
	return []Command{{"op": "update_block", "block": ref.String(), "constraint": kind, "constraint_date": date}}, nil
}
