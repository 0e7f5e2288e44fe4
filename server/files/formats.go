package files

import (
	"bytes"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/paint"
	"github.com/palmaplan/palmaplan/server/files/analysis"
	"github.com/palmaplan/palmaplan/server/files/backup"
	"github.com/palmaplan/palmaplan/server/files/ical"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/files/mermaid"
	"github.com/palmaplan/palmaplan/server/files/mspdi"
	"github.com/palmaplan/palmaplan/server/files/picture"
	"github.com/palmaplan/palmaplan/server/files/table"
)

var tableLacks = []feature{calendars, absences, actions, pauses, estimates, locks}

var formats = []Format{
	{
		Name: "csv", Extension: ".csv", MIME: "text/csv; charset=utf-8", readBack: true, filters: true, lacks: tableLacks,
		write: func(out *bytes.Buffer, s Subject, _ *intake.Report) error { return s.sheet().WriteCSV(out) },
	},
	{
		Name: "xlsx", Extension: ".xlsx", MIME: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", Binary: true,
		readBack: true, filters: true, lacks: tableLacks,
		write: func(out *bytes.Buffer, s Subject, report *intake.Report) error {
			return s.sheet().WriteXLSX(out, report)
		},
	},
	{
		Name: "mspdi", Extension: ".xml", MIME: "application/xml", HoldsVersions: true, readBack: true, lacks: []feature{lines, actions, estimates, decorations},
		write: func(out *bytes.Buffer, s Subject, report *intake.Report) error {
			return mspdi.Write(out, s.Analysis, s.Versions, report)
		},
	},
	{
		Name: "mermaid", Extension: ".mmd", MIME: "text/plain; charset=utf-8", readBack: true,
		lacks: []feature{lines, members, absences, actions, pauses, estimates, locks, limits, decorations, notes},
		write: func(out *bytes.Buffer, s Subject, report *intake.Report) error {
			return mermaid.Write(out, s.Analysis, report)
		},
	},
	{
		Name: "ics", Extension: ".ics", MIME: "text/calendar; charset=utf-8", filters: true,
		write: func(out *bytes.Buffer, s Subject, _ *intake.Report) error {
			return ical.Write(out, s.Analysis, s.kept, s.Origin, s.Today)
		},
	},
	{
		Name: "json", Extension: ".json", MIME: "application/json", HoldsVersions: true, IsBackup: true, readBack: true,
		write: func(out *bytes.Buffer, s Subject, _ *intake.Report) error {
			return backup.Write(out, s.Schedule, s.Versions, s.Journal, s.Private)
		},
	},
	{
		Name: "analysis", Extension: ".analysis.json", MIME: "application/json",
		write: func(out *bytes.Buffer, s Subject, _ *intake.Report) error {
			return analysis.Write(out, s.Analysis, nil)
		},
	},
	{
		Name: "svg", Extension: ".svg", MIME: "image/svg+xml", filters: true,
		write: func(out *bytes.Buffer, s Subject, _ *intake.Report) error {
			_, err := out.Write(paint.SVG(picture.Whole(s.Analysis, s.chart()), paint.Light))
			return err
		},
	},
	{
		Name: "png", Extension: ".png", MIME: "image/png", Binary: true, filters: true,
		write: func(out *bytes.Buffer, s Subject, report *intake.Report) error {
			return picture.PNG(out, s.Analysis, s.chart(), report)
		},
	},
	{
		Name: "pdf", Extension: ".pdf", MIME: "application/pdf", Binary: true, filters: true,
		write: func(out *bytes.Buffer, s Subject, report *intake.Report) error {
			pages := picture.Pages(s.Analysis, s.chart())
			picture.ReportMissingGlyphs(report, pages...)
			return picture.PDF(out, s.Settings.Name, pages...)
		},
	},
}

func (s Subject) sheet() table.Sheet {
	return table.Sheet{Analysis: s.Analysis, Origin: s.Origin, Kept: s.kept}
}

func (s Subject) chart() chart.Options {
	return chart.Options{Lang: s.Lang, Today: s.Today, Critical: true, Kept: s.kept}
}
