package table

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// groupPaths files rows under the groups that their group column names.
type groupPaths struct {
	*reader
	byPath  map[string]intake.Position // the latest group with each path
	implied map[intake.Position]bool   // groups that so far have no row of their own
	ownRows map[string]bool            // the path of each row, once one was asked for
	section string                     // named by a row that holds nothing else, for the rows below it
}

// key makes one group of "Build" and "build", except in our own sheets, whose groups may be so named.
func (g *groupPaths) key(path string) string {
	if g.has(fieldOrigin) {
		return path
	}
	return layout.Fold(path)
}

// open starts a section if the row names a group.
func (g *groupPaths) open(row *row) bool {
	path := row.value(g.of(fieldGroup))
	if path != "" {
		g.section = path
	}
	return path != ""
}

func (g *groupPaths) add(task intake.Task, row *row) intake.Position {
	if !g.has(fieldGroup) || row.value(g.of(fieldParent)) != "" {
		return g.Add(task)
	}
	path := row.text(g.of(fieldGroup))
	if path == "" {
		path = g.section
	}
	g.followRenaming(path)
	task.Parent = g.find(path, task.At, plan.MaxDepth)
	if !task.Group && task.Timed() {
		return g.Add(task)
	}
	own := g.key(intake.Path(path, task.Name))
	if earlier := g.byPath[own]; g.implied[earlier] {
		*g.Task(earlier), g.implied[earlier] = task, false
		return earlier
	}
	g.byPath[own] = g.Add(task)
	return g.byPath[own]
}

// followRenaming keeps an export's rows in the group right above them when it was renamed and their cells still give its old name.
// A merge needs no such guess, since the schedule knows the old name.
func (g *groupPaths) followRenaming(path string) {
	if !g.has(fieldOrigin) || g.options.Partial || path == "" || g.byPath[path] != 0 {
		return
	}
	last := intake.Position(len(g.Tasks))
	if last == 0 || !g.Task(last).Group || g.hasOwnRow(path) {
		return
	}
	if outer := path[:max(strings.LastIndex(path, intake.PathSeparator), 0)]; g.byPath[outer] == g.Task(last).Parent {
		g.byPath[path] = last
	}
}

// hasOwnRow reports whether any row of the table, above or below, is the item with that path.
func (g *groupPaths) hasOwnRow(path string) bool {
	if g.ownRows == nil {
		g.ownRows = map[string]bool{}
		for _, row := range g.rows {
			g.ownRows[intake.Path(row.text(g.of(fieldGroup)), row.text(g.of(fieldName)))] = true
		}
	}
	return g.ownRows[path]
}

func (g *groupPaths) find(path string, line, depth int) intake.Position {
	key := g.key(path)
	if path == "" || g.byPath[key] != 0 {
		return g.byPath[key]
	}
	group := intake.Task{At: line, Name: path, Group: true}
	if at := strings.LastIndex(path, intake.PathSeparator); at > 0 && depth > 1 {
		group.Name, group.Parent = path[at+len(intake.PathSeparator):], g.find(path[:at], line, depth-1)
	}
	position := g.Add(group)
	g.byPath[key], g.implied[position] = position, true
	return position
}

// outlineSource is one way in which a table may show each row's depth.
type outlineSource struct {
	name   *plan.Phrase
	stated bool // the table says that this is its outline, so the dates need not bear it out
	level  func(row row) int
}

