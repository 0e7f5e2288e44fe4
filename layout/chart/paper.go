package chart

import (
	"strconv"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// What only paper asks of a chart. The page calls none of it, so its module does not hold it.

// Row gives a slot's entry in the grid.
func (g *Gantt) Row(slot int) Row { return g.row(slot, 0) }

// BlocksAt lists a slot's blocks, from the earliest.
func (g *Gantt) BlocksAt(slot int) (blocks []plan.ID) {
	for id := g.slots[slot].first; id != 0; id = g.next[id] {
		blocks = append(blocks, id)
	}
	return blocks
}

// BarOf lays out one block.
func (g *Gantt) BarOf(block plan.ID) Bar { return g.bar(block, 0) }

// Place gives the run of a span of work on the schedule's own calendar.
func (s *Sheet) Place(span plan.Span) Run { return s.run(s.clock, span) }

// ShowsHours reports whether the axis shows the time of day.
func (z Zoom) ShowsHours() bool { return z >= hourly }

// The fewest pixels per week at which each kind of label fits its cell on paper.
const (
	numberedDays  = 119
	datedWeeks    = 48
	numberedWeeks = 29
	namedMonths   = 8
	initialMonths = 4
	namedQuarters = 2
)

// Ruler is Scale for paper, where nothing can be pointed at: each label says what it is, and no bare number is a week.
// The window will be drawn at some pixels per week.
func (s *Sheet) Ruler(window Run, perWeek int) Scale {
	if s.Zoom.ShowsHours() {
		return s.Scale(window)
	}
	span := s.Span(window)
	relabelled := func(p period, label func(first plan.Day) string) []Tick {
		ticks := s.ticks(p, span, true)
		for i := range ticks {
			ticks[i].Label = label(ticks[i].First)
		}
		return ticks
	}
	month := func(names list, day plan.Day) string { return names[s.Lang][monthOf(day)-1] }
	scale := Scale{Today: s.X(s.Today.Midnight() + plan.MinutesPerDay/2), Upper: s.ticks(years, span, true)}
	if perWeek >= numberedWeeks {
		scale.Upper = relabelled(months, func(day plan.Day) string { return month(monthNames, day) + " " + strconv.Itoa(day.Year()) })
	}
	switch {
	case perWeek >= numberedDays:
		scale.Lower = relabelled(days, func(day plan.Day) string {
			_, _, date := day.Date()
			return strconv.Itoa(date)
		})
	case perWeek >= datedWeeks:
		scale.Lower = relabelled(weeks, func(monday plan.Day) string { return dayAndMonth(monday, s.Lang) })
	case perWeek >= numberedWeeks:
		scale.Lower = relabelled(weeks, func(monday plan.Day) string {
			_, week := monday.ISOWeek()
			return weekLetter.In(s.Lang) + strconv.Itoa(week)
		})
	case perWeek >= namedMonths:
		scale.Lower = relabelled(months, func(day plan.Day) string { return month(shortMonthNames, day) })
	case perWeek >= initialMonths:
		const initials = "JFMAMJJASOND" // in English and in French
		scale.Lower = relabelled(months, func(day plan.Day) string { return initials[monthOf(day)-1:][:1] })
	case perWeek >= namedQuarters:
		scale.Lower = relabelled(quarters, func(day plan.Day) string { return quarterLetter.In(s.Lang) + strconv.Itoa(monthOf(day)/3+1) })
	}
	ruled := scale.Lower
	if ruled == nil {
		ruled = scale.Upper
	}
	for _, tick := range ruled {
		scale.Rules = append(scale.Rules, tick.X)
	}
	if perWeek >= datedWeeks {
		scale.Off = s.timeOff(span)
	}
	return scale
}

func monthOf(day plan.Day) int {
	_, month, _ := day.Date()
	return month
}
