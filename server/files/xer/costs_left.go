package xer

import (
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/cost"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// Primavera states what is left to spend on each item. A schedule prorates all but recorded work by progress.
// Where the two differ on an activity under way, its fixed cost becomes what makes them agree, due at its end.

// costLeft is what the file leaves to spend on an activity, beyond what its members' prices leave.
type costLeft struct {
	fixed       plan.Money
	misprorated plan.Money // what prorating its members' costs misses
}

func (r *reader) addFixedCost(position intake.Position, amount, spent float64) {
	r.Task(position).FixedCost += r.Money(amount)
	left := r.costsLeft[position]
	left.fixed += r.Money(amount - spent)
	r.costsLeft[position] = left
}

func (r *reader) countMisprorated(u *use) {
	task := r.Task(u.task)
	done, whole := int64(task.Progress), int64(plan.Whole)
	if r.Members[u.member-1].Kind == plan.Person {
		if u.done > 0 || task.Duration.Minutes == 0 {
			return
		}
		done = int64(task.Duration.Minutes - task.Left)
		whole = int64(task.Duration.Minutes)
	}
	left := r.costsLeft[u.task]
	left.misprorated += cost.Share(r.Money(u.cost), done, whole) - r.Money(u.spent)
	r.costsLeft[u.task] = left
}

func (r *reader) keepCostsLeft() {
	for position, left := range r.costsLeft {
		task := r.Task(position)
		if task.ActualCost == 0 || task.ActualStart.Day == 0 || task.ActualEnd.Day != 0 {
			continue
		}
		prorated := [...]plan.Money{
			plan.Prorated: task.FixedCost - cost.Share(task.FixedCost, int64(task.Progress), int64(plan.Whole)),
			plan.AtStart:  0,
			plan.AtEnd:    task.FixedCost,
		}
		if stated := left.fixed + left.misprorated; stated != prorated[task.Accrual] {
			task.FixedCost = stated
			task.Accrual = plan.AtEnd
		}
	}
}
