package informal

import (
	"errors"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Use says how an argument takes a period, such as next week, and a weekday.
type Use struct {
	First, Last bool // which end of a period it takes; with neither, it needs a single day
	Past        bool // it is about what has happened
}

// Speller rewrites what people type in the one spelling that the core reads.
type Speller struct {
	Today   plan.Day
	Lang    plan.Lang
	Planned func() Period                         // the time that the schedule is about
	OnRead  func(text string, moment plan.Moment) // hears of each date that it had to interpret; may be nil
}

// Date gives a date in ISO form. It refuses a text that is no date, or that may mean several.
func (s Speller) Date(text string, use Use) (string, error) {
	if _, err := plan.ParseMoment(text); err == nil || !worthReading(text) {
		return text, err
	}
	moment, err := s.moment(text, use)
	if err != nil {
		return text, err
	}
	if s.OnRead != nil {
		s.OnRead(text, moment)
	}
	return moment.String(), nil
}

// worthReading leaves out what looks like ISO, such as 2027-02-30, since the core says best what is wrong with it.
func worthReading(text string) bool {
	looksISO := len(text) >= 10 && text[4] == '-' && text[7] == '-' && text[0] <= '9'
	return !looksISO && len(text) <= MaxText
}

func (s Speller) moment(text string, use Use) (plan.Moment, error) {
	wantedEnd := func(period Period) plan.Moment {
		if use.Last {
			return period.Last
		}
		return period.First
	}
	meant := s.meanings(text, use)
	switch {
	case len(meant) == 0:
		return plan.Moment{}, plan.Refuse(plan.Invalid, notADate.With(plan.Quoted(text), WithWeekday(plan.Moment{Day: s.Today})))
	case len(meant) > 1:
		return plan.Moment{}, plan.Refuse(plan.Invalid, eitherDate.With(plan.Quoted(text), wantedEnd(meant[0]), wantedEnd(meant[1])))
	case !use.First && !use.Last && meant[0].First != meant[0].Last:
		return plan.Moment{}, plan.Refuse(plan.Invalid, oneDayNeeded.With(plan.Quoted(text), meant[0].First, meant[0].Last))
	}
	return wantedEnd(meant[0]), nil
}

func (s Speller) meanings(text string, use Use) []Period {
	reader := Reader{Today: s.Today, Past: use.Past, DayFirst: s.Lang == plan.French, Planned: s.Planned}
	meant := reader.Read(text)
	isProgress := use.Past && !use.First                                   // the start of a span of history may be any age
	if isProgress && slices.ContainsFunc(meant, s.longBeforeTheSchedule) { // such as a status date next week, read as last year's
		reader.Past = false
		return reader.Read(text)
	}
	return meant
}

// longBeforeTheSchedule reports whether a period is too old for any of the schedule's work to have been done in it.
func (s Speller) longBeforeTheSchedule(p Period) bool {
	return p.Last.Day < s.Today-nearDays && p.Last.Day < s.Planned().First.Day-nearDays
}

// NamesSeveralDays reports whether a text means one period that is longer than a day, such as next week.
func (s Speller) NamesSeveralDays(text string) bool {
	if !worthReading(text) {
		return false
	}
	meant := s.meanings(text, Use{})
	return len(meant) == 1 && meant[0].First != meant[0].Last
}

// IsAmbiguous reports whether Date refused a text because it may mean several dates.
func IsAmbiguous(err error) bool {
	refusal, refused := errors.AsType[*plan.Refusal](err)
	return refused && refusal.Message.Phrase == &eitherDate
}

// WithWeekday words a moment as "Monday 2027-03-01".
func WithWeekday(moment plan.Moment) plan.Message {
	return onWeekday.With(weekdayWords[moment.Day.Weekday()].With(), moment)
}

// TimePlanned is the time that a schedule is about: its work and half a year more or, with no work yet, a year from its start.
func TimePlanned(a *layout.Analysis) Period {
	work := a.Extent()
	if work.Start == 0 {
		start := a.Settings.Start.Day()
		return Between(start, start+364)
	}
	return Between(work.Start.Day(), work.End.Day()+182)
}
