// Package cost prices a schedule as Microsoft Project does. Each charge is rounded once, to the currency's minor unit,
// and every total is a sum of charges, so that totals by block, group, member and month always agree.
package cost

import (
	"cmp"
	"math/bits"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// Amounts is what something costs.
type Amounts struct {
	Cost   plan.Money // all of it: what is spent, and what is left
	Actual plan.Money // spent so far
}

func (m *Amounts) add(more Amounts) {
	m.Cost = plus(m.Cost, more.Cost)
	m.Actual = plus(m.Actual, more.Actual)
}

// beyond stands for any amount that is out of range. It is small enough that two of them add up.
const beyond plan.Money = 1 << 61

func plus(a, b plan.Money) plan.Money { return min(max(a+b, -beyond), beyond) }

// Share is amount × part / whole to the nearest, without overflow. Only the amount may be negative.
func Share(amount plan.Money, part, whole int64) plan.Money {
	if amount < 0 {
		return -Share(-amount, part, whole)
	}
	if amount == 0 || part == 0 {
		return 0
	}
	high, low := bits.Mul64(uint64(amount), uint64(part))
	low, carry := bits.Add64(low, uint64(whole/2), 0)
	if high+carry >= uint64(whole) {
		return beyond
	}
	quotient, _ := bits.Div64(high+carry, low, uint64(whole))
	return plan.Money(min(quotient, uint64(beyond)))
}

// charge is one thing that a block or a group pays for.
type charge struct {
	Amounts
	member plan.ID         // 0 for a fixed cost, and for what a recorded actual cost adds
	when   plan.WorkSpread // it falls due evenly over these stretches; only set by a timed biller
}

// before is what has fallen due by an instant.
func (c charge) before(t plan.Time) plan.Money {
	if t >= c.when.Stretches[len(c.when.Stretches)-1].End {
		return c.Cost
	}
	elapsed := c.when
	elapsed.Work = int64(max(c.when.Length(), 1))
	return Share(c.Cost, elapsed.Before(t), elapsed.Work)
}

// biller lists the charges of one block after another, reusing its memory.
type biller struct {
	*plan.Schedule
	timed bool // each charge says when it falls due

	block    *plan.Block
	charges  []charge
	efforts  []plan.Effort
	recorded bool // the block has actual work or an actual cost that someone reported
}

// bill lists a block's charges. They hold until the next call.
func (k *biller) bill(b *plan.Block) []charge {
	k.block = b
	k.charges = k.charges[:0]
	k.efforts = k.efforts[:0]
	k.recorded = false
	if b == nil || b.Inactive {
		return nil
	}
	k.billFixedCost()
	for i, assignment := range k.Assignees(b) {
		member := k.Members[assignment.Member]
		rates := member.RatesIn(assignment.RateTable)
		switch {
		case member.Kind == plan.Expense:
			k.billExpense(assignment)
		case len(rates) == 0:
		case member.Kind == plan.Material:
			k.billMaterial(assignment, rates)
		default:
			k.billPerson(i, assignment, rates)
		}
	}
	k.billRecordedCost()
	return k.charges
}

func (k *biller) add(c charge) {
	if c.Amounts != (Amounts{}) {
		k.charges = append(k.charges, c)
	}
}

func (k *biller) progress() plan.Fraction {
	if k.block.Finished() {
		return plan.Whole
	}
	return k.block.Progress
}

// worked is when the block is worked on.
func (k *biller) worked() plan.WorkSpread {
	return plan.WorkSpread{Clock: k.ClockOf(k.block), Stretches: k.Stretches(k.block.ID)}
}

func (k *biller) prorated(member plan.ID, amount plan.Money) charge {
	c := charge{member: member, Amounts: Amounts{amount, Share(amount, int64(k.progress()), int64(plan.Whole))}}
	if k.timed && amount != 0 {
		c.when = k.worked()
	}
	return c
}

// billExpense counts what was paid ahead of the work as spent.
func (k *biller) billExpense(assignment plan.Assignment) {
	c := k.prorated(assignment.Member, assignment.Amount)
	if paid := min(assignment.Paid, assignment.Amount); paid > max(c.Actual, 0) {
		c.Actual = paid
		k.recorded = true
	}
	k.add(c)
}

// addOnce adds an amount that falls due whole at an instant.
func (k *biller) addOnce(member plan.ID, amount plan.Money, at plan.Time, paid bool) {
	c := charge{member: member, Amounts: Amounts{Cost: amount}}
	if paid {
		c.Actual = amount
	}
	if k.timed {
		c.when = plan.WorkSpread{Clock: plan.Always(), Stretches: []plan.Span{{Start: at, End: at}}}
	}
	k.add(c)
}

// firstMinute is the end of a span's first minute, so that what falls due at its start is not the day before's.
func firstMinute(span plan.Span) plan.Time { return min(span.Start+1, span.End) }

func (k *biller) billFixedCost() {
	b := k.block
	switch b.Accrual {
	case plan.AtStart:
		k.addOnce(0, b.FixedCost, firstMinute(k.Dates[b.ID]), b.Started())
	case plan.AtEnd:
		k.addOnce(0, b.FixedCost, k.Dates[b.ID].End, b.Finished())
	case plan.Prorated:
		k.add(k.prorated(0, b.FixedCost))
	}
}

func (k *biller) billMaterial(assignment plan.Assignment, rates []plan.Rate) {
	quantity := int64(assignment.Quantity)
	used := use{member: assignment.Member, all: quantity, progress: k.progress(), per: int64(plan.OneUnit), percent: 100}
	if k.timed || isDated(rates) {
		used.when = k.worked()
	}
	k.billUse(used, rates)
}

func (k *biller) billPerson(index int, assignment plan.Assignment, rates []plan.Rate) {
	effort := k.effortOf(index)
	k.recorded = k.recorded || effort.Recorded
	used := use{member: assignment.Member, all: effort.Work, progress: k.progress(), percent: cmp.Or(assignment.FormerPercent, effort.Percent)}
	if effort.Recorded || assignment.SawHandover() {
		used.doneIsKnown = true
		used.done = effort.Actual
		used.all = workPaid(k.block, effort)
	}
	used.overtime = min(int64(assignment.Overtime), used.all)
	if k.timed || isDated(rates) {
		used.when = k.PlannedWork(k.block.ID, effort)
	}
	k.billUse(used, rates)
}

// workPaid is the work that was done on a finished block. Until then it is the planned work, unless more is already done.
func workPaid(b *plan.Block, effort plan.Effort) int64 {
	if b.Finished() {
		return effort.Actual
	}
	return max(effort.Work, effort.Actual)
}

// effortOf gives the work of the person who has an index among the block's assignees.
func (k *biller) effortOf(index int) plan.Effort {
	if len(k.efforts) == 0 {
		k.efforts = k.AppendEfforts(k.efforts, k.block)
	}
	for _, effort := range k.efforts {
		if effort.Index == index {
			return effort
		}
	}
	return plan.Effort{}
}

// billRecordedCost makes a recorded actual cost replace the one that the work done gives. What is left to do keeps its price.
func (k *biller) billRecordedCost() {
	if k.block.ActualCost == 0 {
		return
	}
	k.recorded = true
	difference := plus(k.block.ActualCost, -sum(k.charges).Actual)
	c := charge{Amounts: Amounts{difference, difference}}
	if k.timed {
		clock := k.ClockOf(k.block)
		dates := k.Dates[k.block.ID]
		workedUntil := clock.EndAt(clock.Offset(dates.Start) + k.block.Worked())
		c.when = plan.WorkSpread{Clock: clock, Stretches: []plan.Span{{Start: dates.Start, End: max(workedUntil, firstMinute(dates))}}}
	}
	k.add(c)
}

func sum(charges []charge) Amounts {
	var total Amounts
	for i := range charges {
		total.add(charges[i].Amounts)
	}
	return total
}

// OfBlock gives what one block costs. An inactive one costs nothing.
func OfBlock(s *plan.Schedule, b *plan.Block) Amounts {
	k := biller{Schedule: s}
	return sum(k.bill(b))
}

// OfAssignees gives what each member costs on one block. Its other costs are at 0.
func OfAssignees(s *plan.Schedule, b *plan.Block) map[plan.ID]Amounts {
	k := biller{Schedule: s}
	byMember := map[plan.ID]Amounts{}
	for _, c := range k.bill(b) {
		amounts := byMember[c.member]
		amounts.add(c.Amounts)
		byMember[c.member] = amounts
	}
	return byMember
}
