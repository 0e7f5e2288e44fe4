package advise

import (
	"context"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/fixes"
	"github.com/palmaplan/palmaplan/server/advise/workload"
	"github.com/palmaplan/palmaplan/server/planner"
)

// countForFixes gathers the work that proposals must go around. A workload may have shown overloads that only namesakes
// cause. If those are the only ones, they are what the caller wants removed, so namesakes count. If not, a note tells of them.
func (s *Service) countForFixes(ctx context.Context, caller planner.Caller, state *planner.State, request FixesRequest) (*Counted, error) {
	counted, err := s.count(ctx, caller, state, request.Others, nil)
	if err != nil || request.Goal != fixes.Overloads || request.Alone {
		return counted, err
	}
	if !request.ByName {
		byName, err := s.count(ctx, caller, state, Others{ByName: true}, nil)
		if err != nil {
			return nil, err
		}
		counted = chooseCount(state, counted, byName)
	}
	if beyond := counted.work.OverloadsBeyondReach(state.Analysis); len(beyond) > 0 {
		first := beyond[0]
		block := counted.work.Mention(state.Analysis, first.Blocks[0])
		counted.Notes = append(counted.Notes, overloadedElsewhere.With(len(beyond), first.Describe(state.Analysis), block))
	}
	return counted, nil
}

func chooseCount(state *planner.State, people, byName *Counted) *Counted {
	if people.key == byName.key {
		people.Notes = byName.Notes // which can only be doubts
		return people
	}
	certain := workload.Excess(people.work.Overloads(state.Analysis))
	likely := workload.Excess(byName.work.Overloads(state.Analysis))
	switch {
	case certain == 0 && (likely > 0 || len(byName.work.OverloadsBeyondReach(state.Analysis)) > 0):
		byName.Notes = append(byName.Notes, toLeaveOthersOut.With())
		return byName
	case likely > certain:
		people.Notes = []plan.Message{namesakesLeftOut.With(byName.Schedules)}
	}
	return people
}
