package project

import (
	"cmp"
	"math"
	"slices"

	"github.com/palmaplan/palmaplan/layout/money"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// Project keeps to these days, and writes them for a period that has no start or no end.
var (
	FirstDayOfProject = plan.DayOf(1984, 1, 1)
	LastDayOfProject  = plan.DayOf(2049, 12, 31)
)

// Accruals gives the code of each plan.Accrual.
var Accruals = [...]int{plan.Prorated: Prorated, plan.AtStart: AccruesAtStart, plan.AtEnd: AccruesAtEnd}

func (r *reader) cents(amount Cents) plan.Money { return r.Money(float64(amount) / 100) }

// readCurrency takes the code, unless the sign is plainly another currency's: people change the sign and leave the code.
func (r *reader) readCurrency() {
	code, _ := money.ParseCurrency(r.file.CurrencyCode) // one that is unreadable is none
	if _, contradicted := money.Parse("1"+r.file.CurrencySymbol, code); code == "" || contradicted != nil {
		ofSign, _ := money.ParseCurrency(r.file.CurrencySymbol)
		code = cmp.Or(ofSign, code)
	}
	r.Currency = code
}

// readBudget adds up the budget resources that hold an amount.
func (r *reader) readBudget() {
	for _, a := range r.assignments[projectSummaryUID] {
		r.Budget = min(r.Budget+max(r.cents(a.BudgetCost), 0), plan.MaxMoney)
		if a.BudgetWork != nil && *a.BudgetWork > 0 {
			r.Count(&budgetsOfWork, r.resourceName(a.ResourceUID))
		}
	}
}

func (r *reader) resourceName(uid int) string {
	for i := range r.file.Resources {
		if r.file.Resources[i].UID == uid {
			return r.file.Resources[i].Name
		}
	}
	return ""
}

// ratesOf gives a resource's tables. Its own rate is only that of the day on which the file was saved, so table A outranks it.
func (r *reader) ratesOf(res *Resource) []plan.Rate {
	if res.kind() == plan.Expense {
		return nil
	}
	var rows []Rate
	if res.Rates != nil {
		rows = slices.DeleteFunc(res.Rates.Rate, func(row Rate) bool { return row.RateTable < 0 || row.RateTable >= plan.RateTables })
	}
	if !slices.ContainsFunc(rows, func(row Rate) bool { return row.RateTable == 0 }) {
		rows = append(rows, Rate{StandardRate: res.StandardRate, StandardRateFormat: res.StandardRateFormat, OvertimeRate: res.OvertimeRate, CostPerUse: res.CostPerUse})
	}
	slices.SortStableFunc(rows, func(a, b Rate) int {
		return cmp.Or(cmp.Compare(a.RateTable, b.RateTable), cmp.Compare(a.RatesFrom, b.RatesFrom))
	})
	var rates []plan.Rate
	for i, row := range rows {
		rate := r.rateOf(res, row)
		opensTable := i == 0 || rows[i-1].RateTable != row.RateTable
		if !opensTable {
			rate.From = plan.Time(row.RatesFrom).Day()
			rate.At = r.timeOfChange(plan.Time(row.RatesFrom))
		}
		last := len(rates) - 1
		isFree := rate.Amount|rate.Overtime|rate.PerUse == 0
		switch {
		case isFree && (last < 0 || rates[last].Table != rate.Table):
		case last >= 0 && rates[last].Table == rate.Table && rates[last].From == rate.From:
			rates[last] = rate
		default:
			rates = append(rates, rate)
		}
	}
	if len(rates) > 0 && res.AccrueAt != 0 && res.AccrueAt != Prorated {
		r.Count(&accrualsProrated, res.Name)
	}
	return rates
}

// timeOfChange is the time of day at which a rate changes, or 0 if the day's work has not begun by then.
func (r *reader) timeOfChange(at plan.Time) plan.Minutes {
	if at == r.projectClock().Opening(at.Day()) {
		return 0
	}
	return plan.Minutes(at - at.Day().Midnight())
}

func (r *reader) rateOf(res *Resource, row Rate) plan.Rate {
	standard := float64(max(row.StandardRate, 0))
	var rate plan.Rate
	if res.kind() == plan.Person {
		rate = r.HourlyRate(standard, float64(max(row.OvertimeRate, 0)), r.ratePeriod(row.StandardRateFormat), minutesPerHour, r.ratePeriod(PerDay))
	} else {
		rate.Amount = r.Money(standard)
		if math.Abs(float64(r.Money(standard*1000)-1000*rate.Amount)) > float64(rate.Amount) {
			r.Count(&pricesRounded, res.Name)
		}
	}
	rate.PerUse = r.cents(max(row.CostPerUse, 0))
	rate.Table = uint8(row.RateTable)
	return rate
}

const minutesPerHour = 60

// Codes of the unit in which a rate is shown.
const (
	PerHour  = 2
	PerDay   = 3
	PerWeek  = 4
	perMonth = 5
	perYear  = 7
	PerUnit  = 8
)

// ratePeriod is the working time for which a rate was entered.
func (r *reader) ratePeriod(format int) plan.Minutes {
	day := float64(r.projectClock().DayLength)
	week := cmp.Or(r.file.MinutesPerWeek, 5*day)
	periods := map[int]float64{PerDay: day, PerWeek: week, perMonth: cmp.Or(r.file.DaysPerMonth, 20) * day, perYear: 52 * week}
	return intake.Round[plan.Minutes](cmp.Or(periods[format], minutesPerHour))
}

// readCosts takes what was entered on a task. Its total is kept only to check the one that is worked out.
func (r *reader) readCosts(t *Task, out *intake.Task) {
	if out.Group && t.inactive() {
		return
	}
	out.FixedCost = r.cents(t.FixedCost)
	out.Accrual = plan.Accrual(max(slices.Index(Accruals[:], t.FixedCostAccrual), 0))
	if out.FixedCost == 0 {
		out.Accrual = plan.Prorated
	}
	if out.Group {
		return
	}
	if !r.statesPrices { // some programs write nothing but the total
		out.FixedCost = r.cents(t.Cost)
	}
	out.ActualCost = r.cents(t.ActualCost)
	out.StatedCost = r.cents(t.Cost)
}

// hasPrices reports whether the file holds anything from which a cost follows.
func (r *reader) hasPrices() bool {
	return r.file.IsOwnExport || slices.ContainsFunc(r.Members, func(m intake.Member) bool { return len(m.Rates) > 0 || m.Kind == plan.Expense }) ||
		slices.ContainsFunc(r.file.Tasks, func(t Task) bool { return t.FixedCost != 0 })
}
