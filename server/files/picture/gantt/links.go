package gantt

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/server/files/picture"
)

var linkStyles = [...]picture.Style{
	chart.QuietLink:    picture.LinkStyle,
	chart.FarLink:      picture.LinkStyle,
	chart.CriticalLink: {Stroke: picture.Danger},
	chart.ViolatedLink: {Stroke: picture.Danger, Dashed: true},
}

// A link over more rows than longLink is paler, so that many of them do not bury the bars.
const longLink = 12

var longLinkStyle = picture.Style{Stroke: picture.Tint(picture.Ink, 26)}

// links draws those of the band in hand. On one of several pages, a link with neither end there would tell nothing.
func (d *drawing) links(band chart.Band) {
	// Where links share a stretch, the one that matters most is on top.
	slices.SortStableFunc(band.Links, func(a, b chart.Link) int { return weightOf(a) - weightOf(b) })
	for _, link := range band.Links {
		from := d.slotAt(link.Points[0])
		to := d.slotAt(link.Points[len(link.Points)-1])
		if d.paged && !d.inHand(from) && !d.inHand(to) {
			continue
		}
		style := linkStyles[link.Class]
		if isPale(link) {
			style = longLinkStyle
		}
		for i, point := range link.Points {
			link.Points[i] = d.onPage(point)
		}
		if link.Class != chart.FarLink {
			link.Points = d.reach(link.Points, barsAt(band.Bars, (to-d.first)*chart.RowHeight), d.middle(to))
		}
		d.link(link, style)
	}
}

func isPale(link chart.Link) bool {
	drop := link.Points[len(link.Points)-1].Y - link.Points[0].Y
	return link.Class == chart.QuietLink && max(drop, -drop) > longLink*chart.RowHeight
}

func weightOf(link chart.Link) int {
	if isPale(link) {
		return -1
	}
	return int(link.Class)
}

func (d *drawing) inHand(slot int) bool { return slot >= d.first && slot < d.end }

// slotAt gives the slot of a point of the band in hand.
func (d *drawing) slotAt(p chart.Point) int {
	return min(max((d.first*chart.RowHeight+p.Y)/chart.RowHeight, 0), d.Slots-1)
}

// reach turns a link into the nearest of a lane's bars, if it comes down beside it. A narrow scale leaves many so.
func (d *drawing) reach(points []picture.Point, bars []chart.Bar, middle int) []picture.Point {
	const farthest = 20
	tip := &points[len(points)-1]
	if tip.X != points[len(points)-2].X {
		return points
	}
	step := farthest // sideways, to the nearest bar
	for i := range bars {
		run := d.extent(&bars[i])
		toBar := min(max(tip.X, run.X), run.Right()) - tip.X
		if run.W > 0 && max(toBar, -toBar) < max(step, -step) {
			step = toBar
		}
	}
	if step == farthest || max(step, -step) <= 1 {
		return points
	}
	tip.Y = middle
	return append(points, picture.Point{X: tip.X + step, Y: middle})
}

// onPage places a point of the band in hand. Paper's rows are lower than the screen's, and its bars with them.
func (d *drawing) onPage(p chart.Point) picture.Point {
	slot := d.slotAt(p)
	fromMiddle := p.Y - (slot-d.first)*chart.RowHeight - chart.RowHeight/2
	return picture.Point{X: d.x(p.X), Y: d.middle(slot) + fromMiddle*tightRow/chart.RowHeight}
}

// within moves a point to the nearest one in the timeline, beside the slots in hand.
func (d *drawing) within(p picture.Point) picture.Point {
	return picture.Point{X: d.clamp(p.X), Y: min(max(p.Y, d.top), d.bottom())}
}

// link clips each step on its own, as they are all horizontal or vertical, and joins those that still meet.
func (d *drawing) link(link chart.Link, style picture.Style) {
	var line []picture.Point
	flush := func() {
		if line != nil {
			d.marks.Add(picture.LinkMark)
			d.page.Line(style, line...)
		}
	}
	for i, to := range link.Points[1:] {
		from := link.Points[i]
		start, end := d.within(from), d.within(to)
		// Clamping may shorten a step. If it moves the step sideways, the step was outside.
		sameColumn := from.X == to.X && start.X == from.X
		sameRow := from.Y == to.Y && start.Y == from.Y
		if start == end || !sameColumn && !sameRow {
			continue
		}
		if line == nil || start != line[len(line)-1] {
			flush()
			line = append(make([]picture.Point, 0, len(link.Points)), start)
		}
		line = append(line, end)
	}
	flush()
	left, right := link.Arrowhead()
	tip := link.Points[len(link.Points)-1]
	if line != nil && d.within(left) == left && d.within(right) == right && d.within(tip) == tip {
		d.page.Line(picture.Style{Stroke: style.Stroke}, left, tip, right)
	}
}
