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
	Copy     func(plan.Item) plan.Item                       // for Duplicate: a copy that holds what a duplicate inherits
	Upstream func(idOrName string) (Upstream, error)         // for links from other schedules; nil refuses them

	Person func(name string) (Person, error) // the installation's person of a name, or a new one; may be nil
	Me     func() string                     // as in layout.Finder

	HidesMoney bool                   // the caller sees no amount, and so may give none
	IsBuiltIn  func(name string) bool // tells the names that no custom field may take, beside the filter's keys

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
	var years yearRange
	for {
		e := newEditor(base, env)
		e.years = years
		e.keepNetworkMended()
		if err := e.runAll(commands); err != nil {
			return nil, e.withCommandPosition(err)
		}
		e.After = e.latest.Next(e.Done())
		if env.Holidays == nil || holidaysCover(e.After) {
			e.Changes = plan.Diff(base.Schedule, e.After.Schedule)
			return &e.Result, nil
		}
		// Dates that landed beyond the stored holidays were computed without them, so the patch is run again.
		years = years.union(yearsOf(e.After))
	}
}

// Preview gives the state that Resolve would for one MovePeriods or ResizePeriod, with the stored holidays as they are.
// It runs the same editor, but lists no changes and does not check the schedule's size. Calling Resolve instead would
// add 8,500 packed bytes to the page, and a comparison of the two states to every step of a drag.
func Preview(base *layout.Analysis, command Command) (*layout.Analysis, error) {
	e := newEditor(base, Env{})
	if err := command.run(e); err != nil {
		return nil, err
	}
	if err := e.propagate(); err != nil {
		return nil, err
	}
	e.fitSpans()
	return e.latest.Next(e.Done()), nil
}

func (e *editor) runAll(commands []Command) error {
	e.commandCount = len(commands)
	e.findStatusDates(commands)
	if err := e.coverHolidays(); err != nil {
		return err
	}
	for _, i := range e.runningOrder(commands) {
		e.position = i + 1
		if err := commands[i].run(e); err != nil {
			return err
		}
		if err := e.switchMode(e.Settings.Mode); err != nil { // the command may have named another
			return err
		}
		if err := e.checkPatchLimits(); err != nil {
			return err
		}
		e.compactPlaced()
	}
	if err := e.dropUnlinkedMirrors(); err != nil {
		return err
	}
	if err := e.propagate(); err != nil {
		return err
	}
	e.fitSpans()
	e.noteUnstaffed()
	if e.mayHaveGrown() {
		return e.CheckSize()
	}
	return nil
}

// withCommandPosition names the command at fault in a refusal that names none yet.
func (e *editor) withCommandPosition(err error) error {
	if refusal, ok := err.(*plan.Refusal); ok && refusal.Command == 0 { //nolint:errorlint // The core never wraps errors.
		located := *refusal
		located.Command = e.position
		return &located
	}
	return err
}
