// Package edit resolves commands, which say what is wanted, into changes, with their knock-on moves.
package edit

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// MaxCommands bounds a patch.
const MaxCommands = 5_000

// Command is one step of a patch. Catalogue lists those that tools accept.
type Command interface {
	run(e *editor) error
}

// Env is what commands need from outside the schedule.
type Env struct {
	Today    plan.Day
	Holidays HolidaySource                                   // nil leaves stored holidays as they are
	Version  func(nameOrRank string) (*plan.Schedule, error) // for RestoreVersion

	Interrupt func() error // asked often, unless it is nil; an error ends the patch
}

// Created is an item that a command made.
type Created struct {
	Command int // its position in the patch, from 1
	Key     string
	Ref     plan.Ref
}

// Result is a resolved patch.
type Result struct {
	After   *layout.Analysis
	Changes []plan.Change
	Created []Created
	Placed  []plan.ID      // the blocks that commands made or dated; any other that moved is a knock-on move
	Notes   []plan.Message // where the outcome is not quite what was asked for, and why
}

// Resolve runs a patch on a copy of a schedule: all of it, or none and a *plan.Refusal.
func Resolve(base *layout.Analysis, commands []Command, env Env) (*Result, error) {
	if len(commands) > MaxCommands {
		return nil, plan.Refuse(plan.TooLarge, patchTooLong.With(MaxCommands))
	}
	// Dates that land beyond the stored holidays were computed without them, so the patch is run again.
	for years := (yearRange{}); ; {
		e := newEditor(base)
		e.env, e.years, e.reshaper = env, years, reshaping{e}
		e.keys, e.rankings = map[string]plan.Ref{}, map[plan.Ref]*ranking{}
		e.joined, e.linked = map[plan.Ref][]plan.Ref{}, map[plan.Ref][]plan.Ref{}
		if err := e.runAll(commands); err != nil {
			return nil, err
		}
		e.After = e.latest.Next(e.Done())
		if env.Holidays != nil && !covered(e.After) {
			years = years.union(yearsOf(e.After))
			continue
		}
		e.Changes = plan.Diff(base.Schedule, e.After.Schedule)
		return &e.Result, nil
	}
}

// Preview gives the state that Resolve would for one MovePeriods or ResizePeriod, with the stored holidays as they are.
func Preview(base *layout.Analysis, command Command) (*layout.Analysis, error) {
	e := newEditor(base)
	if err := e.thenSettle(command.run(e)); err != nil {
		return nil, err
	}
	return e.latest.Next(e.Done()), nil
}

func (e *editor) runAll(commands []Command) error {
	e.commands = len(commands)
	err := e.coverHolidays()
	for i := 0; i < len(commands) && err == nil; i++ {
		e.position = i + 1
		if err = commands[i].run(e); err == nil {
			err = firstError(e.switchMode(e.Settings.Mode), e.checkEffort())
		}
		e.compactPlaced()
	}
	if err == nil {
		err = e.settle()
	}
	if err == nil && e.mayHaveGrown() {
		err = e.CheckSize()
	}
	if refusal, ok := err.(*plan.Refusal); ok && refusal.Command == 0 { //nolint:errorlint // The core never wraps errors.
		located := *refusal
		located.Command = e.position
		return &located
	}
	return err
}
