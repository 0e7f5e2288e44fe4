package chart

import (
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// The screen's geometry as a picture, for the goldens and for the tests of links.

// Kind is the geometry of a Shape.
type Kind uint8

// The kinds of shape.
const (
	Box      Kind = iota // X, Y, W, H
	Polyline             // Points
	Polygon              // Points
	Text                 // X is its left edge and Y its baseline; it is already cut to fit
)

// Class is what a shape stands for; a palette turns it into a style.
type Class uint8

// The classes.
const (
	Paper Class = iota
	TimeOff
	Rule
	TodayLine
	Heading
	Body
	Muted
	BarFill
	BarDone
	BarCritical // an outline over the bar
	Solid       // a milestone or a group's bracket
	ShadowFill
	DeadlineMark
	WarningMark
	WarningText
	LinkLine // then one class for each further LinkClass
	FarLinkLine
	CriticalLinkLine
	ViolatedLinkLine
)

// Shape is a drawing primitive.
type Shape struct {
	Kind       Kind
	Class      Class
	Color      string // of the block or group: one of plan.ColorNames, or "#rrggbb"
	X, Y, W, H int
	Points     []Point
	Text       string
}

// Picture is shapes in the order in which they are painted.
type Picture struct {
	Width, Height int
	Shapes        []Shape
}

// Page is the part of a Gantt that a picture shows.
type Page struct {
	First, Count int       // slots; a Count of 0 takes all the rest
	Window       plan.Span // zero takes the Gantt's Window
	NameWidth    int       // of the column of names
}

// Window is the time that holds every shown block with its label.
func (g *Gantt) Window() plan.Span {
	start := g.Covered().Start
	if start == 0 {
		start = g.Settings.Start
	}
	left := g.X(start.Day().Midnight())
	right := left + maxLabel
	for id, slot := range g.blockSlots {
		if slot != 0 {
			_, end := g.footprint(plan.ID(id))
			right = max(right, end+MarkWidth)
			if old := g.options.Shadow.dates(plan.ID(id)); old.Start != 0 {
				left = min(left, g.X(old.Start))
				right = max(right, g.X(old.End))
			}
		}
	}
	return g.Span(Run{left - 2*Diamond, right - left + 4*Diamond})
}

// Picture draws a page with its names and time scale, and nothing outside its edges.
func (g *Gantt) Picture(page Page) Picture {
	if page.Count == 0 || page.First+page.Count > g.Slots {
		page.Count = g.Slots - page.First
	}
	if page.Window.Start == 0 {
		page.Window = g.Window()
	}
	left, right := g.X(page.Window.Start), g.X(page.Window.End)
	region := Region{First: page.First, Count: page.Count, Window: Run{left, right - left}}
	return g.Draw(g.Band(region), region, page.NameWidth)
}

// Draw paints a region's band under the time scale, beside a column of names.
func (s *Sheet) Draw(band Band, region Region, nameWidth int) Picture {
	window := region.Window
	c := canvas{
		Picture: Picture{Width: nameWidth + window.W, Height: ScaleHeight + region.Count*RowHeight},
		window:  window,
		shift:   nameWidth - window.X,
	}
	c.add(Shape{Kind: Box, Class: Paper, W: c.Width, H: c.Height})
	c.scale(s.Scale(window))
	c.Shapes = slices.Grow(c.Shapes, 2*len(band.Links)+3*len(band.Bars)+2*len(band.Rows))
	for _, link := range band.Links {
		c.link(link)
	}
	for _, bar := range band.Bars {
		c.bar(bar)
	}
	for _, row := range band.Rows {
		c.name(row, nameWidth)
	}
	c.add(Shape{Kind: Box, Class: Rule, X: nameWidth, W: 1, H: c.Height})
	return c.Picture
}

// canvas takes x on the chart's axis, and clips to its window.
type canvas struct {
	Picture
	window Run
	shift  int // from x on the axis to x in the picture
}

func (c *canvas) add(shape Shape) { c.Shapes = append(c.Shapes, shape) }

func (c *canvas) clip(run Run) Run {
	x := max(run.X, c.window.X)
	return Run{x + c.shift, min(run.Right(), c.window.Right()) - x}
}

func (c *canvas) box(class Class, color string, run Run, y, height int) {
	run = c.clip(run)
	if run.W > 0 {
		c.add(Shape{Kind: Box, Class: class, Color: color, X: run.X, Y: y, W: run.W, H: height})
	}
}

func (c *canvas) text(class Class, text string, room Run, baseline int) {
	room = c.clip(room)
	text = Cut(text, room.W)
	if text != "" {
		c.add(Shape{Kind: Text, Class: class, X: room.X, Y: baseline, Text: text})
	}
}

// polygon is drawn only if it is wholly in the window.
func (c *canvas) polygon(class Class, color string, points ...Point) {
	for i := range points {
		if points[i].X < c.window.X || points[i].X > c.window.Right() {
			return
		}
		points[i].X += c.shift
	}
	c.add(Shape{Kind: Polygon, Class: class, Color: color, Points: points})
}

func (c *canvas) diamond(class Class, color string, run Run, middle int) {
	x := run.X + Diamond
	c.polygon(class, color, Point{run.X, middle}, Point{x, middle - Diamond}, Point{run.Right(), middle}, Point{x, middle + Diamond})
}

func (c *canvas) scale(scale Scale) {
	const tier = ScaleHeight / 2
	for _, off := range scale.Off {
		c.box(TimeOff, "", off, ScaleHeight, c.Height-ScaleHeight)
	}
	for _, x := range scale.Rules {
		c.box(Rule, "", Run{x, 1}, ScaleHeight, c.Height-ScaleHeight)
	}
	for _, tick := range scale.Upper {
		c.box(Rule, "", Run{tick.X, 1}, 0, tier)
		room := Run{X: max(tick.X, c.window.X) + 5}
		room.W = tick.Right() - room.X
		c.text(Heading, tick.Label, room, tier-6)
	}
	for _, tick := range scale.Lower {
		width := TextWidth(tick.Label)
		room := Run{tick.X + (tick.W-width)/2, width} // centred
		if width <= tick.W && c.clip(room).W == width {
			c.text(Muted, tick.Label, room, ScaleHeight-7)
		}
	}
	c.add(Shape{Kind: Box, Class: Rule, Y: ScaleHeight - 1, W: c.Width, H: 1})
	c.box(TodayLine, "", Run{scale.Today, 1}, ScaleHeight, c.Height-ScaleHeight)
}

func (c *canvas) name(row Row, width int) {
	class := Body
	x := 8 + 12*min(row.Depth, 6)
	y := ScaleHeight + row.Y
	room := width - x - 8
	if row.Ref.Kind == plan.KindGroup {
		class = Heading
		room = room * 15 / 16 // bold is wider
		c.add(Shape{Kind: Box, Class: Rule, Y: y - 1, W: c.Width, H: 1})
	}
	if text := Cut(row.Name, room); text != "" {
		c.add(Shape{Kind: Text, Class: class, X: x, Y: y + RowHeight/2 + 4, Text: text})
	}
}

// link clips each step on its own, as they are all horizontal or vertical, and joins those that still meet.
func (c *canvas) link(link Link) {
	class := LinkLine + Class(link.Class)
	var reached Point
	drawStep := func(from, to Point) {
		from, to = c.toPicture(from), c.toPicture(to)
		start, end := c.clamp(from), c.clamp(to)
		// Clamping may shorten a step. If it moves the step sideways, the step was outside the window.
		sameColumn := from.X == to.X && start.X == from.X
		sameRow := from.Y == to.Y && start.Y == from.Y
		if start == end || (!sameColumn && !sameRow) {
			return
		}
		if start != reached {
			points := make([]Point, 0, len(link.Points))
			c.add(Shape{Kind: Polyline, Class: class, Points: append(points, start)})
		}
		line := &c.Shapes[len(c.Shapes)-1]
		line.Points = append(line.Points, end)
		reached = end
	}
	pen := link.Points[0]
	for _, gap := range link.Breaks {
		drawStep(pen, gap.From)
		pen = gap.To
	}
	for _, point := range link.Points[1:] {
		drawStep(pen, point)
		pen = point
	}
	left, right := link.Arrowhead()
	tip := link.Points[len(link.Points)-1]
	head := []Point{c.toPicture(left), c.toPicture(tip), c.toPicture(right)}
	for _, p := range head {
		if c.clamp(p) != p {
			return
		}
	}
	c.add(Shape{Kind: Polyline, Class: class, Points: head})
}

// toPicture converts a point of the band to the picture's pixels.
func (c *canvas) toPicture(p Point) Point { return Point{p.X + c.shift, p.Y + ScaleHeight} }

// clamp moves a point of the picture to the nearest one in the area where bars are drawn.
func (c *canvas) clamp(p Point) Point {
	left := c.window.X + c.shift
	return Point{min(max(p.X, left), c.Width), min(max(p.Y, ScaleHeight), c.Height)}
}

func (c *canvas) bar(bar Bar) {
	middle := ScaleHeight + bar.Y + RowHeight/2
	top := middle - BarHeight/2
	if bar.Traits&Inactive != 0 {
		bar.Color = "grey"
	}
	c.box(ShadowFill, "", bar.Shadow, top+BarHeight+1, 3)
	switch {
	case bar.Ref.Kind == plan.KindGroup:
		c.box(Solid, bar.Color, bar.Run, middle+6, 4)
		c.text(Heading, bar.Name, bar.Label, middle+2)
	case bar.Traits&Milestone != 0:
		c.diamond(Solid, bar.Color, bar.Run, middle)
		if bar.Traits&Critical != 0 {
			c.diamond(BarCritical, "", bar.Run, middle)
		}
	default:
		c.box(BarFill, bar.Color, bar.Run, top, BarHeight)
		c.box(BarDone, bar.Color, Run{bar.X, bar.W * bar.Filled / 100}, top, BarHeight)
		for _, pause := range bar.Pauses {
			c.box(Paper, "", pause, top, BarHeight)
		}
		if bar.Traits&Critical != 0 {
			c.box(BarCritical, "", bar.Run, top, BarHeight)
		}
	}
	if bar.HasDeadline {
		c.polygon(DeadlineMark, "", Point{bar.Deadline - 4, top - 5}, Point{bar.Deadline + 4, top - 5}, Point{bar.Deadline, top + 1})
	}
	if bar.Traits&Warnings != 0 {
		x := bar.Right() + 3
		c.polygon(WarningMark, "", Point{x, middle + 6}, Point{x + 7, middle - 7}, Point{x + 14, middle + 6})
		c.text(WarningText, "!", Run{x + 5, 9}, middle+5)
	}
	if bar.Ref.Kind != plan.KindGroup {
		c.text(Body, bar.Name, bar.Label, middle+4)
	}
}

// Cut shortens a text to a width, marking the cut with an ellipsis. With room for no letter, it is empty.
func Cut(text string, width int) string {
	if TextWidth(text) <= width {
		return text
	}
	room := width*8 - widthInEighths('…')
	for i, r := range text {
		room -= widthInEighths(r)
		if room >= 0 {
			continue
		}
		if i == 0 {
			return ""
		}
		return strings.TrimRight(text[:i], " ") + "…"
	}
	return ""
}
