package mspdi

import (
	"github.com/palmaplan/palmaplan/layout/money"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/project"
)

// figure gives an amount in the currency's main unit.
func (x *writer) figure(amount plan.Money) float64 {
	return float64(amount) / float64(money.MainUnit(x.Settings.Currency))
}

func cents(s *plan.Schedule, amount plan.Money) project.Cents {
	return project.Cents(float64(amount) * 100 / float64(money.MainUnit(s.Settings.Currency)))
}

func (x *writer) resources(write func(project.Resource) error) error {
	row := 0
	for _, m := range x.Members {
		if m == nil {
			continue
		}
		row++
		out := x.resource(m)
		out.ID = row
		if err := write(out); err != nil {
			return err
		}
	}
	if x.Settings.Budget == 0 {
		return nil
	}
	return write(project.Resource{UID: x.budgetUID(), ID: row + 1, Name: "Budget", Type: new(project.MaterialResource), IsCostResource: true, IsBudget: true})
}

func (x *writer) budgetUID() int { return int(x.NextID(plan.KindMember)) }

// budgetAssignments are those of the project's own row. Project holds a budget as a resource's amount there.
func (x *writer) budgetAssignments() []project.Assignment {
	if x.Settings.Budget == 0 {
		return nil
	}
	return []project.Assignment{{ResourceUID: x.budgetUID(), BudgetCost: cents(x.Schedule, x.Settings.Budget)}}
}

func (x *writer) resource(m *plan.Member) project.Resource {
	out := project.Resource{
		UID: int(m.ID), Name: m.Name, Type: new(project.MaterialResource), Group: m.Role, MaterialLabel: m.Unit,
		IsCostResource: m.Kind == plan.Expense, AccrueAt: project.Prorated,
	}
	if m.Kind == plan.Person {
		out.Type = new(project.WorkResource)
		out.MaxUnits = new(float64(m.Capacity) / 100)
		out.CalendarUID = x.calendarUID(m)
	}
	rows := x.rates(m)
	if len(rows) > 0 && rows[0].RateTable == 0 {
		out.StandardRate = rows[0].StandardRate
		out.StandardRateFormat = rows[0].StandardRateFormat
		out.OvertimeRate = rows[0].OvertimeRate
		out.CostPerUse = rows[0].CostPerUse
	}
	if len(rows) > 1 || len(rows) == 1 && rows[0].RateTable != 0 {
		out.Rates = &project.Rates{Rate: rows}
	}
	return out
}

// rates gives the rows of a member's tables. Each table covers all of Project's days.
func (x *writer) rates(m *plan.Member) (rows []project.Rate) {
	first := project.Instant(project.FirstDayOfProject.Midnight())
	last := project.Instant((project.LastDayOfProject + 1).Midnight() - 1)
	for table := range uint8(plan.RateTables) {
		rates := m.RatesIn(table)
		if len(rates) > 0 && rates[0].From != 0 {
			rates = append([]plan.Rate{{Table: table}}, rates...)
		}
		for i, rate := range rates {
			row := x.rate(m, rate)
			row.RatesFrom = first
			if i > 0 {
				row.RatesFrom = project.Instant(rate.Start())
				rows[len(rows)-1].RatesTo = row.RatesFrom - 1
			}
			row.RatesTo = max(last, row.RatesFrom)
			rows = append(rows, row)
		}
	}
	return rows
}

func (x *writer) rate(m *plan.Member, rate plan.Rate) project.Rate {
	row := project.Rate{RateTable: int(rate.Table), CostPerUse: cents(x.Schedule, rate.PerUse), StandardRateFormat: project.PerHour}
	if m.Kind != plan.Person {
		row.StandardRate = project.Decimal(x.figure(rate.Amount))
		row.StandardRateFormat = project.PerUnit
		return row
	}
	hours := float64(max(rate.Per, 1)) / 60
	row.StandardRate = project.Decimal(x.figure(rate.Amount) / hours)
	row.OvertimeRate = project.Decimal(x.figure(rate.Overtime) / hours)
	switch rate.Per {
	case x.Clock(0).DayLength:
		row.StandardRateFormat = project.PerDay
	case x.Clock(0).WeekLength:
		row.StandardRateFormat = project.PerWeek
	}
	return row
}
