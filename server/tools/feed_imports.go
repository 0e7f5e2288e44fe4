package tools

import (
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/exchange"
	"github.com/palmaplan/palmaplan/store"
)

// importInFeed is the report of the import that an entry wrote.
type importInFeed struct {
	File string
	fileRemarks
}

// importOf is nil for an entry with no report.
func (w wording) importOf(entry store.Entry) *importInFeed {
	report := exchange.ReportOf(entry)
	if report == nil {
		return nil
	}
	list := func(phrases []plan.Phrase, bytes int) []string {
		lines := take(len(phrases), 0, quota{len(phrases), bytes}, func(i int) string { return phrases[i].In(w.lang) })
		if len(lines) < len(phrases) {
			lines = append(lines, moreInHistory.In(w.lang))
		}
		return lines
	}
	return &importInFeed{report.File, fileRemarks{
		Reading: list(report.Reading, 1_500), Warnings: list(report.Dropped, 4_000), Conflicts: list(report.Conflicts, 1_500), Missing: list(report.Missing, 800),
	}}
}

// importText words a report under its entry's line.
func (w wording) importText(report *importInFeed) string {
	if report == nil {
		return ""
	}
	text := w.prose()
	if report.File != "" {
		text.line(w.say(importedFile.With(plan.Quoted(report.File))))
	}
	text.line(strings.Join(report.Reading, " "))
	text.section(&warningsHeading, bulleted(report.Warnings))
	text.section(&conflictsHeading, bulleted(report.Conflicts))
	text.section(&keptHeading, bulleted(report.Missing))
	return "  " + strings.ReplaceAll(strings.TrimSpace(text.String()), "\n", "\n  ")
}
