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
	groups, blocks := b.numberTasks()
	if max(blocks, groups) > plan.MaxBlocks {
		return TooManyTasks()
	}
	b.intents = make([]layout.Intent, blocks+1)
	orders := make([]int32, groups+1) // by group: the order of its last child so far
	lines := map[lineKey]plan.ID{}
	for i := range tasks {
		if err := b.setting.Interrupted(); err != nil {
			return err
		}
		task := &tasks[i]
		ref := b.refs[i+1]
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
	name := b.name(cmp.Or(plan.CleanName(task.Key), ref.String()))
	b.Count(&unnamedTasks, name)
	return name
}

func (b *builder) addGroup(task *Task, group *plan.Group) {
	clock := b.Clock(0)
	group.Name = b.label(task, plan.RefOf(group))
	group.SourceID = task.Key
	group.FixedCost = task.FixedCost
	group.Assignments = task.Assignments
	group.Fields = task.Fields
	b.addFields(task, group)
	switch task.Constraint {
	case plan.AsSoonAsPossible:
	case plan.StartNoEarlierThan:
		group.NotBefore = instant(task.ConstraintDate, clock.StartOf)
		group.PinnedEnd = instant(task.PinnedEnd, clock.EndOf)
	case plan.FinishNoLaterThan:
		limit := instant(task.ConstraintDate, clock.EndOf)
		group.Deadline = min(cmp.Or(group.Deadline, limit), limit)
	default:
		b.Count(&groupConstraints, group.Name)
	}
	if len(task.Tags)+len(task.Actions) > 0 {
		b.Count(&groupDetails, group.Name)
	}
	b.Put(group)
}

func (b *builder) addBlock(task *Task, block *plan.Block) error {
	block.Label = b.label(task, plan.RefOf(block))
	block.SourceID = task.Key
	block.Pauses = task.Pauses
	block.Delay = task.Delay
	block.Progress = task.Progress
	block.GoesOn = task.GoesOn
	block.Planning = task.Planning
	block.Work = task.Work
	block.ActualWork = task.ActualWork
	block.Inactive = task.Inactive
	block.Priority = task.Priority
	block.Series = b.seriesOf(task, block.ID)
	block.FixedCost = task.FixedCost
	block.ActualCost = task.ActualCost
	block.Accrual = task.Accrual
	block.Fields = task.Fields
	if task.Calendar != b.Settings.Calendar || task.Planning == plan.ByWork { // whose people keep to a calendar that it names
		block.Calendar = task.Calendar
	}
	block.Assignments = task.Assignments
	block.ActualStart = instant(task.ActualStart, plan.Always().StartOf) // until its clock is known, this only says that it has started
	block.ActualEnd = instant(task.ActualEnd, plan.Always().EndOf)
	timing := b.timingOf(task, block)
	span, err := b.placeTask(task, block, timing)
	if err != nil {
		return err
	}
	block.Opens = task.Opens && block.Milestone()
	datingTags := block.Tags // what placing it found, which follows the file's own tags
	block.Tags = nil
	b.addFields(task, block)
	block.Tags = append(block.Tags, datingTags...)
	b.addLimits(task, block)
	block.SetRemaining(min(task.Left, block.Duration))
	if isWholePercent := block.Progress%(plan.Whole/100) == 0; isWholePercent && task.Left == 0 && !block.ByWork() {
		block.RoundRemaining(b.ClockOf(block))
	}
	switch {
	case timing.Start.Day == 0 && timing.End.Day == 0:
		b.intents[block.ID] = layout.Earliest
	case block.Milestone() && !timing.Start.HasTime && !timing.End.HasTime:
		b.intents[block.ID] = layout.KeepDay
	}
	b.Put(block)
	b.SetDates(block.ID, span)
	b.addActions(task, block)
	return nil
}

// seriesOf gives the occurrences of a recurring task the ID of the first, as commands do.
func (b *builder) seriesOf(task *Task, block plan.ID) plan.ID {
	if task.Series != 0 && b.series[task.Series] == 0 {
		b.series[task.Series] = block
	}
	return b.series[task.Series]
}

func (b *builder) addLimits(task *Task, block *plan.Block) {
	clock := b.ClockOf(block)
	startOf := clock.StartOf
	if block.Milestone() {
		startOf = clock.PointOf
	}
	block.ActualStart = instant(task.ActualStart, startOf)
	block.ActualEnd = instant(task.ActualEnd, clock.EndOf)
	if block.ActualEnd != 0 {
		block.Progress = plan.Whole
	}
	kind := task.Constraint
	switch {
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

// numberTasks gives each task the ID of its group or block, and counts both kinds.
func (b *builder) numberTasks() (groups, blocks plan.ID) {
	b.refs = make([]plan.Ref, len(b.doc.Tasks)+1)
	for i := range b.doc.Tasks {
		if b.doc.Tasks[i].Group {
			groups++
			b.refs[i+1] = plan.GroupRef(groups)
		} else {
			blocks++
			b.refs[i+1] = plan.BlockRef(blocks)
		}
	}
	return groups, blocks
}

// timingOf takes a task's planned dates, or else its actual ones. A task with no timing at all borrows its group's dates.
func (b *builder) timingOf(task *Task, block *plan.Block) Timing {
	timing := Timing{Start: cmp.Or(task.Start, task.ActualStart), End: cmp.Or(task.End, task.ActualEnd), Duration: task.Duration}
	if task.Parent == 0 || timing != (Timing{}) {
		return timing
	}
	group := b.doc.Task(task.Parent)
	if group.Start.Day == 0 || group.End.Day == 0 {
		return timing
	}
	block.Tags = append(block.Tags, UndatedTag)
	b.Count(&groupDatesLent, block.Label)
	return Timing{Start: group.Start, End: group.End}
}

func (b *builder) addActions(task *Task, block *plan.Block) {
	for i, action := range task.Actions {
		action.ID = b.NextID(plan.KindAction)
		action.Block = block.ID
		action.Order = int32(i+1) * plan.OrderStep
		action.Label = cmp.Or(b.name(action.Label), plan.RefOf(&action).String())
		b.Put(&action)
	}
}
