package advise

import (
	"context"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/workload"
	"github.com/palmaplan/palmaplan/server/planner"
)

// WorkloadRequest asks for members' load. Its JSON leaves out the window, which a link and the view hold for every panel.
type WorkloadRequest struct {
	From           plan.Moment `json:"-"`                 // zero for the first day of the work left
	To             plan.Moment `json:"-"`                 // zero for its last day
	Daily          bool        `json:"daily,omitempty"`   // instead of weekly
	Members        []string    `json:"members,omitempty"` // IDs or names; none for all
	OtherSchedules bool        `json:"others,omitempty"`  // add the work of members with the same names there

	// With OtherSchedules: the only ones to count, by ID, each at a rank. It is nil for all of them as they are now.
	OtherRanks map[string]int `json:"ranks,omitempty"`
}

// Workload is members' load against their capacity.
type Workload struct {
	*workload.Table
	Fixed WorkloadRequest // gives this very table of the same state, whatever becomes of other schedules
}

// maxOthers bounds the schedules that one workload loads.
const maxOthers = 100

// Workload tabulates the work left. A link opens one schedule, so its holder never sees others.
func (s *Service) Workload(ctx context.Context, caller planner.Caller, state *planner.State, request WorkloadRequest) (*Workload, error) {
	options := workload.Options{Period: workload.Weekly, From: request.From.Day, To: request.To.Day}
	if request.Daily {
		options.Period = workload.Daily
	}
	for _, name := range request.Members {
		member, err := layout.Find(state.Schedule, name, plan.KindMember)
		if err != nil {
			return nil, plan.InField("members", err)
		}
		if state.Members[member.ID].Kind != plan.Person {
			return nil, plan.InField("members", plan.Refuse(plan.Invalid, doesNoWork.With(state.Mention(member))))
		}
		options.Members = append(options.Members, member.ID)
	}
	others, err := s.otherSchedules(ctx, caller, state, request)
	if err != nil {
		return nil, err
	}
	for _, other := range others {
		options.Others = append(options.Others, other.Analysis)
	}
	table := workload.Tabulate(state.Analysis, options)
	fixed := request
	fixed.OtherRanks = map[string]int{}
	for _, other := range others {
		if slices.Contains(table.Sources, other.Analysis) {
			fixed.OtherRanks[other.ID] = other.Rank
		}
	}
	fixed.OtherSchedules = len(fixed.OtherRanks) > 0
	return &Workload{Table: table, Fixed: fixed}, nil
}

func (s *Service) otherSchedules(ctx context.Context, caller planner.Caller, state *planner.State, request WorkloadRequest) ([]*planner.State, error) {
	if !request.OtherSchedules {
		return nil, nil
	}
	listings, err := s.planner.List(ctx, caller, false)
	if err != nil {
		return nil, err
	}
	if len(listings) > maxOthers+1 {
		return nil, plan.InField("other_schedules", plan.Refuse(plan.TooLarge, tooManySchedules.With(maxOthers)))
	}
	var others []*planner.State
	for _, listing := range listings {
		rank, named := request.OtherRanks[listing.ID]
		if listing.ID == state.ID || request.OtherRanks != nil && !named {
			continue
		}
		other, err := s.planner.Open(ctx, caller, listing.ID)
		if err == nil && named {
			other, err = s.planner.At(ctx, other, rank)
		}
		if err != nil {
			return nil, err
		}
		others = append(others, other)
	}
	return others, nil
}
