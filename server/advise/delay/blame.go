package delay

import (
	"cmp"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/explain"
)

// This file finds the change that accounts for a step of a block's turn.

// whatPlaced finds why a block's later dates are not those that the steps so far have given it.
func (r *replay) whatPlaced(b *plan.Block) *Cause {
	clock := r.after.ClockOf(b)
	goal := r.after.Dates[b.ID]
	shift := clock.Between(r.work.Dates[b.ID].Start, goal.Start)
	late := goal.End > r.before.Dates[b.ID].End
	if late && r.fellBehind(b) && r.after.waitsForStatusDate(b) && (shift == 0 || !b.Started()) {
		return r.statusDateCause(b.ID)
	}
	if shift == 0 && b.Milestone() && r.goesLate(b) { // it moved within its own time off
		return r.lateCause(b)
	}
	if shift == 0 {
		return r.whatElse(b)
	}
	wait := clock.Between(r.after.earliest(b).Start, goal.Start) // negative if it breaks a link
	var cause *Cause
	if shift > 0 && wait == 0 {
		cause = r.whatPushed(b)
	} else if shift < 0 && wait >= 0 {
		cause = r.whatReleased(b)
	}
	cause = cmp.Or(cause, r.whatRescheduled(b))
	followsLogic := r.after.onLogic[b.ID] && (r.before.onLogic[b.ID] || r.after.Settings.Mode == plan.Auto)
	switch {
	case cause != nil:
		return cause
	case r.onlyConstrainedToStay(b):
		return r.startCause(b, shift)
	case r.constraintChanged(b) && (wait == 0 || r.sitsOnConstraint(b) || b.Constraint.Kind == plan.AsLateAsPossible):
		return r.fieldCause(plan.BlockRef(b.ID), "constraint")
	case b.Delay != r.before.Blocks[b.ID].Delay: // only placing the block takes its levelling delay away
		return r.startCause(b, shift)
	case r.goesLate(b):
		return r.lateCause(b)
	case followsLogic, r.grewFromItsEnd(b):
		return r.whatElse(b)
	case r.changedClock(b) != nil && r.onlyFollowedItsClock(b, wait):
		return r.changedClock(b)
	case r.lastCalendar != nil && shift > 0 && wait == 0: // a predecessor's calendar changed, and a broken link was applied again
		return r.lastCalendar
	}
	return r.startCause(b, shift)
}

// onlyFollowedItsClock reports whether a block is where a change of working time would leave it:
// where it was, on its constraint's date, or later and right after its links, for which it waits some time.
func (r *replay) onlyFollowedItsClock(b *plan.Block, wait plan.Minutes) bool {
	moved := r.after.ClockOf(b).Between(r.before.Dates[b.ID].Start, r.after.Dates[b.ID].Start)
	return moved == 0 || moved > 0 && wait == 0 || r.sitsOnConstraint(b)
}

// whatPushed finds a change that makes a block start no earlier than it does. It gives nil if there is none.
func (r *replay) whatPushed(b *plan.Block) *Cause {
	holds := explain.Holds(r.after.Analysis, b.ID)
	earliest := r.after.earliest(b)
	clock := r.after.ClockOf(b)
	for _, hold := range holds {
		date := earliest.Start
		if hold.Link.Type.ToFinish() {
			date = earliest.End
		}
		awaitsPeople := b.ByWork() && explain.Drives(hold)
		if !sameTime(clock, hold.Required, date) && !awaitsPeople {
			continue
		}
		if cause := r.changedHold(b.ID, hold); cause != nil {
			return cause
		}
	}
	if r.constraintChanged(b) && !r.onlyConstrainedToStay(b) && sameTime(clock, b.Constraint.At, layout.ConstrainedDate(b, earliest)) {
		return r.fieldCause(plan.BlockRef(b.ID), "constraint")
	}
	return r.changedFloor(r.after, b, earliest.Start)
}

// whatReleased finds a change to what used to hold a block back. It gives nil if there is none.
func (r *replay) whatReleased(b *plan.Block) *Cause {
	holds := explain.Holds(r.before.Analysis, b.ID)
	for _, hold := range holds {
		if hold.Slack > 0 && !r.after.onLogic[b.ID] {
			break // it was not held by this link, and nothing shows that it is now
		}
		if cause := r.changedHold(b.ID, hold); cause != nil {
			return cause
		}
	}
	return r.changedFloor(r.before, r.before.Blocks[b.ID], r.before.Dates[b.ID].Start)
}

