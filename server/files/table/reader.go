package table

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/informal"
)

// reader turns a grid into a document.
type reader struct {
	*intake.Document
	columns
	options    Options
	vocabulary vocabulary
	workbook   *workbook

	titles     []row // above the header
	header     row
	rows       []row
	width      int
	headless   bool         // the header is empty, since the table has none
	innerLines map[int]bool // of the rows that were listed as subtasks of the row above them

	dated          bool     // some start or end is a date
	ranges         bool     // the column of starts holds the ends too
	midnightCounts bool     // 00:00 is a time of day, and not only a way to write a date
	decimalComma   bool     // a point in a duration may group thousands
	progressScale  float64  // turns a bare progress into a percentage
	unit           string   // of a bare duration
	foreignUnit    bool     // the heading gives it one that cannot be measured
	periods        *periods // nil unless starts and ends are numbers of periods
	unitColumn     int      // holds each duration's unit, or is -1

	positions     []intake.Position // by row; 0 for one that is not a task
	customContent int               // bytes in custom fields
	faults        intake.Faults     // in cells; reading goes on past them
}

func newReader(doc *intake.Document, g *grid, v vocabulary, options Options) *reader {
	return &reader{Document: doc, options: options, vocabulary: v, workbook: g.workbook, innerLines: map[int]bool{}}
}

// findColumns finds the headings, and gives each field its columns.
func (r *reader) findColumns(g *grid) error {
	if err := r.splitAtHeader(g.rows); err != nil {
		return err
	}
	if err := r.mapColumns(); err != nil {
		return err
	}
	r.findByContent()
	return nil
}

func read(doc *intake.Document, g *grid, v vocabulary, options Options) error {
	r := newReader(doc, g, v, options)
	defer r.recordColumns()
	if err := r.findColumns(g); err != nil {
		return err
	}
	for _, row := range g.rows[len(r.titles):] {
		beyond := row.cells[min(len(row.cells), maxTextColumns):]
		if i := slices.IndexFunc(beyond, func(cell string) bool { return cell != "" }); i >= 0 {
			g.leaveOut(place{maxTextColumns + i, row.line})
		}
	}
	if g.leftOut.line > 0 {
		r.Warn(columnsLeftOut.With(g.columnLimit(), cellName(g.leftOut.column, g.leftOut.line)))
	}
	steps := []func() error{
		r.checkColumns, r.trimRows, r.checkLists, r.settleDates, r.dropFooter, r.settleUnits, r.settlePeriods, r.readTasks, r.readLinks, r.readOrigin,
		r.readCosts, r.readCustomFields,
	}
	for _, step := range steps {
		if err := options.Context.Err(); err != nil {
			return err
		}
		if err := step(); err != nil {
			return cmp.Or(r.faults.Err(), err)
		}
	}
	r.describe()
	return r.faults.Err()
}

func (r *reader) at(c cell, err error) error {
	return intake.AtField(c.row.line, r.heading(c.column), err)
}

func (r *reader) checkColumns() error {
	switch {
	case !r.namesTasks():
		return intake.AtLine(r.header.line, intake.Invalid(&noNameColumn, r.headings()))
	case r.timingFields() == 0 && !r.has(fieldWork) && !r.options.Partial:
		return intake.AtLine(r.header.line, intake.Invalid(&noTimingColumn, r.headings()))
	case len(r.rows) == 0:
		return intake.Invalid(&emptyTable)
	}
	return nil
}

// settleUnits finds what a bare duration and a bare progress count.
func (r *reader) settleUnits() error {
	r.unit, r.unitColumn = informal.UnitIn(r.header.text(r.of(fieldDuration))), -1
	r.foreignUnit = r.unit == "" && namesForeignUnit(r.header.text(r.of(fieldDuration)))
	if next := r.of(fieldDuration) + 1; next > 0 && !r.taken[next] && r.filled(next) &&
		!slices.ContainsFunc(r.rows, func(row row) bool {
			return row.text(next) != "" && len(informal.Words(row.text(next))) != 1 || isUnitless(row.text(next))
		}) {
		r.unitColumn = next
		r.take(fieldDuration, next, intake.ByContent)
	}
	r.decimalComma = r.workbook == nil &&
		(r.dayFirst || slices.ContainsFunc(r.rows, func(row row) bool { return strings.Contains(row.raw(r.of(fieldDuration)), ",") }))
	r.progressScale = 100
	var largest float64
	fractional := false
	for _, row := range r.rows {
		if text := row.value(r.of(fieldProgress)); text != "" {
			if value, bare, _ := percentage(text); bare {
				largest, fractional = max(largest, value), fractional || value > 0 && value < 1
			}
		}
	}
	if largest > 1 {
		r.progressScale = 1
	} else if largest == 1 && !fractional && r.workbook == nil {
		r.Warn(oneMeansDone.With(plan.Quoted(r.heading(r.of(fieldProgress)))))
	}
	return nil
}

func isUnitless(text string) bool {
	return text != "" && (informal.UnitIn(text) == "" || strings.ContainsAny(text, "0123456789"))
}

func (r *reader) filled(column int) bool {
	return slices.ContainsFunc(r.rows, func(row row) bool { return row.text(column) != "" })
}

// readOrigin finds the schedule and rank that the sheet was exported from.
func (r *reader) readOrigin() error {
	first := ""
	for i := range r.rows {
		c := cell{&r.rows[i], r.of(fieldOrigin)}
		text := c.text()
		if text == "" || text == first {
			continue
		}
		id, position, _ := strings.Cut(text, "@")
		digits, seal, _ := strings.Cut(position, ".")
		rank, err := strconv.Atoi(digits)
		if (first != "" || err != nil) && r.options.Partial {
			return r.at(c, intake.Invalid(&originAltered, plan.Quoted(text)))
		}
		first = text
		r.Origin = intake.Origin{Schedule: id, Rank: rank, Seal: seal}
	}
	return nil
}
