package table

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/informal"
)

// people reads the assignees of a table. One that PalmaPlan exported holds exact names; any other was typed.
type people struct {
	*reader
	typed        bool
	surnameFirst bool                         // "Smith, John" is one person
	alone        map[string]bool              // folded names that are a whole item somewhere; nil until needed
	read         map[string][]plan.Assignment // by item
}

func (r *reader) people() *people {
	p := &people{reader: r, typed: !r.has(fieldOrigin), read: map[string][]plan.Assignment{}}
	if !p.typed {
		return p
	}
	for text := range p.cells {
		if isSurnameList(text) {
			p.surnameFirst = true
			r.Say(surnamesFirst.With(plan.Quoted(text)))
			break
		}
	}
	return p
}

func (p *people) cells(yield func(string) bool) {
	for _, column := range p.byField[fieldAssignees] {
		for i := range p.rows {
			if !yield(p.rows[i].value(column)) {
				return
			}
		}
	}
}

// isSurnameList reports whether a cell has the form of "Smith, John; Doe, Jane".
func isSurnameList(text string) bool {
	return strings.Contains(text, ";") && !slices.ContainsFunc(strings.Split(text, ";"), func(name string) bool { return len(splitList(name)) != 2 })
}

func (p *people) items(text string) []string {
	if !p.surnameFirst {
		return splitList(text)
	}
	var items []string
	for name := range strings.SplitSeq(text, ";") {
		if parts := splitList(name); len(parts) == 2 {
			items = append(items, parts[0]+", "+parts[1])
		} else {
			items = append(items, parts...)
		}
	}
	return items
}

// assign puts on a task those whom its row names.
func (p *people) assign(task *intake.Task, row *row) {
	for _, column := range p.byField[fieldAssignees] {
		for _, item := range p.items(row.value(column)) {
			for _, named := range p.named(item) {
				if !slices.ContainsFunc(task.Assignments, func(a plan.Assignment) bool { return a.Member == named.Member }) {
					task.Assign(named.Member, named.Percent)
				}
			}
		}
	}
	// An address is private, so it goes with its member and never in a custom field.
	if email := row.value(p.of(fieldEmail)); email != "" && len(task.Assignments) == 1 {
		p.Members[task.Assignments[0].Member-1].Email = email
	}
}

func (p *people) named(item string) []plan.Assignment {
	if p.read[item] == nil {
		for _, part := range p.parts(item) {
			name, percent := p.assignee(part)
			p.read[item] = append(p.read[item], plan.Assignment{Member: p.MemberNamed(name), Percent: percent})
		}
	}
	return p.read[item]
}

var joiners = regexp.MustCompile(`\s*[&/+]\s*|\s+(?:and|et|y|e|und)\s+`)

// parts cuts "Ada & Noor" in two if either is also named alone, since "Smith & Sons" has the same form.
func (p *people) parts(item string) []string {
	if !p.typed {
		return []string{item}
	}
	parts := joiners.Split(item, plan.MaxList)
	if len(parts) < 2 || slices.ContainsFunc(parts, func(part string) bool { return utf8.RuneCountInString(part) < 2 }) { // R&D, C++
		return []string{item}
	}
	if !slices.ContainsFunc(parts, p.isNamedAlone) {
		p.Count(&namesKeptWhole, item)
		return []string{item}
	}
	p.Count(&namesSplit, item)
	return parts
}

func (p *people) isNamedAlone(part string) bool {
	key := func(item string) string {
		name, _ := p.assignee(item)
		return layout.Fold(name)
	}
	if p.alone == nil {
		p.alone = map[string]bool{}
		for text := range p.cells {
			for _, item := range p.items(text) {
				p.alone[key(item)] = true
			}
		}
	}
	return p.alone[key(part)]
}

var typedShare = informal.LazyPattern(`^(.*?\S)(?:\s+(\d{1,3})[\s\pZ]*%|\s*\((\d{1,3})[\s\pZ]*%\))$`)

// assignee reads "Ada" or "Ada[50%]" and, if typed, "Ada 50%" or "Ada (50%)".
// Other brackets, which hold quantities of a material, count as full time.
func (p *people) assignee(text string) (name string, percent int32) {
	if p.typed && strings.Contains(text, "%") {
		text = typedShare().ReplaceAllString(text, "${1}[${2}${3}%]")
	}
	at := strings.LastIndexByte(text, '[')
	if at <= 0 || !strings.HasSuffix(text, "]") || !isDigit(text, at+1) {
		return text, 100
	}
	if value, bare, ok := percentage(text[at+1 : len(text)-1]); ok && !bare {
		return trim(text[:at]), intake.Round[int32](value)
	}
	return trim(text[:at]), 100
}