// whatRescheduled finds a new or changed link that leaves a block which goes as late as possible. In push mode,
// it schedules that block again, and so moves both of its ends. It gives nil if the block is at neither end of one.
func (r *replay) whatRescheduled(b *plan.Block) *Cause {
	if b.Fixed() || r.after.Settings.Mode != plan.Push {
		return nil
	}
	block := plan.BlockRef(b.ID)
	for _, id := range slices.Concat(r.after.LinksOutOf(block), r.after.LinksInto(block)) {
		link := r.after.Links[id]
		ref := plan.RefOf(link)
		switch {
		case link.From.Kind != plan.KindBlock || r.after.Blocks[link.From.ID].Constraint.Kind != plan.AsLateAsPossible:
		case link.To.Kind == plan.KindBlock && r.before.Block(link.To.ID) == nil:
			return r.addedCause(link.To.ID).on(b.ID)
		case !plan.Equal(r.before.Get(ref), link):
			return r.linkCause(b.ID, ref)
		}
	}
	return nil
}

// changedHold gives what makes a link bear on a block differently in the two states, or nil if nothing does.
func (r *replay) changedHold(id plan.ID, hold layout.Hold) *Cause {
	source := hold.Source
	if source != 0 && r.onPath[source] {
		switch {
		case r.before.Block(source) == nil:
			return r.addedCause(source)
		case r.after.Block(source) == nil:
			return r.removedCause(source)
		}
	}
	ref := plan.RefOf(hold.Link)
	switch {
	case !plan.Equal(r.before.Get(ref), r.after.Get(ref)):
		return r.linkCause(id, ref)
	case hold.Link.To.Kind == plan.KindGroup && r.regrouped(id):
		return r.groupCause(id)
	case hold.Link.From.Kind == plan.KindGroup && r.regrouped(source):
		return r.groupCause(source)
	case r.lagFollowedItsSource(hold.Link):
		return r.upstreamCause(r.after.Blocks[hold.Link.From.ID])
	}
	return r.changedPin(id, hold.Link.From)
}

// lagFollowedItsSource reports whether a link's lag is a percentage of something in another schedule, whose length has changed.
func (r *replay) lagFollowedItsSource(link *plan.Link) bool {
	old, wasBlock := r.before.Get(link.From).(*plan.Block)
	now, isBlock := r.after.Get(link.From).(*plan.Block)
	return wasBlock && isBlock && link.Lag.Unit.Percent() && (old.Mirror.Length != now.Mirror.Length || old.IsMirror() && old.Elapsed != now.Elapsed)
}

// changedPin gives a change to the dates of a pinned group that holds a block back, or nil if there is none.
func (r *replay) changedPin(id plan.ID, predecessor plan.Ref) *Cause {
	if predecessor.Kind != plan.KindGroup {
		return nil
	}
	if cause := r.changedField(predecessor, "pinned_end"); cause != nil {
		return cause.on(id)
	}
	return nil
}

// regrouped reports whether a block that is in both states has changed group.
func (r *replay) regrouped(id plan.ID) bool {
	old := r.before.Block(id)
	now := r.after.Block(id)
	return old != nil && now != nil && r.before.GroupOf(old) != r.after.GroupOf(now)
}

// changedFloor gives a change to the first start of a group around a block, or of the schedule, that is an instant in one state.
func (r *replay) changedFloor(s *state, b *plan.Block, start plan.Time) *Cause {
	clock := s.ClockOf(b)
	for group := s.Group(s.GroupOf(b)); group != nil; group = s.Group(group.Parent) {
		if group.NotBefore == 0 || !sameTime(clock, group.NotBefore, start) {
			continue
		}
		if cause := r.changedField(plan.RefOf(group), "not_before"); cause != nil {
			return cause.on(b.ID)
		}
		if r.regrouped(b.ID) {
			return r.groupCause(b.ID)
		}
	}
	if cause := r.changedField(plan.SettingsRef, "start"); cause != nil && sameTime(clock, s.Settings.Start, start) {
		return cause.on(b.ID)
	}
	return nil
}

func (r *replay) statusDateMoved() bool {
	return r.before.Settings.StatusDate != r.after.Settings.StatusDate
}

// fellBehind reports whether the status date may be what moved a block: that date is a new one,
// or the block had work left before it, and no new constraint or calendar explains the move.
func (r *replay) fellBehind(b *plan.Block) bool {
	if r.statusDateMoved() {
		return true
	}
	overdue := r.before.startOfWorkLeft(r.before.Blocks[b.ID]) < r.after.Settings.StatusDate
	return overdue && r.changedClock(b) == nil && (!r.constraintChanged(b) || r.onlyConstrainedToStay(b))
}

