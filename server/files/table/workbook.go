package table

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/informal"
)

// workbook answers what a sheet holds besides its cells' values. It lists only the rows and cells that have something.
type workbook struct {
	from1904      bool
	outlineLevels map[int]int // by line
	styles        map[place]cellStyle
	formulas      map[place]string // those whose result was never saved
	merged        []mergedArea
	numbers       [maxColumns][numberLooks]int // how many of each column's numbers have each look
}

type place struct{ column, line int }

// cellStyle is what a cell's format says about its meaning.
type cellStyle struct {
	indent     int32
	look       numberLook
	showsClock bool   // as h:mm does
	unit       string // as 0 "weeks" does
}

// numberLook is what a format shows a number as.
type numberLook uint8

const (
	asNumber numberLook = iota
	asDate
	asPercent
	asMoney
	numberLooks
)

// builtInFormats stand for the formats that a workbook uses by their numbers alone.
var builtInFormats = map[string][]int{
	"h:mm": {20, 21, 45, 46}, "yyyy-mm-dd": {14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 36, 57, 58}, "0%": {9, 10}, "$0": {5, 6, 7, 8, 42, 44},
}

var (
	clockFormat = regexp.MustCompile(`^\[?hh?\]?(?::|\\h|"h")mm`)
	quotedUnit  = regexp.MustCompile(`"[^"]*"`)
	// localeCode matches [$-409], whose $ is no currency.
	localeCode = regexp.MustCompile(`\[\$-[^\]]*\]`)
	// literals match what a format shows as it is written, and its colours.
	literals = regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|\\.`)
)

func styleOfFormat(format string) cellStyle {
	unit := strings.ReplaceAll(quotedUnit.FindString(format), "(s)", "")
	style := cellStyle{showsClock: clockFormat.MatchString(format), unit: informal.UnitIn(unit)}
	codes := literals.ReplaceAllString(format, "")
	switch {
	case hasCurrencyMark(localeCode.ReplaceAllString(format, "")):
		style.look = asMoney
	case strings.ContainsAny(codes, "dyDY"):
		style.look = asDate
	case strings.Contains(codes, "%"):
		style.look = asPercent
	}
	return style
}

// noteStyle counts looks by column, since keeping one for every date would double a sheet's memory.
func (w *workbook) noteStyle(at place, style cellStyle, isNumber bool) {
	if isNumber {
		w.numbers[at.column][style.look]++
	}
	style.look = asNumber
	if style != (cellStyle{}) {
		w.styles[at] = style
	}
}

// shows reports whether at least half of a column's numbers have a look. Delimited text, which has no workbook, shows none.
func (w *workbook) shows(column int, look numberLook) bool {
	if w == nil || column < 0 || column >= maxColumns {
		return false
	}
	all := 0
	for _, count := range w.numbers[column] {
		all += count
	}
	return all > 0 && 2*w.numbers[column][look] >= all
}

// shown spells the numbers that a column shows as dates or percentages.
func (w *workbook) shown(column int, text string) string {
	number, isNumber := plainNumber(text)
	if !isNumber || text == "" {
		return text
	}
	if w.shows(column, asPercent) {
		return strconv.FormatFloat(number*100, 'g', 12, 64) + "%"
	}
	if !w.shows(column, asDate) {
		return text
	}
	date, isDate := splitNumber(number, w.from1904)
	day, err := date.In(0)
	if !isDate || err != nil {
		return text
	}
	return plan.Moment{Day: day, Minute: date.Minute, HasTime: date.Minute != 0}.String()
}

// outlineLevel is a row's level among the sheet's collapsible groups.
func (w *workbook) outlineLevel(line int) int { return w.outlineLevels[line] }

// indent is the indentation that a cell's format sets.
func (w *workbook) indent(column, line int) int { return int(w.styles[place{column, line}].indent) }

// shownDuration spells a number as its cell shows it: 0.25 is 6:00 under h:mm, and 2 may be 2 weeks.
func (w *workbook) shownDuration(c cell) string {
	text := c.text()
	number, isNumber := plainNumber(text)
	if !isNumber {
		return text
	}
	style := w.styles[place{c.column, c.row.line}]
	if style.showsClock {
		return strconv.FormatFloat(math.Round(number*plan.MinutesPerDay), 'f', 0, 64) + "m"
	}
	return text + style.unit
}

// uncalculated gives the formula of an empty cell whose result was never saved, as in a workbook written by a script.
func (w *workbook) uncalculated(c cell) string { return w.formulas[place{c.column, c.row.line}] }

// mergedArea is the first column of a range of merged cells.
type mergedArea struct{ column, top, bottom int }

// rowsIn gives those of some rows that the area covers, or none if its top row is not among them.
func (a mergedArea) rowsIn(rows []row) []row {
	byLine := func(r row, line int) int { return cmp.Compare(r.line, line) }
	first, found := slices.BinarySearchFunc(rows, a.top, byLine)
	if !found {
		return nil
	}
	count, _ := slices.BinarySearchFunc(rows[first:], a.bottom+1, byLine)
	return rows[first : first+count]
}

// fillMerged repeats the value of a cell merged down a column in each row that it covers.
func (w *workbook) fillMerged(rows []row, column int) {
	for _, area := range w.merged {
		if area.column != column {
			continue
		}
		covered := area.rowsIn(rows)
		for i := 1; i < len(covered); i++ {
			if column < len(covered[i].cells) {
				covered[i].cells[column] = covered[0].raw(column)
			}
		}
	}
}
