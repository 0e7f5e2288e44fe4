package gantt

import (
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/cells"
	"github.com/palmaplan/palmaplan/server/files/picture"
)

// content is what will be printed, whatever the paper.
type content struct {
	Subject
	table   *cells.Table
	options chart.Options // but for the zoom
	span    plan.Span     // whole days
	columns []column      // the name first, each at the width that wraps nothing
	heading picture.Heading
	absent  *plan.Message // why there is no row, if there is none
	rows    int           // at least

	dates map[plan.Day]string
}

func newContent(s Subject) *content {
	c := &content{Subject: s, dates: map[plan.Day]string{}}
	c.table = &cells.Table{
		Analysis: s.Analysis, Lang: s.Lang, Today: s.Today,
		SeesMoney: s.SeesMoney, Reference: s.Baseline, Numbered: slices.Contains(s.Columns, cells.ID),
	}
	c.options = chart.Options{
		Lang: s.Lang, Today: s.Today, Zoom: 1, Critical: !s.NoCritical,
		Kept: s.KeptInWindow(), Folded: s.FoldedGroups(), Arrangement: c.table.Arrange(s.Sort, s.GroupBy),
	}
	c.options.Listed = c.options.Arrangement != nil
	if s.Reference != nil {
		c.options.Shadow = chart.ShadowOf(s.Reference)
	}
	c.span = c.timeShown()
	c.options.Cover = c.span

	// Any block may get a row of its own, so the table is measured with all of them listed.
	listed := c.options
	listed.Listed = true
	g := chart.NewGantt(s.Analysis, listed)
	c.measureColumns(g)
	for slot := range g.Slots {
		if slot == 0 || g.RowAt(slot) != g.RowAt(slot-1) {
			c.rows++
		}
	}
	c.describe(g)
	return c
}

func (c *content) keeps(block plan.ID) bool {
	return c.Blocks[block] != nil && (c.options.Kept == nil || c.options.Kept[block])
}

// KeptInWindow narrows what the filter keeps to the blocks of the days asked for.
func (s Subject) KeptInWindow() []bool {
	if s.From == 0 && s.To == 0 {
		return s.Kept
	}
	kept := make([]bool, len(s.Blocks))
	for id, b := range s.Blocks {
		if b != nil && (s.Kept == nil || s.Kept[id]) {
			start, end := s.Moments(b.ID)
			kept[id] = end.Day >= s.From && (s.To == 0 || start.Day <= s.To)
		}
	}
	return kept
}

// FoldedGroups adds the groups at the last level asked for to those that the view has folded.
func (s Subject) FoldedGroups() []bool {
	folded := make([]bool, len(s.Groups))
	copy(folded, s.Folded)
	if s.Depth == 0 {
		return folded
	}
	for _, row := range s.Outline().Rows {
		if row.Ref.Kind == plan.KindGroup && int(row.Depth) >= s.Depth-1 {
			folded[row.Ref.ID] = true
		}
	}
	return folded
}

// timeShown is the days asked for, or else those of the blocks, of their reference, and of the deadlines near them.
func (c *content) timeShown() plan.Span {
	var span plan.Span
	var deadlines []plan.Time
	for id, b := range c.Blocks {
		if !c.keeps(plan.ID(id)) {
			continue
		}
		span = span.Union(c.Dates[id])
		if c.Reference != nil && id < len(c.Reference.Dates) {
			span = span.Union(c.Reference.Dates[id])
		}
		if b.Deadline != 0 {
			deadlines = append(deadlines, b.Deadline)
		}
	}
	if span.Start == 0 {
		span = plan.Span{Start: c.Settings.Start, End: c.Settings.Start}
	}
	near := span.End + (span.End-span.Start)/8
	for _, deadline := range deadlines {
		if deadline <= near {
			span.End = max(span.End, deadline)
		}
	}
	first, last := span.Start.Day(), max(span.End-1, span.Start).Day()
	if c.From != 0 {
		first = c.From
	}
	if c.To != 0 {
		last = c.To
	}
	return plan.Span{Start: min(first, last).Midnight(), End: (last + 1).Midnight()}
}

// describe words the title block.
func (c *content) describe(g *chart.Gantt) {
	c.heading = picture.Heading{Title: c.Settings.Name, Facts: picture.Facts(c.Analysis, c.Lang)}
	if c.SavedAs != "" {
		c.heading.Title += " – " + c.SavedAs
	}
	fact := func(message plan.Message) { c.heading.Facts = append(c.heading.Facts, message.In(c.Lang)) }
	if c.Reference != nil && c.Reference.Finish().Day != 0 {
		fact(referenceFinish.With(c.ReferenceName, c.date(c.Reference.Finish().Day)))
	}
	if column, err := c.table.Column(c.GroupBy); err == nil {
		fact(groupedBy.With(column.Title))
	}
	if column, err := c.table.Column(strings.TrimPrefix(c.Sort, "-")); err == nil {
		fact(sortedBy.With(column.Title))
	}
	c.describeWhatIsLeftOut(g)
}

func (c *content) describeWhatIsLeftOut(g *chart.Gantt) {
	var all, matching, inWindow, shown int
	for _, b := range c.Blocks {
		if b == nil {
			continue
		}
		all++
		if c.Kept == nil || c.Kept[b.ID] {
			matching++
		}
		if c.keeps(b.ID) {
			inWindow++
		}
		if g.SlotOf(plan.BlockRef(b.ID)) >= 0 {
			shown++
		}
	}
	note := func(message plan.Message) { c.heading.Notes = append(c.heading.Notes, message.In(c.Lang)) }
	filter := plan.Quoted(strings.TrimSpace(c.Filter))
	first, last := c.date(c.span.Start.Day()), c.date((c.span.End - 1).Day())
	if c.Kept != nil {
		note(filtered.With(filter, matching, all))
	}
	if inWindow < matching || c.cutsBars(c.Covered()) {
		note(windowed.With(first, last))
	}
	if shown < inWindow {
		note(foldedAway.With(inWindow - shown))
	}
	switch {
	case g.Slots > 0:
	case all == 0:
		c.absent = new(nothingPlanned.With())
	case matching == 0:
		c.absent = new(nothingMatches.With(filter))
	default:
		c.absent = new(nothingThen.With())
	}
}

// cutsBars reports whether the days asked for leave out some of a schedule's time.
func (c *content) cutsBars(covered layout.Extent) bool {
	return c.From != 0 && covered.Start < c.span.Start || c.To != 0 && covered.End > c.span.End
}

func (c *content) date(day plan.Day) string {
	if c.dates[day] == "" {
		c.dates[day] = picture.Date(day, c.Lang)
	}
	return c.dates[day]
}
