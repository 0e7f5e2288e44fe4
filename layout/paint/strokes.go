package paint

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/chart"
)

// Strokes writes a JSON array of SVG paths, each a class and then its data: one for each class of link, and one
// for the crowds. They are not markup because a browser parses SVG several times slower than it sets an attribute.
// Only what lies between y 0 and a height is written.
func (w *Writer) Strokes(links []chart.Link, crowds []chart.Crowd, height int) {
	w.Raw("[")
	separator := ""
	for class, name := range chart.LinkClassNames {
		inClass := func(link chart.Link) bool { return int(link.Class) == class }
		if !slices.ContainsFunc(links, inClass) {
			continue
		}
		w.Raw(separator).Raw(`["link `).Raw(name).Raw(`","`)
		for i := range links {
			if inClass(links[i]) {
				w.link(&links[i], height)
			}
		}
		w.Raw(`"]`)
		separator = ","
	}
	if len(crowds) > 0 {
		w.Raw(separator).Raw(`["crowd","`)
		for _, crowd := range crowds {
			for _, run := range crowd.Runs {
				w.Number("M", run.X).Number(" ", crowd.Y+chart.RowHeight/2).Number("h", run.W)
			}
		}
		w.Raw(`"]`)
	}
	w.Raw("]")
}

// overshoot is how many pixels a link is drawn beyond its band.
// It is more than an arrowhead or a corner needs, and a whole number of dashes.
const overshoot = 6

// link leaves out the bends beyond the band, so that a band which a link only crosses stays the same when its ends move.
func (w *Writer) link(link *chart.Link, height int) {
	above := func(p chart.Point) bool { return p.Y < -overshoot }
	below := func(p chart.Point) bool { return p.Y > height+overshoot }
	outside := func(a, b chart.Point) bool { return (above(a) && above(b)) || (below(a) && below(b)) }
	within := func(p chart.Point) chart.Point {
		return chart.Point{X: p.X, Y: min(max(p.Y, -overshoot), height+overshoot)}
	}
	points := link.Points
	first, last := 0, len(points)-1
	for first < last && outside(points[first], points[first+1]) {
		first++
	}
	for last > first && outside(points[last-1], points[last]) {
		last--
	}
	// It starts in the middle of a pixel, which keeps thin lines sharp.
	pen := within(points[first])
	w.Number("M", pen.X).Number(" ", pen.Y).Raw("m.5.5")
	for _, gap := range link.Breaks {
		w.step("l", pen, gap.From).step("m", gap.From, gap.To)
		pen = gap.To
	}
	for i := first + 1; i < last; i++ {
		before, after := link.Corner(i)
		w.step("l", pen, before).step("q", before, points[i]).step(" ", before, after)
		pen = after
	}
	tip := points[last]
	w.step("l", pen, within(tip))
	if !above(tip) && !below(tip) {
		left, right := link.Arrowhead()
		w.step("m", tip, left).step("l", left, tip).step(" ", tip, right)
	}
}

// step writes a path command with relative coordinates.
func (w *Writer) step(command string, from, to chart.Point) *Writer {
	return w.Number(command, to.X-from.X).Number(" ", to.Y-from.Y)
}
