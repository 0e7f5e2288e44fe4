package project

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

func (r *reader) readTask(t *Task, position intake.Position) error {
	out := r.Task(position)
	takesNoTime := t.Start == 0 || t.Start == t.Finish || t.Finish == 0 && t.length() == 0
	if t.hasChildren || bool(t.Summary) && takesNoTime { // a summary may have no children
		out.Group = true
	}
	out.Start = t.start().moment()
	out.End = t.finish().moment()
	out.Deadline = t.Deadline.moment()
	out.Notes = strings.TrimSpace(t.Notes + "\n" + t.HyperlinkAddress)
	if err := r.readConstraint(t, out); err != nil {
		return err
	}
	r.readValues(t, out)
	r.readCosts(t, out)
	if out.Group {
		if bool(t.Manual) && t.start() != 0 && !t.inactive() {
			out.Constraint = plan.StartNoEarlierThan
			out.ConstraintDate = out.Start
			out.PinnedEnd = out.End
		}
		r.readOwnWork(t, out)
		return nil
	}
	out.Duration = t.Duration.duration(isElapsed(t.DurationFormat))
	if t.length() > 0 {
		out.Duration.Minutes = max(t.wholeLength(t.length()), 1)
	}
	out.Pinned = bool(t.Manual) && out.Start.Day != 0
	if t.Milestone && t.Start == t.Finish {
		out.Duration.Given = true
	}
	out.Inactive = t.inactive()
	out.Priority = t.priority()
	out.Series = r.seriesOf(position)
	r.readProgress(t, out)
	r.readApproximated(t, out)
	r.readBaselines(t, position)
	r.readDelay(t, out)
	return r.readTiming(t, out, r.readAssignments(t, out))
}

// readCalendarOf gives a task the calendar that it names, if any.
func (r *reader) readCalendarOf(t *Task, out *intake.Task) error {
	if r.calendars[t.CalendarUID] == nil {
		return nil
	}
	used, err := r.use(t.CalendarUID)
	out.Calendar = used.ID
	return err
}

// priority is the task's, as a block holds it: there, 0 stands for the usual one.
func (t *Task) priority() int32 {
	priority := valueOr(t.Priority, plan.UsualPriority)
	if priority == plan.UsualPriority {
		return 0
	}
	return int32(min(max(priority, 1), plan.MaxPriority))
}

// seriesOf gives one number to the occurrences of a recurring task, which stand together under a summary.
func (r *reader) seriesOf(position intake.Position) plan.ID {
	if !r.file.Tasks[position-1].Recurring {
		return 0
	}
	if position > 1 && r.Task(position-1).Parent == r.Task(position).Parent {
		return cmp.Or(r.Task(position-1).Series, plan.ID(position))
	}
	return plan.ID(position)
}

func (t *Task) start() Instant  { return cmp.Or(t.Start, t.ManualStart) }
func (t *Task) finish() Instant { return cmp.Or(t.Finish, t.ManualFinish) }

func (t *Task) span() plan.Span {
	return plan.Span{Start: plan.Time(t.start()), End: plan.Time(t.finish())}
}

func (r *reader) readConstraint(t *Task, out *intake.Task) error {
	usual := plan.AsSoonAsPossible
	if r.FromFinish {
		usual = plan.AsLateAsPossible
	}
	kind := valueOr(t.ConstraintType, int(usual))
	if kind < 0 || kind >= len(plan.ConstraintNames) {
		return intake.Invalid(&unknownConstraint, kind)
	}
	if out.Group && kind == int(usual) { // it asks nothing of the tasks inside
		return nil
	}
	out.Constraint = plan.ConstraintKind(kind)
	out.ConstraintDate = t.ConstraintDate.moment()
	return nil
}

func (r *reader) readProgress(t *Task, out *intake.Task) {
	out.ActualStart = t.ActualStart.moment()
	out.ActualEnd = t.ActualFinish.moment()
	out.Progress = intake.Share(t.PercentComplete)
	// The percentage is rounded. The actual duration is exact, and replaces it where the two agree.
	done := t.ActualDuration.duration(false).Minutes
	total := out.Duration.Minutes
	if t.ActualDuration == nil && t.RemainingDuration != nil {
		done = total - t.RemainingDuration.duration(false).Minutes
	}
	if done > 0 && done < total {
		exact := plan.FractionOf(int64(done), int64(total))
		if out.Progress.Of(total) != done && max(exact-out.Progress, out.Progress-exact) <= plan.Whole/100 {
			out.Progress = exact
		}
		out.Left = total - done
	}
	assignments := r.assignments[t.UID]
	if out.Duration.Minutes == 0 && out.ActualEnd.Day == 0 && len(assignments) > 0 &&
		!slices.ContainsFunc(assignments, func(a *Assignment) bool { return a.ActualFinish == 0 }) {
		out.Progress = plan.Whole // Project gives no slack to a milestone whose assignments are all finished
	}
}

// readApproximated stands in for what a block has no field for: a milestone's length, being scheduled in another file.
func (r *reader) readApproximated(t *Task, out *intake.Task) {
	if bool(t.Milestone) && out.Duration.Minutes > 0 && t.Start != t.Finish {
		out.Tags = append(out.Tags, "milestone")
		r.Count(&longMilestones, t.Name)
	}
	if t.ExternalTask || t.IsSubproject {
		out.Pinned = out.Start.Day != 0
		r.Count(&externalTasks, t.Name)
	}
}

// readDelay takes a levelling delay, which is spent once its task has started.
func (r *reader) readDelay(t *Task, out *intake.Task) {
	delay := t.LevelingDelay.minutes()
	isWorkingTime := t.LevelingDelayFormat != 0 && !isElapsed(t.LevelingDelayFormat)
	switch {
	case delay == 0 || t.ActualStart != 0:
	case delay < 0 || delay > plan.MaxLength || out.Constraint == plan.AsLateAsPossible || isWorkingTime && t.Start == 0:
		r.Count(&delaysDropped, t.Name)
	case isWorkingTime: // Project itself writes only elapsed time
		clock := r.clockOf(t)
		start := plan.Time(t.Start)
		out.Delay = plan.Minutes(start - clock.StartAt(clock.Offset(start)-delay))
		r.Count(&delaysMadeElapsed, t.Name)
	default:
		out.Delay = delay
	}
}

func (r *reader) readBaselines(t *Task, position intake.Position) {
	for _, b := range t.Baseline {
		if b.Start == 0 || b.Finish < b.Start {
			continue
		}
		if r.baselines[b.Number].Tasks == nil {
			name := strings.TrimSuffix("Baseline "+strconv.Itoa(b.Number), " 0")
			r.baselines[b.Number] = intake.Baseline{Name: name, Tasks: map[intake.Position]intake.Timing{}, Prices: map[intake.Position]intake.Price{}}
		}
		r.baselines[b.Number].Tasks[position] = intake.Timing{
			Start: b.Start.moment(), End: b.Finish.moment(), Duration: b.Duration.duration(isElapsed(t.DurationFormat)),
		}
		r.baselines[b.Number].Prices[position] = intake.Price{Work: wholeMinutes(b.Work.minutes()), Cost: r.cents(b.Cost)}
	}
}
