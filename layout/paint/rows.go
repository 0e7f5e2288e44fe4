package paint

import (
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// The room for a name in the usual grid beside a timeline, and what a date with a time takes from it,
// in pixels at chart.FontSize.
const (
	nameWidth = 166
	timeWidth = 24
)

// Grid says what a band's part of the grid holds.
type Grid struct {
	Columns []string // after the name. Those that a chart.Row does not hold are left empty, for the shell to fill
	First   int      // the slot of the band's first row
	Alone   bool     // there are no bars beside it
}

// Rows writes a band's part of the grid.
func (p Painter) Rows(rows []chart.Row, grid Grid) {
	for i, row := range rows {
		p.openRow(row, grid)
		p.Attr("aria-rowindex", "").Number("", grid.First+i+2) // the headings are the first row
		p.name(row)
		if row.Ref.Kind == plan.KindMember {
			p.value(row, "duration")
		} else {
			for _, column := range grid.Columns {
				p.value(row, column)
			}
		}
		p.Close()
	}
}

func (p Painter) openRow(row chart.Row, grid Grid) {
	isGroup := row.Ref.Kind == plan.KindGroup
	p.Open("div").Class("row")
	switch {
	case isGroup:
		p.More(" group")
	case row.Ref.Kind == chart.KindHeading:
		p.More(" heading")
	case row.Milestone:
		p.More(" milestone")
	}
	p.Attr("role", "row").Attr("aria-level", "").Number("", row.Depth+1).Attr("data-within", plan.Shorten(row.Within, 60))
	if row.Ref.Kind != chart.KindHeading && row.Name != "" {
		p.Attr("data-row", row.Ref.String())
	}
	if row.Block != 0 {
		p.Attr("data-id", plan.BlockRef(row.Block).String())
	} else if isGroup && grid.Alone {
		p.Attr("data-id", row.Ref.String())
	}
	if row.NamesLine {
		p.Attr("data-named", "")
	}
	if grid.Alone || isGroup { // any other has a bar that tells them
		p.Attr("data-start", row.Start.String()).Attr("data-end", row.End.String())
	}
}

func indent(row chart.Row) int { return 6 + 12*min(row.Depth, 6) }

func (p Painter) name(row chart.Row) {
	p.cell("label")
	if row.Ref.Kind == plan.KindGroup {
		p.Tint(row.Color).Number(";padding-left:", indent(row)).More("px")
		p.fold(row)
	} else {
		p.Attr("style", "").Number("padding-left:", indent(row)+8).More("px")
		if mayExceed(row.Name, nameRoom(row)) {
			p.Class("cut")
		}
	}
	p.Text(plan.Shorten(row.Name, maxName)).Close()
}

// fold writes the button that folds a group.
func (p Painter) fold(row chart.Row) {
	expanded := "true"
	if row.Folded {
		expanded = "false"
	}
	p.Open("button").Attr("data-do", "fold").Attr("tabindex", "-1").Attr("aria-expanded", expanded).Attr("aria-label", foldWord.In(p.Lang)).Close()
}

func nameRoom(row chart.Row) int {
	if row.Start.HasTime || row.End.HasTime {
		return nameWidth - indent(row) - 8 - 2*timeWidth
	}
	return nameWidth - indent(row) - 8
}

// cell opens a cell, for the caller to fill and close.
func (p Painter) cell(column string) *Writer {
	return p.Open("span").Attr("role", "gridcell").Attr("data-field", column)
}

func (p Painter) value(row chart.Row, column string) {
	p.cell(column)
	switch column {
	case "start":
		p.date(row.Start)
	case "end":
		p.date(row.End)
	case "duration":
		p.Text(row.Duration)
	case "progress":
		if row.Block != 0 || row.Ref.Kind == plan.KindGroup {
			p.Text(percentage.With(row.Percent).In(p.Lang))
		}
	case "people":
		p.Text(plan.Shorten(row.People, maxName))
	}
	p.Close()
}

func (p Painter) date(moment plan.Moment) {
	if moment.HasTime {
		p.Class("timed")
	}
	p.Text(chart.ShortDate(moment, p.Today, p.Lang))
}
