package edit

import (
	"math/bits"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/money"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Pay says how a member is counted, and what they cost. An empty amount clears one.
type Pay struct {
	Kind         string  `json:"kind,omitempty" jsonschema:"person, material or expense"`
	Rate         *string `json:"rate,omitempty" jsonschema:"600/d, 75/h; a material: 120/m3"`
	RateFrom     string  `json:"rate_from,omitempty" jsonschema:"its first day; default: always" as:"first"`
	CostPerUse   *string `json:"cost_per_use,omitempty"`
	OvertimeRate *string `json:"overtime_rate,omitempty"`
	RateTable    string  `json:"rate_table,omitempty" jsonschema:"A to E"`
}

func (c Pay) storePay(e *editor, member *plan.Member) error {
	if err := c.storeKind(e, member); err != nil {
		return err
	}
	if c.Rate == nil && c.CostPerUse == nil && c.OvertimeRate == nil {
		if c.RateFrom != "" || c.RateTable != "" {
			return invalid("rate", valueMissing.With())
		}
		return nil
	}
	if err := e.requireMoney("rate"); err != nil {
		return err
	}
	if member.Kind == plan.Expense {
		return invalid("rate", expenseHasNoRate.With())
	}
	var table uint8
	if err := e.setRateTable(&table, c.RateTable); err != nil {
		return err
	}
	rates, err := c.changedRates(e, member, table)
	if err != nil {
		return err
	}
	others := slices.DeleteFunc(slices.Clone(member.Rates), func(rate plan.Rate) bool { return rate.Table == table })
	at := 0
	for at < len(others) && others[at].Table < table {
		at++
	}
	member.Rates = slices.Insert(others, at, withoutRepeats(rates)...)
	if len(member.Rates) == 0 {
		member.Rates = nil
	}
	return nil
}

// storeKind drops the rates of a member of another kind, since a rate per day is no price per unit.
func (c Pay) storeKind(e *editor, member *plan.Member) error {
	if c.Kind == "" {
		return nil
	}
	kind, err := parseChoice("kind", c.Kind, plan.MemberKindNames[:])
	if err != nil || plan.MemberKind(kind) == member.Kind {
		return err
	}
	if e.Member(member.ID) != nil && e.isAssigned(member.ID) {
		return plan.InField("kind", plan.Refuse(plan.Conflict, kindOfAssigned.With(plan.Quoted(member.Name))))
	}
	member.Kind = plan.MemberKind(kind)
	member.Unit = ""
	member.Rates = nil
	return nil
}

func (e *editor) isAssigned(member plan.ID) bool {
	isOnGroup := func(g *plan.Group) bool { return g != nil && assignmentOf(g.Assignments, member) >= 0 }
	return slices.ContainsFunc(e.Groups, isOnGroup) || slices.ContainsFunc(e.Blocks, func(b *plan.Block) bool {
		return b != nil && slices.ContainsFunc(e.Assignees(b), func(a plan.Assignment) bool { return a.Member == member })
	})
}

// changedRates gives one table's rates as the command leaves them. With no date, it changes them all.
func (c Pay) changedRates(e *editor, member *plan.Member, table uint8) ([]plan.Rate, error) {
	from, err := parseOptionalDate("rate_from", c.RateFrom)
	if err != nil {
		return nil, err
	}
	rates := slices.Clone(member.RatesIn(table))
	if from.Day == 0 && c.Rate != nil && len(rates) > 1 {
		e.addNote(datedRatesReplaced.With(plan.Quoted(member.Name)))
	}
	at, found := slices.BinarySearchFunc(rates, from.Day, func(rate plan.Rate, day plan.Day) int { return int(rate.From - day) })
	if !found {
		begun := plan.RateOn(rates, from.Day)
		begun.From = from.Day
		begun.At = 0
		begun.Table = table
		rates = slices.Insert(rates, at, begun)
	}
	if from.Day != 0 && c.Rate != nil && *c.Rate == "" { // it takes back the change of that day
		return slices.Delete(rates, at, at+1), nil
	}
	affected := rates
	if from.Day != 0 {
		affected = rates[at : at+1]
	}
	for i := range affected {
		if err := c.setRate(e, member, &affected[i]); err != nil {
			return nil, err
		}
	}
	return rates, nil
}

func (c Pay) setRate(e *editor, member *plan.Member, rate *plan.Rate) error {
	if err := e.setPrice(&rate.PerUse, "cost_per_use", c.CostPerUse); err != nil {
		return err
	}
	if member.Kind == plan.Material {
		return c.setPricePerUnit(e, member, rate)
	}
	return c.setRatesForTime(e, rate)
}

func (c Pay) setPricePerUnit(e *editor, member *plan.Member, rate *plan.Rate) error {
	if c.OvertimeRate != nil {
		return invalid("overtime_rate", needsKind.With(plan.Quoted(member.Name), plan.MemberKindNames[plan.Person]))
	}
	if c.Rate == nil {
		return nil
	}
	price, unit := money.CutRate(*c.Rate)
	if unit != "" && member.Unit != "" && layout.Fold(unit) != layout.Fold(member.Unit) {
		e.addNote(unitChanged.With(plan.Quoted(member.Name), plan.Quoted(unit), plan.Quoted(member.Unit)))
	}
	if unit != "" {
		member.Unit = plan.CleanName(unit)
	}
	return e.setPrice(&rate.Amount, "rate", &price)
}

// setRatesForTime keeps the usual rate's unit of time, and states overtime in it.
func (c Pay) setRatesForTime(e *editor, rate *plan.Rate) error {
	overtime := rate.Overtime
	overtimePer := rate.Per
	var err error
	if c.Rate != nil {
		rate.Amount, rate.Per, err = money.ParseRate(*c.Rate, e.Settings.Currency, e.Clock(0))
		if err != nil {
			return plan.InField("rate", err)
		}
	}
	if c.OvertimeRate != nil {
		overtime, overtimePer, err = money.ParseRate(*c.OvertimeRate, e.Settings.Currency, e.Clock(0))
		if err != nil {
			return plan.InField("overtime_rate", err)
		}
	}
	rate.Overtime = overtime
	if overtime == 0 {
		return nil
	}
	if rate.Per == 0 {
		rate.Per = overtimePer
	}
	high, scaled := bits.Mul64(uint64(overtime), uint64(rate.Per))
	if high != 0 || scaled%uint64(overtimePer) != 0 {
		return invalid("overtime_rate", overtimeInSameUnit.With())
	}
	rate.Overtime = plan.Money(scaled / uint64(overtimePer))
	return nil
}

// withoutRepeats drops each rate that only repeats the one before it, or that charges nothing before the first charge.
func withoutRepeats(rates []plan.Rate) []plan.Rate {
	var kept []plan.Rate
	var last plan.Rate
	for _, rate := range rates {
		charges := plan.Rate{Amount: rate.Amount, Overtime: rate.Overtime, PerUse: rate.PerUse}
		if rate.Amount != 0 || rate.Overtime != 0 {
			charges.Per = rate.Per
		}
		if charges != last {
			kept = append(kept, rate)
		}
		last = charges
	}
	return kept
}
