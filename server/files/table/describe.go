package table

import (
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// describe says which column gave what, and which were left out.
func (r *reader) describe() {
	var pairs, byContent []string
	r.Columns = map[string]bool{}
	for f, taken := range r.byField {
		name := spellingsOf[f].name
		r.Columns[name] = len(taken) > 0
		if len(taken) == 0 || field(f) == fieldComputed || field(f) == fieldOrigin || spellingsOf[f].onlyByChoice {
			continue
		}
		pair := name + " = " + r.heading(taken[0])
		if r.evidence[taken[0]] == intake.ByContent {
			byContent = append(byContent, pair)
		} else {
			pairs = append(pairs, pair)
		}
	}
	switch {
	case r.headless:
		r.Say(noHeadings.With())
	case pairs != nil:
		r.Say(columnsRead.With(r.header.line, pairs))
	}
	if byContent != nil {
		r.Say(columnsByContent.With(byContent))
	}
	if r.has(fieldCost) {
		r.Columns[spellingsOf[fieldFixedCost].name] = true
	}
	for _, custom := range r.Fields {
		r.Columns[custom.Name] = true
	}
	if unread := r.freeColumns(func(column int) bool { return r.holdsTaskValue(column, anyText) }); unread != nil {
		r.Warn(columnsNotRead.With(r.listHeadings(unread)))
	}
	if len(r.titles) > 0 {
		r.Say(titlesSkipped.With(len(r.titles)))
	}
}

func (r *reader) listHeadings(columns []int) string {
	var headings []string
	for _, column := range columns {
		headings = append(headings, r.heading(column))
	}
	return shortList(slices.Compact(headings))
}

func shortList(names []string) string { return plan.Shorten(strings.Join(names, ", "), 2000) }

// recordColumns puts the headings and the columns among the facts, as far as reading got.
func (r *reader) recordColumns() {
	facts := r.options.Facts
	if !r.headless {
		facts.HeadingLine = r.header.line
	}
	fieldNames := map[int]string{}
	for f, taken := range r.byField {
		for _, column := range taken {
			fieldNames[column] = spellingsOf[f].name
		}
	}
	for column := range r.width {
		found := intake.ColumnFacts{
			Letter: columnLetter(column), Heading: plan.Shorten(plan.CleanName(r.header.text(column)), maxHeading),
			Samples: r.examples(column), Field: fieldNames[column], By: r.evidence[column],
		}
		if found.Heading != "" || found.Samples != nil {
			facts.Columns = append(facts.Columns, found)
		}
	}
}

// examples gives a column's first few different values, short enough to show.
func (r *reader) examples(column int) (examples []string) {
	const most, longest = 3, 60
	for _, text := range r.sample(column) {
		text = plan.CleanName(plan.Shorten(r.workbook.shown(column, text), longest))
		if !slices.Contains(examples, text) {
			examples = append(examples, text)
		}
		if len(examples) == most {
			break
		}
	}
	return examples
}
