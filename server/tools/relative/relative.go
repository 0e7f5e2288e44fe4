// Package relative reads days and periods that are named from today, in English and French.
package relative

import (
	"slices"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Period is a run of days, both ends included.
type Period struct {
	First, Last plan.Day
}

// meanings gives each word's English form, and "" for one that adds nothing.
var meanings = func() map[string]string {
	words := map[string]string{}
	for meaning, spellings := range map[string]string{
		"":      "the of on le la les l de du d au en ci",
		"today": "aujourdhui", "tomorrow": "demain", "yesterday": "hier",
		"this": "current ce cet cette", "next": "prochain prochaine prochains prochaines", "last": "past dernier derniere derniers dernieres passe passee",
		"start": "beginning debut", "end": "fin", "in": "dans", "ago": "",
		"day": "days jour jours", "week": "weeks semaine semaines", "month": "mois", "quarter": "trimestre", "year": "an annee",
		"monday": "lundi", "tuesday": "mardi", "wednesday": "mercredi", "thursday": "jeudi", "friday": "vendredi", "saturday": "samedi", "sunday": "dimanche",
	} {
		for word := range strings.FieldsSeq(meaning + " " + spellings) {
			words[word] = meaning
		}
	}
	return words
}()

var (
	separators = strings.NewReplacer("aujourd'hui", "today", "il y a ", "ago ", "-", " ", "_", " ", "'", " ")
	weekdays   = strings.Fields("monday tuesday wednesday thursday friday saturday sunday")
	months     = map[string]int{"month": 1, "quarter": 3, "year": 12}
	days       = map[string]plan.Day{"day": 1, "week": 7}
)

// phrase is the words of a text, whose order differs between the languages and adds nothing.
type phrase struct {
	words []string
	count plan.Day
}

// take removes the first of some words that the phrase has, and gives it, or else "".
func (p *phrase) take(choices ...string) string {
	for _, word := range choices {
		if at := slices.Index(p.words, word); at >= 0 {
			p.words = slices.Delete(p.words, at, at+1)
			return word
		}
	}
	return ""
}

// Read gives the days that a text names, such as "next week", "fin du mois", "lundi" or "in 3 days".
// Weeks run from Monday. A weekday alone is the coming one or, if the text is about the past, the latest; either may be today.
func Read(text string, today plan.Day, past bool) (Period, bool) {
	var p phrase
	for word := range strings.FieldsSeq(separators.Replace(layout.Fold(text))) {
		count, err := strconv.ParseUint(word, 10, 8)
		switch meaning, known := meanings[word]; {
		case err == nil && count > 0 && p.count == 0 && !strings.HasPrefix(text, "-"):
			p.count = plan.Day(count)
		case !known:
			return Period{}, false
		case meaning != "":
			p.words = append(p.words, meaning)
		}
	}
	edge := p.take("start", "end")
	period, ok := p.period(today, past)
	switch edge {
	case "start":
		period.Last = period.First
	case "end":
		period.First = period.Last
	}
	return period, ok && len(p.words) == 0
}

func (p *phrase) period(today plan.Day, past bool) (Period, bool) {
	if p.count > 0 {
		return p.counted(today)
	}
	if word := p.take("today", "tomorrow", "yesterday"); word != "" {
		return single(today + map[string]plan.Day{"tomorrow": 1, "yesterday": -1}[word]), true
	}
	p.take("this")
	step := map[string]int{"next": 1, "last": -1}[p.take("next", "last")]
	weekday := plan.Day(slices.Index(weekdays, p.take(weekdays...)))
	monday := today.Monday() + 7*plan.Day(step)
	switch unit := p.take("week", "month", "quarter", "year"); {
	case unit == "week" && weekday >= 0:
		return single(monday + weekday), true
	case unit == "week":
		return Period{monday, monday + 6}, true
	case unit != "":
		return monthsAround(today, months[unit], step), weekday < 0
	case step < 0 || step == 0 && past:
		from := today + plan.Day(step)
		return single(from - (from-weekday)%7), weekday >= 0
	}
	from := today + plan.Day(step)
	return single(from + (weekday+7-from%7)%7), weekday >= 0
}

// counted reads "in 2 weeks", "3 days ago", "next 2 weeks" and "last 10 days", all in calendar days.
func (p *phrase) counted(today plan.Day) (Period, bool) {
	length := p.count * days[p.take("day", "week")]
	period, ok := map[string]Period{
		"in": single(today + length), "ago": single(today - length), "next": {today, today + length - 1}, "last": {today - length + 1, today},
	}[p.take("in", "ago", "next", "last")]
	return period, ok && length > 0
}

// monthsAround gives the month, quarter or year of a day, or one some steps from it.
func monthsAround(day plan.Day, length, step int) Period {
	year, month, _ := day.Date()
	first := (year*12+month-1)/length*length + step*length
	opening := func(index int) plan.Day { return plan.DayOf(index/12, index%12+1, 1) }
	return Period{opening(first), opening(first+length) - 1}
}

func single(day plan.Day) Period { return Period{day, day} }
