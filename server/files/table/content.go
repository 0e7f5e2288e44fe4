package table

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/informal"
)

// sampleRows is how many rows tell what a column holds.
const sampleRows = 200

// sample is the values in a column's first rows.
type sample []string

func (r *reader) firstRows() []row { return r.rows[:min(len(r.rows), sampleRows)] }

func (r *reader) sample(column int) sample {
	var values sample
	for _, row := range r.firstRows() {
		if text := row.value(column); text != "" && text != r.header.text(column) {
			values = append(values, text)
		}
	}
	return values
}

// holdsOnly looks at every row, except those that repeat the headings.
func (r *reader) holdsOnly(column int, is func(string) bool) bool {
	return !slices.ContainsFunc(r.rows, func(row row) bool {
		text := row.value(column)
		return text != "" && text != r.header.text(column) && !is(text)
	})
}

func (s sample) count(is func(string) bool) (count int) {
	for _, text := range s {
		if is(text) {
			count++
		}
	}
	return count
}

// allows reports whether at least half of the values are of a kind. No values allow any.
func (s sample) allows(is func(string) bool) bool { return 2*s.count(is) >= len(s) }

// mostly leaves room for a stray remark among the values.
func (s sample) mostly(is func(string) bool) bool { return len(s) > 0 && 4*s.count(is) >= 3*len(s) }

func (s sample) all(is func(string) bool) bool {
	return len(s) > 0 && !slices.ContainsFunc(s, func(text string) bool { return !is(text) })
}

func (s sample) distinct() int { return len(slices.Compact(slices.Sorted(slices.Values(s)))) }

// kinds lists the distinct values, and stops once they are more than some number.
func (s sample) kinds(most int) (kinds sample) {
	for _, text := range s {
		if !slices.Contains(kinds, text) {
			kinds = append(kinds, text)
		}
		if len(kinds) > most {
			break
		}
	}
	return kinds
}

func isNumber(text string) bool {
	_, ok := plainNumber(text)
	return ok && text != ""
}

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

// isDate takes no bare number for a date.
func isDate(text string) bool {
	w, ok := informal.SplitDate(text)
	if !ok {
		return false
	}
	_, dayFirstErr := w.In(informal.DayFirst)
	_, monthFirstErr := w.In(informal.MonthFirst)
	return dayFirstErr == nil || monthFirstErr == nil
}

func isAmountWithUnit(text string) bool {
	written, err := amount(text, "")
	return err == nil && !written.Percent && isDigit(text, 0) && strings.ContainsFunc(text, unicode.IsLetter)
}

// isCount reports whether a number is small enough to count days.
func isCount(text string) bool {
	number, ok := plainNumber(text)
	return ok && number < 1000
}

// keyForm matches 12, 1.2, T4 and ERP-12.
var keyForm = informal.LazyPattern(`^\pL{0,6}[-_]?\d[\d.]*$`)

// isCapital reports whether a text is one capital letter, which is a key unless nothing else names the task.
func isCapital(text string) bool {
	return utf8.RuneCountInString(text) == 1 && strings.ContainsFunc(text, unicode.IsUpper)
}

// isName leaves out figures, keys, answers, addresses and paragraphs.
func isName(text string) bool {
	const longestName = 200
	return len(text) <= longestName && strings.ContainsFunc(text, unicode.IsLetter) && !strings.Contains(text, "://") &&
		!keyForm().MatchString(text) && !known(answers)(text) && !isDate(text) && !isAmountWithUnit(text)
}

// holdsDates takes numbers for dates only if the workbook shows them so.
func (r *reader) holdsDates(column int) bool {
	values := r.sample(column)
	return values.mostly(isDate) || r.workbook.shows(column, asDate) && values.mostly(func(text string) bool { return isNumber(text) || isDate(text) })
}

// recordKeeping matches the headings of dates that tell when a row was edited, and plan nothing.
var recordKeeping = regexp.MustCompile(`\b(?:crea|cree|cria|erstell|modif|updat|edit|last|dernier|mise a jour|geandert|actual|baseline)`)

// findByContent gives columns to the fields that a table needs and that no heading names.
func (r *reader) findByContent() {
	r.findRanges()
	// A sheet that amends a schedule may hold only the cells to change.
	if r.has(fieldOrigin) || r.options.Partial && (r.has(fieldID) || r.has(fieldName)) && r.timingFields() == 0 {
		return
	}
	headingsUnknown := !r.has(fieldName)
	r.findName()
	r.findDates(headingsUnknown)
	if headingsUnknown {
		r.findDetails()
	}
	if r.timingFields() < 2 {
		r.findFirst(fieldDuration, func(column int) bool { return r.sample(column).mostly(isAmountWithUnit) })
	}
	// Bare numbers could count anything, so they are durations only in what is plainly a schedule, and if no others could be.
	isSchedule := r.timingFields() == 1 || r.timingFields() == 0 && r.has(fieldPredecessors)
	if headingsUnknown && isSchedule {
		counts := r.freeColumns(func(column int) bool { return r.sample(column).all(isCount) && !r.holdsMoney(column) })
		if len(counts) == 1 {
			r.takeByContent(fieldDuration, counts[0])
		}
	}
}

