package scene

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// labelRoom is kept after the last bar of a window that is fitted to the view, in pixels.
const labelRoom = 90

func (r Request) width() int { return clamp(r.Number(KeyWidth), 120, 4000) }

// Compares reports whether the view is a before/after, which frames all that changed however long that is.
func (r Request) Compares() bool { return r.Flag(KeyProposal) || r.Flag(KeyBefore) }

// zoom is the one asked for, or else the one that fits the window to the view.
func (r Request) zoom(window plan.Span) chart.Zoom {
	if zoom := r.Number(KeyZoom); zoom > 0 {
		return chart.Zoom(zoom).AtMost()
	}
	if r.Flag(KeyTo) && !r.Flag(KeyWhole) {
		return chart.Fit(window, r.width()-2*leadIn)
	}
	zoom := chart.Fit(window, max(r.width()-labelRoom, r.width()*3/4))
	if window.End-window.Start > 3*plan.MinutesPerDay {
		return min(zoom, chart.Day)
	}
	return zoom
}

// window is the time that the view opens on: the dates asked for, or else all of the subject
// if it stays legible, or else the part of it around today.
func (r Request) window(subject plan.Span) plan.Span {
	from, to := r.Day(KeyFrom), r.Day(KeyTo)
	first, last := subject.Start.Day(), max(subject.End-1, subject.Start).Day()
	days := r.legibleDays()
	switch {
	case r.Flag(KeyWhole):
	case r.Day(KeyOpened) != 0 && r.Day(KeyClosed) >= r.Day(KeyOpened):
		first, last = r.Day(KeyOpened), r.Day(KeyClosed)
	case from != 0 && to >= from:
		first, last = from, to
	case from != 0:
		first, last = from, max(min(last, from+days), from+min(days, 6))
	case to != 0:
		first, last = min(max(first, to-days), to-min(days, 6)), to
	case last-first > days && !r.Compares():
		first = min(max(r.Day(KeyToday)-days/6, first), last-days)
		last = first + days
	}
	return plan.Span{Start: first.Midnight(), End: (last + 1).Midnight()}
}

// The fewest pixels per week at which a view opens, unless a zoom is asked for.
const (
	legibleInline = 42
	legibleFull   = 14
)

// legibleDays is how many days the view holds at the zoom asked for, or else at the smallest that is legible.
func (r Request) legibleDays() plan.Day {
	perWeek := legibleFull
	if r.Flag(KeyInline) {
		perWeek = legibleInline
	}
	if zoom := r.Number(KeyZoom); zoom > 0 {
		perWeek = zoom
	}
	return plan.Day(max((r.width()-labelRoom)*7/perWeek, 1))
}

// subject is the time that matters: what changed, or else what the filter keeps, or else the whole schedule.
func subject(a *layout.Analysis, shadow *chart.Shadow, kept []bool) plan.Span {
	span := shadow.Extent(a.Dates)
	if span.Start != 0 {
		return span
	}
	for id, isKept := range kept {
		if isKept {
			span = span.Union(a.Dates[id])
		}
	}
	if span.Start == 0 {
		span = a.Covered().Span
	}
	if span.Start == 0 {
		return plan.Span{Start: a.Settings.Start, End: a.Settings.Start + 8*plan.MinutesPerWeek}
	}
	return span
}

// withAbsences widens a span to every absence, since one may fall before the start or after the finish.
func withAbsences(a *layout.Analysis, span plan.Span) plan.Span {
	for _, absence := range a.Absences {
		if absence != nil {
			span = span.Union(plan.Span{Start: absence.First.Midnight(), End: (absence.Last + 1).Midnight()})
		}
	}
	return span
}

// occupiedOnly narrows the kept blocks to the lines that matter, and counts the lines that this hides.
// Those are the lines with a change if there is any, and else the lines with a block in the window.
func (r Request) occupiedOnly(a *layout.Analysis, shadow *chart.Shadow, kept []bool, window plan.Span) (narrowed []bool, hidden int) {
	const unoccupied, occupied = 1, 2
	lines := make([]uint8, len(a.Lines))
	compared := shadow.Extent(a.Dates).Start != 0
	for id, b := range a.Blocks {
		if b == nil || kept != nil && !kept[id] {
			continue
		}
		lines[b.Line] = max(lines[b.Line], unoccupied)
		inWindow := a.Dates[id].End >= window.Start && a.Dates[id].Start < window.End
		if shadow.Of(b.ID) != 0 || !compared && inWindow {
			lines[b.Line] = occupied
		}
	}
	for _, id := range existing(a.Schedule, words(r.Text(KeySeen)+" "+r.Text(KeySought)), plan.KindBlock) {
		lines[a.Blocks[id].Line] = occupied
	}
	narrowed = make([]bool, len(a.Blocks))
	for id, b := range a.Blocks {
		narrowed[id] = b != nil && lines[b.Line] == occupied && (kept == nil || kept[id])
	}
	for _, line := range lines {
		if line == unoccupied {
			hidden++
		}
	}
	return narrowed, hidden
}

// Folded reads the groups that are folded or, after "all", those that are not.
func (r Request) Folded(s *plan.Schedule) []bool {
	list := words(r.Text(KeyFolded))
	if list == nil {
		return nil
	}
	folded := make([]bool, len(s.Groups))
	for id := range folded {
		folded[id] = list[0] == "all"
	}
	for _, id := range existing(s, list, plan.KindGroup) {
		folded[id] = !folded[id]
	}
	return folded
}
