// Package xer reads Primavera P6's two exchange formats, XER and P6 XML, and writes XER.
package xer

import (
	"context"
	"iter"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// record is a row of one of the file's tables.
type record struct {
	line    int
	columns map[string]int
	cells   []string
	fault   *error // the first value of the file that could not be read
	literal bool   // its cells hold their texts as they are; XER doubles a quotation mark
}

// parse files the rows by table.
func parse(ctx context.Context, text string, fault *error) (tables map[string][]record, complete bool) {
	tables = map[string][]record{}
	var name string
	var columns map[string]int
	number := 0
	for line := range strings.Lines(text) {
		if ctx.Err() != nil {
			break
		}
		number++
		marker, rest, _ := strings.Cut(strings.TrimRight(line, "\r\n"), "\t")
		switch strings.TrimSpace(marker) {
		case "%T":
			name = strings.TrimSpace(rest)
			columns = map[string]int{}
		case "%F":
			columns = map[string]int{}
			for i, column := range strings.Split(rest, "\t") {
				columns[strings.ToLower(strings.TrimSpace(column))] = i
			}
		case "%R":
			tables[name] = append(tables[name], record{line: number, columns: columns, cells: strings.Split(rest, "\t"), fault: fault})
		case "%E":
			return tables, true
		}
	}
	return tables, false
}

func (r record) text(column string) string {
	i, has := r.columns[column]
	switch {
	case !has || i >= len(r.cells):
		return ""
	case r.literal:
		return r.cells[i]
	}
	return strings.TrimSpace(strings.ReplaceAll(r.cells[i], `""`, `"`))
}

func (r record) fail(column string, err error) {
	if err != nil && *r.fault == nil {
		*r.fault = intake.AtField(r.line, column, err)
	}
}

func (r record) number(column string) float64 {
	value, err := intake.Number(r.text(column))
	r.fail(column, err)
	return value
}

// hours reads a count of hours as minutes.
func (r record) hours(column string) plan.Minutes {
	return intake.Round[plan.Minutes](r.number(column) * 60)
}

// date reads the first of some columns that has a value.
func (r record) date(columns ...string) plan.Moment {
	for _, column := range columns {
		if text := r.text(column); text != "" {
			moment, err := intake.ParseMoment(text)
			r.fail(column, err)
			if moment.Day != 0 {
				return moment
			}
		}
	}
	return plan.Moment{}
}

// rows visits a table's records until the context ends. Read then gives the context's error.
func (r *reader) rows(table string) iter.Seq[record] {
	return func(yield func(record) bool) {
		for _, row := range r.tables[table] {
			if r.ctx.Err() != nil || !yield(row) {
				return
			}
		}
	}
}

func byID(records []record, column string) map[string]record {
	index := make(map[string]record, len(records))
	for _, r := range records {
		index[r.text(column)] = r
	}
	return index
}

func groupByID(records []record, column string) map[string][]record {
	index := map[string][]record{}
	for _, r := range records {
		index[r.text(column)] = append(index[r.text(column)], r)
	}
	return index
}
