// Package merge works a file into an existing schedule, through the same commands as any other edit.
// It adds and changes, and never removes an item because the file does not list it.
package merge

import (
	"cmp"
	"errors"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// Result is the schedule with the file worked in.
type Result struct {
	After     *layout.Analysis
	Conflicts []plan.Message // changes of the file that were not made; the schedule keeps its own value
	Reading   []plan.Message
	Facts     intake.Facts
	Warnings  []plan.Message
}

type merger struct {
	*intake.Document
	env     edit.Env
	base    *layout.Analysis // what the file was exported from, or nil
	current *layout.Analysis
	refs    []plan.Ref // by position; zero for a task that is new, or was deleted since
	gone    []bool     // by position: deleted since the export
	added   []bool     // by position: added by this merge
	members []plan.ID  // by the document's ID

	pending   []taskCommand
	unlinked  []string // links to remove, in one command
	conflicts []plan.Message
}

// taskCommand is a command, and the task that calls for it.
type taskCommand struct {
	edit.Command
	task intake.Position
}

// Into merges a document into the current state. Given the state that it was exported from, only what the file changed
// since then is applied, and what both sides changed is a conflict. Without one, the file's values win.
func Into(current, base *layout.Analysis, doc *intake.Document, env edit.Env) (*Result, error) {
	doc.MarkGroups()
	m := &merger{Document: doc, env: env, base: base, current: current}
	positions := len(doc.Tasks) + 1
	m.refs = make([]plan.Ref, positions)
	m.gone = make([]bool, positions)
	m.added = make([]bool, positions)
	for _, stage := range []func() error{m.match, m.addDaysOff, m.addMembers, m.addGroups, m.addBlocks, m.update, m.takeStatusDate} {
		if err := stage(); err != nil {
			return nil, err
		}
	}
	m.reportRules()
	if len(doc.Calendars)+len(doc.Baselines) > 0 {
		m.Warn(notMerged.With())
	}
	return &Result{After: m.current, Conflicts: m.conflicts, Reading: doc.Reading, Warnings: doc.Warnings()}, nil
}

func (m *merger) do(task intake.Position, command edit.Command) {
	m.pending = append(m.pending, taskCommand{command, task})
}

// flush resolves the pending commands in a mode, or else in the schedule's, and gives what each one created under a key.
func (m *merger) flush(mode string, created func(task intake.Position, ref plan.Ref)) error {
	queued := m.pending
	if len(queued) == 0 {
		return nil
	}
	m.pending = nil
	series := edit.Series{Mode: mode}
	for _, s := range queued {
		series.Steps = append(series.Steps, s.Command)
	}
	result, err := edit.Resolve(m.current, []edit.Command{series}, m.env)
	if err != nil {
		return m.locate(err, queued)
	}
	m.current = result.After
	for _, c := range result.Created {
		if c.Key != "" {
			created(queued[c.Command-1].task, c.Ref)
		}
	}
	return nil
}

// locate names the task in a refusal, in place of a command that the user never wrote.
func (m *merger) locate(err error, queued []taskCommand) error {
	var refusal *plan.Refusal
	if !errors.As(err, &refusal) {
		return err
	}
	plain := plan.Refuse(refusal.Code, refusal.Message)
	if refusal.Command == 0 || refusal.Code == plan.Cycle || queued[refusal.Command-1].task == 0 {
		return plain
	}
	task := m.Task(queued[refusal.Command-1].task)
	return intake.AtLine(task.At, intake.Within(plain, &aboutTask, plan.Quoted(cmp.Or(task.Name, task.Key))))
}

// DaysOff makes days into holidays of every calendar that rests on some weekday or, given a member, into their absences.
func DaysOff(current *layout.Analysis, days []plan.Exception, member string, env edit.Env) (*layout.Analysis, error) {
	m := &merger{env: env, current: current}
	if member != "" {
		m.do(0, edit.SetAbsences{Member: member, Add: ranges(days)})
	}
	for _, calendar := range current.Calendars {
		rests := calendar != nil && slices.ContainsFunc(calendar.Week[:], func(hours plan.Hours) bool { return len(hours) == 0 })
		if member != "" || !rests && calendar != current.Calendar(0) {
			continue
		}
		command := edit.SetCalendar{Calendar: plan.RefOf(calendar).String()}
		for i, span := range ranges(days) {
			command.AddExceptions = append(command.AddExceptions, edit.Exception{Days: span, Name: days[i].Name})
		}
		m.do(0, command)
	}
	err := m.flush("", nil)
	return m.current, err
}

func ranges(days []plan.Exception) []edit.Days {
	spans := make([]edit.Days, len(days))
	for i, day := range days {
		spans[i] = edit.Days{From: day.First.String(), To: day.Last.String()}
	}
	return spans
}
