package project

import (
	"cmp"
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// Project keeps a split in its assignments, as a stretch with no work. It is a pause where nobody at all works.

// pausesOfDuration looks for pauses between which the task has just its duration: in its assignments' work, then
// between its Stop and Resume.
func (r *reader) pausesOfDuration(t *Task, clock *plan.Clock, duration plan.Minutes) ([]plan.Pause, bool) {
	span := t.span()
	resumed := []plan.Span{{Start: span.Start, End: plan.Time(t.Stop)}, {Start: plan.Time(t.Resume), End: span.End}}
	for _, worked := range [][]plan.Span{r.worked(t), resumed} {
		pauses, work, reached := pausesBetween(clock, span.Start, worked)
		if work == duration && (span.End == 0 || reached == clock.Offset(span.End)) {
			return pauses, true
		}
	}
	return nil, false
}

// pausesOfWork gives the splits of a task that is planned by work: those that all its people have at the same point
// of their own time, or else the gaps in which none of them works.
func (r *reader) pausesOfWork(t *Task, out *intake.Task, crew []worker) []plan.Pause {
	if t.start() == 0 || !slices.ContainsFunc(crew, worker.isUneven) {
		return nil
	}
	pausesOf := func(w worker, worked []plan.Span) []plan.Pause {
		return splitsIn(r.staff.MemberClock(w.member, out.Calendar), plan.Time(t.start()), worked)
	}
	last := slices.MaxFunc(crew, func(a, b worker) int { return cmp.Compare(a.Finish, b.Finish) })
	shared := pausesOf(last, inOrder(last.worked()))
	hasOthers := func(w worker) bool { return !slices.Equal(pausesOf(w, inOrder(w.worked())), shared) }
	if slices.ContainsFunc(crew, hasOthers) {
		return pausesOf(last, r.worked(t))
	}
	return shared
}

// splitsIn gives the gaps between the stretches worked. One that comes before any work is a delay, and no split.
func splitsIn(clock *plan.Clock, start plan.Time, worked []plan.Span) []plan.Pause {
	pauses, _, _ := pausesBetween(clock, start, worked)
	if len(pauses) == 0 || pauses[0].After != 0 {
		return pauses
	}
	delay := pauses[0].Length
	pauses = pauses[1:]
	for i := range pauses {
		pauses[i].After += delay
	}
	return pauses
}

// isUneven reports whether an assignment was laid out by hand or split. Levelling splits one and leaves its contour flat.
func (a *Assignment) isUneven() bool { return a.WorkContour == Contoured || a.isSplit() }

func (a *Assignment) isSplit() bool {
	isIdle := func(part Timephased) bool { return part.isWork() && part.Value == 0 && part.Start < part.Finish }
	return slices.ContainsFunc(a.TimephasedData, isIdle)
}

func (part Timephased) isWork() bool { return part.Type == RemainingWork || part.Type == ActualWork }

// worked lists in order the stretches in which someone works on a task. A material counts only if it is split too.
func (r *reader) worked(t *Task) (spans []plan.Span) {
	for _, a := range r.assignments[t.UID] {
		member := r.staff.Member(r.members[a.ResourceUID])
		if member == nil || member.Kind == plan.Person || member.Kind == plan.Material && a.isUneven() {
			spans = append(spans, a.worked()...)
		}
	}
	return inOrder(spans)
}

func inOrder(spans []plan.Span) []plan.Span {
	slices.SortFunc(spans, func(a, b plan.Span) int { return cmp.Compare(a.Start, b.Start) })
	return spans
}

// worked lists the stretches in which an assignment has work. Where the file has no such detail, that is all of it.
func (a *Assignment) worked() (spans []plan.Span) {
	for _, part := range a.TimephasedData {
		if part.isWork() && part.Value > 0 && part.Start != 0 {
			spans = append(spans, plan.Span{Start: plan.Time(part.Start), End: plan.Time(part.Finish)})
		}
	}
	hasWork := a.Work == nil || *a.Work > 0
	if spans == nil && hasWork && a.Start != 0 && a.Start < a.Finish {
		return []plan.Span{{Start: plan.Time(a.Start), End: plan.Time(a.Finish)}}
	}
	return spans
}

// pausesBetween gives the gaps between the stretches worked, which are in order, the work in those stretches,
// and the offset at which they end.
func pausesBetween(clock *plan.Clock, start plan.Time, worked []plan.Span) (pauses []plan.Pause, work, reached plan.Minutes) {
	reached = clock.Offset(start)
	for _, stretch := range worked {
		from := max(clock.Offset(stretch.Start), reached)
		to := clock.Offset(stretch.End)
		if to <= from {
			continue
		}
		if from > reached {
			pauses = append(pauses, plan.Pause{After: work, Length: from - reached})
		}
		work = work + to - from
		reached = to
	}
	if len(pauses) > plan.MaxList {
		return nil, 0, reached
	}
	return pauses, work, reached
}

// workBefore takes the pauses out of some working time from a task's start.
func workBefore(pauses []plan.Pause, elapsed plan.Minutes) plan.Minutes {
	for _, pause := range pauses {
		elapsed -= min(max(elapsed-pause.After, 0), pause.Length)
	}
	return elapsed
}
