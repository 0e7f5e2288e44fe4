package portfolio

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/ical"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// The days that a feed covers around today, besides all that is overdue.
const (
	feedDaysBefore = 31
	feedDaysAfter  = 366
)

// FeedRequest asks for the work that a person's feed holds.
func FeedRequest(person string, today plan.Day) WorkRequest {
	return WorkRequest{Person: person, From: today - feedDaysBefore, To: today + feedDaysAfter, WithDone: true}
}

// WriteFeed prints the work as an iCalendar. It holds names and dates, and no notes or amounts.
func (w *Work) WriteFeed(out io.Writer, lang plan.Lang) error {
	var events []ical.Event
	for _, task := range w.Tasks {
		events = append(events, task.event(lang))
	}
	for _, action := range w.Actions {
		events = append(events, action.event(lang))
	}
	return ical.WriteEvents(out, feedName.In(lang), slices.Values(events), w.Today)
}

func (s Schedule) event(item plan.Ref, label string, status plan.Status) ical.Event {
	if status == plan.Done {
		label = "✓ " + label
	}
	return ical.Event{Item: item, Origin: intake.Origin{Schedule: s.ID, Rank: s.Rank}, Summary: label + " · " + s.Name, AllDay: true}
}

func (t Task) event(lang plan.Lang) ical.Event {
	event := t.Schedule.event(plan.BlockRef(t.Block), t.Label, t.Status)
	event.Span = ical.Days(t.Start.Day, t.End.Day)
	facts := []string{t.Group}
	switch {
	case t.Start.HasTime && t.End.HasTime:
		event.AllDay = false
		event.Span = plan.Span{Start: instantOf(t.Start), End: instantOf(t.End)}
	case t.Start.HasTime || t.End.HasTime:
		facts = append(facts, feedDates.With(chart.LongDate(t.Start, lang), chart.LongDate(t.End, lang)).In(lang))
	}
	if t.Status == plan.Doing {
		facts = append(facts, feedProgress.With(t.Progress.Percent()).In(lang))
	}
	event.Description = strings.TrimSpace(strings.Join(facts, "\n"))
	return event
}

func instantOf(moment plan.Moment) plan.Time { return moment.Day.Midnight() + plan.Time(moment.Minute) }

// LastDay is the day that the action is due or, if it has none, the last of its block.
func (a Action) LastDay() plan.Day { return cmp.Or(a.Due, a.End) }

// Ref names the action in its schedule.
func (a Action) Ref() plan.Ref { return plan.Ref{Kind: plan.KindAction, ID: a.Action.Action} }

func (a Action) event(lang plan.Lang) ical.Event {
	event := a.Schedule.event(a.Ref(), a.Label, a.Status)
	event.Span = ical.Days(a.LastDay(), a.LastDay())
	event.Description = feedAction.With(plan.Quoted(a.BlockLabel)).In(lang)
	return event
}
