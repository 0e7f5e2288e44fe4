package picture

import (
	"strings"
	"sync"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// The Go fonts cover Latin, Greek and Cyrillic.
var (
	fontFiles = map[bool][]byte{false: goregular.TTF, true: gobold.TTF} // by boldness
	regular   = sync.OnceValues(func() (*sfnt.Font, error) { return sfnt.Parse(goregular.TTF) })
)

// drawable replaces the characters that the fonts lack.
func drawable(text string) string {
	font, err := regular()
	return strings.Map(func(r rune) rune {
		if r >= ' ' && r < 0x7f || err != nil {
			return r
		}
		if r == '\u202f' || r < ' ' {
			return ' '
		}
		if glyph, _ := font.GlyphIndex(nil, r); glyph == 0 {
			return '□'
		}
		return r
	}, text)
}

// ReportMissingGlyphs names the texts that PNG and PDF cannot draw in full.
func ReportMissingGlyphs(report *intake.Report, pictures ...chart.Picture) {
	for _, picture := range pictures {
		for _, shape := range picture.Shapes {
			if shape.Kind == chart.Text && strings.Count(drawable(shape.Text), "□") > strings.Count(shape.Text, "□") {
				report.Count(&glyphsMissing, shape.Text)
			}
		}
	}
}
