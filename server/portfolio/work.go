package portfolio

import (
	"cmp"
	"context"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/portfolio/digest"
)

// WorkRequest asks for a person's tasks and actions.
type WorkRequest struct {
	Person   string   // a person's ID
	Name     string   // if not empty, members of this very name who are no person count too
	From, To plan.Day // the first and last day; 0 leaves that side open
	WithDone bool     // keep what is done, if it lies in the window
}

// Work is what a person has to do in a window, with all that is overdue, in the schedules that the caller can read.
type Work struct {
	Today   plan.Day
	Covered int      // how many schedules were looked through
	Tasks   []Task   // the overdue first, then by start
	Actions []Action // the overdue first, then by the day that they are due
}

// Task is a person's block or milestone.
type Task struct {
	Schedule Schedule
	Member   plan.ID // who the person is there
	digest.Task
	Overdue bool
}

// Action is a person's action. With no due date, it lies in a window if its block does.
type Action struct {
	Schedule Schedule
	Member   plan.ID
	digest.Action
	Overdue bool
}

// Work gives a person's tasks and actions across the caller's schedules.
func (s *Service) Work(ctx context.Context, caller planner.Caller, request WorkRequest) (*Work, error) {
	roster, err := digest.ReadRoster(ctx, s.planner, caller, planner.DigestScope{})
	if err != nil {
		return nil, err
	}
	name := layout.Fold(request.Name)
	seats := roster.Where(func(seat *digest.Seat) bool {
		if seat.Person != "" {
			return seat.Person == request.Person
		}
		return name != "" && seat.Key == name
	})
	agendas, err := roster.Agendas(ctx, seats)
	if err != nil {
		return nil, err
	}
	work := &Work{Today: s.planner.Today(), Covered: roster.Covered}
	for i, seat := range seats {
		work.add(scheduleOf(seat.Schedule.Listing), seat.Member, agendas[i], request)
	}
	work.sort()
	return work, nil
}

func (w *Work) add(schedule Schedule, member plan.ID, agenda digest.Agenda, request WorkRequest) {
	for _, task := range agenda.Tasks {
		if task.Inactive || task.HasLeft {
			continue
		}
		overdue := task.OverdueOn(w.Today)
		if overdue || request.keeps(task.Status, task.Start.Day, task.End.Day) {
			w.Tasks = append(w.Tasks, Task{Schedule: schedule, Member: member, Task: task, Overdue: overdue})
		}
	}
	for _, action := range agenda.Actions {
		overdue := action.OverdueOn(w.Today)
		if overdue || request.keeps(action.Status, cmp.Or(action.Due, action.Start), cmp.Or(action.Due, action.End)) {
			w.Actions = append(w.Actions, Action{Schedule: schedule, Member: member, Action: action, Overdue: overdue})
		}
	}
}

// keeps reports whether something that is not overdue belongs in the answer.
func (r WorkRequest) keeps(status plan.Status, first, last plan.Day) bool {
	if status == plan.Done && !r.WithDone {
		return false
	}
	return last >= r.From && (r.To == 0 || first <= r.To)
}

func (w *Work) sort() {
	slices.SortStableFunc(w.Tasks, func(a, b Task) int {
		return cmp.Or(overdueFirst(a.Overdue, b.Overdue), cmp.Compare(a.Start.Day, b.Start.Day), cmp.Compare(a.End.Day, b.End.Day), byName(a.Schedule, b.Schedule))
	})
	slices.SortStableFunc(w.Actions, func(a, b Action) int {
		return cmp.Or(overdueFirst(a.Overdue, b.Overdue), cmp.Compare(cmp.Or(a.Due, a.End), cmp.Or(b.Due, b.End)), byName(a.Schedule, b.Schedule))
	})
}

func byName(a, b Schedule) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID)) }

func overdueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}
