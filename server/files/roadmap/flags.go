package roadmap

import (
	"cmp"
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/server/files/picture"
)

// A flag's pole stands on the band. Its label hangs on one side, at one of a few levels, where no other label or pole is.

const (
	maxFlags     = 16
	maxLevels    = 7
	maxNameLines = 3

	flagLineHeight = 14
	pennantWidth   = 13 // with the space after it
	flagGap        = 7  // between labels
	poleFoot       = 8  // below the lowest level
)

// flagNameWidths are tried in turn. Narrow labels are taller, and pass between closer poles.
var flagNameWidths = []int{165, 110, 70}

type flag struct {
	dateLine
	color picture.Color
	x     int
	lines []string // of its name
	reach int      // from its pole

	level    int // 0 is the lowest
	leftward bool
	label    stretch // what no pole may cross, so it leaves out the flag's own
}

func (f *flag) height() int { return (len(f.lines)+1)*flagLineHeight + flagGap }

func (f *flag) turn(leftward bool) {
	f.leftward = leftward
	f.label = stretch{f.x + 1, f.x + f.reach + flagGap}
	if leftward {
		f.label = stretch{f.x - f.reach - flagGap, f.x}
	}
}

func (f *flag) pole() stretch { return stretch{f.x, f.x + 1} }

func (f *flag) hinders(other *flag) bool {
	switch {
	case f.level > other.level:
		return f.pole().meets(other.label)
	case f.level < other.level:
		return other.pole().meets(f.label)
	}
	return f.label.meets(other.label)
}

// flags are placed flags, by date.
type flags []flag

// topOf is how far above the band a level reaches. Each is as tall as its tallest label.
func (all flags) topOf(level int) int {
	var heights [maxLevels]int
	for i := range all {
		heights[all[i].level] = max(heights[all[i].level], all[i].height())
	}
	top := poleFoot
	for _, height := range heights[:level+1] {
		top += height
	}
	return top
}

// levels is how many they take.
func (all flags) levels() int {
	count := 1
	for i := range all {
		count = max(count, all[i].level+1)
	}
	return count
}

func (all flags) height() int { return all.topOf(maxLevels - 1) }

func (d *drawing) newFlag(m milestone, nameWidth int) flag {
	f := flag{dateLine: d.dateLineOf(m), x: d.x(m.edge), color: d.colorOf(m)}
	f.lines = wrapName(m.name, max(nameWidth, f.width()))
	f.reach = f.width()
	for _, line := range f.lines {
		f.reach = max(f.reach, picture.Strong.Width(line))
	}
	f.reach += pennantWidth
	return f
}

// wrapName passes a width rather than break a word or take too many lines. It cuts only a name that is longer than a sentence.
func wrapName(name string, width int) []string {
	const step, widest = 15, 260
	for word := range strings.FieldsSeq(name) {
		width = min(max(width, picture.Strong.Width(word)), widest)
	}
	for width < widest && len(picture.Strong.Wrap(name, width)) > maxNameLines {
		width += step
	}
	return picture.Strong.WrapWithin(name, width, maxNameLines)
}

// colorOf is that of a milestone's phase. One that is in none takes the band's.
func (d *drawing) colorOf(m milestone) picture.Color {
	for _, p := range d.phases {
		if p.holds(m) {
			return picture.Named(p.color)
		}
	}
	return stripColor
}

// placeFlags takes the widest labels with which most milestones find room.
func (d *drawing) placeFlags(milestones []milestone, room int) flags {
	var best flags
	for _, nameWidth := range flagNameWidths {
		if placed := d.placeLabels(milestones, nameWidth, room); len(placed) > len(best) {
			best = placed
		}
		if len(best) == min(len(milestones), maxFlags) {
			break
		}
	}
	return best
}

