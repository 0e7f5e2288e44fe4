package table

import "strings"

var rangeSeparators = []string{"→", "–", "~", " - ", " to ", " au "}

// cutRange parts a cell such as "1 March 2027 → 5 March 2027". Any other is all start.
func cutRange(text string) (start, end string) {
	for _, separator := range rangeSeparators {
		if before, after, found := strings.Cut(text, separator); found && isDate(trim(before)) && isDate(trim(after)) {
			return trim(before), trim(after)
		}
	}
	return text, ""
}

// findRanges takes a column of starts and ends together, in a table that has no column of ends.
func (r *reader) findRanges() {
	if r.has(fieldEnd) {
		return
	}
	holdsRanges := func(column int) bool {
		values := r.sample(column)
		hasEnd := func(text string) bool { _, end := cutRange(text); return end != "" }
		return values.count(hasEnd) > 0 && values.mostly(func(text string) bool { return hasEnd(text) || isDate(text) })
	}
	r.findFirst(fieldStart, holdsRanges)
	r.ranges = r.has(fieldStart) && holdsRanges(r.of(fieldStart))
}

// datesIn gives the dates that a cell of dates holds: one, or the two of a range.
func (r *reader) datesIn(c cell) (first, second string) {
	if r.ranges && c.column == r.of(fieldStart) {
		return cutRange(c.text())
	}
	return c.text(), ""
}
