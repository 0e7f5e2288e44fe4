package tools

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
)

// holdsOn lists the links that bear on a block, tightest first.
func holdsOn(a *layout.Analysis, id plan.ID) []layout.Hold {
	holds := a.Holds(id)
	slices.SortStableFunc(holds, func(a, b layout.Hold) int { return int(a.Slack) - int(b.Slack) })
	return holds
}

func drives(hold layout.Hold) bool { return hold.Slack == 0 && !hold.Violated }

// verdict is the one thing that best accounts for a block's dates. Holds are in order of slack.
func verdict(state *planner.State, b *plan.Block, holds []layout.Hold) plan.Message {
	var drivers []plan.Message
	for _, hold := range holds {
		if drives(hold) && len(drivers) < 4 {
			drivers = append(drivers, driverIs.With(state.Mention(hold.Link.From), state.LinkText(hold.Link)))
		}
	}
	clock, span := state.ClockOf(b), state.Dates[b.ID]
	held := span.Start
	if b.Constraint.Kind.OnFinish() {
		held = span.End
	}
	switch {
	case b.Finished():
		return heldByFinish.With()
	case b.Started():
		return heldByStart.With()
	case b.Constraint.Kind.Dated() && clock.Between(b.Constraint.At, held) == 0:
		return heldByConstraint.With(layout.ConstraintText(clock, b))
	case len(holds) > 0 && holds[0].Violated:
		return heldTooEarly.With(state.Mention(holds[0].Link.From))
	case len(drivers) > 1:
		return heldByLinks.With(drivers)
	case len(drivers) == 1:
		return heldByLink.With(drivers)
	case b.Constraint.Kind == plan.AsLateAsPossible:
		return heldByConstraint.With(layout.ConstraintText(clock, b))
	}
	for group := state.Group(state.GroupOf(b)); group != nil; group = state.Group(group.Parent) {
		if group.NotBefore != 0 && clock.Between(group.NotBefore, span.Start) == 0 {
			return heldByGroup.With(state.Mention(plan.RefOf(group)))
		}
	}
	if status := state.Settings.StatusDate; status != 0 && clock.Between(status, span.Start) == 0 {
		return heldByStatusDate.With(state.Clock(0).EndMoment(status))
	}
	if clock.Between(state.Settings.Start, span.Start) == 0 {
		return heldByScheduleStart.With()
	} else if len(holds) > 0 {
		return heldByNothingYet.With(clock.Text(holds[0].Slack))
	}
	return heldByNothing.With()
}

// otherReasons lists what bears on a block's dates besides its links and calendar.
func otherReasons(state *planner.State, b *plan.Block) []plan.Message {
	var reasons []plan.Message
	add := func(applies bool, message plan.Message) {
		if applies {
			reasons = append(reasons, message)
		}
	}
	clock, standard := state.ClockOf(b), state.Clock(0)
	add(b.Constraint.Kind != plan.AsSoonAsPossible, reasonConstraint.With(layout.ConstraintText(clock, b)))
	add(b.Pinned, reasonPinned.With())
	add(b.Locked, reasonLocked.With())
	add(len(b.Pauses) > 0, reasonPaused.With(clock.Text(b.Length()-b.Duration)))
	add(b.Deadline != 0, reasonDeadline.With(state.Mention(plan.RefOf(b)), clock.EndMoment(b.Deadline)))
	for group := state.Group(state.GroupOf(b)); group != nil; group = state.Group(group.Parent) {
		add(group.NotBefore != 0, reasonNotBefore.With(state.Mention(plan.RefOf(group)), standard.StartMoment(group.NotBefore)))
		add(group.Deadline != 0, reasonDeadline.With(state.Mention(plan.RefOf(group)), standard.EndMoment(group.Deadline)))
	}
	add(state.Settings.Deadline != 0, reasonDeadline.With(mentionSchedule(state), standard.EndMoment(state.Settings.Deadline)))
	add(state.Settings.Mode == plan.Manual, reasonManual.With())
	return reasons
}
