package planner

import (
	"context"
	"errors"
	"log/slog"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

// A schedule holds copies of what it follows outside itself. The transaction that changes a source marks its followers.
// They catch up right after the commit, and in any case before they are next read or written, by any process.

// behind is a marked schedule that is being brought up to date.
type behind struct {
	ID string
	*layout.Analysis
	ties   []store.Tie
	hops   int  // the least of its marks'
	undoes bool // one of its marks stems from an undo

	supposed       map[string]*layout.Analysis // by ID: the states that other schedules would have, when nothing is to be written
	supposedPeople map[string]store.Person     // likewise
}

// catchUpStep is one journal entry by which a schedule follows.
type catchUpStep struct {
	*edit.Result     // nil, or with no changes, if there is nothing to write
	reverts      int // the rank of an earlier step, if this one takes it back
}

// A follower brings one kind of copy in line with its sources. It authorises nothing, and opens no schedule for a caller.
// If it gives a refusal, its copies stay as they are until the schedule is next marked.
type follower func(p *Planner, ctx context.Context, schedule behind) (catchUpStep, error)

// followers run in this order, and each writes an entry of its own. sourceOf says which items each one follows.
func followers() []follower {
	return []follower{(*Planner).followPeople, (*Planner).followLinks}
}

// maxHops bounds how many schedules in a row follow one change.
const maxHops = 200

// CatchUpFollowers follows a transaction that has marked the followers of a person or a schedule.
// That is already committed, so a failure is only logged: the next reader catches up.
func (p *Planner) CatchUpFollowers(ctx context.Context, source string) {
	if err := p.catchUp(ctx, source, p.store.MarksDownstream); err != nil {
		slog.Warn("bringing followers up to date", "source", source, "error", err)
	}
}

// upToDate gives a listing again, once its schedule and all those upstream have caught up.
func (p *Planner) upToDate(ctx context.Context, user string, listing store.Listing) (store.Listing, error) {
	if !listing.MayBeBehind {
		return listing, nil
	}
	if err := p.catchUp(ctx, listing.ID, p.store.MarksUpstream); err != nil {
		return listing, err
	}
	fresh, err := p.store.Listing(ctx, user, listing.ID)
	fresh.Role = min(fresh.Role, listing.Role)
	return fresh, orRefusal(err, plan.NotFound, scheduleGone.With())
}

// catchUp acts on some marks, then on those that this leads to. If others keep adding more, it leaves the rest to them.
func (p *Planner) catchUp(ctx context.Context, id string, marksOf func(context.Context, string) ([]store.Mark, error)) error {
	for range 2 * maxHops {
		marks, err := marksOf(ctx, id)
		if err != nil || len(marks) == 0 {
			return err
		}
		tried := map[string]bool{}
		for _, mark := range marks {
			if tried[mark.Schedule] {
				continue
			}
			tried[mark.Schedule] = true
			_, err, _ := p.cache.loads.Do("following of "+mark.Schedule, func() (any, error) {
				// Others may be waiting for this, so one caller's cancellation must not end it.
				return nil, p.catchUpOne(context.WithoutCancel(ctx), mark.Schedule)
			})
			if err != nil && !errors.Is(err, store.ErrStale) { // whoever got in first leaves the marks for the next round
				return err
			}
		}
	}
	return nil
}

// catchUpOne writes a schedule's steps and clears its marks, all or nothing.
// It reads the marks before any source, so a change that it misses leaves one of them.
func (p *Planner) catchUpOne(ctx context.Context, id string) error {
	marks, err := p.store.Marks(ctx, id)
	if err != nil || len(marks) == 0 {
		return err
	}
	head, analysis, err := p.loadHead(ctx, id)
	if errors.Is(err, store.ErrNotFound) || err == nil && head.DeletedAt != 0 { // bringing it back marks it again
		return p.store.Write(ctx, func(tx store.Tx) error { return tx.ClearMarks(marks) })
	}
	if err != nil {
		return err
	}
	schedule := behind{ID: id, Analysis: analysis}
	schedule.hops = slices.MinFunc(marks, func(a, b store.Mark) int { return a.Hops - b.Hops }).Hops
	schedule.undoes = slices.ContainsFunc(marks, func(mark store.Mark) bool { return mark.Undoes })
	schedule.ties, err = p.store.Ties(ctx, id)
	if err != nil {
		return err
	}
	steps, err := p.stepsFor(ctx, schedule)
	if err != nil {
		return err
	}
	return p.writeSteps(ctx, schedule, head.Position, steps, marks)
}

func (p *Planner) stepsFor(ctx context.Context, schedule behind) (steps []catchUpStep, err error) {
	if schedule.undoes {
		steps, err = p.takeBack(ctx, schedule)
		if err != nil || steps != nil {
			return steps, err
		}
	}
	for _, follow := range followers() {
		step, err := follow(p, ctx, schedule)
		_, refused := errors.AsType[*plan.Refusal](err)
		switch {
		case refused && !store.IsUnavailable(err):
			slog.Warn("a schedule cannot follow its sources", "schedule", schedule.ID, "error", err)
		case err != nil:
			return nil, err
		case step.Result != nil && len(step.Changes) > 0:
			carry(schedule.Analysis, step.After, step.Changes)
			schedule.Analysis = step.After
			steps = append(steps, step)
		}
	}
	return steps, nil
}

func (p *Planner) writeSteps(ctx context.Context, schedule behind, position store.Position, steps []catchUpStep, marks []store.Mark) error {
	last := schedule.Analysis
	if len(steps) > 0 {
		last = steps[len(steps)-1].After
	}
	retied := retie(schedule.ID, schedule.ties, last.Schedule)
	err := p.store.Write(ctx, func(tx store.Tx) error {
		if err := retied.write(tx); err != nil {
			return err
		}
		if err := tx.Confirm(schedule.ID, position); err != nil {
			return err
		}
		for _, step := range steps {
			entry := store.Entry{Follows: position.Entry, Kind: store.Follow, Reverts: step.reverts, Changes: step.Changes}
			entry.Hops = schedule.hops + 1
			entry.AfterUndo = schedule.undoes
			position = position.Next()
			after := &State{ID: schedule.ID, Rank: position.Rank, Entry: position.Entry, Analysis: step.After}
			if err := p.append(tx, Local(ViaFollowing), entry, after); err != nil {
				return err
			}
		}
		return tx.ClearMarks(marks)
	})
	if err == nil {
		p.cache.putAt(schedule.ID, position, last)
		p.keeper.note(schedule.ID, position)
	}
	return err
}

// loadHead gives a schedule's current state as it is stored, deleted or not, or store.ErrNotFound. It does not catch up.
func (p *Planner) loadHead(ctx context.Context, id string) (store.Head, *layout.Analysis, error) {
	head, err := p.store.Head(ctx, id)
	if err != nil {
		return head, nil, err
	}
	if head.Entry != "" {
		analysis, err := p.load(ctx, id, head.Position)
		if !errors.Is(err, store.ErrDamaged) {
			return head, analysis, err
		}
	}
	if err := p.store.Repair(ctx, id, p.instant()); err != nil {
		return head, nil, err
	}
	head, err = p.store.Head(ctx, id)
	if err != nil {
		return head, nil, err
	}
	analysis, err := p.load(ctx, id, head.Position)
	return head, analysis, err
}
