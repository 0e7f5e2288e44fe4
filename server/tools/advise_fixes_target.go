package tools

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/fixes"
	"github.com/palmaplan/palmaplan/server/planner"
)

// readTarget sets what must end, and by when.
func (c *call) readTarget(state *planner.State, in fixesInput, r *fixes.Request) (err error) {
	if r.Goal != fixes.Date {
		if in.Date != "" || in.Target != "" {
			return invalid("goal", dateNeedsItsGoal.With())
		}
		return nil
	}
	if in.Target != "" {
		if r.Target, err = layout.Find(state.Schedule, in.Target, plan.KindBlock, plan.KindGroup); err != nil {
			return plan.InField("target", err)
		}
	} else if in.Date == "" {
		r.Target = worstMiss(state)
	}
	switch item := state.Get(r.Target).(type) {
	case *plan.Block:
		r.By = state.ClockOf(item).EndMoment(item.Deadline)
	case *plan.Group:
		r.By = state.Clock(0).EndMoment(item.Deadline)
	case *plan.Settings:
		r.By = state.Clock(0).EndMoment(item.Deadline)
	}
	if in.Date != "" {
		r.By, err = plan.ParseMoment(in.Date)
	} else if r.By.Day == 0 {
		r.By, err = c.baselineEnd(state, r)
	}
	return plan.InField("date", err)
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

// baselineEnd gives the end that a request's target had in the latest version.
func (c *call) baselineEnd(state *planner.State, r *fixes.Request) (plan.Moment, error) {
	name, err := c.latestVersion(state)
	if err == nil && name != "" {
		var baseline *planner.State
		if baseline, err = c.planner.Reference(c.ctx, state, name); err == nil && baseline.Get(r.Target) != nil && r.End(baseline.Analysis).Day != 0 {
			return r.End(baseline.Analysis), nil
		}
	}
	if err == nil {
		err = plan.Refuse(plan.Invalid, dateMissing.With())
	}
	return plan.Moment{}, err
}
