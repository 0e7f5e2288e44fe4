package timeline

import (
	"strconv"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/portfolio"
)

// Lengths of time, in days.
const (
	recent      = 90 // a schedule that ended longer ago does not widen the scale
	shortest    = 21
	mostByWeek  = 12 * 7
	mostByMonth = 500
	mostByQuart = 4 * 365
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
	case days <= mostByQuart:
		_, quarters := s.periods(chart.Year, lang)
		s.Ticks = s.ticks(quarters)
	default:
		s.Ticks = s.ticks(years)
		return s
	}
	for _, year := range years {
		s.Years = append(s.Years, Tick{Run: s.run(year.First, year.Last), Label: strconv.Itoa(year.First.Year())})
	}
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

// ticks keeps the periods that start on the scale.
func (s *Scale) ticks(periods []chart.Tick) []Tick {
	var ticks []Tick
	for _, period := range periods {
		if s.holds(period.First) {
			ticks = append(ticks, Tick{Run: s.run(period.First, period.Last), Label: period.Label})
		}
	}
	return ticks
}

// Labelled reports whether a tick has room for its label, when the track is so many pixels wide.
// Labels are evenly spaced, and one that fits a width fits any greater one.
func (s *Scale) Labelled(index, pixels int) bool {
	const gap = 8 // pixels
	widest := 0
	for _, tick := range s.Ticks {
		widest = max(widest, chart.TextWidth(tick.Label)+gap)
	}
	step := max(s.Ticks[0].W, 1) * pixels
	every := 1
	for every*step < widest*Track {
		every *= 2
	}
	tick := s.Ticks[index]
	return index%every == 0 && tick.fits(Track-tick.X, pixels)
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
