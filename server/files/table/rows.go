package table

import (
	"regexp"
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/informal"
)

var totals = informal.LazyPattern(`^(?:(?:grand|sub|sous|project)[ -]?)?(?:totals?|totale|sum|somme|summe|zwischensumme|gesamt)` +
	`(?: (?:general|geral|duration|duree|days|jours|dias|hours|heures|horas))?[: ]*$`)

// trimRows drops repeated headings, totals, and any second table below the first.
func (r *reader) trimRows() error {
	name := max(r.of(fieldName), 0)
	kept := r.rows[:0]
	sectioned := false
	var inner []int // the columns of the table that the rows are in, if it is set within this one
	for i, row := range r.rows {
		if err := r.options.Context.Err(); err != nil {
			return err
		}
		if row.raw(name) == r.header.raw(name) && row.raw(0) == r.header.raw(0) && row.text(name) != "" {
			if slices.Equal(row.cells, r.header.cells) {
				sectioned = sectioned || len(kept) > 0 && r.isTitleOf(kept[len(kept)-1], row)
				continue
			}
			if name > 0 && row.text(0) != "" {
				r.Warn(secondTable.With(row.line))
				break
			}
		}
		if r.opensInnerTable(row) {
			inner = r.innerColumns(row)
			continue
		}
		if inner != nil && row.text(name) == "" && row.text(name+1) != "" {
			kept = append(kept, r.fromInnerTable(row, inner))
			continue
		}
		inner = nil
		if i > 0 && r.isTotal(i) {
			r.CountLine(&rowsSkipped, row.line)
			continue
		}
		if err := r.checkWidth(row); err != nil {
			return err
		}
		kept = append(kept, row)
	}
	r.rows = kept
	// Where each section repeats the headings under its title, the first title is above the table.
	if last := len(r.titles) - 1; sectioned && last >= 0 && r.isTitleOf(r.titles[last], r.header) {
		r.rows = slices.Insert(r.rows, 0, r.titles[last])
		r.titles = r.titles[:last]
	}
	return nil
}

func (r *reader) isTitleOf(title, headings row) bool {
	return title.filledCells() == 1 && title.text(r.of(fieldName)) != "" && !r.gapBetween(title, headings)
}

// gapBetween reports whether an empty line parts two rows.
func (r *reader) gapBetween(above, below row) bool {
	next := above.line + 1
	if r.workbook == nil {
		for _, cell := range above.cells {
			next += strings.Count(cell, "\n")
		}
	}
	return below.line > next
}

// isTotal spares a task of such a name that has a start, links or, above the last row, an ID.
// A row with no name or ID that closes a run of named ones is a total too.
func (r *reader) isTotal(i int) bool {
	row := r.rows[i]
	last := i == len(r.rows)-1
	if row.value(r.of(fieldPredecessors))+row.value(r.of(fieldOrigin)) != "" {
		return false
	}
	if r.has(fieldName) && row.text(r.of(fieldName))+row.text(r.of(fieldID))+row.text(r.of(fieldGroup)) == "" {
		return last || r.gapBetween(row, r.rows[i+1])
	}
	says := func(column int) bool { return totals().MatchString(layout.Fold(row.text(column))) }
	start := row.value(r.of(fieldStart))
	return (start == "" || last && isCount(start)) &&
		(last || row.text(r.of(fieldID)) == "" || says(r.of(fieldID))) && (last && says(0) || says(r.of(fieldID)) || says(r.of(fieldName)))
}

// checkWidth refuses a line whose cells have slid to the right, since it would be read in the wrong columns.
func (r *reader) checkWidth(row row) error {
	for column := len(r.header.cells); r.workbook == nil && column < len(row.cells); column++ {
		if row.text(column) != "" && r.evidence[column] != intake.ByChoice {
			return intake.AtLine(row.line, intake.Invalid(&tooManyCells, len(row.cells), len(r.header.cells), plan.Quoted(row.text(column))))
		}
	}
	return nil
}

