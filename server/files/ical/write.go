package ical

import (
	"io"
	"iter"
	"strings"
	"unicode"

	ics "github.com/arran4/golang-ical"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// Event is an item of a schedule, in a calendar. Its item and origin let a later calendar update it in place.
type Event struct {
	Item                 plan.Ref
	Origin               intake.Origin
	Summary, Description string
	Span                 plan.Span // empty for an instant
	AllDay               bool      // then the span runs from one midnight to another
}

// Days is the span of an event that lasts from one whole day to another.
func Days(first, last plan.Day) plan.Span {
	return plan.Span{Start: first.Midnight(), End: (last + 1).Midnight()}
}

// Write prints an event for each active block kept; nil keeps all.
func Write(w io.Writer, a *layout.Analysis, kept []bool, origin intake.Origin, today plan.Day) error {
	events := func(yield func(Event) bool) {
		for _, id := range a.Outline().BlocksIn(0) {
			wanted := (kept == nil || kept[id]) && !a.Blocks[id].Inactive
			if wanted && !yield(eventOf(a, a.Blocks[id], origin)) {
				return
			}
		}
	}
	return WriteEvents(w, a.Settings.Name, events, today)
}

func eventOf(a *layout.Analysis, b *plan.Block, origin intake.Origin) Event {
	event := Event{
		Item: plan.BlockRef(b.ID), Origin: origin, Summary: b.Label, Span: a.Dates[b.ID],
		Description: strings.TrimSpace(intake.PathOf(a.Schedule, a.GroupOf(b)) + "\n" + b.Notes),
	}
	if start, end := a.Moments(b.ID); !start.HasTime && !end.HasTime {
		event.AllDay = true
		event.Span = Days(start.Day, end.Day)
	}
	return event
}

// WriteEvents prints a calendar with a name.
func WriteEvents(w io.Writer, name string, events iter.Seq[Event], today plan.Day) error {
	const closing = "END:VCALENDAR\r\n"
	empty := ics.NewCalendarFor(intake.Product)
	empty.SetName(printable(name))
	opening := strings.TrimSuffix(empty.Serialize(ics.WithNewLineWindows), closing)
	if _, err := io.WriteString(w, opening); err != nil {
		return err
	}
	lines := &ics.SerializationConfiguration{MaxLength: 75, PropertyMaxLength: 75, NewLine: "\r\n"}
	for event := range events {
		if err := event.component(today).SerializeTo(w, lines); err != nil {
			return err
		}
	}
	_, err := io.WriteString(w, closing)
	return err
}

func (e Event) component(today plan.Day) *ics.VEvent {
	event := ics.NewEvent(e.Item.String() + "." + e.Origin.Schedule + "@palmaplan")
	event.SetDtStampTime(intake.TimeOf(today.Midnight()))
	event.SetSequence(e.Origin.Rank)
	event.SetSummary(printable(e.Summary))
	event.SetTimeTransparency(ics.TransparencyTransparent)
	if e.AllDay {
		event.SetAllDayStartAt(intake.TimeOf(e.Span.Start))
		event.SetAllDayEndAt(intake.TimeOf(e.Span.End))
	} else {
		const floating = "20060102T150405" // in whatever zone the reader is
		event.SetProperty(ics.ComponentPropertyDtStart, intake.TimeOf(e.Span.Start).Format(floating))
		if e.Span.End != e.Span.Start {
			event.SetProperty(ics.ComponentPropertyDtEnd, intake.TimeOf(e.Span.End).Format(floating))
		}
	}
	if e.Description != "" {
		event.SetDescription(printable(e.Description))
	}
	return event
}

// printable drops the control characters that the format forbids; the library escapes line ends.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, text)
}
