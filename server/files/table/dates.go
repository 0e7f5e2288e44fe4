package table

import (
	"math"
	"strings"
	"time"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/informal"
)

// splitDate takes apart a cell's date, which may also be a number: 20270301, a spreadsheet's serial number, or milliseconds since 1970.
func splitDate(text string, from1904 bool) (informal.WrittenDate, bool) {
	if number, isNumber := plainNumber(text); isNumber && len(text) <= informal.MaxText {
		return splitNumber(number, from1904)
	}
	return informal.SplitDate(text)
}

func plainNumber(text string) (float64, bool) {
	if strings.Trim(text, "0123456789.,") != "" || strings.Count(text, ".")+strings.Count(text, ",") > 1 {
		return 0, false
	}
	number, err := intake.Number(text)
	return number, err == nil
}

func splitNumber(number float64, from1904 bool) (w informal.WrittenDate, ok bool) {
	if n := int(min(number, 1e9)); n > 1900_00_00 && n < 2200_00_00 {
		return informal.WrittenDate{Year: n / 1_00_00, Month: n / 100 % 100, Day: n % 100}, true
	}
	if number > 1e11 && number < 1e13 {
		year, month, day := time.UnixMilli(int64(number)).UTC().Date()
		return informal.WrittenDate{Year: year, Month: int(month), Day: day}, true
	}
	if number < 20_000 || number > 100_000 {
		return w, false
	}
	t := serialEpoch(from1904).Midnight() + plan.Time(math.Round(number*plan.MinutesPerDay))
	w.Year, w.Month, w.Day = t.Day().Date()
	w.Minute = t.MinuteOfDay()
	w.HasTime = true
	return w, true
}

// serialEpoch is the day that a spreadsheet numbers 0.
func serialEpoch(from1904 bool) plan.Day {
	if from1904 {
		return plan.DayOf(1904, 1, 1)
	}
	return intake.SerialEpoch
}

// wholeDayMark is the time that ClickUp gives, with a time zone, to a date that has none.
const wholeDayMark = 4 * 60

// isPlaceholder reports whether a date stands for none, as 1900-01-01 and 00/01/00 do.
func isPlaceholder(w informal.WrittenDate) bool {
	return intake.IsPlaceholderYear(w.Year) || w.ShortYear && w.Year == 2000 && w.Day*w.Month == 0
}

// zeroDate matches the number 0 shown as a number or a time, and what templates write in a date's place.
var zeroDate = informal.LazyPattern(`(?i)^(?:0|0?0:00(?::00)?|12:00(?::00)? ?am|\[?date\]?)$`)

func (r *reader) standsForNoDate(text string) bool {
	// A formula that adds days to an empty cell gives a day in 1900.
	serial, isNumber := plainNumber(text)
	return zeroDate().MatchString(text) || isNumber && serial <= 366 && r.workbook != nil && r.dated
}
