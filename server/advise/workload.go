package advise

import (
	"cmp"
	"context"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/workload"
	"github.com/palmaplan/palmaplan/server/planner"
)

// WorkloadRequest asks for members' load. Its JSON leaves out the window, which a link and the view hold for every panel.
type WorkloadRequest struct {
	From    plan.Moment `json:"-"`                 // zero for the first day of the work left
	To      plan.Moment `json:"-"`                 // zero for its last day
	Daily   bool        `json:"daily,omitempty"`   // instead of weekly
	Members []string    `json:"members,omitempty"` // IDs or names; none for all
	Today   plan.Day    `json:"-"`                 // 0 for the present day
	Others
}

// Workload is members' load against their capacity.
type Workload struct {
	*workload.Table
	Counted *Counted
	Fixed   WorkloadRequest // gives this very table of the same state, whatever becomes of other schedules
}

// Workload tabulates the work left.
func (s *Service) Workload(ctx context.Context, caller planner.Caller, state *planner.State, request WorkloadRequest) (*Workload, error) {
	options := workload.Options{Period: workload.Weekly, From: request.From.Day, To: request.To.Day, Today: cmp.Or(request.Today, s.planner.Today())}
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
	counted, err := s.count(ctx, caller, state, request.Others, options.Members)
	if err != nil {
		return nil, err
	}
	options.Elsewhere = counted.work
	fixed := request
	fixed.Others = counted.Others
	return &Workload{Table: workload.Tabulate(state.Analysis, options), Counted: counted, Fixed: fixed}, nil
}
