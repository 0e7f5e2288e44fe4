package picture

import (
	"fmt"
	"io"
	"iter"
	"slices"

	"github.com/palmaplan/palmaplan/layout/paint"
)

// Image is one sheet, drawn in parts so that a tall one need not be held whole.
type Image struct {
	Size
	Title string
	Parts iter.Seq[*Page] // each is painted over those before it
}

// ImageOf gives a page as an image.
func ImageOf(title string, page *Page) Image {
	return Image{Size: page.Size, Title: title, Parts: slices.Values([]*Page{page})}
}

// WriteSVG writes an image whose text stays text, in the reader's own fonts. It stops when w fails.
func WriteSVG(w io.Writer, image Image) error {
	const opening = "<svg xmlns='http://www.w3.org/2000/svg' font-family='Arial, Liberation Sans, Helvetica, sans-serif' font-size='%d' fill='%s' " +
		"stroke-linejoin='round' style='white-space:pre' width='%d' height='%d' viewBox='%d %[5]d %[3]d %[4]d'>"
	width, height := image.Outer()
	corner := -image.Margin()
	svg := svgWriter{colors: map[Color]string{}}
	svg.Bytes = fmt.Appendf(nil, opening, Body.Size, svg.spell(Ink), width, height, corner)
	svg.Open("title").Text(image.Title).Close()
	svg.shape(&Shape{Kind: Box, X: corner, Y: corner, W: width, H: height, Style: Style{Fill: White}})
	for part := range image.Parts {
		for i := range part.Shapes {
			svg.shape(&part.Shapes[i])
		}
		if _, err := w.Write(svg.Bytes); err != nil {
			return err
		}
		svg.Bytes = svg.Bytes[:0]
	}
	_, err := w.Write(append(svg.Bytes, "</svg>"...))
	return err
}

type svgWriter struct {
	paint.Writer
	colors map[Color]string
}

var shapeTags = [...]string{Box: "rect", Line: "polyline", Polygon: "polygon", Text: "text"}

func (w *svgWriter) spell(c Color) string {
	if c.A == 0 {
		return "none"
	}
	if w.colors[c] == "" {
		w.colors[c] = paint.RGB{R: c.R, G: c.G, B: c.B}.String()
	}
	return w.colors[c]
}

func (w *svgWriter) number(name string, n int) { w.Attr(name, "").Number("", n) }

func (w *svgWriter) shape(shape *Shape) {
	w.Open(shapeTags[shape.Kind])
	switch shape.Kind {
	case Text:
		w.text(shape)
		return
	case Box:
		w.number("x", shape.X)
		w.number("y", shape.Y)
		w.number("width", shape.W)
		w.number("height", shape.H)
		if shape.radius() > 0 {
			w.number("rx", shape.radius())
		}
	default:
		w.Attr("points", "")
		for _, point := range shape.Points {
			w.Number(" ", point.X).Number(",", point.Y)
		}
	}
	w.Attr("fill", w.spell(shape.Fill))
	if shape.strokes() {
		w.Attr("stroke", w.spell(shape.Stroke))
	}
	if shape.thickness() > 1 {
		w.number("stroke-width", shape.thickness())
	}
	if shape.Dashed {
		w.Attr("stroke-dasharray", "").Number("", dash).Number(" ", dashGap)
	}
	w.Close()
}

func (w *svgWriter) text(shape *Shape) {
	w.number("x", shape.X)
	w.number("y", shape.Y)
	if shape.Font.Size != Body.Size {
		w.number("font-size", shape.Font.Size)
	}
	if shape.Font.Bold {
		w.Attr("font-weight", "bold")
	}
	if shape.Font.Color != Ink {
		w.Attr("fill", w.spell(shape.Font.Color))
	}
	w.Text(shape.Text).Close()
}
