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
//	move STEPS ID...   week STEPS ID...   start STEPS ID   end STEPS ID   create FROM_X TO_X Y   add FROM_X TO_X Y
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

func readGesture(g *chart.Gantt, text string) *gesture {
	parts, made := words(text), &gesture{}
	if len(parts) < 3 {
		return made
	}
	if len(parts) == 4 && (parts[0] == "create" || parts[0] == "add") {
		made.create(g, number(parts[1]), number(parts[2]))
		made.locate(g, number(parts[3])/chart.RowHeight, parts[0] == "add")
		return made
	}
	steps := clamp(number(parts[1]), -maxSteps, maxSteps)
	made.held, _ = plan.ParseRef(parts[2])
	clock, span := placeOf(g.Analysis, made.held)
	for _, id := range parts[2:] {
		if _, isID := plan.ParseRef(id); !isID {
			return made
		}
	}
	if steps == 0 || span.Start == 0 {
		return made
	}
	edge := span.Start
	if parts[0] == "end" {
		edge = span.End
	}
	unit := min(g.Zoom.Unit(), clock.DayLength)
	by := workCrossed(clock, edge, steps, g.Zoom.Unit())
	switch {
	case parts[0] == "week":
		by = plan.Minutes(steps) * clock.WeekLength
	case by == 0: // onto time off: go on to the work beyond it
		by = plan.Minutes(clamp(steps, -1, 1)) * unit
	}
	if parts[0] == "start" || parts[0] == "end" {
		made.resize(clock, span, parts[0], by, unit)
	} else {
		move := edit.MovePeriods{Blocks: parts[2:], By: clock.Text(by)}
		made.command, made.op, made.blocks, made.arguments = move, "move_periods", move.Blocks, []string{"by", move.By}
	}
	return made
}

// workCrossed is the working time that an edge crosses in some columns.
// An edge in the middle of a day's work keeps its place in the day when it lands on a day off.
func workCrossed(clock *plan.Clock, edge plan.Time, steps int, column plan.Minutes) plan.Minutes {
	target := max(edge+plan.Time(steps)*plan.Time(column), 1)
	by, done := clock.Between(edge, target), clock.Between(edge.Day().Midnight(), edge)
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
	if edge == "start" {
		by = min(by, spare)
		command.Start = clock.StartMoment(clock.StartAt(clock.Offset(span.Start) + by)).String()
	} else {
		by = max(by, -spare)
		command.End = clock.EndMoment(clock.EndAt(clock.Offset(span.End) + by)).String()
	}
	if by != 0 && g.held.Kind == plan.KindBlock && span.Start != span.End {
		g.command, g.op, g.arguments = command, "resize_period", []string{"block", command.Block, edge, command.Start + command.End}
	}
}

// create covers the columns between two pixels, counted from the origin of time.
func (g *gesture) create(gantt *chart.Gantt, from, to int) {
	clock, unit := gantt.Clock(0), plan.Time(gantt.Zoom.Unit())
	start, end := gantt.At(min(from, to)-gantt.Left), gantt.At(max(from, to)-gantt.Left)
	start, end = start-start%unit, end-end%unit+unit
	span := clock.SpanAt(clock.Offset(start), max(clock.Between(start, end), min(plan.Minutes(unit), clock.DayLength)))
	g.op, g.arguments = "add_block", []string{"start", clock.StartMoment(span.Start).String(), "end", clock.EndMoment(span.End).String()}
}

// locate puts a new block on a slot's line or, if it is to have a line of its own, in the slot's group.
func (g *gesture) locate(gantt *chart.Gantt, slot int, ownLine bool) {
	ref := gantt.RowAt(slot)
	if ref.Kind == plan.KindLine && ownLine {
		ref = plan.GroupRef(gantt.Lines[ref.ID].Group)
	}
	if ref.Kind == plan.KindLine {
		g.arguments = append(g.arguments, "line", ref.String())
	} else if ref.ID != 0 {
		g.arguments = append(g.arguments, "group", ref.String())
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
	text, moved := p.Dates(g.after.ExtentMoments(held)), 0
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
