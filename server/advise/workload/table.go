package workload

import (
	"cmp"
	"slices"
	"sort"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Period is the length of a table's columns, in days.
type Period plan.Day

// The periods.
const (
	Daily  Period = 1
	Weekly Period = 7
)

// Options choose what a table covers.
type Options struct {
	Period    Period
	From, To  plan.Day   // 0 for the first and last days of the work still to do
	Members   []plan.ID  // nil for all
	Elsewhere *Elsewhere // nil for none
	Today     plan.Day   // with no From, the work elsewhere opens the table no sooner than this
}

// A table has fewer columns the more members it has, so that it fits in a result. Next says where the rest begins.
const (
	maxCells   = 420
	minColumns = 8
	maxColumns = 56
)

// Table is each member's load against capacity, period by period.
type Table struct {
	Period  Period
	Window  plan.Span  // as asked for, in whole periods
	Columns []plan.Day // the first day of each
	Next    plan.Day   // the first day asked for that has no column; 0 if none
	Rows    []Row      // the most overloaded first

	schedule  *layout.Analysis
	elsewhere *Elsewhere
}

// Row is one member's line of a table.
type Row struct {
	Member    *plan.Member
	Cells     []Cell
	Excess    int64      // of all its cells
	Load      int64      // over the whole window asked for, with or without a column
	Overloads []Overload // over the whole window asked for, with or without a column
	Missed    []Share    // the blocks in other schedules that need them while they are away, within the window
}

// Cell is a member's time within one period, in percent-minutes: 6,000 is an hour at full time.
type Cell struct {
	Load     int64
	Capacity int64   // on their own week or else the schedule's calendar, less absences
	Excess   int64   // needed at moments when they are away, off or already full
	Overload int64   // the part of Excess that is beyond their capacity, away or not
	Away     bool    // for some working time
	Shares   []Share // the largest first
}

// Share is one block's part of a cell's load.
type Share struct {
	Source int // as in a Booking
	Block  plan.ID
	Load   int64
}

// Hours converts percent-minutes, to a tenth of an hour. Any work at all is at least 0.1.
func Hours(percentMinutes int64) float64 {
	tenths := (percentMinutes + 300) / 600
	if percentMinutes > 0 {
		tenths = max(tenths, 1)
	}
	return float64(tenths) / 10
}

// Tabulate builds a table.
func Tabulate(a *layout.Analysis, options Options) *Table {
	t := &Table{Period: options.Period, schedule: a, elsewhere: options.Elsewhere}
	bookings := Bookings(a)
	for id := range bookings {
		bookings[id] = t.elsewhere.withBookings(plan.ID(id), bookings[id])
	}
	t.Window = t.setColumns(a, bookings, options)
	for id, member := range a.Members {
		if member == nil || member.Kind != plan.Person || options.Members != nil && !slices.Contains(options.Members, member.ID) {
			continue
		}
		hours := t.elsewhere.hoursOf(a, member)
		load := loadOverTime(bookings[id])
		row := Row{Member: member, Cells: make([]Cell, len(t.Columns)), Overloads: overloadsOn(hours.Clock, member, bookings[id], load)}
		row.Overloads = slices.DeleteFunc(row.Overloads, func(o Overload) bool { return !t.Covers(o.span) })
		row.Missed = t.missedElsewhere(bookings[id], hours.Away)
		t.fill(&row, bookings[id], load, hours)
		t.Rows = append(t.Rows, row)
	}
	slices.SortStableFunc(t.Rows, func(a, b Row) int { return cmp.Compare(b.Excess, a.Excess) })
	return t
}

// Busiest lists the rows that have work in the window, the one with most first.
func (t *Table) Busiest() []Row {
	rows := slices.DeleteFunc(slices.Clone(t.Rows), func(row Row) bool { return row.Load == 0 })
	slices.SortStableFunc(rows, func(a, b Row) int { return cmp.Compare(b.Load, a.Load) })
	return rows
}

// Overloads lists those of all the table's members, earliest first.
func (t *Table) Overloads() []Overload {
	var overloads []Overload
	for _, row := range t.Rows {
		overloads = append(overloads, row.Overloads...)
	}
	slices.SortStableFunc(overloads, func(a, b Overload) int { return cmp.Compare(a.First, b.First) })
	return overloads
}

// AbsenceRisks lists the blocks in the table's window that lose time to an absence of one of its members.
func (t *Table) AbsenceRisks() []layout.Risk {
	listed := map[plan.ID]bool{}
	for _, row := range t.Rows {
		listed[row.Member.ID] = true
	}
	a := t.schedule
	var risks []layout.Risk
	for _, risk := range a.Risks() {
		if risk.Kind == layout.AbsentMember && listed[risk.Member] && t.Covers(WorkLeft(a.Schedule, risk.Ref.ID)) {
			risks = append(risks, risk)
		}
	}
	return risks
}

// AbsenceCount counts the AbsenceRisks, with the blocks that its rows miss elsewhere.
func (t *Table) AbsenceCount() int {
	count := len(t.AbsenceRisks())
	for _, row := range t.Rows {
		count += len(row.Missed)
	}
	return count
}

// CountsOthers reports whether the table holds work from more than its own schedule.
func (t *Table) CountsOthers() bool { return t.elsewhere != nil }

// Covers reports whether a span touches the table's window.
func (t *Table) Covers(span plan.Span) bool {
	return span.End > t.Window.Start && span.Start < t.Window.End
}

// setColumns sets the columns, and gives the window asked for.
func (t *Table) setColumns(a *layout.Analysis, bookings [][]Booking, options Options) plan.Span {
	var work plan.Span
	for _, list := range bookings {
		for _, booking := range list {
			if booking.Source != 0 {
				booking.Start = max(booking.Start, options.Today.Midnight())
			}
			if length := booking.Clock.Between(booking.Start, booking.End); length > 0 {
				work = work.Union(booking.Clock.SpanAt(booking.Clock.Offset(booking.Start), length))
			}
		}
	}
	if work.Start == 0 {
		work = plan.Span{Start: a.Settings.Start, End: a.Settings.Start + 1}
	}
	first, last := options.From, options.To
	last = max(cmp.Or(last, (work.End-1).Day()), first)
	if first == 0 {
		first = min(work.Start.Day(), last)
	}
	if t.Period == Weekly {
		first, last = first.Monday(), last.Monday()+6
	}
	rows := max(cmp.Or(len(options.Members), plan.Live(a.Members)), 1)
	columns := min(max(maxCells/rows, minColumns), maxColumns)
	for t.Next = first; t.Next <= last && len(t.Columns) < columns; t.Next += plan.Day(t.Period) {
		t.Columns = append(t.Columns, t.Next)
	}
	if t.Next > last {
		t.Next = 0
	}
	return plan.Span{Start: first.Midnight(), End: (last + 1).Midnight()}
}

func (t *Table) missedElsewhere(bookings []Booking, away []plan.Span) (missed []Share) {
	if len(away) == 0 {
		return nil
	}
	for _, booking := range bookings {
		if booking.Source == 0 || !t.Covers(booking.Span) {
			continue
		}
		first := sort.Search(len(away), func(i int) bool { return away[i].End > booking.Start })
		if timeAway(booking.Clock, booking.Span, away[first:]) == 0 {
			continue
		}
		share := Share{Source: booking.Source, Block: booking.Block}
		if len(missed) == 0 || missed[len(missed)-1] != share {
			missed = append(missed, share)
		}
	}
	return missed
}

// Joined sorts spans and merges those that overlap.
func Joined(spans []plan.Span) []plan.Span {
	slices.SortFunc(spans, func(a, b plan.Span) int { return int(a.Start - b.Start) })
	var merged []plan.Span
	for _, span := range spans {
		if last := len(merged) - 1; last >= 0 && span.Start <= merged[last].End {
			merged[last] = merged[last].Union(span)
		} else {
			merged = append(merged, span)
		}
	}
	return merged
}

// each visits the columns that a span touches, with the part of the span in each.
func (t *Table) each(span plan.Span, visit func(column int, part plan.Span)) {
	origin := t.Columns[0].Midnight()
	length := plan.Day(t.Period).Midnight()
	for i := max((span.Start-origin)/length, 0); int(i) < len(t.Columns); i++ {
		start := origin + i*length
		if start >= span.End {
			return
		}
		visit(int(i), plan.Span{Start: max(span.Start, start), End: min(span.End, start+length)})
	}
}

func (t *Table) fill(row *Row, bookings []Booking, load []steadyLoad, hours Availability) {
	a := t.schedule
	clock := hours.Clock
	away := hours.Away
	capacity := int64(row.Member.Capacity)
	cells := row.Cells
	for i, day := range t.Columns {
		cells[i].Capacity = capacity * int64(clock.WorkOn(day, day+plan.Day(t.Period)-1))
	}
	for _, span := range away {
		t.each(span, func(i int, part plan.Span) {
			lost := int64(clock.Between(part.Start, part.End))
			cells[i].Capacity -= capacity * lost
			cells[i].Away = cells[i].Away || lost > 0 || a.Clock(0).Between(part.Start, part.End) > 0
		})
	}
	for _, booking := range bookings {
		if t.Covers(booking.Span) {
			row.Load += booking.loadBefore(min(booking.End, t.Window.End)) - booking.loadBefore(max(booking.Start, t.Window.Start))
		}
		t.each(booking.Span, func(i int, part plan.Span) {
			cells[i].add(Share{booking.Source, booking.Block, booking.loadBefore(part.End) - booking.loadBefore(part.Start)})
		})
	}
	for _, s := range load {
		for len(away) > 0 && away[0].End <= s.Start {
			away = away[1:]
		}
		t.each(s.Span, func(i int, part plan.Span) {
			overload := max(s.percent-capacity, 0) * int64(s.clock.Between(part.Start, part.End))
			cells[i].Overload += overload
			cells[i].Excess += overload
			lost := timeAway(s.clock, part, away)
			if hours.OwnHours {
				lost = timeOff(s.clock, clock, part, away)
			}
			cells[i].Excess += min(s.percent, capacity) * int64(lost)
		})
	}
	for _, cell := range cells {
		slices.SortStableFunc(cell.Shares, func(a, b Share) int { return cmp.Compare(b.Load, a.Load) })
		row.Excess += cell.Excess
	}
}

// timeAway is the working time of a span that falls within some absences, which are in order.
func timeAway(clock *plan.Clock, span plan.Span, away []plan.Span) (lost plan.Minutes) {
	for i := 0; i < len(away) && away[i].Start < span.End; i++ {
		lost += worked(clock, span, away[i])
	}
	return lost
}

// timeOff is timeAway, with the time that lies outside a member's own hours.
func timeOff(clock, own *plan.Clock, span plan.Span, away []plan.Span) plan.Minutes {
	lost := clock.Between(span.Start, span.End)
	for _, shift := range own.AppendShifts(nil, span) {
		lost -= clock.Between(shift.Start, shift.End) - timeAway(clock, shift, away)
	}
	return lost
}

func (c *Cell) add(share Share) {
	c.Load += share.Load
	if last := len(c.Shares) - 1; last >= 0 && c.Shares[last].Block == share.Block && c.Shares[last].Source == share.Source {
		c.Shares[last].Load += share.Load
	} else if share.Load > 0 {
		c.Shares = append(c.Shares, share)
	}
}

// DuringAbsence is the rest of Excess: work that they could do if they were there.
func (c Cell) DuringAbsence() int64 { return c.Excess - c.Overload }

// Percent is the load as a share of the capacity, or -1 for work with no capacity at all.
func (c Cell) Percent() int {
	if c.Load == 0 {
		return 0
	}
	if c.Capacity == 0 {
		return -1
	}
	return int((100*c.Load + c.Capacity/2) / c.Capacity)
}

// Mention names a share's block, with its schedule if that is another.
func (t *Table) Mention(share Share) plan.Message { return t.elsewhere.Mention(t.schedule, share) }

// Label gives the label of a share's block, and the name of its schedule if that is another.
func (t *Table) Label(share Share) (label, schedule string) {
	if share.Source == 0 {
		return t.schedule.Blocks[share.Block].Label, ""
	}
	return t.elsewhere.label(share)
}

// Describe words one of the table's overloads.
func (t *Table) Describe(o Overload) plan.Message { return o.Describe(t.schedule) }
