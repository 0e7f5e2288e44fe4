package files

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/gan"
	"github.com/palmaplan/palmaplan/server/files/ical"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/files/mermaid"
	"github.com/palmaplan/palmaplan/server/files/mspdi"
	"github.com/palmaplan/palmaplan/server/files/psplib"
	"github.com/palmaplan/palmaplan/server/files/table"
	"github.com/palmaplan/palmaplan/server/files/xer"
)

// Formats that can be read, under the names that people know them by.
const (
	formatXLSX    = "Excel"
	formatCSV     = "CSV"
	formatMSPDI   = "Microsoft Project XML"
	formatXER     = "Primavera XER"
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

// compoundFile opens the binary files of Microsoft Project and of Excel before 2007, and encrypted workbooks.
var compoundFile = []byte("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1")

func identify(file File, encoding string) (source, error) {
	name := strings.ToLower(file.Name)
	switch {
	case file.size() > file.limit():
		return source{}, intake.TooBig()
	case bytes.HasPrefix(file.Data, zipOpening):
		return source{format: formatXLSX, data: file.Data}, nil
	case strings.HasSuffix(name, ".mpp") && !bytes.Contains(file.Data, []byte("<Project")):
		return source{}, intake.Invalid(&binaryProject)
	case bytes.HasPrefix(file.Data, compoundFile) && strings.Contains(name, ".xls"):
		return source{}, intake.Invalid(&binaryWorkbook)
	case bytes.HasPrefix(file.Data, compoundFile):
		return source{}, intake.Invalid(&binaryProject)
	}
	if declared := xmlEncoding.FindSubmatch(file.Data[:min(len(file.Data), 200)]); declared != nil && encoding == "" {
		encoding = string(declared[1])
	}
	text, encoding, err := intake.Decode(file.Data, encoding)
	if err != nil {
		return source{}, err
	}
	format, err := textFormat(text)
	return source{format, encoding, text}, err
}

// xmlEncoding finds an encoding that XML declares, other than the Unicode ones, which need no declaring.
var xmlEncoding = regexp.MustCompile(`^<\?xml[^>]*encoding=["']([^uU"'][^"']*)`)

func textFormat(text []byte) (string, error) {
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
		return "", intake.Invalid(&notText, bytes.Count(text[:bytes.IndexByte(text, 0)], []byte("\n"))+1, unknownFormat.With())
	case opens("BEGIN:VCALENDAR"):
		return formatICS, nil
	case mermaid.Holds(text):
		return formatMermaid, nil
	case opens("{") || opens("[{") || opens("[\n") || opens("[\r"):
		return formatBackup, nil
	case opens("<"):
		return xmlFormat(text)
	case opens("***") && bytes.Contains(head, []byte(psplib.Marker)):
		return formatPSPLIB, nil
	}
	return formatCSV, nil
}

func xmlFormat(text []byte) (string, error) {
	for decoder := intake.NewXMLDecoder(text); ; {
		token, err := decoder.Token()
		root, isElement := token.(xml.StartElement)
		switch {
		case isElement && root.Name.Local == "Project":
			return formatMSPDI, nil
		case isElement && root.Name.Local == "project" && bytes.Contains(text, []byte("<tasks")):
			return formatGan, nil
		case isElement && root.Name.Local == "APIBusinessObjects":
			return "", intake.Invalid(&primaveraXML)
		case isElement || err != nil:
			return "", intake.Invalid(&unknownFormat)
		}
	}
}

// document reads any format but a backup. A partial table amends a schedule.
func (s source) document(options Options, setting intake.Setting, partial bool) (*intake.Document, error) {
	tableOptions, err := options.table(partial)
	if err != nil {
		return nil, err
	}
	var doc *intake.Document
	switch s.format {
	case formatXLSX:
		doc, err = table.ReadXLSX(s.data, tableOptions)
	case formatMSPDI:
		doc, err = mspdi.Read(s.data)
	case formatXER:
		doc, err = xer.Read(s.data)
	case formatGan:
		doc, err = gan.Read(s.data)
	case formatMermaid:
		doc, err = mermaid.Read(s.data, cmp.Or(setting.Start.Day, setting.Today))
	case formatPSPLIB:
		doc, err = psplib.Read(s.data)
	case formatICS:
		err = s.refuseCalendar(setting.Today)
	default:
		doc, err = table.ReadCSV(s.data, tableOptions)
	}
	if err != nil {
		return nil, err
	}
	doc.Reading = slices.Insert(doc.Reading, 0, s.describe(options))
	s.showGuessedLetters(doc, options)
	return doc, nil
}

func (s source) refuseCalendar(today plan.Day) error {
	calendar, err := ical.Read(s.data, today)
	return cmp.Or(err, intake.Invalid(&notASchedule, calendar.Events))
}

// assumesWestern reports whether the text was taken for Windows-1252 only because it is not UTF-8.
func (s source) assumesWestern(options Options) bool {
	return s.encoding == "windows-1252" && options.Encoding == ""
}

func (s source) describe(options Options) plan.Message {
	switch {
	case s.encoding == "":
		return readAs.With(s.format)
	case s.assumesWestern(options):
		return readAsWestern.With(s.format)
	}
	return readAsText.With(s.format, strings.ToUpper(s.encoding))
}

// showGuessedLetters quotes a name that depends on the encoding assumed, so that a wrong one shows at once.
func (s source) showGuessedLetters(doc *intake.Document, options Options) {
	if !s.assumesWestern(options) {
		return
	}
	if i := slices.IndexFunc(doc.Tasks, func(t intake.Task) bool { return len(t.Name) > utf8.RuneCountInString(t.Name) }); i >= 0 {
		doc.Reading = slices.Insert(doc.Reading, 1, nameReadsAs.With(plan.Quoted(doc.Tasks[i].Name)))
	}
}
