package chart

import "github.com/palmaplan/palmaplan/layout/plan"

// reach is how far a link may go and still be drawn whole; beyond it, it shows its two ends until it is selected.
// In full, such links would bury a large chart, and every band would have to look at every link.
func (g *Gantt) reach(region Region) (slots, pixels int) {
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
	nearSlots, nearPixels := g.reach(region)
	span := g.Span(Run{region.Window.X - nearPixels, region.Window.W + 2*nearPixels})
	var ends []plan.Ref
	for i := max(region.First-nearSlots, 0); i <= min(last+nearSlots, g.Slots-1); i++ {
		if crossed := g.crossedFrom(i, nearSlots); int(crossed.above) < i-last || int(crossed.below) < region.First-i {
			continue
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

// crossing is how many slots the links out of a slot go up and down, counting only those that are drawn whole.
type crossing struct {
	above, below int16
	within       int16 // the reach that it was measured for
}

// crossedFrom remembers its answers, so that a region need not look at the links of every slot around it.
func (g *Gantt) crossedFrom(slot, nearSlots int) crossing {
	crossed := &g.crossings[slot]
	if int(crossed.within) == nearSlots {
		return *crossed
	}
	*crossed = crossing{within: int16(nearSlots)}
	follow := func(ref plan.Ref) {
		for _, id := range g.LinksOutOf(ref) {
			if to := g.SlotOf(g.Links[id].To); distance(slot, to) <= nearSlots {
				crossed.above, crossed.below = max(crossed.above, int16(slot-to)), max(crossed.below, int16(to-slot))
			}
		}
	}
	if ref := g.RowAt(slot); ref.Kind == plan.KindGroup {
		follow(ref)
	}
	for id := g.slots[slot].first; id != 0; id = g.next[id] {
		follow(plan.BlockRef(id))
	}
	return *crossed
}

// appendLink adds a near link when met from its predecessor, and of a far one the end from which it is met.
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
	nearSlots, nearPixels := g.reach(region)
	switch {
	case distance(from, to) <= nearSlots && distance(first.X, last.X) <= nearPixels:
		if met != link.From {
			return links
		}
	case met == link.To:
		class, points = max(class, FarLink), []Point{towards(last, points[len(points)-2], linkStub), last}
	case from >= region.First && from < region.First+region.Count:
		class, points = max(class, FarLink), []Point{first, towards(first, points[1], RowHeight/2-BarHeight/2)}
	default:
		return links
	}
	return append(links, Link{class, points})
}

// LinksOf routes in full the links into and out of some blocks, with y counted from the top of the chart.
func (g *Gantt) LinksOf(blocks []plan.ID) []Link {
	var links []Link
	for _, block := range blocks {
		ref := plan.BlockRef(block)
		for _, id := range append(g.LinksInto(ref), g.LinksOutOf(ref)...) {
			if points := g.route(g.Links[id], 0); points != nil && len(links) < maxLinks {
				links = append(links, Link{g.linkClass(g.Links[id]), points})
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
	from, to := g.runOf(link.From), g.runOf(link.To)
	if from.W == 0 || to.W == 0 {
		return nil
	}
	fromY, toY := (fromSlot-firstSlot)*RowHeight+RowHeight/2, (toSlot-firstSlot)*RowHeight+RowHeight/2
	if fromSlot == toSlot && link.Type == plan.FS && to.X >= from.Right() {
		if to.X-from.Right() < linkInset {
			return nil
		}
		return []Point{{from.Right(), fromY}, {to.X - 1, toY}}
	}
	leave, enter := 1, -1 // by the bottom edge, and by the top one
	if toSlot < fromSlot {
		leave, enter = -1, 1
	} else if toSlot == fromSlot {
		enter = 1
	}
	exit := Point{inset(from, !link.Type.FromStart()), fromY + leave*g.halfHeight(link.From)}
	if !link.Type.ToFinish() && fromSlot != toSlot && exit.X <= to.X-linkInset {
		return []Point{exit, {exit.X, toY}, {to.X - 1, toY}}
	}
	entry := Point{inset(to, link.Type.ToFinish()), toY + enter*(g.halfHeight(link.To)+1)}
	if fromSlot != toSlot && distance(exit.X, entry.X) <= 2*linkInset {
		x := min(max(entry.X, from.X+1), from.Right()-1)
		if from.W == 2*Diamond {
			x = exit.X
		}
		return []Point{{x, exit.Y}, {x, entry.Y}}
	}
	gutter := toY + enter*(RowHeight/2+1)
	return []Point{exit, {exit.X, gutter}, {entry.X, gutter}, entry}
}

func (g *Gantt) halfHeight(ref plan.Ref) int {
	if ref.Kind == plan.KindBlock && g.Blocks[ref.ID].Milestone() {
		return Diamond
	}
	return BarHeight / 2
}

func inset(run Run, atEnd bool) int {
	if atEnd {
		return run.Right() - min(linkInset, run.W/2)
	}
	return run.X + min(linkInset, run.W/2)
}

func distance(a, b int) int { return max(a-b, b-a) }

// towards steps from a point along a horizontal or vertical line, by at most a length.
func towards(from, to Point, length int) Point {
	return Point{from.X + min(max(to.X-from.X, -length), length), from.Y + min(max(to.Y-from.Y, -length), length)}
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
