package scene

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/paint"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// gesture is what a hand did, in the columns of the chart, turned into a command:
//
//	move STEPS ID...   week STEPS ID...   start STEPS ID   end STEPS ID   create FROM_X TO_X Y
type gesture struct {
	held      plan.Ref     // the block or group under the hand
	command   edit.Command // nil for a block to create, which has no label yet
	op        string
	blocks    []string
	arguments []string // names and values in turn

	after   *layout.Analysis
	refusal error
}

// maxSteps keeps a drag within the range of an instant.
const maxSteps = 20_000

// readGesture gives a gesture with no op for a text that makes no sense or changes nothing.
func readGesture(gantt *chart.Gantt, text string) *gesture {
	g := &gesture{}
	parts := words(text)
	if len(parts) < 3 {
		return g
	}
	verb := parts[0]
	if len(parts) == 4 && verb == "create" {
		g.create(gantt, number(parts[1]), number(parts[2]))
		g.locate(gantt, number(parts[3])/chart.RowHeight)
		return g
	}
	g.drag(gantt, verb, clamp(number(parts[1]), -maxSteps, maxSteps), parts[2:])
	return g
}

// drag moves some items, or one edge of the first, by some columns.
func (g *gesture) drag(gantt *chart.Gantt, verb string, steps int, ids []string) {
	g.held, _ = plan.ParseRef(ids[0])
	for _, id := range ids {
		if _, isID := plan.ParseRef(id); !isID {
			return
		}
	}
	clock, span := placeOf(gantt.Analysis, g.held)
	if steps == 0 || span.Start == 0 {
		return
	}
	edge := span.Start
	if verb == "end" {
		edge = span.End
	}
	unit := min(gantt.Zoom.Unit(), clock.DayLength)
	by := workCrossed(clock, edge, steps, gantt.Zoom.Unit())
	switch {
	case verb == "week":
		by = plan.Minutes(steps) * clock.WeekLength
	case by == 0: // onto time off: go on to the work beyond it
		by = plan.Minutes(clamp(steps, -1, 1)) * unit
	}
	if verb == "start" || verb == "end" {
		g.resize(clock, span, verb, by, unit)
		return
	}
	move := edit.MovePeriods{Blocks: ids, By: clock.Text(by)}
	g.command = move
	g.op = "move_periods"
	g.blocks = ids
	g.arguments = []string{"by", move.By}
}

// workCrossed is the working time that an edge crosses in some columns.
// An edge in the middle of a day's work keeps its place in the day when it lands on a day off.
func workCrossed(clock *plan.Clock, edge plan.Time, steps int, column plan.Minutes) plan.Minutes {
	target := max(edge+plan.Time(steps)*plan.Time(column), 1)
	by := clock.Between(edge, target)
	done := clock.Between(edge.Day().Midnight(), edge)
	left := clock.WorkOn(edge.Day(), edge.Day()) - done
	switch {
	case column < plan.MinutesPerDay || done == 0 || left == 0 || clock.WorkOn(target.Day(), target.Day()) > 0:
		return by
	case steps < 0:
		return by - left
	}
	return by + done
}

// placeOf gives the dates of a block or group, or none.
func placeOf(a *layout.Analysis, ref plan.Ref) (*plan.Clock, plan.Span) {
	switch {
	case ref.Kind == plan.KindBlock && a.Block(ref.ID) != nil:
		return a.ClockOf(a.Blocks[ref.ID]), a.Dates[ref.ID]
	case ref.Kind == plan.KindGroup && a.Group(ref.ID) != nil:
		return a.Clock(0), a.GroupExtent(ref.ID).Span
	}
	return nil, plan.Span{}
}

// resize moves one edge, and leaves at least a unit of work. A milestone has no edges.
func (g *gesture) resize(clock *plan.Clock, span plan.Span, edge string, by, unit plan.Minutes) {
	spare := max(clock.Between(span.Start, span.End)-unit, 0)
	command := edit.ResizePeriod{Block: g.held.String()}
	var date string
	if edge == "start" {
		by = min(by, spare)
		date = clock.StartMoment(clock.StartAt(clock.Offset(span.Start) + by)).String()
		command.Start = date
	} else {
		by = max(by, -spare)
		date = clock.EndMoment(clock.EndAt(clock.Offset(span.End) + by)).String()
		command.End = date
	}
	if by != 0 && g.held.Kind == plan.KindBlock && span.Start != span.End {
		g.command = command
		g.op = "resize_period"
		g.arguments = []string{"block", command.Block, edge, date}
	}
}

