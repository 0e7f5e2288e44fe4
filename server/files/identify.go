package files

import (
	"bytes"
	"context"
	"encoding/xml"
	"regexp"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/compound"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/files/mermaid"
	"github.com/palmaplan/palmaplan/server/files/psplib"
)

// Formats that can be read, under the names that people know them by.
const (
	formatXLSX    = "Excel"
	formatCSV     = "CSV"
	formatMPP     = "Microsoft Project"
	formatMSPDI   = "Microsoft Project XML"
	formatXER     = "Primavera XER"
	formatP6XML   = "Primavera P6 XML"
	formatGan     = "GanttProject"
	formatMermaid = "Mermaid"
	formatPSPLIB  = "PSPLIB"
	formatBackup  = "PalmaPlan JSON"
	formatICS     = "iCalendar"
)

// source is a file whose format is known.
type source struct {
	format   string
	encoding string // of a text file
	data     []byte // in UTF-8, if it is text
}

func identify(file File, options Options) (source, error) {
	encoding := options.Encoding
	switch {
	case file.size() > file.limit():
		return source{}, intake.TooBig()
	case bytes.HasPrefix(file.Data, zipOpening):
		return identifyArchive(file.Data)
	case bytes.HasPrefix(file.Data, []byte(compound.Opening)):
		return identifyCompound(file.Data)
	}
	if declared := xmlEncoding.FindSubmatch(file.Data[:min(len(file.Data), 200)]); declared != nil && encoding == "" {
		encoding = string(declared[1])
	}
	text, encoding, err := intake.Decode(file.Data, encoding)
	if err != nil {
		return source{}, err
	}
	text = unfenced(text)
	if file.hasTooMuchMarkup(text) {
		return source{}, plan.Refuse(plan.TooLarge, tooMuchMarkup.With(maxMarkup))
	}
	format, err := textFormat(options.context(), text)
	return source{format, encoding, text}, err
}

// maxMarkup bounds the tags and attributes of XML. The decoder keeps every open tag, and all the attributes of one.
const maxMarkup = 6_000_000

// hasTooMuchMarkup spares PalmaPlan's own exports, which only the disk can give beyond the usual size.
func (f File) hasTooMuchMarkup(text []byte) bool {
	isXML := bytes.HasPrefix(bytes.TrimSpace(text), []byte("<"))
	return isXML && len(f.Data) <= intake.MaxBytes && bytes.Count(text, []byte("<"))+bytes.Count(text, []byte("=")) > maxMarkup
}

// unfenced takes off the Markdown fence that text copied from a conversation comes in. Its lines keep their numbers.
func unfenced(text []byte) []byte {
	fence := []byte("```")
	inner, closed := bytes.CutSuffix(bytes.TrimSpace(text), fence)
	if !closed || !bytes.HasPrefix(text, fence) || bytes.Count(inner, fence) != 1 {
		return text
	}
	firstLineEnd := bytes.IndexByte(inner, '\n')
	if firstLineEnd < 0 {
		return text
	}
	return inner[firstLineEnd:]
}

// xmlEncoding finds an encoding that XML declares, other than the Unicode ones, which need no declaring.
var xmlEncoding = regexp.MustCompile(`^<\?xml[^>]*encoding=["']([^uU"'][^"']*)`)

func textFormat(ctx context.Context, text []byte) (string, error) {
	head := bytes.TrimSpace(text[:min(len(text), 4096)])
	opens := func(marker string) bool {
		return len(head) >= len(marker) && strings.EqualFold(string(head[:len(marker)]), marker)
	}
	switch {
	case opens("ERMHDR"):
		return formatXER, nil
	case len(bytes.TrimSpace(text)) == 0:
		return "", intake.Invalid(&emptyFile)
	case opens("%PDF"):
		return "", intake.Invalid(&unknownFormat)
	case bytes.IndexByte(text, 0) >= 0:
		before, _, _ := bytes.Cut(text, []byte{0})
		line := bytes.Count(before, []byte("\n")) + 1
		return "", intake.Invalid(&notText, line, unknownFormat.With())
	case opens("BEGIN:VCALENDAR"):
		return formatICS, nil
	case mermaid.Holds(text):
		return formatMermaid, nil
	case opens("{") || opens("[{") || opens("[\n") || opens("[\r"):
		return formatBackup, nil
	case opens("<"):
		return xmlFormat(ctx, text)
	case opens("***") && bytes.Contains(head, []byte(psplib.Marker)):
		return formatPSPLIB, nil
	}
	return formatCSV, nil
}

func xmlFormat(ctx context.Context, text []byte) (string, error) {
	decoder := intake.NewXMLDecoder(ctx, text)
	for {
		token, err := decoder.Token()
		root, isElement := token.(xml.StartElement)
		switch {
		case isElement && root.Name.Local == "Project":
			return formatMSPDI, nil
		case isElement && root.Name.Local == "project" && bytes.Contains(text, []byte("<tasks")):
			return formatGan, nil
		case isElement && root.Name.Local == "APIBusinessObjects":
			return formatP6XML, nil
		case isElement || err != nil:
			return "", intake.Invalid(&unknownFormat)
		}
	}
}
