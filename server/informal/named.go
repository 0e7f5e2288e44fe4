package informal

import (
	"regexp"
	"slices"
	"strconv"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// yearly gives what a name means in a year.
type yearly func(year int) []Period

// namedPeriod matches a week, a quarter or a word, then a year, or either alone. S1 is left out: it is also a half-year.
var namedPeriod = LazyPattern(`^(?:(?:week (\d\d?)|w(\d\d?)|s(\d\d))|[qt]([1-4])|(\pL+))?(?:(?:^| )(\d{4}))?$`)

// named reads "week 12", "S12", "Q2 2027" or "March", and a year if only its start or end is wanted.
func (r Reader) named(words string, edgeOnly bool) []Period {
	parts := namedPeriod().FindStringSubmatch(words)
	if parts == nil {
		return nil
	}
	week, _ := strconv.Atoi(parts[1] + parts[2] + parts[3])
	quarter, _ := strconv.Atoi(parts[4])
	word := parts[5]
	meaning := func(year int) []Period {
		switch {
		case !plan.DayOf(year, 1, 1).InRange():
		case week > 0:
			monday := plan.DayOf(year, 1, 4).Monday() + 7*plan.Day(week-1)
			if weekYear, _ := monday.ISOWeek(); weekYear == year {
				return []Period{Between(monday, monday+6)}
			}
		case quarter > 0:
			return []Period{monthsFrom(year*12+3*(quarter-1), 3)}
		case word != "":
			for _, first := range possibleMoments("1 " + word + " " + strconv.Itoa(year)) {
				_, month, _ := first.Day.Date()
				return []Period{monthsFrom(year*12+month-1, 1)}
			}
		case edgeOnly && words != "" && words == parts[6]:
			return []Period{monthsFrom(year*12, 12)}
		}
		return nil
	}
	if year, err := strconv.Atoi(parts[6]); err == nil {
		return meaning(year)
	}
	return r.inLikelyYears(meaning)
}

// A date's year is told by its shape, or the 14 of "March 10-14" would pass for one.
var (
	fullYear    = regexp.MustCompile(`\d{4}`)
	shortYear   = LazyPattern(`(?:\d[-/.](?:\d\d?|\pL+\.?)[-/.]| ')\d\d\b`)
	dayAndMonth = regexp.MustCompile(`^\D*\d\d?/\d\d?\b`)
	dayAlone    = regexp.MustCompile(`^\D*\d\d?(?:\D*|\D+\d\d?[:h]\d\d\D*)$`) // with words and a time
)

// shortYearReach is in years from today. Further off, 27-03-01 would be read as a day of 2001.
const shortYearReach = 10

// day reads "1 March 2027", "25/03/27", "lundi 15 mars" or "15/03 14:00".
func (r Reader) day(text string) []Period {
	start := dayAndMonth.FindString(text)
	switch {
	case fullYear.MatchString(text):
		return r.spelled(text)
	case shortYear().MatchString(text):
		return slices.DeleteFunc(r.spelled(text), func(p Period) bool {
			years := p.First.Day.Year() - r.Today.Year()
			return max(years, -years) > shortYearReach
		})
	case start != "":
		return r.inLikelyYears(func(year int) []Period { return r.spelled(start + "/" + strconv.Itoa(year) + text[len(start):]) })
	case dayAlone.MatchString(text):
		return r.inLikelyYears(func(year int) []Period { return r.spelled(strconv.Itoa(year) + " " + text) })
	}
	return nil
}

func (r Reader) spelled(text string) (days []Period) {
	for _, moment := range possibleMoments(text) {
		days = append(days, Period{moment, moment})
		if r.DayFirst {
			break
		}
	}
	return days
}

// nearDays is how far on the unexpected side of today a date is still worth asking about.
const nearDays = 60

// inLikelyYears gives the meanings of a name with no year: the coming one or, about the past, the latest;
// one that is near on the other side of today; and, unless it is about the past, those in the schedule's time.
func (r Reader) inLikelyYears(meaning yearly) (likely []Period) {
	now := r.Today.Year()
	years := []int{now - 1, now, now + 1}
	planned := Period{}
	if !r.Past && slices.ContainsFunc(years, func(year int) bool { return meaning(year) != nil }) {
		planned = r.Planned()
		last := planned.Last.Day.Year()
		years = append(years, last-1, last) // enough to find a second meaning, if there is any
		slices.Sort(years)
	}
	for _, year := range slices.Compact(years) {
		likely = append(likely, slices.DeleteFunc(meaning(year), func(p Period) bool { return !r.likely(p, planned) })...)
	}
	return likely
}

func (r Reader) likely(p, planned Period) bool {
	if r.Past {
		return p.First.Day > monthsAfter(r.Today, -12) && p.First.Day <= r.Today+nearDays
	}
	last := p.Last.Day
	coming := last >= r.Today-nearDays && last < monthsAfter(r.Today, 12)
	inSchedule := last >= planned.First.Day && last <= planned.Last.Day
	return coming || inSchedule
}
