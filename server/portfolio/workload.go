package portfolio

import (
	"context"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/workload"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/portfolio/digest"
)

// WorkloadRequest asks for the load of people across schedules. Its JSON leaves out the window, as the adviser's does.
type WorkloadRequest struct {
	From    plan.Moment `json:"-"`                 // zero for today, or the first day of the work if that is later
	To      plan.Moment `json:"-"`                 // zero for the last day of the work
	Daily   bool        `json:"daily,omitempty"`   // instead of weekly
	Members []string    `json:"members,omitempty"` // names; none for everyone
}

// Workload is people's load against their capacity, over all the schedules that a caller can read.
type Workload struct {
	*workload.Table
	Coverage
}

// Coverage says what an answer across schedules rests on.
type Coverage struct {
	Covered int            // how many schedules
	Notes   []plan.Message // on the matches that rest on names, and on the schedules left out
}

// Workload tabulates everyone's work left. Members who are no person are matched by name, and the notes say so.
func (s *Service) Workload(ctx context.Context, caller planner.Caller, request WorkloadRequest) (*Workload, error) {
	roster, err := digest.ReadRoster(ctx, s.planner, caller, planner.DigestScope{})
	if err != nil {
		return nil, err
	}
	directory := digest.Identify(roster.Where(func(seat *digest.Seat) bool { return seat.Works }), true)
	if len(request.Members) > 0 {
		var wanted []*digest.Individual
		for _, name := range request.Members {
			named, err := s.named(ctx, caller, directory, name)
			if err != nil {
				return nil, plan.InField("members", err)
			}
			wanted = append(wanted, named...)
		}
		directory = directory.About(func(one *digest.Individual) bool { return slices.Contains(wanted, one) })
	}
	people, err := roster.People(ctx, directory.Individuals)
	if err != nil {
		return nil, err
	}
	options := workload.Options{Period: workload.Weekly, From: request.From.Day, To: request.To.Day, Today: s.planner.Today()}
	if request.Daily {
		options.Period = workload.Daily
	}
	return &Workload{workload.TabulatePeople(people, options), coverageOf(roster, directory)}, nil
}

func coverageOf(roster *digest.Roster, directory *digest.Directory) Coverage {
	coverage := Coverage{Covered: roster.Covered, Notes: directory.Notes()}
	if roster.Damaged > 0 {
		coverage.Notes = append(coverage.Notes, damagedLeftOut.With(roster.Damaged))
	}
	return coverage
}

// named lists those whom a name means. "me" is the caller's person, who may be in none of their schedules.
func (s *Service) named(ctx context.Context, caller planner.Caller, directory *digest.Directory, name string) ([]*digest.Individual, error) {
	named, err := directory.Named(name)
	if err == nil || !layout.MeansMe(name) { // a member who really has that name keeps it
		return named, err
	}
	me, err := s.planner.Me(ctx, caller)
	if err != nil {
		return nil, err
	}
	return directory.About(func(one *digest.Individual) bool { return one.Person == me }).Individuals, nil
}
