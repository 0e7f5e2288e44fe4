package project

import (
	"cmp"
	"context"
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// WorkingHours tells when a file's assignments can work. The binary format needs it to put dates on their work.
type WorkingHours struct{ r *reader }

// NewWorkingHours takes a file whose calendars are filled in.
func NewWorkingHours(ctx context.Context, file *File) WorkingHours {
	r := &reader{
		file: file, budget: intake.NewBudget(ctx, file.Size),
		calendars: map[int]*Calendar{}, ownExceptions: map[*Calendar][]plan.Exception{},
	}
	for i := range file.Calendars {
		r.calendars[file.Calendars[i].UID] = &file.Calendars[i]
	}
	return WorkingHours{r}
}

// AssignedHours are the hours that some calendars have in common. With no calendar, that is every hour.
type AssignedHours struct {
	r         *reader
	calendars []int
}

// Of gives the hours in which a resource, which may be nil, works on a task.
func (w WorkingHours) Of(t *Task, res *Resource) AssignedHours {
	hours := AssignedHours{r: w.r}
	if isElapsed(t.DurationFormat) {
		return hours
	}
	taskHasCalendar := w.r.calendars[t.CalendarUID] != nil
	if taskHasCalendar {
		hours.calendars = append(hours.calendars, t.CalendarUID)
	}
	resourceHasCalendar := res != nil && valueOr(res.Type, WorkResource) == WorkResource && w.r.calendars[res.CalendarUID] != nil
	switch {
	case taskHasCalendar && bool(t.IgnoreResourceCalendar):
	case resourceHasCalendar:
		hours.calendars = append(hours.calendars, res.CalendarUID)
	case !taskHasCalendar:
		hours.calendars = append(hours.calendars, w.r.file.CalendarUID)
	}
	return hours
}

// Within lists the working stretches of a span in order, with some extra ones that were worked whatever the calendars say.
func (h AssignedHours) Within(span plan.Span, extra []plan.Span) ([]plan.Span, error) {
	working := []plan.Span{span}
	for _, uid := range h.calendars {
		own, err := h.r.stretchesOf(uid, span)
		if err != nil {
			return nil, err
		}
		working = overlaps(working, own)
	}
	if len(extra) == 0 {
		return working, nil
	}
	return overlaps([]plan.Span{span}, joined(append(working, extra...))), nil
}

// stretchesOf lists a calendar's working stretches on the days of a span.
func (r *reader) stretchesOf(uid int, span plan.Span) ([]plan.Span, error) {
	lineage := r.lineage(uid)
	week := r.regularWeek(lineage).Week
	first := span.Start.Day()
	days := make([]plan.Hours, span.End.Day()-first+1)
	for i := range days {
		days[i] = week[(first + plan.Day(i)).Weekday()]
	}
	cost := len(days)
	for _, c := range lineage {
		own, err := r.exceptionsOf(c)
		if err != nil {
			return nil, intake.Within(err, &inCalendar, plan.Quoted(c.Name))
		}
		const exceptionsPerDay = 32 // passing over so many takes as long as listing a day
		cost += len(own) / exceptionsPerDay
		for _, e := range own {
			for day := max(e.First, first); day <= min(e.Last, span.End.Day()); day++ {
				days[day-first] = e.Hours
				cost++
			}
		}
	}
	var stretches []plan.Span
	for i, hours := range days {
		midnight := (first + plan.Day(i)).Midnight()
		for _, interval := range hours {
			stretches = append(stretches, plan.Span{Start: midnight + plan.Time(interval.From), End: midnight + plan.Time(interval.To)})
		}
	}
	return stretches, r.budget.SpendDays(cost)
}

// overlaps gives the time that two ordered lists share.
func overlaps(a, b []plan.Span) (shared []plan.Span) {
	for len(a) > 0 && len(b) > 0 {
		if both := (plan.Span{Start: max(a[0].Start, b[0].Start), End: min(a[0].End, b[0].End)}); both.Start < both.End {
			shared = append(shared, both)
		}
		if a[0].End < b[0].End {
			a = a[1:]
		} else {
			b = b[1:]
		}
	}
	return shared
}

// joined puts spans in order, and makes one of those that touch.
func joined(spans []plan.Span) (apart []plan.Span) {
	slices.SortFunc(spans, func(a, b plan.Span) int { return cmp.Compare(a.Start, b.Start) })
	for _, span := range spans {
		if last := len(apart) - 1; last >= 0 && span.Start <= apart[last].End {
			apart[last].End = max(apart[last].End, span.End)
		} else {
			apart = append(apart, span)
		}
	}
	return apart
}
