// Package explain finds why a block has its dates.
package explain

import (
	"cmp"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Holds lists the links that bear on a block, tightest first.
func Holds(a *layout.Analysis, id plan.ID) []layout.Hold {
	holds := a.Holds(id)
	slices.SortStableFunc(holds, func(x, y layout.Hold) int { return cmp.Compare(x.Slack, y.Slack) })
	return holds
}

// Drives reports whether a link is what sets its block's dates.
func Drives(hold layout.Hold) bool { return hold.Slack == 0 && !hold.Violated }

// maxDrivers bounds the links that a verdict names.
const maxDrivers = 4

// Verdict is the one thing that best accounts for a block's dates. It takes the links as Holds gives them.
func Verdict(a *layout.Analysis, b *plan.Block, holds []layout.Hold) plan.Message {
	var drivers []plan.Message
	for _, hold := range holds {
		if Drives(hold) && len(drivers) < maxDrivers {
			drivers = append(drivers, driverIs.With(a.Mention(hold.Link.From), a.SpellLink(hold.Link)))
		}
	}
	clock := a.ClockOf(b)
	span := a.Dates[b.ID]
	startsAt := func(t plan.Time) bool { return clock.Between(t, span.Start) == 0 }
	if lanes := a.Lanes(b); len(lanes) > 0 { // it may only be waiting for its people
		startsAt = func(t plan.Time) bool { return lanes.From(t).Start == span.Start }
	}
	onConstraint := b.Constraint.Kind.Dated() && startsAt(b.Constraint.At)
	if b.Constraint.Kind.OnFinish() {
		onConstraint = clock.Between(b.Constraint.At, span.End) == 0
	}
	switch {
	case b.IsMirror():
		return verdictMirror(b)
	case b.Passive():
		return verdictPassive(a, b)
	case b.Finished():
		return heldByFinish.With()
	case b.Started():
		return verdictUnderWay(a, b, holds)
	case onConstraint:
		return heldByConstraint.With(layout.ConstraintText(clock, b))
	case len(holds) > 0 && holds[0].Violated:
		return heldTooEarly.With(a.Mention(holds[0].Link.From))
	case len(drivers) > 1:
		return heldByLinks.With(drivers)
	case len(drivers) == 1:
		return heldByLink.With(drivers)
	case b.Constraint.Kind == plan.AsLateAsPossible:
		return heldByConstraint.With(layout.ConstraintText(clock, b))
	case b.Delay != 0:
		return reasonDelay.With(plan.Always().Spell(b.Delay))
	}
	for group := a.Group(a.GroupOf(b)); group != nil; group = a.Group(group.Parent) {
		if group.NotBefore != 0 && startsAt(group.NotBefore) {
			return heldByGroup.With(a.Mention(plan.RefOf(group)))
		}
	}
	if status := a.Settings.StatusDate; status != 0 && startsAt(status) {
		return heldByStatusDate.With(a.Clock(0).EndMoment(status))
	}
	if startsAt(a.Settings.Start) {
		return heldByScheduleStart.With()
	}
	if len(holds) > 0 {
		return heldByNothingYet.With(clock.Spell(holds[0].Slack))
	}
	return heldByNothing.With()
}

// OtherReasons lists what bears on a block's dates besides its links and calendar.
func OtherReasons(a *layout.Analysis, b *plan.Block, scheduleName plan.Message) []plan.Message {
	var reasons []plan.Message
	add := func(applies bool, message plan.Message) {
		if applies {
			reasons = append(reasons, message)
		}
	}
	clock := a.ClockOf(b)
	standard := a.Clock(0)
	add(b.Pinned && !b.IsMirror(), reasonPinned.With())
	add(b.Locked && !b.IsMirror(), reasonLocked.With())
	if b.Passive() { // nothing else bears on it
		return reasons
	}
	add(b.Constraint.Kind != plan.AsSoonAsPossible, reasonConstraint.With(layout.ConstraintText(clock, b)))
	add(b.Delay != 0 && !b.Started(), reasonDelay.With(plan.Always().Spell(b.Delay)))
	add(len(b.Pauses) > 0, reasonPaused.With(clock.Spell(b.Length()-b.Duration)))
	add(b.Deadline != 0, reasonDeadline.With(a.Mention(plan.RefOf(b)), clock.EndMoment(b.Deadline)))
	for group := a.Group(a.GroupOf(b)); group != nil; group = a.Group(group.Parent) {
		add(group.NotBefore != 0, reasonNotBefore.With(a.Mention(plan.RefOf(group)), standard.StartMoment(group.NotBefore)))
		add(group.Pinned(), reasonGroupPinned.With(a.Mention(plan.RefOf(group)), standard.EndMoment(group.PinnedEnd)))
		add(group.Deadline != 0, reasonDeadline.With(a.Mention(plan.RefOf(group)), standard.EndMoment(group.Deadline)))
	}
	add(a.Settings.Deadline != 0, reasonDeadline.With(scheduleName, standard.EndMoment(a.Settings.Deadline)))
	add(a.Settings.Mode == plan.Manual, reasonManual.With())
	return reasons
}

// drivesFromBlock leaves out a link from an empty group, which has no block to go back to.
func drivesFromBlock(hold layout.Hold) bool { return Drives(hold) && hold.Source != 0 }

// DaysOff lists the holidays and exceptions from a block's driving predecessors to its end.
func DaysOff(a *layout.Analysis, b *plan.Block, holds []layout.Hold) []plan.Exception {
	span := a.Dates[b.ID]
	for _, hold := range holds {
		if !drivesFromBlock(hold) {
			continue
		}
		source := a.Dates[hold.Source]
		if hold.Link.Type.FromStart() {
			span.Start = min(span.Start, source.Start)
		} else {
			span.Start = min(span.Start, source.End)
		}
	}
	return a.ClockOf(b).ExceptionsWithin(span.Start.Day(), (span.End - 1).Day())
}

// Driver is a link in a driving chain.
type Driver struct {
	layout.Hold
	Others int // links that drive the same block
}

// Chain follows the first driving link of each block, back to a block that no link drives.
func Chain(a *layout.Analysis, id plan.ID) []Driver {
	var chain []Driver
	for {
		drivers := slices.DeleteFunc(a.Holds(id), func(hold layout.Hold) bool { return !drivesFromBlock(hold) })
		if len(drivers) == 0 {
			return chain
		}
		chain = append(chain, Driver{Hold: drivers[0], Others: len(drivers) - 1})
		id = drivers[0].Source
	}
}
