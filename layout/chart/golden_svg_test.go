package chart_test

import (
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/paint"
)

// svgOf paints a picture, so that a golden can be looked at.
func svgOf(picture chart.Picture) []byte {
	w := new(paint.Writer)
	w.Open("svg").Attr("xmlns", "http://www.w3.org/2000/svg").Attr("font-family", "Inter, Helvetica, Arial, sans-serif")
	w.Attr("width", "").Number("", picture.Width).Attr("height", "").Number("", picture.Height)
	w.Attr("viewBox", "0 0").Number(" ", picture.Width).Number(" ", picture.Height)
	for _, shape := range picture.Shapes {
		writeShape(w, shape, styleOf(shape))
	}
	return w.Close().Bytes
}

var shapeTags = [...]string{chart.Box: "rect", chart.Polyline: "polyline", chart.Polygon: "polygon", chart.Text: "text"}

func writeShape(w *paint.Writer, shape chart.Shape, style shapeStyle) {
	number := func(name string, n int) { w.Attr(name, "").Number("", n) }
	w.Open(shapeTags[shape.Kind])
	switch shape.Kind {
	case chart.Box:
		number("x", shape.X)
		number("y", shape.Y)
		number("width", shape.W)
		number("height", shape.H)
		if style.Radius > 0 {
			number("rx", style.Radius)
		}
	case chart.Text:
		number("x", shape.X)
		number("y", shape.Y)
		number("font-size", style.FontSize)
		if style.Bold {
			number("font-weight", 600)
		}
	default:
		w.Attr("points", "")
		for _, point := range shape.Points {
			w.Number(" ", point.X).Number(",", point.Y)
		}
	}
	if style.HasFill {
		w.Attr("fill", style.Fill.String())
	} else {
		w.Attr("fill", "none")
	}
	if style.HasStroke {
		w.Attr("stroke", style.Stroke.String())
		number("stroke-width", style.StrokeWidth)
	}
	if style.Dashed {
		w.Attr("stroke-dasharray", "3 2")
	}
	w.Text(shape.Text).Close()
}

// shapeStyle is how to paint a shape.
type shapeStyle struct {
	Fill, Stroke       paint.RGB
	HasFill, HasStroke bool
	StrokeWidth        int
	Radius             int // of a box's corners
	FontSize           int
	Bold, Dashed       bool
}

// styleOf resolves a shape's class and colour.
func styleOf(shape chart.Shape) shapeStyle {
	p := &paint.Light
	tint := func(c paint.RGB, percent int) paint.RGB {
		mix := func(channel uint8) uint8 { return uint8((int(channel)*percent + 255*(100-percent)) / 100) }
		return paint.RGB{R: mix(c.R), G: mix(c.G), B: mix(c.B)}
	}
	fill := func(color paint.RGB, percent, radius int) shapeStyle {
		return shapeStyle{Fill: tint(color, percent), HasFill: true, Radius: radius, FontSize: chart.FontSize}
	}
	stroke := func(color paint.RGB, percent, width int) shapeStyle {
		return shapeStyle{Stroke: tint(color, percent), HasStroke: true, StrokeWidth: width, Radius: 5}
	}
	color := p.Color(shape.Color)
	style := [...]shapeStyle{
		chart.Paper:            fill(p.Paper, 100, 0),
		chart.TimeOff:          fill(p.Ink, 4, 0),
		chart.Rule:             fill(p.Ink, 9, 0),
		chart.TodayLine:        fill(p.Accent, 100, 0),
		chart.Heading:          fill(p.Ink, 100, 0),
		chart.Body:             fill(p.Ink, 100, 0),
		chart.Muted:            fill(p.Ink, 68, 0),
		chart.BarFill:          fill(color, 26, 5),
		chart.BarDone:          fill(color, 54, 5),
		chart.BarCritical:      stroke(p.Danger, 100, 2),
		chart.Solid:            fill(color, 100, 2),
		chart.ShadowFill:       fill(p.Ink, 40, 1),
		chart.DeadlineMark:     fill(p.Ink, 100, 0),
		chart.WarningMark:      fill(p.Warning, 100, 0),
		chart.WarningText:      fill(p.Paper, 100, 0),
		chart.LinkLine:         stroke(p.Ink, 40, 1),
		chart.FarLinkLine:      stroke(p.Ink, 40, 1),
		chart.CriticalLinkLine: stroke(p.Danger, 100, 1),
		chart.ViolatedLinkLine: stroke(p.Danger, 100, 1),
	}[shape.Class]
	style.Bold = shape.Class == chart.Heading || shape.Class == chart.WarningText
	style.Dashed = shape.Class == chart.ViolatedLinkLine
	return style
}
