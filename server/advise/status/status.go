// Package status reports on a schedule against an earlier state of it.
package status

import (
	"cmp"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/delay"
	"github.com/palmaplan/palmaplan/server/advise/workload"
)

// LookAhead is how many days count as due next.
const LookAhead = 14

// Options give what the two states do not hold themselves.
type Options struct {
	Against plan.Message // names the reference
	AsOf    plan.Day     // taken for the status date; 0 for the schedule's own
	Today   plan.Day     // counts only if there is no status date

	Readings   []Reading // oldest first
	Commentary string
	Alone      bool // see Report.Alone
}

// Report is a schedule's standing.
type Report struct {
	Now, Reference *layout.Analysis
	Against        plan.Message
	AsOf           plan.Day
	Today          plan.Day // when the report was made
	Alone          bool     // there is no version and no earlier state, so the reference is the schedule itself
	Commentary     string   // the author's, as plain text

	Finish     *Track
	Milestones []*Track  // by date
	Subject    *Track    // the one of those whose slip is explained
	Dropped    []plan.ID // the reference's milestones that are no more, or are now inactive
	Readings   []Reading // oldest first

	Since    plan.Day  // the last day before the period reported on
	Finished []plan.ID // in that period, the latest first

	Done, Planned plan.Fraction // of the working time; planned is by the reference, up to the report's day
	Late          []plan.ID     // by end: those that the filter is:late keeps
	Next          []plan.ID     // by date: the others that should start or end within LookAhead, or should have started
	Risks         []plan.Message
	Money         *Money // nil if nothing has a cost

	cutoff plan.Time // what comes before it should have happened
}

// lateFilter is the one definition of a late block.
var lateFilter, _ = layout.ParseFilter("is:late")

// New reports on the later state of an explained slip.
func New(slip *delay.Slip, options Options) *Report {
	now := withStatusDate(slip.After, options.AsOf)
	r := &Report{Now: now, Reference: slip.Before, Against: options.Against, AsOf: options.Today, Done: now.Progress(0), cutoff: options.Today.Midnight()}
	r.Today = options.Today
	r.Alone = options.Alone
	r.Commentary = options.Commentary
	r.Readings = options.Readings
	firstDayAhead := options.Today
	if status := now.Settings.StatusDate; status != 0 {
		r.AsOf = cmp.Or(options.AsOf, statusDay(now))
		r.cutoff = status
		firstDayAhead = r.AsOf + 1
	}
	r.Planned = plannedBy(r.Reference, r.cutoff)
	r.follow(slip)
	r.listRisks()
	r.Now = withSpansElapsed(now, r.cutoff, anySpan)
	r.listBlocks(firstDayAhead)
	r.listFinished()
	r.Money = newMoney(slip.After, r.Reference, r.cutoff)
	return r
}

func withStatusDate(a *layout.Analysis, day plan.Day) *layout.Analysis {
	if day == 0 {
		return a
	}
	settings := *a.Settings
	settings.StatusDate = a.Clock(0).EndOf(plan.Moment{Day: day})
	draft := a.Edit()
	draft.Put(&settings)
	return a.Next(draft.Done())
}

// follow makes the tracks, one of which is the explained slip.
func (r *Report) follow(slip *delay.Slip) {
	r.Subject = &Track{Slip: slip}
	track := func(target plan.ID) *Track {
		if target == slip.Target {
			return r.Subject
		}
		return &Track{Slip: delay.Measure(r.Reference, r.Now, target)}
	}
	r.Finish = track(delay.Finish)
	for _, b := range r.Now.Blocks {
		if b != nil && b.Milestone() && !b.Inactive {
			r.Milestones = append(r.Milestones, track(b.ID))
		}
	}
	slices.SortStableFunc(r.Milestones, r.byDate)
	for _, b := range r.Reference.Blocks {
		if b == nil || !b.Milestone() || b.Inactive {
			continue
		}
		if now := r.Now.Block(b.ID); now == nil || now.Inactive {
			r.Dropped = append(r.Dropped, b.ID)
		}
	}
}

func (r *Report) byEnd(a, b plan.ID) int { return cmp.Compare(r.Now.Dates[a].End, r.Now.Dates[b].End) }
func (r *Report) byDate(a, b *Track) int { return r.byEnd(a.Target, b.Target) }

func (r *Report) listBlocks(firstDayAhead plan.Day) {
	late, _ := r.Now.Select(lateFilter, layout.Facts{Today: firstDayAhead}) // no schedule refuses it
	for id, b := range r.Now.Blocks {
		switch {
		case b == nil || b.Inactive:
		case late[id]:
			r.Late = append(r.Late, b.ID)
		case !b.Finished() && r.nextDate(b.ID) < firstDayAhead+LookAhead:
			r.Next = append(r.Next, b.ID)
		}
	}
	slices.SortStableFunc(r.Late, r.byEnd)
	slices.SortStableFunc(r.Next, func(a, b plan.ID) int { return cmp.Compare(r.nextDate(a), r.nextDate(b)) })
}

