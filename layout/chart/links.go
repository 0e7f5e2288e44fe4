package chart

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// wholeLinkLimits gives how far a link may go and still be drawn whole. A longer one shows only its two ends until it is
// selected. Otherwise such links would bury a large chart, and every band would have to look at every link.
func (g *Gantt) wholeLinkLimits(region Region) (slots, pixels int) {
	const smallChart = 150
	switch {
	case region.Crowd == 0: // on paper nothing can be selected
		return 500, g.Width
	case g.Slots <= smallChart:
		return smallChart, 4000
	}
	return 40, 4000
}

// maxLinks bounds the links of a region that has a Crowd limit.
const maxLinks = 300

const (
	linkInset = 7 // from a bar's end to where a link leaves it or comes down on it
	linkStub  = 12
)

// links finds the links that cross a region, starting from the blocks and groups near it.
func (g *Gantt) links(region Region) []Link {
	var links []Link
	last := region.First + region.Count - 1
	nearSlots, nearPixels := g.wholeLinkLimits(region)
	span := g.Span(Run{region.Window.X - nearPixels, region.Window.W + 2*nearPixels})
	var ends []plan.Ref
	for i := max(region.First-nearSlots, 0); i <= min(last+nearSlots, g.Slots-1); i++ {
		reach := g.linkSpanOf(i, nearSlots)
		if i-int(reach.above) > last || i+int(reach.below) < region.First {
			continue // none of this slot's links gets to the region
		}
		ends = ends[:0]
		if ref := g.RowAt(i); ref.Kind == plan.KindGroup {
			ends = append(ends, ref)
		}
		for id := g.slots[i].first; id != 0; id = g.next[id] {
			if g.Dates[id].End >= span.Start && g.Dates[id].Start <= span.End {
				ends = append(ends, plan.BlockRef(id))
			}
		}
		if region.Crowd > 0 && len(ends) > 4*region.Crowd {
			continue
		}
		for _, ref := range ends {
			for _, id := range g.LinksOutOf(ref) {
				if to := g.SlotOf(g.Links[id].To); min(i, to) <= last && max(i, to) >= region.First {
					links = g.appendLink(links, g.Links[id], region, ref)
				}
			}
			if i >= region.First && i <= last {
				for _, id := range g.LinksInto(ref) {
					links = g.appendLink(links, g.Links[id], region, ref)
				}
			}
			if region.Crowd > 0 && len(links) >= maxLinks {
				return links[:maxLinks]
			}
		}
	}
	return links
}

// linkSpan is how many slots the links out of a slot go up and down, counting only those that are drawn whole.
type linkSpan struct {
	above, below int16
	within       int16 // the limit in slots that it was measured for
}

// linkSpanOf remembers its answers, so that a region need not look at the links of every slot around it.
func (g *Gantt) linkSpanOf(slot, nearSlots int) linkSpan {
	span := &g.linkSpans[slot]
	if int(span.within) == nearSlots {
		return *span
	}
	*span = linkSpan{within: int16(nearSlots)}
	measure := func(ref plan.Ref) {
		for _, id := range g.LinksOutOf(ref) {
			if to := g.SlotOf(g.Links[id].To); distance(slot, to) <= nearSlots {
				span.above = max(span.above, int16(slot-to))
				span.below = max(span.below, int16(to-slot))
			}
		}
	}
	if ref := g.RowAt(slot); ref.Kind == plan.KindGroup {
		measure(ref)
	}
	for id := g.slots[slot].first; id != 0; id = g.next[id] {
		measure(plan.BlockRef(id))
	}
	return *span
}