// placeLabels takes milestones in their order, and passes over those that find no room.
func (d *drawing) placeLabels(milestones []milestone, nameWidth, room int) flags {
	var placed flags
	for _, m := range milestones {
		if len(placed) == maxFlags {
			break
		}
		tried := append(slices.Clone(placed), d.newFlag(m, nameWidth))
		slices.SortStableFunc(tried, func(a, b flag) int { return cmp.Compare(a.x, b.x) })
		if arrange(tried, d.Width, room) {
			placed = tried
		}
	}
	return placed
}

// leftOut gives the milestones that have no flag.
func (all flags) leftOut(milestones []milestone) []milestone {
	return slices.DeleteFunc(slices.Clone(milestones), func(m milestone) bool {
		return slices.ContainsFunc(all, func(f flag) bool { return f.id == m.id })
	})
}

// arrange gives each flag a side and a level, on as few levels as it can. It reports whether they all fit.
func arrange(all flags, width, room int) bool {
	const stepsPerTry = 4_000
	// One more flag never takes fewer levels, and more than the room holds are of no use.
	const lowestLabel = 2*flagLineHeight + flagGap
	for levels := all.levels(); levels <= min(maxLevels, (room-poleFoot)/lowestLabel); levels++ {
		s := search{flags: all, levels: levels, width: width, room: room, stepsLeft: stepsPerTry}
		if s.place(0) {
			return true
		}
	}
	return false
}

// search tries places for flags from left to right, and goes back when one has none.
type search struct {
	flags               flags
	levels, width, room int
	stepsLeft           int
}

func (s *search) place(i int) bool {
	if i == len(s.flags) {
		return true
	}
	f := &s.flags[i]
	for level := range s.levels {
		for _, leftward := range []bool{false, true} {
			f.level = level
			f.turn(leftward)
			s.stepsLeft--
			if s.stepsLeft < 0 {
				return false
			}
			if s.fits(i) && s.place(i+1) {
				return true
			}
		}
	}
	return false
}

func (s *search) fits(i int) bool {
	f := &s.flags[i]
	if f.label.left < -flagGap || f.label.right > s.width+flagGap {
		return false
	}
	for earlier := i - 1; earlier >= 0; earlier-- { // the nearest is the likeliest to hinder
		if f.hinders(&s.flags[earlier]) {
			return false
		}
	}
	return s.flags[:i+1].height() <= s.room
}

func (d *drawing) drawFlags(all flags) {
	band := all.height()
	for i := range all {
		if f := &all[i]; f.was != "" {
			d.used[baselineMilestoneKey] = true
			drawBaselineDiamond(d.Page, d.x(f.baselineEdge), band)
		}
	}
	for i := range all {
		f := &all[i]
		top := band - all.topOf(f.level)
		d.Line(picture.Style{Stroke: f.color}, picture.Point{X: f.x, Y: top + 2}, picture.Point{X: f.x, Y: band})
		d.drawFlagLabel(f, top)
	}
	for i := range all {
		d.used[milestoneKey] = true
		d.Diamond(all[i].x, band, picture.DiamondRadius+1, picture.Style{Fill: all[i].color, Stroke: picture.White})
	}
}

func (d *drawing) drawFlagLabel(f *flag, top int) {
	tip := f.x + pennantWidth - 4
	startOf := func(int) int { return f.x + pennantWidth }
	if f.leftward {
		tip = f.x - pennantWidth + 4
		startOf = func(width int) int { return f.x - pennantWidth - width }
	}
	d.Polygon(picture.Style{Fill: f.color}, picture.Point{X: f.x, Y: top + 2}, picture.Point{X: tip, Y: top + 7}, picture.Point{X: f.x, Y: top + 12})
	middle := top + flagLineHeight/2
	for _, line := range f.lines {
		d.Text(startOf(picture.Strong.Width(line)), picture.Strong.Baseline(middle), line, picture.Strong)
		middle += flagLineHeight
	}
	d.drawDate(f.dateLine, startOf(f.width()), middle)
}