// onlyAged reports whether a block under way has spent more time by a later status date, and still has the same work left.
func (r *replay) onlyAged(b *plan.Block) bool {
	old := r.before.Blocks[b.ID]
	if !r.fellBehind(b) || !old.UnderWay() || !b.UnderWay() || b.Progress != old.Progress {
		return false
	}
	if !r.statusDateMoved() && !r.after.waitsForStatusDate(b) {
		return false
	}
	rounding := b.Remaining() - old.Remaining() // a percentage may have left part of a day
	return max(rounding, -rounding) < r.after.ClockOf(b).DayLength
}

// grewFromItsEnd reports whether a block was resized against a constraint on its finish, which then sets its start.
func (r *replay) grewFromItsEnd(b *plan.Block) bool {
	if b.ByWork() && b.Constraint.Kind.Dated() && !b.Started() { // its people's time off bears on any constraint
		return r.after.earliest(b) == r.after.Dates[b.ID] && r.changedLanes(b) != nil
	}
	return b.Constraint.Kind.OnFinish() && r.sitsOnConstraint(b) && b.Duration != r.before.Blocks[b.ID].Duration
}

func (r *replay) sitsOnConstraint(b *plan.Block) bool {
	return b.Constraint.Kind.Dated() && sameTime(r.after.ClockOf(b), b.Constraint.At, layout.ConstrainedDate(b, r.after.Dates[b.ID]))
}

// goesLate reports whether auto mode dates a block from the finish: it goes as late as possible, or the whole schedule does.
func (r *replay) goesLate(b *plan.Block) bool {
	fromFinish := b.Constraint.Kind == plan.AsLateAsPossible || r.after.Settings.EndsAtDeadline() && !r.after.onLogic[b.ID]
	return r.after.Settings.Mode == plan.Auto && fromFinish && !b.Fixed()
}

func (r *replay) constraintChanged(b *plan.Block) bool {
	return r.changedField(plan.BlockRef(b.ID), "constraint") != nil
}

// onlyConstrainedToStay reports whether a block's new constraint is the one with which auto mode records a move by hand.
func (r *replay) onlyConstrainedToStay(b *plan.Block) bool {
	return r.after.Settings.Mode == plan.Auto && b.Constraint.Kind == plan.StartNoEarlierThan && r.constraintChanged(b)
}

// dating are the fields of a block or of the settings that may explain what no step of their own has.
var dating = []string{
	"percent", "constraint", "delay", "actual_start", "actual_end", "remaining", "goes_on", "planned_by", "calendar", "pauses",
	"out_of_sequence", "from_finish", "links_first",
}

// whatElse explains dates that no move by hand, link or constraint does.
func (r *replay) whatElse(b *plan.Block) *Cause {
	ref := plan.BlockRef(b.ID)
	if r.onlyAged(b) {
		return r.statusDateCause(b.ID)
	}
	if b.ByWork() {
		if cause := r.changedLanes(b); cause != nil {
			return cause
		}
	}
	if r.changedField(ref, "duration") != nil && !lastsByLanes(r.before.Blocks[b.ID], b) {
		return r.durationCause(b)
	}
	if cause := r.changedClock(b); cause != nil {
		return cause
	}
	for _, subject := range []plan.Ref{ref, plan.SettingsRef} {
		names := slices.DeleteFunc(r.changedFields(subject), func(name string) bool { return !slices.Contains(dating, name) })
		if slices.Contains(names, "pauses") {
			return r.fieldCause(subject, "pauses")
		}
		if len(names) > 0 {
			return r.fieldCause(subject, names[0]).on(b.ID)
		}
	}
	for _, hold := range explain.Holds(r.after.Analysis, b.ID) {
		if cause := r.changedHold(b.ID, hold); cause != nil {
			return cause
		}
	}
	if cause := r.whatReleased(b); cause != nil {
		return cause
	}
	if r.lastCalendar != nil { // a link's lag, or a predecessor's end, is counted on it
		return r.lastCalendar
	}
	return unexplainedCause()
}

// changedClock gives the change to a block's calendar or to its holidays, or nil if there is none.
func (r *replay) changedClock(b *plan.Block) *Cause {
	calendar := r.after.Calendar(b.Calendar)
	old := r.before.Calendar(calendar.ID)
	if old != nil && !plan.Equal(old, calendar) {
		return r.calendarCause(calendar.ID)
	}
	holidays := r.after.HolidaysOf(calendar.Country)
	if holidays != nil && !plan.Equal(holidays, r.before.Get(plan.RefOf(holidays))) {
		return holidaysCause(holidays)
	}
	return nil
}
