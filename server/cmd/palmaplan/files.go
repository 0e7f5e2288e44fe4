package main

import (
	"fmt"
	"io"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/tools"
)

// readFlags settle what a file leaves open.
type readFlags struct {
	Start    string   `placeholder:"DATE" help:"Where work with no date starts (default: the file's start, else today)."`
	Holidays string   `placeholder:"FR" help:"The country whose national holidays are days off."`
	Dates    string   `placeholder:"dmy|mdy|ymd" help:"Whether 01/02/27 puts the day, the month or the year first."`
	Mode     string   `placeholder:"push|auto|manual" help:"What an edit does to the blocks that follow (default: push)."`
	Columns  []string `aliases:"column" placeholder:"FIELD=HEADING" sep:"none" help:"Which column holds a field, by its heading or letter. May be repeated."`
	Sheet    string   `placeholder:"NAME" help:"The sheet of a workbook to read."`
	Encoding string   `placeholder:"NAME" help:"The encoding of a text file that is neither Unicode nor Windows-1252."`
}

func (f readFlags) options(app *app) files.Options {
	return files.Options{
		Today: app.today(), Start: f.Start, Holidays: f.Holidays, Dates: f.Dates, Mode: f.Mode, Columns: f.Columns, Sheet: f.Sheet, Encoding: f.Encoding,
	}
}

func readFile(app *app, path string, options files.Options) (*intake.Imported, error) {
	file, err := files.Open(path)
	if err != nil {
		return nil, err
	}
	if file.Long() {
		app.tell(app.stderr, files.Reading(file))
	}
	return files.Read(file, options)
}

// creation reads a file for demo, and says how on standard error.
func (f readFlags) creation(app *app, path string) (planner.Creation, error) {
	imported, err := readFile(app, path, f.options(app))
	if err != nil {
		return planner.Creation{}, err
	}
	app.account(app.stderr, imported.Reading, imported.Warnings)
	return tools.CreationOf(imported), nil
}

func (a *app) openSchedule(caller planner.Caller, schedule string) (*planner.Planner, *planner.State, error) {
	p, err := a.planner()
	if err != nil {
		return nil, nil, err
	}
	state, err := p.Open(a.ctx, caller, schedule)
	return p, state, err
}

func (a *app) tell(w io.Writer, messages ...plan.Message) {
	for _, message := range messages {
		fmt.Fprintln(w, printable(a.say(message)))
	}
}

// account says how a file was read or written, and what did not come through.
func (a *app) account(w io.Writer, reading, warnings []plan.Message) {
	a.tell(w, reading...)
	for _, message := range warnings {
		a.tell(w, warning.With(message))
	}
}
