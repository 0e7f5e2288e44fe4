package main

import (
	"path/filepath"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/exchange"
	"github.com/palmaplan/palmaplan/server/fields"
	"github.com/palmaplan/palmaplan/server/planner"
)

type importCommand struct {
	File string `arg:""`
	Name string
	Read readFlags `embed:""`

	Into   string `placeholder:"SCHEDULE"`
	Member string `placeholder:"NAME"`
	Apply  bool
}

func (cmd *importCommand) Run(app *app) error {
	if cmd.Into == "" && (cmd.Member != "" || cmd.Apply) {
		return plan.Refuse(plan.Invalid, needsInto.With())
	}
	source, err := cmd.Read.source(app, cmd.File)
	if err != nil {
		return err
	}
	source.Options.Name = cmd.Name
	if cmd.Into != "" {
		return cmd.merge(app, source)
	}
	request := exchange.ImportRequest{Source: source, Write: planner.Request{Reason: filepath.Base(cmd.File)}}
	imported, err := app.importNew(request)
	if err != nil {
		return err
	}
	app.tell(app.stdout, scheduleImported.With(imported.State.ID, overview(imported.State.Analysis)))
	app.tellAboutFile(app.stdout, imported.Reading, imported.Warnings)
	return nil
}

// importNew reads the file first, so that one which is refused leaves no new database behind.
func (a *app) importNew(request exchange.ImportRequest) (*exchange.Imported, error) {
	content, err := exchange.Read(request.Source)
	if err != nil {
		return nil, err
	}
	s, err := a.server()
	if err != nil {
		return nil, err
	}
	return s.Exchange.Create(a.ctx, planner.Local(planner.ViaCLI), request, content)
}

// maxListed is how many of a proposal's moves, and of its other changes, are printed.
const maxListed = 50

func (cmd *importCommand) merge(app *app, source exchange.Source) error {
	caller := planner.Local(planner.ViaCLI)
	s, state, err := app.openSchedule(caller, cmd.Into)
	if err != nil {
		return err
	}
	merged, err := s.Exchange.Import(app.ctx, caller, exchange.ImportRequest{Source: source, Into: state, Member: cmd.Member})
	if err != nil {
		return err
	}
	app.tellAboutFile(app.stdout, merged.Reading, merged.Warnings)
	for _, message := range merged.Conflicts {
		app.tell(app.stdout, conflict.With(message))
	}
	proposal := merged.Proposal
	if proposal == nil {
		app.tell(app.stdout, nothingToChange.With())
		return nil
	}
	printDifference(app, layout.Compare(state.Analysis, proposal.After.Analysis))
	if !cmd.Apply {
		app.tell(app.stdout, onlyProposed.With(proposal.ID))
		return nil
	}
	write := planner.Write{Schedule: state.ID, Request: planner.Request{Reason: source.File.Name}}
	outcome, err := s.Planner.Accept(app.ctx, caller, write, proposal.ID)
	if err != nil {
		return err
	}
	app.tell(app.stdout, proposalApplied.With(outcome.After.Rank, overview(outcome.After.Analysis)))
	return nil
}

func printDifference(app *app, d *layout.Difference) {
	var moves []plan.Message
	for _, move := range d.Moves {
		start, end := d.After.Moments(move.Block) // a merge removes no block
		if label := plan.Quoted(d.Label(move.Block)); move.From.Start == 0 {
			moves = append(moves, blockAdded.With(label, start, end))
		} else {
			oldStart, oldEnd := d.Before.Moments(move.Block)
			moves = append(moves, blockMoved.With(label, oldStart, oldEnd, start, end))
		}
	}
	for _, list := range [][]plan.Message{moves, fields.Describe(d)} {
		app.tell(app.stdout, list[:min(len(list), maxListed)]...)
		if len(list) > maxListed {
			app.tell(app.stdout, moreChanges.With(len(list)-maxListed))
		}
	}
}
