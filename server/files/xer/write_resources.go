package xer

import (
	"cmp"
	"slices"

	"github.com/palmaplan/palmaplan/layout/money"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/cost"
)

func (x *writer) writeUnits() {
	x.begin("UMEASURE", "unit_id seq_num unit_abbrev unit_name")
	for _, m := range x.Members {
		if m != nil && m.Unit != "" {
			x.row(whole(m.ID), whole(m.ID), m.Unit, m.Unit)
		}
	}
}

// writeResources writes people and materials. An expense is written with each activity.
func (x *writer) writeResources() {
	resources := slices.DeleteFunc(slices.Clone(x.Members), func(m *plan.Member) bool { return m == nil || m.Kind == plan.Expense })
	x.begin("RSRC", `rsrc_id clndr_id rsrc_seq_num rsrc_name rsrc_short_name rsrc_title_name def_qty_per_hr cost_qty_type active_flag
		auto_compute_act_flag def_cost_qty_link_flag ot_flag curr_id unit_id rsrc_type`)
	for _, m := range resources {
		calendar := x.Calendar(m.Calendar).ID
		if x.hasOwnTime(m) {
			calendar = x.personalCalendar(m.ID)
		}
		x.row(whole(m.ID), whole(calendar), whole(m.ID), m.Name, plan.RefOf(m).String(), m.Role, share(min(m.Capacity, 100)), "QT_Hour", "Y",
			"N", "Y", "N", "1", either(m.Unit != "", whole(m.ID), ""), either(m.Kind == plan.Material, "RT_Mat", "RT_Labor"))
	}
	x.begin("RSRCRATE", "rsrc_rate_id rsrc_id max_qty_per_hr start_date cost_per_qty cost_per_qty2 cost_per_qty3 cost_per_qty4 cost_per_qty5")
	for _, m := range resources {
		x.writeRates(m)
	}
}

func share(percent int32) string { return figure(float64(percent) / 100) }

// writeRates writes a row for each day on which one of a member's prices changes.
func (x *writer) writeRates(m *plan.Member) {
	first := x.plannedStart().Day()
	days := []plan.Day{first}
	for _, rate := range m.Rates {
		days = append(days, max(rate.From, first))
	}
	slices.Sort(days)
	for _, day := range slices.Compact(days) {
		cells := []string{x.nextID(), whole(m.ID), share(m.Capacity), date(day.Midnight())}
		for table := range uint8(plan.RateTables) {
			rate := plan.RateOn(m.RatesIn(table), day)
			price := float64(rate.Amount) / float64(money.MainUnit(x.Settings.Currency))
			if rate.Per != 0 {
				price *= 60 / float64(rate.Per)
			}
			cells = append(cells, figure(price))
		}
		x.row(cells...)
	}
}

// unitsLeft is the work that is still to be paid for.
func unitsLeft(b *plan.Block, effort plan.Effort) int64 {
	if b.Finished() {
		return 0
	}
	return max(effort.Work-effort.Actual, 0)
}

// costOf gives what one assignment costs for its work or its units, without its cost per use.
func (x *writer) costOf(b *plan.Block, assignment plan.Assignment) cost.Amounts {
	amounts := cost.OfMemberOn(x.Schedule, b, assignment.Member)
	rates := x.Members[assignment.Member].RatesIn(assignment.RateTable)
	perUse := plan.RateOn(rates, x.Dates[b.ID].Start.Day()).PerUse
	if x.Members[assignment.Member].Kind == plan.Person {
		perUse = cost.Share(perUse, int64(assignment.Percent), 100)
	}
	return cost.Amounts{Cost: max(amounts.Cost-perUse, 0), Actual: max(amounts.Actual-perUse, 0)}
}

