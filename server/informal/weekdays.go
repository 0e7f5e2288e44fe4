package informal

import (
	"regexp"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
)

// WeekdayCodes spells the weekdays as commands do, from Monday.
var WeekdayCodes = [7]string{"mon", "tue", "wed", "thu", "fri", "sat", "sun"}

var (
	weekdayIdioms = strings.NewReplacer("weekdays", "mon-fri", "weekends", "sat-sun", "weekend", "sat-sun", "every day", "mon-sun", "all", "mon-sun")
	weekdayRange  = regexp.MustCompile(` *(?:-|–|\.\.| to | through | au | a ) *`)
	weekdayList   = regexp.MustCompile(`[,;/& ]+(?:and |et )?`)
)

// Weekday reads "Tuesday", "tues" or "mardis", and gives its number from 0 for Monday.
func Weekday(word string) (day int, ok bool) {
	word = strings.TrimRight(layout.Fold(word), "s.")
	number := nameIndex(weekdayNames[:], word)
	return number - 1, len(word) >= 3 && number > 0
}

// Weekdays spells out "Mon-Thu", "du lundi au vendredi" or "Monday, Wednesday and Friday". It gives nil for any other text.
func Weekdays(text string) (codes []string) {
	text = strings.TrimPrefix(weekdayIdioms.Replace(layout.Fold(text)), "du ")
	for _, run := range weekdayList.Split(weekdayRange.ReplaceAllString(text, "-"), len(WeekdayCodes)) {
		from, to, isRange := strings.Cut(run, "-")
		if !isRange {
			to = from
		}
		day, knowsFirst := Weekday(from)
		last, knowsLast := Weekday(to)
		if !knowsFirst || !knowsLast {
			return nil
		}
		for ; day != last; day = (day + 1) % len(WeekdayCodes) {
			codes = append(codes, WeekdayCodes[day])
		}
		codes = append(codes, WeekdayCodes[last])
	}
	return codes
}
