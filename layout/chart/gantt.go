package chart

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Options say what a Gantt shows. Only Zoom is required.
type Options struct {
	Lang     plan.Lang
	Today    plan.Day
	Zoom     Zoom
	Critical bool      // mark the critical path
	Kept     []bool    // by block ID; nil keeps everything, empty lines included
	Folded   []bool    // by group ID
	Shadow   *Shadow   // may be nil
	Cover    plan.Span // time that the axis must reach besides the blocks'
	Listed   bool      // every block has a slot of its own, as in a table
	People   bool      // rows tell who works on their blocks

	SoughtGroups []plan.ID    // groups that show even if Kept leaves them empty
	Awaited      []plan.Ref   // the blocks and groups that other schedules wait for
	Arrangement  *Arrangement // nil follows the outline; any other needs Listed
}

// Gantt is a schedule laid out in slots. A group takes one, and a line one for each of its lanes.
// It is not safe for concurrent use.
type Gantt struct {
	Sheet
	*layout.Analysis

	options          Options
	rows             []layout.Row // of the outline or the arrangement
	slots            []slot
	blockSlots       []int32    // by block ID: one more than its slot, or 0 if it is not shown
	groupSlots       []int32    // likewise
	next             []plan.ID  // by block ID: the next block of its lane
	previous         []plan.ID  // and the one before; nil until a line has two
	linkSpans        []linkSpan // by slot, filled as regions are drawn
	slotsFollowDates bool       // the slots depend on the blocks' dates or labels
}

// slot is a strip of RowHeight: a group's heading, or one lane of a line.
type slot struct {
	row   int32   // in Gantt.rows
	first plan.ID // the earliest block, or 0; Gantt.next gives the others
}

// NewGantt lays a schedule out. The work is linear in its size; drawing a region then costs what the region holds.
func NewGantt(a *layout.Analysis, options Options) *Gantt {
	g := &Gantt{
		Sheet:            Sheet{Lang: options.Lang, Today: options.Today},
		options:          options,
		blockSlots:       make([]int32, len(a.Blocks)),
		groupSlots:       make([]int32, len(a.Groups)),
		next:             make([]plan.ID, len(a.Blocks)),
		slotsFollowDates: options.Kept != nil,
	}
	g.setState(a)
	outline := a.Outline()
	g.rows = outline.Rows
	if options.Arrangement != nil {
		g.rows = options.Arrangement.Rows
	}
	g.slots = make([]slot, 0, len(g.rows))
	for i := int32(0); int(i) < len(g.rows); {
		row := g.rows[i]
		next := i + 1
		switch {
		case row.Ref.Kind == plan.KindLine:
			g.addLine(i, outline.BlocksOn(row.Ref.ID))
		case !g.holdsKept(g.rows[i:row.End]):
			next = row.End // skip the row and its contents
		case row.Ref.Kind == plan.KindBlock:
			g.addLine(i, []plan.ID{row.Ref.ID})
		case row.Ref.Kind == KindHeading:
			g.slots = append(g.slots, slot{row: i})
		default:
			g.slots = append(g.slots, slot{row: i})
			g.groupSlots[row.Ref.ID] = int32(len(g.slots))
			if g.folded(row.Ref.ID) {
				next = row.End
			}
		}
		i = next
	}
	g.Slots = len(g.slots)
	g.linkSpans = make([]linkSpan, len(g.slots))
	return g
}

// setState takes a state's dates, and an axis that reaches them.
func (g *Gantt) setState(a *layout.Analysis) {
	span := a.Covered().Union(g.options.Cover)
	if shadow := g.options.Shadow; shadow != nil {
		for _, dates := range shadow.Dates {
			span = span.Union(dates)
		}
	}
	if span.Start == 0 {
		span = plan.Span{Start: a.Settings.Start, End: a.Settings.Start}
	}
	const near = 13 * plan.MinutesPerWeek // the axis reaches today only if it is this close
	if today := g.Today.Midnight(); today > span.Start-near && today < span.End+near {
		span = span.Union(plan.Span{Start: today, End: today})
	}
	g.Analysis = a
	g.clock = a.Clock(0)
	g.Axis = newAxis(g.options.Zoom, span)
}

// Next lays out another state of the schedule, keeping the slots if they cannot have changed. It returns nil otherwise.
func (g *Gantt) Next(a *layout.Analysis) *Gantt {
	if g.slotsFollowDates || !g.SameShape(a.Schedule) {
		return nil
	}
	next := *g
	next.setState(a)
	return &next
}

// Preview shows moved blocks in the slots they had, over their old places, so that nothing jumps under the pointer.
func (g *Gantt) Preview(a *layout.Analysis) *Gantt {
	preview := *g
	preview.Analysis = a
	if g.options.Shadow == nil {
		preview.options.Shadow = &Shadow{Dates: g.Dates, Traits: make([]Traits, len(a.Dates))}
		for id, span := range g.Dates {
			if span != a.Dates[id] {
				preview.options.Shadow.Traits[id] = Changed
			}
		}
	}
	return &preview
}

func (g *Gantt) kept(id plan.ID) bool { return g.options.Kept == nil || g.options.Kept[id] }

func (g *Gantt) folded(group plan.ID) bool {
	return int(group) < len(g.options.Folded) && g.options.Folded[group]
}

// FoldedOver lists the folded groups that hide a block.
func (g *Gantt) FoldedOver(block plan.ID) (groups []plan.ID) {
	for id := g.GroupOf(g.Blocks[block]); id != 0; id = g.Groups[id].Parent {
		if g.folded(id) {
			groups = append(groups, id)
		}
	}
	return groups
}

