package gan

import (
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// unpaidTable is a table of rates that no member has, for work whose cost is entered on its task instead.
const unpaidTable = 1

// rates gives a resource's pay, which GanttProject counts by the day.
func (r *reader) rates(resource resource) []plan.Rate {
	for _, rate := range resource.Rates {
		if rate.Name == "standard" && rate.Value > 0 {
			return []plan.Rate{{Amount: r.Money(rate.Value), Per: days(1)}}
		}
	}
	return nil
}

// readCosts takes the costs that were entered by hand. Each replaces what its task's resources and subtasks would cost.
func (r *reader) readCosts() {
	inside := make([]plan.Money, len(r.tasks)+1) // by position: what its subtasks cost
	for position := intake.Position(len(r.tasks)); position > 0; position-- {
		t := r.tasks[position-1]
		out := r.Task(position)
		if t.CostCalculated != "false" {
			inside[out.Parent] += inside[position] + r.costOfPeople(out)
			continue
		}
		for i := range out.Assignments {
			if r.Members[out.Assignments[i].Member-1].Rates != nil {
				out.Assignments[i].RateTable = unpaidTable
			}
		}
		entered := r.Money(t.Cost)
		if entered != 0 { // GanttProject leaves 0 on summaries whose cost nobody has touched
			out.FixedCost = entered - inside[position]
		}
		inside[out.Parent] += inside[position] + out.FixedCost
	}
}

func (r *reader) costOfPeople(task *intake.Task) plan.Money {
	var cost float64
	for _, assignment := range task.Assignments {
		for _, rate := range r.Members[assignment.Member-1].Rates {
			work := float64(task.Duration.Minutes) * float64(assignment.Percent) / 100
			cost += float64(rate.Amount) * work / float64(rate.Per)
		}
	}
	return plan.Money(min(cost+0.5, float64(plan.MaxMoney)))
}
