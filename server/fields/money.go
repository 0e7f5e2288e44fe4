package fields

import (
	"reflect"
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/money"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/cost"
)

// The rows of amounts.
var (
	blockFixedCost = &Field{
		Name: "fixed_cost", Label: fixedCostLabel, Model: storedIn("FixedCost"), Type: Money,
		SetBy: "update_block", Audience: MoneyHolders, Change: Listed, Tools: InFull, Column: fixedCostColumn,
		PaneHeading: &plan.Phrase{EN: "Fixed cost", FR: "Coût fixe"},
	}
	blockAccrual = &Field{
		Name: "accrual", Label: plan.Phrase{EN: "fixed cost due at", FR: "échéance du coût fixe"}, Model: storedIn("Accrual"), Print: printing(accrual),
		SetBy: "update_block", Audience: MoneyHolders, Change: Listed, Tools: InFull,
	}
	blockActualCost = &Field{
		Name: "actual_cost", Label: plan.Phrase{EN: "actual cost", FR: "coût réel"}, Model: storedIn("ActualCost"), Type: Money,
		SetBy: "update_progress", Audience: MoneyHolders, NotCopied: true, Change: Listed, Tools: InFull,
		Column:      &Column{English: "actual cost,spent", DayFirst: "cout reel,coste real,costo real,custo real,ist-kosten,aktuelle kosten"},
		PaneHeading: &plan.Phrase{EN: "Actual cost", FR: "Coût réel"},
	}
	blockCost = &Field{
		Name: "cost", Label: costLabel, Type: Money, Print: printing(costOfBlock),
		Audience: MoneyHolders, Tools: InFull, Column: costColumn, PaneHeading: &plan.Phrase{EN: "Cost", FR: "Coût"},
	}
	blockMaterials = &Field{
		Name: "materials", Label: plan.Phrase{EN: "materials", FR: "matériaux"}, Type: List, Print: printing(materials),
		Audience: Everyone, Tools: InFull, PaneHeading: &plan.Phrase{EN: "Materials", FR: "Matériaux"},
	}
	blockExpenses = &Field{
		Name: "expenses", Label: plan.Phrase{EN: "expenses", FR: "dépenses"}, Type: List, Print: printing(expenses),
		Audience: MoneyHolders, Tools: InFull, PaneHeading: &plan.Phrase{EN: "Expenses", FR: "Dépenses"},
	}
	groupFixedCost = &Field{
		Name: "fixed_cost", Label: fixedCostLabel, Model: storedIn("FixedCost"), Type: Money,
		SetBy: "update_group", Audience: MoneyHolders, Change: Listed, Tools: InFull, Column: fixedCostColumn,
	}
	groupCost = &Field{
		Name: "cost", Label: costLabel, Type: Money, Print: printing(costOfGroup),
		Audience: MoneyHolders, Tools: InOutline, Column: costColumn,
	}
	currencyRow = &Field{
		Name: "currency", Label: plan.Phrase{EN: "currency", FR: "devise"}, Model: storedIn("Currency"),
		SetBy: "set_settings", Audience: MoneyHolders, Change: Listed, Tools: InOutline,
	}
	budgetRow = &Field{
		Name: "budget", Label: plan.Phrase{EN: "budget", FR: "budget"}, Model: storedIn("Budget"), Type: Money,
		SetBy: "set_settings", Audience: MoneyHolders, Change: Listed, Tools: InOutline,
	}
	scheduleCost = &Field{
		Name: "cost", Label: costLabel, Type: Money, Print: printing(costOfSchedule), Audience: MoneyHolders, Tools: InOutline,
	}
	memberKind = &Field{
		Name: "kind", Label: plan.Phrase{EN: "kind", FR: "type"}, Model: storedIn("Kind", "Unit"), Print: printing(kindAndUnit),
		SetBy: "update_member", Audience: Everyone, Change: Listed, Tools: InOutline, ToolLine: &valueAlone,
	}
	memberRates = &Field{
		Name: "rate", Label: plan.Phrase{EN: "rate", FR: "tarif"}, Model: storedIn("Rates"), Print: printing(rates),
		SetBy: "update_member", Audience: MoneyHolders, Change: Listed, Tools: InOutline, ToolLimit: 400,
	}
)

var (
	costLabel       = plan.Phrase{EN: "cost", FR: "coût"}
	fixedCostLabel  = plan.Phrase{EN: "fixed cost", FR: "coût fixe"}
	fixedCostColumn = &Column{English: "fixed cost", DayFirst: "cout fixe,coste fijo,costo fijo,custo fixo,feste kosten"}
	costColumn      = &Column{English: "total cost,price,total price", DayFirst: "cout,cout total,coste,costo,custo,kosten,prix,prix total,precio,preco,preis,prezzo"}
)

