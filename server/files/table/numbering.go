package table

import (
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// inferKeys finds what references point to in a table with no ID column: some other column, or the rows' numbers.
// It returns nil if they are numbers that the dates show to be those of another table.
func (r *reader) inferKeys(byName *directory) (d *directory, byRowNumber bool) {
	for column := range min(r.width, 4) {
		if r.taken[column] && column != r.of(fieldWBS) {
			continue
		}
		if d := r.newDirectory(r.keysIn(column)); len(d.keys) == len(r.rows) && d.resolvesAll() {
			r.take(fieldID, column)
			for i, position := range r.positions {
				r.Task(position).Key = r.rows[i].text(column)
			}
			return d, false
		}
	}
	numbered := func(number func(i int) int) *directory {
		return r.newDirectory(func(i int) string { return strconv.Itoa(number(i)) })
	}
	numberings := [...]struct {
		name *plan.Phrase
		*directory
	}{
		{&fromOne, numbered(func(i int) int { return i + 1 })},
		{&fromOne, numbered(func(i int) int { return r.rows[i].line - r.header.line })}, // Microsoft Project numbers empty rows too
		{&fromZero, numbered(func(i int) int { return i })},
		{&asSheet, numbered(func(i int) int { return r.rows[i].line })},
		{&bySubproject, r.numberedBySubproject()},
		{&byUniqueID, r.newDirectory(r.keysIn(r.of(fieldUniqueID)))},
	}
	var name *plan.Phrase
	fewest, total := 0, 0
	for _, numbering := range numberings {
		// One task that starts too early is no reason to renumber.
		if wrong, all := numbering.contradictions(); d == nil || fewest > 1 && 2*wrong < fewest {
			d, name, fewest, total = numbering.directory, numbering.name, wrong, all
		}
	}
	switch {
	case total == 0:
		return byName, false
	case fewest >= 5 && 3*fewest > total:
		r.Warn(numbersDoNotFit.With(total, fewest))
		return nil, false
	}
	r.Say(rowsNumbered.With(name.With()))
	return d, true
}

// contradictions counts the references by number, and those that lead nowhere or that the outline or the dates deny.
func (d *directory) contradictions() (wrong, all int) {
	for m := range d.mentions() {
		if strings.Trim(m.name, "0123456789") != "" {
			continue
		}
		if all++; m.task <= 0 || d.within(m.link.From, m.link.To) || d.within(m.link.To, m.link.From) {
			wrong++
			continue
		}
		from, to := d.Task(m.link.From), d.Task(m.link.To)
		leaves, reaches := from.End, to.Start
		if m.kind.FromStart() {
			leaves = from.Start
		}
		if m.kind.ToFinish() {
			reaches = to.End
		}
		early := reaches.Day < leaves.Day || reaches.Day == leaves.Day && reaches.HasTime && reaches.Minute < leaves.Minute
		if reaches.Day != 0 && early && m.lag.On(plan.Always()) >= 0 {
			wrong++
		}
	}
	return wrong, all
}

func (d *directory) within(task, ancestor intake.Position) bool {
	for depth := 0; task != 0 && task != ancestor && depth <= plan.MaxDepth; depth++ {
		task = d.Task(task).Parent
	}
	return task == ancestor
}

// numberedBySubproject numbers rows as a master project does: those at the top among themselves, and those in each from 1 again.
func (r *reader) numberedBySubproject() *directory {
	d := &directory{reader: r, scopes: map[intake.Position]map[string]intake.Position{}}
	for _, position := range r.positions {
		if position == 0 {
			continue
		}
		scope := d.subproject(position)
		if d.scopes[scope] == nil {
			d.scopes[scope] = map[string]intake.Position{}
		}
		d.scopes[scope][strconv.Itoa(len(d.scopes[scope])+1)] = position
	}
	return d
}

// subproject is the outermost group around a task, or 0.
func (d *directory) subproject(task intake.Position) (outermost intake.Position) {
	for depth := 0; d.Task(task).Parent != 0 && depth <= plan.MaxDepth; depth++ {
		task = d.Task(task).Parent
		outermost = task
	}
	return outermost
}