// create covers the columns between two pixels, counted from the origin of time.
func (g *gesture) create(gantt *chart.Gantt, from, to int) {
	column := plan.Time(gantt.Zoom.Unit())
	columnStart := func(x int) plan.Time {
		at := gantt.At(x - gantt.Left)
		return at - at%column
	}
	start := columnStart(min(from, to))
	end := columnStart(max(from, to)) + column
	clock := gantt.Clock(0)
	shortest := min(plan.Minutes(column), clock.DayLength)
	span := clock.SpanAt(clock.Offset(start), max(clock.Between(start, end), shortest))
	g.arguments = []string{"start", clock.StartMoment(span.Start).String(), "end", clock.EndMoment(span.End).String()}
}

// locate puts a new block on a slot's line if that has a name, and else on a row of its own just below the slot.
// add_row is an edit of server/cells.
func (g *gesture) locate(gantt *chart.Gantt, slot int) {
	ref := gantt.RowAt(slot)
	g.op = "add_row"
	switch {
	case ref.Kind == plan.KindLine && gantt.Name(ref) != "":
		g.op = "add_block"
		g.arguments = append(g.arguments, "line", ref.String())
	case ref.Kind == plan.KindGroup:
		g.arguments = append(g.arguments, "into", ref.String())
	case ref.Kind != chart.KindHeading: // nor outside the chart
		g.arguments = append(g.arguments, "after", ref.String())
	}
}

func (g *gesture) resolve(base *layout.Analysis) {
	if g.command == nil {
		return
	}
	g.after, g.refusal = edit.Preview(base, g.command)
}

func (g *gesture) writeCommand(f *frame) {
	if g.op == "" {
		return
	}
	f.key("command").Raw("{")
	for i := 0; i < len(g.arguments); i += 2 {
		f.text(g.arguments[i], g.arguments[i+1])
	}
	if g.blocks != nil {
		f.key("blocks").Raw(`["`).More(g.blocks[0])
		for _, id := range g.blocks[1:] {
			f.Raw(`","`).More(id)
		}
		f.Raw(`"],`)
	}
	f.key("op").Raw(`"`).More(g.op).Raw(`"},`)
}

// hint words what the gesture would do: the new dates, how many other blocks follow, and the finish.
func (g *gesture) hint(p paint.Painter, before *layout.Analysis) string {
	if g.after == nil {
		return Reason(g.refusal, p.Lang)
	}
	held := layout.Extent{First: g.held.ID, Last: g.held.ID}
	if g.held.Kind == plan.KindGroup {
		held = g.after.GroupExtent(g.held.ID)
	}
	text := p.Dates(g.after.ExtentMoments(held))
	moved := 0
	for id, span := range before.Dates {
		if span != g.after.Dates[id] {
			moved++
		}
	}
	if moved > 1 {
		text += " · " + blocksMove.With(moved).In(p.Lang)
	}
	return text + " · " + FinishText(before, g.after, p.Lang)
}

// FinishText words a schedule's finish, with how far it is from an earlier state's.
func FinishText(before, after *layout.Analysis, lang plan.Lang) string {
	shift := (&layout.Difference{Before: before, After: after}).FinishShift()
	date := chart.LongDate(after.Finish(), lang)
	if shift == 0 {
		return finishStays.With(date).In(lang)
	}
	return finishMoves.With(date, Shift(after.Clock(0), shift, lang)).In(lang)
}

// Shift words working time with its sign.
func Shift(clock *plan.Clock, by plan.Minutes, lang plan.Lang) string {
	if by < 0 {
		return "−" + chart.Length(clock, -by, lang)
	}
	return "+" + chart.Length(clock, by, lang)
}
