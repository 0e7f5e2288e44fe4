package picture

import (
	"context"
	"image"
	"image/png"
	"io"
	"math"

	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/draw"
	"golang.org/x/image/vector"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// maxPixels keeps a PNG within 50 MB of memory, and within what viewers open.
const maxPixels = 50_000_000

// TallestPNG is the most height that a PNG of some width may have.
func TallestPNG(width int) int { return maxPixels / width }

// WritePNG paints an image, at double density while it is small enough, and names the texts that lack a font.
func WritePNG(ctx context.Context, w io.Writer, picture Image) ([]plan.Message, error) {
	width, height := picture.Outer()
	r := &raster{density: 1, margin: picture.Margin(), glyphMasks: map[glyphKey]*image.Alpha{}}
	if width*height < maxPixels/10 {
		r.density = 2
	}
	r.bitmap = newBitmap(width*r.density, height*r.density)
	for part := range picture.Parts {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for i := range part.Shapes {
			r.draw(&part.Shapes[i])
		}
	}
	return r.Warnings(), (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, r.Paletted)
}

// raster paints shapes on a bitmap.
type raster struct {
	Proof
	*bitmap
	density, margin int
	outline         vector.Rasterizer
	glyphMasks      map[glyphKey]*image.Alpha
}

// spot is a place on the bitmap.
type spot struct{ x, y float32 }

func (r *raster) spotOf(x, y int) spot {
	return spot{float32((x + r.margin) * r.density), float32((y + r.margin) * r.density)}
}

func (r *raster) draw(shape *Shape) {
	if shape.Kind == Text {
		r.text(shape)
		return
	}
	corners := r.cornersOf(shape)
	if shape.fills() && shape.Kind == Box {
		r.fillBox(shape, corners)
	} else if shape.fills() {
		r.fillPolygon(corners, shape.Fill)
	}
	if !shape.strokes() {
		return
	}
	if shape.Kind != Line {
		corners = append(corners, corners[0])
	}
	for i := 1; i < len(corners); i++ {
		r.stroke(corners[i-1], corners[i], shape.Style)
	}
}

// cornersOf goes round a shape. A box's rounded corners become short straight steps, clockwise from the top left.
func (r *raster) cornersOf(shape *Shape) []spot {
	var corners []spot
	for _, point := range shape.Points {
		corners = append(corners, r.spotOf(point.X, point.Y))
	}
	if shape.Kind != Box {
		return corners
	}
	inset := shape.radius()
	left, right := shape.X+inset, shape.X+shape.W-inset
	top, bottom := shape.Y+inset, shape.Y+shape.H-inset
	steps := min(inset, 8)
	radius := float64(inset * r.density)
	for quarter, centre := range [...]spot{r.spotOf(left, top), r.spotOf(right, top), r.spotOf(right, bottom), r.spotOf(left, bottom)} {
		for step := range steps + 1 {
			sin, cos := math.Sincos((float64(quarter) + float64(step)/float64(max(steps, 1))) * math.Pi / 2)
			corners = append(corners, spot{centre.x - float32(radius*cos), centre.y - float32(radius*sin)})
		}
	}
	return corners
}

// fillBox traces only a box's rounded ends, since the part between them is plain.
func (r *raster) fillBox(shape *Shape, corners []spot) {
	inset := shape.radius()
	r.fillBetween(r.spotOf(shape.X+inset, shape.Y), r.spotOf(shape.X+shape.W-inset, shape.Y+shape.H), shape.Fill)
	if inset > 0 {
		quarter := len(corners) / 4
		r.fillPolygon(corners[quarter:3*quarter], shape.Fill)
		r.fillPolygon(append(corners[3*quarter:len(corners):len(corners)], corners[:quarter]...), shape.Fill)
	}
}

func (r *raster) fillBetween(a, b spot, color Color) {
	r.fill(image.Rect(rounded(a.x), rounded(a.y), rounded(b.x), rounded(b.y)), color)
}

func (r *raster) stroke(from, to spot, style Style) {
	length := float32(math.Hypot(float64(to.x-from.x), float64(to.y-from.y)))
	if length == 0 {
		return
	}
	dx, dy := (to.x-from.x)/length, (to.y-from.y)/length
	half := float32(style.thickness()*r.density) / 2
	piece := func(start, end float32) {
		at := func(along, across float32) spot {
			return spot{from.x + along*dx - across*dy, from.y + along*dy + across*dx}
		}
		if dx == 0 || dy == 0 {
			r.fillBetween(at(start, -half), at(end, half), style.Stroke)
		} else {
			r.fillPolygon([]spot{at(start, -half), at(end, -half), at(end, half), at(start, half)}, style.Stroke)
		}
	}
	if !style.Dashed {
		piece(-half/2, length+half/2) // a little beyond each end, which closes the joints
		return
	}
	for start := float32(0); start < length; start += float32((dash + dashGap) * r.density) {
		piece(start, min(start+float32(dash*r.density), length))
	}
}

func (r *raster) fillPolygon(corners []spot, color Color) {
	bounds := boundsOf(corners).Intersect(r.Rect)
	if bounds.Empty() {
		return
	}
	r.outline.Reset(bounds.Dx(), bounds.Dy())
	left, top := float32(bounds.Min.X), float32(bounds.Min.Y)
	r.outline.MoveTo(corners[0].x-left, corners[0].y-top)
	for _, corner := range corners[1:] {
		r.outline.LineTo(corner.x-left, corner.y-top)
	}
	r.blend(r.traced(bounds), image.Point{}, color)
}

func boundsOf(spots []spot) image.Rectangle {
	var bounds image.Rectangle
	for _, s := range spots {
		x, y := rounded(s.x), rounded(s.y)
		bounds = bounds.Union(image.Rect(x-1, y-1, x+1, y+1))
	}
	return bounds
}

// traced gives how much of each pixel the outline in hand covers.
func (r *raster) traced(bounds image.Rectangle) *image.Alpha {
	mask := image.NewAlpha(bounds)
	r.outline.ClosePath()
	r.outline.DrawOp = draw.Src
	r.outline.Draw(mask, bounds, image.Opaque, image.Point{})
	return mask
}

// glyphKey tells a glyph at a size, and at one of the phases between two pixels.
type glyphKey struct {
	glyph       *glyph
	size, phase int
}

const phases = 4

func (r *raster) text(shape *Shape) {
	start := r.spotOf(shape.X, shape.Y)
	size := shape.Font.Size * r.density
	advance := 0
	for _, g := range r.typeset(shape) {
		x := advance * size * phases / em
		advance += g.advance
		if len(g.outline) == 0 {
			continue
		}
		key := glyphKey{g, size, (x%phases + phases) % phases}
		if r.glyphMasks[key] == nil {
			r.glyphMasks[key] = r.traceGlyph(key)
		}
		r.blend(r.glyphMasks[key], image.Pt(int(start.x)+x/phases, int(start.y)), shape.Font.Color)
	}
}

// traceGlyph gives a mask around the start of the glyph's baseline.
func (r *raster) traceGlyph(key glyphKey) *image.Alpha {
	scale := float32(key.size) / em
	var spots []spot
	for _, segment := range key.glyph.outline {
		for _, point := range segment.ArgsSlice() {
			spots = append(spots, spot{point.X*scale + float32(key.phase)/phases, -point.Y * scale})
		}
	}
	bounds := boundsOf(spots)
	for i := range spots {
		spots[i].x -= float32(bounds.Min.X)
		spots[i].y -= float32(bounds.Min.Y)
	}
	r.outline.Reset(bounds.Dx(), bounds.Dy())
	for _, segment := range key.glyph.outline {
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			r.outline.ClosePath()
			r.outline.MoveTo(spots[0].x, spots[0].y)
		case opentype.SegmentOpLineTo:
			r.outline.LineTo(spots[0].x, spots[0].y)
		case opentype.SegmentOpQuadTo:
			r.outline.QuadTo(spots[0].x, spots[0].y, spots[1].x, spots[1].y)
		case opentype.SegmentOpCubeTo:
			r.outline.CubeTo(spots[0].x, spots[0].y, spots[1].x, spots[1].y, spots[2].x, spots[2].y)
		}
		spots = spots[len(segment.ArgsSlice()):]
	}
	return r.traced(bounds)
}
