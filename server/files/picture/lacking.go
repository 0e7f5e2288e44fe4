package picture

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// Proof finds the texts that have a character for which there is no font.
type Proof struct {
	report intake.Report
	glyphs []*glyph
}

// Read looks through a page.
func (p *Proof) Read(page *Page) {
	for i := range page.Shapes {
		p.typeset(&page.Shapes[i])
	}
}

// Warnings names those texts.
func (p *Proof) Warnings() []plan.Message { return p.report.Warnings() }

// typeset gives a shape's glyphs, which hold until the next call.
func (p *Proof) typeset(shape *Shape) []*glyph {
	p.glyphs = typeset(p.glyphs[:0], shape.Text, shape.Font.Bold)
	if slices.ContainsFunc(p.glyphs, func(g *glyph) bool { return g.lacked }) {
		p.report.Count(&glyphsMissing, shape.Text)
	}
	return p.glyphs
}
