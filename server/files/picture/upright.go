package picture

import (
	"cmp"
	"slices"
)

// Upright adds an upright line, broken at each text that it would cross among some shapes.
func (p *Page) Upright(style Style, x, top, bottom int, among []Shape) {
	const clearance = 2
	var crossed []Shape
	for _, shape := range among {
		inTheWay := shape.Kind == Text && shape.Y+shape.Font.Size/3 > top && shape.Y-shape.Font.Size < bottom
		if inTheWay && x >= shape.X-clearance && x <= shape.X+shape.Font.Width(shape.Text)+clearance {
			crossed = append(crossed, shape)
		}
	}
	slices.SortFunc(crossed, func(a, b Shape) int { return cmp.Compare(a.Y, b.Y) })
	stroke := func(from, to int) {
		if from < to {
			p.Line(style, Point{X: x, Y: from}, Point{X: x, Y: to})
		}
	}
	for _, text := range crossed {
		stroke(top, text.Y-text.Font.Size)
		top = text.Y + text.Font.Size/3
	}
	stroke(top, bottom)
}
