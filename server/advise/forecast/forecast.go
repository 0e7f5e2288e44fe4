// Package forecast simulates a schedule many times over with uncertain durations.
package forecast

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Options set up a forecast.
type Options struct {
	Runs        int
	Seed        uint64
	Under, Over int // percent by which a block with no estimate may be shorter or longer than planned
	Today       plan.Day
}

// Basis is what a forecast rests on.
type Basis struct {
	Options
	Estimated, Assumed int       // unfinished blocks with and without a three-point estimate
	From               plan.Time // no remaining work is done before this; 0 for no such limit
}

// Forecast is the outcome of all the runs.
type Forecast struct {
	Basis
	Finish     Curve
	Milestones []Milestone // unfinished, by planned date
	Deadlines  []Deadline  // by date
	Critical   []Critical  // most often first; blocks that never are do not appear
}

// Milestone is the spread of one milestone's date.
type Milestone struct {
	Block plan.ID
	Curve
}

// Deadline is a date that a block, a group or the schedule is meant to hold.
type Deadline struct {
	Ref     plan.Ref
	At      plan.Time
	Promise Promise
	Met     int // runs

	blocks  []plan.ID // nil for the schedule
	onStart bool
}

// Promise is what sets a deadline.
type Promise uint8

// The promises. A run lets delay through constraints and pins, and counts how often they would hold.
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

// Run simulates a schedule on all cores. Each run has its own random stream, so cores do not change the result.
func Run(ctx context.Context, a *layout.Analysis, options Options) (*Forecast, error) {
	f := &Forecast{Basis: Basis{Options: options, From: a.Settings.StatusDate}}
	if f.From == 0 && options.Today != 0 && slices.ContainsFunc(a.Blocks, func(b *plan.Block) bool { return b != nil && b.Started() }) {
		f.From = options.Today.Midnight()
	}
	f.watch(a)
	m := compile(withHandovers(a), f)
	tallies := make([]*tally, min(runtime.GOMAXPROCS(0), options.Runs))
	var next atomic.Int64
	var group sync.WaitGroup
	for i := range tallies {
		group.Go(func() {
			t := newTally(m, f)
			for ctx.Err() == nil {
				first := int(next.Add(runsAtOnce)) - runsAtOnce
				if first >= options.Runs {
					break
				}
				for number := first; number < min(first+runsAtOnce, options.Runs); number++ {
					t.source.Seed(options.Seed, uint64(number)*0x9e3779b97f4a7c15)
					t.run()
					t.record()
				}
			}
			tallies[i] = t
		})
	}
	group.Wait()
	f.sum(a, tallies)
	return f, ctx.Err()
}

const runsAtOnce = 16

// watch lists the milestones and deadlines to follow.
func (f *Forecast) watch(a *layout.Analysis) {
	add := func(ref plan.Ref, at plan.Time, promise Promise, onStart bool, blocks ...plan.ID) {
		if at != 0 && slices.ContainsFunc(blocks, func(id plan.ID) bool { return !a.Blocks[id].Finished() }) {
			f.Deadlines = append(f.Deadlines, Deadline{Ref: ref, At: at, Promise: promise, blocks: blocks, onStart: onStart})
		}
	}
	if a.Settings.Deadline != 0 {
		f.Deadlines = append(f.Deadlines, Deadline{Ref: plan.SettingsRef, At: a.Settings.Deadline})
	}
	for _, group := range a.Groups {
		if group != nil && group.Deadline != 0 {
			add(plan.GroupRef(group.ID), group.Deadline, Due, false, a.Outline().BlocksIn(group.ID)...)
		}
	}
	for _, b := range a.Blocks {
		if b == nil || b.Finished() {
			continue
		}
		ref := plan.BlockRef(b.ID)
		if b.Milestone() {
			f.Milestones = append(f.Milestones, Milestone{Block: b.ID})
		}
		if b.Deadline != 0 {
			add(ref, b.Deadline, Due, false, b.ID)
		}
		if kind := b.Constraint.Kind; kind.Ceiling() && (kind.OnFinish() || !b.Started()) {
			add(ref, b.Constraint.At, Constrained, !kind.OnFinish(), b.ID)
		} else if (b.Pinned || b.Locked) && !b.Started() && len(a.Holds(b.ID)) > 0 {
			add(ref, a.Dates[b.ID].Start, Pinned, true, b.ID)
		}
	}
	slices.SortStableFunc(f.Milestones, func(x, y Milestone) int { return cmp.Compare(a.Dates[x.Block].End, a.Dates[y.Block].End) })
	slices.SortStableFunc(f.Deadlines, func(x, y Deadline) int { return cmp.Compare(x.At, y.At) })
}

// Moment words the deadline's date.
func (d Deadline) Moment(a *layout.Analysis) plan.Moment {
	if d.Ref.Kind != plan.KindBlock {
		return a.Clock(0).EndMoment(d.At)
	}
	b := a.Blocks[d.Ref.ID]
	switch clock := a.ClockOf(b); {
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
			f.Critical = append(f.Critical, Critical{plan.ID(id), runs})
		}
	}
	slices.SortStableFunc(f.Critical, func(x, y Critical) int {
		return cmp.Or(cmp.Compare(y.Runs, x.Runs), cmp.Compare(a.Blocks[y.Block].Remaining(), a.Blocks[x.Block].Remaining()))
	})
}

// Assumptions states what the forecast takes for granted.
func (f *Forecast) Assumptions() []plan.Message {
	var stated []plan.Message
	if f.Assumed > 0 {
		stated = append(stated, assumedSpread.With(f.Assumed, f.Under, f.Over))
	}
	stated = append(stated, drawn.With(f.Runs, int(f.Seed), f.Estimated), followsLinks.With())
	if f.From != 0 {
		stated = append(stated, resumesAfter.With((f.From - 1).Day()))
	}
	return stated
}

// Describe names what a deadline holds, and what sets it.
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
