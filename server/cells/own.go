package cells

import (
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/scene"
	"github.com/palmaplan/palmaplan/server/fields"
)

type (
	readers = map[plan.Kind]func(*Table, plan.Ref) Cell
	writers = map[plan.Kind]func(*Table, plan.Ref, string) ([]Command, error)
)

const (
	block = plan.KindBlock
	group = plan.KindGroup
)

// The names of the columns that other packages know.
const (
	Label          = "label"
	ID             = "id"
	StartVariance  = "start_variance"
	FinishVariance = "variance"
)

// The usual widths, in pixels.
const (
	dateWidth   = 76
	numberWidth = 84
	moneyWidth  = 100
	textWidth   = 140
)

// ownColumns are the name, the dates, the links and what follows from them, which have rules of their own.
func (t *Table) ownColumns() []*Column {
	columns := []*Column{
		{
			Name: Label, Title: nameTitle.In(t.Lang), Width: 160, aliases: []string{"name"},
			read: ofBoth((*Table).name), write: writers{block: rename, group: rename, plan.KindLine: rename},
		},
		{
			Name: "start", Title: startTitle.In(t.Lang), Width: 72, Numeric: true,
			read: ofBoth((*Table).start), write: writers{block: move, group: move},
		},
		{
			Name: "end", Title: endTitle.In(t.Lang), Width: 72, Numeric: true, aliases: []string{"finish"},
			read: ofBoth((*Table).end), write: writers{block: setEnd},
		},
		{
			Name: "duration", Title: durationTitle.In(t.Lang), Width: 64, Numeric: true,
			read: ofBoth((*Table).duration), write: writers{block: setDuration},
		},
		{
			Name: "progress", Title: progressTitle.In(t.Lang), Width: numberWidth, Numeric: true, aliases: []string{"percent"},
			read: ofBoth((*Table).progress), write: writers{block: setProgress, group: setProgress},
		},
		{
			Name: "people", Title: peopleTitle.In(t.Lang), Width: 120, aliases: []string{"members", "member", "person"},
			read: readers{block: (*Table).people}, write: writers{block: (*Table).setPeople},
		},
		{
			Name: "predecessors", Title: predecessorsTitle.In(t.Lang), Width: textWidth,
			read: ofBoth((*Table).predecessors), write: writers{block: (*Table).setPredecessors, group: (*Table).setPredecessors},
		},
		{
			Name: "work", Title: workTitle.In(t.Lang), Width: dateWidth, Numeric: true,
			read: ofBoth((*Table).work), write: writers{block: setWork},
		},
		{Name: "successors", Title: successorsTitle.In(t.Lang), Width: textWidth, read: ofBoth((*Table).successors)},
		{Name: "group", Title: groupTitle.In(t.Lang), Width: textWidth, read: readers{block: (*Table).groupName}},
	}
	if t.Partial { // its IDs are not the schedule's own, and float depends on the rest
		return columns
	}
	return append(columns,
		&Column{Name: ID, Title: idTitle.In(t.Lang), Width: 48, Numeric: true, read: ofBoth(number)},
		t.lengthColumn("float", &floatTitle, (*layout.Analysis).ShownFloat),
		t.lengthColumn("free_float", &freeFloatTitle, freeFloat),
		t.varianceColumn(FinishVariance, &varianceTitle, func(span plan.Span) plan.Time { return span.End }),
		t.varianceColumn(StartVariance, &startVarianceTitle, func(span plan.Span) plan.Time { return span.Start }),
	)
}

func ofBoth(read func(*Table, plan.Ref) Cell) readers { return readers{block: read, group: read} }

func (t *Table) name(ref plan.Ref) Cell { return textCell(t.Name(ref)) }

func (t *Table) groupName(ref plan.Ref) Cell {
	return textCell(t.Name(plan.GroupRef(t.GroupOf(t.Blocks[ref.ID]))))
}

// number shows a block's ID without its letter, as the column of predecessors takes it.
func number(_ *Table, ref plan.Ref) Cell {
	return numberCell(strings.TrimPrefix(ref.String(), "b"), float64(ref.ID))
}

func (t *Table) moments(ref plan.Ref) (start, end plan.Moment) {
	if ref.Kind == group {
		return t.ExtentMoments(t.GroupExtent(ref.ID))
	}
	return t.Moments(ref.ID)
}

// dateCell is ordered by its ISO form.
func (t *Table) dateCell(date plan.Moment) Cell {
	return Cell{Text: chart.ShortDate(date, t.Today, t.Lang), Typed: date.String()}
}

func (t *Table) start(ref plan.Ref) Cell {
	start, _ := t.moments(ref)
	return t.dateCell(start)
}

func (t *Table) end(ref plan.Ref) Cell {
	_, end := t.moments(ref)
	return t.dateCell(end)
}

// placeOf gives the dates of a block or group in some state, and the clock that measures them.
func placeOf(a *layout.Analysis, ref plan.Ref) (*plan.Clock, plan.Span) {
	if ref.Kind == group {
		return a.Clock(0), a.GroupExtent(ref.ID).Span
	}
	return a.ClockOf(a.Blocks[ref.ID]), a.Dates[ref.ID]
}

func (t *Table) lengthCell(clock *plan.Clock, length plan.Minutes) Cell {
	return numberCell(chart.Length(clock, length, t.Lang), float64(length)/float64(clock.DayLength))
}

