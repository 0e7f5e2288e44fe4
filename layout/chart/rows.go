package chart

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// lineExtent covers the blocks of the line that begins at a slot, in all its lanes. In a table, a slot stands alone.
func (g *Gantt) lineExtent(first int) (extent layout.Extent) {
	end := first + 1
	for !g.options.Listed && end < g.Slots && g.slots[end].row == g.slots[first].row {
		end++
	}
	for i := first; i < end; i++ {
		for id := g.slots[i].first; id != 0; id = g.next[id] {
			if extent.First == 0 || g.Dates[id].Start < extent.Start {
				extent.First = id
			}
			if g.Dates[id].End >= extent.End {
				extent.Last = id
			}
			extent.Span = extent.Union(g.Dates[id])
		}
	}
	return extent
}

func (g *Gantt) row(i, y int) Row {
	s := g.slots[i]
	outlined := g.rows[s.row]
	row := Row{Ref: outlined.Ref, Y: y, Depth: int(outlined.Depth)}
	if row.Ref.Kind == KindHeading {
		row.Name = g.options.Arrangement.Headings[row.Ref.ID]
		return row
	}
	firstLane := i == 0 || g.slots[i-1].row != s.row
	if firstLane {
		row.Name = g.RowName(row.Ref)
	}
	var extent layout.Extent
	var parent plan.ID
	id := row.Ref.ID
	if row.Ref.Kind == plan.KindGroup {
		extent = g.GroupExtent(id)
		parent = g.Groups[id].Parent
		row.Color = groupColor(g.Schedule, id)
		row.Folded = g.folded(id)
	} else {
		parent = g.groupAround(row.Ref)
		row.NamesLine = !g.options.Listed && g.Name(row.Ref) != ""
		if firstLane || g.options.Listed {
			extent = g.lineExtent(i)
		}
	}
	row.Within = g.Name(plan.GroupRef(parent))
	row.Start, row.End = g.ExtentMoments(extent)
	severalLanes := !firstLane || (i+1 < g.Slots && g.slots[i+1].row == s.row)
	oneBlock := s.first != 0 && g.next[s.first] == 0
	if oneBlock && (g.options.Listed || !severalLanes) {
		b := g.Blocks[s.first]
		row.Milestone = b.Milestone()
		row.Block = b.ID
		row.Percent = Percent(b)
		row.Duration = Length(g.ClockOf(b), b.Duration, g.Lang)
		if g.options.Listed {
			row.Name = b.Label
		}
		if g.options.People {
			row.People = g.AssignmentsText(g.Assignees(b))
		}
	} else if extent.First != 0 {
		row.Duration = Length(g.clock, g.clock.Between(extent.Start, extent.End), g.Lang)
		if row.Ref.Kind == plan.KindGroup {
			row.Percent = g.Progress(row.Ref.ID).Percent()
		}
	}
	return row
}

// groupAround gives the group that a line or a block is in.
func (g *Gantt) groupAround(ref plan.Ref) plan.ID {
	if ref.Kind == plan.KindBlock {
		return g.GroupOf(g.Blocks[ref.ID])
	}
	return g.Lines[ref.ID].Group
}

// Percent is how much of a block is done.
func Percent(b *plan.Block) int {
	if b.Finished() {
		return 100
	}
	return b.Progress.Percent()
}
