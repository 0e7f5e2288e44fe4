package main

import (
	"time"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/fixes"
	"github.com/palmaplan/palmaplan/server/holidays"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/tools"
)

// maxLevelSeconds is a day.
const maxLevelSeconds = 86_400

type levelFlags struct {
	Seconds    *float64 `name:"level" placeholder:"SECONDS" help:"Then delay blocks until no member is overloaded, searching this long for the earliest finish."`
	Seed       uint64   `default:"1" help:"For --level: the seed of the search."`
	Iterations uint     `help:"For --level: stop after this many orders, so that the result can be repeated."`
}

// level returns the schedule as it is unless the flags ask otherwise, and the overloads that no date can remove.
func (f levelFlags) level(app *app, a *layout.Analysis) (*layout.Analysis, []plan.Message, error) {
	if f.Seconds == nil {
		return a, nil, nil
	}
	if valid := *f.Seconds > 0 && *f.Seconds <= maxLevelSeconds; !valid {
		return nil, nil, plan.Refuse(plan.Invalid, badLevelTime.With(maxLevelSeconds))
	}
	outcome, err := fixes.Level(app.ctx, a, fixes.Request{
		Env: edit.Env{Holidays: holidays.Of}, Seed: f.Seed, Iterations: int(f.Iterations), Time: max(time.Duration(*f.Seconds*float64(time.Second)), 1),
	})
	switch {
	case err != nil:
		return nil, nil, err
	case outcome.Problems == 0:
		return a, nil, nil
	case outcome.Proposals == nil:
		return nil, nil, plan.Refuse(plan.Conflict, cannotLevel.With(outcome.Blockers[0], len(outcome.Blockers)))
	}
	levelled := outcome.Proposals[0]
	app.tell(app.stderr, levelledIn.With(levelled.Iterations, int(f.Seed)))
	return levelled.After, outcome.Blockers, nil
}

func init() { addCommand("report", "Print a status report as a one-page PDF.", &reportCommand{}) }

type reportCommand struct {
	Schedule  string `arg:"" help:"Its name or ID."`
	Reference string `placeholder:"VERSION" help:"The version or rank to report against (default: the latest version)."`
	Output    string `short:"o" placeholder:"FILE" help:"Where to write (default: standard output)."`
	Force     bool   `help:"Replace the file if it exists."`
}

func (cmd *reportCommand) Run(app *app) error {
	p, err := app.planner()
	if err != nil {
		return err
	}
	caller := planner.Local(planner.ViaCLI)
	state, err := p.Open(app.ctx, caller, cmd.Schedule)
	if err != nil {
		return err
	}
	file, err := tools.ReportPDF(app.ctx, p, caller, state, cmd.Reference, app.lang)
	if err != nil {
		return err
	}
	return (&exportCommand{Output: cmd.Output, Force: cmd.Force}).write(app, file.Data)
}
