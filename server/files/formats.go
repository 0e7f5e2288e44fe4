package files

import (
	"bytes"
	"slices"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/paint"
	"github.com/palmaplan/palmaplan/layout/plan"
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
		Name: "csv", Extension: ".csv", MIME: "text/csv; charset=utf-8", filters: true, lacks: tableLacks,
		write: func(out *bytes.Buffer, s Subject, _ *intake.Report) error { return s.sheet().WriteCSV(out) },
	},
	{
		Name: "xlsx", Extension: ".xlsx", MIME: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", Binary: true, filters: true, lacks: tableLacks,
		write: func(out *bytes.Buffer, s Subject, report *intake.Report) error {
			return s.sheet().WriteXLSX(out, report)
		},
	},
	{
		Name: "mspdi", Extension: ".xml", MIME: "application/xml", HoldsVersions: true, lacks: []feature{lines, actions, estimates, decorations},
		write: func(out *bytes.Buffer, s Subject, report *intake.Report) error {
			return mspdi.Write(out, s.Analysis, s.Versions, report)
		},
	},
	{
		Name: "mermaid", Extension: ".mmd", MIME: "text/plain; charset=utf-8",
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
		Name: "json", Extension: ".json", MIME: "application/json", HoldsVersions: true, HoldsPrivate: true,
		write: func(out *bytes.Buffer, s Subject, _ *intake.Report) error {
			return backup.Write(out, s.Schedule, s.Versions, s.Private)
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
			whole := picture.Whole(s.Analysis, s.chart())
			picture.ReportMissingGlyphs(report, whole)
			return picture.PNG(out, whole)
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

// feature is something that a schedule may use and a format may have no place for.
type feature struct {
	name   *plan.Phrase
	usedBy func(s *plan.Schedule) bool
}

func anyOf[T any](table []*T, holds func(*T) bool) bool {
	return slices.ContainsFunc(table, func(item *T) bool { return item != nil && holds(item) })
}

func ofBlocks(name *plan.Phrase, holds func(b *plan.Block) bool) feature {
	return feature{name, func(s *plan.Schedule) bool { return anyOf(s.Blocks, holds) }}
}

var (
	calendars = feature{&calendarsNoun, func(s *plan.Schedule) bool {
		standard := plan.StandardCalendar()
		return anyOf(s.Calendars, func(c *plan.Calendar) bool { standard.Name = c.Name; return !plan.Equal(c, standard) })
	}}
	members  = feature{&membersNoun, func(s *plan.Schedule) bool { return plan.Live(s.Members) > 0 }}
	absences = feature{&absencesNoun, func(s *plan.Schedule) bool { return plan.Live(s.Absences) > 0 }}
	actions  = feature{&actionsNoun, func(s *plan.Schedule) bool { return plan.Live(s.Actions) > 0 }}
	lines    = feature{&linesNoun, func(s *plan.Schedule) bool {
		return plan.Live(s.Lines) != plan.Live(s.Blocks) || anyOf(s.Lines, func(l *plan.Line) bool { return l.Name != "" })
	}}
	pauses      = ofBlocks(&pausesNoun, func(b *plan.Block) bool { return len(b.Pauses) > 0 })
	estimates   = ofBlocks(&estimatesNoun, func(b *plan.Block) bool { return b.Estimate != plan.Estimate{} })
	locks       = ofBlocks(&locksNoun, func(b *plan.Block) bool { return b.Locked })
	limits      = ofBlocks(&limitsNoun, func(b *plan.Block) bool { return b.Deadline != 0 || b.Constraint.Kind != plan.AsSoonAsPossible })
	decorations = ofBlocks(&decorationsNoun, func(b *plan.Block) bool { return b.Color != "" || len(b.Tags) > 0 })
	notes       = ofBlocks(&notesNoun, func(b *plan.Block) bool { return b.Notes != "" })
)

func (f Format) reportLacks(s *plan.Schedule, report *intake.Report) {
	var names []plan.Message
	for _, lacked := range f.lacks {
		if lacked.usedBy(s) {
			names = append(names, lacked.name.With())
		}
	}
	if names != nil {
		report.Warn(formatLacks.With(f.Name, names))
	}
}
