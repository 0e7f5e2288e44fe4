package edit

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// HolidaySource gives a country's national holidays in a year, in order, or refuses the country.
type HolidaySource func(country string, year int) ([]plan.Holiday, error)

// yearRange includes both ends. The zero value is empty.
type yearRange struct {
	first, last int
}

func (r yearRange) empty() bool { return r.first == 0 }

func (r yearRange) union(other yearRange) yearRange {
	if r.empty() {
		return other
	}
	return yearRange{min(r.first, other.first), max(r.last, other.last)}
}

// yearsOf gives the years that holidays must cover. A year to spare on each side lets the view,
// which has no source of holidays, preview a drag exactly.
func yearsOf(a *layout.Analysis) yearRange {
	span := a.Covered().Union(plan.Span{Start: a.Settings.Start, End: a.Settings.Start})
	return yearRange{max(span.Start.Day().Year()-1, plan.FirstYear), min(span.End.Day().Year()+1, plan.LastYear)}
}

// holidaysCover reports whether every calendar's stored holidays cover the years that the schedule needs.
func holidaysCover(a *layout.Analysis) bool {
	for _, calendar := range a.Calendars {
		if calendar == nil || calendar.Country == "" {
			continue
		}
		years := yearsOf(a)
		stored := a.HolidaysOf(calendar.Country)
		if stored == nil || int(stored.FirstYear) > years.first || int(stored.LastYear) < years.last {
			return false
		}
	}
	return true
}

func (e *editor) coverHolidays() error {
	if e.env.Holidays == nil || e.years.empty() {
		return nil
	}
	before := slices.Clone(e.Holidays)
	err := e.env.Holidays.Cover(e.Draft, e.years.first, e.years.last)
	e.noteYearsWithoutHolidays(before)
	return err
}

// Cover extends the stored holidays of every calendar's country over some years. Stored years stay as they are.
func (source HolidaySource) Cover(draft *plan.Draft, firstYear, lastYear int) error {
	years := yearRange{max(firstYear, plan.FirstYear), min(lastYear, plan.LastYear)}
	for _, calendar := range draft.Calendars {
		if calendar == nil || calendar.Country == "" {
			continue
		}
		if err := source.cover(draft, calendar.Country, years); err != nil {
			return err
		}
	}
	return nil
}

func (source HolidaySource) cover(draft *plan.Draft, country string, years yearRange) error {
	stored := draft.HolidaysOf(country)
	if stored == nil {
		stored = &plan.Holidays{ID: draft.NextID(plan.KindHolidays)}
	}
	had := yearRange{int(stored.FirstYear), int(stored.LastYear)}
	years = had.union(years)
	if years == had {
		return nil
	}
	calendars := 0
	for _, calendar := range draft.Calendars {
		if calendar != nil && calendar.Country == country {
			calendars++
		}
	}
	// Checked first, because storing the holidays builds each of these calendars' clocks.
	if err := plan.CheckCalendarYears(calendars * (years.last - years.first)); err != nil {
		return err
	}
	wider := &plan.Holidays{ID: stored.ID, Country: country, FirstYear: int32(years.first), LastYear: int32(years.last)}
	for year := years.first; year <= years.last; year++ {
		if year == had.first {
			wider.Days = append(wider.Days, stored.Days...)
			year = had.last // skip the years that were stored
			continue
		}
		days, err := source(country, year)
		// A schedule stays editable when its country is no longer offered: its new years have no holidays.
		if err != nil && had.first == 0 {
			return err
		}
		wider.Days = append(wider.Days, days...)
	}
	draft.Put(wider)
	return nil
}