// findDetails looks for the fields that a table can do without, and so only where its headings are unknown.
func (r *reader) findDetails() {
	r.findFirst(fieldID, func(column int) bool {
		keys := r.sample(column)
		if !keys.all(keyForm().MatchString) && !keys.all(isCapital) || keys.distinct() < len(keys) {
			return false
		}
		return column < r.of(fieldName) || r.freeColumns(func(links int) bool { return r.holdsLinks(links, column) }) != nil
	})
	r.findFirst(fieldPredecessors, func(column int) bool { return r.holdsLinks(column, r.of(fieldID)) })
	r.findFirst(fieldProgress, func(column int) bool {
		return r.sample(column).all(func(text string) bool {
			return isPercentage(text) && (strings.HasSuffix(text, "%") || r.workbook.shows(column, asPercent))
		})
	})
	r.findFirst(fieldStatus, func(column int) bool { return r.sample(column).all(known(statuses)) })
}

// timingFields counts which of start, end and duration have a column.
func (r *reader) timingFields() (count int) {
	for _, f := range [...]field{fieldStart, fieldEnd, fieldDuration} {
		if r.has(f) || f == fieldEnd && r.ranges {
			count++
		}
	}
	return count
}

func (r *reader) freeColumns(fits func(column int) bool) (found []int) {
	for column := range r.width {
		if !r.taken[column] && fits(column) {
			found = append(found, column)
		}
	}
	return found
}

// lacks reports whether a field has no column, and the user did not ask for that.
func (r *reader) lacks(f field) bool { return !r.has(f) && r.vocabulary.chosen[f] == nil }

func (r *reader) takeByContent(f field, column int) {
	if r.lacks(f) {
		r.take(f, column, intake.ByContent)
	}
}

func (r *reader) findFirst(f field, fits func(column int) bool) {
	if !r.lacks(f) {
		return
	}
	if found := r.freeColumns(fits); found != nil {
		r.take(f, found[0], intake.ByContent)
	}
}

// findName takes the first column of words that tells about as many rows apart as any other.
func (r *reader) findName() {
	if !r.lacks(fieldName) {
		return
	}
	candidates := r.freeColumns(func(column int) bool {
		values := r.sample(column)
		return values.mostly(isName) && 2*len(values) >= len(r.firstRows())
	})
	if len(candidates) > 1 && r.sample(candidates[0]).all(isCapital) {
		candidates = candidates[1:]
	}
	most := 0
	for _, column := range candidates {
		most = max(most, r.sample(column).distinct())
	}
	if r.has(fieldID) && 2*most <= r.sample(r.of(fieldID)).distinct() { // the IDs name the rows better
		return
	}
	r.findFirst(fieldName, func(column int) bool {
		return slices.Contains(candidates, column) && 5*r.sample(column).distinct() >= 4*most
	})
}

// findDates takes the first columns of dates that follow one another as a start and an end do.
func (r *reader) findDates(headingsUnknown bool) {
	if r.timingFields() >= 2 {
		return
	}
	const mostCompared = 8
	dated := r.freeColumns(func(column int) bool {
		// Where the headings already time the tasks, only a start's or an end's neighbour may be its other half.
		isOtherHalf := r.has(fieldStart) && column == r.of(fieldStart)+1 || column == r.of(fieldEnd)-1
		isWanted := headingsUnknown || r.timingFields() == 0 || isOtherHalf
		return isWanted && r.holdsDates(column) && !recordKeeping.MatchString(layout.Fold(r.header.text(column)))
	})
	dated = dated[:min(len(dated), mostCompared)]
	starts := dated
	if r.has(fieldStart) {
		starts = r.byField[fieldStart]
	}
	ends := dated
	if r.has(fieldEnd) {
		ends = r.byField[fieldEnd]
	}
	for _, start := range starts {
		for _, end := range ends {
			if start != end && (r.precedes(start, end, informal.DayFirst) || r.precedes(start, end, informal.MonthFirst)) {
				r.takeByContent(fieldStart, start)
				r.takeByContent(fieldEnd, end)
				return
			}
		}
	}
	if len(dated) > 0 && !r.has(fieldEnd) {
		r.takeByContent(fieldStart, dated[0])
	}
}

// precedes reports whether some rows have a date in both columns, and none has the second before the first.
func (r *reader) precedes(first, second int, order informal.DateOrder) bool {
	compared := false
	for _, row := range r.firstRows() {
		start, isStart := splitDate(row.value(first), r.from1904())
		end, isEnd := splitDate(row.value(second), r.from1904())
		if !isStart || !isEnd {
			continue
		}
		startDay, startErr := start.In(order)
		endDay, endErr := end.In(order)
		if startErr != nil || endErr != nil || endDay < startDay {
			return false
		}
		compared = true
	}
	return compared
}

// holdsLinks reports whether a column lists nothing but the IDs of earlier rows.
func (r *reader) holdsLinks(column, ids int) bool {
	earlier := map[string]bool{}
	for _, row := range r.firstRows() {
		text := row.value(column)
		if len(text) > maxHeading {
			return false
		}
		for _, item := range splitList(text) {
			beforeLag, _, _ := strings.Cut(item, "+")
			if key, _ := cutLinkType(trim(beforeLag)); !earlier[key] {
				return false
			}
		}
		earlier[row.text(ids)] = true
	}
	return len(r.sample(column)) > 0
}
