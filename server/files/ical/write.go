package ical

import (
	"io"
	"strings"
	"unicode"

	ics "github.com/arran4/golang-ical"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// Write prints an event for each active block kept; nil keeps all. Its UID and sequence let a later export update it in place.
func Write(w io.Writer, a *layout.Analysis, kept []bool, origin intake.Origin, today plan.Day) error {
	const closing = "END:VCALENDAR\r\n"
	empty := ics.NewCalendarFor(intake.Product)
	empty.SetName(printable(a.Settings.Name))
	opening := strings.TrimSuffix(empty.Serialize(ics.WithNewLineWindows), closing)
	if _, err := io.WriteString(w, opening); err != nil {
		return err
	}
	lines := &ics.SerializationConfiguration{MaxLength: 75, PropertyMaxLength: 75, NewLine: "\r\n"}
	for _, id := range a.Outline().BlocksIn(0) {
		if kept != nil && !kept[id] || a.Blocks[id].Inactive {
			continue
		}
		if err := eventOf(a, a.Blocks[id], origin, today).SerializeTo(w, lines); err != nil {
			return err
		}
	}
	_, err := io.WriteString(w, closing)
	return err
}

func eventOf(a *layout.Analysis, b *plan.Block, origin intake.Origin, today plan.Day) *ics.VEvent {
	event := ics.NewEvent(plan.BlockRef(b.ID).String() + "." + origin.Schedule + "@palmaplan")
	event.SetDtStampTime(intake.TimeOf(today.Midnight()))
	event.SetSequence(origin.Rank)
	event.SetSummary(printable(b.Label))
	event.SetTimeTransparency(ics.TransparencyTransparent)
	if start, end := a.Moments(b.ID); start.HasTime || end.HasTime {
		const floating = "20060102T150405" // in whatever zone the reader is
		event.SetProperty(ics.ComponentPropertyDtStart, intake.TimeOf(a.Dates[b.ID].Start).Format(floating))
		if !b.Milestone() {
			event.SetProperty(ics.ComponentPropertyDtEnd, intake.TimeOf(a.Dates[b.ID].End).Format(floating))
		}
	} else {
		event.SetAllDayStartAt(intake.TimeOf(start.Day.Midnight()))
		event.SetAllDayEndAt(intake.TimeOf((end.Day + 1).Midnight()))
	}
	if description := strings.TrimSpace(intake.PathOf(a.Schedule, a.GroupOf(b)) + "\n" + b.Notes); description != "" {
		event.SetDescription(printable(description))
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
