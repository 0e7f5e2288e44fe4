// Package delay explains how the finish or a milestone moved between two states of a schedule.
//
// It starts from the earlier state, and brings one block after another to its later dates, in order of time and
// predecessors first. After each step the core's forward pass moves the blocks that are still to come, and the step's
// cause gets what the target then moved. So a knock-on move is never a cause: its block is already there when its turn comes.
package delay

import (
	"cmp"
	"context"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Finish is the target that stands for the end of the whole schedule.
const Finish plan.ID = 0

// Slip is how a target moved, and why.
type Slip struct {
	Before, After *layout.Analysis
	Target        plan.ID     // a block, or Finish
	Was, Now      plan.Moment // no date in a state that lacks the target, and then nothing else is set
	Days          Days        // on the later state's calendar
	Causes        []*Cause    // in the order of the steps; they add up to Days exactly

	// The blocks that drive the target in each state, from the first to the one that sets its date.
	PathBefore, PathAfter []plan.ID

	Entries map[int]Entry // by rank: those that the causes name, as the caller may see them
}

// Entry is who wrote a journal entry, when and why.
type Entry struct {
	Rank                int
	Day                 plan.Day
	Author, Via, Reason string
}

// EntriesOf gives the latest entries that made a cause, oldest first.
func (s *Slip) EntriesOf(cause *Cause) []Entry {
	var entries []Entry
	for _, rank := range cause.Ranks {
		entries = append(entries, s.Entries[rank])
	}
	return entries
}

// Ranks lists, in order, the entries that the causes name.
func (s *Slip) Ranks() []int {
	var ranks []int
	for _, cause := range s.Causes {
		ranks = append(ranks, cause.Ranks...)
	}
	slices.Sort(ranks)
	return slices.Compact(ranks)
}

// Measure gives a target's dates in two states and the days between them, without the causes.
func Measure(before, after *layout.Analysis, target plan.ID) *Slip {
	s := &Slip{Before: before, After: after, Target: target, Was: dateOf(before, target), Now: dateOf(after, target)}
	s.Days = Between(after.Clock(0), endOf(before, target), endOf(after, target))
	return s
}

// Explain is Measure with the causes and the driving paths. It depends on nothing but the two states.
func Explain(ctx context.Context, before, after *layout.Analysis, target plan.ID) (*Slip, error) {
	return explainWithRuns(ctx, before, after, target, shortestRun)
}

func explainWithRuns(ctx context.Context, before, after *layout.Analysis, target plan.ID, shortest int) (*Slip, error) {
	s := Measure(before, after, target)
	if s.Was.Day == 0 || s.Now.Day == 0 {
		return s, nil
	}
	unchanged := before.Schedule == after.Schedule
	before = withoutPassive(before)
	after = withoutPassive(after)
	s.PathBefore = drivingPath(before, target)
	s.PathAfter = drivingPath(after, target)
	if unchanged {
		return s, nil
	}
	r := newReplay(before, after, target)
	turns := r.turns()
	r.imposeConstraints(turns)
	r.changeCalendars()
	r.findRuns(shortest)
	for _, id := range turns {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		r.takeTurn(id)
	}
	s.Causes = r.ledger.causes()
	s.wordPassive()
	return s, nil
}

// Findings are what Explain and a Tracer add to Measure. They hold on to no state, so they are cheap to keep.
type Findings struct {
	causes                []*Cause
	pathBefore, pathAfter []plan.ID
}

// Findings gives those of a slip, which nothing may change from then on.
func (s *Slip) Findings() Findings { return Findings{s.Causes, s.PathBefore, s.PathAfter} }

// Recall gives the slip again, for the states and the target that gave the findings.
func (f Findings) Recall(before, after *layout.Analysis, target plan.ID) *Slip {
	s := Measure(before, after, target)
	s.Causes = f.causes
	s.PathBefore = f.pathBefore
	s.PathAfter = f.pathAfter
	return s
}

// Largest gives up to count causes, the largest first, and how many others there are with what they add up to.
func (s *Slip) Largest(count int) (causes []*Cause, others int, rest Days) {
	causes = slices.Clone(s.Causes)
	slices.SortStableFunc(causes, func(a, b *Cause) int { return cmp.Compare(b.Days.Size(), a.Days.Size()) })
	causes = causes[:min(count, len(causes))]
	rest = s.Days
	for _, cause := range causes {
		rest -= cause.Days
	}
	return causes, len(s.Causes) - len(causes), rest
}

// Label is a block's label, from whichever state has it.
func (s *Slip) Label(id plan.ID) string {
	return stateWith(plan.BlockRef(id), s.After, s.Before).Blocks[id].Label
}

// People names the members who work on a cause's block.
func (s *Slip) People(cause *Cause) []string {
	if cause.Block == 0 {
		return nil
	}
	a := stateWith(plan.BlockRef(cause.Block), s.After, s.Before)
	var names []string
	for _, assignment := range a.Assignees(a.Blocks[cause.Block]) {
		if member := a.Members[assignment.Member]; member.Kind == plan.Person {
			names = append(names, member.Name)
		}
	}
	return names
}

// stateWith gives the preferred state if it holds an item, and else the other.
func stateWith(ref plan.Ref, preferred, other *layout.Analysis) *layout.Analysis {
	if preferred.Get(ref) != nil {
		return preferred
	}
	return other
}

// blockAt gives the block that sets a target's date, or 0 if the state lacks the target or has it passive.
func blockAt(a *layout.Analysis, target plan.ID) plan.ID {
	if target == Finish {
		return a.Extent().Last
	}
	if b := a.Block(target); b == nil || b.Passive() {
		return 0
	}
	return target
}

func endOf(a *layout.Analysis, target plan.ID) plan.Time {
	return datesOf(a, blockAt(a, target)).End
}

func dateOf(a *layout.Analysis, target plan.ID) (end plan.Moment) {
	if id := blockAt(a, target); id != 0 {
		_, end = a.Moments(id)
	}
	return end
}

// datesOf gives no dates for a block that a state lacks.
func datesOf(a *layout.Analysis, id plan.ID) plan.Span {
	if a.Block(id) == nil {
		return plan.Span{}
	}
	return a.Dates[id]
}
