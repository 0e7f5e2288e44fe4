package files

import (
	"bytes"
	"cmp"
	"strings"
	"unicode"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/analysis"
	"github.com/palmaplan/palmaplan/server/files/backup"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// Subject is a schedule to export, with what some formats need beyond its current state.
type Subject struct {
	*layout.Analysis
	Origin   intake.Origin
	Versions []intake.Version    // for the formats that hold them
	Private  map[plan.Ref]string // for a full backup
	Lang     plan.Lang
	Today    plan.Day
}

// Format is a way to write a schedule.
type Format struct {
	Name, Extension, MIME string
	Binary                bool
	HoldsVersions         bool
	HoldsPrivate          bool

	write func(out *bytes.Buffer, s Subject, report *intake.Report) error
}

var formats = []Format{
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
}

// FormatNamed finds a format.
func FormatNamed(name string) (Format, error) {
	var names []string
	for _, format := range formats {
		names = append(names, format.Name)
	}
	index, err := intake.Choice(name, names)
	return formats[index], plan.InField("format", err)
}

// Export writes a schedule, and says what the format could not hold.
func (f Format) Export(s Subject) (File, []plan.Message, error) {
	var out bytes.Buffer
	var report intake.Report
	err := f.write(&out, s, &report)
	return File{Name: f.FileName(s.Settings.Name), Data: out.Bytes()}, report.Warnings(), err
}

// FileName makes a schedule's name into one that any file system takes.
func (f Format) FileName(name string) string {
	words := strings.FieldsFunc(plan.Shorten(name, 60), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return cmp.Or(strings.Join(words, "-"), "plan") + f.Extension
}
