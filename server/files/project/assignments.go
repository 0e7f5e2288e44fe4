package project

import (
	"math"
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/cost"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// This file reads how much of each resource a task takes. timing.go reads when.

// worker is a person who has work on a task.
type worker struct {
	*Assignment
	index  int // among the task's assignments in the document
	member plan.ID
	work   float64 // minutes, overtime included
}

func (w *Work) minutes() float64 {
	if w == nil {
		return 0
	}
	return max(float64(*w), 0)
}

func wholeMinutes(minutes float64) plan.Minutes { return intake.Round[plan.Minutes](minutes) }

// readAssignments gives a task its people, materials and expenses, and lists the people who have work.
func (r *reader) readAssignments(t *Task, out *intake.Task) (crew []worker) {
	for _, a := range r.assignmentsOf(t) {
		id := r.members[a.ResourceUID]
		member := &r.Members[id-1]
		assignment := plan.Assignment{Member: id, Percent: 100}
		if a.CostRateTable > 0 && a.CostRateTable < plan.RateTables {
			assignment.RateTable = uint8(a.CostRateTable)
		}
		switch member.Kind {
		case plan.Expense:
			assignment.Amount = r.cents(a.Cost)
			if paid := r.cents(a.ActualCost); paid > cost.Share(assignment.Amount, int64(out.Progress), int64(plan.Whole))+1 {
				assignment.Paid = paid
			}
		case plan.Material:
			assignment.Quantity = r.quantityOf(t, a)
		case plan.Person:
			assignment.Percent = 0
			if work := r.workOf(t, a); work > 0 || t.length() == 0 || isElapsed(t.DurationFormat) {
				assignment.Percent = percent(a.Units)
				crew = append(crew, worker{Assignment: a, index: len(out.Assignments), member: id, work: work})
			}
		}
		out.Assignments = append(out.Assignments, assignment)
	}
	readWork(t, out, crew)
	return slices.DeleteFunc(crew, func(w worker) bool { return out.Assignments[w.index].Work == 0 })
}

// assignmentsOf lists the first assignment of each member to a task, up to one more than a block can hold.
func (r *reader) assignmentsOf(t *Task) (list []*Assignment) {
	for _, a := range r.assignments[t.UID] {
		switch {
		case r.members[a.ResourceUID] == 0 || len(list) > plan.MaxList:
		case slices.ContainsFunc(list, func(other *Assignment) bool { return other.ResourceUID == a.ResourceUID }):
			r.Count(&assignedTwice, t.Name)
		default:
			list = append(list, a)
		}
	}
	return list
}

// quantityOf gives all that is used of a material. Project holds it as hours of work.
func (r *reader) quantityOf(t *Task, a *Assignment) plan.Quantity {
	if a.RateScale != 0 {
		r.Count(&materialsAtARate, t.Name)
	}
	if a.Work == nil && a.Start == 0 && a.Units != nil {
		return intake.Quantity(*a.Units)
	}
	return intake.Quantity(a.Work.minutes() / minutesPerHour)
}

// workOf gives a person's work. Some programs leave it out when it is 0, and others when the units tell it.
func (r *reader) workOf(t *Task, a *Assignment) float64 {
	if a.Work != nil || a.Start != 0 && a.Start == a.Finish {
		return a.Work.minutes()
	}
	if t.Work == nil || t.hasChildren {
		return t.length() * float64(percent(a.Units)) / 100
	}
	unclaimed := t.Work.minutes()
	var shares float64
	for _, other := range r.assignments[t.UID] {
		id := r.members[other.ResourceUID]
		switch {
		case id == 0 || r.Members[id-1].Kind != plan.Person:
		case other.Work != nil:
			unclaimed -= other.Work.minutes()
		default:
			shares += float64(percent(other.Units))
		}
	}
	return max(unclaimed, 0) * float64(percent(a.Units)) / max(shares, 1)
}

// readWork rounds each person's work to minutes, in such a way that the sum is the nearest to the true one.
// Work that nobody has stays with the task.
func readWork(t *Task, out *intake.Task, crew []worker) {
	var work, actual float64 // of those read so far
	for _, w := range crew {
		assignment := &out.Assignments[w.index]
		assignment.Work = wholeMinutes(math.Round(work+w.work) - math.Round(work))
		assignment.ActualWork = wholeMinutes(math.Round(actual+w.ActualWork.minutes()) - math.Round(actual))
		assignment.Overtime = min(wholeMinutes(w.OvertimeWork.minutes()), assignment.Work)
		work += w.work
		actual += w.ActualWork.minutes()
	}
	if work == 0 && !t.hasChildren {
		out.Work = wholeMinutes(t.Work.minutes())
		actual = t.ActualWork.minutes()
	}
	out.ActualWork = wholeMinutes(actual)
}
