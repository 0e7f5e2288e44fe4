// Package ical reads days off from iCalendar files, and writes a schedule's blocks as events.
package ical

import (
	"bytes"
	"cmp"
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	ics "github.com/arran4/golang-ical"
	"github.com/teambition/rrule-go"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// Calendar is the days that a file's events cover.
type Calendar struct {
	intake.Report
	Events int
	Days   []plan.Exception // in order of their first days
}

const (
	horizonYears = 10            // how far past today an endless recurrence is followed
	shortestDay  = 7 * time.Hour // an event that is any shorter takes no day off
	day          = 24 * time.Hour
)

type reader struct {
	Calendar
	today  plan.Day
	budget *intake.Budget
	moved  map[string]map[plan.Day]bool // by UID: the recurrences that another event replaces
}

// withoutPadding drops the spaces and empty lines after a BEGIN or END line. Those of other lines may be part of a folded text.
func withoutPadding(ctx context.Context, text []byte) ([]byte, error) {
	unpadded := make([]byte, 0, len(text)+1)
	afterMarker := false
	for line := range bytes.Lines(text) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		trimmed := bytes.TrimSpace(line)
		if afterMarker && len(trimmed) == 0 {
			continue
		}
		name, _, _ := bytes.Cut(line, []byte(":"))
		afterMarker = bytes.EqualFold(name, []byte("BEGIN")) || bytes.EqualFold(name, []byte("END"))
		if afterMarker {
			unpadded = append(unpadded, trimmed...)
			unpadded = append(unpadded, '\n')
		} else {
			unpadded = append(unpadded, line...)
		}
	}
	return unpadded, nil
}

// Read reads UTF-8 text.
func Read(ctx context.Context, text []byte, today plan.Day) (Calendar, error) {
	text = bytes.TrimSpace(text)
	unpadded, err := withoutPadding(ctx, text)
	if err != nil {
		return Calendar{}, err
	}
	parsed, err := ics.ParseCalendarWithOptions(intake.Interruptible(ctx, bytes.NewReader(unpadded)), ics.WithUnknownPropertyHandler(ics.AcceptUnknownPropertyHandler))
	if err != nil {
		return Calendar{}, intake.Invalid(&damaged, plan.Shorten(err.Error(), 200))
	}
	if !bytes.Contains(bytes.ToUpper(text[max(len(text)-200, 0):]), []byte("END:VCALENDAR")) {
		return Calendar{}, intake.Invalid(&damaged, "END:VCALENDAR")
	}
	events := parsed.Events()
	r := &reader{Calendar: Calendar{Events: len(events)}, today: today, budget: intake.NewBudget(ctx, len(text)), moved: map[string]map[plan.Day]bool{}}
	for _, event := range events {
		uid := value(event, ics.ComponentPropertyUniqueId)
		for _, replaced := range listedDays(event, ics.ComponentPropertyRecurrenceId) {
			if r.moved[uid] == nil {
				r.moved[uid] = map[plan.Day]bool{}
			}
			r.moved[uid][replaced] = true
		}
	}
	for i, event := range events {
		if err := ctx.Err(); err != nil {
			return Calendar{}, err
		}
		name := plan.CleanName(value(event, ics.ComponentPropertySummary))
		if err := r.readEvent(event, plan.Shorten(name, 200)); err != nil {
			return Calendar{}, intake.Within(err, &inEvent, i+1, plan.Quoted(name))
		}
	}
	slices.SortStableFunc(r.Days, func(a, b plan.Exception) int { return cmp.Compare(a.First, b.First) })
	return r.Calendar, nil
}

func value(event *ics.VEvent, name ics.ComponentProperty) string {
	if property := event.GetProperty(name); property != nil {
		return strings.TrimSpace(property.Value)
	}
	return ""
}

// wallClock reads a date, or a date and time, leaving its zone aside.
func wallClock(text string) (time.Time, error) {
	for _, layout := range []string{"20060102", "20060102T150405", "2006-01-02"} {
		if t, err := time.Parse(layout, strings.TrimSuffix(strings.TrimSpace(text), "Z")); err == nil {
			return t, nil
		}
	}
	return time.Time{}, intake.Invalid(&notADate, plan.Quoted(text))
}

func listedDays(event *ics.VEvent, name ics.ComponentProperty) (days []plan.Day) {
	for _, property := range event.GetProperties(name) {
		for text := range strings.SplitSeq(property.Value, ",") {
			if t, err := wallClock(text); err == nil {
				days = append(days, intake.DayOf(t))
			}
		}
	}
	return days
}

var durationParts = regexp.MustCompile(`^\+?P(?:(\d{1,4})W)?(?:(\d{1,4})D)?(?:T(?:(\d{1,5})H)?(?:(\d{1,6})M)?(?:(\d{1,8})S)?)?$`)

