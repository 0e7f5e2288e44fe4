package picture

import (
	"image"
	"image/color"
)

// bitmap is an image of up to 256 colours, chosen as it is painted. A chart has few, and with one byte for each pixel
// it takes a quarter of the memory, and far less time to compress.
type bitmap struct {
	*image.Paletted
	inks map[Color]*ink
}

// ink remembers the entries of the palette that a colour gives.
type ink struct {
	color Color
	solid uint8
	// over is by the entry under it, then by coverage: one more than the entry that results, or 0 until that is needed.
	over [paletteSize]*[coverages]uint16
}

const (
	paletteSize = 256
	coverages   = 16 // how finely an edge is smoothed
	// keptForSolids are the entries that smoothed edges leave free, so that a late bar still gets its own colour.
	keptForSolids = 48
	// unseen is a distance between two colours that makes no difference on an edge.
	unseen = 3 * 7 * 7
)

func newBitmap(width, height int) *bitmap {
	return &bitmap{Paletted: image.NewPaletted(image.Rect(0, 0, width, height), color.Palette{White}), inks: map[Color]*ink{}}
}

func (b *bitmap) inkOf(c Color) *ink {
	if b.inks[c] == nil {
		b.inks[c] = &ink{color: c, solid: b.entry(c, 0, paletteSize)}
	}
	return b.inks[c]
}

// entry gives the palette's nearest colour. If that is too far, it adds the colour, unless the palette has reached a size.
func (b *bitmap) entry(c Color, tolerance, size int) uint8 {
	nearest := b.Palette.Index(c)
	if len(b.Palette) >= size || distance(c, b.colorAt(nearest)) <= tolerance {
		return uint8(nearest)
	}
	b.Palette = append(b.Palette, c)
	return uint8(len(b.Palette) - 1)
}

func (b *bitmap) colorAt(entry int) Color {
	c, _ := b.Palette[entry].(Color)
	return c
}

func distance(a, b Color) int {
	square := func(x, y uint8) int { return (int(x) - int(y)) * (int(x) - int(y)) }
	return square(a.R, b.R) + square(a.G, b.G) + square(a.B, b.B)
}

func (b *bitmap) fill(area image.Rectangle, c Color) {
	area = area.Intersect(b.Rect)
	if area.Empty() {
		return
	}
	entry := b.inkOf(c).solid
	first := b.Pix[b.PixOffset(area.Min.X, area.Min.Y):][:area.Dx()]
	for x := range first {
		first[x] = entry
	}
	for y := area.Min.Y + 1; y < area.Max.Y; y++ {
		copy(b.Pix[b.PixOffset(area.Min.X, y):], first)
	}
}

// blend paints a colour through a mask, which is moved by an offset.
func (b *bitmap) blend(mask *image.Alpha, offset image.Point, c Color) {
	area := mask.Rect.Add(offset).Intersect(b.Rect)
	ink := b.inkOf(c)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		pixels := b.Pix[b.PixOffset(area.Min.X, y):][:area.Dx()]
		covered := mask.Pix[mask.PixOffset(area.Min.X-offset.X, y-offset.Y):][:area.Dx()]
		for x, alpha := range covered {
			coverage := int(alpha) * coverages / 256
			switch coverage {
			case 0:
			case coverages - 1:
				pixels[x] = ink.solid
			default:
				pixels[x] = b.mixed(ink, pixels[x], coverage)
			}
		}
	}
}

func (b *bitmap) mixed(ink *ink, under uint8, coverage int) uint8 {
	if ink.over[under] == nil {
		ink.over[under] = new([coverages]uint16)
	}
	known := &ink.over[under][coverage]
	if *known == 0 {
		c := mix(ink.color, b.colorAt(int(under)), coverage, coverages-1)
		*known = 1 + uint16(b.entry(c, unseen, paletteSize-keptForSolids))
	}
	return uint8(*known - 1)
}
