package main

import (
	"errors"
	"io/fs"
	"os"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/tools"
)

func init() { addCommand("export", "Write a schedule in another format.", &exportCommand{}) }

type exportCommand struct {
	Schedule string `arg:"" help:"Its name or ID."`
	Format   string `required:"" placeholder:"F" help:"csv, xlsx, mspdi, mermaid, ics, json, analysis, svg, png or pdf."`
	Output   string `short:"o" placeholder:"FILE" help:"Where to write (default: standard output)."`
	Filter   string `help:"Keep only the blocks that match, such as member:Ada."`
	Force    bool   `help:"Replace the file if it exists."`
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
	if err := cmd.write(app, file.Data); err != nil {
		return err
	}
	app.account(app.stderr, nil, warnings)
	return nil
}

func (cmd *exportCommand) write(app *app, data []byte) error {
	if cmd.Output == "" || cmd.Output == "-" {
		_, err := app.stdout.Write(data)
		return err
	}
	flags := os.O_WRONLY | os.O_CREATE | os.O_EXCL
	if cmd.Force {
		flags = os.O_WRONLY | os.O_CREATE | os.O_TRUNC
	}
	out, err := os.OpenFile(cmd.Output, flags, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return plan.Refuse(plan.Conflict, outputExists.With(plan.Quoted(cmd.Output)))
	} else if err != nil {
		return err
	}
	_, err = out.Write(data)
	if err = errors.Join(err, out.Close()); err != nil && !cmd.Force {
		return errors.Join(err, os.Remove(cmd.Output))
	}
	return err
}
