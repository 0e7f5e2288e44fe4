package main

import (
	"github.com/palmaplan/palmaplan/server/exchange"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/planner"
)

type exportCommand struct {
	Schedule string `arg:""`
	Format   string `required:"" placeholder:"F"`
	Filter   string
	Look     lookFlags   `embed:""`
	Out      outputFlags `embed:""`
}

// lookFlags say what a picture shows.
type lookFlags struct {
	Paper          string `placeholder:"a4|a3|letter|slide"`
	Roadmap        bool
	NamedView      string   `placeholder:"NAME"`
	Columns        []string `placeholder:"COLUMN"`
	Sort           string   `placeholder:"COLUMN"`
	GroupBy        string   `placeholder:"COLUMN"`
	Depth          int      `placeholder:"N"`
	Reference      string   `placeholder:"VERSION"`
	From           string   `placeholder:"DATE"`
	To             string   `placeholder:"DATE"`
	NoCriticalPath bool
}

func (f lookFlags) look() exchange.Look {
	return exchange.Look{
		Paper: f.Paper, NamedView: f.NamedView, Columns: f.Columns, Sort: f.Sort, GroupBy: f.GroupBy, Depth: f.Depth,
		Reference: f.Reference, From: f.From, To: f.To, NoCritical: f.NoCriticalPath, Roadmap: f.Roadmap,
	}
}

func (cmd *exportCommand) Run(app *app) error {
	format, err := files.FormatNamed(cmd.Format)
	if err != nil {
		return err
	}
	caller := planner.Local(planner.ViaCLI)
	s, state, err := app.openSchedule(caller, cmd.Schedule)
	if err != nil {
		return err
	}
	request := exchange.ExportRequest{Format: format, Filter: cmd.Filter, Look: cmd.Look.look(), Lang: app.lang, Private: true}
	if err := request.Look.CheckColumns(state, app.lang); err != nil {
		return err
	}
	file := s.Exchange.Export(app.ctx, caller, state, request)
	warnings, err := cmd.Out.write(app, file)
	if err != nil {
		return err
	}
	app.tellAboutFile(app.stderr, nil, warnings)
	return nil
}
