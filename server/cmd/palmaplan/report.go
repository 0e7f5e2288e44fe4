package main

import (
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise"
	"github.com/palmaplan/palmaplan/server/planner"
)

type reportCommand struct {
	Schedule   string      `arg:""`
	Reference  string      `placeholder:"VERSION"`
	Milestone  string      `placeholder:"NAME"`
	AsOf       string      `placeholder:"DATE"`
	Paper      string      `placeholder:"a4|a3|letter|slide"`
	Commentary string      `placeholder:"TEXT"`
	Out        outputFlags `embed:""`
}

func (cmd *reportCommand) Run(app *app) error {
	request := advise.StatusRequest{DelayRequest: advise.DelayRequest{Milestone: cmd.Milestone}, Reference: cmd.Reference}
	if cmd.AsOf != "" {
		asOf, err := plan.ParseMoment(cmd.AsOf)
		if err != nil {
			return plan.InField("--as-of", err)
		}
		request.AsOf = asOf.Day
	}
	caller := planner.Local(planner.ViaCLI)
	s, state, err := app.openSchedule(caller, cmd.Schedule)
	if err != nil {
		return err
	}
	if cmd.Commentary != "" {
		request.Commentary, err = s.Planner.SaveCommentary(app.ctx, caller, state, "", cmd.Commentary)
		if err != nil {
			return err
		}
	}
	file, err := s.Exchange.ExportStatus(app.ctx, caller, state, request, cmd.Paper, app.lang)
	if err != nil {
		return err
	}
	_, err = cmd.Out.write(app, file)
	return err
}
