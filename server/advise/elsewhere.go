package advise

import (
	"context"
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/workload"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/portfolio/digest"
)

// Others says whose work in the caller's other schedules counts. By default it is that of the members who are people.
type Others struct {
	ByName bool `json:"others,omitempty"` // that of their namesakes too
	Alone  bool `json:"alone,omitempty"`  // nobody's

	// The only schedules to count, by planner.ScopeKey, each at a rank. It is nil for all of them as they are now.
	Ranks map[string]int `json:"ranks,omitempty"`
}

// Counted is the work elsewhere that an answer counts.
type Counted struct {
	Schedules int            // how many others it comes from
	Notes     []plan.Message // on the matches that rest on names
	Others    Others         // counts the same work again, whatever becomes of those schedules

	work *workload.Elsewhere // nil for none
	key  string              // differs whenever the work may
}

// maxRanksPinned keeps a link usable. Beyond it, a panel follows the other schedules as they change.
const maxRanksPinned = 40

// count gathers the work elsewhere of some members or, with nil, of all. A caller who is limited to one schedule gets none.
func (s *Service) count(ctx context.Context, caller planner.Caller, state *planner.State, others Others, members []plan.ID) (*Counted, error) {
	own := slices.DeleteFunc(digest.SeatsOf(state.Schedule), func(seat *digest.Seat) bool { return !seat.Works })
	hasPeople := slices.ContainsFunc(own, func(seat *digest.Seat) bool { return seat.Person != "" })
	counted := &Counted{Others: Others{Alone: hasPeople}}
	if others.Alone || !caller.SeesOthers() || len(own) == 0 || !hasPeople && !others.ByName {
		return counted, nil
	}
	roster, err := digest.ReadRoster(ctx, s.planner, caller.AsReaderOfOthers(), planner.DigestScope{Except: state.ID, Ranks: others.Ranks})
	if err != nil {
		return nil, err
	}
	isWanted := func(seat *digest.Seat) bool {
		return seat.Schedule == nil && (members == nil || slices.Contains(members, seat.Member))
	}
	seats := slices.Concat(own, roster.Where(func(seat *digest.Seat) bool { return seat.Works }))
	directory := digest.Identify(seats, others.ByName).About(func(one *digest.Individual) bool { return slices.ContainsFunc(one.Seats, isWanted) })
	counted.Notes = directory.Notes()

	var theirs []*digest.Seat
	var whose []plan.ID // the member here, for each of theirs
	for _, one := range directory.Individuals {
		member := one.Seats[slices.IndexFunc(one.Seats, isWanted)].Member
		for _, seat := range one.Seats {
			if seat.Schedule != nil {
				theirs = append(theirs, seat)
				whose = append(whose, member)
			}
		}
	}
	if theirs == nil {
		return counted, nil
	}
	commitments, err := roster.Commitments(ctx, theirs)
	if err != nil {
		return nil, err
	}
	counted.work = &workload.Elsewhere{}
	var key strings.Builder
	for i, commitment := range commitments {
		counted.work.Add(whose[i], commitment)
		key.WriteString(plan.Ref{Kind: plan.KindMember, ID: whose[i]}.String() + theirs[i].Key + " " + theirs[i].Schedule.LastEntry + " ")
	}
	counted.key = key.String()
	counted.Schedules = len(ranksOf(theirs))
	counted.Others = Others{ByName: others.ByName, Ranks: pinned(theirs, directory.Doubts)}
	return counted, nil
}

// pinned gives the ranks of the schedules that were counted, and of those that kept a name from matching.
func pinned(counted []*digest.Seat, doubts []digest.Doubt) map[string]int {
	seats := slices.Clone(counted)
	for _, doubt := range doubts {
		seats = append(seats, doubt.Short.Seats...)
		for _, one := range doubt.Longer {
			seats = append(seats, one.Seats...)
		}
	}
	ranks := ranksOf(seats)
	if len(ranks) > maxRanksPinned {
		return nil
	}
	return ranks
}

func ranksOf(seats []*digest.Seat) map[string]int {
	ranks := map[string]int{}
	for _, seat := range seats {
		if seat.Schedule != nil {
			ranks[planner.ScopeKey(seat.Schedule.ID)] = seat.Schedule.Rank
		}
	}
	return ranks
}
