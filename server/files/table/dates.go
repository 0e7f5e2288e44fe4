package table

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// written is a date as a cell spells it. While open, its month and day may be the other way round.
type written struct {
	year, month, day int
	open             bool
	short            bool // its year has two digits
	minute           plan.Minutes
	timed, zoned     bool
	weekday          int // from 1 for Monday; 0 if it is not given
}

var monthNames = [12]string{
	"january janvier enero janeiro januar janner gennaio", "february fevrier febrero fevereiro februar febbraio",
	"march mars marzo marco marz mrz", "april avril abril aprile", "may mai mayo maio maggio", "june juin junio junho juni giugno",
	"july juillet julio julho juli luglio", "august aout agosto", "september septembre septiembre setembro settembre",
	"october octobre octubre outubro oktober ottobre", "november novembre noviembre novembro", "december decembre diciembre dezembro dezember dicembre",
}

var weekdayNames = [7]string{
	"monday lundi lunes segunda montag lunedi", "tuesday mardi martes terca dienstag martedi", "wednesday mercredi miercoles quarta mittwoch mercoledi",
	"thursday jeudi jueves quinta donnerstag giovedi", "friday vendredi viernes sexta freitag venerdi", "saturday samedi sabado samstag sabato",
	"sunday dimanche domingo sonntag domenica",
}

var shortWeekdays = strings.Fields("mo di mi do fr sa so tu we su")

var dateFillers = []string{"de", "del", "of", "the", "le", "st", "nd", "rd", "th", "er", "o", "at", "a", "um", "feira", "年", "月", "日", "년", "월", "일"}

var timeOfDay = regexp.MustCompile(`[t ](\d{1,2})[:h](\d\d)(?::\d\d(?:[.,]\d+)?)? ?(?:([ap])\.? ?m\.?|uhr)? ?(z|utc|gmt|[+-]\d\d(?::?\d\d)?)?$`)

// nameIndex finds the only entry that has a name starting with the word, from 1; 0 if none or several do.
func nameIndex(names []string, word string) (found int) {
	for i, spellings := range names {
		if strings.HasPrefix(spellings, word) || strings.Contains(spellings, " "+word) {
			if found != 0 {
				return 0
			}
			found = i + 1
		}
	}
	return found
}

// spell takes a date apart: 2027-03-01, 1/3/27, Mon 1 March 2027 2:30 PM, 20270301 or a spreadsheet's serial number.
func spell(text string, from1904 bool) (w written, ok bool) {
	if len(text) == 10 && text[4] == '-' && text[7] == '-' {
		year, yearErr := strconv.Atoi(text[:4])
		month, monthErr := strconv.Atoi(text[5:7])
		day, dayErr := strconv.Atoi(text[8:])
		return written{year: year, month: month, day: day}, yearErr == nil && monthErr == nil && dayErr == nil
	}
	if len(text) > 80 {
		return w, false
	}
	if number, isNumber := plainNumber(text); isNumber {
		return spellNumber(number, from1904)
	}
	text, ok = w.cutTime(layout.Fold(text))
	numbers := strings.FieldsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) || r == 'º' }) {
		month := 0
		if len(numbers) == 2 && len(word) >= 3 {
			month = nameIndex(monthNames[:], word)
		}
		switch {
		case slices.Contains(dateFillers, word):
		case month != 0:
			w.month = month // the last one, since "mar" is also a Tuesday
		case len(word) <= 2: // German weekdays, which other languages' would make ambiguous
			ok = ok && slices.Contains(shortWeekdays, word)
		default:
			w.weekday = nameIndex(weekdayNames[:], word)
			ok = ok && w.weekday != 0
		}
	}
	return w, w.readNumbers(numbers) && ok
}

func plainNumber(text string) (float64, bool) {
	if strings.Trim(text, "0123456789.,") != "" || strings.Count(text, ".")+strings.Count(text, ",") > 1 {
		return 0, false
	}
	number, err := intake.Number(text)
	return number, err == nil
}

func spellNumber(number float64, from1904 bool) (w written, ok bool) {
	if n := int(min(number, 1e9)); n > 1900_00_00 && n < 2200_00_00 {
		return written{year: n / 1_00_00, month: n / 100 % 100, day: n % 100}, true
	}
	if number < 20_000 || number > 100_000 {
		return w, false
	}
	t := serialEpoch(from1904).Midnight() + plan.Time(math.Round(number*plan.MinutesPerDay))
	w.year, w.month, w.day = t.Day().Date()
	w.minute, w.timed = t.MinuteOfDay(), true
	return w, true
}

// serialEpoch is the day that a spreadsheet numbers 0.
func serialEpoch(from1904 bool) plan.Day {
	if from1904 {
		return plan.DayOf(1904, 1, 1)
	}
	return intake.SerialEpoch
}

func (w *written) cutTime(text string) (date string, ok bool) {
	if !strings.ContainsAny(text, ":h") {
		return text, true
	}
	parts := timeOfDay.FindStringSubmatch(text)
	if parts == nil {
		return text, true
	}
	hour, _ := strconv.Atoi(parts[1])
	minute, _ := strconv.Atoi(parts[2])
	if parts[3] != "" && hour <= 12 {
		if hour %= 12; parts[3] == "p" {
			hour += 12
		}
	}
	w.minute, w.timed, w.zoned = plan.Minutes(hour*60+minute), true, parts[4] != ""
	return text[:len(text)-len(parts[0])], minute < 60 && w.minute <= plan.MinutesPerDay
}

func (w *written) readNumbers(numbers []string) bool {
	var year string
	switch {
	case len(numbers) != 3 && (len(numbers) != 2 || w.month == 0):
		return false
	case len(numbers[0]) == 4:
		year, numbers = numbers[0], numbers[1:]
	default:
		year, numbers = numbers[len(numbers)-1], numbers[:len(numbers)-1]
		w.open = w.month == 0
	}
	w.year, _ = strconv.Atoi(year)
	w.day, _ = strconv.Atoi(numbers[len(numbers)-1])
	if w.month == 0 {
		w.month, _ = strconv.Atoi(numbers[0])
	}
	if w.short = len(year) == 2; w.short {
		w.year = fullYear(w.year)
	}
	return w.short || len(year) == 4
}

func fullYear(twoDigits int) int { return plan.FirstYear + (twoDigits+2000-plan.FirstYear)%100 }

// date is the day meant, under an order for dates that leave it open.
func (w written) date(order DateOrder) (plan.Day, error) {
	if w.open && order == DayFirst {
		w.month, w.day = w.day, w.month
	} else if w.open && order == YearFirst {
		w.year, w.month, w.day = fullYear(w.month), w.day, w.year%100
		if !w.short {
			w.year = 0 // 01/02/2027 has no such reading
		}
	}
	return plan.CheckDate(w.year, w.month, w.day)
}
