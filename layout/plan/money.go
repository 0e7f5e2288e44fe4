package plan

// Money is an amount in the minor unit of the schedule's currency, such as cents.
type Money int64

// Quantity counts a material, in thousandths of its unit.
type Quantity int64

// OneUnit is a quantity of one.
const OneUnit Quantity = 1000

// MemberKind says how a member is counted and paid.
type MemberKind uint8

// The kinds of member.
const (
	Person   MemberKind = iota // does work, at a rate; a team or a machine does too
	Material                   // is used up, at a price per unit
	Expense                    // costs the amount that each assignment states
)

// MemberKindNames spells each MemberKind.
var MemberKindNames = [...]string{"person", "material", "expense"}

// RateTables is how many sets of rates a member may have, as in Microsoft Project.
const RateTables = 5

// Rate is what a member costs from a day on, until the next rate of the same table.
type Rate struct {
	From     Day     // 0 for the first
	Amount   Money   // for Per of a person's work, or for one unit of a material
	Overtime Money   // for Per of overtime
	Per      Minutes // 0 for a material
	PerUse   Money   // for each assignment; for a person, in proportion to their share
	Table    uint8   // 0 is the usual one
	At       Minutes // after midnight on its first day; only a file gives one
}

// Accrual says when a block's fixed cost falls due.
type Accrual uint8

// The accruals.
const (
	Prorated Accrual = iota
	AtStart
	AtEnd
)

// AccrualNames spells each Accrual.
var AccrualNames = [...]string{"prorated", "start", "end"}

// MaxMoney bounds every amount, total and quantity. Its fifteen digits survive as a JSON number or in a spreadsheet's cell.
const MaxMoney Money = 999_999_999_999_999

// InRange reports whether the amount, which may be a credit, is within MaxMoney.
func (m Money) InRange() bool { return m >= -MaxMoney && m <= MaxMoney }

// moneyFault checks the amounts that an item holds.
func moneyFault(item Item) *Refusal {
	switch item := item.(type) {
	case *Settings:
		return faultIf(item.Budget < 0 || item.Budget > MaxMoney, &amountOutOfRange).inProperty("budget")
	case *Member:
		return firstFault(textFault(item.Unit, MaxName).inProperty("unit"), faultIf(!item.ratesFit(), &ratesUnsound, MaxList).inProperty("rate"))
	case *Group:
		return firstFault(faultIf(!item.FixedCost.InRange(), &amountOutOfRange).inProperty("fixed_cost"), moneyFault(&Block{Assignments: item.Assignments}))
	case *Block:
		fits := item.FixedCost.InRange() && item.ActualCost.InRange()
		for i := range item.Assignments {
			assignment := &item.Assignments[i]
			fits = fits && assignment.Amount.InRange() && assignment.Paid.InRange() && assignment.Quantity >= 0 && assignment.Quantity <= Quantity(MaxMoney)
		}
		return faultIf(!fits, &amountOutOfRange)
	}
	return nil
}

// ratesFit reports whether a member's rates are in order and in range.
func (m *Member) ratesFit() bool {
	for i, rate := range m.Rates {
		if min(rate.Amount, rate.Overtime, rate.PerUse) < 0 || max(rate.Amount, rate.Overtime, rate.PerUse) > MaxMoney {
			return false
		}
		paidByTime := m.Kind == Person && rate.Amount|rate.Overtime != 0
		if rate.Per < 0 || rate.At < 0 || rate.At >= MinutesPerDay || paidByTime && rate.Per == 0 || rate.From != 0 && !rate.From.InRange() {
			return false
		}
		if i > 0 && !m.Rates[i-1].precedes(rate) {
			return false
		}
	}
	return len(m.Rates) <= MaxList
}

// Start is the instant from which the rate holds.
func (r Rate) Start() Time { return r.From.Midnight() + Time(r.At) }

func (r Rate) precedes(next Rate) bool {
	return r.Table < next.Table || r.Table == next.Table && r.From < next.From
}

// RatesIn gives the rates of one of a member's tables, by rising date. The caller must not change them.
func (m *Member) RatesIn(table uint8) []Rate {
	first := 0
	for first < len(m.Rates) && m.Rates[first].Table < table {
		first++
	}
	end := first
	for end < len(m.Rates) && m.Rates[end].Table == table {
		end++
	}
	return m.Rates[first:end]
}

// RateOn gives the rate in force on a day, among those of one table. Before the first of them, there is no charge.
func RateOn(rates []Rate, day Day) Rate {
	var inForce Rate
	for _, rate := range rates {
		if rate.From <= day {
			inForce = rate
		}
	}
	return inForce
}
