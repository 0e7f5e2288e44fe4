package xer

import (
	"cmp"
	"math"
	"slices"

	"github.com/palmaplan/palmaplan/layout/money"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// A resource has five prices, which become its rate tables.
var (
	priceNames = [plan.RateTables]string{"cost_per_qty", "cost_per_qty2", "cost_per_qty3", "cost_per_qty4", "cost_per_qty5"}
	rateTables = map[string]uint8{"COST_PER_QTY2": 1, "COST_PER_QTY3": 2, "COST_PER_QTY4": 3, "COST_PER_QTY5": 4}
)

// readCurrency takes the base currency, in which Primavera stores every amount.
func (r *reader) readCurrency() {
	currencies := slices.Clone(r.tables["CURRTYPE"])
	slices.SortStableFunc(currencies, func(a, b record) int { return cmp.Compare(a.number("curr_id"), b.number("curr_id")) })
	for _, currency := range currencies {
		if currency.number("base_exch_rate") == 1 {
			r.Currency, _ = money.ParseCurrency(currency.text("curr_short_name")) // an invented one is no currency
			return
		}
	}
}

// readRates gives a member its capacity, which is the last one stated, and its prices.
func (r *reader) readRates(member *intake.Member, rates []record) {
	slices.SortStableFunc(rates, func(a, b record) int { return cmp.Compare(a.text("start_date"), b.text("start_date")) })
	member.Capacity = 100
	if len(rates) > 0 && member.Kind == plan.Person {
		member.Capacity = cmp.Or(percent(rates[len(rates)-1].number("max_qty_per_hr")), 100)
	}
	for table, column := range priceNames {
		var inForce plan.Rate
		for i, source := range rates {
			rate := r.rateOf(member, max(source.number(column), 0))
			if rate.Amount == inForce.Amount && (rate.Per == inForce.Per || rate.Amount == 0) {
				continue
			}
			inForce = rate
			rate.Table = uint8(table)
			if i > 0 { // the first price also holds before its date
				rate.From = source.date("start_date").Day
			}
			member.Rates = slices.DeleteFunc(member.Rates, func(old plan.Rate) bool { return old.Table == rate.Table && old.From == rate.From })
			member.Rates = append(member.Rates, rate)
		}
	}
}

func (r *reader) rateOf(member *intake.Member, price float64) plan.Rate {
	if member.Kind == plan.Person {
		return r.HourlyRate(price, 0, 60, r.Calendars[0].DayLength)
	}
	if math.Abs(price*float64(money.MainUnit(r.Currency))-float64(r.Money(price))) > 1e-6 {
		r.Count(&pricesRounded, member.Name)
	}
	return plan.Rate{Amount: r.Money(price)}
}

// keepTablesUsed drops the prices that no assignment asks for, but for the usual ones.
func (r *reader) keepTablesUsed(uses []*use) {
	used := map[[2]int]bool{}
	for _, u := range uses {
		used[[2]int{int(u.member), int(u.table)}] = true
	}
	for i := range r.Members {
		member := &r.Members[i]
		member.Rates = slices.DeleteFunc(member.Rates, func(rate plan.Rate) bool { return rate.Table != 0 && !used[[2]int{i + 1, int(rate.Table)}] })
	}
}

// price records what was spent on a use. Primavera also lets a cost be typed, overridden or taken from a role.
// Where the member's prices cannot give it, the assignment goes on a table with no price, and its cost becomes a fixed one.
func (r *reader) price(u *use, assignment *plan.Assignment) {
	task := r.Task(u.task)
	member := &plan.Member{Rates: r.Members[u.member-1].Rates}
	task.ActualCost += r.Money(u.spent)
	if !u.statesCost || !u.severalRates && r.pricesGive(u, member.RatesIn(u.table)) {
		r.countMisprorated(u)
		return
	}
	for table := range uint8(plan.RateTables) {
		if len(member.RatesIn(table)) == 0 {
			assignment.RateTable = table
			r.addFixedCost(u.task, u.cost, u.spent)
			r.Count(&pricedApart, task.Name)
			return
		}
	}
	r.Count(&pricesNotKept, task.Name)
}

// pricesGive reports whether a use's cost lies between those at the least and the greatest price of its days.
func (r *reader) pricesGive(u *use, rates []plan.Rate) bool {
	task := r.Task(u.task)
	costAt := func(rate plan.Rate) float64 {
		if rate.Per == 0 {
			return float64(rate.Amount) * u.units
		}
		return float64(rate.Amount) * u.units * 60 / float64(rate.Per)
	}
	least := costAt(plan.RateOn(rates, task.Start.Day))
	most := least
	for _, rate := range rates {
		if rate.From > task.Start.Day && rate.From <= task.End.Day {
			least = min(least, costAt(rate))
			most = max(most, costAt(rate))
		}
	}
	stated := float64(r.Money(u.cost))
	tolerance := 1 + most/5000 // the file rounds its units
	return stated >= least-tolerance && stated <= most+tolerance
}

var accruals = map[string]plan.Accrual{"CL_Start": plan.AtStart, "CL_End": plan.AtEnd}

// readExpenses adds an activity's expenses to its fixed cost. The largest decides when they fall due.
func (r *reader) readExpenses() {
	largest := map[intake.Position]float64{}
	for expense := range r.rows("PROJCOST") {
		position := r.positions[expense.text("task_id")]
		if position == 0 {
			continue
		}
		task := r.Task(position)
		spent := expense.number("act_cost")
		cost := atCompletion(expense, spent, "remain_cost", "target_cost")
		r.addFixedCost(position, cost, spent)
		task.ActualCost += r.Money(spent)
		if cost > largest[position] {
			largest[position] = cost
			task.Accrual = accruals[expense.text("cost_load_type")]
		}
	}
}
