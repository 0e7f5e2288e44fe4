package gantt

import (
	"cmp"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// The blank before the first day and after the last, in pixels: room for a diamond, then for a warning too.
const leadIn, leadOut = 12, 26

// timeline stretches the chart's axis over the part of a page that is beside the table.
// A zoom is a whole number of pixels per week, so none would fill a page with a plan of several years.
type timeline struct {
	left, right int       // on the page
	days        chart.Run // of the axis: the time shown
	window      chart.Run // of the axis: all that is between left and right
}

func (t *timeline) width() int { return t.right - t.left - leadIn - leadOut }

// x places a pixel of the axis on the page.
func (t *timeline) x(onAxis int) int { return t.left + leadIn + (onAxis-t.days.X)*t.width()/t.days.W }

func (t *timeline) shows(x int) bool { return x >= t.left && x <= t.right }

func (t *timeline) clamp(x int) int { return min(max(x, t.left), t.right) }

// clip places a run on the page, less what is beyond the timeline's edges.
func (t *timeline) clip(run chart.Run) chart.Run {
	left, right := t.x(run.X), t.x(run.Right())
	if run.W > 0 {
		right = max(right, left+2)
	}
	return chart.Run{X: t.clamp(left), W: t.clamp(right) - t.clamp(left)}
}

// layOutChart lays the chart out for the room between two edges of the page.
func (s *sheet) layOutChart(left, right int) {
	s.timeline = timeline{left: left, right: right}
	minutes := int(s.span.End - s.span.Start)
	perWeek := s.width() * plan.MinutesPerWeek / minutes
	options := s.options
	options.Zoom = chart.Zoom(max((s.width()*plan.MinutesPerWeek+minutes/2)/minutes, 1))
	if options.Zoom.ShowsHours() {
		options.Zoom = options.Zoom.AtMost()
	}
	s.Gantt = chart.NewGantt(s.content.Analysis, options)
	s.days = chart.Run{X: s.X(s.span.Start), W: max(s.X(s.span.End)-s.X(s.span.Start), 1)}
	before := leadIn*s.days.W/s.width() + 1
	after := leadOut*s.days.W/s.width() + 1
	s.window = chart.Run{X: s.days.X - before, W: before + s.days.W + after}
	s.ruler = s.Ruler(s.window, perWeek)
	if crowded := s.crowdedLines(); len(crowded) > 0 {
		options.Arrangement = listing(s.content.Analysis, crowded)
		s.Gantt = chart.NewGantt(s.content.Analysis, options) // on the same axis
	}
}

// crowdedLines finds the lines whose blocks cannot all be named where they are.
func (s *sheet) crowdedLines() map[plan.ID]bool {
	crowded := map[plan.ID]bool{}
	if s.options.Listed {
		return crowded
	}
	for slot := range s.Slots {
		line := s.RowAt(slot)
		if line.Kind == plan.KindLine && !crowded[line.ID] && s.isCrowded(line, s.BlocksAt(slot)) {
			crowded[line.ID] = true
		}
	}
	return crowded
}

// isCrowded judges the blocks of one of a line's lanes.
func (s *sheet) isCrowded(line plan.Ref, blocks []plan.ID) bool {
	a := s.content.Analysis
	name := a.RowName(line)
	labels := 0
	for _, id := range blocks {
		if a.Blocks[id].Label != name {
			labels++
		}
	}
	if labels == 0 {
		return false
	}
	unnamed := a.Name(line) == "" // it would pass for its first block
	if unnamed || labels*2*labelGap > s.width() {
		return true
	}
	var bars []chart.Bar
	for _, id := range blocks {
		bars = append(bars, s.BarOf(id))
	}
	_, fit := s.placeLabels(bars, name)
	return !fit
}

// listing is the outline with a row for each block of some lines, under the line's name if it has one.
func listing(a *layout.Analysis, lines map[plan.ID]bool) *chart.Arrangement {
	outline := a.Outline().Rows
	listed := &chart.Arrangement{}
	movedTo := make([]int32, len(outline)+1)
	for i, row := range outline {
		movedTo[i] = int32(len(listed.Rows))
		if row.Ref.Kind != plan.KindLine || !lines[row.Ref.ID] {
			listed.Rows = append(listed.Rows, row)
			continue
		}
		blocks := a.Outline().BlocksOn(row.Ref.ID)
		if name := a.Name(row.Ref); name != "" {
			heading := plan.Ref{Kind: chart.KindHeading, ID: plan.ID(len(listed.Headings))}
			listed.Headings = append(listed.Headings, name)
			listed.Rows = append(listed.Rows, layout.Row{Ref: heading, Depth: row.Depth, End: int32(len(listed.Rows) + 1 + len(blocks))})
			row.Depth++
		}
		for _, id := range byStart(a, blocks) {
			listed.Rows = append(listed.Rows, layout.Row{Ref: plan.BlockRef(id), Depth: row.Depth, End: int32(len(listed.Rows) + 1)})
		}
	}
	movedTo[len(outline)] = int32(len(listed.Rows))
	for i, row := range outline {
		if row.Ref.Kind != plan.KindLine || !lines[row.Ref.ID] {
			listed.Rows[movedTo[i]].End = movedTo[row.End]
		}
	}
	return listed
}

func byStart(a *layout.Analysis, blocks []plan.ID) []plan.ID {
	sorted := slices.Clone(blocks)
	slices.SortStableFunc(sorted, func(x, y plan.ID) int { return cmp.Compare(a.Dates[x].Start, a.Dates[y].Start) })
	return sorted
}
