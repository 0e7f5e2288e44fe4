package main

import (
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/tools"
)

type reportCommand struct {
	Schedule  string      `arg:""`
	Reference string      `placeholder:"VERSION"`
	Out       outputFlags `embed:""`
}

func (cmd *reportCommand) Run(app *app) error {
	caller := planner.Local(planner.ViaCLI)
	p, state, err := app.openSchedule(caller, cmd.Schedule)
	if err != nil {
		return err
	}
	file, err := tools.ReportPDF(app.ctx, p, caller, state, cmd.Reference, app.lang)
	if err != nil {
		return err
	}
	return cmd.Out.write(app, file.Data)
}
