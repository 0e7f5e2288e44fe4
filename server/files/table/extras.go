package table

import (
	"slices"
	"strconv"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/cost"
	"github.com/palmaplan/palmaplan/server/fields"
)

// The headings of totals, which are never read back.
const (
	computedWork = "computed_work"
	computedCost = "computed_cost"
)

// extra is a column that an export has only if the schedule uses it. Its cell is given a group or a block.
type extra struct {
	heading string
	cell    func(item plan.Item) value
}

func ofBlock(heading string, cell func(b *plan.Block) value) extra {
	return extra{heading, func(item plan.Item) value {
		if b, isBlock := item.(*plan.Block); isBlock {
			return cell(b)
		}
		return value{}
	}}
}

func (s Sheet) anyBlock(has func(b *plan.Block) bool) bool {
	return slices.ContainsFunc(s.Blocks, func(b *plan.Block) bool { return b != nil && has(b) })
}

func (s Sheet) extras() []extra {
	extras := slices.Concat(s.workColumns(), s.costColumns())
	if s.anyBlock(func(b *plan.Block) bool { return b.Priority != 0 }) {
		extras = append(extras, ofBlock(spellingsOf[fieldPriority].name, priorityCell))
	}
	for i := range s.Settings.Fields {
		custom := &s.Settings.Fields[i]
		cell := func(item plan.Item) value {
			return customCell(custom, plan.FieldText(plan.FieldValues(item), custom.ID))
		}
		extras = append(extras, extra{defused(declare(custom)), cell})
	}
	return extras
}

func priorityCell(b *plan.Block) value {
	if b.Priority == 0 {
		return value{}
	}
	return numeric(strconv.Itoa(int(b.Priority)))
}

func (s Sheet) workColumns() []extra {
	statesWork := func(b *plan.Block) bool {
		onAssignment := slices.ContainsFunc(b.Assignments, func(a plan.Assignment) bool { return a.Work != 0 || a.ActualWork != 0 })
		return b.Work != 0 || b.ActualWork != 0 || b.Planning == plan.ByWork || onAssignment
	}
	if !s.anyBlock(statesWork) {
		return nil
	}
	return []extra{
		ofBlock(spellingsOf[fieldWork].name, func(b *plan.Block) value {
			if b.Work == 0 && b.Planning == plan.ByWork {
				return workCell(s.WorkOf(b).Work)
			}
			return workCell(int64(b.Work))
		}),
		ofBlock(spellingsOf[fieldPlannedBy].name, func(b *plan.Block) value {
			if b.Planning == plan.ByWork {
				return value{text: plan.PlanningNames[plan.ByWork]}
			}
			return value{}
		}),
		ofBlock(spellingsOf[fieldActualWork].name, func(b *plan.Block) value { return workCell(int64(b.ActualWork)) }),
		ofBlock(computedWork, func(b *plan.Block) value { return workCell(s.WorkOf(b).Work) }),
	}
}

// costColumns gives none to someone who may not see money, since their schedule has no amount and no currency.
func (s Sheet) costColumns() []extra {
	currency := s.Settings.Currency
	hasAmount := func(b *plan.Block) bool { return b.FixedCost != 0 || b.ActualCost != 0 }
	if currency == "" && !cost.Any(s.Analysis) && !s.anyBlock(hasAmount) {
		return nil
	}
	var extras []extra
	for _, f := range costFields {
		heading := spellingsOf[f].name
		rows := map[plan.Kind]*fields.Field{plan.KindBlock: fields.Find(plan.KindBlock, heading), plan.KindGroup: fields.Find(plan.KindGroup, heading)}
		if f == fieldCost {
			heading = computedCost
		}
		if currency != "" {
			heading += " (" + currency + ")"
		}
		extras = append(extras, extra{heading, func(item plan.Item) value {
			if row := rows[plan.RefOf(item).Kind]; row != nil {
				return numeric(row.Read(s.Analysis, item).Text)
			}
			return value{}
		}})
	}
	return extras
}
