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
	PerUse   Money   // for each assignment
	Table    uint8   // 0 is the usual one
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
