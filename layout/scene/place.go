package scene

import (
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// inSightBy is how much of a bar must show for it to count as in sight, in pixels.
const inSightBy = 24

// anchored gives the scroll position that keeps a request's anchor where it was on screen, though the rows have changed.
// A folded group stands for what it hides. If the anchor is gone, the chart shows its first rows.
func (r Request) anchored(g *chart.Gantt) chart.Point {
	at := chart.Point{X: r.Number(KeyX) - g.Left}
	parts := words(r.Text(KeyAnchor))
	ref, _ := plan.ParseRef(parts[0])
	_, span := placeOf(g.Analysis, ref)
	slot := g.SlotStandingFor(ref)
	if slot < 0 {
		return at
	}
	height := clamp(r.Number(KeyHeight)-chart.ScaleHeight, chart.RowHeight, 4000)
	below := min(number(parts[len(parts)-1]), height-chart.RowHeight)
	at.Y = clamp(slot*chart.RowHeight-below, 0, max(g.Slots*chart.RowHeight-height+chart.RowHeight, 0))
	start, end := g.X(span.Start), g.X(span.End)
	outOfSight := end < at.X || start > at.X+r.width()-inSightBy
	if span.Start != 0 && outOfSight && r.Text(KeyLayout) != "grid" {
		at.X = max(start-r.width()/4, 0)
	}
	return at
}
