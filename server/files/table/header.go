package table

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/xuri/excelize/v2"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// headerSearch is how many rows that are not empty may come before the headings.
const headerSearch = 40

// meaning is one way to read a heading.
type meaning struct {
	field    field
	rank     int // among the field's headings; negative when the user chose it
	dayFirst bool
	column   int
}

var knownHeadings = sync.OnceValue(func() map[string][]meaning {
	known := map[string][]meaning{}
	for f, spellings := range fields {
		english := strings.Split(spellings.name+","+spellings.english, ",")
		for rank, heading := range append(english, strings.Split(spellings.dayFirst, ",")...) {
			if key := squeeze(heading); key != "" {
				known[key] = append(known[key], meaning{field: field(f), rank: rank, dayFirst: rank >= len(english)})
			}
		}
	}
	return known
})

// squeeze keeps only a heading's letters, digits, % and #, in lower case and without accents.
func squeeze(heading string) string {
	return strings.Map(func(r rune) rune {
		if r != 'º' && (unicode.IsLetter(r) || unicode.IsDigit(r)) || r == '%' || r == '#' {
			return r
		}
		return -1
	}, layout.Fold(heading))
}

// meanings looks a heading up as it is, then with its brackets first, then without its unit or Jira's wrapping.
func meanings(heading string) []meaning {
	if len(heading) > 100 {
		return nil
	}
	if found := knownHeadings()[squeeze(heading)]; found != nil {
		return found
	}
	folded := layout.Fold(strings.ReplaceAll(heading, "_", " "))
	if inner, custom := strings.CutPrefix(folded, "custom field ("); custom {
		return knownHeadings()[squeeze(inner)]
	}
	if at := strings.IndexAny(folded, "(["); at > 0 {
		if qualified := knownHeadings()[squeeze(folded[at:]+folded[:at])]; qualified != nil { // Start (actual)
			return qualified
		}
		return knownHeadings()[squeeze(folded[:at])]
	}
	if words := strings.Fields(folded); len(words) > 1 && unitOf(words[len(words)-1]) != "" {
		return slices.DeleteFunc(slices.Clone(knownHeadings()[squeeze(words[0])]), func(m meaning) bool { return m.field != fieldDuration })
	}
	return nil
}

// vocabulary holds the user's own choice of column for some fields.
type vocabulary map[field]string

func newVocabulary(columns map[string]string) (vocabulary, error) {
	chosen := vocabulary{}
	for _, name := range slices.Sorted(maps.Keys(columns)) {
		found := knownHeadings()[squeeze(name)]
		if found == nil {
			return nil, plan.InField("columns", intake.Invalid(&noSuchField, plan.Quoted(name), FieldNames()))
		}
		chosen[slices.MinFunc(found, func(a, b meaning) int { return a.rank - b.rank }).field] = columns[name]
	}
	return chosen, nil
}

// candidates lists every way to read the cells as headings, best first.
func (v vocabulary) candidates(cells []string) []meaning {
	var found []meaning
	fromGanttProject := len(cells) >= len(ganttProjectHeadings) && trim(cells[11]) == ganttProjectHeadings[11]
	for column, cell := range cells[:min(len(cells), maxColumns*4)] {
		readings := meanings(cell)
		if fromGanttProject && readings == nil && column < len(ganttProjectHeadings) {
			readings = meanings(ganttProjectHeadings[column])
		}
		for _, m := range readings {
			if _, chosen := v[m.field]; !chosen {
				m.column = column
				found = append(found, m)
			}
		}
		for f, heading := range v {
			if squeeze(heading) != "" && squeeze(heading) == squeeze(cell) {
				found = append(found, meaning{field: f, rank: -1, column: column})
			}
		}
	}
	slices.SortFunc(found, func(a, b meaning) int {
		return cmp.Or(min(a.rank, 0)-min(b.rank, 0), int(a.field-b.field), a.rank-b.rank, a.column-b.column)
	})
	return found
}

