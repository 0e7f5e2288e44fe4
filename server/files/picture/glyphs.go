package picture

import (
	"bytes"
	"sync"
	"sync/atomic"
	"unicode"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	imagefont "golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// em is a font's size, in the units of glyphs.
const em = 1000

// glyph is the drawing of some characters that cannot be told apart: a letter with its marks, a ligature or a syllable.
// A PDF can therefore give each one its text. It never changes.
type glyph struct {
	text    string // in the order of drawing, from the left
	advance int
	outline []opentype.Segment // upwards from the start of its baseline
	lacked  bool               // no font has it, so its outline is a box
}

// add draws one of a font's glyphs, at a place in the units of em.
func (g *glyph) add(face *font.Face, id font.GID, x, y float32) {
	outline, found := face.GlyphDataOutline(id)
	if id == 0 || !found { // a font of coloured pictures has no outlines
		g.lacked = true
		face = typefaceOf(false).face()
		outline, _ = face.GlyphDataOutline(0)
	}
	scale := em / float32(face.Upem())
	for _, segment := range outline.Segments {
		for i, point := range segment.ArgsSlice() {
			segment.Args[i] = opentype.SegmentPoint{X: x + point.X*scale, Y: y + point.Y*scale}
		}
		g.outline = append(g.outline, segment)
	}
}

// fontsLock guards every font.Face, since they keep caches.
var fontsLock sync.Mutex

// typeface is a font in the program: Liberation Sans, which has the widths of Arial, the font that an SVG asks for.
type typeface struct {
	face  func() *font.Face                 // for shaping; it reads every outline at once, which takes milliseconds
	lazy  func() *sfnt.Font                 // for plain letters; it reads only those asked for
	plain [plainRunes]atomic.Pointer[glyph] // filled as they are met
}

// plainRunes reaches beyond punctuation, currencies and arrows.
const plainRunes = 0x2200

var (
	regular = newTypeface(liberationsansregular.TTF)
	bold    = newTypeface(liberationsansbold.TTF)
)

func typefaceOf(isBold bool) *typeface {
	if isBold {
		return &bold
	}
	return &regular
}

func newTypeface(file []byte) typeface {
	return typeface{
		face: sync.OnceValue(func() *font.Face { return builtIn(font.ParseTTF(bytes.NewReader(file))) }),
		lazy: sync.OnceValue(func() *sfnt.Font { return builtIn(sfnt.Parse(file)) }),
	}
}

// builtIn gives what was read from a font that is part of the program, which cannot fail.
func builtIn[T any](read T, err error) T {
	if err != nil {
		panic(err)
	}
	return read
}

// typeset appends the glyphs of one line of text, from left to right.
// Most texts are plain letters side by side, and are spared the cost of shaping.
func typeset(glyphs []*glyph, text string, isBold bool) []*glyph {
	t := typefaceOf(isBold)
	start := len(glyphs)
	for _, r := range text {
		g := t.plainGlyph(r)
		if g == notPlain {
			return append(glyphs[:start], shaped(text, isBold)...)
		}
		glyphs = append(glyphs, g)
	}
	return glyphs
}

// notPlain stands for a character that needs shaping or another font.
var notPlain = &glyph{}

func (t *typeface) plainGlyph(r rune) *glyph {
	if r >= plainRunes {
		return notPlain
	}
	if g := t.plain[r].Load(); g != nil {
		return g
	}
	t.plain[r].CompareAndSwap(nil, t.drawPlain(printable(r)))
	return t.plain[r].Load()
}

func (t *typeface) drawPlain(r rune) *glyph {
	if !unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Common) || unicode.In(r, unicode.Mark, unicode.Cf) {
		return notPlain
	}
	file := t.lazy()
	var buffer sfnt.Buffer
	id := builtIn(file.GlyphIndex(&buffer, r))
	if id == 0 {
		return notPlain
	}
	size := fixed.I(em)
	advance := builtIn(file.GlyphAdvance(&buffer, id, size, imagefont.HintingNone))
	g := &glyph{text: string(r), advance: advance.Round()}
	for _, segment := range builtIn(file.LoadGlyph(&buffer, id, size, nil)) {
		g.outline = append(g.outline, upwards(segment))
	}
	return g
}

var segmentOps = [...]opentype.SegmentOp{
	sfnt.SegmentOpMoveTo: opentype.SegmentOpMoveTo,
	sfnt.SegmentOpLineTo: opentype.SegmentOpLineTo,
	sfnt.SegmentOpQuadTo: opentype.SegmentOpQuadTo,
	sfnt.SegmentOpCubeTo: opentype.SegmentOpCubeTo,
}

// upwards converts a segment that counts downwards, in 64ths.
func upwards(segment sfnt.Segment) opentype.Segment {
	converted := opentype.Segment{Op: segmentOps[segment.Op]}
	for i, point := range segment.Args {
		converted.Args[i] = opentype.SegmentPoint{X: float32(point.X) / 64, Y: float32(-point.Y) / 64}
	}
	return converted
}

// printable makes a space of what would end a line.
func printable(r rune) rune {
	if unicode.IsControl(r) || unicode.In(r, unicode.Zl, unicode.Zp) {
		return ' '
	}
	return r
}
