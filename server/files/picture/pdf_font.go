package picture

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
)

// glyphsPerFont stays below the 65,536 codes of a font, and bounds what a document keeps in memory.
const glyphsPerFont = 20_000

// pdfFont is made for one document, of the glyphs that it uses, whichever fonts they came from.
// Each code stands for a whole glyph's text, so what is copied from the page is what was typed.
type pdfFont struct {
	object reference
	glyphs []*glyph // by code
	codes  map[*glyph]int
}

func newPDFFont(object reference) *pdfFont {
	blank := &glyph{text: " "}
	// Code 0 is reserved, and a font needs one glyph besides.
	return &pdfFont{object: object, glyphs: []*glyph{blank, blank}, codes: map[*glyph]int{}}
}

func (f *pdfFont) codeOf(g *glyph) int {
	code, known := f.codes[g]
	if !known {
		code = len(f.glyphs)
		f.codes[g] = code
		f.glyphs = append(f.glyphs, g)
	}
	return code
}

func (f *pdfFont) embed(file *pdfFile) {
	const ascent, descent, capitals = 905, -212, 729 // of Liberation Sans
	var widths []int
	for _, g := range f.glyphs {
		widths = append(widths, g.advance)
	}
	program := compactFont(f.glyphs)
	name := subsetTag(program) + "+" + fontName
	outlines := file.addStream("/Subtype /CIDFontType0C", program)
	descriptor := file.add(
		"<</Type /FontDescriptor /FontName /%s /Flags 4 /FontBBox %v /ItalicAngle 0 /Ascent %d /Descent %d /CapHeight %d /StemV 80 /FontFile3 %s>>",
		name, fontBox, ascent, descent, capitals, outlines)
	glyphs := file.add(
		"<</Type /Font /Subtype /CIDFontType0 /BaseFont /%s /CIDSystemInfo <</Registry (Adobe) /Ordering (Identity) /Supplement 0>> /FontDescriptor %s /W [0 %v]>>",
		name, descriptor, widths)
	texts := file.addStream("", fmt.Appendf(nil, characterMap, f.textsByCode()))
	file.put(f.object, "<</Type /Font /Subtype /Type0 /BaseFont /%s /Encoding /Identity-H /DescendantFonts [%s] /ToUnicode %s>>", name, glyphs, texts)
}

// subsetTag gives the six capitals that keep two documents' fonts apart when their pages are put together.
func subsetTag(program []byte) string {
	sum := crc32.ChecksumIEEE(program)
	var tag [6]byte
	for i := range tag {
		tag[i] = byte('A' + sum%26)
		sum /= 26
	}
	return string(tag[:])
}

func (f *pdfFont) textsByCode() string {
	const perSection = 100 // the most that the standard allows
	var table strings.Builder
	code := 0
	for section := range slices.Chunk(f.glyphs, perSection) {
		fmt.Fprintf(&table, "%d beginbfchar\n", len(section))
		for _, g := range section {
			fmt.Fprintf(&table, "<%04X> <%s>\n", code, inUTF16(g.text))
			code++
		}
		table.WriteString("endbfchar\n")
	}
	return table.String()
}

// characterMap is the frame that the PDF standard puts around a table from codes to characters.
const characterMap = "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n" +
	"/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def /CMapName /Adobe-Identity-UCS def /CMapType 2 def\n" +
	"1 begincodespacerange <0000> <FFFF> endcodespacerange\n" +
	"%sendcmap CMapName currentdict /CMap defineresource pop end end\n"
