package project

import (
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// An inactive task bears on no date in Project, whereas every block counts in its group's dates and in the finish.

// InactiveTag marks the pinned blocks that stand for inactive tasks.
const InactiveTag = "inactive"

func (t *Task) inactive() bool { return isOff(t.Active) }

// setInactiveAside takes the inactive tasks' links away, and marks those that would still change a date.
// The tasks must be in order.
func (r *reader) setInactiveAside() {
	if slices.ContainsFunc(r.file.Tasks, func(t Task) bool { return t.inactive() }) {
		r.unlinkInactive()
		r.markInactiveOutliers()
	}
}

// unlinkInactive drops the links of inactive tasks. From its 2013 version, Project makes their successors follow
// their predecessors instead. Such a link is added where the file's dates show it.
func (r *reader) unlinkInactive() {
	tasks := r.file.Tasks
	chains := inactiveChains{byUID: map[int]*Task{}, lastActive: map[*Task]*Task{}}
	for i := range tasks {
		chains.byUID[tasks[i].UID] = &tasks[i]
	}
	kept := make([][]Link, len(tasks)) // apart from the file's own, which the chains still read
	for i := range tasks {
		t := &tasks[i]
		for _, l := range t.PredecessorLink {
			from := chains.byUID[l.PredecessorUID]
			if from == nil || !t.inactive() && !from.inactive() {
				kept[i] = append(kept[i], l)
				continue
			}
			r.Count(&inactiveLinks, t.Name)
			if behind := chains.activeBehind(l); behind != nil && !t.inactive() && r.startsRightAfter(t, behind) {
				kept[i] = append(kept[i], Link{PredecessorUID: behind.UID})
				r.Count(&inactiveBridged, t.Name)
			}
		}
	}
	for i := range tasks {
		tasks[i].PredecessorLink = kept[i]
	}
}

func (r *reader) startsRightAfter(t, predecessor *Task) bool {
	if t == predecessor || predecessor.Finish == 0 || t.Start < predecessor.Finish {
		return false
	}
	return r.projectClock().Between(plan.Time(predecessor.Finish), plan.Time(t.Start)) == 0
}

// inactiveChains follows finish-to-start links back through inactive tasks.
type inactiveChains struct {
	byUID      map[int]*Task
	lastActive map[*Task]*Task // by inactive task: what activeBehind found, which may be nil
}

// activeBehind gives the active task that ends last among those that a link leads back to, or nil.
func (c inactiveChains) activeBehind(l Link) *Task {
	from := c.byUID[l.PredecessorUID]
	if from == nil || valueOr(l.Type, finishToStart) != finishToStart {
		return nil
	}
	if !from.inactive() {
		return from
	}
	last, known := c.lastActive[from]
	if known {
		return last
	}
	c.lastActive[from] = nil // so that a cycle ends
	for _, earlier := range from.PredecessorLink {
		if found := c.activeBehind(earlier); found != nil && (last == nil || found.Finish > last.Finish) {
			last = found
		}
	}
	c.lastActive[from] = last
	return last
}

// markInactiveOutliers marks each inactive task that reaches beyond the active ones of its summary, or of the project.
func (r *reader) markInactiveOutliers() {
	tasks := r.file.Tasks
	parents := make([]intake.Position, len(tasks)+1) // by position: the nearest active summary around it
	var nesting intake.Nesting
	for i := range tasks {
		parent := nesting.Parent(intake.Position(i+1), valueOr(tasks[i].OutlineLevel, 1))
		if parent != 0 {
			tasks[parent-1].hasChildren = true
		}
		if parent != 0 && tasks[parent-1].inactive() {
			parent = parents[parent]
		}
		parents[i+1] = parent
	}
	active := make([]plan.Span, len(tasks)+1) // by position, with the project at 0: what its active tasks cover
	for i := len(tasks) - 1; i >= 0; i-- {
		if t := &tasks[i]; !t.hasChildren && !t.inactive() {
			active[i+1] = t.span()
		}
		active[parents[i+1]] = active[parents[i+1]].Union(active[i+1])
	}
	for i := range tasks {
		t := &tasks[i]
		around := active[parents[i+1]]
		isWithin := t.span().Start != 0 && around.Start <= t.span().Start && t.span().End <= around.End
		t.isOutlier = t.inactive() && !t.hasChildren && !isWithin
	}
}

// keepUndated turns an inactive task that has been read into an empty group, which has no dates. Its notes say what it had.
func (r *reader) keepUndated(t *Task, out *intake.Task) {
	clock := r.projectClock()
	if out.Duration.Written.Elapsed {
		clock = plan.Always()
	}
	facts := []string{"duration " + clock.Text(out.Duration.Minutes)}
	add := func(name string, date plan.Moment) {
		if date.Day != 0 {
			facts = append(facts, name+" "+date.Day.String())
		}
	}
	add("start", out.Start)
	add("end", out.End)
	add("deadline", out.Deadline)
	add(plan.ConstraintNames[out.Constraint], out.ConstraintDate)
	r.moveToNotes(out, facts...)
	*out = intake.Task{At: out.At, Key: out.Key, Name: out.Name, Parent: out.Parent, Group: true, Notes: out.Notes}
	r.Count(&inactiveUndated, t.Name)
}

// moveToNotes takes an inactive task's people off it, since it is no load on them, and notes them after some other facts.
func (r *reader) moveToNotes(out *intake.Task, facts ...string) {
	for _, assigned := range out.Assignments {
		facts = append(facts, r.Members[assigned.Member-1].Name)
	}
	out.Assignments = nil
	if len(facts) > 0 {
		out.Notes = strings.TrimSpace(InactiveTag + ": " + strings.Join(facts, ", ") + "\n" + out.Notes)
	}
}
