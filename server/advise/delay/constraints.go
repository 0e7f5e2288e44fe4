package delay

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// imposeConstraints takes the very first steps: the new constraints that hold a block later than all its links do.
// What changed ahead of such a block cannot move it in the later state, so it must get nothing. For the same reason, the latest goes first.
func (r *replay) imposeConstraints(turns []plan.ID) {
	for _, id := range slices.Backward(turns) {
		if !r.heldByNewConstraint(id) {
			continue
		}
		span := r.after.Dates[id]
		if old := r.work.Blocks[id]; !old.Milestone() || !r.after.Blocks[id].Milestone() {
			span = layout.PlaceAlone(r.work.Schedule, old, plan.Span{Start: span.Start})
		}
		cause := r.fieldCause(plan.BlockRef(id), "constraint")
		if b := r.after.Blocks[id]; r.onlyConstrainedToStay(b) {
			cause = r.startCause(b, r.after.ClockOf(b).Between(r.before.Dates[id].Start, span.Start))
		}
		r.hold(id)
		r.step(id, span, cause)
	}
}

func (r *replay) heldByNewConstraint(id plan.ID) bool {
	old := r.before.Block(id)
	now := r.after.Block(id)
	if old == nil || now == nil || old.Started() || now.Started() || old.Constraint == now.Constraint {
		return false
	}
	wentLater := r.after.Dates[id].Start > r.before.Dates[id].Start
	if !wentLater || !r.constraintChanged(now) || !r.sitsOnConstraint(now) || r.grewFromItsEnd(now) {
		return false
	}
	if r.after.waitsForStatusDate(now) { // auto mode records that move as a constraint too
		return false
	}
	return !slices.ContainsFunc(r.after.Holds(id), func(hold layout.Hold) bool { return hold.Slack <= 0 })
}
