package planner

import (
	"context"
	"errors"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

// upstreamFor lets a caller's commands read the other schedules that they can. Each is opened once, so a patch sees one state of it.
func (p *Planner) upstreamFor(ctx context.Context, caller Caller, edited string) func(string) (edit.Upstream, error) {
	opened := map[string]edit.Upstream{}
	return func(schedule string) (edit.Upstream, error) {
		if upstream, known := opened[schedule]; known {
			return upstream, nil
		}
		state, err := p.OpenOther(ctx, caller, schedule)
		if err != nil || state.ID == edited {
			return edit.Upstream{}, err
		}
		opened[schedule] = edit.Upstream{ID: state.ID, Analysis: state.Analysis}
		return opened[schedule], nil
	}
}

// followLinks is the follower of mirrors.
func (p *Planner) followLinks(ctx context.Context, schedule behind) (catchUpStep, error) {
	wanted, err := p.reflections(ctx, schedule)
	if err != nil || len(wanted) == 0 {
		return catchUpStep{}, err
	}
	looping, err := p.isLooping(ctx, schedule.hops)
	if err != nil {
		return catchUpStep{}, err
	}
	if looping {
		return p.freeze(schedule, wanted, plan.SourceLoops)
	}
	result, err := edit.Resolve(schedule.Analysis, []edit.Command{wanted}, p.Env())
	if err != nil {
		return p.freeze(schedule, wanted, plan.SourceTooFar)
	}
	return catchUpStep{Result: result}, nil
}

// reflections gives what the mirrors that differ from their sources should hold.
func (p *Planner) reflections(ctx context.Context, schedule behind) (edit.FollowSources, error) {
	makers := map[string]string{}
	for _, tie := range schedule.ties {
		makers[tie.Item+tie.Source+tie.SourceItem] = tie.Maker
	}
	wanted := edit.FollowSources{}
	for _, b := range layout.Mirrors(schedule.Schedule) {
		if b.Mirror.Frozen == plan.SourceLoops { // it would only start again
			continue
		}
		maker := makers[plan.RefOf(b).String()+b.Mirror.Schedule+b.Mirror.Item.String()]
		reflection, err := p.reflection(ctx, schedule, b, maker)
		if err != nil {
			return nil, err
		}
		if reflection != layout.ReflectionIn(schedule.Schedule, b) {
			wanted[b.ID] = reflection
		}
	}
	return wanted, nil
}

func (p *Planner) reflection(ctx context.Context, schedule behind, mirror *plan.Block, maker string) (layout.Reflection, error) {
	listing, err := p.store.Listing(ctx, maker, mirror.Mirror.Schedule)
	switch {
	case errors.Is(err, store.ErrNotFound):
		return frozen(schedule.Schedule, mirror, plan.SourceClosed), nil
	case err != nil:
		return layout.Reflection{}, err
	case listing.DeletedAt != 0:
		return frozen(schedule.Schedule, mirror, plan.SourceGone), nil
	}
	source := schedule.supposed[listing.ID]
	if source == nil {
		_, source, err = p.loadHead(ctx, listing.ID)
		if err != nil {
			return layout.Reflection{}, err
		}
	}
	reflection, found := source.Reflect(mirror.Mirror, schedule.NeedsLength(mirror.ID))
	if !found {
		return frozen(schedule.Schedule, mirror, plan.SourceGone), nil
	}
	return reflection, nil
}

// frozen gives a mirror as it stands, but frozen. One that already is keeps its first reason, so that nothing more is learnt of its source.
func frozen(s *plan.Schedule, mirror *plan.Block, why plan.Freeze) layout.Reflection {
	reflection := layout.ReflectionIn(s, mirror)
	if reflection.Frozen == plan.Following {
		reflection.Frozen = why
	}
	return reflection
}

// freeze is the step that stops some mirrors where they are.
func (p *Planner) freeze(schedule behind, mirrors edit.FollowSources, why plan.Freeze) (catchUpStep, error) {
	stopped := edit.FollowSources{}
	for id := range mirrors {
		stopped[id] = frozen(schedule.Schedule, schedule.Blocks[id], why)
	}
	result, err := edit.Resolve(schedule.Analysis, []edit.Command{stopped}, p.Env())
	return catchUpStep{Result: result}, err
}

// isLooping reports whether a change has crossed more links than there are. No cycle of links can be written, but a block that is
// as late as possible depends on its schedule's finish, and so on links that do not lead to it.
func (p *Planner) isLooping(ctx context.Context, hops int) (bool, error) {
	const spare = 4 // for a person's change, and for links that are being added
	if hops <= spare {
		return false, nil
	}
	links, err := p.store.CountLinks(ctx)
	return hops > min(links+spare, maxHops), err
}

// vouchFor makes a caller the maker of the links that their own commands add or thaw, and refuses them if they cannot read the source.
// A mirror that comes back by an undo or a restore, or that a file brings, keeps the maker that it had, if any.
func (p *Planner) vouchFor(ctx context.Context, caller Caller, before *State, write resolvedWrite, r retying) error {
	if write.kind != store.Edit {
		return nil
	}
	if write.source != "" {
		return p.checkFileLearnsNothing(ctx, caller, before, write)
	}
	for i, tie := range r.changed {
		if !tie.after.IsLink() || tie.after.Removed || tie.after.Frozen {
			continue
		}
		ref, _ := plan.ParseRef(tie.after.Item)
		isNew := ref.ID >= before.NextID(plan.KindBlock)
		thaws := tie.before.Frozen && !tie.before.Removed
		if !isNew && !thaws {
			continue
		}
		_, readable, err := p.readable(ctx, caller, tie.after.Source)
		if err != nil {
			return err
		}
		if !readable {
			return plan.Refuse(plan.Forbidden, cannotReadSource.With(write.After.Mention(ref)))
		}
		r.changed[i].after.Maker = caller.User
	}
	return nil
}

// checkFileLearnsNothing refuses a file that makes a live mirror hold more of a source that the caller cannot read:
// its other date, or its length.
func (p *Planner) checkFileLearnsNothing(ctx context.Context, caller Caller, before *State, write resolvedWrite) error {
	for _, b := range layout.Mirrors(write.After.Schedule) {
		old := before.Block(b.ID)
		if old == nil || old.Mirror.Frozen != plan.Following {
			continue
		}
		gainsLength := write.After.NeedsLength(b.ID) && !before.NeedsLength(b.ID)
		if old.Mirror.AtStart == b.Mirror.AtStart && !gainsLength {
			continue
		}
		_, readable, err := p.readable(ctx, caller, old.Mirror.Schedule)
		if err != nil {
			return err
		}
		if !readable {
			return plan.Refuse(plan.Forbidden, cannotReadSource.With(before.Mention(plan.RefOf(old))))
		}
	}
	return nil
}