// appendLink adds what shows of a link that was found from one of its ends, met.
// A near link is added whole, and only from its predecessor, so that it is drawn once. A far one gets a stub at that end.
func (g *Gantt) appendLink(links []Link, link *plan.Link, region Region, met plan.Ref) []Link {
	from, to := g.SlotOf(link.From), g.SlotOf(link.To)
	points := g.route(link, region.First)
	if points == nil {
		return links
	}
	first, last := points[0], points[len(points)-1]
	if max(first.X, last.X) < region.Window.X || min(first.X, last.X) > region.Window.Right() {
		return links
	}
	class := g.linkClass(link)
	nearSlots, nearPixels := g.wholeLinkLimits(region)
	switch {
	case distance(from, to) <= nearSlots && distance(first.X, last.X) <= nearPixels:
		if met != link.From {
			return links
		}
	case met == link.To:
		class = max(class, FarLink)
		points = []Point{towards(last, points[len(points)-2], linkStub), last}
	case from >= region.First && from < region.First+region.Count:
		class = max(class, FarLink)
		points = []Point{first, towards(first, points[1], RowHeight/2-BarHeight/2)}
	default:
		return links
	}
	return append(links, Link{Class: class, Points: points})
}

// LinksOf routes in full the links into and out of some blocks, with y counted from the top of the chart.
func (g *Gantt) LinksOf(blocks []plan.ID) []Link {
	var links []Link
	for _, block := range blocks {
		ref := plan.BlockRef(block)
		for _, id := range append(g.LinksInto(ref), g.LinksOutOf(ref)...) {
			if points := g.route(g.Links[id], 0); points != nil && len(links) < maxLinks {
				links = append(links, Link{Class: g.linkClass(g.Links[id]), Points: points})
			}
		}
	}
	return links
}

func (g *Gantt) linkClass(link *plan.Link) LinkClass {
	if _, violated := g.LinkSlack(link.ID); violated {
		return ViolatedLink
	}
	if g.options.Critical && g.CriticalLink(link.ID) {
		return CriticalLink
	}
	return QuietLink
}

// route leaves a bar by its top or bottom edge, which keeps a link off the label beside it.
// A link with a hidden end, or with no room to show, has no route.
func (g *Gantt) route(link *plan.Link, firstSlot int) []Point {
	fromSlot, toSlot := g.SlotOf(link.From), g.SlotOf(link.To)
	if fromSlot < 0 || toSlot < 0 {
		return nil
	}
	from, to := g.runOf(link.From), g.runReachedBy(link)
	if from.W == 0 || to.W == 0 {
		return nil
	}
	fromY := (fromSlot-firstSlot)*RowHeight + RowHeight/2
	toY := (toSlot-firstSlot)*RowHeight + RowHeight/2
	// Along one lane, with nothing between: a straight line.
	if fromSlot == toSlot && link.Type == plan.FS && to.X >= from.Right() {
		if to.X-from.Right() < linkInset {
			return nil
		}
		if g.clearBefore(link.To, from.Right()) {
			return []Point{{from.Right(), fromY}, {to.X - 1, toY}}
		}
	}
	const top, bottom = -1, 1 // the direction of an edge from its bar's middle
	leave, enter := bottom, top
	if toSlot < fromSlot {
		leave, enter = top, bottom
	} else if toSlot == fromSlot {
		enter = bottom
	}
	exit := Point{inset(from, !link.Type.FromStart()), fromY + leave*g.halfHeight(link.From)}
	// With room before the successor: one bend, into its left end.
	if !link.Type.ToFinish() && fromSlot != toSlot && exit.X <= to.X-linkInset && g.clearBefore(link.To, exit.X) {
		return []Point{exit, {exit.X, toY}, {to.X - 1, toY}}
	}
	entry := Point{inset(to, link.Type.ToFinish()), toY + enter*(g.halfHeight(link.To)+1)}
	// With both ends nearly in line: a vertical line.
	if fromSlot != toSlot && distance(exit.X, entry.X) <= 2*linkInset {
		x := min(max(entry.X, from.X+1), from.Right()-1)
		if from.W == 2*Diamond { // a milestone is left by its tip
			x = exit.X
		}
		return []Point{{x, exit.Y}, {x, entry.Y}}
	}
	// Otherwise: two bends, along the gap between the successor's row and the next.
	gutter := toY + enter*(RowHeight/2+1)
	return []Point{exit, {exit.X, gutter}, {entry.X, gutter}, entry}
}

