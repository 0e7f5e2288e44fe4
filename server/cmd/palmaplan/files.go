package main

import (
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/exchange"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/informal"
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

// source opens a file, to be read as the flags say. Long stages are announced on standard error.
func (f readFlags) source(app *app, path string) (exchange.Source, error) {
	start, err := f.firstDay(app)
	if err != nil {
		return exchange.Source{}, err
	}
	file, err := files.Open(path)
	return exchange.Source{
		File: file,
		Options: files.Options{
			Today: app.today(), Start: start, Holidays: f.Holidays, Dates: f.Dates, Mode: f.Mode, Columns: f.Columns, Sheet: f.Sheet, Encoding: f.Encoding,
			Context: app.ctx,
		},
		Announce: func(_ exchange.Stage, message plan.Message) { app.tell(app.stderr, message) },
	}, err
}

// firstDay gives --start in ISO form. It may be typed in words, as in the tools.
func (f readFlags) firstDay(app *app) (string, error) {
	if f.Start == "" {
		return "", nil
	}
	today := app.today()
	speller := informal.Speller{Today: today, Lang: app.lang, Planned: func() informal.Period { return informal.Between(today, today) }}
	start, err := speller.Date(f.Start, informal.Use{First: true})
	return start, plan.InField("start", err)
}
