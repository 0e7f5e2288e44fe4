package informal

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// MaxText bounds, in bytes, a date or a duration that is worth reading.
const MaxText = 80

// DateOrder says how to read 01/02/2027.
type DateOrder uint8

// The orders. The zero value means that the order is not known.
const (
	DayFirst DateOrder = iota + 1
	MonthFirst
	YearFirst // 27-02-01
)

// WrittenDate holds the parts of a date, before the order of its numbers is known.
type WrittenDate struct {
	Year, Month, Day int
	OrderUnknown     bool // the month and the day may be the other way round
	ShortYear        bool // the year was written with two digits
	Minute           plan.Minutes
	HasTime, HasZone bool
	Weekday          int // from 1 for Monday; 0 if it is not given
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

var timeOfDay = LazyPattern(`[t ](\d{1,2})[:h](\d\d)(?::\d\d(?:[.,]\d+)?)? ?(?:([ap])\.? ?m\.?|uhr)? ?(z|utc|[a-z]{2,3}t|(?:utc|gmt)?[+-]\d\d?(?::?\d\d)?)?$`)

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

// SplitDate takes apart a date that has a year: 2027-03-01, 1/3/27 or Mon 1 March 2027 2:30 PM.
func SplitDate(text string) (w WrittenDate, ok bool) {
	if len(text) == 10 && text[4] == '-' && text[7] == '-' {
		year, yearErr := strconv.Atoi(text[:4])
		month, monthErr := strconv.Atoi(text[5:7])
		day, dayErr := strconv.Atoi(text[8:])
		return WrittenDate{Year: year, Month: month, Day: day}, yearErr == nil && monthErr == nil && dayErr == nil
	}
	if len(text) > MaxText {
		return w, false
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
			w.Month = month // the last one, since "mar" is also a Tuesday
		case len(word) <= 2: // two letters name different weekdays in different languages, so they are only skipped
			ok = ok && slices.Contains(shortWeekdays, word)
		default:
			w.Weekday = nameIndex(weekdayNames[:], word)
			ok = ok && w.Weekday != 0
		}
	}
	ok = w.readNumbers(numbers) && ok
	return w, ok
}

// cutTime reads any time of day at the end of a text, and returns what comes before it.
func (w *WrittenDate) cutTime(text string) (date string, ok bool) {
	if !strings.ContainsAny(text, ":h") {
		return text, true
	}
	parts := timeOfDay().FindStringSubmatch(text)
	if parts == nil {
		return text, true
	}
	hour, _ := strconv.Atoi(parts[1])
	minute, _ := strconv.Atoi(parts[2])
	if amOrPM := parts[3]; amOrPM != "" && hour <= 12 {
		hour %= 12
		if amOrPM == "p" {
			hour += 12
		}
	}
	w.Minute = plan.Minutes(hour*60 + minute)
	w.HasTime = true
	w.HasZone = parts[4] != ""
	return text[:len(text)-len(parts[0])], minute < 60 && w.Minute <= plan.MinutesPerDay
}

func (w *WrittenDate) readNumbers(numbers []string) bool {
	var year string
	switch {
	case len(numbers) != 3 && (len(numbers) != 2 || w.Month == 0):
		return false
	case len(numbers[0]) == 4:
		year = numbers[0]
		numbers = numbers[1:]
	default:
		year = numbers[len(numbers)-1]
		numbers = numbers[:len(numbers)-1]
		w.OrderUnknown = w.Month == 0
	}
	w.Year, _ = strconv.Atoi(year)
	w.Day, _ = strconv.Atoi(numbers[len(numbers)-1])
	if w.Month == 0 {
		w.Month, _ = strconv.Atoi(numbers[0])
	}
	w.ShortYear = len(year) == 2
	if w.ShortYear {
		w.Year = withCentury(w.Year)
	}
	return w.ShortYear || len(year) == 4
}

func withCentury(twoDigits int) int { return plan.FirstYear + (twoDigits+2000-plan.FirstYear)%100 }

// In gives the day meant. The order matters only to a date that leaves it unknown.
func (w WrittenDate) In(order DateOrder) (plan.Day, error) {
	switch {
	case w.OrderUnknown && order == DayFirst:
		return plan.CheckDate(w.Year, w.Day, w.Month)
	case w.OrderUnknown && order == YearFirst:
		year := 0 // 01/02/2027 has no such reading
		if w.ShortYear {
			year = withCentury(w.Month)
		}
		return plan.CheckDate(year, w.Day, w.Year%100)
	}
	return plan.CheckDate(w.Year, w.Month, w.Day)
}

// possibleMoments gives what a date with a year may mean: nothing if it is no date, or two moments,
// day first and then month first, if it leaves their order unknown.
func possibleMoments(text string) (moments []plan.Moment) {
	w, ok := SplitDate(text)
	if !ok || w.HasZone {
		return nil
	}
	for _, order := range [...]DateOrder{DayFirst, MonthFirst} {
		day, err := w.In(order)
		if err != nil || w.Weekday != 0 && w.Weekday != day.Weekday()+1 {
			continue
		}
		if moments == nil || moments[0].Day != day {
			moments = append(moments, plan.Moment{Day: day, Minute: w.Minute, HasTime: w.HasTime})
		}
	}
	return moments
}
