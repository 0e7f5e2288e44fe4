package intake

import (
	"cmp"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// UndatedTag marks the blocks made from tasks that had neither a date nor a duration.
const UndatedTag = "undated"

type lineKey struct {
	group plan.ID
	name  string
}

func (b *builder) addTasks() error {
	tasks := b.doc.Tasks
	b.refs = make([]plan.Ref, len(tasks)+1)
	var groups, blocks plan.ID
	for i := range tasks {
		if tasks[i].Group {
			groups++
			b.refs[i+1] = plan.GroupRef(groups)
		} else {
			blocks++
			b.refs[i+1] = plan.BlockRef(blocks)
		}
	}
	if max(blocks, groups) > plan.MaxBlocks {
		return TooManyTasks()
	}
	b.intents = make([]layout.Intent, blocks+1)
	orders, lines := make([]int32, groups+1), map[lineKey]plan.ID{}
	for i := range tasks {
		task, ref := &tasks[i], b.refs[i+1]
		parent := b.refs[task.Parent].ID
		orders[parent] += plan.OrderStep
		if task.Group {
			b.addGroup(task, &plan.Group{ID: ref.ID, Parent: parent, Order: orders[parent]})
			continue
		}
		line := lines[lineKey{parent, task.Line}]
		if line == 0 {
			line = b.NextID(plan.KindLine)
			b.Put(&plan.Line{ID: line, Group: parent, Order: orders[parent], Name: b.name(task.Line)})
			if task.Line != "" {
				lines[lineKey{parent, task.Line}] = line
			}
		}
		if err := b.addBlock(task, &plan.Block{ID: ref.ID, Line: line}); err != nil {
			return AtLine(task.At, err)
		}
	}
	return nil
}

func (b *builder) label(task *Task, ref plan.Ref) string {
	if name := b.name(task.Name); name != "" {
		return name
	}
	name := b.name(cmp.Or(OneLine(task.Key), ref.String()))
	b.Count(&unnamedTasks, name)
	return name
}

func (b *builder) addGroup(task *Task, group *plan.Group) {
	clock := b.Clock(0)
	group.Name, group.SourceID = b.label(task, plan.RefOf(group)), task.Key
	group.Color, group.Notes, group.Deadline = task.Color, b.notes(task.Notes), instant(task.Deadline, clock.EndOf)
	switch task.Constraint {
	case plan.AsSoonAsPossible:
	case plan.StartNoEarlierThan:
		group.NotBefore = instant(task.ConstraintDate, clock.StartOf)
	case plan.FinishNoLaterThan:
		limit := instant(task.ConstraintDate, clock.EndOf)
		group.Deadline = min(cmp.Or(group.Deadline, limit), limit)
	default:
		b.Count(&groupConstraints, group.Name)
	}
	if len(task.Assignments)+len(task.Tags)+len(task.Actions) > 0 {
		b.Count(&groupDetails, group.Name)
	}
	b.Put(group)
}

func (b *builder) addBlock(task *Task, block *plan.Block) error {
	block.Label, block.SourceID = b.label(task, plan.RefOf(block)), task.Key
	block.Pauses, block.Progress = task.Pauses, task.Progress
	if task.Calendar != b.Settings.Calendar {
		block.Calendar = task.Calendar
	}
	block.Pinned, block.Assignments = task.Pinned, task.Assignments
	block.Color, block.Notes = task.Color, b.notes(task.Notes)
	for _, tag := range task.Tags {
		if tag = b.name(tag); tag != "" {
			block.Tags = append(block.Tags, tag)
		}
	}
	timing := Timing{cmp.Or(task.Start, task.ActualStart), cmp.Or(task.End, task.ActualEnd), task.Duration}
	if task.Parent != 0 && timing == (Timing{}) {
		if group := b.doc.Task(task.Parent); group.Start.Day != 0 && group.End.Day != 0 {
			timing.Start, timing.End, block.Tags = group.Start, group.End, append(block.Tags, UndatedTag)
			b.Count(&groupDatesLent, block.Label)
		}
	}
	span, err := b.place(block, timing)
	if err != nil {
		return err
	}
	block.Opens = task.Opens && block.Milestone()
	b.addLimits(task, block)
	switch {
	case timing.Start.Day == 0 && timing.End.Day == 0:
		b.intents[block.ID] = layout.Earliest
	case block.Milestone() && !timing.Start.HasTime:
		b.intents[block.ID] = layout.KeepDay
	}
	b.Put(block)
	b.SetDates(block.ID, span)
	for i, action := range task.Actions {
		action.ID, action.Block, action.Order = b.NextID(plan.KindAction), block.ID, int32(i+1)*plan.OrderStep
		action.Label = cmp.Or(b.name(action.Label), plan.RefOf(&action).String())
		b.Put(&action)
	}
	return nil
}

func (b *builder) addLimits(task *Task, block *plan.Block) {
	clock := b.ClockOf(block)
	startOf := clock.StartOf
	if block.Milestone() {
		startOf = clock.PointOf
	}
	block.Deadline = instant(task.Deadline, clock.EndOf)
	block.ActualStart, block.ActualEnd = instant(task.ActualStart, startOf), instant(task.ActualEnd, clock.EndOf)
	if block.ActualEnd != 0 {
		block.Progress = plan.Whole
	}
	switch kind := task.Constraint; {
	case !kind.Dated():
		block.Constraint.Kind = kind
	case task.ConstraintDate.Day == 0:
		b.Count(&undatedConstraints, block.Label)
	case kind.OnFinish():
		block.Constraint = plan.Constraint{Kind: kind, At: clock.EndOf(task.ConstraintDate)}
	default:
		block.Constraint = plan.Constraint{Kind: kind, At: startOf(task.ConstraintDate)}
	}
}
