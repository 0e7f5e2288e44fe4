package paint

import "github.com/palmaplan/palmaplan/layout/chart"

// Strokes writes a JSON array of SVG paths, each a class and then its data: one for each class of link, and one
// for the crowds. They are not markup because a browser parses SVG several times slower than it sets an attribute.
// Only what lies between y 0 and a height is written.
func (w *Writer) Strokes(links []chart.Link, crowds []chart.Crowd, height int) {
	w.Raw("[")
	separator := `["`
	for class, name := range chart.LinkClassNames {
		opened := false
		for i := range links {
			if int(links[i].Class) != class {
				continue
			}
			if !opened {
				w.Raw(separator).Raw("link ").Raw(name).Raw(`","`)
				opened, separator = true, `"],["`
			}
			w.link(&links[i], height)
		}
	}
	for i, crowd := range crowds {
		if i == 0 {
			w.Raw(separator).Raw(`crowd","`)
			separator = `"],["`
		}
		for _, run := range crowd.Runs {
			w.Number("M", run.X).Number(" ", crowd.Y+chart.RowHeight/2).Number("h", run.W)
		}
	}
	if separator != `["` {
		w.Raw(`"]`)
	}
	w.Raw("]")
}

// overshoot is how far a link is followed out of its band: more than an arrowhead or a corner reaches, and whole dashes.
const overshoot = 6

// link leaves out the bends beyond the band, so that a band which a link only crosses stays the same when its ends move.
func (w *Writer) link(link *chart.Link, height int) {
	side := func(p chart.Point) int { return min(max(p.Y+overshoot, -1), 0) + min(max(p.Y-height-overshoot, 0), 1) }
	within := func(p chart.Point) chart.Point {
		return chart.Point{X: p.X, Y: min(max(p.Y, -overshoot), height+overshoot)}
	}
	points, first, last := link.Points, 0, len(link.Points)-1
	for first < last && side(points[first]) != 0 && side(points[first+1]) == side(points[first]) {
		first++
	}
	for last > first && side(points[last]) != 0 && side(points[last-1]) == side(points[last]) {
		last--
	}
	// It starts in the middle of a pixel, which keeps thin lines sharp.
	pen := within(points[first])
	w.Number("M", pen.X).Number(" ", pen.Y).Raw("m.5.5")
	for i := first + 1; i < last; i++ {
		before, after := link.Corner(i)
		w.step("l", pen, before).step("q", before, points[i]).step(" ", before, after)
		pen = after
	}
	tip := points[last]
	if w.step("l", pen, within(tip)); side(tip) == 0 {
		left, right := link.Arrowhead()
		w.step("m", tip, left).step("l", left, tip).step(" ", tip, right)
	}
}

func (w *Writer) step(command string, from, to chart.Point) *Writer {
	return w.Number(command, to.X-from.X).Number(" ", to.Y-from.Y)
}
