package main

import "github.com/palmaplan/palmaplan/server/planner"

type portfolioCommand struct {
	Search string      `placeholder:"WORDS"`
	Paper  string      `placeholder:"a4|a3|letter|slide"`
	Out    outputFlags `embed:""`
}

func (cmd *portfolioCommand) Run(app *app) error {
	s, err := app.server()
	if err != nil {
		return err
	}
	file, err := s.Exchange.ExportPortfolio(app.ctx, planner.Local(planner.ViaCLI), cmd.Search, cmd.Paper, app.lang)
	if err != nil {
		return err
	}
	_, err = cmd.Out.write(app, file)
	return err
}
