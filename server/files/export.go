package files

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"iter"
	"strings"
	"unicode"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/files/picture/gantt"
)

// Subject is a schedule to export, with what some formats need beyond its current state.
type Subject struct {
	*layout.Analysis
	Origin   intake.Origin
	Versions []intake.SavedVersion          // for the formats that hold them
	History  iter.Seq2[intake.Entry, error] // for a full backup, from rank 1
	Private  map[plan.Ref]string            // likewise
	Filter   string                         // keeps only the blocks that match
	Outside  layout.Outside                 // for the filter
	Lang     plan.Lang
	Today    plan.Day
	View     gantt.View // for a picture
	Roadmap  bool       // the picture is a roadmap, and not a Gantt

	kept []bool // by block ID; nil keeps all
}

// Format is a way to write a schedule.
type Format struct {
	Name, Extension, MIME string
	Binary                bool
	HoldsVersions         bool
	IsBackup              bool // it holds the journal and private data
	IsPicture             bool // it shows a view

	readBack bool // import takes it
	filters  bool // it can hold a part of a schedule
	lacks    []feature
	write    func(*export) error
	memory   writeCost

	warnsAsItWrites bool                // only its writer finds what it approximates
	check           func(*export) error // refuses and warns as write does; may be nil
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

// Write sends a schedule's file to w as it is made, and says what the format could not hold.
// It stops when the context ends or w fails. A refusal comes before the first byte.
func (f Format) Write(ctx context.Context, w io.Writer, s Subject) ([]plan.Message, error) {
	e, err := f.begin(ctx, w, s)
	if err != nil {
		return nil, err
	}
	if err := f.write(e); err != nil {
		return nil, cmp.Or(ctx.Err(), err)
	}
	if err := e.out.Flush(); err != nil {
		return nil, err
	}
	if f.readBack && max(e.written, e.unzipped) > intake.MaxBytes {
		e.report.Warn(onlyFromDisk.With(intake.MaxBytes >> 20))
	}
	return e.report.Warnings(), nil
}

// begin applies the filter, and reports what the format has no place for.
func (f Format) begin(ctx context.Context, w io.Writer, s Subject) (*export, error) {
	if strings.TrimSpace(s.Filter) != "" {
		filter, err := layout.ParseFilter(s.Filter)
		if err == nil && !f.filters {
			err = intake.Invalid(&wholeOnly, f.Name)
		}
		if err == nil {
			s.kept, err = s.Select(filter, layout.Facts{Today: s.Today, Outside: s.Outside})
		}
		if err != nil {
			return nil, plan.InField("filter", err)
		}
	}
	e := &export{Subject: s, ctx: ctx, out: bufio.NewWriterSize(w, 32<<10)}
	f.reportLacks(s.Schedule, &e.report)
	return e, nil
}

// export is a file being written. As an io.Writer, it fails once its context has ended.
type export struct {
	Subject
	ctx      context.Context
	out      *bufio.Writer
	report   intake.Report
	written  int64
	unzipped int64 // if it is a zip
}

func (e *export) Write(data []byte) (int, error) {
	if err := e.ctx.Err(); err != nil {
		return 0, err
	}
	e.written += int64(len(data))
	return e.out.Write(data)
}

// drawn takes the outcome of a picture.
func (e *export) drawn(warnings []plan.Message, err error) error {
	for _, warning := range warnings {
		e.report.Warn(warning)
	}
	return err
}

// FileName makes a schedule's name into one that any file system takes.
func (f Format) FileName(name string) string {
	words := strings.FieldsFunc(plan.Shorten(name, 60), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return cmp.Or(strings.Join(words, "-"), "plan") + f.Extension
}
