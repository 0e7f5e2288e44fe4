package picture

import (
	"cmp"
	"slices"
)

// Upright adds an upright line, broken at each text that it would cross among some shapes.
// The break is wide, or the eye would join its ends through the letters.
func (p *Page) Upright(style Style, x, top, bottom int, among []Shape) {
	const beside, above, below = 2, 4, 5
	type gap struct{ top, bottom int }
	var gaps []gap
	for i := range among {
		shape := &among[i]
		if shape.Kind != Text || x < shape.X-beside {
			continue
		}
		line := gap{shape.Y - shape.Font.Size, shape.Y + shape.Font.Size/3}
		if line.bottom > top && line.top < bottom && x <= shape.X+shape.Font.Width(shape.Text)+beside {
			gaps = append(gaps, gap{line.top - above, line.bottom + below})
		}
	}
	slices.SortFunc(gaps, func(a, b gap) int { return cmp.Compare(a.top, b.top) })
	stroke := func(from, to int) {
		if from < to {
			p.Line(style, Point{X: x, Y: from}, Point{X: x, Y: to})
		}
	}
	for _, each := range gaps {
		stroke(top, each.top)
		top = max(top, each.bottom)
	}
	stroke(top, bottom)
}
