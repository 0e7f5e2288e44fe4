package advise

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/status"
	"github.com/palmaplan/palmaplan/server/advise/surprises"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

// StatusRequest asks for a steering report. Its JSON leaves out what a link and the view hold for every panel.
type StatusRequest struct {
	DelayRequest
	Reference string   `json:"-"`                 // a version's name or a rank; empty for the latest version, or else the first plan
	Version   string   `json:"version,omitempty"` // with a rank for Reference: the version there that the report is to name
	AsOf      plan.Day `json:"as_of,omitempty"`   // taken for the status date; 0 for the schedule's own
	Today     plan.Day `json:"-"`                 // 0 for the present day

	Commentary string `json:"commentary,omitempty"` // the ID that planner.SaveCommentary gave
}

// Status is a schedule set against an earlier state.
type Status struct {
	*status.Report
	ReferenceRank int
	Fixed         StatusRequest // gives this very report of the same state, whatever is saved later
}

// trendVersions is how many of the latest versions a trend goes through. Each is a state to load.
const trendVersions = 6

// Status reports on a state, and explains the slip of its finish or of a milestone.
func (s *Service) Status(ctx context.Context, caller planner.Caller, state *planner.State, request StatusRequest) (*Status, error) {
	ctx, leave, err := s.planner.Queue.Enter(ctx, caller.Party(), statusJob(state))
	if err != nil {
		return nil, err
	}
	defer leave()
	versions, err := s.planner.Versions(ctx, state)
	if err != nil {
		return nil, err
	}
	earlier, err := s.statusReference(ctx, state, versions, request)
	if err != nil {
		return nil, err
	}
	if request.Milestone == "" {
		request.DelayRequest = delayOfTarget(status.Ending(earlier.state.Analysis, state.Analysis))
	}
	slip, err := s.explain(ctx, caller, earlier.state, state, request.DelayRequest)
	if err != nil {
		return nil, err
	}
	today := cmp.Or(request.Today, s.planner.Today())
	options := status.Options{Against: earlier.name(), AsOf: request.AsOf, Today: today}
	options.Alone = earlier.version == "" && earlier.state.Rank == state.Rank
	options.Readings, err = s.readings(ctx, state, versions, earlier.state.Rank)
	if err != nil {
		return nil, err
	}
	options.Commentary, err = s.planner.Commentary(ctx, caller, state, request.Commentary)
	if err != nil {
		return nil, err
	}
	report := status.New(slip, options)
	between := slices.DeleteFunc(versions, func(v store.Version) bool { return v.Rank <= earlier.state.Rank || v.Rank >= state.Rank })
	for _, version := range between[max(len(between)-trendVersions, 0):] {
		then, err := s.planner.At(ctx, state, version.Rank)
		if err != nil {
			return nil, err
		}
		report.Mark(version.Name, then.Analysis)
	}
	fixed := StatusRequest{DelayRequest: DelayOf(slip), Reference: strconv.Itoa(earlier.state.Rank), Version: earlier.version, AsOf: request.AsOf, Today: today}
	fixed.Commentary = request.Commentary
	return &Status{Report: report, ReferenceRank: earlier.state.Rank, Fixed: fixed}, nil
}

func (s *Service) statusReference(ctx context.Context, state *planner.State, versions []store.Version, request StatusRequest) (reference, error) {
	earlier, err := s.findReference(ctx, state, versions, request.Reference)
	if err != nil {
		return earlier, err
	}
	if earlier.state == nil {
		earlier.state, err = s.planner.FirstPlan(ctx, state)
		return earlier, err
	}
	if slices.ContainsFunc(versions, func(v store.Version) bool { return v.Name == request.Version && v.Rank == earlier.state.Rank }) {
		earlier.version = request.Version
	}
	return earlier, nil
}

// Overruns says which durations a copy of a schedule inherits from the way its work went, and not from its plan.
// With none, the message has no phrase.
func (s *Service) Overruns(ctx context.Context, state *planner.State) (plan.Message, error) {
	versions, err := s.planner.Versions(ctx, state)
	if err != nil {
		return plan.Message{}, err
	}
	earlier, err := s.statusReference(ctx, state, versions, StatusRequest{})
	if err != nil {
		return plan.Message{}, err
	}
	return surprises.Overruns(earlier.state.Analysis, state.Analysis, earlier.name()), nil
}
