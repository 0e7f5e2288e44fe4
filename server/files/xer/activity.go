package xer

import (
	"cmp"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

var constraints = map[string]plan.ConstraintKind{
	"CS_ALAP": plan.AsLateAsPossible, "CS_MANDSTART": plan.MustStartOn, "CS_MANDFIN": plan.MustFinishOn,
	"CS_MSO": plan.StartNoEarlierThan, "CS_MSOA": plan.StartNoEarlierThan, "CS_MSOB": plan.StartNoLaterThan,
	"CS_MEO": plan.FinishNoEarlierThan, "CS_MEOA": plan.FinishNoEarlierThan, "CS_MEOB": plan.FinishNoLaterThan,
}

var priorities = map[string]int32{"PT_Top": 900, "PT_High": 700, "PT_Low": 300, "PT_Lowest": 100}

// linkToNode makes a WBS summary span its node. With no link, one at the top spans the schedule.
func (r *reader) linkToNode(node, summary intake.Position) {
	if node != 0 {
		r.Links = append(r.Links, intake.Link{From: node, To: summary, Type: plan.SS}, intake.Link{From: node, To: summary, Type: plan.FF})
	}
}

func (r *reader) addActivity(activity record, parent intake.Position) error {
	if err := r.ctx.Err(); err != nil {
		return err
	}
	calendar, err := r.use(r.calendarIDOf(activity))
	if err != nil {
		return err
	}
	timing := timingOf(activity, calendar.Clock)
	task := intake.Task{
		At: activity.line, Key: activity.text("task_id"), Name: activity.text("task_name"), Parent: parent, Calendar: calendar.ID,
		Start: timing.Start, End: timing.End, Duration: timing.Duration, Tags: []string{activity.text("task_code")},
		ActualStart: activity.date("act_start_date"), ActualEnd: activity.date("act_end_date"), Opens: activity.text("task_type") == "TT_Mile",
	}
	r.followExpectedFinish(activity, &task, calendar.Clock)
	r.readProgress(activity, &task, calendar.Clock)
	task.Priority = priorities[activity.text("priority_type")]
	task.GoesOn = r.overridesLogic(activity) && r.OutOfSequence != plan.Override
	switch activity.text("task_type") {
	case "TT_LOE":
		task.Planning = plan.Spanning
	case "TT_WBS":
		task.Planning = plan.Spanning
		r.linkToNode(parent, intake.Position(len(r.Tasks)+1))
	}
	task.DurationHolds = isLongMilestone(activity)
	r.constrain(&task, calendar.Clock, activity.text("cstr_type"), activity.date("cstr_date"))
	r.constrain(&task, calendar.Clock, activity.text("cstr_type2"), activity.date("cstr_date2"))
	r.readExternalDates(activity, &task)
	r.holdIfLevelled(activity, &task, calendar.Clock)
	if r.positions[task.Key] != 0 {
		activity.fail("task_id", intake.Invalid(&repeatedID, plan.Quoted(task.Key)))
	}
	r.positions[task.Key] = r.Add(task)
	return nil
}

// followExpectedFinish sizes an activity to end when it is expected to.
func (r *reader) followExpectedFinish(activity record, task *intake.Task, clock *plan.Clock) {
	expected := r.expectedFinish(activity)
	isMilestone := task.Duration.Given && task.Duration.Minutes == 0
	if expected.Day == 0 || isMilestone || task.Start.Day == 0 {
		return
	}
	from := clock.StartOf(cmp.Or(resumeOf(activity, clock), task.Start))
	left := clock.Between(from, clock.EndOf(expected))
	if left <= 0 {
		return
	}
	task.End = expected
	if task.ActualStart.Day == 0 {
		task.Duration = intake.Minutes(left, false)
	} else {
		task.Left = left
	}
	r.Count(&expectedFinishes, task.Name)
}

// holdIfLevelled keeps an activity from coming back to its early start.
func (r *reader) holdIfLevelled(activity record, task *intake.Task, clock *plan.Clock) {
	free := task.Constraint == plan.AsSoonAsPossible || task.Constraint == plan.StartNoEarlierThan
	if free && task.ActualStart.Day == 0 && task.Start.Day != 0 && levelled(activity, clock) {
		task.Constraint = plan.StartNoEarlierThan
		task.ConstraintDate = task.Start
		r.Count(&levelledActivities, task.Name)
	}
}

// readExternalDates reads what Primavera leaves in place of links to projects that were not exported.
func (r *reader) readExternalDates(activity record, task *intake.Task) {
	if r.ignoresOtherProjects(activity) {
		return
	}
	if date := activity.date("external_early_start_date"); date.Day != 0 && task.Constraint == plan.AsSoonAsPossible {
		task.Constraint = plan.StartNoEarlierThan
		task.ConstraintDate = date
	}
	task.Deadline = cmp.Or(task.Deadline, activity.date("external_late_end_date"))
}

// timingOf takes what happened, then what was last scheduled, then what was planned.
func timingOf(activity record, clock *plan.Clock) intake.Timing {
	start, end := "early_start_date", "early_end_date"
	if levelled(activity, clock) {
		start, end = "restart_date", "reend_date"
	}
	t := intake.Timing{
		Start: activity.date("act_start_date", start, "restart_date", "target_start_date"),
		End:   activity.date("act_end_date", end, "reend_date", "target_end_date"),
	}
	kind := activity.text("task_type")
	switch {
	case isLongMilestone(activity):
		t.Duration = intake.Minutes(activity.hours("remain_drtn_hr_cnt"), false)
	case kind == "TT_Mile" && t.Start.Day != 0:
		return intake.Timing{Start: t.Start, Duration: intake.Minutes(0, false)}
	case kind == "TT_FinMile" || kind == "TT_Mile":
		return intake.Timing{End: t.End, Duration: intake.Minutes(0, false)}
	case activity.text("act_start_date") != "": // its dates give its duration
	case activity.text("remain_drtn_hr_cnt") != "":
		t.Duration = intake.Minutes(activity.hours("remain_drtn_hr_cnt"), false)
	case activity.text("target_drtn_hr_cnt") != "":
		t.Duration = intake.Minutes(activity.hours("target_drtn_hr_cnt"), false)
	}
	return t
}

// isScheduled reports whether Primavera works an activity's finish out from its start and its duration.
func isScheduled(activity record) bool {
	kind := activity.text("task_type")
	return kind != "TT_LOE" && kind != "TT_WBS" && activity.text("act_start_date")+activity.text("act_end_date") == ""
}

// isLongMilestone reports whether a start milestone has a duration, which Primavera counts as it does a task's.
func isLongMilestone(activity record) bool {
	return activity.text("task_type") == "TT_Mile" && isScheduled(activity) && activity.hours("remain_drtn_hr_cnt") > 0
}

// levelled reports whether an activity's remaining work starts more than an hour after its early start.
// Files that were never levelled can have the two an hour apart.
func levelled(activity record, clock *plan.Clock) bool {
	early := activity.date("early_start_date")
	remaining := activity.date("restart_date")
	return early.Day != 0 && remaining.Day != 0 && clock.Between(clock.StartOf(early), clock.StartOf(remaining)) > 60
}

// constrain applies one of an activity's two constraints. Only the mandatory ones outrank links, so every
// other upper bound is a deadline, which lowers float and moves nothing.
func (r *reader) constrain(task *intake.Task, clock *plan.Clock, name string, date plan.Moment) {
	kind, known := constraints[name]
	if name == "" {
		return
	}
	bounded := name == "CS_MSO" || name == "CS_MEO" || kind == plan.StartNoLaterThan || kind == plan.FinishNoLaterThan
	if bounded && date.Day != 0 {
		task.Deadline = date
		if !kind.OnFinish() && task.Duration.Minutes > 0 {
			task.Deadline = plan.MomentAt(clock.EndAt(clock.Offset(clock.StartOf(date)) + task.Duration.Minutes))
		}
	}
	switch {
	case bounded && !kind.Floor(): // the deadline says it all
	case !known || task.Constraint != plan.AsSoonAsPossible:
		r.Count(&constraintsDropped, task.Name)
	default:
		task.Constraint = kind
		task.ConstraintDate = date
	}
}
