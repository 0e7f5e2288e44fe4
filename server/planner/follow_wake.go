package planner

import (
	"cmp"
	"context"
	"log/slog"
	"maps"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

// MovedSchedule is a schedule that changes because it follows the one that is written.
// That may be the very same one, if links lead back to it.
type MovedSchedule struct {
	ID, Name          string
	Blocks            int // how many move, mirrors left out
	Mirrors           int // how many of those move
	Frozen            int // how many of them stop following
	NewRisks          int // other than those
	FinishWas, Finish plan.Moment
}

func (m MovedSchedule) changes() bool { return m.Blocks+m.Mirrors+m.Frozen > 0 }

// wake is what a write leaves to be followed.
type wake struct {
	sources    []string // the IDs of the schedule and of the people that it changed
	marked     bool
	downstream []store.Head // with the source, as they were before they followed
}

// noting makes a transaction record its wake.
func (w *wake) noting(write func(store.Tx) error) func(store.Tx) error {
	return func(tx store.Tx) error {
		err := write(tx)
		w.marked = tx.HasMarked()
		if err != nil || !w.marked {
			return err
		}
		w.downstream = nil
		for _, source := range w.sources {
			heads, err := tx.Downstream(source)
			if err != nil {
				return err
			}
			for _, head := range heads {
				if !slices.ContainsFunc(w.downstream, func(known store.Head) bool { return known.ID == head.ID }) {
					w.downstream = append(w.downstream, head)
				}
			}
		}
		return nil
	}
}

// followWake brings a committed write's followers up to date, and gives those that moved, if the caller can read them.
func (p *Planner) followWake(ctx context.Context, caller Caller, w *wake) (moved []MovedSchedule) {
	if !w.marked {
		return nil
	}
	for _, source := range w.sources {
		p.CatchUpFollowers(ctx, source)
	}
	for _, head := range w.downstream {
		schedule, err := p.movedSince(ctx, caller, head)
		if err != nil {
			slog.Warn("reading how a follower moved", "schedule", head.ID, "error", err)
		} else if schedule.changes() {
			moved = append(moved, schedule)
		}
	}
	return moved
}

func (p *Planner) movedSince(ctx context.Context, caller Caller, head store.Head) (MovedSchedule, error) {
	listing, readable, err := p.readable(ctx, caller, head.ID)
	if !readable || listing.Position() == head.Position {
		return MovedSchedule{}, err
	}
	after, err := p.load(ctx, head.ID, listing.Position())
	if err != nil {
		return MovedSchedule{}, err
	}
	before, err := p.load(ctx, head.ID, head.Position)
	if err != nil {
		return MovedSchedule{}, err
	}
	return movedBetween(head.ID, before, after), nil
}

func movedBetween(id string, before, after *layout.Analysis) MovedSchedule {
	moved := MovedSchedule{ID: id, Name: after.Settings.Name, FinishWas: before.Finish(), Finish: after.Finish()}
	for _, b := range after.Blocks {
		if b == nil || before.Block(b.ID) == nil {
			continue
		}
		switch {
		case before.Blocks[b.ID].Mirror.Frozen == plan.Following && b.Mirror.Frozen != plan.Following:
			moved.Frozen++
		case before.Dates[b.ID] == after.Dates[b.ID]:
		case b.IsMirror():
			moved.Mirrors++
		default:
			moved.Blocks++
		}
	}
	for _, risk := range after.NewRisks(before) {
		if risk.Kind != layout.FrozenLink {
			moved.NewRisks++
		}
	}
	return moved
}

// WouldMove gives the schedules that accepting a proposal would move, of those that the caller can read. It writes nothing.
func (p *Planner) WouldMove(ctx context.Context, caller Caller, proposal *Proposal) ([]MovedSchedule, error) {
	if !caller.SeesOthers() {
		return nil, nil
	}
	source := proposal.After.ID
	supposed := map[string]*layout.Analysis{source: proposal.After.stored()}
	current := map[string]*layout.Analysis{}
	people, err := p.peopleIfAccepted(ctx, proposal)
	if err != nil {
		return nil, err
	}
	changed := slices.AppendSeq([]string{source}, maps.Keys(people))
	for hop := 0; hop < maxHops && len(changed) > 0; hop++ {
		followers, err := p.followersOf(ctx, changed)
		if err != nil {
			return nil, err
		}
		changed = nil
		for _, id := range followers {
			before, after, err := p.suppose(ctx, id, supposed, people)
			if err != nil {
				return nil, err
			}
			if after != nil {
				current[id] = cmp.Or(current[id], before)
				supposed[id] = after
				changed = append(changed, id)
			}
		}
	}
	return p.readableMoves(ctx, caller, current, supposed)
}

func (p *Planner) followersOf(ctx context.Context, sources []string) (schedules []string, err error) {
	for _, source := range sources {
		ties, err := p.store.Followers(ctx, source)
		if err != nil {
			return nil, err
		}
		for _, tie := range ties {
			schedules = append(schedules, tie.Schedule)
		}
	}
	slices.Sort(schedules)
	return slices.Compact(schedules), nil
}

// suppose gives a schedule before and after it follows some supposed states and people. After is nil if it stays as it is.
func (p *Planner) suppose(ctx context.Context, id string, supposed map[string]*layout.Analysis, people map[string]store.Person) (before, after *layout.Analysis, err error) {
	head, stored, err := p.loadHead(ctx, id)
	if err != nil || head.DeletedAt != 0 {
		return nil, nil, err
	}
	schedule := behind{ID: id, Analysis: cmp.Or(supposed[id], stored), supposed: supposed, supposedPeople: people}
	schedule.ties, err = p.store.Ties(ctx, id)
	if err != nil {
		return nil, nil, err
	}
	steps, err := p.stepsFor(ctx, schedule)
	if err != nil || len(steps) == 0 {
		return nil, nil, err
	}
	return schedule.Analysis, steps[len(steps)-1].After, nil
}

func (p *Planner) readableMoves(ctx context.Context, caller Caller, before, after map[string]*layout.Analysis) (moved []MovedSchedule, err error) {
	for id := range before {
		_, readable, err := p.readable(ctx, caller, id)
		if err != nil {
			return nil, err
		}
		if schedule := movedBetween(id, before[id], after[id]); readable && schedule.changes() {
			moved = append(moved, schedule)
		}
	}
	slices.SortFunc(moved, func(a, b MovedSchedule) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID)) })
	return moved, nil
}

// Moved gives the written schedule, if any of its dates changed, and then those that followed.
func (o *Outcome) Moved() []MovedSchedule {
	own := movedBetween(o.After.ID, o.Before.Analysis, o.After.Analysis)
	if !own.changes() {
		return o.Elsewhere
	}
	return append([]MovedSchedule{own}, o.Elsewhere...)
}
