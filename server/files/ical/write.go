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

// Write prints an event for each block kept; nil keeps all. Its UID and sequence let a later export update it in place.
func Write(w io.Writer, a *layout.Analysis, kept []bool, origin intake.Origin, today plan.Day) error {
	calendar := ics.NewCalendarFor("PalmaPlan")
	calendar.SetName(printable(a.Settings.Name))
	for _, id := range a.Outline().BlocksIn(0) {
		if kept != nil && !kept[id] {
			continue
		}
		b := a.Blocks[id]
		event := calendar.AddEvent(plan.BlockRef(id).String() + "." + origin.Schedule + "@palmaplan")
		event.SetDtStampTime(intake.TimeOf(today.Midnight()))
		event.SetSequence(origin.Rank)
		event.SetSummary(printable(b.Label))
		event.SetTimeTransparency(ics.TransparencyTransparent)
		if start, end := a.Moments(id); start.HasTime || end.HasTime {
			const floating = "20060102T150405" // in whatever zone the reader is
			event.SetProperty(ics.ComponentPropertyDtStart, intake.TimeOf(a.Dates[id].Start).Format(floating))
			if !b.Milestone() {
				event.SetProperty(ics.ComponentPropertyDtEnd, intake.TimeOf(a.Dates[id].End).Format(floating))
			}
		} else {
			event.SetAllDayStartAt(intake.TimeOf(start.Day.Midnight()))
			event.SetAllDayEndAt(intake.TimeOf((end.Day + 1).Midnight()))
		}
		if description := strings.TrimSpace(intake.PathOf(a.Schedule, a.GroupOf(b)) + "\n" + b.Notes); description != "" {
			event.SetDescription(printable(description))
		}
	}
	return calendar.SerializeTo(w, ics.WithNewLineWindows)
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