// length is how long an event lasts. A date with no later end lasts a day.
func length(event *ics.VEvent, start time.Time) (time.Duration, error) {
	total, err := statedLength(event, start)
	if !strings.Contains(value(event, ics.ComponentPropertyDtStart), "T") {
		total = max(total, day)
	}
	return total, err
}

// statedLength reads an event's end or else its duration. With neither, it is 0.
func statedLength(event *ics.VEvent, start time.Time) (time.Duration, error) {
	if text := value(event, ics.ComponentPropertyDtEnd); text != "" {
		end, err := wallClock(text)
		if err != nil {
			return 0, err
		}
		if end.Before(start) {
			return 0, intake.Invalid(&endsBeforeStart, plan.Quoted(text))
		}
		return end.Sub(start), nil
	}
	text := value(event, ics.ComponentPropertyDuration)
	if text == "" {
		return 0, nil
	}
	parts := durationParts.FindStringSubmatch(text)
	if parts == nil {
		return 0, intake.Invalid(&notADuration, plan.Quoted(text))
	}
	var total time.Duration
	for i, unit := range []time.Duration{7 * day, day, time.Hour, time.Minute, time.Second} {
		count, _ := strconv.Atoi(parts[i+1])
		total += time.Duration(count) * unit
	}
	return total, nil
}

// observance matches how calendars of holidays, such as Google's, describe a day that is marked but worked.
var observance = regexp.MustCompile(`(?i)^(?:observances?|journée d['’]observance|célébration|celebración|gedenktag|data comemorativa|comemoração|ricorrenza)\s*(?:$|\n|\\n)`)

func (r *reader) readEvent(event *ics.VEvent, name string) error {
	if strings.EqualFold(value(event, ics.ComponentPropertyStatus), "CANCELLED") {
		r.Count(&cancelled, name)
		return nil
	}
	if observance.MatchString(value(event, ics.ComponentPropertyDescription)) || observance.MatchString(value(event, ics.ComponentPropertyCategories)) {
		r.Count(&observances, name)
		return nil
	}
	text := value(event, ics.ComponentPropertyDtStart)
	start, err := wallClock(text)
	if err != nil {
		return err
	}
	lasts, err := length(event, start)
	if err != nil {
		return err
	}
	first, last := start, start.Add(lasts-time.Minute) // the end is the first instant after the event
	whole := lasts.Round(day)
	switch {
	case lasts < shortestDay:
		r.Count(&tooShort, name)
		return nil
	case strings.HasSuffix(text, "Z") && whole > 0 && (lasts-whole).Abs() <= time.Hour:
		// Whole days, from a midnight in some other zone.
		first = start.Round(day)
		last = first.Add(whole - time.Minute)
	case lasts != whole || start != start.Truncate(day):
		r.Count(&widened, name)
	}
	starts, err := r.occurrences(event, start, name)
	for _, occurrence := range starts {
		shift := occurrence - intake.DayOf(start)
		off := plan.Exception{First: max(intake.DayOf(first)+shift, intake.FirstDay), Last: min(intake.DayOf(last)+shift, intake.LastDay), Name: name}
		if off.First > off.Last {
			r.Count(&outOfRange, name)
			continue
		}
		r.Days = append(r.Days, off)
		if len(r.Days) > plan.MaxExceptions {
			return plan.Refuse(plan.TooLarge, tooManyDays.With(plan.MaxExceptions))
		}
	}
	return err
}

func (r *reader) occurrences(event *ics.VEvent, start time.Time, name string) ([]plan.Day, error) {
	days := append(listedDays(event, ics.ComponentPropertyRdate), intake.DayOf(start))
	if text := value(event, ics.ComponentPropertyRrule); text != "" {
		rule, err := rrule.StrToROption(text)
		if err != nil || rule.Freq > rrule.DAILY {
			return nil, intake.Invalid(&notARule, plan.Quoted(text))
		}
		rule.Dtstart = start.Truncate(day)
		if rule.Count == 0 && rule.Until.IsZero() {
			rule.Until = intake.TimeOf(plan.DayOf(max(r.today.Year(), start.Year())+horizonYears, 12, 31).Midnight())
			r.Count(&endless, name)
		}
		recurring, err := r.budget.Recurrences(*rule)
		if err != nil {
			return nil, err
		}
		days = append(days, recurring...)
	}
	excluded := listedDays(event, ics.ComponentPropertyExdate)
	slices.Sort(excluded)
	var moved map[plan.Day]bool
	if !event.HasProperty(ics.ComponentPropertyRecurrenceId) {
		moved = r.moved[value(event, ics.ComponentPropertyUniqueId)]
	}
	skipped := func(d plan.Day) bool {
		_, isExcluded := slices.BinarySearch(excluded, d)
		return isExcluded || moved[d]
	}
	slices.Sort(days)
	return slices.DeleteFunc(slices.Compact(days), skipped), nil
}
