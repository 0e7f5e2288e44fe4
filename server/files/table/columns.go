package table

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// columns says where each field is.
type columns struct {
	byField  [][]int
	taken    map[int]bool
	evidence map[int]intake.Evidence // by column
	dayFirst bool                    // a heading is in a language that puts the day first
}

func (c *columns) assign(candidates []meaning, plausible func(meaning) bool) {
	c.byField = make([][]int, fieldCount)
	c.taken = map[int]bool{}
	c.evidence = map[int]intake.Evidence{}
	for _, m := range candidates {
		if !c.taken[m.column] && (c.byField[m.field] == nil || spellingsOf[m.field].repeats) && (m.rank < 0 || plausible(m)) {
			c.take(m.field, m.column, m.evidence())
			// Other fields' headings, such as Lot or Reference, are often English words too.
			telling := m.field == fieldName || m.field == fieldDuration || slices.Contains(dateFields, m.field)
			c.dayFirst = c.dayFirst || m.dayFirst && telling
		}
	}
}

func (m meaning) evidence() intake.Evidence {
	if m.rank < 0 {
		return intake.ByChoice
	}
	return intake.ByHeading
}

func (c *columns) take(f field, column int, by intake.Evidence) {
	c.evidence[column] = by
	c.byField[f] = append(c.byField[f], column)
	c.taken[column] = true
}

// retake moves a column from one field to another, if the first has it.
func (c *columns) retake(column int, from, to field) {
	if i := slices.Index(c.byField[from], column); i >= 0 {
		c.byField[from] = slices.Delete(c.byField[from], i, i+1)
		c.byField[to] = append(c.byField[to], column)
	}
}

// of is a field's first column, or -1.
func (c *columns) of(f field) int {
	if !c.has(f) {
		return -1
	}
	return c.byField[f][0]
}

func (c *columns) has(f field) bool { return len(c.byField[f]) > 0 }

func (c *columns) namesTasks() bool { return c.has(fieldName) || c.has(fieldID) }

// count is how many fields have a column.
func (c *columns) count() (count int) {
	for _, taken := range c.byField {
		count += min(len(taken), 1)
	}
	return count
}

// mapColumns gives each field its columns: those that the user chose, by heading or letter, then by their headings.
func (r *reader) mapColumns() error {
	byLetter, err := r.chosenByLetter()
	candidates := slices.Concat(byLetter, r.vocabulary.candidates(r.header.cells))
	r.assign(candidates, r.plausible)
	for _, column := range r.freeColumns(r.isSpelledBeside) {
		r.take(fieldIgnored, column, intake.ByHeading)
	}
	return err
}

// chosenByLetter reads as letters the user's choices that are no heading.
func (r *reader) chosenByLetter() (chosen []meaning, err error) {
	for _, f := range slices.Sorted(maps.Keys(r.vocabulary.chosen)) {
		for _, choice := range r.vocabulary.chosen[f] {
			if choice == "" || slices.ContainsFunc(r.header.cells, func(heading string) bool { return namesColumn(choice, heading) }) {
				continue
			}
			column, _, isLetter := parseCellName(strings.TrimPrefix(choice, "$") + "1")
			if !isLetter || hasDigit(choice) || column >= r.width {
				return chosen, plan.InField("columns", intake.Invalid(&noSuchColumn, plan.Quoted(choice), r.headings()))
			}
			chosen = append(chosen, meaning{field: f, rank: -1, column: column})
		}
	}
	return chosen, nil
}

// isSpelledBeside reports whether a column holds in milliseconds what the next one spells, as ClickUp's "Due Date" and "Due Date Text" do.
func (r *reader) isSpelledBeside(column int) bool {
	return r.header.text(column+1) == r.header.text(column)+" Text" && len(r.sample(column+1)) >= len(r.sample(column)) && r.sample(column).allows(isNumber)
}

// plausible keeps a common word, such as Done, Date or Level, from claiming a column of something else.
func (r *reader) plausible(m meaning) bool {
	if strings.HasPrefix(r.header.text(m.column), "Custom field") && !r.filled(m.column) {
		return false // Jira exports every field of the site, used or not
	}
	if m.field == fieldCustom {
		return true
	}
	if r.isSpelledBeside(m.column) {
		return false
	}
	values := r.sample(m.column)
	if check := valueCheck(m.field); check != nil && !values.allows(check) {
		return false
	}
	// What these cannot read is kept in a custom field. In our own export it is a slip, to be refused.
	isOwn := slices.Contains(r.header.cells, spellingsOf[fieldOrigin].name)
	switch {
	case m.field == fieldWork || m.field == fieldActualWork:
		return isOwn || r.holdsWorkAmounts(m.column)
	case m.field == fieldPriority:
		return isOwn || r.holdsPriorities(m.column)
	case !m.unsure:
		return true
	case slices.Contains(dateFields, m.field):
		return values.allows(hasDigit)
	case m.field == fieldID:
		return values.distinct() == len(values)
	case m.field == fieldStatus:
		return !values.mostly(hasDigit)
	}
	return !r.holdsDates(m.column)
}

func (r *reader) headings() []string {
	var headings []string
	for column := range min(len(r.header.cells), 30) {
		if r.header.text(column) != "" {
			headings = append(headings, r.heading(column))
		}
	}
	return headings
}

// heading names a column: by its heading, or else its letter.
func (r *reader) heading(column int) string {
	return plan.Shorten(cmp.Or(plan.CleanName(r.header.text(column)), columnLetter(column)), 40)
}
