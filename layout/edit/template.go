package edit

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// StartAfresh turns the copy of a schedule into a plan that has not begun, from a new start.
// Every date keeps its distance from the start in working time, unless links then ask for more.
// A recurring block is laid out again by its rule instead.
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
	occurrences := e.occurrencesAfresh(to.Day(), shift)
	wasRun := old.Settings.StatusDate != 0 || old.Progress(0) > 0
	for _, original := range old.Blocks {
		if original == nil {
			continue
		}
		b := e.env.Copy(original).(*plan.Block)
		clock := e.ClockOf(b)
		b.Deadline = shift(clock, b.Deadline)
		b.Constraint.At = shift(clock, b.Constraint.At)
		span := spanFrom(clock, b, shift(clock, old.Dates[b.ID].Start))
		repeated, byRule := occurrences[b.ID]
		if byRule {
			span = spanFrom(clock, b, repeated.start)
			b.Repeat = repeated.rule
			if b.Constraint.Kind != plan.StartNoEarlierThan && e.needsStartConstraint(b) && len(old.Holds(b.ID)) == 0 {
				b.Constraint = notBefore(span.Start)
			}
			if b.Constraint.At != 0 {
				b.Constraint.At = layout.ConstrainedDate(b, span)
			}
		}
		if !span.InRange() {
			return e.refuseBeyondYears(b.ID)
		}
		intent := layout.Fit
		if !b.Pinned && (e.inAutoMode() || wasRun && !byRule && len(old.Holds(b.ID)) > 0) {
			intent = layout.Earliest
		}
		e.Put(b)
		e.setRequestedDates(b.ID, span, intent)
	}
	e.overwritten = true
	return e.propagate()
}

// occurrence is where a rule puts one block of a series.
type occurrence struct {
	rule  plan.Repeat
	start plan.Time
}

// occurrencesAfresh lays out every series that has a rule, from near where a shift puts its first occurrence.
func (e *editor) occurrencesAfresh(firstDay plan.Day, shift func(*plan.Clock, plan.Time) plan.Time) map[plan.ID]occurrence {
	old := e.base
	type run struct { // a series that was given a new rule has several
		series plan.ID
		rule   plan.Repeat
	}
	runs := map[run][]plan.ID{}
	for _, b := range old.Blocks {
		if b != nil && b.Repeat != (plan.Repeat{}) {
			key := run{b.Series, b.Repeat}
			runs[key] = append(runs[key], b.ID)
		}
	}
	occurrences := map[plan.ID]occurrence{}
	for key, blocks := range runs {
		slices.SortStableFunc(blocks, func(a, b plan.ID) int { return int(old.Dates[a].Start - old.Dates[b].Start) })
		clock := e.ClockOf(old.Blocks[blocks[0]])
		rule := key.rule.Near(shift(clock, old.Dates[blocks[0]].Start).Day(), firstDay)
		var lastDay plan.Day
		for step := 0; len(blocks) > 0; step++ {
			day := firstDayWorked(clock, rule.Day(step))
			if day <= lastDay && day.InRange() {
				continue
			}
			lastDay = day
			occurrences[blocks[0]] = occurrence{rule, atSameTime(clock, day, old.Dates[blocks[0]].Start)}
			blocks = blocks[1:]
		}
	}
	return occurrences
}
