package files

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/gan"
	"github.com/palmaplan/palmaplan/server/files/ical"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/files/mermaid"
	"github.com/palmaplan/palmaplan/server/files/mpp"
	"github.com/palmaplan/palmaplan/server/files/mspdi"
	"github.com/palmaplan/palmaplan/server/files/psplib"
	"github.com/palmaplan/palmaplan/server/files/table"
	"github.com/palmaplan/palmaplan/server/files/xer"
)

// TasksShown is how many of a file's tasks a preview shows.
const TasksShown = 6

// document reads any format but a backup. A partial table amends a schedule.
func (s source) document(options Options, setting intake.Setting, partial bool) (*intake.Document, error) {
	options.facts.Encoding = s.encoding
	options.facts.EncodingAssumed = s.assumesWestern(options)
	options.facts.TakesStart = slices.Contains([]string{formatXLSX, formatCSV, formatMermaid, formatPSPLIB}, s.format)
	tableOptions, err := options.table(setting, partial)
	if err != nil {
		return nil, err
	}
	ctx := options.context()
	var doc *intake.Document
	switch s.format {
	case formatXLSX:
		doc, err = table.ReadXLSX(s.data, tableOptions)
	case formatMPP:
		doc, err = mpp.Read(ctx, s.data)
	case formatMSPDI:
		doc, err = mspdi.Read(ctx, s.data)
	case formatXER:
		doc, err = xer.Read(ctx, s.data)
	case formatP6XML:
		doc, err = xer.ReadXML(ctx, s.data)
	case formatGan:
		doc, err = gan.Read(ctx, s.data)
	case formatMermaid:
		doc, err = mermaid.Read(ctx, s.data, cmp.Or(setting.Start.Day, setting.Today))
	case formatPSPLIB:
		doc, err = psplib.Read(ctx, s.data)
	case formatICS:
		err = s.refuseCalendar(ctx, setting.Today)
	default:
		doc, err = table.ReadCSV(s.data, tableOptions)
	}
	if err != nil {
		if s.assumesWestern(options) { // headings in another encoding are garbled, and so not recognised
			err = intake.Within(err, &refusedAsWestern)
		}
		return nil, err
	}
	doc.Reading = slices.Insert(doc.Reading, 0, s.describe(options))
	s.showGuessedLetters(doc, options)
	options.facts.Tasks = slices.Clone(doc.Tasks[:min(len(doc.Tasks), TasksShown)])
	options.facts.TaskCount = len(doc.Tasks)
	return doc, nil
}

func (s source) refuseCalendar(ctx context.Context, today plan.Day) error {
	calendar, err := ical.Read(ctx, s.data, today)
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
	beyondASCII := func(t intake.Task) bool { return len(t.Name) > utf8.RuneCountInString(t.Name) }
	if i := slices.IndexFunc(doc.Tasks, beyondASCII); i >= 0 {
		doc.Reading = slices.Insert(doc.Reading, 1, nameReadsAs.With(plan.Quoted(doc.Tasks[i].Name)))
	}
}
