package chart

import (
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
)

var (
	monthNames = plan.Phrase{
		EN: "January February March April May June July August September October November December",
		FR: "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
	}
	shortMonthNames = plan.Phrase{
		EN: "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec",
		FR: "janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.",
	}
	weekdayNames   = plan.Phrase{EN: "Mon Tue Wed Thu Fri Sat Sun", FR: "lun. mar. mer. jeu. ven. sam. dim."}
	weekdayLetters = plan.Phrase{EN: "M T W T F S S", FR: "L M M J V S D"}
	weekLetter     = plan.Phrase{EN: "W", FR: "S"}
	quarterLetter  = plan.Phrase{EN: "Q", FR: "T"}
)

// nth picks from a list of words.
func nth(list *plan.Phrase, lang plan.Lang, index int) string {
	word, rest := "", list.In(lang)
	for range index + 1 {
		word, rest, _ = strings.Cut(rest, " ")
	}
	return word
}

func dayAndMonth(day plan.Day, lang plan.Lang) string {
	_, month, date := day.Date()
	return strconv.Itoa(date) + " " + nth(&shortMonthNames, lang, month-1)
}

// LongDate gives "Mon 1 Mar 2027", then the time if there is one.
func LongDate(m plan.Moment, lang plan.Lang) string {
	text := nth(&weekdayNames, lang, m.Day.Weekday()) + " " + dayAndMonth(m.Day, lang) + " " + strconv.Itoa(m.Day.Year())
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
	return Units(clock.Text(length), lang)
}

// Units puts the units and decimal marks of an amount, such as "FS+1.5d", in a language.
func Units(amount string, lang plan.Lang) string {
	text := []byte(amount)
	for i, c := range text {
		if lang == plan.French && c == 'd' {
			text[i] = 'j'
		} else if lang == plan.French && c == '.' {
			text[i] = ','
		}
	}
	return string(text)
}
