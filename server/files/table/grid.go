// Package table reads and writes schedules as CSV, TSV and XLSX, one task to a row.
package table

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/informal"
)

// Options settle what a table leaves open.
type Options struct {
	Order   informal.DateOrder
	Setting intake.Setting
	Columns map[string][]string // from a field's name to headings or column letters
	Sheet   string
	Partial bool // the table amends a schedule: it may lack columns, and refer to tasks that it does not list

	Facts   *intake.Facts   // is filled in, even if the table is refused; never nil
	Context context.Context // stops the reading; never nil
}

const (
	// maxColumns of a workbook leaves out the day-by-day bars that many sheets draw to the right of their table.
	maxColumns = 256
	// maxTextColumns of delimited text is higher, since Jira exports a column for each link, label and comment.
	maxTextColumns = 1024
)

type row struct {
	line  int
	cells []string
}

// grid is a file's rows as text, without the empty ones.
type grid struct {
	rows     []row
	workbook *workbook // nil for delimited text
	leftOut  place     // the first filled cell that is too far right to be read; its line is 0 if there is none
}

// add keeps a copy of a row's cells, unless they are empty.
func (g *grid) add(line int, cells []string) error {
	if len(g.rows) > intake.MaxTasks {
		return intake.TooManyTasks()
	}
	if !isEmpty(cells) {
		g.rows = append(g.rows, row{line, slices.Clone(g.withoutEmptyEnd(cells))})
	}
	return nil
}

func (g *grid) columnLimit() int {
	if g.workbook != nil {
		return maxColumns
	}
	return maxTextColumns
}

// leaveOut notes a filled cell that is too far right to be read.
func (g *grid) leaveOut(at place) {
	if g.leftOut.line == 0 {
		g.leftOut = at
	}
}

// isEmpty also takes Markdown's rules and code fences for empty rows.
func isEmpty(cells []string) bool {
	if len(cells) == 1 && strings.HasPrefix(cells[0], "```") {
		return true
	}
	return !slices.ContainsFunc(cells, func(cell string) bool { return strings.Trim(trim(cell), "-:") != "" })
}

// withoutEmptyEnd drops the empty cells that end a row, which would take 16 bytes each.
// A row that may be the headings, or a repeat of them, keeps its width.
func (g *grid) withoutEmptyEnd(cells []string) []string {
	if len(g.rows) < headerSearch {
		return cells
	}
	if slices.ContainsFunc(g.rows[:headerSearch], func(r row) bool { return slices.Equal(r.cells, cells) }) {
		return cells
	}
	for cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// raw is a cell as it was written; a missing one is empty.
func (r row) raw(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r row) filledCells() (count int) {
	for _, cell := range r.cells {
		if trim(cell) != "" {
			count++
		}
	}
	return count
}

// text is a cell without its padding or the apostrophes that keep it from being a formula.
func (r row) text(column int) string { return restored(trim(r.raw(column))) }

// value is text, or nothing where the cell only says that there is none.
func (r row) value(column int) string {
	text := r.text(column)
	if len(text) <= 7 && slices.Contains(noValue, strings.ToLower(text)) {
		return ""
	}
	return text
}

var noValue = []string{
	"[]", "-", "--", "–", "—", "/", "?", "na", "n/a", "#n/a", "nc", "nod", "nv", "nd", "null", "nan", "nat", "none", "tbd", "tbc",
	"aucun", "aucune", "néant", "ninguno", "ninguna", "nenhum", "nenhuma", "keine",
}

func trim(text string) string {
	return strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' })
}
