package checks

import (
	"slices"
	"strconv"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// DCMA's thresholds.
const (
	tolerance     = 5   // percent of blocks or links
	otherLinks    = 10  // percent that may be other than finish-to-start
	longDays      = 44  // working days of float or duration
	testDays      = 600 // by which the critical path test delays a block
	lowestPercent = 95  // of the two indexes
)

// logic finds blocks with no predecessor or no successor. One block at the schedule's start needs no predecessor,
// and one at its finish no successor. A link on a group counts for its blocks, and one to a passive block for nothing.
// A recurring block is dated by its rule, and needs none.
func (a *assessment) logic() Result {
	holds := func(link plan.ID) bool { return !a.PassiveLink(a.Links[link]) }
	linked := func(b *plan.Block, links func(plan.Ref) []plan.ID) bool {
		found := slices.ContainsFunc(links(plan.BlockRef(b.ID)), holds)
		for group := a.GroupOf(b); group != 0 && !found; group = a.Groups[group].Parent {
			found = slices.ContainsFunc(links(plan.GroupRef(group)), holds)
		}
		return found
	}
	opens, closes := a.Extent().Start, a.Extent().End
	return a.eachBlock(a.oneOffs(), tolerance, func(b *plan.Block) plan.Message {
		before := b.IsMirror() || linked(b, a.LinksInto) // a mirror's predecessor is its source
		after := linked(b, a.LinksOutOf)
		if !before && a.Dates[b.ID].Start == opens {
			before = true
			opens = 0 // no other block is excused
		}
		if !after && a.Dates[b.ID].End == closes {
			after = true
			closes = 0 // no other block is excused
		}
		switch {
		case !before && !after:
			return noLinks.With()
		case !before:
			return noPredecessor.With()
		case !after:
			return noSuccessor.With()
		}
		return plan.Message{}
	})
}

// oneOffs lists the unfinished blocks that do not recur.
func (a *assessment) oneOffs() []*plan.Block {
	return slices.DeleteFunc(slices.Clone(a.open), func(b *plan.Block) bool { return b.Series != 0 })
}

func (a *assessment) leads() Result {
	return a.eachLink(0, func(link *plan.Link) bool { return link.Lag.Amount < 0 })
}

func (a *assessment) lags() Result {
	return a.eachLink(tolerance, func(link *plan.Link) bool { return link.Lag.Amount > 0 })
}

func (a *assessment) linkTypes() Result {
	return a.eachLink(otherLinks, func(link *plan.Link) bool { return link.Type != plan.FS })
}

func (a *assessment) hardConstraints() Result {
	return a.eachBlock(a.open, tolerance, func(b *plan.Block) plan.Message {
		switch {
		case b.Constraint.Kind.Ceiling():
			return valueOf.With(layout.ConstraintText(a.ClockOf(b), b))
		case b.Pinned && !b.IsMirror():
			return pinned.With()
		}
		return plan.Message{}
	})
}

// amount words some working time, or gives no message if it is not to be reported.
func (a *assessment) amount(b *plan.Block, minutes plan.Minutes, reported bool) plan.Message {
	if !reported {
		return plan.Message{}
	}
	return valueOf.With(a.ClockOf(b).Spell(minutes))
}

func (a *assessment) highFloat() Result {
	return a.eachBlock(a.oneOffs(), tolerance, func(b *plan.Block) plan.Message {
		return a.amount(b, a.TotalFloat(b.ID), a.TotalFloat(b.ID) > longDays*a.ClockOf(b).DayLength)
	})
}

func (a *assessment) negativeFloat() Result {
	return a.eachBlock(a.open, 0, func(b *plan.Block) plan.Message { return a.amount(b, a.TotalFloat(b.ID), a.TotalFloat(b.ID) < 0) })
}

func (a *assessment) highDuration() Result {
	return a.eachBlock(a.work, tolerance, func(b *plan.Block) plan.Message {
		return a.amount(b, b.Duration, b.Duration > longDays*a.ClockOf(b).DayLength)
	})
}

func (a *assessment) invalidDates() Result {
	// With no status date, today's work may be reported already or not yet.
	reported := a.status
	if a.Settings.StatusDate == 0 {
		reported += plan.MinutesPerDay
	}
	return a.eachBlock(a.counted, 0, func(b *plan.Block) plan.Message {
		span := a.Dates[b.ID]
		start, end := a.Moments(b.ID)
		switch {
		case b.Finished() && a.ClockOf(b).Between(reported, span.End) > 0:
			return finishedAhead.With(end)
		case b.Started() && a.ClockOf(b).Between(reported, span.Start) > 0:
			return startedAhead.With(start)
		case !b.Finished() && span.End <= a.status:
			return shouldHaveEnded.With(end)
		case !b.Started() && span.Start < a.status:
			return shouldHaveStarted.With(start)
		}
		return plan.Message{}
	})
}

func (a *assessment) resources() Result {
	if plan.Live(a.Members) == 0 {
		return notApplicable(&noMembers)
	}
	return a.eachBlock(a.work, 0, func(b *plan.Block) plan.Message {
		if len(a.Assignees(b)) > 0 || b.Elapsed || b.Duration < a.ClockOf(b).DayLength {
			return plan.Message{}
		}
		return nobody.With()
	})
}

// due lists the blocks that the baseline has finished by the status date.
func (a *assessment) due() (blocks []*plan.Block) {
	for id, span := range a.baseline.Dates {
		if b := a.Block(plan.ID(id)); b != nil && span.End != 0 && span.End <= a.status && !b.Passive() && !a.baseline.Blocks[id].Passive() {
			blocks = append(blocks, b)
		}
	}
	return blocks
}

func (a *assessment) missed() Result {
	if a.baseline == nil {
		return notApplicable(&noBaseline)
	}
	return a.eachBlock(a.due(), tolerance, func(b *plan.Block) plan.Message {
		_, planned := a.baseline.Moments(b.ID)
		_, end := a.Moments(b.ID)
		switch {
		case !b.Finished():
			return shouldHaveEnded.With(planned)
		case end.Day > planned.Day:
			return endedLate.With(end, planned)
		}
		return plan.Message{}
	})
}

// drivingPath gives the unfinished blocks whose links set the finish, from the first or from one under way.
func (a *assessment) drivingPath() (path []plan.ID) {
	trial := a.Trial()
	for id := a.Extent().Last; id != 0 && !a.Blocks[id].Finished(); {
		path = append(path, id)
		drivers := slices.DeleteFunc(trial.AppendDrivers(nil, int32(id)), func(n int32) bool { return a.Blocks[n].Finished() })
		if len(drivers) == 0 || a.Blocks[id].Started() {
			break
		}
		id = plan.ID(drivers[0])
	}
	slices.Reverse(path)
	return path
}

// criticalPath delays the first work of the path to the finish, and expects the finish to move as much.
func (a *assessment) criticalPath() Result {
	path := a.drivingPath()
	for len(path) > 0 && a.Blocks[path[0]].Milestone() {
		path = path[1:]
	}
	if len(a.work) == 0 {
		return notApplicable(&nothingToCheck)
	}
	if len(path) == 0 {
		return Result{Verdict: Fail, Measure: nothingDrives.With(), Findings: []Finding{a.finding(a.Extent().Last, noDriver.With())}}
	}
	first := path[0]
	clock := a.ClockOf(a.Blocks[path[0]])
	delay := testDays * clock.DayLength
	span := a.Dates[first]
	draft := a.Edit()
	// The whole block is shifted, so that the delay also travels along links from its start.
	draft.SetDates(first, plan.Span{Start: clock.StartAt(clock.Offset(span.Start) + delay), End: clock.EndAt(clock.Offset(span.End) + delay)})
	delayed := a.Next(draft.Done())
	dates := delayed.Spread(layout.Disturbance{Mode: plan.Push, Before: a.Dates})
	result := Result{Verdict: Pass, Measure: delayReaches.With(testDays, a.Mention(plan.BlockRef(first)))}
	for _, id := range path {
		// Other calendars count the delay differently, so a quarter of it is enough.
		if clock.Between(a.Dates[id].End, dates[id].End) < delay/4 {
			return Result{Verdict: Fail, Measure: delayStops.With(testDays, a.Mention(plan.BlockRef(first))), Findings: []Finding{a.finding(id, holdsBack.With())}}
		}
	}
	return result
}

func performanceIndex(part, whole int64) (text string, passes bool) {
	hundredths := max(100*part/whole, 0)
	return strconv.FormatFloat(float64(hundredths)/100, 'f', 2, 64), hundredths >= lowestPercent
}

// lengthIndex sets the time available, up to the deadline or else the baseline's finish, against the time needed.
func (a *assessment) lengthIndex() Result {
	end := a.Extent().End
	target := a.Settings.Deadline
	last := a.Block(a.Extent().Last)
	if target == 0 && last != nil {
		target = last.Deadline
	}
	if target == 0 && a.baseline != nil {
		target = a.baseline.Extent().End
	}
	from := max(a.status, a.Extent().Start)
	needed := a.Clock(0).Between(from, end)
	switch {
	case len(a.open) == 0 || needed <= 0:
		return notApplicable(&nothingToCheck)
	case target == 0:
		return notApplicable(&noTarget)
	}
	text, passes := performanceIndex(int64(a.Clock(0).Between(from, target)), int64(needed))
	result := Result{Verdict: verdict(passes), Measure: lengthIndexIs.With(text, a.Finish(), a.Clock(0).EndMoment(target))}
	if passes {
		return result
	}
	for _, id := range a.drivingPath() {
		if b := a.Blocks[id]; !b.Milestone() {
			result.Findings = append(result.Findings, a.finding(id, a.amount(b, b.Remaining(), true)))
		}
	}
	if result.Findings == nil {
		result.Findings = []Finding{a.finding(a.Extent().Last, noDriver.With())}
	}
	return result
}

func (a *assessment) executionIndex() Result {
	if a.baseline == nil {
		return notApplicable(&noBaseline)
	}
	due := a.due()
	finished := len(a.counted) - len(a.open)
	if len(due) == 0 {
		return notApplicable(&nothingToCheck)
	}
	text, passes := performanceIndex(int64(finished), int64(len(due)))
	result := Result{Verdict: verdict(passes), Measure: executionIndexIs.With(text, finished, len(due))}
	for _, b := range due {
		if !b.Finished() {
			_, planned := a.baseline.Moments(b.ID)
			result.Findings = append(result.Findings, a.finding(b.ID, shouldHaveEnded.With(planned)))
		}
	}
	return result
}
