package picture

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/go-text/typesetting/font/opentype"
)

// A PDF holds glyphs' outlines in the Compact Font Format, of Adobe's technical notes 5176 and 5177.

const fontName = "PalmaPlanText"

// fontBox is wide enough for a syllable of several letters.
var fontBox = []int{-em, -em, 4 * em, 2 * em}

// The keys of the format's dictionaries.
var (
	keyFontBox      = []byte{5}
	keyCharset      = []byte{15}
	keyOutlines     = []byte{17}
	keyPrivate      = []byte{18}
	keyDefaultWidth = []byte{20}
	keyOrdering     = []byte{12, 30}
	keyGlyphCount   = []byte{12, 34}
	keySubfonts     = []byte{12, 36}
	keySubfontOf    = []byte{12, 37}
)

// compactFont writes a font in which each glyph's code is its place in the list.
func compactFont(glyphs []*glyph) []byte {
	const firstOwnString = 391
	count := len(glyphs)
	var programs [][]byte
	for _, g := range glyphs {
		programs = append(programs, outlineProgram(g))
	}
	charset := []byte{2, 0, 1, byte((count - 2) >> 8), byte(count - 2)}  // one range of codes, from 1
	subfontOf := []byte{3, 0, 1, 0, 0, 0, byte(count >> 8), byte(count)} // one range of glyphs, all in subfont 0
	private := entry(keyDefaultWidth, 0)
	outlines := index(programs...)
	// The head gives the places of the parts that follow it. Its length does not depend on them.
	head := func(length int) []byte {
		privateAt := length + len(charset) + len(subfontOf)
		top := slices.Concat(
			entry(keyOrdering, firstOwnString, firstOwnString+1, 0),
			entry(keyGlyphCount, count),
			entry(keyFontBox, fontBox...),
			entry(keyCharset, length),
			entry(keySubfontOf, length+len(charset)),
			entry(keyOutlines, privateAt+len(private)),
			entry(keySubfonts, privateAt+len(private)+len(outlines)),
		)
		version := []byte{1, 0, 4, 4}
		noSubroutines := []byte{0, 0}
		return slices.Concat(version, index([]byte(fontName)), index(top), index([]byte("Adobe"), []byte("Identity")), noSubroutines)
	}
	length := len(head(0))
	subfonts := index(entry(keyPrivate, len(private), length+len(charset)+len(subfontOf)))
	return slices.Concat(head(length), charset, subfontOf, private, outlines, subfonts)
}

// entry writes a dictionary's key after its values.
func entry(key []byte, values ...int) []byte {
	const fourBytes = 29
	var data []byte
	for _, value := range values {
		data = binary.BigEndian.AppendUint32(append(data, fourBytes), uint32(value))
	}
	return append(data, key...)
}

// index writes a list: its length, where each item begins, then the items.
func index(items ...[]byte) []byte {
	const offsetBytes = 4
	data := append(binary.BigEndian.AppendUint16(nil, uint16(len(items))), offsetBytes)
	offset := uint32(1)
	data = binary.BigEndian.AppendUint32(data, offset)
	for _, item := range items {
		offset += uint32(len(item))
		data = binary.BigEndian.AppendUint32(data, offset)
	}
	return append(data, slices.Concat(items...)...)
}

// outlineProgram writes a glyph's width, then its outline as steps from one point to the next.
func outlineProgram(g *glyph) []byte {
	const lineTo, curveTo, end, moveTo, twoBytes = 5, 8, 14, 21, 28
	var program []byte
	number := func(n int) { program = binary.BigEndian.AppendUint16(append(program, twoBytes), uint16(n)) }
	var pen opentype.SegmentPoint
	step := func(operator byte, points ...opentype.SegmentPoint) {
		for _, point := range points {
			number(rounded(point.X) - rounded(pen.X))
			number(rounded(point.Y) - rounded(pen.Y))
			pen = point
		}
		program = append(program, operator)
	}
	number(g.advance)
	for _, segment := range g.outline {
		points := segment.ArgsSlice()
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			step(moveTo, points...)
		case opentype.SegmentOpLineTo:
			step(lineTo, points...)
		case opentype.SegmentOpQuadTo:
			step(curveTo, twoThirds(pen, points[0]), twoThirds(points[1], points[0]), points[1])
		case opentype.SegmentOpCubeTo:
			step(curveTo, points...)
		}
	}
	return append(program, end)
}

// twoThirds gives a cubic curve's control point from an end and the control point of the same curve as a quadratic.
func twoThirds(end, control opentype.SegmentPoint) opentype.SegmentPoint {
	return opentype.SegmentPoint{X: (end.X + 2*control.X) / 3, Y: (end.Y + 2*control.Y) / 3}
}

func rounded(x float32) int { return int(math.Round(float64(x))) }
