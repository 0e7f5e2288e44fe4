package panel

import (
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/picture"
)

// curveStyles differ in weight or dashes as well as in colour, for a print in grey.
var curveStyles = map[string]picture.Style{
	"budget":   {Stroke: picture.Danger, Dashed: true},
	"planned":  {Stroke: picture.Ink},
	"expected": {Stroke: picture.Named("orange"), Width: 3, Dashed: true},
	"spent":    {Stroke: picture.Named("orange"), Width: 2},
	"earned":   {Stroke: picture.Accent, Width: 4},
}

func (p pack) earnedValue(width int) []*picture.Page {
	strips := []*picture.Page{p.sCurve(width)}
	for _, note := range p.moneyNotes(p.report.Money) {
		strips = append(strips, paragraphStrip(note, picture.Quiet, width))
	}
	return titled(earnedValueTitle.In(p.Lang), strips...)
}

func (p pack) sCurve(width int) *picture.Page {
	const left, top = 46, 24
	const height = 220 // a slide then has room for a short list too
	bottom := top + height
	curve := p.spending(p.report.Money)
	strip := newStrip(width, 0)
	x := func(thousandths int) int { return left + (width-left-2)*thousandths/1000 }
	y := func(thousandths int) int { return top + height*thousandths/1000 }
	dated := func(mark axisMark, middle int, font picture.Font) {
		textWidth := font.Width(mark.label)
		strip.Text(min(x(mark.at)-textWidth/2, width-textWidth), font.Baseline(middle), mark.label, font)
	}
	for _, level := range curve.levels {
		strip.Box(left, y(1000-level.at), width-left, 1, picture.Style{Fill: picture.Rule})
		strip.TextRight(left-6, smallFont.Baseline(y(1000-level.at)), level.label, smallFont)
	}
	for _, tick := range curve.ticks {
		strip.Box(x(tick.at), bottom, 1, 4, picture.Style{Fill: picture.Faint})
		dated(tick, bottom+14, smallFont)
	}
	strip.Line(picture.StatusDateStyle, picture.Point{X: x(curve.now.at), Y: top - 5}, picture.Point{X: x(curve.now.at), Y: bottom})
	dated(curve.now, top-14, picture.Strong.Sized(smallFont.Size))
	var keys []picture.Key
	for _, line := range curve.lines {
		style := curveStyles[line.class]
		points := make([]picture.Point, len(line.points))
		for i, point := range line.points {
			points[i] = picture.Point{X: x(point.X), Y: y(point.Y)}
		}
		strip.Line(style, points...)
		sample := func(page *picture.Page, left, middle int) {
			page.Line(style, picture.Point{X: left, Y: middle}, picture.Point{X: left + picture.KeyWidth, Y: middle})
		}
		keys = append(keys, picture.Key{Label: line.title + " " + line.figure, Draw: sample})
	}
	strip.Height = strip.Legend(bottom+26, keys)
	return strip
}

func (p pack) costByGroup(width int) []*picture.Page {
	const amountWidth = 130
	trackWidth := width / 3
	figures := p.report.Money
	parts := first(figures.ByGroup, printedRows)
	if len(parts) < 2 {
		return nil
	}
	dearest := plan.Money(1)
	for _, part := range parts {
		dearest = max(dearest, part.Cost, part.Actual)
	}
	row := func(name, spent, cost string, font picture.Font) *picture.Page {
		return ruled(rowStrip(width, cell{text: name, font: font}, cell{width: trackWidth}, cell{spent, font.In(picture.Muted), amountWidth, true}, cell{cost, font, amountWidth, true}))
	}
	left := width - trackWidth - 2*(amountWidth+cellGap)
	length := func(amount plan.Money) int { return int(float64(trackWidth) * float64(amount) / float64(dearest)) }
	var rows []*picture.Page
	for _, part := range parts {
		strip := row(PartName(p.report, part).In(p.Lang), figures.Written(part.Actual).In(p.Lang), figures.Written(part.Cost).In(p.Lang), picture.Body)
		strip.Box(left, rowPadding+3, length(part.Cost), 10, picture.Style{Fill: picture.Tint(picture.Accent, 22), Radius: 2})
		strip.Box(left, rowPadding+3, length(part.Actual), 10, picture.Style{Fill: picture.Accent, Radius: 2})
		rows = append(rows, strip)
	}
	rows[0] = stacked(row("", spentWord.In(p.Lang), costTitle.In(p.Lang), smallFont), rows[0])
	return titled(costByGroupTitle.In(p.Lang), p.withRest(rows, len(figures.ByGroup)-len(parts))...)
}
