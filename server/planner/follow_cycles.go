package planner

import (
	"context"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

// mayCloseCycle reports whether some changes may open a new path from one of a schedule's mirrors.
func mayCloseCycle(after *plan.Schedule, changes []plan.Change) bool {
	return slices.ContainsFunc(changes, opensPaths) && len(layout.Mirrors(after)) > 0
}

func opensPaths(change plan.Change) bool {
	switch item := change.After.(type) {
	case *plan.Link, *plan.Line, *plan.Group:
		return true
	case *plan.Block:
		old, existed := change.Before.(*plan.Block)
		return !existed || old.Line != item.Line || old.Passive() != item.Passive() || !old.Mirror.SameSource(item.Mirror)
	}
	return false
}

// mirrorAt names a mirror in any schedule.
type mirrorAt struct {
	schedule string
	block    plan.ID
}

// crossing is a link between schedules, seen from its source.
type crossing struct {
	source plan.Ref
	to     mirrorAt
}

// cycleSearch walks from mirror to mirror. It counts frozen links and deleted schedules too, since those may come back.
type cycleSearch struct {
	*Planner
	id        string // of the schedule being written
	states    map[string]*layout.Analysis
	crossings map[string][]crossing // by the schedule that they leave
	onPath    map[mirrorAt]bool     // false once all that follows it has been walked
}

// checkNoCycle refuses a state that would make a block wait for itself through other schedules.
func (p *Planner) checkNoCycle(ctx context.Context, id string, after *layout.Analysis) error {
	search := cycleSearch{
		Planner: p, id: id, states: map[string]*layout.Analysis{id: after}, crossings: map[string][]crossing{}, onPath: map[mirrorAt]bool{},
	}
	for _, b := range layout.Mirrors(after.Schedule) {
		if err := search.walk(ctx, mirrorAt{id, b.ID}, nil); err != nil {
			return err
		}
	}
	return nil
}

// walk goes on from a mirror. The refusal is for a cycle found there, and names only items of the schedule being written.
func (s *cycleSearch) walk(ctx context.Context, from mirrorAt, refusal error) error {
	if onPath, seen := s.onPath[from]; onPath {
		return refusal
	} else if seen {
		return nil
	}
	crossings, err := s.crossingsFrom(ctx, from.schedule)
	if err != nil || len(crossings) == 0 {
		return err
	}
	state, err := s.stateOf(ctx, from.schedule)
	if err != nil || state.Block(from.block) == nil {
		return err
	}
	s.onPath[from] = true
	leadsTo := state.Downstream(from.block)
	for _, next := range crossings {
		if !leadsTo(next.source) {
			continue
		}
		if from.schedule == s.id {
			refusal = plan.Refuse(plan.Cycle, cycleAcross.With(state.Mention(next.source), state.Mention(plan.BlockRef(from.block))))
		}
		if err := s.walk(ctx, next.to, refusal); err != nil {
			return err
		}
	}
	s.onPath[from] = false
	return nil
}

func (s *cycleSearch) stateOf(ctx context.Context, id string) (state *layout.Analysis, err error) {
	if s.states[id] == nil {
		_, s.states[id], err = s.loadHead(ctx, id)
	}
	return s.states[id], err
}

// crossingsFrom takes those into the schedule being written from its new state, and the others from the store.
func (s *cycleSearch) crossingsFrom(ctx context.Context, id string) ([]crossing, error) {
	if known, found := s.crossings[id]; found {
		return known, nil
	}
	ties, err := s.store.Followers(ctx, id)
	if err != nil {
		return nil, err
	}
	ties = slices.DeleteFunc(ties, func(tie store.Tie) bool { return tie.Schedule == s.id })
	var crossings []crossing
	for _, tie := range append(ties, tiesOf(s.id, s.states[s.id].Schedule)...) {
		if tie.Source == id && tie.IsLink() {
			source, _ := plan.ParseRef(tie.SourceItem)
			mirror, _ := plan.ParseRef(tie.Item)
			crossings = append(crossings, crossing{source, mirrorAt{tie.Schedule, mirror.ID}})
		}
	}
	s.crossings[id] = crossings
	return crossings, nil
}
