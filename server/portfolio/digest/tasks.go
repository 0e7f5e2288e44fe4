package digest

import (
	"math"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// The first day on which something is overdue may be one of these, since a status date settles it whatever the day.
const (
	always plan.Day = 1
	never  plan.Day = math.MaxInt32
)

// overdueFrom gives the first day on which a block is overdue.
func overdueFrom(a *layout.Analysis, id plan.ID) plan.Day {
	switch {
	case a.Overdue(id, always):
		return always
	case !a.Overdue(id, never):
		return never
	}
	_, end := a.Moments(id)
	return end.Day + 1
}

// Task is an active block or milestone that a member is assigned to.
type Task struct {
	Block        plan.ID
	Label, Group string
	Start, End   plan.Moment
	Deadline     plan.Moment // zero if none
	Milestone    bool
	Status       plan.Status
	Progress     plan.Fraction
	Percent      int32 // the member's share, of full time

	overdueFrom plan.Day
}

// OverdueOn reports whether the task should have ended by its schedule's status date or, with none, before a day.
func (t *Task) OverdueOn(today plan.Day) bool { return t.overdueFrom <= today }

// Action is a member's action on an active block.
type Action struct {
	Action, Block     plan.ID
	Label, BlockLabel string
	Status            plan.Status
	Due               plan.Day // 0 if none
	Start, End        plan.Day // of its block

	overdueFrom plan.Day
}

// OverdueOn reports whether the action was due by its schedule's status date or, with none, before a day.
func (a *Action) OverdueOn(today plan.Day) bool { return a.overdueFrom <= today }

// Agenda is all that a member has to do, or has done, in one schedule.
type Agenda struct {
	Tasks   []Task
	Actions []Action
}

// Agendas gives each member's, by ID.
func Agendas(a *layout.Analysis) []Agenda {
	agendas := make([]Agenda, len(a.Members))
	for _, b := range a.Blocks {
		if b == nil || b.Inactive {
			continue
		}
		for _, assignment := range a.Assignees(b) {
			if assignment.HasLeft() {
				continue
			}
			agenda := &agendas[assignment.Member]
			agenda.Tasks = append(agenda.Tasks, taskOf(a, b, assignment))
		}
	}
	overdue := actionsOverdueFrom(a)
	for _, action := range a.Actions {
		if action == nil || action.Member == 0 || a.Blocks[action.Block].Inactive {
			continue
		}
		start, end := a.Moments(action.Block)
		agenda := &agendas[action.Member]
		agenda.Actions = append(agenda.Actions, Action{
			Action: action.ID, Block: action.Block, Label: action.Label, BlockLabel: a.Blocks[action.Block].Label,
			Status: action.Status, Due: action.Due, Start: start.Day, End: end.Day, overdueFrom: overdue[action.ID],
		})
	}
	return agendas
}

func taskOf(a *layout.Analysis, b *plan.Block, assignment plan.Assignment) Task {
	task := Task{
		Block: b.ID, Label: b.Label, Milestone: b.Milestone(), Status: b.Status(), Progress: b.Progress,
		Percent: assignment.Percent, overdueFrom: overdueFrom(a, b.ID),
	}
	task.Start, task.End = a.Moments(b.ID)
	if group := a.Group(a.GroupOf(b)); group != nil {
		task.Group = a.Name(plan.RefOf(group))
	}
	if b.Deadline != 0 {
		task.Deadline = a.ClockOf(b).EndMoment(b.Deadline)
	}
	return task
}

// actionsOverdueFrom gives, by ID, the first day on which each action is overdue.
func actionsOverdueFrom(a *layout.Analysis) []plan.Day {
	days := make([]plan.Day, len(a.Actions))
	for id := range days {
		days[id] = never
	}
	for _, action := range a.OverdueActions(never) {
		days[action.ID] = action.Due + 1
	}
	for _, action := range a.OverdueActions(always) {
		days[action.ID] = always
	}
	return days
}
