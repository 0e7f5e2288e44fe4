package project

import (
	"cmp"
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// This file reads the options that bear on a whole project. docs/formats.md lists them.

// isOff reports whether an option that is on by default is turned off.
func isOff(option *Flag) bool { return option != nil && !bool(*option) }

// readOptions takes the options that need neither calendars nor tasks.
func (r *reader) readOptions() {
	file := r.file
	r.StatesRules = true
	r.FillsActuals = true
	if isOff(file.SplitsInProgressTasks) {
		r.OutOfSequence = plan.Override
	}
	r.OpenEndsCritical = bool(file.MultipleCriticalPaths)
	if isOff(file.ScheduleFromStart) {
		r.planFromFinish()
	}
	if file.MoveCompletedEndsBack || file.MoveRemainingStartsBack || file.MoveRemainingStartsForward || file.MoveCompletedEndsForward {
		r.Warn(movesToStatusDate.With())
	}
}

func (r *reader) planFromFinish() {
	finish := r.file.FinishDate
	if finish == 0 {
		for i := range r.file.Tasks {
			finish = max(finish, r.file.Tasks[i].Finish)
		}
	}
	if finish == 0 {
		r.Warn(finishMissing.With())
		return
	}
	r.FromFinish = true
	r.Deadline = finish.moment()
	r.Mode = plan.Auto // in any other mode, a longer task would push the finish
	r.Say(scheduledFromFinish.With())
}

func (r *reader) projectClock() *plan.Clock { return r.used[r.file.CalendarUID].Clock }

// clockOf is the clock of a task's own calendar, once the task has been read.
func (r *reader) clockOf(t *Task) *plan.Clock {
	if used, ok := r.used[t.CalendarUID]; ok {
		return used.Clock
	}
	return r.projectClock()
}

func (r *reader) readCriticalLimit() {
	limit := r.file.CriticalSlackLimit * float64(r.projectClock().DayLength)
	r.CriticalFloat = min(max(intake.Round[plan.Minutes](limit), 0), plan.MaxLength)
}

// readConstraintPriority decides whether links outrank constraints. Project writes HonorConstraints as 0 even for a plan
// that honours them, so in a file that it saved, the option is off only if some task has been pushed past its constraint.
func (r *reader) readConstraintPriority() {
	if !isOff(r.file.HonorConstraints) {
		return
	}
	savedByProject := r.file.LastSaved != ""
	r.LinksFirst = !savedByProject || slices.ContainsFunc(r.file.Tasks, r.isPastConstraint)
	if !r.LinksFirst && slices.ContainsFunc(r.Tasks, func(t intake.Task) bool { return t.Constraint.Ceiling() }) {
		r.Say(constraintsHonoured.With())
	}
}

func (r *reader) isPastConstraint(t Task) bool {
	read := r.Task(r.positions[t.UID])
	isScheduled := !read.Group && !read.Pinned && t.ActualStart == 0
	if !isScheduled || !read.Constraint.Ceiling() || t.ConstraintDate == 0 {
		return false
	}
	date := t.Start
	if read.Constraint.OnFinish() {
		date = t.Finish
	}
	return r.clockOf(&t).Between(plan.Time(t.ConstraintDate), plan.Time(date)) > 0
}

// capManualSummaries makes each manual summary's finish a deadline for its tasks. Project does so in some files
// and not in others, so one late finish that lies beyond its summary shows that this file has no such limit.
func (r *reader) capManualSummaries() {
	summaryEnds := make([]Instant, len(r.Tasks)+1) // by position: the first finish among the manual summaries at or above it
	for i := range r.Tasks {
		t, read := &r.file.Tasks[i], &r.Tasks[i]
		end := summaryEnds[read.Parent]
		isOpen := !read.Group && t.ActualFinish == 0 && !t.inactive()
		if isOpen && end != 0 && r.clockOf(t).Between(plan.Time(end), plan.Time(max(t.LateFinish, end))) > 0 {
			return
		}
		if read.PinnedEnd.Day != 0 {
			end = min(cmp.Or(end, t.finish()), t.finish())
		}
		summaryEnds[i+1] = end
	}
	for i := range r.Tasks {
		if read := &r.Tasks[i]; read.Deadline.Day == 0 {
			read.Deadline = read.PinnedEnd
		}
	}
}