func (x *writer) writeAssignments() {
	x.begin("TASKRSRC", `taskrsrc_id task_id proj_id rsrc_id rsrc_type rate_type cost_qty_link_flag cost_per_qty_source_type rollup_dates_flag
		target_qty act_reg_qty remain_qty target_qty_per_hr remain_qty_per_hr target_lag_drtn_hr_cnt target_cost act_reg_cost remain_cost
		target_start_date target_end_date act_start_date act_end_date restart_date reend_date`)
	for _, b := range x.activities {
		efforts := x.Efforts(b)
		for i, assignment := range x.Assignees(b) {
			kind := x.Members[assignment.Member].Kind
			if kind == plan.Expense {
				continue
			}
			var units, done, left string
			if at := slices.IndexFunc(efforts, func(e plan.Effort) bool { return e.Index == i }); at >= 0 {
				units = hours(efforts[at].Work)
				done = hours(efforts[at].Actual)
				left = hours(unitsLeft(b, efforts[at]))
			} else {
				used := plan.Quantity(cost.Share(plan.Money(assignment.Quantity), int64(progressOf(b)), int64(plan.Whole)))
				units = money.QuantityText(assignment.Quantity)
				done = money.QuantityText(used)
				left = money.QuantityText(assignment.Quantity - used)
			}
			amounts := x.costOf(b, assignment)
			dates := x.Dates[b.ID]
			remaining := x.datesLeft(b)
			x.row(x.nextID(), whole(b.ID), projectID, whole(assignment.Member), either(kind == plan.Material, "RT_Mat", "RT_Labor"),
				cmp.Or(codeOf(rateTables, assignment.RateTable), "COST_PER_QTY"), "Y", "ST_Rsrc", "Y",
				units, done, left, share(assignment.Percent), share(assignment.Percent), hours(assignment.Delay),
				x.amount(amounts.Cost), x.amount(amounts.Actual), x.amount(amounts.Cost-amounts.Actual),
				date(dates.Start), date(dates.End), either(b.Started(), date(dates.Start), ""), either(b.Finished(), date(dates.End), ""),
				either(b.Finished(), "", date(remaining.Start)), either(b.Finished(), "", date(remaining.End)))
		}
	}
}

func progressOf(b *plan.Block) plan.Fraction {
	if b.Finished() {
		return plan.Whole
	}
	return b.Progress
}

// writeExpenses writes, as one expense, all that a block costs beyond its assignments of people and materials.
func (x *writer) writeExpenses() {
	x.begin("PROJCOST", "cost_item_id proj_id task_id cost_name target_cost act_cost remain_cost cost_per_qty target_qty cost_load_type auto_compute_act_flag")
	for _, b := range x.activities {
		rest := cost.OfBlock(x.Schedule, b)
		for _, assignment := range x.Assignees(b) {
			if x.Members[assignment.Member].Kind != plan.Expense {
				amounts := x.costOf(b, assignment)
				rest.Cost -= amounts.Cost
				rest.Actual -= amounts.Actual
			}
		}
		x.writeExpense(b.ID, "Other costs", rest, b.Accrual)
	}
	for _, group := range x.Groups {
		if group == nil {
			continue
		}
		own := cost.OwnCost(x.Analysis, group)
		if own == (cost.Amounts{}) {
			continue
		}
		x.report.Count(&groupCostsMoved, group.Name)
		bearer := x.GroupExtent(group.ID).First
		if bearer == 0 || x.Blocks[bearer].Inactive {
			bearer = x.Extent().First
		}
		x.writeExpense(bearer, group.Name, own, plan.Prorated)
	}
}

func (x *writer) writeExpense(block plan.ID, name string, amounts cost.Amounts, accrual plan.Accrual) {
	if block != 0 && amounts != (cost.Amounts{}) {
		x.row(x.nextID(), projectID, whole(block), name, x.amount(amounts.Cost), x.amount(amounts.Actual), x.amount(amounts.Cost-amounts.Actual),
			x.amount(amounts.Cost), "1", cmp.Or(codeOf(accruals, accrual), "CL_Uniform"), "N")
	}
}
