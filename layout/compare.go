package layout

import "github.com/palmaplan/palmaplan/layout/plan"

// Difference is what separates two states of one schedule.
type Difference struct {
	Before, After *Analysis
	Changes       []plan.Change
	Moves         []Move // by block ID
}

// Move is a block whose dates differ. A zero span means that it was added or removed.
type Move struct {
	Block    plan.ID
	From, To plan.Span
}

// Compare finds what separates two states.
func Compare(before, after *Analysis) *Difference {
	d := &Difference{Before: before, After: after, Changes: plan.Diff(before.Schedule, after.Schedule)}
	for _, change := range d.Changes {
		if change.Ref.Kind == plan.KindDates {
			from, _ := change.Before.(plan.Span)
			to, _ := change.After.(plan.Span)
			d.Moves = append(d.Moves, Move{change.Ref.ID, from, to})
		}
	}
	return d
}

// Extent covers the old and new dates of every block that moved.
func (d *Difference) Extent() plan.Span {
	var extent plan.Span
	for _, move := range d.Moves {
		extent = extent.Union(move.From).Union(move.To)
	}
	return extent
}

// FinishShift is how much later the schedule ends, in working time of its own calendar.
func (d *Difference) FinishShift() plan.Minutes {
	before, after := d.Before.Extent().End, d.After.Extent().End
	if before == 0 || after == 0 {
		return 0
	}
	return d.After.Clock(0).Between(before, after)
}

// Label is a moved block's label, from whichever state has it.
func (d *Difference) Label(block plan.ID) string {
	if b := d.After.Block(block); b != nil {
		return b.Label
	}
	return d.Before.Blocks[block].Label
}
