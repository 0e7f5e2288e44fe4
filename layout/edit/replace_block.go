package edit

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// ReplaceBlock stores a block with other people, work or pauses at dates that hold them, and moves nothing else.
// Like SetWait, it is for levelling, and is not in the catalogue.
type ReplaceBlock struct {
	Block *plan.Block
	Dates plan.Span
}

func (c ReplaceBlock) run(e *editor) error {
	ref := plan.RefOf(c.Block)
	b, err := e.upToDateBlock(ref.String(), plan.ModeNames[plan.Manual])
	if err != nil {
		return err
	}
	*b = *c.Block
	e.putAtLaidDates(b, c.Dates, layout.Keep)
	if err := e.CheckItem(ref); err != nil {
		return err
	}
	return e.propagate()
}

// WithWorkLeft gives a copy of a block planned by work, with as much work done and some other work left, in minutes.
func WithWorkLeft(s *plan.Schedule, b *plan.Block, left int64) *plan.Block {
	e := editor{Draft: s.Edit()}
	return e.withWorkLeft(b, left)
}