func (t *Table) duration(ref plan.Ref) Cell {
	clock, span := placeOf(t.Analysis, ref)
	if ref.Kind == group {
		return t.lengthCell(clock, clock.Between(span.Start, span.End))
	}
	return t.lengthCell(clock, t.Blocks[ref.ID].Duration)
}

// work is all the work of a block or a group. The field of that name holds only what a block states.
func (t *Table) work(ref plan.Ref) Cell {
	blocks := []plan.ID{ref.ID}
	if ref.Kind == group {
		blocks = t.Outline().BlocksIn(ref.ID)
	}
	var minutes int64
	for _, id := range blocks {
		minutes += t.WorkOf(t.Blocks[id]).Work
	}
	return numberCell(fields.WorkValue(t.Schedule, minutes).In(t.Lang), float64(minutes))
}

// setWork leaves alone a block that is given the work that it has, as a pasted copy of its row is.
func setWork(t *Table, ref plan.Ref, text string) ([]Command, error) {
	if text == t.work(ref).Typed {
		return nil, nil
	}
	return setField(ref, fields.Find(block, "work"), text)
}

func (t *Table) progress(ref plan.Ref) Cell {
	if ref.Kind == group {
		return t.percentCell(t.Progress(ref.ID).Percent())
	}
	return t.percentCell(chart.Percent(t.Blocks[ref.ID]))
}

func (t *Table) percentCell(percent int) Cell {
	return numberCell(percentage.With(percent).In(t.Lang), float64(percent))
}

func freeFloat(a *layout.Analysis, id plan.ID) (*plan.Clock, plan.Minutes) {
	return a.ClockOf(a.Blocks[id]), a.FreeFloat(id)
}

// lengthColumn shows some float, which a finished block no longer has.
func (t *Table) lengthColumn(name string, title *plan.Phrase, float func(*layout.Analysis, plan.ID) (*plan.Clock, plan.Minutes)) *Column {
	read := func(t *Table, ref plan.Ref) Cell {
		b := t.Blocks[ref.ID]
		if b.Finished() {
			return Cell{}
		}
		return t.lengthCell(float(t.Analysis, b.ID))
	}
	return &Column{Name: name, Title: title.In(t.Lang), Width: numberWidth, Numeric: true, read: readers{block: read}}
}

// varianceColumn shows how much later one edge is than in the reference.
func (t *Table) varianceColumn(name string, title *plan.Phrase, edge func(plan.Span) plan.Time) *Column {
	read := func(t *Table, ref plan.Ref) Cell {
		if t.Reference == nil || t.Reference.Get(ref) == nil {
			return Cell{}
		}
		clock, now := placeOf(t.Analysis, ref)
		_, before := placeOf(t.Reference, ref)
		if now.Start == 0 || before.Start == 0 { // an empty group
			return Cell{}
		}
		shift := clock.Between(edge(before), edge(now))
		cell := t.lengthCell(clock, shift)
		if shift != 0 {
			cell.Text = scene.Shift(clock, shift, t.Lang)
		}
		return cell
	}
	return &Column{Name: name, Title: title.In(t.Lang), Width: 100, Numeric: true, read: ofBoth(read)}
}

func rename(_ *Table, ref plan.Ref, text string) ([]Command, error) {
	switch ref.Kind {
	case group:
		return []Command{{"op": "update_group", "group": ref.String(), "name": text}}, nil
	case plan.KindLine:
		return []Command{{"op": "update_line", "line": ref.String(), "name": text}}, nil
	}
	return []Command{{"op": "update_block", "block": ref.String(), "label": text}}, nil
}

func move(t *Table, ref plan.Ref, text string) ([]Command, error) {
	return []Command{{"op": "move_periods", "blocks": []string{ref.String()}, "to": text}}, t.require(ref, text)
}

func setEnd(t *Table, ref plan.Ref, text string) ([]Command, error) {
	if t.Blocks[ref.ID].Milestone() {
		return move(t, ref, text)
	}
	return []Command{{"op": "resize_period", "block": ref.String(), "end": text}}, t.require(ref, text)
}

func setDuration(t *Table, ref plan.Ref, text string) ([]Command, error) {
	return []Command{{"op": "resize_period", "block": ref.String(), "duration": text}}, t.require(ref, text)
}

// require refuses to clear a cell that always has a value.
func (t *Table) require(ref plan.Ref, text string) error {
	if text == "" {
		return plan.Refuse(plan.Invalid, datesNeeded.With(plan.Quoted(t.Name(ref))))
	}
	return nil
}

func setProgress(_ *Table, ref plan.Ref, text string) ([]Command, error) {
	percent, err := readPercent(text)
	command := Command{"op": "update_progress", "percent": percent}
	if ref.Kind == group {
		command["blocks"] = []string{ref.String()}
	} else {
		command["block"] = ref.String()
	}
	return []Command{command}, err
}

func readPercent(text string) (int, error) {
	digits := strings.TrimSpace(strings.TrimSuffix(text, "%"))
	percent, err := strconv.Atoi(digits)
	if text != "" && (err != nil || percent < 0) {
		return 0, plan.Refuse(plan.Invalid, notAPercentage.With(plan.Quoted(text)))
	}
	return percent, nil
}
