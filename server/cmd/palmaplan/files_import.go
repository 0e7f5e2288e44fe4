package main

import (
	"path/filepath"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise"
	"github.com/palmaplan/palmaplan/server/advise/delay"
	"github.com/palmaplan/palmaplan/server/exchange"
	"github.com/palmaplan/palmaplan/server/fields"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/portfolio"
)

type importCommand struct {
	File string `arg:""`
	Name string
	Read readFlags `embed:""`

	Into   string `placeholder:"SCHEDULE"`
	Member string `placeholder:"NAME"`
	Update bool
	Take   []string `placeholder:"CONFLICT"`
	Keep   []string `placeholder:"CONFLICT"`
	Apply  bool
}

func (cmd *importCommand) Run(app *app) error {
	if cmd.Into == "" && (cmd.Member != "" || cmd.Apply || cmd.Update || len(cmd.Take)+len(cmd.Keep) > 0) {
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
	stopSparing := request.SpareMemory()
	defer stopSparing()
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
	merged, err := s.Exchange.Import(app.ctx, caller, exchange.ImportRequest{
		Source: source, Into: state, Member: cmd.Member, Update: cmd.Update, Settlement: files.Settlement{Take: cmd.Take, Keep: cmd.Keep},
	})
	if err != nil {
		return err
	}
	proposal := merged.Proposal
	if proposal == nil {
		printRemarks(app, merged.Remarks)
		app.tell(app.stdout, nothingToChange.With())
		return nil
	}
	difference := layout.Compare(state.Analysis, proposal.After.Analysis)
	slip, err := advise.New(s.Planner).ProposalDelay(app.ctx, caller, proposal)
	if err != nil {
		return err
	}
	printReview(app, difference, slip)
	printRemarks(app, merged.Remarks)
	printDifference(app, difference)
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
	for _, moved := range outcome.Elsewhere {
		app.tell(app.stdout, portfolio.DescribeMove(moved, state.ID))
	}
	return nil
}

// maxCauses is how many causes of a delay are printed.
const maxCauses = 10

// printReview prints what a reviewer audits, then what moves the finish.
func printReview(app *app, d *layout.Difference, slip *delay.Slip) {
	findings := advise.Audit(d)
	for _, finding := range findings {
		app.tell(app.stdout, listHeading.With(finding.Heading()))
		printItems(app, finding.Cases)
	}
	app.tell(app.stdout, advise.NotFound(findings))
	causes, others, rest := slip.Largest(maxCauses)
	if len(causes) == 0 {
		return
	}
	app.tell(app.stdout, finishMoves.With(slip.Was, slip.Now, slip.Days.Signed()))
	for _, cause := range causes {
		app.tell(app.stdout, listItem.With(causeOfDelay.With(cause.Days.Signed(), cause.What)))
	}
	if others > 0 {
		app.tell(app.stdout, listItem.With(causeOfDelay.With(rest.Signed(), otherCauses.With(others))))
	}
}

func printItems(app *app, items []plan.Message) {
	for _, item := range items {
		app.tell(app.stdout, listItem.With(item))
	}
}

// printRemarks cuts no list, since the tools send here for the rest of theirs.
func printRemarks(app *app, remarks exchange.Remarks) {
	app.tellAboutFile(app.stdout, remarks.Reading, remarks.Warnings)
	for _, one := range remarks.Conflicts {
		app.tell(app.stdout, conflict.With(one.Message()))
	}
	if slices.ContainsFunc(remarks.Conflicts, func(one files.Conflict) bool { return !one.Taken }) {
		app.tell(app.stdout, howToSettle.With())
	}
	if len(remarks.Missing) > 0 {
		app.tell(app.stdout, notInFile.With(len(remarks.Missing)))
		printItems(app, remarks.Missing)
	}
}

func printDifference(app *app, d *layout.Difference) {
	var moves []plan.Message
	for _, move := range d.Moves {
		moves = append(moves, wordMove(d, move))
	}
	for _, list := range [][]plan.Message{moves, fields.Describe(d)} {
		app.tell(app.stdout, list[:min(len(list), maxListed)]...)
		if len(list) > maxListed {
			app.tell(app.stdout, moreChanges.With(len(list)-maxListed))
		}
	}
}

func wordMove(d *layout.Difference, move layout.Move) plan.Message {
	label := plan.Quoted(d.Label(move.Block))
	if move.To.Start == 0 {
		return blockRemoved.With(label)
	}
	start, end := d.After.Moments(move.Block)
	if move.From.Start == 0 {
		return blockAdded.With(label, start, end)
	}
	oldStart, oldEnd := d.Before.Moments(move.Block)
	return blockMoved.With(label, oldStart, oldEnd, start, end)
}
