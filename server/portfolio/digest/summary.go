// Package digest keeps what answers across schedules need of each one, so that they load none.
// A digest holds only facts that do not depend on today's date.
package digest

import (
	"cmp"
	"maps"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/delay"
	"github.com/palmaplan/palmaplan/server/cost"
)

// Summary is a schedule set against its baseline.
type Summary struct {
	Start, Finish plan.Moment // zero while there is no block
	Progress      plan.Fraction
	StatusDay     plan.Day // the last day reported on; 0 if none

	Baseline                      string      // the latest version's name; empty for the first plan
	BaselineStart, BaselineFinish plan.Moment // zero if the baseline has no block, or the caller may not read the past
	Slip                          delay.Days  // of the finish, in the schedule's own working days

	Milestones []Milestone      // by date
	Missed     []MissedDeadline // the one missed by most first
	Money      *Money           // nil if nothing has a cost, or the caller may not see money

	late     int      // the blocks that are late to begin with
	lateFrom []dayEnd // by day: how that changes as days pass
}

// Milestone is an active milestone.
type Milestone struct {
	Block          plan.ID
	Label          string
	Date, Baseline plan.Moment // Baseline is zero for one that the baseline lacks
	Slip           delay.Days
	Reached        bool
	MissesDeadline bool
}

// MissedDeadline is an unfinished block or group, or the schedule itself, that ends after its deadline.
type MissedDeadline struct {
	Ref           plan.Ref
	Label         string
	Deadline, End plan.Moment
	By            delay.Days
}

// Money is in minor units of a schedule's own currency, so amounts of different schedules may not add up.
type Money struct {
	Currency     string
	Cost, Budget plan.Money
}

// dayEnd counts the blocks that become late once a day has passed, less those that cease to be.
type dayEnd struct {
	day    plan.Day
	blocks int
}

// Late counts the blocks that the filter is:late keeps on a day.
func (s *Summary) Late(today plan.Day) int {
	late := s.late
	for _, end := range s.lateFrom {
		if end.day >= today {
			break
		}
		late += end.blocks
	}
	return late
}

// summarize sets a state against its baseline, which may be nil.
func summarize(now, baseline *layout.Analysis, version string) Summary {
	if baseline == nil {
		baseline = layout.Analyze(plan.Empty())
	}
	finish := delay.Measure(baseline, now, delay.Finish)
	s := Summary{
		Start: startOf(now), Finish: finish.Now, Progress: now.Progress(0),
		Baseline: version, BaselineStart: startOf(baseline), BaselineFinish: finish.Was, Slip: finish.Days,
		Missed: missedDeadlines(now),
	}
	if status := now.Settings.StatusDate; status != 0 {
		s.StatusDay = now.Clock(0).EndMoment(status).Day
	}
	if cost.Any(now) {
		s.Money = &Money{Currency: now.Settings.Currency, Cost: cost.Total(now), Budget: now.Settings.Budget}
	}
	missing := map[plan.Ref]bool{}
	for _, missed := range s.Missed {
		missing[missed.Ref] = true
	}
	s.Milestones = milestonesOf(now, baseline, missing)
	s.countLate(now, missing)
	return s
}

func startOf(a *layout.Analysis) plan.Moment {
	start, _ := a.ExtentMoments(a.Extent())
	return start
}

func missedDeadlines(a *layout.Analysis) []MissedDeadline {
	var all []MissedDeadline
	for _, risk := range a.Risks() {
		if risk.Kind != layout.MissedDeadline {
			continue
		}
		deadline, extent := a.DeadlineOf(risk.Ref)
		clock := a.RiskClock(risk)
		_, end := a.ExtentMoments(extent)
		missed := MissedDeadline{Ref: risk.Ref, Label: a.Settings.Name, Deadline: clock.EndMoment(deadline), End: end, By: delay.Between(clock, deadline, extent.End)}
		if risk.Ref != plan.SettingsRef {
			missed.Label = a.Name(risk.Ref)
		}
		all = append(all, missed)
	}
	slices.SortStableFunc(all, func(a, b MissedDeadline) int { return cmp.Compare(b.By, a.By) })
	return all
}

func milestonesOf(now, baseline *layout.Analysis, missing map[plan.Ref]bool) []Milestone {
	var all []Milestone
	for _, b := range now.Blocks {
		if b == nil || !b.Milestone() || b.Inactive {
			continue
		}
		slip := delay.Measure(baseline, now, b.ID)
		all = append(all, Milestone{
			Block: b.ID, Label: b.Label, Date: slip.Now, Baseline: slip.Was, Slip: slip.Days,
			Reached: b.Finished(), MissesDeadline: missing[plan.BlockRef(b.ID)],
		})
	}
	slices.SortStableFunc(all, func(a, b Milestone) int { return cmp.Compare(now.Dates[a.Block].End, now.Dates[b.Block].End) })
	return all
}

func (s *Summary) countLate(a *layout.Analysis, missing map[plan.Ref]bool) {
	ends := map[plan.Day]int{}
	for _, b := range a.Blocks {
		if b == nil {
			continue
		}
		from := overdueFrom(a, b.ID)
		switch {
		case missing[plan.BlockRef(b.ID)] && b.FollowsOthers(): // it counts as done once its time has passed
			clock := a.ClockOf(b)
			passed := clock.EndAt(clock.Offset(a.Dates[b.ID].Start) + b.Duration)
			if a.Settings.StatusDate < passed {
				s.late++
			}
			if a.Settings.StatusDate == 0 {
				ends[(passed-1).Day()]--
			}
		case from == always || missing[plan.BlockRef(b.ID)]:
			s.late++
		case from != never:
			ends[from-1]++
		}
	}
	for _, day := range slices.Sorted(maps.Keys(ends)) {
		s.lateFrom = append(s.lateFrom, dayEnd{day, ends[day]})
	}
}
