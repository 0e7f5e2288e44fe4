package timeline

import (
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/portfolio"
)

// The sizes of a picture, in pixels.
const (
	HeadHeight   = 40
	RowHeight    = 42
	LegendHeight = 28

	margin      = 8
	statusWidth = 160
	barHeight   = 12
	markRadius  = 5
)

// healthColors are among plan.ColorNames. A row also says its health in words.
var healthColors = [...]string{
	portfolio.Late: "red", portfolio.AtRisk: "orange", portfolio.OnTrack: "blue", portfolio.Done: "grey", portfolio.Unplanned: "grey",
}

// canvas is a picture being drawn.
type canvas struct {
	chart.Picture
	*Chart
	track chart.Run // in pixels
}

// Picture draws the chart as primitives, at a width of 600 pixels or more. Take a Page first to fit a height:
// a picture is HeadHeight and LegendHeight high, and RowHeight more for each row.
func (c *Chart) Picture(width int) chart.Picture {
	names := width * 3 / 10
	bottom := HeadHeight + len(c.Rows)*RowHeight
	p := canvas{Picture: chart.Picture{Width: width, Height: bottom + LegendHeight}, Chart: c, track: chart.Run{X: names, W: width - names - statusWidth}}
	p.box(chart.Paper, "", chart.Run{W: width}, 0, p.Height)
	p.scale(bottom)
	for i, row := range c.Rows {
		p.row(row, HeadHeight+i*RowHeight)
	}
	for _, arrow := range c.Arrows {
		if arrow.Shown {
			p.arrow(arrow, bottom)
		}
	}
	p.legend(bottom + LegendHeight/2)
	return p.Picture
}

func (p *canvas) pixel(x int) int { return p.track.X + x*p.track.W/Track }

func (p *canvas) pixels(run chart.Run) chart.Run {
	return chart.Run{X: p.pixel(run.X), W: p.pixel(run.Right()) - p.pixel(run.X)}
}

func (p *canvas) box(class chart.Class, color string, run chart.Run, top, height int) {
	if run.W > 0 {
		p.Shapes = append(p.Shapes, chart.Shape{Kind: chart.Box, Class: class, Color: color, X: run.X, Y: top, W: run.W, H: height})
	}
}

func (p *canvas) text(class chart.Class, text string, room chart.Run, baseline int) {
	if class == chart.Heading {
		room.W = room.W * 15 / 16 // bold is wider
	}
	if cut := chart.Cut(text, room.W); cut != "" {
		p.Shapes = append(p.Shapes, chart.Shape{Kind: chart.Text, Class: class, X: room.X, Y: baseline, Text: cut})
	}
}

func (p *canvas) line(class chart.Class, points ...chart.Point) {
	p.Shapes = append(p.Shapes, chart.Shape{Kind: chart.Polyline, Class: class, Points: points})
}

func (p *canvas) scale(bottom int) {
	room := func(tick Tick) chart.Run { return chart.Run{X: p.pixel(tick.X) + labelInset, W: p.track.W} }
	for _, year := range p.Years {
		if year.fits(year.W, p.track.W) {
			p.text(chart.Heading, year.Label, room(year), 16)
		}
	}
	for i, tick := range p.Ticks {
		if tick.Ruled {
			p.box(chart.Rule, "", chart.Run{X: p.pixel(tick.X), W: 1}, HeadHeight/2, bottom-HeadHeight/2)
		}
		if p.Labelled(i, p.track.W) {
			p.text(chart.Muted, tick.Label, room(tick), HeadHeight-7)
		}
	}
	p.box(chart.Rule, "", chart.Run{W: p.Width}, HeadHeight-1, 1)
	if p.ShowsToday {
		p.box(chart.TodayLine, "", chart.Run{X: p.pixel(p.TodayX), W: 1}, HeadHeight, bottom-HeadHeight)
	}
}

