package digest

import (
	"math"
	"slices"
	"strings"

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

// Task is a block or a milestone, as a list across schedules shows it.
type Task struct {
	Block          plan.ID
	Label, Group   string
	Members        string // the names of all who are on it
	Start, End     plan.Moment
	Deadline       plan.Moment // zero if none
	Milestone      bool
	Inactive       bool
	MissesDeadline bool
	FollowsOthers  bool // it spans others, and so needs no report
	Status         plan.Status
	Progress       plan.Fraction

	// These are of the member whose agenda it is in.
	Percent int32 // their share, of full time
	HasLeft bool  // they worked on it, and no longer do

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

// agendasOf gives each member's, by ID.
func agendasOf(a *layout.Analysis) []Agenda {
	agendas := make([]Agenda, len(a.Members))
	for _, b := range a.Blocks {
		if b == nil || len(a.Assignees(b)) == 0 {
			continue
		}
		task := TaskOf(a, b.ID)
		for _, assignment := range a.Assignees(b) {
			task.Percent = assignment.Percent
			task.HasLeft = assignment.HasLeft()
			agenda := &agendas[assignment.Member]
			agenda.Tasks = append(agenda.Tasks, task)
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

// maxMembersNamed keeps a block with hundreds of members from naming them all to each of them.
const maxMembersNamed = 8

// TaskOf gives a block as a task.
func TaskOf(a *layout.Analysis, id plan.ID) Task {
	b := a.Blocks[id]
	task := Task{
		Block: id, Label: b.Label, Members: namesOn(a, b), Milestone: b.Milestone(), FollowsOthers: b.FollowsOthers(), Inactive: b.Inactive,
		Status: b.Status(), Progress: b.Progress, overdueFrom: overdueFrom(a, id),
	}
	task.Start, task.End = a.Moments(b.ID)
	if group := a.Group(a.GroupOf(b)); group != nil {
		task.Group = a.Name(plan.RefOf(group))
	}
	if b.Deadline != 0 {
		task.Deadline = a.ClockOf(b).EndMoment(b.Deadline)
		task.MissesDeadline = slices.ContainsFunc(a.AppendBlockRisks(nil, id), func(risk layout.Risk) bool { return risk.Kind == layout.MissedDeadline })
	}
	return task
}

func namesOn(a *layout.Analysis, b *plan.Block) string {
	var names []string
	for _, assignment := range a.Assignees(b) {
		if len(names) == maxMembersNamed {
			names = append(names, "…")
			break
		}
		if !assignment.HasLeft() {
			names = append(names, a.Members[assignment.Member].Name)
		}
	}
	return strings.Join(names, ", ")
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
