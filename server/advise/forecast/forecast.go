// Package forecast simulates a schedule many times over with uncertain durations.
// layout/README.md explains its words.
package forecast

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/workload"
	"github.com/palmaplan/palmaplan/server/heavy"
)

// Options set up a forecast.
type Options struct {
	Runs        int
	Seed        uint64
	Under, Over int // percent by which a block with no estimate may be shorter or longer than planned
	Today       plan.Day
	Elsewhere   *workload.Elsewhere // members' work in other schedules, which stays as planned; nil for none
}

// Basis is what a forecast rests on.
type Basis struct {
	Options
	Estimated, Assumed int       // unfinished blocks with and without a three-point estimate
	Mirrors            int       // dates still to come that other schedules set
	From               plan.Time // no remaining work is done before this; 0 for no such limit
}

// Forecast is the outcome of all the runs.
type Forecast struct {
	Basis
	Finish     Curve
	Delay      Delay
	Cost       *Cost       // nil if the schedule holds no money
	Milestones []Milestone // unfinished, by planned date
	Deadlines  []Deadline  // by date
	Critical   []Critical  // most often first; blocks that never are do not appear

	steps plan.Message // why the finish moves by leaps, if it does
}

// Milestone is the spread of one milestone's date.
type Milestone struct {
	Block plan.ID
	Curve
}

// Deadline is a date that a block, a group or the schedule is meant to meet.
type Deadline struct {
	Ref     plan.Ref
	At      plan.Time
	Promise Promise
	Met     int // runs

	blocks  []plan.ID // that must all meet it; nil for the schedule
	onStart bool      // it is for their starts, not their ends
}

// Promise is what sets a deadline.
type Promise uint8

// The promises. A run lets delay through constraints and pins, and counts how often they would be met.
const (
	Due Promise = iota
	Constrained
	Pinned
)

// Critical counts the runs in which a block was on a chain of links that set the finish.
type Critical struct {
	Block plan.ID
	Runs  int
}

// Run simulates a schedule, which must have a finish, on the cores that it is given. Each run has its own random stream, so cores do not change the result.
func Run(ctx context.Context, a *layout.Analysis, options Options) (*Forecast, error) {
	return simulate(ctx, a, options, true)
}

func simulate(ctx context.Context, a *layout.Analysis, options Options, useOffsets bool) (*Forecast, error) {
	f := &Forecast{Basis: Basis{Options: options, From: workResumes(a, options.Today)}}
	f.listMilestones(a)
	f.listDeadlines(a)
	f.countEstimates(a)
	daysTaken, restElsewhere := options.Elsewhere.DaysTaken(a, f.From)
	staffed := withinCapacity(ctx, a, f.From, restElsewhere)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	shared := withDaysTaken(staffed, daysTaken)
	m := newModel(shared, f, factors{absences: true, uncertainty: true, useOffsets: useOffsets})
	prices := newPricing(a, m, options.Runs)
	tallies := make([]*tally, min(heavy.Cores(ctx), options.Runs))
	var taken atomic.Int64
	var group heavy.Group
	for i := range tallies {
		group.Go(func() {
			t := newTally(m, f)
			for ctx.Err() == nil {
				first := int(taken.Add(runsAtOnce)) - runsAtOnce
				if first >= options.Runs {
					break
				}
				for number := first; number < min(first+runsAtOnce, options.Runs); number++ {
					t.source.Seed(options.Seed, uint64(number)*streamSpacing)
					t.run()
					if prices != nil {
						prices.record(t.runner, number)
					}
					t.record()
				}
			}
			tallies[i] = t
		})
	}
	group.Wait()
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	f.sum(a, tallies)
	if prices != nil {
		f.Cost = prices.spread()
	}
	f.Delay = f.splitDelay(a, staffed, shared)
	f.steps = f.explainSteps(a)
	return f, nil
}

// explainSteps names a block that sets the finish in most runs, and waits for a calendar with far fewer days than the schedule's.
// Many runs then end on the same day, and a small delay costs a week.
func (f *Forecast) explainSteps(a *layout.Analysis) plan.Message {
	for _, critical := range f.Work(a) {
		b := a.Blocks[critical.Block]
		if 2*critical.Runs > f.Runs && b.Calendar != 0 && 2*a.ClockOf(b).WeekLength <= a.Clock(0).WeekLength {
			return movesBySteps.With(plan.Quoted(b.Label), plan.Quoted(a.Calendars[b.Calendar].Name))
		}
	}
	return plan.Message{}
}

const (
	runsAtOnce    = 16                 // that a core takes
	streamSpacing = 0x9e3779b97f4a7c15 // spreads consecutive numbers over 64 bits, to seed unrelated streams
)

// workResumes is the status date or, with none, today if any work has started. Otherwise it is 0.
func workResumes(a *layout.Analysis, today plan.Day) plan.Time {
	started := func(b *plan.Block) bool { return b != nil && b.Started() }
	if a.Settings.StatusDate == 0 && today != 0 && slices.ContainsFunc(a.Blocks, started) {
		return today.Midnight()
	}
	return a.Settings.StatusDate
}

func (basis *Basis) countEstimates(a *layout.Analysis) {
	for _, b := range a.Blocks {
		switch {
		case b == nil || b.Finished() || b.Passive():
		case b.IsMirror():
			basis.Mirrors++
		case b.Milestone():
		case b.Estimate == plan.Estimate{}:
			basis.Assumed++
		default:
			basis.Estimated++
		}
	}
}

