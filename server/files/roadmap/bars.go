package roadmap

import (
	"github.com/palmaplan/palmaplan/server/files/picture"
)

var (
	barNameFont   = picture.Strong.Sized(11)
	barDetailFont = picture.Body.Sized(11)
)

// bar is a phase with its labels placed.
type bar struct {
	phase
	stretch
	nameLabel, detailLabel label
	taken                  stretch // by the bar, its baseline and its labels
}

type label struct {
	text string
	left int
}

// newBar writes the name and the dates inside the bar, or else beside it. What fits nowhere begins before the axis.
func (d *drawing) newBar(p phase, name string) bar {
	b := bar{phase: p, stretch: d.stretchOf(p.period)}
	detail := d.date(p.first)
	if p.last != p.first {
		detail += " – " + d.date(p.last)
	}
	if p.percent > 0 {
		detail += " · " + percentage.With(p.percent).In(d.Lang)
	}
	detailWidth := barDetailFont.Width(detail)
	nameWidth := barNameFont.Width(name)
	if name != "" {
		nameWidth += labelGap
	}
	nameLeft, detailLeft, fits := d.placeBarLabels(b.stretch, nameWidth, detailWidth, d.days)
	if !fits { // the lines then give way to the labels
		nameLeft, detailLeft, _ = d.placeBarLabels(b.stretch, nameWidth, detailWidth, nil)
	}
	b.nameLabel = label{name, nameLeft}
	b.detailLabel = label{detail, detailLeft}
	b.taken = stretch{min(b.left, nameLeft, detailLeft), max(b.right+1, detailLeft+detailWidth+labelGap)}
	if p.baseline.first != 0 {
		was := d.stretchOf(p.baseline)
		b.taken = stretch{min(b.taken.left, was.left), max(b.taken.right, was.right)}
	}
	return b
}

func (d *drawing) placeBarLabels(s stretch, nameWidth, detailWidth int, lines obstacles) (nameLeft, detailLeft int, fits bool) {
	inside := stretch{s.left + labelGap, s.right - labelGap}
	nameLeft, fits = lines.firstIn(inside, nameWidth)
	if fits {
		if detailLeft, fits = lines.firstIn(stretch{nameLeft + nameWidth, inside.right}, detailWidth); fits {
			return nameLeft, detailLeft, true
		}
		if detailLeft, fits = d.beside(s, detailWidth, lines); fits {
			return nameLeft, detailLeft, true
		}
	}
	nameLeft, fits = d.beside(s, nameWidth+detailWidth, lines)
	return nameLeft, nameLeft + nameWidth, fits
}

// beside is where a label begins: after a bar, unless it is nearer before it.
func (d *drawing) beside(s stretch, width int, lines obstacles) (left int, fits bool) {
	after, fitsAfter := lines.firstIn(stretch{s.right + labelGap, d.right - labelGap}, width)
	before, fitsBefore := lines.lastIn(stretch{d.left, s.left - labelGap}, width)
	nearerBefore := fitsBefore && s.left-(before+width) < after-s.right
	if fitsAfter && !nearerBefore {
		return after, true
	}
	return before, fitsBefore
}

const baselineThickness = 3

func (d *drawing) drawBar(b bar, middle, height int, color picture.Color) {
	if d.Baseline != nil {
		middle -= 2
	}
	if b.baseline.first != 0 {
		d.used[baselineKey] = true
		was := d.stretchOf(b.baseline)
		d.Box(was.left, middle-height/2+height+2, was.width(), baselineThickness, picture.Style{Fill: picture.Faint, Radius: 1})
	}
	if isGroup(b.phase) {
		d.used[phaseKey] = true
	} else {
		d.used[taskKey] = true
	}
	d.used[progressKey] = d.used[progressKey] || b.percent > 0
	drawProgress(d.Page, b.stretch, b.percent, middle, height, color)
	d.Text(b.nameLabel.left, barNameFont.Baseline(middle), b.nameLabel.text, barNameFont)
	d.Text(b.detailLabel.left, barDetailFont.Baseline(middle), b.detailLabel.text, barDetailFont)
}

func drawProgress(page *picture.Page, s stretch, percent, middle, height int, color picture.Color) {
	const radius = 4
	top := middle - height/2
	page.Box(s.left, top, s.width(), height, picture.Style{Fill: picture.Tint(color, 24), Radius: radius})
	page.Box(s.left, top, s.width()*percent/100, height, picture.Style{Fill: picture.Tint(color, 62), Radius: radius})
	page.Box(s.left, top, s.width(), height, picture.Style{Stroke: color, Radius: radius})
}
