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
		writeShape(w, shape, paint.Light.Style(shape))
	}
	return w.Close().Bytes
}

var shapeTags = [...]string{chart.Box: "rect", chart.Polyline: "polyline", chart.Polygon: "polygon", chart.Text: "text"}

func writeShape(w *paint.Writer, shape chart.Shape, style paint.Style) {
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
