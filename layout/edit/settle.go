package edit

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// knockOn is what the next forward pass must know. A pass costs what it moves, not what the schedule holds.
type knockOn struct {
	pending    layout.Disturbance
	unsettled  bool
	postponing bool      // the running step of a Series leaves its knock-on moves to a later one
	regated    bool      // a group with links has gained or lost contents
	touched    []plan.ID // the blocks that were given an intent or dates; some may repeat
	linkedAt   []origin  // for each of pending.Links
	floating   []bool    // from the patch's first new block: it has no date, so it follows links added later

	spreader   layout.Spreader
	walked     *plan.Schedule // the last state whose whole network was needed
	lastMoves  []layout.Move  // of the last pass, which pending.Before still lacks
	ownsBefore bool           // pending.Before is a copy
}

// origin is where in a patch something was asked for.
type origin struct {
	position int
	field    string
}

// startFrom takes a state that no longer changes as having nothing left to settle.
func (e *editor) startFrom(s *plan.Schedule) {
	e.knockOn = knockOn{pending: layout.Disturbance{Mode: s.Settings.Mode, Before: s.Dates}, walked: s}
}

// settle makes the knock-on moves of everything done since it last ran.
func (e *editor) settle() error {
	if !e.unsettled || e.postponing {
		return nil
	}
	e.completePending()
	moved, err := e.spread()
	if err != nil {
		return err
	}
	for _, id := range e.touched {
		if int(id) < len(e.pending.Intents) {
			e.pending.Intents[id] = 0
		}
	}
	e.pending.Links, e.linkedAt, e.touched, e.unsettled, e.regated = nil, nil, e.touched[:0], false, false
	return e.recordMoves(moved)
}

func (e *editor) spread() (moved []plan.ID, err error) {
	if e.wantsExcerpt() {
		if moved, done := e.reshaper.spreadInExcerpt(); done {
			return moved, nil
		}
	}
	e.OwnDates()
	a := e.analysis()
	if cycle, err := a.CheckLinks(); err != nil {
		return nil, plan.InField(e.blame(cycle), err)
	}
	e.walked = a.Schedule
	return e.spreader.Spread(a, e.touched, e.pending), nil
}

// completePending adds what no command says: the blocks that every pass may move, and the dates before.
func (e *editor) completePending() {
	for made, floating := range e.floating {
		if floating {
			e.intend(e.base.NextID(plan.KindBlock)+plan.ID(made), layout.Earliest)
		}
	}
	if e.auto() {
		e.touched = append(append(e.touched, e.base.AsLateAsPossible()...), e.madeLate...)
	}
	e.pending.Past = e.Settings.StatusDate
	if len(e.lastMoves) == 0 && len(e.pending.Before) == len(e.Dates) {
		return
	}
	if !e.ownsBefore {
		e.pending.Before, e.ownsBefore = append(make([]plan.Span, 0, len(e.Dates)), e.pending.Before...), true
	}
	e.pending.Before = grown(e.pending.Before, plan.ID(len(e.Dates)-1))
	for _, move := range e.lastMoves {
		e.pending.Before[move.Block] = move.To
	}
}

// recordMoves keeps a pass's moves for the next one, and refuses dates beyond the supported years.
func (e *editor) recordMoves(moved []plan.ID) error {
	var outside plan.ID
	e.lastMoves = make([]layout.Move, len(moved))
	for i, id := range moved {
		e.lastMoves[i] = layout.Move{Block: id, To: e.Dates[id]}
		if !e.Dates[id].InRange() && (outside == 0 || id < outside) {
			outside = id
		}
	}
	if outside != 0 {
		return e.beyondYears(outside)
	}
	return nil
}

func isLate(item plan.Item) bool {
	b, _ := item.(*plan.Block)
	return b != nil && b.Constraint.Kind == plan.AsLateAsPossible
}

func (e *editor) beyondYears(block plan.ID) error {
	return plan.Refuse(plan.Invalid, outOfRange.With(e.Mention(plan.BlockRef(block)), plan.FirstYear, plan.LastYear))
}

// thenSettle ends a command that dated blocks, unless it failed: its intents must not bind the next command.
func (e *editor) thenSettle(err error) error {
	if err != nil {
		return err
	}
	return e.settle()
}

// blame points at the command that closed a cycle, which may be earlier than the running one, and gives its field.
func (e *editor) blame(cycle []plan.ID) string {
	inCycle := make([]bool, len(e.Links))
	for _, id := range cycle {
		inCycle[id] = true
	}
	for i := len(e.pending.Links) - 1; i >= 0; i-- {
		if inCycle[e.pending.Links[i]] {
			e.position = e.linkedAt[i].position
			return e.linkedAt[i].field
		}
	}
	return ""
}
