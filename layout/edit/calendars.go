package edit

import (
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// DayHours gives one weekday hours of its own.
type DayHours struct {
	Day   string `json:"day" jsonschema:"mon to sun"`
	Hours string `json:"hours" jsonschema:"such as 08:00-12:00, or off"`
}

// Exception is some days off, or with other hours.
type Exception struct {
	Days
	Hours string `json:"hours,omitempty" jsonschema:"working hours on those days; default: off"`
	Name  string `json:"name,omitempty"`
}

// CalendarDetails are the properties that adding and changing a calendar share.
type CalendarDetails struct {
	WorkingDays      []string    `json:"working_days,omitempty" jsonschema:"all the weekdays worked, mon to sun"`
	Hours            string      `json:"hours,omitempty" jsonschema:"of every working day, such as 08:00-12:00,13:00-17:00"`
	DayHours         []DayHours  `json:"day_hours,omitempty" jsonschema:"weekdays with other hours"`
	Holidays         *string     `json:"holidays,omitempty" jsonschema:"country code for national holidays, such as FR, US or GB; empty for none"`
	AddExceptions    []Exception `json:"add_exceptions,omitempty"`
	RemoveExceptions []Days      `json:"remove_exceptions,omitempty"`
}

// AddCalendar adds a calendar for blocks to name. It starts as Monday to Friday, eight hours, with no holidays.
type AddCalendar struct {
	Key  string `json:"key,omitempty" jsonschema:"a handle by which later commands of this patch can name it"`
	Name string `json:"name"`
	CalendarDetails
}

func (c AddCalendar) run(e *editor) error {
	calendar := plan.StandardCalendar()
	calendar.Name = strings.TrimSpace(c.Name)
	var err error
	if calendar.ID, err = e.create(plan.KindCalendar, c.Key); err != nil {
		return err
	}
	return firstError(e.checkNameFree(plan.RefOf(calendar), calendar.Name), c.store(e, calendar), e.CheckSize())
}

// SetCalendar changes working days, hours, holidays and exceptions. Blocks keep their durations and are dated again.
type SetCalendar struct {
	Calendar string  `json:"calendar,omitempty" jsonschema:"ID or name; default: the schedule's"`
	Name     *string `json:"name,omitempty" jsonschema:"a new name"`
	CalendarDetails
	Mode string `json:"mode,omitempty" jsonschema:"push, auto or manual, instead of the schedule's"`
}

func (c SetCalendar) run(e *editor) error {
	id, err := e.optional("calendar", c.Calendar, plan.KindCalendar)
	if err = firstError(err, e.useMode(c.Mode)); err != nil {
		return err
	}
	calendar := *e.Calendar(id)
	if setText(&calendar.Name, c.Name); c.Name != nil {
		if err = e.checkNameFree(plan.RefOf(&calendar), calendar.Name); err != nil {
			return err
		}
	}
	return e.reclock(func() error { return c.store(e, &calendar) })
}

func (d CalendarDetails) store(e *editor, calendar *plan.Calendar) error {
	usual := calendar.UsualHours()
	if err := firstError(d.setWeek(calendar, usual), d.setExceptions(calendar)); err != nil {
		return err
	}
	if now := calendar.UsualHours().Total(); now != usual.Total() && now > 0 {
		calendar.DayLength = now
	}
	if d.Holidays != nil {
		calendar.Country = strings.ToUpper(strings.TrimSpace(*d.Holidays))
	}
	if err := e.put(calendar); err != nil {
		return err
	}
	if e.HolidaysOf(calendar.Country) == nil {
		e.years = e.years.union(yearsOf(e.analysis()))
	}
	return plan.InField("holidays", e.coverHolidays())
}

var weekdayNames = [...]string{
	"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday",
	"lundi", "mardi", "mercredi", "jeudi", "vendredi", "samedi", "dimanche",
}

func weekday(field, text string) (int, error) {
	for i, name := range weekdayNames {
		if folded := layout.Fold(text); len(folded) >= 3 && strings.HasPrefix(name, folded) {
			return i % 7, nil
		}
	}
	return 0, invalid(field, notAChoice.With(plan.Quoted(text), []string{"mon", "tue", "wed", "thu", "fri", "sat", "sun"}))
}

func (d CalendarDetails) setWeek(calendar *plan.Calendar, usual plan.Hours) error {
	week := calendar.Week
	if d.WorkingDays != nil {
		calendar.Week = [7]plan.Hours{}
	}
	for _, text := range d.WorkingDays {
		day, err := weekday("working_days", text)
		if err != nil {
			return err
		}
		if calendar.Week[day] = week[day]; len(week[day]) == 0 {
			calendar.Week[day] = usual
		}
	}
	hours, err := parseHours("hours", d.Hours)
	for day := range calendar.Week {
		if d.Hours != "" && len(calendar.Week[day]) > 0 {
			calendar.Week[day] = hours
		}
	}
	for _, own := range d.DayHours {
		day, dayErr := weekday("day_hours", own.Day)
		hours, hoursErr := parseHours("day_hours", own.Hours)
		calendar.Week[day], err = hours, firstError(err, dayErr, hoursErr)
	}
	return err
}

// parseHours reads "08:00-12:00,13:00-17:00"; an empty text or "off" gives no hours.
func parseHours(field, text string) (plan.Hours, error) {
	if text == "" || layout.Fold(text) == "off" {
		return nil, nil
	}
	var hours plan.Hours
	for _, part := range strings.Split(text, ",") {
		fromText, toText, _ := strings.Cut(part, "-")
		from, fromOK := plan.ParseTimeOfDay(strings.TrimSpace(fromText))
		to, toOK := plan.ParseTimeOfDay(strings.TrimSpace(toText))
		if to == 0 {
			to = plan.MinutesPerDay
		}
		if !fromOK || !toOK || to <= from {
			return nil, invalid(field, notHours.With(plan.Quoted(text)))
		}
		hours = append(hours, plan.Interval{From: from, To: to})
	}
	return hours, nil
}

func (d CalendarDetails) setExceptions(calendar *plan.Calendar) error {
	if len(d.AddExceptions)+len(d.RemoveExceptions) > plan.MaxExceptions {
		return plan.InField("add_exceptions", plan.Refuse(plan.TooLarge, tooManyRanges.With(plan.MaxExceptions)))
	}
	calendar.Exceptions = append([]plan.Exception(nil), calendar.Exceptions...)
	for _, days := range d.RemoveExceptions {
		first, last, err := dayRange("remove_exceptions", days.From, days.To)
		if err != nil {
			return err
		}
		if !cutExceptions(calendar, first, last) {
			return plan.InField("remove_exceptions", plan.Refuse(plan.NotFound, noException.With(first, last)))
		}
	}
	for _, added := range d.AddExceptions {
		first, last, daysErr := dayRange("add_exceptions", added.From, added.To)
		hours, hoursErr := parseHours("add_exceptions", added.Hours)
		if err := firstError(daysErr, hoursErr); err != nil {
			return err
		}
		cutExceptions(calendar, first, last)
		calendar.Exceptions = append(calendar.Exceptions, plan.Exception{First: first, Last: last, Hours: hours, Name: plan.Shorten(added.Name, plan.MaxName)})
	}
	return nil
}

// cutExceptions takes some days out of a calendar's exceptions, and reports whether any had one.
func cutExceptions(calendar *plan.Calendar, first, last plan.Day) bool {
	overlaps := func(exception plan.Exception) bool { return exception.Last >= first && exception.First <= last }
	if !slices.ContainsFunc(calendar.Exceptions, overlaps) {
		return false
	}
	var kept []plan.Exception
	for _, exception := range calendar.Exceptions {
		head, tail := exception, exception
		head.Last, tail.First = min(head.Last, first-1), max(tail.First, last+1)
		if head.First <= head.Last {
			kept = append(kept, head)
		}
		if tail.First <= tail.Last {
			kept = append(kept, tail)
		}
	}
	calendar.Exceptions = kept
	return true
}
