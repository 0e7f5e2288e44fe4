package table

import (
	"slices"
	"strconv"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// headerSearch is how many rows that are not empty may come before the headings.
const headerSearch = 40

// opening is how many rows to read to find the headings, and what the columns hold.
func (v vocabulary) opening() int { return headerSearch + min(v.headingLine, intake.MaxTasks) }

// findHeader returns the row that opens the table, or -1, and how many fields it names.
// That is the first of those that name the most or, if none names any, the first that is about as full as any other.
func (v vocabulary) findHeader(rows []row) (at, known int) {
	if v.lineChosen {
		at = slices.IndexFunc(rows, func(r row) bool { return r.line == v.headingLine || v.headingLine == 0 })
		if at < 0 {
			return at, 0
		}
		return at, v.columnsOf(rows[at].cells).count()
	}
	rows = rows[:min(len(rows), headerSearch)]
	fullest := 0
	for i, r := range rows {
		fullest = max(fullest, r.filledCells())
		score := v.columnsOf(r.cells).count()
		if score == 1 && r.holdsFigures() { // a task that is "Done", or a title such as "Start: 1 March 2027"
			score = 0
		}
		if score > known {
			at = i
			known = score
		}
	}
	if known > 0 {
		return at, known
	}
	return slices.IndexFunc(rows, func(r row) bool { return 3*r.filledCells() >= 2*fullest }), 0
}

// holdsFigures reports whether a row has a task's few dates or numbers. More are the scale of a chart.
func (r row) holdsFigures() bool {
	const mostInATask = 6
	figures := 0
	for column := range min(len(r.cells), maxTextColumns) {
		if text := r.text(column); isNumber(text) || isDate(text) {
			figures++
		}
	}
	return figures > 0 && figures <= mostInATask
}

// splitAtHeader tells the titles, the headings and the rows apart.
func (r *reader) splitAtHeader(rows []row) error {
	at, known := r.vocabulary.findHeader(rows)
	if at < 0 && r.vocabulary.headingLine > 0 {
		return plan.InField("columns", intake.Invalid(&noSuchLine, plan.Quoted(strconv.Itoa(r.vocabulary.headingLine))))
	}
	if at < 0 {
		return intake.Invalid(&emptyTable)
	}
	for _, row := range rows[at:] {
		r.width = max(r.width, min(len(row.cells), maxTextColumns))
	}
	r.titles = rows[:at]
	r.headless = known == 0 && slices.ContainsFunc(rows[at].cells, isDate) && rows[at].holdsFigures()
	if r.vocabulary.lineChosen {
		r.headless = r.vocabulary.headingLine == 0
	}
	if r.headless {
		r.header = row{line: rows[at].line - 1, cells: make([]string, r.width)}
		r.rows = rows[at:]
		return nil
	}
	r.header = rows[at]
	r.rows = rows[at+1:]
	r.inheritHeadings()
	r.width = max(r.width, min(len(r.header.cells), maxTextColumns))
	return nil
}

// inheritHeadings completes headings on two rows, where only the upper one names the column of tasks.
func (r *reader) inheritHeadings() {
	namesTasks := func(heading string) bool {
		return slices.ContainsFunc(meanings(heading), func(m meaning) bool { return m.field == fieldName })
	}
	if len(r.titles) == 0 || slices.ContainsFunc(r.header.cells, namesTasks) {
		return
	}
	upper := r.titles[len(r.titles)-1]
	if upper.line+1 != r.header.line || !slices.ContainsFunc(upper.cells, namesTasks) {
		return
	}
	for column, heading := range upper.cells {
		if column >= len(r.header.cells) {
			r.header.cells = append(r.header.cells, heading)
		} else if r.header.text(column) == "" {
			r.header.cells[column] = heading
		}
	}
}
