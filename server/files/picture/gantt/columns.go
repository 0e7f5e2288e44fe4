package gantt

import (
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/scene"
	"github.com/palmaplan/palmaplan/server/cells"
	"github.com/palmaplan/palmaplan/server/files/picture"
)

// Sizes in pixels.
const (
	cellPadding = 6 // on each side
	indentStep  = 12
	leastName   = 150 // beside its indentation
	leastText   = 80
	mostName    = 460
	mostText    = 220
	wrappedLine = 14
)

const (
	mostIndents   = 10
	fairCellLines = 4   // a column is not narrowed to more lines than these
	mostCellLines = 8   // a name has no such limit
	mostCellText  = 400 // characters, which is more than those lines hold
	timedDays     = 14  // in a chart of at most so many days, dates come with their time
)

// Percentages of a page's width.
const (
	tableShare        = 48
	uprightTableShare = 56
	mostTableShare    = 78
)

type column struct {
	*cells.Column
	left, width int
	needed      int // the width that wraps nothing
	least       int // the width to which it may be narrowed
}

func indent(depth int) int { return indentStep * min(depth, mostIndents) }

func fontOf(row *chart.Row) picture.Font {
	if isHeading(row.Ref) {
		return picture.Strong
	}
	return picture.Body
}

func isHeading(ref plan.Ref) bool { return ref.Kind == plan.KindGroup || ref.Kind == chart.KindHeading }

// measureColumns finds the columns that the reader may see, and the width that each needs.
func (c *content) measureColumns(listed *chart.Gantt) {
	chosen := scene.Request("").With(scene.KeyColumns, strings.Join(c.Columns, ",")).Columns()
	for _, name := range append([]string{cells.Label}, chosen...) {
		found, err := c.table.Column(name)
		if err == nil && !slices.ContainsFunc(c.columns, func(other column) bool { return other.Column == found }) {
			c.columns = append(c.columns, column{Column: found, needed: picture.Strong.Width(found.Title)})
		}
	}
	deepest := 0
	names := &c.columns[0]
	for slot := range listed.Slots {
		row := listed.Row(slot)
		font := fontOf(&row)
		if row.Ref.Kind == plan.KindLine && c.Name(row.Ref) != "" {
			names.needed = max(names.needed, indent(row.Depth)+picture.Strong.Width(c.Name(row.Ref)))
			row.Depth++ // as when its blocks are listed under it
		}
		deepest = max(deepest, row.Depth)
		names.needed = max(names.needed, indent(row.Depth)+font.Width(row.Name))
		for i := 1; i < len(c.columns); i++ {
			c.columns[i].needed = max(c.columns[i].needed, font.Width(c.cell(&row, c.columns[i].Column)))
		}
	}
	for i := range c.columns {
		column := &c.columns[i]
		column.needed += 2 * cellPadding
		column.width = min(column.needed, mostText)
		column.least = column.width
		if !column.Numeric {
			column.least = min(column.width, max(leastText, column.needed/fairCellLines))
		}
	}
	names.width = min(names.needed, mostName)
	names.least = min(names.width, leastName+indent(deepest))
}

// cell gives a row's text in a column. Paper outlives its year, so every date has one.
func (c *content) cell(row *chart.Row, column *cells.Column) string {
	switch column.Name {
	case cells.Label:
		return row.Name
	case "start":
		return c.moment(row.Start)
	case "end":
		return c.moment(row.End)
	case "duration":
		return row.Duration
	}
	ref := row.Ref
	if row.Block != 0 {
		ref = plan.BlockRef(row.Block)
	}
	return plan.Shorten(c.table.Cell(ref, column).Text, mostCellText)
}

func (c *content) moment(m plan.Moment) string {
	switch {
	case m.Day == 0:
		return ""
	case m.HasTime && c.span.End-c.span.Start <= timedDays*plan.MinutesPerDay:
		return c.date(m.Day) + " " + m.Minute.TimeOfDay()
	}
	return c.date(m.Day)
}

// lines gives a cell's text as it is wrapped, with how far in it begins.
func (c *content) lines(row *chart.Row, column *column) (lines []string, inset int) {
	text := c.cell(row, column.Column)
	font := fontOf(row)
	if column.Name == cells.Label {
		inset = indent(row.Depth)
	}
	room := column.width - 2*cellPadding - inset
	switch {
	case !column.wraps():
		return []string{text}, inset
	case column.Name == cells.Label:
		return font.Wrap(text, room), inset
	}
	return font.WrapWithin(strings.Join(strings.Fields(text), " "), room, mostCellLines), inset
}

func (c column) wraps() bool { return c.width < c.needed }

func widthOf(columns []column) (total int) {
	for _, column := range columns {
		total += column.width
	}
	return total
}

// fitColumns narrows the table to leave the timeline a fair part of a page's width. It drops the last columns if it must.
func fitColumns(all []column, page picture.Size) (fitted, dropped []column) {
	fair := page.Width * tableShare / 100
	if page.Height > page.Width {
		fair = page.Width * uprightTableShare / 100
	}
	most := page.Width * mostTableShare / 100
	for count := len(all); ; count-- {
		fitted = slices.Clone(all[:count])
		narrow(fitted, fair)
		if widthOf(fitted) <= most || count == 1 {
			return fitted, all[count:]
		}
	}
}

// narrow takes from the columns that have the most to give, until they are within a width or have no more.
func narrow(columns []column, width int) {
	for excess := widthOf(columns) - width; excess > 0; excess-- {
		loosest := &columns[0]
		for i := range columns {
			if columns[i].width-columns[i].least > loosest.width-loosest.least {
				loosest = &columns[i]
			}
		}
		if loosest.width == loosest.least {
			return
		}
		loosest.width--
	}
}
