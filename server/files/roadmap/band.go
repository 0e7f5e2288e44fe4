package roadmap

import (
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/picture"
)

// The band of time is a dark strip of weeks, months, quarters or years, above a line of what holds them.
const (
	stripHeight = 28
	yearsHeight = 20
	bandHeight  = stripHeight + yearsHeight
	cellPadding = 5
)

var (
	stripColor = picture.Color{R: 38, G: 50, B: 76, A: 0xff}
	cellFont   = picture.Strong.In(picture.White)
	yearFont   = picture.Strong.In(picture.Muted)
)

// unit is a length of time in months. A week is 0.
type unit int

const (
	week    unit = 0
	month   unit = 1
	quarter unit = 3
	year    unit = 12
)

var units = []unit{week, month, quarter, year, 2 * year, 5 * year, 10 * year, 50 * year}

// start is the first day of the unit that holds a day.
func (u unit) start(day plan.Day) plan.Day {
	if u == week {
		return day.Monday()
	}
	months := monthsOf(day)
	return firstDayOf(months - months%int(u))
}

func (u unit) next(day plan.Day) plan.Day {
	if u == week {
		return day.Monday() + 7
	}
	return firstDayOf(monthsOf(u.start(day)) + int(u))
}

func monthsOf(day plan.Day) int {
	inYear, inMonth, _ := day.Date()
	return 12*inYear + inMonth - 1
}

func firstDayOf(months int) plan.Day { return plan.DayOf(months/12, months%12+1, 1) }

func (u unit) name(day plan.Day, lang plan.Lang) string {
	date := strings.Fields(picture.Date(day, lang)) // its day, month and year
	switch u {
	case week:
		return date[0] + " " + date[1]
	case month:
		return date[1]
	case quarter:
		return quarterNumbered.With(monthsOf(day)%12/3 + 1).In(lang)
	}
	return strconv.Itoa(day.Year())
}

// axis spreads whole units of time over some pixels.
type axis struct {
	period
	unit        unit
	left, right int
}

// newAxis takes the shortest unit whose names fit in their cells.
func newAxis(covered period, left, right int, lang plan.Lang) axis {
	var a axis
	for _, u := range units {
		a = axis{period{u.start(covered.first), u.next(covered.last) - 1}, u, left, right}
		if a.holdsItsNames(lang) {
			break
		}
	}
	return a
}

func (a axis) holdsItsNames(lang plan.Lang) bool {
	for day := a.first; day <= a.last; day = a.unit.next(day) {
		if cellFont.Width(a.unit.name(day, lang))+2*cellPadding > a.x(a.unit.next(day))-a.x(day) {
			return false
		}
	}
	return true
}

// x is where a day begins.
func (a axis) x(day plan.Day) int {
	return a.left + (a.right-a.left)*int(day-a.first)/int(a.last+1-a.first)
}

func (a axis) middleOf(day plan.Day) int { return (a.x(day) + a.x(day+1)) / 2 }

// stretch is from a left edge to a right one.
type stretch struct {
	left, right int
}

func (s stretch) width() int { return s.right - s.left }

func (s stretch) meets(other stretch) bool { return s.left < other.right && other.left < s.right }

// stretchOf is wide enough to be seen.
func (a axis) stretchOf(p period) stretch {
	const narrowest = 4
	left := min(a.x(p.first), a.right-narrowest)
	return stretch{left, max(a.x(p.last+1), left+narrowest)}
}

func (d *drawing) drawBand(top int) {
	d.Box(d.left, top, d.right-d.left, stripHeight, picture.Style{Fill: stripColor, Radius: 4})
	for day := d.first; day <= d.last; day = d.unit.next(day) {
		left := d.x(day)
		if day != d.first {
			d.Box(left, top+9, 1, stripHeight-14, picture.Style{Fill: picture.Tint(stripColor, 65)})
		}
		name := d.unit.name(day, d.Lang)
		baseline := cellFont.Baseline(top + stripHeight/2 + 2)
		if d.unit == week { // its name is that of its first day
			d.Text(left+cellPadding, baseline, name, cellFont)
		} else {
			d.TextCentred((left+d.x(d.unit.next(day)))/2, baseline, name, cellFont)
		}
	}
	if d.unit >= year {
		return
	}
	for day := d.first; day <= d.last; day = year.next(day) {
		name := year.name(day, d.Lang)
		room := stretch{d.x(day) + cellPadding, d.x(min(year.next(day), d.last+1))}
		left, fits := d.days.firstIn(room, yearFont.Width(name))
		if !fits {
			left, fits = obstacles{}.firstIn(room, yearFont.Width(name))
		}
		if fits {
			d.Text(left, yearFont.Baseline(top+stripHeight+yearsHeight/2), name, yearFont)
		}
	}
}