func (r *reader) outlineSources() []outlineSource {
	name := r.of(fieldName)
	dots := func(f field) func(row) int {
		return func(row row) int {
			// A spreadsheet set to decimal commas writes 1.2 as 1,2.
			code := strings.TrimRight(strings.ReplaceAll(row.text(r.of(f)), ",", "."), ".")
			if r.has(fieldWBS) || strings.Trim(code, "0123456789.") == "" {
				return strings.Count(strings.TrimSuffix(code, ".0"), ".")
			}
			return 0
		}
	}
	sources := []outlineSource{
		{&byLevels, true, func(row row) int { level, _ := strconv.Atoi(row.text(r.of(fieldLevel))); return level }},
		{&byIndentation, false, func(row row) int { return indentation(row.raw(name)) }},
		{&byNumbering, false, dots(fieldWBS)},
	}
	if book := r.workbook; book != nil && name >= 0 {
		sources = append(sources,
			outlineSource{&bySheetOutline, false, func(row row) int { return book.outlineLevel(row.line) }},
			outlineSource{&byIndentation, false, func(row row) int { return book.indent(name, row.line) }})
	}
	return append(sources, outlineSource{&byNumbering, false, dots(fieldID)})
}

// indentation counts pairs of leading spaces, so that a stray one means nothing.
func indentation(text string) (width int) {
	for _, r := range text {
		if r == '\t' {
			width++
		} else if !unicode.IsSpace(r) {
			break
		}
		width++
	}
	return width / 2
}

// nest gives each row its parent: as the table states it, or else from the source that nests the most rows.
func (r *reader) nest() {
	if r.has(fieldParent) && r.filled(r.of(fieldParent)) || r.has(fieldOrigin) {
		return
	}
	var best outlineSource
	var bestParents []intake.Position
	most := 0
	refuted := false
	for _, source := range r.outlineSources() {
		parents, nested, misfits := r.parentsBy(source.level)
		if !source.stated && 3*misfits > nested {
			refuted = true
		} else if nested > most && !best.stated {
			best = source
			bestParents = parents
			most = nested
		}
	}
	if most > 0 {
		for i, parent := range bestParents {
			if parent != 0 {
				r.Task(r.positions[i]).Parent = parent
			}
		}
		r.Say(outlineFrom.With(best.name.With()))
		return
	}
	if refuted {
		r.Warn(outlineRefuted.With())
	}
	r.nestUnderHeadings()
}

// parentsBy also counts the rows that get a parent, and those among them whose dates lie outside their parent's.
func (r *reader) parentsBy(level func(row) int) (parents []intake.Position, nested, misfits int) {
	var nesting intake.Nesting
	parents = make([]intake.Position, len(r.rows))
	for i, position := range r.positions {
		if position == 0 {
			continue
		}
		parents[i] = nesting.Parent(position, level(r.rows[i]))
		if parents[i] != 0 {
			child, parent := r.Task(position), r.Task(parents[i])
			nested++
			if child.Start.Day != 0 && child.Start.Day < parent.Start.Day || parent.End.Day != 0 && child.End.Day > parent.End.Day {
				misfits++
			}
		}
	}
	return parents, nested, misfits
}

// nestUnderHeadings makes groups of the rows that hold only a name, in a table that opens with one.
func (r *reader) nestUnderHeadings() {
	if r.has(fieldGroup) || r.options.Partial || !slices.ContainsFunc(r.Tasks, func(t intake.Task) bool { return t.Timed() }) {
		return
	}
	var headings []intake.Position
	for i, position := range r.positions {
		if position != 0 && !r.Task(position).Timed() && !r.holdsWork(&r.rows[i]) && r.rows[i].value(r.of(fieldStart)) == "" {
			headings = append(headings, position)
		}
	}
	// One such row among linked tasks is more likely a task whose duration is missing.
	if len(headings) == 0 || headings[0] != 1 || len(headings) == 1 && r.filled(r.of(fieldPredecessors)) {
		return
	}
	var heading intake.Position
	for _, position := range r.positions {
		if _, isHeading := slices.BinarySearch(headings, position); isHeading {
			heading = position
		} else if position != 0 {
			r.Task(position).Parent = heading
		}
	}
	r.Say(outlineFrom.With(byHeadings.With()))
}

// nestInnerRows puts the rows of an inner table under the task above it.
func (r *reader) nestInnerRows() {
	var above intake.Position
	for i, position := range r.positions {
		switch {
		case position == 0:
		case r.innerLines[r.rows[i].line]:
			r.Task(position).Parent = above
		default:
			above = position
		}
	}
}