func (p *canvas) row(row Row, top int) {
	middle := top + RowHeight/2
	names := chart.Run{X: margin, W: p.track.X - 2*margin}
	status := chart.Run{X: p.track.Right() + margin, W: statusWidth - margin}
	p.text(chart.Heading, row.Name, names, middle-3)
	p.text(chart.Muted, p.Remark(row), names, middle+12)
	p.text(chart.Heading, p.HealthName(row.Health), status, middle-3)
	p.text(chart.Muted, p.Figures(row), status, middle+12)
	p.box(chart.Rule, "", chart.Run{W: p.Width}, top+RowHeight-1, 1)
	if row.Outside != Inside {
		p.text(chart.Muted, p.Whereabouts(row), p.track, middle+4)
		return
	}
	color := healthColors[row.Health]
	p.box(chart.ShadowFill, "", p.pixels(row.Shadow), middle+barHeight/2+2, 3)
	p.box(chart.BarFill, color, p.pixels(row.Bar), middle-barHeight/2, barHeight)
	p.box(chart.BarDone, color, p.pixels(row.Done), middle-barHeight/2, barHeight)
	for _, mark := range row.Marks {
		p.mark(mark.State, p.pixel(mark.X), middle)
	}
}

// mark is solid for a milestone that is reached, and otherwise hollow, with a heavier edge if it is behind.
func (p *canvas) mark(state MarkState, x, y int) {
	diamond := func(class chart.Class, radius int) {
		corners := []chart.Point{{X: x - radius, Y: y}, {X: x, Y: y - radius}, {X: x + radius, Y: y}, {X: x, Y: y + radius}}
		p.Shapes = append(p.Shapes, chart.Shape{Kind: chart.Polygon, Class: class, Color: "red", Points: corners})
	}
	if state == Behind {
		diamond(chart.Solid, markRadius+3)
	} else {
		diamond(chart.DeadlineMark, markRadius+1)
	}
	if state != Reached {
		diamond(chart.Paper, markRadius-1)
	}
}

// arrow runs between the middles of two rows, or to the chart's edge for a row on another page.
func (p *canvas) arrow(arrow Arrow, bottom int) {
	middle := func(row int) int { return min(max(HeadHeight+row*RowHeight+RowHeight/2, HeadHeight), bottom) }
	direction := 1
	if arrow.To < arrow.From {
		direction = -1
	}
	x := p.pixel(arrow.X)
	tip := middle(arrow.To)
	if p.hasRow(arrow.To) {
		tip -= direction * (markRadius + 3)
		p.arrowhead(x, tip, direction)
	}
	p.line(chart.LinkLine, chart.Point{X: x, Y: middle(arrow.From)}, chart.Point{X: x, Y: tip})
}

// arrowhead points down for a direction of 1, and up for -1.
func (p *canvas) arrowhead(x, tip, direction int) {
	base := tip - 6*direction
	corners := []chart.Point{{X: x - 3, Y: base}, {X: x + 3, Y: base}, {X: x, Y: tip}}
	p.Shapes = append(p.Shapes, chart.Shape{Kind: chart.Polygon, Class: chart.DeadlineMark, Points: corners})
}

func (p *canvas) legend(middle int) {
	const sampleWidth = 14
	x := margin
	// entry writes a word, and gives the place of its sample.
	entry := func(word *plan.Phrase) chart.Run {
		sample := chart.Run{X: x, W: sampleWidth}
		label := chart.Run{X: sample.Right() + 5, W: chart.TextWidth(word.In(p.Lang))}
		p.text(chart.Muted, word.In(p.Lang), label, middle+4)
		x = label.Right() + 14
		return sample
	}
	p.box(chart.BarDone, "blue", entry(&doneWord), middle-5, 10)
	p.box(chart.ShadowFill, "", entry(&baselineWord), middle-1, 3)
	for state := range markWords {
		p.mark(MarkState(state), entry(&markWords[state]).X+sampleWidth/2, middle)
	}
	if p.ShowsToday {
		p.box(chart.TodayLine, "", chart.Run{X: entry(&todayWord).X + sampleWidth/2, W: 1}, middle-6, 12)
	}
	if len(p.Arrows) > 0 {
		centre := entry(&linkWord).X + sampleWidth/2
		p.line(chart.LinkLine, chart.Point{X: centre, Y: middle - 6}, chart.Point{X: centre, Y: middle + 6})
		p.arrowhead(centre, middle+6, 1)
	}
}
