package edit

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/money"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// MoneyHidden is the refusal of an amount from someone who may not see any.
func MoneyHidden() error { return plan.Refuse(plan.Forbidden, moneyHidden.With()) }

func (e *editor) requireMoney(field string) error {
	if e.env.HidesMoney {
		return plan.InField(field, MoneyHidden())
	}
	return nil
}

// setMoney reads an argument, if it was given, in the schedule's currency.
func (e *editor) setMoney(target *plan.Money, field string, text *string) error {
	if text == nil {
		return nil
	}
	if err := e.requireMoney(field); err != nil {
		return err
	}
	amount, err := money.Parse(*text, e.Settings.Currency)
	*target = amount
	return plan.InField(field, err)
}

// setPrice is setMoney for what cannot be a credit.
func (e *editor) setPrice(target *plan.Money, field string, text *string) error {
	if err := e.setMoney(target, field, text); err != nil {
		return err
	}
	if text != nil && *target < 0 {
		return plan.InField(field, money.Negative(*text))
	}
	return nil
}

// BlockCost is what a block costs beside its members.
type BlockCost struct {
	FixedCost *string `json:"fixed_cost,omitempty" jsonschema:"an amount, beside what its members cost"`
	Accrual   string  `json:"accrual,omitempty" jsonschema:"when the fixed cost falls due: prorated, start or end"`
}

func (c BlockCost) storeCost(e *editor, b *plan.Block) error {
	if err := e.setMoney(&b.FixedCost, "fixed_cost", c.FixedCost); err != nil || c.Accrual == "" {
		return err
	}
	if err := e.requireMoney("accrual"); err != nil {
		return err
	}
	accrual, err := parseChoice("accrual", c.Accrual, plan.AccrualNames[:])
	b.Accrual = plan.Accrual(accrual)
	return err
}

// AssignmentCost is what an assignment costs beside its work.
type AssignmentCost struct {
	Quantity  *string `json:"quantity,omitempty" jsonschema:"of a material, on each block; default 1"`
	Amount    *string `json:"amount,omitempty" jsonschema:"of an expense, on each block"`
	RateTable string  `json:"rate_table,omitempty" jsonschema:"which of the member's rates apply, A to E; default A"`
}

// storeCost completes a member's assignment in a block whose list of assignments is its own copy.
func (c AssignmentCost) storeCost(e *editor, b *plan.Block, id plan.ID) error {
	member := e.Members[id]
	if c.Quantity != nil && member.Kind != plan.Material {
		return invalid("quantity", needsKind.With(plan.Quoted(member.Name), plan.MemberKindNames[plan.Material]))
	}
	if c.Amount != nil && member.Kind != plan.Expense {
		return invalid("amount", needsKind.With(plan.Quoted(member.Name), plan.MemberKindNames[plan.Expense]))
	}
	at := slices.IndexFunc(b.Assignments, func(a plan.Assignment) bool { return a.Member == id })
	assignment := &b.Assignments[at]
	if err := c.storeQuantity(assignment); err != nil {
		return plan.InField("quantity", err)
	}
	if err := e.setMoney(&assignment.Amount, "amount", c.Amount); err != nil {
		return err
	}
	return e.setRateTable(&assignment.RateTable, c.RateTable)
}

func (c AssignmentCost) storeQuantity(assignment *plan.Assignment) error {
	if c.Quantity == nil {
		return nil
	}
	quantity, err := money.ParseQuantity(*c.Quantity)
	if quantity < 0 {
		return money.Negative(*c.Quantity)
	}
	assignment.Quantity = quantity
	return err
}

func (e *editor) setRateTable(target *uint8, name string) error {
	if name == "" {
		return nil
	}
	if err := e.requireMoney("rate_table"); err != nil {
		return err
	}
	table, err := parseChoice("rate_table", name, money.TableNames[:])
	*target = uint8(table)
	return err
}

func (c UpdateProgress) givesOnlyCost() bool {
	return c.ActualCost != nil && c.Percent == nil && c.ActualStart == "" && c.ActualEnd == "" && c.Remaining == "" && c.ActualWork == ""
}

// recordActualCost stores what one block has cost so far, if the command says.
func (c UpdateProgress) recordActualCost(e *editor) error {
	if c.ActualCost == nil {
		return nil
	}
	if len(c.Blocks) > 0 {
		return invalid("blocks", severalTakePercent.With())
	}
	ref, err := e.find("block", c.Block, plan.KindBlock)
	if err != nil {
		return err
	}
	b, err := e.unlockedCopy(ref.ID)
	if err != nil {
		return plan.InField("block", err)
	}
	if err := e.setPrice(&b.ActualCost, "actual_cost", c.ActualCost); err != nil {
		return err
	}
	return e.putChecked(b)
}

// Funds are a schedule's currency and budget.
type Funds struct {
	Currency *string `json:"currency,omitempty" jsonschema:"a code such as EUR; changing it keeps every figure and converts nothing"`
	Budget   *string `json:"budget,omitempty" jsonschema:"an amount for the whole schedule"`
}

func (f Funds) storeFunds(e *editor) error {
	if f.Currency != nil {
		if err := e.setCurrency(*f.Currency, f.Budget != nil); err != nil {
			return plan.InField("currency", err)
		}
	}
	if f.Budget == nil {
		return nil
	}
	settings := *e.Settings
	if err := e.setPrice(&settings.Budget, "budget", f.Budget); err != nil {
		return err
	}
	return e.putChecked(&settings)
}
