package edit

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// knockOn is what the next forward pass must know, so that it visits only what it may move.
type knockOn struct {
	replanning
	pending     layout.Disturbance
	needsPass   bool
	postponing  bool      // the running step of a Series leaves its knock-on moves to a later one
	touched     []plan.ID // the blocks that were given an intent or dates; some may repeat
	linkOrigins []origin  // for each of pending.Links
	undated     []bool    // see markUndated; index 0 is the patch's first new block

	spreader   layout.Spreader
	lastMoves  []layout.Move // made by the last pass, and not yet copied to pending.Before
	ownsBefore bool          // pending.Before is a copy, so it may be written to
}

// resetKnockOn starts again from a finished state, with no knock-on move pending.
func (e *editor) resetKnockOn(s *plan.Schedule) {
	e.knockOn = knockOn{pending: layout.Disturbance{Mode: s.Settings.Mode, Before: s.Dates}}
}

// origin is where in a patch something was asked for.
type origin struct {
	position int
	field    string
}

// propagate makes the knock-on moves of everything done since it last ran.
// A command that places blocks ends with it, so that its intents do not bind the next command.
func (e *editor) propagate() error {
	if err := e.replan(); err != nil {
		return err
	}
	if !e.needsPass || e.postponing {
		return nil
	}
	e.completePending()
	moved, err := e.runForwardPass()
	if err != nil {
		return err
	}
	for _, id := range e.touched {
		e.fitDuration(id)
	}
	for _, id := range moved {
		e.fitDuration(id)
	}
	e.clearPending()
	return e.recordMoves(moved)
}

func (e *editor) runForwardPass() (moved []plan.ID, err error) {
	e.OwnDates() // the spreader writes to the table of dates
	a := e.network()
	if cycle, err := a.CheckLinks(); err != nil {
		return nil, plan.InField(e.blameCycle(cycle), err)
	}
	return e.spreader.Spread(a, e.touched, e.pending), nil
}

// completePending adds what every pass needs, whatever the commands did.
func (e *editor) completePending() {
	for index, undated := range e.undated {
		if undated {
			e.setIntent(e.firstNewBlock()+plan.ID(index), layout.Earliest)
		}
	}
	if e.inAutoMode() { // any change may move a block that is as late as possible
		e.touched = append(e.touched, e.base.AsLateAsPossible()...)
		e.touched = append(e.touched, e.madeAsLateAsPossible...)
	}
	e.pending.Past = e.Settings.StatusDate
	e.updateDatesBefore()
}

// updateDatesBefore brings pending.Before to the dates that the last pass left, with zeros for new blocks.
// It waits until another pass needs them, so that a single move never copies the table.
func (e *editor) updateDatesBefore() {
	if len(e.lastMoves) == 0 && len(e.pending.Before) == len(e.Dates) {
		return
	}
	if !e.ownsBefore {
		before := make([]plan.Span, len(e.Dates))
		copy(before, e.pending.Before)
		e.pending.Before = before
		e.ownsBefore = true
	}
	e.pending.Before = withSlotFor(e.pending.Before, plan.ID(len(e.Dates)-1))
	for _, move := range e.lastMoves {
		e.pending.Before[move.Block] = move.To
	}
}

// clearPending forgets what a pass has just acted on.
func (e *editor) clearPending() {
	for _, id := range e.touched {
		if int(id) < len(e.pending.Intents) {
			e.pending.Intents[id] = noIntent
		}
	}
	e.touched = e.touched[:0]
	e.pending.Links = nil
	e.pending.Reported = 0
	e.linkOrigins = nil
	e.needsPass = false
}

// recordMoves keeps a pass's moves for updateDatesBefore, and refuses dates beyond the supported years.
func (e *editor) recordMoves(moved []plan.ID) error {
	var outside plan.ID // the lowest ID among the blocks that left the supported years
	e.lastMoves = make([]layout.Move, len(moved))
	for i, id := range moved {
		e.lastMoves[i] = layout.Move{Block: id, To: e.Dates[id]}
		if !e.Dates[id].InRange() && (outside == 0 || id < outside) {
			outside = id
		}
	}
	if outside != 0 {
		return e.refuseBeyondYears(outside)
	}
	return nil
}

func isAsLateAsPossible(item plan.Item) bool {
	b, _ := item.(*plan.Block)
	return b != nil && b.Constraint.Kind == plan.AsLateAsPossible
}

func (e *editor) refuseBeyondYears(block plan.ID) error {
	return plan.Refuse(plan.Invalid, outOfRange.With(e.Mention(plan.BlockRef(block)), plan.FirstYear, plan.LastYear))
}

// blameCycle sets the position to the command that closed a cycle, which may be an earlier one, and gives its field.
func (e *editor) blameCycle(cycle []plan.ID) string {
	inCycle := make([]bool, len(e.Links))
	for _, id := range cycle {
		inCycle[id] = true
	}
	for i := len(e.pending.Links) - 1; i >= 0; i-- {
		if inCycle[e.pending.Links[i]] {
			e.position = e.linkOrigins[i].position
			return e.linkOrigins[i].field
		}
	}
	return ""
}
