package cells

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/fields"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/files/table"
	"github.com/palmaplan/palmaplan/server/informal"
)

// pastedSheet is pasted text with headings, on its way to becoming commands. Unlike an import, it only ever adds.
type pastedSheet struct {
	*intake.Document
	table *Table
	paste PasteRows

	parent   string   // the group that the sheet's top level goes in
	names    []string // by position: what commands call each task
	top      []string // the keys of the sheet's top level
	commands []Command
	cells    []Typed
}

func (e PasteRows) readSheet(t *Table, parent string) ([]Command, []Typed, error) {
	options := table.Options{
		Setting: intake.Setting{Today: t.Today}, Partial: true, Facts: &intake.Facts{},
		Context: context.Background(), // the text is too short to need stopping
	}
	if t.Lang == plan.French {
		options.Order = informal.DayFirst
	}
	doc, err := table.ReadCSV([]byte(e.Text), options)
	if err != nil {
		return nil, nil, err
	}
	doc.MarkGroups()
	s := pastedSheet{Document: doc, table: t, paste: e, parent: parent, names: make([]string, len(doc.Tasks)+1)}
	for i := range doc.Tasks {
		if err := s.add(intake.Position(i+1), 0); err != nil {
			return nil, nil, err
		}
	}
	placing, err := e.put(t, s.top)
	return slices.Concat(s.newFields(), s.commands, placing, s.links()), s.cells, err
}

// add makes a task, after the groups around it.
func (s *pastedSheet) add(position intake.Position, depth int) error {
	task := s.Task(position)
	switch {
	case s.names[position] != "":
		return nil
	case depth > plan.MaxDepth:
		return plan.Refuse(plan.Invalid, nestedInItself.With(plan.Quoted(task.Name)))
	case task.Elsewhere:
		ref, err := layout.Unique(s.table.Schedule, task.Key, s.table.ends(task.Key), block, group)
		s.names[position] = ref.String()
		return err
	}
	parent := s.parent
	if task.Parent != 0 {
		if err := s.add(task.Parent, depth+1); err != nil {
			return err
		}
		parent = s.names[task.Parent]
	}
	key := s.paste.keyOf(len(s.commands))
	s.names[position] = key
	if task.Parent == 0 {
		s.top = append(s.top, key)
	}
	if task.Group {
		s.commands = append(s.commands, Command{"op": "add_group", "key": key, "name": cmp.Or(task.Name, task.Key), "parent": parent})
		s.noteFields(key, task, group)
		return nil
	}
	s.commands = append(s.commands, s.addBlock(key, task, parent))
	s.noteFields(key, task, block)
	s.noteWork(key, task)
	return nil
}

// addBlock gives the command at most two of start, end and duration. Two dates outrank a duration, as in any import.
func (s *pastedSheet) addBlock(key string, task *intake.Task, parent string) Command {
	command := Command{"op": "add_block", "key": key, "label": task.Name, "group": parent, "start": task.Start.String(), "end": task.End.String()}
	clock := s.table.Clock(0)
	if task.Duration.Written.Elapsed {
		clock = plan.Always()
	}
	length := task.Duration.On(clock)
	switch {
	case task.Duration.Given && length == 0:
		command["duration"] = "0"
		command["start"] = cmp.Or(task.Start.String(), task.End.String())
		delete(command, "end")
	case task.Duration.Given && (task.Start.Day == 0 || task.End.Day == 0):
		command["duration"] = clock.Text(length)
	}
	return command
}

func (s *pastedSheet) note(key, column, text string) {
	s.cells = append(s.cells, Typed{Item: key, Column: column, Text: text})
}

func (s *pastedSheet) noteFields(key string, task *intake.Task, kind plan.Kind) {
	for _, field := range fields.Columns(kind) {
		s.note(key, field.Name, task.Value(field).Text)
	}
	for _, value := range task.Fields {
		s.note(key, s.Fields[value.Field-1].Name, value.Text)
	}
	s.note(key, "fixed_cost", fields.MoneyValue(task.FixedCost, s.Currency).Text)
}

// newFields makes a custom field of each column that the schedule lacks, as an import does.
func (s *pastedSheet) newFields() []Command {
	var commands []Command
	for _, field := range s.Fields {
		if _, err := s.table.Column(field.Name); err != nil {
			commands = append(commands, Command{"op": "add_field", "name": field.Name, "type": plan.FieldTypeNames[field.Type], "choices": field.Choices})
		}
	}
	return commands
}

// noteWork notes a block's people, constraint and progress.
func (s *pastedSheet) noteWork(key string, task *intake.Task) {
	var people []string
	for _, assignment := range task.Assignments {
		people = append(people, s.Members[assignment.Member-1].Name+" "+strconv.Itoa(int(assignment.Percent))+"%")
	}
	s.note(key, "people", strings.Join(people, "; "))
	if task.Constraint != plan.AsSoonAsPossible {
		s.note(key, "constraint", plan.ConstraintNames[task.Constraint]+" "+task.ConstraintDate.String())
	}
	s.note(key, "actual_start", task.ActualStart.String())
	s.note(key, "actual_end", task.ActualEnd.String())
	if task.Progress != 0 {
		s.note(key, "progress", strconv.Itoa(task.Progress.Percent()))
	}
}

func (s *pastedSheet) links() []Command {
	var commands []Command
	clock := s.table.Clock(0)
	for _, link := range s.Links {
		lag := s.table.LagText(&plan.Link{Lag: link.Written.Lag(clock)})
		commands = append(commands, Command{
			"op": "add_link", "from": s.names[link.From], "to": s.names[link.To], "type": plan.LinkTypeNames[link.Type], "lag": lag,
		})
	}
	return commands
}
