package chart

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

const (
	maxLabel     = 280 // of a label beside its bar
	labelPadding = 7
	minLabel     = 24
)

// autoColors go to groups that name none. Red is left to the critical path.
var autoColors = [...]string{"blue", "teal", "purple", "orange", "green", "pink", "yellow"}

// Band lays out a region.
func (g *Gantt) Band(region Region) Band {
	rows := max(min(region.Count, g.Slots-region.First), 0)
	band := Band{Rows: make([]Row, 0, rows), Bars: make([]Bar, 0, rows)}
	// A bar before the window may still have its label in it.
	span := g.Span(Run{region.Window.X - maxLabel, region.Window.W + maxLabel + Diamond})
	for i := region.First; i < min(region.First+region.Count, g.Slots); i++ {
		y := (i - region.First) * RowHeight
		row := g.row(i, y)
		band.Rows = append(band.Rows, row)
		if row.Ref.Kind == plan.KindGroup && row.Start.Day != 0 {
			band.Bars = append(band.Bars, g.bracket(row))
		}
		blocks := g.blocksAround(i, span)
		crowded := region.Crowd > 0 && len(blocks) > region.Crowd
		if crowded {
			band.Crowds = append(band.Crowds, g.crowd(blocks, y))
		}
		for _, id := range blocks {
			if !crowded || id == region.Apart {
				band.Bars = append(band.Bars, g.bar(id, y))
			}
		}
	}
	band.Links = g.links(region)
	for i := range band.Links {
		band.Links[i].passBehind(band.Bars)
	}
	return band
}

// blocksAround gives a slot's blocks during a span, and the nearest on each side, which the arrow keys can then reach.
func (g *Gantt) blocksAround(slot int, span plan.Span) []plan.ID {
	var blocks []plan.ID
	var previous plan.ID
	for id := g.slots[slot].first; id != 0; id = g.next[id] {
		next := g.next[id]
		withShadow := g.Dates[id].Union(g.options.Shadow.dates(id))
		tooEarly := withShadow.End < span.Start && next != 0 && g.Dates[next].End < span.Start
		tooLate := withShadow.Start > span.End && previous != 0 && g.Dates[previous].Start > span.End
		if !tooEarly && !tooLate {
			blocks = append(blocks, id)
		}
		previous = id
	}
	return blocks
}

// groupColor is a group's own colour, or the nearest one around it, or else one that follows from its ID.
func groupColor(s *plan.Schedule, group plan.ID) string {
	for id := group; id != 0; id = s.Groups[id].Parent {
		if color := s.Groups[id].Color; color != "" {
			return color
		}
	}
	return autoColors[int(max(group-1, 0))%len(autoColors)] // the top level shares the first group's
}

// ColorOf is the colour of a block's bar.
func ColorOf(a *layout.Analysis, b *plan.Block) string {
	if b.Color != "" {
		return b.Color
	}
	return groupColor(a.Schedule, a.GroupOf(b))
}

// runOf places a block or group. An empty group has no width.
func (g *Gantt) runOf(ref plan.Ref) Run {
	if ref.Kind == plan.KindBlock {
		return g.run(g.ClockOf(g.Blocks[ref.ID]), g.Dates[ref.ID])
	}
	if extent := g.GroupExtent(ref.ID); extent.First != 0 {
		return g.run(g.clock, extent.Span)
	}
	return Run{}
}

// bracket is a group's bar.
func (g *Gantt) bracket(row Row) Bar {
	bar := Bar{Run: g.runOf(row.Ref), Ref: row.Ref, Y: row.Y, Color: row.Color, Percent: row.Percent, Filled: row.Percent, Name: row.Name, Start: row.Start, End: row.End}
	bar.Traits = g.awaited(row.Ref)
	bar.Label = Run{bar.X, max(bar.W, maxLabel)}
	bar.Lettered = Run{bar.X, min(Generous(TextWidth(row.Name)), bar.Label.W)} // bold is wider
	bar.Lettered.W += bar.Traits.Marks() * MarkWidth
	g.addDeadline(&bar, g.clock, g.Groups[row.Ref.ID].Deadline)
	return bar
}

func (g *Gantt) addDeadline(bar *Bar, clock *plan.Clock, deadline plan.Time) {
	if deadline != 0 {
		bar.Deadline = g.workX(clock, deadline)
		bar.HasDeadline = true
	}
}

func (g *Gantt) bar(id plan.ID, y int) Bar {
	b := g.Blocks[id]
	ref := plan.BlockRef(id)
	clock := g.ClockOf(b)
	bar := Bar{Run: g.runOf(ref), Ref: ref, Y: y, Traits: g.traits(b), Color: ColorOf(g.Analysis, b), Percent: Percent(b), Name: b.Label}
	bar.Start, bar.End = g.Moments(id)
	bar.Filled = bar.Percent
	g.addGaps(&bar, b)
	if old := g.options.Shadow.dates(id); old.Start != 0 {
		bar.Shadow = g.run(clock, old)
	}
	g.addDeadline(&bar, clock, b.Deadline)
	limit := bar.Right() + 2*maxLabel
	if next := g.next[id]; next != 0 {
		limit = g.runOf(plan.BlockRef(next)).X - labelPadding
	}
	bar.placeLabel(limit)
	return bar
}