// findHeader returns the first of the opening rows that names the most fields, and how many it names.
func (v vocabulary) findHeader(rows []row) (at, known int) {
	at = -1
	for i, r := range rows[:min(len(rows), headerSearch)] {
		var c columns
		c.assign(v.candidates(r.cells), func(meaning) bool { return true })
		score := 0
		for _, taken := range c.byField {
			score += min(len(taken), 1)
		}
		if at < 0 || score > known || known == 0 && len(r.cells) > len(rows[at].cells) {
			at, known = i, score
		}
	}
	return at, known
}

// inheritHeadings completes headings on two rows, where only the upper one names the column of tasks.
func (r *reader) inheritHeadings() {
	namesTasks := func(heading string) bool {
		return slices.ContainsFunc(meanings(heading), func(m meaning) bool { return m.field == fieldName })
	}
	if len(r.titles) == 0 || slices.ContainsFunc(r.header.cells, namesTasks) {
		return
	}
	upper := r.titles[len(r.titles)-1]
	if upper.line+1 != r.header.line || !slices.ContainsFunc(upper.cells, namesTasks) {
		return
	}
	for column, heading := range upper.cells {
		if column >= len(r.header.cells) {
			r.header.cells = append(r.header.cells, heading)
		} else if r.header.text(column) == "" {
			r.header.cells[column] = heading
		}
	}
}

// columns says where each field is.
type columns struct {
	byField  [fieldCount][]int
	taken    map[int]bool
	dayFirst bool // a heading is in a language that puts the day first
}

func (c *columns) assign(candidates []meaning, plausible func(meaning) bool) {
	c.taken = map[int]bool{}
	for _, m := range candidates {
		if !c.taken[m.column] && (c.byField[m.field] == nil || fields[m.field].repeats) && (m.rank < 0 || plausible(m)) {
			c.take(m.field, m.column)
			// Other fields' headings, such as Lot or Reference, are often English words too.
			telling := m.field == fieldName || m.field == fieldDuration || slices.Contains(dateFields[:], m.field)
			c.dayFirst = c.dayFirst || m.dayFirst && telling
		}
	}
}

func (c *columns) take(f field, column int) {
	c.byField[f], c.taken[column] = append(c.byField[f], column), true
}

// of is a field's first column, or -1.
func (c *columns) of(f field) int {
	if c.byField[f] == nil {
		return -1
	}
	return c.byField[f][0]
}

func (c *columns) has(f field) bool { return c.byField[f] != nil }

// mapColumns gives each field its columns: those that the user chose, by heading or letter, then by their headings.
func (r *reader) mapColumns(v vocabulary) error {
	candidates := v.candidates(r.header.cells)
	for _, f := range slices.Sorted(maps.Keys(v)) {
		if v[f] == "" || slices.ContainsFunc(candidates, func(m meaning) bool { return m.field == f }) {
			continue
		}
		number, err := excelize.ColumnNameToNumber(v[f])
		if err != nil || number > r.width {
			return plan.InField("columns", intake.Invalid(&noSuchColumn, plan.Quoted(v[f]), r.headings()))
		}
		candidates = slices.Insert(candidates, 0, meaning{field: f, rank: -1, column: number - 1})
	}
	r.assign(candidates, r.plausible)
	return nil
}

// plausible keeps a common word, such as Done, Date or Level, from claiming a column of something else.
func (r *reader) plausible(m meaning) bool {
	if strings.HasPrefix(r.header.text(m.column), "Custom field") && !r.filled(m.column) {
		return false // Jira exports every field of the site, used or not
	}
	check := valueChecks[m.field]
	if check == nil {
		return true
	}
	votes := 0
	for _, row := range r.rows[:min(len(r.rows), 200)] {
		if text := row.value(m.column); text != "" && check(text) {
			votes++
		} else if text != "" {
			votes--
		}
	}
	return votes >= 0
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
	letter, _ := excelize.ColumnNumberToName(column + 1)
	return plan.Shorten(cmp.Or(intake.OneLine(r.header.text(column)), letter), 40)
}
