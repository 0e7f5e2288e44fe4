package table

import (
	"archive/zip"
	"cmp"
	"context"
	"encoding/xml"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// MaxCell is how many characters a workbook's cell holds.
const MaxCell = 32_767

const maxOutlineLevel = 7

// look is a cell's format.
type look struct {
	format int // one of the number formats
	indent int
	bold   bool
}

type bookWriter struct {
	archive  *zip.Writer
	part     io.Writer // the one being written
	unzipped int64
	err      error // the first; nothing is written after it

	looks    []look // by style number
	styles   map[look]int
	allTimed bool // most dates have a time, so a whole number would be read back as midnight
	report   *intake.Report
}

// WriteXLSX writes real dates and numbers, a collapsible outline and a frozen header. Text is only ever stored as text.
// It gives the size of the workbook once unzipped.
func (s Sheet) WriteXLSX(ctx context.Context, w io.Writer, report *intake.Report) (int64, error) {
	allTimed, err := s.mostlyTimed(ctx)
	if err != nil {
		return 0, err
	}
	b := &bookWriter{archive: zip.NewWriter(w), styles: map[look]int{}, allTimed: allTimed, report: report}
	b.style(look{}) // style 0 is the default
	for _, part := range fixedParts {
		b.startPart(part.name)
		b.printf("%s", part.content)
	}
	b.startPart("xl/worksheets/sheet1.xml")
	b.writeHeadings(s.headings())
	line := 1
	err = s.each(func(e *entry) error {
		line++
		b.writeRow(line, e)
		return cmp.Or(b.err, ctx.Err())
	})
	if err != nil {
		return 0, err
	}
	b.printf("</sheetData></worksheet>")
	b.writeStyles()
	if b.err != nil {
		return 0, b.err
	}
	return b.unzipped, b.archive.Close()
}

func (s Sheet) mostlyTimed(ctx context.Context) (bool, error) {
	var withTimes, withoutTimes int
	err := s.each(func(e *entry) error {
		for _, date := range [...]plan.Moment{e.cells[fieldStart].date, e.cells[fieldEnd].date} {
			if date.HasTime {
				withTimes++
			} else if date.Day != 0 {
				withoutTimes++
			}
		}
		return ctx.Err()
	})
	return withTimes > withoutTimes, err
}

func (b *bookWriter) startPart(name string) {
	if b.err == nil {
		b.part, b.err = b.archive.Create(name)
	}
	b.printf("%s", xml.Header)
}

func (b *bookWriter) printf(format string, args ...any) {
	if b.err != nil {
		return
	}
	written, err := fmt.Fprintf(b.part, format, args...)
	b.unzipped += int64(written)
	b.err = err
}

func (b *bookWriter) writeHeadings(headings []string) {
	b.printf("%s<cols>", sheetOpening)
	for i := range headings {
		b.printf(`<col min="%d" max="%[1]d" width="%g" customWidth="1"/>`, i+1, cmp.Or(columnWidths[field(i)], 16))
	}
	b.printf(`</cols><sheetData><row r="1">`)
	for i, heading := range headings {
		b.writeText(cellName(i, 1), look{bold: true}, heading)
	}
	b.printf("</row>")
}

func (b *bookWriter) writeRow(line int, e *entry) {
	b.printf(`<row r="%d" outlineLevel="%d">`, line, min(e.depth, maxOutlineLevel))
	for i := range e.cells {
		if e.cells[i].text != "" {
			b.writeCell(cellName(i, line), e, field(i))
		}
	}
	b.printf("</row>")
}

func (b *bookWriter) writeCell(name string, e *entry, f field) {
	v := e.cells[f]
	l := look{bold: e.group}
	switch {
	case v.date.HasTime || v.date.Day != 0 && b.allTimed:
		l.format = dateTimeFormat
		b.writeNumber(name, l, float64(v.instant-intake.SerialEpoch.Midnight())/plan.MinutesPerDay)
	case v.date.Day != 0:
		l.format = dateFormat
		b.writeNumber(name, l, float64(v.date.Day-intake.SerialEpoch))
	case v.isNumber:
		if f == fieldProgress {
			l.format = percentFormat
		}
		b.writeNumber(name, l, v.number)
	default:
		if restored(v.text) != v.text { // reading takes apostrophes off
			v.text = defused(v.text)
		}
		if fitting := cutToCell(v.text); fitting != v.text {
			b.report.Count(&cellsCut, e.cells[fieldName].text)
			v.text = fitting
		}
		if f == fieldName {
			l.indent = e.depth
		}
		b.writeText(name, l, v.text)
	}
}

// cutToCell keeps what a cell can hold. Excel counts in UTF-16, where an emoji takes two.
func cutToCell(text string) string {
	length := 0
	for at, r := range text {
		length += utf16.RuneLen(r)
		if length > MaxCell {
			return text[:at]
		}
	}
	return text
}

func (b *bookWriter) writeNumber(name string, l look, number float64) {
	b.printf(`<c r="%s" s="%d"><v>%s</v></c>`, name, b.style(l), strconv.FormatFloat(number, 'f', -1, 64))
}

func (b *bookWriter) writeText(name string, l look, text string) {
	b.printf(`<c r="%s" s="%d" t="inlineStr"><is><t xml:space="preserve">%s</t></is></c>`, name, b.style(l), escapeCell(text))
}

// escapeCell spells markup as entities. Characters that XML forbids become codes such as _x001B_,
// and so does an underscore that would be taken for the start of one.
func escapeCell(text string) string {
	var escaped strings.Builder
	for at, r := range text {
		forbidden := r < ' ' && r != '\n' && r != '\t' && r != '\r' || r == 0xFFFE || r == 0xFFFF
		opensCode := r == '_' && characterCode.MatchString(text[at:min(at+len("_x0000"), len(text))]+"_")
		switch {
		case forbidden || opensCode:
			fmt.Fprintf(&escaped, "_x%04X_", r)
		case r == '<' || r == '>' || r == '&' || r == '\r':
			fmt.Fprintf(&escaped, "&#%d;", r)
		default:
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

// style gives the number of a look, which writeStyles will define.
func (b *bookWriter) style(l look) int {
	number, known := b.styles[l]
	if !known {
		number = len(b.looks)
		b.styles[l] = number
		b.looks = append(b.looks, l)
	}
	return number
}

func (b *bookWriter) writeStyles() {
	b.startPart("xl/styles.xml")
	b.printf(`%s<cellXfs count="%d">`, stylesOpening, len(b.looks))
	for _, l := range b.looks {
		font := regularFont
		if l.bold {
			font = boldFont
		}
		b.printf(`<xf numFmtId="%d" fontId="%d" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1" applyAlignment="1">`, l.format, font)
		if l.indent > 0 {
			b.printf(`<alignment horizontal="left" indent="%d"/>`, l.indent)
		}
		b.printf("</xf>")
	}
	b.printf("</cellXfs>%s", stylesClosing)
}
