package picture

import (
	"math"
	"testing"

	"github.com/go-text/typesetting/font/opentype"
)

func TestAPlainLetterIsTheOneThatShapingWouldDraw(t *testing.T) {
	for _, isBold := range []bool{false, true} {
		typeface := typefaceOf(isBold)
		face := typeface.face()
		for r := range rune(plainRunes) {
			plain := typeface.plainGlyph(r)
			if plain == notPlain {
				continue
			}
			id, _ := face.NominalGlyph(printable(r))
			want := &glyph{advance: rounded(face.HorizontalAdvance(id) * em / float32(face.Upem()))}
			want.add(face, id, 0, 0)
			if want.lacked || max(plain.advance-want.advance, want.advance-plain.advance) > 1 || !alike(plain.outline, want.outline) {
				t.Errorf("%q differs (bold: %t)", r, isBold)
			}
		}
	}
}

// alike reports whether each point of an outline is within a unit or two of one of another's, and the other way round.
func alike(a, b []opentype.Segment) bool { return within(a, b) && within(b, a) }

func within(outline, other []opentype.Segment) bool {
	for _, segment := range outline {
		for _, point := range segment.ArgsSlice() {
			if gapTo(point, other) > 2 {
				return false
			}
		}
	}
	return true
}

func gapTo(from opentype.SegmentPoint, outline []opentype.Segment) float64 {
	nearest := math.Inf(1)
	for _, segment := range outline {
		for _, point := range segment.ArgsSlice() {
			nearest = min(nearest, math.Hypot(float64(point.X-from.X), float64(point.Y-from.Y)))
		}
	}
	return nearest
}
