package xer

import (
	"cmp"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// idle is a stretch in which nobody works on an activity, in working minutes since it started.
type idle struct {
	from, to plan.Minutes
}

// readProgress divides a started activity's dates into work done, work left, and the time when nobody works on it.
func (r *reader) readProgress(activity record, task *intake.Task, clock *plan.Clock) {
	if task.ActualStart.Day == 0 || task.End.Day == 0 || task.Duration.Given {
		return
	}
	start := clock.StartOf(task.Start)
	length := clock.Between(start, clock.EndOf(task.End))
	if length <= 0 {
		return
	}
	// since places a date within the activity. A missing one is at its end.
	since := func(date plan.Moment) plan.Minutes {
		if date.Day == 0 {
			return length
		}
		return min(max(clock.Between(start, clock.StartOf(date)), 0), length)
	}
	finished := task.ActualEnd.Day != 0
	dataDate := r.projectOf(activity).date("last_recalc_date")
	suspension := idle{from: since(activity.date("suspend_date")), to: since(cmp.Or(activity.date("resume_date"), dataDate))}
	if finished && activity.text("resume_date") == "" {
		suspension = idle{}
	}
	var wait idle
	left := cmp.Or(task.Left, activity.hours("remain_drtn_hr_cnt")) // an expected finish outranks the remaining duration
	left = min(max(left, 0), length)
	if resume := resumeOf(activity, clock); !finished && resume.Day != 0 {
		wait = idle{from: since(dataDate), to: min(since(resume), length-left)}
	}
	pauses, paused := pausesOf(length, suspension, wait)
	task.Pauses = pauses
	task.Duration = intake.Minutes(length-paused, false)
	if finished {
		return
	}
	task.Left = min(left, task.Duration.Minutes)
	task.Progress = percentOf(activity, task)
}

// resumeOf is when an activity's remaining work starts, if the file says.
func resumeOf(activity record, clock *plan.Clock) plan.Moment {
	if levelled(activity, clock) {
		return activity.date("restart_date")
	}
	return activity.date("early_start_date", "restart_date")
}

// pausesOf turns two idle stretches, which may be empty or overlap, into pauses. It also gives their total length.
// One that reaches the activity's end is left out, since a pause needs work after it.
func pausesOf(length plan.Minutes, first, second idle) (pauses []plan.Pause, paused plan.Minutes) {
	if second.from < first.from {
		first, second = second, first
	}
	var reached plan.Minutes
	for _, stretch := range []idle{first, second} {
		from := max(stretch.from, reached)
		if from >= stretch.to || stretch.to >= length {
			continue
		}
		pauses = plan.WithPause(pauses, plan.Pause{After: from - paused, Length: stretch.to - from})
		paused += stretch.to - from
		reached = stretch.to
	}
	return pauses, paused
}

// percentOf is how far an activity under way has got, by the kind of percentage that it tracks.
func percentOf(activity record, task *intake.Task) plan.Fraction {
	done := float64(task.Duration.Minutes - task.Left)
	total := float64(task.Duration.Minutes)
	planned := activity.number("target_drtn_hr_cnt")
	spent := activity.number("act_work_qty") + activity.number("act_equip_qty")
	toSpend := activity.number("remain_work_qty") + activity.number("remain_equip_qty")
	switch kind := activity.text("complete_pct_type"); {
	case task.Left == 0: // only a percentage can say that no time is left
	case kind == "CP_Phys":
		done = activity.number("phys_complete_pct")
		total = 100
	case kind == "CP_Units" && spent+toSpend > 0:
		done = spent
		total = spent + toSpend
	case kind == "CP_Drtn" && planned > 0:
		done = planned - activity.number("remain_drtn_hr_cnt")
		total = planned
	}
	return min(max(intake.Share(100*done/total), 0), plan.Whole-1) // more may be left than was planned
}
