package files

import (
	"bytes"
	"cmp"
	"strings"
	"unicode"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// Subject is a schedule to export, with what some formats need beyond its current state.
type Subject struct {
	*layout.Analysis
	Origin   intake.Origin
	Versions []intake.Version    // for the formats that hold them
	Journal  []intake.Entry      // for a full backup, from rank 1
	Private  map[plan.Ref]string // likewise
	Filter   string              // keeps only the blocks that match
	Lang     plan.Lang
	Today    plan.Day

	kept []bool // by block ID; nil keeps all
}

// Format is a way to write a schedule.
type Format struct {
	Name, Extension, MIME string
	Binary                bool
	HoldsVersions         bool
	IsBackup              bool // it holds the journal and private data

	readBack bool // import takes it
	filters  bool // it can hold a part of a schedule
	lacks    []feature
	write    func(out *bytes.Buffer, s Subject, report *intake.Report) error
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
	if strings.TrimSpace(s.Filter) != "" {
		filter, err := layout.ParseFilter(s.Filter)
		if err == nil && !f.filters {
			err = intake.Invalid(&wholeOnly, f.Name)
		}
		if err != nil {
			return File{}, nil, plan.InField("filter", err)
		}
		s.kept = s.Select(filter, s.Today)
	}
	f.reportLacks(s.Schedule, &report)
	err := f.write(&out, s, &report)
	file := File{Name: f.FileName(s.Settings.Name), Data: out.Bytes()}
	if f.readBack && file.size() > file.limit() {
		report.Warn(onlyFromDisk.With(intake.MaxBytes >> 20))
	}
	return file, report.Warnings(), err
}

// FileName makes a schedule's name into one that any file system takes.
func (f Format) FileName(name string) string {
	words := strings.FieldsFunc(plan.Shorten(name, 60), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return cmp.Or(strings.Join(words, "-"), "plan") + f.Extension
}
