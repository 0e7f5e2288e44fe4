package table

import (
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// inferKeys finds what references point to in a table with no ID column: some other column, or the rows' numbers.
// It returns nil if they are the numbers of a larger table, having kept the links that can still be told.
func (r *reader) inferKeys(byName *directory) (d *directory, byRowNumber bool) {
	const firstColumns, mostTried = 4, 32
	isCode := func(text string) bool { return keyForm().MatchString(text) && !isDigit(text, 0) }
	for column := range min(r.width, mostTried) {
		// Further right, numbers that fit the links are more likely a coincidence.
		if r.taken[column] && column != r.of(fieldWBS) || column >= firstColumns && !r.sample(column).all(isCode) {
			continue
		}
		if d := r.newDirectory(r.keysIn(column)); len(d.keys) == len(r.rows) && d.resolvesAll() {
			r.take(fieldID, column, intake.ByContent)
			for i, position := range r.positions {
				r.Task(position).Key = r.rows[i].text(column)
			}
			return d, false
		}
	}
	d, name, fewest, total := r.bestNumbering()
	switch twice := r.linksListedTwice(); {
	case total == 0:
		return byName, false
	case 2*len(twice) > total/2 && 2*len(twice) > d.listedTwice() && !refuted(r.denied(twice), len(twice)):
		r.Links = twice
		r.Say(rowsFiltered.With(len(twice)))
		if left := total - 2*len(twice); left > 0 {
			r.Warn(numbersUnconfirmed.With(left, total))
		}
		return nil, false
	case refuted(fewest, total):
		r.Warn(numbersDoNotFit.With(total, fewest))
		return nil, false
	}
	r.Say(rowsNumbered.With(name.With()))
	return d, true
}

// bestNumbering finds the way to number rows that the table contradicts least.
func (r *reader) bestNumbering() (d *directory, name *plan.Phrase, fewest, total int) {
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
	for _, numbering := range numberings {
		// One task that starts too early is no reason to renumber.
		if wrong, all := numbering.contradictions(); d == nil || fewest > 1 && 2*wrong < fewest {
			d, name, fewest, total = numbering.directory, numbering.name, wrong, all
		}
	}
	return d, name, fewest, total
}

// rowsInsteadOfOutline gives the rows' numbers where IDs such as 1.2 stand beside links that do not use them, and otherwise nil.
func (d *directory) rowsInsteadOfOutline() *directory {
	isOutlineNumber := func(key string) bool {
		return isDigit(key, 0) && strings.ContainsAny(strings.TrimSuffix(key, ".0"), ".,")
	}
	if d.sample(d.of(fieldID)).count(isOutlineNumber) == 0 {
		return nil
	}
	for m := range d.mentions() {
		if isOutlineNumber(m.name) {
			return nil
		}
	}
	wrong, _ := d.contradictions()
	byRow, name, fewest, _ := d.bestNumbering()
	if 2*fewest >= wrong {
		return nil
	}
	d.Say(linksAreRows.With(name.With()))
	return byRow
}

func refuted(wrong, all int) bool { return wrong >= 5 && 3*wrong > all }

// contradictions counts the references by number, and those that lead nowhere or that the table denies.
func (d *directory) contradictions() (wrong, all int) {
	for m := range d.mentions() {
		if strings.Trim(strings.TrimSuffix(m.name, ".0"), "0123456789") != "" {
			continue
		}
		all++
		if m.task <= 0 || d.denies(m.link) {
			wrong++
		}
	}
	return wrong, all
}

// listedTwice counts the references that the row at the other end returns.
func (d *directory) listedTwice() (count int) {
	seen := map[[2]intake.Position]bool{}
	for m := range d.mentions() {
		ends := [2]intake.Position{m.link.From, m.link.To}
		if seen[ends] && m.task > 0 {
			count += 2
		}
		seen[ends] = true
	}
	return count
}

func (r *reader) denied(links []intake.Link) (count int) {
	for _, link := range links {
		if r.denies(link) {
			count++
		}
	}
	return count
}

// denies reports whether the outline or the dates rule a link out.
func (r *reader) denies(link intake.Link) bool {
	from, to := r.Task(link.From), r.Task(link.To)
	leaves, reaches := from.End, to.Start
	if link.Type.FromStart() {
		leaves = from.Start
	}
	if link.Type.ToFinish() {
		reaches = to.End
	}
	early := reaches.Day < leaves.Day || reaches.Day == leaves.Day && reaches.HasTime && reaches.Minute < leaves.Minute
	return r.within(link.From, link.To) || r.within(link.To, link.From) || reaches.Day != 0 && early && link.Written.On(plan.Always()) >= 0
}

func (r *reader) within(task, ancestor intake.Position) bool {
	for depth := 0; task != 0 && task != ancestor && depth <= plan.MaxDepth; depth++ {
		task = r.Task(task).Parent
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
