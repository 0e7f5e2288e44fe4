package xer

import (
	"cmp"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// readBaselines takes the baseline projects that the file holds and, once work has begun, the planned dates.
func (r *reader) readBaselines() {
	byCode := map[[2]string]intake.Position{}
	planned := newBaseline("Planned")
	budgets := r.budgets()
	for activity := range r.rows("TASK") {
		position := r.positions[activity.text("task_id")]
		byCode[[2]string{activity.text("proj_id"), activity.text("task_code")}] = position
		start, end := activity.date("target_start_date"), activity.date("target_end_date")
		if position != 0 && start.Day != 0 && plan.Always().EndOf(end) >= plan.Always().StartOf(start) {
			planned.Prices[position] = budgets[activity.text("task_id")]
			planned.Tasks[position] = intake.Timing{Start: start, End: end, Duration: intake.Minutes(max(activity.hours("target_drtn_hr_cnt"), 0), false)}
		}
	}
	projects := byID(r.tables["PROJECT"], "proj_id")
	baselines := map[string]intake.Baseline{}
	for activity := range r.rows("TASK") {
		id := activity.text("proj_id")
		position := byCode[[2]string{projects[id].text("orig_proj_id"), activity.text("task_code")}]
		if position == 0 {
			continue
		}
		if baselines[id].Tasks == nil {
			baselines[id] = newBaseline(projects[id].text("proj_short_name"))
			r.Baselines = append(r.Baselines, baselines[id])
		}
		baselines[id].Prices[position] = budgets[activity.text("task_id")]
		baselines[id].Tasks[position] = timingOf(activity, cmp.Or(r.used[activity.text("clndr_id")].Clock, plan.Always()))
	}
	if r.StatusDate.Day != 0 && len(planned.Tasks) > 0 {
		r.Baselines = append(r.Baselines, planned)
	}
}

// budgets gives the planned work and cost of each activity, by task_id. Earned value is taken against these.
func (r *reader) budgets() map[string]intake.Price {
	projects := byID(r.tables["PROJECT"], "proj_id")
	resources := byID(r.tables["RSRC"], "rsrc_id")
	budgets := map[string]intake.Price{}
	add := func(activity string, hours, cost float64) {
		budget := budgets[activity]
		budget.Work = intake.Round[plan.Minutes](max(float64(budget.Work)+hours*60, 0))
		budget.Cost += r.Money(cost)
		budgets[activity] = budget
	}
	staffed := map[string]bool{}
	for assignment := range r.rows("TASKRSRC") {
		id := assignment.text("task_id")
		add(id, 0, assignment.number("target_cost"))
		if resources[assignment.text("rsrc_id")].text("rsrc_type") != "RT_Mat" {
			add(id, assignment.number("target_qty"), 0)
			staffed[id] = true
		}
	}
	for expense := range r.rows("PROJCOST") {
		add(expense.text("task_id"), 0, expense.number("target_cost"))
	}
	for activity := range r.rows("TASK") {
		if id := activity.text("task_id"); !staffed[id] {
			hours := activity.number("target_work_qty") + activity.number("target_equip_qty")
			add(id, hours, hours*projects[activity.text("proj_id")].number("def_cost_per_qty"))
		}
	}
	return budgets
}

func newBaseline(name string) intake.Baseline {
	return intake.Baseline{Name: name, Tasks: map[intake.Position]intake.Timing{}, Prices: map[intake.Position]intake.Price{}}
}
