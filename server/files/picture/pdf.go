package picture

import (
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// Document is pages to print.
type Document struct {
	Title string
	Lang  plan.Lang
	Pages iter.Seq[*Page] // each is written before the next is asked for
}

// printer is a PDF being written.
type printer struct {
	Proof
	file    *pdfFile
	font    *pdfFont // the one that takes new glyphs
	fonts   []reference
	pages   []reference
	content []byte // of the page in hand; its room is reused

	pageTree, resources reference // each page names them, and they are written last
}

// WritePDF prints a document, and names the texts that lack a font. It stops when w fails.
func WritePDF(w io.Writer, document Document) ([]plan.Message, error) {
	p := &printer{file: newPDFFile(w)}
	p.pageTree = p.file.reserve()
	p.resources = p.file.reserve()
	p.beginFont()
	for page := range document.Pages {
		p.addPage(page)
		if p.file.err != nil {
			return nil, p.file.err
		}
	}
	p.font.embed(p.file)
	var fonts strings.Builder
	for _, font := range p.fonts {
		fmt.Fprintf(&fonts, "/F%d %s ", int(font), font)
	}
	p.file.put(p.resources, "<</Font <<%s>>>>", fonts.String())
	p.file.put(p.pageTree, "<</Type /Pages /Count %d /Kids %v>>", len(p.pages), p.pages)
	catalog := p.file.add("<</Type /Catalog /Pages %s /Lang (%s)>>", p.pageTree, document.Lang.Tag())
	info := p.file.add("<</Title <FEFF%s> /Creator (%s)>>", inUTF16(document.Title), intake.Product)
	return p.Warnings(), p.file.finish(catalog, info)
}

func (p *printer) beginFont() {
	p.font = newPDFFont(p.file.reserve())
	p.fonts = append(p.fonts, p.font.object)
}

// fontFor gives a font with room for some more glyphs.
func (p *printer) fontFor(glyphs []*glyph) *pdfFont {
	if len(p.font.glyphs)+len(glyphs) > glyphsPerFont {
		p.font.embed(p.file)
		p.beginFont()
	}
	return p.font
}

func (p *printer) addPage(page *Page) {
	// From here on the page counts in our pixels, downwards. Strokes have round joints.
	p.content = fmt.Appendf(p.content[:0], "%.4f 0 0 %.4f %d %.2f cm 1 j\n", page.scale, -page.scale, marginPoints, page.paperHeight-marginPoints)
	pen := pdfPen{printer: p}
	for i := range page.Shapes {
		pen.draw(&page.Shapes[i])
	}
	content := p.file.addStream("", p.content)
	object := p.file.add("<</Type /Page\n/Parent %s /Resources %s /MediaBox [0 0 %g %g] /Contents %s>>", p.pageTree, p.resources, page.paperWidth, page.paperHeight, content)
	p.pages = append(p.pages, object)
}
