package table

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/informal"
)

// meaning is one way to read a heading.
type meaning struct {
	field    field
	rank     int  // among the field's headings; negative when the user chose it
	unsure   bool // the heading has other meanings, or only some of its words are known
	dayFirst bool
	column   int
}

// Known headings take the even ranks, so that one that only resembles them can come right after.
const (
	rankStep = 2
	// firstLooseRank lets a field's best known headings outrank any that only resembles one.
	firstLooseRank = 6*rankStep + 1
)

var knownHeadings = sync.OnceValue(func() map[string][]meaning {
	known := map[string][]meaning{}
	for f, spelled := range spellingsOf {
		if spelled.onlyByChoice {
			continue
		}
		english := strings.Split(spelled.name+","+spelled.english, ",")
		for i, heading := range append(english, strings.Split(spelled.dayFirst, ",")...) {
			if key := squeeze(heading); key != "" {
				known[key] = append(known[key], meaning{field: field(f), rank: i * rankStep, dayFirst: i >= len(english)})
			}
		}
	}
	for _, readings := range known {
		for i := range readings {
			readings[i].unsure = readings[0].field != readings[len(readings)-1].field
		}
	}
	return known
})

func isSignificant(r rune) bool {
	return r != 'º' && (unicode.IsLetter(r) || unicode.IsDigit(r)) || r == '%' || r == '#'
}

// significantWords gives a heading's letters, digits, % and #, in lower case and without accents.
func significantWords(heading string) []string {
	return strings.FieldsFunc(layout.Fold(heading), func(r rune) bool { return !isSignificant(r) })
}

func squeeze(heading string) string { return strings.Join(significantWords(heading), "") }

// maxHeading is in bytes. A longer text is a remark.
const maxHeading = 100

// meanings looks a heading up as it is, then with its brackets first, then without them or Jira's wrapping, then by its words.
func meanings(heading string) []meaning {
	if isDeclaration(heading) {
		return []meaning{{field: fieldCustom}}
	}
	if len(heading) > maxHeading {
		return nil
	}
	if found := knownHeadings()[squeeze(heading)]; found != nil {
		return found
	}
	folded := layout.Fold(heading)
	if inner, custom := strings.CutPrefix(folded, "custom field ("); custom {
		return knownHeadings()[squeeze(inner)]
	}
	if at := strings.IndexAny(folded, "(["); at > 0 {
		if qualified := knownHeadings()[squeeze(folded[at:]+folded[:at])]; qualified != nil { // Start (actual)
			return qualified
		}
		return meanings(folded[:at])
	}
	return looseMeanings(significantWords(folded))
}

// fillers say nothing of what a column holds: "Card name", "Timeline - Start" and "Date de fin prévue" are a name, a start and an end.
var fillers = strings.Fields("task card item activity plan planned scheduled estimated expected target timeline date text of the " +
	"tache tarea tarefa fecha data de du da di la prevu prevue prevista previsto estimee")

// looseMeanings looks up what is left of a heading without its fillers, then also without its plural, its unit or "name".
func looseMeanings(words []string) []meaning {
	words = slices.DeleteFunc(words, func(word string) bool { return slices.Contains(fillers, word) })
	if len(words) == 0 {
		return nil
	}
	key := strings.Join(words, "")
	var found []meaning
	for _, shorter := range []string{key, strings.TrimSuffix(key, "s"), strings.TrimSuffix(key, "name")} {
		if found == nil {
			found = knownHeadings()[shorter]
		}
	}
	hasUnit := found == nil && len(words) > 1 && informal.UnitOf(words[len(words)-1]) != ""
	if hasUnit {
		found = knownHeadings()[words[0]]
	}
	var loose []meaning
	for _, m := range found {
		if spellingsOf[m.field].exactOnly || hasUnit && !m.field.isAmount() {
			continue
		}
		m.rank = max(m.rank+1, firstLooseRank)
		m.unsure = true
		loose = append(loose, m)
	}
	return loose
}

// headingsKey gives the line of the headings in the option columns.
const headingsKey = "headings"

// vocabulary holds what the user chose.
type vocabulary struct {
	chosen      map[field][]string // headings or letters; an empty one leaves the field without a column
	lineChosen  bool
	headingLine int // 0 if the table has no headings
}

func newVocabulary(columns map[string][]string) (vocabulary, error) {
	v := vocabulary{chosen: map[field][]string{}}
	for _, name := range slices.Sorted(maps.Keys(columns)) {
		if squeeze(name) == headingsKey {
			line, err := strconv.Atoi(columns[name][0])
			if err != nil || line < 0 {
				return v, plan.InField("columns", intake.Invalid(&noSuchLine, plan.Quoted(columns[name][0])))
			}
			v.lineChosen = true
			v.headingLine = line
			continue
		}
		f, found := fieldNamed(name)
		if !found {
			return v, plan.InField("columns", intake.Invalid(&noSuchField, plan.Quoted(name), FieldNames()))
		}
		v.chosen[f] = append(v.chosen[f], columns[name]...)
	}
	return v, nil
}

// fieldNamed finds a field by its name, or by any of its headings.
func fieldNamed(name string) (field, bool) {
	if i := slices.IndexFunc(spellingsOf, func(s spellings) bool { return squeeze(s.name) == squeeze(name) }); i >= 0 {
		return field(i), true
	}
	found := meanings(name)
	if found == nil {
		return 0, false
	}
	return slices.MinFunc(found, func(a, b meaning) int { return a.rank - b.rank }).field, true
}

// namesColumn reports whether the user's choice is that heading. One that starts with $ is always a letter.
func namesColumn(choice, heading string) bool {
	return !strings.HasPrefix(choice, "$") && squeeze(choice) != "" && squeeze(choice) == squeeze(heading)
}

// candidates lists every way to read the cells as headings, best first.
func (v vocabulary) candidates(cells []string) []meaning {
	var found []meaning
	fromGanttProject := len(cells) >= len(ganttProjectHeadings) && trim(cells[11]) == ganttProjectHeadings[11]
	for column, cell := range cells[:min(len(cells), maxTextColumns)] {
		readings := meanings(cell)
		if fromGanttProject && readings == nil && column < len(ganttProjectHeadings) {
			readings = meanings(ganttProjectHeadings[column])
		}
		for _, m := range readings {
			if v.chosen[m.field] == nil {
				m.column = column
				found = append(found, m)
			}
		}
		for f, choices := range v.chosen {
			if slices.ContainsFunc(choices, func(choice string) bool { return namesColumn(choice, cell) }) {
				found = append(found, meaning{field: f, rank: -1, column: column})
			}
		}
	}
	slices.SortFunc(found, func(a, b meaning) int {
		return cmp.Or(min(a.rank, 0)-min(b.rank, 0), int(a.field-b.field), a.rank-b.rank, a.column-b.column)
	})
	return found
}

// columnsOf reads cells as headings, whatever is under them.
func (v vocabulary) columnsOf(cells []string) *columns {
	c := &columns{}
	c.assign(v.candidates(cells), func(meaning) bool { return true })
	return c
}
