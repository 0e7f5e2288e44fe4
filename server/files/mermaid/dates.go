package mermaid

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// goLayout turns the tokens of a dateFormat into Go's.
var goLayout = strings.NewReplacer(
	"YYYY", "2006", "yyyy", "2006", "YY", "06", "MMMM", "January", "MMM", "Jan", "MM", "01", "M", "1", "DD", "02", "dd", "02", "D", "2",
	"HH", "15", "H", "15", "hh", "03", "h", "3", "mm", "04", "m", "4", "ss", "05", "s", "5", "SSS", "000",
	"A", "PM", "a", "pm", "ZZ", "Z0700", "Z", "Z07:00", "[", "", "]", "",
)

// Mermaid also takes these, whatever the dateFormat.
var isoLayouts = []string{"2006-1-2", "2006-1-2 15:04", "2006-1-2T15:04", "2006-1-2 15:04:05", "2006-1-2T15:04:05", "2006/1/2", time.RFC3339}

var durationParts = regexp.MustCompile(`^(\d+(?:\.\d+)?) ?(ms|[yMwdhms])$`)

var unitMinutes = map[string]float64{
	"w": plan.MinutesPerWeek, "d": plan.MinutesPerDay, "h": 60, "m": 1, "s": 1.0 / 60, "ms": 1.0 / 60_000,
}

var unitMonths = map[string]float64{"M": 1, "y": 12}

// date reads a date. What its format leaves out is taken from the anchor.
func (r *reader) date(text string) (plan.Time, bool) {
	format := r.dateFormat
	number, err := strconv.ParseUint(text, 10, 48)
	switch {
	case err != nil: // not a bare number
	case format == "X":
		return instantOf(time.Unix(int64(number), 0).UTC())
	case format == "x":
		return instantOf(time.UnixMilli(int64(number)).UTC())
	case (format == "D" || format == "DD") && number < 10_000:
		r.anchored = true
		return (r.anchor + plan.Day(number) - r.firstDayNumber).Midnight(), true
	}
	if t, err := time.Parse(goLayout.Replace(format), text); err == nil {
		if t.Year() == 0 {
			r.anchored = true
			year, month, day := r.anchor.Date()
			if strings.Contains(format, "M") {
				month, day = 1, 1
			}
			t = t.AddDate(year, month-1, day-1)
		}
		return instantOf(t)
	}
	for _, layout := range isoLayouts {
		if t, err := time.Parse(layout, text); err == nil {
			return instantOf(t)
		}
	}
	return 0, false
}

func instantOf(t time.Time) (plan.Time, bool) {
	if t.Year() < plan.FirstYear || t.Year() > plan.LastYear {
		return 0, false
	}
	return intake.DayOf(t).Midnight() + plan.Time(t.Hour()*60+t.Minute()), true
}

// addDuration adds a duration such as 3d, with no regard to days off.
func addDuration(start plan.Time, text string) (plan.Time, bool) {
	parts := durationParts.FindStringSubmatch(text)
	if parts == nil {
		return 0, false
	}
	count, _ := strconv.ParseFloat(parts[1], 64)
	if months := unitMonths[parts[2]]; months != 0 {
		from := intake.TimeOf(start)
		to := from.AddDate(0, int(min(count*months, 12_000)), 0)
		if to.Day() != from.Day() { // the 31st falls on the last day of a shorter month
			to = to.AddDate(0, 0, -to.Day())
		}
		return instantOf(to)
	}
	// Mermaid adds days and weeks as a whole number of days.
	if days := unitMinutes[parts[2]] / plan.MinutesPerDay; days >= 1 {
		end := start + intake.Round[plan.Time](math.Round(count*days)*plan.MinutesPerDay)
		return end, end.Day().InRange()
	}
	end := start + intake.Round[plan.Time](count*unitMinutes[parts[2]])
	return end, end.Day().InRange()
}

// calendar works every day that the diagram does not exclude.
func (r *reader) calendar(hours plan.Hours) *plan.Calendar {
	calendar := &plan.Calendar{Name: "Standard", DayLength: hours.Total(), Week: intake.EveryDay(hours)}
	otherWeekendDay := "sunday"
	if r.weekend == "friday" {
		otherWeekendDay = "friday"
	}
	for weekday := range calendar.Week {
		name := strings.ToLower(time.Weekday((weekday + 1) % 7).String())
		weekend := name == "saturday" || name == otherWeekendDay
		if slices.Contains(r.excludes, name) || weekend && slices.Contains(r.excludes, "weekends") {
			calendar.Week[weekday] = nil
		}
	}
	for i, text := range slices.Concat(r.excludes, r.includes) {
		if t, ok := r.date(text); ok {
			exception := plan.Exception{First: t.Day(), Last: t.Day()}
			if i >= len(r.excludes) {
				exception.Hours = hours
			}
			calendar.Exceptions = append(calendar.Exceptions, exception)
		}
	}
	return calendar
}

// endPastExcludedDays lengthens a span as Mermaid does: by each excluded day from the day after its start to the day of its end.
func (r *reader) endPastExcludedDays(span plan.Span) plan.Time {
	days := plan.Minutes(span.End-span.Start) / plan.MinutesPerDay
	if days <= 0 {
		return span.End
	}
	secondDay := r.clock.Offset((span.Start.Day() + 1).Midnight())
	last := r.clock.StartAt(secondDay + (days-1)*r.clock.DayLength).Day()
	excluded := last - span.Start.Day() - plan.Day(days)
	return span.End + excluded.Midnight()
}
