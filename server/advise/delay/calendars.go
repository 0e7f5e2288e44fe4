package delay

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// changeCalendars comes before any block's turn, since a calendar bears on all time: one for each calendar or list of holidays
// that changed, and one for the choice of the schedule's own.
func (r *replay) changeCalendars() {
	for _, holidays := range r.after.Holidays {
		if holidays != nil {
			r.changeClocks(holidays, holidaysCause(holidays))
		}
	}
	for _, calendar := range r.after.Calendars {
		if calendar != nil && r.before.Calendar(calendar.ID) != nil {
			r.changeClocks(calendar, r.calendarCause(calendar.ID))
		}
	}
	own := r.after.Calendar(0)
	if own.ID != r.before.Settings.Calendar {
		r.draft.Put(own)
		settings := *r.before.Settings
		settings.Calendar = own.ID
		r.changeClocks(&settings, r.fieldCause(plan.SettingsRef, "calendar"))
	}
}

// changeClocks puts in an item that may change working time, and fits every block to its new clock.
func (r *replay) changeClocks(item plan.Item, cause *Cause) {
	if plan.Equal(item, r.draft.Get(plan.RefOf(item))) {
		return
	}
	old := r.work
	r.draft.Put(item)
	var touched []plan.ID
	for _, b := range old.Blocks {
		if b == nil || !r.onPath[b.ID] {
			continue
		}
		if lanes := old.Lanes(b); len(lanes) > 0 { // its people may be on any calendar
			r.refitLanes(b, old, lanes)
			touched = append(touched, b.ID)
		} else if old.ClockOf(b) != r.draft.ClockOf(b) {
			r.refit(b, old.ClockOf(b))
			touched = append(touched, b.ID)
		}
	}
	r.work = old.Next(r.draft.Peek())
	if len(touched) > 0 {
		r.lastCalendar = cause
	}
	r.spread(touched...)
	r.credit(cause)
}

// refit keeps a block's first day and its number of days on a new clock. What is pinned, locked or done keeps its dates.
func (r *replay) refit(b *plan.Block, old *plan.Clock) {
	if b.Milestone() || b.Pinned || b.Locked || b.Finished() {
		return
	}
	clock := r.draft.ClockOf(b)
	span := r.draft.Dates[b.ID]
	length := old.Between(span.Start, span.End)
	if clock.DayLength != old.DayLength && 2*b.Duration%old.DayLength == 0 { // as an edit does, only for whole and half days
		converted := *b
		converted.Duration = 2 * b.Duration / old.DayLength * clock.DayLength / 2
		r.draft.Put(&converted)
		length += converted.Duration - b.Duration
		b = &converted
	}
	start := clock.StartOf(old.StartMoment(span.Start))
	if b.Started() {
		span.End = clock.EndAt(clock.Offset(start) + length)
	} else {
		span = layout.Place(clock, b, plan.Span{Start: start})
	}
	r.draft.SetDates(b.ID, span)
}

// takeClock puts a block on its later clock, on which some lags of its links are counted.
func (r *replay) takeClock(later *plan.Block) {
	b := *r.draft.Blocks[later.ID]
	if b.Calendar == later.Calendar && b.Elapsed == later.Elapsed {
		return
	}
	if r.draft.Calendar(later.Calendar) == nil {
		r.draft.Put(r.after.Calendar(later.Calendar))
	}
	b.Calendar = later.Calendar
	b.Elapsed = later.Elapsed
	r.draft.Put(&b)
	r.work = r.work.Next(r.draft.Peek())
}
