package timeline

import (
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/portfolio"
)

// Lengths of time, in days.
const (
	recent        = 90 // a schedule that ended longer ago does not widen the scale
	shortest      = 21
	mostByWeek    = 12 * 7
	mostByMonth   = 500
	mostByQuarter = 4 * 365
)

// Scale is the time that a chart shows.
type Scale struct {
	First, Last plan.Day
	Years       []Tick // above the ticks, unless those are years themselves
	Ticks       []Tick
	TodayX      int
	ShowsToday  bool
}

// Tick is a labelled stretch of the scale.
type Tick struct {
	chart.Run
	Label string
	Ruled bool // it starts on the scale, with a line
}

func scaleOf(schedules []portfolio.Standing, today plan.Day, lang plan.Lang) Scale {
	var s Scale
	s.First, s.Last = window(schedules, today)
	s.ShowsToday = s.holds(today)
	s.TodayX = (s.x(today) + s.x(today+1)) / 2
	years, months := s.periods(chart.Quarter, lang)
	switch days := s.Last - s.First; {
	case days <= mostByWeek:
		_, weeks := s.periods(chart.Month, lang)
		for i, week := range weeks {
			weeks[i].Label = chart.ShortDate(plan.Moment{Day: week.First}, week.First, lang)
		}
		s.Ticks = s.ticks(weeks)
	case days <= mostByMonth:
		s.Ticks = s.ticks(months)
	case days <= mostByQuarter:
		_, quarters := s.periods(chart.Year, lang)
		s.Ticks = s.ticks(quarters)
	default:
		s.Ticks = s.ticks(years)
		return s
	}
	s.Years = s.ticks(years)
	return s
}

// window holds the schedules that are current or, if none is, all of them. It takes in today unless that would double it.
func window(schedules []portfolio.Standing, today plan.Day) (first, last plan.Day) {
	first, last = extent(schedules, today-recent)
	if first == 0 {
		first, last = extent(schedules, 1)
	}
	if first == 0 {
		first, last = today, today
	}
	reach := max(last-first, recent)
	if today >= first-reach && today <= last+reach {
		first = min(first, today)
		last = max(last, today)
	}
	last = max(last, first+shortest)
	margin := (last-first)/40 + 1 // room for a milestone at either end
	return first - margin, last + margin
}

// extent holds the schedules that end on a day or later, with the ends of their baselines.
func extent(schedules []portfolio.Standing, since plan.Day) (first, last plan.Day) {
	for i := range schedules {
		s := &schedules[i]
		if s.Finish.Day < since {
			continue
		}
		if first == 0 || s.Start.Day < first {
			first = s.Start.Day
		}
		last = max(last, s.Finish.Day, s.BaselineFinish.Day)
	}
	return first, last
}

// periods gives the two tiers that a Gantt has at a zoom, for their days and labels.
func (s *Scale) periods(zoom chart.Zoom, lang plan.Lang) (upper, lower []chart.Tick) {
	sheet := chart.Sheet{Axis: chart.Axis{Zoom: zoom}, Lang: lang}
	left := sheet.X(s.First.Midnight())
	scale := sheet.Scale(chart.Run{X: left, W: sheet.X(s.Last.Midnight()) - left + 1})
	return scale.Upper, scale.Lower
}

func (s *Scale) ticks(periods []chart.Tick) []Tick {
	var ticks []Tick
	for _, period := range periods {
		if run := s.run(period.First, period.Last); run.W > 0 {
			ticks = append(ticks, Tick{Run: run, Label: period.Label, Ruled: s.holds(period.First)})
		}
	}
	return ticks
}

// Labelled reports whether a tick has room for its label, when the track is so many pixels wide.
func (s *Scale) Labelled(index, pixels int) bool {
	const gap = 8 // pixels
	label := 0
	period := 0
	for _, tick := range s.Ticks {
		label = max(label, chart.TextWidth(tick.Label)+gap)
		period = max(period, tick.W)
	}
	every := 1
	for every*period*pixels < label*Track {
		every *= 2
	}
	end := Track
	if next := index + every; next < len(s.Ticks) {
		end = s.Ticks[next].X
	}
	tick := s.Ticks[index]
	return index%every == 0 && tick.fits(end-tick.X, pixels)
}

// fits reports whether some units of a track of so many pixels hold the tick's label.
func (t Tick) fits(room, pixels int) bool {
	return (chart.TextWidth(t.Label)+labelInset)*Track <= room*pixels
}

// labelInset is the pixels between a tick's line and its label.
const labelInset = 4

func (s *Scale) holds(day plan.Day) bool { return day >= s.First && day <= s.Last }

// x places the start of a day, which may be off the scale.
func (s *Scale) x(day plan.Day) int { return int(day-s.First) * Track / int(s.Last+1-s.First) }

// run places the part of some days that is on the scale.
func (s *Scale) run(first, last plan.Day) chart.Run {
	if last < s.First || first > s.Last {
		return chart.Run{}
	}
	left := min(s.x(max(first, s.First)), Track-minRun)
	right := s.x(min(last, s.Last) + 1)
	return chart.Run{X: left, W: max(right-left, minRun)}
}
