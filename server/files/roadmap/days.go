package roadmap

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/picture"
)

// todayHeight is the room below the lanes for the name of a day's line.
const todayHeight = 22

// dayLine stands across the lanes, for today or for the status date.
type dayLine struct {
	day   plan.Day
	x     int
	style picture.Style
	key   key
}

// dayLines gives those that are within the band.
func (d *drawing) dayLines() []dayLine {
	lines := []dayLine{
		{d.Today, d.middleOf(d.Today), picture.TodayStyle, todayKey},
		{d.StatusDate, d.x(d.StatusDate + 1), picture.StatusDateStyle, statusDateKey},
	}
	return slices.DeleteFunc(lines, func(line dayLine) bool { return line.day < d.first || line.day > d.last })
}

// drawDays names only the first line, so that two names cannot collide.
func (d *drawing) drawDays(top, bottom int) {
	for i, line := range d.days {
		d.Upright(line.style, line.x, top, bottom+4, d.Shapes)
		if i > 0 {
			d.used[line.key] = true
			continue
		}
		font := picture.Strong.Sized(11).In(line.style.Stroke)
		name := line.key.in(d.Lang).Label + ", " + d.date(line.day)
		width := font.Width(name)
		d.Text(min(max(line.x-width/2, 0), d.Width-width), font.Baseline(bottom+todayHeight/2+1), name, font)
	}
}

// obstacles are the lines that a label keeps clear of.
type obstacles []dayLine

// meeting gives the room that a line takes, if one is in a stretch.
func (o obstacles) meeting(s stretch) (taken stretch, meets bool) {
	for _, line := range o {
		taken = stretch{line.x - cellPadding, line.x + cellPadding}
		if taken.meets(s) {
			return taken, true
		}
	}
	return stretch{}, false
}

// firstIn gives the leftmost place for a label in some room.
func (o obstacles) firstIn(room stretch, width int) (left int, fits bool) {
	left = room.left
	for {
		taken, meets := o.meeting(stretch{left, left + width})
		if !meets {
			return left, left+width <= room.right
		}
		left = taken.right
	}
}

// lastIn gives the rightmost place for a label in some room.
func (o obstacles) lastIn(room stretch, width int) (left int, fits bool) {
	left = room.right - width
	for {
		taken, meets := o.meeting(stretch{left, left + width})
		if !meets {
			return left, left >= room.left
		}
		left = taken.left - width
	}
}