func (g *Gantt) holdsKept(rows []layout.Row) bool {
	if g.options.Kept == nil {
		return true
	}
	for _, row := range rows {
		var kept bool
		switch row.Ref.Kind {
		case plan.KindLine:
			kept = slices.ContainsFunc(g.Outline().BlocksOn(row.Ref.ID), g.kept)
		case plan.KindBlock:
			kept = g.kept(row.Ref.ID)
		case plan.KindGroup:
			kept = slices.Contains(g.options.SoughtGroups, row.Ref.ID)
		}
		if kept {
			return true
		}
	}
	return false
}

// maxLabelledLanes is how many lanes a line may take to give every label its room.
const maxLabelledLanes = 8

// addLine gives a line a slot for each lane that its blocks need.
func (g *Gantt) addLine(row int32, blocks []plan.ID) {
	if len(blocks) == 1 && g.kept(blocks[0]) {
		g.slots = append(g.slots, slot{row, blocks[0]})
		g.blockSlots[blocks[0]] = int32(len(g.slots))
		return
	}
	var byStart []uint64 // a start in the high half and an ID in the low one, which sorts faster than a struct
	for _, id := range blocks {
		if g.kept(id) {
			byStart = append(byStart, uint64(g.Dates[id].Start)<<32|uint64(id))
		}
	}
	if byStart == nil {
		if g.options.Kept == nil {
			g.slots = append(g.slots, slot{row: row})
		}
		return
	}
	g.slotsFollowDates = true
	if g.previous == nil {
		g.previous = make([]plan.ID, len(g.next))
	}
	slices.Sort(byStart)
	labelsFit := g.packLanes(row, byStart, true)
	if !labelsFit {
		g.packLanes(row, byStart, false)
	}
}

// packLanes puts each block in the first lane with room for it. With labelled, the room includes a label
// beside the bar, and it gives up if that takes too many lanes.
func (g *Gantt) packLanes(row int32, byStart []uint64, labelled bool) bool {
	const searched = 64 // the last lanes only, which keeps a pile of blocks linear
	type lane struct {
		last plan.ID
		end  int
	}
	var lanes []lane
	base := len(g.slots)
	for _, key := range byStart {
		id := plan.ID(uint32(key))
		start, end := int(g.Dates[id].Start), int(g.Dates[id].End)
		if labelled {
			start, end = g.footprint(id) // pixels instead of minutes
		} else if g.Blocks[id].Milestone() {
			end++ // so that two at the same instant get a lane each
		}
		i := max(len(lanes)-searched, 0)
		for i < len(lanes) && (g.options.Listed || lanes[i].end > start) {
			i++
		}
		g.previous[id] = 0
		switch {
		case i < len(lanes):
			g.next[lanes[i].last] = id
			g.previous[id] = lanes[i].last
		case labelled && i == maxLabelledLanes:
			g.slots = g.slots[:base]
			return false
		default:
			lanes = append(lanes, lane{})
			g.slots = append(g.slots, slot{row, id})
		}
		lanes[i] = lane{last: id, end: end}
		g.next[id] = 0
		g.blockSlots[id] = int32(base + i + 1)
	}
	return true
}

// SlotOf is where a block or group is shown, or -1 if it is not.
func (g *Gantt) SlotOf(ref plan.Ref) int {
	slots := g.blockSlots
	if ref.Kind == plan.KindGroup {
		slots = g.groupSlots
	}
	if int(ref.ID) >= len(slots) {
		return -1
	}
	return int(slots[ref.ID]) - 1
}

// RowAt is the row of a slot, or nothing outside the chart.
func (g *Gantt) RowAt(slot int) plan.Ref {
	if slot < 0 || slot >= g.Slots {
		return plan.Ref{}
	}
	return g.rows[g.slots[slot].row].Ref
}

// Break is the nearest slot, at or before this one, at which a group or line begins.
func (g *Gantt) Break(slot int) int {
	for slot > 0 && slot < g.Slots && g.slots[slot-1].row == g.slots[slot].row {
		slot--
	}
	return slot
}

// OpeningSlot is the first slot with a block during a span, or the heading just above it.
// With workLeft, it passes over finished blocks, unless they are all that the span has.
func (g *Gantt) OpeningSlot(span plan.Span, workLeft bool) int {
	for i, s := range g.slots {
		for id := s.first; id != 0; id = g.next[id] {
			during := g.Dates[id].End >= span.Start && g.Dates[id].Start <= span.End
			if !during || (workLeft && g.Blocks[id].Finished()) {
				continue
			}
			top := g.Break(i)
			for top > 0 && g.slots[top-1].first == 0 {
				top--
			}
			return top
		}
	}
	if workLeft {
		return g.OpeningSlot(span, false)
	}
	return 0
}

// SlotStandingFor is the slot of a block or group, or else that of a folded group around it, or else -1.
func (g *Gantt) SlotStandingFor(ref plan.Ref) int {
	if g.Get(ref) == nil || (ref.Kind != plan.KindBlock && ref.Kind != plan.KindGroup) {
		return -1
	}
	if slot := g.SlotOf(ref); slot >= 0 {
		return slot
	}
	group := ref.ID
	if ref.Kind == plan.KindBlock {
		group = g.GroupOf(g.Blocks[ref.ID])
	}
	for ; group != 0; group = g.Groups[group].Parent {
		if slot := g.SlotOf(plan.GroupRef(group)); slot >= 0 && g.folded(group) {
			return slot
		}
	}
	return -1
}
