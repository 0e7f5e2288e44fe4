package main

import (
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/tools"
)

// readFlags settle what a file leaves open.
type readFlags struct {
	Start    string   `placeholder:"DATE"`
	Holidays string   `placeholder:"FR"`
	Dates    string   `placeholder:"dmy|mdy|ymd"`
	Mode     string   `placeholder:"push|auto|manual"`
	Columns  []string `aliases:"column" placeholder:"FIELD=HEADING" sep:"none"`
	Sheet    string   `placeholder:"NAME"`
	Encoding string   `placeholder:"NAME"`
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
	app.tellAboutFile(app.stderr, imported.Reading, imported.Warnings)
	return tools.CreationOf(imported), nil
}
