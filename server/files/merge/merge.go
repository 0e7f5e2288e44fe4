// Package merge works a file into an existing schedule, through the same commands as any other edit.
// It adds and changes, and removes an item that the file does not list only if the file is said to be whole.
package merge

import (
	"cmp"
	"errors"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/fields"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// Request is a file, and the schedule to work it into.
type Request struct {
	Doc     *intake.Document
	Current *layout.Analysis
	Env     edit.Env

	Base    *layout.Analysis // what the file was exported from, or nil
	Likely  *layout.Analysis // with no Base: an earlier state that a sheet is more like than the current one, or nil
	Earlier []Import         // of sheets from the same export, newest first
	Whole   bool             // the sheet is the new truth, so what it does not list is removed

	Settlement Settlement
	MayUnlock  bool // a conflict over a locked block may be settled for the file
}

// Import is the schedule just before and after a file was accepted.
type Import struct {
	Before, After *layout.Analysis
}

// exportedState gives the state that the file comes from, if one is known or likely.
func (r Request) exportedState() *layout.Analysis { return cmp.Or(r.Base, r.Likely) }

// Result is the schedule with the file worked in.
type Result struct {
	After     *layout.Analysis
	Conflicts []Conflict
	Missing   []plan.Ref // the blocks, groups and links that the file does not have, and that stay
	Reading   []plan.Message
	Warnings  []plan.Message
	Facts     intake.Facts
	Exported  int // the rank that the file was exported at, or 0
}

type merger struct {
	Request
	*intake.Document
	intake.Report // of the merge alone, so that it can be run again

	current    *layout.Analysis
	refs       []plan.Ref      // by position; zero for a task that is new
	gone       []bool          // by position: deleted since the export
	added      []bool          // by position: added by this merge
	touched    []bool          // by position: some cell is not as it was exported
	members    []plan.ID       // by the document's ID
	customRows []*fields.Field // for each of the document's custom fields: ours, or nil

	pending   []taskCommand
	unlinked  []string // links to remove, in one command
	conflicts []Conflict
	revived   map[intake.Position]bool // deleted since the export, and to be added again
	unlocked  map[plan.ID]bool         // locked blocks that commands may change
}

// taskCommand is a command, and the task that calls for it.
type taskCommand struct {
	edit.Command
	task intake.Position
}

// Into merges a document into the current state. Given the state that it was exported from, only what the file changed
// since then is applied, and what both sides changed is a conflict. Without one, the file's values win.
func Into(request Request) (*Result, error) {
	doc := request.Doc
	doc.MarkGroups()
	m := newMerger(request, map[intake.Position]bool{})
	if err := m.run(); err != nil {
		return nil, err
	}
	if own := m.ownImports(); len(own) < len(request.Earlier) { // only now is it known which rows the sheet changed
		request.Earlier = own
		return Into(request)
	}
	conflicts := m.conflicts
	if len(m.revived) > 0 { // only now is it known which deleted rows the file changed
		m = newMerger(request, m.revived)
		if err := m.run(); err != nil {
			return nil, err
		}
	}
	m.reportRules()
	if len(doc.Calendars)+len(doc.Baselines) > 0 {
		m.Warn(notMerged.With())
	}
	return &Result{
		After: m.current, Conflicts: conflicts, Missing: m.missing(),
		Reading: slices.Concat(doc.Reading, m.Reading), Warnings: slices.Concat(doc.Warnings(), m.Warnings()),
	}, nil
}

func newMerger(request Request, revived map[intake.Position]bool) *merger {
	positions := len(request.Doc.Tasks) + 1
	return &merger{
		Request: request, Document: request.Doc, current: request.Current, revived: revived, unlocked: map[plan.ID]bool{},
		refs: make([]plan.Ref, positions), gone: make([]bool, positions), added: make([]bool, positions), touched: make([]bool, positions),
	}
}

func (m *merger) run() error {
	for _, stage := range []func() error{
		m.match, m.addDaysOff, m.addMembers, m.addCustomFields, m.addGroups, m.addBlocks,
		m.update, m.placeAdded, m.removeMissing, m.carry, m.takeStatusDate,
	} {
		if err := stage(); err != nil {
			return err
		}
	}
	return nil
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
	m.setLocks(false)
	result, err := edit.Resolve(m.current, []edit.Command{series}, m.Env)
	if err != nil {
		return m.locate(err, queued)
	}
	m.current = result.After
	m.setLocks(true)
	for _, c := range result.Created {
		if c.Key != "" {
			created(queued[c.Command-1].task, c.Ref)
		}
	}
	return nil
}

// setLocks opens or closes the locked blocks whose conflicts were settled for the file.
func (m *merger) setLocks(locked bool) {
	if len(m.unlocked) == 0 {
		return
	}
	draft := m.current.Edit()
	for id, unlocked := range m.unlocked {
		if unlocked && draft.Block(id) != nil {
			block := *draft.Blocks[id]
			block.Locked = locked
			draft.Put(&block)
		}
	}
	m.current = m.current.Next(draft.Done())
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
	m := &merger{Request: Request{Env: env}, current: current}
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
