package picture

import (
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"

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

var shapeTags = [...]string{Box: "<rect", Line: "<polyline", Polygon: "<polygon", Text: "<text"}

func (w *svgWriter) spell(c Color) string {
	if c.A == 0 {
		return "none"
	}
	if w.colors[c] == "" {
		w.colors[c] = paint.RGB{R: c.R, G: c.G, B: c.B}.String()
	}
	return w.colors[c]
}

// appendNumber adds an attribute. Numbers and colours need no escape, and a large chart is mostly made of them.
func appendNumber(tag []byte, name string, n int) []byte {
	tag = append(append(append(tag, ' '), name...), "='"...)
	return append(strconv.AppendInt(tag, int64(n), 10), '\'')
}

func (w *svgWriter) appendColor(tag []byte, name string, c Color) []byte {
	tag = append(append(append(tag, ' '), name...), "='"...)
	return append(append(tag, w.spell(c)...), '\'')
}

func (w *svgWriter) shape(shape *Shape) {
	tag := w.Bytes
	tag = append(tag, shapeTags[shape.Kind]...)
	switch shape.Kind {
	case Text:
		w.text(tag, shape)
		return
	case Box:
		tag = appendNumber(tag, "x", shape.X)
		tag = appendNumber(tag, "y", shape.Y)
		tag = appendNumber(tag, "width", shape.W)
		tag = appendNumber(tag, "height", shape.H)
		if shape.radius() > 0 {
			tag = appendNumber(tag, "rx", shape.radius())
		}
	default:
		tag = append(tag, " points='"...)
		for _, point := range shape.Points {
			tag = strconv.AppendInt(append(tag, ' '), int64(point.X), 10)
			tag = strconv.AppendInt(append(tag, ','), int64(point.Y), 10)
		}
		tag = append(tag, '\'')
	}
	tag = w.appendColor(tag, "fill", shape.Fill)
	if shape.strokes() {
		tag = w.appendColor(tag, "stroke", shape.Stroke)
	}
	if shape.thickness() > 1 {
		tag = appendNumber(tag, "stroke-width", shape.thickness())
	}
	if shape.Dashed {
		tag = fmt.Appendf(tag, " stroke-dasharray='%d %d'", dash, dashGap)
	}
	tag = append(tag, "/>"...)
	w.Bytes = tag
}

func (w *svgWriter) text(tag []byte, shape *Shape) {
	tag = appendNumber(tag, "x", shape.X)
	tag = appendNumber(tag, "y", shape.Y)
	if shape.Font.Size != Body.Size {
		tag = appendNumber(tag, "font-size", shape.Font.Size)
	}
	if shape.Font.Bold {
		tag = append(tag, " font-weight='bold'"...)
	}
	if shape.Font.Color != Ink {
		tag = w.appendColor(tag, "fill", shape.Font.Color)
	}
	w.Bytes = tag
	w.Raw(">").Text(shape.Text).Raw("</text>")
}