// MoneyValue is the value of an amount. It is empty for 0.
func MoneyValue(amount plan.Money, currency string) Value {
	if amount == 0 {
		return Value{}
	}
	return Value{Text: money.Text(amount, currency), Amount: amount}
}

// MoneyColumns lists the amounts that a sheet has a column for. Columns leaves them out, since they
// are read in the schedule's currency, and a sheet for someone who sees no money must not have them.
func MoneyColumns(kind plan.Kind) []*Field {
	return slices.DeleteFunc(slices.Clone(Of(kind)), func(field *Field) bool { return field.Type != Money || field.Column == nil })
}

func (f *Field) readMoney(a *layout.Analysis, stored reflect.Value) Value {
	return MoneyValue(plan.Money(stored.Int()), a.Settings.Currency)
}

func costOfBlock(a *layout.Analysis, b *plan.Block) Value {
	return MoneyValue(cost.OfBlock(a.Schedule, b).Cost, a.Settings.Currency)
}

func costOfGroup(a *layout.Analysis, g *plan.Group) Value {
	if !cost.Any(a) {
		return Value{}
	}
	return MoneyValue(cost.Of(a).Groups[g.ID].Cost, a.Settings.Currency)
}

func costOfSchedule(a *layout.Analysis, s *plan.Settings) Value {
	return MoneyValue(cost.Total(a), s.Currency)
}

// materials gives "Cement 2.5 m3" for each.
func materials(a *layout.Analysis, b *plan.Block) Value {
	var list []string
	for _, assignment := range b.Assignments {
		if member := a.Members[assignment.Member]; member.Kind == plan.Material {
			list = append(list, strings.TrimSpace(member.Name+" "+money.QuantityText(assignment.Quantity)+" "+member.Unit))
		}
	}
	return ListValue(list)
}

// expenses gives "Travel 80" for each.
func expenses(a *layout.Analysis, b *plan.Block) Value {
	var list []string
	for _, assignment := range b.Assignments {
		if assignment.Amount != 0 {
			list = append(list, a.Members[assignment.Member].Name+" "+money.Text(assignment.Amount, a.Settings.Currency))
		}
	}
	return ListValue(list)
}

func accrual(_ *layout.Analysis, b *plan.Block) Value {
	if b.Accrual == plan.Prorated {
		return Value{}
	}
	return Value{Text: plan.AccrualNames[b.Accrual]}
}

func kindAndUnit(_ *layout.Analysis, m *plan.Member) Value {
	switch {
	case m.Unit != "":
		return Value{Text: plan.MemberKindNames[m.Kind] + " (" + m.Unit + ")"}
	case m.Kind != plan.Person:
		return Value{Text: plan.MemberKindNames[m.Kind]}
	}
	return Value{}
}

// rates gives "600/d; 650/d rate_from=2027-07-01", with the names of the arguments that set them.
func rates(a *layout.Analysis, m *plan.Member) Value {
	currency := a.Settings.Currency
	var all []string
	for _, rate := range m.Rates {
		text := money.RateText(rate.Amount, rate.Per, currency, a.Clock(0))
		if m.Kind == plan.Material && m.Unit != "" {
			text = money.Text(rate.Amount, currency) + "/" + m.Unit
		}
		if rate.Overtime != 0 {
			text += " overtime_rate=" + money.RateText(rate.Overtime, rate.Per, currency, a.Clock(0))
		}
		if rate.PerUse != 0 {
			text += " cost_per_use=" + money.Text(rate.PerUse, currency)
		}
		if rate.From != 0 {
			text += " rate_from=" + rate.From.String()
		}
		if rate.At != 0 {
			text += "T" + rate.At.TimeOfDay()
		}
		if rate.Table != 0 {
			text += " rate_table=" + money.TableNames[rate.Table]
		}
		all = append(all, text)
	}
	return Value{Text: strings.Join(all, "; ")}
}

// assignmentCost gives what follows an assignment's member: its quantity, its amount and its table of rates, where it has them.
func assignmentCost(a *layout.Analysis, assignment plan.Assignment) string {
	var text string
	if assignment.Quantity != 0 {
		text += " quantity=" + money.QuantityText(assignment.Quantity)
	}
	if assignment.Amount != 0 {
		text += " amount=" + money.Text(assignment.Amount, a.Settings.Currency)
	}
	if assignment.Paid != 0 {
		text += " paid=" + money.Text(assignment.Paid, a.Settings.Currency)
	}
	if assignment.RateTable != 0 {
		text += " rate_table=" + money.TableNames[assignment.RateTable]
	}
	return text
}
