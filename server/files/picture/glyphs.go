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
	face  func() *font.Face
	plain [plainRunes]atomic.Pointer[glyph] // filled as they are met
}

// plainRunes reaches beyond punctuation, currencies and arrows.
const plainRunes = 0x2200

var (
	regular = typeface{face: parsedOnce(liberationsansregular.TTF)}
	bold    = typeface{face: parsedOnce(liberationsansbold.TTF)}
)

func typefaceOf(isBold bool) *typeface {
	if isBold {
		return &bold
	}
	return &regular
}

func parsedOnce(file []byte) func() *font.Face {
	return sync.OnceValue(func() *font.Face {
		face, err := font.ParseTTF(bytes.NewReader(file))
		if err != nil {
			panic(err) // the file is part of the program
		}
		return face
	})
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
	fontsLock.Lock()
	defer fontsLock.Unlock()
	face := t.face()
	id, found := face.NominalGlyph(r)
	if !found {
		return notPlain
	}
	g := &glyph{text: string(r), advance: int(face.HorizontalAdvance(id)*em/float32(face.Upem()) + 0.5)}
	g.add(face, id, 0, 0)
	return g
}

// printable makes a space of what would end a line.
func printable(r rune) rune {
	if unicode.IsControl(r) || unicode.In(r, unicode.Zl, unicode.Zp) {
		return ' '
	}
	return r
}
