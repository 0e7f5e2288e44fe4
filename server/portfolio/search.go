package portfolio

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/heavy"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/portfolio/digest"
)

// search is one filter being run across a caller's schedules.
type search struct {
	*Service
	Coverage
	caller planner.Caller
	filter string
	terms  []layout.Term
	roster *digest.Roster
	seats  map[int][]*digest.Seat // by the index of a member: term
}

// newSearch settles whom each member: term means once for all schedules, so that Ada is not Adam in one that has no Ada.
func (s *Service) newSearch(ctx context.Context, caller planner.Caller, filter string) (*search, error) {
	if _, err := layout.ParseFilter(filter); err != nil {
		return nil, plan.InField("filter", err)
	}
	roster, err := digest.ReadRoster(ctx, s.planner, caller, planner.DigestScope{})
	if err != nil {
		return nil, err
	}
	q := &search{Service: s, caller: caller, filter: filter, terms: layout.Terms(filter), roster: roster, seats: map[int][]*digest.Seat{}}
	directory := digest.Identify(roster.Where(func(*digest.Seat) bool { return true }), true)
	var meant []*digest.Individual
	for i, term := range q.terms {
		if term.Key != "member" {
			continue
		}
		named, err := s.named(ctx, caller, directory, term.Value)
		if err != nil {
			return nil, plan.InField("filter", err)
		}
		meant = append(meant, named...)
		q.seats[i] = []*digest.Seat{}
		for _, one := range named {
			q.seats[i] = append(q.seats[i], one.Seats...)
		}
	}
	q.Coverage = coverageOf(roster, directory.About(func(one *digest.Individual) bool { return slices.Contains(meant, one) }))
	return q, nil
}

// Visitor is given a schedule, with the filter as it reads there.
type Visitor func(state *planner.State, filter string) error

// Search visits, by name, each of the caller's schedules in which a filter may keep something.
// One that the visitor refuses, such as for a custom field that it lacks, is left out with a note. If all are, so is the search.
func (s *Service) Search(ctx context.Context, caller planner.Caller, filter string, visit Visitor) (Coverage, error) {
	q, err := s.newSearch(ctx, caller, filter)
	if err != nil {
		return Coverage{}, err
	}
	err = q.each(ctx, visit)
	return q.Coverage, err
}

// searchJob holds one schedule at a time, beside those that the planner's cache keeps anyway.
func searchJob(schedules int) heavy.Job {
	const usualBlocks = 1_000
	return heavy.Job{Memory: 16 << 20, Steps: int64(schedules) * usualBlocks}
}

func (q *search) each(ctx context.Context, visit Visitor) error {
	schedules := slices.DeleteFunc(slices.Clone(q.roster.Schedules), q.rulesOut)
	ctx, leave, err := q.planner.Queue.Enter(ctx, q.caller.Party(), searchJob(len(schedules)))
	if err != nil {
		return err
	}
	defer leave()
	var refusals []*plan.Refusal
	for _, schedule := range schedules {
		state, err := q.planner.Open(ctx, q.caller, schedule.ID)
		if err == nil {
			err = visit(state, q.filterIn(schedule))
		}
		refusal, refused := errors.AsType[*plan.Refusal](err)
		if refused && refusal.Code != plan.Unavailable {
			refusals = append(refusals, refusal)
		} else if err != nil {
			return err
		}
	}
	switch len(refusals) {
	case 0:
	case len(schedules):
		return refusals[0]
	default:
		q.Covered -= len(refusals)
		q.Notes = append(q.Notes, someCannotAnswer.With(len(refusals), refusals[0].Message))
	}
	return nil
}

// allMustHold reports whether the filter is only terms side by side.
func (q *search) allMustHold() bool {
	return !slices.ContainsFunc(q.terms, func(term layout.Term) bool { return term.Operator != "" })
}

// rulesOut reports whether the filter asks for someone who is no member of a schedule.
func (q *search) rulesOut(schedule *planner.Digested) bool {
	for i, seats := range q.seats {
		if q.allMustHold() && !q.terms[i].Negated && len(membersAmong(seats, schedule)) == 0 {
			return true
		}
	}
	return false
}

func membersAmong(seats []*digest.Seat, schedule *planner.Digested) (members []plan.ID) {
	for _, seat := range seats {
		if seat.Schedule == schedule {
			members = append(members, seat.Member)
		}
	}
	return members
}

// nobody is an ID beyond any member's.
const nobody = 999_999_999

// filterIn spells the filter's members as one schedule's IDs.
func (q *search) filterIn(schedule *planner.Digested) string {
	filter := q.filter
	for i, term := range slices.Backward(q.terms) {
		if term.Key != "member" {
			continue
		}
		members := membersAmong(q.seats[i], schedule)
		if members == nil {
			members = []plan.ID{nobody}
		}
		var tests []string
		for _, member := range members {
			tests = append(tests, "member:"+plan.Ref{Kind: plan.KindMember, ID: member}.String())
		}
		spelled := strings.Join(tests, " OR ")
		if len(tests) > 1 {
			spelled = "(" + spelled + ")"
		}
		if term.Negated {
			spelled = "-" + spelled
		}
		filter = filter[:term.At] + spelled + " " + filter[term.At+len(term.Text):]
	}
	return filter
}
