package table

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/informal"
)

// several stands for a key or name that more than one task has.
const several intake.Position = -1

// directory finds tasks by key, then by name.
type directory struct {
	*reader
	keys   map[string]intake.Position
	folded map[string]intake.Position                     // keys and names; made when first needed
	scopes map[intake.Position]map[string]intake.Position // where keys start again in each subproject: by its position, 0 for the top
}

func register(index map[string]intake.Position, key string, position intake.Position) {
	if earlier := index[key]; earlier != 0 && earlier != position {
		position = several
	}
	if key != "" && position != 0 {
		index[key] = position
	}
}

// newDirectory takes each row's keys from functions of its index.
func (r *reader) newDirectory(keys ...func(i int) string) *directory {
	d := &directory{reader: r, keys: make(map[string]intake.Position, len(r.rows))}
	for i, position := range r.positions {
		for _, key := range keys {
			if position != 0 {
				register(d.keys, key(i), position)
			}
		}
	}
	return d
}

func (r *reader) keysIn(column int) func(int) string {
	return func(i int) string { return r.rows[i].text(column) }
}

func (d *directory) find(text string) intake.Position {
	// A column with gaps comes out of some tools as decimals.
	if position := cmp.Or(d.keys[text], d.keys[text+".0"], d.keys[strings.TrimSuffix(text, ".0")]); position != 0 {
		return position
	}
	if d.folded == nil {
		d.folded = make(map[string]intake.Position, len(d.Tasks))
		for i := range d.Tasks {
			register(d.folded, layout.Fold(d.Tasks[i].Name), intake.Position(i+1))
		}
		for i := range d.Tasks {
			if key := d.Tasks[i].Key; key != "" && !isDigit(key, 0) {
				d.folded[layout.Fold(key)] = d.keys[key]
			}
		}
	}
	return d.folded[layout.Fold(text)]
}

// reference is one entry of a list of predecessors. Its task is 0 if none has that key or name.
type reference struct {
	text, name string
	task       intake.Position
	kind       plan.LinkType
	lag        plan.Amount
	rival      intake.Position // the task whose key is the 2 of "1-2", which is otherwise a lag
}

// linkTypes are Microsoft Project's abbreviations in English, French, Spanish, Portuguese, German and Italian.
var linkTypes = informal.Lookup(map[plan.LinkType]string{
	plan.FS: "FS,FD,FC,TI,EA,FI", plan.SS: "SS,DD,CC,II,AA", plan.FF: "FF,TT,EE", plan.SF: "SF,DF,CF,IT,AE,IF",
})

var ganttProjectLink = regexp.MustCompile(`^(\d+)-([FS][FS])(?:[=>]P(-?\d+)D)?$`)

// resolve reads "12", "12FS+2d", "Design (SS) -1 day" or GanttProject's "12-SS=P2D".
func (d *directory) resolve(text string) reference {
	ref := reference{text: text, name: text, task: d.keys[text]}
	if ref.task != 0 {
		return ref
	}
	if strings.Contains(text, "-") {
		text = ganttProjectLink.ReplaceAllString(text, "$1$2+0$3")
		text = strings.Replace(text, "+0-", "-", 1)
	}
	name, untyped := text, text
	if at := strings.LastIndexAny(text, "+-"); at > 0 {
		// A bare number after a hyphen is part of a key, such as ERP-12, unless a link type comes before it.
		_, typed := cutLinkType(trim(text[:at]))
		bare := text[at] == '-' && isDigit(text, len(text)-1) && typed < 0 && !isDigit(text, at-1)
		if lag, err := amount(text[at:at+1]+trim(strings.TrimRight(text[at+1:], ")")), d.unit); err == nil && !bare {
			name, ref.lag = trim(text[:at]), lag
			untyped = name
			if typed < 0 {
				ref.rival = d.keys[trim(text[at+1:])]
			}
		}
	}
	if before, kind := cutLinkType(name); kind >= 0 {
		name, ref.kind = before, plan.LinkType(kind)
	}
	ref.name, ref.task = name, d.keys[name]
	if ref.task != 0 && isDigit(name, len(name)-1) {
		return ref
	}
	if whole := d.find(ref.text); whole != 0 {
		return reference{text: ref.text, name: ref.text, task: whole}
	}
	if task := d.find(untyped); task != 0 {
		return reference{text: ref.text, name: untyped, task: task, lag: ref.lag, rival: ref.rival}
	}
	ref.task = d.find(name)
	return ref
}

// cutLinkType takes the type off the end of a reference; the type is -1 if it has none.
func cutLinkType(text string) (name string, kind int) {
	text = strings.TrimRight(text, ")]")
	if len(text) < 3 {
		return text, -1
	}
	name, suffix := text[:len(text)-2], text[len(text)-2:]
	found, ok := linkTypes[suffix]
	if !ok && (isDigit(name, len(name)-1) || name[len(name)-1] == ' ') {
		found, ok = linkTypes[strings.ToUpper(suffix)]
	}
	if !ok {
		return text, -1
	}
	return strings.TrimRight(name, " ([:"), int(found)
}

// references reads a cell of predecessors or successors.
func (d *directory) references(text string) []reference {
	items := splitList(text)
	refs := make([]reference, 0, len(items))
	tried := len(items) == 1 && items[0] == text
	for _, item := range items {
		ref := d.resolve(item)
		if ref.task == 0 && !tried {
			tried = true
			if whole := d.resolve(text); whole.task != 0 { // a name with a comma
				return []reference{whole}
			}
		}
		if parts := d.resolveParts(ref); parts != nil {
			refs = append(refs, parts...)
		} else {
			refs = append(refs, ref)
		}
	}
	return refs
}

// resolveParts reads an unknown reference as several: "E F", "3/5", or the 3.5 that a French spreadsheet makes of "3,5".
func (d *directory) resolveParts(whole reference) []reference {
	if whole.task != 0 {
		return nil
	}
	var parts []reference
	for _, part := range strings.FieldsFunc(whole.text, func(r rune) bool { return strings.ContainsRune(" /&|", r) || r == '.' && d.workbook != nil }) {
		ref := d.resolve(part)
		if ref.task == 0 {
			return nil
		}
		parts = append(parts, ref)
	}
	return parts
}
