package edit

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// StartAfresh turns the copy of a schedule into a plan that has not begun, from a new start.
// Every date keeps its distance from the start in working time, unless links then ask for more.
// If work was reported, the dates hold its delays, so linked blocks go as early as they can instead.
type StartAfresh struct {
	Start plan.Moment
}

func (c StartAfresh) run(e *editor) error {
	old := e.base
	from := old.Settings.Start
	if first := old.Covered().Start; first != 0 {
		from = min(from, first)
	}
	to := e.Clock(0).StartAt(e.Clock(0).Offset(e.Clock(0).StartOf(c.Start)))
	shift := func(clock *plan.Clock, t plan.Time) plan.Time {
		if t == 0 {
			return 0
		}
		return shifted(clock, &plan.Block{}, plan.Span{Start: t, End: t}, clock.Between(from, to)).Start
	}

	settings := *e.Settings
	settings.Start = to
	settings.StatusDate = 0
	settings.Deadline = shift(e.Clock(0), settings.Deadline)
	e.Put(&settings)
	for _, absence := range old.Absences {
		if absence != nil {
			e.Remove(plan.RefOf(absence))
		}
	}
	for _, original := range old.Groups {
		if original != nil {
			group := e.env.Copy(original).(*plan.Group)
			group.NotBefore = shift(e.Clock(0), group.NotBefore)
			group.Deadline = shift(e.Clock(0), group.Deadline)
			group.PinnedEnd = shift(e.Clock(0), group.PinnedEnd)
			e.Put(group)
		}
	}
	for _, original := range old.Actions {
		if original != nil {
			action := e.env.Copy(original).(*plan.Action)
			if action.Due != 0 {
				action.Due = shift(e.Clock(0), e.Clock(0).Closing(action.Due)).Day()
			}
			e.Put(action)
		}
	}
	wasRun := old.Settings.StatusDate != 0 || old.Progress(0) > 0
	for _, original := range old.Blocks {
		if original == nil {
			continue
		}
		b := e.env.Copy(original).(*plan.Block)
		clock := e.ClockOf(b)
		b.Deadline = shift(clock, b.Deadline)
		b.Constraint.At = shift(clock, b.Constraint.At)
		b.Repeat = plan.Repeat{} // its occurrences may no longer fall on the rule's days
		span := spanFrom(clock, b, shift(clock, old.Dates[b.ID].Start))
		if !span.InRange() {
			return e.refuseBeyondYears(b.ID)
		}
		intent := layout.Fit
		if !b.Pinned && (e.inAutoMode() || wasRun && len(old.Holds(b.ID)) > 0) {
			intent = layout.Earliest
		}
		e.Put(b)
		e.setRequestedDates(b.ID, span, intent)
	}
	e.overwritten = true
	return e.propagate()
}
