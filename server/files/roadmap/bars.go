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
	inside := b.width() - 2*labelGap
	beside := max(d.right-b.right, b.left-d.left) - 2*labelGap
	nameWidth := barNameFont.Width(name)
	if name != "" {
		nameWidth += labelGap
	}
	nameLeft := b.left + labelGap
	detailLeft := nameLeft + nameWidth
	switch {
	case nameWidth+detailWidth <= inside:
	case nameWidth <= inside && detailWidth <= beside:
		detailLeft = d.besideOf(b.stretch, detailWidth)
	default:
		nameLeft = d.besideOf(b.stretch, nameWidth+detailWidth)
		detailLeft = nameLeft + nameWidth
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

// besideOf is where a text begins: after a bar if it fits there, and otherwise before it.
func (d *drawing) besideOf(s stretch, width int) int {
	if s.right+width+2*labelGap <= d.right {
		return s.right + labelGap
	}
	return s.left - labelGap - width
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
	d.used[phaseKey] = true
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
