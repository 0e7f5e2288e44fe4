package chart

import (
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
)

var (
	monthNames = listOf(plan.Phrase{
		EN: "January February March April May June July August September October November December",
		FR: "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
	})
	shortMonthNames = listOf(plan.Phrase{
		EN: "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec",
		FR: "janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.",
	})
	weekdayNames   = listOf(plan.Phrase{EN: "Mon Tue Wed Thu Fri Sat Sun", FR: "lun. mar. mer. jeu. ven. sam. dim."})
	weekdayLetters = listOf(plan.Phrase{EN: "M T W T F S S", FR: "L M M J V S D"})
	weekLetter     = plan.Phrase{EN: "W", FR: "S"}
	quarterLetter  = plan.Phrase{EN: "Q", FR: "T"}
)

// list is a phrase's words, by language.
type list [2][]string

func listOf(words plan.Phrase) list {
	return list{plan.English: strings.Split(words.EN, " "), plan.French: strings.Split(words.FR, " ")}
}

func dayAndMonth(day plan.Day, lang plan.Lang) string {
	_, month, date := day.Date()
	return strconv.Itoa(date) + " " + shortMonthNames[lang][month-1]
}

// WeekdayName gives "Mon" for 0.
func WeekdayName(weekday int, lang plan.Lang) string { return weekdayNames[lang][weekday] }

// LongDate gives "Mon 1 Mar 2027", then the time if there is one.
func LongDate(m plan.Moment, lang plan.Lang) string {
	text := weekdayNames[lang][m.Day.Weekday()] + " " + dayAndMonth(m.Day, lang) + " " + strconv.Itoa(m.Day.Year())
	if m.HasTime {
		text += " " + m.Minute.TimeOfDay()
	}
	return text
}

// ShortDate gives "1 Mar", then the time if there is one, or else the year if it is not today's.
func ShortDate(m plan.Moment, today plan.Day, lang plan.Lang) string {
	switch year := m.Day.Year(); {
	case m.Day == 0:
		return ""
	case m.HasTime:
		return dayAndMonth(m.Day, lang) + " " + m.Minute.TimeOfDay()
	case year != today.Year():
		return dayAndMonth(m.Day, lang) + " ’" + strconv.Itoa(year)[2:]
	}
	return dayAndMonth(m.Day, lang)
}

// Length words working time for reading: "3d", or "3j" in French. plan.ParseAmount reads it back.
func Length(clock *plan.Clock, length plan.Minutes, lang plan.Lang) string {
	return clock.Spell(length).In(lang)
}
