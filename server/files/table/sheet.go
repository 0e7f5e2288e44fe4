package table

import (
	"slices"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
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

// entry is an exported row. The fields up to fieldComputed take a column each.
type entry struct {
	depth int
	group bool
	cells [columnCount]value
}

const (
	columnCritical = fieldComputed + 1 + iota
	columnOrigin
	columnCount
)

func headingsOut() (names [columnCount]string) {
	for f := range fieldComputed + 1 {
		names[f] = fields[f].name
	}
	names[columnCritical], names[columnOrigin] = "critical", fields[fieldOrigin].name
	return names
}

func dated(moment plan.Moment, instant plan.Time) value {
	return value{text: moment.String(), date: moment, instant: instant}
}

func counted(text string) value {
	number, err := strconv.ParseFloat(text, 64)
	return value{text: text, number: number, isNumber: err == nil}
}

type lineKey struct {
	group plan.ID
	name  string
}

// each visits the rows; the entry holds only during the call.
func (s Sheet) each(visit func(*entry) error) error {
	outline, origin := s.Outline(), value{text: s.Origin.Schedule + "@" + strconv.Itoa(s.Origin.Rank)}
	var paths [plan.MaxDepth + 2]string // by depth
	kept := func(id plan.ID) bool { return s.Kept == nil || s.Kept[id] }
	lines := map[lineKey]bool{}
	var e entry
	for _, row := range outline.Rows {
		blank := entry{depth: int(row.Depth)}
		blank.cells[fieldGroup].text, blank.cells[columnOrigin] = paths[row.Depth], origin
		if row.Ref.Kind == plan.KindGroup {
			paths[row.Depth+1] = intake.Path(paths[row.Depth], s.Name(row.Ref))
			if e = blank; s.Kept == nil || slices.ContainsFunc(outline.BlocksIn(row.Ref.ID), kept) {
				if err := visit(s.groupEntry(&e, s.Groups[row.Ref.ID])); err != nil {
					return err
				}
			}
			continue
		}
		blocks := outline.BlocksOn(row.Ref.ID)
		if len(blocks) > 1 || s.Name(row.Ref) != "" {
			key := lineKey{s.Lines[row.Ref.ID].Group, s.RowName(row.Ref)}
			if lines[key] { // reading would put both on one line
				key.name += " (" + row.Ref.String() + ")"
			}
			lines[key], blank.cells[fieldLine].text = true, key.name
		}
		for _, id := range blocks {
			if e = blank; kept(id) {
				if err := visit(s.blockEntry(&e, s.Blocks[id])); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (s Sheet) identify(e *entry, ref plan.Ref, kind, color, notes string) {
	c := &e.cells
	c[fieldID].text, c[fieldName].text, c[fieldType].text, c[fieldColor].text, c[fieldNotes].text = ref.String(), s.Name(ref), kind, color, notes
	var predecessors []string
	for _, id := range s.LinksInto(ref) {
		text := s.LinkText(s.Links[id])
		if text == "FS" {
			text = ""
		}
		predecessors = append(predecessors, s.Links[id].From.String()+text)
	}
	c[fieldPredecessors].text = strings.Join(predecessors, ",")
}

func (s Sheet) groupEntry(e *entry, g *plan.Group) *entry {
	s.identify(e, plan.GroupRef(g.ID), "group", g.Color, g.Notes)
	c, clock, extent := &e.cells, s.Clock(0), s.GroupExtent(g.ID)
	start, end := s.ExtentMoments(extent)
	c[fieldStart], c[fieldEnd], c[fieldDeadline] = dated(start, extent.Start), dated(end, extent.End), dated(clock.EndMoment(g.Deadline), g.Deadline)
	if e.group = true; g.NotBefore != 0 {
		c[fieldConstraint].text, c[fieldConstraintDate] = plan.ConstraintNames[plan.StartNoEarlierThan], dated(clock.StartMoment(g.NotBefore), g.NotBefore)
	}
	return e
}

func (s Sheet) blockEntry(e *entry, b *plan.Block) *entry {
	kind := "task"
	if b.Milestone() {
		kind = "milestone"
	}
	s.identify(e, plan.BlockRef(b.ID), kind, b.Color, b.Notes)
	c, clock, span := &e.cells, s.ClockOf(b), s.Dates[b.ID]
	start, end := s.Moments(b.ID)
	c[fieldStart], c[fieldEnd], c[fieldDuration].text = dated(start, span.Start), dated(end, span.End), clock.Text(b.Duration)
	if days := counted(strings.TrimSuffix(c[fieldDuration].text, "d")); days.isNumber {
		c[fieldDuration] = days
	}
	share := float64(b.Progress) / float64(plan.Whole)
	c[fieldProgress] = value{text: strconv.FormatFloat(float64(b.Progress)/float64(plan.Whole/100), 'f', -1, 64) + "%", number: share, isNumber: true}
	actualStart, actualEnd := s.ActualMoments(b)
	c[fieldActualStart], c[fieldActualEnd] = dated(actualStart, b.ActualStart), dated(actualEnd, b.ActualEnd)
	constraint, date, _ := strings.Cut(layout.ConstraintText(clock, b), " ")
	if c[fieldConstraint].text = constraint; date != "" {
		moment, _ := plan.ParseMoment(date)
		c[fieldConstraintDate] = dated(moment, b.Constraint.At)
	}
	c[fieldDeadline] = dated(clock.EndMoment(b.Deadline), b.Deadline)
	c[fieldAssignees].text, c[fieldTags].text = s.assignees(b), joinList(b.Tags)
	c[fieldPinned].text, c[columnCritical].text = yes(b.Pinned), yes(s.Critical(b.ID))
	c[fieldComputed] = counted(clock.DaysText(s.TotalFloat(b.ID)))
	return e
}

func yes(is bool) string {
	if is {
		return "yes"
	}
	return ""
}

func (s Sheet) assignees(b *plan.Block) string {
	var items []string
	for _, a := range s.Assignees(b) {
		item := listEscaper.Replace(s.Members[a.Member].Name)
		if a.Percent != 100 || strings.HasSuffix(item, "]") {
			item += "[" + strconv.Itoa(int(a.Percent)) + "%]"
		}
		items = append(items, item)
	}
	return strings.Join(items, ", ")
}
