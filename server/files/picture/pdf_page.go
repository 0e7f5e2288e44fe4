package picture

import (
	"fmt"
	"strconv"
)

// pdfPen writes a page's drawing operators. It remembers its state, and says only what changes.
type pdfPen struct {
	*printer
	fill, stroke Color
	thickness    int
	dashed       bool
	fontObject   reference
	fontSize     int
}

// The operators of the PDF standard that pages use.
const (
	opMoveTo, opLineTo, opCurveTo, opClosePath, opRectangle = "m", "l", "c", "h", "re"
	opFill, opStroke, opFillAndStroke, opDiscardPath        = "f", "S", "B", "n"
	opFillColor, opStrokeColor, opLineWidth                 = "rg", "RG", "w"
)

// do writes an operator after its operands.
func (p *pdfPen) do(operator string, operands ...int) {
	for _, operand := range operands {
		p.content = strconv.AppendInt(p.content, int64(operand), 10)
		p.content = append(p.content, ' ')
	}
	p.content = append(p.content, operator...)
	p.content = append(p.content, '\n')
}

// setColor gives each channel as a fraction of three digits.
func (p *pdfPen) setColor(operator string, current *Color, c Color) {
	if *current == c {
		return
	}
	*current = c
	for _, channel := range [...]uint8{c.R, c.G, c.B} {
		n := (int(channel)*1000 + 127) / 255
		p.content = append(p.content, byte('0'+n/1000), '.', byte('0'+n/100%10), byte('0'+n/10%10), byte('0'+n%10), ' ')
	}
	p.do(operator)
}

func (p *pdfPen) setStroke(style Style) {
	p.setColor(opStrokeColor, &p.stroke, style.Stroke)
	if p.thickness != style.thickness() {
		p.thickness = style.thickness()
		p.do(opLineWidth, p.thickness)
	}
	if p.dashed == style.Dashed {
		return
	}
	p.dashed = style.Dashed
	if p.dashed {
		p.content = fmt.Appendf(p.content, "[%d %d] 0 d\n", dash, dashGap)
	} else {
		p.do("[] 0 d")
	}
}

func (p *pdfPen) draw(shape *Shape) {
	if shape.Kind == Text {
		p.text(shape)
		return
	}
	if shape.fills() {
		p.setColor(opFillColor, &p.fill, shape.Fill)
	}
	if shape.strokes() {
		p.setStroke(shape.Style)
	}
	p.path(shape)
	switch {
	case shape.fills() && shape.strokes():
		p.do(opFillAndStroke)
	case shape.fills():
		p.do(opFill)
	case shape.strokes():
		p.do(opStroke)
	default:
		p.do(opDiscardPath)
	}
}

func (p *pdfPen) path(shape *Shape) {
	switch {
	case shape.Kind == Box && shape.radius() > 0:
		p.roundedBox(shape.X, shape.Y, shape.X+shape.W, shape.Y+shape.H, shape.radius())
	case shape.Kind == Box:
		p.do(opRectangle, shape.X, shape.Y, shape.W, shape.H)
	default:
		p.do(opMoveTo, shape.Points[0].X, shape.Points[0].Y)
		for _, point := range shape.Points[1:] {
			p.do(opLineTo, point.X, point.Y)
		}
		if shape.Kind == Polygon {
			p.do(opClosePath)
		}
	}
}

func (p *pdfPen) roundedBox(left, top, right, bottom, radius int) {
	near := (448*radius + 500) / 1000 // how far from a corner the control points of a quarter circle lie
	p.do(opMoveTo, left+radius, top)
	p.do(opLineTo, right-radius, top)
	p.do(opCurveTo, right-near, top, right, top+near, right, top+radius)
	p.do(opLineTo, right, bottom-radius)
	p.do(opCurveTo, right, bottom-near, right-near, bottom, right-radius, bottom)
	p.do(opLineTo, left+radius, bottom)
	p.do(opCurveTo, left+near, bottom, left, bottom-near, left, bottom-radius)
	p.do(opLineTo, left, top+radius)
	p.do(opCurveTo, left, top+near, left+near, top, left+radius, top)
	p.do(opClosePath)
}

func (p *pdfPen) text(shape *Shape) {
	glyphs := p.typeset(shape)
	font := p.fontFor(glyphs)
	p.setColor(opFillColor, &p.fill, shape.Font.Color)
	if p.fontObject != font.object || p.fontSize != shape.Font.Size {
		p.fontObject = font.object
		p.fontSize = shape.Font.Size
		p.content = fmt.Appendf(p.content, "/F%d %d Tf\n", int(font.object), p.fontSize)
	}
	p.content = append(p.content, "BT 1 0 0 -1 "...) // upright again, on a page that counts downwards
	p.do("Tm", shape.X, shape.Y)
	p.content = append(p.content, '<')
	for _, g := range glyphs {
		const digits = "0123456789ABCDEF"
		code := font.codeOf(g)
		p.content = append(p.content, digits[code>>12], digits[code>>8&15], digits[code>>4&15], digits[code&15])
	}
	p.do("> Tj ET")
}
