package importform

import (
	"github.com/palmaplan/palmaplan/layout/paint"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/exchange"
)

// ReportMarkup draws the report that the history keeps of an import.
func ReportMarkup(report *exchange.Report, lang plan.Lang) string {
	w := writer{&paint.Writer{}, lang}
	w.Open("div").Class("import")
	if report.File != "" {
		w.Open("div").Class("import-head").Leaf("b", "", report.File).Close()
	}
	w.list("dropped", &droppedWord, report.Dropped)
	w.list("settled", &settledWord, report.Conflicts)
	w.list("missing", &missingWord, report.Missing)
	w.list("reading", &readingWord, report.Reading)
	return w.Close().String()
}

// list writes nothing for no line.
func (w writer) list(name string, heading *plan.Phrase, lines []plan.Phrase) {
	if len(lines) == 0 {
		return
	}
	w.section(name, heading.In(w.lang))
	w.Open("ul")
	for _, line := range lines {
		w.Leaf("li", "", line.In(w.lang))
	}
	w.Close().Close()
}