// opensInnerTable reports whether a row heads the subtasks of the row above, one column to the right, as in Monday's export.
func (r *reader) opensInnerTable(row row) bool {
	name := r.of(fieldName)
	return r.header.text(name) != "" && row.text(name+1) == r.header.text(name) && r.vocabulary.columnsOf(row.cells).count() > 1
}

// innerColumns gives, for each heading of an inner table, the column of this one that has the same heading or field, or -1.
func (r *reader) innerColumns(headings row) []int {
	own := r.vocabulary.columnsOf(headings.cells)
	places := make([]int, min(len(headings.cells), maxTextColumns))
	for column := range places {
		places[column] = slices.Index(r.header.cells, headings.raw(column))
	}
	for f, taken := range own.byField {
		if taken != nil && places[taken[0]] < 0 {
			places[taken[0]] = r.of(field(f))
		}
	}
	return places
}

// fromInnerTable moves a subtask's cells under this table's headings.
func (r *reader) fromInnerTable(inner row, places []int) row {
	moved := row{line: inner.line}
	for column, place := range places {
		switch {
		case inner.text(column) == "":
		case place < 0:
			r.CountLine(&innerCellsDropped, inner.line)
		default:
			moved.cells = append(moved.cells, make([]string, max(place+1-len(moved.cells), 0))...)
			moved.cells[place] = inner.raw(column)
		}
	}
	r.innerLines[inner.line] = true
	return moved
}

// endMarker matches the line that closes a template's table.
var endMarker = regexp.MustCompile(`^(?:insert|add|inserez|inserer|ajoutez)\b.*\b(?:rows?|lines?|lignes?)\b.*\b(?:above|au-dessus)\b`)

// dropFooter drops the remarks under a table: its last rows, set apart from it, that hold no work and no date of its time.
func (r *reader) dropFooter() error {
	if r.has(fieldOrigin) || r.timingFields() == 0 {
		return nil
	}
	first := r.firstDay()
	end := len(r.rows)
	for i := len(r.rows) - 1; i > 0 && r.couldBeRemark(&r.rows[i], first); i-- {
		name := r.rows[i].text(r.of(fieldName))
		if r.gapBetween(r.rows[i-1], r.rows[i]) || endMarker.MatchString(layout.Fold(name)) {
			end = i
		}
	}
	isTimed := func(row row) bool {
		return row.value(r.of(fieldStart))+row.value(r.of(fieldEnd))+row.value(r.of(fieldDuration)) != ""
	}
	if !slices.ContainsFunc(r.rows[:end], isTimed) {
		return nil
	}
	for _, row := range r.rows[end:] {
		if name := row.text(r.of(fieldName)); name != "" {
			r.Count(&footerSkipped, name)
		}
	}
	r.rows = r.rows[:end]
	return nil
}

// firstDay is the earliest start of the rows that also have an end or a duration, or 0.
func (r *reader) firstDay() (first plan.Day) {
	for _, row := range r.firstRows() {
		day := r.dayIn(row.value(r.of(fieldStart)))
		if day != 0 && row.value(r.of(fieldEnd))+row.value(r.of(fieldDuration)) != "" && (first == 0 || day < first) {
			first = day
		}
	}
	return first
}

func (r *reader) couldBeRemark(row *row, first plan.Day) bool {
	if r.holdsWork(row) || row.value(r.of(fieldDuration))+row.value(r.of(fieldID))+row.value(r.of(fieldGroup)) != "" {
		return false
	}
	start := row.value(r.of(fieldStart))
	end := row.value(r.of(fieldEnd))
	if !hasDigit(start + end) {
		return true
	}
	const longBefore = 366 // days
	day := r.dayIn(start + end)
	return (start == "" || end == "") && day != 0 && day < first-longBefore
}

// holdsWork reports whether a row has what neither a heading nor a remark would.
func (r *reader) holdsWork(row *row) bool {
	for _, f := range [...]field{fieldAssignees, fieldStatus, fieldPredecessors, fieldActualStart, fieldActualEnd, fieldWork} {
		if slices.ContainsFunc(r.byField[f], func(column int) bool { return row.value(column) != "" }) {
			return true
		}
	}
	return false
}