func (r *Report) listRisks() {
	var others []plan.Message
	for _, risk := range r.Now.Risks() {
		if risk.Kind == layout.MissedDeadline { // a committee hears of these first
			r.Risks = append(r.Risks, r.Now.DescribeRisk(risk))
		} else {
			others = append(others, r.Now.DescribeRisk(risk))
		}
	}
	for _, action := range r.Now.OverdueActions(r.AsOf) {
		r.Risks = append(r.Risks, r.Now.DescribeOverdue(action))
	}
	r.Risks = append(r.Risks, others...)
	for _, overload := range workload.Overloads(r.Now) {
		r.Risks = append(r.Risks, overload.Describe(r.Now))
	}
}

// nextDate is when a block starts or, once it has, when it ends.
func (r *Report) nextDate(id plan.ID) plan.Day {
	start, end := r.Now.Moments(id)
	if r.Now.Blocks[id].Started() {
		return end.Day
	}
	return start.Day
}

// plannedBy is the share of a schedule's working time that its dates put before an instant.
func plannedBy(a *layout.Analysis, until plan.Time) plan.Fraction {
	var done, total float64
	for _, b := range a.Blocks {
		if b == nil || b.Passive() {
			continue
		}
		total += float64(b.Duration)
		if span := a.Dates[b.ID]; span.End <= until {
			done += float64(b.Duration)
		} else if span.Start < until {
			for _, stretch := range a.Stretches(b.ID) {
				done += float64(max(a.ClockOf(b).Between(stretch.Start, min(stretch.End, until)), 0))
			}
		}
	}
	return plan.Fraction(min(done/max(total, 1), 1) * float64(plan.Whole))
}

// Headline sums up the finish and the progress.
func (r *Report) Headline() plan.Message {
	finish := finishHolds.With(r.Finish.Now, r.Against)
	slip := r.Finish.Days
	switch {
	case r.Finish.Now.Day == 0:
		return nothingPlanned.With()
	case r.Finish.New():
		finish = finishIsNew.With(r.Finish.Now, r.Against)
	case slip > 0:
		finish = finishLater.With(r.Finish.Now, slip.Describe(), r.Against, r.Finish.Was)
	case slip < 0:
		finish = finishEarlier.With(r.Finish.Now, (-slip).Describe(), r.Against, r.Finish.Was)
	case r.Finish.Now.Day != r.Finish.Was.Day:
		finish = finishShifts.With(r.Finish.Now, r.Against, r.Finish.Was)
	}
	return headline.With(r.withEnding(finish), r.Done.Percent(), r.Planned.Percent(), r.AsOf)
}

// HeadlineAlone is Headline with no word of the reference.
func (r *Report) HeadlineAlone() plan.Message {
	if r.Finish.Now.Day == 0 {
		return nothingPlanned.With()
	}
	return headline.With(finishIs.With(r.Finish.Now), r.Done.Percent(), r.Planned.Percent(), r.AsOf)
}

// DescribeBlock says why a block is late or due next.
func (r *Report) DescribeBlock(id plan.ID) plan.Message {
	b := r.Now.Blocks[id]
	start, end := r.Now.Moments(id)
	switch {
	case b.Deadline != 0 && r.Now.Dates[id].End > b.Deadline && r.Now.Dates[id].End > r.cutoff:
		return endsTooLate.With(end, r.Now.ClockOf(b).EndMoment(b.Deadline))
	case b.Finished():
		return endedOn.With(end)
	case r.Now.Overdue(id, r.AsOf):
		return wasDue.With(end, b.Progress.Percent())
	case b.Started():
		return endsOn.With(end, b.Progress.Percent())
	case r.Now.Dates[id].Start < r.cutoff:
		return notStarted.With(start)
	case b.Milestone():
		return dueOn.With(end)
	default:
		return startsOn.With(start)
	}
}

// Highlights picks up to count milestones, in order of date: those still to come first, and of them those that moved most.
func (r *Report) Highlights(count int) []*Track {
	weight := func(t *Track) delay.Days {
		if t.Direction() == Reached {
			return -1
		}
		return t.Days.Size()
	}
	ranked := slices.Clone(r.Milestones)
	slices.SortStableFunc(ranked, func(a, b *Track) int { return cmp.Compare(weight(b), weight(a)) })
	ranked = ranked[:min(count, len(ranked))]
	slices.SortStableFunc(ranked, r.byDate)
	return ranked
}
