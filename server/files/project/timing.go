package project

import (
	"cmp"
	"math"
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// This file says how long a task lasts, and when each of its people works. Project runs each assignment on its resource's
// calendar, so a task with people is planned by work, unless its duration is fixed or it ignores those calendars.

// length is a task's duration in minutes.
func (t *Task) length() float64 { return t.Duration.minutes() }

// isScheduled reports whether Project works the task's dates out, as opposed to being told them.
func (t *Task) isScheduled() bool {
	isPlacedElsewhere := t.Manual || t.ExternalTask || t.IsSubproject
	return !bool(isPlacedElsewhere) && t.ActualStart == 0 && t.ActualFinish == 0 && t.PercentComplete == 0
}

func (r *reader) readTiming(t *Task, out *intake.Task, crew []worker) error {
	out.DurationHolds = t.isScheduled()
	if slices.ContainsFunc(crew, worker.isContoured) {
		r.Count(&contoursEvened, t.Name)
	}
	byDuration := *out
	fitsDuration := r.planByDuration(t, &byDuration, crew)
	ignoresResources := bool(t.IgnoreResourceCalendar) && out.Calendar != 0
	if len(crew) == 0 || ignoresResources || t.length() == 0 || isElapsed(t.DurationFormat) || t.Type == FixedDuration && fitsDuration {
		*out = byDuration
		return nil
	}
	if err := r.payForClocks(out, crew); err != nil {
		return err
	}
	fitsWork := r.planByWork(t, out, crew)
	isDrivenByWork := t.isScheduled() && t.Type != FixedDuration
	if !fitsWork && !isDrivenByWork {
		*out = byDuration
	}
	return nil
}

// payForClocks charges the file's budget for each clock that has to be made for a member.
func (r *reader) payForClocks(out *intake.Task, crew []worker) error {
	for _, w := range crew {
		key := [2]plan.ID{w.member, out.Calendar}
		member := &r.Members[w.member-1]
		hasOneCalendar := out.Calendar == 0 || r.staff.Clock(out.Calendar) == r.staff.Clock(member.Calendar)
		isPlain := hasOneCalendar && len(member.Absences) == 0 && !r.staff.Members[w.member].HasWeek()
		if isPlain || r.clocksPaid[key] {
			continue
		}
		r.clocksPaid[key] = true
		exceptions := slices.Concat(member.Absences, r.staff.Calendar(member.Calendar).Exceptions, r.staff.Calendar(out.Calendar).Exceptions)
		if err := r.budget.SpendDays(intake.DaysSpanned(exceptions) + len(exceptions)); err != nil {
			return err
		}
	}
	return nil
}

// planByDuration spreads each person's work within the task's duration. It reports whether that gives the file's dates.
func (r *reader) planByDuration(t *Task, out *intake.Task, crew []worker) bool {
	out.Assignments = slices.Clone(out.Assignments)
	clock := r.staff.Clock(out.Calendar)
	if isElapsed(t.DurationFormat) {
		clock = plan.Always()
	}
	duration := out.Duration.Minutes
	span := t.span()
	fits := span.Start != 0 && span.End != 0 && clock.Between(span.Start, span.End) == duration
	if !fits && span.Start != 0 && duration > 0 {
		out.Pauses, fits = r.pausesOfDuration(t, clock, duration)
	}
	fits = fits || span.Start == 0 || span.End == 0
	for _, w := range crew {
		assignment := &out.Assignments[w.index]
		if isElapsed(t.DurationFormat) {
			continue
		}
		assignment.Delay = min(workBefore(out.Pauses, w.delay()), max(duration-1, 0))
		usual := duration - assignment.Delay
		length := wholeMinutes(w.flatLength())
		if t.Type == FixedDuration || w.isUneven() {
			length = cmp.Or(w.datedLength(t, clock, out.Pauses), usual)
		}
		if length > 0 && length < usual-1 {
			assignment.Length = length
		}
		if fits {
			leaveToShare(assignment, cmp.Or(assignment.Length, usual))
		}
	}
	if t.Type == FixedDuration && bool(t.EffortDriven) && len(crew) > 0 {
		shareWork(out, crew)
	}
	return fits
}

// leaveToShare takes an assignment's own work away if its share of some time tells it, so that it follows the duration.
func leaveToShare(assignment *plan.Assignment, length plan.Minutes) {
	if assignment.Overtime == 0 && assignment.Work == wholeMinutes(float64(length)*float64(assignment.Percent)/100) {
		assignment.Work = 0
	}
}

// planByWork gives each person the time that their work takes. It reports whether that gives the file's dates.
// Splits alone may account for work that was laid out by hand, and it then goes on following its units.
func (r *reader) planByWork(t *Task, out *intake.Task, crew []worker) bool {
	out.Planning = plan.ByWork
	pauses := r.pausesOfWork(t, out, crew)
	if slices.ContainsFunc(crew, worker.isUneven) {
		even := *out
		even.Assignments = slices.Clone(out.Assignments)
		even.Pauses = pauses
		if t.ActualStart != 0 { // from then on, a block's pauses lie on its own calendar
			even.Pauses, _, _ = pausesBetween(r.staff.Clock(out.Calendar), plan.Time(t.start()), r.worked(t))
		}
		r.setLengths(t, &even, crew, t.ActualFinish != 0) // finished work no longer follows its units
		if r.givesFinish(t, &even) {
			*out = even
			return true
		}
	}
	out.Pauses = pauses
	r.setLengths(t, out, crew, true)
	return r.givesFinish(t, out)
}

// setLengths says for how long each person works, where their work and their units do not.
func (r *reader) setLengths(t *Task, out *intake.Task, crew []worker, asLaidOut bool) {
	clockOf := func(w worker) *plan.Clock { return r.staff.MemberClock(w.member, out.Calendar) }
	lengths := make([]float64, len(crew))
	for i, w := range crew {
		lengths[i] = min(w.flatLength(), t.length())
		if asLaidOut && w.isUneven() || t.Type == FixedDuration {
			lengths[i] = cmp.Or(float64(w.datedLength(t, clockOf(w), out.Pauses)), lengths[i])
		}
	}
	// People who keep the same time and start together have no other way to fill the duration: their units are stale.
	isApart := func(w worker) bool {
		return clockOf(w) != clockOf(crew[0]) || w.delay() != 0 || w.isUneven()
	}
	if longest := slices.Max(lengths); longest < t.length()-1 && !slices.ContainsFunc(crew, isApart) {
		for i := range lengths {
			lengths[i] = t.length() * lengths[i] / max(longest, 1)
		}
	}
	for i, w := range crew {
		assignment := &out.Assignments[w.index]
		assignment.Delay = workBefore(out.Pauses, w.delay())
		length := max(t.wholeLength(lengths[i]), 1)
		if int64(length) != int64(assignment.Work-assignment.Overtime)*100/int64(cmp.Or(assignment.Percent, 100)) {
			assignment.Length = length
		}
	}
	if t.Type == FixedWork || t.EffortDriven {
		shareWork(out, crew)
	}
}

// wholeLength turns some working time from the task's start into whole minutes. Project counts tenths of a minute and
// shows none, so the fraction at which the task starts decides in which minute that time ends.
func (t *Task) wholeLength(minutes float64) plan.Minutes {
	const tolerance = 0.05
	return wholeMinutes(math.Floor(float64(t.StartSeconds)/60 + minutes + tolerance))
}

// shareWork moves the work from the assignments to the task, if their shares give each the same work back.
// It then stays the same when people join or leave.
func shareWork(out *intake.Task, crew []worker) {
	var work, shares float64
	for _, w := range crew {
		work += w.work
		shares += float64(out.Assignments[w.index].Percent)
	}
	for _, w := range crew {
		a := out.Assignments[w.index]
		if a.Overtime != 0 || a.Percent == 0 || math.Abs(w.work-work*float64(a.Percent)/shares) >= 1 {
			return
		}
	}
	out.Work = wholeMinutes(work)
	for _, w := range crew {
		out.Assignments[w.index].Work = 0
	}
}

// givesFinish reports whether the work that a task has left ends when the file says.
func (r *reader) givesFinish(t *Task, out *intake.Task) bool {
	if t.start() == 0 || t.finish() == 0 {
		return false
	}
	if t.ActualFinish != 0 || out.Progress == plan.Whole {
		return true
	}
	dates := t.span()
	clock := r.staff.Clock(out.Calendar)
	block := plan.Block{
		Line: intake.StaffLine, Planning: plan.ByWork, Calendar: out.Calendar, Work: out.Work, ActualWork: out.ActualWork,
		Assignments: out.Assignments, Pauses: out.Pauses, Progress: out.Progress, ActualStart: plan.Time(t.ActualStart),
	}
	block.Duration = max(clock.Between(dates.Start, dates.End)-block.Length(), 1)
	if t.Stop != 0 && block.Started() { // the duration now holds its people's time off, before and after this point
		out.Left = max(block.Duration-workBefore(out.Pauses, clock.Between(dates.Start, plan.Time(t.Stop))), 1)
	}
	block.SetRemaining(min(out.Left, block.Duration))
	lanes := r.staff.Lanes(&block)
	return len(lanes) > 0 && r.staff.DatesOn(lanes, &block, dates.Start, 0).End == dates.End
}

// delay is the working time from the task's start to the person's.
func (w worker) delay() plan.Minutes { return max(w.Delay+w.LevelingDelay, 0).minutes() }

// contourLoads give, by the code of a contour, the mean share of its units at which a person works.
var contourLoads = map[int]float64{1: 0.6, 2: 0.6, 3: 0.5, 4: 0.5, 5: 0.5, 6: 0.5, 7: 0.7}

// isContoured reports whether the person's work follows one of Project's shapes, or was laid out by hand with no split.
func (w worker) isContoured() bool {
	return contourLoads[w.WorkContour] != 0 || w.WorkContour == Contoured && !w.isSplit()
}

// flatLength is the working time that the person needs at their units.
func (w worker) flatLength() float64 {
	units := 1.0
	if w.Units != nil && *w.Units > 0 {
		units = *w.Units
	}
	return max(w.work-w.OvertimeWork.minutes(), 0) / units / cmp.Or(contourLoads[w.WorkContour], 1)
}

// datedLength is the working time over which the person's work was laid out, less the task's pauses. It is 0 if that is not known.
func (w worker) datedLength(t *Task, clock *plan.Clock, pauses []plan.Pause) plan.Minutes {
	worked := w.worked()
	if len(worked) == 0 || t.start() == 0 {
		return 0
	}
	var end plan.Time
	for _, stretch := range worked {
		end = max(end, stretch.End)
	}
	reach := clock.Between(plan.Time(t.start()), end)
	return max(workBefore(pauses, reach)-workBefore(pauses, w.delay()), 0)
}