// addGaps opens a bar where its block pauses or waits. The part drawn as done then stops where the work left resumes.
func (g *Gantt) addGaps(bar *Bar, b *plan.Block) {
	gaps := g.Gaps(b.ID)
	if len(gaps) == 0 {
		return
	}
	clock := g.ClockOf(b)
	dates := g.Dates[b.ID]
	stretches := g.Stretches(b.ID)
	if gaps[0].After == 0 { // no work comes before the first gap
		stretches = append([]plan.Span{{Start: dates.Start, End: dates.Start}}, stretches...)
	}
	for i, after := range stretches[1:] {
		bar.Pauses = append(bar.Pauses, g.run(clock, plan.Span{Start: stretches[i].End, End: after.Start}))
	}
	if b.UnderWay() && bar.Percent > 0 {
		done := g.workX(clock, g.Resume(b, dates)) - bar.X
		bar.Filled = min(max(100*done/max(bar.W, 1), 0), 100)
	}
}

// placeLabel puts the name on the bar if it fits, else beside it up to a limit, else wherever more of it shows.
func (bar *Bar) placeLabel(limit int) {
	width := TextWidth(bar.Name)
	on := Run{bar.X + labelPadding, bar.W - 2*labelPadding}
	beside := Run{X: bar.Right() + labelPadding + bar.Traits.Marks()*MarkWidth}
	beside.W = min(limit-beside.X, maxLabel)
	bar.Inside = on.W >= Generous(width) || on.W > beside.W
	if bar.Inside {
		bar.Label = on
	} else {
		bar.Label = beside
	}
	if bar.Label.W < min(minLabel, width) {
		bar.Label.W = 0
	}
	bar.Lettered = Run{bar.Right(), bar.Traits.Marks() * MarkWidth}
	if !bar.Inside && bar.Label.W > 0 {
		bar.Lettered.W += labelPadding + min(width, bar.Label.W)
	} else if bar.Traits&(Inactive|Removed) != 0 || len(bar.Pauses) > 0 { // any other bar hides what is behind it
		bar.Lettered = Run{bar.X, bar.W + bar.Lettered.W}
	}
}

// footprint is the pixels that a block needs for its bar, its whole label and, if it changed, its old place.
func (g *Gantt) footprint(id plan.ID) (start, end int) {
	run := g.runOf(plan.BlockRef(id))
	start, end = run.X, run.Right()
	if width := TextWidth(g.Blocks[id].Label); Generous(width) > run.W-2*labelPadding {
		end += min(width, maxLabel) + 2*labelPadding + MarkWidth
	}
	if g.options.Shadow.Of(id) == Changed {
		old := g.run(g.ClockOf(g.Blocks[id]), g.options.Shadow.dates(id))
		start = min(start, old.X)
		end = max(end, old.Right())
	}
	return start, end
}

func (g *Gantt) traits(b *plan.Block) Traits {
	traits := g.options.Shadow.Of(b.ID)
	set := func(trait Traits, holds bool) {
		if holds {
			traits |= trait
		}
	}
	set(Milestone, b.Milestone())
	if traits&Removed != 0 {
		return traits
	}
	set(Finished, b.Finished())
	set(Locked, b.Locked && !b.IsMirror())
	set(Mirror, b.IsMirror())
	traits |= g.awaited(plan.RefOf(b))
	set(Inactive, b.Inactive)
	set(Spanning, b.Planning == plan.Spanning)
	set(Critical, g.options.Critical && g.Critical(b.ID))
	for _, hold := range g.Holds(b.ID) {
		set(Violated, hold.Violated)
	}
	for _, risk := range g.AppendBlockRisks(nil, b.ID) {
		traits |= WarningOf(risk.Kind)
	}
	return traits
}

// awaited is that trait if a block or group has it, and else none.
func (g *Gantt) awaited(ref plan.Ref) Traits {
	if slices.Contains(g.options.Awaited, ref) {
		return Awaited
	}
	return 0
}

// WarningOf is the trait that marks a kind of risk.
func WarningOf(kind layout.RiskKind) Traits {
	return [...]Traits{
		layout.ViolatedLink: Violated, layout.AbsentMember: AtRisk, layout.MissedDeadline: Late, layout.BrokenConstraint: Late, layout.FrozenLink: Frozen,
	}[kind]
}

// crowd merges the bars of a slot that touch or nearly touch.
func (g *Gantt) crowd(blocks []plan.ID, y int) Crowd {
	crowd := Crowd{Y: y}
	for _, id := range blocks {
		run := g.runOf(plan.BlockRef(id))
		if n := len(crowd.Runs); n > 0 && run.X <= crowd.Runs[n-1].Right()+minBar {
			last := &crowd.Runs[n-1]
			last.W = max(last.W, run.Right()-last.X)
		} else {
			crowd.Runs = append(crowd.Runs, run)
		}
	}
	return crowd
}
