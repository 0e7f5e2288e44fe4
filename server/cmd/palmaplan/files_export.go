package main

import (
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/tools"
)

type exportCommand struct {
	Schedule string `arg:""`
	Format   string `required:"" placeholder:"F"`
	Filter   string
	Out      outputFlags `embed:""`
}

func (cmd *exportCommand) Run(app *app) error {
	format, err := files.FormatNamed(cmd.Format)
	if err != nil {
		return err
	}
	caller := planner.Local(planner.ViaCLI)
	p, state, err := app.openSchedule(caller, cmd.Schedule)
	if err != nil {
		return err
	}
	subject, err := tools.SubjectOf(app.ctx, p, caller, state, format, state.Role == planner.Owner)
	if err != nil {
		return err
	}
	subject.Lang, subject.Filter = app.lang, cmd.Filter
	file, warnings, err := format.Export(subject)
	if err != nil {
		return err
	}
	if err := cmd.Out.write(app, file.Data); err != nil {
		return err
	}
	app.tellAboutFile(app.stderr, nil, warnings)
	return nil
}
