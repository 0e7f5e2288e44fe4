package cells

import (
	"encoding/csv"
	"slices"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/table"
)

// The most that one paste takes.
const (
	maxPastedRows  = 1_000
	maxPastedBytes = 1 << 20
)

// splitPasted cuts what a spreadsheet puts on the clipboard: tabs between cells, and quotes around one that needs them.
func splitPasted(text string) ([][]string, error) {
	if len(text) > maxPastedBytes {
		return nil, plan.Refuse(plan.TooLarge, pasteTooLong.With(maxPastedRows))
	}
	var rows [][]string
	lines := strings.Split(strings.TrimSuffix(strings.ReplaceAll(text, "\r\n", "\n"), "\n"), "\n")
	reader := csv.NewReader(strings.NewReader(strings.Join(lines, "\t\n") + "\t")) // the tab keeps an empty line a row
	reader.Comma = '\t'
	reader.FieldsPerRecord = -1
	records, err := reader.ReadAll()
	for _, record := range records {
		for i := range record {
			record[i] = strings.ReplaceAll(record[i], "\t\n", "\n")
		}
		rows = append(rows, record[:len(record)-1])
	}
	if err != nil { // its quotes are only text, as in 6" pipe
		for _, line := range lines {
			rows = append(rows, strings.Split(line, "\t"))
		}
	}
	if len(rows) > maxPastedRows {
		return nil, plan.Refuse(plan.TooLarge, pasteTooLong.With(maxPastedRows))
	}
	return rows, nil
}

// PasteCells pastes over the cells of some rows. A text of one row goes into each of the selected ones.
type PasteCells struct {
	Text     string   `json:"text"`
	Items    []string `json:"items"`    // from the first selected row down
	Selected int      `json:"selected"` // how many of those are selected
	Columns  []string `json:"columns"`  // from the first selected column rightwards
}

// Steps implements Edit.
func (e PasteCells) Steps() []Step { return []Step{e.commands} }

func (e PasteCells) commands(t *Table) ([]Command, error) {
	rows, err := splitPasted(e.Text)
	if err != nil {
		return nil, err
	}
	if len(rows) == 1 {
		rows = slices.Repeat(rows, max(min(e.Selected, len(e.Items)), 1))
	}
	if len(rows) > len(e.Items) {
		return nil, plan.Refuse(plan.Invalid, tooFewRows.With(len(rows), len(e.Items)))
	}
	var cells []Typed
	for i, row := range rows {
		typed, err := rowOfCells(e.Items[i], e.Columns, row)
		if err != nil {
			return nil, err
		}
		cells = append(cells, typed...)
	}
	return t.typeAll(cells)
}

func rowOfCells(item string, columns, texts []string) ([]Typed, error) {
	var cells []Typed
	for i, text := range texts {
		if i < len(columns) {
			cells = append(cells, Typed{Item: item, Column: columns[i], Text: text})
		} else if strings.TrimSpace(text) != "" {
			return nil, plan.Refuse(plan.Invalid, tooFewColumns.With(len(texts), len(columns)))
		}
	}
	return cells, nil
}

// PasteRows makes a new task of each pasted row. Under headings the text is read as an imported sheet is.
// Without any, its cells are those of the grid's columns.
type PasteRows struct {
	Key     string   `json:"key"` // of the first new row
	Text    string   `json:"text"`
	Columns []string `json:"columns"` // the name first
	Place
}

// Steps implements Edit.
func (e PasteRows) Steps() []Step {
	var cells []Typed
	add := func(t *Table) (commands []Command, err error) {
		commands, cells, err = e.read(t)
		return commands, err
	}
	fill := func(t *Table) ([]Command, error) { return t.fillNew(cells) }
	return []Step{add, fill}
}

// fillNew types in the cells of new rows, where an empty text has nothing to clear and a computed column is passed over.
func (t *Table) fillNew(cells []Typed) ([]Command, error) {
	if !t.AddsMembers {
		cells = t.withoutStrangers(cells)
	}
	return t.typeAll(slices.DeleteFunc(cells, func(cell Typed) bool {
		column, err := t.Column(cell.Column)
		return strings.TrimSpace(cell.Text) == "" || (err == nil && !column.Edits(t.Made[cell.Item].Kind))
	}))
}

// keyOf names a pasted row, counted from 0.
func (e PasteRows) keyOf(row int) string {
	if row == 0 {
		return e.Key
	}
	return e.Key + "/" + strconv.Itoa(row)
}

// read gives the commands that make the rows, and what to type in their cells once they exist.
func (e PasteRows) read(t *Table) ([]Command, []Typed, error) {
	rows, err := splitPasted(e.Text)
	if err != nil {
		return nil, nil, err
	}
	parent, err := e.parent(t)
	if err != nil {
		return nil, nil, err
	}
	rows = slices.DeleteFunc(rows, func(row []string) bool { return strings.TrimSpace(strings.Join(row, "")) == "" })
	if len(rows) > 1 && table.AreHeadings(rows[0]) {
		return e.readSheet(t, parent)
	}
	var commands []Command
	var cells []Typed
	var keys []string
	for i, row := range rows {
		typed, err := rowOfCells(e.keyOf(i), e.Columns, row)
		if err != nil {
			return nil, nil, err
		}
		if strings.TrimSpace(row[0]) == "" {
			return nil, nil, plan.Refuse(plan.Invalid, rowHasNoName.With(i+1))
		}
		commands = append(commands, Command{"op": "add_block", "key": e.keyOf(i), "label": row[0], "group": parent})
		cells = append(cells, typed[1:]...)
		keys = append(keys, e.keyOf(i))
	}
	placing, err := e.put(t, keys)
	return append(commands, placing...), cells, err
}
