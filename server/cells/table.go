// Package cells is a schedule as a table: its columns, what each cell shows, and the commands that typing in one stands for.
// Every row of server/fields is a column, so a new property needs no code here or in the view.
package cells

import (
	"regexp"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/fields"
)

// Table is one state of a schedule, as one reader gets it from the planner. It is not safe for concurrent use.
type Table struct {
	*layout.Analysis
	Lang  plan.Lang
	Today plan.Day

	SeesMoney bool                // the reader may see amounts, and the custom fields that hold them
	Partial   bool                // it is only the part that a share link's filter keeps
	Reference *layout.Analysis    // what variances are measured from; may be nil
	Numbered  bool                // predecessors show as numbers, since the column of IDs is in sight
	Made      map[string]plan.Ref // the items that the running patch made, by their keys

	AddsMembers bool // the writer may add members, which a link's holder may not

	OpenOther func(id string) (*layout.Analysis, error) // opens a schedule to link from; nil if the writer may not
	Others    []Other                                   // those schedules, where a form offers them

	Remarks []plan.Message // what an edit has to tell the user besides its commands

	columns  []*Column
	finder   layout.Finder
	welcomed map[string]bool // the folded names of the members that this step adds
}

// Other names another schedule.
type Other struct{ ID, Name string }

// Command is a command of a patch, as tools take it. Its dates and durations are still as they were typed.
type Command = map[string]any

// Cell is what an item holds in a column.
type Cell struct {
	Text  string // for reading
	Typed string // what, typed in a cell of this column, gives the same value

	number   float64 // orders the cells of a column, ahead of Typed
	isNumber bool
}

// Column is a property of blocks, and perhaps of groups.
type Column struct {
	Name    string // stable, and free of commas and colons
	Title   string
	Width   int // pixels
	Numeric bool
	Field   *fields.Field // nil for a column with rules of its own

	aliases []string
	read    map[plan.Kind]func(t *Table, ref plan.Ref) Cell
	write   map[plan.Kind]func(t *Table, ref plan.Ref, text string) ([]Command, error)
}

// Edits reports whether the cells of a kind of item can be typed in.
func (c *Column) Edits(kind plan.Kind) bool { return c.write[kind] != nil }

// Columns lists every column that the reader may see.
func (t *Table) Columns() []*Column {
	if t.columns == nil {
		t.columns = append(t.ownColumns(), t.fieldColumns()...)
	}
	return t.columns
}

// Column finds a column by its name or its title.
func (t *Table) Column(name string) (*Column, error) {
	var names []string
	for _, column := range t.Columns() {
		if column.Name == name {
			return column, nil
		}
		names = append(names, strings.ToLower(column.Title))
	}
	for _, column := range t.Columns() {
		for _, alias := range append([]string{column.Title}, column.aliases...) {
			if layout.Fold(alias) == layout.Fold(name) {
				return column, nil
			}
		}
	}
	return nil, plan.Refuse(plan.NotFound, noSuchColumn.With(plan.Quoted(name), names))
}

// Named lists the items of some kinds that a name or an ID may mean.
func (t *Table) Named(text string, kinds ...plan.Kind) []plan.Ref {
	return t.finder.Match(t.Schedule, text, kinds...)
}

// Cell reads what an existing item holds in a column.
func (t *Table) Cell(ref plan.Ref, column *Column) Cell {
	if read := column.read[ref.Kind]; read != nil {
		return read(t, ref)
	}
	return Cell{}
}

// Type gives the commands that typing a text in an existing item's cell stands for. An empty text clears the cell.
func (t *Table) Type(ref plan.Ref, column *Column, text string) ([]Command, error) {
	if !column.Edits(ref.Kind) {
		return nil, plan.Refuse(plan.Invalid, notTyped.With(plan.Quoted(column.Title), plan.Quoted(t.RowName(ref))))
	}
	text = strings.TrimSpace(text)
	if text == "" && t.Cell(ref, column).Typed == "" {
		return nil, nil
	}
	return column.write[ref.Kind](t, ref, text)
}

// Item finds a block, group or line by its ID, or by the key under which the running patch made it.
func (t *Table) Item(id string) (plan.Ref, error) {
	if ref, made := t.Made[id]; made {
		return ref, nil
	}
	ref, _ := plan.ParseRef(id)
	isRow := ref.Kind == plan.KindBlock || ref.Kind == plan.KindGroup || ref.Kind == plan.KindLine
	if !isRow || t.Get(ref) == nil {
		return ref, plan.Refuse(plan.NotFound, rowGone.With(plan.Quoted(id)))
	}
	return ref, nil
}

func textCell(text string) Cell { return Cell{Text: text, Typed: text} }

func numberCell(text string, number float64) Cell {
	return Cell{Text: text, Typed: text, number: number, isNumber: true}
}

// SplitList cuts a typed list at its commas and semicolons. A comma between two digits after a sign is a decimal mark, as in FS+1,5j.
func SplitList(text string) []string {
	items := []string{}
	for item := range strings.FieldsFuncSeq(decimalComma.ReplaceAllString(text, "$1.$2"), func(r rune) bool { return r == ',' || r == ';' }) {
		if trimmed := strings.TrimSpace(item); trimmed != "" {
			items = append(items, trimmed)
		}
	}
	return items
}

var decimalComma = regexp.MustCompile(`([+-]\s*\d+),(\d+\s*(?:[hdjw]|e[dj]|%))`)
