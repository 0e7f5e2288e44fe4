package planner

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

// maxTakenBack bounds the steps that one undo takes back in one schedule.
const maxTakenBack = 12

// takeBack follows an undo by inverting the steps that followed what it undoes. Successors then come back as they would within
// one schedule, even in push mode. A change takes several steps if it arrives by several ways, such as a person and a link.
// It gives no step if that would leave a copy unlike its source, or break a link. The ordinary steps then serve instead.
func (p *Planner) takeBack(ctx context.Context, schedule behind) ([]catchUpStep, error) {
	wanted, err := p.copiesWanted(ctx, schedule)
	if isDamage(err) {
		return nil, nil
	}
	if err != nil || wanted.areIn(schedule.Schedule) {
		return nil, err
	}
	looping, err := p.isLooping(ctx, schedule.hops)
	if err != nil || looping {
		return nil, err
	}
	var steps []catchUpStep
	state := schedule.Analysis
	rank := math.MaxInt32
	for range maxTakenBack {
		last, err := p.store.LastFollowing(ctx, schedule.ID, rank)
		if errors.Is(err, store.ErrNotFound) {
			break
		}
		if err != nil {
			return nil, err
		}
		result, err := edit.Revert(state, last.Changes, p.Env())
		if err != nil {
			break
		}
		rank = last.Rank
		if len(result.Changes) == 0 {
			continue
		}
		carry(state, result.After, result.Changes)
		steps = append(steps, catchUpStep{Result: result, reverts: last.Rank})
		state = result.After
		if wanted.areIn(state.Schedule) && newViolations(schedule.Analysis, state) == 0 {
			return steps, nil
		}
	}
	return nil, nil
}

// copies is what a schedule holds of its sources when it is up to date.
type copies struct {
	people  []edit.FollowPerson
	mirrors edit.FollowSources
}

func (p *Planner) copiesWanted(ctx context.Context, schedule behind) (copies, error) {
	people, err := p.peopleOf(ctx, schedule)
	if err != nil {
		return copies{}, err
	}
	mirrors, err := p.reflections(ctx, schedule)
	if err != nil {
		return copies{}, err
	}
	for _, b := range layout.Mirrors(schedule.Schedule) {
		if _, changes := mirrors[b.ID]; !changes {
			mirrors[b.ID] = layout.ReflectionIn(schedule.Schedule, b)
		}
	}
	return copies{people, mirrors}, nil
}

func (c copies) areIn(s *plan.Schedule) bool {
	for id, reflection := range c.mirrors {
		if layout.ReflectionIn(s, s.Blocks[id]) != reflection {
			return false
		}
	}
	return !slices.ContainsFunc(c.people, func(follow edit.FollowPerson) bool { return !follow.IsDone(s) })
}
