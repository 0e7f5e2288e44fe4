package picture

import (
	"io"
	"slices"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/paint"
)

func pageOfChart(picture chart.Picture, size Size) *Page {
	page := NewPage(size)
	for _, shape := range picture.Shapes {
		painted := paint.Light.Style(shape)
		style := Style{Width: painted.StrokeWidth, Radius: painted.Radius, Dashed: painted.Dashed}
		if painted.HasFill {
			style.Fill = colorOf(painted.Fill)
		}
		if painted.HasStroke {
			style.Stroke = colorOf(painted.Stroke)
		}
		switch shape.Kind {
		case chart.Box:
			page.Box(shape.X, shape.Y, shape.W, shape.H, style)
		case chart.Polyline:
			page.Line(style, shape.Points...)
		case chart.Polygon:
			page.Polygon(style, shape.Points...)
		case chart.Text:
			page.Text(shape.X, shape.Y, shape.Text, Font{Size: painted.FontSize, Bold: painted.Bold, Color: style.Fill})
		}
	}
	return page
}

// PDF prints a picture on an upright A4 page.
func PDF(w io.Writer, title string, picture chart.Picture) error {
	_, err := WritePDF(w, Document{Title: title, Pages: slices.Values([]*Page{pageOfChart(picture, A4.Portrait())})})
	return err
}
