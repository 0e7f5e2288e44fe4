package intake

import (
	"slices"
	"strconv"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// placeholderYears hold the first or the last day that some program can count, which it writes for "no date".
var placeholderYears = []int{0, 1, 100, 1601, 1753, 1899, 1900, 1904, 4501, 9999}

// IsPlaceholderYear reports whether a date in that year stands for no date.
func IsPlaceholderYear(year int) bool { return slices.Contains(placeholderYears, year) }

// ParseMoment reads a date that starts with its year. A placeholder, such as 0001-01-01, is no date.
func ParseMoment(text string) (plan.Moment, error) {
	if len(text) >= len("0001-01-01") && text[4] == '-' {
		if year, err := strconv.Atoi(text[:4]); err == nil && IsPlaceholderYear(year) {
			return plan.Moment{}, nil
		}
	}
	return plan.ParseMoment(text)
}
