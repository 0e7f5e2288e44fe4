package project

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

func (t *Task) inactive() bool { return isOff(t.Active) }

func (r *reader) isInactiveSummary(position intake.Position) bool {
	return r.Task(position).Group && r.file.Tasks[position-1].inactive()
}

// bridgeInactive links what follows an inactive task to that task's predecessor, where the file's dates show that
// Project did so. It has since its 2013 version.
func (r *reader) bridgeInactive() {
	tasks := r.file.Tasks
	if r.file.IsOwnExport || !slices.ContainsFunc(tasks, func(t Task) bool { return t.inactive() }) {
		return
	}
	chains := inactiveChains{byUID: map[int]*Task{}, lastActive: map[*Task]*Task{}}
	for i := range tasks {
		chains.byUID[tasks[i].UID] = &tasks[i]
	}
	for i := range tasks {
		t := &tasks[i]
		linked := map[int]bool{}
		for _, l := range t.PredecessorLink {
			linked[l.PredecessorUID] = true
		}
		for _, l := range t.PredecessorLink {
			if behind := chains.activeBehind(l); behind != nil && !t.inactive() && !linked[behind.UID] && r.startsRightAfter(t, behind) {
				linked[behind.UID] = true
				t.PredecessorLink = append(t.PredecessorLink, Link{PredecessorUID: behind.UID})
				r.Count(&inactiveBridged, t.Name)
			}
		}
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