// clearBefore reports whether an item's lane has no other bar and no label between an x and the item.
func (g *Gantt) clearBefore(ref plan.Ref, x int) bool {
	if ref.Kind != plan.KindBlock || g.previous == nil || g.previous[ref.ID] == 0 {
		return true
	}
	before := g.bar(g.previous[ref.ID], 0)
	return before.Lettered.Right() <= x
}

// How far a link keeps from a label's ends, and from its middle line.
const (
	besideLabel = 3
	aroundLabel = 9
)

// passBehind breaks a link at each label in its way. The bars run from top to bottom.
func (l *Link) passBehind(bars []Bar) {
	from, to := l.Points[0], l.Points[1]
	top, bottom := min(from.Y, to.Y), max(from.Y, to.Y)
	if bottom-top < RowHeight {
		return
	}
	first, _ := slices.BinarySearchFunc(bars, top, func(bar Bar, y int) int { return bar.Y - y })
	lastY := -1
	for i := first; i < len(bars) && bars[i].Y+RowHeight-1 <= bottom; i++ {
		bar := &bars[i]
		inTheWay := bar.Lettered.W > 0 && from.X >= bar.Lettered.X-besideLabel && from.X <= bar.Lettered.Right()+besideLabel
		if !inTheWay || bar.Y == lastY {
			continue
		}
		lastY = bar.Y
		middle := bar.Y + RowHeight/2
		if bar.Ref.Kind == plan.KindGroup {
			middle -= 3 // its name is above its bracket
		}
		gap := Break{From: Point{from.X, middle - aroundLabel}, To: Point{from.X, middle + aroundLabel}}
		if to.Y < from.Y {
			gap = Break{From: gap.To, To: gap.From}
		}
		l.Breaks = append(l.Breaks, gap)
	}
	if to.Y < from.Y {
		slices.Reverse(l.Breaks)
	}
}

// runReachedBy is the part of its successor that a link is drawn to: the work left, if that is what the link keeps waiting.
func (g *Gantt) runReachedBy(link *plan.Link) Run {
	if link.To.Kind != plan.KindBlock || link.Type.ToFinish() || g.Wait(link.To.ID) == 0 {
		return g.runOf(link.To)
	}
	b := g.Blocks[link.To.ID]
	dates := g.Dates[b.ID]
	if slack, _ := g.LinkSlack(link.ID); slack < g.Wait(b.ID) && b.Remaining() > 0 {
		dates.Start = g.Resume(b, dates)
	}
	return g.run(g.ClockOf(b), dates)
}

func (g *Gantt) halfHeight(ref plan.Ref) int {
	if ref.Kind == plan.KindBlock && g.Blocks[ref.ID].Milestone() {
		return Diamond
	}
	return BarHeight / 2
}

// inset is the x at which a link meets a bar, just inside its start or its end.
func inset(run Run, atEnd bool) int {
	if atEnd {
		return run.Right() - min(linkInset, run.W/2)
	}
	return run.X + min(linkInset, run.W/2)
}

func distance(a, b int) int { return max(a-b, b-a) }

// towards steps from a point along a horizontal or vertical line, by at most a length.
func towards(from, to Point, length int) Point {
	dx := min(max(to.X-from.X, -length), length)
	dy := min(max(to.Y-from.Y, -length), length)
	return Point{from.X + dx, from.Y + dy}
}

// Arrowhead gives the two barbs behind the link's last point.
func (l Link) Arrowhead() (Point, Point) {
	tip, before := l.Points[len(l.Points)-1], l.Points[len(l.Points)-2]
	back := towards(tip, before, 3)
	dx, dy := back.X-tip.X, back.Y-tip.Y
	return Point{back.X + dy, back.Y + dx}, Point{back.X - dy, back.Y - dx}
}

// Corner gives the points, before and after one of the link's bends, between which it is rounded.
func (l Link) Corner(i int) (Point, Point) {
	const radius = 3
	return towards(l.Points[i], l.Points[i-1], radius), towards(l.Points[i], l.Points[i+1], radius)
}
