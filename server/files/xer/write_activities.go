package xer

import (
	"cmp"
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

var constraintCodes = [...]string{
	plan.AsLateAsPossible: "CS_ALAP", plan.MustStartOn: "CS_MANDSTART", plan.MustFinishOn: "CS_MANDFIN",
	plan.StartNoEarlierThan: "CS_MSOA", plan.StartNoLaterThan: "CS_MSOB", plan.FinishNoEarlierThan: "CS_MEOA", plan.FinishNoLaterThan: "CS_MEOB",
}

var statusCodes = [...]string{plan.ToDo: "TK_NotStart", plan.Doing: "TK_Active", plan.Done: "TK_Complete"}

func (x *writer) writeActivities() {
	x.begin("TASK", `task_id proj_id wbs_id clndr_id task_code task_name task_type duration_type status_code priority_type
		complete_pct_type phys_complete_pct target_drtn_hr_cnt remain_drtn_hr_cnt target_work_qty act_work_qty remain_work_qty
		target_start_date target_end_date act_start_date act_end_date early_start_date early_end_date restart_date reend_date
		late_start_date late_end_date total_float_hr_cnt free_float_hr_cnt suspend_date resume_date cstr_type cstr_date cstr_type2 cstr_date2`)
	codes := map[string]bool{}
	for _, b := range x.activities {
		dates := x.Dates[b.ID]
		clock := x.ClockOf(b)
		work := x.WorkOf(b)
		var actual, left, late plan.Span
		if b.Started() {
			actual.Start = dates.Start
		}
		if b.Finished() {
			actual.End = dates.End
		} else {
			left = x.datesLeft(b)
			late = x.Late(b.ID)
		}
		length := clock.Between(dates.Start, dates.End)
		progress := either(b.Finished(), "100", figure(100*float64(b.Progress)/float64(plan.Whole)))
		suspension := x.suspension(b, left)
		first, second := x.constraintsOf(b)
		x.row(whole(b.ID), projectID, x.nodeOf(x.GroupOf(b)), whole(x.calendarOf(b)), x.activityCode(b, codes), b.Label, x.typeOf(b), "DT_FixedDUR2",
			statusCodes[b.Status()], priorityCode(b), "CP_Phys", progress, hours(length), hours(clock.Between(left.Start, left.End)),
			hours(work.Work), hours(work.Actual), hours(unitsLeft(b, work)),
			date(dates.Start), date(dates.End), date(actual.Start), date(actual.End), date(left.Start), date(left.End), date(left.Start), date(left.End),
			date(late.Start), date(late.End), hours(x.TotalFloat(b.ID)), hours(x.FreeFloat(b.ID)), date(suspension.Start), date(suspension.End),
			constraintCodes[first.Kind], date(first.At), constraintCodes[second.Kind], date(second.At))
	}
}

// activityCode is the code that a block came from Primavera with, which is its first tag, or else its ID. No two are the same.
func (x *writer) activityCode(b *plan.Block, taken map[string]bool) string {
	code := plan.RefOf(b).String()
	if x.hasCodeTag(b) && !taken[b.Tags[0]] {
		code = b.Tags[0]
	}
	for taken[code] {
		code += "+"
	}
	taken[code] = true
	return code
}

func (x *writer) typeOf(b *plan.Block) string {
	at := x.Dates[b.ID].Start
	clock := x.ClockOf(b)
	switch {
	case b.Planning == plan.Spanning:
		return "TT_LOE"
	case !b.Milestone():
		return "TT_Task"
	case b.Opens || at != clock.EndAt(clock.Offset(at)):
		return "TT_Mile"
	}
	return "TT_FinMile"
}

// priorityCode gives the nearest of Primavera's five priorities.
func priorityCode(b *plan.Block) string {
	const step = 200
	nearest := min(cmp.Or(b.Priority, plan.UsualPriority)/step*step+step/2, plan.MaxPriority-step/2)
	return cmp.Or(codeOf(priorities, nearest), "PT_Normal")
}

// datesLeft are the dates of an unfinished block's work left.
func (x *writer) datesLeft(b *plan.Block) plan.Span {
	dates := x.Dates[b.ID]
	if b.UnderWay() {
		dates.Start = max(x.Resume(b, dates), dates.Start)
	}
	return dates
}

// suspension is the first pause in the work done on a block, since Primavera holds no other.
func (x *writer) suspension(b *plan.Block, left plan.Span) plan.Span {
	var held plan.Span
	stretches := x.Stretches(b.ID)
	if len(b.Pauses) > 0 && b.Started() && len(stretches) > 1 && (b.Finished() || stretches[1].Start <= left.Start) {
		held = plan.Span{Start: stretches[0].End, End: stretches[1].Start}
	}
	if len(b.Pauses) > 1 || len(b.Pauses) == 1 && held.Start == 0 {
		x.report.Count(&pausesCounted, b.Label)
	}
	return held
}

// constraintsOf gives a block's own constraint, or one that keeps Primavera from moving it, and then its deadline or upper limit.
func (x *writer) constraintsOf(b *plan.Block) (first, second plan.Constraint) {
	first = b.Constraint
	start := x.Dates[b.ID].Start
	placesItself := first.Kind == plan.AsLateAsPossible || first.Kind == plan.MustStartOn || first.Kind == plan.MustFinishOn
	switch {
	case b.Started() || b.Passive():
	case b.Pinned || b.Locked:
		first = plan.Constraint{Kind: plan.MustStartOn, At: start}
	case !placesItself && !x.isHeld(b):
		if first.Kind.Ceiling() {
			second = first
		}
		first = plan.Constraint{Kind: plan.StartNoEarlierThan, At: start}
	}
	if b.Deadline != 0 {
		second = plan.Constraint{Kind: plan.FinishNoLaterThan, At: b.Deadline}
	}
	if first.Kind == plan.AsSoonAsPossible {
		return second, plan.Constraint{}
	}
	return first, second
}

// isHeld reports whether the data date, a link or its constraint keeps a block from starting sooner.
// Its people's days off do not count, since Primavera will follow only its own calendar.
func (x *writer) isHeld(b *plan.Block) bool {
	dates := x.Dates[b.ID]
	reaches := func(limit plan.Time, onFinish bool) bool {
		if onFinish {
			return x.ClockOf(b).Between(limit, dates.End) <= 0
		}
		return x.ClockOf(b).Between(limit, dates.Start) <= 0
	}
	if kind := b.Constraint.Kind; reaches(x.dataDate(), false) || kind.Floor() && reaches(b.Constraint.At, kind.OnFinish()) {
		return true
	}
	return b.Delay == 0 && slices.ContainsFunc(x.Holds(b.ID), func(hold layout.Hold) bool {
		return hold.Source != 0 && reaches(hold.Required, hold.Link.Type.ToFinish())
	})
}

func (x *writer) hasCodeTag(b *plan.Block) bool {
	return x.Settings.Primavera && b.SourceID != "" && len(b.Tags) > 0
}
