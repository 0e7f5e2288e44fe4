package advise

import (
	"context"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/fixes"
	"github.com/palmaplan/palmaplan/server/planner"
)

// resolveTarget gives what must end, and by when.
func (s *Service) resolveTarget(ctx context.Context, state *planner.State, request FixesRequest) (target plan.Ref, by plan.Moment, err error) {
	target = plan.SettingsRef
	hasDate := request.Date.Day != 0
	switch {
	case request.Goal != fixes.Date && (hasDate || request.Target != ""):
		return target, by, plan.InField("goal", plan.Refuse(plan.Invalid, dateNeedsItsGoal.With()))
	case request.Goal != fixes.Date:
		return target, by, nil
	case request.Target != "":
		target, err = layout.Find(state.Schedule, request.Target, plan.KindBlock, plan.KindGroup)
		if err != nil {
			return target, by, plan.InField("target", err)
		}
		if target.Kind == plan.KindBlock && state.Blocks[target.ID].Inactive {
			return target, by, plan.InField("target", plan.Refuse(plan.Invalid, isInactive.With(state.Mention(target))))
		}
	case !hasDate:
		target = worstMiss(state)
	}
	if hasDate {
		return target, request.Date, nil
	}
	if deadline := deadlineOf(state, target); deadline.Day != 0 {
		return target, deadline, nil
	}
	by, err = s.endInLatestVersion(ctx, state, target)
	return target, by, plan.InField("date", err)
}

func deadlineOf(state *planner.State, target plan.Ref) plan.Moment {
	switch item := state.Get(target).(type) {
	case *plan.Block:
		return state.ClockOf(item).EndMoment(item.Deadline)
	case *plan.Group:
		return state.Clock(0).EndMoment(item.Deadline)
	}
	return state.Clock(0).EndMoment(state.Settings.Deadline)
}

// worstMiss gives what misses its deadline by the most or, if nothing does, the schedule.
func worstMiss(state *planner.State) plan.Ref {
	worst := layout.Risk{Ref: plan.SettingsRef, By: -1}
	for _, risk := range state.Risks() {
		if risk.Kind == layout.MissedDeadline && risk.By > worst.By {
			worst = risk
		}
	}
	return worst.Ref
}

func (s *Service) endInLatestVersion(ctx context.Context, state *planner.State, target plan.Ref) (plan.Moment, error) {
	versions, err := s.planner.Versions(ctx, state)
	if err != nil {
		return plan.Moment{}, err
	}
	latest, err := s.findReference(ctx, state, versions, "")
	if err != nil {
		return plan.Moment{}, err
	}
	var end plan.Moment
	if latest.state != nil && latest.state.Get(target) != nil {
		end = fixes.Request{Target: target}.End(latest.state.Analysis)
	}
	if end.Day == 0 {
		return end, plan.Refuse(plan.Invalid, dateMissing.With())
	}
	return end, nil
}
