package roadmap

import (
	"cmp"
	"slices"

	"github.com/palmaplan/palmaplan/server/files/picture"
)

const (
	minRowHeight, maxRowHeight = 23, 50
	maxBarHeight               = 26
	laneGap                    = 3
	labelGap                   = 6
	nameIndent                 = 13
	nameLineHeight             = 15

	// With so few phases, each shows its tasks.
	fewPhases = 3
	// With more bars than this, a roadmap would be a Gantt chart.
	maxBars = 40
)

// lane is a phase, drawn as one bar or as what it holds.
type lane struct {
	phase
	lines []string // of its name
	rows  []row
}

type row struct {
	bars []bar
	pins []pin
}

// rowFor gives the first row where a stretch is free, which may be a new one.
func (l *lane) rowFor(s stretch) *row {
	for i, each := range l.rows {
		meetsBar := slices.ContainsFunc(each.bars, func(b bar) bool { return b.taken.meets(s) })
		meetsPin := slices.ContainsFunc(each.pins, func(p pin) bool { return p.taken.meets(s) })
		if !meetsBar && !meetsPin {
			return &l.rows[i]
		}
	}
	l.rows = append(l.rows, row{})
	return &l.rows[len(l.rows)-1]
}

type lanes struct {
	all       []lane
	rowHeight int
}

func (l *lane) height(rowHeight int) int {
	return max(len(l.rows)*rowHeight, len(l.lines)*nameLineHeight+4)
}

func (l lanes) height() (height int) {
	for i := range l.all {
		height += l.all[i].height(l.rowHeight) + laneGap
	}
	return height
}

// namesWidth is that of the column of phases' names.
func namesWidth(phases []phase, pageWidth int) (width int) {
	widest := pageWidth * 22 / 100
	for _, p := range phases {
		width = max(width, picture.Strong.Width(p.name)+2*nameIndent)
		if width >= widest {
			return widest
		}
	}
	return width
}

// fitLanes opens the phases if there is room for all that they hold. If there is none for the phases themselves, it keeps the longest.
func (d *drawing) fitLanes(phases []phase, room int) lanes {
	if len(phases) <= maxBars {
		if opened, fits := fitRows(d.openLanes(phases), room); fits {
			return opened
		}
	}
	kept := phases
	for count := min(len(phases), max(room/minRowHeight, 1)); ; count-- {
		kept = longest(kept, count)
		var closed []lane
		for _, p := range kept {
			closed = append(closed, d.newLane(p, nil))
		}
		fitted, fits := fitRows(closed, room)
		if !fits && count > 1 {
			continue
		}
		if count < len(phases) {
			d.notes = append(d.notes, somePhases.With(count, len(phases)))
		}
		return fitted
	}
}

// openLanes opens the phases that hold groups, or all if they are few. It gives nothing if that makes too many bars.
func (d *drawing) openLanes(phases []phase) []lane {
	var opened []lane
	bars := 0
	for _, p := range phases {
		var parts []phase
		if isGroup(p) && (d.Folded == nil || !d.Folded[p.ref.ID]) {
			parts = d.phasesIn(p.ref.ID)
		}
		if len(phases) > fewPhases && !slices.ContainsFunc(parts, isGroup) {
			parts = nil
		}
		bars += max(len(parts), 1)
		if bars > maxBars {
			return nil
		}
		opened = append(opened, d.newLane(p, parts))
	}
	return opened
}

// fitRows takes the tallest rows that fit.
func fitRows(all []lane, room int) (fitted lanes, fits bool) {
	fitted = lanes{all, maxRowHeight}
	for fitted.height() > room && fitted.rowHeight > minRowHeight {
		fitted.rowHeight--
	}
	return fitted, len(all) > 0 && fitted.height() <= room
}

// newLane draws a phase as one bar, rather than cut the name of one of its parts.
func (d *drawing) newLane(p phase, parts []phase) lane {
	l := lane{phase: p, lines: picture.Strong.WrapWithin(p.name, d.left-2*nameIndent, maxNameLines)}
	slices.SortStableFunc(parts, func(a, b phase) int { return cmp.Compare(a.first, b.first) })
	for _, part := range parts {
		b := d.newBar(part, part.name)
		if min(b.nameLabel.left, b.detailLabel.left) < d.left {
			l.rows = nil
			break
		}
		free := l.rowFor(b.taken)
		free.bars = append(free.bars, b)
	}
	if len(l.rows) == 0 {
		l.rows = []row{{bars: []bar{d.newBar(p, "")}}}
	}
	return l
}

func (d *drawing) drawLanes(l lanes, top int) {
	behind := picture.NewPage(d.Size)
	bottom := top
	for _, each := range l.all {
		height := each.height(l.rowHeight)
		color := picture.Named(each.color)
		behind.Box(0, bottom, d.Width, height, picture.Style{Fill: picture.Tint(color, 5)})
		behind.Box(0, bottom, d.left-laneGap, height, picture.Style{Fill: picture.Tint(color, 16)})
		behind.Box(0, bottom, 4, height, picture.Style{Fill: color})
		for i, line := range each.lines {
			middle := bottom + (height-len(each.lines)*nameLineHeight)/2 + i*nameLineHeight + nameLineHeight/2
			d.Text(nameIndent, picture.Strong.Baseline(middle), line, picture.Strong)
		}
		for i, row := range each.rows {
			middle := bottom + (height-len(each.rows)*l.rowHeight)/2 + i*l.rowHeight + l.rowHeight/2
			for _, b := range row.bars {
				d.drawBar(b, middle, min(l.rowHeight-8, maxBarHeight), color)
			}
			for _, p := range row.pins {
				d.drawPin(p, middle, color)
			}
		}
		bottom += height + laneGap
	}
	for day := d.unit.next(d.first); day <= d.last; day = d.unit.next(day) {
		behind.Upright(picture.Style{Stroke: picture.Rule}, d.x(day), top, bottom-laneGap, d.Shapes)
	}
	d.Shapes = append(behind.Shapes, d.Shapes...)
}
