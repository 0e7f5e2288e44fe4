// Package picture is paper: pages of shapes and shaped text, and their writers for PDF, PNG and SVG.
// A page is laid out in whole pixels, from the top left corner inside its margins.
package picture

import (
	"image/color"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/paint"
)

// Color is opaque. Its zero value paints nothing.
type Color = color.RGBA

func colorOf(c paint.RGB) Color { return Color{R: c.R, G: c.G, B: c.B, A: 0xff} }

// The colours of the screen's light theme.
var (
	White   = colorOf(paint.Light.Paper)
	Ink     = colorOf(paint.Light.Ink)
	Muted   = Tint(Ink, 68) // for text that matters less
	Faint   = Tint(Ink, 45) // for links and a reference's bars
	Rule    = Tint(Ink, 12)
	Shade   = Tint(Ink, 4) // for a background
	Accent  = colorOf(paint.Light.Accent)
	Danger  = colorOf(paint.Light.Danger)
	Warning = colorOf(paint.Light.Warning)
)

// Named resolves one of plan.ColorNames, or "#rrggbb".
func Named(name string) Color { return colorOf(paint.Light.Color(name)) }

// Tint is a percentage of a colour on white.
func Tint(c Color, percent int) Color { return mix(c, Color{R: 0xff, G: 0xff, B: 0xff}, percent, 100) }

// mix lays some parts in a whole of one colour over another.
func mix(over, under Color, parts, whole int) Color {
	channel := func(a, b uint8) uint8 { return uint8((int(a)*parts + int(b)*(whole-parts)) / whole) }
	return Color{R: channel(over.R, under.R), G: channel(over.G, under.G), B: channel(over.B, under.B), A: 0xff}
}

// Point is a place in pixels.
type Point = chart.Point

// Style is how to paint a box, a line or a polygon.
type Style struct {
	Fill, Stroke Color
	Width        int // of the stroke; 0 is 1
	Radius       int // of a box's corners
	Dashed       bool
}

// The lengths of a dashed stroke, in pixels.
const dash, dashGap = 3, 2

func (s Style) fills() bool    { return s.Fill.A != 0 }
func (s Style) strokes() bool  { return s.Stroke.A != 0 }
func (s Style) thickness() int { return max(s.Width, 1) }

// Kind is the geometry of a Shape.
type Kind uint8

// The kinds of shape.
const (
	Box     Kind = iota // X, Y, W, H
	Line                // Points
	Polygon             // Points
	Text                // X is its left edge and Y its baseline
)

// Shape is a drawing primitive.
type Shape struct {
	Kind       Kind
	X, Y, W, H int
	Points     []Point
	Style
	Text string
	Font Font
}

func (s *Shape) radius() int { return min(s.Radius, s.W/2, s.H/2) }

// Page is shapes, in the order in which they are painted.
type Page struct {
	Size
	Shapes []Shape
}

// NewPage gives a blank page.
func NewPage(size Size) *Page { return &Page{Size: size} }

// Box adds a rectangle, unless it is empty. A square with a Radius of half its side is a disc.
func (p *Page) Box(x, y, width, height int, style Style) {
	if width > 0 && height > 0 {
		p.Shapes = append(p.Shapes, Shape{Kind: Box, X: x, Y: y, W: width, H: height, Style: style})
	}
}

// Line adds straight strokes through some points.
func (p *Page) Line(style Style, points ...Point) {
	style.Fill = Color{}
	if len(points) > 1 {
		p.Shapes = append(p.Shapes, Shape{Kind: Line, Points: points, Style: style})
	}
}

// Polygon adds a closed figure.
func (p *Page) Polygon(style Style, points ...Point) {
	if len(points) > 2 {
		p.Shapes = append(p.Shapes, Shape{Kind: Polygon, Points: points, Style: style})
	}
}

// Text adds one line of text from its left edge. Font.Cut and Font.Wrap make a text fit.
func (p *Page) Text(left, baseline int, text string, font Font) {
	if text != "" {
		p.Shapes = append(p.Shapes, Shape{Kind: Text, X: left, Y: baseline, Text: text, Font: font})
	}
}

// TextRight adds one line of text up to its right edge.
func (p *Page) TextRight(right, baseline int, text string, font Font) {
	p.Text(right-font.Width(text), baseline, text, font)
}

// TextCentred adds one line of text around its middle.
func (p *Page) TextCentred(middle, baseline int, text string, font Font) {
	p.Text(middle-font.Width(text)/2, baseline, text, font)
}

// Paragraph wraps a text to a width below a top edge, and gives its bottom edge.
func (p *Page) Paragraph(left, top, width int, text string, font Font) (bottom int) {
	for _, line := range font.Wrap(text, width) {
		p.Text(left, font.Baseline(top+font.LineHeight()/2), line, font)
		top += font.LineHeight()
	}
	return top
}
