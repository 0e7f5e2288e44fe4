package main

import (
	"path/filepath"

	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/tools"
)

func init() { addCommand("import", "Store a file as a new schedule.", &importCommand{}) }

type importCommand struct {
	File string    `arg:"" help:"CSV, TSV, XLSX, Microsoft Project XML, Primavera XER, GanttProject, Mermaid, PSPLIB or PalmaPlan JSON."`
	Name string    `help:"The schedule's name (default: the file's)."`
	Read readFlags `embed:""`
}

func (cmd *importCommand) Run(app *app) error {
	options := cmd.Read.options(app)
	options.Name = cmd.Name
	imported, err := readFile(app, cmd.File, options)
	if err != nil {
		return err
	}
	p, err := app.planner()
	if err != nil {
		return err
	}
	if message, long := files.Storing(imported); long {
		app.tell(app.stderr, message)
	}
	creation := tools.CreationOf(imported)
	creation.Request.Reason = filepath.Base(cmd.File)
	outcome, err := p.Create(app.ctx, planner.Local(planner.ViaCLI), creation)
	if err != nil {
		return err
	}
	app.tell(app.stdout, scheduleImported.With(outcome.After.ID, overview(outcome.After.Analysis)))
	app.account(app.stdout, imported.Reading, imported.Warnings)
	return nil
}
