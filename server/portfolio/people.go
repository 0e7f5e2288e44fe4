package portfolio

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/portfolio/digest"
	"github.com/palmaplan/palmaplan/store"
)

// People are those whom a caller sees, with the members who may be one of them or each other.
type People struct {
	People  []planner.Person // by name
	Matches []Match          // likewise
}

// Match is a person, and the members whose names suggest that they are that person. Nothing is joined until someone asks.
type Match struct {
	Name       string
	IsNew      bool // nobody has that name yet
	Candidates []Candidate
}

// Candidate is a member who is no person yet, in a schedule that the caller edits.
type Candidate struct {
	Schedule Schedule
	Member   plan.Ref
	Name     string
	Doubtful bool // they could as well be someone else
}

// Sure lists the candidates that are not doubtful.
func (m Match) Sure() []Candidate {
	return slices.DeleteFunc(slices.Clone(m.Candidates), func(c Candidate) bool { return c.Doubtful })
}

// People gives the installation's, as far as a caller may know them.
func (s *Service) People(ctx context.Context, caller planner.Caller) (*People, error) {
	people, err := s.planner.People(ctx, caller)
	if err != nil || !caller.SeesOthers() {
		return &People{People: people}, err
	}
	roster, err := digest.ReadRoster(ctx, s.planner, caller, planner.DigestScope{})
	if err != nil {
		return nil, err
	}
	var loose []Candidate
	for _, seat := range roster.Where(func(seat *digest.Seat) bool { return seat.Works && seat.Person == "" }) {
		candidate := Candidate{Schedule: scheduleOf(seat.Schedule.Listing), Member: plan.Ref{Kind: plan.KindMember, ID: seat.Member}, Name: seat.Name}
		if candidate.Schedule.MayEdit() {
			loose = append(loose, candidate)
		}
	}
	slices.SortStableFunc(loose, func(a, b Candidate) int { return byName(a.Schedule, b.Schedule) })
	return &People{People: people, Matches: matchesAmong(people, loose)}, nil
}

// MatchesIn gives the people whom the members of one schedule may be.
func (s *Service) MatchesIn(ctx context.Context, caller planner.Caller, state *planner.State) ([]Match, error) {
	if !caller.SeesOthers() || !state.MayEdit() {
		return nil, nil
	}
	var loose []Candidate
	for _, member := range state.Members {
		if member != nil && member.Kind == plan.Person && member.Person == "" {
			loose = append(loose, Candidate{Schedule: Schedule{ID: state.ID}, Member: plan.RefOf(member), Name: member.Name})
		}
	}
	people, err := s.planner.People(ctx, caller)
	return matchesAmong(people, loose), err
}

// Joined is what became of a request to join one member.
type Joined struct {
	Candidate
	Outcome *planner.Outcome        // nil if it was refused
	Moved   []planner.MovedSchedule // their own schedule and others
	Refusal *plan.Refusal
}

// Join makes members the person of a name, who is added if need be. Each is a write to their own schedule,
// and can be undone there, so one that is refused does not stop the others. A repeat changes nothing.
func (s *Service) Join(ctx context.Context, caller planner.Caller, person string, members []Candidate) ([]Joined, error) {
	var all []Joined
	for _, member := range members {
		patch := planner.Patch{Commands: []edit.Command{edit.UpdateMember{Member: member.Member.String(), Person: &person}}}
		outcome, err := s.planner.Apply(ctx, caller, planner.Write{Schedule: member.Schedule.ID}, patch)
		refusal, refused := errors.AsType[*plan.Refusal](err)
		if err != nil && (!refused || store.IsUnavailable(err)) {
			return nil, err
		}
		joined := Joined{Candidate: member, Outcome: outcome, Refusal: refusal}
		if !refused {
			joined.Moved = outcome.Moved()
		}
		all = append(all, joined)
	}
	return all, nil
}

func sortMatches(matches []Match) {
	slices.SortFunc(matches, func(a, b Match) int { return cmp.Compare(keyOf(a.Name), keyOf(b.Name)) })
}
