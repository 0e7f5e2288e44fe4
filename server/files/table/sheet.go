package table

import (
	"slices"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/fields"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// Sheet is a schedule as rows: one for each group and each block, from top to bottom.
type Sheet struct {
	*layout.Analysis
	Origin intake.Origin
	Kept   []bool // by block ID; nil keeps everything
}

// value is an exported cell: its text, and what a spreadsheet should store instead if it is a date or a number.
type value struct {
	text     string
	date     plan.Moment
	instant  plan.Time
	number   float64
	isNumber bool
}

// entry is an exported row.
type entry struct {
	depth  int
	group  bool
	cells  []value // by column
	extras []extra // the last columns
}

// The fields up to fieldConstraintDate take a column each, under their own numbers. The plain fields follow, then these.
const firstPlainColumn = fieldConstraintDate + 1

var (
	columnFloat      = firstPlainColumn + field(len(plainFields))
	columnCritical   = columnFloat + 1
	columnOrigin     = columnCritical + 1
	firstExtraColumn = columnOrigin + 1
)

// headings end with those of the extras.
func (s Sheet) headings() []string {
	var names []string
	for f := range firstPlainColumn {
		names = append(names, spellingsOf[f].name)
	}
	for _, plain := range plainFields {
		names = append(names, plain.Name)
	}
	names = append(names, spellingsOf[fieldComputed].name, "critical", spellingsOf[fieldOrigin].name)
	for _, column := range s.extras() {
		names = append(names, column.heading)
	}
	return names
}

// columnWidths are in characters, for the columns that need another than the usual.
var columnWidths = func() map[field]float64 {
	widths := map[field]float64{fieldID: 8, fieldName: 46, fieldGroup: 26, fieldPredecessors: 18, fieldAssignees: 22}
	for i, plain := range plainFields {
		widths[firstPlainColumn+field(i)] = plain.Column.Width
	}
	return widths
}()

func dated(moment plan.Moment, instant plan.Time) value {
	return value{text: moment.String(), date: moment, instant: instant}
}

// numeric is a cell that a spreadsheet stores as a number if its text is one.
func numeric(text string) value {
	number, err := strconv.ParseFloat(text, 64)
	return value{text: text, number: number, isNumber: err == nil}
}

type lineKey struct {
	group plan.ID
	name  string
}

// each visits the rows; the entry holds only during the call.
func (s Sheet) each(visit func(*entry) error) error {
	outline := s.Outline()
	origin := s.Origin.Schedule + "@" + strconv.Itoa(s.Origin.Rank)
	if s.Origin.Seal != "" {
		origin += "." + s.Origin.Seal
	}
	kept := func(id plan.ID) bool { return s.Kept == nil || s.Kept[id] }
	var paths [plan.MaxDepth + 2]string // by depth
	usedLines := map[lineKey]bool{}
	extras := s.extras()
	e := &entry{cells: make([]value, int(firstExtraColumn)+len(extras)), extras: extras}
	beginEntry := func(depth int32) {
		clear(e.cells)
		e.depth = int(depth)
		e.cells[fieldGroup].text = paths[depth]
		e.cells[columnOrigin].text = origin
	}
	// A schedule may have been stored with control characters, and no reader would take such a file.
	visitClean := func() error {
		for i := range e.cells {
			if cell := &e.cells[i]; cell.text != "" && !cell.isNumber && cell.date.Day == 0 {
				cell.text = plan.CleanText(cell.text)
			}
		}
		return visit(e)
	}
	for _, row := range outline.Rows {
		if row.Ref.Kind == plan.KindGroup {
			paths[row.Depth+1] = intake.Path(paths[row.Depth], s.Name(row.Ref))
			if s.Kept != nil && !slices.ContainsFunc(outline.BlocksIn(row.Ref.ID), kept) {
				continue
			}
			beginEntry(row.Depth)
			s.writeGroup(e, s.Groups[row.Ref.ID])
			if err := visitClean(); err != nil {
				return err
			}
			continue
		}
		line := s.lineCell(row.Ref, usedLines)
		for _, id := range outline.BlocksOn(row.Ref.ID) {
			if !kept(id) {
				continue
			}
			beginEntry(row.Depth)
			e.cells[fieldLine].text = line
			s.writeBlock(e, s.Blocks[id])
			if err := visitClean(); err != nil {
				return err
			}
		}
	}
	return nil
}

// lineCell names a line that has a name or several blocks, differently from the lines used so far in its group.
func (s Sheet) lineCell(line plan.Ref, used map[lineKey]bool) string {
	if len(s.Outline().BlocksOn(line.ID)) <= 1 && s.Name(line) == "" {
		return ""
	}
	key := lineKey{s.Lines[line.ID].Group, s.RowName(line)}
	if used[key] { // reading would put both on one line
		key.name += " (" + line.String() + ")"
	}
	used[key] = true
	return key.name
}

// writeItem fills the cells that groups and blocks have in common.
func (s Sheet) writeItem(e *entry, item plan.Item, rowType string) {
	ref := plan.RefOf(item)
	e.group = ref.Kind == plan.KindGroup
	e.cells[fieldID].text = ref.String()
	e.cells[fieldName].text = s.Name(ref)
	e.cells[fieldType].text = rowType
	var predecessors []string
	for _, id := range s.LinksInto(ref) {
		text := s.LinkText(s.Links[id])
		if text == "FS" {
			text = ""
		}
		predecessors = append(predecessors, s.Links[id].From.String()+text)
	}
	e.cells[fieldPredecessors].text = strings.Join(predecessors, ",")
	s.writePlainFields(e, item)
	for i, column := range e.extras {
		e.cells[int(firstExtraColumn)+i] = column.cell(item)
	}
}

func (s Sheet) writeGroup(e *entry, g *plan.Group) {
	s.writeItem(e, g, "group")
	extent := s.GroupExtent(g.ID)
	start, end := s.ExtentMoments(extent)
	e.cells[fieldStart] = dated(start, extent.Start)
	e.cells[fieldEnd] = dated(end, extent.End)
	if g.NotBefore != 0 {
		e.cells[fieldConstraint].text = plan.ConstraintNames[plan.StartNoEarlierThan]
		e.cells[fieldConstraintDate] = dated(s.Clock(0).StartMoment(g.NotBefore), g.NotBefore)
	}
}

func (s Sheet) writeBlock(e *entry, b *plan.Block) {
	rowType := "task"
	if b.Milestone() {
		rowType = "milestone"
	}
	s.writeItem(e, b, rowType)
	clock := s.ClockOf(b)
	start, end := s.Moments(b.ID)
	e.cells[fieldStart] = dated(start, s.Dates[b.ID].Start)
	e.cells[fieldEnd] = dated(end, s.Dates[b.ID].End)
	e.cells[fieldDuration] = durationCell(clock.Text(b.Duration))
	e.cells[fieldProgress] = progressCell(b.Progress)
	actualStart, actualEnd := s.ActualMoments(b)
	e.cells[fieldActualStart] = dated(actualStart, b.ActualStart)
	e.cells[fieldActualEnd] = dated(actualEnd, b.ActualEnd)
	constraint, date, _ := strings.Cut(layout.ConstraintText(clock, b), " ")
	e.cells[fieldConstraint].text = constraint
	if date != "" {
		moment, _ := plan.ParseMoment(date)
		e.cells[fieldConstraintDate] = dated(moment, b.Constraint.At)
	}
	e.cells[fieldAssignees].text = s.assignees(b)
	if !b.Passive() {
		e.cells[columnFloat] = numeric(clock.DaysText(s.TotalFloat(b.ID)))
	}
	e.cells[columnCritical].text = fields.FlagValue(s.Critical(b.ID)).Text
}

// durationCell is a number if the duration is in whole working days.
func durationCell(text string) value {
	if days := numeric(strings.TrimSuffix(text, "d")); days.isNumber {
		return days
	}
	return value{text: text}
}

func progressCell(progress plan.Fraction) value {
	percent := float64(progress) / float64(plan.Whole/100)
	return value{text: strconv.FormatFloat(percent, 'f', -1, 64) + "%", number: float64(progress) / float64(plan.Whole), isNumber: true}
}

func (s Sheet) assignees(b *plan.Block) string {
	var items []string
	for _, a := range s.Assignees(b) {
		if a.HasLeft() {
			continue
		}
		item := listEscaper.Replace(s.Members[a.Member].Name)
		if a.Percent != 100 || strings.HasSuffix(item, "]") {
			item += "[" + strconv.Itoa(int(a.Percent)) + "%]"
		}
		items = append(items, item)
	}
	return strings.Join(items, ", ")
}
