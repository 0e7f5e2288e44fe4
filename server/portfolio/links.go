package portfolio

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

// Awaited gives the IDs, apart by spaces, of the blocks and groups that the caller's other schedules wait for.
func (s *Service) Awaited(ctx context.Context, caller planner.Caller, state *planner.State) (string, error) {
	ties, err := s.planner.LinksOut(ctx, caller, state)
	var ids []string
	for _, tie := range ties {
		ids = append(ids, tie.SourceItem)
	}
	slices.Sort(ids)
	return strings.Join(slices.Compact(ids), " "), err
}

// Waiting is a link into another schedule, seen from its source.
type Waiting struct {
	In       *planner.State // the other schedule
	Link     *plan.Link     // there, out of the mirror
	Source   plan.Ref       // here
	Slack    plan.Minutes   // on the clock of the link's successor
	Violated bool
}

// Name is that of the successor, after its schedule's.
func (w Waiting) Name() string {
	return w.In.Settings.Name + layout.MirrorSeparator + w.In.Name(w.Link.To)
}

// WaitingFor lists what waits, in the caller's other schedules, for a block or group or for a group around it.
func (s *Service) WaitingFor(ctx context.Context, caller planner.Caller, state *planner.State, item plan.Ref) ([]Waiting, error) {
	ties, err := s.planner.LinksOut(ctx, caller, state)
	if err != nil {
		return nil, err
	}
	var all []Waiting
	for _, source := range withGroupsAround(state.Schedule, item) {
		for _, tie := range ties {
			if tie.SourceItem != source.String() {
				continue
			}
			waiting, err := s.waitingThrough(ctx, caller, tie, source)
			if err != nil {
				return nil, err
			}
			all = append(all, waiting...)
		}
	}
	return all, nil
}

func withGroupsAround(s *plan.Schedule, item plan.Ref) []plan.Ref {
	var refs []plan.Ref
	group := item.ID
	if item.Kind == plan.KindBlock {
		refs = append(refs, item)
		group = s.GroupOf(s.Blocks[item.ID])
	}
	for ; group != 0; group = s.Groups[group].Parent {
		refs = append(refs, plan.GroupRef(group))
	}
	return refs
}

func (s *Service) waitingThrough(ctx context.Context, caller planner.Caller, tie store.Tie, source plan.Ref) ([]Waiting, error) {
	other, err := s.openIfReadable(ctx, caller, tie.Schedule)
	mirror, _ := plan.ParseRef(tie.Item)
	if other == nil || other.Get(mirror) == nil { // it may have gone since the ties were read
		return nil, err
	}
	var waiting []Waiting
	for _, id := range other.LinksOutOf(mirror) {
		slack, violated := other.LinkSlack(id)
		waiting = append(waiting, Waiting{In: other, Link: other.Links[id], Source: source, Slack: slack, Violated: violated})
	}
	return waiting, nil
}

// SourceOf opens the schedule that a block follows. It gives nil unless that is a live mirror, and the caller can read its source.
func (s *Service) SourceOf(ctx context.Context, caller planner.Caller, b *plan.Block) (*planner.State, error) {
	if !b.IsMirror() || b.Mirror.Frozen != plan.Following {
		return nil, nil
	}
	source, err := s.openIfReadable(ctx, caller, b.Mirror.Schedule)
	if source == nil || source.ID != b.Mirror.Schedule || source.Get(b.Mirror.Item) == nil {
		return nil, err
	}
	return source, nil
}

// Opener gives the way in which a form reads the schedules that a caller may link from, or nil if they may link from none.
func (s *Service) Opener(ctx context.Context, caller planner.Caller) func(id string) (*layout.Analysis, error) {
	if !caller.SeesOthers() {
		return nil
	}
	return func(id string) (*layout.Analysis, error) {
		state, err := s.planner.OpenOther(ctx, caller, id)
		if err != nil {
			return nil, err
		}
		return state.Analysis, nil
	}
}

// openIfReadable gives nil for a schedule that the caller cannot read.
func (s *Service) openIfReadable(ctx context.Context, caller planner.Caller, id string) (*planner.State, error) {
	state, err := s.planner.OpenOther(ctx, caller, id)
	if refusal, refused := errors.AsType[*plan.Refusal](err); refused && refusal.Code != plan.Unavailable {
		return nil, nil
	}
	return state, err
}

// DescribeMove words what a change to one schedule does to another, which may be that one again.
func DescribeMove(moved planner.MovedSchedule, changed string) plan.Message {
	var facts []plan.Message
	switch {
	case moved.Blocks > 0:
		facts = append(facts, blocksMove.With(moved.Blocks))
	case moved.Mirrors > 0:
		facts = append(facts, onlyMirrorsMove.With())
	}
	if moved.Frozen > 0 {
		facts = append(facts, linksFreeze.With(moved.Frozen))
	}
	if moved.NewRisks > 0 {
		facts = append(facts, risksAppear.With(moved.NewRisks))
	}
	if moved.Finish == moved.FinishWas {
		facts = append(facts, finishStaysOn.With(moved.Finish))
	} else {
		facts = append(facts, finishGoes.With(moved.FinishWas, moved.Finish))
	}
	if moved.ID == changed {
		return followsInTurn.With(facts)
	}
	return followsChange.With(plan.Quoted(moved.Name), moved.ID, facts)
}
