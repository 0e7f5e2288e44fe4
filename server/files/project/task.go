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
	if t.hasChildren || bool(t.Summary) && (t.Start == 0 || t.Start == t.Finish) { // a summary with no children
		out.Group = true
	}
	out.Start = t.start().moment()
	out.End = t.finish().moment()
	out.Deadline = t.Deadline.moment()
	out.Notes = strings.TrimSpace(t.Notes + "\n" + t.HyperlinkAddress)
	if err := r.readConstraint(t, out); err != nil {
		return err
	}
	for _, a := range r.assignments[t.UID] {
		if member := r.members[a.ResourceUID]; member != 0 {
			out.Assign(member, percent(a.Units))
		}
	}
	if len(t.ExtendedAttribute) > 0 {
		r.Count(&customFields, t.Name)
	}
	if out.Group {
		if bool(t.Manual) && t.start() != 0 && !t.inactive() {
			out.Constraint = plan.StartNoEarlierThan
			out.ConstraintDate = out.Start
			out.PinnedEnd = out.End
		}
		return nil
	}
	if t.Cost != 0 {
		r.Count(&costsDropped, t.Name)
	}
	out.Duration = t.Duration.duration(isElapsed(t.DurationFormat))
	out.Pinned = bool(t.Manual) && out.Start.Day != 0
	if t.Milestone && t.Start == t.Finish {
		out.Duration.Given = true
	}
	if t.isOutlier {
		r.keepUndated(t, out)
		return nil
	}
	r.readProgress(t, out)
	r.readApproximated(t, out)
	r.readBaselines(t, position)
	if err := r.explainDates(t, out); err != nil {
		return err
	}
	r.readDelay(t, out)
	return nil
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
		if exact := plan.FractionOf(int64(done), int64(total)); max(exact-out.Progress, out.Progress-exact) <= plan.Whole/100 {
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

// readApproximated stands in for what a block has no field for: being inactive, a milestone's length, being scheduled in another file.
func (r *reader) readApproximated(t *Task, out *intake.Task) {
	if t.inactive() {
		out.Pinned = true
		out.Tags = []string{InactiveTag}
		r.moveToNotes(out)
		r.Count(&inactiveTasks, t.Name)
	}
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
			r.baselines[b.Number] = intake.Baseline{Name: name, Tasks: map[intake.Position]intake.Timing{}}
		}
		r.baselines[b.Number].Tasks[position] = intake.Timing{
			Start: b.Start.moment(), End: b.Finish.moment(), Duration: b.Duration.duration(isElapsed(t.DurationFormat)),
		}
	}
}

// explainDates gives the task its calendar, and looks for why its dates may hold other working time than its duration:
// a split, or a resource's own calendar.
func (r *reader) explainDates(t *Task, out *intake.Task) error {
	used, err := r.use(t.CalendarUID)
	out.Calendar = used.ID
	if err != nil || t.Start == 0 || t.Finish <= t.Start || out.Duration.Minutes == 0 {
		return err
	}
	span := plan.Span{Start: plan.Time(t.Start), End: plan.Time(t.Finish)}
	duration := out.Duration.Minutes
	clock := used.Clock
	if out.Duration.Written.Elapsed {
		clock = plan.Always()
	}
	if clock.Between(span.Start, span.End) == duration {
		r.reportAssignmentDelays(t)
		return nil
	}
	// Without a contour, a stretch with no work is more likely a resource's day off than a split.
	split := slices.ContainsFunc(r.assignments[t.UID], func(a *Assignment) bool { return a.WorkContour == Contoured })
	if split && r.findPauses(t, clock, out) {
		return nil
	}
	ignoresResources := bool(t.IgnoreResourceCalendar) && r.calendars[t.CalendarUID] != nil
	if !ignoresResources && len(out.Assignments) > 0 && t.ActualFinish == 0 && clock.Between(plan.Time(t.Stop), plan.Time(t.Resume)) <= 0 {
		r.Count(&followResources, t.Name)
	}
	for _, a := range r.assignments[t.UID] {
		res := r.resources[a.ResourceUID]
		if ignoresResources || res == nil || r.calendars[res.CalendarUID] == nil || len(r.Calendars) >= plan.MaxCalendars-1 {
			continue
		}
		work, err := r.workDuring(res.CalendarUID, span)
		if err != nil {
			return err
		}
		if work == duration {
			used, err = r.use(res.CalendarUID)
			out.Calendar = used.ID
			return err
		}
	}
	r.findPauses(t, clock, out)
	return nil
}

// reportAssignmentDelays names an unfinished task on which someone starts later than the task does.
func (r *reader) reportAssignmentDelays(t *Task) {
	isDelayed := func(a *Assignment) bool { return a.Delay != 0 || a.LevelingDelay != 0 }
	if t.ActualFinish == 0 && slices.ContainsFunc(r.assignments[t.UID], isDelayed) {
		r.Count(&followResources, t.Name)
	}
}

// findPauses looks for pauses that make the task's dates agree with its duration: in its assignments' work, then
// between its Stop and Resume. It reports whether it found them.
func (r *reader) findPauses(t *Task, clock *plan.Clock, out *intake.Task) bool {
	span := plan.Span{Start: plan.Time(t.Start), End: plan.Time(t.Finish)}
	resumed := []plan.Span{{Start: span.Start, End: plan.Time(t.Stop)}, {Start: plan.Time(t.Resume), End: span.End}}
	startedIdle := t.ActualStart != 0 && out.Progress == 0 // otherwise, a gap before any work is an assignment's delay
	for _, worked := range [][]plan.Span{r.worked(t), resumed} {
		pauses, work := pausesBetween(clock, span, worked)
		opensWithGap := len(pauses) > 0 && pauses[0].After == 0
		if work == out.Duration.Minutes && (startedIdle || !opensWithGap) {
			out.Pauses = pauses
			return true
		}
	}
	return false
}

// worked lists the stretches in which some assignment has work.
func (r *reader) worked(t *Task) (spans []plan.Span) {
	for _, a := range r.assignments[t.UID] {
		for _, part := range a.TimephasedData {
			if (part.Type == RemainingWork || part.Type == ActualWork) && part.Value != 0 {
				spans = append(spans, plan.Span{Start: plan.Time(part.Start), End: plan.Time(part.Finish)})
			}
		}
	}
	slices.SortFunc(spans, func(a, b plan.Span) int { return cmp.Compare(a.Start, b.Start) })
	return spans
}

// pausesBetween gives the gaps between the stretches worked, which are in order, and the work in those stretches.
// It gives nothing unless they reach the span's end.
func pausesBetween(clock *plan.Clock, span plan.Span, worked []plan.Span) (pauses []plan.Pause, work plan.Minutes) {
	reached := clock.Offset(span.Start)
	end := clock.Offset(span.End)
	for _, stretch := range worked {
		from := max(clock.Offset(stretch.Start), reached)
		to := min(clock.Offset(stretch.End), end)
		if to <= from {
			continue
		}
		if from > reached {
			pauses = append(pauses, plan.Pause{After: work, Length: from - reached})
		}
		work = work + to - from
		reached = to
	}
	if reached != end || len(pauses) > plan.MaxList {
		return nil, 0
	}
	return pauses, work
}