func (f *Forecast) listMilestones(a *layout.Analysis) {
	for _, b := range a.Blocks {
		if b != nil && b.Milestone() && !b.Finished() && !b.Passive() {
			f.Milestones = append(f.Milestones, Milestone{Block: b.ID})
		}
	}
	slices.SortStableFunc(f.Milestones, func(x, y Milestone) int { return cmp.Compare(a.Dates[x.Block].End, a.Dates[y.Block].End) })
}

func (f *Forecast) listDeadlines(a *layout.Analysis) {
	unfinished := func(id plan.ID) bool { return !a.Blocks[id].Finished() }
	add := func(d Deadline) {
		if d.At != 0 && slices.ContainsFunc(d.blocks, unfinished) {
			f.Deadlines = append(f.Deadlines, d)
		}
	}
	if a.Settings.Deadline != 0 {
		f.Deadlines = append(f.Deadlines, Deadline{Ref: plan.SettingsRef, At: a.Settings.Deadline})
	}
	for _, group := range a.Groups {
		if group != nil && group.Deadline != 0 {
			add(Deadline{Ref: plan.GroupRef(group.ID), At: group.Deadline, Promise: Due, blocks: workload.ActiveBlocks(a, plan.GroupRef(group.ID))})
		}
	}
	for _, b := range a.Blocks {
		if b == nil || b.Finished() || b.Passive() {
			continue
		}
		addOwn := func(at plan.Time, promise Promise, onStart bool) {
			add(Deadline{Ref: plan.BlockRef(b.ID), At: at, Promise: promise, blocks: []plan.ID{b.ID}, onStart: onStart})
		}
		if b.Deadline != 0 {
			addOwn(b.Deadline, Due, false)
		}
		if b.Constraint.Kind.Ceiling() && layout.ConstraintApplies(b) {
			addOwn(b.Constraint.At, Constrained, !b.Constraint.Kind.OnFinish())
		} else if (b.Pinned || b.Locked) && !b.Started() && len(a.Holds(b.ID)) > 0 {
			addOwn(a.Dates[b.ID].Start, Pinned, true)
		}
	}
	slices.SortStableFunc(f.Deadlines, func(x, y Deadline) int { return cmp.Compare(x.At, y.At) })
}

// Moment words the deadline's date.
func (d Deadline) Moment(a *layout.Analysis) plan.Moment {
	if d.Ref.Kind != plan.KindBlock {
		return a.Clock(0).EndMoment(d.At)
	}
	b := a.Blocks[d.Ref.ID]
	clock := a.ClockOf(b)
	switch {
	case b.Milestone():
		return clock.PointMoment(d.At)
	case d.onStart:
		return clock.StartMoment(d.At)
	default:
		return clock.EndMoment(d.At)
	}
}

// Percent rounds a count of runs to a chance, keeping 0 and 100 for never and always.
func (f *Forecast) Percent(runs int) int { return percent(runs, f.Runs) }

func percent(part, total int) int {
	if part == 0 || part == total {
		return 100 * part / max(total, 1)
	}
	return min(max((100*part+total/2)/total, 1), 99)
}

// sum adds up what each core has counted.
func (f *Forecast) sum(a *layout.Analysis, tallies []*tally) {
	critical := make([]int, len(a.Blocks))
	for _, t := range tallies {
		f.Finish.merge(t.finish)
		for i := range f.Milestones {
			f.Milestones[i].merge(t.milestones[i])
		}
		for i := range f.Deadlines {
			f.Deadlines[i].Met += t.met[i]
		}
		for id, runs := range t.critical {
			critical[id] += int(runs)
		}
	}
	for id, runs := range critical {
		if runs > 0 {
			f.Critical = append(f.Critical, Critical{Block: plan.ID(id), Runs: runs})
		}
	}
	slices.SortStableFunc(f.Critical, func(x, y Critical) int {
		return cmp.Or(cmp.Compare(y.Runs, x.Runs), cmp.Compare(a.Blocks[y.Block].Remaining(), a.Blocks[x.Block].Remaining()))
	})
}

// Assumptions states what the forecast takes for granted.
func (f *Forecast) Assumptions() []plan.Message {
	var stated []plan.Message
	if f.steps.Phrase != nil {
		stated = append(stated, f.steps)
	}
	if f.Assumed > 0 {
		stated = append(stated, assumedSpread.With(f.Assumed, f.Under, f.Over))
	}
	stated = append(stated, drawn.With(f.Runs, int(f.Seed), f.Estimated), followsLinks.With())
	if f.Elsewhere != nil {
		stated = append(stated, elsewhereComesFirst.With())
	}
	if f.Mirrors > 0 {
		stated = append(stated, mirrorsHold.With(f.Mirrors))
	}
	if f.Cost != nil {
		stated = append(stated, costFollowsWork.With())
	}
	if f.From != 0 {
		stated = append(stated, resumesAfter.With((f.From - 1).Day()))
	}
	return stated
}

// Describe names what a deadline is for, and what sets it.
func (d Deadline) Describe(a *layout.Analysis) plan.Message {
	subject := a.Mention(d.Ref)
	if d.Ref == plan.SettingsRef {
		subject = theFinish.With()
	}
	return promises[d.Promise].With(subject, d.Moment(a))
}

// Work lists the critical blocks that take time, since only those can be shortened.
func (f *Forecast) Work(a *layout.Analysis) []Critical {
	return slices.DeleteFunc(slices.Clone(f.Critical), func(c Critical) bool { return a.Blocks[c.Block].Milestone() })
}
